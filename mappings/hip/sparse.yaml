version: 1
target: rocm
library: sparse
title: cuSPARSE to hipSPARSE and rocSPARSE
naming: {^cu: hip, ^CU: HIP}
headers:
  cusparse.h: {to: hipsparse/hipsparse.h, roc: rocsparse/rocsparse.h}
  cusparse_v2.h: {to: hipsparse/hipsparse.h, roc: rocsparse/rocsparse.h}
same: [csrsm2Info, csrsv2Info]
missing: [
  CUSPARSE_FORMAT_SLICED_ELLPACK, CUSPARSE_SPMM_BSR_ALG1, CUSPARSE_SPMM_OP_ALG_DEFAULT,
  CUSPARSE_SPMV_BSR_ALG1, CUSPARSE_SPSM_UPDATE_DIAGONAL, CUSPARSE_SPSM_UPDATE_GENERAL,
  CUSPARSE_SPSV_UPDATE_DIAGONAL, CUSPARSE_SPSV_UPDATE_GENERAL, cusparseBsrSetStridedBatch,
  cusparseCcsr2gebsr_bufferSizeExt, cusparseCgebsr2gebsc_bufferSizeExt, cusparseCreateBsr,
  cusparseCreateConstBsr, cusparseCreateConstSlicedEll, cusparseCreateSlicedEll,
  cusparseDcsr2gebsr_bufferSizeExt, cusparseDgebsr2gebsc_bufferSizeExt, cusparseGetProperty,
  cusparseLoggerCallback_t, cusparseLoggerForceDisable, cusparseLoggerOpenFile,
  cusparseLoggerSetCallback, cusparseLoggerSetFile, cusparseLoggerSetLevel, cusparseLoggerSetMask,
  cusparseScsr2gebsr_bufferSizeExt, cusparseSgebsr2gebsc_bufferSizeExt,
  cusparseSpGEMM_estimateMemory, cusparseSpGEMM_getNumProducts, cusparseSpMMOp, cusparseSpMMOpAlg_t,
  cusparseSpMMOpPlan, cusparseSpMMOpPlan_t, cusparseSpMMOp_createPlan, cusparseSpMMOp_destroyPlan,
  cusparseSpSMUpdate_t, cusparseSpSM_updateMatrix, cusparseSpSVUpdate_t, cusparseSpSV_updateMatrix,
  cusparseZcsr2gebsr_bufferSizeExt, cusparseZgebsr2gebsc_bufferSizeExt]
names:
  CUSPARSE_FORMAT_BSR: {to: ~, roc: rocsparse_format_bsr}
  CUSPARSE_SPMV_SELL_ALG1: {to: ~, roc: rocsparse_spmv_alg_ell}
  cusparseContext: {to: ~, roc: _rocsparse_handle}
  cusparseDnMatDescr: {to: ~, roc: _rocsparse_dnmat_descr}
  cusparseDnVecDescr: {to: ~, roc: _rocsparse_dnvec_descr}
  cusparseMatDescr: {to: ~, roc: _rocsparse_mat_descr}
  cusparseSpMatDescr: {to: ~, roc: _rocsparse_spmat_descr}
  cusparseSpVecDescr: {to: ~, roc: _rocsparse_spvec_descr}
