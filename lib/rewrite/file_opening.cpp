#include "rewrite/file_opening.h"

#include "support/text.h"

namespace hipify {
namespace {

bool isConfiguration(const Tokens& tokens, const Directive& directive) {
  return directive.name == "pragma" || (directive.name == "define" && directive.size() <= 4 &&
                                        !tokens[directive.first + 3].is("("));
}

}  // namespace

size_t headerOffset(const Tokens& tokens, std::string_view text, size_t firstUse) {
  const std::vector<Directive>& directives = tokens.directives();
  size_t next = 0, offset = npos;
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
  if (offset != npos) return offset;
  // Below the licence. A comment may end on the line of the first token.
  const size_t first = tokens[0].begin, lineStart = text.rfind('\n', first) + 1;
  return trimmed(text.substr(lineStart, first - lineStart)).empty() ? lineStart : first;
}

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

}  // namespace hipify
