namespace pointer_as_number {
template <class T> __device__ int low(T value) { return (int)value & 15; }
__global__ void kernel(double* out) {
  const double* second = out + 1;
  out[0] = low(second) + low(2.5f);
  out[1] = (second > 0) + 2 * (second == false);
}
void run() { show("pointer as number", 2, kernel); }
}
