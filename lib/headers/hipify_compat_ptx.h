// PTX's moves, comparisons, bit operations, loads and stores, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_H
#define HIPIFY_COMPAT_PTX_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_BASE_H
#include "hipify_compat_ptx_base.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

HIPIFY_INSTRUCTION Bits<T> mov(In<T> a) { return a; }

// The first part is the lowest.
template <class T, int Count>
__device__ inline T pack(const In<u64> (&parts)[Count]) {
  constexpr int width = 8 * sizeof(T) / Count;
  T whole = 0;
  for (int i = 0; i < Count; ++i) whole |= static_cast<T>(parts[i] & low_bits(width)) << i * width;
  return whole;
}

// Comparisons

template <Qualifier... Qs, class T>
__device__ inline bool compare(T a, T b) {
  if (a != a || b != b) return has<Qs...>(equ, neu, ltu, leu, gtu, geu, nan_);
  return a < b    ? has<Qs...>(ne, neu, lt, ltu, le, leu, lo, ls, num)
         : a == b ? has<Qs...>(eq, equ, le, leu, ge, geu, ls, hs, num)
                  : has<Qs...>(ne, neu, gt, gtu, ge, geu, hi, hs, num);
}

template <Qualifier... Qs>
__device__ inline bool combine(bool p, bool c) {
  return has<Qs...>(and_) ? p && c : has<Qs...>(or_) ? p || c : has<Qs...>(xor_) ? p != c : p;
}

HIPIFY_INSTRUCTION bool setp(In<T> a, In<T> b, bool c = false) {
  return combine<Qs...>(compare<Qs...>(flushed<Qs...>(a.value), flushed<Qs...>(b.value)), c);
}

// The second result combines the opposite of the comparison.
HIPIFY_INSTRUCTION Vector<bool, 2> setp_both(In<T> a, In<T> b, bool c = false) {
  const bool p = compare<Qs...>(flushed<Qs...>(a.value), flushed<Qs...>(b.value));
  return {{combine<Qs...>(p, c), combine<Qs...>(!p, c)}};
}

template <class OfD, class T, Qualifier... Qs>
__device__ inline OfD set(In<T> a, In<T> b, bool c = false) {
  return setp<T, Qs...>(a, b, c) ? OfD(Traits<OfD>::is_float ? 1 : -1) : OfD(0);
}

HIPIFY_INSTRUCTION T selp(In<T> a, In<T> b, bool p) { return p ? a : b; }

template <class T, class OfC, Qualifier... Qs>
__device__ inline T slct(In<T> a, In<T> b, In<OfC> c) {
  return flushed<Qs...>(c.value) >= 0 ? a : b;
}

// Bit operations

HIPIFY_INSTRUCTION T bit_and(In<T> a, In<T> b) { return a & b; }
HIPIFY_INSTRUCTION T bit_or(In<T> a, In<T> b) { return a | b; }
HIPIFY_INSTRUCTION T bit_xor(In<T> a, In<T> b) { return a ^ b; }
HIPIFY_INSTRUCTION T bit_not(In<T> a) { return a ^ T(-1); }
HIPIFY_INSTRUCTION T cnot(In<T> a) { return a == 0; }

// A count past the width shifts everything out.
HIPIFY_INSTRUCTION T shl(In<T> a, u32 count) { return count < 8 * sizeof(T) ? a << count : 0; }
HIPIFY_INSTRUCTION T shr(In<T> a, u32 count) {
  return count < 8 * sizeof(T) ? a >> count : a < T(0) ? T(-1) : T(0);
}

HIPIFY_INSTRUCTION T shf(In<T> low, In<T> high, u32 count) {
  count = has<Qs...>(wrap) ? count & 31 : count < 32 ? count : 32;
  const u64 both = static_cast<u64>(high.value) << 32 | low;
  return static_cast<T>(has<Qs...>(left) ? both << count >> 32 : both >> count);
}

HIPIFY_INSTRUCTION u32 popc(In<T> a) { return __builtin_popcountll(a); }
HIPIFY_INSTRUCTION u32 clz(In<T> a) {
  return a == 0 ? 8 * sizeof(T) : __builtin_clzll(a) - (64 - 8 * sizeof(T));
}
HIPIFY_INSTRUCTION T brev(In<T> a) {
  return static_cast<T>(__builtin_bitreverse64(a) >> (64 - 8 * sizeof(T)));
}

