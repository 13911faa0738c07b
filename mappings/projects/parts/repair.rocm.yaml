# --repair for HIP, from the headers of ROCm 6.4 and 7.2. See docs/repair.md.
version: 1
items:
  - pass: repair
    when: {all: [$repair, {not: $reverse}]}
    prelude: hip/hip_runtime.h
    toolkit-prefixes: [hip, roc, miopen, nccl]
    # Integers in CUDA, and pointers in HIP.
    integer-handles:
      [hipDeviceptr_t, hipTextureObject_t, hipSurfaceObject_t, hipMemGenericAllocationHandle_t]
    small-handles: [hipfftHandle]
    # Each a type of its own in CUDA, and `void*` in HIP.
    pointer-handles:
      [hipblasHandle_t, hipblasLtHandle_t, hipsparseHandle_t, hipsparseMatDescr_t,
       hipsparseHybMat_t, hipsparseColorInfo_t, hipsparseSpVecDescr_t, hipsparseDnVecDescr_t,
       hipsparseSpMatDescr_t, hipsparseDnMatDescr_t, hipsolverHandle_t, hipsolverDnHandle_t,
       hipsolverSpHandle_t, hipsolverRfHandle_t, hipsolverGesvdjInfo_t, hipsolverSyevjInfo_t,
       hipsolverDnParams_t, hipExternalMemory_t, hipExternalSemaphore_t]
