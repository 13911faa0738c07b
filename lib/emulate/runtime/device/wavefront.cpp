#include "emulate/runtime/device/wavefront.h"

#include <algorithm>
#include <cstdlib>

#include "emulate/runtime/modules.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

hipify::emulate::abi::Position __hipify_position;

namespace hipify::emulate {

Running running;

namespace {

Context scheduler;

/// Makes the lanes that are deepest in calls, and at the first place, the active ones.
void advance(Wavefront& wavefront) {
  const Lane* first = &wavefront.lanes[std::countr_zero(wavefront.alive)];
  Mask together = 0;
  for (const unsigned index : LanesOf{wavefront.alive}) {
    const Lane& lane = wavefront.lanes[index];
    if (lane.place == first->place && lane.depth == first->depth) {
      together |= Mask{1} << index;
    } else if (lane.depth != first->depth ? lane.depth > first->depth : lane.place < first->place) {
      first = &lane;
      together = Mask{1} << index;
    }
  }
  wavefront.active = together;
  wavefront.stalls.reach(first->place, first->depth);
  if (first->instruction) first->instruction(wavefront);
  wavefront.pending = wavefront.active;
}

Lane& takeNextLane(Wavefront& wavefront) {
  const unsigned index = std::countr_zero(wavefront.pending);
  wavefront.pending &= wavefront.pending - 1;
  Lane& lane = wavefront.lanes[index];
  std::ranges::copy(lane.thread, __hipify_position.thread);
  __hipify_position.lane = index;
  running.lane = &lane;
  return lane;
}

uint64_t suspend(Lane& self) {
  Wavefront& wavefront = *running.wavefront;
  if (!wavefront.pending) {
    if (wavefront.alive) {
      advance(wavefront);
    } else {
      wavefront.state = Wavefront::State::Finished;
    }
    if (wavefront.yields || wavefront.state != Wavefront::State::Ready) {
      return hipifySwitchFiber(&self.context, scheduler, 0);
    }
  }
  const Lane& next = takeNextLane(wavefront);
  return &next == &self ? next.result : hipifySwitchFiber(&self.context, next.context, next.result);
}

void enterFunction(Wavefront& wavefront) {
  for (const unsigned index : LanesOf{wavefront.active}) ++wavefront.lanes[index].depth;
}

/// The GPU calls each distinct callee in turn.
void enterOneCallee(Wavefront& wavefront) {
  const uint64_t callee = wavefront.firstActive().operands[0];
  for (const unsigned index : LanesOf{wavefront.active}) {
    if (wavefront.lanes[index].operands[0] != callee) wavefront.active &= ~(Mask{1} << index);
  }
  if (!isDeviceFunction(pointerTo(callee))) {
    stopLane(wavefront.firstActive(), "a call through a pointer that is not to a device function");
  }
  enterFunction(wavefront);
}

}  // namespace

void startLanes(Wavefront& wavefront, unsigned count, void (*entry)()) {
  wavefront.state = Wavefront::State::Ready;
  wavefront.alive = wavefront.active = wavefront.pending = ~Mask{0} >> (64 - count);
  wavefront.stalls.clear();
  for (const unsigned index : LanesOf{wavefront.alive}) {
    Lane& lane = wavefront.lanes[index];
    lane.context = newFiber(lane.stack, entry);
    lane.depth = 0;
    lane.roundingModes = 0;
  }
}

void runWavefront(Wavefront& wavefront) {
  running.wavefront = &wavefront;
  wavefront.yields = false;
  const Lane& next = takeNextLane(wavefront);
  hipifySwitchFiber(&scheduler, next.context, next.result);
}

uint64_t meet(const abi::Place* place, Instruction instruction) {
  Lane& self = *running.lane;
  self.place = place;
  self.instruction = instruction;
  return suspend(self);
}

void finishLane() {
  running.wavefront->alive &= ~(Mask{1} << (running.lane - running.wavefront->lanes));
  suspend(*running.lane);
  std::abort();
}

std::string coordinates(const uint32_t (&values)[3]) {
  return "(" + std::to_string(values[0]) + ", " + std::to_string(values[1]) + ", " +
         std::to_string(values[2]) + ")";
}

void stopThread(const char* where, const std::string& message) {
  stop(message + "\n  at " + where + "\n  in kernel " + demangled(running.kernel->name) +
       ", block " + coordinates(__hipify_position.block) + ", thread " +
       coordinates(__hipify_position.thread));
}

void stopLane(Lane& lane, const std::string& message) {
  std::ranges::copy(lane.thread, __hipify_position.thread);
  stopThread(lane.place->where, message);
}

HIPIFY_EXPORT void __hipify_stop(const char* where, const char* message) {
  stopThread(where, message);
}

HIPIFY_EXPORT void __hipify_meet(const abi::Place* place) { meet(place, nullptr); }

HIPIFY_EXPORT void __hipify_enter(const abi::Place* place) { meet(place, enterFunction); }

HIPIFY_EXPORT void __hipify_enter_indirectly(const abi::Place* place, uint64_t callee) {
  running.lane->operands[0] = callee;
  meet(place, enterOneCallee);
}

HIPIFY_EXPORT void __hipify_leave() { --running.lane->depth; }

/// A barrier holds the whole wavefront, whichever of its lanes are active.
HIPIFY_EXPORT void __hipify_barrier(const abi::Place* place) {
  meet(place, [](Wavefront& wavefront) { wavefront.state = Wavefront::State::AtBarrier; });
}

HIPIFY_EXPORT void __hipify_grid_barrier(const abi::Place* place, uint32_t others) {
  running.lane->operands[0] = others;
  meet(place, [](Wavefront& wavefront) { wavefront.state = Wavefront::State::AtGridBarrier; });
}

}  // namespace hipify::emulate
