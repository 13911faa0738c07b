// Blocks run one after another. Only when one waits are more started beside it.
#include "emulate/runtime/device/grid.h"

#include <algorithm>
#include <cstring>
#include <list>
#include <string>

#include "emulate/runtime/device/dispatch.h"
#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/modules.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

using State = Wavefront::State;

char* sharedMemory() {
  static char* const memory = reserve(abi::kSharedWindow, gpu().maxSharedBytes);
  return memory;
}

/// Steps to the next index, and tells whether there is one.
bool step(uint32_t (&index)[3], Dim3 size) {
  if (++index[0] < size.x) return true;
  index[0] = 0;
  if (++index[1] < size.y) return true;
  index[1] = 0;
  if (++index[2] < size.z) return true;
  index[2] = 0;
  return false;
}

/// Where no lane waits for another, one fiber does for all.
void runThreadsInTurn(const Launch& launch) {
  static const Launch* current;
  current = &launch;
  Wavefront wavefront;
  wavefront.lanes[0] = {.stack = takeStack()};
  startLanes(wavefront, 1, [] {
    abi::Position& position = __hipify_position;
    const uint32_t lastLane = gpu().wavefrontSize - 1;
    std::ranges::fill(position.block, 0);
    do {
      std::memset(sharedMemory(), kLeftOver & 0xff, running.sharedBytes);
      position.lane = 0;
      do {
        current->kernel->entry(position.arguments);
        position.lane = (position.lane + 1) & lastLane;
      } while (step(position.thread, current->threads));
    } while (step(position.block, current->blocks));
    finishLane();
  });
  runWavefront(wavefront);
  returnStack(wavefront.lanes[0].stack);
}

class Block {
 public:
  explicit Block(Dim3 threads)
      : threads_(threads.volume()),
        width_(gpu().wavefrontSize),
        wavefronts((threads_ + width_ - 1) / width_) {
    uint32_t thread[3] = {};
    for (uint32_t flat = 0; flat < threads_; ++flat, step(thread, threads)) {
      std::ranges::copy(thread, lane(flat).thread);
      lane(flat).stack = takeStack();
    }
  }
  ~Block() {
    for (uint32_t flat = threads_; flat-- > 0;) returnStack(lane(flat).stack);
  }
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  void start(const uint32_t (&where)[3]) {
    std::ranges::copy(where, index);
    savedSharedMemory_.clear();
    uint32_t left = threads_;
    for (Wavefront& wavefront : wavefronts) {
      startLanes(wavefront, std::min(left, width_), [] {
        running.kernel->entry(__hipify_position.arguments);
        finishLane();
      });
      left -= width_;
    }
  }

  bool isFinished() const {
    return std::ranges::all_of(wavefronts, [](auto& it) { return it.state == State::Finished; });
  }

  /// Runs until the block ends, waits, or has had its share of time. Tells whether it got anywhere.
  bool run() {
    constexpr int kYieldsAtOnce = 256;
    std::ranges::copy(index, __hipify_position.block);
    if (savedSharedMemory_.empty())
      std::memset(sharedMemory(), kLeftOver & 0xff, running.sharedBytes);
    std::ranges::copy(savedSharedMemory_, sharedMemory());
    bool hasWorked = false;
    for (int yields = 0; yields < kYieldsAtOnce && runRound(yields);) hasWorked = true;
    if (!isFinished())
      savedSharedMemory_.assign(sharedMemory(), sharedMemory() + running.sharedBytes);
    return hasWorked;
  }

 private:
  Lane& lane(uint32_t flat) { return wavefronts[flat / width_].lanes[flat % width_]; }

  bool runRound(int& yields) {
    bool hasWorked = false;
    bool allAtBarrier = true;
    for (Wavefront& wavefront : wavefronts) {
      if (wavefront.state == State::Ready) {
        hasWorked |= !wavefront.stalls.stall();
        runWavefront(wavefront);
        hasWorked |= !wavefront.stalls.stall() || wavefront.state == State::Finished;
        yields += wavefront.yields;
      }
      allAtBarrier &= wavefront.state == State::AtBarrier || wavefront.state == State::Finished;
    }
    for (Wavefront& wavefront : wavefronts) {
      if (allAtBarrier && wavefront.state == State::AtBarrier) wavefront.state = State::Ready;
    }
    return hasWorked;
  }

  uint32_t threads_;
  uint32_t width_;
  /// All blocks have their shared memory at one address, so one that waits keeps a copy.
  std::vector<char> savedSharedMemory_;

