// run: --target rocm
template <class T> struct Box {
  using Item = T;
  template <int N> __device__ T times() const { return value * N; }
  __device__ T plain() const { return value; }
  __device__ T like(Box<T> other) const {
    Box<T>::Item kept = other.times<2>();
    return kept;
  }
  T value;
};
template <class T, int N = 2> __device__ void use(Box<T> box, Box<int> known, T* any) {
  box.template plain();  // finds
  box.times<3>();  // finds
  any->times<N>();  // finds
  box.template times<3>();
  known.times<N>();
  if (box.value < N && N > (1)) return;
  Box<T>::Item first;  // finds
  typename Box<T>::Item second;
  Box<int>::Item third;
  typedef Box<T> Mine;
  using Known = Box<float>;
  __shared__ Mine::Item fourth;  // finds
  __shared__ Known::Item fifth;
}
__device__ void plain(Box<int> box) { box.times<3>(); }
template <class Allocator> struct Table {
  using Lost = typename std::allocator_traits<Allocator>::rebind_alloc<int>;  // finds
  using Told = typename std::allocator_traits<Allocator>::template rebind_alloc<int>;
  using Known = std::allocator_traits<Pool>::rebind_alloc<Allocator>;
  using Spaced = std::vector<Allocator>::iterator;
  static constexpr bool small = Allocator::size < 4;
};
