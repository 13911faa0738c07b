version: 1
target: musa
library: fft
title: cuFFT to muFFT
naming: {cuda: musa, CUDA: MUSA, ^cu: mu, ^CU: MU, _CU: _MU, _CUDA: _MUSA}
headers:
  cudalibxt.h: musalibxt.h
  cufft.h: mufft.h
  cufftXt.h: mufftXt.h
  cufftw.h: mufftw.h
by-rule: [
  CUDA_XT_DESCRIPTOR_VERSION, CUFFTAPI, CUFFT_ALLOC_FAILED, CUFFT_C2C, CUFFT_C2R,
  CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_LD_REAL, CUFFT_CB_LD_REAL_DOUBLE,
  CUFFT_CB_ST_COMPLEX, CUFFT_CB_ST_COMPLEX_DOUBLE, CUFFT_CB_ST_REAL, CUFFT_CB_ST_REAL_DOUBLE,
  CUFFT_CB_UNDEFINED, CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING,
  CUFFT_COPY_DEVICE_TO_DEVICE, CUFFT_COPY_DEVICE_TO_HOST, CUFFT_COPY_HOST_TO_DEVICE,
  CUFFT_COPY_UNDEFINED, CUFFT_D2Z, CUFFT_EXEC_FAILED, CUFFT_FORMAT_UNDEFINED, CUFFT_FORWARD,
  CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_INTERNAL_ERROR, CUFFT_INVALID_DEVICE, CUFFT_INVALID_PLAN,
  CUFFT_INVALID_SIZE, CUFFT_INVALID_TYPE, CUFFT_INVALID_VALUE, CUFFT_INVERSE, CUFFT_LICENSE_ERROR,
  CUFFT_NOT_IMPLEMENTED, CUFFT_NOT_SUPPORTED, CUFFT_NO_WORKSPACE, CUFFT_PARSE_ERROR,
  CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED, CUFFT_R2C, CUFFT_SETUP_FAILED, CUFFT_SUCCESS,
  CUFFT_UNALIGNED_DATA, CUFFT_WORKAREA_MINIMAL, CUFFT_WORKAREA_PERFORMANCE, CUFFT_WORKAREA_USER,
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, CUFFT_XT_FORMAT_INPLACE, CUFFT_XT_FORMAT_INPLACE_SHUFFLED,
  CUFFT_XT_FORMAT_INPUT, CUFFT_XT_FORMAT_OUTPUT, CUFFT_Z2D, CUFFT_Z2Z, LIB_FORMAT_CUFFT,
  MAX_CUDA_DESCRIPTOR_GPUS, MAX_CUFFT_ERROR, _CUDA_LIB_XT_H_, _CUFFTAPI, _CUFFTW_H_, _CUFFTXT_H_,
  _CUFFT_H_, cudaLibXtCopyType, cudaLibXtDesc, cudaLibXtDesc_t, cudaXtCopyType_t, cudaXtDesc,
  cudaXtDesc_t, cudaXtState, cufftCallbackLoadC, cufftCallbackLoadD, cufftCallbackLoadR,
  cufftCallbackLoadZ, cufftCallbackStoreC, cufftCallbackStoreD, cufftCallbackStoreR,
  cufftCallbackStoreZ, cufftCompatibility, cufftCompatibility_t, cufftComplex, cufftCreate,
  cufftDestroy, cufftDoubleComplex, cufftDoubleReal, cufftEstimate1d, cufftEstimate2d,
  cufftEstimate3d, cufftEstimateMany, cufftExecC2C, cufftExecC2R, cufftExecD2Z, cufftExecR2C,
  cufftExecZ2D, cufftExecZ2Z, cufftGetProperty, cufftGetSize, cufftGetSize1d, cufftGetSize2d,
  cufftGetSize3d, cufftGetSizeMany, cufftGetSizeMany64, cufftGetVersion, cufftHandle,
  cufftMakePlan1d, cufftMakePlan2d, cufftMakePlan3d, cufftMakePlanMany, cufftMakePlanMany64,
  cufftPlan1d, cufftPlan2d, cufftPlan3d, cufftPlanMany, cufftReal, cufftResult, cufftResult_t,
  cufftSetAutoAllocation, cufftSetStream, cufftSetWorkArea, cufftType, cufftType_t,
  cufftXt1dFactors, cufftXt1dFactors_t, cufftXtCallbackType, cufftXtCallbackType_t,
  cufftXtClearCallback, cufftXtCopyType, cufftXtCopyType_t, cufftXtExec, cufftXtExecDescriptor,
  cufftXtExecDescriptorC2C, cufftXtExecDescriptorC2R, cufftXtExecDescriptorD2Z,
  cufftXtExecDescriptorR2C, cufftXtExecDescriptorZ2D, cufftXtExecDescriptorZ2Z, cufftXtFree,
  cufftXtGetSizeMany, cufftXtMakePlanMany, cufftXtMalloc, cufftXtMemcpy, cufftXtQueryPlan,
  cufftXtQueryType, cufftXtQueryType_t, cufftXtSetCallback, cufftXtSetCallbackSharedSize,
  cufftXtSetGPUs, cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy, cufftXtSubFormat,
  cufftXtSubFormat_t, cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t]
groups:
  - note: "MUSA's version numbers are unrelated; test for the feature instead"
    missing: [CUFFT_VERSION, CUFFT_VER_BUILD, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]
