// The arrays, spans, pairs, tuples and optionals of `cuda::std`, from hipify-cpp.
//
// Before C++20, device code cannot assign, fill or compare those of `std`.
#ifndef HIPIFY_COMPAT_CONTAINERS_H
#define HIPIFY_COMPAT_CONTAINERS_H

#ifndef HIPIFY_COMPAT_STD_H
#include "hipify_compat_std.h"
#endif

#if __cplusplus >= 201402L

#include <array>
#include <iterator>
#include <tuple>
#if __cplusplus >= 201703L
#include <optional>
#endif

#define HIPIFY_FUNCTION HIPIFY_PORTABLE constexpr

// The other comparisons of a class that has `==` and `<`.
#define HIPIFY_COMPARISONS(Self)                                                             \
  HIPIFY_FUNCTION friend bool operator!=(const Self& a, const Self& b) { return !(a == b); } \
  HIPIFY_FUNCTION friend bool operator>(const Self& a, const Self& b) { return b < a; }      \
  HIPIFY_FUNCTION friend bool operator<=(const Self& a, const Self& b) { return !(b < a); }  \
  HIPIFY_FUNCTION friend bool operator>=(const Self& a, const Self& b) { return !(a < b); }

#define HIPIFY_SWAP(Self)                                                          \
  HIPIFY_FUNCTION void swap(Self& other) { hipify_std::swap<Self>(*this, other); } \
  HIPIFY_FUNCTION friend void swap(Self& a, Self& b) { a.swap(b); }

// To Clang, an inherited constructor is for the host alone.
#define HIPIFY_PASS_ON(Self, ...)                                                            \
  template <class Head, class... Rest,                                                       \
            class = std::enable_if_t<std::conditional_t<                                     \
                sizeof...(Rest) == 0 && std::is_same<std::decay_t<Head>, Self>::value,       \
                std::false_type, std::is_constructible<__VA_ARGS__, Head, Rest...>>::value>> \
  HIPIFY_FUNCTION Self(Head&& head, Rest&&... rest)                                          \
      : __VA_ARGS__(static_cast<Head&&>(head), static_cast<Rest&&>(rest)...) {}

// So is a deduction guide, before Clang 22.
#if __clang_major__ < 22
#define HIPIFY_GUIDE HIPIFY_PORTABLE
#else
#define HIPIFY_GUIDE
#endif

// The members of a class that has `data` and `size`.
#define HIPIFY_ITEMS(Item, qualifier)                                                     \
  HIPIFY_FUNCTION Item& operator[](std::size_t index) qualifier { return data()[index]; } \
  HIPIFY_FUNCTION Item& at(std::size_t index) qualifier {                                 \
    if (index >= size()) __builtin_trap();                                                \
    return data()[index];                                                                 \
  }                                                                                       \
  HIPIFY_FUNCTION Item& front() qualifier { return *data(); }                             \
  HIPIFY_FUNCTION Item& back() qualifier { return data()[size() - 1]; }                   \
  HIPIFY_FUNCTION Item* begin() qualifier { return data(); }                              \
  HIPIFY_FUNCTION Item* end() qualifier { return data() + size(); }                       \
  HIPIFY_FUNCTION auto rbegin() qualifier { return std::reverse_iterator<Item*>(end()); } \
  HIPIFY_FUNCTION auto rend() qualifier { return std::reverse_iterator<Item*>(begin()); }

#define HIPIFY_ITEM_TYPES                 \
  using value_type = std::remove_cv_t<T>; \
  using size_type = std::size_t;          \
  using difference_type = std::ptrdiff_t; \
  using reference = T&;                   \
  using const_reference = const T&;       \
  using pointer = T*;                     \
  using const_pointer = const T*;         \
  using iterator = T*;                    \
  using const_iterator = const T*;

namespace hipify_std {

template <class T, std::size_t Count>
struct array {
  HIPIFY_ITEM_TYPES
  T items_[Count != 0 ? Count : 1];

  HIPIFY_FUNCTION T* data() { return items_; }
  HIPIFY_FUNCTION const T* data() const { return items_; }
  HIPIFY_FUNCTION std::size_t size() const { return Count; }
  HIPIFY_FUNCTION std::size_t max_size() const { return Count; }
  HIPIFY_FUNCTION bool empty() const { return Count == 0; }
  HIPIFY_ITEMS(T, )
  HIPIFY_ITEMS(const T, const)
  HIPIFY_FUNCTION const T* cbegin() const { return begin(); }
  HIPIFY_FUNCTION const T* cend() const { return end(); }
  HIPIFY_FUNCTION void fill(const T& value) { hipify_std::fill(begin(), end(), value); }
  HIPIFY_SWAP(array)

