// The copy that stands for CUDA's asynchronous ones, from hipify-cpp.
#ifndef HIPIFY_COMPAT_COPY_H
#define HIPIFY_COMPAT_COPY_H

#include <stddef.h>

#if defined(__HIPCC__) || defined(__MUSACC__)
#define HIPIFY_COPIES __attribute__((host, device))
#else
#define HIPIFY_COPIES
#endif

namespace hipify_compat {

// What a size such as `cuda::aligned_size_t<16>` promises of itself and of both addresses.
template <class Size>
struct PromisedAlignment {
  static constexpr size_t value = 1;
};
template <template <size_t> class Size, size_t Alignment>
struct PromisedAlignment<Size<Alignment>> {
  static constexpr size_t value = Alignment < 16 ? Alignment : 16;
};

template <size_t Unit, class Group>
HIPIFY_COPIES inline void copy_units(const Group& group, void* to, const void* from, size_t bytes) {
  for (size_t at = group.thread_rank() * Unit; at < bytes; at += group.size() * Unit) {
    __builtin_memcpy(__builtin_assume_aligned(static_cast<char*>(to) + at, Unit),
                     __builtin_assume_aligned(static_cast<const char*>(from) + at, Unit), Unit);
  }
}

// Each thread of the group copies its share, in the widest units that the alignment allows.
template <class Size, class Group>
HIPIFY_COPIES inline void copy_together(const Group& group, void* to, const void* from,
                                        size_t bytes) {
  constexpr size_t promised = PromisedAlignment<Size>::value;
  if (promised >= 4) return copy_units<promised>(group, to, from, bytes);
  const size_t bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes;
  if (bits % 16 == 0) return copy_units<16>(group, to, from, bytes);
  if (bits % 4 == 0) return copy_units<4>(group, to, from, bytes);
  copy_units<1>(group, to, from, bytes);
}

}  // namespace hipify_compat

#undef HIPIFY_COPIES

#endif  // HIPIFY_COMPAT_COPY_H
