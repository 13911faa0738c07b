# Written by `tools/maintain differences`; do not edit. Names that are translated but may not work.
version: 1
items:
  - pass: reported-names
    reports:
      - {names: ["cub::AgentAdjacentDifferencePolicy", "cub::AgentBlockSort",
         "cub::AgentDifference", "cub::AgentDifferenceInit", "cub::AgentHistogram",
         "cub::AgentHistogramPolicy", "cub::AgentMerge", "cub::AgentMergeSortPolicy",
         "cub::AgentPartition", "cub::AgentRadixSortDownsweep",
         "cub::AgentRadixSortDownsweepPolicy", "cub::AgentRadixSortExclusiveSumPolicy",
         "cub::AgentRadixSortHistogram", "cub::AgentRadixSortHistogramPolicy",
         "cub::AgentRadixSortOnesweep", "cub::AgentRadixSortOnesweepPolicy",
         "cub::AgentRadixSortUpsweep", "cub::AgentRadixSortUpsweepPolicy", "cub::AgentReduce",
         "cub::AgentReduceByKey", "cub::AgentReduceByKeyPolicy", "cub::AgentReducePolicy",
         "cub::AgentRle", "cub::AgentRlePolicy", "cub::AgentScan", "cub::AgentScanByKey",
         "cub::AgentScanByKeyPolicy", "cub::AgentScanPolicy", "cub::AgentSegmentFixup",
         "cub::AgentSegmentFixupPolicy", "cub::AgentSegmentedRadixSort", "cub::AgentSelectIf",
         "cub::AgentSelectIfPolicy", "cub::AgentSmallAndMediumSegmentedSortPolicy",
         "cub::AgentSpmv", "cub::AgentSpmvPolicy", "cub::AgentSubWarpMergeSortPolicy",
         "cub::AgentSubWarpSort", "cub::AgentThreeWayPartition",
         "cub::AgentThreeWayPartitionPolicy", "cub::AgentUniqueByKey",
         "cub::AgentUniqueByKeyPolicy", "cub::ArrayWrapper", "cub::BLEND",
         "cub::BinaryOpHasIdxParam", "cub::BlockHistogramAtomic",
         "cub::BlockHistogramMemoryPreference", "cub::BlockHistogramSort", "cub::BlockLoadType",
         "cub::BlockRadixRankEmptyCallback", "cub::BlockRadixRankMatchEarlyCounts",
         "cub::BlockReduceRaking", "cub::BlockReduceRakingCommutativeOnly",
         "cub::BlockReduceWarpReductions", "cub::BlockScanRaking", "cub::BlockScanRunningPrefixOp",
         "cub::BlockScanWarpScans", "cub::BlockSortLauncher", "cub::BlockStoreType",
         "cub::CTA_SYNC_AND", "cub::CTA_SYNC_OR", "cub::ChainedPolicy", "cub::CopyAlg",
         "cub::CurrentDevice", "cub::DeviceAdjacentDifferenceDifferenceKernel",
         "cub::DeviceAdjacentDifferenceInitKernel", "cub::DeviceAdjacentDifferencePolicy",
         "cub::DeviceCompactInitKernel", "cub::DeviceCount", "cub::DeviceCountCachedValue",
         "cub::DeviceCountUncached", "cub::DeviceHistogramInitKernel",
         "cub::DeviceHistogramSweepKernel", "cub::DeviceMergeSortBlockSortKernel",
         "cub::DeviceMergeSortMergeKernel", "cub::DeviceMergeSortPartitionKernel",
         "cub::DeviceMergeSortPolicy", "cub::DeviceRadixSortDownsweepKernel",
         "cub::DeviceRadixSortExclusiveSumKernel", "cub::DeviceRadixSortHistogramKernel",
         "cub::DeviceRadixSortOnesweepKernel", "cub::DeviceRadixSortPolicy",
         "cub::DeviceRadixSortSingleTileKernel", "cub::DeviceRadixSortUpsweepKernel",
         "cub::DeviceReduceByKeyKernel", "cub::DeviceReduceKernel", "cub::DeviceReduceKernelSource",
         "cub::DeviceReducePolicy", "cub::DeviceReduceSingleTileKernel", "cub::DeviceRleDispatch",
         "cub::DeviceRleSweepKernel", "cub::DeviceScanByKeyInitKernel",
         "cub::DeviceScanByKeyKernel", "cub::DeviceScanByKeyPolicy", "cub::DeviceScanInitKernel",
         "cub::DeviceScanKernel", "cub::DeviceScanPolicy", "cub::DeviceSegmentFixupKernel",
         "cub::DeviceSegmentedRadixSortKernel", "cub::DeviceSegmentedReduceKernel",
         "cub::DeviceSegmentedSortContinuation", "cub::DeviceSegmentedSortContinuationKernel",
         "cub::DeviceSegmentedSortFallbackKernel", "cub::DeviceSegmentedSortKernelLarge",
         "cub::DeviceSegmentedSortKernelSmall", "cub::DeviceSegmentedSortPolicy",
         "cub::DeviceSelectSweepKernel", "cub::DeviceSpmv1ColKernel",
         "cub::DeviceSpmvEmptyMatrixKernel", "cub::DeviceSpmvKernel", "cub::DeviceSpmvSearchKernel",
         "cub::DeviceThreeWayPartitionInitKernel", "cub::DeviceThreeWayPartitionKernel",
         "cub::DeviceUniqueByKeyPolicy", "cub::DeviceUniqueByKeySweepKernel",
         "cub::DispatchAdjacentDifference", "cub::DispatchHistogram", "cub::DispatchMergeSort",
         "cub::DispatchRadixSort", "cub::DispatchReduce", "cub::DispatchReduceByKey",
         "cub::DispatchScan", "cub::DispatchScanByKey", "cub::DispatchSegmentedRadixSort",
         "cub::DispatchSegmentedReduce", "cub::DispatchSegmentedSort", "cub::DispatchSelectIf",
         "cub::DispatchSpmv", "cub::DispatchThreeWayPartitionIf", "cub::DispatchTransformReduce",
         "cub::DispatchUniqueByKey", "cub::EmptyKernel", "cub::EnableIf", "cub::Equals",
         "cub::FFMA_RZ", "cub::FMUL_RZ", "cub::ForceInclusive", "cub::GMEM",
         "cub::GetPerDeviceAttributeCache", "cub::InternalLoadDirectBlockedVectorized",
         "cub::IterateThreadLoad", "cub::KernelConfig", "cub::MakePolicyWrapper",
         "cub::MakeReducePolicyWrapper", "cub::MatchAny", "cub::MaxSmOccupancy", "cub::MayAlias",
         "cub::MemBoundScaling", "cub::MemoryOrder", "cub::MergeLauncher", "cub::Mutex",
         "cub::Nominal4BItemsToItems", "cub::Nominal4BItemsToItemsCombined",
         "cub::Nominal8BItemsToItems", "cub::NormalizeReductionOutput",
         "cub::PerDeviceAttributeCache", "cub::PolicyWrapper", "cub::PtxVersion",
         "cub::PtxVersionCacheTag", "cub::PtxVersionUncached", "cub::RADIX_RANK_BASIC",
         "cub::RADIX_RANK_MATCH", "cub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY",
         "cub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR", "cub::RADIX_RANK_MEMOIZE",
         "cub::RADIX_SORT_STORE_ALIGNED", "cub::RADIX_SORT_STORE_DIRECT", "cub::RadixRankAlgorithm",
         "cub::RadixSortScanBinsKernel", "cub::RadixSortStoreAlgorithm", "cub::ReadOption",
         "cub::ReduceByKeyScanTileState", "cub::ReducePolicyWrapper", "cub::RegBoundScaling",
         "cub::SCAN_TILE_INCLUSIVE", "cub::SCAN_TILE_INVALID", "cub::SCAN_TILE_OOB",
         "cub::SCAN_TILE_PARTIAL", "cub::SHFL_DOWN_SYNC", "cub::SHFL_IDX_SYNC", "cub::SHFL_UP_SYNC",
         "cub::SMEM", "cub::ScanTileState", "cub::ScanTileStatus", "cub::SelectImpl",
         "cub::SmVersion", "cub::SmVersionCacheTag", "cub::SmVersionUncached", "cub::SortOrder",
         "cub::SpmvParams", "cub::SwitchDevice", "cub::SyncStream", "cub::ThreadExit",
         "cub::ThreadTrap", "cub::TilePrefixCallbackOp", "cub::ValueCache", "cub::WARP_MATCH_ANY",
         "cub::WARP_MATCH_ATOMIC_OR", "cub::WarpMatchAlgorithm", "cub::WarpReduceShfl",
         "cub::WarpReduceSmem", "cub::WarpScanShfl", "cub::WarpScanSmem",
         "cub::partition_distinct_output_t", "cub::va_printf"], check: unsupported-name, message:
         "has no counterpart in hipCUB"}
      - {names: ["cub::DeviceFor", "cub::DeviceMerge", "cub::DeviceScan::InclusiveScanInit",
         "cub::DeviceTransform", "cub::IterateThreadStore", "cub::ThreadLoadVolatilePointer",
         "cub::ThreadReduce", "cub::ThreadStoreVolatilePtr", "cub::UnrolledCopy",
         "cub::UnrolledThreadLoad"], check: unsupported-name, before: "7.2", message: "has no
         counterpart in hipCUB; ROCm 7.2 has it"}
      - {names: ["cub::DeviceReduce::ArgMax"], arguments: 6, unless: {6: [cudaStream_t, stream,
         cudaStreamDefault, cudaStreamPerThread]}, check: unproven-call, before: "7.2", message:
         "has no form (d_temp_storage, temp_storage_bytes, d_in, d_max_out, d_index_out, num_items)
         in hipCUB, and this call may be of that form; ROCm 7.2 has it"}
      - {names: ["cub::DeviceReduce::ArgMax"], arguments: 7, unless: {6: [cudaStream_t, stream,
         cudaStreamDefault, cudaStreamPerThread]}, check: unproven-call, before: "7.2", message:
         "has no form (d_temp_storage, temp_storage_bytes, d_in, d_max_out, d_index_out, num_items,
         stream) in hipCUB, and this call may be of that form; ROCm 7.2 has it"}
      - {names: ["cub::DeviceReduce::ArgMin"], arguments: 6, unless: {6: [cudaStream_t, stream,
         cudaStreamDefault, cudaStreamPerThread]}, check: unproven-call, before: "7.2", message:
         "has no form (d_temp_storage, temp_storage_bytes, d_in, d_min_out, d_index_out, num_items)
         in hipCUB, and this call may be of that form; ROCm 7.2 has it"}
      - {names: ["cub::DeviceReduce::ArgMin"], arguments: 7, unless: {6: [cudaStream_t, stream,
         cudaStreamDefault, cudaStreamPerThread]}, check: unproven-call, before: "7.2", message:
         "has no form (d_temp_storage, temp_storage_bytes, d_in, d_min_out, d_index_out, num_items,
         stream) in hipCUB, and this call may be of that form; ROCm 7.2 has it"}
      - {names: ["cub::TexRefInputIterator"], check: unsupported-name, from: "7.2", message: "has no
         counterpart in hipCUB"}
      - {names: ["cub::ThreadLoad"], arguments: 3, check: call-arguments, before: "7.2", message:
         "has no form (itr, Int2Type<LOAD_DEFAULT>, Int2Type<false>) in hipCUB; ROCm 7.2 has it"}
      - {names: ["cub::ThreadStore"], arguments: 4, check: call-arguments, before: "7.2", message:
         "has no form (itr, val, Int2Type<STORE_DEFAULT>, Int2Type<false>) in hipCUB; ROCm 7.2 has
         it"}
      - {names: ["thrust::cuda::universal_host_pinned_allocator",
         "thrust::cuda::universal_host_pinned_vector",
         "thrust::cuda_cub::universal_host_pinned_allocator",
         "thrust::cuda_cub::universal_host_pinned_vector", "thrust::make_tabulate_output_iterator",
         "thrust::not_fn", "thrust::system::cuda::universal_host_pinned_allocator",
         "thrust::system::cuda::universal_host_pinned_vector", "thrust::tabulate_output_iterator",
         "thrust::universal_host_pinned_vector"], check: unsupported-name, before: "7.2", message:
         "has no counterpart in rocThrust; ROCm 7.2 has it"}
      - {names: ["thrust::cuda_cub::aligned_storage", "thrust::cuda_cub::aligned_type",
         "thrust::cuda_cub::alignment_of", "thrust::cuda_cub::alignment_of_detail",
         "thrust::cuda_cub::core", "thrust::cuda_cub::errc",
         "thrust::cuda_cub::get_temporary_buffer", "thrust::cuda_cub::launcher",
         "thrust::cuda_cub::return_temporary_buffer", "thrust::cuda_cub::sm30",
         "thrust::cuda_cub::sm35", "thrust::cuda_cub::sm52", "thrust::cuda_cub::sm60",
         "thrust::iterator_traversal_t", "thrust::offset_iterator",
         "thrust::system::cuda::errc::address_of_constant_error",
         "thrust::system::cuda::errc::assert_triggered",
         "thrust::system::cuda::errc::attempted_operation_not_permitted",
         "thrust::system::cuda::errc::attempted_operation_not_supported",
         "thrust::system::cuda::errc::cuda_runtime_unloading",
         "thrust::system::cuda::errc::device_already_in_use",
         "thrust::system::cuda::errc::devices_unavailable",
         "thrust::system::cuda::errc::duplicate_surface_name",
         "thrust::system::cuda::errc::duplicate_texture_name",
         "thrust::system::cuda::errc::duplicate_variable_name",
         "thrust::system::cuda::errc::ecc_uncorrectable",
         "thrust::system::cuda::errc::host_memory_already_registered",
         "thrust::system::cuda::errc::host_memory_not_registered",
         "thrust::system::cuda::errc::incompatible_driver_context",
         "thrust::system::cuda::errc::initialization_error",
         "thrust::system::cuda::errc::insufficient_driver",
         "thrust::system::cuda::errc::invalid_channel_descriptor",
         "thrust::system::cuda::errc::invalid_configuration",
         "thrust::system::cuda::errc::invalid_device",
         "thrust::system::cuda::errc::invalid_device_function",
         "thrust::system::cuda::errc::invalid_device_pointer",
         "thrust::system::cuda::errc::invalid_filter_setting",
         "thrust::system::cuda::errc::invalid_host_pointer",
         "thrust::system::cuda::errc::invalid_kernel_image",
         "thrust::system::cuda::errc::invalid_memcpy_direction",
         "thrust::system::cuda::errc::invalid_norm_setting",
         "thrust::system::cuda::errc::invalid_pitch_value",
         "thrust::system::cuda::errc::invalid_resource_handle",
         "thrust::system::cuda::errc::invalid_symbol",
         "thrust::system::cuda::errc::invalid_texture",
         "thrust::system::cuda::errc::invalid_texture_binding",
         "thrust::system::cuda::errc::invalid_value", "thrust::system::cuda::errc::launch_failure",
         "thrust::system::cuda::errc::launch_file_scoped_surface_used",
         "thrust::system::cuda::errc::launch_file_scoped_texture_used",
         "thrust::system::cuda::errc::launch_max_depth_exceeded",
         "thrust::system::cuda::errc::launch_out_of_resources",
         "thrust::system::cuda::errc::launch_timeout",
         "thrust::system::cuda::errc::map_buffer_object_failed",
         "thrust::system::cuda::errc::memory_allocation",
         "thrust::system::cuda::errc::memory_value_too_large",
         "thrust::system::cuda::errc::missing_configuration",
         "thrust::system::cuda::errc::mixed_device_execution",
         "thrust::system::cuda::errc::no_device",
         "thrust::system::cuda::errc::no_kernel_image_for_device",
         "thrust::system::cuda::errc::not_ready", "thrust::system::cuda::errc::not_yet_implemented",
         "thrust::system::cuda::errc::operating_system_error",
         "thrust::system::cuda::errc::peer_access_already_enabled",
         "thrust::system::cuda::errc::peer_access_not_enabled",
         "thrust::system::cuda::errc::peer_access_unsupported",
         "thrust::system::cuda::errc::prior_launch_failure",
         "thrust::system::cuda::errc::profiler_disabled",
         "thrust::system::cuda::errc::set_on_active_process_error",
         "thrust::system::cuda::errc::shared_object_init_failed",
         "thrust::system::cuda::errc::shared_object_symbol_not_found",
         "thrust::system::cuda::errc::startup_failure", "thrust::system::cuda::errc::success",
         "thrust::system::cuda::errc::sync_depth_exceeded",
         "thrust::system::cuda::errc::synchronization_error",
         "thrust::system::cuda::errc::texture_fetch_failed",
         "thrust::system::cuda::errc::texture_not_bound",
         "thrust::system::cuda::errc::too_many_peers", "thrust::system::cuda::errc::unknown",
         "thrust::system::cuda::errc::unmap_buffer_object_failed",
         "thrust::system::cuda::errc::unsupported_limit", "thrust::system::cuda_cub",
         "thrust::universal_host_pinned_allocator"], check: unsupported-name, message: "has no
         counterpart in rocThrust"}
      - {names: ["thrust::cuda_cub::async_inclusive_scan"], arguments: 6, check: call-arguments,
         before: "7.2", message: "has no form (policy, first, last, out, init, op) in rocThrust;
         ROCm 7.2 has it"}
      - {names: ["thrust::cuda_cub::inclusive_scan"], arguments: 6, check: call-arguments, before:
         "7.2", message: "has no form (policy, first, last, result, init, scan_op) in rocThrust;
         ROCm 7.2 has it"}
      - {names: ["thrust::cuda_cub::inclusive_scan_n"], arguments: 6, check: call-arguments, before:
         "7.2", message: "has no form (policy, first, num_items, result, init, scan_op) in
         rocThrust; ROCm 7.2 has it"}
      - {names: ["thrust::cuda_cub::transform_inclusive_scan"], arguments: 7, check: call-arguments,
         before: "7.2", message: "has no form (policy, first, last, result, transform_op, init,
         scan_op) in rocThrust; ROCm 7.2 has it"}
      - {names: ["thrust::inclusive_scan"], arguments: 5, unless: {1: [par, par_nosync, device,
         host, seq, policy]}, check: unproven-call, before: "7.2", message: "has no form (first,
         last, result, init, binary_op) in rocThrust, and this call may be of that form; ROCm 7.2
         has it"}
      - {names: ["thrust::inclusive_scan"], arguments: 6, check: call-arguments, before: "7.2",
         message: "has no form (exec, first, last, result, init, binary_op) in rocThrust; ROCm 7.2
         has it"}
      - {names: ["thrust::remove_cvref", "thrust::remove_cvref_t", "thrust::void_t",
         "thrust::voider"], check: unsupported-name, from: "7.2", message: "has no counterpart in
         rocThrust"}
      - {names: ["thrust::transform_inclusive_scan"], arguments: 6, unless: {1: [par, par_nosync,
         device, host, seq, policy]}, check: unproven-call, before: "7.2", message: "has no form
         (first, last, result, unary_op, init, binary_op) in rocThrust, and this call may be of that
         form; ROCm 7.2 has it"}
      - {names: ["thrust::transform_inclusive_scan"], arguments: 7, check: call-arguments, before:
         "7.2", message: "has no form (exec, first, last, result, unary_op, init, binary_op) in
         rocThrust; ROCm 7.2 has it"}
      - {names: [BlockAdjacentDifference.FlagHeads], arguments: 5, check: unproven-call, before:
         "7.2", message: "has no form (output, input, preds, flag_op, tile_predecessor_item) in
         hipCUB, and this call may be of that form"}
      - {names: [BlockAdjacentDifference.FlagHeads, BlockAdjacentDifference.FlagHeadsAndTails,
         BlockAdjacentDifference.FlagTails], check: unproven-call, from: "7.2", message: "has no
         counterpart in hipCUB, and this may be a use of it"}
      - {names: [BlockDiscontinuity.FlagHeads], arguments: 5, check: unproven-call, message: "has no
         form (head_flags, input, preds, flag_op, tile_predecessor_item) in hipCUB, and this call
         may be of that form"}
      - {names: [BlockRadixRankMatch.CallBack], check: unproven-call, message: "has no counterpart
         in hipCUB, and this may be a use of it"}
      - {names: [BlockRadixRankMatch.RankKeys], arguments: 5, check: unproven-call, message: "has no
         form (keys, ranks, digit_extractor, exclusive_digit_prefix, callback) in hipCUB, and this
         call may be of that form"}
      - {names: [BlockRadixSort.SortBlockedToStriped], arguments: 6, check: unproven-call, message:
         "has no form (keys, values, begin_bit, end_bit, is_descending, is_keys_only) in hipCUB, and
         this call may be of that form"}
      - {names: [BlockRadixSort.SortBlockedToStriped], arguments: 7, check: unproven-call, message:
         "has no form (keys, values, begin_bit, end_bit, is_descending, is_keys_only, decomposer) in
         hipCUB, and this call may be of that form"}
      - {names: [BlockScan.ExclusiveScan], arguments: 3, check: unproven-call, message: "has no form
         (input, output, scan_op) in hipCUB, and this call may be of that form"}
      - {names: [BlockScan.InclusiveScan], arguments: 5, check: unproven-call, before: "7.2",
         message: "has no form (input, output, initial_value, scan_op, block_aggregate) in hipCUB,
         and this call may be of that form; ROCm 7.2 has it"}
      - {names: [CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_16F_PEDANTIC, CUBLAS_COMPUTE_32F_FAST_16BF,
         CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_COMPUTE_32F_PEDANTIC,
         CUBLAS_COMPUTE_32I, CUBLAS_COMPUTE_32I_PEDANTIC, CUBLAS_COMPUTE_64F,
         CUBLAS_COMPUTE_64F_PEDANTIC, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION,
         CUBLAS_PEDANTIC_MATH, CUBLAS_STATUS_LICENSE_ERROR, CUBLAS_TENSOR_OP_MATH,
         CUBLAS_TF32_TENSOR_OP_MATH, CURAND_2PI, CURAND_2POW32_INV, CURAND_2POW32_INV_2PI,
         CURAND_2POW32_INV_DOUBLE, CURAND_2POW53_INV_DOUBLE, CURAND_PI_DOUBLE, CURAND_RNG_TEST,
         CURAND_STATUS_ARCH_MISMATCH, CURAND_STATUS_INITIALIZATION_FAILED,
         CURAND_STATUS_PREEXISTING_FAILURE, CUSOLVERDN_GETRF, CUSOLVERRF_FACTORIZATION_ALG0,
         CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_FACTORIZATION_ALG2, CUSOLVERRF_MATRIX_FORMAT_CSC,
         CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_NUMERIC_BOOST_NOT_USED,
         CUSOLVERRF_NUMERIC_BOOST_USED, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
         CUSOLVERRF_RESET_VALUES_FAST_MODE_ON, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1,
         CUSOLVERRF_TRIANGULAR_SOLVE_ALG2, CUSOLVERRF_TRIANGULAR_SOLVE_ALG3,
         CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U,
         CUSOLVERRF_UNIT_DIAGONAL_STORED_L, CUSOLVERRF_UNIT_DIAGONAL_STORED_U, CUSOLVER_ALG_0,
         CUSOLVER_ALG_1, CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, CUSOLVER_DETERMINISTIC_RESULTS,
         CUSOLVER_STATUS_IRS_INTERNAL_ERROR, CUSOLVER_STATUS_IRS_NOT_SUPPORTED,
         CUSOLVER_STATUS_IRS_PARAMS_INVALID, CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
         CUSPARSE_COOMM_ALG1, CUSPARSE_COOMM_ALG2, CUSPARSE_COOMM_ALG3, CUSPARSE_COOMV_ALG,
         CUSPARSE_CSR2CSC_ALG1, CUSPARSE_CSR2CSC_ALG2, CUSPARSE_CSR2CSC_ALG_DEFAULT,
         CUSPARSE_CSRMM_ALG1, CUSPARSE_CSRMV_ALG1, CUSPARSE_CSRMV_ALG2, CUSPARSE_MM_ALG_DEFAULT,
         CUSPARSE_MV_ALG_DEFAULT, CUSPARSE_SIDE_LEFT, CUSPARSE_SIDE_RIGHT, CUSPARSE_SPGEMM_ALG1,
         CUSPARSE_SPGEMM_ALG2, CUSPARSE_SPGEMM_ALG3, CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC,
         CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC, CUSPARSE_SPMM_COO_ALG4,
         CUSPARSE_STATUS_EXECUTION_FAILED, CUSPARSE_STATUS_INSUFFICIENT_RESOURCES,
         CUSPARSE_STATUS_MAPPING_ERROR, CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
         cublasCgelsBatched, cublasCgeqrfBatched, cublasCgetrfBatched, cublasCgetriBatched,
         cublasCgetrsBatched, cublasCrotg_64, cublasDgelsBatched, cublasDgeqrfBatched,
         cublasDgetrfBatched, cublasDgetriBatched, cublasDgetrsBatched, cublasDrotg_64,
         cublasDrotmg_64, cublasGemmBatchedEx_64, cublasGemmEx_64, cublasGemmStridedBatchedEx_64,
         cublasSgelsBatched, cublasSgeqrfBatched, cublasSgetrfBatched, cublasSgetriBatched,
         cublasSgetrsBatched, cublasSrotg_64, cublasSrotmg_64, cublasZgelsBatched,
         cublasZgeqrfBatched, cublasZgetrfBatched, cublasZgetriBatched, cublasZgetrsBatched,
         cublasZrotg_64, curand4, curandDirectionVectors32_t, curandDirectionVectors64_t,
         curandState, curandState_t, cusolverAlgMode_t, cusolverDeterministicMode_t,
         cusolverDnCCgels, cusolverDnCCgels_bufferSize, cusolverDnCCgesv,
         cusolverDnCCgesv_bufferSize, cusolverDnCgebrd, cusolverDnCgebrd_bufferSize,
         cusolverDnCgeqrf, cusolverDnCgeqrf_bufferSize, cusolverDnCgesvd,
         cusolverDnCgesvd_bufferSize, cusolverDnCgesvdaStridedBatched,
         cusolverDnCgesvdaStridedBatched_bufferSize, cusolverDnCgesvdj, cusolverDnCgesvdjBatched,
         cusolverDnCgesvdjBatched_bufferSize, cusolverDnCgesvdj_bufferSize, cusolverDnCgetrf,
         cusolverDnCgetrf_bufferSize, cusolverDnCgetrs, cusolverDnCheevd,
         cusolverDnCheevd_bufferSize, cusolverDnCheevdx, cusolverDnCheevdx_bufferSize,
         cusolverDnCheevj, cusolverDnCheevjBatched, cusolverDnCheevjBatched_bufferSize,
         cusolverDnCheevj_bufferSize, cusolverDnChegvd, cusolverDnChegvd_bufferSize,
         cusolverDnChegvdx, cusolverDnChegvdx_bufferSize, cusolverDnChegvj,
         cusolverDnChegvj_bufferSize, cusolverDnChetrd, cusolverDnChetrd_bufferSize,
         cusolverDnCpotrfBatched, cusolverDnCpotrf_bufferSize, cusolverDnCpotri,
         cusolverDnCpotri_bufferSize, cusolverDnCpotrs, cusolverDnCpotrsBatched,
         cusolverDnCreateGesvdjInfo, cusolverDnCreateParams, cusolverDnCreateSyevjInfo,
         cusolverDnCsytrf, cusolverDnCsytrf_bufferSize, cusolverDnCungbr,
         cusolverDnCungbr_bufferSize, cusolverDnCungqr, cusolverDnCungqr_bufferSize,
         cusolverDnCungtr, cusolverDnCungtr_bufferSize, cusolverDnCunmqr,
         cusolverDnCunmqr_bufferSize, cusolverDnCunmtr, cusolverDnCunmtr_bufferSize,
         cusolverDnDDgels, cusolverDnDDgels_bufferSize, cusolverDnDDgesv,
         cusolverDnDDgesv_bufferSize, cusolverDnDestroyGesvdjInfo, cusolverDnDestroyParams,
         cusolverDnDestroySyevjInfo, cusolverDnDgebrd, cusolverDnDgebrd_bufferSize,
         cusolverDnDgeqrf, cusolverDnDgeqrf_bufferSize, cusolverDnDgesvd,
         cusolverDnDgesvd_bufferSize, cusolverDnDgesvdaStridedBatched,
         cusolverDnDgesvdaStridedBatched_bufferSize, cusolverDnDgesvdj, cusolverDnDgesvdjBatched,
         cusolverDnDgesvdjBatched_bufferSize, cusolverDnDgesvdj_bufferSize, cusolverDnDgetrf,
         cusolverDnDgetrf_bufferSize, cusolverDnDgetrs, cusolverDnDorgbr,
         cusolverDnDorgbr_bufferSize, cusolverDnDorgqr, cusolverDnDorgqr_bufferSize,
         cusolverDnDorgtr, cusolverDnDorgtr_bufferSize, cusolverDnDormqr,
         cusolverDnDormqr_bufferSize, cusolverDnDormtr, cusolverDnDormtr_bufferSize,
         cusolverDnDpotrfBatched, cusolverDnDpotrf_bufferSize, cusolverDnDpotri,
         cusolverDnDpotri_bufferSize, cusolverDnDpotrs, cusolverDnDpotrsBatched, cusolverDnDsyevd,
         cusolverDnDsyevd_bufferSize, cusolverDnDsyevdx, cusolverDnDsyevdx_bufferSize,
         cusolverDnDsyevj, cusolverDnDsyevjBatched, cusolverDnDsyevjBatched_bufferSize,
         cusolverDnDsyevj_bufferSize, cusolverDnDsygvd, cusolverDnDsygvd_bufferSize,
         cusolverDnDsygvdx, cusolverDnDsygvdx_bufferSize, cusolverDnDsygvj,
         cusolverDnDsygvj_bufferSize, cusolverDnDsytrd, cusolverDnDsytrd_bufferSize,
         cusolverDnDsytrf, cusolverDnDsytrf_bufferSize, cusolverDnFunction_t,
         cusolverDnGetDeterministicMode, cusolverDnParams_t, cusolverDnSSgels,
         cusolverDnSSgels_bufferSize, cusolverDnSSgesv, cusolverDnSSgesv_bufferSize,
         cusolverDnSetAdvOptions, cusolverDnSetDeterministicMode, cusolverDnSgebrd,
         cusolverDnSgebrd_bufferSize, cusolverDnSgeqrf, cusolverDnSgeqrf_bufferSize,
         cusolverDnSgesvd, cusolverDnSgesvd_bufferSize, cusolverDnSgesvdaStridedBatched,
         cusolverDnSgesvdaStridedBatched_bufferSize, cusolverDnSgesvdj, cusolverDnSgesvdjBatched,
         cusolverDnSgesvdjBatched_bufferSize, cusolverDnSgesvdj_bufferSize, cusolverDnSgetrf,
         cusolverDnSgetrf_bufferSize, cusolverDnSgetrs, cusolverDnSorgbr,
         cusolverDnSorgbr_bufferSize, cusolverDnSorgqr, cusolverDnSorgqr_bufferSize,
         cusolverDnSorgtr, cusolverDnSorgtr_bufferSize, cusolverDnSormqr,
         cusolverDnSormqr_bufferSize, cusolverDnSormtr, cusolverDnSormtr_bufferSize,
         cusolverDnSpotrfBatched, cusolverDnSpotrf_bufferSize, cusolverDnSpotri,
         cusolverDnSpotri_bufferSize, cusolverDnSpotrs, cusolverDnSpotrsBatched, cusolverDnSsyevd,
         cusolverDnSsyevd_bufferSize, cusolverDnSsyevdx, cusolverDnSsyevdx_bufferSize,
         cusolverDnSsyevj, cusolverDnSsyevjBatched, cusolverDnSsyevjBatched_bufferSize,
         cusolverDnSsyevj_bufferSize, cusolverDnSsygvd, cusolverDnSsygvd_bufferSize,
         cusolverDnSsygvdx, cusolverDnSsygvdx_bufferSize, cusolverDnSsygvj,
         cusolverDnSsygvj_bufferSize, cusolverDnSsytrd, cusolverDnSsytrd_bufferSize,
         cusolverDnSsytrf, cusolverDnSsytrf_bufferSize, cusolverDnXgeqrf,
         cusolverDnXgeqrf_bufferSize, cusolverDnXgesvdjGetResidual, cusolverDnXgesvdjGetSweeps,
         cusolverDnXgesvdjSetMaxSweeps, cusolverDnXgesvdjSetSortEig, cusolverDnXgesvdjSetTolerance,
         cusolverDnXgetrf, cusolverDnXgetrf_bufferSize, cusolverDnXgetrs, cusolverDnXpotrf,
         cusolverDnXpotrf_bufferSize, cusolverDnXpotrs, cusolverDnXsyevjGetResidual,
         cusolverDnXsyevjGetSweeps, cusolverDnXsyevjSetMaxSweeps, cusolverDnXsyevjSetSortEig,
         cusolverDnXsyevjSetTolerance, cusolverDnZZgels, cusolverDnZZgels_bufferSize,
         cusolverDnZZgesv, cusolverDnZZgesv_bufferSize, cusolverDnZgebrd,
         cusolverDnZgebrd_bufferSize, cusolverDnZgeqrf, cusolverDnZgeqrf_bufferSize,
         cusolverDnZgesvd, cusolverDnZgesvd_bufferSize, cusolverDnZgesvdaStridedBatched,
         cusolverDnZgesvdaStridedBatched_bufferSize, cusolverDnZgesvdj, cusolverDnZgesvdjBatched,
         cusolverDnZgesvdjBatched_bufferSize, cusolverDnZgesvdj_bufferSize, cusolverDnZgetrf,
         cusolverDnZgetrf_bufferSize, cusolverDnZgetrs, cusolverDnZheevd,
         cusolverDnZheevd_bufferSize, cusolverDnZheevdx, cusolverDnZheevdx_bufferSize,
         cusolverDnZheevj, cusolverDnZheevjBatched, cusolverDnZheevjBatched_bufferSize,
         cusolverDnZheevj_bufferSize, cusolverDnZhegvd, cusolverDnZhegvd_bufferSize,
         cusolverDnZhegvdx, cusolverDnZhegvdx_bufferSize, cusolverDnZhegvj,
         cusolverDnZhegvj_bufferSize, cusolverDnZhetrd, cusolverDnZhetrd_bufferSize,
         cusolverDnZpotrfBatched, cusolverDnZpotrf_bufferSize, cusolverDnZpotri,
         cusolverDnZpotri_bufferSize, cusolverDnZpotrs, cusolverDnZpotrsBatched, cusolverDnZsytrf,
         cusolverDnZsytrf_bufferSize, cusolverDnZungbr, cusolverDnZungbr_bufferSize,
         cusolverDnZungqr, cusolverDnZungqr_bufferSize, cusolverDnZungtr,
         cusolverDnZungtr_bufferSize, cusolverDnZunmqr, cusolverDnZunmqr_bufferSize,
         cusolverDnZunmtr, cusolverDnZunmtr_bufferSize, cusolverRfAccessBundledFactorsDevice,
         cusolverRfAnalyze, cusolverRfBatchAnalyze, cusolverRfBatchRefactor,
         cusolverRfBatchResetValues, cusolverRfBatchSetupHost, cusolverRfBatchSolve,
         cusolverRfBatchZeroPivot, cusolverRfCreate, cusolverRfDestroy,
         cusolverRfExtractBundledFactorsHost, cusolverRfExtractSplitFactorsHost,
         cusolverRfFactorization_t, cusolverRfGetMatrixFormat, cusolverRfGetNumericBoostReport,
         cusolverRfGetNumericProperties, cusolverRfGetResetValuesFastMode, cusolverRfHandle_t,
         cusolverRfMatrixFormat_t, cusolverRfNumericBoostReport_t, cusolverRfRefactor,
         cusolverRfResetValues, cusolverRfResetValuesFastMode_t, cusolverRfSetAlgs,
         cusolverRfSetMatrixFormat, cusolverRfSetNumericProperties,
         cusolverRfSetResetValuesFastMode, cusolverRfSetupDevice, cusolverRfSetupHost,
         cusolverRfSolve, cusolverRfTriangularSolve_t, cusolverRfUnitDiagonal_t, cusolverSpCreate,
         cusolverSpDcsrlsvchol, cusolverSpDcsrlsvcholHost, cusolverSpDcsrlsvqr, cusolverSpDestroy,
         cusolverSpHandle_t, cusolverSpScsrlsvchol, cusolverSpScsrlsvcholHost, cusolverSpScsrlsvqr,
         cusolverSpSetStream, cusparseCcsr2csc, cusparseCcsr2csru, cusparseCcsrgeam2_bufferSizeExt,
         cusparseCcsrgemm, cusparseCcsru2csr, cusparseCcsru2csr_bufferSizeExt, cusparseCgemmi,
         cusparseChyb2csr, cusparseCreateCsru2csrInfo, cusparseCsr2CscAlg_t, cusparseCsr2cscEx2,
         cusparseDcsr2csc, cusparseDcsr2csru, cusparseDcsrgeam2_bufferSizeExt, cusparseDcsrgemm,
         cusparseDcsru2csr, cusparseDcsru2csr_bufferSizeExt, cusparseDenseToSparse_convert,
         cusparseDestroyCsru2csrInfo, cusparseDgemmi, cusparseDhyb2csr, cusparseScsr2csc,
         cusparseScsr2csru, cusparseScsrgeam2_bufferSizeExt, cusparseScsrgemm, cusparseScsru2csr,
         cusparseScsru2csr_bufferSizeExt, cusparseSgemmi, cusparseShyb2csr, cusparseSideMode_t,
         cusparseSpGEMMDescr, cusparseSpGEMMDescr_t, cusparseSpGEMM_compute, cusparseSpGEMM_copy,
         cusparseSpGEMM_createDescr, cusparseSpGEMM_destroyDescr, cusparseSpGEMM_workEstimation,
         cusparseSpGEMMreuse_compute, cusparseSpGEMMreuse_copy, cusparseSpGEMMreuse_nnz,
         cusparseSpGEMMreuse_workEstimation, cusparseSpMV_preprocess, cusparseSpSMDescr,
         cusparseSpSMDescr_t, cusparseSpSM_bufferSize, cusparseSpSM_createDescr,
         cusparseSpSM_destroyDescr, cusparseSpSVDescr, cusparseSpSVDescr_t, cusparseSpSV_analysis,
         cusparseSpSV_createDescr, cusparseSpSV_destroyDescr, cusparseSpSV_solve,
         cusparseXcsrgemmNnz, cusparseZcsr2csc, cusparseZcsr2csru, cusparseZcsrgeam2_bufferSizeExt,
         cusparseZcsrgemm, cusparseZcsru2csr, cusparseZcsru2csr_bufferSizeExt, cusparseZgemmi,
         cusparseZhyb2csr, gesvdjInfo_t, syevjInfo_t], when: $roc, check: unsupported-name, message:
         "has no counterpart in the library that --roc selects; translate without --roc"}
      - {names: [WarpScan.InclusiveScan], arguments: 5, check: unproven-call, before: "7.2",
         message: "has no form (input, inclusive_output, initial_value, scan_op, warp_aggregate) in
         hipCUB, and this call may be of that form; ROCm 7.2 has it"}
      - {names: [__assertfail, cuTexRefSetAddress2D_v2, cublasCrotg_64, cublasDrotg_64,
         cublasDrotmg_64, cublasSrotg_64, cublasSrotmg_64, cublasZrotg_64, cudnnGetRNNDescriptor],
         check: unproven-call, message: "is translated by its name alone, as CUDA's prototype was
         not at hand to compare parameters with"}
      - {names: [cusolverSpCcsrlsvqr, cusolverSpZcsrlsvqr], when: $roc, check: unsupported-name,
         from: "7.2", message: "has no counterpart in the library that --roc selects; translate
         without --roc"}
      - {names: [cutensorContract, cutensorCreateContraction, cutensorCreateElementwiseBinary,
         cutensorCreateElementwiseTrinary, cutensorCreatePermutation, cutensorCreatePlan,
         cutensorCreatePlanPreference, cutensorCreateReduction, cutensorCreateTensorDescriptor,
         cutensorDestroyOperationDescriptor, cutensorDestroyPlan, cutensorDestroyPlanPreference,
         cutensorDestroyTensorDescriptor, cutensorElementwiseBinaryExecute,
         cutensorElementwiseTrinaryExecute, cutensorEstimateWorkspaceSize,
         cutensorHandleReadPlanCacheFromFile, cutensorHandleResizePlanCache,
         cutensorHandleWritePlanCacheToFile, cutensorOperationDescriptorGetAttribute,
         cutensorOperationDescriptorSetAttribute, cutensorPermute, cutensorPlanGetAttribute,
         cutensorPlanPreferenceSetAttribute, cutensorReadKernelCacheFromFile, cutensorReduce,
         cutensorWriteKernelCacheToFile], check: unproven-call, from: "7.2", message: "is translated
         by its name alone, as hiptensor/hiptensor.hpp was not at hand to compare parameters with"}
      - {names: [cutensorContraction, cutensorInitTensorDescriptor], check: unproven-call, before:
         "7.2", message: "is translated by its name alone, as hiptensor/hiptensor.hpp was not at
         hand to compare parameters with"}
      - {names: [cutensorCreate, cutensorDestroy, cutensorGetCudartVersion, cutensorGetErrorString,
         cutensorLoggerForceDisable, cutensorLoggerOpenFile, cutensorLoggerSetCallback,
         cutensorLoggerSetFile, cutensorLoggerSetLevel, cutensorLoggerSetMask, cutensorPermutation,
         cutensorReduction], check: unproven-call, message: "is translated by its name alone, as
         hiptensor/hiptensor.hpp was not at hand to compare parameters with"}
