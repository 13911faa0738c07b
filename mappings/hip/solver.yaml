version: 1
target: rocm
library: solver
title: cuSOLVER to hipSOLVER and rocSOLVER
naming: {^cu: hip, ^CU: HIP}
headers:
  cusolverDn.h: {to: hipsolver/hipsolver.h, roc: rocsolver/rocsolver.h}
  cusolverSp.h: {to: hipsolver/hipsolver.h, roc: rocsolver/rocsolver.h}
  cusolverRf.h: {to: hipsolver/hipsolver.h, roc: rocsolver/rocsolver.h}
  cusolver_common.h: {to: hipsolver/hipsolver.h, roc: rocsolver/rocsolver.h}
  cusolverMg.h: ~
  cusolverSp_LOWLEVEL_PREVIEW.h: ~
missing: [
  CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE, CUBLAS_STOREV_ROWWISE,
  CUDALIBMG_GRID_MAPPING_COL_MAJOR, CUDALIBMG_GRID_MAPPING_ROW_MAJOR, CUSOLVERDN_POTRF,
  CUSOLVERDN_SYEVBATCHED, CUSOLVER_ALG_2, CUSOLVER_C_16BF, CUSOLVER_C_16F, CUSOLVER_C_32F,
  CUSOLVER_C_64F, CUSOLVER_C_8I, CUSOLVER_C_8U, CUSOLVER_C_AP, CUSOLVER_C_TF32,
  CUSOLVER_DEFAULT_MATH, CUSOLVER_FP32_EMULATED_BF16X9_MATH, CUSOLVER_FRO_NORM, CUSOLVER_INF_NORM,
  CUSOLVER_IRS_REFINE_CLASSICAL, CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, CUSOLVER_IRS_REFINE_GMRES,
  CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, CUSOLVER_IRS_REFINE_NONE,
  CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_MAX_NORM, CUSOLVER_ONE_NORM, CUSOLVER_PREC_DD,
  CUSOLVER_PREC_SHT, CUSOLVER_PREC_SS, CUSOLVER_R_16BF, CUSOLVER_R_16F, CUSOLVER_R_32F,
  CUSOLVER_R_64F, CUSOLVER_R_8I, CUSOLVER_R_8U, CUSOLVER_R_AP, CUSOLVER_R_TF32,
  CUSOLVER_STATUS_INVALID_LICENSE, CUSOLVER_STATUS_INVALID_WORKSPACE,
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED, CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED,
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR, CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES,
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE, CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER,
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC, CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE,
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED, csrcholInfo, csrcholInfoHost, csrcholInfoHost_t,
  csrcholInfo_t, csrluInfoHost, csrluInfoHost_t, csrqrInfo, csrqrInfoHost, csrqrInfoHost_t,
  csrqrInfo_t, cudaLibMgGrid_t, cudaLibMgMatrixDesc_t, cusolverDirectMode_t, cusolverDnCEgels,
  cusolverDnCEgels_bufferSize, cusolverDnCEgesv, cusolverDnCEgesv_bufferSize, cusolverDnCKgels,
  cusolverDnCKgels_bufferSize, cusolverDnCKgesv, cusolverDnCKgesv_bufferSize, cusolverDnCYgels,
  cusolverDnCYgels_bufferSize, cusolverDnCYgesv, cusolverDnCYgesv_bufferSize, cusolverDnClaswp,
  cusolverDnClauum, cusolverDnClauum_bufferSize, cusolverDnContext, cusolverDnCsytri,
  cusolverDnCsytri_bufferSize, cusolverDnDBgels, cusolverDnDBgels_bufferSize, cusolverDnDBgesv,
  cusolverDnDBgesv_bufferSize, cusolverDnDHgels, cusolverDnDHgels_bufferSize, cusolverDnDHgesv,
  cusolverDnDHgesv_bufferSize, cusolverDnDSgels, cusolverDnDSgels_bufferSize, cusolverDnDSgesv,
  cusolverDnDSgesv_bufferSize, cusolverDnDXgels, cusolverDnDXgels_bufferSize, cusolverDnDXgesv,
  cusolverDnDXgesv_bufferSize, cusolverDnDlaswp, cusolverDnDlauum, cusolverDnDlauum_bufferSize,
  cusolverDnDsytri, cusolverDnDsytri_bufferSize, cusolverDnGetEmulationStrategy,
  cusolverDnGetMathMode, cusolverDnIRSInfos, cusolverDnIRSInfosCreate, cusolverDnIRSInfosDestroy,
  cusolverDnIRSInfosGetMaxIters, cusolverDnIRSInfosGetNiters, cusolverDnIRSInfosGetOuterNiters,
  cusolverDnIRSInfosGetResidualHistory, cusolverDnIRSInfosRequestResidual, cusolverDnIRSInfos_t,
  cusolverDnIRSParams, cusolverDnIRSParamsCreate, cusolverDnIRSParamsDestroy,
  cusolverDnIRSParamsDisableFallback, cusolverDnIRSParamsEnableFallback,
  cusolverDnIRSParamsGetMaxIters, cusolverDnIRSParamsSetMaxIters,
  cusolverDnIRSParamsSetMaxItersInner, cusolverDnIRSParamsSetRefinementSolver,
  cusolverDnIRSParamsSetSolverLowestPrecision, cusolverDnIRSParamsSetSolverMainPrecision,
  cusolverDnIRSParamsSetSolverPrecisions, cusolverDnIRSParamsSetTol, cusolverDnIRSParamsSetTolInner,
  cusolverDnIRSParams_t, cusolverDnIRSXgels, cusolverDnIRSXgels_bufferSize, cusolverDnIRSXgesv,
  cusolverDnIRSXgesv_bufferSize, cusolverDnLoggerCallback_t, cusolverDnLoggerForceDisable,
  cusolverDnLoggerOpenFile, cusolverDnLoggerSetCallback, cusolverDnLoggerSetFile,
  cusolverDnLoggerSetLevel, cusolverDnLoggerSetMask, cusolverDnParams, cusolverDnSBgels,
  cusolverDnSBgels_bufferSize, cusolverDnSBgesv, cusolverDnSBgesv_bufferSize, cusolverDnSHgels,
  cusolverDnSHgels_bufferSize, cusolverDnSHgesv, cusolverDnSHgesv_bufferSize, cusolverDnSXgels,
  cusolverDnSXgels_bufferSize, cusolverDnSXgesv, cusolverDnSXgesv_bufferSize,
  cusolverDnSetEmulationStrategy, cusolverDnSetMathMode, cusolverDnSlaswp, cusolverDnSlauum,
  cusolverDnSlauum_bufferSize, cusolverDnSsytri, cusolverDnSsytri_bufferSize, cusolverDnXgeev,
  cusolverDnXgeev_bufferSize, cusolverDnXgesvd, cusolverDnXgesvd_bufferSize, cusolverDnXgesvdp,
  cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr, cusolverDnXgesvdr_bufferSize, cusolverDnXlarft,
  cusolverDnXlarft_bufferSize, cusolverDnXsyevBatched, cusolverDnXsyevBatched_bufferSize,
  cusolverDnXsyevd, cusolverDnXsyevd_bufferSize, cusolverDnXsyevdx, cusolverDnXsyevdx_bufferSize,
  cusolverDnXsytrs, cusolverDnXsytrs_bufferSize, cusolverDnXtrtri, cusolverDnXtrtri_bufferSize,
  cusolverDnZCgels, cusolverDnZCgels_bufferSize, cusolverDnZCgesv, cusolverDnZCgesv_bufferSize,
  cusolverDnZEgels, cusolverDnZEgels_bufferSize, cusolverDnZEgesv, cusolverDnZEgesv_bufferSize,
  cusolverDnZKgels, cusolverDnZKgels_bufferSize, cusolverDnZKgesv, cusolverDnZKgesv_bufferSize,
  cusolverDnZYgels, cusolverDnZYgels_bufferSize, cusolverDnZYgesv, cusolverDnZYgesv_bufferSize,
  cusolverDnZlaswp, cusolverDnZlauum, cusolverDnZlauum_bufferSize, cusolverDnZsytri,
  cusolverDnZsytri_bufferSize, cusolverGetProperty, cusolverGetVersion, cusolverIRSRefinement_t,
  cusolverMathMode_t, cusolverMgContext, cusolverMgCreate, cusolverMgCreateDeviceGrid,
  cusolverMgCreateMatrixDesc, cusolverMgDestroy, cusolverMgDestroyGrid, cusolverMgDestroyMatrixDesc,
  cusolverMgDeviceSelect, cusolverMgGetrf, cusolverMgGetrf_bufferSize, cusolverMgGetrs,
  cusolverMgGetrs_bufferSize, cusolverMgGridMapping_t, cusolverMgHandle_t, cusolverMgPotrf,
  cusolverMgPotrf_bufferSize, cusolverMgPotri, cusolverMgPotri_bufferSize, cusolverMgPotrs,
  cusolverMgPotrs_bufferSize, cusolverMgSyevd, cusolverMgSyevd_bufferSize, cusolverNorm_t,
  cusolverPrecType_t, cusolverRfCommon, cusolverRfGetAlgs, cusolverSpCcsreigsHost,
  cusolverSpCcsreigvsi, cusolverSpCcsreigvsiHost, cusolverSpCcsrlsqvqrHost, cusolverSpCcsrlsvqrHost,
  cusolverSpCcsrqrBufferInfo, cusolverSpCcsrqrBufferInfoBatched, cusolverSpCcsrqrBufferInfoHost,
  cusolverSpCcsrqrFactor, cusolverSpCcsrqrFactorHost, cusolverSpCcsrqrSetup,
  cusolverSpCcsrqrSetupHost, cusolverSpCcsrqrSolve, cusolverSpCcsrqrSolveHost,
  cusolverSpCcsrqrZeroPivot, cusolverSpCcsrqrZeroPivotHost, cusolverSpCcsrqrsvBatched,
  cusolverSpCcsrzfdHost, cusolverSpContext, cusolverSpCreateCsrcholInfoHost,
  cusolverSpCreateCsrluInfoHost, cusolverSpCreateCsrqrInfo, cusolverSpCreateCsrqrInfoHost,
  cusolverSpDcsreigsHost, cusolverSpDcsreigvsi, cusolverSpDcsreigvsiHost, cusolverSpDcsrlsqvqrHost,
  cusolverSpDcsrlsvqrHost, cusolverSpDcsrqrBufferInfo, cusolverSpDcsrqrBufferInfoBatched,
  cusolverSpDcsrqrBufferInfoHost, cusolverSpDcsrqrFactor, cusolverSpDcsrqrFactorHost,
  cusolverSpDcsrqrSetup, cusolverSpDcsrqrSetupHost, cusolverSpDcsrqrSolve,
  cusolverSpDcsrqrSolveHost, cusolverSpDcsrqrZeroPivot, cusolverSpDcsrqrZeroPivotHost,
  cusolverSpDcsrqrsvBatched, cusolverSpDcsrzfdHost, cusolverSpDestroyCsrcholInfoHost,
  cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrqrInfo, cusolverSpDestroyCsrqrInfoHost,
  cusolverSpGetStream, cusolverSpScsreigsHost, cusolverSpScsreigvsi, cusolverSpScsreigvsiHost,
  cusolverSpScsrlsqvqrHost, cusolverSpScsrlsvqrHost, cusolverSpScsrqrBufferInfo,
  cusolverSpScsrqrBufferInfoBatched, cusolverSpScsrqrBufferInfoHost, cusolverSpScsrqrFactor,
  cusolverSpScsrqrFactorHost, cusolverSpScsrqrSetup, cusolverSpScsrqrSetupHost,
  cusolverSpScsrqrSolve, cusolverSpScsrqrSolveHost, cusolverSpScsrqrZeroPivot,
  cusolverSpScsrqrZeroPivotHost, cusolverSpScsrqrsvBatched, cusolverSpScsrzfdHost,
  cusolverSpXcsrissymHost, cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost,
  cusolverSpXcsrperm_bufferSizeHost, cusolverSpXcsrqrAnalysis, cusolverSpXcsrqrAnalysisBatched,
  cusolverSpXcsrqrAnalysisHost, cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost,
  cusolverSpXcsrsymrcmHost, cusolverSpZcsreigsHost, cusolverSpZcsreigvsi, cusolverSpZcsreigvsiHost,
  cusolverSpZcsrlsqvqrHost, cusolverSpZcsrlsvqrHost, cusolverSpZcsrqrBufferInfo,
  cusolverSpZcsrqrBufferInfoBatched, cusolverSpZcsrqrBufferInfoHost, cusolverSpZcsrqrFactor,
  cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrSetup, cusolverSpZcsrqrSetupHost,
  cusolverSpZcsrqrSolve, cusolverSpZcsrqrSolveHost, cusolverSpZcsrqrZeroPivot,
  cusolverSpZcsrqrZeroPivotHost, cusolverSpZcsrqrsvBatched, cusolverSpZcsrzfdHost,
  cusolverStorevMode_t, gesvdjInfo, syevjInfo]
