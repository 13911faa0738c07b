// run: --target rocm
struct Zeroed { float low; __device__ Zeroed() : low(0) {} };
struct Preset { int count = 0; };
struct Empty { float low; __device__ Empty() {} __device__ Empty(float x) : low(x) {} };
struct Plain { static const int size = 4; int items[size]; };
__device__ curandState generator;  // finds
__device__ curandState* generators;
__device__ curandState next(curandState state) { return state; }
__global__ void k() {
  __shared__ Zeroed a[4];  // finds
  __shared__ Preset b;  // finds
  __shared__ dim3 size;  // finds
  __shared__ Empty c[4];
  __shared__ Plain d;
  __shared__ Zeroed* e;
  extern __shared__ Zeroed f[];
}
__device__ dim3 whole;
