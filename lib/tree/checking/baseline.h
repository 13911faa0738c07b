#pragma once

#include <string>

#include "hipify/check.h"

namespace hipify {

/// The same wherever the line moves, and however it is indented.
std::string fingerprintOf(const Finding& finding);

/// Takes the findings that the baseline file has out of the result.
void applyBaseline(const std::string& path, CheckResult& result);

}  // namespace hipify
