# Calls whose arguments differ in HIP. The first rule that fits a call applies; positions count from 1.
# prototypes.rocm.yaml follows these with the rules that tools/maintain works out.
version: 1
items:
  # CUDA has templates that take a kernel, or a pointer of any type.
  - names: [cudaFuncSetAttribute, cudaFuncSetCacheConfig, cudaFuncSetSharedMemConfig, cudaLaunchKernel]
    wrap: {1: "(const void*)(@)"}
  - names: [cudaFuncGetAttributes, cudaGetFuncBySymbol]
    wrap: {2: "(const void*)(@)"}
  - {names: [cudaHostGetDevicePointer], wrap: {1: "(void**)(@)"}}
  - {names: [cuCtxGetApiVersion], before: "7.0", wrap: {2: "(int*)(@)"}}

  # hipCtxSynchronize only returns an error. A device has one context.
  - {names: [cuCtxSynchronize], arguments: 0, becomes: hipDeviceSynchronize}

  # The options are not const before ROCm 7.
  - {names: [nvrtcCompileProgram], wrap: {3: "(const char**)(@)"}}

  # CUDA has default arguments.
  - {names: [cudaLaunchCooperativeKernel], arguments: [4, 5], defaults: {5: "0", 6: "0"}}
  - {names: [cudaMemcpyToSymbolAsync], arguments: [3, 4], defaults: {4: "0", 5: hipMemcpyHostToDevice}}
  - {names: [cudaMemcpyFromSymbolAsync], arguments: [3, 4], defaults: {4: "0", 5: hipMemcpyDeviceToHost}}
  - {names: [cudaMemcpy2DArrayToArray], arguments: 8, defaults: {9: hipMemcpyDeviceToDevice}}
  - {names: [cudaGraphInstantiateWithFlags], arguments: 2, defaults: {3: "0"}}
  - names: [cudaMalloc3DArray, cudaSignalExternalSemaphoresAsync, cudaWaitExternalSemaphoresAsync]
    arguments: 3
    defaults: {4: "0"}
  - {names: [cudaLaunchCooperativeKernelMultiDevice], arguments: 2, defaults: {3: "0"}}
  - {names: [cudaStreamGetCaptureInfo], arguments: 2, defaults: {3: "0"}}

  # Overloads by arity are functions of their own.
  - {names: [cudaEventCreate], arguments: 2, becomes: hipEventCreateWithFlags}
  - names: [cudaGraphInstantiate, cuGraphInstantiate]
    arguments: [2, 3]
    becomes: hipGraphInstantiateWithFlags
    defaults: {3: "0"}
  - names: [cudaStreamGetCaptureInfo]
    arguments: 6
    if: {6: [cudaGraphEdgeData]}
    report: HIP gives no data of edges
  - {names: [cudaStreamGetCaptureInfo], arguments: [4, 5, 6], becomes: hipStreamGetCaptureInfo_v2}
  - {names: [cudaStreamGetCaptureInfo], arguments: 7, becomes: hipStreamGetCaptureInfo_v2, drop: 6}
  - names: [cuStreamGetCaptureInfo]
    arguments: 6
    becomes: hipStreamGetCaptureInfo_v2
    wrap: &capture-id {3: "(unsigned long long*)(@)"}
  - {names: [cuStreamGetCaptureInfo], arguments: 7, becomes: hipStreamGetCaptureInfo_v2, wrap: *capture-id, drop: 6}

  # Arguments that HIP lacks, most of them new in CUDA 13. They are dropped if they are null.
  # Outside a surface, AMD's GPUs read zero and write nothing.
  - names: [surf1Dwrite]
    arguments: 4
    drop: 4
    if-is: &default-mode [cudaBoundaryModeTrap, cudaBoundaryModeZero]
  - names: [surf2Dwrite, surf2Dread, surf1DLayeredwrite, surf1DLayeredread]
    arguments: 5
    drop: 5
    if-is: *default-mode
  - names:
      [surf3Dwrite, surf3Dread, surf2DLayeredwrite, surf2DLayeredread, surfCubemapwrite,
       surfCubemapread]
    arguments: 6
    drop: 6
    if-is: *default-mode
  # The reads that return their value have one argument less.
  - names: [surf1Dread]
    arguments: 3
    if: {3: &mode [cudaBoundaryModeTrap, cudaBoundaryModeClamp, cudaBoundaryModeZero, cudaSurfaceBoundaryMode]}
    drop: 3
    if-is: *default-mode
  - {names: [surf2Dread, surf1DLayeredread], arguments: 4, if: {4: *mode}, drop: 4, if-is: *default-mode}
  - names: [surf3Dread, surf2DLayeredread, surfCubemapread]
    arguments: 5
    if: {5: *mode}
    drop: 5
    if-is: *default-mode
  - {names: [cuCtxCreate], arguments: 4, drop: 2}
  - names:
      [cudaGraphAddDependencies, cudaGraphRemoveDependencies, cudaGraphGetEdges,
       cuGraphAddDependencies, cuGraphRemoveDependencies, cuGraphGetEdges]
    arguments: 5
    drop: 4
  - names:
      [cudaGraphNodeGetDependencies, cudaGraphNodeGetDependentNodes, cuGraphNodeGetDependencies,
       cuGraphNodeGetDependentNodes]
    arguments: 4
    drop: 3
  - {names: [cudaGraphAddNode, cuGraphAddNode], arguments: 6, drop: 4}
  - names: [cudaStreamUpdateCaptureDependencies, cuStreamUpdateCaptureDependencies]
    arguments: 5
    drop: 3
  - names: [cudaStreamUpdateCaptureDependencies]
    arguments: 4
    if: {3: [nullptr, "NULL", cudaGraphEdgeData]}
    drop: 3
  - {names: [cuOccupancyMaxPotentialBlockSize], arguments: 6, drop: 4}
  - {names: [cuOccupancyMaxPotentialBlockSizeWithFlags], arguments: 7, drop: 4}

  # No rewrite keeps the meaning.
  - names: [cudaMemPrefetchAsync, cuMemPrefetchAsync]
    arguments: 5
    report: HIP takes a device number (hipCpuDeviceId for the host) in place of the location and flags
  - names: [cudaGraphExecUpdate, cuGraphExecUpdate]
    arguments: 3
    report: HIP takes an error node and a result in place of the result structure
  - names: [cudaGetDriverEntryPoint]
    report: hipGetProcAddress takes HIP's names and version, and always a status
  - names: [surfCubemapLayeredread, surfCubemapLayeredwrite]
    report: HIP takes a pointer to the value, and the face and the layer apart
  # A fetch has one argument more if it takes a pointer to its result.
  - {names: [tex2D], arguments: 5, report: &sparse HIP cannot say whether a texel is resident}
  - {names: [tex2D, tex2Dgather], arguments: 4, if: {4: [bool]}, report: *sparse}
  - {names: [tex2DLod, tex3D, tex2DLayered, tex2Dgather], arguments: 6, report: *sparse}
  - {names: [tex2DLod, tex3D, tex2DLayered], arguments: 5, if: {5: [bool]}, report: *sparse}
  - {names: [tex2Dgather], arguments: 5, if: {4: [bool]}, report: *sparse}
  - {names: [tex2DGrad, tex2DLayeredLod, tex3DLod], arguments: 7, report: *sparse}
  - {names: [tex2DGrad, tex2DLayeredLod, tex3DLod], arguments: 6, if: {6: [bool]}, report: *sparse}
  - {names: [tex2DLayeredGrad, tex3DGrad], arguments: 8, report: *sparse}
  - {names: [tex2DLayeredGrad, tex3DGrad], arguments: 7, if: {7: [bool]}, report: *sparse}
  - names: [tex2DLayered, tex2Dgather]
    if: {2: [cudaTextureObject_t, CUtexObject]}
    report: HIP's form with a pointer to the result does not compile; use the one that returns it
