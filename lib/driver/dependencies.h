#pragma once

#include <string>

#include "driver/invocation.h"

namespace hipify::driver {

/// The prerequisites of the one rule that Clang wrote.
Words readDependencies(const std::string& path);

/// As nvcc writes it, since some build tools look for its ` : `. With `addsPhonyRules`, make goes
/// on when a header has been removed.
std::string dependencyRule(const std::string& target, const Words& files, bool addsPhonyRules);

std::string escapedForMake(std::string_view path);

}  // namespace hipify::driver
