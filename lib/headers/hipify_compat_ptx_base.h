// PTX's types, qualifiers and operands, from hipify-cpp.
//
// An instruction is a function. Its template arguments are its types and then its qualifiers:
// `mad.hi.s32 d, a, b, c` is `d = mad<s32, hi>(a, b, c)`.
#ifndef HIPIFY_COMPAT_PTX_BASE_H
#define HIPIFY_COMPAT_PTX_BASE_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

// Clang takes these parts of C++17 under the older standards too.
#define HIPIFY_PTX_BEGIN \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wc++17-extensions\"")
#define HIPIFY_PTX_END _Pragma("clang diagnostic pop")

// Begins the function of an instruction with one type.
#define HIPIFY_INSTRUCTION            \
  template <class T, Qualifier... Qs> \
  __device__ inline

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

using pred = bool;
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
__extension__ typedef unsigned __int128 b128;
using f32 = float;
using f64 = double;

// The types that C++ lacks are held as their bits.
template <class Storage, int Exponent, int Fraction, int Count = 1>
struct SmallFloat {
  static constexpr int exponent = Exponent, fraction = Fraction, count = Count;
  static constexpr int width = 8 * sizeof(Storage) / Count;
};
using f16 = SmallFloat<u16, 5, 10>;
using f16x2 = SmallFloat<u32, 5, 10, 2>;
using bf16 = SmallFloat<u16, 8, 7>;
using bf16x2 = SmallFloat<u32, 8, 7, 2>;
using tf32 = SmallFloat<u32, 8, 10>;
using e4m3 = SmallFloat<u8, 4, 3>;
using e4m3x2 = SmallFloat<u16, 4, 3, 2>;
using e5m2 = SmallFloat<u8, 5, 2>;
using e5m2x2 = SmallFloat<u16, 5, 2, 2>;

template <int Width, bool Signed>
struct SmallInteger {};
using b1 = SmallInteger<1, false>;
using u2 = SmallInteger<2, false>;
using s2 = SmallInteger<2, true>;
using u4 = SmallInteger<4, false>;
using s4 = SmallInteger<4, true>;

template <class T>
struct Traits {
  using Bits = T;
  static constexpr int width = 8 * sizeof(T);
  static constexpr bool is_signed = T(-1) < T(1), is_float = __is_floating_point(T);
};
template <class Storage, int Exponent, int Fraction, int Count>
struct Traits<SmallFloat<Storage, Exponent, Fraction, Count>> {
  using Bits = Storage;
  static constexpr int width = 8 * sizeof(Storage) / Count;
  static constexpr bool is_signed = true, is_float = true;
};
template <int Width, bool Signed>
struct Traits<SmallInteger<Width, Signed>> {
  using Bits = u8;
  static constexpr int width = Width;
  static constexpr bool is_signed = Signed, is_float = false;
};
template <class T>
using Bits = typename Traits<T>::Bits;

template <bool Condition, class Yes, class No>
struct Choice {
  using Type = Yes;
};
template <class Yes, class No>
struct Choice<false, Yes, No> {
  using Type = No;
};
template <bool Condition, class Yes, class No>
using If = typename Choice<Condition, Yes, No>::Type;

template <unsigned Bytes>
using Word =
    If<Bytes == 1, u8, If<Bytes == 2, u16, If<Bytes == 4, u32, If<Bytes == 8, u64, b128>>>>;

// A name that C++ or a function has taken ends in an underscore.
// clang-format off
enum Qualifier {
  hi, lo, cc, sat, relu, wrap, clamp, shiftamt, left, right,
  f4e, b4e, rc8, ecl, ecr, rc16,
  eq, ne, lt, le, gt, ge, ls, hs, equ, neu, ltu, leu, gtu, geu, num, nan_,
  and_, or_, xor_, add_, min_, max_, inc, dec, exch,
  rn, rna, rz, rm, rp, rni, rzi, rmi, rpi, ftz, satfinite, keep_nan, xorsign,
  finite_, infinite, number, notanumber, normal, subnormal,
  shared, local, volatile_, cg, cv, wt, v2, v4, v8,
  relaxed, acquire, release, acq_rel, cta, gpu, sys,
  up, down, bfly, idx, all, any, uni,
  x1, x2, x4, trans, row, col
};
// clang-format on

// Whether an instruction has one of the wanted qualifiers.
template <Qualifier... Qs, class... Wanted>
constexpr bool has(Wanted... wanted) {
  const u64 low = ((Qs < 64 ? 1ull << Qs % 64 : 0) | ... | 0);
  const u64 high = ((Qs < 64 ? 0 : 1ull << Qs % 64) | ... | 0);
  return ((((wanted < 64 ? low : high) >> wanted % 64) & 1) || ...);
}

template <Qualifier... Qs>
constexpr hipify_compat::Round rounding() {
  using hipify_compat::Round;
  return has<Qs...>(rz, rzi)   ? Round::zero
         : has<Qs...>(rm, rmi) ? Round::down
         : has<Qs...>(rp, rpi) ? Round::up
                               : Round::nearest;
}

