// run: --target rocm --mapping experimental.yaml
void start() {
  cudaTrial();  // finds
  cudaMalloc(0, 0);
}
