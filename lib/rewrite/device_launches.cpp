#include "rewrite/device_launches.h"

#include <vector>

namespace hipify {

void reportDeviceLaunches(Draft& draft, std::string_view macro) {
  const bool hasChevrons = mayHoldLaunch(draft.text(), /*splitChevrons=*/true);
  const bool hasMacro = !macro.empty() && contains(draft.text(), macro);
  if (!hasChevrons && !hasMacro) return;
  const Source& source = draft.source();
  std::vector<uint32_t> places = hasMacro ? source.tokens.find(macro) : std::vector<uint32_t>();
  for (const Launch& launch : source.launches()) places.push_back(uint32_t(launch.open.first));
  for (const uint32_t place : places) {
    if (source.deviceFunctionAt(place) == nullptr) continue;
    draft.report(
        source.tokens[place].begin,
        {.check = "device-launch",
         .message = cat("a kernel is launched from device code, which ", source.platform().title(),
                        " cannot do; launch it from the host, or call its work as a "
                        "device function"),
         .subject = "<<<"});
  }
}

}  // namespace hipify
