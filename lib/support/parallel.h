#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace hipify {

/// The threads of a run, of which the calling one is the first. Copies share them. They start on
/// first use and then stay, because a new thread may wait milliseconds for a core of its own.
class Threads {
 public:
  Threads() = default;
  /// 0: one for every core.
  explicit Threads(unsigned count);
  size_t count() const;

 private:
  friend void parallelFor(size_t, const Threads&, const std::function<void(size_t)>&);
  struct Pool;
  std::shared_ptr<Pool> pool_;
};

/// Calls `work` for each index below `count`, on the threads that are free. `work` may call this
/// too. If calls throw, the exception of the lowest index is thrown again at the end.
void parallelFor(size_t count, const Threads& threads, const std::function<void(size_t)>& work);

}  // namespace hipify
