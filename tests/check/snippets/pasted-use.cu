// run: --target rocm
#define CALL(name) check(cuda##name)
#define GEMM(T, ...) cublas##T##gemm(__VA_ARGS__)
#ifdef __HIP_PLATFORM_AMD__
#define GPU(name) hip##name
#else
#define GPU(name) cuda##name
#endif
#define UNUSED(name) cuda##name
void cudaOwnHelper();
void run(void* memory) {
  CALL(Free(memory));  // finds
  GEMM(S, handle);  // finds
  CALL(OwnHelper());
  GPU(Free)(memory);
#if 0
  CALL(Free(memory));
#endif
}
