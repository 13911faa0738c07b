// The lanes of a wavefront, and the order in which they run. compiler/places.cpp has the other
// half.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "emulate/runtime/device/fiber.h"
#include "emulate/runtime/device/stalls.h"
#include "emulate/runtime/export.h"

HIPIFY_EXPORT hipify::emulate::abi::Position __hipify_position;

namespace hipify::emulate {

using Mask = uint64_t;

/// What shared memory and registers hold before they are written: nothing that looks like a result.
constexpr uint64_t kLeftOver = 0xcdcd'cdcd'cdcd'cdcd;

/// Iterates over the numbers of the lanes in a mask.
struct LanesOf {
  Mask mask;

  LanesOf begin() const { return *this; }
  LanesOf end() const { return {0}; }
  unsigned operator*() const { return std::countr_zero(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator==(const LanesOf&) const = default;
};

struct Wavefront;

/// What the active lanes do together at a place. It sets their results.
using Instruction = void (*)(Wavefront&);

struct Lane {
  Context context;
  const abi::Place* place;
  Instruction instruction;
  uint64_t result;
  uint32_t thread[3];
  /// How many calls of functions with places it is in.
  uint32_t depth;
  uint64_t operands[6];
  char* stack;
  /// The low four bits of the MODE register.
  uint32_t roundingModes;
};

struct Wavefront {
  enum class State { Ready, AtBarrier, AtGridBarrier, Finished };

  State state = State::Ready;
  Mask alive = 0;
  /// The execution mask.
  Mask active = 0;
  /// The active lanes that have not yet gone on from the place.
  Mask pending = 0;
  /// Set by an instruction to let other wavefronts run before the active lanes go on.
  bool yields = false;
  Stalls stalls;
  Lane lanes[64];

  Lane& firstActive() { return lanes[std::countr_zero(active)]; }
  bool isActive(unsigned lane) const { return lane < 64 && (active >> lane & 1); }
};

/// What runs now. All null between launches.
struct Running {
  const abi::Kernel* kernel;
  Wavefront* wavefront;
  Lane* lane;
  /// Static and dynamic.
  uint32_t sharedBytes;
  /// Counts from 1.
  uint64_t launch;
};
extern Running running;

/// Readies lanes, whose `thread` and `stack` are set, to run `entry`. That must end in finishLane.
void startLanes(Wavefront& wavefront, unsigned count, void (*entry)());
/// Returns when the wavefront has finished, has come to a barrier, or yields.
void runWavefront(Wavefront& wavefront);

/// Waits until the running lane is among the active lanes at `place`, and gives its result.
uint64_t meet(const abi::Place* place, Instruction instruction);
[[noreturn]] void finishLane();

/// Such as "(3, 0, 0)".
std::string coordinates(const uint32_t (&values)[3]);
/// Stops the program, and names the kernel, the running thread and the source line.
[[noreturn]] void stopThread(const char* where, const std::string& message);
/// The same from an Instruction, for one of the active lanes.
[[noreturn]] void stopLane(Lane& lane, const std::string& message);

}  // namespace hipify::emulate
