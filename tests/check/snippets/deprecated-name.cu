// run: --target rocm --rocm-version 6.4
void start() {
  cuCtxSynchronize();  // finds
  cuCtxSynchronize();
  cudaMalloc(0, 0);
}
