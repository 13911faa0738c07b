// The functions and traits of `cuda::std` that device code cannot take from `std`, from hipify-cpp.
#ifndef HIPIFY_COMPAT_STD_H
#define HIPIFY_COMPAT_STD_H

#ifndef HIPIFY_COMPAT_LIBCU_H
#include "hipify_compat_libcu.h"
#endif

#include <algorithm>
#include <functional>
#include <limits>

// Clang reads <complex> before any file, so `polar` keeps the assertion that libcu.h switches off.
#if defined(__HIP_DEVICE_COMPILE__) && defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 14
#include <complex>
#define HIPIFY_POLAR(T)                                                \
  template <>                                                          \
  inline std::complex<T> std::polar(const T& length, const T& angle) { \
    return {length * std::cos(angle), length * std::sin(angle)};       \
  }
HIPIFY_POLAR(float)
HIPIFY_POLAR(double)
#undef HIPIFY_POLAR
#endif

#if __cplusplus >= 201402L

struct __half;
struct __hip_bfloat16;
struct __mt_bfloat16;
struct __hip_fp8_e4m3;
struct __hip_fp8_e5m2;

#define HIPIFY_FUNCTION HIPIFY_PORTABLE constexpr

namespace hipify_cuda {
namespace details {

// The limits of a type of 16 bits, whose fraction has `Fraction` of them.
template <class T, int Fraction>
struct ShortFloatLimits : std::numeric_limits<float> {
  static constexpr int digits = Fraction + 1;
  static constexpr int digits10 = Fraction * 301 / 1000;
  static constexpr int max_digits10 = 2 + digits * 301 / 1000;
  static constexpr int max_exponent = 1 << (14 - Fraction);
  static constexpr int min_exponent = 3 - max_exponent;
  static constexpr int max_exponent10 = max_exponent * 301 / 1000;
  static constexpr int min_exponent10 = (min_exponent - 1) * 301 / 1000;

#define HIPIFY_LIMIT(name, bits) \
  HIPIFY_PORTABLE static T(name)() { return from_bits<T>(static_cast<std::uint16_t>(bits)); }
  HIPIFY_LIMIT(min, 1 << Fraction)
  HIPIFY_LIMIT(max, 0x7fff - (1 << Fraction))
  HIPIFY_LIMIT(lowest, 0xffff - (1 << Fraction))
  HIPIFY_LIMIT(epsilon, (max_exponent - 1 - Fraction) << Fraction)
  HIPIFY_LIMIT(round_error, (max_exponent - 2) << Fraction)
  HIPIFY_LIMIT(infinity, 0x8000 - (1 << Fraction))
  HIPIFY_LIMIT(quiet_NaN, 0x8000 - (1 << (Fraction - 1)))
  HIPIFY_LIMIT(signaling_NaN, 0x8000 - (3 << (Fraction - 2)))
  HIPIFY_LIMIT(denorm_min, 1)
#undef HIPIFY_LIMIT
};

template <class Result, class Function>
struct Proclaimed {
  template <class... Arguments>
  HIPIFY_FUNCTION Result operator()(Arguments&&... arguments) const {
    return function(static_cast<Arguments&&>(arguments)...);
  }
  mutable Function function;
};

template <class Function>
struct Negated {
  template <class... Arguments>
  HIPIFY_FUNCTION bool operator()(Arguments&&... arguments) const {
    return !function(static_cast<Arguments&&>(arguments)...);
  }
  mutable Function function;
};

}  // namespace details

template <class Result, class Function>
HIPIFY_FUNCTION details::Proclaimed<Result, std::decay_t<Function>> proclaim_return_type(
    Function&& function) {
  return {static_cast<Function&&>(function)};
}

#define HIPIFY_EXTREME(name, result)                                                   \
  template <class T = void>                                                            \
  struct name {                                                                        \
    HIPIFY_FUNCTION T operator()(const T& a, const T& b) const { return result; }      \
  };                                                                                   \
  template <>                                                                          \
  struct name<void> {                                                                  \
    template <class Left, class Right>                                                 \
    HIPIFY_FUNCTION std::common_type_t<Left, Right> operator()(const Left& a,          \
                                                               const Right& b) const { \
      return result;                                                                   \
    }                                                                                  \
  };
HIPIFY_EXTREME(minimum, a < b ? a : b)
HIPIFY_EXTREME(maximum, a < b ? b : a)
#undef HIPIFY_EXTREME

template <class Left, class Right>
HIPIFY_FUNCTION std::common_type_t<Left, Right> ceil_div(Left a, Right b) {
  return a / b + (a % b != 0);
}
template <class Left, class Right>
HIPIFY_FUNCTION std::common_type_t<Left, Right> round_up(Left a, Right b) {
  return hipify_cuda::ceil_div(a, b) * b;
}
template <class Left, class Right>
HIPIFY_FUNCTION std::common_type_t<Left, Right> round_down(Left a, Right b) {
  return a / b * b;
}

}  // namespace hipify_cuda

