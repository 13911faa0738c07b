version: 1
target: rocm
library: cub
title: CUB to hipCUB
naming: {CUB_: HIPCUB_}
headers:
  cub/cub.cuh: hipcub/hipcub.hpp
  cub/version.cuh: hipcub/hipcub_version.hpp
  cub/*.cuh: hipcub/*.hpp
  cub/util_arch.cuh: hipcub/hipcub.hpp
  cub/util_cpp_dialect.cuh: hipcub/hipcub.hpp
  cub/util_debug.cuh: hipcub/hipcub.hpp
  cub/util_math.cuh: hipcub/hipcub.hpp
  cub/util_namespace.cuh: hipcub/hipcub.hpp
  cub/util_policy_wrapper_t.cuh: hipcub/hipcub.hpp
  cub/util_vsmem.cuh: hipcub/hipcub.hpp
same: [
  CUB_IGNORE_DEPRECATED_API, CUB_IGNORE_DEPRECATED_COMPILER, CUB_IGNORE_DEPRECATED_CPP_11,
  CUB_IGNORE_DEPRECATED_CPP_DIALECT]
missing: [
  CUB_ALIGN, CUB_CAT, CUB_CAT_, CUB_COMPILER_DEPRECATION, CUB_COMPILER_DEPRECATION_SOFT,
  CUB_COMP_DEPR_IMPL, CUB_COMP_DEPR_IMPL0, CUB_COMP_DEPR_IMPL1, CUB_CPLUSPLUS, CUB_CPP_DIALECT,
  CUB_DEFINE_DETECT_NESTED_TYPE, CUB_DEFINE_VECTOR_TYPE, CUB_DEPRECATED, CUB_DEVICE_COMPILER,
  CUB_DEVICE_COMPILER_CLANG, CUB_DEVICE_COMPILER_GCC, CUB_DEVICE_COMPILER_MSVC,
  CUB_DEVICE_COMPILER_NVCC, CUB_DEVICE_COMPILER_UNKNOWN, CUB_HOST_COMPILER, CUB_HOST_COMPILER_CLANG,
  CUB_HOST_COMPILER_GCC, CUB_HOST_COMPILER_MSVC, CUB_HOST_COMPILER_UNKNOWN,
  CUB_IGNORE_DEPRECATED_DIALECT, CUB_INCLUDE_DEVICE_CODE, CUB_INCLUDE_HOST_CODE, CUB_IS_DEVICE_CODE,
  CUB_IS_HOST_CODE, CUB_LOG_SMEM_BANKS, CUB_LOG_WARP_THREADS, CUB_MAX_DEVICES, CUB_MSVC_VERSION,
  CUB_MSVC_VERSION_FULL, CUB_PREFER_CONFLICT_OVER_PADDING, CUB_PREVENT_MACRO_SUBSTITUTION,
  CUB_PTX_LOG_SMEM_BANKS, CUB_PTX_LOG_WARP_THREADS, CUB_PTX_PREFER_CONFLICT_OVER_PADDING,
  CUB_PTX_SMEM_BANKS, CUB_PTX_SUBSCRIPTION_FACTOR, CUB_RUNTIME_ENABLED, CUB_SMEM_BANKS,
  CUB_STATIC_ASSERT, CUB_SUBSCRIPTION_FACTOR, CUB_USE_COOPERATIVE_GROUPS, CubDebugExit,
  _CUB_ASM_PTR_, _CUB_ASM_PTR_SIZE_, __CUB_LP64__]
groups:
  - note: "HIPCUB_ARCH is not a compute capability; test __HIP_DEVICE_COMPILE__ for device code"
    missing: [CUB_PTX_ARCH]
  - note: "hipCUB always lives in namespace hipcub"
    missing: [CUB_NS_QUALIFIER, CUB_WRAPPED_NAMESPACE]
  - note: "hipCUB has CUB's public interface only"
    headers:
      cub/agent/*: ~
      cub/detail/*: ~
      cub/device/dispatch/*: ~
      cub/block/specializations/*: ~
      cub/warp/specializations/*: ~
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [CUB_MAJOR_VERSION, CUB_MINOR_VERSION, CUB_SUBMINOR_VERSION, CUB_VERSION]
  - kind: namespace
    names:
      cub: hipcub
  - added: 2.5.0
    by-rule: [CUB_RUNTIME_FUNCTION, CUB_STDERR]
    names:
      CUB_NAMESPACE_BEGIN: BEGIN_HIPCUB_NAMESPACE
      CUB_NAMESPACE_END: END_HIPCUB_NAMESPACE
      CUB_PTX_WARP_THREADS: HIPCUB_WARP_THREADS
      CubDebug: HipcubDebug
      _CubLog: _HipcubLog
  - added: 4.5.0
    by-rule: [CUB_MAX, CUB_MIN, __CUB_ALIGN_BYTES]
  - added: 6.4.0
    by-rule: [
      CUB_QUOTIENT_CEILING, CUB_QUOTIENT_FLOOR, CUB_ROUND_DOWN_NEAREST, CUB_ROUND_UP_NEAREST]
  - added: 7.0.0
    headers:
      cub/device/device_merge.cuh: hipcub/device/device_merge.hpp
      cub/device/device_transform.cuh: hipcub/device/device_transform.hpp
