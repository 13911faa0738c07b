// Findings that would otherwise be said more than once.
#pragma once

#include <vector>

#include "hipify/finding.h"

namespace hipify {

/// Of one file's findings. Tokens and types each see launches from device code that the other does
/// not, and both see the plain ones.
void mergeRepeatsInFile(std::vector<Finding>& findings);

/// Of a whole run's. One flag settles a project's switch, however many files test it.
void mergeRepeatsInRun(std::vector<Finding>& findings);

}  // namespace hipify
