// PTX's `atom` and `red`, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_ATOMIC_H
#define HIPIFY_COMPAT_PTX_ATOMIC_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_HALF_H
#include "hipify_compat_ptx_half.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

template <Qualifier... Q, class T>
__device__ inline bool swap_if_equal(T* cell, T& expected, T value) {
  return __hip_atomic_compare_exchange_strong(cell, &expected, value, __ATOMIC_RELAXED,
                                              __ATOMIC_RELAXED, scope<Q...>());
}

// The operations that go through a loop of swaps.
HIPIFY_INSTRUCTION Bits<T> updated(Bits<T> old, Bits<T> value) {
  if constexpr (has<Q...>(inc)) {
    return old >= value ? 0 : old + 1;
  } else if constexpr (has<Q...>(dec)) {
    return old == 0 || old > value ? value : old - 1;
  } else if constexpr (has<Q...>(add_)) {
    return hadd<T, rn>(old, value);
  } else {
    return has<Q...>(min_) ? hminimum<T>(old, value) : hmaximum<T>(old, value);
  }
}

HIPIFY_INSTRUCTION Bits<T> update(Bits<T>* cell, Bits<T> value) {
  constexpr int order = __ATOMIC_RELAXED, reach = scope<Q...>();
  if constexpr (has<Q...>(inc, dec) || !__is_same(T, Bits<T>)) {
    Bits<T> old = __hip_atomic_load(cell, order, reach);
    while (!swap_if_equal<Q...>(cell, old, updated<T, Q...>(old, value))) continue;
    return old;
  } else if constexpr (has<Q...>(add_)) {
    return __hip_atomic_fetch_add(cell, value, order, reach);
  } else {
    return has<Q...>(min_)   ? __hip_atomic_fetch_min(cell, value, order, reach)
           : has<Q...>(max_) ? __hip_atomic_fetch_max(cell, value, order, reach)
           : has<Q...>(and_) ? __hip_atomic_fetch_and(cell, value, order, reach)
           : has<Q...>(or_)  ? __hip_atomic_fetch_or(cell, value, order, reach)
           : has<Q...>(xor_) ? __hip_atomic_fetch_xor(cell, value, order, reach)
                             : __hip_atomic_exchange(cell, value, order, reach);
  }
}

// Keeps the stated memory order around the accesses of its scope.
template <Qualifier... Q>
struct Ordered {
  __device__ Ordered() {
    if (has<Q...>(release, acq_rel)) order_memory<__ATOMIC_RELEASE, Q...>();
  }
  __device__ ~Ordered() {
    if (has<Q...>(acquire, acq_rel)) order_memory<__ATOMIC_ACQUIRE, Q...>();
  }
};

HIPIFY_INSTRUCTION Bits<T> atom(Address address, In<T> value) {
  const Ordered<Q...> ordered;
  return update<T, Q...>(locate<Bits<T>, Q...>(address), value);
}

// As in PTX, each element is atomic and the whole is not.
HIPIFY_INSTRUCTION Loaded<T, Q...> atom_vector(Address address,
                                               const In<T> (&values)[vector_size<Q...>()]) {
  const Ordered<Q...> ordered;
  Loaded<T, Q...> old;
  for (int i = 0; i < vector_size<Q...>(); ++i)
    old[i] = update<T, Q...>(locate<Bits<T>, Q...>(address) + i, values[i]);
  return old;
}

HIPIFY_INSTRUCTION T atom_cas(Address address, In<T> expected, In<T> value) {
  const Ordered<Q...> ordered;
  swap_if_equal<Q...>(locate<T, Q...>(address), expected.value, value.value);
  return expected;
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_ATOMIC_H
