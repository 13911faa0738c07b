#pragma once

#include <cstdint>
#include <vector>

#include "emulate/abi.h"

namespace hipify::emulate {

/// Tells a wavefront that waits in a loop from one that works. It is stalled when a turn of the
/// loop has the same lanes, variables and polled memory as the turn before.
class Stalls {
 public:
  struct Turn {
    const abi::Place* loop;
    uint32_t depth;
    /// A hash of the active lanes and of the variables that decide whether the loop ends.
    uint64_t variables;
    /// False if plain memory, which is not watched, may end the loop too.
    bool isComplete;
  };

  void clear();
  /// Notes a value that another thread, or time, may change.
  void observe(uint64_t hash) { observed_ += hash; }
  void enter(const abi::Place* loop);
  /// Tells whether other wavefronts should now run.
  bool repeat(const Turn& turn);
  /// Ends a stall if the place lies after its loop.
  void reach(const abi::Place* place, uint32_t depth) {
    if (stall_.loop && (depth < stall_.depth || (depth == stall_.depth && place > stall_.loop))) {
      stall_.loop = nullptr;
    }
  }

  /// Null unless the wavefront is stalled.
  const Turn* stall() const { return stall_.loop ? &stall_ : nullptr; }

 private:
  struct Loop {
    const abi::Place* place;
    uint64_t observedBefore;
    uint64_t lastState;
  };

  std::vector<Loop> loops_;
  Turn stall_{};
  uint64_t observed_ = 0;
  uint32_t turns_ = 0;
};

}  // namespace hipify::emulate
