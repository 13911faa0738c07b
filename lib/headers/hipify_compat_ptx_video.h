// PTX's video instructions, from hipify-cpp: arithmetic on words, halves and bytes.
#ifndef HIPIFY_COMPAT_PTX_VIDEO_H
#define HIPIFY_COMPAT_PTX_VIDEO_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// A source operand, or the part of one that a selector such as `.b2` or `.h1` names.
struct Part {
  u32 bits;
  int width;

  __device__ Part(u32 word, int size = 32, int index = 0)
      : bits(word >> size * index), width(size) {}

  template <class T>
  __device__ s64 read() const {
    return extend(bits, width, Traits<T>::is_signed);
  }
};

enum class Video { add, sub, avrg, absdiff, least, most, shl, shr, set };

template <Video Operation, Qualifier... Q>
__device__ inline s64 operate(s64 a, s64 b) {
  const s64 count = has<Q...>(wrap) ? b & 31 : b < 32 ? b : 32;
  switch (Operation) {
    case Video::add:
      return a + b;
    case Video::sub:
      return a - b;
    case Video::avrg:
      return (a + b + (a + b >= 0)) >> 1;
    case Video::absdiff:
      return a < b ? b - a : a - b;
    case Video::least:
      return a < b ? a : b;
    case Video::most:
      return a < b ? b : a;
    case Video::shl:
      return extend(u64(a) << count, 34, true);
    case Video::shr:
      return a >> count;
    case Video::set:
      return compare<Q...>(a, b);
  }
}

// `.add`, `.min` or `.max` joins the result with `c`.
template <Video Operation, class D, class A, class B, Qualifier... Q>
__device__ inline u32 on_word(Part a, Part b, u32 c) {
  s64 result = operate<Operation, Q...>(a.read<A>(), b.read<B>());
  if (has<Q...>(sat)) result = saturate(result, 32, Traits<D>::is_signed);
  const s64 other = static_cast<D>(c);
  if (has<Q...>(add_)) result += other;
  if (has<Q...>(min_) ? other < result : has<Q...>(max_) && other > result) result = other;
  return static_cast<u32>(result);
}

// The results are packed side by side or, with `.add`, summed onto `c`.
template <Video Operation, int Width, class D, class A, class B, Qualifier... Q>
__device__ inline u32 on_parts(u32 a, u32 b, u32 c) {
  u32 packed = 0;
  for (int i = 0; i < 32 / Width; ++i) {
    s64 result = operate<Operation, Q...>(Part(a, Width, i).read<A>(), Part(b, Width, i).read<B>());
    if (has<Q...>(sat)) result = saturate(result, Width, Traits<D>::is_signed);
    packed |= static_cast<u32>(result & low_bits(Width)) << i * Width;
    c += static_cast<u32>(result);
  }
  return has<Q...>(add_) ? c : packed;
}

#define HIPIFY_VIDEO(name, operation, D, ...)                      \
  template <__VA_ARGS__, Qualifier... Q>                           \
  __device__ inline u32 name(Part a, Part b, u32 c = 0) {          \
    return on_word<Video::operation, D, A, B, Q...>(a, b, c);      \
  }                                                                \
  template <__VA_ARGS__, Qualifier... Q>                           \
  __device__ inline u32 name##2(u32 a, u32 b, u32 c) {             \
    return on_parts<Video::operation, 16, D, A, B, Q...>(a, b, c); \
  }                                                                \
  template <__VA_ARGS__, Qualifier... Q>                           \
  __device__ inline u32 name##4(u32 a, u32 b, u32 c) {             \
    return on_parts<Video::operation, 8, D, A, B, Q...>(a, b, c);  \
  }
HIPIFY_VIDEO(vadd, add, D, class D, class A, class B)
HIPIFY_VIDEO(vsub, sub, D, class D, class A, class B)
HIPIFY_VIDEO(vavrg, avrg, D, class D, class A, class B)
HIPIFY_VIDEO(vabsdiff, absdiff, D, class D, class A, class B)
HIPIFY_VIDEO(vmin, least, D, class D, class A, class B)
HIPIFY_VIDEO(vmax, most, D, class D, class A, class B)
HIPIFY_VIDEO(vshl, shl, D, class D, class A, class B)
HIPIFY_VIDEO(vshr, shr, D, class D, class A, class B)
HIPIFY_VIDEO(vset, set, u32, class A, class B)
#undef HIPIFY_VIDEO

template <class D, class A, class B>
__device__ inline u32 vmad(Part a, Part b, u32 c) {
  return static_cast<u32>(a.read<A>()) * static_cast<u32>(b.read<B>()) + c;
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_VIDEO_H
