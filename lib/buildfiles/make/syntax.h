// The lines of a Makefile, by GNU make's rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.h"

namespace hipify::buildfiles {

/// A logical line, or the part of one after a rule's semicolon.
struct MakeLine {
  enum class Kind {
    Assignment,  ///< Also one that holds for some targets only.
    Rule,
    Command,  ///< Of a recipe, or of a `define`.
    Condition,
    Include,
    Other,
  };
  Kind kind = Kind::Other;
  ByteRange head;  ///< An assignment up to its value, or the word of a directive.
  ByteRange body;  ///< The rest, without a comment.
  /// What an assignment sets, or the `define` that holds a command.
  std::string variable;
  /// Of a command's rule.
  std::string targets;
  std::string prerequisites;
};

std::vector<MakeLine> parseMakefile(std::string_view text);

/// `$(name arguments)`.
struct MakeCall {
  std::string_view name;  ///< Empty if the expansion is a variable's.
  /// Within the expansion's text. Commas part them, but for those of the last.
  std::vector<ByteRange> arguments;
};

MakeCall parseMakeCall(std::string_view expansion);

}  // namespace hipify::buildfiles
