#include "source/calls.h"

#include "source/declarations.h"

namespace hipify {

size_t closingAngles(const Token& token) {
  return token.isOneOf(">", ">>", ">>>") ? token.text.size() : 0;
}

std::vector<TokenRange> splitArguments(const Tokens& tokens, TokenRange range) {
  if (range.empty()) return {};
  std::vector<size_t> commas;
  // For each `<` that may open template arguments: how many commas came before it.
  std::vector<size_t> openAngles;
  for (size_t index = range.first; index < range.last; ++index) {
    const Token& token = tokens[index];
    const Token& next = tokens[index + 1];
    if (token.isOpener() && token.hasPartner()) {
      index = token.partner;
    } else if (token.is(",")) {
      commas.push_back(index);
    } else if (token.is("<") && tokens[index - 1].isIdentifier()) {
      openAngles.push_back(commas.size());
    } else if (token.isOneOf("?", "||")) {
      openAngles.clear();
    } else if ((next.kind == TokenKind::Punctuation || next.is("const")) &&
               !next.isOneOf("-", "!", "~")) {
      // Before a name or a number, `>` compares or shifts.
      for (size_t left = closingAngles(token); left > 0 && !openAngles.empty(); --left) {
        commas.resize(openAngles.back());
        openAngles.pop_back();
      }
    }
  }
  std::vector<TokenRange> arguments;
  size_t first = range.first;
  for (const size_t comma : commas) {
    arguments.push_back({first, comma});
    first = comma + 1;
  }
  arguments.push_back({first, range.last});
  return arguments;
}

std::optional<std::vector<TokenRange>> callArguments(const Tokens& tokens, size_t open) {
  if (!tokens[open].is("(") || !tokens[open].hasPartner()) return std::nullopt;
  return splitArguments(tokens, {open + 1, tokens[open].partner});
}

bool isCall(const Tokens& tokens, size_t name) {
  return tokens[name + 1].is("(") && !isMemberName(tokens, name) && !followsType(tokens, name);
}

namespace {

struct TemplateArguments {
  size_t count;
  size_t end;
};

TemplateArguments templateArgumentsAfter(const Tokens& tokens, size_t name) {
  if (!tokens[name + 1].is("<")) return {0, name + 1};
  size_t depth = 1, count = 1;
  for (size_t index = name + 2; index < tokens.size(); ++index) {
    const Token token = tokens[index];
    if (token.is(";") || token.isCloser()) break;
    if (closingAngles(token) >= depth) return {count, index + 1};
    depth -= closingAngles(token);
    if (token.is("<") && tokens[index - 1].isIdentifier()) ++depth;
    if (token.is(",") && depth == 1) ++count;
    if (token.isOpener() && token.hasPartner()) index = token.partner;
  }
  return {0, name + 1};
}

}  // namespace

size_t countTemplateArguments(const Tokens& tokens, size_t name) {
  return templateArgumentsAfter(tokens, name).count;
}

size_t endOfTemplateName(const Tokens& tokens, size_t name) {
  return templateArgumentsAfter(tokens, name).end;
}

size_t skipTemplateArgumentsBack(const Tokens& tokens, size_t last, size_t floor) {
  size_t depth = 0;
  for (size_t index = last; index-- > floor;) {
    const Token token = tokens[index];
    if (token.is(";") || token.isOpener()) break;
    if (token.isCloser() && token.hasPartner()) index = token.partner;
    depth += closingAngles(token);
    const bool followsName = tokens[index - 1].isIdentifier() || tokens[index - 1].is(")");
    if (token.is("<") && followsName && --depth == 0) return index;
  }
  return last;
}

}  // namespace hipify
