// What the changes of `hipify-cpp --repair` use. Any C or C++ compiler can read it.
//
// Each function changes only the types that it is meant for, and passes all others through. So a
// change in a template or a macro leaves its other uses as they were.
#ifndef HIPIFY_COMPAT_REPAIR_H
#define HIPIFY_COMPAT_REPAIR_H

#ifdef __HIP__
#define HIPIFY_HOST __attribute__((host))
#define HIPIFY_DEVICE __attribute__((device))
#else
#define HIPIFY_HOST
#define HIPIFY_DEVICE
#endif

// Makes Clang prefer the project's function to an equal one of HIP's.
#if defined(__clang__) && defined(__cplusplus)
#define HIPIFY_PREFER __attribute__((enable_if(true, "")))
#else
#define HIPIFY_PREFER
#endif

#ifdef __cplusplus
extern "C++" {
#include <cstddef>
#include <type_traits>

#define HIPIFY_HELPER HIPIFY_HOST HIPIFY_DEVICE inline

namespace hipify_compat {

// Room for a T on which no constructor runs, as in CUDA's __shared__ and __device__ variables.
template <class T>
union Uninitialized {
  T value;
  HIPIFY_HELPER Uninitialized() {}
  HIPIFY_HELPER ~Uninitialized() {}
};

template <class T>
using Plain = typename std::decay<T>::type;
template <bool applies, class Result>
using If = typename std::enable_if<applies, Result>::type;
template <class T>
using IsInteger = std::is_convertible<Plain<T>, unsigned long long>;

// A handle, which is a pointer in HIP, as the integer that it is in CUDA.
template <class Handle, class Integer = unsigned long long, class T>
HIPIFY_HELPER If<std::is_same<Plain<T>, Handle>::value, Integer> integer_of(T&& handle) {
  return reinterpret_cast<Integer>(handle);
}
template <class Handle, class Integer = unsigned long long, class T>
HIPIFY_HELPER If<!std::is_same<Plain<T>, Handle>::value, T> integer_of(T&& other) {
  return static_cast<T&&>(other);
}

// The other way. `Other` is a kind of handle that passes for this one.
template <class Handle, class Other = void, class T>
HIPIFY_HELPER If<IsInteger<T>::value, Handle> handle_of(T&& integer) {
  return reinterpret_cast<Handle>(static_cast<unsigned long long>(integer));
}
template <class Handle, class Other = void, class T>
HIPIFY_HELPER If<std::is_same<Plain<T>, Other>::value, Handle> handle_of(T&& handle) {
  return reinterpret_cast<Handle>(handle);
}
template <class Handle, class Other = void, class T>
HIPIFY_HELPER If<!IsInteger<T>::value && !std::is_same<Plain<T>, Other>::value, T> handle_of(
    T&& other) {
  return static_cast<T&&>(other);
}

// A pointer as a number.
template <class T>
HIPIFY_HELPER If<std::is_pointer<Plain<T>>::value, std::size_t> address_in(T&& pointer) {
  return reinterpret_cast<std::size_t>(pointer);
}
template <class T>
HIPIFY_HELPER If<!std::is_pointer<Plain<T>>::value, T> address_in(T&& other) {
  return static_cast<T&&>(other);
}

// A `void*` that counts in bytes. `Held` is its type, or a reference to it.
template <class Held>
struct Bytes {
  using Pointer = Plain<Held>;
  Held pointer;

  HIPIFY_HELPER Pointer operator+(std::ptrdiff_t count) const { return (char*)pointer + count; }
  HIPIFY_HELPER Pointer operator-(std::ptrdiff_t count) const { return *this + -count; }
  template <class Void>
  HIPIFY_HELPER std::ptrdiff_t operator-(Void* other) const {
    return (char*)pointer - (char*)other;
  }
  HIPIFY_HELPER friend Pointer operator+(std::ptrdiff_t count, Bytes self) { return self + count; }
  HIPIFY_HELPER Held operator+=(std::ptrdiff_t count) { return pointer = *this + count; }
  HIPIFY_HELPER Held operator-=(std::ptrdiff_t count) { return *this += -count; }
  HIPIFY_HELPER Held operator++() { return *this += 1; }
  HIPIFY_HELPER Held operator--() { return *this -= 1; }
  HIPIFY_HELPER Pointer operator++(int) { return (char*)++*this - 1; }
  HIPIFY_HELPER Pointer operator--(int) { return (char*)--*this + 1; }
};
template <class T>
using IsVoidPointer = std::is_void<typename std::remove_pointer<Plain<T>>::type>;
template <class T>
HIPIFY_HELPER If<IsVoidPointer<T>::value, Bytes<T>> bytes(T&& pointer) {
  return {pointer};
}
template <class T>
HIPIFY_HELPER If<!IsVoidPointer<T>::value, T> bytes(T&& other) {
  return static_cast<T&&>(other);
}

// Between uint3, dim3 and the built-in variables, all of which convert in CUDA.
template <class To, class From>
HIPIFY_HELPER To xyz(const From& from) {
  return To{from.x, from.y, from.z};
}

}  // namespace hipify_compat

#undef HIPIFY_HELPER
}
#endif  // __cplusplus
#endif  // HIPIFY_COMPAT_REPAIR_H
