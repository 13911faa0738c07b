#pragma once

#include <stdexcept>

namespace hipify::emulate {

/// Ends a build. An empty message means that the cause has been printed.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace hipify::emulate
