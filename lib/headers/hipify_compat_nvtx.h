// NVTX's marks and ranges, from hipify-cpp. This header is also valid C.
//
// Like NVTX, it needs no library. If the program is linked with -lroctx64, or that library is
// preloaded, the messages go to ROCTX. Colours, payloads, domains and the names of threads and
// streams are dropped.
#ifndef HIPIFY_COMPAT_NVTX_H
#define HIPIFY_COMPAT_NVTX_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((weak)) void roctxMarkA(const char* message);
__attribute__((weak)) int roctxRangePushA(const char* message);
__attribute__((weak)) int roctxRangePop(void);
__attribute__((weak)) uint64_t roctxRangeStartA(const char* message);
__attribute__((weak)) void roctxRangeStop(uint64_t range);

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration* nvtxDomainHandle_t;
typedef struct nvtxStringRegistration* nvtxStringHandle_t;
typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN,
  NVTX_MESSAGE_TYPE_ASCII,
  NVTX_MESSAGE_TYPE_UNICODE,
  NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;
typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char* ascii;
  const wchar_t* unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

static inline void nvtxMarkA(const char* message) {
  if (roctxMarkA) roctxMarkA(message);
}
// NVTX gives -2 when no tool keeps track of the ranges.
static inline int nvtxRangePushA(const char* message) {
  return roctxRangePushA ? roctxRangePushA(message) : -2;
}
static inline int nvtxRangePop(void) { return roctxRangePop ? roctxRangePop() : -2; }
static inline nvtxRangeId_t nvtxRangeStartA(const char* message) {
  return roctxRangeStartA ? roctxRangeStartA(message) : 0;
}
static inline void nvtxRangeEnd(nvtxRangeId_t range) {
  if (roctxRangeStop) roctxRangeStop(range);
}

// A registered string is a copy of its text, which lasts as long as the program.
static inline nvtxStringHandle_t hipify_register_string(const char* text) {
  return (nvtxStringHandle_t)__builtin_strdup(text);
}
static inline const char* hipify_message_of(const nvtxEventAttributes_t* event) {
  if (event->messageType == NVTX_MESSAGE_TYPE_ASCII) return event->message.ascii;
  if (event->messageType != NVTX_MESSAGE_TYPE_REGISTERED) return "";
  return (const char*)event->message.registered;
}
static inline void nvtxMarkEx(const nvtxEventAttributes_t* event) {
  nvtxMarkA(hipify_message_of(event));
}
static inline int nvtxRangePushEx(const nvtxEventAttributes_t* event) {
  return nvtxRangePushA(hipify_message_of(event));
}
static inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event) {
  return nvtxRangeStartA(hipify_message_of(event));
}

#define nvtxDomainCreateA(name) ((void)(name), (nvtxDomainHandle_t)0)
#define nvtxDomainDestroy(domain) ((void)(domain))
#define nvtxDomainRegisterStringA(domain, text) ((void)(domain), hipify_register_string(text))
#define nvtxDomainMarkEx(domain, event) ((void)(domain), nvtxMarkEx(event))
#define nvtxDomainRangePushEx(domain, event) ((void)(domain), nvtxRangePushEx(event))
#define nvtxDomainRangePop(domain) ((void)(domain), nvtxRangePop())
#define nvtxDomainRangeStartEx(domain, event) ((void)(domain), nvtxRangeStartEx(event))
#define nvtxDomainRangeEnd(domain, range) ((void)(domain), nvtxRangeEnd(range))
#define nvtxInitialize(reserved) ((void)(reserved))

#define HIPIFY_NO_NAME(object, name) ((void)(object), (void)(name))
#define nvtxDomainNameCategoryA(domain, category, name) \
  ((void)(domain), HIPIFY_NO_NAME(category, name))
#define nvtxNameCategoryA HIPIFY_NO_NAME
#define nvtxNameCategory HIPIFY_NO_NAME
#define nvtxNameOsThreadA HIPIFY_NO_NAME
#define nvtxNameOsThread HIPIFY_NO_NAME
#define nvtxNameCuContextA HIPIFY_NO_NAME
#define nvtxNameCuContext HIPIFY_NO_NAME
#define nvtxNameCuDeviceA HIPIFY_NO_NAME
#define nvtxNameCuDevice HIPIFY_NO_NAME
#define nvtxNameCuEventA HIPIFY_NO_NAME
#define nvtxNameCuEvent HIPIFY_NO_NAME
#define nvtxNameCuStreamA HIPIFY_NO_NAME
#define nvtxNameCuStream HIPIFY_NO_NAME
#define nvtxNameCudaDeviceA HIPIFY_NO_NAME
#define nvtxNameCudaDevice HIPIFY_NO_NAME
#define nvtxNameCudaEventA HIPIFY_NO_NAME
#define nvtxNameCudaEvent HIPIFY_NO_NAME
#define nvtxNameCudaStreamA HIPIFY_NO_NAME
#define nvtxNameCudaStream HIPIFY_NO_NAME

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA

#ifdef __cplusplus
}
#endif

#endif  // HIPIFY_COMPAT_NVTX_H
