// PTX's address conversions and asynchronous copies, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_MEMORY_H
#define HIPIFY_COMPAT_PTX_MEMORY_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// An address in global or constant memory is a generic one already.
template <Qualifier... Qs>
__device__ inline u64 cvta(Address address) {
  return as<u64>(locate<char, Qs...>(address));
}
template <Qualifier... Qs>
__device__ inline u64 cvta_to(Address address) {
  if constexpr (has<Qs...>(shared, local)) return (u32)(u64)(InSpace<Qs...>)address.pointer;
  return as<u64>(address.pointer);
}

template <Qualifier... Qs>
__device__ inline bool isspacep(Address address) {
  const bool in_shared = hipify_compat::is_shared(address.pointer);
  const bool in_local = hipify_compat::is_private(address.pointer);
  return has<Qs...>(shared) ? in_shared : has<Qs...>(local) ? in_local : !in_shared && !in_local;
}

// The copy is made at once, so there is nothing to commit or wait for. Only the first `available`
// bytes are read, and the rest are zeros.
__device__ inline void cp_async(Address to, Address from, u32 bytes, u32 available = 16) {
  if (available < bytes) {
    for (u32 i = 0; i < bytes; ++i)
      locate<char, shared>(to)[i] = i < available ? from.pointer[i] : 0;
  } else if (bytes == 16) {
    st<b128, shared>(to, ld<b128>(from));
  } else if (bytes == 8) {
    st<b64, shared>(to, ld<b64>(from));
  } else {
    st<b32, shared>(to, ld<b32>(from));
  }
}
__device__ inline void cp_async_unless(Address to, Address from, u32 bytes, bool ignore) {
  cp_async(to, from, bytes, ignore ? 0 : bytes);
}
__device__ inline void cp_async_commit() {}
__device__ inline void cp_async_wait(u32 = 0) { barrier(); }

// PTX promises a pause of between none and twice the time. One step is about 64 clock cycles.
__device__ inline void pause(u32 nanoseconds) {
  if (nanoseconds >= 64) __builtin_amdgcn_s_sleep(1);
}
__device__ inline void trap() { __builtin_trap(); }
__device__ inline void brkpt() { __builtin_debugtrap(); }

}  // namespace hipify_ptx
HIPIFY_PTX_END

#define HIPIFY_CVTA(space, ...)                                                       \
  HIPIFY_SUPPLY(__device__, size_t, __cvta_generic_to_##space)(const void* address) { \
    return hipify_ptx::cvta_to<__VA_ARGS__>(address);                                 \
  }                                                                                   \
  HIPIFY_SUPPLY(__device__, void*, __cvta_##space##_to_generic)(size_t address) {     \
    return (void*)hipify_ptx::cvta<__VA_ARGS__>(address);                             \
  }
HIPIFY_CVTA(shared, hipify_ptx::shared)
HIPIFY_CVTA(local, hipify_ptx::local)
HIPIFY_CVTA(global, )
HIPIFY_CVTA(constant, )
HIPIFY_CVTA(grid_constant, )
#undef HIPIFY_CVTA

#endif
#endif  // HIPIFY_COMPAT_PTX_MEMORY_H