  HIPIFY_FUNCTION friend bool operator==(const array& a, const array& b) {
    std::size_t same = 0;
    while (same != Count && a[same] == b[same]) ++same;
    return same == Count;
  }
  HIPIFY_FUNCTION friend bool operator<(const array& a, const array& b) {
    std::size_t same = 0;
    while (same != Count && !(a[same] < b[same]) && !(b[same] < a[same])) ++same;
    return same != Count && a[same] < b[same];
  }
  HIPIFY_COMPARISONS(array)
};

constexpr std::size_t dynamic_extent = ~std::size_t(0);

template <class T, std::size_t Extent = dynamic_extent>
class span {
  template <class Other>
  using IfItem = std::enable_if_t<std::is_convertible<Other (*)[], T (*)[]>::value>;

 public:
  HIPIFY_ITEM_TYPES
  using element_type = T;
  static constexpr std::size_t extent = Extent;

  span() = default;
  HIPIFY_FUNCTION span(T* first, std::size_t count) : first_(first), count_(count) {}
  template <class Other, class = IfItem<Other>>
  HIPIFY_FUNCTION span(T* first, Other* last) : span(first, std::size_t(last - first)) {}
  template <std::size_t Count>
  HIPIFY_FUNCTION span(type_identity_t<T> (&items)[Count]) : span(items, Count) {}
  template <class Range,
            class = IfItem<std::remove_pointer_t<decltype(std::declval<Range&>().data())>>>
  HIPIFY_FUNCTION span(Range&& range) : span(range.data(), range.size()) {}

  HIPIFY_FUNCTION T* data() const { return first_; }
  HIPIFY_FUNCTION std::size_t size() const { return Extent == dynamic_extent ? count_ : Extent; }
  HIPIFY_FUNCTION std::size_t size_bytes() const { return size() * sizeof(T); }
  HIPIFY_FUNCTION bool empty() const { return size() == 0; }
  HIPIFY_ITEMS(T, const)

  HIPIFY_FUNCTION span<T> first(std::size_t count) const { return {first_, count}; }
  HIPIFY_FUNCTION span<T> last(std::size_t count) const { return {end() - count, count}; }
  HIPIFY_FUNCTION span<T> subspan(std::size_t offset, std::size_t count = dynamic_extent) const {
    return {first_ + offset, count == dynamic_extent ? size() - offset : count};
  }
  template <std::size_t Count>
  HIPIFY_FUNCTION span<T, Count> first() const {
    return first(Count);
  }
  template <std::size_t Count>
  HIPIFY_FUNCTION span<T, Count> last() const {
    return last(Count);
  }
  template <std::size_t Offset, std::size_t Count = dynamic_extent>
  HIPIFY_FUNCTION span<T, (Count != dynamic_extent || Extent == Count ? Count : Extent - Offset)>
  subspan() const {
    return subspan(Offset, Count);
  }

 private:
  T* first_ = nullptr;
  std::size_t count_ = 0;
};

template <class First, class Second>
struct pair {
  using first_type = First;
  using second_type = Second;
  First first;
  Second second;

  HIPIFY_FUNCTION pair() : first(), second() {}
  HIPIFY_FUNCTION pair(const First& a, const Second& b) : first(a), second(b) {}
  template <class Left, class Right,
            class = std::enable_if_t<std::is_constructible<First, Left>::value &&
                                     std::is_constructible<Second, Right>::value>>
  HIPIFY_FUNCTION pair(Left&& a, Right&& b)
      : first(static_cast<Left&&>(a)), second(static_cast<Right&&>(b)) {}
  template <class Left, class Right>
  HIPIFY_FUNCTION pair(const pair<Left, Right>& other) : pair(other.first, other.second) {}
  template <class Left, class Right>
  HIPIFY_FUNCTION pair(const std::pair<Left, Right>& other) : pair(other.first, other.second) {}
  HIPIFY_SWAP(pair)

