// run: --target rocm
void cudaPackRows(int* v);
float* cudaBuffer(int size);
#define cudaCheck(x) x
void run(int cudaCount) {
  cudaFutureFunction(cudaCount);  // finds
  cudaPackRows(0);
  cudaCheck(cudaBuffer(1));
  std::lock_guard<std::mutex> cudaLock(mutex);
  engine.cudaStart();
  cubeRoot(8);
}
