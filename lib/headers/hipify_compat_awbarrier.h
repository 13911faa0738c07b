// The barriers and pipelines that CUDA had before libcu++, from hipify-cpp.
#ifndef HIPIFY_COMPAT_AWBARRIER_H
#define HIPIFY_COMPAT_AWBARRIER_H

#ifndef HIPIFY_COMPAT_BARRIER_H
#include "hipify_compat_barrier.h"
#endif
#ifndef HIPIFY_COMPAT_DEVICE_H
#include "hipify_compat_device.h"
#endif

#if defined(__HIPCC__)

typedef std::uint64_t __mbarrier_t;
typedef std::uint64_t __mbarrier_token_t;

#define HIPIFY_PHASES(name) hipify_cuda::phases::name<hipify_cuda::thread_scope_block>
#define HIPIFY_FUNCTION(Result, name, parameters, ...) \
  HIPIFY_SUPPLY(__device__, Result, name) parameters { __VA_ARGS__; }
HIPIFY_FUNCTION(unsigned, __mbarrier_maximum_count, (), return (1u << 14) - 1)
HIPIFY_FUNCTION(void, __mbarrier_init, (__mbarrier_t * word, unsigned count),
                hipify_cuda::phases::init(word, count))
HIPIFY_FUNCTION(void, __mbarrier_inval, (__mbarrier_t*), return)
HIPIFY_FUNCTION(__mbarrier_token_t, __mbarrier_arrive, (__mbarrier_t * word),
                return HIPIFY_PHASES(arrive)(word))
HIPIFY_FUNCTION(__mbarrier_token_t, __mbarrier_arrive_and_drop, (__mbarrier_t * word),
                return HIPIFY_PHASES(arrive)(word, 1, 1))
HIPIFY_FUNCTION(unsigned, __mbarrier_token_pending_count, (__mbarrier_token_t token),
                return hipify_cuda::phases::pending_of(token))
HIPIFY_FUNCTION(bool, __mbarrier_test_wait_parity, (__mbarrier_t * word, bool parity),
                return HIPIFY_PHASES(has_passed)(word, parity))
HIPIFY_FUNCTION(bool, __mbarrier_test_wait, (__mbarrier_t * word, __mbarrier_token_t token),
                return HIPIFY_PHASES(has_passed)(word, hipify_cuda::phases::parity_of(token)))
// The time is only an upper limit.
HIPIFY_FUNCTION(bool, __mbarrier_try_wait_parity, (__mbarrier_t * word, bool parity, unsigned),
                return __mbarrier_test_wait_parity(word, parity))
HIPIFY_FUNCTION(bool, __mbarrier_try_wait,
                (__mbarrier_t * word, __mbarrier_token_t token, unsigned),
                return __mbarrier_test_wait(word, token))
// It holds the phase open until the thread's copies are made, and they already are.
HIPIFY_FUNCTION(void, __pipeline_arrive_on, (__mbarrier_t*), return)
#undef HIPIFY_FUNCTION

namespace nvcuda {
namespace experimental {

class awbarrier {
 public:
  struct arrival_token {
    __device__ unsigned pending_count() const { return __mbarrier_token_pending_count(word); }
    __mbarrier_token_t word;
  };

  __host__ __device__ static constexpr unsigned(max)() { return (1u << 14) - 1; }
  __device__ arrival_token arrive() { return {__mbarrier_arrive(&word_)}; }
  __device__ arrival_token arrive_and_drop() { return {__mbarrier_arrive_and_drop(&word_)}; }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ void wait(arrival_token token) {
    HIPIFY_PHASES(wait)(&word_, hipify_cuda::phases::parity_of(token.word));
  }
  __device__ bool try_wait(arrival_token token, unsigned) {
    return __mbarrier_test_wait(&word_, token.word);
  }
  __device__ bool try_wait_parity(bool parity, unsigned) {
    return __mbarrier_test_wait_parity(&word_, parity);
  }

 private:
  __mbarrier_t word_;
};
#undef HIPIFY_PHASES

__device__ inline void init(awbarrier* barrier, unsigned count) {
  __mbarrier_init(reinterpret_cast<__mbarrier_t*>(barrier), count);
}
__device__ inline void inval(awbarrier*) {}

class pipeline {
 public:
  __device__ size_t commit() { return batches_++; }
  __device__ void commit_and_wait() { commit(); }
  __device__ void wait(size_t) {}
  template <unsigned Prior>
  __device__ void wait_prior() {}
  template <class Barrier>
  __device__ void arrive_on(Barrier&) {}

 private:
  size_t batches_ = 0;
};

template <size_t Count, class T>
__device__ inline auto segment(T* items) -> T (*)[Count] {
  return reinterpret_cast<T(*)[Count]>(items);
}

template <class T>
__device__ inline void memcpy_async(T& to, const T& from, pipeline&) {
  to = from;
}
template <class T, size_t Room, size_t Count>
__device__ inline void memcpy_async(T (*to)[Room], const T (*from)[Count], pipeline&) {
  __pipeline_memcpy_async(to, from, sizeof *to, sizeof *to - sizeof *from);
}

}  // namespace experimental
}  // namespace nvcuda

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_AWBARRIER_H
