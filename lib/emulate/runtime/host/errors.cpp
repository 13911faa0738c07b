#include <cctype>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "emulate/runtime/api.h"

namespace hipify::emulate {
namespace {

constexpr int kUnknown = 999;

const std::map<int, const char*> kNames = {{0, "hipSuccess"},
                                           {1, "hipErrorInvalidValue"},
                                           {2, "hipErrorOutOfMemory"},
                                           {3, "hipErrorNotInitialized"},
                                           {4, "hipErrorDeinitialized"},
                                           {5, "hipErrorProfilerDisabled"},
                                           {6, "hipErrorProfilerNotInitialized"},
                                           {7, "hipErrorProfilerAlreadyStarted"},
                                           {8, "hipErrorProfilerAlreadyStopped"},
                                           {9, "hipErrorInvalidConfiguration"},
                                           {12, "hipErrorInvalidPitchValue"},
                                           {13, "hipErrorInvalidSymbol"},
                                           {17, "hipErrorInvalidDevicePointer"},
                                           {21, "hipErrorInvalidMemcpyDirection"},
                                           {35, "hipErrorInsufficientDriver"},
                                           {52, "hipErrorMissingConfiguration"},
                                           {53, "hipErrorPriorLaunchFailure"},
                                           {98, "hipErrorInvalidDeviceFunction"},
                                           {100, "hipErrorNoDevice"},
                                           {101, "hipErrorInvalidDevice"},
                                           {200, "hipErrorInvalidImage"},
                                           {201, "hipErrorInvalidContext"},
                                           {202, "hipErrorContextAlreadyCurrent"},
                                           {205, "hipErrorMapFailed"},
                                           {206, "hipErrorUnmapFailed"},
                                           {207, "hipErrorArrayIsMapped"},
                                           {208, "hipErrorAlreadyMapped"},
                                           {209, "hipErrorNoBinaryForGpu"},
                                           {210, "hipErrorAlreadyAcquired"},
                                           {211, "hipErrorNotMapped"},
                                           {212, "hipErrorNotMappedAsArray"},
                                           {213, "hipErrorNotMappedAsPointer"},
                                           {214, "hipErrorECCNotCorrectable"},
                                           {215, "hipErrorUnsupportedLimit"},
                                           {216, "hipErrorContextAlreadyInUse"},
                                           {217, "hipErrorPeerAccessUnsupported"},
                                           {218, "hipErrorInvalidKernelFile"},
                                           {219, "hipErrorInvalidGraphicsContext"},
                                           {300, "hipErrorInvalidSource"},
                                           {301, "hipErrorFileNotFound"},
                                           {302, "hipErrorSharedObjectSymbolNotFound"},
                                           {303, "hipErrorSharedObjectInitFailed"},
                                           {304, "hipErrorOperatingSystem"},
                                           {400, "hipErrorInvalidHandle"},
                                           {401, "hipErrorIllegalState"},
                                           {500, "hipErrorNotFound"},
                                           {600, "hipErrorNotReady"},
                                           {700, "hipErrorIllegalAddress"},
                                           {701, "hipErrorLaunchOutOfResources"},
                                           {702, "hipErrorLaunchTimeOut"},
                                           {704, "hipErrorPeerAccessAlreadyEnabled"},
                                           {705, "hipErrorPeerAccessNotEnabled"},
                                           {708, "hipErrorSetOnActiveProcess"},
                                           {709, "hipErrorContextIsDestroyed"},
                                           {710, "hipErrorAssert"},
                                           {712, "hipErrorHostMemoryAlreadyRegistered"},
                                           {713, "hipErrorHostMemoryNotRegistered"},
                                           {719, "hipErrorLaunchFailure"},
                                           {720, "hipErrorCooperativeLaunchTooLarge"},
                                           {801, "hipErrorNotSupported"},
                                           {900, "hipErrorStreamCaptureUnsupported"},
                                           {901, "hipErrorStreamCaptureInvalidated"},
                                           {902, "hipErrorStreamCaptureMerge"},
                                           {903, "hipErrorStreamCaptureUnmatched"},
                                           {904, "hipErrorStreamCaptureUnjoined"},
                                           {905, "hipErrorStreamCaptureIsolation"},
                                           {906, "hipErrorStreamCaptureImplicit"},
                                           {907, "hipErrorCapturedEvent"},
                                           {908, "hipErrorStreamCaptureWrongThread"},
                                           {910, "hipErrorGraphExecUpdateFailure"},
                                           {911, "hipErrorInvalidChannelDescriptor"},
                                           {912, "hipErrorInvalidTexture"},
                                           {999, "hipErrorUnknown"},
                                           {1052, "hipErrorRuntimeMemory"},
                                           {1053, "hipErrorRuntimeOther"}};

const char* nameOf(int error) { return kNames.at(kNames.contains(error) ? error : kUnknown); }

/// The name in words, except for those errors whose text programs commonly print.
std::string textOf(int error) {
  switch (static_cast<Status>(error)) {
    case Status::Success:
      return "no error";
    case Status::InvalidValue:
      return "invalid argument";
    case Status::InvalidConfiguration:
      return "invalid configuration argument";
    case Status::InvalidDevice:
      return "invalid device ordinal";
    case Status::InvalidHandle:
      return "invalid resource handle";
    default:
      break;
  }
  std::string text;
  for (const char letter : std::string_view(nameOf(error)).substr(sizeof "hipError" - 1)) {
    if (std::isupper(letter) && !text.empty()) text += ' ';
    text += static_cast<char>(std::tolower(letter));
  }
  return text;
}

}  // namespace

std::recursive_mutex& apiMutex() {
  static std::recursive_mutex mutex;
  return mutex;
}

Status& lastError() {
  thread_local Status status = Status::Success;
  return status;
}

HIPIFY_EXPORT Status hipGetLastError() { return std::exchange(lastError(), Status::Success); }
HIPIFY_EXPORT Status hipExtGetLastError() { return hipGetLastError(); }
HIPIFY_EXPORT Status hipPeekAtLastError() { return lastError(); }
HIPIFY_EXPORT const char* hipGetErrorName(int error) { return nameOf(error); }

HIPIFY_EXPORT const char* hipGetErrorString(int error) {
  static auto& texts = *new std::map<int, std::string>;
  const std::scoped_lock lock(apiMutex());
  return texts.try_emplace(error, textOf(error)).first->second.c_str();
}

HIPIFY_EXPORT Status hipDrvGetErrorName(int error, const char** name) {
  return api([&] {
    require(kNames.contains(error));
    given(name) = nameOf(error);
  });
}

HIPIFY_EXPORT Status hipDrvGetErrorString(int error, const char** text) {
  return api([&] {
    require(kNames.contains(error));
    given(text) = hipGetErrorString(error);
  });
}

}  // namespace hipify::emulate
