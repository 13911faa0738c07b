# Written by `tools/maintain differences`; do not edit. The calls that fare otherwise with --roc.
version: 1
items:
  - {names: [cublasGemmBatchedEx], arguments: 20, to: rocblas_gemm_batched_ex,
     report: "rocblas_gemm_batched_ex takes (handle, transA, transB, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, d, d_type, ldd, batch_count, compute_type, algo, solution_index, flags)"}
  - {names: [cublasGemmEx], arguments: 19, to: rocblas_gemm_ex,
     report: "rocblas_gemm_ex takes (handle, transA, transB, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, d, d_type, ldd, compute_type, algo, solution_index, flags)"}
  - {names: [cublasGemmStridedBatchedEx], arguments: 23, to: rocblas_gemm_strided_batched_ex,
     report: "rocblas_gemm_strided_batched_ex takes (handle, transA, transB, m, n, k, alpha, a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc, stride_c, d, d_type, ldd, stride_d, batch_count, compute_type, algo, solution_index, flags)"}
  - {names: [cublasHSHgemvBatched], arguments: 13, to: rocblas_hshgemv_batched,
     wrap: {6: "(const rocblas_half* const*)(@)", 8: "(const rocblas_half* const*)(@)", 11: "(rocblas_half* const*)(@)"}}
  - {names: [cublasHSHgemvBatched_64], arguments: 13, to: rocblas_hshgemv_batched_64,
     wrap: {6: "(const rocblas_half* const*)(@)", 8: "(const rocblas_half* const*)(@)", 11: "(rocblas_half* const*)(@)"}}
  - {names: [cublasHSHgemvStridedBatched], arguments: 16, to: rocblas_hshgemv_strided_batched,
     wrap: {6: "(const rocblas_half*)(@)", 9: "(const rocblas_half*)(@)", 13: "(rocblas_half*)(@)"}}
  - {names: [cublasHSHgemvStridedBatched_64], arguments: 16, to: rocblas_hshgemv_strided_batched_64,
     wrap: {6: "(const rocblas_half*)(@)", 9: "(const rocblas_half*)(@)", 13: "(rocblas_half*)(@)"}}
  - {names: [cublasHSSgemvBatched], arguments: 13, to: rocblas_hssgemv_batched,
     wrap: {6: "(const rocblas_half* const*)(@)", 8: "(const rocblas_half* const*)(@)"}}
  - {names: [cublasHSSgemvBatched_64], arguments: 13, to: rocblas_hssgemv_batched_64,
     wrap: {6: "(const rocblas_half* const*)(@)", 8: "(const rocblas_half* const*)(@)"}}
  - {names: [cublasHSSgemvStridedBatched], arguments: 16, to: rocblas_hssgemv_strided_batched,
     wrap: {6: "(const rocblas_half*)(@)", 9: "(const rocblas_half*)(@)"}}
  - {names: [cublasHSSgemvStridedBatched_64], arguments: 16, to: rocblas_hssgemv_strided_batched_64,
     wrap: {6: "(const rocblas_half*)(@)", 9: "(const rocblas_half*)(@)"}}
  - {names: [cublasHgemm], arguments: 14, to: rocblas_hgemm,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half*)(@)", 10: "(const rocblas_half*)(@)", 12: "(const rocblas_half*)(@)", 13: "(rocblas_half*)(@)"}}
  - {names: [cublasHgemmBatched], arguments: 15, to: rocblas_hgemm_batched,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half* const*)(@)", 10: "(const rocblas_half* const*)(@)", 12: "(const rocblas_half*)(@)", 13: "(rocblas_half* const*)(@)"}}
  - {names: [cublasHgemmBatched_64], arguments: 15, to: rocblas_hgemm_batched_64,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half* const*)(@)", 10: "(const rocblas_half* const*)(@)", 12: "(const rocblas_half*)(@)", 13: "(rocblas_half* const*)(@)"}}
  - {names: [cublasHgemmStridedBatched], arguments: 18, to: rocblas_hgemm_strided_batched,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half*)(@)", 11: "(const rocblas_half*)(@)", 14: "(const rocblas_half*)(@)", 15: "(rocblas_half*)(@)"}}
  - {names: [cublasHgemmStridedBatched_64], arguments: 18, to: rocblas_hgemm_strided_batched_64,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half*)(@)", 11: "(const rocblas_half*)(@)", 14: "(const rocblas_half*)(@)", 15: "(rocblas_half*)(@)"}}
  - {names: [cublasHgemm_64], arguments: 14, to: rocblas_hgemm_64,
     wrap: {7: "(const rocblas_half*)(@)", 8: "(const rocblas_half*)(@)", 10: "(const rocblas_half*)(@)", 12: "(const rocblas_half*)(@)", 13: "(rocblas_half*)(@)"}}
  - {names: [cublasLtCreate], arguments: 1, to: hipblasLtCreate,
     report: "hipblasLtCreate returns hipblasStatus_t"}
  - {names: [cublasLtDestroy], arguments: 1, to: hipblasLtDestroy,
     report: "hipblasLtDestroy returns hipblasStatus_t"}
  - {names: [cublasLtGetStatusName], arguments: 1, to: hipblasStatusToString,
     report: "hipblasStatusToString takes hipblasStatus_t as argument 1, in place of cublasStatus_t"}
  - {names: [cublasLtGetStatusString], arguments: 1, to: hipblasStatusToString,
     report: "hipblasStatusToString takes hipblasStatus_t as argument 1, in place of cublasStatus_t"}
  - {names: [cublasLtMatmul], arguments: 16, to: hipblasLtMatmul,
     report: "hipblasLtMatmul returns hipblasStatus_t"}
  - {names: [cublasLtMatmulAlgoGetHeuristic], arguments: 10, to: hipblasLtMatmulAlgoGetHeuristic,
     report: "hipblasLtMatmulAlgoGetHeuristic returns hipblasStatus_t"}
  - {names: [cublasLtMatmulDescCreate], arguments: 3, to: hipblasLtMatmulDescCreate,
     report: "hipblasLtMatmulDescCreate takes hipblasComputeType_t as argument 2, in place of cublasComputeType_t"}
  - {names: [cublasLtMatmulDescDestroy], arguments: 1, to: hipblasLtMatmulDescDestroy,
     report: "hipblasLtMatmulDescDestroy returns hipblasStatus_t"}
  - {names: [cublasLtMatmulDescGetAttribute], arguments: 5, to: hipblasLtMatmulDescGetAttribute,
     report: "hipblasLtMatmulDescGetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatmulDescSetAttribute], arguments: 4, to: hipblasLtMatmulDescSetAttribute,
     report: "hipblasLtMatmulDescSetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatmulPreferenceCreate], arguments: 1, to: hipblasLtMatmulPreferenceCreate,
     report: "hipblasLtMatmulPreferenceCreate returns hipblasStatus_t"}
  - {names: [cublasLtMatmulPreferenceDestroy], arguments: 1, to: hipblasLtMatmulPreferenceDestroy,
     report: "hipblasLtMatmulPreferenceDestroy returns hipblasStatus_t"}
  - {names: [cublasLtMatmulPreferenceGetAttribute], arguments: 5, to: hipblasLtMatmulPreferenceGetAttribute,
     report: "hipblasLtMatmulPreferenceGetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatmulPreferenceSetAttribute], arguments: 4, to: hipblasLtMatmulPreferenceSetAttribute,
     report: "hipblasLtMatmulPreferenceSetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatrixLayoutCreate], arguments: 5, to: hipblasLtMatrixLayoutCreate,
     report: "hipblasLtMatrixLayoutCreate takes hipDataType as argument 2, in place of cudaDataType"}
  - {names: [cublasLtMatrixLayoutDestroy], arguments: 1, to: hipblasLtMatrixLayoutDestroy,
     report: "hipblasLtMatrixLayoutDestroy returns hipblasStatus_t"}
  - {names: [cublasLtMatrixLayoutGetAttribute], arguments: 5, to: hipblasLtMatrixLayoutGetAttribute,
     report: "hipblasLtMatrixLayoutGetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatrixLayoutSetAttribute], arguments: 4, to: hipblasLtMatrixLayoutSetAttribute,
     report: "hipblasLtMatrixLayoutSetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatrixTransform], arguments: 11, to: hipblasLtMatrixTransform,
     report: "hipblasLtMatrixTransform returns hipblasStatus_t"}
  - {names: [cublasLtMatrixTransformDescCreate], arguments: 2, to: hipblasLtMatrixTransformDescCreate,
     report: "hipblasLtMatrixTransformDescCreate takes hipDataType as argument 2, in place of cudaDataType"}
  - {names: [cublasLtMatrixTransformDescDestroy], arguments: 1, to: hipblasLtMatrixTransformDescDestroy,
     report: "hipblasLtMatrixTransformDescDestroy returns hipblasStatus_t"}
  - {names: [cublasLtMatrixTransformDescGetAttribute], arguments: 5, to: hipblasLtMatrixTransformDescGetAttribute,
     report: "hipblasLtMatrixTransformDescGetAttribute returns hipblasStatus_t"}
  - {names: [cublasLtMatrixTransformDescSetAttribute], arguments: 4, to: hipblasLtMatrixTransformDescSetAttribute,
     report: "hipblasLtMatrixTransformDescSetAttribute returns hipblasStatus_t"}
  - {names: [cublasTSSgemvBatched], arguments: 13, to: rocblas_tssgemv_batched,
     wrap: {6: "(const rocblas_bfloat16* const*)(@)", 8: "(const rocblas_bfloat16* const*)(@)"}}
  - {names: [cublasTSSgemvBatched_64], arguments: 13, to: rocblas_tssgemv_batched_64,
     wrap: {6: "(const rocblas_bfloat16* const*)(@)", 8: "(const rocblas_bfloat16* const*)(@)"}}
  - {names: [cublasTSSgemvStridedBatched], arguments: 16, to: rocblas_tssgemv_strided_batched,
     wrap: {6: "(const rocblas_bfloat16*)(@)", 9: "(const rocblas_bfloat16*)(@)"}}
  - {names: [cublasTSSgemvStridedBatched_64], arguments: 16, to: rocblas_tssgemv_strided_batched_64,
     wrap: {6: "(const rocblas_bfloat16*)(@)", 9: "(const rocblas_bfloat16*)(@)"}}
  - {names: [cublasTSTgemvBatched], arguments: 13, to: rocblas_tstgemv_batched,
     wrap: {6: "(const rocblas_bfloat16* const*)(@)", 8: "(const rocblas_bfloat16* const*)(@)", 11: "(rocblas_bfloat16* const*)(@)"}}
  - {names: [cublasTSTgemvBatched_64], arguments: 13, to: rocblas_tstgemv_batched_64,
     wrap: {6: "(const rocblas_bfloat16* const*)(@)", 8: "(const rocblas_bfloat16* const*)(@)", 11: "(rocblas_bfloat16* const*)(@)"}}
  - {names: [cublasTSTgemvStridedBatched], arguments: 16, to: rocblas_tstgemv_strided_batched,
     wrap: {6: "(const rocblas_bfloat16*)(@)", 9: "(const rocblas_bfloat16*)(@)", 13: "(rocblas_bfloat16*)(@)"}}
  - {names: [cublasTSTgemvStridedBatched_64], arguments: 16, to: rocblas_tstgemv_strided_batched_64,
     wrap: {6: "(const rocblas_bfloat16*)(@)", 9: "(const rocblas_bfloat16*)(@)", 13: "(rocblas_bfloat16*)(@)"}}
  - {names: [cufftXtGetSizeMany], arguments: 14, to: hipfftXtGetSizeMany,
     report: "hipfftXtGetSizeMany takes hipDataType as argument 7, in place of cudaDataType"}
  - {names: [cufftXtMakePlanMany], arguments: 14, to: hipfftXtMakePlanMany,
     report: "hipfftXtMakePlanMany takes hipDataType as argument 7, in place of cudaDataType"}
  - {names: [curandGetDirectionVectors32], arguments: 2, to: rocrand_get_direction_vectors32,
     report: "rocrand_get_direction_vectors32 takes const unsigned int** as argument 1, in place of curandDirectionVectors32_t**"}
  - {names: [curandGetDirectionVectors64], arguments: 2, to: rocrand_get_direction_vectors64,
     report: "rocrand_get_direction_vectors64 takes const unsigned long long** as argument 1, in place of curandDirectionVectors64_t**"}
  - {names: [curandGetScrambleConstants32], arguments: 1, to: rocrand_get_scramble_constants32,
     wrap: {1: "(const unsigned int**)(@)"}}
  - {names: [curandGetScrambleConstants64], arguments: 1, to: rocrand_get_scramble_constants64,
     wrap: {1: "(const unsigned long long**)(@)"}}
  - {names: [curandMakeMTGP32KernelState], arguments: 5, to: rocrand_make_state_mtgp32,
     report: "rocrand_make_state_mtgp32 takes (state, params, n, seed)"}
  - {names: [cusolverDnCpotrf], arguments: 8, to: rocsolver_cpotrf,
     report: "rocsolver_cpotrf takes (handle, uplo, n, A, lda, info)"}
  - {names: [cusolverDnDpotrf], arguments: 8, to: rocsolver_dpotrf,
     report: "rocsolver_dpotrf takes (handle, uplo, n, A, lda, info)"}
  - {names: [cusolverDnSpotrf], arguments: 8, to: rocsolver_spotrf,
     report: "rocsolver_spotrf takes (handle, uplo, n, A, lda, info)"}
  - {names: [cusolverDnZpotrf], arguments: 8, to: rocsolver_zpotrf,
     report: "rocsolver_zpotrf takes (handle, uplo, n, A, lda, info)"}
  - {names: [cusparseBlockedEllGet], arguments: 10, to: rocsparse_bell_get,
     report: "rocsparse_bell_get takes (descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type)"}
  - {names: [cusparseCaxpyi], arguments: 7, to: rocsparse_caxpyi,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 4: "(const rocsparse_float_complex*)(@)", 6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsr2csr], arguments: 13, to: rocsparse_cbsr2csr,
     wrap: {6: "(const rocsparse_float_complex*)(@)", 11: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsric02], arguments: 12, to: rocsparse_cbsric0,
     wrap: {6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsric02_analysis], arguments: 12, to: rocsparse_cbsric0_analysis,
     report: "rocsparse_cbsric0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCbsric02_bufferSize], arguments: 11, to: rocsparse_cbsric0_buffer_size,
     report: "rocsparse_cbsric0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseCbsrilu02], arguments: 12, to: rocsparse_cbsrilu0,
     wrap: {6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrilu02_analysis], arguments: 12, to: rocsparse_cbsrilu0_analysis,
     report: "rocsparse_cbsrilu0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCbsrilu02_bufferSize], arguments: 11, to: rocsparse_cbsrilu0_buffer_size,
     report: "rocsparse_cbsrilu0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseCbsrilu02_numericBoost], arguments: 5, to: rocsparse_dcbsrilu0_numeric_boost,
     wrap: {5: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrmm], arguments: 19, to: rocsparse_cbsrmm,
     wrap: {9: "(const rocsparse_float_complex*)(@)", 11: "(const rocsparse_float_complex*)(@)", 15: "(const rocsparse_float_complex*)(@)", 17: "(const rocsparse_float_complex*)(@)", 18: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrmv], arguments: 15, to: rocsparse_cbsrmv,
     report: "rocsparse_cbsrmv takes (handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y)"}
  - {names: [cusparseCbsrsm2_analysis], arguments: 15, to: rocsparse_cbsrsm_analysis,
     report: "rocsparse_cbsrsm_analysis takes (handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCbsrsm2_bufferSize], arguments: 14, to: rocsparse_cbsrsm_buffer_size,
     report: "rocsparse_cbsrsm_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseCbsrsm2_solve], arguments: 20, to: rocsparse_cbsrsm_solve,
     wrap: {8: "(const rocsparse_float_complex*)(@)", 10: "(const rocsparse_float_complex*)(@)", 15: "(const rocsparse_float_complex*)(@)", 17: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrsv2_analysis], arguments: 13, to: rocsparse_cbsrsv_analysis,
     report: "rocsparse_cbsrsv_analysis takes (handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCbsrsv2_bufferSize], arguments: 12, to: rocsparse_cbsrsv_buffer_size,
     report: "rocsparse_cbsrsv_buffer_size takes size_t* as argument 12, in place of int*"}
  - {names: [cusparseCbsrsv2_bufferSizeExt], arguments: 12, to: rocsparse_cbsrsv_buffer_size,
     wrap: {7: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrsv2_solve], arguments: 16, to: rocsparse_cbsrsv_solve,
     wrap: {6: "(const rocsparse_float_complex*)(@)", 8: "(const rocsparse_float_complex*)(@)", 13: "(const rocsparse_float_complex*)(@)", 14: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCbsrxmv], arguments: 18, to: rocsparse_cbsrxmv,
     wrap: {8: "(const rocsparse_float_complex*)(@)", 10: "(const rocsparse_float_complex*)(@)", 16: "(const rocsparse_float_complex*)(@)", 17: "(const rocsparse_float_complex*)(@)", 18: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsc2dense], arguments: 9, to: rocsparse_ccsc2dense,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 8: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsr2bsr], arguments: 13, to: rocsparse_ccsr2bsr,
     wrap: {6: "(const rocsparse_float_complex*)(@)", 11: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsr2csr_compress], arguments: 13, to: rocsparse_ccsr2csr_compress,
     report: "rocsparse_ccsr2csr_compress takes rocsparse_float_complex as argument 13, in place of cuComplex"}
  - {names: [cusparseCcsr2dense], arguments: 9, to: rocsparse_ccsr2dense,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 8: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsr2gebsr], arguments: 15, to: rocsparse_ccsr2gebsr,
     wrap: {6: "(const rocsparse_float_complex*)(@)", 10: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsr2gebsr_bufferSize], arguments: 11, to: rocsparse_ccsr2gebsr_buffer_size,
     report: "rocsparse_ccsr2gebsr_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseCcsr2hyb], arguments: 10, to: rocsparse_ccsr2hyb,
     wrap: {5: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrcolor], arguments: 12, to: rocsparse_ccsrcolor,
     report: "rocsparse_ccsrcolor takes rocsparse_mat_info as argument 12, in place of const cusparseColorInfo_t"}
  - {names: [cusparseCcsrgeam], arguments: 19, to: rocsparse_ccsrgeam,
     wrap: {4: "(const rocsparse_float_complex*)(@)", 7: "(const rocsparse_float_complex*)(@)", 10: "(const rocsparse_float_complex*)(@)", 13: "(const rocsparse_float_complex*)(@)", 17: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrgeam2], arguments: 20, to: rocsparse_ccsrgeam,
     report: "rocsparse_ccsrgeam takes (handle, m, n, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C)"}
  - {names: [cusparseCcsrgemm2], arguments: 27, to: rocsparse_ccsrgemm,
     report: "rocsparse_ccsrgemm takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer)"}
  - {names: [cusparseCcsrgemm2_bufferSizeExt], arguments: 20, to: rocsparse_ccsrgemm_buffer_size,
     report: "rocsparse_ccsrgemm_buffer_size takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, info_C, buffer_size)"}
  - {names: [cusparseCcsric02], arguments: 10, to: rocsparse_ccsric0,
     wrap: {5: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsric02_analysis], arguments: 10, to: rocsparse_ccsric0_analysis,
     report: "rocsparse_ccsric0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCcsric02_bufferSize], arguments: 9, to: rocsparse_ccsric0_buffer_size,
     report: "rocsparse_ccsric0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseCcsric02_bufferSizeExt], arguments: 9, to: rocsparse_ccsric0_buffer_size,
     wrap: {5: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrilu02], arguments: 10, to: rocsparse_ccsrilu0,
     wrap: {5: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrilu02_analysis], arguments: 10, to: rocsparse_ccsrilu0_analysis,
     report: "rocsparse_ccsrilu0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCcsrilu02_bufferSize], arguments: 9, to: rocsparse_ccsrilu0_buffer_size,
     report: "rocsparse_ccsrilu0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseCcsrilu02_bufferSizeExt], arguments: 9, to: rocsparse_ccsrilu0_buffer_size,
     wrap: {5: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrilu02_numericBoost], arguments: 5, to: rocsparse_dccsrilu0_numeric_boost,
     wrap: {5: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrmm], arguments: 16, to: rocsparse_ccsrmm,
     report: "rocsparse_ccsrmm takes (handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc)"}
  - {names: [cusparseCcsrmm2], arguments: 17, to: rocsparse_ccsrmm,
     wrap: {8: "(const rocsparse_float_complex*)(@)", 10: "(const rocsparse_float_complex*)(@)", 13: "(const rocsparse_float_complex*)(@)", 15: "(const rocsparse_float_complex*)(@)", 16: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrmv], arguments: 13, to: rocsparse_ccsrmv,
     report: "rocsparse_ccsrmv takes (handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y)"}
  - {names: [cusparseCcsrsm2_analysis], arguments: 17, to: rocsparse_ccsrsm_analysis,
     report: "rocsparse_ccsrsm_analysis takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCcsrsm2_bufferSizeExt], arguments: 17, to: rocsparse_ccsrsm_buffer_size,
     report: "rocsparse_ccsrsm_buffer_size takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, buffer_size)"}
  - {names: [cusparseCcsrsm2_solve], arguments: 17, to: rocsparse_ccsrsm_solve,
     report: "rocsparse_ccsrsm_solve takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, temp_buffer)"}
  - {names: [cusparseCcsrsv2_analysis], arguments: 11, to: rocsparse_ccsrsv_analysis,
     report: "rocsparse_ccsrsv_analysis takes (handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseCcsrsv2_bufferSize], arguments: 10, to: rocsparse_ccsrsv_buffer_size,
     report: "rocsparse_ccsrsv_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseCcsrsv2_bufferSizeExt], arguments: 10, to: rocsparse_ccsrsv_buffer_size,
     wrap: {6: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCcsrsv2_solve], arguments: 14, to: rocsparse_ccsrsv_solve,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 7: "(const rocsparse_float_complex*)(@)", 11: "(const rocsparse_float_complex*)(@)", 12: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCdense2csc], arguments: 10, to: rocsparse_cdense2csc,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 8: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCdense2csr], arguments: 10, to: rocsparse_cdense2csr,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 8: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCdotci], arguments: 7, to: rocsparse_cdotci,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCdoti], arguments: 7, to: rocsparse_cdoti,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgebsr2csr], arguments: 14, to: rocsparse_cgebsr2csr,
     wrap: {6: "(const rocsparse_float_complex*)(@)", 12: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgebsr2gebsc], arguments: 15, to: rocsparse_cgebsr2gebsc,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 10: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgebsr2gebsc_bufferSize], arguments: 10, to: rocsparse_cgebsr2gebsc_buffer_size,
     report: "rocsparse_cgebsr2gebsc_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseCgebsr2gebsr], arguments: 18, to: rocsparse_cgebsr2gebsr,
     wrap: {7: "(const rocsparse_float_complex*)(@)", 13: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgebsr2gebsr_bufferSize], arguments: 14, to: rocsparse_cgebsr2gebsr_buffer_size,
     report: "rocsparse_cgebsr2gebsr_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseCgemvi], arguments: 14, to: rocsparse_cgemvi,
     wrap: {5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 9: "(const rocsparse_float_complex*)(@)", 11: "(const rocsparse_float_complex*)(@)", 12: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgemvi_bufferSize], arguments: 6, to: rocsparse_cgemvi_buffer_size,
     report: "rocsparse_cgemvi_buffer_size takes size_t* as argument 6, in place of int*"}
  - {names: [cusparseCgpsvInterleavedBatch], arguments: 11, to: rocsparse_cgpsv_interleaved_batch,
     report: "rocsparse_cgpsv_interleaved_batch takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseCgpsvInterleavedBatch_bufferSizeExt], arguments: 11, to: rocsparse_cgpsv_interleaved_batch_buffer_size,
     report: "rocsparse_cgpsv_interleaved_batch_buffer_size takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseCgthr], arguments: 6, to: rocsparse_cgthr,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 4: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgthrz], arguments: 6, to: rocsparse_cgthrz,
     wrap: {3: "(rocsparse_float_complex*)(@)", 4: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2], arguments: 9, to: rocsparse_cgtsv,
     wrap: {4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 7: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2StridedBatch], arguments: 9, to: rocsparse_cgtsv_no_pivot_strided_batch,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2StridedBatch_bufferSizeExt], arguments: 9, to: rocsparse_cgtsv_no_pivot_strided_batch_buffer_size,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2_bufferSizeExt], arguments: 9, to: rocsparse_cgtsv_buffer_size,
     wrap: {4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 7: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2_nopivot], arguments: 9, to: rocsparse_cgtsv_no_pivot,
     wrap: {4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 7: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsv2_nopivot_bufferSizeExt], arguments: 9, to: rocsparse_cgtsv_no_pivot_buffer_size,
     wrap: {4: "(const rocsparse_float_complex*)(@)", 5: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 7: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCgtsvInterleavedBatch], arguments: 9, to: rocsparse_cgtsv_interleaved_batch,
     report: "rocsparse_cgtsv_interleaved_batch takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseCgtsvInterleavedBatch_bufferSizeExt], arguments: 9, to: rocsparse_cgtsv_interleaved_batch_buffer_size,
     report: "rocsparse_cgtsv_interleaved_batch_buffer_size takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseChybmv], arguments: 8, to: rocsparse_chybmv,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 6: "(const rocsparse_float_complex*)(@)", 7: "(const rocsparse_float_complex*)(@)", 8: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCnnz], arguments: 9, to: rocsparse_cnnz,
     wrap: {6: "(const rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCnnz_compress], arguments: 8, to: rocsparse_cnnz_compress,
     report: "rocsparse_cnnz_compress takes rocsparse_float_complex as argument 8, in place of cuComplex"}
  - {names: [cusparseConstBlockedEllGet], arguments: 10, to: rocsparse_const_bell_get,
     report: "rocsparse_const_bell_get takes (descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type)"}
  - {names: [cusparseConstCooGet], arguments: 10, to: rocsparse_const_coo_get,
     report: "rocsparse_const_coo_get takes rocsparse_datatype* as argument 10, in place of cudaDataType*"}
  - {names: [cusparseConstCscGet], arguments: 11, to: rocsparse_const_csc_get,
     report: "rocsparse_const_csc_get takes rocsparse_datatype* as argument 11, in place of cudaDataType*"}
  - {names: [cusparseConstCsrGet], arguments: 11, to: rocsparse_const_csr_get,
     report: "rocsparse_const_csr_get takes rocsparse_datatype* as argument 11, in place of cudaDataType*"}
  - {names: [cusparseConstDnMatGet], arguments: 7, to: rocsparse_const_dnmat_get,
     report: "rocsparse_const_dnmat_get takes rocsparse_datatype* as argument 6, in place of cudaDataType*"}
  - {names: [cusparseConstDnVecGet], arguments: 4, to: rocsparse_const_dnvec_get,
     report: "rocsparse_const_dnvec_get takes rocsparse_datatype* as argument 4, in place of cudaDataType*"}
  - {names: [cusparseConstSpVecGet], arguments: 8, to: rocsparse_const_spvec_get,
     report: "rocsparse_const_spvec_get takes rocsparse_datatype* as argument 8, in place of cudaDataType*"}
  - {names: [cusparseCooAoSGet], arguments: 9, to: rocsparse_coo_aos_get,
     report: "rocsparse_coo_aos_get takes rocsparse_datatype* as argument 9, in place of cudaDataType*"}
  - {names: [cusparseCooGet], arguments: 10, to: rocsparse_coo_get,
     report: "rocsparse_coo_get takes rocsparse_datatype* as argument 10, in place of cudaDataType*"}
  - {names: [cusparseCreateBlockedEll], arguments: 10, to: rocsparse_create_bell_descr,
     report: "rocsparse_create_bell_descr takes (descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type)"}
  - {names: [cusparseCreateConstBlockedEll], arguments: 10, to: rocsparse_create_const_bell_descr,
     report: "rocsparse_create_const_bell_descr takes (descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base, data_type)"}
  - {names: [cusparseCreateConstCoo], arguments: 10, to: rocsparse_create_const_coo_descr,
     report: "rocsparse_create_const_coo_descr takes rocsparse_datatype as argument 10, in place of cudaDataType"}
  - {names: [cusparseCreateConstCsc], arguments: 11, to: rocsparse_create_const_csc_descr,
     report: "rocsparse_create_const_csc_descr takes rocsparse_datatype as argument 11, in place of cudaDataType"}
  - {names: [cusparseCreateConstCsr], arguments: 11, to: rocsparse_create_const_csr_descr,
     report: "rocsparse_create_const_csr_descr takes rocsparse_datatype as argument 11, in place of cudaDataType"}
  - {names: [cusparseCreateConstDnMat], arguments: 7, to: rocsparse_create_const_dnmat_descr,
     report: "rocsparse_create_const_dnmat_descr takes rocsparse_datatype as argument 6, in place of cudaDataType"}
  - {names: [cusparseCreateConstDnVec], arguments: 4, to: rocsparse_create_const_dnvec_descr,
     report: "rocsparse_create_const_dnvec_descr takes rocsparse_datatype as argument 4, in place of cudaDataType"}
  - {names: [cusparseCreateConstSpVec], arguments: 8, to: rocsparse_create_const_spvec_descr,
     report: "rocsparse_create_const_spvec_descr takes rocsparse_datatype as argument 8, in place of cudaDataType"}
  - {names: [cusparseCreateCoo], arguments: 10, to: rocsparse_create_coo_descr,
     report: "rocsparse_create_coo_descr takes rocsparse_datatype as argument 10, in place of cudaDataType"}
  - {names: [cusparseCreateCooAoS], arguments: 9, to: rocsparse_create_coo_aos_descr,
     report: "rocsparse_create_coo_aos_descr takes rocsparse_datatype as argument 9, in place of cudaDataType"}
  - {names: [cusparseCreateCsc], arguments: 11, to: rocsparse_create_csc_descr,
     report: "rocsparse_create_csc_descr takes rocsparse_datatype as argument 11, in place of cudaDataType"}
  - {names: [cusparseCreateCsr], arguments: 11, to: rocsparse_create_csr_descr,
     report: "rocsparse_create_csr_descr takes rocsparse_datatype as argument 11, in place of cudaDataType"}
  - {names: [cusparseCreateDnMat], arguments: 7, to: rocsparse_create_dnmat_descr,
     report: "rocsparse_create_dnmat_descr takes rocsparse_datatype as argument 6, in place of cudaDataType"}
  - {names: [cusparseCreateDnVec], arguments: 4, to: rocsparse_create_dnvec_descr,
     report: "rocsparse_create_dnvec_descr takes rocsparse_datatype as argument 4, in place of cudaDataType"}
  - {names: [cusparseCreateSpVec], arguments: 8, to: rocsparse_create_spvec_descr,
     report: "rocsparse_create_spvec_descr takes rocsparse_datatype as argument 8, in place of cudaDataType"}
  - {names: [cusparseCscGet], arguments: 11, to: rocsparse_csc_get,
     report: "rocsparse_csc_get takes rocsparse_datatype* as argument 11, in place of cudaDataType*"}
  - {names: [cusparseCsctr], arguments: 6, to: rocsparse_csctr,
     wrap: {3: "(const rocsparse_float_complex*)(@)", 5: "(rocsparse_float_complex*)(@)"}}
  - {names: [cusparseCsr2cscEx2_bufferSize], arguments: 15, to: rocsparse_csr2csc_buffer_size,
     report: "rocsparse_csr2csc_buffer_size takes (handle, m, n, nnz, csr_row_ptr, csr_col_ind, copy_values, buffer_size)"}
  - {names: [cusparseCsrGet], arguments: 11, to: rocsparse_csr_get,
     report: "rocsparse_csr_get takes rocsparse_datatype* as argument 11, in place of cudaDataType*"}
  - {names: [cusparseDbsric02_analysis], arguments: 12, to: rocsparse_dbsric0_analysis,
     report: "rocsparse_dbsric0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDbsric02_bufferSize], arguments: 11, to: rocsparse_dbsric0_buffer_size,
     report: "rocsparse_dbsric0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseDbsrilu02_analysis], arguments: 12, to: rocsparse_dbsrilu0_analysis,
     report: "rocsparse_dbsrilu0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDbsrilu02_bufferSize], arguments: 11, to: rocsparse_dbsrilu0_buffer_size,
     report: "rocsparse_dbsrilu0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseDbsrmv], arguments: 15, to: rocsparse_dbsrmv,
     report: "rocsparse_dbsrmv takes (handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y)"}
  - {names: [cusparseDbsrsm2_analysis], arguments: 15, to: rocsparse_dbsrsm_analysis,
     report: "rocsparse_dbsrsm_analysis takes (handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDbsrsm2_bufferSize], arguments: 14, to: rocsparse_dbsrsm_buffer_size,
     report: "rocsparse_dbsrsm_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseDbsrsv2_analysis], arguments: 13, to: rocsparse_dbsrsv_analysis,
     report: "rocsparse_dbsrsv_analysis takes (handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDbsrsv2_bufferSize], arguments: 12, to: rocsparse_dbsrsv_buffer_size,
     report: "rocsparse_dbsrsv_buffer_size takes size_t* as argument 12, in place of int*"}
  - {names: [cusparseDcsr2gebsr_bufferSize], arguments: 11, to: rocsparse_dcsr2gebsr_buffer_size,
     report: "rocsparse_dcsr2gebsr_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseDcsrcolor], arguments: 12, to: rocsparse_dcsrcolor,
     report: "rocsparse_dcsrcolor takes rocsparse_mat_info as argument 12, in place of const cusparseColorInfo_t"}
  - {names: [cusparseDcsrgeam2], arguments: 20, to: rocsparse_dcsrgeam,
     report: "rocsparse_dcsrgeam takes (handle, m, n, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C)"}
  - {names: [cusparseDcsrgemm2], arguments: 27, to: rocsparse_dcsrgemm,
     report: "rocsparse_dcsrgemm takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer)"}
  - {names: [cusparseDcsrgemm2_bufferSizeExt], arguments: 20, to: rocsparse_dcsrgemm_buffer_size,
     report: "rocsparse_dcsrgemm_buffer_size takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, info_C, buffer_size)"}
  - {names: [cusparseDcsric02_analysis], arguments: 10, to: rocsparse_dcsric0_analysis,
     report: "rocsparse_dcsric0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDcsric02_bufferSize], arguments: 9, to: rocsparse_dcsric0_buffer_size,
     report: "rocsparse_dcsric0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseDcsrilu02_analysis], arguments: 10, to: rocsparse_dcsrilu0_analysis,
     report: "rocsparse_dcsrilu0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDcsrilu02_bufferSize], arguments: 9, to: rocsparse_dcsrilu0_buffer_size,
     report: "rocsparse_dcsrilu0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseDcsrmm], arguments: 16, to: rocsparse_dcsrmm,
     report: "rocsparse_dcsrmm takes (handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc)"}
  - {names: [cusparseDcsrmv], arguments: 13, to: rocsparse_dcsrmv,
     report: "rocsparse_dcsrmv takes (handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y)"}
  - {names: [cusparseDcsrsm2_analysis], arguments: 17, to: rocsparse_dcsrsm_analysis,
     report: "rocsparse_dcsrsm_analysis takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDcsrsm2_bufferSizeExt], arguments: 17, to: rocsparse_dcsrsm_buffer_size,
     report: "rocsparse_dcsrsm_buffer_size takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, buffer_size)"}
  - {names: [cusparseDcsrsm2_solve], arguments: 17, to: rocsparse_dcsrsm_solve,
     report: "rocsparse_dcsrsm_solve takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, temp_buffer)"}
  - {names: [cusparseDcsrsv2_analysis], arguments: 11, to: rocsparse_dcsrsv_analysis,
     report: "rocsparse_dcsrsv_analysis takes (handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseDcsrsv2_bufferSize], arguments: 10, to: rocsparse_dcsrsv_buffer_size,
     report: "rocsparse_dcsrsv_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseDenseToSparse_analysis], arguments: 5, to: rocsparse_dense_to_sparse,
     report: "rocsparse_dense_to_sparse takes (handle, mat_A, mat_B, alg, buffer_size, temp_buffer)"}
  - {names: [cusparseDenseToSparse_bufferSize], arguments: 5, to: rocsparse_dense_to_sparse,
     report: "rocsparse_dense_to_sparse takes (handle, mat_A, mat_B, alg, buffer_size, temp_buffer)"}
  - {names: [cusparseDgebsr2gebsc_bufferSize], arguments: 10, to: rocsparse_dgebsr2gebsc_buffer_size,
     report: "rocsparse_dgebsr2gebsc_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseDgebsr2gebsr_bufferSize], arguments: 14, to: rocsparse_dgebsr2gebsr_buffer_size,
     report: "rocsparse_dgebsr2gebsr_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseDgemvi_bufferSize], arguments: 6, to: rocsparse_dgemvi_buffer_size,
     report: "rocsparse_dgemvi_buffer_size takes size_t* as argument 6, in place of int*"}
  - {names: [cusparseDgpsvInterleavedBatch], arguments: 11, to: rocsparse_dgpsv_interleaved_batch,
     report: "rocsparse_dgpsv_interleaved_batch takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseDgpsvInterleavedBatch_bufferSizeExt], arguments: 11, to: rocsparse_dgpsv_interleaved_batch_buffer_size,
     report: "rocsparse_dgpsv_interleaved_batch_buffer_size takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseDgtsvInterleavedBatch], arguments: 9, to: rocsparse_dgtsv_interleaved_batch,
     report: "rocsparse_dgtsv_interleaved_batch takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseDgtsvInterleavedBatch_bufferSizeExt], arguments: 9, to: rocsparse_dgtsv_interleaved_batch_buffer_size,
     report: "rocsparse_dgtsv_interleaved_batch_buffer_size takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseDnMatGet], arguments: 7, to: rocsparse_dnmat_get,
     report: "rocsparse_dnmat_get takes rocsparse_datatype* as argument 6, in place of cudaDataType*"}
  - {names: [cusparseDnVecGet], arguments: 4, to: rocsparse_dnvec_get,
     report: "rocsparse_dnvec_get takes rocsparse_datatype* as argument 4, in place of cudaDataType*"}
  - {names: [cusparseSDDMM], arguments: 11, to: rocsparse_sddmm,
     report: "rocsparse_sddmm takes rocsparse_datatype as argument 9, in place of cudaDataType"}
  - {names: [cusparseSDDMM_bufferSize], arguments: 11, to: rocsparse_sddmm_buffer_size,
     report: "rocsparse_sddmm_buffer_size takes rocsparse_datatype as argument 9, in place of cudaDataType"}
  - {names: [cusparseSDDMM_preprocess], arguments: 11, to: rocsparse_sddmm_preprocess,
     report: "rocsparse_sddmm_preprocess takes rocsparse_datatype as argument 9, in place of cudaDataType"}
  - {names: [cusparseSbsric02_analysis], arguments: 12, to: rocsparse_sbsric0_analysis,
     report: "rocsparse_sbsric0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseSbsric02_bufferSize], arguments: 11, to: rocsparse_sbsric0_buffer_size,
     report: "rocsparse_sbsric0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseSbsrilu02_analysis], arguments: 12, to: rocsparse_sbsrilu0_analysis,
     report: "rocsparse_sbsrilu0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseSbsrilu02_bufferSize], arguments: 11, to: rocsparse_sbsrilu0_buffer_size,
     report: "rocsparse_sbsrilu0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseSbsrmv], arguments: 15, to: rocsparse_sbsrmv,
     report: "rocsparse_sbsrmv takes (handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y)"}
  - {names: [cusparseSbsrsm2_analysis], arguments: 15, to: rocsparse_sbsrsm_analysis,
     report: "rocsparse_sbsrsm_analysis takes (handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseSbsrsm2_bufferSize], arguments: 14, to: rocsparse_sbsrsm_buffer_size,
     report: "rocsparse_sbsrsm_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseSbsrsv2_analysis], arguments: 13, to: rocsparse_sbsrsv_analysis,
     report: "rocsparse_sbsrsv_analysis takes (handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseSbsrsv2_bufferSize], arguments: 12, to: rocsparse_sbsrsv_buffer_size,
     report: "rocsparse_sbsrsv_buffer_size takes size_t* as argument 12, in place of int*"}
  - {names: [cusparseScsr2gebsr_bufferSize], arguments: 11, to: rocsparse_scsr2gebsr_buffer_size,
     report: "rocsparse_scsr2gebsr_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseScsrcolor], arguments: 12, to: rocsparse_scsrcolor,
     report: "rocsparse_scsrcolor takes rocsparse_mat_info as argument 12, in place of const cusparseColorInfo_t"}
  - {names: [cusparseScsrgeam2], arguments: 20, to: rocsparse_scsrgeam,
     report: "rocsparse_scsrgeam takes (handle, m, n, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C)"}
  - {names: [cusparseScsrgemm2], arguments: 27, to: rocsparse_scsrgemm,
     report: "rocsparse_scsrgemm takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer)"}
  - {names: [cusparseScsrgemm2_bufferSizeExt], arguments: 20, to: rocsparse_scsrgemm_buffer_size,
     report: "rocsparse_scsrgemm_buffer_size takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, info_C, buffer_size)"}
  - {names: [cusparseScsric02_analysis], arguments: 10, to: rocsparse_scsric0_analysis,
     report: "rocsparse_scsric0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseScsric02_bufferSize], arguments: 9, to: rocsparse_scsric0_buffer_size,
     report: "rocsparse_scsric0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseScsrilu02_analysis], arguments: 10, to: rocsparse_scsrilu0_analysis,
     report: "rocsparse_scsrilu0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseScsrilu02_bufferSize], arguments: 9, to: rocsparse_scsrilu0_buffer_size,
     report: "rocsparse_scsrilu0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseScsrmm], arguments: 16, to: rocsparse_scsrmm,
     report: "rocsparse_scsrmm takes (handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc)"}
  - {names: [cusparseScsrmv], arguments: 13, to: rocsparse_scsrmv,
     report: "rocsparse_scsrmv takes (handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y)"}
  - {names: [cusparseScsrsm2_analysis], arguments: 17, to: rocsparse_scsrsm_analysis,
     report: "rocsparse_scsrsm_analysis takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseScsrsm2_bufferSizeExt], arguments: 17, to: rocsparse_scsrsm_buffer_size,
     report: "rocsparse_scsrsm_buffer_size takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, buffer_size)"}
  - {names: [cusparseScsrsm2_solve], arguments: 17, to: rocsparse_scsrsm_solve,
     report: "rocsparse_scsrsm_solve takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, temp_buffer)"}
  - {names: [cusparseScsrsv2_analysis], arguments: 11, to: rocsparse_scsrsv_analysis,
     report: "rocsparse_scsrsv_analysis takes (handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseScsrsv2_bufferSize], arguments: 10, to: rocsparse_scsrsv_buffer_size,
     report: "rocsparse_scsrsv_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseSgebsr2gebsc_bufferSize], arguments: 10, to: rocsparse_sgebsr2gebsc_buffer_size,
     report: "rocsparse_sgebsr2gebsc_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseSgebsr2gebsr_bufferSize], arguments: 14, to: rocsparse_sgebsr2gebsr_buffer_size,
     report: "rocsparse_sgebsr2gebsr_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseSgemvi_bufferSize], arguments: 6, to: rocsparse_sgemvi_buffer_size,
     report: "rocsparse_sgemvi_buffer_size takes size_t* as argument 6, in place of int*"}
  - {names: [cusparseSgpsvInterleavedBatch], arguments: 11, to: rocsparse_sgpsv_interleaved_batch,
     report: "rocsparse_sgpsv_interleaved_batch takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseSgpsvInterleavedBatch_bufferSizeExt], arguments: 11, to: rocsparse_sgpsv_interleaved_batch_buffer_size,
     report: "rocsparse_sgpsv_interleaved_batch_buffer_size takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseSgtsvInterleavedBatch], arguments: 9, to: rocsparse_sgtsv_interleaved_batch,
     report: "rocsparse_sgtsv_interleaved_batch takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseSgtsvInterleavedBatch_bufferSizeExt], arguments: 9, to: rocsparse_sgtsv_interleaved_batch_buffer_size,
     report: "rocsparse_sgtsv_interleaved_batch_buffer_size takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseSpMM], arguments: 11, to: rocsparse_spmm,
     report: "rocsparse_spmm takes (handle, trans_A, trans_B, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpMM_bufferSize], arguments: 11, to: rocsparse_spmm,
     report: "rocsparse_spmm takes (handle, trans_A, trans_B, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpMM_preprocess], arguments: 11, to: rocsparse_spmm,
     report: "rocsparse_spmm takes (handle, trans_A, trans_B, alpha, mat_A, mat_B, beta, mat_C, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpMV], arguments: 10, to: rocsparse_spmv,
     report: "rocsparse_spmv takes (handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpMV_bufferSize], arguments: 10, to: rocsparse_spmv,
     report: "rocsparse_spmv takes (handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpSM_analysis], arguments: 11, to: rocsparse_spsm,
     report: "rocsparse_spsm takes (handle, trans_A, trans_B, alpha, matA, matB, matC, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpSM_solve], arguments: 10, to: rocsparse_spsm,
     report: "rocsparse_spsm takes (handle, trans_A, trans_B, alpha, matA, matB, matC, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpSV_bufferSize], arguments: 10, to: rocsparse_spsv,
     report: "rocsparse_spsv takes (handle, trans, alpha, mat, x, y, compute_type, alg, stage, buffer_size, temp_buffer)"}
  - {names: [cusparseSpVV], arguments: 7, to: rocsparse_spvv,
     report: "rocsparse_spvv takes (handle, trans, x, y, result, compute_type, buffer_size, temp_buffer)"}
  - {names: [cusparseSpVV_bufferSize], arguments: 7, to: rocsparse_spvv,
     report: "rocsparse_spvv takes (handle, trans, x, y, result, compute_type, buffer_size, temp_buffer)"}
  - {names: [cusparseSpVecGet], arguments: 8, to: rocsparse_spvec_get,
     report: "rocsparse_spvec_get takes rocsparse_datatype* as argument 8, in place of cudaDataType*"}
  - {names: [cusparseSparseToDense], arguments: 5, to: rocsparse_sparse_to_dense,
     report: "rocsparse_sparse_to_dense takes (handle, mat_A, mat_B, alg, buffer_size, temp_buffer)"}
  - {names: [cusparseSparseToDense_bufferSize], arguments: 5, to: rocsparse_sparse_to_dense,
     report: "rocsparse_sparse_to_dense takes (handle, mat_A, mat_B, alg, buffer_size, temp_buffer)"}
  - {names: [cusparseXcsrgeam2Nnz], arguments: 15, to: rocsparse_csrgeam_nnz,
     report: "rocsparse_csrgeam_nnz takes (handle, m, n, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_row_ptr_C, nnz_C)"}
  - {names: [cusparseXcsrgemm2Nnz], arguments: 21, to: rocsparse_csrgemm_nnz,
     report: "rocsparse_csrgemm_nnz takes (handle, trans_A, trans_B, m, n, k, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_row_ptr_C, nnz_C, info_C, temp_buffer)"}
  - {names: [cusparseXcsrsv2_zeroPivot], arguments: 3, to: rocsparse_csrsv_zero_pivot,
     report: "rocsparse_csrsv_zero_pivot takes (handle, descr, info, position)"}
  - {names: [cusparseZaxpyi], arguments: 7, to: rocsparse_zaxpyi,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 4: "(const rocsparse_double_complex*)(@)", 6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsr2csr], arguments: 13, to: rocsparse_zbsr2csr,
     wrap: {6: "(const rocsparse_double_complex*)(@)", 11: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsric02], arguments: 12, to: rocsparse_zbsric0,
     wrap: {6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsric02_analysis], arguments: 12, to: rocsparse_zbsric0_analysis,
     report: "rocsparse_zbsric0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZbsric02_bufferSize], arguments: 11, to: rocsparse_zbsric0_buffer_size,
     report: "rocsparse_zbsric0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseZbsrilu02], arguments: 12, to: rocsparse_zbsrilu0,
     wrap: {6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrilu02_analysis], arguments: 12, to: rocsparse_zbsrilu0_analysis,
     report: "rocsparse_zbsrilu0_analysis takes (handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZbsrilu02_bufferSize], arguments: 11, to: rocsparse_zbsrilu0_buffer_size,
     report: "rocsparse_zbsrilu0_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseZbsrilu02_numericBoost], arguments: 5, to: rocsparse_zbsrilu0_numeric_boost,
     wrap: {5: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrmm], arguments: 19, to: rocsparse_zbsrmm,
     wrap: {9: "(const rocsparse_double_complex*)(@)", 11: "(const rocsparse_double_complex*)(@)", 15: "(const rocsparse_double_complex*)(@)", 17: "(const rocsparse_double_complex*)(@)", 18: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrmv], arguments: 15, to: rocsparse_zbsrmv,
     report: "rocsparse_zbsrmv takes (handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, beta, y)"}
  - {names: [cusparseZbsrsm2_analysis], arguments: 15, to: rocsparse_zbsrsm_analysis,
     report: "rocsparse_zbsrsm_analysis takes (handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZbsrsm2_bufferSize], arguments: 14, to: rocsparse_zbsrsm_buffer_size,
     report: "rocsparse_zbsrsm_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseZbsrsm2_solve], arguments: 20, to: rocsparse_zbsrsm_solve,
     wrap: {8: "(const rocsparse_double_complex*)(@)", 10: "(const rocsparse_double_complex*)(@)", 15: "(const rocsparse_double_complex*)(@)", 17: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrsv2_analysis], arguments: 13, to: rocsparse_zbsrsv_analysis,
     report: "rocsparse_zbsrsv_analysis takes (handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZbsrsv2_bufferSize], arguments: 12, to: rocsparse_zbsrsv_buffer_size,
     report: "rocsparse_zbsrsv_buffer_size takes size_t* as argument 12, in place of int*"}
  - {names: [cusparseZbsrsv2_bufferSizeExt], arguments: 12, to: rocsparse_zbsrsv_buffer_size,
     wrap: {7: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrsv2_solve], arguments: 16, to: rocsparse_zbsrsv_solve,
     wrap: {6: "(const rocsparse_double_complex*)(@)", 8: "(const rocsparse_double_complex*)(@)", 13: "(const rocsparse_double_complex*)(@)", 14: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZbsrxmv], arguments: 18, to: rocsparse_zbsrxmv,
     wrap: {8: "(const rocsparse_double_complex*)(@)", 10: "(const rocsparse_double_complex*)(@)", 16: "(const rocsparse_double_complex*)(@)", 17: "(const rocsparse_double_complex*)(@)", 18: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsc2dense], arguments: 9, to: rocsparse_zcsc2dense,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 8: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsr2bsr], arguments: 13, to: rocsparse_zcsr2bsr,
     wrap: {6: "(const rocsparse_double_complex*)(@)", 11: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsr2csr_compress], arguments: 13, to: rocsparse_zcsr2csr_compress,
     report: "rocsparse_zcsr2csr_compress takes rocsparse_double_complex as argument 13, in place of cuDoubleComplex"}
  - {names: [cusparseZcsr2dense], arguments: 9, to: rocsparse_zcsr2dense,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 8: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsr2gebsr], arguments: 15, to: rocsparse_zcsr2gebsr,
     wrap: {6: "(const rocsparse_double_complex*)(@)", 10: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsr2gebsr_bufferSize], arguments: 11, to: rocsparse_zcsr2gebsr_buffer_size,
     report: "rocsparse_zcsr2gebsr_buffer_size takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseZcsr2hyb], arguments: 10, to: rocsparse_zcsr2hyb,
     wrap: {5: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrcolor], arguments: 12, to: rocsparse_zcsrcolor,
     report: "rocsparse_zcsrcolor takes rocsparse_mat_info as argument 12, in place of const cusparseColorInfo_t"}
  - {names: [cusparseZcsrgeam], arguments: 19, to: rocsparse_zcsrgeam,
     wrap: {4: "(const rocsparse_double_complex*)(@)", 7: "(const rocsparse_double_complex*)(@)", 10: "(const rocsparse_double_complex*)(@)", 13: "(const rocsparse_double_complex*)(@)", 17: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrgeam2], arguments: 20, to: rocsparse_zcsrgeam,
     report: "rocsparse_zcsrgeam takes (handle, m, n, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C)"}
  - {names: [cusparseZcsrgemm2], arguments: 27, to: rocsparse_zcsrgemm,
     report: "rocsparse_zcsrgemm takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer)"}
  - {names: [cusparseZcsrgemm2_bufferSizeExt], arguments: 20, to: rocsparse_zcsrgemm_buffer_size,
     report: "rocsparse_zcsrgemm_buffer_size takes (handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, info_C, buffer_size)"}
  - {names: [cusparseZcsric02], arguments: 10, to: rocsparse_zcsric0,
     wrap: {5: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsric02_analysis], arguments: 10, to: rocsparse_zcsric0_analysis,
     report: "rocsparse_zcsric0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZcsric02_bufferSize], arguments: 9, to: rocsparse_zcsric0_buffer_size,
     report: "rocsparse_zcsric0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseZcsric02_bufferSizeExt], arguments: 9, to: rocsparse_zcsric0_buffer_size,
     wrap: {5: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrilu02], arguments: 10, to: rocsparse_zcsrilu0,
     wrap: {5: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrilu02_analysis], arguments: 10, to: rocsparse_zcsrilu0_analysis,
     report: "rocsparse_zcsrilu0_analysis takes (handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZcsrilu02_bufferSize], arguments: 9, to: rocsparse_zcsrilu0_buffer_size,
     report: "rocsparse_zcsrilu0_buffer_size takes size_t* as argument 9, in place of int*"}
  - {names: [cusparseZcsrilu02_bufferSizeExt], arguments: 9, to: rocsparse_zcsrilu0_buffer_size,
     wrap: {5: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrilu02_numericBoost], arguments: 5, to: rocsparse_zcsrilu0_numeric_boost,
     wrap: {5: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrmm], arguments: 16, to: rocsparse_zcsrmm,
     report: "rocsparse_zcsrmm takes (handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, beta, C, ldc)"}
  - {names: [cusparseZcsrmm2], arguments: 17, to: rocsparse_zcsrmm,
     wrap: {8: "(const rocsparse_double_complex*)(@)", 10: "(const rocsparse_double_complex*)(@)", 13: "(const rocsparse_double_complex*)(@)", 15: "(const rocsparse_double_complex*)(@)", 16: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrmv], arguments: 13, to: rocsparse_zcsrmv,
     report: "rocsparse_zcsrmv takes (handle, trans, m, n, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, beta, y)"}
  - {names: [cusparseZcsrsm2_analysis], arguments: 17, to: rocsparse_zcsrsm_analysis,
     report: "rocsparse_zcsrsm_analysis takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZcsrsm2_bufferSizeExt], arguments: 17, to: rocsparse_zcsrsm_buffer_size,
     report: "rocsparse_zcsrsm_buffer_size takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, buffer_size)"}
  - {names: [cusparseZcsrsm2_solve], arguments: 17, to: rocsparse_zcsrsm_solve,
     report: "rocsparse_zcsrsm_solve takes (handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb, info, policy, temp_buffer)"}
  - {names: [cusparseZcsrsv2_analysis], arguments: 11, to: rocsparse_zcsrsv_analysis,
     report: "rocsparse_zcsrsv_analysis takes (handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer)"}
  - {names: [cusparseZcsrsv2_bufferSize], arguments: 10, to: rocsparse_zcsrsv_buffer_size,
     report: "rocsparse_zcsrsv_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseZcsrsv2_bufferSizeExt], arguments: 10, to: rocsparse_zcsrsv_buffer_size,
     wrap: {6: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZcsrsv2_solve], arguments: 14, to: rocsparse_zcsrsv_solve,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 7: "(const rocsparse_double_complex*)(@)", 11: "(const rocsparse_double_complex*)(@)", 12: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZdense2csc], arguments: 10, to: rocsparse_zdense2csc,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 8: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZdense2csr], arguments: 10, to: rocsparse_zdense2csr,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 8: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZdotci], arguments: 7, to: rocsparse_zdotci,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZdoti], arguments: 7, to: rocsparse_zdoti,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgebsr2csr], arguments: 14, to: rocsparse_zgebsr2csr,
     wrap: {6: "(const rocsparse_double_complex*)(@)", 12: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgebsr2gebsc], arguments: 15, to: rocsparse_zgebsr2gebsc,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 10: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgebsr2gebsc_bufferSize], arguments: 10, to: rocsparse_zgebsr2gebsc_buffer_size,
     report: "rocsparse_zgebsr2gebsc_buffer_size takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseZgebsr2gebsr], arguments: 18, to: rocsparse_zgebsr2gebsr,
     wrap: {7: "(const rocsparse_double_complex*)(@)", 13: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgebsr2gebsr_bufferSize], arguments: 14, to: rocsparse_zgebsr2gebsr_buffer_size,
     report: "rocsparse_zgebsr2gebsr_buffer_size takes size_t* as argument 14, in place of int*"}
  - {names: [cusparseZgemvi], arguments: 14, to: rocsparse_zgemvi,
     wrap: {5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 9: "(const rocsparse_double_complex*)(@)", 11: "(const rocsparse_double_complex*)(@)", 12: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgemvi_bufferSize], arguments: 6, to: rocsparse_zgemvi_buffer_size,
     report: "rocsparse_zgemvi_buffer_size takes size_t* as argument 6, in place of int*"}
  - {names: [cusparseZgpsvInterleavedBatch], arguments: 11, to: rocsparse_zgpsv_interleaved_batch,
     report: "rocsparse_zgpsv_interleaved_batch takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseZgpsvInterleavedBatch_bufferSizeExt], arguments: 11, to: rocsparse_zgpsv_interleaved_batch_buffer_size,
     report: "rocsparse_zgpsv_interleaved_batch_buffer_size takes (handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseZgthr], arguments: 6, to: rocsparse_zgthr,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 4: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgthrz], arguments: 6, to: rocsparse_zgthrz,
     wrap: {3: "(rocsparse_double_complex*)(@)", 4: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2], arguments: 9, to: rocsparse_zgtsv,
     wrap: {4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 7: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2StridedBatch], arguments: 9, to: rocsparse_zgtsv_no_pivot_strided_batch,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2StridedBatch_bufferSizeExt], arguments: 9, to: rocsparse_zgtsv_no_pivot_strided_batch_buffer_size,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2_bufferSizeExt], arguments: 9, to: rocsparse_zgtsv_buffer_size,
     wrap: {4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 7: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2_nopivot], arguments: 9, to: rocsparse_zgtsv_no_pivot,
     wrap: {4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 7: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsv2_nopivot_bufferSizeExt], arguments: 9, to: rocsparse_zgtsv_no_pivot_buffer_size,
     wrap: {4: "(const rocsparse_double_complex*)(@)", 5: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 7: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZgtsvInterleavedBatch], arguments: 9, to: rocsparse_zgtsv_interleaved_batch,
     report: "rocsparse_zgtsv_interleaved_batch takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer)"}
  - {names: [cusparseZgtsvInterleavedBatch_bufferSizeExt], arguments: 9, to: rocsparse_zgtsv_interleaved_batch_buffer_size,
     report: "rocsparse_zgtsv_interleaved_batch_buffer_size takes (handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size)"}
  - {names: [cusparseZhybmv], arguments: 8, to: rocsparse_zhybmv,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 6: "(const rocsparse_double_complex*)(@)", 7: "(const rocsparse_double_complex*)(@)", 8: "(rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZnnz], arguments: 9, to: rocsparse_znnz,
     wrap: {6: "(const rocsparse_double_complex*)(@)"}}
  - {names: [cusparseZnnz_compress], arguments: 8, to: rocsparse_znnz_compress,
     report: "rocsparse_znnz_compress takes rocsparse_double_complex as argument 8, in place of cuDoubleComplex"}
  - {names: [cusparseZsctr], arguments: 6, to: rocsparse_zsctr,
     wrap: {3: "(const rocsparse_double_complex*)(@)", 5: "(rocsparse_double_complex*)(@)"}}
