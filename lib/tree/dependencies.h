#pragma once

#include "rewrite/draft.h"
#include "tree/records.h"

namespace hipify {

/// Absolute.
std::string sourceOf(const Record& record, const Project& project);

/// Lets the project's passes read included files, through `readOriginal`.
void openHeaders(Project& project, HeaderCache::Reader readOriginal);

/// Remembers what a translation took from other files.
void recordDependencies(const Requirements& requirements, const Project& project, Record& record);

/// Whether all that is still as the record has it.
bool dependenciesAreUnchanged(const Record& record, const Project& project);

}  // namespace hipify
