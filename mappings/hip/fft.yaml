version: 1
target: rocm
library: fft
title: cuFFT to hipFFT
naming: {cuda: hip, CUDA: HIP, ^cu: hip, ^CU: HIP}
headers:
  cufft.h: hipfft/hipfft.h
  cufftXt.h: hipfft/hipfftXt.h
  cudalibxt.h: hipfft/hiplibxt.h
  cufftw.h: ~
  cufftMp.h: ~
missing: [
  CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING, CUFFT_MISSING_DEPENDENCY,
  CUFFT_NVJITLINK_FAILURE, CUFFT_NVRTC_FAILURE, CUFFT_NVSHMEM_FAILURE, CUFFT_PLAN_NULL,
  CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED, CUFFT_WORKAREA_MINIMAL, CUFFT_WORKAREA_PERFORMANCE,
  CUFFT_WORKAREA_USER, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT, CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT,
  MAX_CUFFT_ERROR, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS,
  NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, cudaLibXtCopyType, cudaXtCopyType_t, cufftBox3d,
  cufftBox3d_t, cufftCompatibility, cufftCompatibility_t, cufftGetPlanPropertyInt64,
  cufftJITCallbackLoadC, cufftJITCallbackLoadD, cufftJITCallbackLoadR, cufftJITCallbackLoadZ,
  cufftJITCallbackStoreC, cufftJITCallbackStoreD, cufftJITCallbackStoreR, cufftJITCallbackStoreZ,
  cufftProperty, cufftProperty_t, cufftResetPlanProperty, cufftSetPlanPropertyInt64,
  cufftXt1dFactors, cufftXt1dFactors_t, cufftXtQueryPlan, cufftXtQueryType, cufftXtQueryType_t,
  cufftXtSetDistribution, cufftXtSetJITCallback, cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy,
  cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t]
groups:
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [CUFFT_VERSION, CUFFT_VER_BUILD, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]
  - cuda-removed: 13.0
    missing: [CUFFT_LICENSE_ERROR]
  - added: 1.7.0
    by-rule: [
      CUFFT_ALLOC_FAILED, CUFFT_C2C, CUFFT_C2R, CUFFT_D2Z, CUFFT_EXEC_FAILED, CUFFT_FORWARD,
      CUFFT_INTERNAL_ERROR, CUFFT_INVALID_DEVICE, CUFFT_INVALID_PLAN, CUFFT_INVALID_SIZE,
      CUFFT_INVALID_TYPE, CUFFT_INVALID_VALUE, CUFFT_NOT_IMPLEMENTED, CUFFT_NOT_SUPPORTED,
      CUFFT_NO_WORKSPACE, CUFFT_R2C, CUFFT_SETUP_FAILED, CUFFT_SUCCESS, CUFFT_UNALIGNED_DATA,
      CUFFT_Z2D, CUFFT_Z2Z, cufftComplex, cufftCreate, cufftDestroy, cufftDoubleComplex,
      cufftDoubleReal, cufftEstimate1d, cufftEstimate2d, cufftEstimate3d, cufftEstimateMany,
      cufftExecC2C, cufftExecC2R, cufftExecD2Z, cufftExecR2C, cufftExecZ2D, cufftExecZ2Z,
      cufftGetSize, cufftGetSize1d, cufftGetSize2d, cufftGetSize3d, cufftGetSizeMany,
      cufftGetSizeMany64, cufftGetVersion, cufftHandle, cufftMakePlan1d, cufftMakePlan2d,
      cufftMakePlan3d, cufftMakePlanMany, cufftMakePlanMany64, cufftPlan1d, cufftPlan2d,
      cufftPlan3d, cufftPlanMany, cufftReal, cufftResult, cufftResult_t, cufftSetAutoAllocation,
      cufftSetStream, cufftSetWorkArea, cufftType, cufftType_t]
    names:
      CUFFT_INVERSE: HIPFFT_BACKWARD
  - added: 1.7.0
    cuda-removed: 13.0
    by-rule: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR]
  - added: 2.6.0
    by-rule: [cufftGetProperty]
  - added: 4.3.0
    by-rule: [
      CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_LD_REAL, CUFFT_CB_LD_REAL_DOUBLE,
      CUFFT_CB_ST_COMPLEX, CUFFT_CB_ST_COMPLEX_DOUBLE, CUFFT_CB_ST_REAL, CUFFT_CB_ST_REAL_DOUBLE,
      CUFFT_CB_UNDEFINED, cufftCallbackLoadC, cufftCallbackLoadD, cufftCallbackLoadR,
      cufftCallbackLoadZ, cufftCallbackStoreC, cufftCallbackStoreD, cufftCallbackStoreR,
      cufftCallbackStoreZ, cufftXtCallbackType, cufftXtCallbackType_t, cufftXtClearCallback,
      cufftXtSetCallback, cufftXtSetCallbackSharedSize]
  - added: 5.6.0
    by-rule: [cufftXtExec, cufftXtGetSizeMany, cufftXtMakePlanMany]
  - added: 6.0.0
    by-rule: [
      CUFFT_COPY_DEVICE_TO_DEVICE, CUFFT_COPY_DEVICE_TO_HOST, CUFFT_COPY_HOST_TO_DEVICE,
      CUFFT_COPY_UNDEFINED, CUFFT_FORMAT_UNDEFINED, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
      CUFFT_XT_FORMAT_INPLACE, CUFFT_XT_FORMAT_INPLACE_SHUFFLED, CUFFT_XT_FORMAT_INPUT,
      CUFFT_XT_FORMAT_OUTPUT, cudaLibXtDesc, cudaLibXtDesc_t, cufftXtCopyType, cufftXtCopyType_t,
      cufftXtExecDescriptor, cufftXtExecDescriptorC2C, cufftXtExecDescriptorC2R,
      cufftXtExecDescriptorD2Z, cufftXtExecDescriptorR2C, cufftXtExecDescriptorZ2D,
      cufftXtExecDescriptorZ2Z, cufftXtFree, cufftXtMalloc, cufftXtMemcpy, cufftXtSetGPUs,
      cufftXtSubFormat, cufftXtSubFormat_t]
  - added: 6.4.0
    by-rule: [MAX_CUDA_DESCRIPTOR_GPUS, cudaXtDesc, cudaXtDesc_t]
