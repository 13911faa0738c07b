#include <hip/hip_runtime.h>
#include "lib/wait.cuh"

#ifdef MY_HIP_BUILD
void release(void* p) { hipFree(p); myHipName(); }
#endif
