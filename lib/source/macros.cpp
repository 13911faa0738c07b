#include "source/macros.h"

#include <algorithm>
#include <cstdint>

#include <llvm/ADT/StringRef.h>

#include "support/limits.h"
#include "support/text.h"

namespace hipify {
namespace {

using Words = std::vector<std::string_view>;

/// Macros can double in size at each level.
constexpr size_t kMaxExpansionSteps = 2'000;
/// Stands for a value that is not known. No token is spelled so.
constexpr std::string_view kUnknown = "<?>";

/// Replaces macros and `defined`, leaving numbers, operators and `kUnknown`.
class Expander {
 public:
  explicit Expander(const MacroLookup& lookup) : lookup_(lookup) {}

  std::optional<Words> run(const Words& words) {
    expand(words);
    return steps_ > kMaxExpansionSteps ? std::nullopt : std::optional(std::move(result_));
  }

 private:
  static std::string_view at(const Words& words, size_t index) {
    return index < words.size() ? words[index] : "";
  }

  static size_t closerOf(const Words& words, size_t open) {
    for (size_t depth = 0; open < words.size(); ++open) {
      depth += words[open] == "(";
      if (words[open] == ")" && --depth == 0) break;
    }
    return open;
  }

  void expand(const Words& words) {
    for (size_t i = 0; i < words.size() && ++steps_ <= kMaxExpansionSteps; ++i) {
      const std::string_view word = words[i];
      if (word == "defined") {
        const bool bracketed = at(words, i + 1) == "(";
        const Macro* macro = lookup_(at(words, i + 1 + bracketed));
        const Truth defined = macro != nullptr ? macro->defined : Truth::Unknown;
        result_.push_back(defined == Truth::Unknown ? kUnknown
                          : defined == Truth::True  ? "1"
                                                    : "0");
        i += bracketed ? 3 : 1;
      } else if (const std::string_view plain = plainSpelling(word); !plain.empty()) {
        result_.push_back(plain);
      } else {
        const bool called = at(words, i + 1) == "(";
        expandName(word, called);
        if (called) i = closerOf(words, i + 1);
      }
    }
  }

  /// Empty for a name that may be a macro.
  static std::string_view plainSpelling(std::string_view word) {
    if (!isWordByte(word[0]) || word[0] <= '9') return word;
    for (const auto& [keyword, meaning] :
         {std::pair<std::string_view, std::string_view>("and", "&&"),
          {"or", "||"},
          {"not", "!"},
          {"true", "1"},
          {"false", "0"}}) {
      if (word == keyword) return meaning;
    }
    return {};
  }

  void expandName(std::string_view name, bool called) {
    const Macro* macro = lookup_(name);
    if (macro != nullptr && macro->defined == Truth::False && !called) {
      result_.emplace_back("0");
    } else if (macro == nullptr || !macro->replacement || macro->takesArguments != called ||
               active_.size() >= kMaxNesting || std::ranges::count(active_, name) != 0) {
      result_.push_back(kUnknown);
    } else {
      active_.push_back(name);
      expand({macro->replacement->begin(), macro->replacement->end()});
      active_.pop_back();
    }
  }