// Positions and lengths use their low eight bits; a signed field is extended from its top bit.
HIPIFY_INSTRUCTION T bfe(In<T> value, u32 position, u32 length) {
  const u32 top = 8 * sizeof(T) - 1;
  position &= 0xff;
  length &= 0xff;
  if (length == 0 || (position > top && !Traits<T>::is_signed)) return 0;
  const T shifted = value >> (position > top ? top : position);
  return length > top ? shifted : static_cast<T>(extend(shifted, length, Traits<T>::is_signed));
}

HIPIFY_INSTRUCTION T bfi(In<T> field, In<T> base, u32 position, u32 length) {
  position &= 0xff;
  if (position >= 8 * sizeof(T)) return base;
  const T mask = static_cast<T>(low_bits(length & 0xff) << position);
  return (base & ~mask) | ((field << position) & mask);
}

// The position of the highest bit that is not a sign bit, or all ones.
HIPIFY_INSTRUCTION u32 bfind(In<T> value) {
  const u64 bits = value < T(0) ? static_cast<T>(~value) : value.value;
  if (bits == 0) return ~0u;
  const u32 position = 63 - __builtin_clzll(bits);
  return has<Qs...>(shiftamt) ? 8 * sizeof(T) - 1 - position : position;
}

// The position of the `offset`th set bit from `base`, upwards or downwards, or all ones.
__device__ inline u32 fns(u32 mask, u32 base, s32 offset) {
  if (offset == 0) return base < 32 && (mask >> base & 1) ? base : ~0u;
  const s32 step = offset < 0 ? -1 : 1;
  for (; base < 32; base += step) {
    if ((mask >> base & 1) && (offset -= step) == 0) return base;
  }
  return ~0u;
}

HIPIFY_INSTRUCTION T bmsk(u32 position, u32 length) {
  if (has<Qs...>(wrap)) position &= 31, length &= 31;
  return position < 32 ? static_cast<T>(low_bits(length) << position) : 0;
}

HIPIFY_INSTRUCTION T szext(In<T> a, u32 width) {
  width = has<Qs...>(wrap) ? width & 31 : width < 32 ? width : 32;
  return width == 0 ? 0 : static_cast<T>(extend(a, width, Traits<T>::is_signed));
}

__device__ inline b32 lop3(In<b32> a, In<b32> b, In<b32> c, u32 table) {
  b32 result = 0;
  for (u32 line = 0; line < 8; ++line) {
    if ((table >> line) & 1)
      result |= (line & 4 ? +a : ~a) & (line & 2 ? +b : ~b) & (line & 1 ? +c : ~c);
  }
  return result;
}

// The top bit of a selector asks for the byte's sign in place of the byte. A mode has four fixed
// sets of selectors.
template <Qualifier... Qs>
__device__ inline b32 prmt(In<b32> low, In<b32> high, u32 selectors) {
  constexpr u64 sets = has<Qs...>(f4e)   ? 0x6543543243213210
                       : has<Qs...>(b4e) ? 0x0123701267015670
                       : has<Qs...>(rc8) ? 0x3333222211110000
                       : has<Qs...>(ecl) ? 0x3333322232113210
                       : has<Qs...>(ecr) ? 0x3210221011100000
                                         : 0x3232101032321010;
  if (sizeof...(Qs) != 0) selectors = static_cast<u32>(sets >> 16 * (selectors & 3));
  b32 result = 0;
  for (u32 i = 0; i < 4; ++i, selectors >>= 4) {
    const u32 byte = ((selectors & 4 ? high : low) >> (8 * (selectors & 3))) & 0xff;
    result |= (selectors & 8 ? (byte >> 7) * 0xff : byte) << (8 * i);
  }
  return result;
}

// Loads and stores

// A pointer or an integer. In shared and local memory its low 32 bits are the whole address.
struct Address {
  char* pointer;
  u32 offset;

  template <class Base>
  __device__ Address(HIPIFY_UNSET_OPERAND Base base, HIPIFY_UNSET_OPERAND s64 bytes = 0)
      : pointer((char*)(If<__is_pointer(Base), Base, u64>)base + bytes),
        offset(as<u32>(base) + static_cast<u32>(bytes)) {}
};

#ifdef __HIPCC__
template <Qualifier... Qs>
using InSpace = __attribute__((address_space(has<Qs...>(shared) ? 3 : 5))) char*;

