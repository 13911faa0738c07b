#include "rewrite/capability_branches.h"

#include <algorithm>
#include <optional>
#include <span>

namespace hipify {
namespace {

/// What the code of a branch amounts to, from the least to the most.
enum class Effect : char { None, GivesUp, Works };

Effect effectOfStatement(const Tokens& tokens, size_t first) {
  const std::string word = lowerCase(tokens[first].text);
  if (word == ";" || word == "{" || word == "}" || contains(word, "unused") ||
      (word == "(" && tokens[first + 1].is("void")))
    return Effect::None;
  const Token next = tokens[first + 1];
  const bool returnsNothing =
      word == "return" && (next.is(";") || (next.is("{") && tokens[first + 2].is("}")) ||
                           (next.isOneOf("0", "false") && tokens[first + 2].is(";")));
  const bool fails = word == "trap" || word.ends_with("_trap") ||
                     containsAny(word, {"assert", "printf", "abort", "no_device"});
  return returnsNothing || fails ? Effect::GivesUp : Effect::Works;
}

Effect effectOf(const Tokens& tokens, TokenRange code, const Liveness* liveness) {
  Effect most = Effect::None;
  bool startsStatement = true;
  for (size_t index = code.first; index < code.last && most != Effect::Works; ++index) {
    const Token token = tokens[index];
    if (token.inDirective || (liveness != nullptr && liveness->isDead(index))) continue;
    if (startsStatement) most = std::max(most, effectOfStatement(tokens, index));
    startsStatement = token.isOneOf(";", "{", "}");
  }
  return most;
}

std::span<const DeviceFunction> functionsIn(const Source& source, TokenRange range) {
  const std::vector<DeviceFunction>& all = source.deviceFunctions();
  return {std::ranges::lower_bound(all, range.first, {}, &DeviceFunction::body),
          std::ranges::lower_bound(all, range.last, {}, &DeviceFunction::body)};
}

/// Of the chain's part of a function, or of the whole functions that it holds. With none of those
/// the build fails or does not need them, so there is nothing to warn of.
Effect effectOf(const Source& source, const Chain& chain, const Liveness& liveness) {
  const TokenRange range = chain.tokens();
  if (source.deviceFunctionAt(range.first) != nullptr)
    return effectOf(source.tokens, range, &liveness);
  std::optional<Effect> most;
  for (const DeviceFunction& function : functionsIn(source, range)) {
    if (most == Effect::Works) break;
    if (liveness.isDead(function.body)) continue;
    most = std::max(most.value_or(Effect::None),
                    effectOf(source.tokens, {function.body, function.tokens.last}, &liveness));
  }
  return most.value_or(Effect::Works);
}

/// The outermost ones within device functions, and those that choose between whole functions.
std::vector<const Chain*> chainsOfDeviceCode(const Source& source) {
  std::vector<const Chain*> chains;
  size_t end = 0;
  for (const Chain& chain : source.conditionals().chains()) {
    const TokenRange range = chain.tokens();
    if (range.first < end) continue;
    if (source.deviceFunctionAt(range.first) != nullptr) {
      chains.push_back(&chain);
      end = range.last;
    } else if (chain.branches.size() > 1 && !functionsIn(source, range).empty()) {
      chains.push_back(&chain);
    }
  }
  return chains;
}

}  // namespace

bool doesWork(const Tokens& tokens, TokenRange code) {
  return effectOf(tokens, code, nullptr) == Effect::Works;
}

void reportSkippedWork(Draft& draft, std::string_view macro, std::string_view check) {
  const Source& source = draft.source();
  const Tokens& tokens = source.tokens;
  if (source.conditionals().chains().empty()) return;
  std::vector<const Chain*> chains = chainsOfDeviceCode(source);
  if (chains.empty()) return;

  // The project may name its tests of the capability in a header.
  const Lazy<bool> headersTestIt([&] {
    const auto testsIt = [&](const Header& header) { return contains(header.text(), macro); };
    return !source.headersWhere(cat("mentions ", macro), testsIt).empty();
  });
  if (!contains(draft.text(), macro) && !*headersTestIt) return;
  const auto livenessAt = [&](unsigned capability) {
    return source.liveness({Configuration::Kind::Ported, /*isDevicePass=*/true, capability},
                           [&](std::string_view, const Chain*) { return *headersTestIt; });
  };

  const Liveness chosen = livenessAt(0);
  std::erase_if(chains, [&](const Chain* chain) {
    return chosen.isDead(chain->branches[0]->directive.first) ||
           effectOf(source, *chain, chosen) == Effect::Works;
  });
  for (const unsigned capability : source.platform().newerCapabilities()) {
    if (chains.empty()) return;
    const Liveness newer = livenessAt(capability);
    std::erase_if(chains, [&](const Chain* chain) {
      const Effect effect = effectOf(source, *chain, newer);
      if (effect == Effect::GivesUp || effect == effectOf(source, *chain, chosen)) return false;
      draft.report(tokens[chain->branches[0]->directive.first].begin,
                   {.check = std::string(check),
                    .message = cat("this code needs sm_", capability / 10, ", so it is left out: ",
                                   macro, " stands for ", source.platform().settings().cudaArch,
                                   " here; give --cuda-arch sm_", capability / 10,
                                   ", or add a branch for ", source.platform().title()),
                    .subject = std::string(macro)});
      return true;
    });
  }
}

}  // namespace hipify
