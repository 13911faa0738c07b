// libcu++'s atomics, from hipify-cpp.
#ifndef HIPIFY_COMPAT_ATOMIC_H
#define HIPIFY_COMPAT_ATOMIC_H

#ifndef HIPIFY_COMPAT_LIBCU_H
#include "hipify_compat_libcu.h"
#endif

#include <atomic>

// On an AMD GPU an access is relaxed, and fences give it its order. Clang's own acquire and release
// would order only the accesses to the atomic's kind of memory, shared or global.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_ATOMIC(operation, ...) \
  __hip_atomic_##operation(__VA_ARGS__, __ATOMIC_RELAXED, details::HipScope<Scope>::value)
#define HIPIFY_ATOMIC_N HIPIFY_ATOMIC
#else
#define HIPIFY_ATOMIC(operation, ...) __atomic_##operation(__VA_ARGS__, __ATOMIC_SEQ_CST)
#define HIPIFY_ATOMIC_N(operation, ...) __atomic_##operation##_n(__VA_ARGS__, __ATOMIC_SEQ_CST)
#endif

#define HIPIFY_ORDER memory_order order = memory_order_seq_cst

namespace hipify_cuda {

using std::memory_order;
using std::memory_order_acq_rel;
using std::memory_order_acquire;
using std::memory_order_consume;
using std::memory_order_relaxed;
using std::memory_order_release;
using std::memory_order_seq_cst;

HIPIFY_PORTABLE inline void atomic_thread_fence(memory_order order,
                                                thread_scope scope = thread_scope_system) {
  if (order == memory_order_relaxed || scope == thread_scope_thread) return;
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_FENCE(name)                                                         \
  order == memory_order_seq_cst   ? __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, name) \
  : order == memory_order_acq_rel ? __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, name) \
  : order == memory_order_release ? __builtin_amdgcn_fence(__ATOMIC_RELEASE, name) \
                                  : __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, name)
  if (scope == thread_scope_block) return HIPIFY_FENCE("workgroup");
  if (scope == thread_scope_device) return HIPIFY_FENCE("agent");
  HIPIFY_FENCE("");
#undef HIPIFY_FENCE
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

HIPIFY_PORTABLE inline void atomic_signal_fence(memory_order) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

namespace details {

#ifdef __HIP_DEVICE_COMPILE__
template <thread_scope Scope>
using HipScope =
    std::integral_constant<int, Scope == thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
                                : Scope == thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
                                                               : __HIP_MEMORY_SCOPE_WORKGROUP>;
#endif

// Gives an order to the one access that is made while it exists.
template <thread_scope Scope>
struct Ordered {
#ifdef __HIP_DEVICE_COMPILE__
  HIPIFY_PORTABLE explicit Ordered(memory_order order)
      : acquires(order != memory_order_relaxed && order != memory_order_release) {
    if (order == memory_order_acquire || order == memory_order_consume) return;
    hipify_cuda::atomic_thread_fence(order == memory_order_acq_rel ? memory_order_release : order,
                                     Scope);
  }
  HIPIFY_PORTABLE ~Ordered() {
    if (acquires) hipify_cuda::atomic_thread_fence(memory_order_acquire, Scope);
  }
  bool acquires;
#else
  HIPIFY_PORTABLE explicit Ordered(memory_order) {}
#endif
};

// One turn of a loop that waits for another thread.
HIPIFY_PORTABLE inline void pause() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#endif
}

// The integer as which a value is moved and compared.
template <class T, std::size_t Size = sizeof(T)>
using WordFor = typename std::conditional<
    (Size > 4), unsigned long long,
    typename std::conditional<
        (Size > 2), unsigned,
        typename std::conditional<(Size > 1), unsigned short, unsigned char>::type>::type>::type;

