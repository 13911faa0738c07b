version: 1
target: rocm
library: fp16
title: Half, bfloat16, FP8, FP6 and FP4 types
naming: {CUDA: HIP, __nv_: __hip_, __NV_: __HIP_}
headers:
  cuda_fp16.h: hip/hip_fp16.h
  cuda_fp16.hpp: hip/hip_fp16.h
by-rule: [__CUDA_NO_HALF_CONVERSIONS__, __CUDA_NO_HALF_OPERATORS__]
missing: [
  __bfloat162char_rz, __bfloat162int_rd, __bfloat162int_rn, __bfloat162int_ru, __bfloat162int_rz,
  __bfloat162ll_rd, __bfloat162ll_rn, __bfloat162ll_ru, __bfloat162ll_rz, __bfloat162short_rd,
  __bfloat162short_rn, __bfloat162short_ru, __bfloat162short_rz, __bfloat162uchar_rz,
  __bfloat162uint_rd, __bfloat162uint_rn, __bfloat162uint_ru, __bfloat162uint_rz, __bfloat162ull_rd,
  __bfloat162ull_rn, __bfloat162ull_ru, __bfloat162ull_rz, __bfloat162ushort_rd,
  __bfloat162ushort_rn, __bfloat162ushort_ru, __bfloat162ushort_rz, __double2half,
  __float2bfloat162_rn, __float2bfloat16_rd, __float2bfloat16_ru, __float2bfloat16_rz,
  __floats2bfloat162_rn, __half2char_rz, __half2uchar_rz, __hcmadd, __heq2_mask, __hequ2_mask,
  __hfma2_relu, __hfma_relu, __hge2_mask, __hgeu2_mask, __hgt2_mask, __hgtu2_mask, __hle2_mask,
  __hleu2_mask, __hlt2_mask, __hltu2_mask, __hmax2_nan, __hmin2_nan, __hne2_mask, __hneu2_mask,
  __int2bfloat16_rd, __int2bfloat16_ru, __int2bfloat16_rz, __ll2bfloat16_rd, __ll2bfloat16_rn,
  __ll2bfloat16_ru, __ll2bfloat16_rz, __nv_cvt_bfloat162raw_to_e8m0x2, __nv_cvt_bfloat16raw_to_e8m0,
  __nv_cvt_double2_to_e8m0x2, __nv_cvt_double_to_e8m0, __nv_cvt_e8m0_to_bf16raw,
  __nv_cvt_e8m0x2_to_bf162raw, __nv_cvt_float2_to_e8m0x2, __nv_cvt_float_to_e8m0, __nv_fp8_e8m0,
  __nv_fp8x2_e8m0, __nv_fp8x4_e8m0, __short2bfloat16_rd, __short2bfloat16_rn, __short2bfloat16_ru,
  __short2bfloat16_rz, __uint2bfloat16_rd, __uint2bfloat16_rn, __uint2bfloat16_ru,
  __uint2bfloat16_rz, __ull2bfloat16_rd, __ull2bfloat16_rn, __ull2bfloat16_ru, __ull2bfloat16_rz,
  __ushort2bfloat16_rd, __ushort2bfloat16_rn, __ushort2bfloat16_ru, __ushort2bfloat16_rz]
names:
  __nv_half: __half
  __nv_half2: __half2
  __nv_half2_raw: __half2_raw
  __nv_half_raw: __half_raw
  nv_half: __half
  nv_half2: __half2
