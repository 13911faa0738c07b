version: 1
target: rocm
library: blas
title: cuBLAS to hipBLAS and rocBLAS
naming: {^cu: hip, ^CU: HIP}
headers:
  cublas_v2.h: {to: hipblas/hipblas.h, roc: rocblas/rocblas.h}
  cublas.h: {to: hipblas/hipblas.h, roc: rocblas/rocblas.h}
  cublas_api.h: {to: hipblas/hipblas.h, roc: rocblas/rocblas.h}
  cublasXt.h: ~
  nvblas.h: ~
missing: [
  CUBLASXT_COMPLEX, CUBLASXT_DOUBLE, CUBLASXT_DOUBLECOMPLEX, CUBLASXT_FLOAT, CUBLASXT_GEMM,
  CUBLASXT_HEMM, CUBLASXT_HER2K, CUBLASXT_HERK, CUBLASXT_HERKX, CUBLASXT_PINNING_DISABLED,
  CUBLASXT_PINNING_ENABLED, CUBLASXT_ROUTINE_MAX, CUBLASXT_SPMM, CUBLASXT_SYMM, CUBLASXT_SYR2K,
  CUBLASXT_SYRK, CUBLASXT_SYRKX, CUBLASXT_TRMM, CUBLASXT_TRSM, CUBLAS_COMPUTE_32F_EMULATED_16BFX9,
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT, CUBLAS_EMULATION_STRATEGY_DEFAULT,
  CUBLAS_EMULATION_STRATEGY_EAGER, CUBLAS_EMULATION_STRATEGY_PERFORMANT,
  CUBLAS_FP32_EMULATED_BF16X9_MATH, CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH, CUBLAS_OP_CONJG,
  cublasAlloc, cublasAsumEx, cublasAsumEx_64, cublasCgemm3mBatched_64, cublasCgemm3mEx,
  cublasCgemm3mEx_64, cublasCgemm3mStridedBatched_64, cublasCgemm3m_64, cublasCgemmEx,
  cublasCgemmEx_64, cublasCherk3mEx, cublasCherk3mEx_64, cublasCherkEx, cublasCherkEx_64,
  cublasCmatinvBatched, cublasCopyEx, cublasCopyEx_64, cublasCsyrk3mEx, cublasCsyrk3mEx_64,
  cublasCsyrkEx, cublasCsyrkEx_64, cublasCtpttr, cublasCtrttp, cublasDgemmGroupedBatched,
  cublasDgemmGroupedBatched_64, cublasDmatinvBatched, cublasDtpttr, cublasDtrttp,
  cublasEmulationStrategy_t, cublasFree, cublasGemmGroupedBatchedEx, cublasGemmGroupedBatchedEx_64,
  cublasGetCudartVersion, cublasGetEmulationSpecialValuesSupport, cublasGetEmulationStrategy,
  cublasGetError, cublasGetFixedPointEmulationMantissaBitCountPointer,
  cublasGetFixedPointEmulationMantissaBitOffset, cublasGetFixedPointEmulationMantissaControl,
  cublasGetFixedPointEmulationMaxMantissaBitCount, cublasGetLoggerCallback, cublasGetMatrixAsync_64,
  cublasGetMatrix_64, cublasGetProperty, cublasGetSmCountTarget, cublasGetVectorAsync_64,
  cublasGetVector_64, cublasGetVersion, cublasGetVersion_v2, cublasIamaxEx, cublasIamaxEx_64,
  cublasIaminEx, cublasIaminEx_64, cublasLogCallback, cublasLoggerConfigure,
  cublasMigrateComputeType, cublasRotgEx, cublasRotmEx, cublasRotmEx_64, cublasRotmgEx,
  cublasSetEmulationSpecialValuesSupport, cublasSetEmulationStrategy,
  cublasSetFixedPointEmulationMantissaBitCountPointer,
  cublasSetFixedPointEmulationMantissaBitOffset, cublasSetFixedPointEmulationMantissaControl,
  cublasSetFixedPointEmulationMaxMantissaBitCount, cublasSetKernelStream, cublasSetLoggerCallback,
  cublasSetMatrixAsync_64, cublasSetMatrix_64, cublasSetSmCountTarget, cublasSetVectorAsync_64,
  cublasSetVector_64, cublasSgemmEx, cublasSgemmEx_64, cublasSgemmGroupedBatched,
  cublasSgemmGroupedBatched_64, cublasShutdown, cublasSmatinvBatched, cublasStpttr, cublasStrttp,
  cublasSwapEx, cublasSwapEx_64, cublasUint8gemmBias, cublasXerbla, cublasXtBlasOp_t, cublasXtCgemm,
  cublasXtChemm, cublasXtCher2k, cublasXtCherk, cublasXtCherkx, cublasXtCreate, cublasXtCspmm,
  cublasXtCsymm, cublasXtCsyr2k, cublasXtCsyrk, cublasXtCsyrkx, cublasXtCtrmm, cublasXtCtrsm,
  cublasXtDestroy, cublasXtDeviceSelect, cublasXtDgemm, cublasXtDspmm, cublasXtDsymm,
  cublasXtDsyr2k, cublasXtDsyrk, cublasXtDsyrkx, cublasXtDtrmm, cublasXtDtrsm, cublasXtGetBlockDim,
  cublasXtGetNumBoards, cublasXtGetPinningMemMode, cublasXtHandle_t, cublasXtMaxBoards,
  cublasXtOpType_t, cublasXtPinnedMemMode_t, cublasXtSetBlockDim, cublasXtSetCpuRatio,
  cublasXtSetCpuRoutine, cublasXtSetPinningMemMode, cublasXtSgemm, cublasXtSspmm, cublasXtSsymm,
  cublasXtSsyr2k, cublasXtSsyrk, cublasXtSsyrkx, cublasXtStrmm, cublasXtStrsm, cublasXtZgemm,
  cublasXtZhemm, cublasXtZher2k, cublasXtZherk, cublasXtZherkx, cublasXtZspmm, cublasXtZsymm,
  cublasXtZsyr2k, cublasXtZsyrk, cublasXtZsyrkx, cublasXtZtrmm, cublasXtZtrsm, cublasZgemm3m_64,
  cublasZmatinvBatched, cublasZtpttr, cublasZtrttp]
names:
  CUBLAS_STATUS_LICENSE_ERROR: HIPBLAS_STATUS_UNKNOWN
  cublasContext: {to: ~, roc: _rocblas_handle}
  cublasHSHgemvBatched: {to: ~, roc: rocblas_hshgemv_batched}
  cublasHSHgemvBatched_64: {to: ~, roc: rocblas_hshgemv_batched_64}
  cublasHSHgemvStridedBatched: {to: ~, roc: rocblas_hshgemv_strided_batched}
  cublasHSHgemvStridedBatched_64: {to: ~, roc: rocblas_hshgemv_strided_batched_64}
  cublasHSSgemvBatched: {to: ~, roc: rocblas_hssgemv_batched}
  cublasHSSgemvBatched_64: {to: ~, roc: rocblas_hssgemv_batched_64}
  cublasHSSgemvStridedBatched: {to: ~, roc: rocblas_hssgemv_strided_batched}
  cublasHSSgemvStridedBatched_64: {to: ~, roc: rocblas_hssgemv_strided_batched_64}
  cublasInit: ~
  cublasTSSgemvBatched: {to: ~, roc: rocblas_tssgemv_batched}
  cublasTSSgemvBatched_64: {to: ~, roc: rocblas_tssgemv_batched_64}
  cublasTSSgemvStridedBatched: {to: ~, roc: rocblas_tssgemv_strided_batched}
  cublasTSSgemvStridedBatched_64: {to: ~, roc: rocblas_tssgemv_strided_batched_64}
  cublasTSTgemvBatched: {to: ~, roc: rocblas_tstgemv_batched}
  cublasTSTgemvBatched_64: {to: ~, roc: rocblas_tstgemv_batched_64}
  cublasTSTgemvStridedBatched: {to: ~, roc: rocblas_tstgemv_strided_batched}
  cublasTSTgemvStridedBatched_64: {to: ~, roc: rocblas_tstgemv_strided_batched_64}
