#include "rewrite/compat/support_headers.h"

#include <llvm/ADT/StringRef.h>

namespace hipify {
namespace {

std::string guardOf(const std::string& name) {
  return llvm::StringRef(replaceAll(name, ".", "_")).upper();
}

bool startsExpression(const Token& word) {
  return word.isOneOf("return", "else", "case", "do", "sizeof", "throw", "and", "or", "not", "xor");
}

bool isConfiguration(const Tokens& tokens, const Directive& directive) {
  return directive.name == "pragma" || (directive.name == "define" && directive.size() <= 4 &&
                                        !tokens[directive.first + 3].is("("));
}

// Past the guard and the leading macros, which may configure the headers that follow.
size_t headerOffset(const Tokens& tokens, std::string_view text, size_t firstUse) {
  const std::vector<Directive>& directives = tokens.directives();
  size_t next = 0, offset = kNowhere;
  for (size_t i = 0; i < directives.size(); ++i) {
    const Directive& directive = directives[i];
    if (directive.first != next || directive.last > firstUse) break;
    const std::string_view name = tokens[directive.first + 2].text;
    const bool reserved = directive.name != "define" || name.starts_with('_') ||
                          contains(name, "HIP") || name == "NDEBUG" || name == "NOMINMAX";
    if (i >= 2 * guardDepth(tokens) && !(reserved && isConfiguration(tokens, directive))) break;
    next = directive.last;
    offset = tokens.offsetAfter(directive);
  }
  if (offset != kNowhere) return offset;
  // Below the licence. A comment may end on the line of the first token.
  const size_t first = tokens[0].begin, lineStart = text.rfind('\n', first) + 1;
  return trimmed(text.substr(lineStart, first - lineStart)).empty() ? lineStart : first;
}

}  // namespace

size_t guardDepth(const Tokens& tokens) {
  const std::vector<Directive>& all = tokens.directives();
  if (all.size() < 3 || all[0].first != 0 || all[0].name != "ifndef" || all[1].name != "define" ||
      all[1].first != all[0].last || tokens[2].text != tokens[all[1].first + 2].text) {
    return 0;
  }
  size_t depth = 0;
  for (const Directive& directive : all) {
    if (directive.name.starts_with("if")) ++depth;
    if (directive.name == "endif" && --depth == 0) return directive.last == tokens.size() ? 1 : 0;
  }
  return 0;
}

void keepSupportText(Draft& draft, const std::string& name) {
  const std::string guard = guardOf(name);
  const size_t begin = findText(draft.text(), cat("#ifndef ", guard, "\n#define ", guard));
  if (begin == kNowhere) return;
  const size_t end = findText(draft.text(), "#endif  // " + guard, begin);
  if (end != kNowhere) draft.keep({begin, end});
}

void addSupportHeaders(Draft& draft, const std::vector<std::string>& names, size_t firstUse) {
  std::string lines;
  for (const std::string& name : names) {
    const bool included =
        std::ranges::any_of(draft.tokens().includes(),
                            [&](const Include& include) { return include.name.ends_with(name); });
    if (!included && !contains(draft.text(), "#define " + guardOf(name)))
      lines += draft.requireSupportFile(name);
  }
  if (lines.empty()) return;
  const size_t offset = headerOffset(draft.tokens(), draft.text(), firstUse);
  // No edit lies before the offset, so it holds across commits.
  draft.commit();
  if (offset != 0 && draft.text()[offset - 1] != '\n') lines.insert(0, "\n");
  draft.insert(offset, lines, "support-header");
  draft.commit();
  if (draft.project().standalone) draft.keep({offset, offset + lines.size()});
}

bool isDeclared(const Tokens& tokens, size_t index) {
  const Token& before = tokens[index - 1];
  if (!before.isIdentifier() || startsExpression(before) || tokens.crossesDirective(index))
    return false;
  if (before.is("define") && tokens[index - 2].is("#")) return true;
  // In `#define WIDTH warpSize` and `#if warpSize`, the word before is no type.
  return !tokens[index - 2].is("#") &&
         !(tokens[index - 2].is("define") && tokens[index - 3].is("#"));
}

bool isMemberName(const Tokens& tokens, size_t index) {
  if (tokens[index - 1].isOneOf(".", "->")) return true;
  const Token& scope = tokens[index - 2];
  return tokens[index - 1].is("::") &&
         (scope.is(">") || (scope.isIdentifier() && !startsExpression(scope)));
}

}  // namespace hipify
