// CUDA's loads, stores, atomics and control functions that HIP lacks, from hipify-cpp.
#ifndef HIPIFY_COMPAT_DEVICE_H
#define HIPIFY_COMPAT_DEVICE_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__)

namespace hipify_compat {

// Keeps an argument out of deduction, so that it converts as it does for CUDA's overloads.
template <class T>
struct Same {
  using Type = T;
};

// The unit in which a value of the given alignment is moved.
template <size_t Alignment>
struct Unit : Same<unsigned long long> {};
template <>
struct Unit<4> : Same<unsigned> {};
template <>
struct Unit<2> : Same<unsigned short> {};
template <>
struct Unit<1> : Same<unsigned char> {};

// Code uses the accesses that bypass a cache to see other blocks' writes, so they are atomic.
template <int Scope, class T>
__device__ inline T load_coherent(const T* from) {
  using Word [[gnu::may_alias]] = typename Unit<alignof(T)>::Type;
  T value;
  for (size_t i = 0; i < sizeof(T) / sizeof(Word); ++i) {
    reinterpret_cast<Word*>(&value)[i] =
        __hip_atomic_load(reinterpret_cast<const Word*>(from) + i, __ATOMIC_RELAXED, Scope);
  }
  return value;
}

template <int Scope, class T>
__device__ inline void store_coherent(T* to, const T& value) {
  using Word [[gnu::may_alias]] = typename Unit<alignof(T)>::Type;
  for (size_t i = 0; i < sizeof(T) / sizeof(Word); ++i) {
    __hip_atomic_store(reinterpret_cast<Word*>(to) + i, reinterpret_cast<const Word*>(&value)[i],
                       __ATOMIC_RELAXED, Scope);
  }
}

template <int Scope, class Vector>
__device__ inline Vector add_parts(Vector* to, Vector value) {
  float* parts = reinterpret_cast<float*>(&value);
  for (size_t i = 0; i < sizeof value / sizeof(float); ++i) {
    parts[i] =
        __hip_atomic_fetch_add(reinterpret_cast<float*>(to) + i, parts[i], __ATOMIC_RELAXED, Scope);
  }
  return value;
}

}  // namespace hipify_compat

#define HIPIFY_LOAD(name, result)                     \
  template <class T, class... Weak>                   \
  __device__ inline T(name)(const T* from, Weak...) { \
    return result;                                    \
  }
HIPIFY_LOAD(__ldca, *from)
HIPIFY_LOAD(__ldcs, *from)
HIPIFY_LOAD(__ldlu, *from)
HIPIFY_LOAD(__ldcg, hipify_compat::load_coherent<__HIP_MEMORY_SCOPE_AGENT>(from))
HIPIFY_LOAD(__ldcv, hipify_compat::load_coherent<__HIP_MEMORY_SCOPE_SYSTEM>(from))
#undef HIPIFY_LOAD

#define HIPIFY_WRITE(Result, name, ...)                                                          \
  template <class T, class... Weak>                                                              \
  __device__ inline Result(name)(T * to, typename hipify_compat::Same<T>::Type value, Weak...) { \
    __VA_ARGS__;                                                                                 \
  }
HIPIFY_WRITE(void, __stwb, *to = value)
HIPIFY_WRITE(void, __stcs, *to = value)
HIPIFY_WRITE(void, __stcg, hipify_compat::store_coherent<__HIP_MEMORY_SCOPE_AGENT>(to, value))
HIPIFY_WRITE(void, __stwt, hipify_compat::store_coherent<__HIP_MEMORY_SCOPE_SYSTEM>(to, value))

#define HIPIFY_FUNCTION(Result, name, parameters, ...) \
  HIPIFY_SUPPLY(__device__, Result, name) parameters { __VA_ARGS__; }

// The empty scope is the whole system.
HIPIFY_FUNCTION(unsigned, atomicInc_system, (unsigned* to, unsigned limit),
                return __builtin_amdgcn_atomic_inc32(to, limit, __ATOMIC_RELAXED, ""))
HIPIFY_FUNCTION(unsigned, atomicDec_system, (unsigned* to, unsigned limit),
                return __builtin_amdgcn_atomic_dec32(to, limit, __ATOMIC_RELAXED, ""))

