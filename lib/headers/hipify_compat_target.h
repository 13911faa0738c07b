// The macros of <nv/target>, which choose code by where it is compiled for, from hipify-cpp.
#ifndef HIPIFY_COMPAT_TARGET_H
#define HIPIFY_COMPAT_TARGET_H

#define NV_ANY_TARGET 1
#define NV_NO_TARGET 0
#ifdef __HIP_DEVICE_COMPILE__
#define NV_IS_DEVICE 1
#define NV_IS_HOST 0
#else
#define NV_IS_DEVICE 0
#define NV_IS_HOST 1
#endif

#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 500
#define NV_PROVIDES_SM_50 1
#else
#define NV_PROVIDES_SM_50 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 530
#define NV_PROVIDES_SM_53 1
#else
#define NV_PROVIDES_SM_53 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 600
#define NV_PROVIDES_SM_60 1
#else
#define NV_PROVIDES_SM_60 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 610
#define NV_PROVIDES_SM_61 1
#else
#define NV_PROVIDES_SM_61 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 700
#define NV_PROVIDES_SM_70 1
#else
#define NV_PROVIDES_SM_70 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 750
#define NV_PROVIDES_SM_75 1
#else
#define NV_PROVIDES_SM_75 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 800
#define NV_PROVIDES_SM_80 1
#else
#define NV_PROVIDES_SM_80 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 860
#define NV_PROVIDES_SM_86 1
#else
#define NV_PROVIDES_SM_86 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 890
#define NV_PROVIDES_SM_89 1
#else
#define NV_PROVIDES_SM_89 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 900
#define NV_PROVIDES_SM_90 1
#else
#define NV_PROVIDES_SM_90 0
#endif
#if NV_IS_DEVICE && HIPIFY_COMPUTE_CAPABILITY >= 1000
#define NV_PROVIDES_SM_100 1
#else
#define NV_PROVIDES_SM_100 0
#endif

// A piece of code may stand in parentheses, which are dropped.
#define HIPIFY_TARGET_EXPAND(macro, ...) macro(__VA_ARGS__)
#define HIPIFY_TARGET_DROP(...) HIPIFY_TARGET_GONE_##__VA_ARGS__
#define HIPIFY_TARGET_OPEN(...) HIPIFY_TARGET_OPEN __VA_ARGS__
#define HIPIFY_TARGET_GONE_HIPIFY_TARGET_OPEN
#define HIPIFY_TARGET_CODE(code) {HIPIFY_TARGET_EXPAND(HIPIFY_TARGET_DROP, HIPIFY_TARGET_OPEN code)}

#define HIPIFY_TARGET_IF_1(yes, no, ...) HIPIFY_TARGET_CODE(yes)
#define HIPIFY_TARGET_IF_0(yes, no, ...) HIPIFY_TARGET_CODE(no)
#define HIPIFY_TARGET_IF(holds, ...) HIPIFY_TARGET_IF_##holds(__VA_ARGS__, (), ())
#define NV_IF_TARGET(target, ...) HIPIFY_TARGET_IF(target, __VA_ARGS__)
#define NV_IF_ELSE_TARGET NV_IF_TARGET

// The first that holds of up to five pairs of a target and its code. A 2 marks a pair that was not
// given, and a sixth pair does not compile.
#define HIPIFY_TARGET_IF_2 HIPIFY_TARGET_IF_0
#define HIPIFY_TARGET_SIXTH_PAIR_2
#define HIPIFY_TARGET_FIRST(a, a_code, b, b_code, c, c_code, d, d_code, e, e_code, sixth, ...) \
  HIPIFY_TARGET_SIXTH_PAIR_##sixth NV_IF_TARGET(                                               \
      a, a_code,                                                                               \
      (NV_IF_TARGET(                                                                           \
          b, b_code,                                                                           \
          (NV_IF_TARGET(c, c_code, (NV_IF_TARGET(d, d_code, (NV_IF_TARGET(e, e_code)))))))))
#define NV_DISPATCH_TARGET(...) HIPIFY_TARGET_FIRST(__VA_ARGS__, 2, (), 2, (), 2, (), 2, (), 2, ())

#endif  // HIPIFY_COMPAT_TARGET_H
