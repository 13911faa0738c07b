// Forms that nvcc passes over or only warns of, and that Clang refuses.

#include <llvm/ADT/StringExtras.h>

#include "check/context.h"
#include "source/number_types.h"

namespace hipify {
namespace {

Fix removalOf(CheckContext& context, const Token& word) {
  const size_t end =
      word.end() + (context.draft.text().substr(word.end()).starts_with(' ') ? 1 : 0);
  return {"remove the word", {context.draft.originalEdit({word.begin, end}, "")}};
}

void checkRegister(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  // It may name a register, be a macro's name, or be no keyword at all.
  if (!tokens[keyword + 1].isIdentifier() || tokens[keyword - 1].isOneOf("define", "undef")) return;
  size_t end = keyword;
  while (end < tokens.size() && !tokens[end].isOneOf(";", ",", "=", ")", "[", "(")) ++end;
  if (tokens[end - 1].isOneOf("asm", "__asm", "__asm__") || context.draft.isDeclared("register"))
    return;
  context.reportRepairable(keyword, "tolerated-syntax", "register",
                           "Clang refuses the word 'register' from C++17 on",
                           removalOf(context, tokens[keyword]));
}

void checkExceptionList(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  const Token open = tokens[keyword + 1];
  if (!open.is("(") || !open.hasPartner() || open.partner == keyword + 2 ||
      !tokens[keyword - 1].isOneOf(")", "const") || tokens[keyword].inDirective ||
      context.source.scopes().at(keyword).function != nullptr)
    return;
  context.reportRepairable(keyword, "tolerated-syntax", "throw",
                           "Clang refuses a list of exceptions from C++17 on");
}

void checkMacroAfterString(CheckContext& context, size_t string) {
  const Token next = context.tokens[string + 1];
  // Suffixes of the standard library are in lower case, and a program's own start with `_`.
  if (!next.isIdentifier() || next.begin != context.tokens[string].end() ||
      !llvm::isUpper(next.text[0]))
    return;
  context.reportRepairable(
      string + 1, "tolerated-syntax", next.text,
      cat("Clang takes '", next.text, "' for a suffix of the string before it"),
      Fix{"put a space before it", {context.draft.originalEdit({next.begin, next.begin}, " ")}});
}

void checkExternShared(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  size_t end = keyword;
  while (end < tokens.size() && !tokens[end].isOneOf(";", "[")) ++end;
  if (tokens[end].is("[") && !tokens[end + 1].is("]")) {
    context.reportRepairable(keyword, "tolerated-syntax", "extern",
                             "Clang refuses a size for an extern __shared__ array");
  } else if (tokens[end].is(";") && tokens[end - 1].isIdentifier()) {
    context.report(keyword, "tolerated-syntax", "extern",
                   "Clang allows extern __shared__ only for an array without a size");
  }
}

void checkShared(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  if (tokens[keyword].inDirective) return;
  if (tokens[keyword - 1].is("extern") || tokens[keyword + 1].is("extern"))
    return checkExternShared(context, keyword);
  const size_t first = keyword - tokens[keyword - 1].is("__device__");
  const Token device = tokens[first < keyword ? first : keyword + 1];
  if (device.is("__device__") && tokens[first - 1].isOneOf(";", "{", "}") &&
      !tokens[first + 2].isOneOf("static", "extern") &&
      context.source.scopes().at(keyword).function != nullptr)
    context.draft.report(
        device.begin,
        {.check = "tolerated-syntax",
         .message = "Clang refuses __device__ on a local variable; __shared__ alone means the same",
         .subject = "__device__",
         .fix = removalOf(context, device)});
}

void checkLoopPragma(CheckContext& context, const Directive& pragma) {
  const Tokens& tokens = context.tokens;
  const size_t next = pragma.last;
  // Any other word may be a macro for a loop.
  const bool isNoLoop =
      tokens[next].isOneOf("{", "}", "if", "switch", "return", "const", "int", "unsigned", "float",
                           "double", "auto", "__syncthreads") ||
      (tokens[next].isIdentifier() && tokens[next + 1].isOneOf("=", "[", "+=", "."));
  if (isNoLoop && context.source.deviceFunctionAt(next) != nullptr)
    context.reportRepairable(pragma.operand(), "tolerated-syntax", "unroll",
                             "Clang refuses a '#pragma unroll' that no loop follows");
  if (tokens[next].is("#") && tokens[next + 1].is("pragma") && tokens[next + 2].is("unroll"))
    context.report(pragma.operand(), "tolerated-syntax", "unroll",
                   "Clang refuses two '#pragma unroll' for one loop; remove one");
}

/// Whether an attribute of standard C++ stands among a declaration's specifiers. Only in the file's
/// own scope and its namespaces may Clang let it follow `__device__` and the like.
bool standsAmongSpecifiers(const Source& source, size_t first, size_t bracket) {
  const Tokens& tokens = source.tokens;
  if (!tokens[size_t(tokens[bracket].partner) + 1].isIdentifier() || tokens[first].inDirective)
    return false;
  if (tokens[first - 1].isOneOf("static", "extern", "inline", "__forceinline__")) return true;
  const Scope& scope = source.scopes().at(first);
  return tokens[first - 1].isOneOf("__shared__", "__device__", "__host__") &&
         (scope.kind == ScopeKind::Class || scope.function != nullptr);
}

/// `__shared__ alignas(16) float` or `float alignas(16) name`
void checkAlignment(CheckContext& context, size_t keyword) {
  if (standsAmongSpecifiers(context.source, keyword, keyword + 1) ||
      numberTypeAt(context.source, keyword - 1))
    context.reportRepairable(keyword, "tolerated-syntax", "alignas",
                             "Clang wants 'alignas' at the start of the declaration");
}

/// `__device__ [[nodiscard]] int`
void checkAttribute(CheckContext& context, size_t open) {
  if (context.tokens[open + 1].is("[") && standsAmongSpecifiers(context.source, open, open))
    context.report(open, "tolerated-syntax", context.tokens[open + 2].text,
                   "Clang wants this attribute at the start of the declaration");
}

void checkBareReturn(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  if (!tokens[keyword + 1].is(";")) return;
  const Scope* function = context.source.scopes().at(keyword).function;
  if (function == nullptr || function->parent->function != nullptr || tokens[keyword].inDirective ||
      !tokens[function->open - 1].is(")"))
    return;
  const size_t type = size_t(tokens[function->open - 1].partner) - 2;
  if (tokens[type].isOneOf("bool", "*") || numberTypeAt(context.source, type))
    context.report(keyword, "tolerated-syntax", "return",
                   "this function has a result, so Clang refuses a 'return' without one");
}

/// `void Owner::member()`, within the class itself.
void checkOwnQualifier(CheckContext& context, size_t colons) {
  const Tokens& tokens = context.tokens;
  if (!tokens[colons + 2].is("(") || !followsType(tokens, colons - 1)) return;
  const Scope& scope = context.source.scopes().at(colons);
  if (scope.kind != ScopeKind::Class || !tokens[scope.open - 1].is(tokens[colons - 1].text) ||
      !tokens[scope.open - 2].isOneOf("struct", "class"))
    return;
  for (size_t i = colons; !tokens[i].isOneOf(";", "{", "}"); --i) {
    if (tokens[i].isOneOf("friend", "=", "(", "using")) return;
  }
  context.report(
      colons - 1, "tolerated-syntax", tokens[colons + 1].text,
      cat("Clang refuses '", tokens[colons - 1].text, "::' within that class; remove it"));
}

void checkStructWord(CheckContext& context, size_t keyword) {
  const std::string_view name = context.tokens[keyword + 1].text;
  if (name != "dim3" && componentTypeOf(name) && !context.tokens[keyword + 2].isOneOf("{", ":"))
    context.reportRepairable(keyword, "tolerated-syntax", name,
                             cat('\'', name, "' is an alias in ", context.platform.title(),
                                 ", so 'struct' cannot stand before it"));
}

/// `struct float4;` spares a header the toolkit's, so nothing else there shows what it is for.
void checkForwardDeclaration(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  if (tokens[keyword + 2].is(";") && context.source.scopes().at(keyword).kind == ScopeKind::File &&
      std::ranges::none_of(tokens.find(tokens[keyword + 1].text),
                           [&](size_t name) { return tokens[name + 1].isOneOf("{", ":"); }))
    checkStructWord(context, keyword);
}

}  // namespace

void checkToleratedSyntax(CheckContext& context) {
  if (!context.isRepairable()) {
    if (context.knowledge["advice"].has("repair") &&
        !context.platform.isHostSource(context.draft.file().path))
      context.visitWords({{"struct", checkForwardDeclaration}});
    return;
  }
  context.visitWords({{"register", checkRegister},
                      {"throw", checkExceptionList},
                      {"__shared__", checkShared},
                      {"struct", checkStructWord},
                      {"alignas", checkAlignment},
                      {"[", checkAttribute},
                      {"return", checkBareReturn},
                      {"::", checkOwnQualifier}});
  const Tokens& tokens = context.tokens;
  for (const Directive& directive : tokens.directives()) {
    if (directive.name == "pragma" && tokens[directive.operand()].is("unroll") &&
        context.isLive(directive.first))
      checkLoopPragma(context, directive);
  }
  for (const size_t string : context.strings()) checkMacroAfterString(context, string);
}

}  // namespace hipify
