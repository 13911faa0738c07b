# What `hipify-cpp check` knows of CUDA, whatever the target. checks.TARGET.yaml adds the target.
version: 1
sources:
  is: [.cu, .cuh, .c, .cc, .cpp, .cxx, .c++, .h, .hh, .hpp, .hxx, .h++, .inl, .inc, .ipp, .tpp,
    .cuinc, .hip, .mu, .muh]
  of: extension
  ignore-case: true
units: {is: [.cu, .c, .cc, .cpp, .cxx, .c++, .hip, .mu], of: extension, ignore-case: true}
# A profile adds its own wrappers to these groups with `check-words`.
words:
  # Their first argument is a mask of lanes.
  masked: [__syncwarp, __ballot_sync, __any_sync, __all_sync, __uni_sync, __shfl_sync,
    __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __match_any_sync, __match_all_sync,
    __reduce_add_sync, __reduce_min_sync, __reduce_max_sync, __reduce_and_sync, __reduce_or_sync,
    __reduce_xor_sync]
  # They return one.
  ballots: [__ballot, __ballot_sync, __activemask, __match_any_sync, __match_all_sync]
  # They take a width after their two values.
  shuffles: [__shfl, __shfl_up, __shfl_down, __shfl_xor, __shfl_sync, __shfl_up_sync,
    __shfl_down_sync, __shfl_xor_sync]
  warp-wide: [__ballot, __any, __all, __ballot_sync, __any_sync, __all_sync, __uni_sync,
    __activemask, __match_any_sync, __match_all_sync, __shfl, __shfl_up, __shfl_down, __shfl_xor,
    __shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __reduce_add_sync,
    __reduce_min_sync, __reduce_max_sync, __reduce_and_sync, __reduce_or_sync, __reduce_xor_sync]
  narrow-types: [int, unsigned, uint, int32_t, uint32_t, uint32, int32, u32, short, uint16_t]
  narrow-functions: [__popc, __ffs, __clz, __brev, __builtin_popcount, __builtin_ctz, __builtin_clz]
  arch-macros: [__CUDA_ARCH__, __CUDA_ARCH_LIST__, CUB_PTX_ARCH]
  version-macros: [CUDA_VERSION, CUDART_VERSION, __CUDACC_VER_MAJOR__, __CUDACC_VER_MINOR__,
    __CUDACC_VER_BUILD__, CUDNN_VERSION, CUDNN_MAJOR, CUBLAS_VERSION, CUBLAS_VER_MAJOR,
    CUSPARSE_VERSION, CUSPARSE_VER_MAJOR, CUSOLVER_VERSION, CUFFT_VERSION, CUB_VERSION]
  device-properties: [cudaDeviceProp, cudaGetDeviceProperties]
  attribute-queries: [cudaDeviceGetAttribute, cuDeviceGetAttribute]
  capability-members: [major]
  capability-queries: [cudaDevAttrComputeCapabilityMajor, cuDeviceComputeCapability,
    CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR]
  operators: [operator]
  complex-names: [complex, real, imag, polar]
  atomics: [atomicAdd, atomicAnd, atomicCAS, atomicExch, atomicMax, atomicMin, atomicOr, atomicSub,
    atomicXor]
  index-vectors: [uint3]
  launch-bounds: [__launch_bounds__]
  symbol-lookups: [dlsym, dlvsym, GetProcAddress, cuGetProcAddress, cudaGetDriverEntryPoint,
    cudaGetDriverEntryPointByVersion]
  tensor-cores: [mma_sync, bmma_sync, load_matrix_sync, store_matrix_sync, fill_fragment]
  clusters: [__cluster_dims__, this_cluster, cluster_group]
  integer-handles: [CUdeviceptr, cudaTextureObject_t, cudaSurfaceObject_t, CUtexObject, CUsurfObject,
    cufftHandle]
  images: [tex1D, tex1DGrad, tex1DLayered, tex1DLayeredGrad, tex1DLayeredLod, tex1DLod, tex1Dfetch,
    tex2D, tex2DGrad, tex2DLayered, tex2DLayeredGrad, tex2DLayeredLod, tex2DLod, tex2Dgather, tex3D,
    tex3DGrad, tex3DLod, texCubemap, texCubemapGrad, texCubemapLayered, texCubemapLayeredGrad,
    texCubemapLayeredLod, texCubemapLod, surf1Dread, surf1Dwrite, surf2Dread, surf2Dwrite, surf3Dread,
    surf3Dwrite, surf1DLayeredread, surf1DLayeredwrite, surf2DLayeredread, surf2DLayeredwrite,
    surfCubemapread, surfCubemapwrite, surfCubemapLayeredread, surfCubemapLayeredwrite]
  tensor-maps: [CUtensorMap, cuTensorMapEncodeTiled, cuTensorMapEncodeIm2col]

# What a macro in a header may paste before its first argument.
pasted-prefixes: [cuda, cu, cublas, cufft, curand, cusolverDn, cusparse, cudnn, nvrtc]

patterns:
  api-name: '(cuda|cublas|cusparse|cusolver|cufft|curand|cudnn)[A-Z]\w+|cu(Ctx|Device|Mem|Module|Library|Stream|Event|Graph|Launch|Func|Kernel)[A-Z]\w*'
  host-function: '(cuda|cublas)[A-Z]\w+'
  api-prefix: '(cu|cuda|cublas|cusparse|cusolver|cufft|curand|cudnn|nvrtc)([A-Z]\w*)?|(CU|CUDA|CUBLAS|CUSPARSE|CUSOLVER|CUFFT|CURAND|CUDNN)_|CU(BLAS|SPARSE|SOLVER|FFT|RAND|DNN|DA_[RC]|_DEVICE)_\w*|__nv_'
  pasted-prefix: '\b(cu|CU|nvrtc|__nv_)\w*[\s\\]*##'   # quick, for whole texts
  library-file: '(?:\S*[/\\])?((?:lib)?(?:cuda|cudart|cublas|cusparse|cusolver|cufft|curand|cudnn|cupti|nvcuda|nvrtc|nvidia-ml|nvToolsExt|nccl)(?:Lt)?[\d_]*\.(?:so|dll)[.\d]*)'
  lane-name: '(?i)_*(\w*_|get|my|src|this)?lane(_?(id|idx|index))?_*'
  thread-name: '(?i)threadIdx|blockDim|_*(\w*_)?(tid|tx|thread_?(id|idx|index|rank)|lane(_?(id|idx))?)'
  width-name: '(?i)(k|\w*_)?(warp_?(size|width|threads)|threads_?per_?warp)_?'
