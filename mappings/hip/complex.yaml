version: 1
target: rocm
library: complex
title: cuComplex to hipComplex
naming: {^cu: hip, make_cu: make_hip}
headers:
  cuComplex.h: hip/hip_complex.h
groups:
  - added: 1.6.0
    by-rule: [
      cuCabs, cuCabsf, cuCadd, cuCaddf, cuCdiv, cuCdivf, cuCfma, cuCfmaf, cuCimag, cuCimagf, cuCmul,
      cuCmulf, cuComplex, cuComplexDoubleToFloat, cuComplexFloatToDouble, cuConj, cuConjf, cuCreal,
      cuCrealf, cuCsub, cuCsubf, cuDoubleComplex, cuFloatComplex, make_cuComplex,
      make_cuDoubleComplex, make_cuFloatComplex]
