#pragma once

#include <string>

#include "hipify/check.h"
#include "tree/checking/selection.h"

namespace hipify {

/// The same wherever the line moves, and however it is indented.
std::string fingerprintOf(const Finding& finding);

/// Takes the findings that the baseline file has out of the result. Those of a file that is gone
/// count for one other file, which it is taken to have become.
void applyBaseline(const std::string& path, const Selection& selection, CheckResult& result);

}  // namespace hipify
