#include "lib/wait.cuh"

#ifdef MY_CUDA_BUILD
void release(void* p) { cudaFree(p); myCudaName(); }
#endif
