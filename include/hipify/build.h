#pragma once

#include <string>

#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

namespace hipify {

/// A rule for Make and Ninja: `target` depends on the sources, tables and profile of the run.
std::string toDepfile(const std::string& target, const Options& options, const TreeResult& result);

/// Makes each output as new as the newest output that it includes, and returns how many that
/// changed. A build tool that knows only the translated sources then sees a header's change.
Result<size_t> touchIncluders(const TreeResult& result);

}  // namespace hipify
