# Written by `tools/maintain differences`; do not edit. Types whose insides differ.
version: 1
items:
  - pass: type-differences
    types:
      - {names: [CUDA_CHILD_GRAPH_NODE_PARAMS, CUDA_CHILD_GRAPH_NODE_PARAMS_st,
         cudaChildGraphNodeParams], lacks: [ownership]}
      - {names: [CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC, CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st,
         CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1, cudaExternalSemaphoreHandleDesc], lacks:
         [handle.nvSciSyncObj]}
      - {names: [CUDA_GRAPH_INSTANTIATE_PARAMS, CUDA_GRAPH_INSTANTIATE_PARAMS_st], lacks:
         [hErrNode_out, hUploadStream]}
      - {names: [CUDA_GRAPH_INSTANTIATE_PARAMS, CUDA_GRAPH_INSTANTIATE_PARAMS_st,
         CUDA_KERNEL_NODE_PARAMS, CUDA_KERNEL_NODE_PARAMS_st, CUDA_KERNEL_NODE_PARAMS_v1,
         __half_raw, __nv_half_raw, cudaFuncAttributes, cudaGraphInstantiateParams,
         cudaGraphInstantiateParams_st, cudaKernelNodeParams], same-order-for: 0}
      - {names: [CUDA_KERNEL_NODE_PARAMS], lacks: [blockDimX, blockDimY, blockDimZ, ctx, gridDimX,
         gridDimY, gridDimZ, kern]}
      - {names: [CUDA_KERNEL_NODE_PARAMS_st, CUDA_KERNEL_NODE_PARAMS_v1], lacks: [blockDimX,
         blockDimY, blockDimZ, gridDimX, gridDimY, gridDimZ]}
      - {names: [CUDA_MEMCPY3D, CUDA_MEMCPY3D_st, CUDA_MEMCPY3D_v2], same-order-for: 9}
      - {names: [CUDA_MEMCPY_NODE_PARAMS, CUDA_MEMCPY_NODE_PARAMS_st], lacks: [copyCtx,
         copyParams.Depth, copyParams.Height, copyParams.WidthInBytes, copyParams.dstDevice,
         copyParams.dstHeight, copyParams.dstHost, copyParams.dstLOD, copyParams.dstMemoryType,
         copyParams.dstPitch, copyParams.dstXInBytes, copyParams.dstY, copyParams.dstZ,
         copyParams.srcDevice, copyParams.srcHeight, copyParams.srcHost, copyParams.srcLOD,
         copyParams.srcMemoryType, copyParams.srcPitch, copyParams.srcXInBytes, copyParams.srcY,
         copyParams.srcZ]}
      - {names: [CUDA_MEMCPY_NODE_PARAMS, CUDA_MEMCPY_NODE_PARAMS_st], same-order-for: 3}
      - {names: [CUDA_MEMSET_NODE_PARAMS, CUDA_MEMSET_NODE_PARAMS_st, CUDA_MEMSET_NODE_PARAMS_v1],
         same-order-for: 1, from: "7.2"}
      - {names: [CUDA_MEM_ALLOC_NODE_PARAMS, CUDA_MEM_ALLOC_NODE_PARAMS_v1,
         CUDA_MEM_ALLOC_NODE_PARAMS_v1_st, cudaMemAllocNodeParams], lacks: [poolProps.usage]}
      - {names: [CUaccessPolicyWindow, CUaccessPolicyWindow_st, CUaccessPolicyWindow_v1,
         CUgraphEdgeData, CUgraphEdgeData_st, cudaAccessPolicyWindow, cudaGraphEdgeData,
         cudaGraphEdgeData_st, cudaMemsetParams], same-order-for: 1}
      - {names: [CUdevice_P2PAttribute, CUdevice_P2PAttribute_enum, cudaDeviceP2PAttr], renumbered:
         [1, 2, 3, 4]}
      - {names: [CUdevice_attribute, CUdevice_attribute_enum], renumbered: [1, 2, 3, 4, 5, 6, 7, 8,
         9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30, 31, 32,
         33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59,
         60, 61, 63, 64, 66, 67, 69, 70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 85, 86,
         87, 88, 89, 90, 91, 94, 95, 96, 97, 99, 100, 101, 102, 106, 115, 119, 123, 134], from:
         "7.2"}
      - {names: [CUdevice_attribute, CUdevice_attribute_enum], renumbered: [1, 2, 3, 4, 5, 6, 7, 8,
         9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30, 31, 32,
         33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59,
         60, 61, 63, 64, 66, 67, 69, 70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 85, 86,
         87, 88, 89, 90, 91, 94, 95, 96, 97, 99, 100, 101, 102, 106, 115, 119, 123], before: "7.2"}
      - {names: [CUfunction_attribute, CUfunction_attribute_enum, cudaFuncAttribute], renumbered:
         [16]}
      - {names: [CUgraphNodeParams, CUgraphNodeParams_st], lacks: [alloc.poolProps.usage,
         conditional, graph.ownership, kernel.blockDimX, kernel.blockDimY, kernel.blockDimZ,
         kernel.ctx, kernel.gridDimX, kernel.gridDimY, kernel.gridDimZ, kernel.kern, memOp,
         memcpy.copyCtx, memcpy.copyParams.Depth, memcpy.copyParams.Height,
         memcpy.copyParams.WidthInBytes, memcpy.copyParams.dstDevice, memcpy.copyParams.dstHeight,
         memcpy.copyParams.dstHost, memcpy.copyParams.dstLOD, memcpy.copyParams.dstMemoryType,
         memcpy.copyParams.dstPitch, memcpy.copyParams.dstXInBytes, memcpy.copyParams.dstY,
         memcpy.copyParams.dstZ, memcpy.copyParams.srcDevice, memcpy.copyParams.srcHeight,
         memcpy.copyParams.srcHost, memcpy.copyParams.srcLOD, memcpy.copyParams.srcMemoryType,
         memcpy.copyParams.srcPitch, memcpy.copyParams.srcXInBytes, memcpy.copyParams.srcY,
         memcpy.copyParams.srcZ, memset.ctx]}
      - {names: [CUgraphNodeType, CUgraphNodeType_enum], renumbered: [12]}
      - {names: [CUjit_option, CUjit_option_enum], renumbered: [30, 31, 32, 33, 34, 35]}
      - {names: [CUkernelNodeAttrValue, CUkernelNodeAttrValue_v1, CUlaunchAttributeValue,
         CUlaunchAttributeValue_union, CUstreamAttrValue, CUstreamAttrValue_v1,
         cudaKernelNodeAttrValue, cudaLaunchAttributeValue, cudaStreamAttrValue], lacks:
         [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode,
         launchCompletionEvent, memSyncDomain, memSyncDomainMap, nvlinkUtilCentricScheduling,
         preferredClusterDim, programmaticEvent, programmaticStreamSerializationAllowed,
         sharedMemCarveout, syncPolicy], before: "7.2"}
      - {names: [CUkernelNodeAttrValue, CUkernelNodeAttrValue_v1, CUlaunchAttributeValue,
         CUlaunchAttributeValue_union, CUstreamAttrValue, CUstreamAttrValue_v1,
         cudaKernelNodeAttrValue, cudaLaunchAttributeValue, cudaStreamAttrValue], lacks:
         [clusterDim, clusterSchedulingPolicyPreference, deviceUpdatableKernelNode,
         launchCompletionEvent, nvlinkUtilCentricScheduling, preferredClusterDim, programmaticEvent,
         programmaticStreamSerializationAllowed, sharedMemCarveout], from: "7.2"}
      - {names: [CUkernelNodeAttrValue, CUkernelNodeAttrValue_v1, CUlaunchAttributeValue,
         CUlaunchAttributeValue_union, CUstreamAttrValue, CUstreamAttrValue_v1,
         cudaKernelNodeAttrValue, cudaLaunchAttributeValue, cudaStreamAttrValue], same-order-for: 1,
         before: "7.2"}
      - {names: [CUkernelNodeAttrValue, CUkernelNodeAttrValue_v1, CUlaunchAttributeValue,
         CUlaunchAttributeValue_union, CUstreamAttrValue, CUstreamAttrValue_v1,
         cudaKernelNodeAttrValue, cudaLaunchAttributeValue, cudaStreamAttrValue], same-order-for: 3,
         from: "7.2"}
      - {names: [CUlaunchAttribute, CUlaunchAttribute_st], lacks: [value.clusterDim,
         value.clusterSchedulingPolicyPreference, value.deviceUpdatableKernelNode,
         value.launchCompletionEvent, value.nvlinkUtilCentricScheduling, value.preferredClusterDim,
         value.programmaticEvent, value.programmaticStreamSerializationAllowed,
         value.sharedMemCarveout]}
      - {names: [CUlaunchAttribute, CUlaunchAttribute_st, cudnnConvolutionBwdDataAlgoPerfStruct,
         cudnnConvolutionBwdDataAlgoPerf_t, cudnnConvolutionFwdAlgoPerfStruct,
         cudnnConvolutionFwdAlgoPerf_t], same-order-for: 2}
      - {names: [CUmemAllocationProp, CUmemAllocationProp_st, CUmemAllocationProp_v1],
         same-order-for: 2, from: "7.2"}
      - {names: [CUmemPoolProps, CUmemPoolProps_st, CUmemPoolProps_v1, cudaMemPoolProps], lacks:
         [usage]}
      - {names: [CUmemorytype, CUmemorytype_enum], renumbered: [3, 4]}
      - {names: [__nv_fp6_interpretation_t, cublasDiagType_t, cublasSideMode_t, cudnnForwardMode_t,
         cusolverAlgMode_t, cusolverEigMode_t], renumbered: [0, 1]}
      - {names: [cublasComputeType_t], renumbered: [64, 65, 68, 69, 70, 71, 72, 73, 74, 75, 77]}
      - {names: [cublasFillMode_t, cublasOperation_t], renumbered: [0, 1, 2]}
      - {names: [cublasGemmAlgo_t], renumbered: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
         15, 16, 17, 18, 19, 20, 21, 22, 23, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109,
         110, 111, 112, 113, 114, 115, 999]}
      - {names: [cublasLtMatmulDescAttributes_t], renumbered: [2, 3, 4, 7, 8, 11, 12, 13, 17, 18,
         19, 20, 21, 23, 26]}
      - {names: [cublasLtMatrixLayoutAttribute_t], renumbered: [0, 1, 2, 3, 4, 5, 6]}
      - {names: [cublasMath_t], renumbered: [1, 16]}
      - {names: [cublasStatus_t], renumbered: [3, 7, 11, 13, 14, 15, 16]}
      - {names: [cudaDeviceAttr], renumbered: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
         40, 41, 42, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 63, 64, 66, 67, 69,
         70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 94, 95,
         96, 97, 99, 100, 101, 106, 115, 119, 134], from: "7.2"}
      - {names: [cudaDeviceAttr], renumbered: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
         40, 41, 42, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 63, 64, 66, 67, 69,
         70, 71, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 94, 95,
         96, 97, 99, 100, 101, 106, 115, 119], before: "7.2"}
      - {names: [cudaDeviceProp], lacks: [deviceNumaConfig, deviceNumaId, gpuPciDeviceID,
         gpuPciSubsystemID, hostNumaId, hostNumaMultinodeIpcSupported, mpsEnabled]}
      - {names: [cudaDeviceProp], same-order-for: 12}
      - {names: [cudaError, cudaError_t], renumbered: [18, 20]}
      - {names: [cudaFuncAttributes], lacks: [clusterDimMustBeSet,
         clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed, requiredClusterDepth,
         requiredClusterHeight, requiredClusterWidth]}
      - {names: [cudaGraphNodeParams], lacks: [alloc.poolProps.usage, conditional, graph.ownership]}
      - {names: [cudaGraphNodeType], renumbered: [14]}
      - {names: [cudaJitOption], renumbered: [30, 31, 32, 33]}
      - {names: [cudaLaunchAttribute, cudaLaunchAttribute_st], lacks: [val.clusterDim,
         val.clusterSchedulingPolicyPreference, val.deviceUpdatableKernelNode,
         val.launchCompletionEvent, val.nvlinkUtilCentricScheduling, val.preferredClusterDim,
         val.programmaticEvent, val.programmaticStreamSerializationAllowed, val.sharedMemCarveout]}
      - {names: [cudaResourceDesc], lacks: [flags]}
      - {names: [cudaSurfaceBoundaryMode, cudnnPoolingMode_t, cusolverDeterministicMode_t],
         renumbered: [1, 2]}
      - {names: [cudaTextureDesc], lacks: [disableTrilinearOptimization, seamlessCubemap]}
      - {names: [cudaXtDesc, cudaXtDesc_t], lacks: [cudaXtState]}
      - {names: [cudnnActivationMode_t], renumbered: [0, 1, 3, 4, 5]}
      - {names: [cudnnBackendAttributeName_t], renumbered: [913, 1503]}
      - {names: [cudnnBackendDescriptorType_t], renumbered: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
         12, 13, 15, 16, 17, 18, 19, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]}
      - {names: [cudnnConvolutionBwdDataAlgoPerfStruct, cudnnConvolutionBwdDataAlgoPerf_t,
         cudnnConvolutionFwdAlgoPerfStruct, cudnnConvolutionFwdAlgoPerf_t], lacks: [algo,
         determinism, mathType, status]}
      - {names: [cudnnConvolutionBwdDataAlgo_t], renumbered: [4, 6]}
      - {names: [cudnnConvolutionFwdAlgo_t], renumbered: [0, 2, 3, 4, 6]}
      - {names: [cudnnConvolutionMode_t], renumbered: [1]}
      - {names: [cudnnDataType_t], renumbered: [0, 1, 2, 4, 9, 10, 12, 13], before: "7.2"}
      - {names: [cudnnDataType_t], renumbered: [0, 1, 2, 4, 9, 10], from: "7.2"}
      - {names: [cudnnLRNMode_t], renumbered: [0]}
      - {names: [cudnnPointwiseMode_t], renumbered: [1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
         16, 17, 18, 22, 100, 101, 102, 103, 104, 105, 106, 107, 200, 201, 202, 203, 204, 205, 206,
         207, 300, 301, 302, 303, 304, 305, 400, 401, 402, 501, 601]}
      - {names: [cudnnRNNBiasMode_t], renumbered: [2, 3]}
      - {names: [cudnnStatus_t], renumbered: [1001, 1002, 2000, 2001, 3000, 4000, 4003]}
      - {names: [cufftXtSubFormat, cufftXtSubFormat_t], renumbered: [7]}
      - {names: [curandDiscreteDistribution_st], lacks: [M2, host_M2, host_gen, mean, method,
         self_host_ptr, stddev]}
      - {names: [curandRngType, curandRngType_t], renumbered: [100, 101, 121, 141, 142, 161, 200,
         201, 202, 203, 204]}
      - {names: [curandState, curandStateXORWOW, curandStateXORWOW_t, curandState_t], lacks:
         [boxmuller_extra, boxmuller_extra_double, boxmuller_flag, boxmuller_flag_double, d, v]}
      - {names: [curandStateMRG32k3a, curandStateMRG32k3a_t], lacks: [boxmuller_extra,
         boxmuller_extra_double, boxmuller_flag, boxmuller_flag_double, s1, s2]}
      - {names: [curandStateMtgp32, curandStateMtgp32_t], lacks: [k, offset, pIdx, s]}
      - {names: [curandStatePhilox4_32_10, curandStatePhilox4_32_10_t], lacks: [STATE,
         boxmuller_extra, boxmuller_extra_double, boxmuller_flag, boxmuller_flag_double, ctr, key,
         output]}
      - {names: [curandStateScrambledSobol32, curandStateScrambledSobol32_t,
         curandStateScrambledSobol64, curandStateScrambledSobol64_t, curandStateSobol32,
         curandStateSobol32_t, curandStateSobol64, curandStateSobol64_t], lacks: [c,
         direction_vectors, i, x]}
      - {names: [cusolverEigRange_t], renumbered: [1001, 1002, 1003]}
      - {names: [cusolverEigType_t], renumbered: [1, 2, 3]}
      - {names: [cusolverStatus_t], renumbered: [4, 5, 6, 7, 8, 9, 10, 13, 20, 21]}
      - {names: [ncclDataType_t], renumbered: [12], before: "7.2"}
      - {names: [ncclResult_t], renumbered: [8], before: "7.2"}
