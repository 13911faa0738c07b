#pragma once

#include <memory>
#include <string_view>

#include <re2/re2.h>

#include "support/data/node.h"

namespace hipify {

/// Compiles an RE2 pattern over bytes, so that it also works on text that is not UTF-8.
/// A bad or oversized pattern throws a Failure that names its line.
std::unique_ptr<const RE2> compileRegex(const Node& pattern);

/// Debian 13's RE2 takes Abseil's own view, which no standard one converts to.
inline re2::StringPiece pieceOf(std::string_view text) { return {text.data(), text.size()}; }

template <class... Groups>
bool fullMatch(std::string_view text, const RE2& pattern, Groups*... groups) {
  return RE2::FullMatch(pieceOf(text), pattern, groups...);
}

template <class... Groups>
bool partialMatch(std::string_view text, const RE2& pattern, Groups*... groups) {
  return RE2::PartialMatch(pieceOf(text), pattern, groups...);
}

}  // namespace hipify
