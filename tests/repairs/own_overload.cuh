// CUDA has no such function, and the target's gives other answers.
__device__ float powif(float base, int exponent);
namespace own_overload {
__global__ void kernel(double* out) { out[0] = powif(2.0f, 3); }
void run() { show("own overload", 1, kernel); }
}
__device__ float powif(float base, int exponent) { return base + exponent; }
