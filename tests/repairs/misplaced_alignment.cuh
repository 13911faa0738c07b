namespace misplaced_alignment {
__global__ void kernel(double* out) {
  __shared__ char first;
  __shared__ alignas(alignof(float4)) char tile[4];
  first = tile[0] = 1;
  out[0] = first + size_t(tile) % 16;
}
void run() { show("misplaced alignment", 1, kernel); }
}
