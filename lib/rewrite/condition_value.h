#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rewrite/tokens.h"

namespace hipify {

/// Ordered so that "and" is the lesser of two, and "or" the greater.
enum class Truth : char { False, Unknown, True };

inline Truth opposite(Truth truth) { return Truth(int(Truth::True) - int(truth)); }

struct Macro {
  Truth defined = Truth::Unknown;
  bool takesArguments = false;
  /// Nothing if the value is not known.
  std::optional<std::vector<std::string>> replacement;

  bool operator==(const Macro&) const = default;
};

using Macros = std::map<std::string, Macro, std::less<>>;
/// Null if nothing is known of the name.
using MacroLookup = std::function<const Macro*(std::string_view name)>;

const Macro* findMacro(const Macros& macros, std::string_view name);

/// From the tokens after `#define`.
Macro macroDefinedBy(const Tokens& tokens, TokenRange definition);

/// From `NAME`, `NAME=VALUE` or `NAME()=VALUE`, as after a compiler's `-D`.
void define(Macros& macros, std::string_view definition);

/// The value of an `#if` expression. What is malformed, or too large, is unknown.
Truth evaluateCondition(const Tokens& tokens, TokenRange condition, const MacroLookup& lookup);

/// Whether the condition of an `#if`, `#ifdef`, `#elif`, `#else` or their kin holds.
Truth evaluateDirective(const Tokens& tokens, const Directive& directive,
                        const MacroLookup& lookup);

/// The value of an integer literal, whatever its suffix.
std::optional<uint64_t> integerValue(std::string_view literal);

}  // namespace hipify
