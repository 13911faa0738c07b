version: 1
target: rocm
library: device
title: Device functions and types
naming: {cuda: hip, CUDA: HIP}
headers:
  device_launch_parameters.h: hip/hip_runtime.h
  device_functions.h: hip/hip_runtime.h
  device_double_functions.h: hip/hip_runtime.h
  device_atomic_functions.h: hip/hip_runtime.h
  common_functions.h: hip/hip_runtime.h
  math_functions.h: hip/hip_runtime.h
  crt/device_functions.h: hip/hip_runtime.h
  crt/math_functions.h: hip/hip_runtime.h
  crt/common_functions.h: hip/hip_runtime.h
  vector_types.h: hip/hip_runtime.h
  vector_functions.h: hip/hip_runtime.h
  texture_fetch_functions.h: hip/hip_runtime.h
  texture_indirect_functions.h: hip/hip_runtime.h
  surface_functions.h: hip/hip_runtime.h
  surface_indirect_functions.h: hip/hip_runtime.h
  sm_11_atomic_functions.h: hip/hip_runtime.h
  sm_12_atomic_functions.h: hip/hip_runtime.h
  sm_13_double_functions.h: hip/hip_runtime.h
  sm_20_atomic_functions.h: hip/hip_runtime.h
  sm_20_intrinsics.h: hip/hip_runtime.h
  sm_30_intrinsics.h: hip/hip_runtime.h
  sm_32_atomic_functions.h: hip/hip_runtime.h
  sm_32_intrinsics.h: hip/hip_runtime.h
  sm_35_atomic_functions.h: hip/hip_runtime.h
  sm_35_intrinsics.h: hip/hip_runtime.h
  sm_60_atomic_functions.h: hip/hip_runtime.h
  sm_61_intrinsics.h: hip/hip_runtime.h
by-rule: [__CUDACC_RTC__]
same: [
  __finite, __finitef, __fns, __isinf, __isinff, __isnan, __isnanf, __signbit, __signbitf]