  HIPIFY_FUNCTION friend bool operator==(const pair& a, const pair& b) {
    return a.first == b.first && a.second == b.second;
  }
  HIPIFY_FUNCTION friend bool operator<(const pair& a, const pair& b) {
    return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
  }
  HIPIFY_COMPARISONS(pair)
};

template <class First, class Second>
HIPIFY_FUNCTION pair<unwrap_ref_decay_t<First>, unwrap_ref_decay_t<Second>> make_pair(First&& a,
                                                                                      Second&& b) {
  return {static_cast<First&&>(a), static_cast<Second&&>(b)};
}

using std::get;
#define HIPIFY_GET(qualifier, kind)                                                                \
  template <std::size_t Index, class T, std::size_t Count>                                         \
  HIPIFY_FUNCTION qualifier T kind get(qualifier array<T, Count> kind items) {                     \
    static_assert(Index < Count, "the array has no such item");                                    \
    return static_cast<qualifier T kind>(items[Index]);                                            \
  }                                                                                                \
  template <std::size_t Index, class First, class Second,                                          \
            class Item = std::tuple_element_t<Index, std::pair<First, Second>>>                    \
  HIPIFY_FUNCTION qualifier Item kind get(qualifier pair<First, Second> kind items) {              \
    return static_cast<qualifier Item kind>(std::get<Index>(std::tie(items.first, items.second))); \
  }
HIPIFY_GET(, &)
HIPIFY_GET(const, &)
HIPIFY_GET(, &&)
#undef HIPIFY_GET

template <class... Items>
struct tuple : std::tuple<Items...> {
  tuple() = default;
  tuple(const tuple&) = default;
  tuple(tuple&&) = default;
  template <std::size_t Count = sizeof...(Items), class = std::enable_if_t<Count != 0>>
  HIPIFY_FUNCTION tuple(const Items&... items) : std::tuple<Items...>(items...) {}
  HIPIFY_PASS_ON(tuple, std::tuple<Items...>)
  template <class First, class Second,
            class = std::enable_if_t<
                std::is_constructible<std::tuple<Items...>, const First&, const Second&>::value>>
  HIPIFY_FUNCTION tuple(const pair<First, Second>& other)
      : std::tuple<Items...>(other.first, other.second) {}

  HIPIFY_FUNCTION tuple& operator=(const tuple& other) { return assign(other, Indexes()); }
  HIPIFY_FUNCTION tuple& operator=(tuple&& other) { return assign(std::move(other), Indexes()); }
  template <class Other,
            class = std::enable_if_t<std::tuple_size<Other>::value == sizeof...(Items)>>
  HIPIFY_FUNCTION tuple& operator=(const Other& other) {
    return assign(other, Indexes());
  }
  HIPIFY_FUNCTION void swap(tuple& other) { swap(other, Indexes()); }
  HIPIFY_FUNCTION friend void swap(tuple& a, tuple& b) { a.swap(b); }

 private:
  using Indexes = std::index_sequence_for<Items...>;
  using Each = int[];

  template <class Other, std::size_t... Index>
  HIPIFY_FUNCTION tuple& assign(Other&& other, std::index_sequence<Index...>) {
    (void)Each{0, (void(get<Index>(*this) = get<Index>(static_cast<Other&&>(other))), 0)...};
    return *this;
  }
  template <std::size_t... Index>
  HIPIFY_FUNCTION void swap(tuple& other, std::index_sequence<Index...>) {
    (void)Each{0, (hipify_std::swap(get<Index>(*this), get<Index>(other)), 0)...};
  }
};

#define HIPIFY_MAKER(name, Item)                           \
  template <class... Items>                                \
  HIPIFY_FUNCTION tuple<Item...> name(Items&&... items) {  \
    return tuple<Item...>(static_cast<Items&&>(items)...); \
  }
HIPIFY_MAKER(make_tuple, unwrap_ref_decay_t<Items>)
HIPIFY_MAKER(tie, Items&)
HIPIFY_MAKER(forward_as_tuple, Items&&)
#undef HIPIFY_MAKER

}  // namespace hipify_std

namespace std {

template <class T, size_t Count>
struct tuple_size<hipify_std::array<T, Count>> : tuple_size<array<T, Count>> {};
template <size_t Index, class T, size_t Count>
struct tuple_element<Index, hipify_std::array<T, Count>> : tuple_element<Index, array<T, Count>> {};

template <class First, class Second>
struct tuple_size<hipify_std::pair<First, Second>> : tuple_size<pair<First, Second>> {};
template <size_t Index, class First, class Second>
struct tuple_element<Index, hipify_std::pair<First, Second>>
    : tuple_element<Index, pair<First, Second>> {};

template <class... Items>
struct tuple_size<hipify_std::tuple<Items...>> : tuple_size<tuple<Items...>> {};
template <size_t Index, class... Items>
struct tuple_element<Index, hipify_std::tuple<Items...>> : tuple_element<Index, tuple<Items...>> {};

}  // namespace std

