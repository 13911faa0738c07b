#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.h"
#include "support/text.h"

namespace hipify {

/// The commands of a CMake file, by the grammar of cmake-language(7).
struct CMakeCommands {
  explicit CMakeCommands(std::string_view text);

  /// The text with comments blanked and command names in lower case. Offsets are the same.
  std::string code;
  /// Each from its name to its closing parenthesis.
  std::vector<ByteRange> commands;
  /// Where a command starts that never closes.
  size_t unclosed = npos;
};

}  // namespace hipify
