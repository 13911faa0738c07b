// run: --target rocm --rocm-version 6.4
void start() {
  cuCtxGetDevice(0);  // finds
  cuCtxGetDevice(0);
  cudaMalloc(0, 0);
}
