#pragma once

#include <string>
#include <utility>
#include <vector>

#include "rewrite/draft.h"

namespace hipify {

/// Whether the text holds that of a support header, or is one.
bool holdsSupportText(std::string_view text);

/// The support headers that this one includes.
std::vector<std::string> supportHeadersIncludedBy(const std::string& name);

/// Keeps the text of a support header that the draft holds, or is. Call `commit` afterwards.
void keepSupportText(Draft& draft, const std::string& name);

/// A macro that a support header expects, and its value.
using SupportMacro = std::pair<std::string, std::string>;

/// Brings in those of the headers that the draft lacks, in order, ahead of the token `firstUse`
/// and outside any conditional but an include guard. Commits the draft's edits.
void addSupportHeaders(Draft& draft, const std::vector<std::string>& names,
                       const std::vector<SupportMacro>& macros, size_t firstUse);

}  // namespace hipify