groups:
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [
      CUBLAS_VERSION, CUBLAS_VER_BUILD, CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]
  - added: 1.6.0
    names:
      cublasCgemm: {to: hipblasCgemm, roc: rocblas_cgemm}
      cublasCgemmBatched: {to: hipblasCgemmBatched, roc: rocblas_cgemm_batched}
      cublasCgemm_v2: {to: hipblasCgemm, roc: rocblas_cgemm}
      cublasCscal: {to: hipblasCscal, roc: rocblas_cscal}
      cublasCscal_v2: {to: hipblasCscal, roc: rocblas_cscal}
      cublasSgemvBatched: {to: hipblasSgemvBatched, roc: rocblas_sgemv_batched}
      cublasZgemm: {to: hipblasZgemm, roc: rocblas_zgemm}
      cublasZgemmBatched: {to: hipblasZgemmBatched, roc: rocblas_zgemm_batched}
      cublasZgemm_v2: {to: hipblasZgemm, roc: rocblas_zgemm}
      cublasZscal: {to: hipblasZscal, roc: rocblas_zscal}
      cublasZscal_v2: {to: hipblasZscal, roc: rocblas_zscal}
  - added: 1.8.2
    names:
      CUBLAS_DIAG_NON_UNIT: {to: HIPBLAS_DIAG_NON_UNIT, roc: rocblas_diagonal_non_unit}
      CUBLAS_DIAG_UNIT: {to: HIPBLAS_DIAG_UNIT, roc: rocblas_diagonal_unit}
      CUBLAS_FILL_MODE_FULL: {to: HIPBLAS_FILL_MODE_FULL, roc: rocblas_fill_full}
      CUBLAS_FILL_MODE_LOWER: {to: HIPBLAS_FILL_MODE_LOWER, roc: rocblas_fill_lower}
      CUBLAS_FILL_MODE_UPPER: {to: HIPBLAS_FILL_MODE_UPPER, roc: rocblas_fill_upper}
      CUBLAS_GEMM_DEFAULT: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_DFALT: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_OP_C: {to: HIPBLAS_OP_C, roc: rocblas_operation_conjugate_transpose}
      CUBLAS_OP_HERMITAN: {to: HIPBLAS_OP_C, roc: rocblas_operation_conjugate_transpose}
      CUBLAS_OP_N: {to: HIPBLAS_OP_N, roc: rocblas_operation_none}
      CUBLAS_OP_T: {to: HIPBLAS_OP_T, roc: rocblas_operation_transpose}
      CUBLAS_POINTER_MODE_DEVICE:
        {to: HIPBLAS_POINTER_MODE_DEVICE, roc: rocblas_pointer_mode_device}
      CUBLAS_POINTER_MODE_HOST: {to: HIPBLAS_POINTER_MODE_HOST, roc: rocblas_pointer_mode_host}
      CUBLAS_SIDE_LEFT: {to: HIPBLAS_SIDE_LEFT, roc: rocblas_side_left}
      CUBLAS_SIDE_RIGHT: {to: HIPBLAS_SIDE_RIGHT, roc: rocblas_side_right}
      CUBLAS_STATUS_ALLOC_FAILED:
        {to: HIPBLAS_STATUS_ALLOC_FAILED, roc: rocblas_status_not_implemented}
      CUBLAS_STATUS_ARCH_MISMATCH:
        {to: HIPBLAS_STATUS_ARCH_MISMATCH, roc: rocblas_status_arch_mismatch}
      CUBLAS_STATUS_EXECUTION_FAILED:
        {to: HIPBLAS_STATUS_EXECUTION_FAILED, roc: rocblas_status_memory_error}
      CUBLAS_STATUS_INTERNAL_ERROR:
        {to: HIPBLAS_STATUS_INTERNAL_ERROR, roc: rocblas_status_internal_error}
      CUBLAS_STATUS_INVALID_VALUE:
        {to: HIPBLAS_STATUS_INVALID_VALUE, roc: rocblas_status_invalid_value}
      CUBLAS_STATUS_MAPPING_ERROR:
        {to: HIPBLAS_STATUS_MAPPING_ERROR, roc: rocblas_status_invalid_size}
      CUBLAS_STATUS_NOT_INITIALIZED:
        {to: HIPBLAS_STATUS_NOT_INITIALIZED, roc: rocblas_status_invalid_handle}
      CUBLAS_STATUS_NOT_SUPPORTED:
        {to: HIPBLAS_STATUS_NOT_SUPPORTED, roc: rocblas_status_perf_degraded}
      CUBLAS_STATUS_SUCCESS: {to: HIPBLAS_STATUS_SUCCESS, roc: rocblas_status_success}
      cublasCreate: {to: hipblasCreate, roc: rocblas_create_handle}
      cublasCreate_v2: {to: hipblasCreate, roc: rocblas_create_handle}
      cublasDasum: {to: hipblasDasum, roc: rocblas_dasum}
      cublasDasum_v2: {to: hipblasDasum, roc: rocblas_dasum}
      cublasDaxpy: {to: hipblasDaxpy, roc: rocblas_daxpy}
      cublasDaxpy_v2: {to: hipblasDaxpy, roc: rocblas_daxpy}
      cublasDcopy: {to: hipblasDcopy, roc: rocblas_dcopy}
      cublasDcopy_v2: {to: hipblasDcopy, roc: rocblas_dcopy}
      cublasDestroy: {to: hipblasDestroy, roc: rocblas_destroy_handle}
      cublasDestroy_v2: {to: hipblasDestroy, roc: rocblas_destroy_handle}
      cublasDgeam: {to: hipblasDgeam, roc: rocblas_dgeam}
      cublasDgemm: {to: hipblasDgemm, roc: rocblas_dgemm}
      cublasDgemmBatched: {to: hipblasDgemmBatched, roc: rocblas_dgemm_batched}
      cublasDgemmStridedBatched:
        {to: hipblasDgemmStridedBatched, roc: rocblas_dgemm_strided_batched}
      cublasDgemm_v2: {to: hipblasDgemm, roc: rocblas_dgemm}
      cublasDgemv: {to: hipblasDgemv, roc: rocblas_dgemv}
      cublasDgemv_v2: {to: hipblasDgemv, roc: rocblas_dgemv}
      cublasDger: {to: hipblasDger, roc: rocblas_dger}
      cublasDger_v2: {to: hipblasDger, roc: rocblas_dger}
      cublasDiagType_t: {to: hipblasDiagType_t, roc: rocblas_diagonal}
      cublasDnrm2: {to: hipblasDnrm2, roc: rocblas_dnrm2}
      cublasDnrm2_v2: {to: hipblasDnrm2, roc: rocblas_dnrm2}
      cublasDscal: {to: hipblasDscal, roc: rocblas_dscal}
      cublasDscal_v2: {to: hipblasDscal, roc: rocblas_dscal}
      cublasDtrsm: {to: hipblasDtrsm, roc: rocblas_dtrsm}
      cublasDtrsm_v2: {to: hipblasDtrsm, roc: rocblas_dtrsm}
      cublasFillMode_t: {to: hipblasFillMode_t, roc: rocblas_fill}
      cublasGemmAlgo_t: {to: hipblasGemmAlgo_t, roc: rocblas_gemm_algo}
      cublasGemmEx: {to: hipblasGemmEx, roc: rocblas_gemm_ex}
      cublasGetMatrix: {to: hipblasGetMatrix, roc: rocblas_get_matrix}
      cublasGetPointerMode: {to: hipblasGetPointerMode, roc: rocblas_get_pointer_mode}
      cublasGetPointerMode_v2: {to: hipblasGetPointerMode, roc: rocblas_get_pointer_mode}
      cublasGetStream: {to: hipblasGetStream, roc: rocblas_get_stream}
      cublasGetStream_v2: {to: hipblasGetStream, roc: rocblas_get_stream}
      cublasGetVector: {to: hipblasGetVector, roc: rocblas_get_vector}
      cublasHgemm: {to: hipblasHgemm, roc: rocblas_hgemm}
      cublasIdamax: {to: hipblasIdamax, roc: rocblas_idamax}
      cublasIdamax_v2: {to: hipblasIdamax, roc: rocblas_idamax}
      cublasIsamax: {to: hipblasIsamax, roc: rocblas_isamax}
      cublasIsamax_v2: {to: hipblasIsamax, roc: rocblas_isamax}
      cublasOperation_t: {to: hipblasOperation_t, roc: rocblas_operation}
      cublasPointerMode_t: {to: hipblasPointerMode_t, roc: rocblas_pointer_mode}
      cublasSasum: {to: hipblasSasum, roc: rocblas_sasum}
      cublasSasum_v2: {to: hipblasSasum, roc: rocblas_sasum}
      cublasSaxpy: {to: hipblasSaxpy, roc: rocblas_saxpy}
      cublasSaxpy_v2: {to: hipblasSaxpy, roc: rocblas_saxpy}
      cublasScopy: {to: hipblasScopy, roc: rocblas_scopy}
      cublasScopy_v2: {to: hipblasScopy, roc: rocblas_scopy}
      cublasSetMatrix: {to: hipblasSetMatrix, roc: rocblas_set_matrix}
      cublasSetPointerMode: {to: hipblasSetPointerMode, roc: rocblas_set_pointer_mode}
      cublasSetPointerMode_v2: {to: hipblasSetPointerMode, roc: rocblas_set_pointer_mode}
      cublasSetStream: {to: hipblasSetStream, roc: rocblas_set_stream}
      cublasSetStream_v2: {to: hipblasSetStream, roc: rocblas_set_stream}
      cublasSetVector: {to: hipblasSetVector, roc: rocblas_set_vector}
      cublasSgeam: {to: hipblasSgeam, roc: rocblas_sgeam}
      cublasSgemm: {to: hipblasSgemm, roc: rocblas_sgemm}
      cublasSgemmBatched: {to: hipblasSgemmBatched, roc: rocblas_sgemm_batched}
      cublasSgemmStridedBatched:
        {to: hipblasSgemmStridedBatched, roc: rocblas_sgemm_strided_batched}
      cublasSgemm_v2: {to: hipblasSgemm, roc: rocblas_sgemm}
      cublasSgemv: {to: hipblasSgemv, roc: rocblas_sgemv}
      cublasSgemv_v2: {to: hipblasSgemv, roc: rocblas_sgemv}
      cublasSger: {to: hipblasSger, roc: rocblas_sger}
      cublasSger_v2: {to: hipblasSger, roc: rocblas_sger}
      cublasSideMode_t: {to: hipblasSideMode_t, roc: rocblas_side}
      cublasSnrm2: {to: hipblasSnrm2, roc: rocblas_snrm2}
      cublasSnrm2_v2: {to: hipblasSnrm2, roc: rocblas_snrm2}
      cublasSscal: {to: hipblasSscal, roc: rocblas_sscal}
      cublasSscal_v2: {to: hipblasSscal, roc: rocblas_sscal}
      cublasStatus: {to: hipblasStatus_t, roc: rocblas_status}
      cublasStatus_t: {to: hipblasStatus_t, roc: rocblas_status}
      cublasStrsm: {to: hipblasStrsm, roc: rocblas_strsm}
      cublasStrsm_v2: {to: hipblasStrsm, roc: rocblas_strsm}
  - added: 3.0.0
    names:
      cublasCaxpy: {to: hipblasCaxpy, roc: rocblas_caxpy}
      cublasCaxpy_v2: {to: hipblasCaxpy, roc: rocblas_caxpy}
      cublasCcopy: {to: hipblasCcopy, roc: rocblas_ccopy}
      cublasCcopy_v2: {to: hipblasCcopy, roc: rocblas_ccopy}
      cublasCdotc: {to: hipblasCdotc, roc: rocblas_cdotc}
      cublasCdotc_v2: {to: hipblasCdotc, roc: rocblas_cdotc}
      cublasCdotu: {to: hipblasCdotu, roc: rocblas_cdotu}
      cublasCdotu_v2: {to: hipblasCdotu, roc: rocblas_cdotu}
      cublasCgemmStridedBatched:
        {to: hipblasCgemmStridedBatched, roc: rocblas_cgemm_strided_batched}
      cublasCgemv: {to: hipblasCgemv, roc: rocblas_cgemv}
      cublasCgemvBatched: {to: hipblasCgemvBatched, roc: rocblas_cgemv_batched}
      cublasCgemvStridedBatched:
        {to: hipblasCgemvStridedBatched, roc: rocblas_cgemv_strided_batched}
      cublasCgemv_v2: {to: hipblasCgemv, roc: rocblas_cgemv}
      cublasCrot: {to: hipblasCrot, roc: rocblas_crot}
      cublasCrot_v2: {to: hipblasCrot, roc: rocblas_crot}
      cublasCrotg: {to: hipblasCrotg, roc: rocblas_crotg}
      cublasCrotg_v2: {to: hipblasCrotg, roc: rocblas_crotg}
      cublasCsrot: {to: hipblasCsrot, roc: rocblas_csrot}
      cublasCsrot_v2: {to: hipblasCsrot, roc: rocblas_csrot}
      cublasCsscal: {to: hipblasCsscal, roc: rocblas_csscal}
      cublasCsscal_v2: {to: hipblasCsscal, roc: rocblas_csscal}
      cublasCswap: {to: hipblasCswap, roc: rocblas_cswap}
      cublasCswap_v2: {to: hipblasCswap, roc: rocblas_cswap}
      cublasDataType_t: {to: hipDataType, roc: rocblas_datatype}
      cublasDdot: {to: hipblasDdot, roc: rocblas_ddot}
      cublasDdot_v2: {to: hipblasDdot, roc: rocblas_ddot}
      cublasDgemvBatched: {to: hipblasDgemvBatched, roc: rocblas_dgemv_batched}
      cublasDgemvStridedBatched:
        {to: hipblasDgemvStridedBatched, roc: rocblas_dgemv_strided_batched}
      cublasDrot: {to: hipblasDrot, roc: rocblas_drot}
      cublasDrot_v2: {to: hipblasDrot, roc: rocblas_drot}
      cublasDrotg: {to: hipblasDrotg, roc: rocblas_drotg}
      cublasDrotg_v2: {to: hipblasDrotg, roc: rocblas_drotg}
      cublasDrotm: {to: hipblasDrotm, roc: rocblas_drotm}
      cublasDrotm_v2: {to: hipblasDrotm, roc: rocblas_drotm}
      cublasDrotmg: {to: hipblasDrotmg, roc: rocblas_drotmg}
      cublasDrotmg_v2: {to: hipblasDrotmg, roc: rocblas_drotmg}
      cublasDswap: {to: hipblasDswap, roc: rocblas_dswap}
      cublasDswap_v2: {to: hipblasDswap, roc: rocblas_dswap}
      cublasDsyr: {to: hipblasDsyr, roc: rocblas_dsyr}
      cublasDsyr_v2: {to: hipblasDsyr, roc: rocblas_dsyr}
      cublasDtrsv: {to: hipblasDtrsv, roc: rocblas_dtrsv}
      cublasDtrsv_v2: {to: hipblasDtrsv, roc: rocblas_dtrsv}
      cublasDzasum: {to: hipblasDzasum, roc: rocblas_dzasum}
      cublasDzasum_v2: {to: hipblasDzasum, roc: rocblas_dzasum}
      cublasDznrm2: {to: hipblasDznrm2, roc: rocblas_dznrm2}
      cublasDznrm2_v2: {to: hipblasDznrm2, roc: rocblas_dznrm2}
      cublasHandle_t: {to: hipblasHandle_t, roc: rocblas_handle}
      cublasHgemmBatched: {to: hipblasHgemmBatched, roc: rocblas_hgemm_batched}
      cublasHgemmStridedBatched:
        {to: hipblasHgemmStridedBatched, roc: rocblas_hgemm_strided_batched}
      cublasIcamax: {to: hipblasIcamax, roc: rocblas_icamax}
      cublasIcamax_v2: {to: hipblasIcamax, roc: rocblas_icamax}
      cublasIcamin: {to: hipblasIcamin, roc: rocblas_icamin}
      cublasIcamin_v2: {to: hipblasIcamin, roc: rocblas_icamin}
      cublasIdamin: {to: hipblasIdamin, roc: rocblas_idamin}
      cublasIdamin_v2: {to: hipblasIdamin, roc: rocblas_idamin}
      cublasIsamin: {to: hipblasIsamin, roc: rocblas_isamin}
      cublasIsamin_v2: {to: hipblasIsamin, roc: rocblas_isamin}
      cublasIzamax: {to: hipblasIzamax, roc: rocblas_izamax}
      cublasIzamax_v2: {to: hipblasIzamax, roc: rocblas_izamax}
      cublasIzamin: {to: hipblasIzamin, roc: rocblas_izamin}
      cublasIzamin_v2: {to: hipblasIzamin, roc: rocblas_izamin}
      cublasScasum: {to: hipblasScasum, roc: rocblas_scasum}
      cublasScasum_v2: {to: hipblasScasum, roc: rocblas_scasum}
      cublasScnrm2: {to: hipblasScnrm2, roc: rocblas_scnrm2}
      cublasScnrm2_v2: {to: hipblasScnrm2, roc: rocblas_scnrm2}
      cublasSdot: {to: hipblasSdot, roc: rocblas_sdot}
      cublasSdot_v2: {to: hipblasSdot, roc: rocblas_sdot}
      cublasSgemvStridedBatched:
        {to: hipblasSgemvStridedBatched, roc: rocblas_sgemv_strided_batched}
      cublasSrot: {to: hipblasSrot, roc: rocblas_srot}
      cublasSrot_v2: {to: hipblasSrot, roc: rocblas_srot}
      cublasSrotg: {to: hipblasSrotg, roc: rocblas_srotg}
      cublasSrotg_v2: {to: hipblasSrotg, roc: rocblas_srotg}
      cublasSrotm: {to: hipblasSrotm, roc: rocblas_srotm}
      cublasSrotm_v2: {to: hipblasSrotm, roc: rocblas_srotm}
      cublasSrotmg: {to: hipblasSrotmg, roc: rocblas_srotmg}
      cublasSrotmg_v2: {to: hipblasSrotmg, roc: rocblas_srotmg}
      cublasSswap: {to: hipblasSswap, roc: rocblas_sswap}
      cublasSswap_v2: {to: hipblasSswap, roc: rocblas_sswap}
      cublasSsyr: {to: hipblasSsyr, roc: rocblas_ssyr}
      cublasSsyr_v2: {to: hipblasSsyr, roc: rocblas_ssyr}
      cublasStrsv: {to: hipblasStrsv, roc: rocblas_strsv}
      cublasStrsv_v2: {to: hipblasStrsv, roc: rocblas_strsv}
      cublasZaxpy: {to: hipblasZaxpy, roc: rocblas_zaxpy}
      cublasZaxpy_v2: {to: hipblasZaxpy, roc: rocblas_zaxpy}
      cublasZcopy: {to: hipblasZcopy, roc: rocblas_zcopy}
      cublasZcopy_v2: {to: hipblasZcopy, roc: rocblas_zcopy}
      cublasZdotc: {to: hipblasZdotc, roc: rocblas_zdotc}
      cublasZdotc_v2: {to: hipblasZdotc, roc: rocblas_zdotc}
      cublasZdotu: {to: hipblasZdotu, roc: rocblas_zdotu}
      cublasZdotu_v2: {to: hipblasZdotu, roc: rocblas_zdotu}
      cublasZdrot: {to: hipblasZdrot, roc: rocblas_zdrot}
      cublasZdrot_v2: {to: hipblasZdrot, roc: rocblas_zdrot}
      cublasZdscal: {to: hipblasZdscal, roc: rocblas_zdscal}
      cublasZdscal_v2: {to: hipblasZdscal, roc: rocblas_zdscal}
      cublasZgemmStridedBatched:
        {to: hipblasZgemmStridedBatched, roc: rocblas_zgemm_strided_batched}
      cublasZgemv: {to: hipblasZgemv, roc: rocblas_zgemv}
      cublasZgemvBatched: {to: hipblasZgemvBatched, roc: rocblas_zgemv_batched}
      cublasZgemvStridedBatched:
        {to: hipblasZgemvStridedBatched, roc: rocblas_zgemv_strided_batched}
      cublasZgemv_v2: {to: hipblasZgemv, roc: rocblas_zgemv}
      cublasZrot: {to: hipblasZrot, roc: rocblas_zrot}
      cublasZrot_v2: {to: hipblasZrot, roc: rocblas_zrot}
      cublasZrotg: {to: hipblasZrotg, roc: rocblas_zrotg}
      cublasZrotg_v2: {to: hipblasZrotg, roc: rocblas_zrotg}
      cublasZswap: {to: hipblasZswap, roc: rocblas_zswap}
      cublasZswap_v2: {to: hipblasZswap, roc: rocblas_zswap}
  - added: 3.2.0
    names:
      cublasDtrmm: {to: hipblasDtrmm, roc: rocblas_dtrmm}
      cublasDtrmm_v2: {to: hipblasDtrmm, roc: rocblas_dtrmm}
      cublasDtrsmBatched: {to: hipblasDtrsmBatched, roc: rocblas_dtrsm_batched}
      cublasStrmm: {to: hipblasStrmm, roc: rocblas_strmm}
      cublasStrmm_v2: {to: hipblasStrmm, roc: rocblas_strmm}
      cublasStrsmBatched: {to: hipblasStrsmBatched, roc: rocblas_strsm_batched}
  - added: 3.5.0
    by-rule: [
      cublasCgeqrfBatched, cublasCgetrfBatched, cublasCgetrsBatched, cublasDgeqrfBatched,
      cublasDgetrfBatched, cublasDgetrsBatched, cublasSgeqrfBatched, cublasSgetrfBatched,
      cublasSgetrsBatched, cublasZgeqrfBatched, cublasZgetrfBatched, cublasZgetrsBatched]
    names:
      cublasCgbmv: {to: hipblasCgbmv, roc: rocblas_cgbmv}
      cublasCgbmv_v2: {to: hipblasCgbmv, roc: rocblas_cgbmv}
      cublasCgerc: {to: hipblasCgerc, roc: rocblas_cgerc}
      cublasCgerc_v2: {to: hipblasCgerc, roc: rocblas_cgerc}
      cublasCgeru: {to: hipblasCgeru, roc: rocblas_cgeru}
      cublasCgeru_v2: {to: hipblasCgeru, roc: rocblas_cgeru}
      cublasChbmv: {to: hipblasChbmv, roc: rocblas_chbmv}
      cublasChbmv_v2: {to: hipblasChbmv, roc: rocblas_chbmv}
      cublasChemv: {to: hipblasChemv, roc: rocblas_chemv}
      cublasChemv_v2: {to: hipblasChemv, roc: rocblas_chemv}
      cublasCher: {to: hipblasCher, roc: rocblas_cher}
      cublasCher2: {to: hipblasCher2, roc: rocblas_cher2}
      cublasCher2_v2: {to: hipblasCher2, roc: rocblas_cher2}
      cublasCher2k: {to: hipblasCher2k, roc: rocblas_cher2k}
      cublasCher2k_v2: {to: hipblasCher2k, roc: rocblas_cher2k}
      cublasCher_v2: {to: hipblasCher, roc: rocblas_cher}
      cublasCherk: {to: hipblasCherk, roc: rocblas_cherk}
      cublasCherk_v2: {to: hipblasCherk, roc: rocblas_cherk}
      cublasCherkx: {to: hipblasCherkx, roc: rocblas_cherkx}
      cublasChpmv: {to: hipblasChpmv, roc: rocblas_chpmv}
      cublasChpmv_v2: {to: hipblasChpmv, roc: rocblas_chpmv}
      cublasChpr: {to: hipblasChpr, roc: rocblas_chpr}
      cublasChpr2: {to: hipblasChpr2, roc: rocblas_chpr2}
      cublasChpr2_v2: {to: hipblasChpr2, roc: rocblas_chpr2}
      cublasChpr_v2: {to: hipblasChpr, roc: rocblas_chpr}
      cublasCsymv: {to: hipblasCsymv, roc: rocblas_csymv}
      cublasCsymv_v2: {to: hipblasCsymv, roc: rocblas_csymv}
      cublasCsyr: {to: hipblasCsyr, roc: rocblas_csyr}
      cublasCsyr2: {to: hipblasCsyr2, roc: rocblas_csyr2}
      cublasCsyr2_v2: {to: hipblasCsyr2, roc: rocblas_csyr2}
      cublasCsyr2k: {to: hipblasCsyr2k, roc: rocblas_csyr2k}
      cublasCsyr2k_v2: {to: hipblasCsyr2k, roc: rocblas_csyr2k}
      cublasCsyr_v2: {to: hipblasCsyr, roc: rocblas_csyr}
      cublasCsyrk: {to: hipblasCsyrk, roc: rocblas_csyrk}
      cublasCsyrk_v2: {to: hipblasCsyrk, roc: rocblas_csyrk}
      cublasCsyrkx: {to: hipblasCsyrkx, roc: rocblas_csyrkx}
      cublasCtbmv: {to: hipblasCtbmv, roc: rocblas_ctbmv}
      cublasCtbmv_v2: {to: hipblasCtbmv, roc: rocblas_ctbmv}
      cublasCtpmv: {to: hipblasCtpmv, roc: rocblas_ctpmv}
      cublasCtpmv_v2: {to: hipblasCtpmv, roc: rocblas_ctpmv}
      cublasCtpsv: {to: hipblasCtpsv, roc: rocblas_ctpsv}
      cublasCtpsv_v2: {to: hipblasCtpsv, roc: rocblas_ctpsv}
      cublasCtrmm: {to: hipblasCtrmm, roc: rocblas_ctrmm}
      cublasCtrmm_v2: {to: hipblasCtrmm, roc: rocblas_ctrmm}
      cublasCtrmv: {to: hipblasCtrmv, roc: rocblas_ctrmv}
      cublasCtrmv_v2: {to: hipblasCtrmv, roc: rocblas_ctrmv}
      cublasCtrsm: {to: hipblasCtrsm, roc: rocblas_ctrsm}
      cublasCtrsmBatched: {to: hipblasCtrsmBatched, roc: rocblas_ctrsm_batched}
      cublasCtrsm_v2: {to: hipblasCtrsm, roc: rocblas_ctrsm}
      cublasCtrsv: {to: hipblasCtrsv, roc: rocblas_ctrsv}
      cublasCtrsv_v2: {to: hipblasCtrsv, roc: rocblas_ctrsv}
      cublasDgbmv: {to: hipblasDgbmv, roc: rocblas_dgbmv}
      cublasDgbmv_v2: {to: hipblasDgbmv, roc: rocblas_dgbmv}
      cublasDsbmv: {to: hipblasDsbmv, roc: rocblas_dsbmv}
      cublasDsbmv_v2: {to: hipblasDsbmv, roc: rocblas_dsbmv}
      cublasDspmv: {to: hipblasDspmv, roc: rocblas_dspmv}
      cublasDspmv_v2: {to: hipblasDspmv, roc: rocblas_dspmv}
      cublasDspr: {to: hipblasDspr, roc: rocblas_dspr}
      cublasDspr2: {to: hipblasDspr2, roc: rocblas_dspr2}
      cublasDspr2_v2: {to: hipblasDspr2, roc: rocblas_dspr2}
      cublasDspr_v2: {to: hipblasDspr, roc: rocblas_dspr}
      cublasDsymv: {to: hipblasDsymv, roc: rocblas_dsymv}
      cublasDsymv_v2: {to: hipblasDsymv, roc: rocblas_dsymv}
      cublasDsyr2: {to: hipblasDsyr2, roc: rocblas_dsyr2}
      cublasDsyr2_v2: {to: hipblasDsyr2, roc: rocblas_dsyr2}
      cublasDsyr2k: {to: hipblasDsyr2k, roc: rocblas_dsyr2k}
      cublasDsyr2k_v2: {to: hipblasDsyr2k, roc: rocblas_dsyr2k}
      cublasDsyrk: {to: hipblasDsyrk, roc: rocblas_dsyrk}
      cublasDsyrk_v2: {to: hipblasDsyrk, roc: rocblas_dsyrk}
      cublasDsyrkx: {to: hipblasDsyrkx, roc: rocblas_dsyrkx}
      cublasDtbmv: {to: hipblasDtbmv, roc: rocblas_dtbmv}
      cublasDtbmv_v2: {to: hipblasDtbmv, roc: rocblas_dtbmv}
      cublasDtpmv: {to: hipblasDtpmv, roc: rocblas_dtpmv}
      cublasDtpmv_v2: {to: hipblasDtpmv, roc: rocblas_dtpmv}
      cublasDtpsv: {to: hipblasDtpsv, roc: rocblas_dtpsv}
      cublasDtpsv_v2: {to: hipblasDtpsv, roc: rocblas_dtpsv}
      cublasDtrmv: {to: hipblasDtrmv, roc: rocblas_dtrmv}
      cublasDtrmv_v2: {to: hipblasDtrmv, roc: rocblas_dtrmv}
      cublasSgbmv: {to: hipblasSgbmv, roc: rocblas_sgbmv}
      cublasSgbmv_v2: {to: hipblasSgbmv, roc: rocblas_sgbmv}
      cublasSsbmv: {to: hipblasSsbmv, roc: rocblas_ssbmv}
      cublasSsbmv_v2: {to: hipblasSsbmv, roc: rocblas_ssbmv}
      cublasSspmv: {to: hipblasSspmv, roc: rocblas_sspmv}
      cublasSspmv_v2: {to: hipblasSspmv, roc: rocblas_sspmv}
      cublasSspr: {to: hipblasSspr, roc: rocblas_sspr}
      cublasSspr2: {to: hipblasSspr2, roc: rocblas_sspr2}
      cublasSspr2_v2: {to: hipblasSspr2, roc: rocblas_sspr2}
      cublasSspr_v2: {to: hipblasSspr, roc: rocblas_sspr}
      cublasSsymv: {to: hipblasSsymv, roc: rocblas_ssymv}
      cublasSsymv_v2: {to: hipblasSsymv, roc: rocblas_ssymv}
      cublasSsyr2: {to: hipblasSsyr2, roc: rocblas_ssyr2}
      cublasSsyr2_v2: {to: hipblasSsyr2, roc: rocblas_ssyr2}
      cublasSsyr2k: {to: hipblasSsyr2k, roc: rocblas_ssyr2k}
      cublasSsyr2k_v2: {to: hipblasSsyr2k, roc: rocblas_ssyr2k}
      cublasSsyrk: {to: hipblasSsyrk, roc: rocblas_ssyrk}
      cublasSsyrk_v2: {to: hipblasSsyrk, roc: rocblas_ssyrk}
      cublasSsyrkx: {to: hipblasSsyrkx, roc: rocblas_ssyrkx}
      cublasStbmv: {to: hipblasStbmv, roc: rocblas_stbmv}
      cublasStbmv_v2: {to: hipblasStbmv, roc: rocblas_stbmv}
      cublasStpmv: {to: hipblasStpmv, roc: rocblas_stpmv}
      cublasStpmv_v2: {to: hipblasStpmv, roc: rocblas_stpmv}
      cublasStpsv: {to: hipblasStpsv, roc: rocblas_stpsv}
      cublasStpsv_v2: {to: hipblasStpsv, roc: rocblas_stpsv}
      cublasStrmv: {to: hipblasStrmv, roc: rocblas_strmv}
      cublasStrmv_v2: {to: hipblasStrmv, roc: rocblas_strmv}
      cublasZgbmv: {to: hipblasZgbmv, roc: rocblas_zgbmv}
      cublasZgbmv_v2: {to: hipblasZgbmv, roc: rocblas_zgbmv}
      cublasZgerc: {to: hipblasZgerc, roc: rocblas_zgerc}
      cublasZgerc_v2: {to: hipblasZgerc, roc: rocblas_zgerc}
      cublasZgeru: {to: hipblasZgeru, roc: rocblas_zgeru}
      cublasZgeru_v2: {to: hipblasZgeru, roc: rocblas_zgeru}
      cublasZhbmv: {to: hipblasZhbmv, roc: rocblas_zhbmv}
      cublasZhbmv_v2: {to: hipblasZhbmv, roc: rocblas_zhbmv}
      cublasZhemv: {to: hipblasZhemv, roc: rocblas_zhemv}
      cublasZhemv_v2: {to: hipblasZhemv, roc: rocblas_zhemv}
      cublasZher: {to: hipblasZher, roc: rocblas_zher}
      cublasZher2: {to: hipblasZher2, roc: rocblas_zher2}
      cublasZher2_v2: {to: hipblasZher2, roc: rocblas_zher2}
      cublasZher2k: {to: hipblasZher2k, roc: rocblas_zher2k}
      cublasZher2k_v2: {to: hipblasZher2k, roc: rocblas_zher2k}
      cublasZher_v2: {to: hipblasZher, roc: rocblas_zher}
      cublasZherk: {to: hipblasZherk, roc: rocblas_zherk}
      cublasZherk_v2: {to: hipblasZherk, roc: rocblas_zherk}
      cublasZherkx: {to: hipblasZherkx, roc: rocblas_zherkx}
      cublasZhpmv: {to: hipblasZhpmv, roc: rocblas_zhpmv}
      cublasZhpmv_v2: {to: hipblasZhpmv, roc: rocblas_zhpmv}
      cublasZhpr: {to: hipblasZhpr, roc: rocblas_zhpr}
      cublasZhpr2: {to: hipblasZhpr2, roc: rocblas_zhpr2}
      cublasZhpr2_v2: {to: hipblasZhpr2, roc: rocblas_zhpr2}
      cublasZhpr_v2: {to: hipblasZhpr, roc: rocblas_zhpr}
      cublasZsymv: {to: hipblasZsymv, roc: rocblas_zsymv}
      cublasZsymv_v2: {to: hipblasZsymv, roc: rocblas_zsymv}
      cublasZsyr: {to: hipblasZsyr, roc: rocblas_zsyr}
      cublasZsyr2: {to: hipblasZsyr2, roc: rocblas_zsyr2}
      cublasZsyr2_v2: {to: hipblasZsyr2, roc: rocblas_zsyr2}
      cublasZsyr2k: {to: hipblasZsyr2k, roc: rocblas_zsyr2k}
      cublasZsyr2k_v2: {to: hipblasZsyr2k, roc: rocblas_zsyr2k}
      cublasZsyr_v2: {to: hipblasZsyr, roc: rocblas_zsyr}
      cublasZsyrk: {to: hipblasZsyrk, roc: rocblas_zsyrk}
      cublasZsyrk_v2: {to: hipblasZsyrk, roc: rocblas_zsyrk}
      cublasZsyrkx: {to: hipblasZsyrkx, roc: rocblas_zsyrkx}
      cublasZtbmv: {to: hipblasZtbmv, roc: rocblas_ztbmv}
      cublasZtbmv_v2: {to: hipblasZtbmv, roc: rocblas_ztbmv}
      cublasZtpmv: {to: hipblasZtpmv, roc: rocblas_ztpmv}
      cublasZtpmv_v2: {to: hipblasZtpmv, roc: rocblas_ztpmv}
      cublasZtpsv: {to: hipblasZtpsv, roc: rocblas_ztpsv}
      cublasZtpsv_v2: {to: hipblasZtpsv, roc: rocblas_ztpsv}
      cublasZtrmm: {to: hipblasZtrmm, roc: rocblas_ztrmm}
      cublasZtrmm_v2: {to: hipblasZtrmm, roc: rocblas_ztrmm}
      cublasZtrmv: {to: hipblasZtrmv, roc: rocblas_ztrmv}
      cublasZtrmv_v2: {to: hipblasZtrmv, roc: rocblas_ztrmv}
      cublasZtrsm: {to: hipblasZtrsm, roc: rocblas_ztrsm}
      cublasZtrsmBatched: {to: hipblasZtrsmBatched, roc: rocblas_ztrsm_batched}
      cublasZtrsm_v2: {to: hipblasZtrsm, roc: rocblas_ztrsm}
      cublasZtrsv: {to: hipblasZtrsv, roc: rocblas_ztrsv}
      cublasZtrsv_v2: {to: hipblasZtrsv, roc: rocblas_ztrsv}
  - added: 3.6.0
    names:
      cublasCdgmm: {to: hipblasCdgmm, roc: rocblas_cdgmm}
      cublasCgeam: {to: hipblasCgeam, roc: rocblas_cgeam}
      cublasChemm: {to: hipblasChemm, roc: rocblas_chemm}
      cublasChemm_v2: {to: hipblasChemm, roc: rocblas_chemm}
      cublasCsymm: {to: hipblasCsymm, roc: rocblas_csymm}
      cublasCsymm_v2: {to: hipblasCsymm, roc: rocblas_csymm}
      cublasCtbsv: {to: hipblasCtbsv, roc: rocblas_ctbsv}
      cublasCtbsv_v2: {to: hipblasCtbsv, roc: rocblas_ctbsv}
      cublasDdgmm: {to: hipblasDdgmm, roc: rocblas_ddgmm}
      cublasDsymm: {to: hipblasDsymm, roc: rocblas_dsymm}
      cublasDsymm_v2: {to: hipblasDsymm, roc: rocblas_dsymm}
      cublasDtbsv: {to: hipblasDtbsv, roc: rocblas_dtbsv}
      cublasDtbsv_v2: {to: hipblasDtbsv, roc: rocblas_dtbsv}
      cublasGemmBatchedEx: {to: hipblasGemmBatchedEx, roc: rocblas_gemm_batched_ex}
      cublasGemmStridedBatchedEx:
        {to: hipblasGemmStridedBatchedEx, roc: rocblas_gemm_strided_batched_ex}
      cublasSdgmm: {to: hipblasSdgmm, roc: rocblas_sdgmm}
      cublasSsymm: {to: hipblasSsymm, roc: rocblas_ssymm}
      cublasSsymm_v2: {to: hipblasSsymm, roc: rocblas_ssymm}
      cublasStbsv: {to: hipblasStbsv, roc: rocblas_stbsv}
      cublasStbsv_v2: {to: hipblasStbsv, roc: rocblas_stbsv}
      cublasZdgmm: {to: hipblasZdgmm, roc: rocblas_zdgmm}
      cublasZgeam: {to: hipblasZgeam, roc: rocblas_zgeam}
      cublasZhemm: {to: hipblasZhemm, roc: rocblas_zhemm}
      cublasZhemm_v2: {to: hipblasZhemm, roc: rocblas_zhemm}
      cublasZsymm: {to: hipblasZsymm, roc: rocblas_zsymm}
      cublasZsymm_v2: {to: hipblasZsymm, roc: rocblas_zsymm}
      cublasZtbsv: {to: hipblasZtbsv, roc: rocblas_ztbsv}
      cublasZtbsv_v2: {to: hipblasZtbsv, roc: rocblas_ztbsv}
  - added: 3.7.0
    by-rule: [cublasCgetriBatched, cublasDgetriBatched, cublasSgetriBatched, cublasZgetriBatched]
    names:
      cublasGetMatrixAsync: {to: hipblasGetMatrixAsync, roc: rocblas_get_matrix_async}
      cublasGetVectorAsync: {to: hipblasGetVectorAsync, roc: rocblas_get_vector_async}
      cublasSetMatrixAsync: {to: hipblasSetMatrixAsync, roc: rocblas_set_matrix_async}
      cublasSetVectorAsync: {to: hipblasSetVectorAsync, roc: rocblas_set_vector_async}
  - added: 3.10.0
    names:
      CUBLAS_ATOMICS_ALLOWED: {to: HIPBLAS_ATOMICS_ALLOWED, roc: rocblas_atomics_allowed}
      CUBLAS_ATOMICS_NOT_ALLOWED:
        {to: HIPBLAS_ATOMICS_NOT_ALLOWED, roc: rocblas_atomics_not_allowed}
      cublasAtomicsMode_t: {to: hipblasAtomicsMode_t, roc: rocblas_atomics_mode}
      cublasGetAtomicsMode: {to: hipblasGetAtomicsMode, roc: rocblas_get_atomics_mode}
      cublasSetAtomicsMode: {to: hipblasSetAtomicsMode, roc: rocblas_set_atomics_mode}
  - added: 4.1.0
    names:
      cublasAxpyEx: {to: hipblasAxpyEx, roc: rocblas_axpy_ex}
      cublasDotEx: {to: hipblasDotEx, roc: rocblas_dot_ex}
      cublasDotcEx: {to: hipblasDotcEx, roc: rocblas_dotc_ex}
      cublasNrm2Ex: {to: hipblasNrm2Ex, roc: rocblas_nrm2_ex}
      cublasRotEx: {to: hipblasRotEx, roc: rocblas_rot_ex}
      cublasScalEx: {to: hipblasScalEx, roc: rocblas_scal_ex}
  - added: 5.4.0
    by-rule: [cublasCgelsBatched, cublasDgelsBatched, cublasSgelsBatched, cublasZgelsBatched]
  - added: 6.0.0
    by-rule: [
      CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_16F_PEDANTIC, CUBLAS_COMPUTE_32F_FAST_16BF,
      CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_COMPUTE_32F_PEDANTIC,
      CUBLAS_COMPUTE_32I, CUBLAS_COMPUTE_32I_PEDANTIC, CUBLAS_COMPUTE_64F,
      CUBLAS_COMPUTE_64F_PEDANTIC]
    names:
      CUBLAS_COMPUTE_32F: {to: HIPBLAS_COMPUTE_32F, roc: rocblas_compute_type_f32}
      cublasComputeType_t: {to: hipblasComputeType_t, roc: rocblas_computetype}
  - added: 6.1.0
    by-rule: [
      CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, CUBLAS_PEDANTIC_MATH,
      CUBLAS_TF32_TENSOR_OP_MATH]
    names:
      CUBLAS_DEFAULT_MATH: {to: HIPBLAS_DEFAULT_MATH, roc: rocblas_default_math}
      cublasCaxpy_64: {to: hipblasCaxpy_64, roc: rocblas_caxpy_64}
      cublasCaxpy_v2_64: {to: hipblasCaxpy_64, roc: rocblas_caxpy_64}
      cublasCcopy_64: {to: hipblasCcopy_64, roc: rocblas_ccopy_64}
      cublasCcopy_v2_64: {to: hipblasCcopy_64, roc: rocblas_ccopy_64}
      cublasCdotc_64: {to: hipblasCdotc_64, roc: rocblas_cdotc_64}
      cublasCdotc_v2_64: {to: hipblasCdotc_64, roc: rocblas_cdotc_64}
      cublasCdotu_64: {to: hipblasCdotu_64, roc: rocblas_cdotu_64}
      cublasCdotu_v2_64: {to: hipblasCdotu_64, roc: rocblas_cdotu_64}
      cublasCrot_64: {to: hipblasCrot_64, roc: rocblas_crot_64}
      cublasCrot_v2_64: {to: hipblasCrot_64, roc: rocblas_crot_64}
      cublasCscal_64: {to: hipblasCscal_64, roc: rocblas_cscal_64}
      cublasCscal_v2_64: {to: hipblasCscal_64, roc: rocblas_cscal_64}
      cublasCsrot_64: {to: hipblasCsrot_64, roc: rocblas_csrot_64}
      cublasCsrot_v2_64: {to: hipblasCsrot_64, roc: rocblas_csrot_64}
      cublasCsscal_64: {to: hipblasCsscal_64, roc: rocblas_csscal_64}
      cublasCsscal_v2_64: {to: hipblasCsscal_64, roc: rocblas_csscal_64}
      cublasCswap_64: {to: hipblasCswap_64, roc: rocblas_cswap_64}
      cublasCswap_v2_64: {to: hipblasCswap_64, roc: rocblas_cswap_64}
      cublasDasum_64: {to: hipblasDasum_64, roc: rocblas_dasum_64}
      cublasDasum_v2_64: {to: hipblasDasum_64, roc: rocblas_dasum_64}
      cublasDaxpy_64: {to: hipblasDaxpy_64, roc: rocblas_daxpy_64}
      cublasDaxpy_v2_64: {to: hipblasDaxpy_64, roc: rocblas_daxpy_64}
      cublasDcopy_64: {to: hipblasDcopy_64, roc: rocblas_dcopy_64}
      cublasDcopy_v2_64: {to: hipblasDcopy_64, roc: rocblas_dcopy_64}
      cublasDdot_64: {to: hipblasDdot_64, roc: rocblas_ddot_64}
      cublasDdot_v2_64: {to: hipblasDdot_64, roc: rocblas_ddot_64}
      cublasDnrm2_64: {to: hipblasDnrm2_64, roc: rocblas_dnrm2_64}
      cublasDnrm2_v2_64: {to: hipblasDnrm2_64, roc: rocblas_dnrm2_64}
      cublasDrot_64: {to: hipblasDrot_64, roc: rocblas_drot_64}
      cublasDrot_v2_64: {to: hipblasDrot_64, roc: rocblas_drot_64}
      cublasDrotm_64: {to: hipblasDrotm_64, roc: rocblas_drotm_64}
      cublasDrotm_v2_64: {to: hipblasDrotm_64, roc: rocblas_drotm_64}
      cublasDscal_64: {to: hipblasDscal_64, roc: rocblas_dscal_64}
      cublasDscal_v2_64: {to: hipblasDscal_64, roc: rocblas_dscal_64}
      cublasDswap_64: {to: hipblasDswap_64, roc: rocblas_dswap_64}
      cublasDswap_v2_64: {to: hipblasDswap_64, roc: rocblas_dswap_64}
      cublasDzasum_64: {to: hipblasDzasum_64, roc: rocblas_dzasum_64}
      cublasDzasum_v2_64: {to: hipblasDzasum_64, roc: rocblas_dzasum_64}
      cublasDznrm2_64: {to: hipblasDznrm2_64, roc: rocblas_dznrm2_64}
      cublasDznrm2_v2_64: {to: hipblasDznrm2_64, roc: rocblas_dznrm2_64}
      cublasGetMathMode: {to: hipblasGetMathMode, roc: rocblas_get_math_mode}
      cublasIcamax_64: {to: hipblasIcamax_64, roc: rocblas_icamax_64}
      cublasIcamax_v2_64: {to: hipblasIcamax_64, roc: rocblas_icamax_64}
      cublasIcamin_64: {to: hipblasIcamin_64, roc: rocblas_icamin_64}
      cublasIcamin_v2_64: {to: hipblasIcamin_64, roc: rocblas_icamin_64}
      cublasIdamax_64: {to: hipblasIdamax_64, roc: rocblas_idamax_64}
      cublasIdamax_v2_64: {to: hipblasIdamax_64, roc: rocblas_idamax_64}
      cublasIdamin_64: {to: hipblasIdamin_64, roc: rocblas_idamin_64}
      cublasIdamin_v2_64: {to: hipblasIdamin_64, roc: rocblas_idamin_64}
      cublasIsamax_64: {to: hipblasIsamax_64, roc: rocblas_isamax_64}
      cublasIsamax_v2_64: {to: hipblasIsamax_64, roc: rocblas_isamax_64}
      cublasIsamin_64: {to: hipblasIsamin_64, roc: rocblas_isamin_64}
      cublasIsamin_v2_64: {to: hipblasIsamin_64, roc: rocblas_isamin_64}
      cublasIzamax_64: {to: hipblasIzamax_64, roc: rocblas_izamax_64}
      cublasIzamax_v2_64: {to: hipblasIzamax_64, roc: rocblas_izamax_64}
      cublasIzamin_64: {to: hipblasIzamin_64, roc: rocblas_izamin_64}
      cublasIzamin_v2_64: {to: hipblasIzamin_64, roc: rocblas_izamin_64}
      cublasMath_t: {to: hipblasMath_t, roc: rocblas_math_mode}
      cublasSasum_64: {to: hipblasSasum_64, roc: rocblas_sasum_64}
      cublasSasum_v2_64: {to: hipblasSasum_64, roc: rocblas_sasum_64}
      cublasSaxpy_64: {to: hipblasSaxpy_64, roc: rocblas_saxpy_64}
      cublasSaxpy_v2_64: {to: hipblasSaxpy_64, roc: rocblas_saxpy_64}
      cublasScasum_64: {to: hipblasScasum_64, roc: rocblas_scasum_64}
      cublasScasum_v2_64: {to: hipblasScasum_64, roc: rocblas_scasum_64}
      cublasScnrm2_64: {to: hipblasScnrm2_64, roc: rocblas_scnrm2_64}
      cublasScnrm2_v2_64: {to: hipblasScnrm2_64, roc: rocblas_scnrm2_64}
      cublasScopy_64: {to: hipblasScopy_64, roc: rocblas_scopy_64}
      cublasScopy_v2_64: {to: hipblasScopy_64, roc: rocblas_scopy_64}
      cublasSdot_64: {to: hipblasSdot_64, roc: rocblas_sdot_64}
      cublasSdot_v2_64: {to: hipblasSdot_64, roc: rocblas_sdot_64}
      cublasSetMathMode: {to: hipblasSetMathMode, roc: rocblas_set_math_mode}
      cublasSnrm2_64: {to: hipblasSnrm2_64, roc: rocblas_snrm2_64}
      cublasSnrm2_v2_64: {to: hipblasSnrm2_64, roc: rocblas_snrm2_64}
      cublasSrot_64: {to: hipblasSrot_64, roc: rocblas_srot_64}
      cublasSrot_v2_64: {to: hipblasSrot_64, roc: rocblas_srot_64}
      cublasSrotm_64: {to: hipblasSrotm_64, roc: rocblas_srotm_64}
      cublasSrotm_v2_64: {to: hipblasSrotm_64, roc: rocblas_srotm_64}
      cublasSscal_64: {to: hipblasSscal_64, roc: rocblas_sscal_64}
      cublasSscal_v2_64: {to: hipblasSscal_64, roc: rocblas_sscal_64}
      cublasSswap_64: {to: hipblasSswap_64, roc: rocblas_sswap_64}
      cublasSswap_v2_64: {to: hipblasSswap_64, roc: rocblas_sswap_64}
      cublasZaxpy_64: {to: hipblasZaxpy_64, roc: rocblas_zaxpy_64}
      cublasZaxpy_v2_64: {to: hipblasZaxpy_64, roc: rocblas_zaxpy_64}
      cublasZcopy_64: {to: hipblasZcopy_64, roc: rocblas_zcopy_64}
      cublasZcopy_v2_64: {to: hipblasZcopy_64, roc: rocblas_zcopy_64}
      cublasZdotc_64: {to: hipblasZdotc_64, roc: rocblas_zdotc_64}
      cublasZdotc_v2_64: {to: hipblasZdotc_64, roc: rocblas_zdotc_64}
      cublasZdotu_64: {to: hipblasZdotu_64, roc: rocblas_zdotu_64}
      cublasZdotu_v2_64: {to: hipblasZdotu_64, roc: rocblas_zdotu_64}
      cublasZdrot_64: {to: hipblasZdrot_64, roc: rocblas_zdrot_64}
      cublasZdrot_v2_64: {to: hipblasZdrot_64, roc: rocblas_zdrot_64}
      cublasZdscal_64: {to: hipblasZdscal_64, roc: rocblas_zdscal_64}
      cublasZdscal_v2_64: {to: hipblasZdscal_64, roc: rocblas_zdscal_64}
      cublasZrot_64: {to: hipblasZrot_64, roc: rocblas_zrot_64}
      cublasZrot_v2_64: {to: hipblasZrot_64, roc: rocblas_zrot_64}
      cublasZscal_64: {to: hipblasZscal_64, roc: rocblas_zscal_64}
      cublasZscal_v2_64: {to: hipblasZscal_64, roc: rocblas_zscal_64}
      cublasZswap_64: {to: hipblasZswap_64, roc: rocblas_zswap_64}
      cublasZswap_v2_64: {to: hipblasZswap_64, roc: rocblas_zswap_64}
  - added: 6.1.0
    cuda-deprecated: 11.0
    by-rule: [CUBLAS_TENSOR_OP_MATH]
  - added: 6.2.0
    names:
      cublasAxpyEx_64: {to: hipblasAxpyEx_64, roc: rocblas_axpy_ex_64}
      cublasCgbmv_64: {to: hipblasCgbmv_64, roc: rocblas_cgbmv_64}
      cublasCgbmv_v2_64: {to: hipblasCgbmv_64, roc: rocblas_cgbmv_64}
      cublasCgemvBatched_64: {to: hipblasCgemvBatched_64, roc: rocblas_cgemv_batched_64}
      cublasCgemvStridedBatched_64:
        {to: hipblasCgemvStridedBatched_64, roc: rocblas_cgemv_strided_batched_64}
      cublasCgemv_64: {to: hipblasCgemv_64, roc: rocblas_cgemv_64}
      cublasCgemv_v2_64: {to: hipblasCgemv_64, roc: rocblas_cgemv_64}
      cublasCgerc_64: {to: hipblasCgerc_64, roc: rocblas_cgerc_64}
      cublasCgerc_v2_64: {to: hipblasCgerc_64, roc: rocblas_cgerc_64}
      cublasCgeru_64: {to: hipblasCgeru_64, roc: rocblas_cgeru_64}
      cublasCgeru_v2_64: {to: hipblasCgeru_64, roc: rocblas_cgeru_64}
      cublasChbmv_64: {to: hipblasChbmv_64, roc: rocblas_chbmv_64}
      cublasChbmv_v2_64: {to: hipblasChbmv_64, roc: rocblas_chbmv_64}
      cublasChemv_64: {to: hipblasChemv_64, roc: rocblas_chemv_64}
      cublasChemv_v2_64: {to: hipblasChemv_64, roc: rocblas_chemv_64}
      cublasCher2_64: {to: hipblasCher2_64, roc: rocblas_cher2_64}
      cublasCher2_v2_64: {to: hipblasCher2_64, roc: rocblas_cher2_64}
      cublasCher_64: {to: hipblasCher_64, roc: rocblas_cher_64}
      cublasCher_v2_64: {to: hipblasCher_64, roc: rocblas_cher_64}
      cublasChpmv_64: {to: hipblasChpmv_64, roc: rocblas_chpmv_64}
      cublasChpmv_v2_64: {to: hipblasChpmv_64, roc: rocblas_chpmv_64}
      cublasChpr2_64: {to: hipblasChpr2_64, roc: rocblas_chpr2_64}
      cublasChpr2_v2_64: {to: hipblasChpr2_64, roc: rocblas_chpr2_64}
      cublasChpr_64: {to: hipblasChpr_64, roc: rocblas_chpr_64}
      cublasChpr_v2_64: {to: hipblasChpr_64, roc: rocblas_chpr_64}
      cublasCsymv_64: {to: hipblasCsymv_64, roc: rocblas_csymv_64}
      cublasCsymv_v2_64: {to: hipblasCsymv_64, roc: rocblas_csymv_64}
      cublasCsyr2_64: {to: hipblasCsyr2_64, roc: rocblas_csyr2_64}
      cublasCsyr2_v2_64: {to: hipblasCsyr2_64, roc: rocblas_csyr2_64}
      cublasCsyr_64: {to: hipblasCsyr_64, roc: rocblas_csyr_64}
      cublasCsyr_v2_64: {to: hipblasCsyr_64, roc: rocblas_csyr_64}
      cublasCtbmv_64: {to: hipblasCtbmv_64, roc: rocblas_ctbmv_64}
      cublasCtbmv_v2_64: {to: hipblasCtbmv_64, roc: rocblas_ctbmv_64}
      cublasCtbsv_64: {to: hipblasCtbsv_64, roc: rocblas_ctbsv_64}
      cublasCtbsv_v2_64: {to: hipblasCtbsv_64, roc: rocblas_ctbsv_64}
      cublasCtpmv_64: {to: hipblasCtpmv_64, roc: rocblas_ctpmv_64}
      cublasCtpmv_v2_64: {to: hipblasCtpmv_64, roc: rocblas_ctpmv_64}
      cublasCtpsv_64: {to: hipblasCtpsv_64, roc: rocblas_ctpsv_64}
      cublasCtpsv_v2_64: {to: hipblasCtpsv_64, roc: rocblas_ctpsv_64}
      cublasCtrmv_64: {to: hipblasCtrmv_64, roc: rocblas_ctrmv_64}
      cublasCtrmv_v2_64: {to: hipblasCtrmv_64, roc: rocblas_ctrmv_64}
      cublasCtrsv_64: {to: hipblasCtrsv_64, roc: rocblas_ctrsv_64}
      cublasCtrsv_v2_64: {to: hipblasCtrsv_64, roc: rocblas_ctrsv_64}
      cublasDgbmv_64: {to: hipblasDgbmv_64, roc: rocblas_dgbmv_64}
      cublasDgbmv_v2_64: {to: hipblasDgbmv_64, roc: rocblas_dgbmv_64}
      cublasDgemvBatched_64: {to: hipblasDgemvBatched_64, roc: rocblas_dgemv_batched_64}
      cublasDgemvStridedBatched_64:
        {to: hipblasDgemvStridedBatched_64, roc: rocblas_dgemv_strided_batched_64}
      cublasDgemv_64: {to: hipblasDgemv_64, roc: rocblas_dgemv_64}
      cublasDgemv_v2_64: {to: hipblasDgemv_64, roc: rocblas_dgemv_64}
      cublasDger_64: {to: hipblasDger_64, roc: rocblas_dger_64}
      cublasDger_v2_64: {to: hipblasDger_64, roc: rocblas_dger_64}
      cublasDotEx_64: {to: hipblasDotEx_64, roc: rocblas_dot_ex_64}
      cublasDotcEx_64: {to: hipblasDotcEx_64, roc: rocblas_dotc_ex_64}
      cublasDsbmv_64: {to: hipblasDsbmv_64, roc: rocblas_dsbmv_64}
      cublasDsbmv_v2_64: {to: hipblasDsbmv_64, roc: rocblas_dsbmv_64}
      cublasDspmv_64: {to: hipblasDspmv_64, roc: rocblas_dspmv_64}
      cublasDspmv_v2_64: {to: hipblasDspmv_64, roc: rocblas_dspmv_64}
      cublasDspr2_64: {to: hipblasDspr2_64, roc: rocblas_dspr2_64}
      cublasDspr2_v2_64: {to: hipblasDspr2_64, roc: rocblas_dspr2_64}
      cublasDspr_64: {to: hipblasDspr_64, roc: rocblas_dspr_64}
      cublasDspr_v2_64: {to: hipblasDspr_64, roc: rocblas_dspr_64}
      cublasDsymv_64: {to: hipblasDsymv_64, roc: rocblas_dsymv_64}
      cublasDsymv_v2_64: {to: hipblasDsymv_64, roc: rocblas_dsymv_64}
      cublasDsyr2_64: {to: hipblasDsyr2_64, roc: rocblas_dsyr2_64}
      cublasDsyr2_v2_64: {to: hipblasDsyr2_64, roc: rocblas_dsyr2_64}
      cublasDsyr_64: {to: hipblasDsyr_64, roc: rocblas_dsyr_64}
      cublasDsyr_v2_64: {to: hipblasDsyr_64, roc: rocblas_dsyr_64}
      cublasDtbmv_64: {to: hipblasDtbmv_64, roc: rocblas_dtbmv_64}
      cublasDtbmv_v2_64: {to: hipblasDtbmv_64, roc: rocblas_dtbmv_64}
      cublasDtbsv_64: {to: hipblasDtbsv_64, roc: rocblas_dtbsv_64}
      cublasDtbsv_v2_64: {to: hipblasDtbsv_64, roc: rocblas_dtbsv_64}
      cublasDtpmv_64: {to: hipblasDtpmv_64, roc: rocblas_dtpmv_64}
      cublasDtpmv_v2_64: {to: hipblasDtpmv_64, roc: rocblas_dtpmv_64}
      cublasDtpsv_64: {to: hipblasDtpsv_64, roc: rocblas_dtpsv_64}
      cublasDtpsv_v2_64: {to: hipblasDtpsv_64, roc: rocblas_dtpsv_64}
      cublasDtrmv_64: {to: hipblasDtrmv_64, roc: rocblas_dtrmv_64}
      cublasDtrmv_v2_64: {to: hipblasDtrmv_64, roc: rocblas_dtrmv_64}
      cublasDtrsv_64: {to: hipblasDtrsv_64, roc: rocblas_dtrsv_64}
      cublasDtrsv_v2_64: {to: hipblasDtrsv_64, roc: rocblas_dtrsv_64}
      cublasNrm2Ex_64: {to: hipblasNrm2Ex_64, roc: rocblas_nrm2_ex_64}
      cublasRotEx_64: {to: hipblasRotEx_64, roc: rocblas_rot_ex_64}
      cublasScalEx_64: {to: hipblasScalEx_64, roc: rocblas_scal_ex_64}
      cublasSgbmv_64: {to: hipblasSgbmv_64, roc: rocblas_sgbmv_64}
      cublasSgbmv_v2_64: {to: hipblasSgbmv_64, roc: rocblas_sgbmv_64}
      cublasSgemvBatched_64: {to: hipblasSgemvBatched_64, roc: rocblas_sgemv_batched_64}
      cublasSgemvStridedBatched_64:
        {to: hipblasSgemvStridedBatched_64, roc: rocblas_sgemv_strided_batched_64}
      cublasSgemv_64: {to: hipblasSgemv_64, roc: rocblas_sgemv_64}
      cublasSgemv_v2_64: {to: hipblasSgemv_64, roc: rocblas_sgemv_64}
      cublasSger_64: {to: hipblasSger_64, roc: rocblas_sger_64}
      cublasSger_v2_64: {to: hipblasSger_64, roc: rocblas_sger_64}
      cublasSsbmv_64: {to: hipblasSsbmv_64, roc: rocblas_ssbmv_64}
      cublasSsbmv_v2_64: {to: hipblasSsbmv_64, roc: rocblas_ssbmv_64}
      cublasSspmv_64: {to: hipblasSspmv_64, roc: rocblas_sspmv_64}
      cublasSspmv_v2_64: {to: hipblasSspmv_64, roc: rocblas_sspmv_64}
      cublasSspr2_64: {to: hipblasSspr2_64, roc: rocblas_sspr2_64}
      cublasSspr2_v2_64: {to: hipblasSspr2_64, roc: rocblas_sspr2_64}
      cublasSspr_64: {to: hipblasSspr_64, roc: rocblas_sspr_64}
      cublasSspr_v2_64: {to: hipblasSspr_64, roc: rocblas_sspr_64}
      cublasSsymv_64: {to: hipblasSsymv_64, roc: rocblas_ssymv_64}
      cublasSsymv_v2_64: {to: hipblasSsymv_64, roc: rocblas_ssymv_64}
      cublasSsyr2_64: {to: hipblasSsyr2_64, roc: rocblas_ssyr2_64}
      cublasSsyr2_v2_64: {to: hipblasSsyr2_64, roc: rocblas_ssyr2_64}
      cublasSsyr_64: {to: hipblasSsyr_64, roc: rocblas_ssyr_64}
      cublasSsyr_v2_64: {to: hipblasSsyr_64, roc: rocblas_ssyr_64}
      cublasStbmv_64: {to: hipblasStbmv_64, roc: rocblas_stbmv_64}
      cublasStbmv_v2_64: {to: hipblasStbmv_64, roc: rocblas_stbmv_64}
      cublasStbsv_64: {to: hipblasStbsv_64, roc: rocblas_stbsv_64}
      cublasStbsv_v2_64: {to: hipblasStbsv_64, roc: rocblas_stbsv_64}
      cublasStpmv_64: {to: hipblasStpmv_64, roc: rocblas_stpmv_64}
      cublasStpmv_v2_64: {to: hipblasStpmv_64, roc: rocblas_stpmv_64}
      cublasStpsv_64: {to: hipblasStpsv_64, roc: rocblas_stpsv_64}
      cublasStpsv_v2_64: {to: hipblasStpsv_64, roc: rocblas_stpsv_64}
      cublasStrmv_64: {to: hipblasStrmv_64, roc: rocblas_strmv_64}
      cublasStrmv_v2_64: {to: hipblasStrmv_64, roc: rocblas_strmv_64}
      cublasStrsv_64: {to: hipblasStrsv_64, roc: rocblas_strsv_64}
      cublasStrsv_v2_64: {to: hipblasStrsv_64, roc: rocblas_strsv_64}
      cublasZgbmv_64: {to: hipblasZgbmv_64, roc: rocblas_zgbmv_64}
      cublasZgbmv_v2_64: {to: hipblasZgbmv_64, roc: rocblas_zgbmv_64}
      cublasZgemvBatched_64: {to: hipblasZgemvBatched_64, roc: rocblas_zgemv_batched_64}
      cublasZgemvStridedBatched_64:
        {to: hipblasZgemvStridedBatched_64, roc: rocblas_zgemv_strided_batched_64}
      cublasZgemv_64: {to: hipblasZgemv_64, roc: rocblas_zgemv_64}
      cublasZgemv_v2_64: {to: hipblasZgemv_64, roc: rocblas_zgemv_64}
      cublasZgerc_64: {to: hipblasZgerc_64, roc: rocblas_zgerc_64}
      cublasZgerc_v2_64: {to: hipblasZgerc_64, roc: rocblas_zgerc_64}
      cublasZgeru_64: {to: hipblasZgeru_64, roc: rocblas_zgeru_64}
      cublasZgeru_v2_64: {to: hipblasZgeru_64, roc: rocblas_zgeru_64}
      cublasZhbmv_64: {to: hipblasZhbmv_64, roc: rocblas_zhbmv_64}
      cublasZhbmv_v2_64: {to: hipblasZhbmv_64, roc: rocblas_zhbmv_64}
      cublasZhemv_64: {to: hipblasZhemv_64, roc: rocblas_zhemv_64}
      cublasZhemv_v2_64: {to: hipblasZhemv_64, roc: rocblas_zhemv_64}
      cublasZher2_64: {to: hipblasZher2_64, roc: rocblas_zher2_64}
      cublasZher2_v2_64: {to: hipblasZher2_64, roc: rocblas_zher2_64}
      cublasZher_64: {to: hipblasZher_64, roc: rocblas_zher_64}
      cublasZher_v2_64: {to: hipblasZher_64, roc: rocblas_zher_64}
      cublasZhpmv_64: {to: hipblasZhpmv_64, roc: rocblas_zhpmv_64}
      cublasZhpmv_v2_64: {to: hipblasZhpmv_64, roc: rocblas_zhpmv_64}
      cublasZhpr2_64: {to: hipblasZhpr2_64, roc: rocblas_zhpr2_64}
      cublasZhpr2_v2_64: {to: hipblasZhpr2_64, roc: rocblas_zhpr2_64}
      cublasZhpr_64: {to: hipblasZhpr_64, roc: rocblas_zhpr_64}
      cublasZhpr_v2_64: {to: hipblasZhpr_64, roc: rocblas_zhpr_64}
      cublasZsymv_64: {to: hipblasZsymv_64, roc: rocblas_zsymv_64}
      cublasZsymv_v2_64: {to: hipblasZsymv_64, roc: rocblas_zsymv_64}
      cublasZsyr2_64: {to: hipblasZsyr2_64, roc: rocblas_zsyr2_64}
      cublasZsyr2_v2_64: {to: hipblasZsyr2_64, roc: rocblas_zsyr2_64}
      cublasZsyr_64: {to: hipblasZsyr_64, roc: rocblas_zsyr_64}
      cublasZsyr_v2_64: {to: hipblasZsyr_64, roc: rocblas_zsyr_64}
      cublasZtbmv_64: {to: hipblasZtbmv_64, roc: rocblas_ztbmv_64}
      cublasZtbmv_v2_64: {to: hipblasZtbmv_64, roc: rocblas_ztbmv_64}
      cublasZtbsv_64: {to: hipblasZtbsv_64, roc: rocblas_ztbsv_64}
      cublasZtbsv_v2_64: {to: hipblasZtbsv_64, roc: rocblas_ztbsv_64}
      cublasZtpmv_64: {to: hipblasZtpmv_64, roc: rocblas_ztpmv_64}
      cublasZtpmv_v2_64: {to: hipblasZtpmv_64, roc: rocblas_ztpmv_64}
      cublasZtpsv_64: {to: hipblasZtpsv_64, roc: rocblas_ztpsv_64}
      cublasZtpsv_v2_64: {to: hipblasZtpsv_64, roc: rocblas_ztpsv_64}
      cublasZtrmv_64: {to: hipblasZtrmv_64, roc: rocblas_ztrmv_64}
      cublasZtrmv_v2_64: {to: hipblasZtrmv_64, roc: rocblas_ztrmv_64}
      cublasZtrsv_64: {to: hipblasZtrsv_64, roc: rocblas_ztrsv_64}
      cublasZtrsv_v2_64: {to: hipblasZtrsv_64, roc: rocblas_ztrsv_64}
  - added: 6.3.0
    by-rule: [cublasGemmBatchedEx_64, cublasGemmEx_64, cublasGemmStridedBatchedEx_64]
    names:
      cublasCdgmm_64: {to: hipblasCdgmm_64, roc: rocblas_cdgmm_64}
      cublasCgeam_64: {to: hipblasCgeam_64, roc: rocblas_cgeam_64}
      cublasCgemmBatched_64: {to: hipblasCgemmBatched_64, roc: rocblas_cgemm_batched_64}
      cublasCgemmStridedBatched_64:
        {to: hipblasCgemmStridedBatched_64, roc: rocblas_cgemm_strided_batched_64}
      cublasCgemm_64: {to: hipblasCgemm_64, roc: rocblas_cgemm_64}
      cublasCgemm_v2_64: {to: hipblasCgemm_64, roc: rocblas_cgemm_64}
      cublasChemm_64: {to: hipblasChemm_64, roc: rocblas_chemm_64}
      cublasChemm_v2_64: {to: hipblasChemm_64, roc: rocblas_chemm_64}
      cublasCher2k_64: {to: hipblasCher2k_64, roc: rocblas_cher2k_64}
      cublasCher2k_v2_64: {to: hipblasCher2k_64, roc: rocblas_cher2k_64}
      cublasCherk_64: {to: hipblasCherk_64, roc: rocblas_cherk_64}
      cublasCherk_v2_64: {to: hipblasCherk_64, roc: rocblas_cherk_64}
      cublasCherkx_64: {to: hipblasCherkx_64, roc: rocblas_cherkx_64}
      cublasCsymm_64: {to: hipblasCsymm_64, roc: rocblas_csymm_64}
      cublasCsymm_v2_64: {to: hipblasCsymm_64, roc: rocblas_csymm_64}
      cublasCsyr2k_64: {to: hipblasCsyr2k_64, roc: rocblas_csyr2k_64}
      cublasCsyr2k_v2_64: {to: hipblasCsyr2k_64, roc: rocblas_csyr2k_64}
      cublasCsyrk_64: {to: hipblasCsyrk_64, roc: rocblas_csyrk_64}
      cublasCsyrk_v2_64: {to: hipblasCsyrk_64, roc: rocblas_csyrk_64}
      cublasCsyrkx_64: {to: hipblasCsyrkx_64, roc: rocblas_csyrkx_64}
      cublasCtrmm_64: {to: hipblasCtrmm_64, roc: rocblas_ctrmm_64}
      cublasCtrmm_v2_64: {to: hipblasCtrmm_64, roc: rocblas_ctrmm_64}
      cublasCtrsmBatched_64: {to: hipblasCtrsmBatched_64, roc: rocblas_ctrsm_batched_64}
      cublasCtrsm_64: {to: hipblasCtrsm_64, roc: rocblas_ctrsm_64}
      cublasCtrsm_v2_64: {to: hipblasCtrsm_64, roc: rocblas_ctrsm_64}
      cublasDdgmm_64: {to: hipblasDdgmm_64, roc: rocblas_ddgmm_64}
      cublasDgeam_64: {to: hipblasDgeam_64, roc: rocblas_dgeam_64}
      cublasDgemmBatched_64: {to: hipblasDgemmBatched_64, roc: rocblas_dgemm_batched_64}
      cublasDgemmStridedBatched_64:
        {to: hipblasDgemmStridedBatched_64, roc: rocblas_dgemm_strided_batched_64}
      cublasDgemm_64: {to: hipblasDgemm_64, roc: rocblas_dgemm_64}
      cublasDgemm_v2_64: {to: hipblasDgemm_64, roc: rocblas_dgemm_64}
      cublasDsymm_64: {to: hipblasDsymm_64, roc: rocblas_dsymm_64}
      cublasDsymm_v2_64: {to: hipblasDsymm_64, roc: rocblas_dsymm_64}
      cublasDsyr2k_64: {to: hipblasDsyr2k_64, roc: rocblas_dsyr2k_64}
      cublasDsyr2k_v2_64: {to: hipblasDsyr2k_64, roc: rocblas_dsyr2k_64}
      cublasDsyrk_64: {to: hipblasDsyrk_64, roc: rocblas_dsyrk_64}
      cublasDsyrk_v2_64: {to: hipblasDsyrk_64, roc: rocblas_dsyrk_64}
      cublasDsyrkx_64: {to: hipblasDsyrkx_64, roc: rocblas_dsyrkx_64}
      cublasDtrmm_64: {to: hipblasDtrmm_64, roc: rocblas_dtrmm_64}
      cublasDtrmm_v2_64: {to: hipblasDtrmm_64, roc: rocblas_dtrmm_64}
      cublasDtrsmBatched_64: {to: hipblasDtrsmBatched_64, roc: rocblas_dtrsm_batched_64}
      cublasDtrsm_64: {to: hipblasDtrsm_64, roc: rocblas_dtrsm_64}
      cublasDtrsm_v2_64: {to: hipblasDtrsm_64, roc: rocblas_dtrsm_64}
      cublasHgemmBatched_64: {to: hipblasHgemmBatched_64, roc: rocblas_hgemm_batched_64}
      cublasHgemmStridedBatched_64:
        {to: hipblasHgemmStridedBatched_64, roc: rocblas_hgemm_strided_batched_64}
      cublasHgemm_64: {to: hipblasHgemm_64, roc: rocblas_hgemm_64}
      cublasSdgmm_64: {to: hipblasSdgmm_64, roc: rocblas_sdgmm_64}
      cublasSgeam_64: {to: hipblasSgeam_64, roc: rocblas_sgeam_64}
      cublasSgemmBatched_64: {to: hipblasSgemmBatched_64, roc: rocblas_sgemm_batched_64}
      cublasSgemmStridedBatched_64:
        {to: hipblasSgemmStridedBatched_64, roc: rocblas_sgemm_strided_batched_64}
      cublasSgemm_64: {to: hipblasSgemm_64, roc: rocblas_sgemm_64}
      cublasSgemm_v2_64: {to: hipblasSgemm_64, roc: rocblas_sgemm_64}
      cublasSsymm_64: {to: hipblasSsymm_64, roc: rocblas_ssymm_64}
      cublasSsymm_v2_64: {to: hipblasSsymm_64, roc: rocblas_ssymm_64}
      cublasSsyr2k_64: {to: hipblasSsyr2k_64, roc: rocblas_ssyr2k_64}
      cublasSsyr2k_v2_64: {to: hipblasSsyr2k_64, roc: rocblas_ssyr2k_64}
      cublasSsyrk_64: {to: hipblasSsyrk_64, roc: rocblas_ssyrk_64}
      cublasSsyrk_v2_64: {to: hipblasSsyrk_64, roc: rocblas_ssyrk_64}
      cublasSsyrkx_64: {to: hipblasSsyrkx_64, roc: rocblas_ssyrkx_64}
      cublasStrmm_64: {to: hipblasStrmm_64, roc: rocblas_strmm_64}
      cublasStrmm_v2_64: {to: hipblasStrmm_64, roc: rocblas_strmm_64}
      cublasStrsmBatched_64: {to: hipblasStrsmBatched_64, roc: rocblas_strsm_batched_64}
      cublasStrsm_64: {to: hipblasStrsm_64, roc: rocblas_strsm_64}
      cublasStrsm_v2_64: {to: hipblasStrsm_64, roc: rocblas_strsm_64}
      cublasZdgmm_64: {to: hipblasZdgmm_64, roc: rocblas_zdgmm_64}
      cublasZgeam_64: {to: hipblasZgeam_64, roc: rocblas_zgeam_64}
      cublasZgemmBatched_64: {to: hipblasZgemmBatched_64, roc: rocblas_zgemm_batched_64}
      cublasZgemmStridedBatched_64:
        {to: hipblasZgemmStridedBatched_64, roc: rocblas_zgemm_strided_batched_64}
      cublasZgemm_64: {to: hipblasZgemm_64, roc: rocblas_zgemm_64}
      cublasZgemm_v2_64: {to: hipblasZgemm_64, roc: rocblas_zgemm_64}
      cublasZhemm_64: {to: hipblasZhemm_64, roc: rocblas_zhemm_64}
      cublasZhemm_v2_64: {to: hipblasZhemm_64, roc: rocblas_zhemm_64}
      cublasZher2k_64: {to: hipblasZher2k_64, roc: rocblas_zher2k_64}
      cublasZher2k_v2_64: {to: hipblasZher2k_64, roc: rocblas_zher2k_64}
      cublasZherk_64: {to: hipblasZherk_64, roc: rocblas_zherk_64}
      cublasZherk_v2_64: {to: hipblasZherk_64, roc: rocblas_zherk_64}
      cublasZherkx_64: {to: hipblasZherkx_64, roc: rocblas_zherkx_64}
      cublasZsymm_64: {to: hipblasZsymm_64, roc: rocblas_zsymm_64}
      cublasZsymm_v2_64: {to: hipblasZsymm_64, roc: rocblas_zsymm_64}
      cublasZsyr2k_64: {to: hipblasZsyr2k_64, roc: rocblas_zsyr2k_64}
      cublasZsyr2k_v2_64: {to: hipblasZsyr2k_64, roc: rocblas_zsyr2k_64}
      cublasZsyrk_64: {to: hipblasZsyrk_64, roc: rocblas_zsyrk_64}
      cublasZsyrk_v2_64: {to: hipblasZsyrk_64, roc: rocblas_zsyrk_64}
      cublasZsyrkx_64: {to: hipblasZsyrkx_64, roc: rocblas_zsyrkx_64}
      cublasZtrmm_64: {to: hipblasZtrmm_64, roc: rocblas_ztrmm_64}
      cublasZtrmm_v2_64: {to: hipblasZtrmm_64, roc: rocblas_ztrmm_64}
      cublasZtrsmBatched_64: {to: hipblasZtrsmBatched_64, roc: rocblas_ztrsm_batched_64}
      cublasZtrsm_64: {to: hipblasZtrsm_64, roc: rocblas_ztrsm_64}
      cublasZtrsm_v2_64: {to: hipblasZtrsm_64, roc: rocblas_ztrsm_64}
  - added: 6.4.0
    by-rule: [
      cublasCrotg_64, cublasDrotg_64, cublasDrotmg_64, cublasSrotg_64, cublasSrotmg_64,
      cublasZrotg_64]
  # hipBLAS chooses the algorithm itself.
  - names:
      CUBLAS_GEMM_ALGO0: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO0_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO1: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO10: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO10_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO11: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO11_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO12: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO12_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO13: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO13_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO14: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO14_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO15: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO15_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO16: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO17: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO18: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO19: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO1_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO2: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO20: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO21: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO22: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO23: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO2_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO3: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO3_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO4: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO4_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO5: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO5_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO6: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO6_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO7: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO7_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO8: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO8_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO9: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_ALGO9_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_AUTOTUNE: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_DEFAULT_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
      CUBLAS_GEMM_DFALT_TENSOR_OP: {to: HIPBLAS_GEMM_DEFAULT, roc: rocblas_gemm_algo_standard}
  # The same work by another method, or in other words.
  - names:
      cublasCgemm3m: {to: hipblasCgemm, roc: rocblas_cgemm}
      cublasCgemm3mBatched: {to: hipblasCgemmBatched, roc: rocblas_cgemm_batched}
      cublasCgemm3mStridedBatched: {to: hipblasCgemmStridedBatched, roc: rocblas_cgemm_strided_batched}
      cublasGetStatusName: {to: hipblasStatusToString, roc: rocblas_status_to_string}
      cublasGetStatusString: {to: hipblasStatusToString, roc: rocblas_status_to_string}
      cublasZgemm3m: {to: hipblasZgemm, roc: rocblas_zgemm}
  - added: 7.2.0
    names:
      cublasSetWorkspace: {to: hipblasSetWorkspace, roc: rocblas_set_workspace}
      cublasSetWorkspace_v2: {to: hipblasSetWorkspace, roc: rocblas_set_workspace}
