// Clang includes <complex> in every GPU source, and nvcc does not. After `using namespace std`, its
// names are ambiguous with the project's own types.

#include "check/context.h"

namespace hipify {
namespace {

bool isGlobalType(const Source& /*source*/, const Declaration& declaration) {
  return declaration.scope == ScopeKind::File && (declaration.kind == DeclarationKind::Type ||
                                                  declaration.kind == DeclarationKind::TypeAlias);
}

/// The token of the first `using namespace std` in the file's own scope, or `npos`.
size_t whereStdIsOpened(const Source& source) {
  const Tokens& tokens = source.tokens;
  for (const size_t keyword : tokens.find("using")) {
    if (tokens[keyword + 1].is("namespace") && tokens[keyword + 2].is("std") &&
        tokens[keyword + 3].is(";") && source.scopes().at(keyword).kind == ScopeKind::File)
      return keyword;
  }
  return npos;
}

bool headerOpensStd(const Source& source) {
  const auto opens = [&](const Header& header) {
    return contains(header.text(), "namespace std;") &&
           source.factOf(header, "opens-std", whereStdIsOpened) != npos;
  };
  return !source.headersWhere("opens-std", opens).empty();
}

}  // namespace

void checkAmbiguousName(CheckContext& context) {
  const Source& source = context.source;
  const Tokens& tokens = context.tokens;
  const std::vector<size_t>& uses = context.mentions("complex-names");
  if (uses.empty() || !context.isRepairable()) return;
  std::optional<size_t> opened;
  for (const size_t use : uses) {
    const Declaration* nearest = context.declarationOf(use);
    if (tokens[use].inDirective || tokens[use - 1].isOneOf("::", ".", "->") ||
        source.declarations().at(use) != nullptr ||
        (nearest != nullptr && !isGlobalType(source, *nearest)) ||
        !source.projectDeclares(tokens[use].text, "global-type", isGlobalType))
      continue;
    if (!opened) opened = headerOpensStd(source) ? 0 : whereStdIsOpened(source);
    if (use < *opened) continue;
    const std::string_view name = tokens[use].text;
    return context.report(use, "ambiguous-name", name,
                          cat('\'', name, "' may be the project's type or std::", name,
                              ", since Clang includes <complex> in GPU sources; rename the type, "
                              "or do without 'using namespace std'"));
  }
}

}  // namespace hipify
