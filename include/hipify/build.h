#pragma once

#include <optional>
#include <string>

#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

/// A rule for Make and Ninja: `target` depends on the sources, tables and profile of the run, each
/// of which may also be missing. A name that these tools would not take as text is left out.
std::string toDepfile(const std::string& target, const Options& options, const TreeResult& result);

/// Writes that rule to `path`, with the file itself as its target. It is an error if a name would
/// have to be left out, or if another kind of file is there.
std::optional<Error> writeDepfile(const std::string& path, const Options& options,
                                  const TreeResult& result);

/// Makes each output as new as the newest output that it includes, and returns how many that
/// changed. A build tool that knows only the translated sources then sees a header's change.
Result<size_t> touchIncluders(const TreeResult& result);

}  // namespace hipify
#pragma GCC visibility pop
