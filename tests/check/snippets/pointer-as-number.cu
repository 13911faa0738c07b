// run: --target rocm
__global__ void test(float* in, int* counts, int n) {
  unsigned low = (unsigned int)in & 15;  // finds
  low = (int)in[0] + (int)*in + (unsigned long long int)in + sizeof(int) * low;
  if (in > 0) return;  // finds
  if (n && counts == false) return;  // finds
  if (in != 0 && *counts > 0 && n > 0 && counts[0] > 0) return;
  if (counts - counts > 0) return;
}
