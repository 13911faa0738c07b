#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "adapters/python/value.h"
#include "source/python_module.h"

namespace hipify::python {

struct Expression {
  enum class Kind : char {
    Name,
    Number,
    String,
    Format,         ///< An f-string: its parts.
    List,           ///< Also a tuple or a set.
    Plain,          ///< A list of mere names, strings and such lists, from `opening` on.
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
  const Token* opening = nullptr;
  /// What the interpreter remembers. For a name: where it last found it.
  mutable uint32_t slot = 0;
  mutable Value known;  ///< For a string, or an attribute of a symbol: its last value.
};

/// Parses all of `tokens`, which are not empty. Bare commas make a list.
Expression parseExpression(const Module& module, std::span<const Token> tokens);

/// The same, but the bulk of a table is left as `Plain` tokens, which are quicker to evaluate.
Expression parseValue(const Module& module, std::span<const Token> tokens);

}  // namespace hipify::python
