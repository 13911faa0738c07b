#pragma once

#include <string_view>
#include <vector>

#include "hipify/finding.h"

namespace hipify {

/// Fills in the `otherLines` of findings about the file that holds `bytes`. A report needs them to
/// count columns in characters, and by then the file may be gone or may never have been saved.
void addOtherLines(std::vector<Finding>& findings, std::string_view bytes);

}  // namespace hipify
