// Forms that nvcc passes over or only warns of, and that Clang refuses.

#include <llvm/ADT/StringExtras.h>

#include "check/context.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

void checkRegister(CheckContext& context, size_t keyword) {
  const Tokens& tokens = context.tokens;
  // It may name a register, be a macro's name, or be no keyword at all.
  if (!tokens[keyword + 1].isIdentifier() || tokens[keyword - 1].isOneOf("define", "undef")) return;
  size_t end = keyword;
  while (end < tokens.size() && !tokens[end].isOneOf(";", ",", "=", ")", "[", "(")) ++end;
  if (tokens[end - 1].isOneOf("asm", "__asm", "__asm__") || context.draft.isDeclared("register"))
    return;
  const Token token = tokens[keyword];
  const size_t last = token.end() + (context.draft.text()[token.end()] == ' ' ? 1 : 0);
  context.reportRepairable(
      keyword, "tolerated-syntax", token.text, "Clang refuses the word 'register' from C++17 on",
      Fix{"remove the word", {context.draft.originalEdit({token.begin, last}, "")}});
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
  if (tokens[keyword].inDirective ||
      !(tokens[keyword - 1].is("extern") || tokens[keyword + 1].is("extern")))
    return;
  size_t end = keyword;
  while (end < tokens.size() && !tokens[end].isOneOf(";", "[")) ++end;
  if (tokens[end].is("[") && !tokens[end + 1].is("]"))
    context.reportRepairable(keyword, "tolerated-syntax", "extern",
                             "Clang refuses a size for an extern __shared__ array");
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
}

/// As in `(unsigned int)pointer`, given the type's last word.
void checkPointerCast(CheckContext& context, size_t type) {
  const Tokens& tokens = context.tokens;
  const size_t close = type + 1, operand = type + 2;
  if (!tokens[close].is(")") || tokens[close].partner + 2 < type || tokens[type - 1].is("long") ||
      tokens[operand + 1].isOneOf("[", "->", ".", "(", "::"))
    return;
  const Declaration* variable = context.declarationOf(operand);
  if (variable != nullptr && variable->type != Declaration::kNoType &&
      variable->kind != DeclarationKind::Function && tokens[variable->name - 1].is("*"))
    context.reportRepairable(operand, "tolerated-syntax", tokens[operand].text,
                             "Clang refuses to cast a pointer to an integer of 32 bits");
}

void checkStructWord(CheckContext& context, size_t keyword) {
  const std::string_view name = context.tokens[keyword + 1].text;
  if (name != "dim3" && componentTypeOf(name) && !context.tokens[keyword + 2].isOneOf("{", ":"))
    context.reportRepairable(keyword, "tolerated-syntax", name,
                             cat('\'', name, "' is an alias in ", context.platform.title(),
                                 ", so 'struct' cannot stand before it"));
}

}  // namespace

void checkToleratedSyntax(CheckContext& context) {
  if (!context.isRepairable()) return;
  using Check = void (*)(CheckContext&, size_t);
  static constexpr std::pair<std::string_view, Check> kChecks[] = {
      {"register", checkRegister},       {"throw", checkExceptionList},
      {"__shared__", checkExternShared}, {"struct", checkStructWord},
      {"int", checkPointerCast},         {"unsigned", checkPointerCast},
      {"uint32_t", checkPointerCast}};
  const Tokens& tokens = context.tokens;
  WordFilter words;
  for (const auto& entry : kChecks) words.add(entry.first);
  for (const size_t token : tokens.passing(words)) {
    for (const auto& [word, check] : kChecks) {
      if (tokens[token].is(word) && context.isLive(token)) check(context, token);
    }
  }
  for (const Directive& directive : tokens.directives()) {
    if (directive.name == "pragma" && tokens[directive.operand()].is("unroll") &&
        context.isLive(directive.first))
      checkLoopPragma(context, directive);
  }
  for (const size_t string : context.strings()) checkMacroAfterString(context, string);
}

}  // namespace hipify
