// PTX instructions as C++ functions, from hipify-cpp. Types and qualifiers keep their PTX names.
#ifndef HIPIFY_COMPAT_PTX_H
#define HIPIFY_COMPAT_PTX_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#if defined(__HIPCC__)

namespace hipify_ptx {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using b8 = u8;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using f32 = float;

enum Orders { relaxed = __ATOMIC_RELAXED, acquire = __ATOMIC_ACQUIRE, release = __ATOMIC_RELEASE };
enum Scopes {
  cta = __HIP_MEMORY_SCOPE_WORKGROUP,
  gpu = __HIP_MEMORY_SCOPE_AGENT,
  sys = __HIP_MEMORY_SCOPE_SYSTEM
};

__device__ inline u64 low_bits(u32 count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

// Positions and lengths use their low eight bits; a signed field is extended from its top bit.
template <class T>
__device__ inline T bfe(T value, u32 position, u32 length) {
  const u32 top = 8 * sizeof(T) - 1;
  position &= 0xff;
  length &= 0xff;
  const bool is_signed = static_cast<T>(-1) < 1;
  if (length == 0 || (position > top && !is_signed)) return 0;
  const T shifted = value >> (position > top ? top : position);
  if (length > top) return shifted;
  const bool negative = is_signed && ((shifted >> (length - 1)) & 1) != 0;
  return static_cast<T>(negative ? shifted | ~low_bits(length) : shifted & low_bits(length));
}

template <class T>
__device__ inline T bfi(T field, T base, u32 position, u32 length) {
  position &= 0xff;
  if (position >= 8 * sizeof(T)) return base;
  const T mask = static_cast<T>(low_bits(length & 0xff) << position);
  return (base & ~mask) | ((field << position) & mask);
}

// The position of the highest bit that is not a sign bit, or all ones.
template <class T>
__device__ inline u32 bfind(T value) {
  const u64 bits = value < T(0) ? static_cast<T>(~value) : value;
  return bits == 0 ? ~0u : 63 - __builtin_clzll(bits);
}

__device__ inline b32 lop3(b32 a, b32 b, b32 c, u32 table) {
  b32 result = 0;
  for (u32 row = 0; row < 8; ++row) {
    if ((table >> row) & 1) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  }
  return result;
}

// The top bit of a selector asks for the byte's sign in place of the byte.
__device__ inline b32 prmt(b32 low, b32 high, b32 selectors) {
  b32 result = 0;
  for (u32 i = 0; i < 4; ++i, selectors >>= 4) {
    const u32 byte = ((selectors & 4 ? high : low) >> (8 * (selectors & 3))) & 0xff;
    result |= (selectors & 8 ? (byte >> 7) * 0xff : byte) << (8 * i);
  }
  return result;
}

// What a "memory" clobber asks for: the compiler moves no access across it.
__device__ inline void barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

// An address is a pointer or a 64-bit integer.
template <class T, int Order, int Scope, class Address>
__device__ inline T ld(Address address) {
  return __hip_atomic_load((const T*)address, Order, Scope);
}

template <class T, int Order, int Scope, class Address, class Value>
__device__ inline void st(Address address, Value value) {
  __hip_atomic_store((T*)address, (T)value, Order, Scope);
}

}  // namespace hipify_ptx

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_PTX_H
