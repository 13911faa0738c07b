#pragma once

#include <string>
#include <vector>

#include "rewrite/declarations.h"
#include "rewrite/draft.h"
#include "rewrite/file_opening.h"

namespace hipify {

inline bool isSupportGuard(std::string_view macro) { return macro.starts_with("HIPIFY_COMPAT_"); }

/// Keeps the text of a support header that the draft holds, or is. Call `commit` afterwards.
void keepSupportText(Draft& draft, const std::string& name);

/// Brings in those of the headers that the draft lacks, in order, ahead of the token `firstUse`
/// and outside any conditional but an include guard. Commits the draft's edits.
void addSupportHeaders(Draft& draft, const std::vector<std::string>& names, size_t firstUse);

}  // namespace hipify
