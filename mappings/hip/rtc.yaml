version: 1
target: rocm
library: rtc
title: NVRTC to hipRTC
naming: {nvrtc: hiprtc, NVRTC: HIPRTC}
headers:
  nvrtc.h: hip/hiprtc.h
  nvvm.h: ~
  nvPTXCompiler.h: ~
  nvFatbin.h: ~
missing: [
  NVJITLINK_ERROR_ARCH_MISMATCH, NVJITLINK_ERROR_FINALIZE, NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS,
  NVJITLINK_ERROR_INCORRECT_INPUT_TYPE, NVJITLINK_ERROR_INTERNAL, NVJITLINK_ERROR_INVALID_INPUT,
  NVJITLINK_ERROR_LTO_NOT_ENABLED, NVJITLINK_ERROR_MISSING_ARCH, NVJITLINK_ERROR_MISSING_FATBIN,
  NVJITLINK_ERROR_NULL_INPUT, NVJITLINK_ERROR_NVVM_COMPILE, NVJITLINK_ERROR_OUTDATED_LIBRARY,
  NVJITLINK_ERROR_PTX_COMPILE, NVJITLINK_ERROR_THREADPOOL, NVJITLINK_ERROR_UNRECOGNIZED_ARCH,
  NVJITLINK_ERROR_UNRECOGNIZED_INPUT, NVJITLINK_ERROR_UNRECOGNIZED_OPTION,
  NVJITLINK_ERROR_UNSUPPORTED_ARCH, NVJITLINK_INPUT_ANY, NVJITLINK_INPUT_CUBIN,
  NVJITLINK_INPUT_FATBIN, NVJITLINK_INPUT_INDEX, NVJITLINK_INPUT_LIBRARY, NVJITLINK_INPUT_LTOIR,
  NVJITLINK_INPUT_NONE, NVJITLINK_INPUT_OBJECT, NVJITLINK_INPUT_PTX, NVJITLINK_SUCCESS,
  NVRTC_ERROR_CANCELLED, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE,
  NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
  NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, nvJitLinkAddData, nvJitLinkAddFile, nvJitLinkComplete,
  nvJitLinkCreate, nvJitLinkDestroy, nvJitLinkGetErrorLog, nvJitLinkGetErrorLogSize,
  nvJitLinkGetInfoLog, nvJitLinkGetInfoLogSize, nvJitLinkGetLinkedCubin,
  nvJitLinkGetLinkedCubinSize, nvJitLinkGetLinkedPtx, nvJitLinkGetLinkedPtxSize, nvJitLinkHandle,
  nvJitLinkInputType, nvJitLinkResult, nvJitLinkVersion, nvJitLink_INCLUDED, nvrtcGetLTOIR,
  nvrtcGetLTOIRSize, nvrtcGetNumSupportedArchs, nvrtcGetOptiXIR, nvrtcGetOptiXIRSize,
  nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize, nvrtcGetPCHHeapSizeRequired, nvrtcGetSupportedArchs,
  nvrtcGetTypeName, nvrtcSetFlowCallback, nvrtcSetPCHHeapSize]
groups:
  - note: "use hiprtcLinkCreate and its kin"
    headers:
      nvJitLink.h: ~
  - cuda-deprecated: 12.0
    cuda-removed: 13.0
    missing: [nvrtcGetNVVM, nvrtcGetNVVMSize]
  - added: 2.6.0
    by-rule: [
      NVRTC_ERROR_BUILTIN_OPERATION_FAILURE, NVRTC_ERROR_COMPILATION, NVRTC_ERROR_INTERNAL_ERROR,
      NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_OPTION, NVRTC_ERROR_INVALID_PROGRAM,
      NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID, NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION,
      NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, NVRTC_ERROR_OUT_OF_MEMORY,
      NVRTC_ERROR_PROGRAM_CREATION_FAILURE, NVRTC_SUCCESS, _nvrtcProgram, nvrtcAddNameExpression,
      nvrtcCompileProgram, nvrtcCreateProgram, nvrtcDestroyProgram, nvrtcGetErrorString,
      nvrtcGetLoweredName, nvrtcGetProgramLog, nvrtcGetProgramLogSize, nvrtcProgram, nvrtcResult,
      nvrtcVersion]
    names:
      nvrtcGetPTX: hiprtcGetCode
      nvrtcGetPTXSize: hiprtcGetCodeSize
  - added: 5.3.0
    names:
      nvrtcGetCUBIN: hiprtcGetBitcode
      nvrtcGetCUBINSize: hiprtcGetBitcodeSize
