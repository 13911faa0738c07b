#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <vector>

#include <llvm/Support/ThreadPool.h>

namespace hipify {

void parallelFor(size_t count, unsigned threads, const std::function<void(size_t)>& work) {
  const llvm::ThreadPoolStrategy strategy = llvm::hardware_concurrency(threads);
  const size_t workers = std::min<size_t>(strategy.compute_thread_count(), count);
  // Each worker has a stretch of its own, and then helps with the others'. Neighbouring files
  // share a folder, and threads that write into one folder wait for each other.
  std::vector<std::atomic<size_t>> taken(workers);
  std::mutex errorMutex;
  std::exception_ptr error;
  size_t errorIndex = count;
  const auto attempt = [&](size_t index) {
    try {
      work(index);
    } catch (...) {
      const std::lock_guard lock(errorMutex);
      if (index < errorIndex) error = std::current_exception();
      errorIndex = std::min(errorIndex, index);
    }
  };
  const auto drain = [&](size_t worker) {
    for (size_t turn = 0; turn < workers; ++turn) {
      const size_t stretch = (worker + turn) % workers;
      const size_t begin = count * stretch / workers;
      const size_t end = count * (stretch + 1) / workers;
      for (size_t index = 0; (index = begin + taken[stretch]++) < end;) attempt(index);
    }
  };
  llvm::DefaultThreadPool pool(strategy);
  for (size_t worker = 1; worker < workers; ++worker) pool.async(drain, worker);
  drain(0);
  pool.wait();
  if (error) std::rethrow_exception(error);
}

}  // namespace hipify
