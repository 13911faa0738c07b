// A lane that only receives from a shuffle often passes a variable that it never set. Clang takes
// that to be impossible, and removes the test that picks the lanes that set it. The support headers
// mark their own shuffles as safe. A variable that goes to a project's wrapper gets a value here.

#include <algorithm>
#include <set>

#include "rewrite/pass.h"
#include "source/calls.h"
#include "source/function_bodies.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

using Names = std::set<std::string, std::less<>>;

/// How many wrappers are followed from a call down to the shuffle.
constexpr int kMostWrappers = 4;
constexpr size_t kLongestCall = 100;

bool startsWithoutValue(const Tokens& tokens, const Declaration& variable) {
  if (variable.kind != DeclarationKind::Variable || !variable.isLocal() ||
      !tokens[variable.name + 1].isOneOf(";", ","))
    return false;
  for (size_t index = startOfDeclaration(tokens, variable); index < variable.name; ++index) {
    if (tokens[index].isOneOf("__shared__", "static", "extern", "typedef")) return false;
  }
  return true;
}

/// Whether an assignment to the variable lies on every path to the use.
bool isSetBefore(const Tokens& tokens, const Declaration& variable, size_t use) {
  for (size_t index = variable.name + 1; index < use; ++index) {
    const Token token = tokens[index];
    const bool assigns = token.is(tokens[use].text) && tokens[index + 1].is("=") &&
                         !isMemberName(tokens, index) && !tokens[index - 1].is("*");
    if (!assigns && (token.inDirective || !token.isOneOf("if", "for", "while", "switch"))) continue;
    const size_t end = endOfStatement(tokens, index, use + 1);
    if (end > use) continue;  // As in `x = shuffle(x)`, or in the branch that holds the use.
    if (assigns) return true;
    index = end - 1;
  }
  return false;
}

/// Clang assumes nothing of an object that is passed whole, since it may hold padding.
bool isOfOwnClass(const Source& source, const Declaration& variable) {
  const auto isClass = [](const Source& in, const Declaration& one) {
    return one.kind == DeclarationKind::Type &&
           in.tokens[one.name - 1].isOneOf("struct", "class", "union") &&
           !in.tokens[one.name - 2].is("enum");
  };
  return !declaresIndirection(source.tokens, variable) &&
         source.projectDeclares(source.tokens[variable.type].text, "class", isClass);
}

/// A jump must not pass a declaration that gives a value.
bool mayBeJumpedOver(const Source& source, const Declaration& variable) {
  const Scope& scope = source.scopes().at(variable.name);
  const size_t first = scope.function != nullptr ? scope.function->open : scope.open;
  for (size_t index = first; index < variable.name; ++index) {
    if (source.tokens[index].is("goto")) return true;
  }
  return source.tokens[scope.head].is("switch");
}

class UnsetVariablesPass : public Pass {
 public:
  explicit UnsetVariablesPass(const Node& settings)
      : shuffles_(settings.required("shuffles").texts()) {
    settings.allowKeys({"shuffles"});
  }

  void run(Draft& draft) const override {
    const Source& source = draft.source();
    if (!source.isDeviceSource()) return;
    const Tokens& tokens = source.tokens;
    WordFilter candidates;
    for (const Declaration& one : source.declarations().all()) {
      if (startsWithoutValue(tokens, one)) candidates.add(tokens[one.name].text);
    }
    const Lazy<Names> ownWrappers([&] { return wrappersIn(source); });
    std::set<const Declaration*> settled;
    for (const size_t use : tokens.passing(candidates)) {
      const size_t callee = calleeOf(tokens, use);
      const Declaration* variable = callee == npos ? nullptr : variableAt(source, use);
      if (variable == nullptr || settled.contains(variable) ||
          !startsWithoutValue(tokens, *variable) || isSetBefore(tokens, *variable, use))
        continue;
      const std::string_view function = tokens[callee].text;
      if (!ownWrappers->contains(function) && !isWrapperInHeader(source, function)) continue;
      settled.insert(variable);
      if (!isOfOwnClass(source, *variable)) giveValue(draft, *variable, function);
    }
  }

 private:
  /// The name of the function of which the token is a whole argument, or `npos`.
  static size_t calleeOf(const Tokens& tokens, size_t argument) {
    if (!tokens[argument - 1].isOneOf("(", ",") || !tokens[argument + 1].isOneOf(")", ","))
      return npos;
    const size_t floor = argument - std::min(argument, kLongestCall);
    size_t open = argument - 1;
    for (; open > floor && !tokens[open].isOpener() && !tokens[open].is(";"); --open) {
      if (tokens[open].isCloser() && tokens[open].hasPartner()) open = tokens[open].partner;
    }
    if (!tokens[open].is("(")) return npos;
    if (closingAngles(tokens[open - 1]) > 0) open = skipTemplateArgumentsBack(tokens, open, floor);
    return tokens[open - 1].isIdentifier() ? open - 1 : npos;
  }

  /// The functions that call a shuffle, directly or through others of the same file.
  Names wrappersIn(const Source& source) const {
    const Tokens& tokens = source.tokens;
    Names wrappers;
    const auto shuffles = [&](const Scope& function) {
      for (size_t index = function.open; index < function.close; ++index) {
        const Token name = tokens[index];
        if (name.isIdentifier() && tokens[index + 1].isOneOf("(", "<") &&
            (wrappers.contains(name.text) || containsAny(name.text, shuffles_)))
          return true;
      }
      return false;
    };
    if (!containsAny(tokens.textOf({0, tokens.size()}), shuffles_)) return wrappers;
    for (int round = 0; round < kMostWrappers; ++round) {
      const size_t known = wrappers.size();
      for (const Scope& scope : source.scopes().all()) {
        if (scope.kind != ScopeKind::Function || scope.parent->function != nullptr ||
            !shuffles(scope))
          continue;
        for (std::string& name : functionNamesIn(source, {scope.head, scope.open}))
          wrappers.insert(std::move(name));
      }
      if (wrappers.size() == known) break;
    }
    return wrappers;
  }

  bool isWrapperInHeader(const Source& source, std::string_view function) const {
    const std::string key = cat("shuffle wrappers ", uintptr_t(this));
    const auto wrappersOf = [&](const Header& header) -> const Names& {
      return source.factOf(header, key, [&](const Source& one) { return wrappersIn(one); });
    };
    const auto hasAny = [&](const Header& header) {
      return containsAny(header.text(), shuffles_) && !wrappersOf(header).empty();
    };
    const auto hasIt = [&](const Header& header) {
      return hasAny(header) && wrappersOf(header).contains(function);
    };
    return !source.headersWhere(key, hasAny).empty() &&
           !source.headersWhere(cat(key, ' ', function), hasIt).empty();
  }

  static void giveValue(Draft& draft, const Declaration& variable, std::string_view wrapper) {
    const Source& source = draft.source();
    const Token name = source.tokens[variable.name];
    if (draft.isKept(name.begin) || source.dialects().at(variable.name) != Dialect::Shared) return;
    if (!mayBeJumpedOver(source, variable))
      return draft.insert(name.end(), "{}", "unset-variables");
    draft.report(
        name.begin,
        {.check = "other-meaning",
         .message =
             cat('\'', name.text, "' may reach the shuffle in '", wrapper,
                 "' without a value, which Clang takes to be impossible; set it in every lane"),
         .subject = std::string(name.text)});
  }

  std::vector<std::string> shuffles_;
};

}  // namespace

std::unique_ptr<Pass> makeUnsetVariablesPass(const PassSetup& setup) {
  return std::make_unique<UnsetVariablesPass>(setup.settings);
}

}  // namespace hipify
