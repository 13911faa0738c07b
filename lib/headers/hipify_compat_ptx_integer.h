// PTX's integer arithmetic, from hipify-cpp. It wraps around, with or without a sign.
#ifndef HIPIFY_COMPAT_PTX_INTEGER_H
#define HIPIFY_COMPAT_PTX_INTEGER_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_BASE_H
#include "hipify_compat_ptx_base.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// A chain of carries may pass through several functions, so each thread keeps its flag in shared
// memory. Within a function the optimiser holds it in a register.
template <class = void>
__device__ inline bool& carry_flag() {
  __shared__ bool flags[1024];
  return flags[thread_rank()];
}

template <class T>
using Wide = If<Traits<T>::is_signed, If<sizeof(T) == 2, s32, s64>, If<sizeof(T) == 2, u32, u64>>;

// Sets the flag under `.cc`.
HIPIFY_INSTRUCTION T sum(T a, T b, bool carry) {
  if (has<Qs...>(sat)) return static_cast<T>(saturate(s64(a) + s64(b) + carry, 32, true));
  using Unsigned = Word<sizeof(T)>;
  const Unsigned partial = Unsigned(a) + Unsigned(b), total = partial + carry;
  if constexpr (has<Qs...>(cc)) carry_flag() = partial < Unsigned(a) || total < partial;
  return static_cast<T>(total);
}

// To subtract is to add the complement, so the flag is set when nothing was borrowed.
HIPIFY_INSTRUCTION T add(In<T> a, In<T> b) { return sum<T, Qs...>(a, b, false); }
HIPIFY_INSTRUCTION T addc(In<T> a, In<T> b) { return sum<T, Qs...>(a, b, carry_flag()); }
HIPIFY_INSTRUCTION T sub(In<T> a, In<T> b) { return sum<T, Qs...>(a, ~b, true); }
HIPIFY_INSTRUCTION T subc(In<T> a, In<T> b) { return sum<T, Qs...>(a, ~b, carry_flag()); }

HIPIFY_INSTRUCTION T mul(In<T> a, In<T> b) {
  if (has<Qs...>(lo)) return static_cast<T>(u64(a.value) * u64(b.value));
  using Product = If<sizeof(T) == 8, b128, u64>;
  return static_cast<T>(Product(a.value) * Product(b.value) >> 8 * sizeof(T));
}
HIPIFY_INSTRUCTION T mad(In<T> a, In<T> b, In<T> c) {
  return add<T, Qs...>(mul<T, Qs...>(a, b), c);
}
HIPIFY_INSTRUCTION T madc(In<T> a, In<T> b, In<T> c) {
  return addc<T, Qs...>(mul<T, Qs...>(a, b), c);
}

HIPIFY_INSTRUCTION Wide<T> mul_wide(In<T> a, In<T> b) { return Wide<T>(a.value) * b.value; }
HIPIFY_INSTRUCTION Wide<T> mad_wide(In<T> a, In<T> b, In<Wide<T>> c) {
  return add<Wide<T>>(mul_wide<T>(a, b), c);
}

HIPIFY_INSTRUCTION T mul24(In<T> a, In<T> b) {
  const s64 product = extend(a, 24, Traits<T>::is_signed) * extend(b, 24, Traits<T>::is_signed);
  return static_cast<T>(has<Qs...>(hi) ? product >> 16 : product);
}
HIPIFY_INSTRUCTION T mad24(In<T> a, In<T> b, In<T> c) {
  return add<T, Qs...>(mul24<T, Qs...>(a, b), c);
}

HIPIFY_INSTRUCTION T neg(In<T> a) { return sub<T>(0, a); }
HIPIFY_INSTRUCTION T absolute(In<T> a) { return a < 0 ? neg<T>(a) : a.value; }
HIPIFY_INSTRUCTION T sad(In<T> a, In<T> b, In<T> c) {
  return add<T>(a < b ? sub<T>(b, a) : sub<T>(a, b), c);
}

// Dividing by zero gives all ones, as it does on NVIDIA's GPUs.
HIPIFY_INSTRUCTION T divide(In<T> a, In<T> b) {
  return b == 0 ? T(-1) : Traits<T>::is_signed && b == T(-1) ? neg<T>(a) : T(a / b);
}
HIPIFY_INSTRUCTION T rem(In<T> a, In<T> b) {
  return b == 0 ? T(-1) : Traits<T>::is_signed && b == T(-1) ? T(0) : T(a % b);
}

HIPIFY_INSTRUCTION T rectified(T a) { return has<Qs...>(relu) && a < T(0) ? T(0) : a; }
HIPIFY_INSTRUCTION T minimum(In<T> a, In<T> b) { return rectified<T, Qs...>(a < b ? a : b); }
HIPIFY_INSTRUCTION T maximum(In<T> a, In<T> b) { return rectified<T, Qs...>(a < b ? b : a); }

// Two numbers of 16 bits in one register.
struct u16x2 {
  using Half = u16;
};
struct s16x2 {
  using Half = s16;
};
#define HIPIFY_PAIRED(name)                                             \
  HIPIFY_INSTRUCTION u32 name##_pair(u32 a, u32 b) {                    \
    using Half = typename T::Half;                                      \
    const u16 high = name<Half, Qs...>(a >> 16, b >> 16);               \
    return u32(high) << 16 | static_cast<u16>(name<Half, Qs...>(a, b)); \
  }
HIPIFY_PAIRED(add)
HIPIFY_PAIRED(minimum)
HIPIFY_PAIRED(maximum)
#undef HIPIFY_PAIRED

// Adds the products of the parts of `a` with as many bytes of `b`.
template <class OfA, class OfB, int Parts>
__device__ inline u32 dot(u32 a, u32 b, u32 c) {
  for (int i = 0; i < Parts; ++i) {
    c += static_cast<u32>(extend(a >> i * 32 / Parts, 32 / Parts, Traits<OfA>::is_signed) *
                          extend(b >> i * 8, 8, Traits<OfB>::is_signed));
  }
  return c;
}
template <class OfA, class OfB>
__device__ inline u32 dp4a(u32 a, u32 b, u32 c) {
  return dot<OfA, OfB, 4>(a, b, c);
}
template <class OfA, class OfB, Qualifier Half>
__device__ inline u32 dp2a(u32 a, u32 b, u32 c) {
  return dot<OfA, OfB, 2>(a, Half == hi ? b >> 16 : b, c);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_INTEGER_H
