// The namespaces of libcu++, from hipify-cpp. These headers are plain C++, for any compiler.
//
// `cuda` and `cuda::std` only point to what is defined here. So a name that the project or another
// library declares in them is preferred, and nothing is defined twice.
#ifndef HIPIFY_COMPAT_LIBCU_H
#define HIPIFY_COMPAT_LIBCU_H

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// From release 14 on, libstdc++'s assertions call a function that only the host has.
#if defined(__HIP_DEVICE_COMPILE__) && defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 14
#undef __glibcxx_assert
#define __glibcxx_assert(condition)
#endif

#if defined(__HIPCC__) || defined(__MUSACC__)
#define HIPIFY_PORTABLE __attribute__((host, device))
#else
#define HIPIFY_PORTABLE
#endif

namespace hipify_cuda {

enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

template <std::size_t Alignment>
struct aligned_size_t {
  static constexpr std::size_t align = Alignment;
  std::size_t value;

  HIPIFY_PORTABLE explicit constexpr aligned_size_t(std::size_t bytes) : value(bytes) {}
  HIPIFY_PORTABLE constexpr operator std::size_t() const { return value; }
};

namespace details {

// A `__half` with its operators, or a struct without a default constructor, will do for `To`.
template <class To, class From>
HIPIFY_PORTABLE inline To from_bits(const From& from) {
  union Storage {
    HIPIFY_PORTABLE Storage() : none() {}
    char none;
    To to;
  } storage;
  __builtin_memcpy(static_cast<void*>(&storage.to), &from, sizeof(To));
  return storage.to;
}

}  // namespace details
}  // namespace hipify_cuda

// Device code may call what is `constexpr` in the standard library. The rest is written again.
namespace hipify_std {
using namespace ::std;
using hipify_cuda::thread_scope;
using hipify_cuda::thread_scope_block;
using hipify_cuda::thread_scope_device;
using hipify_cuda::thread_scope_system;
using hipify_cuda::thread_scope_thread;
}  // namespace hipify_std

namespace cuda {
using namespace ::hipify_cuda;
namespace std {
using namespace ::hipify_std;
}
}  // namespace cuda

#endif  // HIPIFY_COMPAT_LIBCU_H
