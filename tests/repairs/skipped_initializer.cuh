namespace skipped_initializer {
__global__ void kernel(double* out) {
  switch (threadIdx.x) {
    case 0:
      int half = 21;
      out[0] = 2 * half;
      break;
    default:
      out[threadIdx.x] = 1;
  }
}
void run() { show("skipped initializer", 2, kernel); }
}
