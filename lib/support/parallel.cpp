#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <shared_mutex>
#include <utility>
#include <vector>

#include <llvm/Support/ThreadPool.h>

#include "support/file_access.h"

namespace hipify {
namespace {

/// Each worker has a stretch of its own, and then helps with the others' from their far end.
/// Neighbouring files share a folder, and threads that write into one folder wait for each other.
class Job {
 public:
  Job(size_t count, size_t workers, const std::function<void(size_t)>& work)
      : count_(count), work_(work), stretches_(workers), errorIndex_(count) {}

  /// A helper that comes late finds nothing left, and so never touches `work`.
  void drain(size_t worker) {
    const std::shared_lock working(working_);
    for (size_t turn = 0; turn < stretches_.size(); ++turn) {
      const size_t index = (worker + turn) % stretches_.size();
      Stretch& stretch = stretches_[index];
      const size_t begin = count_ * index / stretches_.size();
      const size_t end = count_ * (index + 1) / stretches_.size();
      for (size_t next = begin; begin + stretch.taken++ < end;)
        attempt(turn == 0 ? next++ : end - ++stretch.takenFromEnd);
    }
  }

  void finish() {
    const std::unique_lock done(working_);
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
  }

 private:
  struct alignas(64) Stretch {
    std::atomic<size_t> taken;
    std::atomic<size_t> takenFromEnd;
  };

  void attempt(size_t index) {
    try {
      work_(index);
    } catch (...) {
      const std::lock_guard lock(errorMutex_);
      if (index < errorIndex_) error_ = std::current_exception();
      errorIndex_ = std::min(errorIndex_, index);
    }
  }

  size_t count_;
  const std::function<void(size_t)>& work_;
  std::vector<Stretch> stretches_;
  std::shared_mutex working_;
  std::mutex errorMutex_;
  std::exception_ptr error_;
  size_t errorIndex_;
};

}  // namespace

struct Threads::Helpers {
  explicit Helpers(unsigned count) : pool(llvm::hardware_concurrency(count)) {}
  llvm::DefaultThreadPool pool;
};

Threads::Threads(unsigned count) {
  count = llvm::hardware_concurrency(count).compute_thread_count();
  if (count > 1) helpers_ = std::make_shared<Helpers>(count - 1);
}

void parallelFor(size_t count, const Threads& threads, const std::function<void(size_t)>& work) {
  const size_t helpers = threads.helpers_ ? threads.helpers_->pool.getMaxConcurrency() : 0;
  const size_t workers = std::min(helpers + 1, count);
  const auto job = std::make_shared<Job>(count, workers, work);
  for (size_t worker = 1; worker < workers; ++worker)
    threads.helpers_->pool.async([job, worker, access = FileAccess::current()] {
      const AccessScope scope(access);
      job->drain(worker);
    });
  job->drain(0);
  job->finish();
}

}  // namespace hipify
