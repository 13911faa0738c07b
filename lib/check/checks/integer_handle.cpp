#include "check/context.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

bool isInteger(const Source& source, TokenRange expression) {
  const std::optional<NumberValue> value = numberValueOf(source, expression);
  return value && value->varies && !value->type.isFloat;
}

/// `operand` is a handle, perhaps as a member or an element.
bool isUsedAsInteger(const Source& source, TokenRange operand) {
  const Tokens& tokens = source.tokens;
  const Token before = tokens[operand.first - 1], after = tokens[operand.last];
  // A cast or an address before it gives the operand another type.
  if (before.isOneOf(")", "&", "*", ">")) return false;
  if (after.isOneOf("+", "-", "+=", "-=", "%", "&", "/", ">>") || before.is("+")) return true;
  if (after.is("=")) return isInteger(source, restOfStatement(tokens, operand.last + 1));
  if (!before.is("=") || !after.is(";")) return false;
  const Declaration* target = source.declarations().at(operand.first - 2);
  if (target == nullptr) target = variableAt(source, operand.first - 2);
  return target != nullptr && !declaresIndirection(tokens, *target) &&
         numberTypeAt(source, target->type);
}

}  // namespace

void checkIntegerHandle(CheckContext& context) {
  if (!context.knowledge["advice"].has("repair")) return;
  const Source& source = context.source;
  const Tokens& tokens = context.tokens;
  const auto report = [&](size_t token, std::string_view type) {
    context.reportRepairable(
        token, "integer-handle", tokens[token].text,
        cat(type, " is used as an integer here, but is a pointer in ", context.platform.title()));
  };
  for (const size_t call : context.mentions("images")) {
    const size_t open = endOfTemplateName(tokens, call);
    const auto arguments =
        tokens[call].text.starts_with("tex") ? callArguments(tokens, open) : std::nullopt;
    if (arguments && !arguments->empty() && isInteger(source, arguments->front()))
      report(arguments->front().first, "a texture object");
  }

  if (context.mentions("integer-handles").empty()) return;
  WordFilter handles;
  const auto isHandle = [&](const Declaration& variable) {
    return variable.type != Declaration::kNoType &&
           context.knowledge.isIn("integer-handles",
                                  context.originalWord(withoutAliases(source, variable.type)));
  };
  for (const Declaration& declaration : source.declarations().all()) {
    if (isHandle(declaration)) handles.add(tokens[declaration.name].text);
  }
  for (const size_t use : tokens.passing(handles)) {
    const Declaration* declared = source.declarations().at(use);
    const Declaration* variable = declared != nullptr ? declared : variableAt(source, use);
    if (variable == nullptr || !isHandle(*variable) || !context.isLive(use)) continue;
    TokenRange operand{use, use + 1};
    if (declaresIndirection(tokens, *variable)) {
      if (declared != nullptr || !tokens[use + 1].is("[") || !tokens[use + 1].hasPartner())
        continue;
      operand.last = tokens[use + 1].partner + 1;
    }
    while (tokens[operand.first - 1].isOneOf(".", "->"))
      operand.first = subscriptedName(tokens, operand.first - 1);
    if (isUsedAsInteger(source, operand))
      report(use, context.originalWord(withoutAliases(source, variable->type)));
  }
}

}  // namespace hipify
