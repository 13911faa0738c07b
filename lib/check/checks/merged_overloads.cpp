#include <algorithm>

#include "check/source.h"
#include "rewrite/declarations.h"

namespace hipify {
namespace {

using Spelling = std::function<std::string_view(size_t token)>;

struct Overload {
  size_t name;
  std::string before;  // The parameters' types, in CUDA
  std::string after;   // and translated.
};

/// Nothing unless a function with a CUDA type among its parameters is defined at the token.
std::optional<Overload> overloadAt(const Tokens& tokens, size_t name, const Spelling& spelling,
                                   const Knowledge& knowledge) {
  constexpr size_t kLongestParameters = 100;
  const size_t close = tokens[name + 1].partner;
  if (close > name + kLongestParameters || !tokens[name + 1].is("(") || tokens[name].inDirective ||
      !tokens[close + 1].is("{") || !(isDeclared(tokens, name) || tokens[name - 1].is("*")))
    return std::nullopt;
  Overload overload{name};
  for (size_t i = name + 2; i < close; ++i) {
    const std::string_view word = tokens[i].isIdentifier() ? spelling(i) : tokens[i].text;
    const std::string_view to = knowledge.findName(word).to;
    const bool isParameterName = to.empty() && tokens[i].isIdentifier() &&
                                 tokens[i + 1].isOneOf(",", ")") &&
                                 !tokens[i - 1].isOneOf("(", ",", "::");
    if (isParameterName) continue;
    overload.before += cat(i == name + 2 ? "" : " ", word);
    overload.after += cat(i == name + 2 ? "" : " ", to.empty() ? word : to);
  }
  return overload.before == overload.after ? std::nullopt : std::optional(overload);
}

/// Calls `report` for the later of each pair. Two that are both in doubt may exclude each other.
void findMerged(const Tokens& tokens, const Regions& regions, const Spelling& spelling,
                const Knowledge& knowledge,
                const std::function<void(size_t, std::string)>& report) {
  std::map<std::string, Overload> seen;
  std::vector<size_t> scopes{0};
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("{") && tokens[i].hasPartner()) scopes.push_back(tokens[i].partner);
    while (scopes.size() > 1 && scopes.back() <= i) scopes.pop_back();
    const auto overload = overloadAt(tokens, i, spelling, knowledge);
    if (!overload || regions.at(i) == Truth::False) continue;
    const std::string key = cat(scopes.back(), tokens[i].text, '(', overload->after);
    const Overload& first = seen.try_emplace(key, *overload).first->second;
    if (first.before == overload->before ||
        std::max(regions.at(first.name), regions.at(i)) != Truth::True)
      continue;
    report(i, cat("the overloads of '", tokens[i].text, "' for (", first.before, ") and (",
                  overload->before, ") both become (", overload->after, "); leave one out for ",
                  knowledge.targetTitle()));
  }
}

/// A `#define` before the `#include` may switch on an overload that is in doubt in the header.
void checkHeader(Source& source, const Include& include, const Macros& switches) {
  const Project& project = source.draft.project();
  std::string_view name =
      source.draft.original().substr(source.draft.originalOffset(include.nameBegin));
  name = name.substr(0, name.find_first_of("\">\n"));
  const auto found = project.includes.resolve(source.draft.file().source, name, include.quoted);
  if (!found) return;
  const std::string& text = project.headers->get(found.source).text();
  if (std::ranges::none_of(switches,
                           [&](const auto& macro) { return contains(text, macro.first); }))
    return;
  const Tokens tokens(text);
  const Regions regions(tokens, [&](std::string_view macro) {
    const Macro* set = findMacro(switches, macro);
    return set != nullptr ? set : source.knowledge.predefined(macro, source.draft.file().path);
  });
  findMerged(
      tokens, regions, [&](size_t token) { return tokens[token].text; }, source.knowledge,
      [&](size_t token, const std::string& message) {
        source.report(include.directive.first + 2, "merged-overloads", tokens[token].text,
                      cat("in this header, ", message));
      });
}

}  // namespace

void checkMergedOverloads(Source& source) {
  if (source.names().empty()) return;
  const Tokens& tokens = source.tokens;
  findMerged(
      tokens, source.regions(), [&](size_t token) { return source.originalWord(token); },
      source.knowledge,
      [&](size_t token, std::string message) {
        source.report(token, "merged-overloads", tokens[token].text, std::move(message));
      });
  Macros switches;
  auto directive = tokens.directives().begin();
  constexpr size_t kMostSwitches = 16;
  for (const Include& include : tokens.includes()) {
    for (; directive->first < include.directive.first; ++directive) {
      if (directive->name != "define" || directive->size() < 3 ||
          switches.size() == kMostSwitches || source.regions().at(directive->first) != Truth::True)
        continue;
      switches[std::string(tokens[directive->first + 2].text)] =
          macroDefinedBy(tokens, {directive->first + 2, directive->last});
    }
    if (!switches.empty() && source.isLive(include.directive.first))
      checkHeader(source, include, switches);
  }
}

}  // namespace hipify
