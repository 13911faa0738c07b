version: 1
target: musa
library: fp16
title: Half and bfloat16 types
naming: {CUDA: MUSA, _CUDA: _MUSA, ^nv: mt, _nv: _mt}
headers:
  cuda_bf16.h: musa_bf16.h
  cuda_bf16.hpp: musa_bf16.hpp
  cuda_fp16.h: musa_fp16.h
  cuda_fp16.hpp: musa_fp16.hpp
by-rule: [
  CUDA_NO_BFLOAT16, CUDA_NO_HALF, __CUDA_BF16_DECL__, __CUDA_BF16_HPP__, __CUDA_BF16_H__,
  __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_DECL__, __CUDA_FP16_HPP__, __CUDA_FP16_H__,
  __CUDA_FP16_STRINGIFY, __CUDA_FP16_TYPES_EXIST__, __CUDA_HOSTDEVICE_BF16_DECL__,
  __CUDA_HOSTDEVICE_FP16_DECL__, __CUDA_NO_BFLOAT162_OPERATORS__, __CUDA_NO_BFLOAT16_CONVERSIONS__,
  __CUDA_NO_BFLOAT16_OPERATORS__, __CUDA_NO_HALF2_OPERATORS__, __CUDA_NO_HALF_CONVERSIONS__,
  __CUDA_NO_HALF_OPERATORS__, ___CUDA_FP16_STRINGIFY_INNERMOST, __nv_bfloat16, __nv_bfloat162,
  __nv_bfloat162_raw, __nv_bfloat16_raw, __nv_float2half_rn, __nv_half, __nv_half2, __nv_half2_raw,
  __nv_half2float, __nv_half_raw, nv_bfloat16, nv_bfloat162, nv_half, nv_half2]
