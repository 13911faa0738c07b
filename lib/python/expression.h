#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "python/module.h"

namespace hipify::python {

struct Expression {
  enum class Kind : char {
    Name,
    Number,
    String,
    Format,         ///< An f-string: its parts.
    List,           ///< Also a tuple or a set.
    Dict,           ///< Keys and values in turn.
    Comprehension,  ///< Element, target, source, and perhaps a condition.
    Attribute,      ///< `parts[0].text`
    Call,           ///< The callee, then the arguments.
    Keyword,        ///< `text=parts[0]` in a call.
    Starred,        ///< `*parts[0]` in a list or call.
    Index,
    Slice,  ///< Object, from, to.
    Not,
    Binary,       ///< `parts[0] text parts[1]`
    Conditional,  ///< `parts[0] if parts[1] else parts[2]`
  };
  Kind kind;
  unsigned line;
  std::string text;
  std::vector<Expression> parts;
  mutable uint32_t slot = 0;  ///< For a name: where the interpreter last found it.
};

/// Parses all of `tokens`, which are not empty. Bare commas make a list.
Expression parseExpression(const Module& module, std::span<const Token> tokens);

}  // namespace hipify::python
