#pragma once

#include <map>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace hipify {

enum class LaunchStyle {
  ProfileDefault,
  Keep,   ///< `kernel<<<grid, block>>>(x)`
  Macro,  ///< `hipLaunchKernelGGL((kernel), dim3(grid), dim3(block), 0, 0, x)`
};

/// One row of a table built in code.
struct Rename {
  std::string from;
  std::string to;  ///< Empty: the name has no counterpart.
  bool header = false;
};

/// What to translate, and how. Only `target` is required. docs/cli.md describes each flag.
struct Options {
  std::string target;       ///< `rocm` or `musa`.
  std::string project;      ///< A built-in profile or a YAML file. Default: `generic`.
  std::string profileYaml;  ///< A profile given as text; it extends `project`.

  std::vector<std::string> paths;  ///< A root folder (default `.`), or files.
  std::string output;
  bool inPlace = false;
  /// If one file is given and nothing says where to write, return it in `TreeResult::text`.
  bool printIfNoOutput = false;
  std::vector<std::string> include;  ///< Globs.
  std::vector<std::string> ignore;

  std::vector<std::string> includeDirs;
  std::vector<std::string> defines;  ///< `NAME` or `NAME=VALUE`.
  std::string compileCommands;       ///< compile_commands.json, or its folder.
  std::string cudaPath;

  std::vector<std::string> mappingFiles;
  std::vector<Rename> renames;  ///< Layered over `mappingFiles`.
  std::string release;          ///< Of the target. Default: the installed one, else the newest.
  std::vector<std::string> architectures;
  bool roc = false;
  bool reverse = false;

  LaunchStyle launch = LaunchStyle::ProfileDefault;
  bool comments = false;
  bool strings = false;
  bool keepNames = false;
  bool buildFiles = false;
  bool staticCasts = false;
  bool ast = false;

  std::string torch;
  std::string torchMusa;
  std::string patches;
  std::string projectDirectory;
  std::vector<std::string> extraIncludeDirs;
  bool outOfPlaceOnly = false;

  /// Further settings of the profile, by name: one value or a list.
  std::map<std::string, std::string> settings;
  std::map<std::string, std::vector<std::string>> listSettings;

  bool dryRun = false;
  bool force = false;
  unsigned jobs = 0;  ///< 0: every core.

  std::vector<std::string> undefines;  ///< Macros that the target's build never defines.
  std::string cudaArch;  ///< The compute capability that ported code sees. Default: `sm_70`.
  /// Parse the output against the target's headers, and mend what its compiler would refuse.
  bool repair = false;
};

}  // namespace hipify
#pragma GCC visibility pop
