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
