#pragma once

#include <string>
#include <utility>
#include <vector>

#include "source/python_module.h"

namespace hipify {

/// What tools/amd_build/build_amd.py would do. Paths are relative to the root.
struct BuildScriptSteps {
  struct FixUp {
    std::string file;
    std::vector<std::pair<std::string, std::string>> replacements;
  };
  struct Copy {
    std::string from;
    std::string to;
  };

  std::vector<FixUp> fixUps;  ///< Before the translation.
  std::vector<std::string> includes;
  std::vector<std::string> ignores;
  std::vector<std::string> extraFiles;
  bool outOfPlaceOnly = false;
  bool keepsLaunches = false;
  std::vector<Copy> copies;  ///< After it.
};

struct BuildScriptFlags {
  bool outOfPlaceOnly = false;
  std::vector<std::string> extraIncludeDirs;
};

/// Follows the script as if it stood in `root`, with files' contents as unknowns. Nothing is run.
BuildScriptSteps followBuildScript(const python::Module& script, const std::string& root,
                                   const BuildScriptFlags& flags);

}  // namespace hipify
