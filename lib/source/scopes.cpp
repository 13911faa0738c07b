#include "source/scopes.h"

#include <algorithm>
#include <optional>

#include "source/calls.h"
#include "source/macros.h"

namespace hipify {
namespace {

/// What the statement or declaration under way has shown so far, outside brackets.
struct Head {
  size_t first = 0;
  size_t templateDepth = 0;
  bool isNamespace = false;
  bool isEnum = false;
  bool isClass = false;
  bool isControl = false;
  bool isLambda = false;
  bool isQualified = false;
  bool hasParentheses = false;
  bool hasArrow = false;
  bool hasAssignment = false;

  void read(const Tokens& tokens, size_t index) {
    const Token token = tokens[index];
    const Token before = tokens[index - 1];
    if (token.is("<") && (templateDepth > 0 || before.is("template"))) ++templateDepth;
    templateDepth -= std::min(templateDepth, closingAngles(token));
    if (templateDepth > 0) return;
    if (token.isIdentifier()) {
      isNamespace |= token.is("namespace");
      isEnum |= token.is("enum");
      isClass |= token.isOneOf("struct", "class", "union");
      isControl |= token.isOneOf("if", "else", "for", "while", "do", "switch", "catch");
    } else if (token.is("(")) {
      hasParentheses = true;
      for (size_t back = 2; back <= 4; ++back)  // `A::f(`, `A::~A(` or `A::operator[](`
        isQualified |= tokens[index - back].is("::") &&
                       (back == 2 || tokens[index - back + 1].isOneOf("~", "operator"));
    } else if (token.is("[") && beginsLambda(tokens, index)) {
      *this = {.first = index, .isLambda = true};
    } else {
      hasArrow |= token.is("->") && hasParentheses;
      hasAssignment |= token.is("=") && !before.is("operator");
    }
  }

  /// Whether a function's body could follow the token.
  bool endsSignature(const Tokens& tokens, size_t last) const {
    const Token token = tokens[last];
    if (!hasParentheses) return isLambda;
    const bool isQualifier =
        token.isOneOf("const", "noexcept", "override", "mutable", "try", "&", "&&") ||
        (!isClass && token.isIdentifier() && tokens[last - 1].isOneOf(")", "const"));
    return isQualifier || hasArrow || token.isOneOf(")", "}");
  }

  static bool beginsLambda(const Tokens& tokens, size_t bracket) {
    return tokens[bracket - 1].isOneOf("=", "(", ",", "return", "{", ";", "}") &&
           !tokens[bracket + 1].is("[");
  }
};

}  // namespace

class Scopes::Scanner {
 public:
  Scanner(const Tokens& tokens, Scopes& result) : tokens_(tokens), result_(result) {}

  void scan(TokenRange range, const Scope& scope) {
    std::vector<Level> levels{{&scope, range.last, {.first = range.first}, /*isList=*/false}};
    size_t last = tokens_.size();  // The token before, directives aside.
    for (size_t index = range.first; index < range.last; ++index) {
      const Token token = tokens_[index];
      if (token.inDirective && token.startsLine) {
        index = skipDirective(index, levels.back()) - 1;
        continue;
      }
      if (index == levels.back().close) {
        leave(levels, index);
      } else if (token.is("{") && token.hasPartner()) {
        enterBraces(levels, index, last);
      } else if (token.isOneOf(";", "{", "}") || (token.is(",") && levels.back().isList)) {
        levels.back().head = {.first = index + 1};
      } else {
        levels.back().head.read(tokens_, index);
        if (token.isOpener() && token.hasPartner())
          levels.push_back({levels.back().scope, token.partner, {.first = index + 1}, true});
      }
      last = index;
    }
  }

 private:
  /// The inside of one pair of brackets.
  struct Level {
    const Scope* scope;
    size_t close;
    Head head;
    bool isList;  // Of arguments or initializers, within a statement that goes on.
  };

  size_t skipDirective(size_t index, Level& level) {
    const Directive& directive = *tokens_.directiveOf(index);
    if (level.head.first == index) level.head.first = directive.last;
    if (!directive.defines()) return directive.last;
    const size_t body = macroParameters(tokens_, directive).last;
    // A macro may be expanded anywhere.
    const Scope& macro = add({.parent = level.scope,
                              .head = uint32_t(index),
                              .open = uint32_t(body - 1),
                              .close = uint32_t(directive.last),
                              .kind = ScopeKind::Macro,
                              .seesMembers = true});
    scan({body, directive.last}, macro);
    result_.segments_.push_back({macro.close, level.scope});
    return directive.last;
  }

  void enterBraces(std::vector<Level>& levels, size_t open, size_t last) {
    const Level& level = levels.back();
    const Scope* scope = level.scope;
    const bool isLinkage = tokens_[last].kind == TokenKind::String;
    const std::optional<ScopeKind> kind = isLinkage ? std::nullopt : kindOf(level, open, last);
    if (kind) {
      const bool isMember =
          kind == ScopeKind::Class || (kind == ScopeKind::Function && level.head.isQualified);
      scope = &add({.parent = scope,
                    .function = kind == ScopeKind::Block ? scope->function : nullptr,
                    .head = uint32_t(level.head.first),
                    .open = uint32_t(open),
                    .close = tokens_[open].partner,
                    .kind = *kind,
                    .seesMembers = scope->seesMembers || isMember});
    }
    levels.push_back({scope, tokens_[open].partner, {.first = open + 1}, !kind && !isLinkage});
  }

  /// Nothing for an initializer.
  std::optional<ScopeKind> kindOf(const Level& level, size_t open, size_t last) const {
    const Head& head = level.head;
    const bool isSignature = head.endsSignature(tokens_, last);
    if (head.isLambda && isSignature) return ScopeKind::Function;
    if (head.hasAssignment) return std::nullopt;
    if (head.isNamespace) return ScopeKind::Namespace;
    if (head.isEnum && !isSignature) return ScopeKind::Enum;
    if (head.isClass && !isSignature) return ScopeKind::Class;
    if (level.isList) return std::nullopt;
    if (level.scope->function == nullptr && isSignature && !head.isControl)
      return ScopeKind::Function;
    if (head.first == open || tokens_[last].isOneOf(")", ":", "else", "do", "try"))
      return ScopeKind::Block;
    return std::nullopt;
  }

  void leave(std::vector<Level>& levels, size_t close) {
    const Level inner = levels.back();
    levels.pop_back();
    if (inner.scope != levels.back().scope)
      result_.segments_.push_back({uint32_t(close), levels.back().scope});
    if (!inner.isList) levels.back().head = {.first = close + 1};
  }

  const Scope& add(const Scope& scope) {
    Scope& added = result_.scopes_.emplace_back(scope);
    if (added.kind == ScopeKind::Function) added.function = &added;
    result_.segments_.push_back({added.open + 1, &added});
    return added;
  }

  const Tokens& tokens_;
  Scopes& result_;
};

Scopes::Scopes(const Tokens& tokens) {
  const Scope& file = scopes_.emplace_back(Scope{.close = uint32_t(tokens.size())});
  segments_.push_back({0, &file});
  Scanner(tokens, *this).scan({0, tokens.size()}, file);
}

const Scope& Scopes::at(size_t token) const {
  return *std::ranges::upper_bound(segments_, token, {}, &Segment::first)[-1].scope;
}

}  // namespace hipify