// What `atomic` and `atomic_ref` do to the value at `Self::address()`. The members are `const
// volatile`, so that one overload serves every object.
template <class Self, class T, thread_scope Scope>
class Atomic {
  static_assert(sizeof(T) <= 8, "only values of up to 8 bytes can be atomic on this GPU");
  typedef WordFor<T> __attribute__((may_alias)) Word;
  using Step = typename std::conditional<std::is_pointer<T>::value, std::ptrdiff_t, T>::type;

 public:
  using value_type = T;
  using difference_type = Step;
  static constexpr memory_order relaxed = memory_order_relaxed;  // For code without <atomic>.
  static constexpr bool is_always_lock_free = true;
  HIPIFY_PORTABLE bool is_lock_free() const volatile { return true; }

  HIPIFY_PORTABLE T load(HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    return from_bits<T>(HIPIFY_ATOMIC_N(load, word()));
  }
  HIPIFY_PORTABLE operator T() const volatile { return load(); }
  HIPIFY_PORTABLE void store(T value, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    HIPIFY_ATOMIC_N(store, word(), bits_of(value));
  }
  HIPIFY_PORTABLE T exchange(T value, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    return from_bits<T>(HIPIFY_ATOMIC_N(exchange, word(), bits_of(value)));
  }

  HIPIFY_PORTABLE bool compare_exchange_strong(T& expected, T value, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    WordFor<T> seen = bits_of(expected);
#ifdef __HIP_DEVICE_COMPILE__
    if (HIPIFY_ATOMIC(compare_exchange_strong, word(), &seen, bits_of(value), __ATOMIC_RELAXED))
#else
    if (HIPIFY_ATOMIC_N(compare_exchange, word(), &seen, bits_of(value), false, __ATOMIC_SEQ_CST))
#endif
      return true;
    expected = from_bits<T>(seen);
    return false;
  }
  HIPIFY_PORTABLE bool compare_exchange_strong(T& expected, T value, memory_order success,
                                               memory_order failure) const volatile {
    const bool exchanged = compare_exchange_strong(expected, value, success);
    if (!exchanged && failure != success) hipify_cuda::atomic_thread_fence(failure, Scope);
    return exchanged;
  }
  template <class... Orders>
  HIPIFY_PORTABLE bool compare_exchange_weak(T& expected, T value, Orders... orders) const
      volatile {
    return compare_exchange_strong(expected, value, orders...);
  }

  HIPIFY_PORTABLE T fetch_add(Step step, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    return add(address(), step, IsNative());
  }
  HIPIFY_PORTABLE T fetch_sub(Step step, HIPIFY_ORDER) const volatile {
    return fetch_add(negated(step, std::is_integral<Step>()), order);
  }
  HIPIFY_PORTABLE T fetch_min(T value, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    return lower(value, HasLimits());
  }
  HIPIFY_PORTABLE T fetch_max(T value, HIPIFY_ORDER) const volatile {
    const Ordered<Scope> ordered(order);
    return raise(value, HasLimits());
  }

#define HIPIFY_BITWISE(name, sign)                               \
  HIPIFY_PORTABLE T name(T value, HIPIFY_ORDER) const volatile { \
    const Ordered<Scope> ordered(order);                         \
    return HIPIFY_ATOMIC(name, address(), value);                \
  }                                                              \
  HIPIFY_PORTABLE T operator sign##=(T value) const volatile { return name(value) sign value; }
  HIPIFY_BITWISE(fetch_and, &)
  HIPIFY_BITWISE(fetch_or, |)
  HIPIFY_BITWISE(fetch_xor, ^)
#undef HIPIFY_BITWISE

  HIPIFY_PORTABLE T operator+=(Step step) const volatile { return fetch_add(step) + step; }
  HIPIFY_PORTABLE T operator-=(Step step) const volatile { return fetch_sub(step) - step; }
  HIPIFY_PORTABLE T operator++() const volatile { return *this += Step(1); }
  HIPIFY_PORTABLE T operator--() const volatile { return *this -= Step(1); }
  HIPIFY_PORTABLE T operator++(int) const volatile { return fetch_add(Step(1)); }
  HIPIFY_PORTABLE T operator--(int) const volatile { return fetch_sub(Step(1)); }

