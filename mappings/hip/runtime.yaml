version: 1
target: rocm
library: runtime
title: CUDA runtime to HIP
naming: {cuda: hip, CUDA: HIP, CUDART_: HIP_, make_cuda: make_hip}
headers:
  cuda_runtime.h: hip/hip_runtime.h
  builtin_types.h: hip/hip_runtime.h
  host_defines.h: hip/hip_runtime.h
  host_config.h: hip/hip_runtime.h
  crt/host_defines.h: hip/hip_runtime.h
  crt/host_config.h: hip/hip_runtime.h
  device_types.h: hip/hip_runtime.h
  cuda_device_runtime_api.h: hip/hip_runtime.h
  cuda_texture_types.h: hip/hip_runtime.h
  cuda_surface_types.h: hip/hip_runtime.h
  cuda_runtime_api.h: hip/hip_runtime_api.h
  cuda_profiler_api.h: hip/hip_runtime_api.h
  driver_types.h: hip/hip_runtime_api.h
  driver_functions.h: hip/hip_runtime_api.h
  channel_descriptor.h: hip/hip_runtime_api.h
  texture_types.h: hip/hip_runtime_api.h
  surface_types.h: hip/hip_runtime_api.h
  library_types.h: hip/library_types.h
  math_constants.h: hip/hip_math_constants.h
