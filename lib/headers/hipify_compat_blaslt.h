// What cuBLASLt has and hipBLASLt lacks, from hipify-cpp.
#ifndef HIPIFY_COMPAT_BLASLT_H
#define HIPIFY_COMPAT_BLASLT_H

#ifndef HIPIFY_COMPAT_BLAS_H
#include "hipify_compat_blas.h"
#endif

#include <hipblaslt/hipblaslt.h>

#define HIPIFY_HIPBLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)127)

// hipBLASLt takes the type of alpha and beta only when a descriptor is made. Setting it later to
// `float`, the usual one, has no effect; any other type is refused.
static inline hipblasStatus_t hipify_hipblasLtMatmulDescSetAttribute(
    hipblasLtMatmulDesc_t descriptor, hipblasLtMatmulDescAttributes_t attribute, const void* value,
    size_t size) {
  if (attribute != HIPIFY_HIPBLASLT_MATMUL_DESC_SCALE_TYPE)
    return hipblasLtMatmulDescSetAttribute(descriptor, attribute, value, size);
  if (!value || size != sizeof(hipDataType)) return HIPBLAS_STATUS_INVALID_VALUE;
  return *(const hipDataType*)value == HIP_R_32F ? HIPBLAS_STATUS_SUCCESS
                                                 : HIPBLAS_STATUS_NOT_SUPPORTED;
}

#endif  // HIPIFY_COMPAT_BLASLT_H