 public:
  uint32_t index[3] = {};
  std::vector<Wavefront> wavefronts;
};

class Scheduler {
 public:
  explicit Scheduler(const Launch& launch) : launch_(launch) {}

  void run() {
    uint64_t idleRounds = 0;
    while (hasMoreBlocks_ || !resident_.empty()) {
      bool hasWorked = startBlocks();
      for (auto block = resident_.begin(); block != resident_.end();) {
        hasWorked |= block->run();
        block = block->isFinished() ? resident_.erase(block) : std::next(block);
      }
      hasWorked |= releaseGridBarrier();
      idleRounds = hasWorked ? 0 : idleRounds + 1;
      if (idleRounds % kIdleRoundsOfDeadlock == kIdleRoundsOfDeadlock - 1)
        checkDeadlock(idleRounds);
    }
  }

 private:
  static constexpr uint64_t kIdleRoundsOfDeadlock = 256;
  /// For a loop whose state is not all watched, and which so may only seem to stand still.
  static constexpr uint64_t kIdleTurnsOfSuspicion = 1 << 20;

  /// Runs new blocks until one of them has to wait.
  bool startBlocks() {
    if (!hasMoreBlocks_ || freeStacks() < launch_.threads.volume()) return false;
    Block& block = resident_.emplace_back(launch_.threads);
    do {
      block.start(nextBlock_);
      hasMoreBlocks_ = step(nextBlock_, launch_.blocks);
      block.run();
    } while (block.isFinished() && hasMoreBlocks_);
    return true;
  }

  bool releaseGridBarrier() {
    std::vector<Wavefront*> waiting;
    for (Block& block : resident_) {
      for (Wavefront& wavefront : block.wavefronts) {
        if (wavefront.state == State::AtGridBarrier) waiting.push_back(&wavefront);
      }
    }
    if (waiting.empty()) return false;
    Lane& first = waiting[0]->firstActive();
    if (!launch_.isCooperative) {
      stopLane(first, "a grid synchronises, but was not launched by hipLaunchCooperativeKernel");
    }
    if (waiting.size() <= first.operands[0]) return false;
    for (Wavefront* wavefront : waiting) wavefront->state = State::Ready;
    return true;
  }

  void checkDeadlock(uint64_t idleRounds) {
    Block* culprit = nullptr;
    Wavefront* waiter = nullptr;
    uint64_t stalled = 0;
    bool isCertain = true;
    // Lanes that hold up others of their own wavefront explain most, and a block's barrier least.
    const auto blame = [](const Wavefront& it) {
      if (it.stalls.stall()) return it.active != it.alive ? 3 : 2;
      return it.state == State::AtGridBarrier ? 1 : 0;
    };
    for (Block& block : resident_) {
      for (Wavefront& wavefront : block.wavefronts) {
        if (wavefront.state == State::Finished) continue;
        if (const Stalls::Turn* stall = wavefront.stalls.stall()) {
          ++stalled;
          isCertain &= stall->isComplete;
        }
        if (waiter && blame(wavefront) <= blame(*waiter)) continue;
        culprit = &block;
        waiter = &wavefront;
      }
    }
    if (!waiter || (!isCertain && idleRounds * stalled < kIdleTurnsOfSuspicion)) return;
    std::ranges::copy(culprit->index, __hipify_position.block);
    stopLane(waiter->firstActive(),
             (isCertain ? "deadlock: " : "probable deadlock: ") + cause(*waiter));
  }

  std::string cause(const Wavefront& waiter) const {
    if (!waiter.stalls.stall()) return "the thread waits at a barrier that others never reach";
    std::string text = "the thread waits in a loop for a change that no running thread makes";
    if (const Mask held = waiter.alive & ~waiter.active) {
      const Lane& other = waiter.lanes[std::countr_zero(held)];
      text += "\n  thread " + coordinates(other.thread) +
              " of the same wavefront cannot go on from " + other.place->where +
              " until the loop ends";
    }
    if (hasMoreBlocks_) {
      text +=
          "\n  later blocks cannot start: " + std::to_string(resident_.size()) + " fill the GPU";
    }
    return text;
  }

  const Launch& launch_;
  std::list<Block> resident_;
  uint32_t nextBlock_[3] = {};
  bool hasMoreBlocks_ = true;
};

}  // namespace

void runGrid(const Launch& launch) {
  const Dispatch dispatch(launch);
  if (launch.kernel->hasPlaces) return Scheduler(launch).run();
  runThreadsInTurn(launch);
}

}  // namespace hipify::emulate
