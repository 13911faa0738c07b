// What C++11 and C++17 took out of the language. nvcc only warns of it, and Clang refuses it.

#include <llvm/ADT/StringExtras.h>

#include "check/context.h"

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

}  // namespace

void checkToleratedSyntax(CheckContext& context) {
  if (!context.isRepairable()) return;
  for (const size_t keyword : context.mentions("registers")) checkRegister(context, keyword);
  for (const size_t keyword : context.mentions("throws")) checkExceptionList(context, keyword);
  for (const size_t string : context.strings()) checkMacroAfterString(context, string);
}

}  // namespace hipify
