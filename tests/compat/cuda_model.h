// What CUDA's warp functions return, as its programming guide describes them. It shares no code
// with the compatibility headers; check_on_nvidia.cu compares it with a real GPU.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

namespace hipify::model {

enum class Op {
  Shfl,
  Up,
  Down,
  Xor,
  Ballot,
  Any,
  All,
  Uni,
  MatchAny,
  MatchAll,
  Add,
  Min,
  MaxUnsigned,
  And,
  Or,
  ReduceXor,
  Count
};

/// One call by one warp. A lane with no mask takes no part.
struct WarpCall {
  Op op;
  int width;
  unsigned masks[32];
  int values[32];
  int arguments[32];
};

/// The call as one lane makes it. WARP(name) spells the name of a warp function.
#define HIPIFY_MAKE_CALL(WARP, call, lane)                                 \
  [](const hipify::model::WarpCall& c, int l) -> unsigned {                \
    using Op = hipify::model::Op;                                          \
    const unsigned mask = c.masks[l];                                      \
    const int value = c.values[l];                                         \
    int same = 0;                                                          \
    switch (c.op) {                                                        \
      case Op::Shfl:                                                       \
        return WARP(shfl_sync)(mask, value, c.arguments[l], c.width);      \
      case Op::Up:                                                         \
        return WARP(shfl_up_sync)(mask, value, c.arguments[l], c.width);   \
      case Op::Down:                                                       \
        return WARP(shfl_down_sync)(mask, value, c.arguments[l], c.width); \
      case Op::Xor:                                                        \
        return WARP(shfl_xor_sync)(mask, value, c.arguments[l], c.width);  \
      case Op::Ballot:                                                     \
        return WARP(ballot_sync)(mask, value);                             \
      case Op::Any:                                                        \
        return WARP(any_sync)(mask, value);                                \
      case Op::All:                                                        \
        return WARP(all_sync)(mask, value);                                \
      case Op::Uni:                                                        \
        return WARP(uni_sync)(mask, value);                                \
      case Op::MatchAny:                                                   \
        return WARP(match_any_sync)(mask, value);                          \
      case Op::MatchAll: {                                                 \
        const unsigned lanes = WARP(match_all_sync)(mask, value, &same);   \
        return lanes + 7 * same;                                           \
      }                                                                    \
      case Op::Add:                                                        \
        return WARP(reduce_add_sync)(mask, value);                         \
      case Op::Min:                                                        \
        return WARP(reduce_min_sync)(mask, value);                         \
      case Op::MaxUnsigned:                                                \
        return WARP(reduce_max_sync)(mask, unsigned(value));               \
      case Op::And:                                                        \
        return WARP(reduce_and_sync)(mask, value);                         \
      case Op::Or:                                                         \
        return WARP(reduce_or_sync)(mask, value);                          \
      default:                                                             \
        return WARP(reduce_xor_sync)(mask, value);                         \
    }                                                                      \
  }(call, lane)

/// The lanes fall into up to three groups, each with its own mask, and some may sit out.
inline WarpCall randomCall(std::mt19937& random, Op op, int width) {
  WarpCall call{op, width, {}, {}, {}};
  const unsigned groups = 1 + random() % 3, idle = random() % 3 == 0, range = random() % 4;
  unsigned groupOf[32], members[4] = {};
  for (int lane = 0; lane < 32; ++lane) {
    groupOf[lane] = random() % (groups + idle);
    if (groupOf[lane] < groups) members[groupOf[lane]] |= 1u << lane;
  }
  const int shared = random() % 2;
  for (int lane = 0; lane < 32; ++lane) {
    call.masks[lane] = members[groupOf[lane]];
    call.values[lane] = range == 0 ? shared : range == 1 ? random() % 3 : random();
    call.arguments[lane] = int(random() % 80) - (op == Op::Shfl ? 40 : 0);
  }
  return call;
}

inline int sourceLane(const WarpCall& call, int lane) {
  const int width = call.width, first = lane / width * width, argument = call.arguments[lane];
  const int step = argument % 32;  // The hardware reads five bits.
  switch (call.op) {
    case Op::Shfl:
      return first + (argument % width + width) % width;
    case Op::Up:
      return lane - step < first ? lane : lane - step;
    case Op::Down:
      return lane + step >= first + width ? lane : lane + step;
    default:
      return (lane ^ step) >= first + width ? lane : lane ^ step;
  }
}

/// Nothing where CUDA leaves the result undefined.
inline std::optional<unsigned> expected(const WarpCall& call, int lane) {
  const unsigned mask = call.masks[lane];
  if (mask == 0) return std::nullopt;
  if (call.op <= Op::Xor) {
    const int source = sourceLane(call, lane);
    if ((mask >> source & 1) == 0) return std::nullopt;
    return call.values[source];
  }
  unsigned passing = 0, equal = 0, sum = 0, greatest = 0, all = ~0u, any = 0, odd = 0;
  int least = INT32_MAX;
  for (int other = 0; other < 32; ++other) {
    if ((mask >> other & 1) == 0) continue;
    const int value = call.values[other];
    if (value != 0) passing |= 1u << other;
    if (value == call.values[lane]) equal |= 1u << other;
    sum += value;
    least = std::min(least, value);
    greatest = std::max<unsigned>(greatest, value);
    all &= value;
    any |= value;
    odd ^= value;
  }
  switch (call.op) {
    case Op::Ballot:
      return passing;
    case Op::Any:
      return passing != 0;
    case Op::All:
      return passing == mask;
    case Op::Uni:
      return passing == 0 || passing == mask;
    case Op::MatchAny:
      return equal;
    case Op::MatchAll:
      return equal == mask ? mask + 7 : 0;
    case Op::Add:
      return sum;
    case Op::Min:
      return least;
    case Op::MaxUnsigned:
      return greatest;
    case Op::And:
      return all;
    case Op::Or:
      return any;
    default:
      return odd;
  }
}

}  // namespace hipify::model
