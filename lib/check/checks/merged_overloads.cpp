#include <algorithm>

#include "check/context.h"

namespace hipify {
namespace {

using Spelling = std::function<std::string_view(size_t token)>;

struct Overload {
  size_t name;
  std::string before;        // The parameters' types, in CUDA
  std::string after;         // and translated.
  bool takesHandle = false;  // One that becomes a plain pointer.
};

/// Nothing unless a function with a CUDA type among its parameters is defined at the token.
std::optional<Overload> overloadAt(const Tokens& tokens, size_t name, const Spelling& spelling,
                                   const Platform& platform, const Node& aliases) {
  constexpr size_t kLongestParameters = 100;
  const size_t close = tokens[name + 1].partner;
  if (close > name + kLongestParameters || !tokens[name + 1].is("(") || tokens[name].inDirective ||
      !tokens[close + 1].is("{"))
    return std::nullopt;
  Overload overload{name};
  for (size_t i = name + 2; i < close; ++i) {
    const std::string_view word = tokens[i].isIdentifier() ? spelling(i) : tokens[i].text;
    const std::string_view to = platform.findName(word).to;
    const bool isParameterName = to.empty() && tokens[i].isIdentifier() &&
                                 tokens[i + 1].isOneOf(",", ")") &&
                                 !tokens[i - 1].isOneOf("(", ",", "::");
    if (isParameterName) continue;
    overload.takesHandle |= aliases[to].text().ends_with('*');
    overload.before += cat(i == name + 2 ? "" : " ", word);
    overload.after += cat(i == name + 2 ? "" : " ", to.empty()        ? word
                                                    : aliases.has(to) ? aliases[to].text()
                                                                      : to);
  }
  return overload.before == overload.after ? std::nullopt : std::optional(overload);
}

/// Calls `report` for the later of each pair. Two that are both in doubt may exclude each other.
void findMerged(const Source& source, const Liveness& liveness, const Node& aliases,
                const Spelling& spelling,
                const std::function<void(const Overload&, std::string)>& report) {
  const Tokens& tokens = source.tokens;
  std::map<std::string, Overload> seen;
  for (const Declaration& declaration : source.declarations().all()) {
    const size_t name = declaration.name;
    if (declaration.kind != DeclarationKind::Function || liveness.isDead(name)) continue;
    const auto overload = overloadAt(tokens, name, spelling, source.platform(), aliases);
    if (!overload) continue;
    const std::string key = cat(declaration.visibleUntil, tokens[name].text, '(', overload->after);
    const Overload& first = seen.try_emplace(key, *overload).first->second;
    if (first.before == overload->before ||
        std::max(liveness.at(first.name), liveness.at(name)) != Truth::True)
      continue;
    report(*overload, cat("the overloads of '", tokens[name].text, "' for (", first.before,
                          ") and (", overload->before, ") both become (", overload->after, "), so ",
                          source.platform().title(), " can have only one"));
  }
}

/// `--repair` always mends handles, but statuses only if the two overloads do the same.
void reportMerged(CheckContext& context, size_t token, std::string_view name, bool takesHandle,
                  std::string_view message) {
  if (takesHandle) return context.reportRepairable(token, "merged-overloads", name, message);
  context.report(token, "merged-overloads", name,
                 cat(message, context.knowledge["advice"]["merged-statuses"].text()));
}

/// A `#define` before the `#include` may switch on an overload that is in doubt in the header.
void checkHeader(CheckContext& context, const Include& include, const Macros& switches) {
  const Header* header =
      context.draft.includes().read(context.originalName(include), include.quoted);
  if (header == nullptr || std::ranges::none_of(switches, [&](const auto& macro) {
        return contains(header->text(), macro.first);
      }))
    return;

  const Tokens tokens(header->text());
  const Source source(tokens, header->source(), *context.draft.project().platform);
  const Liveness liveness(tokens, source.conditionals(), [&](std::string_view name, const Chain*) {
    const Macro* set = findMacro(switches, name);
    return set != nullptr
               ? set
               : context.platform.predefined(name, {Configuration::Kind::Translated}, {});
  });
  findMerged(
      source, liveness, context.knowledge["type-aliases"],
      [&](size_t token) { return tokens[token].text; },
      [&](const Overload& later, const std::string& message) {
        reportMerged(context, include.directive.operand(), tokens[later.name].text,
                     later.takesHandle, cat("in this header, ", message));
      });
}

}  // namespace

void checkMergedOverloads(CheckContext& context) {
  if (context.names().empty()) return;
  const Tokens& tokens = context.tokens;
  findMerged(
      context.source, context.liveness, context.knowledge["type-aliases"],
      [&](size_t token) { return context.originalWord(token); },
      [&](const Overload& later, const std::string& message) {
        reportMerged(context, later.name, tokens[later.name].text, later.takesHandle, message);
      });
  Macros switches;
  auto directive = tokens.directives().begin();
  constexpr size_t kMostSwitches = 16;
  for (const Include& include : tokens.includes()) {
    for (; directive->first < include.directive.first; ++directive) {
      if (!directive->defines() || switches.size() == kMostSwitches ||
          context.liveness.at(directive->first) != Truth::True)
        continue;
      switches[std::string(tokens[directive->operand()].text)] =
          macroDefinedBy(tokens, {directive->operand(), directive->last});
    }
    if (!switches.empty() && context.isLive(include.directive.first))
      checkHeader(context, include, switches);
  }
}

}  // namespace hipify
