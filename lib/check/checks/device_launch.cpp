#include "check/context.h"
#include "rewrite/device_launches.h"

namespace hipify {

void checkDeviceLaunch(CheckContext& context) {
  reportDeviceLaunches(context.draft, context.knowledge["launch-macro"].text());
}

}  // namespace hipify
