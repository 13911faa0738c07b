// nvcc merges the `__host__` and `__device__` of a function's declarations. Clang takes them for
// part of its signature, so each declaration must repeat them.

#include <llvm/ADT/StringExtras.h>

#include "check/context.h"
#include "source/number_types.h"

namespace hipify {
namespace {

enum class Sides : char { Unknown, Host, Device, Both };

std::string_view spellingOf(Sides sides) {
  if (sides == Sides::Host) return "__host__";
  return sides == Sides::Device ? "__device__" : "__host__ __device__";
}

/// What stands before the parameters of a function's declaration.
struct Head {
  enum class Form : char { Plain, Template, Instance };

  size_t name;
  size_t first;  // Behind any `template <...>`.
  std::string_view owner;
  Form form = Form::Plain;
  Sides sides = Sides::Unknown;  // Also if a macro may hold them.
  bool isMarked = false;
};

/// Whether directives choose a part of the declaration that goes on at the token.
bool isSplitByDirective(const Tokens& tokens, size_t token) {
  while (const Directive* directive = tokens.directiveOf(token - 1)) token = directive->first;
  return !tokens[token - 1].isOneOf("", ";", "{", "}", ":");
}

/// Reads the specifiers backwards from `head.first`.
void readSpecifiers(const Tokens& tokens, Head& head, size_t expectedTypes) {
  constexpr size_t kLongest = 100;
  const size_t floor = head.first - std::min(head.first, kLongest);
  bool onHost = false, onDevice = false, hasBuiltInType = false;
  size_t types = 0;
  for (; !tokens[head.first - 1].isOneOf("", ";", "{", "}", ":", "template"); --head.first) {
    if (tokens[head.first - 1].inDirective) {
      if (isSplitByDirective(tokens, head.first)) return;
      break;
    }
    if (closingAngles(tokens[head.first - 1]) > 0) {
      const size_t open = skipTemplateArgumentsBack(tokens, head.first, floor);
      if (tokens[open - 1].is("template")) {
        head.form = open + 2 == head.first ? Head::Form::Instance : Head::Form::Template;
        break;
      }
      head.first = open;
    }
    const Token word = tokens[head.first - 1];
    if (word.isOneOf("__host__", "__device__")) {
      (word.is("__host__") ? onHost : onDevice) = true;
    } else if (word.isOneOf("void", "bool", "char", "short", "int", "long", "signed", "unsigned",
                            "float", "double")) {
      hasBuiltInType = true;
    } else if (!word.isOneOf("*", "&", "::", "~", "const", "static", "inline", "extern", "virtual",
                             "explicit", "typename", "__forceinline__", "__inline__") &&
               word.kind != TokenKind::String) {
      const bool mayBeMacro =
          word.text.size() > 2 && std::ranges::none_of(word.text, llvm::isLower);
      if (!word.isIdentifier() || mayBeMacro || word.text.starts_with("__")) return;
      types += !tokens[head.first].is("::") &&
               !tokens[endOfTemplateName(tokens, head.first - 1)].is("::");
    }
  }
  if (tokens[head.first - 1].is("template")) head.form = Head::Form::Instance;
  // A word too many is a macro, `constexpr` or `friend`.
  if (types + hasBuiltInType != expectedTypes) return;
  head.isMarked = onHost || onDevice;
  head.sides = !onDevice ? Sides::Host : onHost ? Sides::Both : Sides::Device;
}

std::string_view classNameOf(const Tokens& tokens, const Scope& scope) {
  size_t keyword = scope.open;
  while (keyword > scope.head && !tokens[keyword].isOneOf("struct", "class", "union")) --keyword;
  return tokens[keyword + 1].text;
}

Head headAt(const Source& source, size_t open) {
  const Tokens& tokens = source.tokens;
  const Scope& scope = source.scopes().at(open);
  const auto nameBefore = [&](size_t end) {
    return (closingAngles(tokens[end - 1]) > 0 ? skipTemplateArgumentsBack(tokens, end, scope.open)
                                               : end) -
           1;
  };
  const size_t name = nameBefore(open);
  Head head{name, name - tokens[name - 1].is("~")};
  if (scope.kind == ScopeKind::Class) head.owner = classNameOf(tokens, scope);
  while (tokens[head.first - 1].is("::")) {
    head.first = nameBefore(head.first - 1);
    if (head.owner.empty()) head.owner = tokens[head.first].text;
  }
  if (tokens[name].isIdentifier() && head.first <= name &&
      !tokens[tokens[open].partner + 1].text.starts_with("__"))
    readSpecifiers(tokens, head, tokens[name].is(head.owner) ? 0 : 1);
  return head;
}

/// Calls `visit` for what may be the head of a function, with the `(` of its parameters.
void forEachHead(const Source& source, const std::function<void(const Head&, size_t)>& visit) {
  const Tokens& tokens = source.tokens;
  size_t done = 0;
  for (const size_t open : tokens.find("(")) {
    if (open < done || tokens[open].inDirective || !tokens[open].hasPartner()) continue;
    const Scope& scope = source.scopes().at(open);
    done = scope.function != nullptr ? scope.function->close : tokens[open].partner;
    if (scope.function == nullptr) visit(headAt(source, open), open);
  }
}

/// What the declarations that must agree have in common.
std::string keyOf(const Source& source, const Head& head, size_t open) {
  const Tokens& tokens = source.tokens;
  std::string key = cat(tokens[head.name - 1].is("~") ? "~" : "", tokens[head.name].text);
  if (!head.owner.empty()) return cat(head.owner, "::", key);
  for (const Scope* scope = &source.scopes().at(open); scope->parent; scope = scope->parent)
    key += cat(" in ", tokens[scope->open - 1].text);
  if (head.form != Head::Form::Plain) return cat("template ", key);
  for (const TokenRange parameter : splitArguments(tokens, {open + 1, tokens[open].partner})) {
    for (size_t i = parameter.first; i < parameter.last && !tokens[i].is("="); ++i) {
      const bool isName = source.declarations().at(i) != nullptr && !numberTypeAt(source, i);
      if (!isName) key += cat(' ', tokens[i].text);
    }
    key += ',';
  }
  return key;
}

using SidesByKey = std::map<std::string, Sides>;

/// Of the file's members, templates and prototypes.
SidesByKey declaredSides(const Source& source) {
  SidesByKey declared;
  forEachHead(source, [&](const Head& head, size_t open) {
    const bool isMember = source.scopes().at(open).kind == ScopeKind::Class;
    const bool isPrototype =
        head.form == Head::Form::Plain && source.tokens[source.tokens[open].partner + 1].is(";");
    if (!isMember && !(head.owner.empty() && (isPrototype || head.form == Head::Form::Template)))
      return;
    // A function needs no prototype, so one under an `#if` may not count.
    const bool isInDoubt = !isMember && isPrototype && !source.conditionals().isUnconditional(open);
    Sides& sides = declared.try_emplace(keyOf(source, head, open), head.sides).first->second;
    if (sides != head.sides || isInDoubt) sides = Sides::Unknown;
  });
  return declared;
}

/// By the file itself, else by its headers if they agree. Nearly every function may have a
/// prototype, so only the headers that the file names itself are searched for one.
Sides sidesOf(CheckContext& context, const SidesByKey& own, const Head& head,
              const std::string& key) {
  const Source& source = context.source;
  if (const auto found = own.find(key); found != own.end()) return found->second;
  std::optional<Sides> agreed;
  const auto add = [&](const SidesByKey& declared) {
    if (const auto found = declared.find(key); found != declared.end())
      agreed = agreed.value_or(found->second) == found->second ? found->second : Sides::Unknown;
  };
  const auto declares = [&](const Header& header) {
    return contains(header.text(), context.tokens[head.name].text) &&
           source.factOf(header, "sides", declaredSides).contains(key);
  };
  std::vector<const Header*> headers;
  if (!head.owner.empty() || head.form == Head::Form::Instance) {
    headers = source.headersWhere(cat("sides ", key), declares);
  } else {
    for (const Include& include : context.tokens.includes()) {
      if (!context.isLive(include.directive.first)) continue;
      const Header* header =
          context.draft.includes().read(context.originalName(include), include.quoted);
      if (header != nullptr && declares(*header)) headers.push_back(header);
    }
  }
  for (const Header* header : headers) add(source.factOf(*header, "sides", declaredSides));
  return agreed.value_or(Sides::Unknown);
}

}  // namespace

void checkMissingQualifier(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Source& source = context.source;
  const Tokens& tokens = context.tokens;
  const SidesByKey own = declaredSides(source);
  forEachHead(source, [&](const Head& head, size_t open) {
    const bool isFree = head.owner.empty();
    const bool isDefinition =
        tokens[tokens[open].partner + 1].isOneOf("{", "const", ":", "noexcept");
    if (head.sides == Sides::Unknown || source.scopes().at(open).kind == ScopeKind::Class ||
        !context.isLive(open) || (isFree && head.form == Head::Form::Template) ||
        !(isDefinition || (isFree && head.form == Head::Form::Instance)))
      return;
    const Sides declared = sidesOf(context, own, head, keyOf(source, head, open));
    // Clang allows one function for each side.
    const bool mayOverload =
        isFree && head.form == Head::Form::Plain && std::max(declared, head.sides) != Sides::Both;
    if (declared == Sides::Unknown || declared == head.sides || mayOverload) return;
    std::optional<Fix> fix;
    if (const size_t begin = tokens[head.first].begin;
        !head.isMarked && !tokens[head.first].is("extern"))
      fix = {"repeat the qualifiers",
             {context.draft.originalEdit({begin, begin}, cat(spellingOf(declared), ' '))}};
    const std::string_view name = tokens[head.name].text;
    context.reportRepairable(head.name, "missing-qualifier", name,
                             cat('\'', name, "' is declared ", spellingOf(declared), " but is ",
                                 spellingOf(head.sides), " here, which Clang refuses"),
                             std::move(fix));
  });
}

}  // namespace hipify
