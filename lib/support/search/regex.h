#pragma once

#include <memory>

#include <re2/re2.h>

#include "support/data/node.h"

namespace hipify {

/// Compiles an RE2 pattern over bytes, so that it also works on text that is not UTF-8.
/// A bad or oversized pattern throws a Failure that names its line.
std::unique_ptr<const RE2> compileRegex(const Node& pattern);

}  // namespace hipify
