namespace loop_pragma {
__global__ void kernel(double* out, int count) {
#pragma unroll
  for (int i = 0; i < count; ++i) out[i] = i + 1;
#pragma unroll

  out[count] = 9;
}
void run() { show("loop pragma", 3, kernel, 2); }
}
