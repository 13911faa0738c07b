#pragma once

#include <vector>

#include "emulate/runtime/device/grid.h"

namespace hipify::emulate {

/// While it lives, device code can read the arguments and the shape of a launch where it does on
/// the GPU.
class Dispatch {
 public:
  explicit Dispatch(const Launch& launch);
  ~Dispatch();
  Dispatch(const Dispatch&) = delete;
  Dispatch& operator=(const Dispatch&) = delete;

 private:
  struct alignas(256) Line {
    char bytes[256];
  };
  std::vector<Line> memory_;
};

}  // namespace hipify::emulate
