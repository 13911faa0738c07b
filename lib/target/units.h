// Which files of a ported tree a build gives to the compiler, and as what.
#pragma once

#include <string>
#include <vector>

#include "target/toolchain.h"

namespace hipify {

struct PortedFile {
  std::string source;  ///< Absolute, like the output.
  std::string output;
  const std::string* text;   ///< Of the output.
  bool usesToolkit = false;  ///< For a host source: whether there is a reason to compile it.
  bool isNamed = false;      ///< By the user, who wants it compiled whatever it is.
};

struct CompileUnit {
  size_t file;
  const Node* language;
  /// Another file may include it instead, so its failing alone proves nothing.
  bool isTentative = false;
};

/// `database` may be null. A source that another one includes is left to its includer, unless it
/// has a `main` or a compile command.
std::vector<CompileUnit> selectCompileUnits(const std::vector<PortedFile>& files,
                                            const Toolchain& toolchain,
                                            const CompileCommands* database);

}  // namespace hipify
