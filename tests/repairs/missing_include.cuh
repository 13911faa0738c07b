// With nvcc, one of CUDA's headers brings this in. Which one differs from release to release.
#if __has_include(<nv/target>)
#include <bitset>
#endif
namespace missing_include {
__global__ void kernel(double* out, size_t bits) { out[0] = bits; }
void run() { show("missing include", 1, kernel, std::bitset<8>(7).count()); }
}
