// Reads compile_commands.json, keeping of each command only what decides how a file is parsed.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hipify {

struct CompileFlags {
  std::vector<std::string> includeDirs;  // Absolute, like the other folders.
  std::vector<std::string> systemIncludeDirs;
  std::vector<std::string> macros;  // "-DNAME=VALUE" and "-UNAME", in the command's order.
  std::vector<std::string> forcedIncludes;
  std::string standard;  // "c++17"; empty if the command names none.
  bool cuda = false;     // Compiled as CUDA, whatever the file's extension.

  // The same flags as Clang spells them.
  [[nodiscard]] std::vector<std::string> arguments() const;
};

// The flags of one GCC, Clang or nvcc command (`words[0]` is the program) run in `directory`.
CompileFlags parseCompileCommand(const std::vector<std::string>& words, std::string_view directory);

class CompileCommands {
 public:
  // `path` is the JSON file, or the folder that holds compile_commands.json. A bad one throws a
  // Failure.
  explicit CompileCommands(std::string_view path);

  // The flags of the first command that compiles `file`, or null.
  [[nodiscard]] const CompileFlags* find(std::string_view file) const;

  // As `find`, but a file with no command (a header) gets those of the closest file by path.
  // Null only if there are no commands.
  [[nodiscard]] const CompileFlags* nearest(std::string_view file) const;

 private:
  std::map<std::string, CompileFlags, std::less<>> byFile_;
};

}  // namespace hipify
