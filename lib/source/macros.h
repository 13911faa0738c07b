#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/tokens.h"

namespace hipify {

/// Ordered so that "and" is the lesser of two, and "or" the greater.
enum class Truth : char { False, Unknown, True };

inline Truth opposite(Truth truth) { return Truth(int(Truth::True) - int(truth)); }
/// What is known of a truth that is one or the other.
inline Truth either(Truth first, Truth second) { return first == second ? first : Truth::Unknown; }

struct Macro {
  Truth defined = Truth::Unknown;
  bool takesArguments = false;
  /// Nothing if the value is not known.
  std::optional<std::vector<std::string>> replacement;

  bool operator==(const Macro&) const = default;
};

using Macros = std::map<std::string, Macro, std::less<>>;
/// Null if nothing is known of the name. The operand of a `__has_include` is asked for too, with
/// its quotes or angle brackets: it counts as defined if the header is there.
using MacroLookup = std::function<const Macro*(std::string_view name)>;

/// The header that a name given to a `MacroLookup` stands for; empty for a real macro.
inline std::string_view probedHeader(std::string_view name) {
  const bool isHeader = name.size() > 2 && (name[0] == '<' || name[0] == '"');
  return isHeader ? name.substr(1, name.size() - 2) : "";
}

/// The operand of the `__has_include` at the token, or nothing.
std::optional<TokenRange> probeAt(const Tokens& tokens, size_t index);

/// A macro of which only that is known.
const Macro* definedMacro();
const Macro* undefinedMacro();

/// What is known of a macro that is one or the other.
Macro eitherMacro(const Macro* first, const Macro* second);

const Macro* findMacro(const Macros& macros, std::string_view name);

/// From the tokens after `#define`.
Macro macroDefinedBy(const Tokens& tokens, TokenRange definition);

/// The parameters of a `#define` that has a name, with their parentheses. Its body follows them.
TokenRange macroParameters(const Tokens& tokens, const Directive& definition);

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
