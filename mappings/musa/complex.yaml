version: 1
target: musa
library: complex
title: cuComplex to muComplex
naming: {^cu: mu, ^CU: MU, _cu: _mu}
headers:
  cuComplex.h: muComplex.h
by-rule: [
  CU_COMPLEX_H_, cuCabs, cuCabsf, cuCadd, cuCaddf, cuCdiv, cuCdivf, cuCfma, cuCfmaf, cuCimag,
  cuCimagf, cuCmul, cuCmulf, cuComplex, cuComplexDoubleToFloat, cuComplexFloatToDouble, cuConj,
  cuConjf, cuCreal, cuCrealf, cuCsub, cuCsubf, cuDoubleComplex, cuFloatComplex, make_cuComplex,
  make_cuDoubleComplex, make_cuFloatComplex]
