#pragma once

#include <optional>
#include <string>

#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

/// A rule for Make and Ninja: `target` depends on the sources, tables and profile of the run, each
/// of which may also be missing. It is an error if the settings cannot be loaded, or if these tools
/// would not take one of the names as text.
Result<std::string> makeDepfile(const std::string& target, const Options& options,
                                const TreeResult& result);

/// The same, but in place of an error the rule gets an input that never exists, so that it runs in
/// every build. Empty if `target` is itself such a name. Prefer `makeDepfile`, which says why.
std::string toDepfile(const std::string& target, const Options& options, const TreeResult& result);

/// Writes the rule of `makeDepfile` to `path`, with the file itself as its target, unless another
/// kind of file is there.
std::optional<Error> writeDepfile(const std::string& path, const Options& options,
                                  const TreeResult& result);

/// Makes each output as new as the newest output that it includes, and returns how many that
/// changed. A build tool that knows only the translated sources then sees a header's change.
Result<size_t> touchIncluders(const TreeResult& result);

}  // namespace hipify
#pragma GCC visibility pop