names:
  cusolver_int_t: {to: int, roc: rocblas_int}
groups:
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [
      CUSOLVER_VERSION, CUSOLVER_VER_BUILD, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR,
      CUSOLVER_VER_PATCH]
  - cuda-deprecated: 11.1
    missing: [
      cusolverDnGeqrf, cusolverDnGeqrf_bufferSize, cusolverDnGesvd, cusolverDnGesvd_bufferSize,
      cusolverDnGetrf, cusolverDnGetrf_bufferSize, cusolverDnGetrs, cusolverDnPotrf,
      cusolverDnPotrf_bufferSize, cusolverDnPotrs, cusolverDnSyevd, cusolverDnSyevd_bufferSize,
      cusolverDnSyevdx, cusolverDnSyevdx_bufferSize]
  - cuda-deprecated: 12.8
    missing: [
      cusolverSpCcsrcholBufferInfo, cusolverSpCcsrcholBufferInfoHost, cusolverSpCcsrcholDiag,
      cusolverSpCcsrcholFactor, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholSolve,
      cusolverSpCcsrcholSolveHost, cusolverSpCcsrcholZeroPivot, cusolverSpCcsrcholZeroPivotHost,
      cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost, cusolverSpCcsrlsvluHost,
      cusolverSpCcsrluBufferInfoHost, cusolverSpCcsrluExtractHost, cusolverSpCcsrluFactorHost,
      cusolverSpCcsrluSolveHost, cusolverSpCcsrluZeroPivotHost, cusolverSpCreateCsrcholInfo,
      cusolverSpDcsrcholBufferInfo, cusolverSpDcsrcholBufferInfoHost, cusolverSpDcsrcholDiag,
      cusolverSpDcsrcholFactor, cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholSolve,
      cusolverSpDcsrcholSolveHost, cusolverSpDcsrcholZeroPivot, cusolverSpDcsrcholZeroPivotHost,
      cusolverSpDcsrlsvluHost, cusolverSpDcsrluBufferInfoHost, cusolverSpDcsrluExtractHost,
      cusolverSpDcsrluFactorHost, cusolverSpDcsrluSolveHost, cusolverSpDcsrluZeroPivotHost,
      cusolverSpDestroyCsrcholInfo, cusolverSpScsrcholBufferInfo, cusolverSpScsrcholBufferInfoHost,
      cusolverSpScsrcholDiag, cusolverSpScsrcholFactor, cusolverSpScsrcholFactorHost,
      cusolverSpScsrcholSolve, cusolverSpScsrcholSolveHost, cusolverSpScsrcholZeroPivot,
      cusolverSpScsrcholZeroPivotHost, cusolverSpScsrlsvluHost, cusolverSpScsrluBufferInfoHost,
      cusolverSpScsrluExtractHost, cusolverSpScsrluFactorHost, cusolverSpScsrluSolveHost,
      cusolverSpScsrluZeroPivotHost, cusolverSpXcsrcholAnalysis, cusolverSpXcsrcholAnalysisHost,
      cusolverSpXcsrluAnalysisHost, cusolverSpXcsrluNnzHost, cusolverSpZcsrcholBufferInfo,
      cusolverSpZcsrcholBufferInfoHost, cusolverSpZcsrcholDiag, cusolverSpZcsrcholFactor,
      cusolverSpZcsrcholFactorHost, cusolverSpZcsrcholSolve, cusolverSpZcsrcholSolveHost,
      cusolverSpZcsrcholZeroPivot, cusolverSpZcsrcholZeroPivotHost, cusolverSpZcsrlsvchol,
      cusolverSpZcsrlsvcholHost, cusolverSpZcsrlsvluHost, cusolverSpZcsrluBufferInfoHost,
      cusolverSpZcsrluExtractHost, cusolverSpZcsrluFactorHost, cusolverSpZcsrluSolveHost,
      cusolverSpZcsrluZeroPivotHost]
  - added: 4.5.0
    names:
      CUSOLVER_EIG_MODE_NOVECTOR: {to: HIPSOLVER_EIG_MODE_NOVECTOR, roc: rocblas_evect_none}
      CUSOLVER_EIG_MODE_VECTOR: {to: HIPSOLVER_EIG_MODE_VECTOR, roc: rocblas_evect_original}
      CUSOLVER_EIG_TYPE_1: {to: HIPSOLVER_EIG_TYPE_1, roc: rocblas_eform_ax}
      CUSOLVER_EIG_TYPE_2: {to: HIPSOLVER_EIG_TYPE_2, roc: rocblas_eform_abx}
      CUSOLVER_EIG_TYPE_3: {to: HIPSOLVER_EIG_TYPE_3, roc: rocblas_eform_bax}
      CUSOLVER_STATUS_ALLOC_FAILED:
        {to: HIPSOLVER_STATUS_ALLOC_FAILED, roc: rocblas_status_memory_error}
      CUSOLVER_STATUS_ARCH_MISMATCH:
        {to: HIPSOLVER_STATUS_ARCH_MISMATCH, roc: rocblas_status_arch_mismatch}
      CUSOLVER_STATUS_EXECUTION_FAILED:
        {to: HIPSOLVER_STATUS_EXECUTION_FAILED, roc: rocblas_status_not_implemented}
      CUSOLVER_STATUS_INTERNAL_ERROR:
        {to: HIPSOLVER_STATUS_INTERNAL_ERROR, roc: rocblas_status_internal_error}
      CUSOLVER_STATUS_INVALID_VALUE:
        {to: HIPSOLVER_STATUS_INVALID_VALUE, roc: rocblas_status_invalid_value}
      CUSOLVER_STATUS_IRS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
      CUSOLVER_STATUS_IRS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
      CUSOLVER_STATUS_IRS_PARAMS_INVALID: HIPSOLVER_STATUS_INVALID_VALUE
      CUSOLVER_STATUS_MAPPING_ERROR:
        {to: HIPSOLVER_STATUS_MAPPING_ERROR, roc: rocblas_status_not_implemented}
      CUSOLVER_STATUS_NOT_INITIALIZED:
        {to: HIPSOLVER_STATUS_NOT_INITIALIZED, roc: rocblas_status_invalid_handle}
      CUSOLVER_STATUS_NOT_SUPPORTED:
        {to: HIPSOLVER_STATUS_NOT_SUPPORTED, roc: rocblas_status_not_implemented}
      CUSOLVER_STATUS_SUCCESS: {to: HIPSOLVER_STATUS_SUCCESS, roc: rocblas_status_success}
      cusolverDnGetStream: {to: hipsolverGetStream, roc: rocblas_get_stream}
      cusolverDnHandle_t: {to: hipsolverHandle_t, roc: rocblas_handle}
      cusolverDnSetStream: {to: hipsolverSetStream, roc: rocblas_set_stream}
      cusolverEigMode_t: {to: hipsolverEigMode_t, roc: rocblas_evect}
      cusolverEigType_t: {to: hipsolverEigType_t, roc: rocblas_eform}
      cusolverStatus_t: {to: hipsolverStatus_t, roc: rocblas_status}
  - added: 5.1.0
    by-rule: [
      cusolverDnCCgels, cusolverDnCCgels_bufferSize, cusolverDnCCgesv, cusolverDnCCgesv_bufferSize,
      cusolverDnCgebrd, cusolverDnCgebrd_bufferSize, cusolverDnCgeqrf, cusolverDnCgeqrf_bufferSize,
      cusolverDnCgesvd, cusolverDnCgesvd_bufferSize, cusolverDnCgesvdj, cusolverDnCgesvdjBatched,
      cusolverDnCgesvdjBatched_bufferSize, cusolverDnCgesvdj_bufferSize, cusolverDnCgetrf,
      cusolverDnCgetrf_bufferSize, cusolverDnCgetrs, cusolverDnCheevd, cusolverDnCheevd_bufferSize,
      cusolverDnCheevj, cusolverDnCheevjBatched, cusolverDnCheevjBatched_bufferSize,
      cusolverDnCheevj_bufferSize, cusolverDnChegvd, cusolverDnChegvd_bufferSize, cusolverDnChegvj,
      cusolverDnChegvj_bufferSize, cusolverDnChetrd, cusolverDnChetrd_bufferSize,
      cusolverDnCpotrfBatched, cusolverDnCpotrf_bufferSize, cusolverDnCpotri,
      cusolverDnCpotri_bufferSize, cusolverDnCpotrs, cusolverDnCpotrsBatched,
      cusolverDnCreateGesvdjInfo, cusolverDnCreateSyevjInfo, cusolverDnCsytrf,
      cusolverDnCsytrf_bufferSize, cusolverDnCungbr, cusolverDnCungbr_bufferSize, cusolverDnCungqr,
      cusolverDnCungqr_bufferSize, cusolverDnCungtr, cusolverDnCungtr_bufferSize, cusolverDnCunmqr,
      cusolverDnCunmqr_bufferSize, cusolverDnCunmtr, cusolverDnCunmtr_bufferSize, cusolverDnDDgels,
      cusolverDnDDgels_bufferSize, cusolverDnDDgesv, cusolverDnDDgesv_bufferSize,
      cusolverDnDestroyGesvdjInfo, cusolverDnDestroySyevjInfo, cusolverDnDgebrd,
      cusolverDnDgebrd_bufferSize, cusolverDnDgeqrf, cusolverDnDgeqrf_bufferSize, cusolverDnDgesvd,
      cusolverDnDgesvd_bufferSize, cusolverDnDgesvdj, cusolverDnDgesvdjBatched,
      cusolverDnDgesvdjBatched_bufferSize, cusolverDnDgesvdj_bufferSize, cusolverDnDgetrf,
      cusolverDnDgetrf_bufferSize, cusolverDnDgetrs, cusolverDnDorgbr, cusolverDnDorgbr_bufferSize,
      cusolverDnDorgqr, cusolverDnDorgqr_bufferSize, cusolverDnDorgtr, cusolverDnDorgtr_bufferSize,
      cusolverDnDormqr, cusolverDnDormqr_bufferSize, cusolverDnDormtr, cusolverDnDormtr_bufferSize,
      cusolverDnDpotrfBatched, cusolverDnDpotrf_bufferSize, cusolverDnDpotri,
      cusolverDnDpotri_bufferSize, cusolverDnDpotrs, cusolverDnDpotrsBatched, cusolverDnDsyevd,
      cusolverDnDsyevd_bufferSize, cusolverDnDsyevj, cusolverDnDsyevjBatched,
      cusolverDnDsyevjBatched_bufferSize, cusolverDnDsyevj_bufferSize, cusolverDnDsygvd,
      cusolverDnDsygvd_bufferSize, cusolverDnDsygvj, cusolverDnDsygvj_bufferSize, cusolverDnDsytrd,
      cusolverDnDsytrd_bufferSize, cusolverDnDsytrf, cusolverDnDsytrf_bufferSize, cusolverDnSSgels,
      cusolverDnSSgels_bufferSize, cusolverDnSSgesv, cusolverDnSSgesv_bufferSize, cusolverDnSgebrd,
      cusolverDnSgebrd_bufferSize, cusolverDnSgeqrf, cusolverDnSgeqrf_bufferSize, cusolverDnSgesvd,
      cusolverDnSgesvd_bufferSize, cusolverDnSgesvdj, cusolverDnSgesvdjBatched,
      cusolverDnSgesvdjBatched_bufferSize, cusolverDnSgesvdj_bufferSize, cusolverDnSgetrf,
      cusolverDnSgetrf_bufferSize, cusolverDnSgetrs, cusolverDnSorgbr, cusolverDnSorgbr_bufferSize,
      cusolverDnSorgqr, cusolverDnSorgqr_bufferSize, cusolverDnSorgtr, cusolverDnSorgtr_bufferSize,
      cusolverDnSormqr, cusolverDnSormqr_bufferSize, cusolverDnSormtr, cusolverDnSormtr_bufferSize,
      cusolverDnSpotrfBatched, cusolverDnSpotrf_bufferSize, cusolverDnSpotri,
      cusolverDnSpotri_bufferSize, cusolverDnSpotrs, cusolverDnSpotrsBatched, cusolverDnSsyevd,
      cusolverDnSsyevd_bufferSize, cusolverDnSsyevj, cusolverDnSsyevjBatched,
      cusolverDnSsyevjBatched_bufferSize, cusolverDnSsyevj_bufferSize, cusolverDnSsygvd,
      cusolverDnSsygvd_bufferSize, cusolverDnSsygvj, cusolverDnSsygvj_bufferSize, cusolverDnSsytrd,
      cusolverDnSsytrd_bufferSize, cusolverDnSsytrf, cusolverDnSsytrf_bufferSize,
      cusolverDnXgesvdjGetResidual, cusolverDnXgesvdjGetSweeps, cusolverDnXgesvdjSetMaxSweeps,
      cusolverDnXgesvdjSetSortEig, cusolverDnXgesvdjSetTolerance, cusolverDnXsyevjGetResidual,
      cusolverDnXsyevjGetSweeps, cusolverDnXsyevjSetMaxSweeps, cusolverDnXsyevjSetSortEig,
      cusolverDnXsyevjSetTolerance, cusolverDnZZgels, cusolverDnZZgels_bufferSize, cusolverDnZZgesv,
      cusolverDnZZgesv_bufferSize, cusolverDnZgebrd, cusolverDnZgebrd_bufferSize, cusolverDnZgeqrf,
      cusolverDnZgeqrf_bufferSize, cusolverDnZgesvd, cusolverDnZgesvd_bufferSize, cusolverDnZgesvdj,
      cusolverDnZgesvdjBatched, cusolverDnZgesvdjBatched_bufferSize, cusolverDnZgesvdj_bufferSize,
      cusolverDnZgetrf, cusolverDnZgetrf_bufferSize, cusolverDnZgetrs, cusolverDnZheevd,
      cusolverDnZheevd_bufferSize, cusolverDnZheevj, cusolverDnZheevjBatched,
      cusolverDnZheevjBatched_bufferSize, cusolverDnZheevj_bufferSize, cusolverDnZhegvd,
      cusolverDnZhegvd_bufferSize, cusolverDnZhegvj, cusolverDnZhegvj_bufferSize, cusolverDnZhetrd,
      cusolverDnZhetrd_bufferSize, cusolverDnZpotrfBatched, cusolverDnZpotrf_bufferSize,
      cusolverDnZpotri, cusolverDnZpotri_bufferSize, cusolverDnZpotrs, cusolverDnZpotrsBatched,
      cusolverDnZsytrf, cusolverDnZsytrf_bufferSize, cusolverDnZungbr, cusolverDnZungbr_bufferSize,
      cusolverDnZungqr, cusolverDnZungqr_bufferSize, cusolverDnZungtr, cusolverDnZungtr_bufferSize,
      cusolverDnZunmqr, cusolverDnZunmqr_bufferSize, cusolverDnZunmtr, cusolverDnZunmtr_bufferSize]
    names:
      cusolverDnCpotrf: {to: hipsolverDnCpotrf, roc: rocsolver_cpotrf}
      cusolverDnCreate: {to: hipsolverDnCreate, roc: rocblas_create_handle}
      cusolverDnDestroy: {to: hipsolverDnDestroy, roc: rocblas_destroy_handle}
      cusolverDnDpotrf: {to: hipsolverDnDpotrf, roc: rocsolver_dpotrf}
      cusolverDnSpotrf: {to: hipsolverDnSpotrf, roc: rocsolver_spotrf}
      cusolverDnZpotrf: {to: hipsolverDnZpotrf, roc: rocsolver_zpotrf}
      gesvdjInfo_t: hipsolverGesvdjInfo_t
      syevjInfo_t: hipsolverSyevjInfo_t
  - added: 5.3.0
    by-rule: [
      cusolverDnCheevdx, cusolverDnCheevdx_bufferSize, cusolverDnChegvdx,
      cusolverDnChegvdx_bufferSize, cusolverDnDsyevdx, cusolverDnDsyevdx_bufferSize,
      cusolverDnDsygvdx, cusolverDnDsygvdx_bufferSize, cusolverDnSsyevdx,
      cusolverDnSsyevdx_bufferSize, cusolverDnSsygvdx, cusolverDnSsygvdx_bufferSize,
      cusolverDnZheevdx, cusolverDnZheevdx_bufferSize, cusolverDnZhegvdx,
      cusolverDnZhegvdx_bufferSize]
    names:
      CUSOLVER_EIG_RANGE_ALL: {to: HIPSOLVER_EIG_RANGE_ALL, roc: rocblas_erange_all}
      CUSOLVER_EIG_RANGE_I: {to: HIPSOLVER_EIG_RANGE_I, roc: rocblas_erange_index}
      CUSOLVER_EIG_RANGE_V: {to: HIPSOLVER_EIG_RANGE_V, roc: rocblas_erange_value}
      cusolverEigRange_t: {to: hipsolverEigRange_t, roc: rocblas_erange}
  - added: 5.4.0
    by-rule: [
      cusolverDnCgesvdaStridedBatched, cusolverDnCgesvdaStridedBatched_bufferSize,
      cusolverDnDgesvdaStridedBatched, cusolverDnDgesvdaStridedBatched_bufferSize,
      cusolverDnSgesvdaStridedBatched, cusolverDnSgesvdaStridedBatched_bufferSize,
      cusolverDnZgesvdaStridedBatched, cusolverDnZgesvdaStridedBatched_bufferSize]
  - added: 5.6.0
    by-rule: [
      CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_FACTORIZATION_ALG2,
      CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_NUMERIC_BOOST_NOT_USED,
      CUSOLVERRF_NUMERIC_BOOST_USED, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
      CUSOLVERRF_RESET_VALUES_FAST_MODE_ON, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1,
      CUSOLVERRF_TRIANGULAR_SOLVE_ALG2, CUSOLVERRF_TRIANGULAR_SOLVE_ALG3,
      CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U,
      CUSOLVERRF_UNIT_DIAGONAL_STORED_L, CUSOLVERRF_UNIT_DIAGONAL_STORED_U, cusolverRfBatchAnalyze,
      cusolverRfBatchRefactor, cusolverRfBatchResetValues, cusolverRfBatchSetupHost,
      cusolverRfBatchSolve, cusolverRfBatchZeroPivot, cusolverRfCreate, cusolverRfDestroy,
      cusolverRfFactorization_t, cusolverRfGetMatrixFormat, cusolverRfGetNumericBoostReport,
      cusolverRfGetNumericProperties, cusolverRfGetResetValuesFastMode, cusolverRfHandle_t,
      cusolverRfMatrixFormat_t, cusolverRfNumericBoostReport_t, cusolverRfResetValuesFastMode_t,
      cusolverRfSetAlgs, cusolverRfSetMatrixFormat, cusolverRfSetNumericProperties,
      cusolverRfSetResetValuesFastMode, cusolverRfTriangularSolve_t, cusolverRfUnitDiagonal_t]
    names:
      CUSOLVER_STATUS_ZERO_PIVOT:
        {to: HIPSOLVER_STATUS_ZERO_PIVOT, roc: rocblas_status_not_implemented}
  - added: 5.6.0
    cuda-deprecated: 12.8
    by-rule: [
      cusolverRfAccessBundledFactorsDevice, cusolverRfAnalyze, cusolverRfExtractBundledFactorsHost,
      cusolverRfExtractSplitFactorsHost, cusolverRfRefactor, cusolverRfResetValues,
      cusolverRfSetupDevice, cusolverRfSetupHost, cusolverRfSolve]
  - added: 6.1.0
    by-rule: [
      CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, cusolverSpCreate, cusolverSpDestroy,
      cusolverSpHandle_t, cusolverSpSetStream]
  - added: 6.1.0
    cuda-deprecated: 12.8
    by-rule: [
      cusolverSpDcsrlsvchol, cusolverSpDcsrlsvcholHost, cusolverSpScsrlsvchol,
      cusolverSpScsrlsvcholHost]
  - added: 6.2.0
    by-rule: [
      CUSOLVERDN_GETRF, CUSOLVER_ALG_0, CUSOLVER_ALG_1, cusolverAlgMode_t, cusolverDnCreateParams,
      cusolverDnDestroyParams, cusolverDnFunction_t, cusolverDnParams_t, cusolverDnSetAdvOptions,
      cusolverDnXgetrf, cusolverDnXgetrf_bufferSize, cusolverDnXgetrs]
  - added: 6.3.0
    by-rule: [
      CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, CUSOLVER_DETERMINISTIC_RESULTS,
      cusolverDeterministicMode_t, cusolverDnGetDeterministicMode, cusolverDnSetDeterministicMode,
      cusolverDnXgeqrf, cusolverDnXgeqrf_bufferSize, cusolverDnXpotrf, cusolverDnXpotrf_bufferSize,
      cusolverDnXpotrs]
  - added: 6.4.0
    by-rule: [cusolverSpDcsrlsvqr, cusolverSpScsrlsvqr]
  - added: 7.0.0
    experimental: true
    by-rule: [cusolverSpCcsrlsvqr, cusolverSpZcsrlsvqr]
