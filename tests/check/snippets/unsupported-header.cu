// run: --target rocm
// run: --target rocm --project own_table.yaml
#include <cuda_runtime.h>
#include <nvml.h>  // finds
#include <vector>
// #include <cupti.h>
#ifdef _WIN32
#include <cupti.h>
#endif
