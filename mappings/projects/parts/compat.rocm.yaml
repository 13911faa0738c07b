# What HIP lacks and the headers of lib/headers/ supply. docs/compat.md explains the keys.
version: 1
items:
  - pass: inline-ptx
    advice: which AMD GPUs cannot run; write it in C++ or add a branch for HIP
    memory-barrier: hipify_ptx::barrier()
    built-in: all

  - use: device-limits
  - pass: compat
    capability-macro: HIPIFY_COMPUTE_CAPABILITY
    release-macro: HIPIFY_CUDA_VERSION
    warp-size: {name: warpSize, constant: hipify_warp_size}
    headers:
      - file: hipify_compat_base.h

      - file: hipify_compat_warp.h
        note: which treats a 64-lane wavefront as two warps of 32 lanes
        names: [hipify_compat, hipify_warp_size]
        renames:
          __syncwarp: hipify_syncwarp
          __activemask: hipify_activemask
          __ballot_sync: hipify_ballot_sync
          __any_sync: hipify_any_sync
          __all_sync: hipify_all_sync
          __uni_sync: hipify_uni_sync
          __shfl_sync: hipify_shfl_sync
          __shfl_up_sync: hipify_shfl_up_sync
          __shfl_down_sync: hipify_shfl_down_sync
          __shfl_xor_sync: hipify_shfl_xor_sync
          __match_any_sync: hipify_match_any_sync
          __match_all_sync: hipify_match_all_sync
          __reduce_add_sync: hipify_reduce_add_sync
          __reduce_min_sync: hipify_reduce_min_sync
          __reduce_max_sync: hipify_reduce_max_sync
          __reduce_and_sync: hipify_reduce_and_sync
          __reduce_or_sync: hipify_reduce_or_sync
          __reduce_xor_sync: hipify_reduce_xor_sync
          __ballot: hipify_ballot
          __any: hipify_any
          __all: hipify_all
          __shfl: hipify_shfl
          __shfl_up: hipify_shfl_up
          __shfl_down: hipify_shfl_down
          __shfl_xor: hipify_shfl_xor

      - file: hipify_compat_groups.h
        renames: {cooperative_groups: hipify_groups}
      - file: hipify_compat_collectives.h
        overloads: [invoke_one, invoke_one_broadcast]
        only-with: [cooperative_groups, 'cg::']
        includes:
          cooperative_groups/reduce.h: hip/hip_cooperative_groups.h
          cooperative_groups/scan.h: hip/hip_cooperative_groups.h
          cooperative_groups/memcpy_async.h: hip/hip_cooperative_groups.h

      - use: libcudacxx
      - file: hipify_compat_awbarrier.h
        names: [__mbarrier_t, __mbarrier_token_t, __mbarrier_maximum_count, __mbarrier_init,
          __mbarrier_inval, __mbarrier_arrive, __mbarrier_arrive_and_drop,
          __mbarrier_token_pending_count, __mbarrier_test_wait, __mbarrier_test_wait_parity,
          __mbarrier_try_wait, __mbarrier_try_wait_parity, __pipeline_arrive_on]
        qualified: [nvcuda::experimental]
        includes:
          cuda_awbarrier.h: hip/hip_runtime.h
          cuda_awbarrier_primitives.h: hip/hip_runtime.h
          cuda_pipeline.h: hip/hip_runtime.h
      - file: hipify_compat_target.h
        names: [NV_IF_TARGET, NV_IF_ELSE_TARGET, NV_DISPATCH_TARGET]
        includes: {nv/target: stddef.h}

      # `using namespace nvcuda` relies on an include, which brings the right header.
      - file: hipify_compat_base.h
        names: [nvcuda]
      - file: hipify_compat_wmma.h
        qualified: [nvcuda::wmma]
        includes: {mma.h: hip/hip_fp16.h}
      - file: hipify_compat_wmma.h
        in-namespace: true
        overloads: [mma_sync, bmma_sync, load_matrix_sync, store_matrix_sync, fill_fragment]
        only-with: [wmma, nvcuda, _matrix_sync]
        unless-with: [rocwmma]

      - file: hipify_compat_cub.h
        renames:
          cub::WarpReduce: hipify_cub::WarpReduce
          cub::WarpScan: hipify_cub::WarpScan
          cub::WarpLoad: hipify_cub::WarpLoad
          cub::WarpStore: hipify_cub::WarpStore
          cub::WarpExchange: hipify_cub::WarpExchange
          cub::WarpMergeSort: hipify_cub::WarpMergeSort
          cub::WarpId: hipify_cub::WarpId
          cub::WarpMask: hipify_cub::WarpMask
          cub::LaneId: hipify_cub::LaneId
          cub::LaneMaskLt: hipify_cub::LaneMaskLt
          cub::LaneMaskLe: hipify_cub::LaneMaskLe
          cub::LaneMaskGt: hipify_cub::LaneMaskGt
          cub::LaneMaskGe: hipify_cub::LaneMaskGe
          cub::ShuffleUp: hipify_cub::ShuffleUp
          cub::ShuffleDown: hipify_cub::ShuffleDown
          cub::ShuffleIndex: hipify_cub::ShuffleIndex
          cub::WARP_ANY: hipify_cub::WARP_ANY
          cub::WARP_ALL: hipify_cub::WARP_ALL
          cub::WARP_BALLOT: hipify_cub::WARP_BALLOT
          cub::BFE: hipify_cub::BFE
          cub::PRMT: hipify_cub::PRMT
      - file: hipify_compat_cub.h
        renames: {cub::BlockLoad: hipify_cub::BlockLoad, cub::BlockStore: hipify_cub::BlockStore}
        renames-only-with: [_TRANSPOSE, BlockLoadAlgorithm, BlockStoreAlgorithm]
      - file: hipify_compat_cub.h
        renames: {cub::BlockHistogram: hipify_cub::BlockHistogram}
        template-arguments: 6
      - file: hipify_compat_warp.h
        renames: {CUB_PTX_WARP_THREADS: hipify_warp_size}

      - file: hipify_compat_runtime.h
        renames:
          cudaRuntimeGetVersion: hipify_hipRuntimeGetVersion
          cudaDriverGetVersion: hipify_hipDriverGetVersion
          cuDriverGetVersion: hipify_hipDriverGetVersion
          cudaProfilerStart: hipify_hipProfilerStart
          cudaProfilerStop: hipify_hipProfilerStop
          cuProfilerStart: hipify_hipProfilerStart
          cuProfilerStop: hipify_hipProfilerStop
          cuDeviceComputeCapability: hipify_hipDeviceComputeCapability
      - file: hipify_compat_runtime.h
        renames: {cudaGetDeviceProperties: hipify_hipGetDeviceProperties}
        renames-only-with: [warpSize, major, minor]
      - file: hipify_compat_runtime.h
        renames:
          cudaDeviceGetAttribute: hipify_hipDeviceGetAttribute
          cuDeviceGetAttribute: hipify_hipDeviceGetAttribute
        renames-only-with: [AttrWarpSize, AttrComputeCapability, ATTRIBUTE_WARP_SIZE,
          ATTRIBUTE_COMPUTE_CAPABILITY, cudaDeviceAttr, CUdevice_attribute]

      - file: hipify_compat_hints.h
        renames:
          cudaSharedCarveout: hipify_hipSharedCarveout
          cudaSharedmemCarveoutDefault: hipify_hipSharedmemCarveoutDefault
          cudaSharedmemCarveoutMaxL1: hipify_hipSharedmemCarveoutMaxL1
          cudaSharedmemCarveoutMaxShared: hipify_hipSharedmemCarveoutMaxShared
          CU_SHAREDMEM_CARVEOUT_DEFAULT: hipify_hipSharedmemCarveoutDefault
          CU_SHAREDMEM_CARVEOUT_MAX_L1: hipify_hipSharedmemCarveoutMaxL1
          CU_SHAREDMEM_CARVEOUT_MAX_SHARED: hipify_hipSharedmemCarveoutMaxShared
          cudaLimitMaxL2FetchGranularity: hipify_hipLimitMaxL2FetchGranularity
          cudaLimitPersistingL2CacheSize: hipify_hipLimitPersistingL2CacheSize
          cudaCtxResetPersistingL2Cache: hipify_hipCtxResetPersistingL2Cache
          cuCtxResetPersistingL2Cache: hipify_hipCtxResetPersistingL2Cache
          cuFuncSetCacheConfig: hipify_hipModuleFuncSetCacheConfig
          cudaStreamSetAttribute: hipify_hipStreamSetAttribute
          cuStreamSetAttribute: hipify_hipStreamSetAttribute
          cudaGraphicsResourceSetMapFlags: hipify_hipGraphicsResourceSetMapFlags
          cuGraphicsResourceSetMapFlags: hipify_hipGraphicsResourceSetMapFlags
      - file: hipify_compat_hints.h
        renames: {cudaDeviceSetLimit: hipify_hipDeviceSetLimit, cudaDeviceGetLimit: hipify_hipDeviceGetLimit}
        renames-only-with: [cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize]

      - file: hipify_compat_calls.h
        renames:
          cudaGraphKernelNodeCopyAttributes: hipify_hipGraphKernelNodeCopyAttributes
          cuGraphKernelNodeCopyAttributes: hipify_hipGraphKernelNodeCopyAttributes
          cuMemcpy: hipify_hipMemcpy
          cuMemcpyAsync: hipify_hipMemcpyAsync
          cuStreamGetCtx: hipify_hipStreamGetCtx
      # The header overloads these.
      - file: hipify_compat_calls.h
        renames:
          cudaMemAdvise: hipMemAdvise
          cuMemAdvise: hipMemAdvise
          cudaMemPrefetchAsync: hipMemPrefetchAsync
          cuMemPrefetchAsync: hipMemPrefetchAsync
        renames-only-with: [Location, location]
      - file: hipify_compat_calls.h
        renames: {cudaMemLocationTypeHost: hipify_hipMemLocationTypeHost}
        renames-only-with: [cudaMemAdvise, cudaMemPrefetchAsync]
      - file: hipify_compat_calls.h
        renames: {CUctxCreateParams: hipify_hipCtxCreateParams, cuCtxCreate: hipify_hipCtxCreate}
        renames-only-with: [CUctxCreateParams]

      - file: hipify_compat_surface.h
        mentions: [surf1Dread, surf2Dread, surf3Dread, surf1DLayeredread, surf2DLayeredread,
          surfCubemapread]
        only-with: ['read<', 'read <']

      - file: hipify_compat_legacy_gl.h
        renames:
          cudaGLRegisterBufferObject: hipify_hipGLRegisterBufferObject
          cudaGLUnregisterBufferObject: hipify_hipGLUnregisterBufferObject
          cudaGLMapBufferObject: hipify_hipGLMapBufferObject
          cudaGLMapBufferObjectAsync: hipify_hipGLMapBufferObjectAsync
          cudaGLUnmapBufferObject: hipify_hipGLUnmapBufferObject
          cudaGLUnmapBufferObjectAsync: hipify_hipGLUnmapBufferObjectAsync

      - file: hipify_compat_legacy_launch.h
        renames:
          cuFuncSetBlockShape: hipify_hipFuncSetBlockShape
          cuFuncSetSharedSize: hipify_hipFuncSetSharedSize
          cuParamSetSize: hipify_hipParamSetSize
          cuParamSetv: hipify_hipParamSetv
          cuParamSeti: hipify_hipParamSeti
          cuParamSetf: hipify_hipParamSetf
          cuLaunch: hipify_hipLaunch
          cuLaunchGrid: hipify_hipLaunchGrid
          cuLaunchGridAsync: hipify_hipLaunchGridAsync

      - file: hipify_compat_blas.h
        when: {not: $roc}
        renames:
          cublasSetWorkspace: hipify_hipblasSetWorkspace
          cublasSetWorkspace_v2: hipify_hipblasSetWorkspace
          cublasGetVersion: hipify_hipblasGetVersion
          cublasGetVersion_v2: hipify_hipblasGetVersion
          cublasSgemmEx: hipify_hipblasSgemmEx
          # The header overloads these.
          cublasGemmEx: hipblasGemmEx
          cublasGemmBatchedEx: hipblasGemmBatchedEx
          cublasGemmStridedBatchedEx: hipblasGemmStridedBatchedEx
      - file: hipify_compat_legacy_blas.h
        when: {not: $roc}
        replaces: [cublas.h]
        names: [cublasInit, cublasShutdown, cublasGetError, cublasSetKernelStream, cublasAlloc, cublasFree]
      - file: hipify_compat_blaslt.h
        when: {not: $roc}
        renames:
          CUBLASLT_MATMUL_DESC_SCALE_TYPE: HIPIFY_HIPBLASLT_MATMUL_DESC_SCALE_TYPE
          cublasLtMatmulDescSetAttribute: hipify_hipblasLtMatmulDescSetAttribute
        renames-only-with: [CUBLASLT_MATMUL_DESC_SCALE_TYPE]

      - file: hipify_compat_nvtx.h
        replaces: [nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h, nvtx3/nvToolsExt.h,
          nvtx3/nvToolsExtCuda.h, nvtx3/nvToolsExtCudaRt.h]
        names: [NVTX_COLOR_ARGB, NVTX_COLOR_UNKNOWN, NVTX_EVENT_ATTRIB_STRUCT_SIZE,
          NVTX_MESSAGE_TYPE_ASCII, NVTX_MESSAGE_TYPE_REGISTERED, NVTX_MESSAGE_TYPE_UNICODE,
          NVTX_MESSAGE_UNKNOWN, NVTX_PAYLOAD_TYPE_DOUBLE, NVTX_PAYLOAD_TYPE_FLOAT,
          NVTX_PAYLOAD_TYPE_INT32, NVTX_PAYLOAD_TYPE_INT64, NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
          NVTX_PAYLOAD_TYPE_UNSIGNED_INT64, NVTX_PAYLOAD_UNKNOWN, NVTX_VERSION, nvtxColorType_t,
          nvtxDomainCreate, nvtxDomainCreateA, nvtxDomainDestroy, nvtxDomainHandle_t,
          nvtxDomainMarkEx, nvtxDomainNameCategory, nvtxDomainNameCategoryA, nvtxDomainRangeEnd,
          nvtxDomainRangePop, nvtxDomainRangePushEx, nvtxDomainRangeStartEx,
          nvtxDomainRegisterString, nvtxDomainRegisterStringA, nvtxDomainRegistration,
          nvtxEventAttributes_t, nvtxEventAttributes_v2, nvtxInitialize, nvtxMark, nvtxMarkA,
          nvtxMarkEx, nvtxMessageType_t, nvtxMessageValue_t, nvtxNameCategory, nvtxNameCategoryA,
          nvtxNameCuContext, nvtxNameCuContextA, nvtxNameCuDevice, nvtxNameCuDeviceA,
          nvtxNameCuEvent, nvtxNameCuEventA, nvtxNameCuStream, nvtxNameCuStreamA,
          nvtxNameCudaDevice, nvtxNameCudaDeviceA, nvtxNameCudaEvent, nvtxNameCudaEventA,
          nvtxNameCudaStream, nvtxNameCudaStreamA, nvtxNameOsThread, nvtxNameOsThreadA,
          nvtxPayloadType_t, nvtxRangeEnd, nvtxRangeId_t, nvtxRangePop, nvtxRangePush,
          nvtxRangePushA, nvtxRangePushEx, nvtxRangeStart, nvtxRangeStartA, nvtxRangeStartEx,
          nvtxStringHandle_t, nvtxStringRegistration]

      - file: hipify_compat_min_max.h
        calls: [min, max]

      - file: hipify_compat_integer.h
        calls: [umin, umax, llmin, llmax, ullmin, ullmax]
        names: [__popc, __popcll, __umul24, __fns, __sad, __ffsll, __dp4a, __dp2a_lo, __dp2a_hi,
          __vabs2, __vabs4, __vabsss2, __vabsss4, __vneg2, __vneg4, __vnegss2, __vnegss4, __vadd2,
          __vadd4, __vaddss2, __vaddss4, __vaddus2, __vaddus4, __vsub2, __vsub4, __vsubss2,
          __vsubss4, __vsubus2, __vsubus4, __vhaddu2, __vhaddu4, __vcmpeq2, __vcmpeq4, __vcmpne2,
          __vcmpne4, __vseteq2, __vseteq4, __vsetne2, __vsetne4, __vabsdiffs2, __vabsdiffs4,
          __vabsdiffu2, __vabsdiffu4, __vavgs2, __vavgs4, __vavgu2, __vavgu4, __vmaxs2, __vmaxs4,
          __vmaxu2, __vmaxu4, __vmins2, __vmins4, __vminu2, __vminu4, __vsads2, __vsads4, __vsadu2,
          __vsadu4, __vcmpges2, __vcmpges4, __vcmpgeu2, __vcmpgeu4, __vcmpgts2, __vcmpgts4,
          __vcmpgtu2, __vcmpgtu4, __vcmples2, __vcmples4, __vcmpleu2, __vcmpleu4, __vcmplts2,
          __vcmplts4, __vcmpltu2, __vcmpltu4, __vsetges2, __vsetges4, __vsetgeu2, __vsetgeu4,
          __vsetgts2, __vsetgts4, __vsetgtu2, __vsetgtu4, __vsetles2, __vsetles4, __vsetleu2,
          __vsetleu4, __vsetlts2, __vsetlts4, __vsetltu2, __vsetltu4, __vimax_s32_relu,
          __vimax_s16x2_relu, __vimin_s32_relu, __vimin_s16x2_relu, __vimax3_s32, __vimax3_u32,
          __vimax3_s16x2, __vimax3_u16x2, __vimax3_s32_relu, __vimax3_s16x2_relu, __vimin3_s32,
          __vimin3_u32, __vimin3_s16x2, __vimin3_u16x2, __vimin3_s32_relu, __vimin3_s16x2_relu,
          __viaddmax_s32, __viaddmax_u32, __viaddmax_s16x2, __viaddmax_u16x2, __viaddmax_s32_relu,
          __viaddmax_s16x2_relu, __viaddmin_s32, __viaddmin_u32, __viaddmin_s16x2, __viaddmin_u16x2,
          __viaddmin_s32_relu, __viaddmin_s16x2_relu, __vibmax_s32, __vibmax_u32, __vibmax_s16x2,
          __vibmax_u16x2, __vibmin_s32, __vibmin_u32, __vibmin_s16x2, __vibmin_u16x2]

      - file: hipify_compat_rounding.h
        names: [__fadd_rn, __fadd_rz, __fadd_ru, __fadd_rd, __fsub_rn, __fsub_rz, __fsub_ru,
          __fsub_rd, __fmul_rn, __fmul_rz, __fmul_ru, __fmul_rd, __dadd_rn, __dadd_rz, __dadd_ru,
          __dadd_rd, __dsub_rn, __dsub_rz, __dsub_ru, __dsub_rd, __dmul_rn, __dmul_rz, __dmul_ru,
          __dmul_rd, __fdiv_rz, __fdiv_ru, __fdiv_rd, __frcp_rz, __frcp_ru, __frcp_rd, __fsqrt_rz,
          __fsqrt_ru, __fsqrt_rd, __ddiv_rz, __ddiv_ru, __ddiv_rd, __drcp_rz, __drcp_ru, __drcp_rd,
          __dsqrt_rz, __dsqrt_ru, __dsqrt_rd, __fmaf_rz, __fmaf_ru, __fmaf_rd, __fmaf_ieee_rz,
          __fmaf_ieee_ru, __fmaf_ieee_rd, __fma_rz, __fma_ru, __fma_rd, __fsqrt_rn, __frsqrt_rn]
      - file: hipify_compat_rounding.h
        overloads: [fma]
        only-with: [cudaRound]

      - file: hipify_compat_casts.h
        names: [__float2int_rn, __float2int_rz, __float2int_ru, __float2int_rd, __float2uint_rn,
          __float2uint_rz, __float2uint_ru, __float2uint_rd, __float2ll_rn, __float2ll_rz,
          __float2ll_ru, __float2ll_rd, __float2ull_rn, __float2ull_rz, __float2ull_ru,
          __float2ull_rd, __double2int_rn, __double2int_rz, __double2int_ru, __double2int_rd,
          __double2uint_rn, __double2uint_rz, __double2uint_ru, __double2uint_rd, __double2ll_rn,
          __double2ll_rz, __double2ll_ru, __double2ll_rd, __double2ull_rn, __double2ull_rz,
          __double2ull_ru, __double2ull_rd]

      - file: hipify_compat_math.h
        names: [__saturatef, __expf, __exp10f, __log2f, __tanhf]
        calls: [fdivide, scalbln, scalblnf, rnorm, rnormf, jn, jnf, yn, ynf, ilogb, ilogbf, tgamma,
          tgammaf, normf, rsqrt, rcbrt, exp10, sinpi, cospi, erfinv, erfcinv, erfcx, normcdf,
          normcdfinv, cyl_bessel_i0, cyl_bessel_i1, j0, j1, y0, y1, sincos, sincospi]
      - file: hipify_compat_math.h
        overloads: [norm]
        only-with: [double]

      - file: hipify_compat_host_math.h
        host-side-calls: [rsqrt, rsqrtf, rcbrt, rcbrtf, sinpi, sinpif, cospi, cospif, erfinv,
          erfinvf, erfcinv, erfcinvf, erfcx, erfcxf, normcdf, normcdff, normcdfinv, normcdfinvf,
          sincospi, sincospif, exp10, sincos, j0, j1, y0, y1, jn, yn, isnan, isinf, isfinite,
          isnormal, signbit, fpclassify]
      # <cmath> has their overloads for float in `std` alone.
      - file: hipify_compat_host_math.h
        host-side-calls: [acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, ceil, copysign, cos, cosh,
          erf, erfc, exp, exp2, expm1, fabs, fdim, floor, fma, fmax, fmin, fmod, frexp, hypot, ldexp,
          lgamma, log, log10, log1p, log2, logb, modf, nearbyint, nextafter, pow, remainder, remquo, rint,
          round, scalbn, sin, sinh, sqrt, tan, tanh, tgamma, trunc]
        unless-with: [<math.h>, using namespace std]

      - file: hipify_compat_half.h
        names: [__half2short_rn, __half2short_rz, __half2short_ru, __half2short_rd,
          __half2ushort_rn, __half2ushort_rz, __half2ushort_ru, __half2ushort_rd, __half2int_rn,
          __half2int_rz, __half2int_ru, __half2int_rd, __half2uint_rn, __half2uint_rz,
          __half2uint_ru, __half2uint_rd, __half2ll_rn, __half2ll_rz, __half2ll_ru, __half2ll_rd,
          __half2ull_rn, __half2ull_rz, __half2ull_ru, __half2ull_rd, __bfloat162short_rn,
          __bfloat162short_rz, __bfloat162short_ru, __bfloat162short_rd, __bfloat162ushort_rn,
          __bfloat162ushort_rz, __bfloat162ushort_ru, __bfloat162ushort_rd, __bfloat162int_rn,
          __bfloat162int_rz, __bfloat162int_ru, __bfloat162int_rd, __bfloat162uint_rn,
          __bfloat162uint_rz, __bfloat162uint_ru, __bfloat162uint_rd, __bfloat162ll_rn,
          __bfloat162ll_rz, __bfloat162ll_ru, __bfloat162ll_rd, __bfloat162ull_rn,
          __bfloat162ull_rz, __bfloat162ull_ru, __bfloat162ull_rd, __half2char_rz, __half2uchar_rz,
          __bfloat162char_rz, __bfloat162uchar_rz, __short2half_rz, __short2half_ru,
          __short2half_rd, __short2bfloat16_rz, __short2bfloat16_ru, __short2bfloat16_rd,
          __ushort2half_rz, __ushort2half_ru, __ushort2half_rd, __ushort2bfloat16_rz,
          __ushort2bfloat16_ru, __ushort2bfloat16_rd, __int2half_rz, __int2half_ru, __int2half_rd,
          __int2bfloat16_rz, __int2bfloat16_ru, __int2bfloat16_rd, __uint2half_rz, __uint2half_ru,
          __uint2half_rd, __uint2bfloat16_rz, __uint2bfloat16_ru, __uint2bfloat16_rd, __ll2half_rz,
          __ll2half_ru, __ll2half_rd, __ll2bfloat16_rz, __ll2bfloat16_ru, __ll2bfloat16_rd,
          __ull2half_rz, __ull2half_ru, __ull2half_rd, __ull2bfloat16_rz, __ull2bfloat16_ru,
          __ull2bfloat16_rd, __short2bfloat16_rn, __ushort2bfloat16_rn, __int2bfloat16_rn,
          __uint2bfloat16_rn, __ll2bfloat16_rn, __ull2bfloat16_rn, __short2half_rn,
          __ushort2half_rn, __int2half_rn, __uint2half_rn, __ll2half_rn, __ull2half_rn,
          __float2half_rz, __float2half_ru, __float2half_rd, __float2bfloat16_rz,
          __float2bfloat16_ru, __float2bfloat16_rd, __double2half, __double2bfloat16,
          __floats2bfloat162_rn, __float2bfloat162_rn, make_bfloat162, __hadd_rn, __hadd_sat,
          __hadd2_rn, __hadd2_sat, __hsub_rn, __hsub_sat, __hsub2_rn, __hsub2_sat, __hmul_rn,
          __hmul_sat, __hmul2_rn, __hmul2_sat, __hfma, __hfma_sat, __hfma_relu, __hfma2,
          __hfma2_sat, __hfma2_relu, __hcmadd, __hmax, __hmax_nan, __hmax2, __hmax2_nan, __hmin,
          __hmin_nan, __hmin2, __hmin2_nan, __hisinf, __hisnan2, __hne, __hne2, __hgt2, __hbne2,
          __hequ2, __hneu2, __hltu2, __hleu2, __hgtu2, __hgeu2, __hbequ2, __hbneu2, __hbltu2,
          __hbleu2, __hbgtu2, __hbgeu2, __heq2_mask, __hequ2_mask, __hne2_mask, __hneu2_mask,
          __hlt2_mask, __hltu2_mask, __hle2_mask, __hleu2_mask, __hgt2_mask, __hgtu2_mask,
          __hge2_mask, __hgeu2_mask]
        calls: [htanh, h2tanh, htanh_approx, h2tanh_approx]
        overloads: [atomicAdd, __ldcg]
        only-with: [__half, half2, 'half*', 'half *', nv_bfloat16]
      - file: hipify_compat_half.h
        overloads: [__ldg]
        only-with: [nv_bfloat16]

      - file: hipify_compat_half_operators.h
        mentions: [__half, __half2, half2, __nv_half, __nv_half2, nv_half, nv_half2]
        only-with: ['<=', '>=', '!=']
      - file: hipify_compat_half_operators.h
        mentions: [__nv_bfloat162, nv_bfloat162]
      # By itself, `half` is often a variable.
      - file: hipify_compat_half_operators.h
        mentions: [half]
        only-with: [cuda_fp16, 'half*', 'half *', '<half>', __half2float, __float2half]

      - file: hipify_compat_device.h
        names: [__ldca, __ldcs, __ldlu, __ldcg, __ldcv, __stwb, __stcs, __stcg, __stwt,
          atomicAdd_block, atomicSub_block, atomicExch_block, atomicMin_block, atomicMax_block,
          atomicInc_block, atomicDec_block, atomicAnd_block, atomicOr_block, atomicXor_block,
          atomicCAS_block, atomicInc_system, atomicDec_system, __isGlobal, __isShared, __isLocal,
          __trap, __brkpt, __nanosleep, __pipeline_memcpy_async, __pipeline_commit,
          __pipeline_wait_prior]
        includes:
          cuda_pipeline_primitives.h: hip/hip_runtime.h
      - file: hipify_compat_device.h
        overloads: [atomicAnd, atomicAnd_system, atomicOr, atomicOr_system, atomicXor,
          atomicXor_system]
        only-with: [long long]
      - file: hipify_compat_device.h
        overloads: [atomicCAS]
        only-with: [short, int16_t]
      - file: hipify_compat_device.h
        overloads: [atomicAdd, atomicAdd_system]
        only-with: [float2, float4]
      - file: hipify_compat_device.h
        overloads: [__ldg]
        only-with: [ushort4]

      - use: ptx-headers
      - file: hipify_compat_ptx_memory.h
        names: [__cvta_generic_to_shared, __cvta_generic_to_global, __cvta_generic_to_local,
          __cvta_generic_to_constant, __cvta_generic_to_grid_constant, __cvta_shared_to_generic,
          __cvta_global_to_generic, __cvta_local_to_generic, __cvta_constant_to_generic,
          __cvta_grid_constant_to_generic]
      - file: hipify_compat_ptx_atomic.h
      - file: hipify_compat_ptx_warp.h
      - file: hipify_compat_ptx_mbarrier.h
      - file: hipify_compat_ptx_matrix.h

    # What no header mends.
    differences:
      - names: [surf1DLayeredread, surf1DLayeredwrite, surf2DLayeredread, surf2DLayeredwrite,
          surfCubemapLayeredread, surfCubemapLayeredwrite]
        check: other-meaning
        message: takes the layer as a mipmap level in HIP; use a 3D array, or a surface for each layer
      - names: [LoadDirectWarpStriped, StoreDirectWarpStriped]
        check: warp-size
        message: &striped stripes items across the GPU's own width, which may be 64 lanes, and not across 32
      - names: [BlockedToWarpStriped, WarpStripedToBlocked]
        members-only: true
        check: warp-size
        message: *striped
      - names: [BlockRadixSort]
        template-arguments: 9
        check: other-meaning
        message: &one-row sorts wrongly in hipCUB unless the block has one dimension
      - {names: [BlockRadixRank], template-arguments: 7, check: other-meaning, message: *one-row}
      - names: [warpSize]
        members-only: true
        unless-header: hipify_compat_runtime.h
        check: warp-size
        message: is 32 only if the file that calls cudaGetDeviceProperties names it too; otherwise it may be 64
      - names: [cudaFuncAttributeMaxDynamicSharedMemorySize,
          CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES]
        check: other-meaning
        message: cannot give a block more than 64 KiB of shared memory before gfx950, and a launch
          that needs more fails; choose smaller tiles or fewer stages there
      - names: [this_cluster, cluster_group]
        check: unsupported-name
        message: uses thread block clusters, which AMD GPUs lack; share data between blocks through
          global memory, and meet at a grid's sync or at the end of the kernel
      - names: [mma_sync, bmma_sync]
        with-header: hipify_compat_wmma.h
        check: matrix-cores
        message: is ported as ordinary arithmetic, which is right on every AMD GPU but leaves its
          matrix cores idle; rocWMMA uses them, with fragments that span a wavefront
      - names: [__CUDA_ARCH__]
        with-header: hipify_compat_wmma.h
        only-with: ['.x[']
        below-capability: 750
        differs-at: 800
        check: arch-test
        message: selects code for a GPU before sm_75, but the items of a wmma fragment lie as on
          sm_80; give --cuda-arch sm_80 if this code relies on their places
      - names: [NV_PROVIDES_SM_75]
        below-capability: 750
        check: arch-test
        message: &too-new is false for the --cuda-arch in use, so its code is left out; raise that if the
          code has no alternative
      - {names: [NV_PROVIDES_SM_80], below-capability: 800, check: arch-test, message: *too-new}
      - {names: [NV_PROVIDES_SM_86], below-capability: 860, check: arch-test, message: *too-new}
      - {names: [NV_PROVIDES_SM_89], below-capability: 890, check: arch-test, message: *too-new}
      - {names: [NV_PROVIDES_SM_90], below-capability: 900, check: arch-test, message: *too-new}
      - {names: [NV_PROVIDES_SM_100], below-capability: 1000, check: arch-test, message: *too-new}
