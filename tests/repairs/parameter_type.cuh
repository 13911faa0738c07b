namespace parameter_type {
__global__ void kernel(double* out, const float* in) { out[0] = in[1]; }
void run() {
  float* host;
  float* device;
  cudaHostAlloc(&host, 2 * sizeof(float), cudaHostAllocMapped);
  host[1] = 2.5f;
  cudaHostGetDevicePointer(&device, host, 0);
  show("parameter type", 1, kernel, device);
}
}
