#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include <llvm/Support/ThreadPool.h>

#include "support/file_access.h"
#include "support/file_overlay.h"

namespace hipify {
namespace {

/// LLVM's task groups would do, but a thread that waits for one runs unrelated tasks meanwhile,
/// and these may need a lock that it holds.
struct Loop {
  std::atomic<size_t> next = 0;
  std::shared_mutex running;
  std::mutex errorMutex;
  std::exception_ptr error;
  size_t errorIndex = SIZE_MAX;
};

}  // namespace

struct Threads::Pool : llvm::DefaultThreadPool {
  using llvm::DefaultThreadPool::DefaultThreadPool;
};

Threads::Threads(unsigned count) {
  count = llvm::hardware_concurrency(count).compute_thread_count();
  if (count > 1) pool_ = std::make_shared<Pool>(llvm::hardware_concurrency(count - 1));
}

size_t Threads::count() const { return pool_ ? pool_->getMaxConcurrency() + 1 : 1; }

void parallelFor(size_t count, const Threads& threads, const std::function<void(size_t)>& work) {
  if (count == 0) return;
  const size_t workers = std::min(threads.count(), count);
  const size_t stride = (count + workers - 1) / workers;
  const auto loop = std::make_shared<Loop>();
  // A task that starts after the loop has ended finds no index left, and never touches `work`.
  const auto task = [=, &work, access = FileAccess::current(), overlay = FileOverlay::current()] {
    const std::shared_lock running(loop->running);
    const AccessScope accessScope(access);
    const OverlayScope overlayScope(overlay);
    for (size_t turn = loop->next++; turn < stride * workers; turn = loop->next++) {
      // Far apart, since neighbours share a folder, and writers to one folder wait for each other.
      const size_t index = turn % workers * stride + turn / workers;
      try {
        if (index < count) work(index);
      } catch (...) {  // LLVM is built without exceptions.
        const std::lock_guard lock(loop->errorMutex);
        if (index < loop->errorIndex) loop->error = std::current_exception();
        loop->errorIndex = std::min(loop->errorIndex, index);
      }
    }
  };
  for (size_t worker = 1; worker < workers; ++worker) threads.pool_->async(task);
  task();
  const std::lock_guard ended(loop->running);
  if (loop->error) std::rethrow_exception(std::exchange(loop->error, nullptr));
}

}  // namespace hipify
