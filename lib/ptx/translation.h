// One `asm` statement to C++, in each of the ways that the preprocessor may spell it.

#pragma once

#include <optional>
#include <set>
#include <string>

#include "ptx/lowering.h"

namespace hipify::ptx {

struct Outcome {
  std::string opcode;        ///< Empty if the statement holds no PTX.
  std::optional<Code> code;  ///< Nothing if it stays.
  std::string reason;        ///< Why it stays: see `Refusal`.
};

/// `content` is what stands within the statement's parentheses. The registers of the context
/// change only if there is code.
Outcome translate(const Source& source, TokenRange content, const Context& context);

/// The words of the code that follow `::` or a dot.
std::set<std::string> memberNamesIn(const Code& code);

/// Where the code goes.
struct Place {
  std::string_view indentation;
  std::string_view lineEnd;   ///< In a macro it has a backslash.
  bool guardsCommas = false;  ///< It may become part of a macro's argument.
};

/// A statement that lacks only its semicolon, with the PTX in comments.
std::string layOut(const Code& code, const Place& place);

}  // namespace hipify::ptx
