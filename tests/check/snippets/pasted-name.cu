// run: --target rocm
#define GEMM(T) cublas##T##gemm  // finds
#define CALL(name) cuda##name()  // finds
#define STATUS(s) CUBLAS_STATUS_##s  // finds
#define JOIN(cuda, rest) cuda##rest
#define OWN(name) cube##name
#define KERNEL(name) name##_cuda
