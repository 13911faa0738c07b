#include "check/context.h"
#include "source/number_types.h"

namespace hipify {
namespace {

/// Whether a local variable of a plain type gets its value at the token.
bool isInitialized(const Source& source, size_t name) {
  const Tokens& tokens = source.tokens;
  const Declaration* variable = tokens[name + 1].is("=") ? source.declarations().at(name) : nullptr;
  if (variable == nullptr || variable->kind != DeclarationKind::Variable) return false;
  size_t first = variable->type;
  while (tokens[first - 1].isOneOf("const", "unsigned", "long")) --first;
  // Any other word may make it static.
  const Token type = tokens[variable->type];
  return tokens[first - 1].isOneOf(";", ":", "}") &&
         (type.isOneOf("auto", "bool") || numberTypeAt(source, variable->type) ||
          componentTypeOf(type.text));
}

void checkSwitch(CheckContext& context, TokenRange body) {
  const Tokens& tokens = context.tokens;
  const Conditionals& conditionals = context.source.conditionals();
  std::optional<size_t> variable;
  for (size_t i = body.first; i < body.last; ++i) {
    if (tokens[i].isOpener() && tokens[i].hasPartner()) {
      i = tokens[i].partner;
    } else if (tokens[i].inDirective || !context.isLive(i)) {
      continue;
    } else if (!tokens[i].isOneOf("case", "default")) {
      if (!variable && isInitialized(context.source, i)) variable = i;
    } else if (variable && conditionals.branchAt(i) == conditionals.branchAt(*variable)) {
      const std::string_view name = tokens[*variable].text;
      return context.reportRepairable(
          *variable, "skipped-initializer", name,
          cat("a later label jumps past the initializer of '", name, "', which Clang refuses"));
    }
  }
}

}  // namespace

void checkSkippedInitializer(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Tokens& tokens = context.tokens;
  for (const size_t keyword : tokens.find("switch")) {
    const size_t open = size_t(tokens[keyword + 1].partner) + 1;
    if (tokens[open].is("{") && tokens[open].hasPartner())
      checkSwitch(context, {open + 1, tokens[open].partner});
  }
}

}  // namespace hipify
