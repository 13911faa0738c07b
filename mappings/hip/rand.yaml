version: 1
target: rocm
library: rand
title: cuRAND to hipRAND and rocRAND
naming: {^cu: hip, ^CU: HIP}
headers:
  curand.h: {to: hiprand/hiprand.h, roc: rocrand/rocrand.h}
  curand_kernel.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_discrete.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_discrete2.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_globals.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_lognormal.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mrg32k3a.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mtgp32.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mtgp32_kernel.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_normal.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_normal_static.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_philox4x32_x.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_poisson.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_precalc.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_uniform.h: {to: hiprand/hiprand_kernel.h, roc: rocrand/rocrand_kernel.h}
  curand_mtgp32dc_p_11213.h: rocrand/rocrand_mtgp32_11213.h
missing: [
  CURAND_2PI_DOUBLE, CURAND_2POW32, CURAND_2POW32_DOUBLE, CURAND_2POW53_INV_2PI_DOUBLE, CURAND_3RD,
  CURAND_BINARY_SEARCH, CURAND_CHOOSE_BEST, CURAND_DEFINITION, CURAND_DEVICE_API,
  CURAND_DISCRETE_GAUSS, CURAND_FAST_REJECTION, CURAND_HITR, CURAND_ITR, CURAND_KNUTH, CURAND_M1,
  CURAND_M2, CURAND_NUM_MTGP32_PARAMS, CURAND_POISSON, CURAND_REJECTION, CURAND_SQRT2,
  CURAND_SQRT2_DOUBLE, __curand_umul, curandDistributionM2Shift_st, curandDistributionM2Shift_t,
  curandDistributionShift_st, curandDistributionShift_t, curandDistribution_st,
  curandDistribution_t, curandGenerateBinomial, curandGenerateBinomialMethod,
  curandGeneratePoissonMethod, curandGetProperty, curandHistogramM2K_st, curandHistogramM2K_t,
  curandHistogramM2V_st, curandHistogramM2V_t, curandHistogramM2_st, curandHistogramM2_t,
  curandMethod, curandMethod_t, curandStateTest, curandStateTest_t, curand_Philox4x32_10,
  curand_mtgp32_single, curand_mtgp32_single_specific, curand_mtgp32_specific]
names:
  CURAND_2PI: ROCRAND_2PI
  CURAND_2POW32_INV: ROCRAND_2POW32_INV
  CURAND_2POW32_INV_2PI: ROCRAND_2POW32_INV_2PI
  CURAND_2POW32_INV_DOUBLE: ROCRAND_2POW32_INV_DOUBLE
  CURAND_2POW53_INV_DOUBLE: ROCRAND_2POW53_INV_DOUBLE
  CURAND_PI_DOUBLE: ROCRAND_PI_DOUBLE
