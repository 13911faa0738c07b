#include "check/context.h"

namespace hipify {

namespace {

void reportUses(CheckContext& context, std::string_view group, std::string_view advice) {
  const Tokens& tokens = context.tokens;
  for (const size_t token : context.mentions(group)) {
    const std::string_view name = context.originalWord(token);
    if (!tokens[token].is(name) || tokens[token - 1].isOneOf(".", "->") ||
        context.draft.isKept(tokens[token].begin) || context.draft.isDeclared(name))
      continue;
    context.report(token, "nvidia-feature", name, cat('\'', name, "' ", advice));
  }
}

}  // namespace

void checkNvidiaFeature(CheckContext& context) {
  for (const auto& [group, advice] : context.knowledge["features"].entries())
    reportUses(context, group, advice.text());
  for (const auto& [group, feature] : context.knowledge["features-of-some"].entries()) {
    for (const std::string& architecture : context.knowledge.settings().architectures) {
      const auto begins = [&](const Node& prefix) {
        return lowerCase(architecture).starts_with(prefix.text());
      };
      if (std::ranges::any_of(feature["not-on"].items(), begins))
        reportUses(context, group, replaceAll(feature["advice"].text(), "{}", architecture));
    }
  }
}

}  // namespace hipify
