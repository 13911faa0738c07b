// PTX's `atom` and `red`, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_ATOMIC_H
#define HIPIFY_COMPAT_PTX_ATOMIC_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_HALF_H
#include "hipify_compat_ptx_half.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

template <Qualifier... Qs, class T>
__device__ inline bool swap_if_equal(T* cell, T& expected, T value) {
  return __hip_atomic_compare_exchange_strong(cell, &expected, value, __ATOMIC_RELAXED,
                                              __ATOMIC_RELAXED, scope<Qs...>());
}

// The operations that go through a loop of swaps.
HIPIFY_INSTRUCTION Bits<T> updated(Bits<T> old, Bits<T> value) {
  if constexpr (has<Qs...>(inc)) {
    return old >= value ? 0 : old + 1;
  } else if constexpr (has<Qs...>(dec)) {
    return old == 0 || old > value ? value : old - 1;
  } else if constexpr (has<Qs...>(add_)) {
    return hadd<T, rn>(old, value);
  } else {
    return has<Qs...>(min_) ? hminimum<T>(old, value) : hmaximum<T>(old, value);
  }
}

HIPIFY_INSTRUCTION Bits<T> update(Bits<T>* cell, Bits<T> value) {
  constexpr int order = __ATOMIC_RELAXED, reach = scope<Qs...>();
  if constexpr (has<Qs...>(inc, dec) || !__is_same(T, Bits<T>)) {
    Bits<T> old = __hip_atomic_load(cell, order, reach);
    while (!swap_if_equal<Qs...>(cell, old, updated<T, Qs...>(old, value))) continue;
    return old;
  } else if constexpr (has<Qs...>(add_)) {
    return __hip_atomic_fetch_add(cell, value, order, reach);
  } else {
    return has<Qs...>(min_)   ? __hip_atomic_fetch_min(cell, value, order, reach)
           : has<Qs...>(max_) ? __hip_atomic_fetch_max(cell, value, order, reach)
           : has<Qs...>(and_) ? __hip_atomic_fetch_and(cell, value, order, reach)
           : has<Qs...>(or_)  ? __hip_atomic_fetch_or(cell, value, order, reach)
           : has<Qs...>(xor_) ? __hip_atomic_fetch_xor(cell, value, order, reach)
                              : __hip_atomic_exchange(cell, value, order, reach);
  }
}

// Keeps the stated memory order around the accesses of its scope.
template <Qualifier... Qs>
struct Ordered {
  __device__ Ordered() {
    if (has<Qs...>(release, acq_rel)) release_fence<Qs...>();
  }
  __device__ ~Ordered() {
    if (has<Qs...>(acquire, acq_rel)) acquire_fence<Qs...>();
  }
};

HIPIFY_INSTRUCTION Bits<T> atom(Address address, In<T> value) {
  const Ordered<Qs...> ordered;
  return update<T, Qs...>(locate<Bits<T>, Qs...>(address), value);
}

// As in PTX, each element is atomic and the whole is not.
HIPIFY_INSTRUCTION Loaded<T, Qs...> atom_vector(Address address,
                                                const In<T> (&values)[vector_size<Qs...>()]) {
  const Ordered<Qs...> ordered;
  Loaded<T, Qs...> old;
  for (int i = 0; i < vector_size<Qs...>(); ++i)
    old[i] = update<T, Qs...>(locate<Bits<T>, Qs...>(address) + i, values[i]);
  return old;
}

HIPIFY_INSTRUCTION T atom_cas(Address address, In<T> expected, In<T> value) {
  const Ordered<Qs...> ordered;
  swap_if_equal<Qs...>(locate<T, Qs...>(address), expected.value, value.value);
  return expected;
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_ATOMIC_H
