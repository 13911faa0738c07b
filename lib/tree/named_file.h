#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hipify {

/// Writes a file that the user names, such as a report, or sends the bytes to a device or pipe.
/// A file that is there is replaced only if `isEarlierVersion` says so of its content. `kind`
/// says what it should be, as in "a depfile".
void writeNamedFile(const std::string& path, std::string_view bytes, std::string_view kind,
                    const std::function<bool(std::string_view content)>& isEarlierVersion);

}  // namespace hipify
