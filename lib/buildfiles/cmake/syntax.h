#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "buildfiles/words.h"
#include "source/tokens.h"
#include "support/text.h"

namespace hipify::buildfiles {

struct CMakeCommand {
  std::string name;          ///< In lower case.
  ByteRange range;           ///< From its name to its closing parenthesis.
  size_t firstArgument = 0;  ///< Past its opening parenthesis.
  /// Each with its quotation marks or brackets. A parenthesis is a word of syntax.
  WordList arguments;

  /// Of the argument at that place, counted from 0. Empty if there is none.
  std::string value(size_t index) const;
  /// The place of the first argument with that value, or the number of arguments.
  size_t find(std::string_view keyword, size_t from = 0) const;
  bool has(std::string_view keyword) const { return find(keyword) < size(); }
  size_t size() const { return arguments.words.size(); }
};

/// The commands of a CMake file, by the grammar of cmake-language(7).
struct CMakeFile {
  explicit CMakeFile(std::string_view text);

  /// The text with comments blanked and command names in lower case. Offsets are the same.
  std::string code;
  std::vector<CMakeCommand> commands;
  /// Where a command starts that never closes.
  size_t unclosed = npos;
};

}  // namespace hipify::buildfiles
