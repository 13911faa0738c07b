#include "source/macro_uses.h"

namespace hipify {

bool isOperandOfDefined(const Tokens& tokens, size_t index) {
  const Token before = tokens[index - 1];
  return tokens[index].inDirective &&
         (before.isOneOf("defined", "ifdef", "ifndef", "elifdef", "elifndef") ||
          (before.is("(") && tokens[index - 2].is("defined")));
}

bool testsExistence(const Tokens& tokens, size_t index) {
  if (!tokens[index].inDirective) return false;
  if (isOperandOfDefined(tokens, index)) return true;
  const bool isComparedWithZero =
      tokens[index + 1].isOneOf(">", "==", "!=") && tokens[index + 2].is("0");
  TokenRange test{index, index + (isComparedWithZero ? 3 : 1)};
  while (tokens[test.first - 1].is("(") && tokens[test.first - 1].partner == test.last)
    test = {test.first - 1, test.last + 1};
  const Token after = tokens[test.last];
  return tokens[test.first - 1].isOneOf("if", "elif", "(", "!", "&&", "||") &&
         (after.startsLine || after.isOneOf("", ")", "&&", "||"));
}

DefinitionTest definitionTestOf(const Tokens& tokens, const Directive& directive) {
  size_t next = directive.operand();
  if (next >= directive.last) return {};
  if (directive.name.ends_with("def")) return {tokens[next], directive.name.ends_with("ndef")};
  const bool isNegated = tokens[next].is("!");
  if (isNegated) ++next;
  const bool hasParentheses = tokens[next + 1].is("(");
  if (!tokens[next].is("defined") || directive.last != next + (hasParentheses ? 4 : 2)) return {};
  return {tokens[next + (hasParentheses ? 2 : 1)], isNegated};
}

}  // namespace hipify
