#include "rewrite/compat/warp_size.h"

#include <algorithm>

#include "rewrite/compat/support_headers.h"

namespace hipify {
namespace {

bool opensFunctionBody(const Tokens& tokens, size_t open) {
  return tokens[open].is("{") && tokens[open - 1].isOneOf(")", "const", "noexcept", "override");
}

// The last token at which a name declared within the bracket `open` is visible.
size_t scopeEnd(const Tokens& tokens, size_t open) {
  size_t end = tokens[open].partner;
  if (tokens[open].is("{")) return end;
  while (end < tokens.size() && !tokens[end].isOneOf("{", ";")) ++end;
  return tokens[end].hasPartner() ? tokens[end].partner : end;
}

}  // namespace

WarpSize::WarpSize(const Node& settings)
    : name_(settings["name"].text()),
      constant_(settings["constant"].text()),
      hostQueries_(settings["host-queries"].texts()),
      wholeWavefront_(settings["whole-wavefront"].texts()) {
  settings.allowKeys({"name", "constant", "signs", "host-queries", "whole-wavefront"});
}

WarpSize::Uses WarpSize::findUses(const Tokens& tokens) const {
  Uses uses;
  if (tokens.passing({name_}).empty()) return uses;
  std::vector<size_t> open;
  size_t functionEnd = 0, hiddenUntil = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    while (!open.empty() && tokens[open.back()].partner <= i) open.pop_back();
    if (token.isOpener() && token.hasPartner()) {
      open.push_back(i);
      if (opensFunctionBody(tokens, i)) functionEnd = std::max<size_t>(functionEnd, token.partner);
    }
    if (!token.is(name_)) continue;
    if (isMemberName(tokens, i)) {
      if (!tokens[i - 1].is("::")) uses.members.push_back(i);
    } else if (isDeclared(tokens, i) || (tokens[i + 1].is("=") && i >= hiddenUntil)) {
      const bool local = !open.empty() && !tokens[i - 1].is("define") &&
                         (i < functionEnd || tokens[open.back()].is("("));
      if (local) hiddenUntil = std::max(hiddenUntil, scopeEnd(tokens, open.back()));
      uses.redefined |= !local;
    } else if (i >= hiddenUntil) {
      uses.builtIn.push_back(i);
    }
  }
  return uses;
}

bool WarpSize::isRedefinedIn(const Tokens& tokens) const { return findUses(tokens).redefined; }

void WarpSize::warn(Draft& draft, size_t offset, std::string subject,
                    std::string_view message) const {
  draft.report(offset, {.check = "warp-size",
                        .message = cat('\'', subject, "' ", message),
                        .subject = std::move(subject)});
}

void WarpSize::pin(Draft& draft, bool uncertain) const {
  const Tokens& tokens = draft.tokens();
  const Uses uses = findUses(tokens);
  for (const size_t use : uses.builtIn) {
    if (draft.isKept(tokens[use].begin)) continue;
    if (!uncertain) {
      draft.replace(tokens[use], constant_, "warp-size");
      continue;
    }
    warn(draft, tokens[use].begin, name_,
         cat("is kept, because the project declares that name or has warp code of its own for this "
             "target; beside translated warp functions, write ",
             constant_));
  }
  const std::string hostMessage = cat(
      "gives the GPU's own width, which may be 64, but the translated kernels count in warps of ",
      constant_, " (32) lanes");
  for (const size_t use : uses.members) warn(draft, tokens[use].begin, name_, hostMessage);
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view word = tokens[i].text;
    if (std::ranges::count(hostQueries_, word) != 0) {
      warn(draft, tokens[i].begin, std::string(word), hostMessage);
    } else if (tokens[i + 1].is("<") && std::ranges::count(wholeWavefront_, word) != 0) {
      warn(draft, tokens[i].begin, std::string(word),
           "spans the whole wavefront unless it is given a width, but the translated kernels count "
           "in warps of 32 lanes");
    }
  }
}

}  // namespace hipify