// A register has no type of its own, so a floating-point number and an integer share their bits.
template <class To, class From>
__device__ inline To as(From value) {
  if constexpr (__is_floating_point(From) && !__is_floating_point(To)) {
    return as<To>(hipify_compat::bits_as<Word<sizeof(From)>>(value));
  } else if constexpr (__is_floating_point(To) && !__is_floating_point(From)) {
    return hipify_compat::bits_as<To>(as<Word<sizeof(To)>>(value));
  } else if constexpr (__is_pointer(From) || __is_pointer(To)) {
    return (To)(u64)value;
  } else {
    return static_cast<To>(value);
  }
}

// An operand may be a variable that only other lanes have set, as in a shuffle. Unless told so,
// Clang takes that to be impossible. In a constructor it applies the mark to the argument before,
// so each marks two.
#define HIPIFY_UNSET_OPERAND __attribute__((maybe_undef))

// A source operand.
template <class T>
struct In {
  Bits<T> value;

  template <class From>
  __device__ In(HIPIFY_UNSET_OPERAND From from, HIPIFY_UNSET_OPERAND int = 0)
      : value(as<Bits<T>>(from)) {}
  __device__ operator Bits<T>() const { return value; }
};

template <class T, int Count>
struct Vector {
  T items[Count];

  __device__ T& operator[](int index) { return items[index]; }
  __device__ const T& operator[](int index) const { return items[index]; }
};

template <class T, int Count>
__device__ inline Vector<Bits<T>, Count> vector_of(const In<T> (&operands)[Count]) {
  Vector<Bits<T>, Count> vector;
  for (int i = 0; i < Count; ++i) vector[i] = operands[i];
  return vector;
}

template <Qualifier... Qs>
constexpr int vector_size() {
  return has<Qs...>(v8) ? 8 : has<Qs...>(v4, x4) ? 4 : has<Qs...>(v2, x2) ? 2 : 1;
}

// PTX's `_`, a destination that is thrown away.
struct Sink {};

template <class To, class From>
__device__ inline void put(To& to, From value) {
  to = as<To>(value);
}
template <class To, class From>
__device__ inline void put(volatile To& to, From value) {
  to = as<To>(value);
}
template <class From>
__device__ inline void put(Sink&, From) {}

template <class... To>
struct Destinations {
  template <class T>
  __device__ void fill(const T*) {}
};
template <class First, class... Rest>
struct Destinations<First, Rest...> {
  static constexpr int count = 1 + sizeof...(Rest);
  First& first;
  Destinations<Rest...> rest;

  __device__ Destinations(First& one, Rest&... others) : first(one), rest{others...} {}

  template <class T>
  __device__ void fill(const T* values) {
    put(first, *values);
    rest.fill(values + 1);
  }
  template <class T>
  __device__ void operator=(const Vector<T, count>& vector) {
    fill(vector.items);
  }
  // Several destinations take a value in equal parts, the lowest first.
  template <class T>
  __device__ void operator=(T value) {
    using Part = If<count == 1, T, Word<sizeof(T) / count>>;
    fill(hipify_compat::bits_as<Vector<Part, count>>(value).items);
  }
};

// What is assigned to the result goes to the destinations bit for bit, whatever their types.
template <class... To>
__device__ inline Destinations<To...> tie(To&&... to) {
  return {to...};
}

constexpr u64 low_bits(u32 count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

// The lowest `width` bits, as a number with or without a sign.
constexpr s64 extend(u64 bits, int width, bool is_signed) {
  return is_signed ? static_cast<s64>(bits << (64 - width)) >> (64 - width)
                   : static_cast<s64>(bits & low_bits(width));
}

// The nearest number that fits in `width` bits, for a width below 64.
__device__ inline s64 saturate(s64 value, int width, bool is_signed) {
  const s64 highest = low_bits(width - is_signed), lowest = is_signed ? ~highest : 0;
  return value < lowest ? lowest : value > highest ? highest : value;
}

// `.ftz` takes a denormal float for a zero of the same sign.
template <Qualifier... Qs, class T>
__device__ inline T flushed(T value) {
  if constexpr (has<Qs...>(ftz) && __is_same(T, f32)) {
    if ((as<u32>(value) & 0x7f800000) == 0) return as<f32>(as<u32>(value) & 0x80000000);
  }
  return value;
}

// What `.ftz`, `.sat` and `.relu` make of a floating-point result.
template <Qualifier... Qs, class T>
__device__ inline T finished(T value) {
  value = flushed<Qs...>(value);
  if (has<Qs...>(sat)) return value > 1 ? 1 : value > 0 ? value : 0;
  return has<Qs...>(relu) && value <= 0 ? 0 : value;
}

__device__ inline u32 thread_rank() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// What a "memory" clobber asks for: the compiler moves no access across it.
__device__ inline void barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

// Stands for an instruction that only tunes NVIDIA's hardware.
template <class... Operands>
__device__ inline u64 hint(const Operands&...) {
  return 0;
}

// Chooses among the instructions that a macro or a template argument may spell.
constexpr bool same(const char* one, const char* other) {
  return *one == *other && (*one == 0 || same(one + 1, other + 1));
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_BASE_H
