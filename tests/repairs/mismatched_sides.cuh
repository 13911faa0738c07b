namespace mismatched_sides {
struct Counter {
  int total;
  __host__ __device__ void add(int n);
  __device__ int lane();
};
inline void Counter::add(int n) { total += n; }
inline int Counter::lane() { return total; }
template <class T> struct Cell { __host__ __device__ T get() const; T value; };
template <class T> T Cell<T>::get() const { return value; }
template <class T> struct Tag { __device__ int get(); };
template <> int Tag<int>::get() { return 9; }
int twice(int x);
__device__ int twice(int x) { return 2 * x; }
template <class T> __device__ T pick(T x) { return x; }
template <> int pick<int>(int) { return 7; }
template <class T> __host__ __device__ T both(T x) { return x; }
template <> __device__ int both<int>(int) { return 8; }
template <class T> __device__ T same(T x) { return x; }
template int same<int>(int);
__global__ void kernel(double* out) {
  Counter counter{1};
  counter.add(2);
  out[0] = counter.lane();
  out[1] = Cell<int>{4}.get();
  out[2] = twice(3);
  out[3] = pick(1) + pick(0.5);
  out[4] = both(1) + same(2);
  out[5] = Tag<int>().get();
}
void run() { show("mismatched sides", 6, kernel); }
}
