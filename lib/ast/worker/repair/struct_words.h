// The keyword in `struct Name`, where Clang has refused the name and kept no declaration.
#pragma once

#include "ast/worker/sources.h"

namespace hipify::ast::worker {

// From the keyword up to the name. Nothing if no `struct` stands there.
inline std::optional<Span> structWordBefore(const Sources& sources, const Span& name) {
  llvm::StringRef before = sources.textOf({name.file, 0, name.begin}).rtrim();
  if (!before.consume_back("struct")) return std::nullopt;
  return Span{name.file, static_cast<int64_t>(before.size()), name.begin};
}

// `struct Name;` refers to a type of that name. Only a definition makes it the project's own.
inline bool isForwardDeclaration(const Sources& sources, const Span& name) {
  return structWordBefore(sources, name) &&
         sources.textOf({name.file, name.end, name.end + 1}) == ";";
}

}  // namespace hipify::ast::worker
