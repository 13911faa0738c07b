#include "wavefront.h"

#include <algorithm>
#include <array>
#include <vector>

#include <ucontext.h>

namespace hipify::wavefront {
namespace {

enum class State { Returned, Running, Voting, Permuting };

struct Lane {
  ucontext_t context{};
  std::vector<char> stack = std::vector<char>(size_t{128} * 1024);
  State state = State::Returned;
  int address = 0;
  int value = 0;
  uint64_t result = 0;
};

struct Machine {
  std::array<Lane, 64> lanes;
  ucontext_t scheduler{};
  unsigned current = 0;
  const std::function<void(unsigned)>* kernel = nullptr;
};

Machine& machine() {
  static Machine instance;
  return instance;
}

void runLane() {
  (*machine().kernel)(lane());
  machine().lanes[lane()].state = State::Returned;
}

uint64_t waitAt(State state, int address, int value) {
  Lane& self = machine().lanes[lane()];
  self.state = state;
  self.address = address;
  self.value = value;
  swapcontext(&self.context, &machine().scheduler);
  return self.result;
}

// Only the lanes that wait at `operation` are enabled, as after a branch on the GPU.
void execute(State operation, unsigned width) {
  constexpr uint64_t kJunk = 0xBAD0BAD0;
  auto& lanes = machine().lanes;
  uint64_t votes = 0;
  for (unsigned i = 0; i < width; ++i) {
    if (lanes[i].state == operation && lanes[i].value != 0) votes |= 1ull << i;
  }
  for (Lane& each : lanes) {
    const Lane& source = lanes[each.address / 4 % width];
    const uint64_t read = source.state == operation ? source.value : kJunk;
    if (each.state == operation) each.result = operation == State::Voting ? votes : read;
  }
  for (Lane& each : lanes) {
    if (each.state == operation) each.state = State::Running;
  }
}

void start(Lane& lane) {
  getcontext(&lane.context);
  lane.context.uc_stack = {lane.stack.data(), 0, lane.stack.size()};
  lane.context.uc_link = &machine().scheduler;
  makecontext(&lane.context, runLane, 0);
  lane.state = State::Running;
}

}  // namespace

unsigned lane() { return machine().current; }
uint64_t ballot(bool predicate) { return waitAt(State::Voting, 0, predicate); }
int permute(int address, int value) { return waitAt(State::Permuting, address, value); }

void run(unsigned width, const std::function<void(unsigned)>& kernel) {
  Machine& gpu = machine();
  gpu.kernel = &kernel;
  for (unsigned i = 0; i < width; ++i) start(gpu.lanes[i]);
  for (;;) {
    for (gpu.current = 0; gpu.current < width; ++gpu.current) {
      Lane& next = gpu.lanes[gpu.current];
      if (next.state == State::Running) swapcontext(&gpu.scheduler, &next.context);
    }
    const auto waiting = std::ranges::find_if(
        gpu.lanes, [](const Lane& each) { return each.state != State::Returned; });
    if (waiting == gpu.lanes.end()) return;
    execute(waiting->state, width);
  }
}

}  // namespace hipify::wavefront
