// CUDA's half and bfloat16 functions that HIP lacks, from hipify-cpp.
//
// Each is a template, so that a function of the same name in the project or in ROCm wins, and its
// name is in parentheses, so that a macro of that name does no harm.
#ifndef HIPIFY_COMPAT_HALF_H
#define HIPIFY_COMPAT_HALF_H

#include <hip/hip_runtime.h>

#if defined(__HIPCC__)

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace hipify_compat {

// Atomically updates a value of two or four bytes, by swapping the word that holds it.
template <class T, class Update>
__device__ inline T update_in_word(T* to, Update update) {
  const size_t offset = reinterpret_cast<size_t>(to) & 3;
  unsigned* word = reinterpret_cast<unsigned*>(reinterpret_cast<char*>(to) - offset);
  const unsigned shift = 8 * offset, mask = ~0u >> (32 - 8 * sizeof(T)) << shift;
  for (unsigned seen = *word;;) {
    unsigned bits = (seen & mask) >> shift;
    T old;
    __builtin_memcpy(static_cast<void*>(&old), &bits, sizeof(T));
    const T updated = update(old);
    __builtin_memcpy(&bits, &updated, sizeof(T));
    const unsigned found = atomicCAS(word, seen, (seen & ~mask) | (bits << shift));
    if (found == seen) return old;
    seen = found;
  }
}

}  // namespace hipify_compat

#define HIPIFY_FUNCTION(where, Result, name, parameters, ...) \
  template <class = void>                                     \
  where inline Result(name) parameters {                      \
    return __VA_ARGS__;                                       \
  }
#define HIPIFY_ANYWHERE __host__ __device__

HIPIFY_FUNCTION(HIPIFY_ANYWHERE, __hip_bfloat16, __float2bfloat16_rn, (float x),
                __float2bfloat16(x))
HIPIFY_FUNCTION(HIPIFY_ANYWHERE, __hip_bfloat162, make_bfloat162,
                (__hip_bfloat16 x, __hip_bfloat16 y), __hip_bfloat162(x, y))
HIPIFY_FUNCTION(HIPIFY_ANYWHERE, __hip_bfloat162, __floats2bfloat162_rn, (float x, float y),
                __float22bfloat162_rn(make_float2(x, y)))
HIPIFY_FUNCTION(HIPIFY_ANYWHERE, __hip_bfloat162, __float2bfloat162_rn, (float x),
                __float22bfloat162_rn(make_float2(x, x)))
HIPIFY_FUNCTION(HIPIFY_ANYWHERE, __half, __double2half, (double x),
                __half(__half_raw{static_cast<_Float16>(x)}))

#define HIPIFY_PAIRWISE(name, single)                                  \
  HIPIFY_FUNCTION(__device__, __half2, name, (__half2 a, __half2 b),   \
                  __halves2half2(single(__low2half(a), __low2half(b)), \
                                 single(__high2half(a), __high2half(b))))
HIPIFY_PAIRWISE(__hmax2, __hmax)
HIPIFY_PAIRWISE(__hmin2, __hmin)

#define HIPIFY_MASK(T, name, test)                                      \
  HIPIFY_FUNCTION(__device__, unsigned, name, (T a, T b),               \
                  (__low2float(a) test __low2float(b) ? 0xffffu : 0u) | \
                      (__high2float(a) test __high2float(b) ? 0xffff0000u : 0u))
#define HIPIFY_MASKS(T)           \
  HIPIFY_MASK(T, __heq2_mask, ==) \
  HIPIFY_MASK(T, __hle2_mask, <=) \
  HIPIFY_MASK(T, __hge2_mask, >=) \
  HIPIFY_MASK(T, __hlt2_mask, <)  \
  HIPIFY_MASK(T, __hgt2_mask, >)
HIPIFY_MASKS(__half2)
HIPIFY_MASKS(__hip_bfloat162)

#define HIPIFY_ATOMIC_ADD(T, add)                              \
  HIPIFY_FUNCTION(__device__, T, atomicAdd, (T * to, T value), \
                  hipify_compat::update_in_word(to, [=](T old) { return add(old, value); }))
HIPIFY_ATOMIC_ADD(__half, __hadd)
HIPIFY_ATOMIC_ADD(__half2, __hadd2)
HIPIFY_ATOMIC_ADD(__hip_bfloat16, __hadd)
HIPIFY_ATOMIC_ADD(__hip_bfloat162, __hadd2)

#undef HIPIFY_ATOMIC_ADD
#undef HIPIFY_MASKS
#undef HIPIFY_MASK
#undef HIPIFY_PAIRWISE
#undef HIPIFY_ANYWHERE
#undef HIPIFY_FUNCTION

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_HALF_H