  const MacroLookup& lookup_;
  Words result_;
  Words active_;
  size_t steps_ = 0;
};

struct Integer {
  uint64_t bits = 0;
  bool isUnsigned = false;
};
using Value = std::optional<Integer>;

Truth truthOf(const Value& value) {
  if (!value) return Truth::Unknown;
  return value->bits != 0 ? Truth::True : Truth::False;
}

Value valueOf(Truth truth) {
  return truth == Truth::Unknown ? Value() : Integer{truth == Truth::True};
}

int precedenceOf(std::string_view sign) {
  constexpr std::pair<std::string_view, int> kSigns[] = {
      {"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
      {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
      {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
  for (const auto& [known, precedence] : kSigns) {
    if (known == sign) return precedence;
  }
  return 0;
}

/// The operations whose result depends on the sign.
template <typename Number>
Value applySigned(std::string_view sign, Number left, Number right) {
  constexpr bool kUnsigned = std::is_unsigned_v<Number>;
  if (sign == "<") return Integer{left < right};
  if (sign == ">") return Integer{left > right};
  if (sign == "<=") return Integer{left <= right};
  if (sign == ">=") return Integer{left >= right};
  if (right == 0 || right == Number(-1)) return std::nullopt;
  return Integer{uint64_t(sign == "/" ? left / right : left % right), kUnsigned};
}

Value apply(std::string_view sign, const Value& first, const Value& second) {
  if (sign == "&&") return valueOf(std::min(truthOf(first), truthOf(second)));
  if (sign == "||") return valueOf(std::max(truthOf(first), truthOf(second)));
  if (!first || !second) return std::nullopt;
  const uint64_t left = first->bits, right = second->bits;
  const bool isUnsigned = first->isUnsigned || second->isUnsigned;
  if (sign == "==" || sign == "!=") return Integer{(left == right) == (sign == "==")};
  if (sign == "|") return Integer{left | right, isUnsigned};
  if (sign == "^") return Integer{left ^ right, isUnsigned};
  if (sign == "&") return Integer{left & right, isUnsigned};
  if (sign == "+") return Integer{left + right, isUnsigned};
  if (sign == "-") return Integer{left - right, isUnsigned};
  if (sign == "*") return Integer{left * right, isUnsigned};
  if (sign == "<<" || sign == ">>") {
    if (right >= 64 || int64_t(left) < 0) return std::nullopt;
    return Integer{sign == "<<" ? left << right : left >> right, first->isUnsigned};
  }
  return isUnsigned ? applySigned(sign, left, right) : applySigned<int64_t>(sign, left, right);
}

class Parser {
 public:
  explicit Parser(Words words) : words_(std::move(words)) {}

  Truth run() {
    const Value value = conditional(0);
    return malformed_ || next_ != words_.size() ? Truth::Unknown : truthOf(value);
  }

 private:
  std::string_view peek() const { return next_ < words_.size() ? words_[next_] : ""; }
  bool take(std::string_view word) { return peek() == word && ++next_ != 0; }
  Value giveUp() {
    malformed_ = true;
    next_ = words_.size();
    return std::nullopt;
  }

  Value conditional(size_t depth) {
    const Value test = binary(1, depth);
    if (!take("?")) return test;
    const Value yes = conditional(depth + 1);
    if (!take(":")) return giveUp();
    const Value no = conditional(depth + 1);
    if (!test) return std::nullopt;
    return test->bits != 0 ? yes : no;
  }

  Value binary(int lowest, size_t depth) {
    Value value = unary(depth);
    while (precedenceOf(peek()) >= lowest) {
      const std::string_view sign = words_[next_++];
      value = apply(sign, value, binary(precedenceOf(sign) + 1, depth));
    }
    return value;
  }

  Value unary(size_t depth) {
    if (depth > kMaxNesting || peek().empty()) return giveUp();
    if (take("!")) return valueOf(opposite(truthOf(unary(depth + 1))));
    if (take("+")) return unary(depth + 1);
    if (take("-")) return apply("-", Integer{0}, unary(depth + 1));
    if (take("~")) return apply("^", Integer{UINT64_MAX}, unary(depth + 1));
    if (take("(")) {
      const Value value = conditional(depth + 1);
      return take(")") ? value : giveUp();
    }
    const std::string_view word = words_[next_++];
    const auto bits = integerValue(word);
    if (!bits) return std::nullopt;
    return Integer{*bits, word.find_first_of("uU") != npos || int64_t(*bits) < 0};
  }

  Words words_;
  size_t next_ = 0;
  bool malformed_ = false;
};

}  // namespace

std::optional<uint64_t> integerValue(std::string_view literal) {
  uint64_t value = 0;
  const std::string digits = replaceAll(literal, "'", "");
  if (llvm::StringRef(digits).rtrim("uUlL").getAsInteger(0, value)) return std::nullopt;
  return value;
}

std::optional<TokenRange> probeAt(const Tokens& tokens, size_t index) {
  const Token open = tokens[index + 1];
  if (!tokens[index].is("__has_include") || !open.is("(") || !open.hasPartner()) return {};
  const TokenRange operand{index + 2, open.partner};
  return probedHeader(tokens.textOf(operand)).empty() ? std::nullopt : std::optional(operand);
}

const Macro* definedMacro() {
  static const Macro kDefined{.defined = Truth::True};
  return &kDefined;
}

const Macro* undefinedMacro() {
  static const Macro kUndefined{.defined = Truth::False};
  return &kUndefined;
}

Macro eitherMacro(const Macro* first, const Macro* second) {
  if (first == nullptr || second == nullptr) return {};
  return *first == *second ? *first : Macro{.defined = either(first->defined, second->defined)};
}

const Macro* findMacro(const Macros& macros, std::string_view name) {
  const auto found = macros.find(name);
  return found == macros.end() ? nullptr : &found->second;
}

Macro macroDefinedBy(const Tokens& tokens, TokenRange definition) {
  Macro macro{.defined = Truth::True};
  size_t next = definition.first + 1;
  macro.takesArguments = tokens[next].is("(") && tokens[next].begin == tokens[next - 1].end();
  if (macro.takesArguments) {
    if (!tokens[next + 1].is(")")) return macro;
    next += 2;
  }
  macro.replacement.emplace();
  for (; next < definition.last; ++next) macro.replacement->emplace_back(tokens[next].text);
  return macro;
}

TokenRange macroParameters(const Tokens& tokens, const Directive& definition) {
  const size_t first = definition.operand() + 1;
  const Token open = tokens[first];
  const bool hasAny = open.is("(") && open.begin == tokens[first - 1].end() && open.hasPartner();
  return {first, hasAny ? open.partner + 1 : first};
}

void define(Macros& macros, std::string_view definition) {
  std::string text(definition);
  if (const size_t equals = text.find('='); equals != npos) {
    text[equals] = ' ';
  } else {
    text += " 1";
  }
  const Tokens tokens(text);
  macros[std::string(tokens[0].text)] = macroDefinedBy(tokens, {0, tokens.size()});
}

Truth evaluateCondition(const Tokens& tokens, TokenRange condition, const MacroLookup& lookup) {
  Words words;
  for (size_t i = condition.first; i < condition.last; ++i) {
    if (const std::optional<TokenRange> header = probeAt(tokens, i)) {
      words.insert(words.end(), {"defined", tokens.textOf(*header)});
      i = header->last;
    } else {
      words.push_back(tokens[i].text);
    }
  }
  std::optional<Words> expanded = Expander(lookup).run(words);
  return expanded ? Parser(std::move(*expanded)).run() : Truth::Unknown;
}

Truth evaluateDirective(const Tokens& tokens, const Directive& directive,
                        const MacroLookup& lookup) {
  if (directive.name == "else") return Truth::True;
  if (!directive.name.ends_with("def"))
    return evaluateCondition(tokens, {directive.operand(), directive.last}, lookup);
  const Macro* macro = lookup(tokens[directive.operand()].text);
  const Truth defined = macro != nullptr ? macro->defined : Truth::Unknown;
  return directive.name.ends_with("ndef") ? opposite(defined) : defined;
}

}  // namespace hipify
