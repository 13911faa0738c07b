// Reports the kernels that are launched from device code.

#include "rewrite/device_launches.h"

#include "rewrite/pass.h"

namespace hipify {
namespace {

class DeviceLaunchesPass : public Pass {
 public:
  void run(Draft& draft) const override { reportDeviceLaunches(draft, /*macro=*/{}); }
};

}  // namespace

std::unique_ptr<Pass> makeDeviceLaunchesPass(const PassSetup& setup) {
  setup.settings.allowKeys({});
  return std::make_unique<DeviceLaunchesPass>();
}

}  // namespace hipify
