// run: --target rocm
#define BOTH __host__ __device__
struct Counter {
  __host__ __device__ void add(int n);
  __device__ void clear();
  __host__ __device__ void scale(int n);
  __host__ __device__ void shift(int n);
  void print();
  __device__ void set(int n);
  void set(float x);
};
struct Other { void add(int n); };
inline void Counter::add(int n) {}  // finds
void Counter::clear() {}  // finds
__host__ __device__ void Counter::scale(int n) {}
BOTH void Counter::shift(int n) {}
void Counter::print() {}
void Counter::set(float x) {}
void Other::add(int n) {}
struct Cell {
  Cell();
  __device__ Cell(int n);
  int plain();
  __device__ int narrow() const;
  __device__ int hidden();
  __device__ int chosen();
};
Cell::Cell() {}
__device__ int Cell::plain() { return 1; }  // finds
__host__ __device__ int Cell::narrow() const { return 1; }  // finds
#define on_device __device__
on_device int Cell::hidden() { return 1; }
#ifdef SOMETIMES
__device__
#endif
int Cell::chosen() { return 1; }
__host__ __device__ float twice(float);
float twice(float x) { return 2 * x; }  // finds
double twice(double x) { return 2 * x; }
namespace inner { float twice(float x) { return x; } }
int half(int x);
__device__ int half(int x) { return x / 2; }
template <class T> __device__ T pick(T x) { return x; }
template <> int pick<int>(int) { return 7; }  // finds
template <> __device__ char pick<char>(char) { return 7; }
template float pick<float>(float);  // finds
template __device__ long pick<long>(long);
template <class T> struct Box { __host__ __device__ T get(); __host__ __device__ std::pair<T, T> two(); };
template <class T> T Box<T>::get() { return {}; }  // finds
template <class T> __device__ __host__ std::pair<T, T> Box<T>::two() { return {}; }