missing: [
  __barrier_sync, __barrier_sync_count,
  __cvta_constant_to_generic,
  __cvta_generic_to_constant, __cvta_generic_to_global, __cvta_generic_to_grid_constant,
  __cvta_generic_to_local, __cvta_generic_to_shared, __cvta_global_to_generic,
  __cvta_grid_constant_to_generic, __cvta_local_to_generic, __cvta_shared_to_generic, __dadd_rd,
  __dadd_ru, __dadd_rz, __ddiv_rd, __ddiv_ru, __ddiv_rz, __dmul_rd, __dmul_ru, __dmul_rz, __dp2a_hi,
  __dp2a_lo, __dp4a, __drcp_rd, __drcp_ru, __drcp_rz, __dsqrt_rd, __dsqrt_ru, __dsqrt_rz, __dsub_rd,
  __dsub_ru, __dsub_rz, __fadd2_rd, __fadd2_rn, __fadd2_ru, __fadd2_rz, __fadd_rd, __fadd_ru,
  __fadd_rz, __fdiv_rd, __fdiv_ru, __fdiv_rz, __ffma2_rd, __ffma2_rn, __ffma2_ru, __ffma2_rz,
  __finitel, __fma_rd, __fma_ru, __fma_rz, __fmaf_ieee_rd, __fmaf_ieee_ru, __fmaf_ieee_rz,
  __fmaf_rd, __fmaf_ru, __fmaf_rz, __fmul2_rd, __fmul2_rn, __fmul2_ru, __fmul2_rz, __fmul_rd,
  __fmul_ru, __fmul_rz, __frcp_rd, __frcp_ru, __frcp_rz, __fsqrt_rd, __fsqrt_ru, __fsqrt_rz,
  __fsub_rd, __fsub_ru, __fsub_rz, __isConstant, __isCtaShared, __isGlobal,
  __isGridConstant, __isLocal, __isShared, __isinfl, __isnanl, __ldcv, __ldlu, __maxnreg__,
  __mbarrier_arrive, __mbarrier_arrive_and_drop, __mbarrier_init, __mbarrier_inval,
  __mbarrier_maximum_count, __mbarrier_test_wait, __mbarrier_test_wait_parity,
  __mbarrier_token_pending_count, __mbarrier_try_wait, __mbarrier_try_wait_parity, __nv_fp128_acos,
  __nv_fp128_acosh, __nv_fp128_add, __nv_fp128_asin, __nv_fp128_asinh, __nv_fp128_atan,
  __nv_fp128_atanh, __nv_fp128_ceil, __nv_fp128_copysign, __nv_fp128_cos, __nv_fp128_cosh,
  __nv_fp128_div, __nv_fp128_exp, __nv_fp128_exp10, __nv_fp128_exp2, __nv_fp128_expm1,
  __nv_fp128_fabs, __nv_fp128_fdim, __nv_fp128_floor, __nv_fp128_fma, __nv_fp128_fmax,
  __nv_fp128_fmin, __nv_fp128_fmod, __nv_fp128_frexp, __nv_fp128_hypot, __nv_fp128_ilogb,
  __nv_fp128_isnan, __nv_fp128_isunordered, __nv_fp128_ldexp, __nv_fp128_log, __nv_fp128_log10,
  __nv_fp128_log1p, __nv_fp128_log2, __nv_fp128_modf, __nv_fp128_mul, __nv_fp128_pow,
  __nv_fp128_remainder, __nv_fp128_rint, __nv_fp128_round, __nv_fp128_sin, __nv_fp128_sinh,
  __nv_fp128_sqrt, __nv_fp128_sub, __nv_fp128_tan, __nv_fp128_tanh, __nv_fp128_trunc,
  __pipeline_arrive_on, __pipeline_commit, __pipeline_memcpy_async, __pipeline_wait_prior, __pm0,
  __pm1, __pm2, __pm3, __prof_trigger, __reduce_add_sync, __reduce_and_sync, __reduce_max_sync,
  __reduce_min_sync, __reduce_or_sync, __reduce_xor_sync, __signbitl, __stcg, __stcs, __stwb,
  __stwt, __syncwarp, __tanhf, __uni_sync, __vabs2, __vabs4, __vabsdiffs2,
  __vabsdiffs4, __vabsdiffu2, __vabsdiffu4, __vabsss2, __vabsss4, __vadd2, __vadd4, __vaddss2,
  __vaddss4, __vaddus2, __vaddus4, __vavgs2, __vavgs4, __vavgu2, __vavgu4, __vcmpeq2, __vcmpeq4,
  __vcmpges2, __vcmpges4, __vcmpgeu2, __vcmpgeu4, __vcmpgts2, __vcmpgts4, __vcmpgtu2, __vcmpgtu4,
  __vcmples2, __vcmples4, __vcmpleu2, __vcmpleu4, __vcmplts2, __vcmplts4, __vcmpltu2, __vcmpltu4,
  __vcmpne2, __vcmpne4, __vhaddu2, __vhaddu4, __viaddmax_s16x2, __viaddmax_s16x2_relu,
  __viaddmax_s32, __viaddmax_s32_relu, __viaddmax_u16x2, __viaddmax_u32, __viaddmin_s16x2,
  __viaddmin_s16x2_relu, __viaddmin_s32, __viaddmin_s32_relu, __viaddmin_u16x2, __viaddmin_u32,
  __vibmax_s16x2, __vibmax_s32, __vibmax_u16x2, __vibmax_u32, __vibmin_s16x2, __vibmin_s32,
  __vibmin_u16x2, __vibmin_u32, __vimax3_s16x2, __vimax3_s16x2_relu, __vimax3_s32,
  __vimax3_s32_relu, __vimax3_u16x2, __vimax3_u32, __vimax_s16x2_relu, __vimax_s32_relu,
  __vimin3_s16x2, __vimin3_s16x2_relu, __vimin3_s32, __vimin3_s32_relu, __vimin3_u16x2,
  __vimin3_u32, __vimin_s16x2_relu, __vimin_s32_relu, __vmaxs2, __vmaxs4, __vmaxu2, __vmaxu4,
  __vmins2, __vmins4, __vminu2, __vminu4, __vneg2, __vneg4, __vnegss2, __vnegss4, __vsads2,
  __vsads4, __vsadu2, __vsadu4, __vseteq2, __vseteq4, __vsetges2, __vsetges4, __vsetgeu2,
  __vsetgeu4, __vsetgts2, __vsetgts4, __vsetgtu2, __vsetgtu4, __vsetles2, __vsetles4, __vsetleu2,
  __vsetleu4, __vsetlts2, __vsetlts4, __vsetltu2, __vsetltu4, __vsetne2, __vsetne4, __vsub2,
  __vsub4, __vsubss2, __vsubss4, __vsubus2, __vsubus4]