  HIPIFY_PORTABLE void wait(T old, HIPIFY_ORDER) const volatile {
    while (bits_of(load(order)) == bits_of(old)) pause();
  }
  HIPIFY_PORTABLE void notify_one() const volatile {}
  HIPIFY_PORTABLE void notify_all() const volatile {}

 private:
  // Whether the compiler has a built-in for the sum, and for the minimum and maximum.
#ifdef __HIP_DEVICE_COMPILE__
  using IsNative = std::is_arithmetic<T>;
  using HasLimits = std::is_integral<T>;
#else
  using IsNative = std::is_integral<T>;
  using HasLimits = std::false_type;
#endif

  HIPIFY_PORTABLE T* address() const volatile {
    return static_cast<const volatile Self*>(this)->address();
  }
  HIPIFY_PORTABLE Word* word() const volatile { return reinterpret_cast<Word*>(address()); }
  HIPIFY_PORTABLE static WordFor<T> bits_of(const T& value) {
    WordFor<T> bits = 0;
    __builtin_memcpy(&bits, &value, sizeof(T));
    return bits;
  }

  HIPIFY_PORTABLE static Step negated(Step step, std::true_type) {
    return static_cast<Step>(0ull - static_cast<unsigned long long>(step));
  }
  HIPIFY_PORTABLE static Step negated(Step step, std::false_type) { return -step; }

  template <class Change>
  HIPIFY_PORTABLE T update(Change change) const volatile {
    T old = load(memory_order_relaxed);
    while (!compare_exchange_strong(old, change(old), memory_order_relaxed)) continue;
    return old;
  }
  HIPIFY_PORTABLE T add(T* to, Step step, std::true_type) const volatile {
    return HIPIFY_ATOMIC(fetch_add, to, step);
  }
  HIPIFY_PORTABLE T add(T*, Step step, std::false_type) const volatile {
    return update([=](T old) -> T { return old + step; });
  }
  HIPIFY_PORTABLE T lower(T value, std::false_type) const volatile {
    return update([=](T old) { return old < value ? old : value; });
  }
  HIPIFY_PORTABLE T raise(T value, std::false_type) const volatile {
    return update([=](T old) { return value < old ? old : value; });
  }
#ifdef __HIP_DEVICE_COMPILE__
  HIPIFY_PORTABLE T lower(T value, std::true_type) const volatile {
    return HIPIFY_ATOMIC(fetch_min, address(), value);
  }
  HIPIFY_PORTABLE T raise(T value, std::true_type) const volatile {
    return HIPIFY_ATOMIC(fetch_max, address(), value);
  }
#endif
};

}  // namespace details

template <class T, thread_scope Scope = thread_scope_system>
class atomic : public details::Atomic<atomic<T, Scope>, T, Scope> {
 public:
  atomic() = default;
  HIPIFY_PORTABLE constexpr atomic(T value) : value_(value) {}
  atomic(const atomic&) = delete;
  atomic& operator=(const atomic&) = delete;
  HIPIFY_PORTABLE T operator=(T value) { return this->store(value), value; }
  HIPIFY_PORTABLE T operator=(T value) volatile { return this->store(value), value; }

 private:
  friend details::Atomic<atomic, T, Scope>;
  HIPIFY_PORTABLE T* address() const volatile { return const_cast<T*>(&value_); }

  alignas(sizeof(details::WordFor<T>)) T value_;
};

template <class T, thread_scope Scope = thread_scope_system>
class atomic_ref
    : public details::Atomic<atomic_ref<T, Scope>, typename std::remove_cv<T>::type, Scope> {
  using Value = typename std::remove_cv<T>::type;
  static_assert(sizeof(T) == sizeof(details::WordFor<T>), "the size must be a power of two");

 public:
  static constexpr std::size_t required_alignment = sizeof(T);

  HIPIFY_PORTABLE explicit constexpr atomic_ref(T& value) : address_(const_cast<Value*>(&value)) {}
  atomic_ref(const atomic_ref&) = default;
  atomic_ref& operator=(const atomic_ref&) = delete;
  HIPIFY_PORTABLE Value operator=(Value value) const { return this->store(value), value; }

 private:
  friend details::Atomic<atomic_ref, Value, Scope>;
  HIPIFY_PORTABLE Value* address() const volatile { return address_; }

  Value* address_;
};

}  // namespace hipify_cuda