groups:
  - kind: function
    same: [
      h2ceil, h2cos, h2exp, h2exp10, h2exp2, h2floor, h2log, h2log10, h2log2, h2rcp, h2rint,
      h2rsqrt, h2sin, h2sqrt, h2trunc, hceil, hcos, hexp, hexp10, hexp2, hfloor, hlog, hlog10,
      hlog2, hrcp, hrint, hrsqrt, hsin, hsqrt, htrunc, make_half2]
    missing: [h2tanh, h2tanh_approx, htanh, htanh_approx, make_bfloat162]
  - added: 1.6.0
    same: [
      __float22half2_rn, __float2half, __float2half2_rn, __float2half_rd, __float2half_rn,
      __float2half_ru, __float2half_rz, __floats2half2_rn, __hadd2, __hadd2_sat, __hadd_sat, __half,
      __half2, __half22float2, __half2float, __half2int_rd, __half2int_rn, __half2int_ru,
      __half2int_rz, __half2ll_rd, __half2ll_rn, __half2ll_ru, __half2ll_rz, __half2short_rd,
      __half2short_rn, __half2short_ru, __half2short_rz, __half2uint_rd, __half2uint_rn,
      __half2uint_ru, __half2uint_rz, __half2ull_rd, __half2ull_rn, __half2ull_ru, __half2ull_rz,
      __half2ushort_rd, __half2ushort_rn, __half2ushort_ru, __half2ushort_rz, __half_as_short,
      __half_as_ushort, __halves2half2, __hbeq2, __hbge2, __hbgt2, __hble2, __hblt2, __hbne2, __heq,
      __heq2, __hfma, __hfma2, __hfma2_sat, __hfma_sat, __hge, __hge2, __hgt, __hgt2, __high2float,
      __high2half, __high2half2, __highs2half2, __hisinf, __hisnan, __hisnan2, __hle, __hle2, __hlt,
      __hlt2, __hmul, __hmul2, __hmul2_sat, __hmul_sat, __hne, __hne2, __hneg, __hneg2, __hsub,
      __hsub2, __hsub2_sat, __hsub_sat, __int2half_rd, __int2half_rn, __int2half_ru, __int2half_rz,
      __ll2half_rd, __ll2half_rn, __ll2half_ru, __ll2half_rz, __low2float, __low2half, __low2half2,
      __lowhigh2highlow, __lows2half2, __short2half_rd, __short2half_rn, __short2half_ru,
      __short2half_rz, __uint2half_rd, __uint2half_rn, __uint2half_ru, __uint2half_rz,
      __ull2half_rd, __ull2half_rn, __ull2half_ru, __ull2half_rz, __ushort2half_rd,
      __ushort2half_rn, __ushort2half_ru, __ushort2half_rz, __ushort_as_half]
  - added: 1.9.0
    same: [
      __h2div, __half2_raw, __half2half2, __half_raw, __hbequ2, __hbgeu2, __hbgtu2, __hbleu2,
      __hbltu2, __hbneu2, __hdiv, __hequ, __hequ2, __hgeu, __hgeu2, __hgtu, __hgtu2, __hleu,
      __hleu2, __hltu, __hltu2, __hneu, __hneu2, __short_as_half]
  - added: 3.5.0
    same: [__habs, __habs2]
  - added: 5.5.0
    same: [__hmax, __hmax_nan, __hmin, __hmin_nan]
  - added: 5.7.0
    headers:
      cuda_bf16.h: hip/hip_bf16.h
      cuda_bf16.hpp: hip/hip_bf16.h
    by-rule: [__nv_bfloat16, __nv_bfloat162]
    same: [
      __bfloat1622float2, __bfloat162bfloat162, __bfloat162float, __bfloat16_as_short,
      __bfloat16_as_ushort, __double2bfloat16, __float22bfloat162_rn, __float2bfloat16,
      __halves2bfloat162, __high2bfloat16, __high2bfloat162, __highs2bfloat162, __hmax2, __hmin2,
      __low2bfloat16, __low2bfloat162, __lows2bfloat162, __short_as_bfloat16, __ushort_as_bfloat16]
    names:
      __float2bfloat16_rn: __float2bfloat16
      nv_bfloat16: __hip_bfloat16
      nv_bfloat162: __hip_bfloat162
  - added: 6.2.0
    headers:
      cuda_fp8.h: hip/hip_fp8.h
      cuda_fp8.hpp: hip/hip_fp8.h
    by-rule: [
      __NV_NOSAT, __NV_SATFINITE, __nv_bfloat162_raw, __nv_bfloat16_raw,
      __nv_cvt_bfloat16raw2_to_fp8x2, __nv_cvt_bfloat16raw_to_fp8, __nv_cvt_double2_to_fp8x2,
      __nv_cvt_double_to_fp8, __nv_cvt_float2_to_fp8x2, __nv_cvt_float_to_fp8,
      __nv_cvt_fp8_to_halfraw, __nv_cvt_fp8x2_to_halfraw2, __nv_cvt_halfraw2_to_fp8x2,
      __nv_cvt_halfraw_to_fp8, __nv_fp8_interpretation_t, __nv_fp8_storage_t, __nv_fp8x2_storage_t,
      __nv_fp8x4_storage_t, __nv_saturation_t]
  - added: 6.3.0
    note: "gfx942 device code has only the FNUZ types, whose range and encoding differ"
    by-rule: [
      __NV_E4M3, __NV_E5M2, __nv_fp8_e4m3, __nv_fp8_e5m2, __nv_fp8x2_e4m3, __nv_fp8x2_e5m2,
      __nv_fp8x4_e4m3, __nv_fp8x4_e5m2]
  - added: 6.4.0
    by-rule: [
      CUDART_INF_BF16, CUDART_INF_FP16, CUDART_MAX_NORMAL_BF16, CUDART_MAX_NORMAL_FP16,
      CUDART_MIN_DENORM_BF16, CUDART_MIN_DENORM_FP16, CUDART_NAN_BF16, CUDART_NAN_FP16,
      CUDART_NEG_ZERO_BF16, CUDART_NEG_ZERO_FP16, CUDART_ONE_BF16, CUDART_ONE_FP16,
      CUDART_ZERO_BF16, CUDART_ZERO_FP16]
  - added: 7.0.0
    headers:
      cuda_fp4.h: hip/hip_fp4.h
  - added: 7.0.0
    experimental: true
    by-rule: [
      __NV_E2M1, __nv_cvt_bfloat16raw2_to_fp4x2, __nv_cvt_bfloat16raw_to_fp4,
      __nv_cvt_double2_to_fp4x2, __nv_cvt_double_to_fp4, __nv_cvt_float2_to_fp4x2,
      __nv_cvt_float_to_fp4, __nv_cvt_fp4_to_halfraw, __nv_cvt_fp4x2_to_halfraw2,
      __nv_cvt_halfraw2_to_fp4x2, __nv_cvt_halfraw_to_fp4, __nv_fp4_e2m1, __nv_fp4_interpretation_t,
      __nv_fp4_storage_t, __nv_fp4x2_e2m1, __nv_fp4x2_storage_t, __nv_fp4x4_e2m1,
      __nv_fp4x4_storage_t]
  - added: 7.2.0
    headers:
      cuda_fp6.h: hip/hip_fp6.h
    names:
      __NV_E2M3: __HIP_E2M3
      __NV_E3M2: __HIP_E3M2
      __nv_cvt_bfloat16raw2_to_fp6x2: __hip_cvt_bfloat16raw2_to_fp6x2
      __nv_cvt_bfloat16raw_to_fp6: __hip_cvt_bfloat16raw_to_fp6
      __nv_cvt_double2_to_fp6x2: __hip_cvt_double2_to_fp6x2
      __nv_cvt_double_to_fp6: __hip_cvt_double_to_fp6
      __nv_cvt_float2_to_fp6x2: __hip_cvt_float2_to_fp6x2
      __nv_cvt_float_to_fp6: __hip_cvt_float_to_fp6
      __nv_cvt_fp6_to_halfraw: __hip_cvt_fp6_to_halfraw
      __nv_cvt_fp6x2_to_halfraw2: __hip_cvt_fp6x2_to_halfraw2
      __nv_cvt_halfraw2_to_fp6x2: __hip_cvt_halfraw2_to_fp6x2
      __nv_cvt_halfraw_to_fp6: __hip_cvt_halfraw_to_fp6
      __nv_fp6_e2m3: __hip_fp6_e2m3
      __nv_fp6_e3m2: __hip_fp6_e3m2
      __nv_fp6_interpretation_t: __hip_fp6_interpretation_t
      __nv_fp6_storage_t: __hip_fp6_storage_t
      __nv_fp6x2_e2m3: __hip_fp6x2_e2m3
      __nv_fp6x2_e3m2: __hip_fp6x2_e3m2
      __nv_fp6x2_storage_t: __hip_fp6x2_storage_t
      __nv_fp6x4_e2m3: __hip_fp6x4_e2m3
      __nv_fp6x4_e3m2: __hip_fp6x4_e3m2
      __nv_fp6x4_storage_t: __hip_fp6x4_storage_t
  - added: 7.2.0
    names:
      __hadd2_rn: __hadd2_rn
      __hadd_rn: __hadd_rn
      __hmul2_rn: __hmul2_rn
      __hmul_rn: __hmul_rn
      __hsub2_rn: __hsub2_rn
      __hsub_rn: __hsub_rn
      __int2bfloat16_rn: __int2bfloat16_rn
