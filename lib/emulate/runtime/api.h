// What the functions of HIP's host API share. They are declared here by their binary interface, so
// that the runtime builds without ROCm; tests/emulate checks them through ROCm's own headers.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "emulate/runtime/export.h"

namespace hipify::emulate {

/// The values of hipError_t that the runtime gives.
enum class Status : int {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  InvalidConfiguration = 9,
  InvalidPitchValue = 12,
  InvalidSymbol = 13,
  InvalidMemcpyDirection = 21,
  InvalidDeviceFunction = 98,
  InvalidDevice = 101,
  UnsupportedLimit = 215,
  InvalidHandle = 400,
  IllegalState = 401,
  PeerAccessNotEnabled = 705,
  HostMemoryAlreadyRegistered = 712,
  HostMemoryNotRegistered = 713,
  NotSupported = 801,
  StreamCaptureUnsupported = 900,
  StreamCaptureMerge = 902,
  StreamCaptureUnmatched = 903,
  StreamCaptureUnjoined = 904,
  StreamCaptureIsolation = 905,
  GraphExecUpdateFailure = 910,
  InvalidChannelDescriptor = 911,
};

/// Ends the call that `api` runs with `status` unless the condition holds.
inline void require(bool condition, Status status = Status::InvalidValue) {
  if (!condition) throw status;
}

inline void requireDevice(int device) { require(device == 0, Status::InvalidDevice); }

/// What a pointer from the program points to.
template <typename T>
T& given(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

std::recursive_mutex& apiMutex();
Status& lastError();

/// Runs one call at a time, and turns what it throws into its result.
template <typename Body>
Status api(Body body) {
  const std::scoped_lock lock(apiMutex());
  try {
    body();
    return Status::Success;
  } catch (const Status status) {
    return lastError() = status;
  }
}

/// The objects of one kind that the program has created and not destroyed.
template <typename Object>
class Handles {
 public:
  Object* add(Object object = {}) {
    auto owned = std::make_unique<Object>(std::move(object));
    Object* handle = owned.get();
    objects_.emplace(handle, std::move(owned));
    return handle;
  }
  Object* find(const Object* handle) const {
    const auto found = objects_.find(handle);
    return found == objects_.end() ? nullptr : found->second.get();
  }
  Object& at(const Object* handle, Status otherwise = Status::InvalidHandle) const {
    Object* object = find(handle);
    require(object != nullptr, otherwise);
    return *object;
  }
  void remove(const Object* handle, Status otherwise = Status::InvalidHandle) {
    require(objects_.erase(handle) == 1, otherwise);
  }
  auto begin() const { return objects_.begin(); }
  auto end() const { return objects_.end(); }

 private:
  std::map<const Object*, std::unique_ptr<Object>> objects_;
};

}  // namespace hipify::emulate
