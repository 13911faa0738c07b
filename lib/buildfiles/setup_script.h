#pragma once

#include <string>

#include "buildfiles/changes.h"
#include "buildfiles/port.h"

namespace hipify::buildfiles {

/// Converts the sources, flags, libraries and paths in the strings of a setup.py. Text that is not
/// Python throws a Failure.
Changes convertSetupScript(std::string text, const Port& port);

}  // namespace hipify::buildfiles
