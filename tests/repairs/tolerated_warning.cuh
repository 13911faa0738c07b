#include <cinttypes>
namespace tolerated_warning {
template <class T> struct Pair { T a, b; };
template <class T> __device__ double sum(double x, int n) {
  Pair<T> pair{x, n};
  return pair.a + pair.b;
}
__global__ void kernel(double* out, double x, int n) {
  dim3 size{n, n, 1};
  out[0] = size.x * size.y;
  out[1] = sum<int>(x, n);
  out[2] = sum<double>(x, n);
}
void run() {
  show("tolerated warning", 3, kernel, 2.75, 3);
  printf("%"PRIu64"\n", uint64_t{7});
}
}
