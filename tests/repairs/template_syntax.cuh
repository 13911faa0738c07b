namespace template_syntax {
template <class T> struct Box {
  using Item = T;
  template <int N> __device__ T times() const { return value * N; }
  __device__ T plain() const { return value; }
  T value;
};
template <class T> __device__ double use(Box<T> box) {
  return box.template times<3>() + box.template plain();
}
__global__ void kernel(double* out) { out[0] = use(Box<int>{5}); }
void run() { show("template syntax", 1, kernel); }
}
