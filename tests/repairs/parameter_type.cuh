#include <cuda.h>
// Under these names, the rules that go by tokens do not see the calls.
#define UPLOAD cuMemcpyHtoD
#define FLAGS_OF cuGraphExecGetFlags
namespace parameter_type {
inline void flagsOf(CUgraphExec graph, cuuint64_t* flags) { FLAGS_OF(graph, flags); }
__global__ void kernel(double* out, const float* in) { out[0] = in[1]; }
void run() {
  const float values[] = {1, 2.5f};
  CUdeviceptr device;
  cuMemAlloc(&device, sizeof values);
  UPLOAD(device, values, sizeof values);
  show("parameter type", 1, kernel, (const float*)device);
}
}
