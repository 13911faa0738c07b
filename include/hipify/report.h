#pragma once

#include <string>
#include <string_view>

#include "hipify/finding.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

std::string_view nameOf(Level level);
std::string_view nameOf(FileStatus status);

/// `path:line:col: level: message [check-name]`, with no line end.
std::string describe(const Finding& finding);

/// One line that counts the files by status.
std::string summarize(const TreeResult& result);

/// Each source, its output and its status, and the findings.
std::string toJson(const TreeResult& result);

/// A unified diff from `original` to its translation. Empty if they are equal.
std::string unifiedDiff(const FileResult& file, std::string_view original,
                        const Translation& translation);

}  // namespace hipify
#pragma GCC visibility pop
