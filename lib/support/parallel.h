#pragma once

#include <cstddef>
#include <functional>

namespace hipify {

/// Calls `work` for each index below `count`, on `threads` threads (0: every core).
/// If calls throw, the exception of the lowest index is thrown again at the end.
void parallelFor(size_t count, unsigned threads, const std::function<void(size_t)>& work);

}  // namespace hipify
