#include <algorithm>

#include "check/context.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

std::string_view contentOf(const Token& literal) {
  std::string_view text = literal.text.substr(literal.text.find('"') + 1);
  text.remove_suffix(text.ends_with('"'));
  return text;
}

/// The first word that translation would change, were it code.
std::string_view cudaWordIn(const CheckContext& context, std::string_view text) {
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), isWordByte)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), isWordByte);
    std::string_view word(at, end);
    if (std::string_view(end, text.end()).starts_with(".h")) {
      word = std::string_view(at, end + 2);
      const auto header = context.platform.findHeader(word);
      if (header.row != nullptr && header.to != word) return word;
    } else if (const auto entry = context.platform.findName(word);
               entry && entry.to != word && entry.row->facts->kind == RowKind::Name) {
      return word;
    }
    at = end;
  }
  return {};
}

/// Whether the string is an argument of a call that finds a symbol by its name.
bool namesSymbol(const CheckContext& context, size_t string) {
  const std::vector<size_t>& calls = context.mentions("symbol-lookups");
  const auto after = std::ranges::upper_bound(calls, string);
  if (after == calls.begin()) return false;
  const Token& open = context.tokens[after[-1] + 1];
  return open.hasPartner() && open.partner > string;
}

/// `run` is adjacent literals, which the compiler joins.
void checkLiterals(CheckContext& context, TokenRange run) {
  const Tokens& tokens = context.tokens;
  const std::string_view whole = tokens.textOf(run);
  const bool isKernel = contains(whole, "__global__") || contains(whole, "__device__");
  for (size_t i = run.first; i < run.last; ++i) {
    const std::string_view text = contentOf(tokens[i]);
    if (isKernel || namesSymbol(context, i)) {
      const std::string_view word = cudaWordIn(context, text);
      if (word.empty()) continue;
      context.report(i, "name-in-string", word,
                     cat(isKernel ? "kernel source in this string holds '" : "this string names '",
                         word, "', which is not translated; use --strings, or choose by target"));
      return;
    }
    std::string library;
    if ((contains(text, ".so") || contains(text, ".dll")) &&
        fullMatch(text, context.knowledge.pattern("library-file"), &library)) {
      context.report(i, "name-in-string", library,
                     cat("this string names the NVIDIA library '", library, "'; load ",
                         context.platform.title(), "'s in its place"));
    }
  }
}

}  // namespace

void checkNameInString(CheckContext& context) {
  size_t end = 0;
  for (const size_t first : context.strings()) {
    if (first < end) continue;
    for (end = first; context.tokens[end].kind == TokenKind::String;) ++end;
    checkLiterals(context, {first, end});
  }
}

}  // namespace hipify
