// What the other compatibility headers share, from hipify-cpp.
#ifndef HIPIFY_COMPAT_BASE_H
#define HIPIFY_COMPAT_BASE_H

#if !defined(__HIPCC_RTC__) && !defined(__MUSACC__)
#include <hip/hip_runtime.h>
#endif

#define HIPIFY_ANYWHERE __host__ __device__

// Both begin a function. Its name is in parentheses, so that a macro of that name does no harm.
//
// One that HIP lacks is a template, so that the project's own or a newer ROCm's is preferred.
#define HIPIFY_SUPPLY(where, Result, name) \
  template <class = void>                  \
  where inline Result(name)
// One to which HIP gives another meaning has `enable_if`, which makes Clang prefer it to HIP's.
#define HIPIFY_MEND(where, Result, name) \
  __extension__ __attribute__((enable_if(true, ""))) where inline Result(name)

namespace hipify_compat {

enum class Round { nearest, zero, up, down };

// Expands `define` for each of CUDA's suffixes for a rounding mode.
#define HIPIFY_EACH_MODE(define, name, ...)                        \
  define(name##_rn, hipify_compat::Round::nearest, __VA_ARGS__)    \
      define(name##_rz, hipify_compat::Round::zero, __VA_ARGS__)   \
          define(name##_ru, hipify_compat::Round::up, __VA_ARGS__) \
              define(name##_rd, hipify_compat::Round::down, __VA_ARGS__)

template <class To, class From>
HIPIFY_ANYWHERE inline To bits_as(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "only types of one size share their bits");
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

// Hides where a value comes from, so that no option fuses its operation with the next one.
template <class T>
HIPIFY_ANYWHERE inline T opaque(T value) {
#ifdef __HIP_DEVICE_COMPILE__
  __asm__("" : "+v"(value));
#elif defined(__MUSA_ARCH__)
  const volatile T stored = value;
  value = stored;
#endif
  return value;
}

#ifdef __HIPCC__
// Clang 19 refuses the built-ins for these in HIP.
__device__ bool is_shared(const void* address) __asm__("llvm.amdgcn.is.shared");
__device__ bool is_private(const void* address) __asm__("llvm.amdgcn.is.private");
#endif

}  // namespace hipify_compat

#endif  // HIPIFY_COMPAT_BASE_H
