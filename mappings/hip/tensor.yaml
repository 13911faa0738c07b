version: 1
target: rocm
library: tensor
title: cuTENSOR to hipTensor
naming: {^cu: hip, ^CU: HIP}
headers:
  cutensor.h: hiptensor/hiptensor.hpp
  cutensorMg.h: ~
missing: [
  CUTENSORMG_ALGO_DEFAULT, CUTENSORMG_CONTRACTION_FIND_ATTRIBUTE_MAX, CUTENSOR_ALGO_GETT,
  CUTENSOR_ALGO_TGETT, CUTENSOR_ALGO_TTGT, CUTENSOR_COMPUTE_3XTF32, CUTENSOR_MG_DEVICE_HOST,
  CUTENSOR_MG_DEVICE_HOST_PINNED, CUTENSOR_OP_MISH, CUTENSOR_OP_SOFT_PLUS, CUTENSOR_OP_SOFT_SIGN,
  CUTENSOR_OP_SWISH, CUTENSOR_STATUS_CUBLAS_ERROR, CUTENSOR_STATUS_CUDA_ERROR,
  CUTENSOR_STATUS_LICENSE_ERROR, CUTENSOR_STATUS_MAPPING_ERROR, cutensorComputeDescriptor,
  cutensorContractTrinary, cutensorCreateContractionTrinary, cutensorGetVersion, cutensorMgAlgo_t,
  cutensorMgContraction, cutensorMgContractionDescriptor_s, cutensorMgContractionDescriptor_t,
  cutensorMgContractionFindAttribute_t, cutensorMgContractionFindSetAttribute,
  cutensorMgContractionFind_s, cutensorMgContractionFind_t, cutensorMgContractionGetWorkspace,
  cutensorMgContractionPlan_s, cutensorMgContractionPlan_t, cutensorMgCopy,
  cutensorMgCopyDescriptor_s, cutensorMgCopyDescriptor_t, cutensorMgCopyGetWorkspace,
  cutensorMgCopyPlan_s, cutensorMgCopyPlan_t, cutensorMgCreate,
  cutensorMgCreateContractionDescriptor, cutensorMgCreateContractionFind,
  cutensorMgCreateContractionPlan, cutensorMgCreateCopyDescriptor, cutensorMgCreateCopyPlan,
  cutensorMgCreateTensorDescriptor, cutensorMgDestroy, cutensorMgDestroyContractionDescriptor,
  cutensorMgDestroyContractionFind, cutensorMgDestroyContractionPlan,
  cutensorMgDestroyCopyDescriptor, cutensorMgDestroyCopyPlan, cutensorMgDestroyTensorDescriptor,
  cutensorMgHandle_s, cutensorMgHandle_t, cutensorMgHostDevice_t, cutensorMgTensorDescriptor_s,
  cutensorMgTensorDescriptor_t]
