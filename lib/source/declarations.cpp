#include "source/declarations.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "source/calls.h"

namespace hipify {
namespace {

/// How many tokens, or declarations of one name, a search passes. This keeps the work linear.
constexpr size_t kSearchLimit = 256;

bool startsExpression(const Token& word) {
  return word.isOneOf("return", "else", "case", "do", "sizeof", "throw", "and", "or", "not", "xor");
}

/// A keyword after which a name is a type, or at least no declarator.
bool isSpecifier(const Token& word) {
  return word.isOneOf("static", "extern", "inline", "constexpr", "struct", "enum", "union", "class",
                      "typedef", "typename", "new", "delete", "namespace", "goto", "using",
                      "template", "operator", "public", "protected", "private", "virtual");
}

bool isTypeQualifier(const Token& word) {
  return word.isOneOf("const", "volatile", "__restrict__", "__restrict");
}

bool isAttribute(const Token& word) {
  return word.text.starts_with("__") && word.text.ends_with("__");
}

bool isSurelyType(const Token& word) {
  return word.text.ends_with("_t") || word.isOneOf("void", "bool", "char", "short", "int", "long",
                                                   "unsigned", "float", "double", "auto");
}

/// Whether the word before the `::` is a namespace or a class, as in `a::b` but not `const ::b`.
bool followsScope(const Tokens& tokens, size_t colons) {
  const Token word = tokens[colons - 1];
  return followsType(tokens, colons) && !isSpecifier(word) && !isTypeQualifier(word);
}

}  // namespace

class Declarations::Scanner {
 public:
  Scanner(const Scopes& scopes, Declarations& result)
      : tokens_(result.tokens_), scopes_(scopes), result_(result) {}

  void scan(TokenRange range) {
    std::vector<Level> levels{{.open = tokens_.size(), .close = range.last}};
    for (size_t index = range.first; index < range.last; ++index) {
      const Token token = tokens_[index];
      Level& level = levels.back();
      if (token.inDirective && token.startsLine) {
        index = scanDirective(*tokens_.directiveOf(index)) - 1;
      } else if (token.isIdentifier()) {
        scanName(index, level);
      } else if (index == level.close) {
        levels.pop_back();
      } else if (token.isOpener() && token.hasPartner()) {
        if (token.is("{") && scopes_.at(index + 1).open == index) level.listType.reset();
        levels.push_back({index, token.partner});
      } else if (token.isOneOf(";", "<")) {
        level.listType.reset();
      }
    }
  }

 private:
  /// The inside of one pair of brackets.
  struct Level {
    size_t open;
    size_t close;
    std::optional<size_t> listType;  // In `int a, b`, the type that `b` shares.
  };

  size_t scanDirective(const Directive& directive) {
    if (!directive.defines()) return directive.last;
    result_.all_.push_back({.name = uint32_t(directive.operand()),
                            .visibleUntil = uint32_t(tokens_.size()),
                            .kind = DeclarationKind::Macro});
    scan({directive.operand() + 1, directive.last});
    return directive.last;
  }

  void scanName(size_t name, Level& level) {
    using enum DeclarationKind;
    const Token before = tokens_[name - 1];
    const Token after = tokens_[name + 1];
    if (!after.isOneOf("(", "=", ";", "[", ",", ")", "{", "}", ":", "final", ">")) return;
    if (tokens_[name].is("operator") || isAttribute(tokens_[name])) return;
    if (after.is(";") && before.isOneOf("namespace", "::")) {
      const size_t first = startOfQualifiedName(tokens_, name);
      const size_t keyword = first - (tokens_[first - 1].is("::") ? 2 : 1);
      if (tokens_[keyword].is("namespace")) result_.usedNamespaces_.push_back(tokens_[name].text);
    } else if (after.is("=") && before.is("namespace")) {
      size_t last = name + 2 + tokens_[name + 2].is("::");
      while (tokens_[last + 1].is("::")) last += 2;
      add(name, NamespaceAlias, last, level);
    } else if (after.is("=") && before.is("using")) {
      const bool isOneWord = tokens_[name + 2].isIdentifier() && tokens_[name + 3].is(";");
      add(name, TypeAlias, isOneWord ? name + 2 : Declaration::kNoType, level);
    } else if ((after.isOneOf("{", ":", "final") && scopeFollows(name)) ||
               (before.is("}") && after.is(";"))) {  // As in `typedef struct {} name;`.
      add(name, Type, Declaration::kNoType, level);
    } else if (before.isOneOf("{", ",") && isInEnum(name, level)) {
      add(name, Enumerator, Declaration::kNoType, level);
    } else if (!after.isOneOf("}", "final")) {
      scanDeclarator(name, level);
    }
  }

  bool scopeFollows(size_t name) const {
    size_t key = name - 1;
    if (tokens_[key].is(")") && tokens_[key].hasPartner()) key = tokens_[key].partner - 2;
    return tokens_[key].isOneOf("struct", "class", "union", "enum");
  }

