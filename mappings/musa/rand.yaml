version: 1
target: musa
library: rand
title: cuRAND to muRAND
naming: {^cu: mu, ^CU: MU, _cu: _mu, _CUDA: _MUSA}
headers:
  curand.h: murand.h
  curand_discrete.h: murand_discrete.h
  curand_discrete2.h: murand_discrete2.h
  curand_globals.h: murand_globals.h
  curand_kernel.h: murand_kernel.h
  curand_lognormal.h: murand_lognormal.h
  curand_mrg32k3a.h: murand_mrg32k3a.h
  curand_mtgp32.h: murand_mtgp32.h
  curand_mtgp32_host.h: murand_mtgp32_host.h
  curand_mtgp32_kernel.h: murand_mtgp32_kernel.h
  curand_mtgp32dc_p_11213.h: murand_mtgp32dc_p_11213.h
  curand_normal.h: murand_normal.h
  curand_normal_static.h: murand_normal_static.h
  curand_philox4x32_x.h: murand_philox4x32_10.h
  curand_poisson.h: murand_poisson.h
  curand_precalc.h: murand_precalc.h
  curand_uniform.h: murand_uniform.h
by-rule: [
  CR_CUDART_PI, CR_CUDART_TWO_TO_52, CURANDAPI, CURANDDISCRETE_H_, CURAND_2PI, CURAND_2PI_DOUBLE,
  CURAND_2POW32, CURAND_2POW32_DOUBLE, CURAND_2POW32_INV, CURAND_2POW32_INV_2PI,
  CURAND_2POW32_INV_DOUBLE, CURAND_2POW53_INV_2PI_DOUBLE, CURAND_2POW53_INV_DOUBLE, CURAND_3RD,
  CURAND_BINARY_SEARCH, CURAND_CHOOSE_BEST, CURAND_DEFINITION, CURAND_DEVICE_API,
  CURAND_DIRECTION_VECTORS_32_JOEKUO6, CURAND_DIRECTION_VECTORS_64_JOEKUO6, CURAND_DISCRETE_GAUSS,
  CURAND_DISCRETE_H_, CURAND_FAST_REJECTION, CURAND_GLOBALS_H, CURAND_HITR, CURAND_H_, CURAND_ITR,
  CURAND_KERNEL_H_, CURAND_KNUTH, CURAND_LOGNORMAL_H_, CURAND_M1, CURAND_M2,
  CURAND_MRG32K3A_MATRICES_DEVICE_QUALIFIERS, CURAND_MRG32K3A_MATRICES_HOST_QUALIFIERS,
  CURAND_MRG32K3A_MATRICES_H_, CURAND_MTGP32DC_P_11213_H, CURAND_MTGP32_H, CURAND_MTGP32_HOST_H,
  CURAND_MTGP32_KERNEL_H, CURAND_NORMAL_H_, CURAND_NORMAL_STATIC_H, CURAND_ORDERING_PSEUDO_BEST,
  CURAND_ORDERING_PSEUDO_DEFAULT, CURAND_ORDERING_PSEUDO_LEGACY, CURAND_ORDERING_PSEUDO_SEEDED,
  CURAND_ORDERING_QUASI_DEFAULT, CURAND_PHILOX4X32_X__H_, CURAND_PI_DOUBLE, CURAND_POISSON,
  CURAND_POISSON_H_, CURAND_REJECTION, CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_MRG32K3A,
  CURAND_RNG_PSEUDO_MT19937, CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_PHILOX4_32_10,
  CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_QUASI_DEFAULT, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SOBOL64,
  CURAND_RNG_TEST, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, CURAND_SQRT2, CURAND_SQRT2_DOUBLE,
  CURAND_STATUS_ALLOCATION_FAILED, CURAND_STATUS_ARCH_MISMATCH,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED, CURAND_STATUS_INITIALIZATION_FAILED,
  CURAND_STATUS_INTERNAL_ERROR, CURAND_STATUS_LAUNCH_FAILURE, CURAND_STATUS_LENGTH_NOT_MULTIPLE,
  CURAND_STATUS_NOT_INITIALIZED, CURAND_STATUS_OUT_OF_RANGE, CURAND_STATUS_PREEXISTING_FAILURE,
  CURAND_STATUS_SUCCESS, CURAND_STATUS_TYPE_ERROR, CURAND_STATUS_VERSION_MISMATCH,
  CURAND_UNIFORM_H_, CURAND_XORWOW_PRECALCULATED_DEVICE_QUALIFIERS,
  CURAND_XORWOW_PRECALCULATED_HOST_QUALIFIERS, CURAND_XORWOW_PRECALCULATED_H_,
  __curand_find_trailing_zero, __curand_generate_skipahead_matrix_xor, __curand_matcopy,
  __curand_matidentity, __curand_matmat, __curand_matpow, __curand_matvec, __curand_matvec_inplace,
  __curand_umad, __curand_veccopy, _curand_M2_double, _curand_M2_double4,
  _curand_binary_search_double, _curand_box_muller, _curand_box_muller_double, _curand_discrete,
  _curand_init_inplace, _curand_init_scratch, _curand_normal_icdf, _curand_normal_icdf_double,
  _curand_poisson, _curand_poisson_ITR_double, _curand_poisson_from_normal, _curand_uniform,
  _curand_uniform4, _curand_uniform_double, _curand_uniform_double_excluding_one,
  _curand_uniform_double_hq, curand, curand4, curandCreateGenerator, curandCreateGeneratorHost,
  curandCreatePoissonDistribution, curandDestroyDistribution, curandDestroyGenerator,
  curandDirectionVectorSet, curandDirectionVectorSet_t, curandDirectionVectors32_t,
  curandDirectionVectors64_t, curandDiscreteDistribution_st, curandDiscreteDistribution_t,
  curandDistributionM2Shift_st, curandDistributionM2Shift_t, curandDistributionShift_st,
  curandDistributionShift_t, curandDistribution_st, curandDistribution_t, curandGenerate,
  curandGenerateBinomial, curandGenerateBinomialMethod, curandGenerateLogNormal,
  curandGenerateLogNormalDouble, curandGenerateLongLong, curandGenerateNormal,
  curandGenerateNormalDouble, curandGeneratePoisson, curandGeneratePoissonMethod,
  curandGenerateSeeds, curandGenerateUniform, curandGenerateUniformDouble, curandGenerator_st,
  curandGenerator_t, curandGetDirectionVectors32, curandGetDirectionVectors64, curandGetProperty,
  curandGetScrambleConstants32, curandGetScrambleConstants64, curandGetVersion,
  curandHistogramM2K_st, curandHistogramM2K_t, curandHistogramM2V_st, curandHistogramM2V_t,
  curandHistogramM2_st, curandHistogramM2_t, curandMakeMTGP32Constants, curandMakeMTGP32KernelState,
  curandMethod, curandMethod_t, curandOrdering, curandOrdering_t, curandRngType, curandRngType_t,
  curandSetGeneratorOffset, curandSetGeneratorOrdering, curandSetPseudoRandomGeneratorSeed,
  curandSetQuasiRandomGeneratorDimensions, curandSetStream, curandState, curandStateMRG32k3a,
  curandStateMRG32k3a_t, curandStateMtgp32, curandStateMtgp32_t, curandStatePhilox4_32_10,
  curandStateScrambledSobol32, curandStateScrambledSobol32_t, curandStateScrambledSobol64,
  curandStateScrambledSobol64_t, curandStateSobol32, curandStateSobol32_t, curandStateSobol64,
  curandStateSobol64_t, curandStateTest, curandStateTest_t, curandStateXORWOW, curandStateXORWOW_t,
  curandState_t, curandStatus, curandStatus_t, curand_M2_double, curand_M2_double4, curand_MRG32k3a,
  curand_MRGmatMul3x3, curand_MRGmatPow3x3, curand_MRGmatVecMul3x3, curand_MRGmod, curand_MRGmodMul,
  curand_Philox4x32_10, curand__discrete, curand__discrete4, curand_binary_search_double,
  curand_box_muller, curand_box_muller2_double, curand_box_muller4, curand_box_muller4_double,
  curand_box_muller_double, curand_box_muller_mrg, curand_box_muller_mrg_double, curand_discrete,
  curand_discrete4, curand_init, curand_log_normal, curand_log_normal2, curand_log_normal2_double,
  curand_log_normal4, curand_log_normal4_double, curand_log_normal_double, curand_mtgp32_single,
  curand_mtgp32_single_specific, curand_mtgp32_specific, curand_normal, curand_normal2,
  curand_normal2_double, curand_normal4, curand_normal4_double, curand_normal_double,
  curand_poisson, curand_poisson4, curand_poisson_from_normal, curand_poisson_from_normal4,
  curand_poisson_gammainc, curand_poisson_gammainc4, curand_poisson_knuth, curand_poisson_knuth4,
  curand_uniform, curand_uniform2_double, curand_uniform4, curand_uniform4_double,
  curand_uniform_double]
names:
  curandStatePhilox4_32_10_t: murand_state_philox4x32_10
groups:
  - note: "MUSA's version numbers are unrelated; test for the feature instead"
    missing: [
      CURAND_VERSION, CURAND_VER_BUILD, CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH]