names:
  __brkpt: __builtin_debugtrap
  __builtin_align__: __align__
  __fmaf_ieee_rn: __fmaf_rn
  __nv_bswap16: __builtin_bswap16
  __nv_bswap32: __builtin_bswap32
  __nv_bswap64: __builtin_bswap64
  __trap: __builtin_trap
  make_double4_16a: make_double4
  make_double4_32a: make_double4
  make_long4_16a: make_long4
  make_long4_32a: make_long4
  make_longlong4_16a: make_longlong4
  make_longlong4_32a: make_longlong4
  make_ulong4_16a: make_ulong4
  make_ulong4_32a: make_ulong4
  make_ulonglong4_16a: make_ulonglong4
  make_ulonglong4_32a: make_ulonglong4
groups:
  - note: "__builtin_amdgcn_s_sleep waits for a number of cycles"
    missing: [__nanosleep]
  - note: "rocWMMA (rocwmma/rocwmma.hpp) has a similar interface, with other fragment shapes"
    headers:
      mma.h: ~
      crt/mma.h: ~
    missing: [nvcuda::wmma]
  - note: "AMD GPUs have no thread block clusters; share data between blocks through global memory"
    missing: [
      __clusterDim, __clusterDimIsSpecified, __clusterGridDimInClusters, __clusterIdx,
      __clusterRelativeBlockIdx, __clusterRelativeBlockRank, __clusterSizeInBlocks,
      __cluster_barrier_arrive, __cluster_barrier_arrive_relaxed, __cluster_barrier_wait,
      __cluster_dims__, __cluster_map_shared_multicast, __cluster_map_shared_rank,
      __cluster_query_shared_rank, __isClusterShared, __threadfence_cluster]
  - note: "use plain copies and __syncthreads()"
    headers:
      cuda_pipeline.h: ~
      cuda_pipeline_primitives.h: ~
      cuda_awbarrier.h: ~
      cuda_awbarrier_primitives.h: ~
  - typedef: true
    names:
      double4_16a: double4
      double4_32a: double4
      long4_16a: long4
      long4_32a: long4
      longlong4_16a: longlong4
      longlong4_32a: longlong4
      ulong4_16a: ulong4
      ulong4_32a: ulong4
      ulonglong4_16a: ulonglong4
      ulonglong4_32a: ulonglong4
  - kind: function
    same: [
      abs, acos, acosf, acosh, acoshf, asin, asinf, asinh, asinhf, atan, atan2, atan2f, atanf,
      atanh, atanhf, atomicAdd, atomicAdd_system, atomicAnd, atomicAnd_system, atomicCAS,
      atomicCAS_system, atomicDec, atomicExch, atomicExch_system, atomicInc, atomicMax,
      atomicMax_system, atomicMin, atomicMin_system, atomicOr, atomicOr_system, atomicSub,
      atomicSub_system, atomicXor, atomicXor_system, cbrt, cbrtf, ceil, ceilf, clock, clock64,
      copysign, copysignf, cos, cosf, cosh, coshf, cospi, cospif, cyl_bessel_i0, cyl_bessel_i0f,
      cyl_bessel_i1, cyl_bessel_i1f, erf, erfc, erfcf, erfcinv, erfcinvf, erfcx, erfcxf, erff,
      erfinv, erfinvf, exp, exp10, exp10f, exp2, exp2f, expf, expm1, expm1f, fabs, fabsf, fdim,
      fdimf, fdividef, floor, floorf, fma, fmaf, fmax, fmaxf, fmin, fminf, fmod, fmodf, frexp,
      frexpf, hypot, hypotf, ilogb, ilogbf, isfinite, isinf, isnan, j0, j0f, j1, j1f, jn, jnf, labs,
      ldexp, ldexpf, lgamma, lgammaf, llabs, llrint, llrintf, llround, llroundf, log, log10, log10f,
      log1p, log1pf, log2, log2f, logb, logbf, logf, lrint, lrintf, lround, lroundf, make_char1,
      make_char2, make_char3, make_char4, make_double1, make_double2, make_double3, make_double4,
      make_float1, make_float2, make_float3, make_float4, make_int1, make_int2, make_int3,
      make_int4, make_long1, make_long2, make_long3, make_long4, make_longlong1, make_longlong2,
      make_longlong3, make_longlong4, make_short1, make_short2, make_short3, make_short4,
      make_uchar1, make_uchar2, make_uchar3, make_uchar4, make_uint1, make_uint2, make_uint3,
      make_uint4, make_ulong1, make_ulong2, make_ulong3, make_ulong4, make_ulonglong1,
      make_ulonglong2, make_ulonglong3, make_ulonglong4, make_ushort1, make_ushort2, make_ushort3,
      make_ushort4, max, min, modf, modff, nan, nanf, nearbyint, nearbyintf, nextafter, nextafterf,
      norm, norm3d, norm3df, norm4d, norm4df, normcdf, normcdff, normcdfinv, normcdfinvf, normf,
      pow, powf, rcbrt, rcbrtf, remainder, remainderf, remquo, remquof, rhypot, rhypotf, rint,
      rintf, rnorm, rnorm3d, rnorm3df, rnorm4d, rnorm4df, rnormf, round, roundf, rsqrt, rsqrtf,
      scalbln, scalblnf, scalbn, scalbnf, signbit, sin, sincos, sincosf, sincospi, sincospif, sinf,
      sinh, sinhf, sinpi, sinpif, sqrt, sqrtf, surf1DLayeredread, surf1DLayeredwrite, surf1Dread,
      surf1Dwrite, surf2DLayeredread, surf2DLayeredwrite, surf2Dread, surf2Dwrite, surf3Dread,
      surf3Dwrite, surfCubemapLayeredread, surfCubemapLayeredwrite, surfCubemapread,
      surfCubemapwrite, tan, tanf, tanh, tanhf, tex1D, tex1DGrad, tex1DLayered, tex1DLayeredGrad,
      tex1DLayeredLod, tex1DLod, tex1Dfetch, tex2D, tex2DGrad, tex2DLayered, tex2DLayeredGrad,
      tex2DLayeredLod, tex2DLod, tex2Dgather, tex3D, tex3DGrad, tex3DLod, texCubemap,
      texCubemapGrad, texCubemapLayered, texCubemapLayeredGrad, texCubemapLayeredLod, texCubemapLod,
      tgamma, tgammaf, trunc, truncf, y0, y0f, y1, y1f, yn, ynf]
    missing: [
      _Pow_int, _fdsign, _ldsign, atomicAdd_block, atomicAnd_block, atomicCAS_block,
      atomicDec_block, atomicDec_system, atomicExch_block, atomicInc_block, atomicInc_system,
      atomicMax_block, atomicMin_block, atomicOr_block, atomicSub_block, atomicXor_block, fdivide,
      float2int, float_as_int, float_as_uint, int2float, int_as_float, llmax, llmin, mul24, mul64hi,
      uint2float, uint_as_float, ullmax, ullmin, umax, umin, umul24]
  - kind: namespace
    missing: [nvcuda]
  - added: 1.6.0
    same: [
      __all, __any, __ballot, __brev, __brevll, __byte_perm, __clz, __clzll, __cosf, __dadd_rn,
      __ddiv_rn, __dmul_rn, __double2float_rd, __double2float_rn, __double2float_ru,
      __double2float_rz, __double2hiint, __double2int_rd, __double2int_rn, __double2int_ru,
      __double2int_rz, __double2ll_rd, __double2ll_rn, __double2ll_ru, __double2ll_rz,
      __double2loint, __double2uint_rd, __double2uint_rn, __double2uint_ru, __double2uint_rz,
      __double2ull_rd, __double2ull_rn, __double2ull_ru, __double2ull_rz, __double_as_longlong,
      __drcp_rn, __dsqrt_rn, __dsub_rn, __exp10f, __expf, __fadd_rn, __fdiv_rn, __fdividef, __ffs,
      __ffsll, __float2int_rd, __float2int_rn, __float2int_ru, __float2int_rz, __float2ll_rd,
      __float2ll_rn, __float2ll_ru, __float2ll_rz, __float2uint_rd, __float2uint_rn,
      __float2uint_ru, __float2uint_rz, __float2ull_rd, __float2ull_rn, __float2ull_ru,
      __float2ull_rz, __float_as_int, __float_as_uint, __fma_rn, __fmaf_rn, __fmul_rn, __frcp_rn,
      __frsqrt_rn, __fsqrt_rn, __fsub_rn, __hadd, __hiloint2double, __int2double_rn, __int2float_rd,
      __int2float_rn, __int2float_ru, __int2float_rz, __int_as_float, __ldg, __ll2double_rd,
      __ll2double_rn, __ll2double_ru, __ll2double_rz, __ll2float_rd, __ll2float_rn, __ll2float_ru,
      __ll2float_rz, __log10f, __log2f, __logf, __longlong_as_double, __mul24, __mul64hi, __mulhi,
      __popc, __popcll, __powf, __rhadd, __sad, __saturatef, __sincosf, __sinf, __syncthreads,
      __tanf, __threadfence, __threadfence_block, __threadfence_system, __uhadd, __uint2double_rn,
      __uint2float_rd, __uint2float_rn, __uint2float_ru, __uint2float_rz, __uint_as_float,
      __ull2double_rd, __ull2double_rn, __ull2double_ru, __ull2double_rz, __ull2float_rd,
      __ull2float_rn, __ull2float_ru, __ull2float_rz, __umul24, __umul64hi, __umulhi, __urhadd,
      __usad]
  - added: 1.6.0
    cuda-deprecated: 9.0
    same: [__shfl, __shfl_down, __shfl_up, __shfl_xor]
  - added: 1.9.0
    same: [__assert_fail, __assertfail, __ldca, __ldcg, __ldcs]
  - added: 3.7.0
    same: [__syncthreads_and, __syncthreads_count, __syncthreads_or]
  - added: 4.4.0
    same: [__funnelshift_l, __funnelshift_lc, __funnelshift_r, __funnelshift_rc]
  - added: 6.2.0
    same: [
      __activemask, __all_sync, __any_sync, __ballot_sync, __match_all_sync, __match_any_sync,
      __shfl_down_sync, __shfl_sync, __shfl_up_sync, __shfl_xor_sync]
  - added: 7.0.0
    experimental: true
    by-rule: [cudaRoundMinInf, cudaRoundMode, cudaRoundNearest, cudaRoundPosInf, cudaRoundZero]
