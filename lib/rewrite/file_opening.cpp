#include "rewrite/file_opening.h"

#include "support/text.h"

namespace hipify {
namespace {

/// A pragma, or a short definition of a name that the system's or the target's headers may test.
bool configuresHeaders(const Source& source, const Directive& directive) {
  const Token name = source.tokens[directive.operand()];
  // nvcc has read its own headers before these can change their structs and functions.
  const bool changesDeclarations =
      name.is("pack") || source.tokens[directive.operand() + 1].is("visibility");
  if (!directive.defines()) return directive.name == "pragma" && !changesDeclarations;
  const bool isReserved = name.text.starts_with('_') || name.isOneOf("NDEBUG", "NOMINMAX") ||
                          source.platform().mayDeriveFromMark(name.text) ||
                          source.platform().marksTarget(name.text);
  return isReserved && directive.size() <= 4 && !source.tokens[directive.operand() + 1].is("(");
}

}  // namespace

size_t headerOffset(Draft& draft, size_t firstUse) {
  const Source& source = draft.source();
  const Tokens& tokens = source.tokens;
  size_t guardLines = source.conditionals().guard() != nullptr ? 2 : 0;
  size_t next = 0, offset = npos;
  for (const Directive& directive : tokens.directives()) {
    if (directive.first != next || directive.last > firstUse) break;
    if (guardLines == 0 && !configuresHeaders(source, directive)) break;
    if (guardLines > 0) --guardLines;
    next = directive.last;
    offset = tokens.offsetAfter(directive);
  }
  if (offset != npos) return offset;
  // Below the licence. A comment may end on the line of the first token.
  const std::string_view above = draft.text().substr(0, tokens[0].begin);
  const size_t lineStart = above.find_last_of("\r\n") + 1;
  return trimmed(above.substr(lineStart)).empty() ? lineStart : above.size();
}

size_t insertLines(Draft& draft, size_t offset, std::string lines, std::string_view rule) {
  if (lines.empty()) return 0;
  if (offset != 0 && draft.text()[offset - 1] != '\n') lines.insert(0, "\n");
  const size_t size = lines.size();
  draft.insert(offset, std::move(lines), rule);
  return size;
}

}  // namespace hipify
