#include "rewrite/declarations.h"

namespace hipify {
namespace {

bool startsExpression(const Token& word) {
  return word.isOneOf("return", "else", "case", "do", "sizeof", "throw", "and", "or", "not", "xor");
}

}  // namespace

bool isDeclared(const Tokens& tokens, size_t index) {
  const Token& before = tokens[index - 1];
  if (!before.isIdentifier() || startsExpression(before) || tokens.crossesDirective(index))
    return false;
  if (before.is("define") && tokens[index - 2].is("#")) return true;
  // In `#define WIDTH warpSize` and `#if warpSize`, the word before is no type.
  return !tokens[index - 2].is("#") &&
         !(tokens[index - 2].is("define") && tokens[index - 3].is("#"));
}

bool isMemberName(const Tokens& tokens, size_t index) {
  if (tokens[index - 1].isOneOf(".", "->")) return true;
  const Token& scope = tokens[index - 2];
  return tokens[index - 1].is("::") &&
         (scope.is(">") || (scope.isIdentifier() && !startsExpression(scope)));
}

}  // namespace hipify
