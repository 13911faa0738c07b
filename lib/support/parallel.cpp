#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include <llvm/Support/ThreadPool.h>

namespace hipify {

void parallelFor(size_t count, unsigned threads, const std::function<void(size_t)>& work) {
  std::atomic<size_t> next = 0;
  std::mutex errorMutex;
  std::exception_ptr error;
  size_t errorIndex = count;
  const auto drain = [&] {
    for (size_t index = 0; (index = next++) < count;) {
      try {
        work(index);
      } catch (...) {
        const std::lock_guard lock(errorMutex);
        if (index < errorIndex) error = std::current_exception();
        errorIndex = std::min(errorIndex, index);
      }
    }
  };
  const llvm::ThreadPoolStrategy strategy = llvm::hardware_concurrency(threads);
  llvm::DefaultThreadPool pool(strategy);
  const size_t workers = std::min<size_t>(strategy.compute_thread_count(), count);
  for (size_t helper = 1; helper < workers; ++helper) pool.async(drain);
  drain();
  pool.wait();
  if (error) std::rethrow_exception(error);
}

}  // namespace hipify
