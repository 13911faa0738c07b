#pragma once

#include <string>

#include "support/failure.h"

namespace hipify::test {

/// The Failure that `body` throws, as users see it, or `accepted`.
template <typename Body>
std::string refusalOf(const Body& body) {
  const auto result = guarded([&] { return body(), true; });
  return result ? "accepted" : result.error().describe();
}

}  // namespace hipify::test
