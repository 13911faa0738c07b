#pragma once

#include <string>
#include <vector>

#include "rewrite/draft.h"

namespace hipify {

inline bool isSupportGuard(std::string_view macro) { return macro.starts_with("HIPIFY_COMPAT_"); }

/// Keeps the text of a support header that the draft holds, or is. Call `commit` afterwards.
void keepSupportText(Draft& draft, const std::string& name);

/// Brings in those of the headers that the draft lacks, in order, ahead of the token `firstUse`
/// and outside any conditional but an include guard. Commits the draft's edits.
void addSupportHeaders(Draft& draft, const std::vector<std::string>& names, size_t firstUse);

/// Whether the identifier is being declared, as far as the token before it shows.
bool isDeclared(const Tokens& tokens, size_t index);

/// Whether it follows `.`, `->` or `Scope::`, and so is not a global name.
bool isMemberName(const Tokens& tokens, size_t index);

/// 1 if the file starts with an include guard, else 0.
size_t guardDepth(const Tokens& tokens);

}  // namespace hipify
