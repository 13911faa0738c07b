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
  unsigned low = (unsigned int)in & 15;  // finds
  low = (int)in[0] + (int)*in + (unsigned long long int)in + sizeof(int) * low;
}
