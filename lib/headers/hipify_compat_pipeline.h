// libcu++'s asynchronous copies and pipelines, from hipify-cpp.
//
// A copy is made at once. So a thread never waits for its own copies, only for other threads.
#ifndef HIPIFY_COMPAT_PIPELINE_H
#define HIPIFY_COMPAT_PIPELINE_H

#ifndef HIPIFY_COMPAT_BARRIER_H
#include "hipify_compat_barrier.h"
#endif
#ifndef HIPIFY_COMPAT_COPY_H
#include "hipify_compat_copy.h"
#endif

namespace hipify_cuda {

enum class pipeline_role { producer, consumer };
enum class async_contract_fulfillment { none, async };

namespace details {

template <thread_scope Scope>
struct Stage {
  barrier<Scope> produced, consumed;
};

// A thread's place in the ring of stages, and the parity of the phase that it waits for there.
struct Cursor {
  std::uint8_t stage;
  bool parity;

  HIPIFY_PORTABLE void advance(std::uint8_t stages) {
    if (++stage != stages) return;
    stage = 0;
    parity = !parity;
  }
};

struct OneThread {
  HIPIFY_PORTABLE static constexpr std::size_t thread_rank() { return 0; }
  HIPIFY_PORTABLE static constexpr std::size_t size() { return 1; }
};

struct PipelineMaker;

}  // namespace details

template <thread_scope Scope, std::uint8_t Stages>
class pipeline_shared_state {
  friend details::PipelineMaker;
  details::Stage<Scope> stages_[Stages];
  atomic<unsigned, Scope> members_;
};

template <thread_scope Scope>
class pipeline {
 public:
  HIPIFY_PORTABLE pipeline(pipeline&& other)
      : stages_(other.stages_),
        members_(other.members_),
        count_(other.count_),
        head_(other.head_),
        tail_(other.tail_) {
    other.members_ = nullptr;
  }
  HIPIFY_PORTABLE ~pipeline() {
    if (members_ != nullptr) quit();
  }

  // Whether this thread was the last to leave.
  HIPIFY_PORTABLE bool quit() {
    const bool is_last = members_->fetch_sub(1, memory_order_acq_rel) == 1;
    members_ = nullptr;
    return is_last;
  }

  HIPIFY_PORTABLE void producer_acquire() {
    stages_[head_.stage].consumed.wait_parity(head_.parity);
  }
  HIPIFY_PORTABLE void producer_commit() {
    stages_[head_.stage].produced.arrive();
    head_.advance(count_);
  }
  HIPIFY_PORTABLE void consumer_wait() { stages_[tail_.stage].produced.wait_parity(tail_.parity); }
  template <class Duration>
  HIPIFY_PORTABLE bool consumer_wait_for(const Duration& time) {
    return stages_[tail_.stage].produced.try_wait_parity_for(tail_.parity, time);
  }
  HIPIFY_PORTABLE void consumer_release() {
    stages_[tail_.stage].consumed.arrive();
    tail_.advance(count_);
  }

 private:
  friend details::PipelineMaker;
  // Each stage starts out free: the phase before the first counts as over.
  HIPIFY_PORTABLE pipeline(details::Stage<Scope>* stages, std::uint8_t count,
                           atomic<unsigned, Scope>* members)
      : stages_(stages), members_(members), count_(count), head_{0, true}, tail_{0, false} {}

  details::Stage<Scope>* stages_;
  atomic<unsigned, Scope>* members_;
  std::uint8_t count_;
  details::Cursor head_, tail_;
};

template <>
class pipeline<thread_scope_thread> {
 public:
  HIPIFY_PORTABLE bool quit() { return true; }
  HIPIFY_PORTABLE void producer_acquire() {}
  HIPIFY_PORTABLE void producer_commit() {}
  HIPIFY_PORTABLE void consumer_wait() {}
  template <class Duration>
  HIPIFY_PORTABLE bool consumer_wait_for(const Duration&) {
    return true;
  }
  HIPIFY_PORTABLE void consumer_release() {}
};

struct details::PipelineMaker {
  // Only the first thread's counts matter.
  template <class Group, thread_scope Scope, std::uint8_t Stages>
  HIPIFY_PORTABLE static pipeline<Scope> make(const Group& group,
                                              pipeline_shared_state<Scope, Stages>& state,
                                              std::size_t producers, std::size_t consumers) {
    if (group.thread_rank() == 0) {
      for (Stage<Scope>& stage : state.stages_) {
        init(&stage.produced, producers);
        init(&stage.consumed, consumers);
      }
      state.members_.store(static_cast<unsigned>(group.size()), memory_order_relaxed);
    }
    group.sync();
    return pipeline<Scope>(state.stages_, Stages, &state.members_);
  }

  template <class Group, class State>
  HIPIFY_PORTABLE static std::size_t count(const Group& group, State& state, bool counts) {
    if (group.thread_rank() == 0) state.members_.store(0, memory_order_relaxed);
    group.sync();
    if (counts) state.members_.fetch_add(1, memory_order_relaxed);
    group.sync();
    return state.members_.load(memory_order_relaxed);
  }
};

HIPIFY_PORTABLE inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, std::uint8_t Stages>
HIPIFY_PORTABLE inline pipeline<Scope> make_pipeline(const Group& group,
                                                     pipeline_shared_state<Scope, Stages>* state) {
  return details::PipelineMaker::make(group, *state, group.size(), group.size());
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
HIPIFY_PORTABLE inline pipeline<Scope> make_pipeline(const Group& group,
                                                     pipeline_shared_state<Scope, Stages>* state,
                                                     std::size_t producers) {
  return details::PipelineMaker::make(group, *state, producers, group.size() - producers);
}

template <class Group, thread_scope Scope, std::uint8_t Stages>
HIPIFY_PORTABLE inline pipeline<Scope> make_pipeline(const Group& group,
                                                     pipeline_shared_state<Scope, Stages>* state,
                                                     pipeline_role role) {
  return hipify_cuda::make_pipeline(
      group, state, details::PipelineMaker::count(group, *state, role == pipeline_role::producer));
}

template <std::uint8_t Prior>
HIPIFY_PORTABLE inline void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope Scope, class Function>
HIPIFY_PORTABLE inline void pipeline_producer_commit(pipeline<thread_scope_thread>&,
                                                     barrier<Scope, Function>&) {}

// The last argument is a barrier or a pipeline.
template <class Group, class Size, class Waiter>
HIPIFY_PORTABLE inline async_contract_fulfillment memcpy_async(const Group& group, void* to,
                                                               const void* from, Size bytes,
                                                               Waiter&) {
  hipify_compat::copy_together<Size>(group, to, from, bytes);
  return async_contract_fulfillment::none;
}

template <class Size, class Waiter>
HIPIFY_PORTABLE inline async_contract_fulfillment memcpy_async(void* to, const void* from,
                                                               Size bytes, Waiter& waiter) {
  return hipify_cuda::memcpy_async(details::OneThread(), to, from, bytes, waiter);
}

}  // namespace hipify_cuda

#endif  // HIPIFY_COMPAT_PIPELINE_H