#define HIPIFY_BITWISE(name, operation, scope)                       \
  HIPIFY_FUNCTION(long long, name, (long long* to, long long value), \
                  return __hip_atomic_fetch_##operation(to, value, __ATOMIC_RELAXED, scope))
// As in CUDA, each part of a vector is added atomically, and the whole is not.
#define HIPIFY_ATOMICS(suffix, scope)                                     \
  HIPIFY_BITWISE(atomicAnd##suffix, and, scope)                           \
  HIPIFY_BITWISE(atomicOr##suffix, or, scope)                             \
  HIPIFY_BITWISE(atomicXor##suffix, xor, scope)                           \
  HIPIFY_FUNCTION(float2, atomicAdd##suffix, (float2 * to, float2 value), \
                  return hipify_compat::add_parts<scope>(to, value))      \
  HIPIFY_FUNCTION(float4, atomicAdd##suffix, (float4 * to, float4 value), \
                  return hipify_compat::add_parts<scope>(to, value))
HIPIFY_ATOMICS(, __HIP_MEMORY_SCOPE_AGENT)
HIPIFY_ATOMICS(_system, __HIP_MEMORY_SCOPE_SYSTEM)
#undef HIPIFY_ATOMICS
#undef HIPIFY_BITWISE

HIPIFY_FUNCTION(ushort4, __ldg, (const ushort4* from), return *from)

HIPIFY_FUNCTION(unsigned short, atomicCAS,
                (unsigned short* to, unsigned short expected, unsigned short value),
                __hip_atomic_compare_exchange_strong(to, &expected, value, __ATOMIC_RELAXED,
                                                     __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
                return expected)

// What is atomic across the device is atomic within a block.
HIPIFY_WRITE(T, atomicAdd_block, return atomicAdd(to, value))
HIPIFY_WRITE(T, atomicSub_block, return atomicSub(to, value))
HIPIFY_WRITE(T, atomicExch_block, return atomicExch(to, value))
HIPIFY_WRITE(T, atomicMin_block, return atomicMin(to, value))
HIPIFY_WRITE(T, atomicMax_block, return atomicMax(to, value))
HIPIFY_WRITE(T, atomicInc_block, return atomicInc(to, value))
HIPIFY_WRITE(T, atomicDec_block, return atomicDec(to, value))
HIPIFY_WRITE(T, atomicAnd_block, return atomicAnd(to, value))
HIPIFY_WRITE(T, atomicOr_block, return atomicOr(to, value))
HIPIFY_WRITE(T, atomicXor_block, return atomicXor(to, value))
#undef HIPIFY_WRITE

template <class T, class... Weak>
__device__ inline T(atomicCAS_block)(T* to, typename hipify_compat::Same<T>::Type expected,
                                     typename hipify_compat::Same<T>::Type value, Weak...) {
  return atomicCAS(to, expected, value);
}

HIPIFY_FUNCTION(void, __trap, (), __builtin_trap())
HIPIFY_FUNCTION(void, __brkpt, (), __builtin_debugtrap())

HIPIFY_FUNCTION(unsigned, __isShared, (const void* address),
                return hipify_compat::is_shared(address))
HIPIFY_FUNCTION(unsigned, __isLocal, (const void* address),
                return hipify_compat::is_private(address))
HIPIFY_FUNCTION(unsigned, __isGlobal, (const void* address),
                return !(__isShared)(address) && !(__isLocal)(address))

// CUDA promises a pause of between none and twice the time, and of at most a millisecond.
// One step here is about 64 clock cycles.
HIPIFY_FUNCTION(void, __nanosleep, (unsigned nanoseconds),
                for (unsigned steps = (nanoseconds < 1000000u ? nanoseconds : 1000000u) / 64;
                     steps != 0; --steps) __builtin_amdgcn_s_sleep(1))

// The copy is made at once, so there is nothing to commit or wait for.
HIPIFY_FUNCTION(void, __pipeline_memcpy_async,
                (void* to, const void* from, size_t bytes, size_t zeros = 0),
                __builtin_memcpy(to, from, bytes - zeros);
                __builtin_memset(static_cast<char*>(to) + bytes - zeros, 0, zeros))
HIPIFY_FUNCTION(void, __pipeline_commit, (), return)
HIPIFY_FUNCTION(void, __pipeline_wait_prior, (size_t), return)
#undef HIPIFY_FUNCTION

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_DEVICE_H
