#include "source/launches.h"

#include "source/calls.h"
#include "source/macros.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr size_t kChevrons = 3;

/// The end of the opening chevrons at `index`, or `index` if none are there.
size_t skipOpening(const Tokens& tokens, size_t index) {
  size_t last = index;
  size_t count = 0;
  while (count < kChevrons && tokens[last].isOneOf("<", "<<", "<<<"))
    count += tokens[last++].text.size();
  return count == kChevrons && !tokens[index - 1].is("operator") ? last : index;
}

/// Sets `close` and `next`, looking no further than `limit`.
void findClosing(const Tokens& tokens, size_t limit, Launch& launch) {
  const bool inMacro = tokens[launch.open.first].inDirective;
  size_t openAngles = 0;
  for (size_t index = launch.open.last; index < limit; ++index) {
    const Token& token = tokens[index];
    if (inMacro && token.startsLine) return;
    if (!inMacro && token.inDirective) continue;
    if (token.is(";") || token.isCloser()) return;
    if (token.isOpener() && token.hasPartner()) index = token.partner;
    if (token.is("<") && tokens[index - 1].isIdentifier()) ++openAngles;
    if (token.is("?")) openAngles = 0;

    size_t count = 0;
    size_t next = index;
    while (closingAngles(tokens[next]) > 0) count += closingAngles(tokens[next++]);
    if (count >= kChevrons) {
      size_t first = next;
      size_t taken = 0;
      while (taken < kChevrons) taken += tokens[--first].text.size();
      launch.close = {tokens[first].begin + taken - kChevrons, tokens[next - 1].end()};
      launch.next = next;
      launch.closed = true;
      // Otherwise these may only close template arguments: a later candidate wins.
      if (count >= kChevrons + openAngles) return;
    }
    if (count > 0) index = next - 1;
    openAngles -= std::min(count, openAngles);
  }
}

bool namesSomething(const Token& token) {
  return token.isIdentifier() &&
         !token.isOneOf("if", "else", "for", "while", "do", "switch", "return", "constexpr");
}

/// Walks back over `a::b<T>`, `table[i].f`, `name_##kind`, `(*pointer)` and `MACRO(name)`.
size_t findKernelStart(const Tokens& tokens, size_t last, size_t floor) {
  size_t first = last;
  while (first > floor && !tokens.crossesDirective(first)) {
    const Token& token = tokens[first - 1];
    const Token& follower = tokens[first];
    const bool joined = first == last || follower.isOneOf("::", ".", "->", "##", "(", "[", "<");
    size_t start = first;
    if (!joined) {
      if (token.isOneOf("::", ".", "->", "##", "template")) start = first - 1;
    } else if (namesSomething(token) || (token.kind == TokenKind::Number && !follower.is("::"))) {
      start = first - 1;
    } else if (closingAngles(token) > 0) {
      start = skipTemplateArgumentsBack(tokens, first, floor);
    } else if (token.isOneOf(")", "]") && token.hasPartner() && token.partner >= floor) {
      // `if (x) ::f`, `(void)(f)` and `[[likely]] (f)` do not continue the kernel's name.
      const Token& before = tokens[token.partner - 1];
      const bool continues = first == last || follower.isOneOf(".", "->", "[") ||
                             (namesSomething(before) && !before.is("_Pragma"));
      if (continues) start = token.partner;
    }
    if (start == first || start < floor) break;
    first = start;
  }
  return first;
}

}  // namespace

bool mayHoldLaunch(std::string_view text, bool splitChevrons) {
  constexpr std::string_view kSpace(" \t\r\n\f\v\\\0", 8);
  if (contains(text, "<<<")) return true;
  for (size_t at = 0; splitChevrons && (at = text.find('<', at)) != npos;) {
    size_t count = 0;
    for (; at < text.size() && text[at] == '<'; ++count)
      at = text.find_first_not_of(kSpace, at + 1);
    // Where a comment ends is for the lexer to say.
    const std::string_view next = text.substr(std::min(at, text.size()), 2);
    if (count >= kChevrons || next == "/*" || next == "//" || next == "/\\") return true;
  }
  return false;
}

std::vector<Launch> findLaunches(const Tokens& tokens) {
  std::vector<Launch> launches;
  static const WordFilter kOpenings = {"<", "<<", "<<<"};
  for (const size_t index : tokens.passing(kOpenings)) {
    if (!launches.empty() && index < launches.back().open.last) continue;
    const size_t last = skipOpening(tokens, index);
    const Directive* directive = tokens.directiveOf(index);
    if (last == index || (directive != nullptr && directive->name != "define")) continue;
    launches.push_back({.open = {index, last}});
  }
  size_t floor = 0;
  for (size_t position = 0; position < launches.size(); ++position) {
    Launch& launch = launches[position];
    const size_t open = launch.open.first;
    if (const Directive* macro = tokens.directiveOf(open))
      floor = std::max(floor, macroParameters(tokens, *macro).last);
    launch.kernel = {findKernelStart(tokens, open, floor), open};
    floor = launch.open.last;
    const bool isLast = position + 1 == launches.size();
    findClosing(tokens, isLast ? tokens.size() : launches[position + 1].open.first, launch);
    if (!launch.closed) continue;
    const size_t closer = tokens.indexAt(launch.close.begin);
    const bool shared = tokens[closer].begin < launch.close.begin;
    launch.settings = splitArguments(tokens, {launch.open.last, closer + (shared ? 1 : 0)});
    launch.hasArgumentList = tokens[launch.next].is("(") && !tokens.crossesDirective(launch.next);
  }
  return launches;
}

}  // namespace hipify
