#include "check/context.h"

namespace hipify {
namespace {

bool isPointer(const CheckContext& context, size_t use) {
  const Declaration* variable = context.declarationOf(use);
  return variable != nullptr && variable->type != Declaration::kNoType &&
         variable->kind != DeclarationKind::Function && context.tokens[variable->name - 1].is("*");
}

/// As in `(unsigned int)pointer`, given the type's last word.
void checkCast(CheckContext& context, size_t type) {
  const Tokens& tokens = context.tokens;
  const size_t close = type + 1, operand = type + 2;
  if (tokens[close].is(")") && tokens[close].partner + 2 >= type && !tokens[type - 1].is("long") &&
      !tokens[operand + 1].isOneOf("[", "->", ".", "(", "::") && isPointer(context, operand))
    context.reportRepairable(operand, "pointer-as-number", tokens[operand].text,
                             "Clang refuses to cast a pointer to an integer of 32 bits");
}

/// `pointer > 0` or `pointer == false`, given the right side.
void checkComparison(CheckContext& context, size_t constant) {
  const Tokens& tokens = context.tokens;
  const size_t operand = constant - 2;
  const Token sign = tokens[constant - 1];
  const bool isRefused =
      tokens[constant].is("0") ? sign.isOneOf("<", "<=", ">", ">=") : sign.isOneOf("==", "!=");
  if (isRefused && tokens[operand - 1].isOneOf("(", "&&", "||") &&
      tokens[constant + 1].isOneOf(")", "&&", "||", "?") && isPointer(context, operand))
    context.reportRepairable(
        operand, "pointer-as-number", tokens[operand].text,
        cat("Clang refuses '", sign.text, ' ', tokens[constant].text, "' for a pointer"));
}

}  // namespace

void checkPointerAsNumber(CheckContext& context) {
  if (!context.isRepairable()) return;
  context.visitWords({{"int", checkCast},
                      {"unsigned", checkCast},
                      {"uint32_t", checkCast},
                      {"0", checkComparison},
                      {"false", checkComparison},
                      {"'\\0'", checkComparison}});
}

}  // namespace hipify