groups:
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [
      CUSPARSE_VERSION, CUSPARSE_VER_BUILD, CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR,
      CUSPARSE_VER_PATCH]
  - cuda-removed: 10.2
    missing: [cusparseSpMatGetNumBatches, cusparseSpMatSetNumBatches]
  - cuda-removed: 11.0
    missing: [CUSPARSE_ALG0, CUSPARSE_ALG1, CUSPARSE_ALG_NAIVE, cusparseGetLevelInfo]
  - cuda-removed: 11.2
    missing: [
      CUSPARSE_SPMMA_ALG1, CUSPARSE_SPMMA_ALG2, CUSPARSE_SPMMA_ALG3, CUSPARSE_SPMMA_ALG4,
      CUSPARSE_SPMMA_PREPROCESS]
  - cuda-removed: 12.0
    missing: [CUSPARSE_ALG_MERGE_PATH, cusparseAlgMode_t]
  - cuda-deprecated: 10.2
    cuda-removed: 11.0
    missing: [
      cusparseCcsc2hyb, cusparseCcsric0, cusparseCcsrilu0, cusparseCcsrmv_mp,
      cusparseCcsrsm_analysis, cusparseCcsrsm_solve, cusparseCcsrsv_analysis, cusparseCcsrsv_solve,
      cusparseCdense2hyb, cusparseCgtsv, cusparseCgtsvStridedBatch, cusparseCgtsv_nopivot,
      cusparseChyb2csc, cusparseChyb2dense, cusparseChybsv_analysis, cusparseChybsv_solve,
      cusparseCreateSolveAnalysisInfo, cusparseCsr2cscEx, cusparseCsrilu0Ex,
      cusparseCsrsv_analysisEx, cusparseCsrsv_solveEx, cusparseDcsc2hyb, cusparseDcsric0,
      cusparseDcsrilu0, cusparseDcsrmv_mp, cusparseDcsrsm_analysis, cusparseDcsrsm_solve,
      cusparseDcsrsv_analysis, cusparseDcsrsv_solve, cusparseDdense2hyb,
      cusparseDestroySolveAnalysisInfo, cusparseDgtsv, cusparseDgtsvStridedBatch,
      cusparseDgtsv_nopivot, cusparseDhyb2csc, cusparseDhyb2dense, cusparseDhybsv_analysis,
      cusparseDhybsv_solve, cusparseScsc2hyb, cusparseScsric0, cusparseScsrilu0, cusparseScsrmv_mp,
      cusparseScsrsm_analysis, cusparseScsrsm_solve, cusparseScsrsv_analysis, cusparseScsrsv_solve,
      cusparseSdense2hyb, cusparseSgtsv, cusparseSgtsvStridedBatch, cusparseSgtsv_nopivot,
      cusparseShyb2csc, cusparseShyb2dense, cusparseShybsv_analysis, cusparseShybsv_solve,
      cusparseSolveAnalysisInfo, cusparseSolveAnalysisInfo_t, cusparseZcsc2hyb, cusparseZcsric0,
      cusparseZcsrilu0, cusparseZcsrmv_mp, cusparseZcsrsm_analysis, cusparseZcsrsm_solve,
      cusparseZcsrsv_analysis, cusparseZcsrsv_solve, cusparseZdense2hyb, cusparseZgtsv,
      cusparseZgtsvStridedBatch, cusparseZgtsv_nopivot, cusparseZhyb2csc, cusparseZhyb2dense,
      cusparseZhybsv_analysis, cusparseZhybsv_solve]
    names:
      cusparseHybMat: {to: ~, roc: _rocsparse_hyb_mat}
  - cuda-deprecated: 11.2
    cuda-removed: 12.0
    missing: [
      cusparseConstrainedGeMM, cusparseConstrainedGeMM_bufferSize, cusparseCsrmvEx,
      cusparseCsrmvEx_bufferSize]
  - cuda-deprecated: 12.2
    missing: [
      CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG1, cusparseCbsric02_bufferSizeExt,
      cusparseCbsrilu02_bufferSizeExt, cusparseCbsrsm2_bufferSizeExt, cusparseColorAlg_t,
      cusparseDbsric02_bufferSizeExt, cusparseDbsrilu02_bufferSizeExt,
      cusparseDbsrsm2_bufferSizeExt, cusparseHpruneCsr2csr, cusparseHpruneCsr2csrByPercentage,
      cusparseHpruneCsr2csrByPercentage_bufferSizeExt, cusparseHpruneCsr2csrNnz,
      cusparseHpruneCsr2csrNnzByPercentage, cusparseHpruneCsr2csr_bufferSizeExt,
      cusparseHpruneDense2csr, cusparseHpruneDense2csrByPercentage,
      cusparseHpruneDense2csrByPercentage_bufferSizeExt, cusparseHpruneDense2csrNnz,
      cusparseHpruneDense2csrNnzByPercentage, cusparseHpruneDense2csr_bufferSizeExt,
      cusparseSbsric02_bufferSizeExt, cusparseSbsrilu02_bufferSizeExt,
      cusparseSbsrsm2_bufferSizeExt, cusparseZbsric02_bufferSizeExt,
      cusparseZbsrilu02_bufferSizeExt, cusparseZbsrsm2_bufferSizeExt]
    names:
      cusparseColorInfo: {to: ~, roc: _rocsparse_color_info}
  - cuda-deprecated: 12.4
    missing: [cusparseXgebsr2csr]
  - cuda-deprecated: 12.8
    missing: [
      cusparseCgebsr2gebsr_bufferSizeExt, cusparseDgebsr2gebsr_bufferSizeExt,
      cusparseSgebsr2gebsr_bufferSizeExt, cusparseZgebsr2gebsr_bufferSizeExt]
  - added: 1.9.2
    by-rule: [
      CUSPARSE_STATUS_EXECUTION_FAILED, CUSPARSE_STATUS_MAPPING_ERROR,
      CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED]
    names:
      CUSPARSE_ACTION_NUMERIC: {to: HIPSPARSE_ACTION_NUMERIC, roc: rocsparse_action_numeric}
      CUSPARSE_ACTION_SYMBOLIC: {to: HIPSPARSE_ACTION_SYMBOLIC, roc: rocsparse_action_symbolic}
      CUSPARSE_DIAG_TYPE_NON_UNIT:
        {to: HIPSPARSE_DIAG_TYPE_NON_UNIT, roc: rocsparse_diag_type_non_unit}
      CUSPARSE_DIAG_TYPE_UNIT: {to: HIPSPARSE_DIAG_TYPE_UNIT, roc: rocsparse_diag_type_unit}
      CUSPARSE_FILL_MODE_LOWER: {to: HIPSPARSE_FILL_MODE_LOWER, roc: rocsparse_fill_mode_lower}
      CUSPARSE_FILL_MODE_UPPER: {to: HIPSPARSE_FILL_MODE_UPPER, roc: rocsparse_fill_mode_upper}
      CUSPARSE_INDEX_BASE_ONE: {to: HIPSPARSE_INDEX_BASE_ONE, roc: rocsparse_index_base_one}
      CUSPARSE_INDEX_BASE_ZERO: {to: HIPSPARSE_INDEX_BASE_ZERO, roc: rocsparse_index_base_zero}
      CUSPARSE_MATRIX_TYPE_GENERAL:
        {to: HIPSPARSE_MATRIX_TYPE_GENERAL, roc: rocsparse_matrix_type_general}
      CUSPARSE_MATRIX_TYPE_HERMITIAN:
        {to: HIPSPARSE_MATRIX_TYPE_HERMITIAN, roc: rocsparse_matrix_type_hermitian}
      CUSPARSE_MATRIX_TYPE_SYMMETRIC:
        {to: HIPSPARSE_MATRIX_TYPE_SYMMETRIC, roc: rocsparse_matrix_type_symmetric}
      CUSPARSE_MATRIX_TYPE_TRIANGULAR:
        {to: HIPSPARSE_MATRIX_TYPE_TRIANGULAR, roc: rocsparse_matrix_type_triangular}
      CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE:
        {to: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, roc: rocsparse_operation_conjugate_transpose}
      CUSPARSE_OPERATION_NON_TRANSPOSE:
        {to: HIPSPARSE_OPERATION_NON_TRANSPOSE, roc: rocsparse_operation_none}
      CUSPARSE_OPERATION_TRANSPOSE:
        {to: HIPSPARSE_OPERATION_TRANSPOSE, roc: rocsparse_operation_transpose}
      CUSPARSE_POINTER_MODE_DEVICE:
        {to: HIPSPARSE_POINTER_MODE_DEVICE, roc: rocsparse_pointer_mode_device}
      CUSPARSE_POINTER_MODE_HOST:
        {to: HIPSPARSE_POINTER_MODE_HOST, roc: rocsparse_pointer_mode_host}
      CUSPARSE_STATUS_ALLOC_FAILED:
        {to: HIPSPARSE_STATUS_ALLOC_FAILED, roc: rocsparse_status_memory_error}
      CUSPARSE_STATUS_ARCH_MISMATCH:
        {to: HIPSPARSE_STATUS_ARCH_MISMATCH, roc: rocsparse_status_arch_mismatch}
      CUSPARSE_STATUS_INTERNAL_ERROR:
        {to: HIPSPARSE_STATUS_INTERNAL_ERROR, roc: rocsparse_status_internal_error}
      CUSPARSE_STATUS_INVALID_VALUE:
        {to: HIPSPARSE_STATUS_INVALID_VALUE, roc: rocsparse_status_invalid_value}
      CUSPARSE_STATUS_NOT_INITIALIZED:
        {to: HIPSPARSE_STATUS_NOT_INITIALIZED, roc: rocsparse_status_not_initialized}
      CUSPARSE_STATUS_SUCCESS: {to: HIPSPARSE_STATUS_SUCCESS, roc: rocsparse_status_success}
      CUSPARSE_STATUS_ZERO_PIVOT:
        {to: HIPSPARSE_STATUS_ZERO_PIVOT, roc: rocsparse_status_zero_pivot}
      cusparseAction_t: {to: hipsparseAction_t, roc: rocsparse_action}
      cusparseCreate: {to: hipsparseCreate, roc: rocsparse_create_handle}
      cusparseCreateMatDescr: {to: hipsparseCreateMatDescr, roc: rocsparse_create_mat_descr}
      cusparseDestroy: {to: hipsparseDestroy, roc: rocsparse_destroy_handle}
      cusparseDestroyMatDescr: {to: hipsparseDestroyMatDescr, roc: rocsparse_destroy_mat_descr}
      cusparseDiagType_t: {to: hipsparseDiagType_t, roc: rocsparse_diag_type}
      cusparseFillMode_t: {to: hipsparseFillMode_t, roc: rocsparse_fill_mode}
      cusparseGetMatDiagType: {to: hipsparseGetMatDiagType, roc: rocsparse_get_mat_diag_type}
      cusparseGetMatFillMode: {to: hipsparseGetMatFillMode, roc: rocsparse_get_mat_fill_mode}
      cusparseGetMatIndexBase: {to: hipsparseGetMatIndexBase, roc: rocsparse_get_mat_index_base}
      cusparseGetMatType: {to: hipsparseGetMatType, roc: rocsparse_get_mat_type}
      cusparseGetPointerMode: {to: hipsparseGetPointerMode, roc: rocsparse_get_pointer_mode}
      cusparseGetStream: {to: hipsparseGetStream, roc: rocsparse_get_stream}
      cusparseGetVersion: {to: hipsparseGetVersion, roc: rocsparse_get_version}
      cusparseHandle_t: {to: hipsparseHandle_t, roc: rocsparse_handle}
      cusparseIndexBase_t: {to: hipsparseIndexBase_t, roc: rocsparse_index_base}
      cusparseMatDescr_t: {to: hipsparseMatDescr_t, roc: rocsparse_mat_descr}
      cusparseMatrixType_t: {to: hipsparseMatrixType_t, roc: rocsparse_matrix_type}
      cusparseOperation_t: {to: hipsparseOperation_t, roc: rocsparse_operation}
      cusparsePointerMode_t: {to: hipsparsePointerMode_t, roc: rocsparse_pointer_mode}
      cusparseSetMatDiagType: {to: hipsparseSetMatDiagType, roc: rocsparse_set_mat_diag_type}
      cusparseSetMatFillMode: {to: hipsparseSetMatFillMode, roc: rocsparse_set_mat_fill_mode}
      cusparseSetMatIndexBase: {to: hipsparseSetMatIndexBase, roc: rocsparse_set_mat_index_base}
      cusparseSetMatType: {to: hipsparseSetMatType, roc: rocsparse_set_mat_type}
      cusparseSetPointerMode: {to: hipsparseSetPointerMode, roc: rocsparse_set_pointer_mode}
      cusparseSetStream: {to: hipsparseSetStream, roc: rocsparse_set_stream}
      cusparseStatus_t: {to: hipsparseStatus_t, roc: rocsparse_status}
      cusparseXcoo2csr: {to: hipsparseXcoo2csr, roc: rocsparse_coo2csr}
      cusparseXcoosortByColumn: {to: hipsparseXcoosortByColumn, roc: rocsparse_coosort_by_column}
      cusparseXcoosortByRow: {to: hipsparseXcoosortByRow, roc: rocsparse_coosort_by_row}
      cusparseXcoosort_bufferSizeExt:
        {to: hipsparseXcoosort_bufferSizeExt, roc: rocsparse_coosort_buffer_size}
      cusparseXcsr2coo: {to: hipsparseXcsr2coo, roc: rocsparse_csr2coo}
      cusparseXcsrsort: {to: hipsparseXcsrsort, roc: rocsparse_csrsort}
      cusparseXcsrsort_bufferSizeExt:
        {to: hipsparseXcsrsort_bufferSizeExt, roc: rocsparse_csrsort_buffer_size}
  - added: 1.9.2
    cuda-removed: 12.0
    names:
      csrsv2Info_t: {to: csrsv2Info_t, roc: rocsparse_mat_info}
      cusparseCopyMatDescr: {to: hipsparseCopyMatDescr, roc: rocsparse_copy_mat_descr}
  - added: 1.9.2
    cuda-deprecated: 10.2
    cuda-removed: 11.0
    names:
      CUSPARSE_HYB_PARTITION_AUTO:
        {to: HIPSPARSE_HYB_PARTITION_AUTO, roc: rocsparse_hyb_partition_auto}
      CUSPARSE_HYB_PARTITION_MAX:
        {to: HIPSPARSE_HYB_PARTITION_MAX, roc: rocsparse_hyb_partition_max}
      CUSPARSE_HYB_PARTITION_USER:
        {to: HIPSPARSE_HYB_PARTITION_USER, roc: rocsparse_hyb_partition_user}
      cusparseHybMat_t: {to: hipsparseHybMat_t, roc: rocsparse_hyb_mat}
      cusparseHybPartition_t: {to: hipsparseHybPartition_t, roc: rocsparse_hyb_partition}
  - added: 1.9.2
    cuda-deprecated: 11.3
    cuda-removed: 12.0
    names:
      cusparseDcsrsv2_bufferSizeExt:
        {to: hipsparseDcsrsv2_bufferSizeExt, roc: rocsparse_dcsrsv_buffer_size}
      cusparseScsrsv2_bufferSizeExt:
        {to: hipsparseScsrsv2_bufferSizeExt, roc: rocsparse_scsrsv_buffer_size}
  - added: 1.9.2
    cuda-deprecated: 12.2
    names:
      CUSPARSE_SOLVE_POLICY_NO_LEVEL:
        {to: HIPSPARSE_SOLVE_POLICY_NO_LEVEL, roc: rocsparse_solve_policy_auto}
      CUSPARSE_SOLVE_POLICY_USE_LEVEL:
        {to: HIPSPARSE_SOLVE_POLICY_USE_LEVEL, roc: rocsparse_solve_policy_auto}
      csrilu02Info: {to: csrilu02Info, roc: _rocsparse_mat_info}
      csrilu02Info_t: {to: csrilu02Info_t, roc: rocsparse_mat_info}
      cusparseDcsrilu02_bufferSizeExt:
        {to: hipsparseDcsrilu02_bufferSizeExt, roc: rocsparse_dcsrilu0_buffer_size}
      cusparseScsrilu02_bufferSizeExt:
        {to: hipsparseScsrilu02_bufferSizeExt, roc: rocsparse_scsrilu0_buffer_size}
      cusparseSolvePolicy_t: {to: hipsparseSolvePolicy_t, roc: rocsparse_solve_policy}
  - added: 1.9.2
    deprecated: 3.9.0
    cuda-deprecated: 10.2
    cuda-removed: 11.0
    by-rule: [cusparseDcsr2csc, cusparseScsr2csc]
    names:
      cusparseCreateHybMat: {to: hipsparseCreateHybMat, roc: rocsparse_create_hyb_mat}
      cusparseDcsr2hyb: {to: hipsparseDcsr2hyb, roc: rocsparse_dcsr2hyb}
      cusparseDcsrmm: {to: hipsparseDcsrmm, roc: rocsparse_dcsrmm}
      cusparseDcsrmm2: {to: hipsparseDcsrmm2, roc: rocsparse_dcsrmm}
      cusparseDcsrmv: {to: hipsparseDcsrmv, roc: rocsparse_dcsrmv}
      cusparseDdoti: {to: hipsparseDdoti, roc: rocsparse_ddoti}
      cusparseDestroyHybMat: {to: hipsparseDestroyHybMat, roc: rocsparse_destroy_hyb_mat}
      cusparseDhybmv: {to: hipsparseDhybmv, roc: rocsparse_dhybmv}
      cusparseScsr2hyb: {to: hipsparseScsr2hyb, roc: rocsparse_scsr2hyb}
      cusparseScsrmm: {to: hipsparseScsrmm, roc: rocsparse_scsrmm}
      cusparseScsrmm2: {to: hipsparseScsrmm2, roc: rocsparse_scsrmm}
      cusparseScsrmv: {to: hipsparseScsrmv, roc: rocsparse_scsrmv}
      cusparseSdoti: {to: hipsparseSdoti, roc: rocsparse_sdoti}
      cusparseShybmv: {to: hipsparseShybmv, roc: rocsparse_shybmv}
  - added: 1.9.2
    deprecated: 3.9.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    names:
      cusparseDaxpyi: {to: hipsparseDaxpyi, roc: rocsparse_daxpyi}
      cusparseDgthr: {to: hipsparseDgthr, roc: rocsparse_dgthr}
      cusparseDgthrz: {to: hipsparseDgthrz, roc: rocsparse_dgthrz}
      cusparseDroti: {to: hipsparseDroti, roc: rocsparse_droti}
      cusparseDsctr: {to: hipsparseDsctr, roc: rocsparse_dsctr}
      cusparseSaxpyi: {to: hipsparseSaxpyi, roc: rocsparse_saxpyi}
      cusparseSgthr: {to: hipsparseSgthr, roc: rocsparse_sgthr}
      cusparseSgthrz: {to: hipsparseSgthrz, roc: rocsparse_sgthrz}
      cusparseSroti: {to: hipsparseSroti, roc: rocsparse_sroti}
      cusparseSsctr: {to: hipsparseSsctr, roc: rocsparse_ssctr}
  - added: 1.9.2
    deprecated: 5.6.0
    cuda-deprecated: 11.3
    cuda-removed: 12.0
    names:
      cusparseCreateCsrsv2Info: {to: hipsparseCreateCsrsv2Info, roc: rocsparse_create_mat_info}
      cusparseDcsrsv2_analysis: {to: hipsparseDcsrsv2_analysis, roc: rocsparse_dcsrsv_analysis}
      cusparseDcsrsv2_bufferSize:
        {to: hipsparseDcsrsv2_bufferSize, roc: rocsparse_dcsrsv_buffer_size}
      cusparseDcsrsv2_solve: {to: hipsparseDcsrsv2_solve, roc: rocsparse_dcsrsv_solve}
      cusparseDestroyCsrsv2Info: {to: hipsparseDestroyCsrsv2Info, roc: rocsparse_destroy_mat_info}
      cusparseScsrsv2_analysis: {to: hipsparseScsrsv2_analysis, roc: rocsparse_scsrsv_analysis}
      cusparseScsrsv2_bufferSize:
        {to: hipsparseScsrsv2_bufferSize, roc: rocsparse_scsrsv_buffer_size}
      cusparseScsrsv2_solve: {to: hipsparseScsrsv2_solve, roc: rocsparse_scsrsv_solve}
      cusparseXcsrsv2_zeroPivot: {to: hipsparseXcsrsv2_zeroPivot, roc: rocsparse_csrsv_zero_pivot}
  - added: 1.9.2
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCreateCsrilu02Info: {to: hipsparseCreateCsrilu02Info, roc: rocsparse_create_mat_info}
      cusparseCreateIdentityPermutation:
        {to: hipsparseCreateIdentityPermutation, roc: rocsparse_create_identity_permutation}
      cusparseDcsrilu02: {to: hipsparseDcsrilu02, roc: rocsparse_dcsrilu0}
      cusparseDcsrilu02_analysis:
        {to: hipsparseDcsrilu02_analysis, roc: rocsparse_dcsrilu0_analysis}
      cusparseDcsrilu02_bufferSize:
        {to: hipsparseDcsrilu02_bufferSize, roc: rocsparse_dcsrilu0_buffer_size}
      cusparseDestroyCsrilu02Info:
        {to: hipsparseDestroyCsrilu02Info, roc: rocsparse_destroy_mat_info}
      cusparseScsrilu02: {to: hipsparseScsrilu02, roc: rocsparse_scsrilu0}
      cusparseScsrilu02_analysis:
        {to: hipsparseScsrilu02_analysis, roc: rocsparse_scsrilu0_analysis}
      cusparseScsrilu02_bufferSize:
        {to: hipsparseScsrilu02_bufferSize, roc: rocsparse_scsrilu0_buffer_size}
      cusparseXcsrilu02_zeroPivot:
        {to: hipsparseXcsrilu02_zeroPivot, roc: rocsparse_csrilu0_zero_pivot}
  - added: 2.8.0
    cuda-removed: 12.0
    names:
      csrgemm2Info: {to: csrgemm2Info, roc: _rocsparse_mat_info}
      csrgemm2Info_t: {to: csrgemm2Info_t, roc: rocsparse_mat_info}
  - added: 2.8.0
    deprecated: 3.9.0
    cuda-deprecated: 10.2
    cuda-removed: 11.0
    by-rule: [cusparseDcsrgemm, cusparseScsrgemm, cusparseXcsrgemmNnz]
  - added: 2.8.0
    deprecated: 3.9.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    names:
      cusparseCreateCsrgemm2Info: {to: hipsparseCreateCsrgemm2Info, roc: rocsparse_create_mat_info}
      cusparseDcsrgemm2: {to: hipsparseDcsrgemm2, roc: rocsparse_dcsrgemm}
      cusparseDcsrgemm2_bufferSizeExt:
        {to: hipsparseDcsrgemm2_bufferSizeExt, roc: rocsparse_dcsrgemm_buffer_size}
      cusparseDestroyCsrgemm2Info:
        {to: hipsparseDestroyCsrgemm2Info, roc: rocsparse_destroy_mat_info}
      cusparseScsrgemm2: {to: hipsparseScsrgemm2, roc: rocsparse_scsrgemm}
      cusparseScsrgemm2_bufferSizeExt:
        {to: hipsparseScsrgemm2_bufferSizeExt, roc: rocsparse_scsrgemm_buffer_size}
      cusparseXcsrgemm2Nnz: {to: hipsparseXcsrgemm2Nnz, roc: rocsparse_csrgemm_nnz}
  - added: 2.10.0
    names:
      cusparseXcscsort: {to: hipsparseXcscsort, roc: rocsparse_cscsort}
      cusparseXcscsort_bufferSizeExt:
        {to: hipsparseXcscsort_bufferSizeExt, roc: rocsparse_cscsort_buffer_size}
  - added: 3.1.0
    cuda-removed: 12.0
    names:
      csrsm2Info_t: {to: csrsm2Info_t, roc: rocsparse_mat_info}
  - added: 3.1.0
    cuda-deprecated: 11.3
    cuda-removed: 12.0
    names:
      cusparseCcsrsv2_bufferSizeExt:
        {to: hipsparseCcsrsv2_bufferSizeExt, roc: rocsparse_ccsrsv_buffer_size}
      cusparseZcsrsv2_bufferSizeExt:
        {to: hipsparseZcsrsv2_bufferSizeExt, roc: rocsparse_zcsrsv_buffer_size}
  - added: 3.1.0
    cuda-deprecated: 12.2
    names:
      csric02Info: {to: csric02Info, roc: _rocsparse_mat_info}
      csric02Info_t: {to: csric02Info_t, roc: rocsparse_mat_info}
      cusparseCcsric02_bufferSizeExt:
        {to: hipsparseCcsric02_bufferSizeExt, roc: rocsparse_ccsric0_buffer_size}
      cusparseCcsrilu02_bufferSizeExt:
        {to: hipsparseCcsrilu02_bufferSizeExt, roc: rocsparse_ccsrilu0_buffer_size}
      cusparseDcsric02_bufferSizeExt:
        {to: hipsparseDcsric02_bufferSizeExt, roc: rocsparse_dcsric0_buffer_size}
      cusparseScsric02_bufferSizeExt:
        {to: hipsparseScsric02_bufferSizeExt, roc: rocsparse_scsric0_buffer_size}
      cusparseZcsric02_bufferSizeExt:
        {to: hipsparseZcsric02_bufferSizeExt, roc: rocsparse_zcsric0_buffer_size}
      cusparseZcsrilu02_bufferSizeExt:
        {to: hipsparseZcsrilu02_bufferSizeExt, roc: rocsparse_zcsrilu0_buffer_size}
  - added: 3.1.0
    deprecated: 3.9.0
    cuda-deprecated: 10.2
    cuda-removed: 11.0
    by-rule: [
      cusparseCcsr2csc, cusparseCcsrgemm, cusparseChyb2csr, cusparseDhyb2csr, cusparseShyb2csr,
      cusparseZcsr2csc, cusparseZcsrgemm, cusparseZhyb2csr]
    names:
      cusparseCcsr2hyb: {to: hipsparseCcsr2hyb, roc: rocsparse_ccsr2hyb}
      cusparseCcsrmm: {to: hipsparseCcsrmm, roc: rocsparse_ccsrmm}
      cusparseCcsrmm2: {to: hipsparseCcsrmm2, roc: rocsparse_ccsrmm}
      cusparseCcsrmv: {to: hipsparseCcsrmv, roc: rocsparse_ccsrmv}
      cusparseCdotci: {to: hipsparseCdotci, roc: rocsparse_cdotci}
      cusparseCdoti: {to: hipsparseCdoti, roc: rocsparse_cdoti}
      cusparseChybmv: {to: hipsparseChybmv, roc: rocsparse_chybmv}
      cusparseZcsr2hyb: {to: hipsparseZcsr2hyb, roc: rocsparse_zcsr2hyb}
      cusparseZcsrmm: {to: hipsparseZcsrmm, roc: rocsparse_zcsrmm}
      cusparseZcsrmm2: {to: hipsparseZcsrmm2, roc: rocsparse_zcsrmm}
      cusparseZcsrmv: {to: hipsparseZcsrmv, roc: rocsparse_zcsrmv}
      cusparseZdotci: {to: hipsparseZdotci, roc: rocsparse_zdotci}
      cusparseZdoti: {to: hipsparseZdoti, roc: rocsparse_zdoti}
      cusparseZhybmv: {to: hipsparseZhybmv, roc: rocsparse_zhybmv}
  - added: 3.1.0
    deprecated: 3.9.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    names:
      cusparseCaxpyi: {to: hipsparseCaxpyi, roc: rocsparse_caxpyi}
      cusparseCcsrgemm2: {to: hipsparseCcsrgemm2, roc: rocsparse_ccsrgemm}
      cusparseCcsrgemm2_bufferSizeExt:
        {to: hipsparseCcsrgemm2_bufferSizeExt, roc: rocsparse_ccsrgemm_buffer_size}
      cusparseCgthr: {to: hipsparseCgthr, roc: rocsparse_cgthr}
      cusparseCgthrz: {to: hipsparseCgthrz, roc: rocsparse_cgthrz}
      cusparseCsctr: {to: hipsparseCsctr, roc: rocsparse_csctr}
      cusparseZaxpyi: {to: hipsparseZaxpyi, roc: rocsparse_zaxpyi}
      cusparseZcsrgemm2: {to: hipsparseZcsrgemm2, roc: rocsparse_zcsrgemm}
      cusparseZcsrgemm2_bufferSizeExt:
        {to: hipsparseZcsrgemm2_bufferSizeExt, roc: rocsparse_zcsrgemm_buffer_size}
      cusparseZgthr: {to: hipsparseZgthr, roc: rocsparse_zgthr}
      cusparseZgthrz: {to: hipsparseZgthrz, roc: rocsparse_zgthrz}
      cusparseZsctr: {to: hipsparseZsctr, roc: rocsparse_zsctr}
  - added: 3.1.0
    deprecated: 5.6.0
    cuda-deprecated: 11.3
    cuda-removed: 12.0
    names:
      cusparseCcsrsm2_analysis: {to: hipsparseCcsrsm2_analysis, roc: rocsparse_ccsrsm_analysis}
      cusparseCcsrsm2_bufferSizeExt:
        {to: hipsparseCcsrsm2_bufferSizeExt, roc: rocsparse_ccsrsm_buffer_size}
      cusparseCcsrsm2_solve: {to: hipsparseCcsrsm2_solve, roc: rocsparse_ccsrsm_solve}
      cusparseCcsrsv2_analysis: {to: hipsparseCcsrsv2_analysis, roc: rocsparse_ccsrsv_analysis}
      cusparseCcsrsv2_bufferSize:
        {to: hipsparseCcsrsv2_bufferSize, roc: rocsparse_ccsrsv_buffer_size}
      cusparseCcsrsv2_solve: {to: hipsparseCcsrsv2_solve, roc: rocsparse_ccsrsv_solve}
      cusparseCreateCsrsm2Info: {to: hipsparseCreateCsrsm2Info, roc: rocsparse_create_mat_info}
      cusparseDcsrsm2_analysis: {to: hipsparseDcsrsm2_analysis, roc: rocsparse_dcsrsm_analysis}
      cusparseDcsrsm2_bufferSizeExt:
        {to: hipsparseDcsrsm2_bufferSizeExt, roc: rocsparse_dcsrsm_buffer_size}
      cusparseDcsrsm2_solve: {to: hipsparseDcsrsm2_solve, roc: rocsparse_dcsrsm_solve}
      cusparseDestroyCsrsm2Info: {to: hipsparseDestroyCsrsm2Info, roc: rocsparse_destroy_mat_info}
      cusparseScsrsm2_analysis: {to: hipsparseScsrsm2_analysis, roc: rocsparse_scsrsm_analysis}
      cusparseScsrsm2_bufferSizeExt:
        {to: hipsparseScsrsm2_bufferSizeExt, roc: rocsparse_scsrsm_buffer_size}
      cusparseScsrsm2_solve: {to: hipsparseScsrsm2_solve, roc: rocsparse_scsrsm_solve}
      cusparseXcsrsm2_zeroPivot: {to: hipsparseXcsrsm2_zeroPivot, roc: rocsparse_csrsm_zero_pivot}
      cusparseZcsrsm2_analysis: {to: hipsparseZcsrsm2_analysis, roc: rocsparse_zcsrsm_analysis}
      cusparseZcsrsm2_bufferSizeExt:
        {to: hipsparseZcsrsm2_bufferSizeExt, roc: rocsparse_zcsrsm_buffer_size}
      cusparseZcsrsm2_solve: {to: hipsparseZcsrsm2_solve, roc: rocsparse_zcsrsm_solve}
      cusparseZcsrsv2_analysis: {to: hipsparseZcsrsv2_analysis, roc: rocsparse_zcsrsv_analysis}
      cusparseZcsrsv2_bufferSize:
        {to: hipsparseZcsrsv2_bufferSize, roc: rocsparse_zcsrsv_buffer_size}
      cusparseZcsrsv2_solve: {to: hipsparseZcsrsv2_solve, roc: rocsparse_zcsrsv_solve}
  - added: 3.1.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCcsric02: {to: hipsparseCcsric02, roc: rocsparse_ccsric0}
      cusparseCcsric02_analysis: {to: hipsparseCcsric02_analysis, roc: rocsparse_ccsric0_analysis}
      cusparseCcsric02_bufferSize:
        {to: hipsparseCcsric02_bufferSize, roc: rocsparse_ccsric0_buffer_size}
      cusparseCcsrilu02: {to: hipsparseCcsrilu02, roc: rocsparse_ccsrilu0}
      cusparseCcsrilu02_analysis:
        {to: hipsparseCcsrilu02_analysis, roc: rocsparse_ccsrilu0_analysis}
      cusparseCcsrilu02_bufferSize:
        {to: hipsparseCcsrilu02_bufferSize, roc: rocsparse_ccsrilu0_buffer_size}
      cusparseCreateCsric02Info: {to: hipsparseCreateCsric02Info, roc: rocsparse_create_mat_info}
      cusparseDcsric02: {to: hipsparseDcsric02, roc: rocsparse_dcsric0}
      cusparseDcsric02_analysis: {to: hipsparseDcsric02_analysis, roc: rocsparse_dcsric0_analysis}
      cusparseDcsric02_bufferSize:
        {to: hipsparseDcsric02_bufferSize, roc: rocsparse_dcsric0_buffer_size}
      cusparseDestroyCsric02Info: {to: hipsparseDestroyCsric02Info, roc: rocsparse_destroy_mat_info}
      cusparseScsric02: {to: hipsparseScsric02, roc: rocsparse_scsric0}
      cusparseScsric02_analysis: {to: hipsparseScsric02_analysis, roc: rocsparse_scsric0_analysis}
      cusparseScsric02_bufferSize:
        {to: hipsparseScsric02_bufferSize, roc: rocsparse_scsric0_buffer_size}
      cusparseXcsric02_zeroPivot:
        {to: hipsparseXcsric02_zeroPivot, roc: rocsparse_csric0_zero_pivot}
      cusparseZcsric02: {to: hipsparseZcsric02, roc: rocsparse_zcsric0}
      cusparseZcsric02_analysis: {to: hipsparseZcsric02_analysis, roc: rocsparse_zcsric0_analysis}
      cusparseZcsric02_bufferSize:
        {to: hipsparseZcsric02_bufferSize, roc: rocsparse_zcsric0_buffer_size}
      cusparseZcsrilu02: {to: hipsparseZcsrilu02, roc: rocsparse_zcsrilu0}
      cusparseZcsrilu02_analysis:
        {to: hipsparseZcsrilu02_analysis, roc: rocsparse_zcsrilu0_analysis}
      cusparseZcsrilu02_bufferSize:
        {to: hipsparseZcsrilu02_bufferSize, roc: rocsparse_zcsrilu0_buffer_size}
  - added: 3.2.0
    names:
      CUSPARSE_DIRECTION_COLUMN: {to: HIPSPARSE_DIRECTION_COLUMN, roc: rocsparse_direction_column}
      CUSPARSE_DIRECTION_ROW: {to: HIPSPARSE_DIRECTION_ROW, roc: rocsparse_direction_row}
      cusparseCnnz: {to: hipsparseCnnz, roc: rocsparse_cnnz}
      cusparseDirection_t: {to: hipsparseDirection_t, roc: rocsparse_direction}
      cusparseDnnz: {to: hipsparseDnnz, roc: rocsparse_dnnz}
      cusparseSnnz: {to: hipsparseSnnz, roc: rocsparse_snnz}
      cusparseZnnz: {to: hipsparseZnnz, roc: rocsparse_znnz}
  - added: 3.5.0
    by-rule: [
      cusparseCcsrgeam2_bufferSizeExt, cusparseDcsrgeam2_bufferSizeExt,
      cusparseScsrgeam2_bufferSizeExt, cusparseZcsrgeam2_bufferSizeExt]
    names:
      cusparseCbsrmv: {to: hipsparseCbsrmv, roc: rocsparse_cbsrmv}
      cusparseCcsrgeam2: {to: hipsparseCcsrgeam2, roc: rocsparse_ccsrgeam}
      cusparseDbsrmv: {to: hipsparseDbsrmv, roc: rocsparse_dbsrmv}
      cusparseDcsrgeam2: {to: hipsparseDcsrgeam2, roc: rocsparse_dcsrgeam}
      cusparseSbsrmv: {to: hipsparseSbsrmv, roc: rocsparse_sbsrmv}
      cusparseScsrgeam2: {to: hipsparseScsrgeam2, roc: rocsparse_scsrgeam}
      cusparseXcsrgeam2Nnz: {to: hipsparseXcsrgeam2Nnz, roc: rocsparse_csrgeam_nnz}
      cusparseZbsrmv: {to: hipsparseZbsrmv, roc: rocsparse_zbsrmv}
      cusparseZcsrgeam2: {to: hipsparseZcsrgeam2, roc: rocsparse_zcsrgeam}
  - added: 3.5.0
    cuda-deprecated: 11.1
    cuda-removed: 12.0
    names:
      cusparseCdense2csr: {to: hipsparseCdense2csr, roc: rocsparse_cdense2csr}
      cusparseDdense2csr: {to: hipsparseDdense2csr, roc: rocsparse_ddense2csr}
      cusparseSdense2csr: {to: hipsparseSdense2csr, roc: rocsparse_sdense2csr}
      cusparseZdense2csr: {to: hipsparseZdense2csr, roc: rocsparse_zdense2csr}
  - added: 3.5.0
    cuda-deprecated: 12.2
    names:
      cusparseCcsr2csr_compress: {to: hipsparseCcsr2csr_compress, roc: rocsparse_ccsr2csr_compress}
      cusparseDcsr2csr_compress: {to: hipsparseDcsr2csr_compress, roc: rocsparse_dcsr2csr_compress}
      cusparseScsr2csr_compress: {to: hipsparseScsr2csr_compress, roc: rocsparse_scsr2csr_compress}
      cusparseZcsr2csr_compress: {to: hipsparseZcsr2csr_compress, roc: rocsparse_zcsr2csr_compress}
  - added: 3.5.0
    cuda-deprecated: 12.4
    names:
      cusparseCcsr2bsr: {to: hipsparseCcsr2bsr, roc: rocsparse_ccsr2bsr}
      cusparseDcsr2bsr: {to: hipsparseDcsr2bsr, roc: rocsparse_dcsr2bsr}
      cusparseScsr2bsr: {to: hipsparseScsr2bsr, roc: rocsparse_scsr2bsr}
      cusparseXcsr2bsrNnz: {to: hipsparseXcsr2bsrNnz, roc: rocsparse_csr2bsr_nnz}
      cusparseZcsr2bsr: {to: hipsparseZcsr2bsr, roc: rocsparse_zcsr2bsr}
  - added: 3.5.0
    cuda-deprecated: 12.8
    names:
      cusparseCbsr2csr: {to: hipsparseCbsr2csr, roc: rocsparse_cbsr2csr}
      cusparseDbsr2csr: {to: hipsparseDbsr2csr, roc: rocsparse_dbsr2csr}
      cusparseSbsr2csr: {to: hipsparseSbsr2csr, roc: rocsparse_sbsr2csr}
      cusparseZbsr2csr: {to: hipsparseZbsr2csr, roc: rocsparse_zbsr2csr}
  - added: 3.5.0
    deprecated: 3.9.0
    cuda-deprecated: 10.2
    cuda-removed: 11.0
    names:
      cusparseCcsrgeam: {to: hipsparseCcsrgeam, roc: rocsparse_ccsrgeam}
      cusparseDcsrgeam: {to: hipsparseDcsrgeam, roc: rocsparse_dcsrgeam}
      cusparseScsrgeam: {to: hipsparseScsrgeam, roc: rocsparse_scsrgeam}
      cusparseXcsrgeamNnz: {to: hipsparseXcsrgeamNnz, roc: rocsparse_csrgeam_nnz}
      cusparseZcsrgeam: {to: hipsparseZcsrgeam, roc: rocsparse_zcsrgeam}
  - added: 3.5.0
    deprecated: 5.6.0
    cuda-deprecated: 11.1
    cuda-removed: 12.0
    names:
      cusparseCcsc2dense: {to: hipsparseCcsc2dense, roc: rocsparse_ccsc2dense}
      cusparseCcsr2dense: {to: hipsparseCcsr2dense, roc: rocsparse_ccsr2dense}
      cusparseCdense2csc: {to: hipsparseCdense2csc, roc: rocsparse_cdense2csc}
      cusparseDcsc2dense: {to: hipsparseDcsc2dense, roc: rocsparse_dcsc2dense}
      cusparseDcsr2dense: {to: hipsparseDcsr2dense, roc: rocsparse_dcsr2dense}
      cusparseDdense2csc: {to: hipsparseDdense2csc, roc: rocsparse_ddense2csc}
      cusparseScsc2dense: {to: hipsparseScsc2dense, roc: rocsparse_scsc2dense}
      cusparseScsr2dense: {to: hipsparseScsr2dense, roc: rocsparse_scsr2dense}
      cusparseSdense2csc: {to: hipsparseSdense2csc, roc: rocsparse_sdense2csc}
      cusparseZcsc2dense: {to: hipsparseZcsc2dense, roc: rocsparse_zcsc2dense}
      cusparseZcsr2dense: {to: hipsparseZcsr2dense, roc: rocsparse_zcsr2dense}
      cusparseZdense2csc: {to: hipsparseZdense2csc, roc: rocsparse_zdense2csc}
  - added: 3.5.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCnnz_compress: {to: hipsparseCnnz_compress, roc: rocsparse_cnnz_compress}
      cusparseDnnz_compress: {to: hipsparseDnnz_compress, roc: rocsparse_dnnz_compress}
      cusparseSnnz_compress: {to: hipsparseSnnz_compress, roc: rocsparse_snnz_compress}
      cusparseZnnz_compress: {to: hipsparseZnnz_compress, roc: rocsparse_znnz_compress}
  - added: 3.6.0
    cuda-deprecated: 12.2
    names:
      bsrsv2Info: {to: bsrsv2Info, roc: _rocsparse_mat_info}
      bsrsv2Info_t: {to: bsrsv2Info_t, roc: rocsparse_mat_info}
      cusparseCbsrsv2_bufferSizeExt:
        {to: hipsparseCbsrsv2_bufferSizeExt, roc: rocsparse_cbsrsv_buffer_size}
      cusparseDbsrsv2_bufferSizeExt:
        {to: hipsparseDbsrsv2_bufferSizeExt, roc: rocsparse_dbsrsv_buffer_size}
      cusparseSbsrsv2_bufferSizeExt:
        {to: hipsparseSbsrsv2_bufferSizeExt, roc: rocsparse_sbsrsv_buffer_size}
      cusparseZbsrsv2_bufferSizeExt:
        {to: hipsparseZbsrsv2_bufferSizeExt, roc: rocsparse_zbsrsv_buffer_size}
  - added: 3.6.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCbsrsv2_analysis: {to: hipsparseCbsrsv2_analysis, roc: rocsparse_cbsrsv_analysis}
      cusparseCbsrsv2_bufferSize:
        {to: hipsparseCbsrsv2_bufferSize, roc: rocsparse_cbsrsv_buffer_size}
      cusparseCbsrsv2_solve: {to: hipsparseCbsrsv2_solve, roc: rocsparse_cbsrsv_solve}
      cusparseCreateBsrsv2Info: {to: hipsparseCreateBsrsv2Info, roc: rocsparse_create_mat_info}
      cusparseDbsrsv2_analysis: {to: hipsparseDbsrsv2_analysis, roc: rocsparse_dbsrsv_analysis}
      cusparseDbsrsv2_bufferSize:
        {to: hipsparseDbsrsv2_bufferSize, roc: rocsparse_dbsrsv_buffer_size}
      cusparseDbsrsv2_solve: {to: hipsparseDbsrsv2_solve, roc: rocsparse_dbsrsv_solve}
      cusparseDestroyBsrsv2Info: {to: hipsparseDestroyBsrsv2Info, roc: rocsparse_destroy_mat_info}
      cusparseSbsrsv2_analysis: {to: hipsparseSbsrsv2_analysis, roc: rocsparse_sbsrsv_analysis}
      cusparseSbsrsv2_bufferSize:
        {to: hipsparseSbsrsv2_bufferSize, roc: rocsparse_sbsrsv_buffer_size}
      cusparseSbsrsv2_solve: {to: hipsparseSbsrsv2_solve, roc: rocsparse_sbsrsv_solve}
      cusparseXbsrsv2_zeroPivot: {to: hipsparseXbsrsv2_zeroPivot, roc: rocsparse_bsrsv_zero_pivot}
      cusparseZbsrsv2_analysis: {to: hipsparseZbsrsv2_analysis, roc: rocsparse_zbsrsv_analysis}
      cusparseZbsrsv2_bufferSize:
        {to: hipsparseZbsrsv2_bufferSize, roc: rocsparse_zbsrsv_buffer_size}
      cusparseZbsrsv2_solve: {to: hipsparseZbsrsv2_solve, roc: rocsparse_zbsrsv_solve}
  - added: 3.7.0
    cuda-deprecated: 12.8
    names:
      cusparseCbsrmm: {to: hipsparseCbsrmm, roc: rocsparse_cbsrmm}
      cusparseDbsrmm: {to: hipsparseDbsrmm, roc: rocsparse_dbsrmm}
      cusparseSbsrmm: {to: hipsparseSbsrmm, roc: rocsparse_sbsrmm}
      cusparseZbsrmm: {to: hipsparseZbsrmm, roc: rocsparse_zbsrmm}
  - added: 3.7.0
    deprecated: 3.9.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cusparseCgemmi, cusparseDgemmi, cusparseSgemmi, cusparseZgemmi]
  - added: 3.8.0
    names:
      bsric02Info: {to: bsric02Info, roc: _rocsparse_mat_info}
      bsric02Info_t: {to: bsric02Info_t, roc: rocsparse_mat_info}
  - added: 3.8.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCbsric02: {to: hipsparseCbsric02, roc: rocsparse_cbsric0}
      cusparseCbsric02_analysis: {to: hipsparseCbsric02_analysis, roc: rocsparse_cbsric0_analysis}
      cusparseCbsric02_bufferSize:
        {to: hipsparseCbsric02_bufferSize, roc: rocsparse_cbsric0_buffer_size}
      cusparseCreateBsric02Info: {to: hipsparseCreateBsric02Info, roc: rocsparse_create_mat_info}
      cusparseDbsric02: {to: hipsparseDbsric02, roc: rocsparse_dbsric0}
      cusparseDbsric02_analysis: {to: hipsparseDbsric02_analysis, roc: rocsparse_dbsric0_analysis}
      cusparseDbsric02_bufferSize:
        {to: hipsparseDbsric02_bufferSize, roc: rocsparse_dbsric0_buffer_size}
      cusparseDestroyBsric02Info: {to: hipsparseDestroyBsric02Info, roc: rocsparse_destroy_mat_info}
      cusparseSbsric02: {to: hipsparseSbsric02, roc: rocsparse_sbsric0}
      cusparseSbsric02_analysis: {to: hipsparseSbsric02_analysis, roc: rocsparse_sbsric0_analysis}
      cusparseSbsric02_bufferSize:
        {to: hipsparseSbsric02_bufferSize, roc: rocsparse_sbsric0_buffer_size}
      cusparseXbsric02_zeroPivot:
        {to: hipsparseXbsric02_zeroPivot, roc: rocsparse_bsric0_zero_pivot}
      cusparseZbsric02: {to: hipsparseZbsric02, roc: rocsparse_zbsric0}
      cusparseZbsric02_analysis: {to: hipsparseZbsric02_analysis, roc: rocsparse_zbsric0_analysis}
      cusparseZbsric02_bufferSize:
        {to: hipsparseZbsric02_bufferSize, roc: rocsparse_zbsric0_buffer_size}
  - added: 3.9.0
    cuda-deprecated: 12.2
    names:
      bsrilu02Info: {to: bsrilu02Info, roc: _rocsparse_mat_info}
      bsrilu02Info_t: {to: bsrilu02Info_t, roc: rocsparse_mat_info}
      pruneInfo: {to: pruneInfo, roc: _rocsparse_mat_info}
      pruneInfo_t: {to: pruneInfo_t, roc: rocsparse_mat_info}
  - added: 3.9.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCbsrilu02: {to: hipsparseCbsrilu02, roc: rocsparse_cbsrilu0}
      cusparseCbsrilu02_analysis:
        {to: hipsparseCbsrilu02_analysis, roc: rocsparse_cbsrilu0_analysis}
      cusparseCbsrilu02_bufferSize:
        {to: hipsparseCbsrilu02_bufferSize, roc: rocsparse_cbsrilu0_buffer_size}
      cusparseCbsrilu02_numericBoost:
        {to: hipsparseCbsrilu02_numericBoost, roc: rocsparse_dcbsrilu0_numeric_boost}
      cusparseCreateBsrilu02Info: {to: hipsparseCreateBsrilu02Info, roc: rocsparse_create_mat_info}
      cusparseCreatePruneInfo: {to: hipsparseCreatePruneInfo, roc: rocsparse_create_mat_info}
      cusparseDbsrilu02: {to: hipsparseDbsrilu02, roc: rocsparse_dbsrilu0}
      cusparseDbsrilu02_analysis:
        {to: hipsparseDbsrilu02_analysis, roc: rocsparse_dbsrilu0_analysis}
      cusparseDbsrilu02_bufferSize:
        {to: hipsparseDbsrilu02_bufferSize, roc: rocsparse_dbsrilu0_buffer_size}
      cusparseDbsrilu02_numericBoost:
        {to: hipsparseDbsrilu02_numericBoost, roc: rocsparse_dbsrilu0_numeric_boost}
      cusparseDestroyBsrilu02Info:
        {to: hipsparseDestroyBsrilu02Info, roc: rocsparse_destroy_mat_info}
      cusparseDestroyPruneInfo: {to: hipsparseDestroyPruneInfo, roc: rocsparse_destroy_mat_info}
      cusparseDpruneCsr2csr: {to: hipsparseDpruneCsr2csr, roc: rocsparse_dprune_csr2csr}
      cusparseDpruneCsr2csrByPercentage:
        {to: hipsparseDpruneCsr2csrByPercentage, roc: rocsparse_dprune_csr2csr_by_percentage}
      cusparseDpruneCsr2csrByPercentage_bufferSizeExt:
        {to: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt, roc: rocsparse_dprune_csr2csr_by_percentage_buffer_size}
      cusparseDpruneCsr2csrNnz: {to: hipsparseDpruneCsr2csrNnz, roc: rocsparse_dprune_csr2csr_nnz}
      cusparseDpruneCsr2csrNnzByPercentage:
        {to: hipsparseDpruneCsr2csrNnzByPercentage, roc: rocsparse_dprune_csr2csr_nnz_by_percentage}
      cusparseDpruneCsr2csr_bufferSizeExt:
        {to: hipsparseDpruneCsr2csr_bufferSizeExt, roc: rocsparse_dprune_csr2csr_buffer_size}
      cusparseDpruneDense2csr: {to: hipsparseDpruneDense2csr, roc: rocsparse_dprune_dense2csr}
      cusparseDpruneDense2csrByPercentage:
        {to: hipsparseDpruneDense2csrByPercentage, roc: rocsparse_dprune_dense2csr_by_percentage}
      cusparseDpruneDense2csrByPercentage_bufferSizeExt:
        {to: hipsparseDpruneDense2csrByPercentage_bufferSizeExt, roc: rocsparse_dprune_dense2csr_by_percentage_buffer_size}
      cusparseDpruneDense2csrNnz:
        {to: hipsparseDpruneDense2csrNnz, roc: rocsparse_dprune_dense2csr_nnz}
      cusparseDpruneDense2csrNnzByPercentage:
        {to: hipsparseDpruneDense2csrNnzByPercentage, roc: rocsparse_dprune_dense2csr_nnz_by_percentage}
      cusparseDpruneDense2csr_bufferSizeExt:
        {to: hipsparseDpruneDense2csr_bufferSizeExt, roc: rocsparse_dprune_dense2csr_buffer_size}
      cusparseSbsrilu02: {to: hipsparseSbsrilu02, roc: rocsparse_sbsrilu0}
      cusparseSbsrilu02_analysis:
        {to: hipsparseSbsrilu02_analysis, roc: rocsparse_sbsrilu0_analysis}
      cusparseSbsrilu02_bufferSize:
        {to: hipsparseSbsrilu02_bufferSize, roc: rocsparse_sbsrilu0_buffer_size}
      cusparseSbsrilu02_numericBoost:
        {to: hipsparseSbsrilu02_numericBoost, roc: rocsparse_dsbsrilu0_numeric_boost}
      cusparseSpruneCsr2csr: {to: hipsparseSpruneCsr2csr, roc: rocsparse_sprune_csr2csr}
      cusparseSpruneCsr2csrByPercentage:
        {to: hipsparseSpruneCsr2csrByPercentage, roc: rocsparse_sprune_csr2csr_by_percentage}
      cusparseSpruneCsr2csrByPercentage_bufferSizeExt:
        {to: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt, roc: rocsparse_sprune_csr2csr_by_percentage_buffer_size}
      cusparseSpruneCsr2csrNnz: {to: hipsparseSpruneCsr2csrNnz, roc: rocsparse_sprune_csr2csr_nnz}
      cusparseSpruneCsr2csrNnzByPercentage:
        {to: hipsparseSpruneCsr2csrNnzByPercentage, roc: rocsparse_sprune_csr2csr_nnz_by_percentage}
      cusparseSpruneCsr2csr_bufferSizeExt:
        {to: hipsparseSpruneCsr2csr_bufferSizeExt, roc: rocsparse_sprune_csr2csr_buffer_size}
      cusparseSpruneDense2csr: {to: hipsparseSpruneDense2csr, roc: rocsparse_sprune_dense2csr}
      cusparseSpruneDense2csrByPercentage:
        {to: hipsparseSpruneDense2csrByPercentage, roc: rocsparse_sprune_dense2csr_by_percentage}
      cusparseSpruneDense2csrByPercentage_bufferSizeExt:
        {to: hipsparseSpruneDense2csrByPercentage_bufferSizeExt, roc: rocsparse_sprune_dense2csr_by_percentage_buffer_size}
      cusparseSpruneDense2csrNnz:
        {to: hipsparseSpruneDense2csrNnz, roc: rocsparse_sprune_dense2csr_nnz}
      cusparseSpruneDense2csrNnzByPercentage:
        {to: hipsparseSpruneDense2csrNnzByPercentage, roc: rocsparse_sprune_dense2csr_nnz_by_percentage}
      cusparseSpruneDense2csr_bufferSizeExt:
        {to: hipsparseSpruneDense2csr_bufferSizeExt, roc: rocsparse_sprune_dense2csr_buffer_size}
      cusparseXbsrilu02_zeroPivot:
        {to: hipsparseXbsrilu02_zeroPivot, roc: rocsparse_bsrilu0_zero_pivot}
      cusparseZbsrilu02: {to: hipsparseZbsrilu02, roc: rocsparse_zbsrilu0}
      cusparseZbsrilu02_analysis:
        {to: hipsparseZbsrilu02_analysis, roc: rocsparse_zbsrilu0_analysis}
      cusparseZbsrilu02_bufferSize:
        {to: hipsparseZbsrilu02_bufferSize, roc: rocsparse_zbsrilu0_buffer_size}
      cusparseZbsrilu02_numericBoost:
        {to: hipsparseZbsrilu02_numericBoost, roc: rocsparse_zbsrilu0_numeric_boost}
  - added: 3.10.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCcsrilu02_numericBoost:
        {to: hipsparseCcsrilu02_numericBoost, roc: rocsparse_dccsrilu0_numeric_boost}
      cusparseDcsrilu02_numericBoost:
        {to: hipsparseDcsrilu02_numericBoost, roc: rocsparse_dcsrilu0_numeric_boost}
      cusparseScsrilu02_numericBoost:
        {to: hipsparseScsrilu02_numericBoost, roc: rocsparse_dscsrilu0_numeric_boost}
      cusparseZcsrilu02_numericBoost:
        {to: hipsparseZcsrilu02_numericBoost, roc: rocsparse_zcsrilu0_numeric_boost}
  - added: 4.1.0
    by-rule: [
      CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, cusparseSpGEMMDescr, cusparseSpGEMMDescr_t,
      cusparseSpGEMM_compute, cusparseSpGEMM_copy, cusparseSpGEMM_createDescr,
      cusparseSpGEMM_destroyDescr, cusparseSpGEMM_workEstimation]
    names:
      CUSPARSE_FORMAT_COO: {to: HIPSPARSE_FORMAT_COO, roc: rocsparse_format_coo}
      CUSPARSE_FORMAT_CSC: {to: HIPSPARSE_FORMAT_CSC, roc: rocsparse_format_csc}
      CUSPARSE_FORMAT_CSR: {to: HIPSPARSE_FORMAT_CSR, roc: rocsparse_format_csr}
      CUSPARSE_INDEX_16U: {to: HIPSPARSE_INDEX_16U, roc: rocsparse_indextype_u16}
      CUSPARSE_INDEX_32I: {to: HIPSPARSE_INDEX_32I, roc: rocsparse_indextype_i32}
      CUSPARSE_INDEX_64I: {to: HIPSPARSE_INDEX_64I, roc: rocsparse_indextype_i64}
      CUSPARSE_SPGEMM_DEFAULT: {to: HIPSPARSE_SPGEMM_DEFAULT, roc: rocsparse_spgemm_alg_default}
      CUSPARSE_STATUS_NOT_SUPPORTED:
        {to: HIPSPARSE_STATUS_NOT_SUPPORTED, roc: rocsparse_status_not_implemented}
      cusparseCcsr2gebsr: {to: hipsparseCcsr2gebsr, roc: rocsparse_ccsr2gebsr}
      cusparseCcsr2gebsr_bufferSize:
        {to: hipsparseCcsr2gebsr_bufferSize, roc: rocsparse_ccsr2gebsr_buffer_size}
      cusparseCgebsr2gebsc: {to: hipsparseCgebsr2gebsc, roc: rocsparse_cgebsr2gebsc}
      cusparseCgebsr2gebsc_bufferSize:
        {to: hipsparseCgebsr2gebsc_bufferSize, roc: rocsparse_cgebsr2gebsc_buffer_size}
      cusparseCooGet: {to: hipsparseCooGet, roc: rocsparse_coo_get}
      cusparseCreateCoo: {to: hipsparseCreateCoo, roc: rocsparse_create_coo_descr}
      cusparseCreateCsr: {to: hipsparseCreateCsr, roc: rocsparse_create_csr_descr}
      cusparseCreateDnVec: {to: hipsparseCreateDnVec, roc: rocsparse_create_dnvec_descr}
      cusparseCreateSpVec: {to: hipsparseCreateSpVec, roc: rocsparse_create_spvec_descr}
      cusparseCsrGet: {to: hipsparseCsrGet, roc: rocsparse_csr_get}
      cusparseCsrSetPointers: {to: hipsparseCsrSetPointers, roc: rocsparse_csr_set_pointers}
      cusparseDcsr2gebsr: {to: hipsparseDcsr2gebsr, roc: rocsparse_dcsr2gebsr}
      cusparseDcsr2gebsr_bufferSize:
        {to: hipsparseDcsr2gebsr_bufferSize, roc: rocsparse_dcsr2gebsr_buffer_size}
      cusparseDestroyDnVec: {to: hipsparseDestroyDnVec, roc: rocsparse_destroy_dnvec_descr}
      cusparseDestroySpMat: {to: hipsparseDestroySpMat, roc: rocsparse_destroy_spmat_descr}
      cusparseDestroySpVec: {to: hipsparseDestroySpVec, roc: rocsparse_destroy_spvec_descr}
      cusparseDgebsr2gebsc: {to: hipsparseDgebsr2gebsc, roc: rocsparse_dgebsr2gebsc}
      cusparseDgebsr2gebsc_bufferSize:
        {to: hipsparseDgebsr2gebsc_bufferSize, roc: rocsparse_dgebsr2gebsc_buffer_size}
      cusparseDnVecDescr_t: {to: hipsparseDnVecDescr_t, roc: rocsparse_dnvec_descr}
      cusparseDnVecGet: {to: hipsparseDnVecGet, roc: rocsparse_dnvec_get}
      cusparseDnVecGetValues: {to: hipsparseDnVecGetValues, roc: rocsparse_dnvec_get_values}
      cusparseDnVecSetValues: {to: hipsparseDnVecSetValues, roc: rocsparse_dnvec_set_values}
      cusparseFormat_t: {to: hipsparseFormat_t, roc: rocsparse_format}
      cusparseGather: {to: hipsparseGather, roc: rocsparse_gather}
      cusparseIndexType_t: {to: hipsparseIndexType_t, roc: rocsparse_indextype}
      cusparseScatter: {to: hipsparseScatter, roc: rocsparse_scatter}
      cusparseScsr2gebsr: {to: hipsparseScsr2gebsr, roc: rocsparse_scsr2gebsr}
      cusparseScsr2gebsr_bufferSize:
        {to: hipsparseScsr2gebsr_bufferSize, roc: rocsparse_scsr2gebsr_buffer_size}
      cusparseSgebsr2gebsc: {to: hipsparseSgebsr2gebsc, roc: rocsparse_sgebsr2gebsc}
      cusparseSgebsr2gebsc_bufferSize:
        {to: hipsparseSgebsr2gebsc_bufferSize, roc: rocsparse_sgebsr2gebsc_buffer_size}
      cusparseSpGEMMAlg_t: {to: hipsparseSpGEMMAlg_t, roc: rocsparse_spgemm_alg}
      cusparseSpMV: {to: hipsparseSpMV, roc: rocsparse_spmv}
      cusparseSpMVAlg_t: {to: hipsparseSpMVAlg_t, roc: rocsparse_spmv_alg}
      cusparseSpMV_bufferSize: {to: hipsparseSpMV_bufferSize, roc: rocsparse_spmv}
      cusparseSpMatDescr_t: {to: hipsparseSpMatDescr_t, roc: rocsparse_spmat_descr}
      cusparseSpMatGetFormat: {to: hipsparseSpMatGetFormat, roc: rocsparse_spmat_get_format}
      cusparseSpMatGetIndexBase:
        {to: hipsparseSpMatGetIndexBase, roc: rocsparse_spmat_get_index_base}
      cusparseSpMatGetSize: {to: hipsparseSpMatGetSize, roc: rocsparse_spmat_get_size}
      cusparseSpMatGetValues: {to: hipsparseSpMatGetValues, roc: rocsparse_spmat_get_values}
      cusparseSpMatSetValues: {to: hipsparseSpMatSetValues, roc: rocsparse_spmat_set_values}
      cusparseSpVecDescr_t: {to: hipsparseSpVecDescr_t, roc: rocsparse_spvec_descr}
      cusparseSpVecGet: {to: hipsparseSpVecGet, roc: rocsparse_spvec_get}
      cusparseSpVecGetIndexBase:
        {to: hipsparseSpVecGetIndexBase, roc: rocsparse_spvec_get_index_base}
      cusparseSpVecGetValues: {to: hipsparseSpVecGetValues, roc: rocsparse_spvec_get_values}
      cusparseSpVecSetValues: {to: hipsparseSpVecSetValues, roc: rocsparse_spvec_set_values}
      cusparseXcsr2gebsrNnz: {to: hipsparseXcsr2gebsrNnz, roc: rocsparse_csr2gebsr_nnz}
      cusparseZcsr2gebsr: {to: hipsparseZcsr2gebsr, roc: rocsparse_zcsr2gebsr}
      cusparseZcsr2gebsr_bufferSize:
        {to: hipsparseZcsr2gebsr_bufferSize, roc: rocsparse_zcsr2gebsr_buffer_size}
      cusparseZgebsr2gebsc: {to: hipsparseZgebsr2gebsc, roc: rocsparse_zgebsr2gebsc}
      cusparseZgebsr2gebsc_bufferSize:
        {to: hipsparseZgebsr2gebsc_bufferSize, roc: rocsparse_zgebsr2gebsc_buffer_size}
  - added: 4.1.0
    cuda-removed: 12.0
    names:
      CUSPARSE_FORMAT_COO_AOS: {to: HIPSPARSE_FORMAT_COO_AOS, roc: rocsparse_format_coo_aos}
  - added: 4.1.0
    cuda-deprecated: 11.2
    cuda-removed: 12.0
    by-rule: [CUSPARSE_COOMV_ALG, CUSPARSE_CSRMV_ALG1, CUSPARSE_CSRMV_ALG2]
    names:
      cusparseCreateCooAoS: {to: hipsparseCreateCooAoS, roc: rocsparse_create_coo_aos_descr}
  - added: 4.1.0
    cuda-deprecated: 11.3
    cuda-removed: 12.0
    by-rule: [CUSPARSE_MV_ALG_DEFAULT]
  - added: 4.1.0
    cuda-deprecated: 12.4
    names:
      cusparseCgebsr2csr: {to: hipsparseCgebsr2csr, roc: rocsparse_cgebsr2csr}
      cusparseDgebsr2csr: {to: hipsparseDgebsr2csr, roc: rocsparse_dgebsr2csr}
      cusparseSgebsr2csr: {to: hipsparseSgebsr2csr, roc: rocsparse_sgebsr2csr}
      cusparseZgebsr2csr: {to: hipsparseZgebsr2csr, roc: rocsparse_zgebsr2csr}
  - added: 4.1.0
    cuda-deprecated: 12.8
    names:
      cusparseAxpby: {to: hipsparseAxpby, roc: rocsparse_axpby}
      cusparseCgebsr2gebsr: {to: hipsparseCgebsr2gebsr, roc: rocsparse_cgebsr2gebsr}
      cusparseCgebsr2gebsr_bufferSize:
        {to: hipsparseCgebsr2gebsr_bufferSize, roc: rocsparse_cgebsr2gebsr_buffer_size}
      cusparseDgebsr2gebsr: {to: hipsparseDgebsr2gebsr, roc: rocsparse_dgebsr2gebsr}
      cusparseDgebsr2gebsr_bufferSize:
        {to: hipsparseDgebsr2gebsr_bufferSize, roc: rocsparse_dgebsr2gebsr_buffer_size}
      cusparseSgebsr2gebsr: {to: hipsparseSgebsr2gebsr, roc: rocsparse_sgebsr2gebsr}
      cusparseSgebsr2gebsr_bufferSize:
        {to: hipsparseSgebsr2gebsr_bufferSize, roc: rocsparse_sgebsr2gebsr_buffer_size}
      cusparseSpVV: {to: hipsparseSpVV, roc: rocsparse_spvv}
      cusparseSpVV_bufferSize: {to: hipsparseSpVV_bufferSize, roc: rocsparse_spvv}
      cusparseXgebsr2gebsrNnz: {to: hipsparseXgebsr2gebsrNnz, roc: rocsparse_gebsr2gebsr_nnz}
      cusparseZgebsr2gebsr: {to: hipsparseZgebsr2gebsr, roc: rocsparse_zgebsr2gebsr}
      cusparseZgebsr2gebsr_bufferSize:
        {to: hipsparseZgebsr2gebsr_bufferSize, roc: rocsparse_zgebsr2gebsr_buffer_size}
  - added: 4.1.0
    deprecated: 5.6.0
    cuda-deprecated: 11.2
    cuda-removed: 12.0
    names:
      cusparseCooAoSGet: {to: hipsparseCooAoSGet, roc: rocsparse_coo_aos_get}
  - added: 4.1.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseRot: {to: hipsparseRot, roc: rocsparse_rot}
  - added: 4.2.0
    by-rule: [CUSPARSE_SPMM_COO_ALG4, cusparseDenseToSparse_convert]
    names:
      CUSPARSE_DENSETOSPARSE_ALG_DEFAULT:
        {to: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, roc: rocsparse_dense_to_sparse_alg_default}
      CUSPARSE_ORDER_ROW: {to: HIPSPARSE_ORDER_ROW, roc: rocsparse_order_column}
      CUSPARSE_SPARSETODENSE_ALG_DEFAULT:
        {to: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, roc: rocsparse_sparse_to_dense_alg_default}
      CUSPARSE_SPMM_ALG_DEFAULT: {to: HIPSPARSE_SPMM_ALG_DEFAULT, roc: rocsparse_spmm_alg_default}
      CUSPARSE_SPMM_COO_ALG1: {to: HIPSPARSE_SPMM_COO_ALG1, roc: rocsparse_spmm_alg_coo_segmented}
      CUSPARSE_SPMM_COO_ALG2: {to: HIPSPARSE_SPMM_COO_ALG2, roc: rocsparse_spmm_alg_coo_atomic}
      CUSPARSE_SPMM_COO_ALG3:
        {to: HIPSPARSE_SPMM_COO_ALG3, roc: rocsparse_spmm_alg_coo_segmented_atomic}
      CUSPARSE_SPMM_CSR_ALG1: {to: HIPSPARSE_SPMM_CSR_ALG1, roc: rocsparse_spmm_alg_csr}
      CUSPARSE_SPMM_CSR_ALG2: {to: HIPSPARSE_SPMM_CSR_ALG2, roc: rocsparse_spmm_alg_csr_row_split}
      cusparseCooSetPointers: {to: hipsparseCooSetPointers, roc: rocsparse_coo_set_pointers}
      cusparseCreateCsc: {to: hipsparseCreateCsc, roc: rocsparse_create_csc_descr}
      cusparseCreateDnMat: {to: hipsparseCreateDnMat, roc: rocsparse_create_dnmat_descr}
      cusparseCscSetPointers: {to: hipsparseCscSetPointers, roc: rocsparse_csc_set_pointers}
      cusparseDenseToSparseAlg_t:
        {to: hipsparseDenseToSparseAlg_t, roc: rocsparse_dense_to_sparse_alg}
      cusparseDenseToSparse_analysis:
        {to: hipsparseDenseToSparse_analysis, roc: rocsparse_dense_to_sparse}
      cusparseDenseToSparse_bufferSize:
        {to: hipsparseDenseToSparse_bufferSize, roc: rocsparse_dense_to_sparse}
      cusparseDestroyDnMat: {to: hipsparseDestroyDnMat, roc: rocsparse_destroy_dnmat_descr}
      cusparseDnMatDescr_t: {to: hipsparseDnMatDescr_t, roc: rocsparse_dnmat_descr}
      cusparseDnMatGet: {to: hipsparseDnMatGet, roc: rocsparse_dnmat_get}
      cusparseDnMatGetValues: {to: hipsparseDnMatGetValues, roc: rocsparse_dnmat_get_values}
      cusparseDnMatSetValues: {to: hipsparseDnMatSetValues, roc: rocsparse_dnmat_set_values}
      cusparseOrder_t: {to: hipsparseOrder_t, roc: rocsparse_order}
      cusparseSpMM: {to: hipsparseSpMM, roc: rocsparse_spmm}
      cusparseSpMMAlg_t: {to: hipsparseSpMMAlg_t, roc: rocsparse_spmm_alg}
      cusparseSpMM_bufferSize: {to: hipsparseSpMM_bufferSize, roc: rocsparse_spmm}
      cusparseSparseToDense: {to: hipsparseSparseToDense, roc: rocsparse_sparse_to_dense}
      cusparseSparseToDenseAlg_t:
        {to: hipsparseSparseToDenseAlg_t, roc: rocsparse_sparse_to_dense_alg}
      cusparseSparseToDense_bufferSize:
        {to: hipsparseSparseToDense_bufferSize, roc: rocsparse_sparse_to_dense}
  - added: 4.2.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [
      CUSPARSE_COOMM_ALG1, CUSPARSE_COOMM_ALG2, CUSPARSE_COOMM_ALG3, CUSPARSE_CSRMM_ALG1,
      CUSPARSE_MM_ALG_DEFAULT]
  - added: 4.2.0
    cuda-deprecated: 12.2
    by-rule: [cusparseCreateCsru2csrInfo, cusparseDestroyCsru2csrInfo]
    same: [csru2csrInfo, csru2csrInfo_t]
  - added: 4.2.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    by-rule: [
      cusparseCcsr2csru, cusparseCcsru2csr, cusparseCcsru2csr_bufferSizeExt, cusparseDcsr2csru,
      cusparseDcsru2csr, cusparseDcsru2csr_bufferSizeExt, cusparseScsr2csru, cusparseScsru2csr,
      cusparseScsru2csr_bufferSizeExt, cusparseZcsr2csru, cusparseZcsru2csr,
      cusparseZcsru2csr_bufferSizeExt]
  - added: 4.3.0
    names:
      CUSPARSE_SDDMM_ALG_DEFAULT:
        {to: HIPSPARSE_SDDMM_ALG_DEFAULT, roc: rocsparse_sddmm_alg_default}
      cusparseCgtsv2: {to: hipsparseCgtsv2, roc: rocsparse_cgtsv}
      cusparseCgtsv2_bufferSizeExt:
        {to: hipsparseCgtsv2_bufferSizeExt, roc: rocsparse_cgtsv_buffer_size}
      cusparseCgtsv2_nopivot: {to: hipsparseCgtsv2_nopivot, roc: rocsparse_cgtsv_no_pivot}
      cusparseCgtsv2_nopivot_bufferSizeExt:
        {to: hipsparseCgtsv2_nopivot_bufferSizeExt, roc: rocsparse_cgtsv_no_pivot_buffer_size}
      cusparseDgtsv2: {to: hipsparseDgtsv2, roc: rocsparse_dgtsv}
      cusparseDgtsv2_bufferSizeExt:
        {to: hipsparseDgtsv2_bufferSizeExt, roc: rocsparse_dgtsv_buffer_size}
      cusparseDgtsv2_nopivot: {to: hipsparseDgtsv2_nopivot, roc: rocsparse_dgtsv_no_pivot}
      cusparseDgtsv2_nopivot_bufferSizeExt:
        {to: hipsparseDgtsv2_nopivot_bufferSizeExt, roc: rocsparse_dgtsv_no_pivot_buffer_size}
      cusparseSDDMM: {to: hipsparseSDDMM, roc: rocsparse_sddmm}
      cusparseSDDMMAlg_t: {to: hipsparseSDDMMAlg_t, roc: rocsparse_sddmm_alg}
      cusparseSDDMM_bufferSize: {to: hipsparseSDDMM_bufferSize, roc: rocsparse_sddmm_buffer_size}
      cusparseSDDMM_preprocess: {to: hipsparseSDDMM_preprocess, roc: rocsparse_sddmm_preprocess}
      cusparseSgtsv2: {to: hipsparseSgtsv2, roc: rocsparse_sgtsv}
      cusparseSgtsv2_bufferSizeExt:
        {to: hipsparseSgtsv2_bufferSizeExt, roc: rocsparse_sgtsv_buffer_size}
      cusparseSgtsv2_nopivot: {to: hipsparseSgtsv2_nopivot, roc: rocsparse_sgtsv_no_pivot}
      cusparseSgtsv2_nopivot_bufferSizeExt:
        {to: hipsparseSgtsv2_nopivot_bufferSizeExt, roc: rocsparse_sgtsv_no_pivot_buffer_size}
      cusparseZgtsv2: {to: hipsparseZgtsv2, roc: rocsparse_zgtsv}
      cusparseZgtsv2_bufferSizeExt:
        {to: hipsparseZgtsv2_bufferSizeExt, roc: rocsparse_zgtsv_buffer_size}
      cusparseZgtsv2_nopivot: {to: hipsparseZgtsv2_nopivot, roc: rocsparse_zgtsv_no_pivot}
      cusparseZgtsv2_nopivot_bufferSizeExt:
        {to: hipsparseZgtsv2_nopivot_bufferSizeExt, roc: rocsparse_zgtsv_no_pivot_buffer_size}
  - added: 4.3.0
    cuda-deprecated: 12.8
    names:
      cusparseCgemvi: {to: hipsparseCgemvi, roc: rocsparse_cgemvi}
      cusparseCgemvi_bufferSize: {to: hipsparseCgemvi_bufferSize, roc: rocsparse_cgemvi_buffer_size}
      cusparseDgemvi: {to: hipsparseDgemvi, roc: rocsparse_dgemvi}
      cusparseDgemvi_bufferSize: {to: hipsparseDgemvi_bufferSize, roc: rocsparse_dgemvi_buffer_size}
      cusparseSgemvi: {to: hipsparseSgemvi, roc: rocsparse_sgemvi}
      cusparseSgemvi_bufferSize: {to: hipsparseSgemvi_bufferSize, roc: rocsparse_sgemvi_buffer_size}
      cusparseZgemvi: {to: hipsparseZgemvi, roc: rocsparse_zgemvi}
      cusparseZgemvi_bufferSize: {to: hipsparseZgemvi_bufferSize, roc: rocsparse_zgemvi_buffer_size}
  - added: 4.5.0
    by-rule: [
      cusparseSpSMDescr, cusparseSpSMDescr_t, cusparseSpSM_bufferSize, cusparseSpSM_createDescr,
      cusparseSpSM_destroyDescr, cusparseSpSVDescr, cusparseSpSVDescr_t, cusparseSpSV_analysis,
      cusparseSpSV_createDescr, cusparseSpSV_destroyDescr, cusparseSpSV_solve]
    names:
      CUSPARSE_FORMAT_BLOCKED_ELL: {to: HIPSPARSE_FORMAT_BLOCKED_ELL, roc: rocsparse_format_bell}
      CUSPARSE_SPMAT_DIAG_TYPE: {to: HIPSPARSE_SPMAT_DIAG_TYPE, roc: rocsparse_spmat_diag_type}
      CUSPARSE_SPMAT_FILL_MODE: {to: HIPSPARSE_SPMAT_FILL_MODE, roc: rocsparse_spmat_fill_mode}
      CUSPARSE_SPMM_BLOCKED_ELL_ALG1:
        {to: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, roc: rocsparse_spmm_alg_bell}
      CUSPARSE_SPMM_CSR_ALG3: {to: HIPSPARSE_SPMM_CSR_ALG3, roc: rocsparse_spmm_alg_csr_merge}
      CUSPARSE_SPMV_ALG_DEFAULT: {to: HIPSPARSE_SPMV_ALG_DEFAULT, roc: rocsparse_spmv_alg_default}
      CUSPARSE_SPMV_COO_ALG1: {to: HIPSPARSE_SPMV_COO_ALG1, roc: rocsparse_spmv_alg_coo}
      CUSPARSE_SPMV_COO_ALG2: {to: HIPSPARSE_SPMV_COO_ALG2, roc: rocsparse_spmv_alg_coo_atomic}
      CUSPARSE_SPMV_CSR_ALG1: {to: HIPSPARSE_SPMV_CSR_ALG1, roc: rocsparse_spmv_alg_csr_adaptive}
      CUSPARSE_SPMV_CSR_ALG2: {to: HIPSPARSE_SPMV_CSR_ALG2, roc: rocsparse_spmv_alg_csr_stream}
      CUSPARSE_SPSM_ALG_DEFAULT: {to: HIPSPARSE_SPSM_ALG_DEFAULT, roc: rocsparse_spsm_alg_default}
      CUSPARSE_SPSV_ALG_DEFAULT: {to: HIPSPARSE_SPSV_ALG_DEFAULT, roc: rocsparse_spsv_alg_default}
      cusparseBlockedEllGet: {to: hipsparseBlockedEllGet, roc: rocsparse_bell_get}
      cusparseCgtsv2StridedBatch:
        {to: hipsparseCgtsv2StridedBatch, roc: rocsparse_cgtsv_no_pivot_strided_batch}
      cusparseCgtsv2StridedBatch_bufferSizeExt:
        {to: hipsparseCgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_cgtsv_no_pivot_strided_batch_buffer_size}
      cusparseCreateBlockedEll: {to: hipsparseCreateBlockedEll, roc: rocsparse_create_bell_descr}
      cusparseDgtsv2StridedBatch:
        {to: hipsparseDgtsv2StridedBatch, roc: rocsparse_dgtsv_no_pivot_strided_batch}
      cusparseDgtsv2StridedBatch_bufferSizeExt:
        {to: hipsparseDgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_dgtsv_no_pivot_strided_batch_buffer_size}
      cusparseSgtsv2StridedBatch:
        {to: hipsparseSgtsv2StridedBatch, roc: rocsparse_sgtsv_no_pivot_strided_batch}
      cusparseSgtsv2StridedBatch_bufferSizeExt:
        {to: hipsparseSgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_sgtsv_no_pivot_strided_batch_buffer_size}
      cusparseSpMM_preprocess: {to: hipsparseSpMM_preprocess, roc: rocsparse_spmm}
      cusparseSpMatAttribute_t: {to: hipsparseSpMatAttribute_t, roc: rocsparse_spmat_attribute}
      cusparseSpMatGetAttribute:
        {to: hipsparseSpMatGetAttribute, roc: rocsparse_spmat_get_attribute}
      cusparseSpMatSetAttribute:
        {to: hipsparseSpMatSetAttribute, roc: rocsparse_spmat_set_attribute}
      cusparseSpSMAlg_t: {to: hipsparseSpSMAlg_t, roc: rocsparse_spsm_alg}
      cusparseSpSM_analysis: {to: hipsparseSpSM_analysis, roc: rocsparse_spsm}
      cusparseSpSM_solve: {to: hipsparseSpSM_solve, roc: rocsparse_spsm}
      cusparseSpSVAlg_t: {to: hipsparseSpSVAlg_t, roc: rocsparse_spsv_alg}
      cusparseSpSV_bufferSize: {to: hipsparseSpSV_bufferSize, roc: rocsparse_spsv}
      cusparseZgtsv2StridedBatch:
        {to: hipsparseZgtsv2StridedBatch, roc: rocsparse_zgtsv_no_pivot_strided_batch}
      cusparseZgtsv2StridedBatch_bufferSizeExt:
        {to: hipsparseZgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_zgtsv_no_pivot_strided_batch_buffer_size}
  - added: 4.5.0
    cuda-deprecated: 12.2
    names:
      bsrsm2Info: {to: bsrsm2Info, roc: _rocsparse_mat_info}
      bsrsm2Info_t: {to: bsrsm2Info_t, roc: rocsparse_mat_info}
      cusparseColorInfo_t: {to: hipsparseColorInfo_t, roc: rocsparse_color_info}
  - added: 4.5.0
    deprecated: 6.2.0
    cuda-deprecated: 12.2
    names:
      cusparseCbsrsm2_analysis: {to: hipsparseCbsrsm2_analysis, roc: rocsparse_cbsrsm_analysis}
      cusparseCbsrsm2_bufferSize:
        {to: hipsparseCbsrsm2_bufferSize, roc: rocsparse_cbsrsm_buffer_size}
      cusparseCbsrsm2_solve: {to: hipsparseCbsrsm2_solve, roc: rocsparse_cbsrsm_solve}
      cusparseCbsrxmv: {to: hipsparseCbsrxmv, roc: rocsparse_cbsrxmv}
      cusparseCcsrcolor: {to: hipsparseCcsrcolor, roc: rocsparse_ccsrcolor}
      cusparseCreateBsrsm2Info: {to: hipsparseCreateBsrsm2Info, roc: rocsparse_create_mat_info}
      cusparseCreateColorInfo: {to: hipsparseCreateColorInfo, roc: rocsparse_create_color_info}
      cusparseDbsrsm2_analysis: {to: hipsparseDbsrsm2_analysis, roc: rocsparse_dbsrsm_analysis}
      cusparseDbsrsm2_bufferSize:
        {to: hipsparseDbsrsm2_bufferSize, roc: rocsparse_dbsrsm_buffer_size}
      cusparseDbsrsm2_solve: {to: hipsparseDbsrsm2_solve, roc: rocsparse_dbsrsm_solve}
      cusparseDbsrxmv: {to: hipsparseDbsrxmv, roc: rocsparse_dbsrxmv}
      cusparseDcsrcolor: {to: hipsparseDcsrcolor, roc: rocsparse_dcsrcolor}
      cusparseDestroyBsrsm2Info: {to: hipsparseDestroyBsrsm2Info, roc: rocsparse_destroy_mat_info}
      cusparseDestroyColorInfo: {to: hipsparseDestroyColorInfo, roc: rocsparse_destroy_color_info}
      cusparseSbsrsm2_analysis: {to: hipsparseSbsrsm2_analysis, roc: rocsparse_sbsrsm_analysis}
      cusparseSbsrsm2_bufferSize:
        {to: hipsparseSbsrsm2_bufferSize, roc: rocsparse_sbsrsm_buffer_size}
      cusparseSbsrsm2_solve: {to: hipsparseSbsrsm2_solve, roc: rocsparse_sbsrsm_solve}
      cusparseSbsrxmv: {to: hipsparseSbsrxmv, roc: rocsparse_sbsrxmv}
      cusparseScsrcolor: {to: hipsparseScsrcolor, roc: rocsparse_scsrcolor}
      cusparseXbsrsm2_zeroPivot: {to: hipsparseXbsrsm2_zeroPivot, roc: rocsparse_bsrsm_zero_pivot}
      cusparseZbsrsm2_analysis: {to: hipsparseZbsrsm2_analysis, roc: rocsparse_zbsrsm_analysis}
      cusparseZbsrsm2_bufferSize:
        {to: hipsparseZbsrsm2_bufferSize, roc: rocsparse_zbsrsm_buffer_size}
      cusparseZbsrsm2_solve: {to: hipsparseZbsrsm2_solve, roc: rocsparse_zbsrsm_solve}
      cusparseZbsrxmv: {to: hipsparseZbsrxmv, roc: rocsparse_zbsrxmv}
      cusparseZcsrcolor: {to: hipsparseZcsrcolor, roc: rocsparse_zcsrcolor}
  - added: 5.1.0
    by-rule: [
      cusparseSpGEMMreuse_compute, cusparseSpGEMMreuse_copy, cusparseSpGEMMreuse_nnz,
      cusparseSpGEMMreuse_workEstimation]
    names:
      CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
      CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
      cusparseCgpsvInterleavedBatch:
        {to: hipsparseCgpsvInterleavedBatch, roc: rocsparse_cgpsv_interleaved_batch}
      cusparseCgpsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseCgpsvInterleavedBatch_bufferSizeExt, roc: rocsparse_cgpsv_interleaved_batch_buffer_size}
      cusparseCgtsvInterleavedBatch:
        {to: hipsparseCgtsvInterleavedBatch, roc: rocsparse_cgtsv_interleaved_batch}
      cusparseCgtsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseCgtsvInterleavedBatch_bufferSizeExt, roc: rocsparse_cgtsv_interleaved_batch_buffer_size}
      cusparseDgpsvInterleavedBatch:
        {to: hipsparseDgpsvInterleavedBatch, roc: rocsparse_dgpsv_interleaved_batch}
      cusparseDgpsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseDgpsvInterleavedBatch_bufferSizeExt, roc: rocsparse_dgpsv_interleaved_batch_buffer_size}
      cusparseDgtsvInterleavedBatch:
        {to: hipsparseDgtsvInterleavedBatch, roc: rocsparse_dgtsv_interleaved_batch}
      cusparseDgtsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseDgtsvInterleavedBatch_bufferSizeExt, roc: rocsparse_dgtsv_interleaved_batch_buffer_size}
      cusparseSgpsvInterleavedBatch:
        {to: hipsparseSgpsvInterleavedBatch, roc: rocsparse_sgpsv_interleaved_batch}
      cusparseSgpsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseSgpsvInterleavedBatch_bufferSizeExt, roc: rocsparse_sgpsv_interleaved_batch_buffer_size}
      cusparseSgtsvInterleavedBatch:
        {to: hipsparseSgtsvInterleavedBatch, roc: rocsparse_sgtsv_interleaved_batch}
      cusparseSgtsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseSgtsvInterleavedBatch_bufferSizeExt, roc: rocsparse_sgtsv_interleaved_batch_buffer_size}
      cusparseZgpsvInterleavedBatch:
        {to: hipsparseZgpsvInterleavedBatch, roc: rocsparse_zgpsv_interleaved_batch}
      cusparseZgpsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseZgpsvInterleavedBatch_bufferSizeExt, roc: rocsparse_zgpsv_interleaved_batch_buffer_size}
      cusparseZgtsvInterleavedBatch:
        {to: hipsparseZgtsvInterleavedBatch, roc: rocsparse_zgtsv_interleaved_batch}
      cusparseZgtsvInterleavedBatch_bufferSizeExt:
        {to: hipsparseZgtsvInterleavedBatch_bufferSizeExt, roc: rocsparse_zgtsv_interleaved_batch_buffer_size}
  - added: 5.2.0
    by-rule: [cusparseSpMV_preprocess]
    names:
      cusparseCooSetStridedBatch:
        {to: hipsparseCooSetStridedBatch, roc: rocsparse_coo_set_strided_batch}
      cusparseCsrSetStridedBatch:
        {to: hipsparseCsrSetStridedBatch, roc: rocsparse_csr_set_strided_batch}
      cusparseDnMatGetStridedBatch:
        {to: hipsparseDnMatGetStridedBatch, roc: rocsparse_dnmat_get_strided_batch}
      cusparseDnMatSetStridedBatch:
        {to: hipsparseDnMatSetStridedBatch, roc: rocsparse_dnmat_set_strided_batch}
      cusparseSpMatGetStridedBatch:
        {to: hipsparseSpMatGetStridedBatch, roc: rocsparse_spmat_get_strided_batch}
  - added: 5.2.0
    deprecated: 5.2.0
    cuda-removed: 12.0
    names:
      cusparseSpMatSetStridedBatch:
        {to: hipsparseSpMatSetStridedBatch, roc: rocsparse_spmat_set_strided_batch}
  - added: 5.4.0
    by-rule: [CUSPARSE_CSR2CSC_ALG1, cusparseCsr2CscAlg_t, cusparseCsr2cscEx2]
    names:
      CUSPARSE_ORDER_COL: {to: HIPSPARSE_ORDER_COL, roc: rocsparse_order_row}
      cusparseCsr2cscEx2_bufferSize:
        {to: hipsparseCsr2cscEx2_bufferSize, roc: rocsparse_csr2csc_buffer_size}
  - added: 5.4.0
    cuda-removed: 12.0
    by-rule: [CUSPARSE_CSR2CSC_ALG2]
  - added: 5.6.0
    by-rule: [
      CUSPARSE_CSR2CSC_ALG_DEFAULT, CUSPARSE_SPGEMM_ALG1, CUSPARSE_SPGEMM_ALG2,
      CUSPARSE_SPGEMM_ALG3]
  - added: 6.0.0
    names:
      cusparseConstBlockedEllGet: {to: hipsparseConstBlockedEllGet, roc: rocsparse_const_bell_get}
      cusparseConstCooGet: {to: hipsparseConstCooGet, roc: rocsparse_const_coo_get}
      cusparseConstCsrGet: {to: hipsparseConstCsrGet, roc: rocsparse_const_csr_get}
      cusparseConstDnMatDescr_t: {to: hipsparseConstDnMatDescr_t, roc: rocsparse_const_dnmat_descr}
      cusparseConstDnMatGet: {to: hipsparseConstDnMatGet, roc: rocsparse_const_dnmat_get}
      cusparseConstDnMatGetValues:
        {to: hipsparseConstDnMatGetValues, roc: rocsparse_const_dnmat_get_values}
      cusparseConstDnVecDescr_t: {to: hipsparseConstDnVecDescr_t, roc: rocsparse_const_dnvec_descr}
      cusparseConstDnVecGet: {to: hipsparseConstDnVecGet, roc: rocsparse_const_dnvec_get}
      cusparseConstDnVecGetValues:
        {to: hipsparseConstDnVecGetValues, roc: rocsparse_const_dnvec_get_values}
      cusparseConstSpMatDescr_t: {to: hipsparseConstSpMatDescr_t, roc: rocsparse_const_spmat_descr}
      cusparseConstSpMatGetValues:
        {to: hipsparseConstSpMatGetValues, roc: rocsparse_const_spmat_get_values}
      cusparseConstSpVecDescr_t: {to: hipsparseConstSpVecDescr_t, roc: rocsparse_const_spvec_descr}
      cusparseConstSpVecGet: {to: hipsparseConstSpVecGet, roc: rocsparse_const_spvec_get}
      cusparseConstSpVecGetValues:
        {to: hipsparseConstSpVecGetValues, roc: rocsparse_const_spvec_get_values}
      cusparseCreateConstBlockedEll:
        {to: hipsparseCreateConstBlockedEll, roc: rocsparse_create_const_bell_descr}
      cusparseCreateConstCoo: {to: hipsparseCreateConstCoo, roc: rocsparse_create_const_coo_descr}
      cusparseCreateConstCsc: {to: hipsparseCreateConstCsc, roc: rocsparse_create_const_csc_descr}
      cusparseCreateConstCsr: {to: hipsparseCreateConstCsr, roc: rocsparse_create_const_csr_descr}
      cusparseCreateConstDnMat:
        {to: hipsparseCreateConstDnMat, roc: rocsparse_create_const_dnmat_descr}
      cusparseCreateConstDnVec:
        {to: hipsparseCreateConstDnVec, roc: rocsparse_create_const_dnvec_descr}
      cusparseCreateConstSpVec:
        {to: hipsparseCreateConstSpVec, roc: rocsparse_create_const_spvec_descr}
      cusparseGetErrorName: {to: hipsparseGetErrorName, roc: rocsparse_get_status_name}
      cusparseGetErrorString: {to: hipsparseGetErrorString, roc: rocsparse_get_status_description}
  - added: 6.2.0
    names:
      cusparseConstCscGet: {to: hipsparseConstCscGet, roc: rocsparse_const_csc_get}
      cusparseCscGet: {to: hipsparseCscGet, roc: rocsparse_csc_get}
  - added: 6.4.0
    cuda-removed: 11.5
    by-rule: [CUSPARSE_SIDE_LEFT, CUSPARSE_SIDE_RIGHT, cusparseSideMode_t]