groups:
  - cuda-removed: 2.0.0.0
    missing: [CUTENSOR_COMPUTE_TF32, CUTENSOR_WORKSPACE_RECOMMENDED]
  - cuda-deprecated: 1.2.0.0
    cuda-removed: 2.0.0.0
    missing: [
      CUTENSOR_C_MIN_16F, CUTENSOR_C_MIN_32F, CUTENSOR_C_MIN_64F, CUTENSOR_C_MIN_TF32,
      CUTENSOR_R_MIN_16BF, CUTENSOR_R_MIN_16F, CUTENSOR_R_MIN_32F, CUTENSOR_R_MIN_32I,
      CUTENSOR_R_MIN_32U, CUTENSOR_R_MIN_64F, CUTENSOR_R_MIN_8I, CUTENSOR_R_MIN_8U,
      CUTENSOR_R_MIN_TF32]
  - added: 5.7.0
    by-rule: [
      CUTENSOR_ALGO_DEFAULT, CUTENSOR_ALGO_DEFAULT_PATIENT, CUTENSOR_OP_IDENTITY,
      CUTENSOR_OP_UNKNOWN, CUTENSOR_STATUS_ALLOC_FAILED, CUTENSOR_STATUS_ARCH_MISMATCH,
      CUTENSOR_STATUS_EXECUTION_FAILED, CUTENSOR_STATUS_INSUFFICIENT_DRIVER,
      CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE, CUTENSOR_STATUS_INTERNAL_ERROR,
      CUTENSOR_STATUS_INVALID_VALUE, CUTENSOR_STATUS_IO_ERROR, CUTENSOR_STATUS_NOT_INITIALIZED,
      CUTENSOR_STATUS_NOT_SUPPORTED, CUTENSOR_STATUS_SUCCESS, CUTENSOR_WORKSPACE_MAX,
      CUTENSOR_WORKSPACE_MIN, cutensorAlgo_t, cutensorCreate, cutensorDestroy,
      cutensorGetErrorString, cutensorHandle_t, cutensorLoggerCallback_t,
      cutensorLoggerForceDisable, cutensorLoggerOpenFile, cutensorLoggerSetCallback,
      cutensorLoggerSetFile, cutensorLoggerSetLevel, cutensorLoggerSetMask, cutensorOperator_t,
      cutensorStatus_t, cutensorTensorDescriptor_t, cutensorWorksizePreference_t]
    names:
      cutensorGetCudartVersion: hiptensorGetHiprtVersion
  - added: 5.7.0
    cuda-removed: 2.0.0.0
    by-rule: [cutensorContractionPlan_t]
  - added: 5.7.0
    removed: 7.0.0
    cuda-removed: 2.0.0.0
    by-rule: [cutensorInitTensorDescriptor]
  - added: 6.1.0
    cuda-removed: 2.0.0.0
    by-rule: [cutensorPermutation]
  - added: 6.1.0
    removed: 7.0.0
    cuda-removed: 2.0.0.0
    by-rule: [cutensorContraction]
  - added: 6.2.0
    by-rule: [CUTENSOR_OP_SQRT]
  - added: 6.3.0
    by-rule: [CUTENSOR_OP_ADD, CUTENSOR_OP_MAX, CUTENSOR_OP_MIN, CUTENSOR_OP_MUL]
  - added: 6.3.0
    cuda-removed: 2.0.0.0
    by-rule: [cutensorReduction]
  - added: 7.0.0
    experimental: true
    by-rule: [
      CUTENSOR_AUTOTUNE_MODE_INCREMENTAL, CUTENSOR_AUTOTUNE_MODE_NONE, CUTENSOR_CACHE_MODE_NONE,
      CUTENSOR_CACHE_MODE_PEDANTIC, CUTENSOR_C_16BF, CUTENSOR_C_16F, CUTENSOR_C_16I, CUTENSOR_C_16U,
      CUTENSOR_C_32F, CUTENSOR_C_32I, CUTENSOR_C_32U, CUTENSOR_C_4I, CUTENSOR_C_4U, CUTENSOR_C_64F,
      CUTENSOR_C_64I, CUTENSOR_C_64U, CUTENSOR_C_8I, CUTENSOR_C_8U, CUTENSOR_JIT_MODE_DEFAULT,
      CUTENSOR_JIT_MODE_NONE, CUTENSOR_OPERATION_DESCRIPTOR_FLOPS,
      CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES, CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT,
      CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT, CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE,
      CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE, CUTENSOR_OPERATION_DESCRIPTOR_TAG, CUTENSOR_OP_ABS,
      CUTENSOR_OP_ACOS, CUTENSOR_OP_ACOSH, CUTENSOR_OP_ASIN, CUTENSOR_OP_ASINH, CUTENSOR_OP_ATAN,
      CUTENSOR_OP_ATANH, CUTENSOR_OP_CEIL, CUTENSOR_OP_CONJ, CUTENSOR_OP_COS, CUTENSOR_OP_COSH,
      CUTENSOR_OP_EXP, CUTENSOR_OP_FLOOR, CUTENSOR_OP_LOG, CUTENSOR_OP_NEG, CUTENSOR_OP_RCP,
      CUTENSOR_OP_RELU, CUTENSOR_OP_SIGMOID, CUTENSOR_OP_SIN, CUTENSOR_OP_SINH, CUTENSOR_OP_TAN,
      CUTENSOR_OP_TANH, CUTENSOR_PLAN_PREFERENCE_ALGO, CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE,
      CUTENSOR_PLAN_PREFERENCE_CACHE_MODE, CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT,
      CUTENSOR_PLAN_PREFERENCE_JIT, CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK,
      CUTENSOR_PLAN_REQUIRED_WORKSPACE, CUTENSOR_R_16BF, CUTENSOR_R_16F, CUTENSOR_R_16I,
      CUTENSOR_R_16U, CUTENSOR_R_32F, CUTENSOR_R_32I, CUTENSOR_R_32U, CUTENSOR_R_4I, CUTENSOR_R_4U,
      CUTENSOR_R_64F, CUTENSOR_R_64I, CUTENSOR_R_64U, CUTENSOR_R_8I, CUTENSOR_R_8U,
      CUTENSOR_WORKSPACE_DEFAULT, cutensorAutotuneMode_t, cutensorCacheMode_t,
      cutensorComputeDescriptor_t, cutensorContract, cutensorCreateContraction,
      cutensorCreateElementwiseBinary, cutensorCreateElementwiseTrinary, cutensorCreatePermutation,
      cutensorCreatePlan, cutensorCreatePlanPreference, cutensorCreateReduction,
      cutensorCreateTensorDescriptor, cutensorDataType_t, cutensorDestroyOperationDescriptor,
      cutensorDestroyPlan, cutensorDestroyPlanPreference, cutensorDestroyTensorDescriptor,
      cutensorElementwiseBinaryExecute, cutensorElementwiseTrinaryExecute,
      cutensorEstimateWorkspaceSize, cutensorHandle, cutensorHandleReadPlanCacheFromFile,
      cutensorHandleResizePlanCache, cutensorHandleWritePlanCacheToFile, cutensorJitMode_t,
      cutensorOperationDescriptor, cutensorOperationDescriptorAttribute_t,
      cutensorOperationDescriptorGetAttribute, cutensorOperationDescriptorSetAttribute,
      cutensorOperationDescriptor_t, cutensorPermute, cutensorPlan, cutensorPlanAttribute_t,
      cutensorPlanGetAttribute, cutensorPlanPreference, cutensorPlanPreferenceAttribute_t,
      cutensorPlanPreferenceSetAttribute, cutensorPlanPreference_t, cutensorPlan_t,
      cutensorReadKernelCacheFromFile, cutensorReduce, cutensorTensorDescriptor,
      cutensorWriteKernelCacheToFile]
    names:
      cutensorComputeType_t: hiptensorComputeDescriptor_t
  - added: 7.0.0
    experimental: true
    cuda-removed: 2.0.0.0
    names:
      CUTENSOR_AUTOTUNE_INCREMENTAL: HIPTENSOR_AUTOTUNE_MODE_INCREMENTAL
      CUTENSOR_AUTOTUNE_NONE: HIPTENSOR_AUTOTUNE_MODE_NONE
      CUTENSOR_COMPUTE_16BF: HIPTENSOR_COMPUTE_DESC_16BF
      CUTENSOR_COMPUTE_16F: HIPTENSOR_COMPUTE_DESC_16F
      CUTENSOR_COMPUTE_32F: HIPTENSOR_COMPUTE_DESC_32F
      CUTENSOR_COMPUTE_32I: HIPTENSOR_COMPUTE_DESC_32I
      CUTENSOR_COMPUTE_32U: HIPTENSOR_COMPUTE_DESC_32U
      CUTENSOR_COMPUTE_64F: HIPTENSOR_COMPUTE_DESC_64F
      CUTENSOR_COMPUTE_8I: HIPTENSOR_COMPUTE_DESC_8I
      CUTENSOR_COMPUTE_8U: HIPTENSOR_COMPUTE_DESC_8U
