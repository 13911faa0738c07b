#include "rewrite/capability_branches.h"

#include <algorithm>

namespace hipify {
namespace {

/// Whether the statement that starts at the token only gives up, or only quiets a warning.
bool doesNoWork(const Tokens& tokens, size_t first) {
  const std::string word = lowerCase(tokens[first].text);
  const auto says = [&](std::string_view part) { return contains(word, part); };
  return word == ";" || word == "}" || (word == "(" && tokens[first + 1].is("void")) ||
         (word == "return" && (tokens[first + 1].is(";") || tokens[first + 2].is(";"))) ||
         std::ranges::any_of(
             std::initializer_list<std::string_view>{"assert", "trap", "printf", "unused", "abort",
                                                     "no_device"},
             says);
}

bool doesWork(const Tokens& tokens, const Branch& branch, const Liveness& liveness) {
  bool startsStatement = true;
  for (size_t index = branch.tokens.first; index < branch.tokens.last; ++index) {
    const Token token = tokens[index];
    if (token.inDirective || liveness.isDead(index)) continue;
    if (startsStatement && !token.is("{") && !doesNoWork(tokens, index)) return true;
    startsStatement = token.isOneOf(";", "{", "}");
  }
  return false;
}

bool doesWork(const Tokens& tokens, const Chain& chain, const Liveness& liveness) {
  return std::ranges::any_of(chain.branches, [&](const Branch* branch) {
    return liveness.isSelected(*branch) != Truth::False && doesWork(tokens, *branch, liveness);
  });
}

/// The outermost ones within device functions. A whole function that is missing fails the build.
std::vector<const Chain*> chainsOfDeviceCode(const Source& source) {
  std::vector<const Chain*> chains;
  for (const Chain& chain : source.conditionals().chains()) {
    const size_t first = chain.branches[0]->directive.first;
    if ((chains.empty() || chains.back()->text.end <= chain.text.begin) &&
        source.deviceFunctionAt(first) != nullptr)
      chains.push_back(&chain);
  }
  return chains;
}

}  // namespace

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
    return chosen.isDead(chain->branches[0]->directive.first) || doesWork(tokens, *chain, chosen);
  });
  for (const unsigned capability : source.platform().newerCapabilities()) {
    if (chains.empty()) return;
    const Liveness newer = livenessAt(capability);
    std::erase_if(chains, [&](const Chain* chain) {
      if (!doesWork(tokens, *chain, newer)) return false;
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