groups:
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [
      CURAND_VERSION, CURAND_VER_BUILD, CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH]
  - needs: hip/hip_runtime.h
    headers:
      curand_mtgp32_host.h: {to: hiprand/hiprand_mtgp32_host.h, roc: rocrand/rocrand_mtgp32.h}
  - kind: function
    same: [skipahead_sequence, skipahead_subsequence]
  - added: 1.5.0
    by-rule: [
      CURAND_RNG_TEST, CURAND_STATUS_ARCH_MISMATCH, CURAND_STATUS_INITIALIZATION_FAILED,
      CURAND_STATUS_PREEXISTING_FAILURE, curandDirectionVectors32_t, curandState_t]
    names:
      CURAND_RNG_PSEUDO_DEFAULT: {to: HIPRAND_RNG_PSEUDO_DEFAULT, roc: ROCRAND_RNG_PSEUDO_DEFAULT}
      CURAND_RNG_PSEUDO_MRG32K3A:
        {to: HIPRAND_RNG_PSEUDO_MRG32K3A, roc: ROCRAND_RNG_PSEUDO_MRG32K3A}
      CURAND_RNG_PSEUDO_MT19937: {to: HIPRAND_RNG_PSEUDO_MT19937, roc: ROCRAND_RNG_PSEUDO_MT19937}
      CURAND_RNG_PSEUDO_MTGP32: {to: HIPRAND_RNG_PSEUDO_MTGP32, roc: ROCRAND_RNG_PSEUDO_MTGP32}
      CURAND_RNG_PSEUDO_PHILOX4_32_10:
        {to: HIPRAND_RNG_PSEUDO_PHILOX4_32_10, roc: ROCRAND_RNG_PSEUDO_PHILOX4_32_10}
      CURAND_RNG_PSEUDO_XORWOW: {to: HIPRAND_RNG_PSEUDO_XORWOW, roc: ROCRAND_RNG_PSEUDO_XORWOW}
      CURAND_RNG_QUASI_DEFAULT: {to: HIPRAND_RNG_QUASI_DEFAULT, roc: ROCRAND_RNG_QUASI_DEFAULT}
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL32:
        {to: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32, roc: ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL32}
      CURAND_RNG_QUASI_SCRAMBLED_SOBOL64:
        {to: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64, roc: ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64}
      CURAND_RNG_QUASI_SOBOL32: {to: HIPRAND_RNG_QUASI_SOBOL32, roc: ROCRAND_RNG_QUASI_SOBOL32}
      CURAND_RNG_QUASI_SOBOL64: {to: HIPRAND_RNG_QUASI_SOBOL64, roc: ROCRAND_RNG_QUASI_SOBOL64}
      CURAND_STATUS_ALLOCATION_FAILED:
        {to: HIPRAND_STATUS_ALLOCATION_FAILED, roc: ROCRAND_STATUS_ALLOCATION_FAILED}
      CURAND_STATUS_DOUBLE_PRECISION_REQUIRED:
        {to: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED, roc: ROCRAND_STATUS_DOUBLE_PRECISION_REQUIRED}
      CURAND_STATUS_INTERNAL_ERROR:
        {to: HIPRAND_STATUS_INTERNAL_ERROR, roc: ROCRAND_STATUS_INTERNAL_ERROR}
      CURAND_STATUS_LAUNCH_FAILURE:
        {to: HIPRAND_STATUS_LAUNCH_FAILURE, roc: ROCRAND_STATUS_LAUNCH_FAILURE}
      CURAND_STATUS_LENGTH_NOT_MULTIPLE:
        {to: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, roc: ROCRAND_STATUS_LENGTH_NOT_MULTIPLE}
      CURAND_STATUS_NOT_INITIALIZED:
        {to: HIPRAND_STATUS_NOT_INITIALIZED, roc: ROCRAND_STATUS_NOT_CREATED}
      CURAND_STATUS_OUT_OF_RANGE:
        {to: HIPRAND_STATUS_OUT_OF_RANGE, roc: ROCRAND_STATUS_OUT_OF_RANGE}
      CURAND_STATUS_SUCCESS: {to: HIPRAND_STATUS_SUCCESS, roc: ROCRAND_STATUS_SUCCESS}
      CURAND_STATUS_TYPE_ERROR: {to: HIPRAND_STATUS_TYPE_ERROR, roc: ROCRAND_STATUS_TYPE_ERROR}
      CURAND_STATUS_VERSION_MISMATCH:
        {to: HIPRAND_STATUS_VERSION_MISMATCH, roc: ROCRAND_STATUS_VERSION_MISMATCH}
      curand: {to: hiprand, roc: rocrand}
      curandCreateGenerator: {to: hiprandCreateGenerator, roc: rocrand_create_generator}
      curandCreateGeneratorHost:
        {to: hiprandCreateGeneratorHost, roc: rocrand_create_generator_host_blocking}
      curandCreatePoissonDistribution:
        {to: hiprandCreatePoissonDistribution, roc: rocrand_create_poisson_distribution}
      curandDestroyDistribution:
        {to: hiprandDestroyDistribution, roc: rocrand_destroy_discrete_distribution}
      curandDestroyGenerator: {to: hiprandDestroyGenerator, roc: rocrand_destroy_generator}
      curandDiscreteDistribution_t:
        {to: hiprandDiscreteDistribution_t, roc: rocrand_discrete_distribution}
      curandGenerate: {to: hiprandGenerate, roc: rocrand_generate}
      curandGenerateLogNormal: {to: hiprandGenerateLogNormal, roc: rocrand_generate_log_normal}
      curandGenerateLogNormalDouble:
        {to: hiprandGenerateLogNormalDouble, roc: rocrand_generate_log_normal_double}
      curandGenerateNormal: {to: hiprandGenerateNormal, roc: rocrand_generate_normal}
      curandGenerateNormalDouble:
        {to: hiprandGenerateNormalDouble, roc: rocrand_generate_normal_double}
      curandGeneratePoisson: {to: hiprandGeneratePoisson, roc: rocrand_generate_poisson}
      curandGenerateSeeds: {to: hiprandGenerateSeeds, roc: rocrand_initialize_generator}
      curandGenerateUniform: {to: hiprandGenerateUniform, roc: rocrand_generate_uniform}
      curandGenerateUniformDouble:
        {to: hiprandGenerateUniformDouble, roc: rocrand_generate_uniform_double}
      curandGenerator_t: {to: hiprandGenerator_t, roc: rocrand_generator}
      curandGetVersion: {to: hiprandGetVersion, roc: rocrand_get_version}
      curandMakeMTGP32Constants: {to: hiprandMakeMTGP32Constants, roc: rocrand_make_constant}
      curandMakeMTGP32KernelState:
        {to: hiprandMakeMTGP32KernelState, roc: rocrand_make_state_mtgp32}
      mtgp32_kernel_params_t: {to: mtgp32_kernel_params_t, roc: mtgp32_params}
      curandRngType_t: {to: hiprandRngType_t, roc: rocrand_rng_type}
      curandSetGeneratorOffset: {to: hiprandSetGeneratorOffset, roc: rocrand_set_offset}
      curandSetPseudoRandomGeneratorSeed:
        {to: hiprandSetPseudoRandomGeneratorSeed, roc: rocrand_set_seed}
      curandSetQuasiRandomGeneratorDimensions:
        {to: hiprandSetQuasiRandomGeneratorDimensions, roc: rocrand_set_quasi_random_generator_dimensions}
      curandSetStream: {to: hiprandSetStream, roc: rocrand_set_stream}
      curandStateMRG32k3a_t: {to: hiprandStateMRG32k3a_t, roc: rocrand_state_mrg32k3a}
      curandStateMtgp32_t: {to: hiprandStateMtgp32_t, roc: rocrand_state_mtgp32}
      curandStateSobol32_t: {to: hiprandStateSobol32_t, roc: rocrand_state_sobol32}
      curandStateXORWOW_t: {to: hiprandStateXORWOW_t, roc: rocrand_state_xorwow}
      curandStatus: {to: hiprandStatus, roc: rocrand_status}
      curandStatus_t: {to: hiprandStatus_t, roc: rocrand_status}
      curand_discrete: {to: hiprand_discrete, roc: rocrand_discrete}
      curand_discrete4: {to: hiprand_discrete4, roc: rocrand_discrete4}
      curand_init: {to: hiprand_init, roc: rocrand_init}
      curand_log_normal: {to: hiprand_log_normal, roc: rocrand_log_normal}
      curand_log_normal2: {to: hiprand_log_normal2, roc: rocrand_log_normal2}
      curand_log_normal2_double: {to: hiprand_log_normal2_double, roc: rocrand_log_normal_double2}
      curand_log_normal4: {to: hiprand_log_normal4, roc: rocrand_log_normal4}
      curand_log_normal4_double: {to: hiprand_log_normal4_double, roc: rocrand_log_normal_double4}
      curand_log_normal_double: {to: hiprand_log_normal_double, roc: rocrand_log_normal_double}
      curand_normal: {to: hiprand_normal, roc: rocrand_normal}
      curand_normal2: {to: hiprand_normal2, roc: rocrand_normal2}
      curand_normal2_double: {to: hiprand_normal2_double, roc: rocrand_normal_double2}
      curand_normal4: {to: hiprand_normal4, roc: rocrand_normal4}
      curand_normal4_double: {to: hiprand_normal4_double, roc: rocrand_normal_double4}
      curand_normal_double: {to: hiprand_normal_double, roc: rocrand_normal_double}
      curand_poisson: {to: hiprand_poisson, roc: rocrand_poisson}
      curand_poisson4: {to: hiprand_poisson4, roc: rocrand_poisson4}
      curand_uniform: {to: hiprand_uniform, roc: rocrand_uniform}
      curand_uniform2_double: {to: hiprand_uniform2_double, roc: rocrand_uniform_double2}
      curand_uniform4: {to: hiprand_uniform4, roc: rocrand_uniform4}
      curand_uniform4_double: {to: hiprand_uniform4_double, roc: rocrand_uniform_double4}
      curand_uniform_double: {to: hiprand_uniform_double, roc: rocrand_uniform_double}
  - added: 1.5.0
    typedef: true
    names:
      curandDiscreteDistribution_st:
        {to: hiprandDiscreteDistribution_st, roc: rocrand_discrete_distribution_st}
      curandGenerator_st: {to: hiprandGenerator_st, roc: rocrand_generator_base_type}
      curandRngType: {to: hiprandRngType_t, roc: rocrand_rng_type}
  - added: 1.8.0
    by-rule: [curandState]
    names:
      curandStateMRG32k3a: {to: hiprandStateMRG32k3a, roc: rocrand_device::mrg32k3a_engine}
      curandStateMtgp32: {to: hiprandStateMtgp32, roc: rocrand_device::mtgp32_engine}
      curandStatePhilox4_32_10:
        {to: hiprandStatePhilox4_32_10, roc: rocrand_device::philox4x32_10_engine}
      curandStatePhilox4_32_10_t:
        {to: hiprandStatePhilox4_32_10_t, roc: rocrand_state_philox4x32_10}
      curandStateSobol32: {to: hiprandStateSobol32, roc: "rocrand_device::sobol32_engine<false>"}
      curandStateXORWOW: {to: hiprandStateXORWOW, roc: rocrand_device::xorwow_engine}
  - added: 5.5.0
    names:
      curandGenerateLongLong: {to: hiprandGenerateLongLong, roc: rocrand_generate_long_long}
  - added: 6.0.0
    by-rule: [curandDirectionVectors64_t]
    names:
      CURAND_DIRECTION_VECTORS_32_JOEKUO6:
        {to: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6, roc: ROCRAND_DIRECTION_VECTORS_32_JOEKUO6}
      CURAND_DIRECTION_VECTORS_64_JOEKUO6:
        {to: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6, roc: ROCRAND_DIRECTION_VECTORS_64_JOEKUO6}
      CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6:
        {to: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, roc: ROCRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6}
      CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6:
        {to: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, roc: ROCRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6}
      curandDirectionVectorSet_t:
        {to: hiprandDirectionVectorSet_t, roc: rocrand_direction_vector_set}
      curandGetDirectionVectors32:
        {to: hiprandGetDirectionVectors32, roc: rocrand_get_direction_vectors32}
      curandGetDirectionVectors64:
        {to: hiprandGetDirectionVectors64, roc: rocrand_get_direction_vectors64}
      curandGetScrambleConstants32:
        {to: hiprandGetScrambleConstants32, roc: rocrand_get_scramble_constants32}
      curandGetScrambleConstants64:
        {to: hiprandGetScrambleConstants64, roc: rocrand_get_scramble_constants64}
  - added: 6.0.0
    typedef: true
    names:
      curandDirectionVectorSet: {to: hiprandDirectionVectorSet_t, roc: rocrand_direction_vector_set}
  - added: 6.2.0
    names:
      CURAND_ORDERING_PSEUDO_BEST:
        {to: HIPRAND_ORDERING_PSEUDO_BEST, roc: ROCRAND_ORDERING_PSEUDO_BEST}
      CURAND_ORDERING_PSEUDO_DEFAULT:
        {to: HIPRAND_ORDERING_PSEUDO_DEFAULT, roc: ROCRAND_ORDERING_PSEUDO_DEFAULT}
      CURAND_ORDERING_PSEUDO_DYNAMIC:
        {to: HIPRAND_ORDERING_PSEUDO_DYNAMIC, roc: ROCRAND_ORDERING_PSEUDO_DYNAMIC}
      CURAND_ORDERING_PSEUDO_LEGACY:
        {to: HIPRAND_ORDERING_PSEUDO_LEGACY, roc: ROCRAND_ORDERING_PSEUDO_LEGACY}
      CURAND_ORDERING_PSEUDO_SEEDED:
        {to: HIPRAND_ORDERING_PSEUDO_SEEDED, roc: ROCRAND_ORDERING_PSEUDO_SEEDED}
      CURAND_ORDERING_QUASI_DEFAULT:
        {to: HIPRAND_ORDERING_QUASI_DEFAULT, roc: ROCRAND_ORDERING_QUASI_DEFAULT}
      curandOrdering: {to: hiprandOrdering, roc: rocrand_ordering}
      curandOrdering_t: {to: hiprandOrdering_t, roc: rocrand_ordering}
      curandSetGeneratorOrdering: {to: hiprandSetGeneratorOrdering, roc: rocrand_set_ordering}
      curandStateScrambledSobol32:
        {to: hiprandStateScrambledSobol32, roc: "rocrand_device::scrambled_sobol32_engine<false>"}
      curandStateScrambledSobol32_t:
        {to: hiprandStateScrambledSobol32_t, roc: rocrand_state_scrambled_sobol32}
      curandStateScrambledSobol64:
        {to: hiprandStateScrambledSobol64, roc: "rocrand_device::scrambled_sobol64_engine<false>"}
      curandStateScrambledSobol64_t:
        {to: hiprandStateScrambledSobol64_t, roc: rocrand_state_scrambled_sobol64}
      curandStateSobol64: {to: hiprandStateSobol64, roc: "rocrand_device::sobol64_engine<false>"}
      curandStateSobol64_t: {to: hiprandStateSobol64_t, roc: rocrand_state_sobol64}
  - added: 6.4.0
    by-rule: [curand4]
