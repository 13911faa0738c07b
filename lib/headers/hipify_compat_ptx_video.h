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

template <Video Operation, Qualifier... Qs>
__device__ inline s64 operate(s64 a, s64 b) {
  const s64 count = has<Qs...>(wrap) ? b & 31 : b < 32 ? b : 32;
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
      return compare<Qs...>(a, b);
  }
}

// `.add`, `.min` or `.max` joins the result with `c`.
template <Video Operation, class OfD, class OfA, class OfB, Qualifier... Qs>
__device__ inline u32 on_word(Part a, Part b, u32 c) {
  s64 result = operate<Operation, Qs...>(a.read<OfA>(), b.read<OfB>());
  if (has<Qs...>(sat)) result = saturate(result, 32, Traits<OfD>::is_signed);
  const s64 other = static_cast<OfD>(c);
  if (has<Qs...>(add_)) result += other;
  if (has<Qs...>(min_) ? other < result : has<Qs...>(max_) && other > result) result = other;
  return static_cast<u32>(result);
}

// The results are packed side by side or, with `.add`, summed onto `c`.
template <Video Operation, int Width, class OfD, class OfA, class OfB, Qualifier... Qs>
__device__ inline u32 on_parts(u32 a, u32 b, u32 c) {
  u32 packed = 0;
  for (int i = 0; i < 32 / Width; ++i) {
    s64 result =
        operate<Operation, Qs...>(Part(a, Width, i).read<OfA>(), Part(b, Width, i).read<OfB>());
    if (has<Qs...>(sat)) result = saturate(result, Width, Traits<OfD>::is_signed);
    packed |= static_cast<u32>(result & low_bits(Width)) << i * Width;
    c += static_cast<u32>(result);
  }
  return has<Qs...>(add_) ? c : packed;
}

#define HIPIFY_VIDEO(name, operation, OfD, ...)                           \
  template <__VA_ARGS__, Qualifier... Qs>                                 \
  __device__ inline u32 name(Part a, Part b, u32 c = 0) {                 \
    return on_word<Video::operation, OfD, OfA, OfB, Qs...>(a, b, c);      \
  }                                                                       \
  template <__VA_ARGS__, Qualifier... Qs>                                 \
  __device__ inline u32 name##2(u32 a, u32 b, u32 c) {                    \
    return on_parts<Video::operation, 16, OfD, OfA, OfB, Qs...>(a, b, c); \
  }                                                                       \
  template <__VA_ARGS__, Qualifier... Qs>                                 \
  __device__ inline u32 name##4(u32 a, u32 b, u32 c) {                    \
    return on_parts<Video::operation, 8, OfD, OfA, OfB, Qs...>(a, b, c);  \
  }
HIPIFY_VIDEO(vadd, add, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vsub, sub, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vavrg, avrg, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vabsdiff, absdiff, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vmin, least, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vmax, most, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vshl, shl, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vshr, shr, OfD, class OfD, class OfA, class OfB)
HIPIFY_VIDEO(vset, set, u32, class OfA, class OfB)
#undef HIPIFY_VIDEO

template <class OfD, class OfA, class OfB>
__device__ inline u32 vmad(Part a, Part b, u32 c) {
  return static_cast<u32>(a.read<OfA>()) * static_cast<u32>(b.read<OfB>()) + c;
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_VIDEO_H
