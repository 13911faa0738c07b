#include "emulate/runtime/device/stalls.h"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/regions.h"

namespace hipify::emulate {
namespace {

uint64_t mix(uint64_t a, uint64_t b) {
  const __uint128_t product =
      static_cast<__uint128_t>(a ^ 0x9e3779b97f4a7c15) * (b ^ 0xd6e8feb86659fd93);
  return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
}

void poll(Wavefront& wavefront) {
  for (const unsigned index : LanesOf{wavefront.active}) {
    const uint64_t address = wavefront.lanes[index].operands[0];
    const uint64_t size = wavefront.lanes[index].operands[1];
    uint64_t words[2] = {};
    if (size == 4) {
      std::memcpy(words, pointerTo(address), 4);
    } else {
      std::memcpy(words, pointerTo(address), std::min<uint64_t>(size, sizeof words));
    }
    wavefront.stalls.observe(mix(address + words[1], words[0]));
  }
}

void repeat(Wavefront& wavefront) {
  uint64_t variables = wavefront.active;
  for (const unsigned index : LanesOf{wavefront.active}) {
    variables += mix(index, wavefront.lanes[index].operands[0]);
  }
  const Lane& lane = wavefront.firstActive();
  wavefront.yields =
      wavefront.stalls.repeat({lane.place, lane.depth, variables, lane.operands[1] != 0});
}

}  // namespace

void Stalls::clear() {
  loops_.clear();
  stall_.loop = nullptr;
}

void Stalls::enter(const abi::Place* loop) {
  std::erase_if(loops_, [&](const Loop& known) { return known.place == loop; });
}

bool Stalls::repeat(const Turn& turn) {
  // A loop may wait for another wavefront even though it counts its turns.
  constexpr uint32_t kTurnsAtOnce = 1024;
  const auto known = std::ranges::find(loops_, turn.loop, &Loop::place);
  if (known == loops_.end()) {
    loops_.push_back({turn.loop, observed_, 0});
    return false;
  }
  const bool hasPolled = observed_ != known->observedBefore;
  const uint64_t state = mix(turn.variables, observed_ - known->observedBefore);
  const bool isStalled = state == known->lastState && (hasPolled || turn.isComplete);
  *known = {turn.loop, observed_, state};
  if (isStalled) {
    stall_ = turn;
  } else if (stall_.loop == turn.loop) {
    stall_.loop = nullptr;
  }
  return isStalled || (hasPolled && ++turns_ % kTurnsAtOnce == 0);
}

HIPIFY_EXPORT void __hipify_poll(const abi::Place* place, uint64_t address, uint32_t size) {
  running.lane->operands[0] = address;
  running.lane->operands[1] = size;
  meet(place, poll);
}

HIPIFY_EXPORT void __hipify_repeat(const abi::Place* place, uint32_t repeats, uint64_t variables,
                                   uint32_t isComplete) {
  if (!repeats) return running.wavefront->stalls.enter(place);
  running.lane->operands[0] = variables;
  running.lane->operands[1] = isComplete;
  meet(place, repeat);
}

/// Counts the host's nanoseconds, so that kernels and events agree on time.
HIPIFY_EXPORT uint64_t __hipify_clock() {
  const uint64_t now =
      std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
  running.wavefront->stalls.observe(now);
  return now;
}

}  // namespace hipify::emulate