same: [texture]
missing: [
  CUDA_EGL_MAX_PLANES, CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC,
  CUDA_EMULATION_MANTISSA_CONTROL_FIXED, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE, CUDA_EMULATION_STRATEGY_DEFAULT,
  CUDA_EMULATION_STRATEGY_EAGER, CUDA_EMULATION_STRATEGY_PERFORMANT, CUeglStreamConnection_st,
  CUexternalMemory_st, CUexternalSemaphore_st, CUkern_st, cudaArrayColorAttachment,
  cudaArrayDeferredMapping, cudaArrayGetMemoryRequirements, cudaArrayGetPlane,
  cudaArrayGetSparseProperties, cudaArrayMemoryRequirements, cudaArraySparse,
  cudaArraySparseProperties, cudaArraySparsePropertiesSingleMipTail, cudaAsyncCallback,
  cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t, cudaAsyncNotificationInfo,
  cudaAsyncNotificationInfo_t, cudaAsyncNotificationType, cudaAsyncNotificationTypeOverBudget,
  cudaAsyncNotificationType_enum, cudaAtomicCapabilityReduction, cudaAtomicCapabilityScalar128,
  cudaAtomicCapabilityScalar32, cudaAtomicCapabilityScalar64, cudaAtomicCapabilitySigned,
  cudaAtomicCapabilityUnsigned, cudaAtomicCapabilityVector32x4, cudaAtomicOperation,
  cudaAtomicOperationAnd, cudaAtomicOperationCAS, cudaAtomicOperationCapability,
  cudaAtomicOperationExchange, cudaAtomicOperationFloatAdd, cudaAtomicOperationFloatMax,
  cudaAtomicOperationFloatMin, cudaAtomicOperationIntegerAdd, cudaAtomicOperationIntegerDecrement,
  cudaAtomicOperationIntegerIncrement, cudaAtomicOperationIntegerMax, cudaAtomicOperationIntegerMin,
  cudaAtomicOperationOr, cudaAtomicOperationXOR, cudaCGScope, cudaCGScopeGrid, cudaCGScopeInvalid,
  cudaCGScopeMultiGrid, cudaChannelFormatKindNV12, cudaChannelFormatKindSignedBlockCompressed4,
  cudaChannelFormatKindSignedBlockCompressed5, cudaChannelFormatKindSignedBlockCompressed6H,
  cudaChannelFormatKindSignedNormalized16X1, cudaChannelFormatKindSignedNormalized16X2,
  cudaChannelFormatKindSignedNormalized16X4, cudaChannelFormatKindSignedNormalized8X1,
  cudaChannelFormatKindSignedNormalized8X2, cudaChannelFormatKindSignedNormalized8X4,
  cudaChannelFormatKindUnsignedBlockCompressed1, cudaChannelFormatKindUnsignedBlockCompressed1SRGB,
  cudaChannelFormatKindUnsignedBlockCompressed2, cudaChannelFormatKindUnsignedBlockCompressed2SRGB,
  cudaChannelFormatKindUnsignedBlockCompressed3, cudaChannelFormatKindUnsignedBlockCompressed3SRGB,
  cudaChannelFormatKindUnsignedBlockCompressed4, cudaChannelFormatKindUnsignedBlockCompressed5,
  cudaChannelFormatKindUnsignedBlockCompressed6H, cudaChannelFormatKindUnsignedBlockCompressed7,
  cudaChannelFormatKindUnsignedBlockCompressed7SRGB, cudaChannelFormatKindUnsignedNormalized1010102,
  cudaChannelFormatKindUnsignedNormalized16X1, cudaChannelFormatKindUnsignedNormalized16X2,
  cudaChannelFormatKindUnsignedNormalized16X4, cudaChannelFormatKindUnsignedNormalized8X1,
  cudaChannelFormatKindUnsignedNormalized8X2, cudaChannelFormatKindUnsignedNormalized8X4,
  cudaClusterSchedulingPolicy, cudaClusterSchedulingPolicyDefault,
  cudaClusterSchedulingPolicyLoadBalancing, cudaClusterSchedulingPolicySpread,
  cudaConditionalNodeParams, cudaCreateChannelDescNV12, cudaCtxResetPersistingL2Cache,
  cudaD3D10DeviceList, cudaD3D10DeviceListAll, cudaD3D10DeviceListCurrentFrame,
  cudaD3D10DeviceListNextFrame, cudaD3D10GetDevice, cudaD3D10GetDevices, cudaD3D10MapFlags,
  cudaD3D10MapFlagsNone, cudaD3D10MapFlagsReadOnly, cudaD3D10MapFlagsWriteDiscard,
  cudaD3D10RegisterFlags, cudaD3D10RegisterFlagsArray, cudaD3D10RegisterFlagsNone,
  cudaD3D11DeviceList, cudaD3D11DeviceListAll, cudaD3D11DeviceListCurrentFrame,
  cudaD3D11DeviceListNextFrame, cudaD3D11GetDevice, cudaD3D11GetDevices, cudaD3D9DeviceList,
  cudaD3D9DeviceListAll, cudaD3D9DeviceListCurrentFrame, cudaD3D9DeviceListNextFrame,
  cudaD3D9GetDevice, cudaD3D9GetDevices, cudaD3D9GetDirect3DDevice, cudaD3D9MapFlags,
  cudaD3D9MapFlagsNone, cudaD3D9MapFlagsReadOnly, cudaD3D9MapFlagsWriteDiscard,
  cudaD3D9RegisterFlags, cudaD3D9RegisterFlagsArray, cudaD3D9RegisterFlagsNone,
  cudaD3D9RegisterResource, cudaD3D9SetDirect3DDevice, cudaDevAttrCanFlushRemoteWrites,
  cudaDevAttrClusterLaunch, cudaDevAttrD3D12CigSupported,
  cudaDevAttrDeferredMappingCudaArraySupported, cudaDevAttrGPUDirectRDMAFlushWritesOptions,
  cudaDevAttrGPUDirectRDMASupported, cudaDevAttrGPUDirectRDMAWritesOrdering,
  cudaDevAttrGpuPciDeviceId, cudaDevAttrGpuPciSubsystemId, cudaDevAttrHostMemoryPoolsSupported,
  cudaDevAttrHostNumaMemoryPoolsSupported, cudaDevAttrHostNumaMultinodeIpcSupported,
  cudaDevAttrHostRegisterReadOnlySupported, cudaDevAttrIpcEventSupport, cudaDevAttrMax,
  cudaDevAttrMaxAccessPolicyWindowSize, cudaDevAttrMaxPersistingL2CacheSize,
  cudaDevAttrMaxSurface1DLayeredLayers, cudaDevAttrMaxSurface2DLayeredLayers,
  cudaDevAttrMaxSurfaceCubemapLayeredLayers, cudaDevAttrMaxTexture1DLayeredLayers,
  cudaDevAttrMaxTexture2DLayeredLayers, cudaDevAttrMaxTextureCubemapLayeredLayers,
  cudaDevAttrMemSyncDomainCount, cudaDevAttrMpsEnabled, cudaDevAttrNumaConfig, cudaDevAttrNumaId,
  cudaDevAttrOnlyPartialHostNativeAtomicSupported, cudaDevAttrReserved122, cudaDevAttrReserved123,
  cudaDevAttrReserved124, cudaDevAttrReserved127, cudaDevAttrReserved128, cudaDevAttrReserved129,
  cudaDevAttrReserved132, cudaDevAttrReserved141, cudaDevAttrReserved92, cudaDevAttrReserved93,
  cudaDevAttrReservedSharedMemoryPerBlock, cudaDevAttrSparseCudaArraySupported,
  cudaDevAttrTimelineSemaphoreInteropSupported, cudaDevAttrVulkanCigSupported,
  cudaDevP2PAttrOnlyPartialNativeAtomicSupported, cudaDeviceFlushGPUDirectRDMAWrites,
  cudaDeviceGetHostAtomicCapabilities, cudaDeviceGetNvSciSyncAttributes,
  cudaDeviceGetP2PAtomicCapabilities, cudaDeviceMask, cudaDeviceNumaConfig,
  cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode, cudaDeviceRegisterAsyncNotification,
  cudaDeviceSyncMemops, cudaDeviceUnregisterAsyncNotification, cudaEGLStreamConsumerAcquireFrame,
  cudaEGLStreamConsumerConnect, cudaEGLStreamConsumerConnectWithFlags,
  cudaEGLStreamConsumerDisconnect, cudaEGLStreamConsumerReleaseFrame, cudaEGLStreamProducerConnect,
  cudaEGLStreamProducerDisconnect, cudaEGLStreamProducerPresentFrame,
  cudaEGLStreamProducerReturnFrame, cudaEglColorFormat, cudaEglColorFormatA, cudaEglColorFormatABGR,
  cudaEglColorFormatARGB, cudaEglColorFormatAYUV, cudaEglColorFormatAYUV_ER, cudaEglColorFormatBGR,
  cudaEglColorFormatBGRA, cudaEglColorFormatBayer10BGGR, cudaEglColorFormatBayer10CCCC,
  cudaEglColorFormatBayer10GBRG, cudaEglColorFormatBayer10GRBG, cudaEglColorFormatBayer10RGGB,
  cudaEglColorFormatBayer12BCCR, cudaEglColorFormatBayer12BGGR, cudaEglColorFormatBayer12CBRC,
  cudaEglColorFormatBayer12CCCC, cudaEglColorFormatBayer12CRBC, cudaEglColorFormatBayer12GBRG,
  cudaEglColorFormatBayer12GRBG, cudaEglColorFormatBayer12RCCB, cudaEglColorFormatBayer12RGGB,
  cudaEglColorFormatBayer14BGGR, cudaEglColorFormatBayer14GBRG, cudaEglColorFormatBayer14GRBG,
  cudaEglColorFormatBayer14RGGB, cudaEglColorFormatBayer20BGGR, cudaEglColorFormatBayer20GBRG,
  cudaEglColorFormatBayer20GRBG, cudaEglColorFormatBayer20RGGB, cudaEglColorFormatBayerBCCR,
  cudaEglColorFormatBayerBGGR, cudaEglColorFormatBayerCBRC, cudaEglColorFormatBayerCRBC,
  cudaEglColorFormatBayerGBRG, cudaEglColorFormatBayerGRBG, cudaEglColorFormatBayerIspBGGR,
  cudaEglColorFormatBayerIspGBRG, cudaEglColorFormatBayerIspGRBG, cudaEglColorFormatBayerIspRGGB,
  cudaEglColorFormatBayerRCCB, cudaEglColorFormatBayerRGGB, cudaEglColorFormatL,
  cudaEglColorFormatR, cudaEglColorFormatRG, cudaEglColorFormatRGB, cudaEglColorFormatRGBA,
  cudaEglColorFormatUYVY2020, cudaEglColorFormatUYVY422, cudaEglColorFormatUYVY709,
  cudaEglColorFormatUYVY709_ER, cudaEglColorFormatUYVY_ER, cudaEglColorFormatVYUY,
  cudaEglColorFormatVYUY_ER, cudaEglColorFormatY, cudaEglColorFormatY10V10U10_420SemiPlanar,
  cudaEglColorFormatY10V10U10_420SemiPlanar_2020, cudaEglColorFormatY10V10U10_420SemiPlanar_709,
  cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER, cudaEglColorFormatY10V10U10_420SemiPlanar_ER,
  cudaEglColorFormatY10V10U10_422SemiPlanar, cudaEglColorFormatY10V10U10_422SemiPlanar_2020,
  cudaEglColorFormatY10V10U10_422SemiPlanar_709, cudaEglColorFormatY10V10U10_444SemiPlanar,
  cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER, cudaEglColorFormatY10V10U10_444SemiPlanar_ER,
  cudaEglColorFormatY10_709_ER, cudaEglColorFormatY10_ER, cudaEglColorFormatY12V12U12_420SemiPlanar,
  cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER, cudaEglColorFormatY12V12U12_420SemiPlanar_ER,
  cudaEglColorFormatY12V12U12_444SemiPlanar, cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER,
  cudaEglColorFormatY12V12U12_444SemiPlanar_ER, cudaEglColorFormatY12_709_ER,
  cudaEglColorFormatY12_ER, cudaEglColorFormatYUV420Planar, cudaEglColorFormatYUV420Planar_2020,
  cudaEglColorFormatYUV420Planar_709, cudaEglColorFormatYUV420Planar_ER,
  cudaEglColorFormatYUV420SemiPlanar, cudaEglColorFormatYUV420SemiPlanar_2020,
  cudaEglColorFormatYUV420SemiPlanar_709, cudaEglColorFormatYUV420SemiPlanar_ER,
  cudaEglColorFormatYUV422Planar, cudaEglColorFormatYUV422Planar_ER,
  cudaEglColorFormatYUV422SemiPlanar, cudaEglColorFormatYUV422SemiPlanar_ER,
  cudaEglColorFormatYUV444Planar, cudaEglColorFormatYUV444Planar_ER,
  cudaEglColorFormatYUV444SemiPlanar, cudaEglColorFormatYUV444SemiPlanar_ER, cudaEglColorFormatYUVA,
  cudaEglColorFormatYUVA_ER, cudaEglColorFormatYUV_ER, cudaEglColorFormatYUYV422,
  cudaEglColorFormatYUYV_ER, cudaEglColorFormatYVU420Planar, cudaEglColorFormatYVU420Planar_2020,
  cudaEglColorFormatYVU420Planar_709, cudaEglColorFormatYVU420Planar_ER,
  cudaEglColorFormatYVU420SemiPlanar, cudaEglColorFormatYVU420SemiPlanar_2020,
  cudaEglColorFormatYVU420SemiPlanar_709, cudaEglColorFormatYVU420SemiPlanar_ER,
  cudaEglColorFormatYVU422Planar, cudaEglColorFormatYVU422Planar_ER,
  cudaEglColorFormatYVU422SemiPlanar, cudaEglColorFormatYVU422SemiPlanar_ER,
  cudaEglColorFormatYVU444Planar, cudaEglColorFormatYVU444Planar_ER,
  cudaEglColorFormatYVU444SemiPlanar, cudaEglColorFormatYVU444SemiPlanar_ER, cudaEglColorFormatYVYU,
  cudaEglColorFormatYVYU_ER, cudaEglColorFormatY_709_ER, cudaEglColorFormatY_ER,
  cudaEglColorFormat_enum, cudaEglFrame, cudaEglFrameType, cudaEglFrameTypeArray,
  cudaEglFrameTypePitch, cudaEglFrameType_enum, cudaEglFrame_st, cudaEglPlaneDesc,
  cudaEglPlaneDesc_st, cudaEglResourceLocationFlags, cudaEglResourceLocationFlags_enum,
  cudaEglResourceLocationSysmem, cudaEglResourceLocationVidmem, cudaEglStreamConnection,
  cudaEmulationMantissaControl, cudaEmulationMantissaControl_t, cudaEmulationSpecialValuesSupport,
  cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy, cudaEmulationStrategy_t,
  cudaErrorCallRequiresNewerDriver, cudaErrorCdpNotSupported, cudaErrorCdpVersionMismatch,
  cudaErrorCompatNotSupportedOnDevice, cudaErrorContained, cudaErrorDeviceNotLicensed,
  cudaErrorDevicesUnavailable, cudaErrorDuplicateSurfaceName, cudaErrorDuplicateTextureName,
  cudaErrorDuplicateVariableName, cudaErrorExternalDevice, cudaErrorFunctionNotLoaded,
  cudaErrorHardwareStackError, cudaErrorIllegalInstruction, cudaErrorIncompatibleDriverContext,
  cudaErrorInvalidAddressSpace, cudaErrorInvalidClusterSize, cudaErrorInvalidFilterSetting,
  cudaErrorInvalidNormSetting, cudaErrorInvalidPc, cudaErrorInvalidResourceConfiguration,
  cudaErrorInvalidResourceType, cudaErrorInvalidSurface, cudaErrorInvalidTextureBinding,
  cudaErrorJitCompilationDisabled, cudaErrorJitCompilerNotFound, cudaErrorLaunchFileScopedSurf,
  cudaErrorLaunchFileScopedTex, cudaErrorLaunchIncompatibleTexturing,
  cudaErrorLaunchMaxDepthExceeded, cudaErrorLaunchPendingCountExceeded, cudaErrorLossyQuery,
  cudaErrorMisalignedAddress, cudaErrorMpsClientTerminated, cudaErrorMpsConnectionFailed,
  cudaErrorMpsMaxClientsReached, cudaErrorMpsMaxConnectionsReached, cudaErrorMpsRpcFailure,
  cudaErrorMpsServerNotReady, cudaErrorNotPermitted, cudaErrorNvlinkUncorrectable,
  cudaErrorSoftwareValidityNotEstablished, cudaErrorStartupFailure, cudaErrorStubLibrary,
  cudaErrorSyncDepthExceeded, cudaErrorSystemDriverMismatch, cudaErrorSystemNotReady,
  cudaErrorTensorMemoryLeak, cudaErrorTimeout, cudaErrorTooManyPeers,
  cudaErrorUnsupportedDevSideSync, cudaErrorUnsupportedExecAffinity, cudaErrorUnsupportedPtxVersion,
  cudaEventCreateFromEGLSync, cudaExternalSemaphoreSignalSkipNvSciBufMemSync,
  cudaExternalSemaphoreWaitSkipNvSciBufMemSync, cudaFlushGPUDirectRDMAWritesScope,
  cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
  cudaFlushGPUDirectRDMAWritesToAllDevices, cudaFlushGPUDirectRDMAWritesToOwner, cudaFormatModeAuto,
  cudaFormatModeForced, cudaFuncAttributeClusterDimMustBeSet,
  cudaFuncAttributeClusterSchedulingPolicyPreference,
  cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
  cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth, cudaFuncGetName,
  cudaFuncGetParamInfo, cudaGLMapFlags, cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly,
  cudaGLMapFlagsWriteDiscard, cudaGetCurrentGraphExec, cudaGetDriverEntryPointByVersion,
  cudaGetDriverEntryPointFlags, cudaGetExportTable, cudaGetKernel, cudaGetParameterBufferV2,
  cudaGetSurfaceObjectResourceDesc, cudaGraphAddDependencies_v2, cudaGraphAddNode_v2,
  cudaGraphChildGraphNodeOwnership, cudaGraphChildGraphOwnershipClone,
  cudaGraphChildGraphOwnershipMove, cudaGraphCondAssignDefault, cudaGraphCondTypeIf,
  cudaGraphCondTypeSwitch, cudaGraphCondTypeWhile, cudaGraphConditionalHandle,
  cudaGraphConditionalHandleFlags, cudaGraphConditionalNodeType,
  cudaGraphDebugDotFlagsConditionalNodeParams, cudaGraphDeviceNode_t,
  cudaGraphExecUpdateErrorAttributesChanged, cudaGraphExecUpdateResultInfo,
  cudaGraphExecUpdateResultInfo_st, cudaGraphGetEdges_v2,
  cudaGraphInstantiateConditionalHandleUnused, cudaGraphKernelNodeField,
  cudaGraphKernelNodeFieldEnabled, cudaGraphKernelNodeFieldGridDim, cudaGraphKernelNodeFieldInvalid,
  cudaGraphKernelNodeFieldParam, cudaGraphKernelNodeSetEnabled, cudaGraphKernelNodeSetGridDim,
  cudaGraphKernelNodeSetParam, cudaGraphKernelNodeUpdate, cudaGraphKernelNodeUpdatesApply,
  cudaGraphNodeGetDependencies_v2, cudaGraphNodeGetDependentNodes_v2, cudaGraphNodeTypeConditional,
  cudaGraphRemoveDependencies_v2, cudaGraphSetConditional, cudaGraphicsCubeFace,
  cudaGraphicsCubeFaceNegativeX, cudaGraphicsCubeFaceNegativeY, cudaGraphicsCubeFaceNegativeZ,
  cudaGraphicsCubeFacePositiveX, cudaGraphicsCubeFacePositiveY, cudaGraphicsCubeFacePositiveZ,
  cudaGraphicsD3D10RegisterResource, cudaGraphicsD3D11RegisterResource,
  cudaGraphicsD3D9RegisterResource, cudaGraphicsEGLRegisterImage,
  cudaGraphicsResourceGetMappedEglFrame, cudaGraphicsResourceGetMappedMipmappedArray,
  cudaGraphicsResourceSetMapFlags, cudaGraphicsVDPAURegisterOutputSurface,
  cudaGraphicsVDPAURegisterVideoSurface, cudaGridDependencySynchronize, cudaHostNodeParamsV2,
  cudaInitDevice, cudaInitDeviceFlagsAreValid, cudaKernelNodeAttributeClusterDimension,
  cudaKernelNodeAttributeClusterSchedulingPolicyPreference,
  cudaKernelNodeAttributeDeviceUpdatableKernelNode, cudaKernelNodeAttributeMemSyncDomain,
  cudaKernelNodeAttributeMemSyncDomainMap, cudaKernelNodeAttributeNvlinkUtilCentricScheduling,
  cudaKernelNodeAttributePreferredSharedMemoryCarveout, cudaKernelNodeParamsV2,
  cudaKernelSetAttributeForDevice, cudaLaunchAttributeClusterDimension,
  cudaLaunchAttributeClusterSchedulingPolicyPreference,
  cudaLaunchAttributeDeviceUpdatableKernelNode, cudaLaunchAttributeIgnore,
  cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributeNvlinkUtilCentricScheduling,
  cudaLaunchAttributePreferredClusterDimension, cudaLaunchAttributePreferredSharedMemoryCarveout,
  cudaLaunchAttributeProgrammaticEvent, cudaLaunchAttributeProgrammaticStreamSerialization,
  cudaLaunchDeviceV2, cudaLibraryGetGlobal, cudaLibraryGetManaged, cudaLibraryGetUnifiedFunction,
  cudaLimitDevRuntimePendingLaunchCount, cudaLimitDevRuntimeSyncDepth,
  cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize, cudaLogIterator, cudaLogLevel,
  cudaLogLevelError, cudaLogLevelWarning, cudaLogsCallbackHandle, cudaLogsCallback_t,
  cudaLogsCurrent, cudaLogsDumpToFile, cudaLogsDumpToMemory, cudaLogsRegisterCallback,
  cudaLogsUnregisterCallback, cudaMemAllocNodeParamsV2, cudaMemAllocationTypeManaged,
  cudaMemDiscardAndPrefetchBatchAsync, cudaMemDiscardBatchAsync, cudaMemFabricHandle_st,
  cudaMemFabricHandle_t, cudaMemGetDefaultMemPool, cudaMemGetMemPool, cudaMemHandleTypeFabric,
  cudaMemPoolCreateUsageHwDecompress, cudaMemPrefetchBatchAsync,
  cudaMemRangeAttributeLastPrefetchLocationId, cudaMemRangeAttributeLastPrefetchLocationType,
  cudaMemRangeAttributePreferredLocationId, cudaMemRangeAttributePreferredLocationType,
  cudaMemSetMemPool, cudaMemsetParamsV2, cudaMipmappedArrayGetMemoryRequirements,
  cudaMipmappedArrayGetSparseProperties, cudaNvSciSyncAttrSignal, cudaNvSciSyncAttrWait,
  cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize, cudaPeerAccessDefault,
  cudaSharedCarveout, cudaSharedmemCarveoutDefault, cudaSharedmemCarveoutMaxL1,
  cudaSharedmemCarveoutMaxShared, cudaStreamGetCaptureInfo_v3, cudaStreamGraphFireAndForget,
  cudaStreamGraphFireAndForgetAsSibling, cudaStreamGraphTailLaunch,
  cudaStreamUpdateCaptureDependencies_v2, cudaSurfaceFormatMode, cudaSurfaceType1D,
  cudaSurfaceType1DLayered, cudaSurfaceType2D, cudaSurfaceType2DLayered, cudaSurfaceType3D,
  cudaSurfaceTypeCubemap, cudaSurfaceTypeCubemapLayered, cudaTriggerProgrammaticLaunchCompletion,
  cudaVDPAUGetDevice, cudaVDPAUSetVDPAUDevice, cudaWGLGetDevice,
  cudalibraryHostUniversalFunctionAndDataTable]
