#include "rewrite/table_names.h"

#include "source/declarations.h"
#include "support/text.h"

namespace hipify {
namespace {

bool isUsedAsNamespace(const Tokens& tokens, TokenRange name) {
  if (tokens[name.last].is("::")) return true;
  const size_t first = name.first - (tokens[name.first - 1].is("::") ? 1 : 0);
  return tokens[first - 1].is("namespace") ||
         (tokens[first - 1].is("=") && tokens[first - 3].is("namespace"));
}

bool fitsItsRow(const Tokens& tokens, const NameUse& use) {
  const RowKind kind = use.entry.row->facts->kind;
  if (kind == RowKind::Name && use.tokens.size() == 1) return true;
  if (isMemberName(tokens, use.tokens.first)) return false;
  if (kind == RowKind::Function) return tokens[use.tokens.last].isOneOf("(", "<");
  return kind != RowKind::Namespace || isUsedAsNamespace(tokens, use.tokens);
}

}  // namespace

NameUse findNameAt(const Tokens& tokens, size_t index, const Dictionary& dictionary) {
  if (!tokens[index].isIdentifier()) return {};
  NameUse longest;
  std::string qualified;
  std::string_view name = tokens[index].text;
  for (size_t last = index + 1;; last += 2) {
    const NameUse use{{index, last}, dictionary.findName(name)};
    if (use && fitsItsRow(tokens, use)) longest = use;
    if (!tokens[last].is("::") || !dictionary.beginsQualifiedName(name)) return longest;
    name = qualified = cat(name, "::", tokens[last + 1].text);
  }
}

}  // namespace hipify
