#include <cuda.h>
namespace byte_arithmetic {
template <class T> T after(T pointer, int count) { return pointer + count; }
void run() {
  int values[] = {10, 11, 12, 13, 14, 15};
  CUdeviceptr base;
  cuMemAlloc(&base, sizeof values);
  cuMemcpyHtoD(base, values, sizeof values);
  CUdeviceptr at = base + 4 + 4;
  at += 8;
  at -= 3;
  --at;
  int first, second;
  cuMemcpyDtoH(&first, at, sizeof first);
  cuMemcpyDtoH(&second, after(base, 4), sizeof second);
  printf("byte arithmetic: %d %d %d %d\n", first, second, *after(values, 4), int(at - base));
}
}
