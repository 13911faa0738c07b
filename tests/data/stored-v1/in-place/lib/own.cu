#include <hip/hip_runtime.h>
void f() { myCudaOnly(); }
