# Written by `tools/maintain differences`; do not edit. Calls that need a cast, or take other arguments.
version: 1
items:
  - {names: [cuDeviceGetTexture1DLinearMaxWidth], arguments: 4, to: hipDeviceGetTexture1DLinearMaxWidth, before: "7.2",
     report: "hipDeviceGetTexture1DLinearMaxWidth takes (mem_pool, device)"}
  - {names: [cuDeviceGetTexture1DLinearMaxWidth], arguments: 4, to: hipDeviceGetTexture1DLinearMaxWidth, from: "7.2",
     report: "hipDeviceGetTexture1DLinearMaxWidth takes (max_width, desc, device)"}
  - {names: [cuGetProcAddress], arguments: 4, to: hipGetProcAddress,
     report: "hipGetProcAddress takes (symbol, pfn, hipVersion, flags, symbolStatus)"}
  - {names: [cuGraphBatchMemOpNodeSetParams], arguments: 2, to: hipGraphBatchMemOpNodeSetParams,
     wrap: {2: "(hipBatchMemOpNodeParams*)(@)"}}
  - {names: [cuGraphExecGetFlags], arguments: 2, to: hipGraphExecGetFlags,
     wrap: {2: "(unsigned long long*)(@)"}}
  - {names: [cuGraphMemsetNodeGetParams], arguments: 2, to: hipGraphMemsetNodeGetParams, before: "7.2",
     report: "hipGraphMemsetNodeGetParams takes hipMemsetParams* as argument 2, in place of CUDA_MEMSET_NODE_PARAMS*"}
  - {names: [cuGraphMemsetNodeSetParams], arguments: 2, to: hipGraphMemsetNodeSetParams, before: "7.2",
     report: "hipGraphMemsetNodeSetParams takes const hipMemsetParams* as argument 2, in place of const CUDA_MEMSET_NODE_PARAMS*"}
  - {names: [cuLinkAddData], arguments: 8, to: hiprtcLinkAddData,
     report: "hiprtcLinkAddData returns hiprtcResult"}
  - {names: [cuLinkAddData_v2], arguments: 8, to: hiprtcLinkAddData,
     report: "hiprtcLinkAddData returns hiprtcResult"}
  - {names: [cuLinkAddFile], arguments: 6, to: hiprtcLinkAddFile,
     report: "hiprtcLinkAddFile returns hiprtcResult"}
  - {names: [cuLinkAddFile_v2], arguments: 6, to: hiprtcLinkAddFile,
     report: "hiprtcLinkAddFile returns hiprtcResult"}
  - {names: [cuLinkComplete], arguments: 3, to: hiprtcLinkComplete,
     report: "hiprtcLinkComplete returns hiprtcResult"}
  - {names: [cuLinkCreate], arguments: 4, to: hiprtcLinkCreate,
     report: "hiprtcLinkCreate returns hiprtcResult"}
  - {names: [cuLinkCreate_v2], arguments: 4, to: hiprtcLinkCreate,
     report: "hiprtcLinkCreate returns hiprtcResult"}
  - {names: [cuLinkDestroy], arguments: 1, to: hiprtcLinkDestroy,
     report: "hiprtcLinkDestroy returns hiprtcResult"}
  - {names: [cuMemcpy3DBatchAsync], arguments: 4, to: hipMemcpy3DBatchAsync,
     report: "hipMemcpy3DBatchAsync takes size_t* as argument 3, in place of unsigned long long"}
  - {names: [cuMemcpy3DBatchAsync_v2], arguments: 4, to: hipMemcpy3DBatchAsync,
     report: "hipMemcpy3DBatchAsync takes size_t* as argument 3, in place of unsigned long long"}
  - {names: [cuMemcpyBatchAsync], arguments: 8, to: hipMemcpyBatchAsync,
     report: "hipMemcpyBatchAsync takes size_t* as argument 8, in place of CUstream"}
  - {names: [cuMemcpyBatchAsync_v2], arguments: 8, to: hipMemcpyBatchAsync,
     report: "hipMemcpyBatchAsync takes size_t* as argument 8, in place of CUstream"}
  - {names: [cuMemcpyHtoD], arguments: 3, to: hipMemcpyHtoD,
     wrap: {2: "(void*)(@)"}}
  - {names: [cuMemcpyHtoDAsync], arguments: 4, to: hipMemcpyHtoDAsync,
     wrap: {2: "(void*)(@)"}}
  - {names: [cuMemcpyHtoDAsync_v2], arguments: 4, to: hipMemcpyHtoDAsync,
     wrap: {2: "(void*)(@)"}}
  - {names: [cuMemcpyHtoD_v2], arguments: 3, to: hipMemcpyHtoD,
     wrap: {2: "(void*)(@)"}}
  - {names: [cuMipmappedArrayCreate], arguments: 3, to: hipMipmappedArrayCreate,
     wrap: {2: "(HIP_ARRAY3D_DESCRIPTOR*)(@)"}}
  - {names: [cuStreamGetCaptureInfo], arguments: 3, to: hipStreamGetCaptureInfo,
     wrap: {3: "(unsigned long long*)(@)"}}
  - {names: [cuStreamGetCaptureInfo_v2], arguments: 6, to: hipStreamGetCaptureInfo_v2,
     wrap: {3: "(unsigned long long*)(@)"}}
  - {names: [cuTexRefGetAddressMode], arguments: 3, to: hipTexRefGetAddressMode,
     report: "hipTexRefGetAddressMode takes hipTextureAddressMode* as argument 1, in place of CUaddress_mode*"}
  - {names: [cuTexRefGetFilterMode], arguments: 2, to: hipTexRefGetFilterMode,
     report: "hipTexRefGetFilterMode takes hipTextureFilterMode* as argument 1, in place of CUfilter_mode*"}
  - {names: [cuTexRefGetMipmapFilterMode], arguments: 2, to: hipTexRefGetMipmapFilterMode,
     report: "hipTexRefGetMipmapFilterMode takes hipTextureFilterMode* as argument 1, in place of CUfilter_mode*"}
  - {names: [cuTexRefSetAddressMode], arguments: 3, to: hipTexRefSetAddressMode,
     report: "hipTexRefSetAddressMode takes hipTextureAddressMode as argument 3, in place of CUaddress_mode"}
  - {names: [cuTexRefSetFilterMode], arguments: 2, to: hipTexRefSetFilterMode,
     report: "hipTexRefSetFilterMode takes hipTextureFilterMode as argument 2, in place of CUfilter_mode"}
  - {names: [cuTexRefSetMipmapFilterMode], arguments: 2, to: hipTexRefSetMipmapFilterMode,
     report: "hipTexRefSetMipmapFilterMode takes hipTextureFilterMode as argument 2, in place of CUfilter_mode"}
  - {names: [cublasCgetriBatched], arguments: 9, to: hipblasCgetriBatched,
     wrap: {3: "(hipComplex* const*)(@)", 5: "(int*)(@)"}}
  - {names: [cublasCgetrsBatched], arguments: 11, to: hipblasCgetrsBatched,
     wrap: {5: "(hipComplex* const*)(@)"}}
  - {names: [cublasDgetriBatched], arguments: 9, to: hipblasDgetriBatched,
     wrap: {3: "(double* const*)(@)", 5: "(int*)(@)"}}
  - {names: [cublasDgetrsBatched], arguments: 11, to: hipblasDgetrsBatched,
     wrap: {5: "(double* const*)(@)"}}
  - {names: [cublasGemmBatchedEx_64], arguments: 20, to: hipblasGemmBatchedEx_64,
     wrap: {8: "(const void**)(@)", 11: "(const void**)(@)", 15: "(void**)(@)"}}
  - {names: [cublasSgetriBatched], arguments: 9, to: hipblasSgetriBatched,
     wrap: {3: "(float* const*)(@)", 5: "(int*)(@)"}}
  - {names: [cublasSgetrsBatched], arguments: 11, to: hipblasSgetrsBatched,
     wrap: {5: "(float* const*)(@)"}}
  - {names: [cublasZgetriBatched], arguments: 9, to: hipblasZgetriBatched,
     wrap: {3: "(hipDoubleComplex* const*)(@)", 5: "(int*)(@)"}}
  - {names: [cublasZgetrsBatched], arguments: 11, to: hipblasZgetrsBatched,
     wrap: {5: "(hipDoubleComplex* const*)(@)"}}
  - {names: [cudaDeviceGetTexture1DLinearMaxWidth], arguments: 3, to: hipDeviceGetTexture1DLinearMaxWidth, before: "7.2",
     report: "hipDeviceGetTexture1DLinearMaxWidth takes (mem_pool, device)"}
  - {names: [cudaGraphExecMemcpyNodeSetParams], arguments: 3, to: hipGraphExecMemcpyNodeSetParams,
     wrap: {3: "(hipMemcpy3DParms*)(@)"}}
  - {names: [cudaMemcpy3DBatchAsync], arguments: 4, to: hipMemcpy3DBatchAsync,
     report: "hipMemcpy3DBatchAsync takes (numOps, opList, failIdx, flags, stream)"}
  - {names: [cudaMemcpy3DPeer], arguments: 1, to: hipMemcpy3DPeer,
     wrap: {1: "(hipMemcpy3DPeerParms*)(@)"}}
  - {names: [cudaMemcpy3DPeerAsync], arguments: 1, to: hipMemcpy3DPeerAsync,
     wrap: {1: "(hipMemcpy3DPeerParms*)(@)"}}
  - {names: [cudaMemcpy3DPeerAsync], arguments: 2, to: hipMemcpy3DPeerAsync,
     wrap: {1: "(hipMemcpy3DPeerParms*)(@)"}}
  - {names: [cudaMemcpyBatchAsync], arguments: 8, to: hipMemcpyBatchAsync,
     report: "hipMemcpyBatchAsync takes size_t* as argument 8, in place of cudaStream_t"}
  - {names: [cudnnBackendSetAttribute], arguments: 5, to: miopenBackendSetAttribute,
     wrap: {5: "(void*)(@)"}}
  - {names: [cudnnBatchNormalizationForwardInference], arguments: 14, to: miopenBatchNormalizationForwardInference,
     wrap: {3: "(void*)(@)", 4: "(void*)(@)", 10: "(void*)(@)", 11: "(void*)(@)", 12: "(void*)(@)", 13: "(void*)(@)"}}
  - {names: [cudnnBatchNormalizationForwardTraining], arguments: 17, to: miopenBatchNormalizationForwardTraining,
     wrap: {3: "(void*)(@)", 4: "(void*)(@)", 10: "(void*)(@)", 11: "(void*)(@)"}}
  - {names: [cudnnConvolutionBackwardData], arguments: 13, to: miopenConvolutionBackwardData,
     report: "miopenConvolutionBackwardData takes (handle, alpha, dyDesc, dy, wDesc, w, convDesc, algo, beta, dxDesc, dx, workSpace, workSpaceSize)"}
  - {names: [cudnnConvolutionForward], arguments: 13, to: miopenConvolutionForward,
     report: "miopenConvolutionForward takes (handle, alpha, xDesc, x, wDesc, w, convDesc, algo, beta, yDesc, y, workSpace, workSpaceSize)"}
  - {names: [cudnnDropoutBackward], arguments: 8, to: miopenDropoutBackward,
     report: "miopenDropoutBackward takes (handle, dropoutDesc, noise_shape, dyDesc, dy, dxDesc, dx, reserveSpace, reserveSpaceSizeInBytes)"}
  - {names: [cudnnDropoutForward], arguments: 8, to: miopenDropoutForward,
     report: "miopenDropoutForward takes (handle, dropoutDesc, noise_shape, xDesc, x, yDesc, y, reserveSpace, reserveSpaceSizeInBytes)"}
  - {names: [cudnnFindConvolutionForwardAlgorithmEx], arguments: 13, to: miopenFindConvolutionForwardAlgorithm,
     report: "miopenFindConvolutionForwardAlgorithm takes (handle, xDesc, x, wDesc, w, convDesc, yDesc, y, requestAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSize, exhaustiveSearch)"}
  - {names: [cudnnGetCTCLossDescriptor], arguments: 2, to: miopenGetCTCLossDescriptor,
     report: "miopenGetCTCLossDescriptor takes (ctcLossDesc, dataType, blank_label_id, apply_softmax_layer)"}
  - {names: [cudnnGetConvolutionBackwardDataWorkspaceSize], arguments: 7, to: miopenConvolutionBackwardDataGetWorkSpaceSize,
     report: "miopenConvolutionBackwardDataGetWorkSpaceSize takes (handle, dyDesc, wDesc, convDesc, dxDesc, workSpaceSize)"}
  - {names: [cudnnGetConvolutionForwardWorkspaceSize], arguments: 7, to: miopenConvolutionForwardGetWorkSpaceSize,
     report: "miopenConvolutionForwardGetWorkSpaceSize takes (handle, wDesc, xDesc, convDesc, yDesc, workSpaceSize)"}
  - {names: [cudnnGetDropoutDescriptor], arguments: 5, to: miopenGetDropoutDescriptor,
     report: "miopenGetDropoutDescriptor takes (dropoutDesc, handle, dropout, states, seed, use_mask, state_evo, rng_mode)"}
  - {names: [cudnnGetLRNDescriptor], arguments: 5, to: miopenGetLRNDescriptor,
     report: "miopenGetLRNDescriptor takes (lrnDesc, mode, lrnN, lrnAlpha, lrnBeta, lrnK)"}
  - {names: [cudnnGetPooling2dDescriptor], arguments: 9, to: miopenGet2dPoolingDescriptor,
     report: "miopenGet2dPoolingDescriptor takes (poolDesc, mode, windowHeight, windowWidth, pad_h, pad_w, stride_h, stride_w)"}
  - {names: [cudnnGetPoolingNdDescriptor], arguments: 8, to: miopenGetNdPoolingDescriptor,
     report: "miopenGetNdPoolingDescriptor takes (poolDesc, nbDimsRequested, mode, nbDims, windowDimA, padA, stridesA)"}
  - {names: [cudnnGetRNNDescriptor_v6], arguments: 10, to: miopenGetRNNDescriptor_V2,
     report: "miopenGetRNNDescriptor_V2 takes (rnnDesc, hiddenSize, layer, dropoutDesc, inputMode, dirMode, rnnMode, biasMode, algoMode, dataType)"}
  - {names: [cudnnRNNBackwardWeights], arguments: 15, to: miopenRNNBackwardWeights,
     report: "miopenRNNBackwardWeights takes (handle, rnnDesc, sequenceLen, xDesc, x, hxDesc, hx, yDesc, y, dwDesc, dw, workSpace, workSpaceNumBytes, reserveSpace, reserveSpaceNumBytes)"}
  - {names: [cudnnRestoreDropoutDescriptor], arguments: 6, to: miopenRestoreDropoutDescriptor,
     report: "miopenRestoreDropoutDescriptor takes (dropoutDesc, handle, dropout, states, stateSizeInBytes, seed, use_mask, state_evo, rng_mode)"}
  - {names: [cudnnSetCTCLossDescriptor], arguments: 2, to: miopenSetCTCLossDescriptor,
     report: "miopenSetCTCLossDescriptor takes (ctcLossDesc, dataType, blank_label_id, apply_softmax_layer)"}
  - {names: [cudnnSetDropoutDescriptor], arguments: 6, to: miopenSetDropoutDescriptor,
     report: "miopenSetDropoutDescriptor takes (dropoutDesc, handle, dropout, states, stateSizeInBytes, seed, use_mask, state_evo, rng_mode)"}
  - {names: [cudnnSetLRNDescriptor], arguments: 5, to: miopenSetLRNDescriptor,
     report: "miopenSetLRNDescriptor takes (lrnDesc, mode, lrnN, lrnAlpha, lrnBeta, lrnK)"}
  - {names: [cudnnSetPooling2dDescriptor], arguments: 9, to: miopenSet2dPoolingDescriptor,
     report: "miopenSet2dPoolingDescriptor takes (poolDesc, mode, windowHeight, windowWidth, pad_h, pad_w, stride_h, stride_w)"}
  - {names: [cudnnSetPoolingNdDescriptor], arguments: 7, to: miopenSetNdPoolingDescriptor,
     report: "miopenSetNdPoolingDescriptor takes (poolDesc, mode, nbDims, windowDimA, padA, stridesA)"}
  - {names: [cudnnSetRNNDescriptor_v6], arguments: 10, to: miopenSetRNNDescriptor_V2,
     report: "miopenSetRNNDescriptor_V2 takes (rnnDesc, hsize, nlayers, dropoutDesc, inMode, direction, rnnMode, biasMode, algo, dataType)"}
  - {names: [cudnnSoftmaxBackward], arguments: 11, to: miopenSoftmaxBackward_V2,
     report: "miopenSoftmaxBackward_V2 takes (handle, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx, algorithm, mode)"}
  - {names: [cudnnSoftmaxForward], arguments: 9, to: miopenSoftmaxForward_V2,
     report: "miopenSoftmaxForward_V2 takes (handle, alpha, xDesc, x, beta, yDesc, y, algorithm, mode)"}
  - {names: [cufftGetProperty], arguments: 2, to: hipfftGetProperty,
     report: "hipfftGetProperty takes hipfftLibraryPropertyType as argument 1, in place of libraryPropertyType"}
  - {names: [curandGetScrambleConstants32], arguments: 1, to: hiprandGetScrambleConstants32,
     wrap: {1: "(const unsigned int**)(@)"}}
  - {names: [curandGetScrambleConstants64], arguments: 1, to: hiprandGetScrambleConstants64,
     wrap: {1: "(const unsigned long long**)(@)"}}
  - {names: [cusparseCcsr2gebsr_bufferSize], arguments: 11, to: hipsparseCcsr2gebsr_bufferSize,
     report: "hipsparseCcsr2gebsr_bufferSize takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseCgebsr2gebsc_bufferSize], arguments: 10, to: hipsparseCgebsr2gebsc_bufferSize,
     report: "hipsparseCgebsr2gebsc_bufferSize takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseDcsr2gebsr_bufferSize], arguments: 11, to: hipsparseDcsr2gebsr_bufferSize,
     report: "hipsparseDcsr2gebsr_bufferSize takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseDgebsr2gebsc_bufferSize], arguments: 10, to: hipsparseDgebsr2gebsc_bufferSize,
     report: "hipsparseDgebsr2gebsc_bufferSize takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseScsr2gebsr_bufferSize], arguments: 11, to: hipsparseScsr2gebsr_bufferSize,
     report: "hipsparseScsr2gebsr_bufferSize takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseSgebsr2gebsc_bufferSize], arguments: 10, to: hipsparseSgebsr2gebsc_bufferSize,
     report: "hipsparseSgebsr2gebsc_bufferSize takes size_t* as argument 10, in place of int*"}
  - {names: [cusparseSpSM_solve], arguments: 10, to: hipsparseSpSM_solve,
     report: "hipsparseSpSM_solve takes (handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, externalBuffer)"}
  - {names: [cusparseSpVV_bufferSize], arguments: 7, to: hipsparseSpVV_bufferSize,
     wrap: {5: "(void*)(@)"}}
  - {names: [cusparseZcsr2gebsr_bufferSize], arguments: 11, to: hipsparseZcsr2gebsr_bufferSize,
     report: "hipsparseZcsr2gebsr_bufferSize takes size_t* as argument 11, in place of int*"}
  - {names: [cusparseZgebsr2gebsc_bufferSize], arguments: 10, to: hipsparseZgebsr2gebsc_bufferSize,
     report: "hipsparseZgebsr2gebsc_bufferSize takes size_t* as argument 10, in place of int*"}
  - {names: [nvrtcCreateProgram], arguments: 6, to: hiprtcCreateProgram,
     wrap: {5: "(const char**)(@)", 6: "(const char**)(@)"}}
