version: 1
target: rocm
library: nvtx
title: NVTX to ROCTX
naming: {nvtx: roctx}
headers:
  nvToolsExt.h: roctracer/roctx.h
  nvtx3/nvToolsExt.h: roctracer/roctx.h
by-rule: [
  nvtxMark, nvtxMarkA, nvtxRangePop, nvtxRangePush, nvtxRangePushA, nvtxRangeStart, nvtxRangeStartA]
missing: [
  NVTX_COLOR_ARGB, NVTX_COLOR_UNKNOWN, NVTX_ERR_INIT_ACCESS_LIBRARY,
  NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT, NVTX_ERR_INIT_LOAD_LIBRARY, NVTX_ERR_INIT_LOAD_PROPERTY,
  NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT, NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE,
  NVTX_EVENT_ATTRIB_STRUCT_SIZE, NVTX_FAIL, NVTX_MESSAGE_TYPE_ASCII, NVTX_MESSAGE_TYPE_REGISTERED,
  NVTX_MESSAGE_TYPE_UNICODE, NVTX_MESSAGE_UNKNOWN, NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_FLOAT, NVTX_PAYLOAD_TYPE_INT32, NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32, NVTX_PAYLOAD_TYPE_UNSIGNED_INT64, NVTX_PAYLOAD_UNKNOWN,
  NVTX_RESOURCE_ATTRIB_STRUCT_SIZE, NVTX_RESOURCE_CLASS_CUDA, NVTX_RESOURCE_CLASS_CUDART,
  NVTX_RESOURCE_CLASS_GENERIC, NVTX_RESOURCE_MAKE_TYPE, NVTX_RESOURCE_TYPE_CUDART_DEVICE,
  NVTX_RESOURCE_TYPE_CUDART_EVENT, NVTX_RESOURCE_TYPE_CUDART_STREAM,
  NVTX_RESOURCE_TYPE_CUDA_CONTEXT, NVTX_RESOURCE_TYPE_CUDA_DEVICE, NVTX_RESOURCE_TYPE_CUDA_EVENT,
  NVTX_RESOURCE_TYPE_CUDA_STREAM, NVTX_RESOURCE_TYPE_GENERIC_HANDLE,
  NVTX_RESOURCE_TYPE_GENERIC_POINTER, NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE,
  NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX, NVTX_RESOURCE_TYPE_UNKNOWN, NVTX_SUCCESS,
  NVTX_VERSIONED_IDENTIFIER, NVTX_VERSIONED_IDENTIFIER_L2, NVTX_VERSIONED_IDENTIFIER_L3,
  nvtxColorType_t, nvtxDomainCreate, nvtxDomainCreateA, nvtxDomainCreateW, nvtxDomainDestroy,
  nvtxDomainHandle_t, nvtxDomainMarkEx, nvtxDomainNameCategory, nvtxDomainNameCategoryA,
  nvtxDomainNameCategoryW, nvtxDomainRangeEnd, nvtxDomainRangePop, nvtxDomainRangePushEx,
  nvtxDomainRangeStartEx, nvtxDomainRegisterString, nvtxDomainRegisterStringA,
  nvtxDomainRegisterStringW, nvtxDomainRegistration, nvtxDomainResourceCreate,
  nvtxDomainResourceDestroy, nvtxEventAttributes_t, nvtxEventAttributes_v2, nvtxInitialize,
  nvtxMarkEx, nvtxMarkW, nvtxMessageType_t, nvtxMessageValue_t, nvtxNameCategory, nvtxNameCategoryA,
  nvtxNameCategoryW, nvtxNameCuContext, nvtxNameCuContextA, nvtxNameCuContextW, nvtxNameCuDevice,
  nvtxNameCuDeviceA, nvtxNameCuDeviceW, nvtxNameCuEvent, nvtxNameCuEventA, nvtxNameCuEventW,
  nvtxNameCuStream, nvtxNameCuStreamA, nvtxNameCuStreamW, nvtxNameCudaDevice, nvtxNameCudaDeviceA,
  nvtxNameCudaDeviceW, nvtxNameCudaEvent, nvtxNameCudaEventA, nvtxNameCudaEventW,
  nvtxNameCudaStream, nvtxNameCudaStreamA, nvtxNameCudaStreamW, nvtxNameOsThread, nvtxNameOsThreadA,
  nvtxNameOsThreadW, nvtxPayloadType_t, nvtxRangePushEx, nvtxRangePushW, nvtxRangeStartEx,
  nvtxRangeStartW, nvtxResourceAttributes_t, nvtxResourceAttributes_v0, nvtxResourceCUDARTType_t,
  nvtxResourceCUDAType_t, nvtxResourceGenericType_t, nvtxResourceHandle_t, nvtxStringHandle_t,
  nvtxStringRegistration]
names:
  nvtxRangeEnd: roctxRangeStop
  nvtxRangeId_t: roctx_range_id_t
groups:
  - note: "ROCTX has only marks and ranges, in roctracer/roctx.h"
    headers:
      nvtx3/nvtx3.hpp: ~
      nvToolsExtCuda.h: ~
      nvToolsExtCudaRt.h: ~
      nvToolsExtOpenCL.h: ~
      nvToolsExtSync.h: ~
      nvtx3/nvToolsExtCuda.h: ~
      nvtx3/nvToolsExtCudaRt.h: ~
      nvtx3/nvToolsExtOpenCL.h: ~
      nvtx3/nvToolsExtSync.h: ~
  - note: "the ROCm library's version numbers are unrelated; test for the feature instead"
    missing: [NVTX_VERSION]