  bool isInEnum(size_t name, const Level& level) const {
    const Scope& scope = scopes_.at(name);
    return scope.kind == ScopeKind::Enum && scope.open == level.open;
  }

  void scanDeclarator(size_t name, Level& level) {
    const bool inParentheses = tokens_[level.open].is("(");
    const bool isTemplateParameter = tokens_[name + 1].is(">");
    if (isTemplateParameter && !(followsType(tokens_, name) && isSurelyType(tokens_[name - 1])))
      return;
    const std::optional<size_t> type = typeBefore(name, level);
    if (!type) return;
    if (!inParentheses) level.listType = type;
    DeclarationKind kind = DeclarationKind::Variable;
    if (inParentheses || isTemplateParameter) {
      kind = DeclarationKind::Parameter;
    } else if (tokens_[startOfQualifiedName(tokens_, *type) - 1].is("typedef")) {
      kind = DeclarationKind::TypeAlias;
    } else if (tokens_[name + 1].is("(") && scopes_.at(name).function == nullptr) {
      kind = DeclarationKind::Function;
    }
    add(name, kind, *type, level);
  }

  /// The type's last name, if the identifier is a declarator.
  std::optional<size_t> typeBefore(size_t name, const Level& level) const {
    size_t last = name - 1;
    while (tokens_[last].is(")") && isAttribute(tokens_[size_t(tokens_[last].partner) - 1]))
      last = size_t(tokens_[last].partner) - 2;
    bool isAmbiguous = false;  // `a * b` and `a < b > c` may be expressions.
    for (; tokens_[last].isOneOf("*", "&", "&&") || isTypeQualifier(tokens_[last]); --last)
      isAmbiguous |= !tokens_[last].isIdentifier();
    if (tokens_[last].is(",")) return level.listType;
    if (tokens_.crossesDirective(last + 1)) return typeAboveDirective(name);
    if (closingAngles(tokens_[last]) > 0) {
      const size_t open =
          skipTemplateArgumentsBack(tokens_, last + 1, last - std::min(last, kSearchLimit));
      if (open > last) return std::nullopt;
      last = open - 1;
      isAmbiguous = true;
    }
    const Token type = tokens_[last];
    const bool isMacroName = type.inDirective && last == tokens_.directiveOf(last)->operand();
    if (!type.isIdentifier() || startsExpression(type) || isSpecifier(type) || isMacroName)
      return std::nullopt;
    if (isAmbiguous && (!isSurelyType(type) || isOperand(last)) && !startsDeclaration(last, level))
      return std::nullopt;
    return last;
  }

  /// As in `x = delta_t * rate;`, where a variable is named like a type.
  bool isOperand(size_t name) const {
    const Token before = tokens_[startOfQualifiedName(tokens_, name) - 1];
    return before.isOneOf("=", "+", "-", "*", "/", "%", "+=", "-=", "*=", "/=", "?", "[", ".", "->",
                          "return");
  }

  /// An `#if` may choose the type of a variable.
  std::optional<size_t> typeAboveDirective(size_t name) const {
    if (tokens_[name].inDirective || !tokens_[name + 1].isOneOf("=", ";")) return std::nullopt;
    const Directive* directive = tokens_.directiveOf(name - 1);
    if (directive == nullptr || !isSurelyType(tokens_[directive->first - 1])) return std::nullopt;
    return directive->first - 1;
  }

  /// Whether only a declaration, and no sensible expression, can have the name as its first.
  bool startsDeclaration(size_t type, const Level& level) const {
    const size_t first = startOfQualifiedName(tokens_, type);
    const Token before = tokens_[first - 1];
    if (before.isIdentifier() && !tokens_.crossesDirective(first))
      return followsType(tokens_, first);
    const Scope& scope = scopes_.at(type);
    if (tokens_[level.open].is("("))
      return before.isOneOf("(", ",") && scope.function == nullptr &&
             scope.kind != ScopeKind::Macro;
    const bool isInInitializer = level.open < tokens_.size() && level.open != scope.open &&
                                 tokens_[level.open - 1].kind != TokenKind::String;
    return !isInInitializer &&
           (before.isOneOf("", ";", "{", "}") || tokens_.crossesDirective(first) ||
            (before.isOneOf(">", ":") && scope.function == nullptr));
  }

  void add(size_t name, DeclarationKind kind, size_t type, const Level& level) {
    const Scope& scope = scopes_.at(name);
    size_t end = scope.close;
    if (kind == DeclarationKind::Enumerator) end = scope.parent->close;
    if (kind == DeclarationKind::Parameter)
      end = std::min(end, endOfBodyAfter(tokens_[level.open].is("(") ? level.close : name));
    result_.all_.push_back({uint32_t(name), uint32_t(type), uint32_t(end), kind,
                            kind == DeclarationKind::Enumerator ? scope.parent->kind : scope.kind});
  }