namespace hipify_std {

template <class T>
struct atomic : hipify_cuda::atomic<T> {
  atomic() = default;
  HIPIFY_PORTABLE constexpr atomic(T value) : hipify_cuda::atomic<T>(value) {}
  using hipify_cuda::atomic<T>::operator=;
};

template <class T>
struct atomic_ref : hipify_cuda::atomic_ref<T> {
  HIPIFY_PORTABLE explicit constexpr atomic_ref(T& value) : hipify_cuda::atomic_ref<T>(value) {}
  using hipify_cuda::atomic_ref<T>::operator=;
};

using atomic_bool = atomic<bool>;
using atomic_char = atomic<char>;
using atomic_short = atomic<short>;
using atomic_ushort = atomic<unsigned short>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_int32_t = atomic<std::int32_t>;
using atomic_uint32_t = atomic<std::uint32_t>;
using atomic_int64_t = atomic<std::int64_t>;
using atomic_uint64_t = atomic<std::uint64_t>;
using atomic_size_t = atomic<std::size_t>;

class atomic_flag {
 public:
  atomic_flag() = default;
  HIPIFY_PORTABLE constexpr atomic_flag(bool is_set) : is_set_(is_set) {}

  HIPIFY_PORTABLE bool test(HIPIFY_ORDER) const volatile { return is_set_.load(order); }
  HIPIFY_PORTABLE bool test_and_set(HIPIFY_ORDER) volatile { return is_set_.exchange(1, order); }
  HIPIFY_PORTABLE void clear(HIPIFY_ORDER) volatile { is_set_.store(0, order); }
  HIPIFY_PORTABLE void wait(bool old, HIPIFY_ORDER) const volatile { is_set_.wait(old, order); }
  HIPIFY_PORTABLE void notify_one() volatile {}
  HIPIFY_PORTABLE void notify_all() volatile {}

 private:
  hipify_cuda::atomic<unsigned> is_set_;
};

using hipify_cuda::atomic_signal_fence;
using hipify_cuda::atomic_thread_fence;

// The forms that C has too.
#define HIPIFY_FREE_FORMS(name)                                                          \
  template <class T, class... Arguments>                                                 \
  HIPIFY_PORTABLE inline auto atomic_##name(const volatile atomic<T>* object,            \
                                            Arguments... arguments)                      \
      ->decltype(object->name(arguments...)) {                                           \
    return object->name(arguments...);                                                   \
  }                                                                                      \
  template <class T, class... Arguments>                                                 \
  HIPIFY_PORTABLE inline auto atomic_##name##_explicit(const volatile atomic<T>* object, \
                                                       Arguments... arguments)           \
      ->decltype(object->name(arguments...)) {                                           \
    return object->name(arguments...);                                                   \
  }
HIPIFY_FREE_FORMS(load)
HIPIFY_FREE_FORMS(store)
HIPIFY_FREE_FORMS(exchange)
HIPIFY_FREE_FORMS(fetch_add)
HIPIFY_FREE_FORMS(fetch_sub)
HIPIFY_FREE_FORMS(fetch_and)
HIPIFY_FREE_FORMS(fetch_or)
HIPIFY_FREE_FORMS(fetch_xor)
#undef HIPIFY_FREE_FORMS

}  // namespace hipify_std

#undef HIPIFY_ORDER
#undef HIPIFY_ATOMIC_N
#undef HIPIFY_ATOMIC

#endif  // HIPIFY_COMPAT_ATOMIC_H
