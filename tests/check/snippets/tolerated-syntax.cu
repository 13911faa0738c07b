// run: --target rocm
__global__ void sum(long* out) {
  register int total = 0;  // finds
  register long fixed asm("v1") = 0;
  printf("%"PRId64 "\n", *out);  // finds
  printf("%" PRId64 "\n", *out);
}
void risky() throw(int);  // finds
void safe() throw();
void raise(bool bad) {
  auto text = "long"s;
  if (bad) throw(1);
}
#define EACH(i) for (int i = 0; i < 4; ++i)
__global__ void forms(float* in, struct float4 scale, struct dim3 size) {  // finds
  extern __shared__ int sized[64];  // finds
  extern __shared__ int open[];
  __shared__ int fixed[64];
#pragma unroll  // finds
  if (size.x) in[0] = 0;
#pragma unroll
  EACH(i) in[i] = 0;
#pragma unroll 2
  while (*in) ++in;
#pragma unroll  // finds
#pragma unroll 2
  while (*in) ++in;
  extern __shared__ float* unsized;  // finds
  __device__ __shared__ int twice[4];  // finds
  __shared__ alignas(16) float late[4];  // finds
  alignas(16) __shared__ float early[4];
  __shared__ float named alignas(16)[4];
  if (!in) return;
}
__device__ __shared__ int outside[4];
__device__ int sign(int n) {
  auto nothing = [] { return; };
  if (n == 0) return;  // finds
  return 1;
}
struct Base { void run(); };
struct Shape {
  int Shape::area();  // finds
  __device__ [[nodiscard]] bool late();  // finds
  [[nodiscard]] __device__ bool early();
  friend void Base::run();
};
__device__ [[nodiscard]] bool free();
__shared__ alignas(16) float global[4];