  /// Where the body or the statement that follows a list of parameters ends.
  size_t endOfBodyAfter(size_t index) const {
    for (const size_t limit = index + kSearchLimit; index < limit; ++index) {
      const Token token = tokens_[index];
      if (token.is(";") || token.kind == TokenKind::End) break;
      if (!token.isOpener() || !token.hasPartner()) continue;
      if (token.is("{") && scopes_.at(index + 1).open == index) return token.partner;
      index = token.partner;
    }
    return index;
  }

  const Tokens& tokens_;
  const Scopes& scopes_;
  Declarations& result_;
};

Declarations::Declarations(const Tokens& tokens, const Scopes& scopes) : tokens_(tokens) {
  Scanner(scopes, *this).scan({0, tokens.size()});
  byName_.resize(all_.size());
  std::iota(byName_.begin(), byName_.end(), 0);
  std::ranges::stable_sort(byName_, {},
                           [&](uint32_t index) { return tokens[all_[index].name].text; });
}

std::span<const uint32_t> Declarations::indexesOf(std::string_view name) const {
  return std::ranges::equal_range(byName_, name, {},
                                  [&](uint32_t index) { return tokens_[all_[index].name].text; });
}

const Declaration* Declarations::at(size_t token) const {
  const auto found = std::ranges::lower_bound(all_, token, {}, &Declaration::name);
  return found != all_.end() && found->name == token ? &*found : nullptr;
}

std::vector<const Declaration*> Declarations::of(std::string_view name) const {
  std::vector<const Declaration*> found;
  for (const uint32_t index : indexesOf(name)) found.push_back(&all_[index]);
  return found;
}

bool Declarations::has(std::string_view name) const {
  return std::ranges::any_of(indexesOf(name), [&](uint32_t index) {
    return all_[index].kind != DeclarationKind::Parameter;
  });
}

const Declaration* Declarations::lookUp(
    size_t use, const std::function<bool(const Declaration&)>& counts) const {
  const std::span<const uint32_t> indexes = indexesOf(tokens_[use].text);
  auto next = std::ranges::upper_bound(indexes, use, {},
                                       [&](uint32_t index) -> size_t { return all_[index].name; });
  for (size_t left = kSearchLimit; left > 0 && next != indexes.begin(); --left) {
    const Declaration& declaration = all_[*--next];
    if (use <= declaration.visibleUntil && (!counts || counts(declaration))) return &declaration;
  }
  return nullptr;
}

std::string_view Declarations::resolveNamespace(std::string_view name) const {
  const std::span<const uint32_t> indexes = indexesOf(name);
  const bool isAlias = !indexes.empty() && all_[indexes[0]].kind == DeclarationKind::NamespaceAlias;
  return isAlias ? tokens_[all_[indexes[0]].type].text : name;
}

bool Declarations::usesNamespace(std::string_view name) const {
  return std::ranges::any_of(usedNamespaces_,
                             [&](std::string_view used) { return resolveNamespace(used) == name; });
}

bool followsType(const Tokens& tokens, size_t index) {
  const Token before = tokens[index - 1];
  if (!before.isIdentifier() || startsExpression(before) || tokens.crossesDirective(index))
    return false;
  if (before.is("define") && tokens[index - 2].is("#")) return true;
  // In `#define WIDTH warpSize` and `#if warpSize`, the word before is no type.
  return !tokens[index - 2].is("#") &&
         !(tokens[index - 2].is("define") && tokens[index - 3].is("#"));
}

bool isMemberName(const Tokens& tokens, size_t index) {
  if (tokens[index - 1].isOneOf(".", "->")) return true;
  const size_t colons = index - 1;
  if (!tokens[colons].is("::")) return false;
  if (closingAngles(tokens[colons - 1]) == 0) return followsScope(tokens, colons);
  // `List<T>::name`, and not `count > ::name`.
  return !tokens.crossesDirective(colons) &&
         (tokens[colons - 1].end() == tokens[colons].begin ||
          skipTemplateArgumentsBack(tokens, colons, colons - std::min(colons, kSearchLimit)) <
              colons);
}

size_t startOfQualifiedName(const Tokens& tokens, size_t name) {
  while (tokens[name - 1].is("::") && followsScope(tokens, name - 1)) name -= 2;
  return name;
}

TokenRange statementAround(const Tokens& tokens, size_t index, size_t reach) {
  size_t first = index;
  while (first > 0 && !tokens[first - 1].isOneOf(";", "{", "}", "(", ",") &&
         !tokens[first - 1].inDirective) {
    if (index - --first >= reach) return {};
  }
  for (size_t last = index; last < tokens.size() && last - index < reach; ++last) {
    const Token token = tokens[last];
    if (token.is(";")) return {first, last + 1};
    if (token.is("{") && token.hasPartner() && token.partner - index < reach)
      return {first, token.partner + size_t{1}};
  }
  return {};
}

}  // namespace hipify