template <class T, Qualifier... Qs>
__device__ inline T* locate(Address address) {
  if constexpr (has<Qs...>(shared, local)) return (T*)(InSpace<Qs...>)u64(address.offset);
  return (T*)address.pointer;
}

template <Qualifier... Qs>
constexpr int scope() {
  return has<Qs...>(cta, shared)   ? __HIP_MEMORY_SCOPE_WORKGROUP
         : has<Qs...>(sys, cv, wt) ? __HIP_MEMORY_SCOPE_SYSTEM
                                   : __HIP_MEMORY_SCOPE_AGENT;
}

// An atomic access with an order of its own would order only its own address space. The built-in
// takes no template argument for its order.
#define HIPIFY_FENCE(name, order)                 \
  template <Qualifier... Qs>                      \
  __device__ inline void name() {                 \
    if constexpr (has<Qs...>(cta)) {              \
      __builtin_amdgcn_fence(order, "workgroup"); \
    } else if constexpr (has<Qs...>(sys)) {       \
      __builtin_amdgcn_fence(order, "");          \
    } else {                                      \
      __builtin_amdgcn_fence(order, "agent");     \
    }                                             \
  }
HIPIFY_FENCE(acquire_fence, __ATOMIC_ACQUIRE)
HIPIFY_FENCE(release_fence, __ATOMIC_RELEASE)
HIPIFY_FENCE(fence, __ATOMIC_SEQ_CST)
#undef HIPIFY_FENCE
#else
template <class T, Qualifier... Qs>
__device__ inline T* locate(Address address) {
  return (T*)address.pointer;
}
#endif

// What one access moves. It may hold any type.
template <unsigned Bytes, bool = (Bytes > 8)>
struct Access {
  typedef Word<Bytes> Type __attribute__((may_alias));
};
template <unsigned Bytes>
struct Access<Bytes, true> {
  typedef u32 Type __attribute__((ext_vector_type(Bytes / 4), may_alias));
};

template <class T, Qualifier... Qs>
using Loaded = If<vector_size<Qs...>() == 1, Bits<T>, Vector<Bits<T>, vector_size<Qs...>()>>;

// Code bypasses a cache to see other blocks' writes, so those accesses count as ordered ones.
template <Qualifier... Qs>
constexpr bool is_coherent() {
  return has<Qs...>(relaxed, acquire, release, cg, cv, wt);
}

HIPIFY_INSTRUCTION Loaded<T, Qs...> ld(Address address) {
  using Unit = typename Access<sizeof(Loaded<T, Qs...>)>::Type;
  const Unit* from = (const Unit*)locate<char, Qs...>(address);
  Unit value;
  if constexpr (!is_coherent<Qs...>() && !has<Qs...>(volatile_)) {
    value = *from;
#ifdef __HIPCC__
  } else if constexpr (is_coherent<Qs...>() && sizeof(Unit) <= 8) {
    value = __hip_atomic_load(from, __ATOMIC_RELAXED, scope<Qs...>());
#endif
  } else {
    value = *static_cast<const volatile Unit*>(from);
  }
#ifdef __HIPCC__
  if (has<Qs...>(acquire)) acquire_fence<Qs...>();
#endif
  return hipify_compat::bits_as<Loaded<T, Qs...>>(value);
}

template <Qualifier... Qs, class Value>
__device__ inline void store(Address address, Value stored) {
  using Unit = typename Access<sizeof(Value)>::Type;
  Unit* to = (Unit*)locate<char, Qs...>(address);
  const Unit value = hipify_compat::bits_as<Unit>(stored);
#ifdef __HIPCC__
  if (has<Qs...>(release)) release_fence<Qs...>();
#endif
  if constexpr (!is_coherent<Qs...>() && !has<Qs...>(volatile_)) {
    *to = value;
#ifdef __HIPCC__
  } else if constexpr (is_coherent<Qs...>() && sizeof(Unit) <= 8) {
    __hip_atomic_store(to, value, __ATOMIC_RELAXED, scope<Qs...>());
#endif
  } else {
    *static_cast<volatile Unit*>(to) = value;
  }
}

HIPIFY_INSTRUCTION void st(Address address, In<T> value) { store<Qs...>(address, value.value); }
HIPIFY_INSTRUCTION void st_vector(Address address, const In<T> (&values)[vector_size<Qs...>()]) {
  store<Qs...>(address, vector_of(values));
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_H
