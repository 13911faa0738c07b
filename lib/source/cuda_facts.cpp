#include "source/cuda_facts.h"

#include <algorithm>

namespace hipify {

std::string statedValueOf(const Platform& platform, std::string_view macro) {
  const Macro* stated =
      platform.predefined(macro, {Configuration::Kind::Ported, /*isDevicePass=*/true}, {});
  return stated != nullptr && stated->replacement ? join(*stated->replacement, " ") : "";
}

bool includesToolkit(const Source& source) {
  return std::ranges::any_of(source.tokens.includes(), [&](const Include& include) {
    return source.platform().findHeader(include.name).row != nullptr;
  });
}

}  // namespace hipify