namespace hipify_cuda {
namespace details {

template <class Tuple>
using IndexesOf = std::make_index_sequence<std::tuple_size<std::decay_t<Tuple>>::value>;

template <class Function, class Tuple, std::size_t... Index>
HIPIFY_FUNCTION decltype(auto) spread(Function&& function, Tuple&& items,
                                      std::index_sequence<Index...>) {
  return static_cast<Function&&>(function)(hipify_std::get<Index>(static_cast<Tuple&&>(items))...);
}

template <class Tuple, std::size_t... Index>
HIPIFY_FUNCTION auto standard(Tuple&& items, std::index_sequence<Index...>) {
  return std::tuple<std::tuple_element_t<Index, std::decay_t<Tuple>>...>(
      hipify_std::get<Index>(static_cast<Tuple&&>(items))...);
}

template <class... Items, std::size_t... Index>
HIPIFY_FUNCTION auto own(std::tuple<Items...>& items, std::index_sequence<Index...>) {
  return hipify_std::tuple<Items...>(std::get<Index>(std::move(items))...);
}

}  // namespace details
}  // namespace hipify_cuda

namespace hipify_std {

template <class T, std::size_t Count>
HIPIFY_FUNCTION array<T, Count> to_array(const T (&items)[Count]) {
  array<T, Count> made{};
  hipify_std::copy(items, items + Count, made.begin());
  return made;
}

template <class Function, class Tuple>
HIPIFY_FUNCTION decltype(auto) apply(Function&& function, Tuple&& items) {
  return hipify_cuda::details::spread(static_cast<Function&&>(function),
                                      static_cast<Tuple&&>(items),
                                      hipify_cuda::details::IndexesOf<Tuple>());
}

template <class... Tuples>
HIPIFY_FUNCTION auto tuple_cat(Tuples&&... tuples) {
  using namespace hipify_cuda::details;
  auto all = std::tuple_cat(standard(static_cast<Tuples&&>(tuples), IndexesOf<Tuples>())...);
  return own(all, IndexesOf<decltype(all)>());
}

#if __cplusplus >= 201703L

template <class T, class... Rest>
HIPIFY_GUIDE array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
template <class First, class Second>
HIPIFY_GUIDE pair(First, Second) -> pair<First, Second>;
template <class... Items>
HIPIFY_GUIDE tuple(Items...) -> tuple<Items...>;
template <class T, std::size_t Count>
HIPIFY_GUIDE span(T (&)[Count]) -> span<T, Count>;
template <class T, std::size_t Count>
HIPIFY_GUIDE span(array<T, Count>&) -> span<T, Count>;
template <class Range>
HIPIFY_GUIDE span(Range&&) -> span<std::remove_pointer_t<decltype(std::declval<Range&>().data())>>;

template <class T, std::size_t Extent>
HIPIFY_PORTABLE inline span<const std::byte> as_bytes(span<T, Extent> items) {
  return {reinterpret_cast<const std::byte*>(items.data()), items.size_bytes()};
}
template <class T, std::size_t Extent>
HIPIFY_PORTABLE inline span<std::byte> as_writable_bytes(span<T, Extent> items) {
  return {reinterpret_cast<std::byte*>(items.data()), items.size_bytes()};
}

// In device code, `T` must be trivially copyable for an assignment.
template <class T>
struct optional : std::optional<T> {
  optional() = default;
  HIPIFY_PASS_ON(optional, std::optional<T>)

  template <class... Arguments>
  HIPIFY_FUNCTION T& emplace(Arguments&&... arguments) {
    return *(*this = optional(std::in_place, static_cast<Arguments&&>(arguments)...));
  }
  HIPIFY_FUNCTION void reset() { *this = optional(); }
  HIPIFY_FUNCTION const T& value() const {
    if (!this->has_value()) __builtin_trap();
    return **this;
  }
  HIPIFY_FUNCTION T& value() { return const_cast<T&>(std::as_const(*this).value()); }
  HIPIFY_SWAP(optional)
};
template <class T>
HIPIFY_GUIDE optional(T) -> optional<T>;

#define HIPIFY_COMPARE(sign)                                                              \
  template <class Left, class Right>                                                      \
  HIPIFY_FUNCTION bool operator sign(const optional<Left>& a, const optional<Right>& b) { \
    return a && b ? *a sign * b : a.has_value() sign b.has_value();                       \
  }
HIPIFY_COMPARE(==)
HIPIFY_COMPARE(!=)
HIPIFY_COMPARE(<)
HIPIFY_COMPARE(<=)
HIPIFY_COMPARE(>)
HIPIFY_COMPARE(>=)
#undef HIPIFY_COMPARE

template <class T>
HIPIFY_FUNCTION optional<std::decay_t<T>> make_optional(T&& value) {
  return static_cast<T&&>(value);
}

#endif  // C++17

}  // namespace hipify_std

#undef HIPIFY_ITEM_TYPES
#undef HIPIFY_ITEMS
#undef HIPIFY_GUIDE
#undef HIPIFY_PASS_ON
#undef HIPIFY_SWAP
#undef HIPIFY_COMPARISONS
#undef HIPIFY_FUNCTION

#endif  // C++14
#endif  // HIPIFY_COMPAT_CONTAINERS_H