groups:
  - note: "HIP graphs have no conditional nodes; branch on the host"
    missing: [cudaGraphConditionalHandleCreate]
  - note: "HIP kernels cannot launch kernels"
    missing: [
      cudaGetParameterBuffer, cudaLaunchDevice, cudaStreamFireAndForget, cudaStreamTailLaunch]
  - note: "HIP shares graphics resources with OpenGL, or through external memory"
    headers:
      cuda_egl_interop.h: ~
      cuda_vdpau_interop.h: ~
      cuda_d3d9_interop.h: ~
      cuda_d3d10_interop.h: ~
      cuda_d3d11_interop.h: ~
  - note: "use hipOccupancyMaxActiveBlocksPerMultiprocessor"
    headers:
      cuda_occupancy.h: ~
  - needs: hip/hip_runtime.h
    headers:
      cuda_gl_interop.h: hip/hip_gl_interop.h
  - cuda-removed: 12.0
    missing: [
      cudaCSV, cudaCreateTextureObject_v2, cudaDevicePropDontCare,
      cudaGetTextureObjectTextureDesc_v2, cudaKeyValuePair, cudaOutputMode, cudaOutputMode_t]
  - cuda-deprecated: 3.1
    missing: [
      cudaErrorAddressOfConstant, cudaErrorMemoryValueTooLarge, cudaErrorMixedDeviceExecution,
      cudaErrorSynchronizationError, cudaErrorTextureFetchFailed, cudaErrorTextureNotBound]
  - cuda-deprecated: 4.1
    missing: [cudaErrorApiFailureBase, cudaErrorNotYetImplemented]
  - cuda-deprecated: 10.0
    missing: [
      cudaD3D10GetDirect3DDevice, cudaD3D10MapResources, cudaD3D10RegisterResource,
      cudaD3D10ResourceGetMappedArray, cudaD3D10ResourceGetMappedPitch,
      cudaD3D10ResourceGetMappedPointer, cudaD3D10ResourceGetMappedSize,
      cudaD3D10ResourceGetSurfaceDimensions, cudaD3D10ResourceSetMapFlags,
      cudaD3D10SetDirect3DDevice, cudaD3D10UnmapResources, cudaD3D10UnregisterResource,
      cudaD3D11GetDirect3DDevice, cudaD3D11SetDirect3DDevice, cudaD3D9MapResources,
      cudaD3D9ResourceGetMappedArray, cudaD3D9ResourceGetMappedPitch,
      cudaD3D9ResourceGetMappedPointer, cudaD3D9ResourceGetMappedSize,
      cudaD3D9ResourceGetSurfaceDimensions, cudaD3D9ResourceSetMapFlags, cudaD3D9UnmapResources,
      cudaD3D9UnregisterResource, cudaGLMapBufferObject, cudaGLMapBufferObjectAsync,
      cudaGLRegisterBufferObject, cudaGLSetBufferObjectMapFlags, cudaGLSetGLDevice,
      cudaGLUnmapBufferObject, cudaGLUnmapBufferObjectAsync, cudaGLUnregisterBufferObject]
  - cuda-deprecated: 10.0
    cuda-removed: 13.0
    missing: [cudaSetDoubleForDevice, cudaSetDoubleForHost, cudaThreadGetLimit, cudaThreadSetLimit]
  - cuda-deprecated: 10.1
    missing: [
      cudaErrorInvalidHostPointer, cudaMemcpyArrayToArray, cudaMemcpyFromArrayAsync,
      cudaMemcpyToArrayAsync]
  - cuda-deprecated: 11.0
    cuda-removed: 12.0
    missing: [cudaBindSurfaceToArray, cudaGetSurfaceReference, cudaProfilerInitialize]
  - cuda-deprecated: 11.5
    cuda-removed: 13.0
    missing: [cudaDevAttrMaxTimelineSemaphoreInteropSupported]
  - added: 1.5.0
    by-rule: [
      cudaError_t, cudaFree, cudaMalloc, cudaMemcpy, cudaMemcpyDefault, cudaMemcpyDeviceToDevice,
      cudaMemcpyDeviceToHost, cudaMemcpyHostToDevice, cudaMemcpyHostToHost, cudaMemcpyKind,
      cudaStream_t, cudaSuccess]
    names:
      CUstream_st: ihipStream_t
      cudaError: hipError_t
  - added: 1.6.0
    by-rule: [
      CUDA_IPC_HANDLE_SIZE, cudaArray_const_t, cudaChannelFormatDesc, cudaChannelFormatKind,
      cudaChannelFormatKindFloat, cudaChannelFormatKindNone, cudaChannelFormatKindSigned,
      cudaChannelFormatKindUnsigned, cudaChooseDevice, cudaCreateChannelDesc,
      cudaDeviceGetAttribute, cudaDeviceGetByPCIBusId, cudaDeviceGetCacheConfig, cudaDeviceGetLimit,
      cudaDeviceGetPCIBusId, cudaDeviceLmemResizeToMax, cudaDeviceMapHost, cudaDeviceReset,
      cudaDeviceScheduleAuto, cudaDeviceScheduleBlockingSync, cudaDeviceScheduleMask,
      cudaDeviceScheduleSpin, cudaDeviceScheduleYield, cudaDeviceSetCacheConfig,
      cudaDeviceSynchronize, cudaDriverGetVersion, cudaErrorAlreadyAcquired, cudaErrorAlreadyMapped,
      cudaErrorArrayIsMapped, cudaErrorFileNotFound, cudaErrorHostMemoryAlreadyRegistered,
      cudaErrorHostMemoryNotRegistered, cudaErrorIllegalAddress, cudaErrorInvalidConfiguration,
      cudaErrorInvalidDevice, cudaErrorInvalidDeviceFunction, cudaErrorInvalidGraphicsContext,
      cudaErrorInvalidMemcpyDirection, cudaErrorInvalidSource, cudaErrorInvalidSymbol,
      cudaErrorInvalidValue, cudaErrorLaunchFailure, cudaErrorLaunchOutOfResources,
      cudaErrorMissingConfiguration, cudaErrorNoDevice, cudaErrorNotMapped,
      cudaErrorNotMappedAsArray, cudaErrorNotMappedAsPointer, cudaErrorNotReady,
      cudaErrorNotSupported, cudaErrorOperatingSystem, cudaErrorPeerAccessAlreadyEnabled,
      cudaErrorPeerAccessNotEnabled, cudaErrorPeerAccessUnsupported, cudaErrorProfilerDisabled,
      cudaErrorSetOnActiveProcess, cudaErrorSharedObjectInitFailed,
      cudaErrorSharedObjectSymbolNotFound, cudaErrorUnknown, cudaErrorUnsupportedLimit,
      cudaEventBlockingSync, cudaEventCreate, cudaEventCreateWithFlags, cudaEventDefault,
      cudaEventDestroy, cudaEventDisableTiming, cudaEventElapsedTime, cudaEventInterprocess,
      cudaEventQuery, cudaEventRecord, cudaEventSynchronize, cudaEvent_t, cudaFilterModePoint,
      cudaFreeArray, cudaFuncCachePreferEqual, cudaFuncCachePreferL1, cudaFuncCachePreferNone,
      cudaFuncCachePreferShared, cudaFuncSetCacheConfig, cudaFunction_t, cudaGetDevice,
      cudaGetDeviceCount, cudaGetDeviceProperties, cudaGetErrorName, cudaGetErrorString,
      cudaGetLastError, cudaHostAlloc, cudaHostGetDevicePointer, cudaHostGetFlags, cudaHostRegister,
      cudaHostRegisterDefault, cudaHostRegisterIoMemory, cudaHostRegisterMapped,
      cudaHostRegisterPortable, cudaHostUnregister, cudaIpcCloseMemHandle, cudaIpcEventHandle_t,
      cudaIpcGetEventHandle, cudaIpcGetMemHandle, cudaIpcMemHandle_st, cudaIpcMemHandle_t,
      cudaIpcMemLazyEnablePeerAccess, cudaIpcOpenEventHandle, cudaIpcOpenMemHandle, cudaJitOption,
      cudaLaunchKernel, cudaLimitMallocHeapSize, cudaMallocArray, cudaMallocPitch, cudaMemGetInfo,
      cudaMemcpy2D, cudaMemcpy2DAsync, cudaMemcpy2DToArray, cudaMemcpy3D, cudaMemcpyAsync,
      cudaMemcpyFromSymbol, cudaMemcpyFromSymbolAsync, cudaMemcpyPeer, cudaMemcpyPeerAsync,
      cudaMemcpyToSymbol, cudaMemcpyToSymbolAsync, cudaMemoryType, cudaMemoryTypeDevice,
      cudaMemoryTypeHost, cudaMemset, cudaMemsetAsync, cudaMipmappedArray_const_t,
      cudaOccupancyMaxActiveBlocksPerMultiprocessor, cudaOccupancyMaxPotentialBlockSize,
      cudaPeekAtLastError, cudaPointerGetAttributes, cudaReadModeElementType, cudaRuntimeGetVersion,
      cudaSetDevice, cudaSetDeviceFlags, cudaSharedMemBankSizeDefault,
      cudaSharedMemBankSizeEightByte, cudaSharedMemBankSizeFourByte, cudaStreamAddCallback,
      cudaStreamCallback_t, cudaStreamCreate, cudaStreamCreateWithFlags, cudaStreamDefault,
      cudaStreamDestroy, cudaStreamGetFlags, cudaStreamNonBlocking, cudaStreamQuery,
      cudaStreamSynchronize, cudaStreamWaitEvent, cudaTextureFilterMode, cudaTextureReadMode,
      cudaTextureType1D]
    same: [textureReference]
    names:
      CUevent_st: ihipEvent_t
      cudaDevAttrClockRate: hipDeviceAttributeClockRate
      cudaDevAttrComputeCapabilityMajor: hipDeviceAttributeComputeCapabilityMajor
      cudaDevAttrComputeCapabilityMinor: hipDeviceAttributeComputeCapabilityMinor
      cudaDevAttrComputeMode: hipDeviceAttributeComputeMode
      cudaDevAttrConcurrentKernels: hipDeviceAttributeConcurrentKernels
      cudaDevAttrGlobalMemoryBusWidth: hipDeviceAttributeMemoryBusWidth
      cudaDevAttrIsMultiGpuBoard: hipDeviceAttributeIsMultiGpuBoard
      cudaDevAttrL2CacheSize: hipDeviceAttributeL2CacheSize
      cudaDevAttrMaxBlockDimX: hipDeviceAttributeMaxBlockDimX
      cudaDevAttrMaxBlockDimY: hipDeviceAttributeMaxBlockDimY
      cudaDevAttrMaxBlockDimZ: hipDeviceAttributeMaxBlockDimZ
      cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
      cudaDevAttrMaxGridDimY: hipDeviceAttributeMaxGridDimY
      cudaDevAttrMaxGridDimZ: hipDeviceAttributeMaxGridDimZ
      cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
      cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
      cudaDevAttrMaxSharedMemoryPerMultiprocessor:
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
      cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
      cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
      cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
      cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
      cudaDevAttrPciBusId: hipDeviceAttributePciBusId
      cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
      cudaDevAttrTotalConstantMemory: hipDeviceAttributeTotalConstantMemory
      cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
      cudaDeviceAttr: hipDeviceAttribute_t
      cudaDeviceBlockingSync: hipDeviceScheduleBlockingSync
      cudaDeviceProp: hipDeviceProp_t
      cudaErrorCudartUnloading: hipErrorDeinitialized
      cudaErrorDeviceAlreadyInUse: hipErrorContextAlreadyInUse
      cudaErrorDeviceUninitialized: hipErrorInvalidContext
      cudaErrorECCUncorrectable: hipErrorECCNotCorrectable
      cudaErrorInitializationError: hipErrorNotInitialized
      cudaErrorInvalidKernelImage: hipErrorInvalidImage
      cudaErrorInvalidPtx: hipErrorInvalidKernelFile
      cudaErrorInvalidResourceHandle: hipErrorInvalidHandle
      cudaErrorLaunchTimeout: hipErrorLaunchTimeOut
      cudaErrorMapBufferObjectFailed: hipErrorMapFailed
      cudaErrorMemoryAllocation: hipErrorOutOfMemory
      cudaErrorNoKernelImageForDevice: hipErrorNoBinaryForGpu
      cudaErrorSymbolNotFound: hipErrorNotFound
      cudaErrorUnmapBufferObjectFailed: hipErrorUnmapFailed
      cudaFreeHost: hipHostFree
      cudaFuncCache: hipFuncCache_t
      cudaHostAllocDefault: hipHostMallocDefault
      cudaHostAllocMapped: hipHostMallocMapped
      cudaHostAllocPortable: hipHostMallocPortable
      cudaHostAllocWriteCombined: hipHostMallocWriteCombined
      cudaLimit: hipLimit_t
      cudaMallocHost: hipHostMalloc
      cudaPointerAttributes: hipPointerAttribute_t
  - added: 1.6.0
    cuda-deprecated: 3.1
    by-rule: [cudaErrorPriorLaunchFailure]
  - added: 1.6.0
    cuda-deprecated: 5.0
    by-rule: [
      cudaErrorProfilerAlreadyStarted, cudaErrorProfilerAlreadyStopped,
      cudaErrorProfilerNotInitialized]
  - added: 1.6.0
    cuda-deprecated: 10.0
    cuda-removed: 13.0
    names:
      cudaThreadExit: hipDeviceReset
      cudaThreadGetCacheConfig: hipDeviceGetCacheConfig
      cudaThreadSetCacheConfig: hipDeviceSetCacheConfig
      cudaThreadSynchronize: hipDeviceSynchronize
  - added: 1.6.0
    cuda-deprecated: 10.1
    by-rule: [cudaErrorInvalidDevicePointer]
  - added: 1.6.0
    cuda-deprecated: 12.4
    by-rule: [cudaDeviceGetSharedMemConfig, cudaDeviceSetSharedMemConfig, cudaSharedMemConfig]
  - added: 1.6.0
    deprecated: 3.0.0
    by-rule: [cudaProfilerStart, cudaProfilerStop]
  - added: 1.6.0
    deprecated: 3.8.0
    cuda-deprecated: 10.1
    by-rule: [cudaMemcpyToArray]
  - added: 1.6.0
    deprecated: 3.8.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cudaBindTexture, cudaBindTextureToArray, cudaUnbindTexture]
  - added: 1.7.0
    by-rule: [
      cudaAddressModeBorder, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeWrap,
      cudaArray, cudaArrayCubemap, cudaArrayDefault, cudaArrayLayered, cudaArraySurfaceLoadStore,
      cudaArrayTextureGather, cudaArray_t, cudaCreateTextureObject, cudaDestroyTextureObject,
      cudaErrorInsufficientDriver, cudaExtent, cudaFilterModeLinear, cudaGetChannelDesc,
      cudaGetTextureObjectResourceDesc, cudaGetTextureObjectResourceViewDesc,
      cudaGetTextureObjectTextureDesc, cudaMalloc3DArray, cudaMemcpy3DParms, cudaMemset2D,
      cudaMipmappedArray, cudaMipmappedArray_t, cudaPitchedPtr, cudaPos,
      cudaReadModeNormalizedFloat, cudaResViewFormatFloat1, cudaResViewFormatFloat2,
      cudaResViewFormatFloat4, cudaResViewFormatHalf1, cudaResViewFormatHalf2,
      cudaResViewFormatHalf4, cudaResViewFormatNone, cudaResViewFormatSignedBlockCompressed4,
      cudaResViewFormatSignedBlockCompressed5, cudaResViewFormatSignedBlockCompressed6H,
      cudaResViewFormatSignedChar1, cudaResViewFormatSignedChar2, cudaResViewFormatSignedChar4,
      cudaResViewFormatSignedInt1, cudaResViewFormatSignedInt2, cudaResViewFormatSignedInt4,
      cudaResViewFormatSignedShort1, cudaResViewFormatSignedShort2, cudaResViewFormatSignedShort4,
      cudaResViewFormatUnsignedBlockCompressed1, cudaResViewFormatUnsignedBlockCompressed2,
      cudaResViewFormatUnsignedBlockCompressed3, cudaResViewFormatUnsignedBlockCompressed4,
      cudaResViewFormatUnsignedBlockCompressed5, cudaResViewFormatUnsignedBlockCompressed6H,
      cudaResViewFormatUnsignedBlockCompressed7, cudaResViewFormatUnsignedChar1,
      cudaResViewFormatUnsignedChar2, cudaResViewFormatUnsignedChar4, cudaResViewFormatUnsignedInt1,
      cudaResViewFormatUnsignedInt2, cudaResViewFormatUnsignedInt4, cudaResViewFormatUnsignedShort1,
      cudaResViewFormatUnsignedShort2, cudaResViewFormatUnsignedShort4, cudaResourceDesc,
      cudaResourceType, cudaResourceTypeArray, cudaResourceTypeLinear,
      cudaResourceTypeMipmappedArray, cudaResourceTypePitch2D, cudaResourceViewDesc,
      cudaResourceViewFormat, cudaTextureAddressMode, cudaTextureDesc, cudaTextureObject_t,
      cudaTextureType1DLayered, cudaTextureType2D, cudaTextureType2DLayered, cudaTextureType3D,
      cudaTextureTypeCubemap, cudaTextureTypeCubemapLayered, make_cudaExtent, make_cudaPitchedPtr,
      make_cudaPos]
  - added: 1.7.0
    deprecated: 3.8.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cudaBindTexture2D]
  - added: 1.7.0
    deprecated: 5.3.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cudaGetTextureReference]
  - added: 1.7.0
    deprecated: 5.7.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cudaBindTextureToMipmappedArray]
  - added: 1.9.0
    by-rule: [
      cudaBoundaryModeClamp, cudaBoundaryModeTrap, cudaBoundaryModeZero, cudaComputeMode,
      cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited,
      cudaCreateSurfaceObject, cudaDestroySurfaceObject, cudaDeviceCanAccessPeer,
      cudaDeviceDisablePeerAccess, cudaDeviceEnablePeerAccess, cudaErrorAssert, cudaFuncAttributes,
      cudaFuncGetAttributes, cudaMalloc3D, cudaMemset2DAsync, cudaMemset3D, cudaMemset3DAsync,
      cudaSurfaceBoundaryMode, cudaSurfaceObject_t]
    names:
      cudaDevAttrIntegrated: hipDeviceAttributeIntegrated
  - added: 1.9.0
    cuda-removed: 10.1
    by-rule: [cudaConfigureCall, cudaSetupArgument]
    names:
      cudaLaunch: hipLaunchByPtr
  - added: 1.9.0
    cuda-removed: 12.0
    same: [surfaceReference]
  - added: 1.9.0
    deprecated: 3.8.0
    cuda-deprecated: 10.1
    by-rule: [cudaMemcpyFromArray]
  - added: 1.9.0
    deprecated: 3.8.0
    cuda-deprecated: 11.0
    cuda-removed: 12.0
    by-rule: [cudaGetTextureAlignmentOffset]
  - added: 2.0.0
    by-rule: [
      cudaComputeModeExclusiveProcess, cudaDeviceGetStreamPriorityRange, cudaGetSymbolAddress,
      cudaGetSymbolSize, cudaStreamCreateWithPriority, cudaStreamGetPriority]
  - added: 2.5.0
    by-rule: [cudaMallocManaged, cudaMemAttachGlobal, cudaMemAttachHost]
  - added: 2.6.0
    by-rule: [cudaLaunchCooperativeKernel, cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags]
    names:
      cudaDevAttrCooperativeLaunch: hipDeviceAttributeCooperativeLaunch
  - added: 2.6.0
    typedef: true
    by-rule: [cudaLaunchParams]
  - added: 2.6.0
    cuda-removed: 13.0
    names:
      cudaDevAttrCooperativeMultiDeviceLaunch: hipDeviceAttributeCooperativeMultiDeviceLaunch
  - added: 2.6.0
    cuda-deprecated: 11.3
    cuda-removed: 13.0
    by-rule: [cudaLaunchCooperativeKernelMultiDevice]
  - added: 2.7.0
    names:
      cudaDevAttrMaxTexture1DWidth: hipDeviceAttributeMaxTexture1DWidth
      cudaDevAttrMaxTexture2DHeight: hipDeviceAttributeMaxTexture2DHeight
      cudaDevAttrMaxTexture2DWidth: hipDeviceAttributeMaxTexture2DWidth
      cudaDevAttrMaxTexture3DDepth: hipDeviceAttributeMaxTexture3DDepth
      cudaDevAttrMaxTexture3DHeight: hipDeviceAttributeMaxTexture3DHeight
      cudaDevAttrMaxTexture3DWidth: hipDeviceAttributeMaxTexture3DWidth
  - added: 2.8.0
    by-rule: [cudaMemcpy3DAsync]
  - added: 2.10.0
    names:
      cudaDevAttrCanMapHostMemory: hipDeviceAttributeCanMapHostMemory
      cudaDevAttrEccEnabled: hipDeviceAttributeEccEnabled
      cudaDevAttrKernelExecTimeout: hipDeviceAttributeKernelExecTimeout
      cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
      cudaDevAttrTextureAlignment: hipDeviceAttributeTextureAlignment
  - added: 3.0.0
    by-rule: [cudaMemcpy2DFromArray, cudaMemcpy2DFromArrayAsync]
    names:
      CUDA_C_16F: {to: HIP_C_16F, roc: rocblas_datatype_f16_c}
      CUDA_C_32F: {to: HIP_C_32F, roc: rocblas_datatype_f32_c}
      CUDA_C_64F: {to: HIP_C_64F, roc: rocblas_datatype_f64_c}
      CUDA_R_16F: {to: HIP_R_16F, roc: rocblas_datatype_f16_r}
      CUDA_R_32F: {to: HIP_R_32F, roc: rocblas_datatype_f32_r}
      CUDA_R_64F: {to: HIP_R_64F, roc: rocblas_datatype_f64_r}
      cudaDataType: {to: hipDataType, roc: rocblas_datatype}
      cudaDataType_t: {to: hipDataType, roc: rocblas_datatype_}
  - added: 3.2.0
    by-rule: [cudaErrorCooperativeLaunchTooLarge, cudaOccupancyDefault]
    names:
      cudaDevAttrTexturePitchAlignment: hipDeviceAttributeTexturePitchAlignment
  - added: 3.2.0
    cuda-removed: 13.0
    by-rule: [cudaCooperativeLaunchMultiDeviceNoPostSync, cudaCooperativeLaunchMultiDeviceNoPreSync]
  - added: 3.5.0
    by-rule: [
      cudaFreeMipmappedArray, cudaGetMipmappedArrayLevel, cudaIpcEventHandle_st,
      cudaMallocMipmappedArray, cudaOccupancyMaxPotentialBlockSizeWithFlags]
  - added: 3.6.0
    by-rule: [cudaGetDeviceFlags]
  - added: 3.7.0
    by-rule: [
      cudaCpuDeviceId, cudaInvalidDeviceId, cudaMemAdvise, cudaMemAdviseSetAccessedBy,
      cudaMemAdviseSetPreferredLocation, cudaMemAdviseSetReadMostly, cudaMemAdviseUnsetAccessedBy,
      cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseUnsetReadMostly, cudaMemAttachSingle,
      cudaMemPrefetchAsync, cudaMemRangeAttribute, cudaMemRangeAttributeAccessedBy,
      cudaMemRangeAttributeLastPrefetchLocation, cudaMemRangeAttributePreferredLocation,
      cudaMemRangeAttributeReadMostly, cudaMemRangeGetAttribute, cudaMemRangeGetAttributes,
      cudaMemoryAdvise, cudaStreamAttachMemAsync]
  - added: 3.8.0
    by-rule: [
      cudaDevP2PAttrAccessSupported, cudaDevP2PAttrNativeAtomicSupported,
      cudaDevP2PAttrPerformanceRank, cudaDeviceGetP2PAttribute, cudaDeviceP2PAttr]
    names:
      cudaDevP2PAttrCudaArrayAccessSupported: hipDevP2PAttrHipArrayAccessSupported
  - added: 3.9.0
    by-rule: [
      cudaFuncAttribute, cudaFuncAttributeMax, cudaFuncAttributeMaxDynamicSharedMemorySize,
      cudaFuncAttributePreferredSharedMemoryCarveout, cudaFuncSetAttribute]
  - added: 3.9.0
    cuda-deprecated: 12.4
    by-rule: [cudaFuncSetSharedMemConfig]
  - added: 3.10.0
    names:
      cudaDevAttrConcurrentManagedAccess: hipDeviceAttributeConcurrentManagedAccess
      cudaDevAttrDirectManagedMemAccessFromHost: hipDeviceAttributeDirectManagedMemAccessFromHost
      cudaDevAttrManagedMemory: hipDeviceAttributeManagedMemory
      cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
      cudaDevAttrPageableMemoryAccessUsesHostPageTables:
        hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  - added: 4.2.0
    by-rule: [cudaErrorInvalidPitchValue]
  - added: 4.3.0
    by-rule: [
      cudaDestroyExternalMemory, cudaErrorCapturedEvent, cudaErrorContextIsDestroyed,
      cudaErrorStreamCaptureImplicit, cudaErrorStreamCaptureInvalidated,
      cudaErrorStreamCaptureIsolation, cudaErrorStreamCaptureMerge, cudaErrorStreamCaptureUnjoined,
      cudaErrorStreamCaptureUnmatched, cudaErrorStreamCaptureUnsupported,
      cudaErrorStreamCaptureWrongThread, cudaExternalMemoryGetMappedBuffer,
      cudaExternalMemoryHandleTypeD3D11Resource, cudaExternalMemoryHandleTypeD3D11ResourceKmt,
      cudaExternalMemoryHandleTypeD3D12Heap, cudaExternalMemoryHandleTypeD3D12Resource,
      cudaExternalMemoryHandleTypeOpaqueFd, cudaExternalMemoryHandleTypeOpaqueWin32,
      cudaExternalMemoryHandleTypeOpaqueWin32Kmt, cudaExternalMemory_t, cudaGraphAddKernelNode,
      cudaGraphAddMemcpyNode, cudaGraphAddMemsetNode, cudaGraphCreate, cudaGraphDestroy,
      cudaGraphExecDestroy, cudaGraphExecUpdateError, cudaGraphExecUpdateErrorFunctionChanged,
      cudaGraphExecUpdateErrorNodeTypeChanged, cudaGraphExecUpdateErrorNotSupported,
      cudaGraphExecUpdateErrorParametersChanged, cudaGraphExecUpdateErrorTopologyChanged,
      cudaGraphExecUpdateErrorUnsupportedFunctionChange, cudaGraphExecUpdateResult,
      cudaGraphExecUpdateSuccess, cudaGraphExec_t, cudaGraphInstantiate, cudaGraphLaunch,
      cudaGraphNodeType, cudaGraphNodeTypeCount, cudaGraphNodeTypeEmpty,
      cudaGraphNodeTypeEventRecord, cudaGraphNodeTypeGraph, cudaGraphNodeTypeHost,
      cudaGraphNodeTypeKernel, cudaGraphNodeTypeMemcpy, cudaGraphNodeTypeMemset,
      cudaGraphNodeTypeWaitEvent, cudaGraphNode_t, cudaGraph_t, cudaHostFn_t, cudaHostNodeParams,
      cudaImportExternalMemory, cudaKernelNodeParams, cudaMemcpy2DToArrayAsync, cudaMemsetParams,
      cudaStreamBeginCapture, cudaStreamCaptureMode, cudaStreamCaptureModeGlobal,
      cudaStreamCaptureModeRelaxed, cudaStreamCaptureModeThreadLocal, cudaStreamCaptureStatus,
      cudaStreamCaptureStatusActive, cudaStreamCaptureStatusInvalidated,
      cudaStreamCaptureStatusNone, cudaStreamEndCapture]
    names:
      CUgraphExec_st: hipGraphExec
      CUgraphNode_st: hipGraphNode
      CUgraph_st: ihipGraph
      cudaDevAttrAsyncEngineCount: hipDeviceAttributeAsyncEngineCount
      cudaDevAttrCanUseHostPointerForRegisteredMem:
        hipDeviceAttributeCanUseHostPointerForRegisteredMem
      cudaDevAttrComputePreemptionSupported: hipDeviceAttributeComputePreemptionSupported
      cudaDevAttrGlobalL1CacheSupported: hipDeviceAttributeGlobalL1CacheSupported
      cudaDevAttrGpuOverlap: hipDeviceAttributeAsyncEngineCount
      cudaDevAttrHostNativeAtomicSupported: hipDeviceAttributeHostNativeAtomicSupported
      cudaDevAttrLocalL1CacheSupported: hipDeviceAttributeLocalL1CacheSupported
      cudaDevAttrMaxBlocksPerMultiprocessor: hipDeviceAttributeMaxBlocksPerMultiProcessor
      cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
      cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
      cudaDevAttrMaxSurface1DLayeredWidth: hipDeviceAttributeMaxSurface1DLayered
      cudaDevAttrMaxSurface1DWidth: hipDeviceAttributeMaxSurface1D
      cudaDevAttrMaxSurface2DHeight: hipDeviceAttributeMaxSurface2D
      cudaDevAttrMaxSurface2DLayeredHeight: hipDeviceAttributeMaxSurface2DLayered
      cudaDevAttrMaxSurface2DLayeredWidth: hipDeviceAttributeMaxSurface2DLayered
      cudaDevAttrMaxSurface2DWidth: hipDeviceAttributeMaxSurface2D
      cudaDevAttrMaxSurface3DDepth: hipDeviceAttributeMaxSurface3D
      cudaDevAttrMaxSurface3DHeight: hipDeviceAttributeMaxSurface3D
      cudaDevAttrMaxSurface3DWidth: hipDeviceAttributeMaxSurface3D
      cudaDevAttrMaxSurfaceCubemapLayeredWidth: hipDeviceAttributeMaxSurfaceCubemapLayered
      cudaDevAttrMaxSurfaceCubemapWidth: hipDeviceAttributeMaxSurfaceCubemap
      cudaDevAttrMaxTexture1DLayeredWidth: hipDeviceAttributeMaxTexture1DLayered
      cudaDevAttrMaxTexture1DLinearWidth: hipDeviceAttributeMaxTexture1DLinear
      cudaDevAttrMaxTexture1DMipmappedWidth: hipDeviceAttributeMaxTexture1DMipmap
      cudaDevAttrMaxTexture2DGatherHeight: hipDeviceAttributeMaxTexture2DGather
      cudaDevAttrMaxTexture2DGatherWidth: hipDeviceAttributeMaxTexture2DGather
      cudaDevAttrMaxTexture2DLayeredHeight: hipDeviceAttributeMaxTexture2DLayered
      cudaDevAttrMaxTexture2DLayeredWidth: hipDeviceAttributeMaxTexture2DLayered
      cudaDevAttrMaxTexture2DLinearHeight: hipDeviceAttributeMaxTexture2DLinear
      cudaDevAttrMaxTexture2DLinearPitch: hipDeviceAttributeMaxTexture2DLinear
      cudaDevAttrMaxTexture2DLinearWidth: hipDeviceAttributeMaxTexture2DLinear
      cudaDevAttrMaxTexture2DMipmappedHeight: hipDeviceAttributeMaxTexture2DMipmap
      cudaDevAttrMaxTexture2DMipmappedWidth: hipDeviceAttributeMaxTexture2DMipmap
      cudaDevAttrMaxTexture3DDepthAlt: hipDeviceAttributeMaxTexture3DAlt
      cudaDevAttrMaxTexture3DHeightAlt: hipDeviceAttributeMaxTexture3DAlt
      cudaDevAttrMaxTexture3DWidthAlt: hipDeviceAttributeMaxTexture3DAlt
      cudaDevAttrMaxTextureCubemapLayeredWidth: hipDeviceAttributeMaxTextureCubemapLayered
      cudaDevAttrMaxTextureCubemapWidth: hipDeviceAttributeMaxTextureCubemap
      cudaDevAttrPciDomainId: hipDeviceAttributePciDomainID
      cudaDevAttrReserved94: hipDeviceAttributeCanUseStreamWaitValue
      cudaDevAttrSingleToDoublePrecisionPerfRatio:
        hipDeviceAttributeSingleToDoublePrecisionPerfRatio
      cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
      cudaDevAttrSurfaceAlignment: hipDeviceAttributeSurfaceAlignment
      cudaDevAttrTccDriver: hipDeviceAttributeTccDriver
      cudaDevAttrUnifiedAddressing: hipDeviceAttributeUnifiedAddressing
  - added: 4.3.0
    typedef: true
    by-rule: [
      cudaExternalMemoryBufferDesc, cudaExternalMemoryHandleDesc, cudaExternalMemoryHandleType]
  - added: 4.4.0
    by-rule: [
      cudaDestroyExternalSemaphore, cudaExternalSemaphoreHandleTypeD3D12Fence,
      cudaExternalSemaphoreHandleTypeOpaqueFd, cudaExternalSemaphoreHandleTypeOpaqueWin32,
      cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt, cudaExternalSemaphore_t,
      cudaGraphicsRegisterFlags, cudaGraphicsRegisterFlagsNone, cudaGraphicsRegisterFlagsReadOnly,
      cudaGraphicsRegisterFlagsSurfaceLoadStore, cudaGraphicsRegisterFlagsTextureGather,
      cudaGraphicsRegisterFlagsWriteDiscard, cudaGraphicsResource_t, cudaImportExternalSemaphore,
      cudaSignalExternalSemaphoresAsync, cudaWaitExternalSemaphoresAsync]
  - added: 4.4.0
    needs: hip/hip_gl_interop.h
    by-rule: [
      cudaGLDeviceList, cudaGLDeviceListAll, cudaGLDeviceListCurrentFrame,
      cudaGLDeviceListNextFrame]
  - added: 4.4.0
    typedef: true
    by-rule: [
      cudaExternalSemaphoreHandleDesc, cudaExternalSemaphoreHandleType,
      cudaExternalSemaphoreSignalParams, cudaExternalSemaphoreWaitParams, cudaGraphicsResource]
    names:
      cudaExternalSemaphoreSignalParams_v1: hipExternalSemaphoreSignalParams
      cudaExternalSemaphoreWaitParams_v1: hipExternalSemaphoreWaitParams
  - added: 4.5.0
    by-rule: [
      cudaGraphAddDependencies, cudaGraphAddEmptyNode, cudaGraphAddMemcpyNode1D,
      cudaGraphExecKernelNodeSetParams, cudaGraphGetNodes, cudaGraphGetRootNodes,
      cudaGraphKernelNodeGetParams, cudaGraphKernelNodeSetParams, cudaGraphMemcpyNodeGetParams,
      cudaGraphMemcpyNodeSetParams, cudaGraphMemsetNodeGetParams, cudaGraphMemsetNodeSetParams,
      cudaGraphicsMapResources, cudaGraphicsResourceGetMappedPointer, cudaGraphicsUnmapResources,
      cudaGraphicsUnregisterResource, cudaLimitPrintfFifoSize, cudaStreamPerThread]
  - added: 4.5.0
    needs: hip/hip_gl_interop.h
    by-rule: [cudaGLGetDevices, cudaGraphicsGLRegisterBuffer]
  - added: 5.0.0
    by-rule: [
      cudaErrorGraphExecUpdateFailure, cudaErrorIllegalState, cudaGraphAddChildGraphNode,
      cudaGraphAddEventRecordNode, cudaGraphAddEventWaitNode, cudaGraphAddHostNode,
      cudaGraphAddMemcpyNodeFromSymbol, cudaGraphAddMemcpyNodeToSymbol,
      cudaGraphChildGraphNodeGetGraph, cudaGraphClone, cudaGraphDestroyNode,
      cudaGraphEventRecordNodeGetEvent, cudaGraphEventRecordNodeSetEvent,
      cudaGraphEventWaitNodeGetEvent, cudaGraphEventWaitNodeSetEvent,
      cudaGraphExecChildGraphNodeSetParams, cudaGraphExecEventRecordNodeSetEvent,
      cudaGraphExecEventWaitNodeSetEvent, cudaGraphExecHostNodeSetParams,
      cudaGraphExecMemcpyNodeSetParams, cudaGraphExecMemcpyNodeSetParams1D,
      cudaGraphExecMemcpyNodeSetParamsFromSymbol, cudaGraphExecMemcpyNodeSetParamsToSymbol,
      cudaGraphExecMemsetNodeSetParams, cudaGraphExecUpdate, cudaGraphGetEdges,
      cudaGraphHostNodeGetParams, cudaGraphHostNodeSetParams, cudaGraphInstantiateWithFlags,
      cudaGraphMemcpyNodeSetParams1D, cudaGraphMemcpyNodeSetParamsFromSymbol,
      cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphNodeFindInClone, cudaGraphNodeGetDependencies,
      cudaGraphNodeGetDependentNodes, cudaGraphNodeGetType, cudaGraphRemoveDependencies,
      cudaStreamAddCaptureDependencies, cudaStreamGetCaptureInfo, cudaStreamIsCapturing,
      cudaStreamSetCaptureDependencies, cudaStreamUpdateCaptureDependencies,
      cudaStreamUpdateCaptureDependenciesFlags]
    names:
      cudaDevAttrMultiGpuBoardGroupID: hipDeviceAttributeMultiGpuBoardGroupID
  - added: 5.1.0
    by-rule: [cudaGraphicsSubResourceGetMappedArray]
  - added: 5.1.0
    needs: hip/hip_gl_interop.h
    by-rule: [cudaGraphicsGLRegisterImage]
  - added: 5.2.0
    by-rule: [
      CUDA_API_PER_THREAD_DEFAULT_STREAM, cudaAccessPolicyWindow, cudaAccessProperty,
      cudaAccessPropertyNormal, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming,
      cudaDeviceGetDefaultMemPool, cudaDeviceGetMemPool, cudaDeviceSetMemPool, cudaFreeAsync,
      cudaGraphInstantiateFlagAutoFreeOnLaunch, cudaGraphInstantiateFlags,
      cudaGraphKernelNodeGetAttribute, cudaGraphKernelNodeSetAttribute, cudaKernelNodeAttrID,
      cudaKernelNodeAttrValue, cudaKernelNodeAttributeAccessPolicyWindow,
      cudaKernelNodeAttributeCooperative, cudaLaunchHostFunc, cudaMallocAsync,
      cudaMallocFromPoolAsync, cudaMemAccessDesc, cudaMemAccessFlags, cudaMemAccessFlagsProtNone,
      cudaMemAccessFlagsProtRead, cudaMemAccessFlagsProtReadWrite, cudaMemAllocationHandleType,
      cudaMemAllocationType, cudaMemAllocationTypeInvalid, cudaMemAllocationTypeMax,
      cudaMemAllocationTypePinned, cudaMemHandleTypeNone, cudaMemHandleTypePosixFileDescriptor,
      cudaMemHandleTypeWin32, cudaMemHandleTypeWin32Kmt, cudaMemLocation, cudaMemLocationType,
      cudaMemLocationTypeDevice, cudaMemLocationTypeInvalid, cudaMemPoolAttr,
      cudaMemPoolAttrReleaseThreshold, cudaMemPoolAttrReservedMemCurrent,
      cudaMemPoolAttrReservedMemHigh, cudaMemPoolAttrUsedMemCurrent, cudaMemPoolAttrUsedMemHigh,
      cudaMemPoolCreate, cudaMemPoolDestroy, cudaMemPoolExportPointer,
      cudaMemPoolExportToShareableHandle, cudaMemPoolGetAccess, cudaMemPoolGetAttribute,
      cudaMemPoolImportFromShareableHandle, cudaMemPoolImportPointer, cudaMemPoolProps,
      cudaMemPoolPtrExportData, cudaMemPoolReuseAllowInternalDependencies,
      cudaMemPoolReuseAllowOpportunistic, cudaMemPoolReuseFollowEventDependencies,
      cudaMemPoolSetAccess, cudaMemPoolSetAttribute, cudaMemPoolTrimTo, cudaMemPool_t,
      cudaThreadExchangeStreamCaptureMode]
    names:
      CUuuid_st: hipUUID_t
      cudaDevAttrMemoryPoolsSupported: hipDeviceAttributeMemoryPoolsSupported
      cudaUUID_t: hipUUID
  - added: 5.3.0
    by-rule: [
      CUDART_2_OVER_PI_F, CUDART_3PIO4_F, CUDART_INF_F, CUDART_L2E_F, CUDART_L2T_F, CUDART_LG2_F,
      CUDART_LGE_F, CUDART_LN2_F, CUDART_LNPI_F, CUDART_LNT_F, CUDART_MAX_NORMAL_F,
      CUDART_MIN_DENORM_F, CUDART_NAN_F, CUDART_NEG_ZERO_F, CUDART_NORM_HUGE_F, CUDART_ONE_F,
      CUDART_PIO2_F, CUDART_PIO4_F, CUDART_PI_F, CUDART_REMQUO_BITS_F, CUDART_REMQUO_MASK_F,
      CUDART_SQRT_2_OVER_PI_F, CUDART_SQRT_HALF_F, CUDART_SQRT_HALF_HI_F, CUDART_SQRT_HALF_LO_F,
      CUDART_SQRT_TWO_F, CUDART_THIRD_F, CUDART_TRIG_PLOSS_F, CUDART_TWO_TO_126_F,
      CUDART_TWO_TO_23_F, CUDART_TWO_TO_24_F, CUDART_TWO_TO_31_F, CUDART_TWO_TO_32_F,
      CUDART_TWO_TO_M126_F, CUDART_ZERO_F, cudaDeviceGetGraphMemAttribute, cudaDeviceGraphMemTrim,
      cudaDeviceSetGraphMemAttribute, cudaDeviceSetLimit, cudaGraphMemAttrReservedMemCurrent,
      cudaGraphMemAttrReservedMemHigh, cudaGraphMemAttrUsedMemCurrent, cudaGraphMemAttrUsedMemHigh,
      cudaGraphMemAttributeType, cudaGraphNodeTypeExtSemaphoreSignal,
      cudaGraphNodeTypeExtSemaphoreWait, cudaGraphReleaseUserObject, cudaGraphRetainUserObject,
      cudaGraphUpload, cudaGraphUserObjectMove, cudaLimitStackSize, cudaMemoryTypeManaged,
      cudaUserObjectCreate, cudaUserObjectFlags, cudaUserObjectNoDestructorSync,
      cudaUserObjectRelease, cudaUserObjectRetain, cudaUserObjectRetainFlags, cudaUserObject_t]
  - added: 5.5.0
    by-rule: [
      CUDA_C_16I, CUDA_C_16U, CUDA_C_4I, CUDA_C_4U, CUDA_C_64I, CUDA_C_64U, CUDA_R_16I, CUDA_R_16U,
      CUDA_R_4I, CUDA_R_4U, CUDA_R_64I, CUDA_R_64U, cudaExternalMemoryDedicated,
      cudaGraphAddMemAllocNode, cudaGraphAddMemFreeNode, cudaGraphDebugDotFlags,
      cudaGraphDebugDotFlagsEventNodeParams, cudaGraphDebugDotFlagsExtSemasSignalNodeParams,
      cudaGraphDebugDotFlagsExtSemasWaitNodeParams, cudaGraphDebugDotFlagsHandles,
      cudaGraphDebugDotFlagsHostNodeParams, cudaGraphDebugDotFlagsKernelNodeAttributes,
      cudaGraphDebugDotFlagsKernelNodeParams, cudaGraphDebugDotFlagsMemcpyNodeParams,
      cudaGraphDebugDotFlagsMemsetNodeParams, cudaGraphDebugDotFlagsVerbose, cudaGraphDebugDotPrint,
      cudaGraphKernelNodeCopyAttributes, cudaGraphMemAllocNodeGetParams,
      cudaGraphMemFreeNodeGetParams, cudaGraphNodeGetEnabled, cudaGraphNodeSetEnabled,
      cudaGraphNodeTypeMemAlloc, cudaGraphNodeTypeMemFree, cudaMemAllocNodeParams,
      cudaOccupancyDisableCachingOverride, cudaOccupancyMaxPotentialBlockSizeVariableSMem,
      cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags]
    names:
      CUDA_C_16BF: {to: HIP_C_16BF, roc: rocblas_datatype_bf16_c}
      CUDA_C_32I: {to: HIP_C_32I, roc: rocblas_datatype_i32_c}
      CUDA_C_32U: {to: HIP_C_32U, roc: rocblas_datatype_u32_c}
      CUDA_C_8I: {to: HIP_C_8I, roc: rocblas_datatype_i8_c}
      CUDA_C_8U: {to: HIP_C_8U, roc: rocblas_datatype_u8_c}
      CUDA_R_16BF: {to: HIP_R_16BF, roc: rocblas_datatype_bf16_r}
      CUDA_R_32I: {to: HIP_R_32I, roc: rocblas_datatype_i32_r}
      CUDA_R_32U: {to: HIP_R_32U, roc: rocblas_datatype_u32_r}
      CUDA_R_8I: {to: HIP_R_8I, roc: rocblas_datatype_i8_r}
      CUDA_R_8U: {to: HIP_R_8U, roc: rocblas_datatype_u8_r}
  - added: 5.6.0
    by-rule: [
      cudaArrayGetInfo, cudaGraphInstantiateFlagDeviceLaunch, cudaGraphInstantiateFlagUpload,
      cudaGraphInstantiateFlagUseNodePriority, cudaHostRegisterReadOnly]
  - added: 5.7.0
    by-rule: [
      CUDART_2_OVER_PI, CUDART_3PIO4, CUDART_DBL2INT_CVT, CUDART_INF, CUDART_L2E, CUDART_L2E_HI,
      CUDART_L2E_LO, CUDART_L2T, CUDART_LG2, CUDART_LG2_HI, CUDART_LG2_LO, CUDART_LG2_X_1024,
      CUDART_LG2_X_1075, CUDART_LGE, CUDART_LGE_HI, CUDART_LGE_LO, CUDART_LN2, CUDART_LN2_HI,
      CUDART_LN2_LO, CUDART_LN2_X_1024, CUDART_LN2_X_1025, CUDART_LN2_X_1075, CUDART_LNPI,
      CUDART_LNT, CUDART_LNT_HI, CUDART_LNT_LO, CUDART_MIN_DENORM, CUDART_NAN, CUDART_NEG_ZERO,
      CUDART_ONE, CUDART_PI, CUDART_PIO2, CUDART_PIO2_HI, CUDART_PIO2_LO, CUDART_PIO4,
      CUDART_PIO4_HI, CUDART_PIO4_LO, CUDART_PI_HI, CUDART_PI_LO, CUDART_SQRT_2OPI, CUDART_SQRT_2PI,
      CUDART_SQRT_2PI_HI, CUDART_SQRT_2PI_LO, CUDART_SQRT_HALF, CUDART_SQRT_HALF_HI,
      CUDART_SQRT_HALF_LO, CUDART_SQRT_PIO2, CUDART_SQRT_PIO2_HI, CUDART_SQRT_PIO2_LO,
      CUDART_SQRT_TWO, CUDART_THIRD, CUDART_TRIG_PLOSS, CUDART_TWOTHIRD, CUDART_TWO_TO_23,
      CUDART_TWO_TO_52, CUDART_TWO_TO_53, CUDART_TWO_TO_54, CUDART_TWO_TO_M1022, CUDART_TWO_TO_M54,
      CUDART_ZERO, cudaGraphAddExternalSemaphoresSignalNode, cudaGraphAddExternalSemaphoresWaitNode,
      cudaGraphExecExternalSemaphoresSignalNodeSetParams,
      cudaGraphExecExternalSemaphoresWaitNodeSetParams,
      cudaGraphExternalSemaphoresSignalNodeGetParams,
      cudaGraphExternalSemaphoresSignalNodeSetParams, cudaGraphExternalSemaphoresWaitNodeGetParams,
      cudaGraphExternalSemaphoresWaitNodeSetParams]
  - added: 6.0.0
    by-rule: [cudaExternalSemaphoreSignalNodeParams, cudaExternalSemaphoreWaitNodeParams]
    names:
      cudaDevAttrHostRegisterSupported: hipDeviceAttributeHostRegisterSupported
      cudaExternalSemaphoreSignalNodeParamsV2: hipExternalSemaphoreSignalNodeParams
      cudaExternalSemaphoreWaitNodeParamsV2: hipExternalSemaphoreWaitNodeParams
  - added: 6.1.0
    by-rule: [
      cudaChildGraphNodeParams, cudaEventRecordNodeParams, cudaEventWaitNodeParams,
      cudaFlushGPUDirectRDMAWritesOptionHost, cudaFlushGPUDirectRDMAWritesOptionMemOps,
      cudaFlushGPUDirectRDMAWritesOptions, cudaGPUDirectRDMAWritesOrdering,
      cudaGPUDirectRDMAWritesOrderingAllDevices, cudaGPUDirectRDMAWritesOrderingNone,
      cudaGPUDirectRDMAWritesOrderingOwner, cudaGraphNodeParams, cudaMemFreeNodeParams,
      cudaMemcpyNodeParams]
  - added: 6.2.0
    by-rule: [
      cudaGetFuncBySymbol, cudaGraphAddNode, cudaGraphDependencyType,
      cudaGraphDependencyTypeDefault, cudaGraphDependencyTypeProgrammatic, cudaGraphEdgeData,
      cudaGraphInstantiateError, cudaGraphInstantiateInvalidStructure,
      cudaGraphInstantiateMultipleDevicesNotSupported,
      cudaGraphInstantiateNodeOperationNotSupported, cudaGraphInstantiateParams,
      cudaGraphInstantiateResult, cudaGraphInstantiateSuccess, cudaGraphInstantiateWithParams,
      cudaGraphKernelNodePortDefault, cudaGraphKernelNodePortLaunchCompletion,
      cudaGraphKernelNodePortProgrammatic, cudaKernelNodeAttributePriority,
      cudaLaunchAttributeAccessPolicyWindow, cudaLaunchAttributeCooperative, cudaLaunchAttributeID,
      cudaLaunchAttributePriority, cudaLaunchAttributeValue, cudaMemcpy2DArrayToArray,
      cudaSetValidDevices, cudaStreamBeginCaptureToGraph, cudaStreamLegacy]
    names:
      cudaDriverEntryPointQueryResult: hipDriverProcAddressQueryResult
      cudaDriverEntryPointSuccess: HIP_GET_PROC_ADDRESS_SUCCESS
      cudaDriverEntryPointSymbolNotFound: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
      cudaDriverEntryPointVersionNotSufficent: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
      cudaGetDriverEntryPoint: hipGetProcAddress
      cudaGraphDependencyType_enum: hipGraphDependencyType
      cudaGraphEdgeData_st: hipGraphEdgeData
      cudaGraphInstantiateParams_st: hipGraphInstantiateParams
  - added: 6.3.0
    by-rule: [
      CUDA_R_8F_E4M3, CUDA_R_8F_E5M2, cudaGraphExecGetFlags, cudaGraphExecNodeSetParams,
      cudaGraphNodeSetParams]
    names:
      CUDA_R_8F_UE4M3: HIP_R_8F_E4M3
  - added: 6.4.0
    by-rule: [
      cudaCreateChannelDescHalf, cudaCreateChannelDescHalf1, cudaCreateChannelDescHalf2,
      cudaCreateChannelDescHalf4, cudaDeviceGetTexture1DLinearMaxWidth,
      cudaErrorInvalidChannelDescriptor, cudaErrorInvalidTexture, cudaEventRecordDefault,
      cudaEventRecordExternal, cudaEventRecordWithFlags, cudaEventWaitDefault,
      cudaEventWaitExternal, cudaExternalMemoryGetMappedMipmappedArray,
      cudaExternalMemoryHandleTypeNvSciBuf, cudaExternalSemaphoreHandleTypeD3D11Fence,
      cudaExternalSemaphoreHandleTypeKeyedMutex, cudaExternalSemaphoreHandleTypeKeyedMutexKmt,
      cudaExternalSemaphoreHandleTypeNvSciSync, cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd,
      cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32, cudaJitCacheOptionCA,
      cudaJitCacheOptionCG, cudaJitCacheOptionNone, cudaMemoryTypeUnregistered, cudaStreamGetDevice]
    names:
      cudaDevAttrMemoryPoolSupportedHandleTypes: hipDeviceAttributeMemoryPoolSupportedHandleTypes
      cudaEventElapsedTime_v2: hipEventElapsedTime
      cudaJitCacheMode: hipJitOptionCacheMode
      cudaJitErrorLogBuffer: hipJitOptionErrorLogBuffer
      cudaJitErrorLogBufferSizeBytes: hipJitOptionErrorLogBufferSizeBytes
      cudaJitFallbackStrategy: hipJitOptionFallbackStrategy
      cudaJitGenerateDebugInfo: hipJitOptionGenerateDebugInfo
      cudaJitGenerateLineInfo: hipJitOptionGenerateLineInfo
      cudaJitInfoLogBuffer: hipJitOptionInfoLogBuffer
      cudaJitInfoLogBufferSizeBytes: hipJitOptionInfoLogBufferSizeBytes
      cudaJitLogVerbose: hipJitOptionLogVerbose
      cudaJitMaxRegisters: hipJitOptionMaxRegisters
      cudaJitMaxThreadsPerBlock: hipJitOptionMaxThreadsPerBlock
      cudaJitMinCtaPerSm: hipJitOptionMinCTAPerSM
      cudaJitOptimizationLevel: hipJitOptionOptimizationLevel
      cudaJitOverrideDirectiveValues: hipJitOptionOverrideDirectiveValues
      cudaJitPositionIndependentCode: hipJitOptionPositionIndependentCode
      cudaJitThreadsPerBlock: hipJitOptionThreadsPerBlock
      cudaJitWallTime: hipJitOptionWallTime
      cudaJit_CacheMode: hipJitCacheMode
      cudaJit_Fallback: hipJitFallback
      cudaPreferBinary: hipJitPreferBinary
      cudaPreferPtx: hipJitPreferPTX
      libraryPropertyType: hipLibraryPropertyType
      libraryPropertyType_t: hipLibraryPropertyType
  - added: 6.4.0
    typedef: true
    by-rule: [cudaExternalMemoryMipmappedArrayDesc]
  - added: 7.0.0
    experimental: true
    by-rule: [
      CUDA_R_4F_E2M1, CUDA_R_6F_E2M3, CUDA_R_6F_E3M2, CUDA_R_8F_UE8M0, cudaLaunchAttribute,
      cudaLaunchAttribute_st, cudaLaunchConfig_st, cudaLaunchConfig_t, cudaLaunchKernelEx,
      cudaLaunchKernelExC]
  # HIP has the flags for registering only. Programs mix the two, whose values are equal.
  - added: 4.4.0
    names:
      cudaGraphicsMapFlagsNone: hipGraphicsRegisterFlagsNone
      cudaGraphicsMapFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
      cudaGraphicsMapFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  # HIP has one set of these, where CUDA has two.
  - names:
      cudaGraphicsMapFlags: hipGraphicsRegisterFlags
      cudaStreamAttrID: hipLaunchAttributeID
      cudaStreamAttrValue: hipLaunchAttributeValue
      cudaStreamAttributeAccessPolicyWindow: hipLaunchAttributeAccessPolicyWindow
      cudaStreamAttributePriority: hipLaunchAttributePriority
  - added: 7.2.0
    names:
      cudaDevAttrHostNumaId: hipDeviceAttributeHostNumaId
      cudaEnableDefault: hipEnableDefault
      cudaEnableLegacyStream: hipEnableLegacyStream
      cudaEnablePerThreadDefaultStream: hipEnablePerThreadDefaultStream
      cudaKernel_t: hipKernel_t
      cudaLaunchAttributeMemSyncDomain: hipLaunchAttributeMemSyncDomain
      cudaLaunchAttributeMemSyncDomainMap: hipLaunchAttributeMemSyncDomainMap
      cudaLaunchAttributeSynchronizationPolicy: hipLaunchAttributeSynchronizationPolicy
      cudaLaunchMemSyncDomain: hipLaunchMemSyncDomain
      cudaLaunchMemSyncDomainDefault: hipLaunchMemSyncDomainDefault
      cudaLaunchMemSyncDomainMap: hipLaunchMemSyncDomainMap
      cudaLaunchMemSyncDomainMap_st: hipLaunchMemSyncDomainMap
      cudaLaunchMemSyncDomainRemote: hipLaunchMemSyncDomainRemote
      cudaLibraryBinaryIsPreserved: hipLibraryBinaryIsPreserved
      cudaLibraryEnumerateKernels: hipLibraryEnumerateKernels
      cudaLibraryGetKernel: hipLibraryGetKernel
      cudaLibraryGetKernelCount: hipLibraryGetKernelCount
      cudaLibraryHostUniversalFunctionAndDataTable: hipLibraryHostUniversalFunctionAndDataTable
      cudaLibraryLoadData: hipLibraryLoadData
      cudaLibraryLoadFromFile: hipLibraryLoadFromFile
      cudaLibraryOption: {to: hipLibraryOption, typedef: true}
      cudaLibraryUnload: hipLibraryUnload
      cudaLibrary_t: hipLibrary_t
      cudaMemAdvise_v2: hipMemAdvise_v2
      cudaMemLocationTypeHost: hipMemLocationTypeHost
      cudaMemLocationTypeHostNuma: hipMemLocationTypeHostNuma
      cudaMemLocationTypeHostNumaCurrent: hipMemLocationTypeHostNumaCurrent
      cudaMemLocationTypeNone: hipMemLocationTypeNone
      cudaMemPrefetchAsync_v2: hipMemPrefetchAsync_v2
      cudaMemcpy3DBatchAsync: hipMemcpy3DBatchAsync
      cudaMemcpy3DBatchOp: hipMemcpy3DBatchOp
      cudaMemcpy3DOperand: hipMemcpy3DOperand
      cudaMemcpy3DOperandType: hipMemcpy3DOperandType
      cudaMemcpy3DPeer: hipMemcpy3DPeer
      cudaMemcpy3DPeerAsync: hipMemcpy3DPeerAsync
      cudaMemcpy3DPeerParms: hipMemcpy3DPeerParms
      cudaMemcpyAttributes: hipMemcpyAttributes
      cudaMemcpyBatchAsync: hipMemcpyBatchAsync
      cudaMemcpyFlagDefault: hipMemcpyFlagDefault
      cudaMemcpyFlagPreferOverlapWithCompute: hipMemcpyFlagPreferOverlapWithCompute
      cudaMemcpyFlags: hipMemcpyFlags
      cudaMemcpyOperandTypeArray: hipMemcpyOperandTypeArray
      cudaMemcpyOperandTypeMax: hipMemcpyOperandTypeMax
      cudaMemcpyOperandTypePointer: hipMemcpyOperandTypePointer
      cudaMemcpySrcAccessOrder: hipMemcpySrcAccessOrder
      cudaMemcpySrcAccessOrderAny: hipMemcpySrcAccessOrderAny
      cudaMemcpySrcAccessOrderDuringApiCall: hipMemcpySrcAccessOrderDuringApiCall
      cudaMemcpySrcAccessOrderInvalid: hipMemcpySrcAccessOrderInvalid
      cudaMemcpySrcAccessOrderMax: hipMemcpySrcAccessOrderMax
      cudaMemcpySrcAccessOrderStream: hipMemcpySrcAccessOrderStream
      cudaOccupancyAvailableDynamicSMemPerBlock: hipOccupancyAvailableDynamicSMemPerBlock
      cudaOffset3D: hipOffset3D
      cudaStreamAttributeMemSyncDomain: hipStreamAttributeMemSyncDomain
      cudaStreamAttributeMemSyncDomainMap: hipStreamAttributeMemSyncDomainMap
      cudaStreamAttributeSynchronizationPolicy: hipStreamAttributeSynchronizationPolicy
      cudaStreamCopyAttributes: hipStreamCopyAttributes
      cudaStreamGetAttribute: hipStreamGetAttribute
      cudaStreamGetId: hipStreamGetId
      cudaStreamSetAttribute: hipStreamSetAttribute
      cudaSyncPolicyAuto: hipSyncPolicyAuto
      cudaSyncPolicyBlockingSync: hipSyncPolicyBlockingSync
      cudaSyncPolicySpin: hipSyncPolicySpin
      cudaSyncPolicyYield: hipSyncPolicyYield
      cudaSynchronizationPolicy: hipSynchronizationPolicy