namespace hipify_std {

// `std` would give zeros for the short types. The limits of those of 8 bits do not compile.
template <class T>
struct numeric_limits : std::numeric_limits<T> {};
template <class T>
struct numeric_limits<const T> : numeric_limits<T> {};
template <>
struct numeric_limits<__hip_fp8_e4m3>;
template <>
struct numeric_limits<__hip_fp8_e5m2>;
template <>
struct numeric_limits<__half> : hipify_cuda::details::ShortFloatLimits<__half, 10> {};
template <>
struct numeric_limits<__hip_bfloat16> : hipify_cuda::details::ShortFloatLimits<__hip_bfloat16, 7> {
};
template <>
struct numeric_limits<__mt_bfloat16> : hipify_cuda::details::ShortFloatLimits<__mt_bfloat16, 7> {};

// What `std` has only from C++20 on.

template <class T>
struct type_identity {
  using type = T;
};
template <class T>
using type_identity_t = typename type_identity<T>::type;
template <class T>
using remove_cvref = std::remove_cv<std::remove_reference_t<T>>;
template <class T>
using remove_cvref_t = typename remove_cvref<T>::type;

struct identity {
  using is_transparent = void;
  // Numbers come back by value, since rocThrust's iterators would keep a reference to a temporary.
  template <class T, class Plain = std::decay_t<T>>
  HIPIFY_FUNCTION std::conditional_t<std::is_arithmetic<Plain>::value, Plain, T&&> operator()(
      T&& value) const {
    return static_cast<T&&>(value);
  }
};

template <class Enum>
HIPIFY_FUNCTION std::underlying_type_t<Enum> to_underlying(Enum value) {
  return static_cast<std::underlying_type_t<Enum>>(value);
}

HIPIFY_FUNCTION bool is_constant_evaluated() { return __builtin_is_constant_evaluated(); }
[[noreturn]] HIPIFY_PORTABLE inline void unreachable() { __builtin_unreachable(); }

template <std::size_t Alignment, class T>
HIPIFY_PORTABLE inline T* assume_aligned(T* address) {
  return static_cast<T*>(__builtin_assume_aligned(address, Alignment));
}

// These compare integers by value, whatever their signs.
template <class Left, class Right>
HIPIFY_FUNCTION bool cmp_less(Left a, Right b) {
  const bool a_is_negative = a < 1 && a != 0, b_is_negative = b < 1 && b != 0;
  return a_is_negative != b_is_negative ? a_is_negative : std::uint64_t(a) < std::uint64_t(b);
}
#define HIPIFY_COMPARE(name, result)           \
  template <class Left, class Right>           \
  HIPIFY_FUNCTION bool name(Left a, Right b) { \
    return result;                             \
  }
HIPIFY_COMPARE(cmp_greater, hipify_std::cmp_less(b, a))
HIPIFY_COMPARE(cmp_less_equal, !hipify_std::cmp_less(b, a))
HIPIFY_COMPARE(cmp_greater_equal, !hipify_std::cmp_less(a, b))
HIPIFY_COMPARE(cmp_not_equal, hipify_std::cmp_less(a, b) || hipify_std::cmp_less(b, a))
HIPIFY_COMPARE(cmp_equal, !hipify_std::cmp_not_equal(a, b))
#undef HIPIFY_COMPARE

enum class endian { little, big, native = little };

template <class To, class From>
HIPIFY_FUNCTION To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}

#define HIPIFY_BITS(Result, name, ...)                                \
  template <class T>                                                  \
  HIPIFY_FUNCTION Result name(T x) {                                  \
    static_assert(std::is_unsigned<T>::value && sizeof(T) <= 8,       \
                  "this takes an unsigned integer of up to 64 bits"); \
    return static_cast<Result>(__VA_ARGS__);                          \
  }
HIPIFY_BITS(int, popcount, __builtin_popcountll(x))
HIPIFY_BITS(int, bit_width, x == 0 ? 0 : 64 - __builtin_clzll(x))
HIPIFY_BITS(int, countl_zero, 8 * sizeof(T) - hipify_std::bit_width(x))
HIPIFY_BITS(int, countr_zero, x == 0 ? 8 * sizeof(T) : __builtin_ctzll(x))
HIPIFY_BITS(int, countl_one, hipify_std::countl_zero<T>(~x))
HIPIFY_BITS(int, countr_one, hipify_std::countr_zero<T>(~x))
HIPIFY_BITS(bool, has_single_bit, hipify_std::popcount(x) == 1)
HIPIFY_BITS(T, bit_floor, x == 0 ? 0 : 1ull << (hipify_std::bit_width(x) - 1))
HIPIFY_BITS(T, bit_ceil, x <= 1 ? 1 : 1ull << hipify_std::bit_width<T>(x - 1))
#undef HIPIFY_BITS

