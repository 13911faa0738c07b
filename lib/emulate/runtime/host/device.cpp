// Choosing and setting up the device. There is one, and so it has no peers.
#include <iterator>

#include "emulate/runtime/host/streams.h"
#include "emulate/runtime/regions.h"

namespace hipify::emulate {
namespace {

/// The release of ROCm whose interface this is.
constexpr int kVersion = 60400000;

unsigned deviceFlags = 0;
/// By hipLimit_t: the stack, printf's buffer and the heap. They are kept, and bind nothing.
size_t deviceLimits[] = {1024, 1 << 20, 8 << 20};

size_t& limitAt(unsigned limit) {
  require(limit < std::size(deviceLimits), Status::UnsupportedLimit);
  return deviceLimits[limit];
}

Status answer(int* result, int value) {
  return api([&] { given(result) = value; });
}

}  // namespace

HIPIFY_EXPORT Status hipInit(unsigned flags) {
  return api([&] { require(flags == 0); });
}
HIPIFY_EXPORT Status hipDriverGetVersion(int* version) { return answer(version, kVersion); }
HIPIFY_EXPORT Status hipRuntimeGetVersion(int* version) { return answer(version, kVersion); }
HIPIFY_EXPORT Status hipGetDeviceCount(int* count) { return answer(count, 1); }
HIPIFY_EXPORT Status hipGetDevice(int* device) { return answer(device, 0); }
HIPIFY_EXPORT Status hipChooseDeviceR0600(int* device) { return answer(device, 0); }
HIPIFY_EXPORT Status hipSetDevice(int device) {
  return api([&] { requireDevice(device); });
}

HIPIFY_EXPORT Status hipDeviceGet(int* device, int ordinal) {
  return api([&] {
    requireDevice(ordinal);
    given(device) = ordinal;
  });
}

HIPIFY_EXPORT Status hipDeviceSynchronize() { return api(synchronize); }

HIPIFY_EXPORT Status hipDeviceReset() {
  return api([] {
    synchronize();
    removeAllButVariables();
  });
}

HIPIFY_EXPORT Status hipSetDeviceFlags(unsigned flags) {
  return api([&] { deviceFlags = flags; });
}
HIPIFY_EXPORT Status hipGetDeviceFlags(unsigned* flags) {
  return api([&] { given(flags) = deviceFlags; });
}
HIPIFY_EXPORT Status hipDeviceSetLimit(unsigned limit, size_t value) {
  return api([&] { limitAt(limit) = value; });
}
HIPIFY_EXPORT Status hipDeviceGetLimit(size_t* value, unsigned limit) {
  return api([&] { given(value) = limitAt(limit); });
}

// AMD's GPUs take these as hints, and have banks of four bytes.
HIPIFY_EXPORT Status hipDeviceSetCacheConfig() { return Status::Success; }
HIPIFY_EXPORT Status hipDeviceGetCacheConfig(int* config) { return answer(config, 0); }
HIPIFY_EXPORT Status hipDeviceSetSharedMemConfig() { return Status::Success; }
HIPIFY_EXPORT Status hipDeviceGetSharedMemConfig(int* config) { return answer(config, 1); }

// ROCm has these, and they always fail.
HIPIFY_EXPORT Status hipProfilerStart() { return lastError() = Status::NotSupported; }
HIPIFY_EXPORT Status hipProfilerStop() { return hipProfilerStart(); }

HIPIFY_EXPORT Status hipDeviceCanAccessPeer(int* can, int device, int peer) {
  return api([&] {
    requireDevice(device);
    requireDevice(peer);
    given(can) = 0;
  });
}

HIPIFY_EXPORT Status hipDeviceEnablePeerAccess() { return lastError() = Status::InvalidDevice; }
HIPIFY_EXPORT Status hipDeviceDisablePeerAccess() {
  return lastError() = Status::PeerAccessNotEnabled;
}

}  // namespace hipify::emulate