template <class T>
HIPIFY_FUNCTION T rotl(T x, int count) {
  const unsigned left = static_cast<unsigned>(count), width = 8 * sizeof(T);
  return static_cast<T>(x << left % width | x >> (0 - left) % width);
}
template <class T>
HIPIFY_FUNCTION T rotr(T x, int count) {
  return hipify_std::rotl(x, static_cast<int>(0u - static_cast<unsigned>(count)));
}
template <class T>
HIPIFY_FUNCTION T byteswap(T x) {
  return static_cast<T>(__builtin_bswap64(static_cast<std::uint64_t>(x)) >> (64 - 8 * sizeof(T)));
}

// What `std` has for the host alone, at least before C++20.

HIPIFY_PORTABLE inline void*(memcpy)(void* to, const void* from, std::size_t bytes) {
  return __builtin_memcpy(to, from, bytes);
}
HIPIFY_PORTABLE inline void*(memset)(void* to, int byte, std::size_t bytes) {
  return __builtin_memset(to, byte, bytes);
}

template <class T, class Value = T>
HIPIFY_FUNCTION T exchange(T& object, Value&& value) {
  T old = static_cast<T&&>(object);
  object = static_cast<Value&&>(value);
  return old;
}

template <class T>
HIPIFY_FUNCTION void swap(T& a, T& b) {
  a = hipify_std::exchange(b, static_cast<T&&>(a));
}
template <class T, std::size_t Count>
HIPIFY_FUNCTION void swap(T (&a)[Count], T (&b)[Count]) {
  for (std::size_t i = 0; i < Count; ++i) hipify_std::swap(a[i], b[i]);
}

template <class Function, class... Arguments>
HIPIFY_FUNCTION auto invoke(Function&& function, Arguments&&... arguments)
    -> decltype(static_cast<Function&&>(function)(static_cast<Arguments&&>(arguments)...)) {
  return static_cast<Function&&>(function)(static_cast<Arguments&&>(arguments)...);
}

template <class Function>
HIPIFY_FUNCTION hipify_cuda::details::Negated<std::decay_t<Function>> not_fn(Function&& function) {
  return {static_cast<Function&&>(function)};
}

template <class T>
class reference_wrapper {
 public:
  using type = T;

  HIPIFY_FUNCTION reference_wrapper(T& object) : object_(&object) {}
  reference_wrapper(T&&) = delete;
  HIPIFY_FUNCTION operator T&() const { return *object_; }
  HIPIFY_FUNCTION T& get() const { return *object_; }
  template <class... Arguments>
  HIPIFY_FUNCTION decltype(auto) operator()(Arguments&&... arguments) const {
    return get()(static_cast<Arguments&&>(arguments)...);
  }

 private:
  T* object_;
};

template <class T>
struct unwrap_reference : type_identity<T> {};
template <class T>
struct unwrap_reference<reference_wrapper<T>> : type_identity<T&> {};
template <class T>
using unwrap_ref_decay_t = typename unwrap_reference<std::decay_t<T>>::type;

template <class T>
HIPIFY_FUNCTION reference_wrapper<T> ref(T& object) {
  return object;
}
template <class T>
HIPIFY_FUNCTION reference_wrapper<const T> cref(const T& object) {
  return object;
}

template <class Output, class T>
HIPIFY_FUNCTION void fill(Output first, Output last, const T& value) {
  for (; first != last; ++first) *first = value;
}

template <class Input, class Output>
HIPIFY_FUNCTION Output copy(Input first, Input last, Output to) {
  for (; first != last; ++first, ++to) *to = *first;
  return to;
}

template <class Input, class T, class Combine = std::plus<>>
HIPIFY_FUNCTION T accumulate(Input first, Input last, T total, Combine combine = {}) {
  for (; first != last; ++first) total = combine(static_cast<T&&>(total), *first);
  return total;
}

template <class Iterator, class T, class Less = std::less<>>
HIPIFY_FUNCTION Iterator lower_bound(Iterator first, Iterator last, const T& value,
                                     Less less = {}) {
  while (first != last) {
    const Iterator middle = first + (last - first) / 2;
    less(*middle, value) ? first = middle + 1 : last = middle;
  }
  return first;
}

template <class Iterator, class T, class Less = std::less<>>
HIPIFY_FUNCTION Iterator upper_bound(Iterator first, Iterator last, const T& value,
                                     Less less = {}) {
  return hipify_std::lower_bound(first, last, value,
                                 [&](const auto& item, const T&) { return !less(value, item); });
}

}  // namespace hipify_std

#undef HIPIFY_FUNCTION

#endif  // C++14
#endif  // HIPIFY_COMPAT_STD_H
