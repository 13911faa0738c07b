#include <numeric>

#include <gtest/gtest.h>

#include "cuda_model.h"
#include "wavefront.h"

// clang-format off: these come after wavefront.h, which stands in for HIP.
#include "../../lib/headers/hipify_compat_groups.h"

// clang-format on

namespace hipify {
namespace {

namespace cg = cooperative_groups;
using model::Op;

class WarpSimulation : public testing::TestWithParam<unsigned> {
 protected:
  void run(const std::function<void(unsigned)>& kernel) { wavefront::run(GetParam(), kernel); }
};

TEST_P(WarpSimulation, EachWarpGetsWhatCudaGivesIt) {
#define COMPAT_NAME(name) hipify_##name
  std::mt19937 random(GetParam());
  for (int round = 0; round < 1600 && !HasFailure(); ++round) {
    const Op op = Op(round % int(Op::Count));
    const int width = 1 << random() % 6;
    const model::WarpCall warps[] = {randomCall(random, op, width), randomCall(random, op, width)};
    run([&](unsigned lane) {
      const model::WarpCall& call = warps[lane / 32];
      if (call.masks[lane % 32] == 0) return;
      const unsigned result = HIPIFY_MAKE_CALL(COMPAT_NAME, call, lane % 32);
      EXPECT_EQ(result, expected(call, lane % 32).value_or(result))
          << "round " << round << ", lane " << lane;
    });
  }
}

TEST_P(WarpSimulation, ALoopOverWarpSizeSumsEachWarp) {
  run([](unsigned lane) {
    double sum = lane + 0.5;
    for (int offset = hipify_warp_size / 2; offset > 0; offset /= 2) {
      sum += hipify_shfl_down_sync(~0u, sum, offset);
    }
    if (lane % hipify_warp_size != 0) return;
    EXPECT_EQ(sum, lane == 0 ? 512 : 1536);
  });
}

TEST_P(WarpSimulation, MasksCountFromTheStartOfTheWarp) {
  run([](unsigned lane) {
    if (lane % 3 != 0) return;
    const unsigned active = hipify_activemask();
    EXPECT_EQ(active, lane < 32 ? 0x49249249u : 0x92492492u);
    EXPECT_EQ(hipify_ballot(1), active);
    EXPECT_EQ(hipify_compat::lane_id(), lane % 32);
    EXPECT_EQ(__builtin_popcount(active & hipify_compat::lanemask_lt()), int(lane % 32 / 3));
    EXPECT_EQ(hipify_compat::lanemask_ge(), ~0u << lane % 32);
    EXPECT_EQ(hipify_compat::lanemask_gt(), ~1u << lane % 32);
    EXPECT_EQ(hipify_compat::lanemask_le(), ~0u >> (31 - lane % 32));
  });
}

TEST_P(WarpSimulation, LanesThatHaveExitedDoNotCountAgainstAFullMask) {
  run([](unsigned lane) {
    if (lane % 32 >= 20) return;
    EXPECT_TRUE(hipify_all_sync(~0u, 1));
    EXPECT_EQ(hipify_reduce_add_sync(~0u, 1), 20);
  });
}

TEST_P(WarpSimulation, ShufflesValuesOfAnySize) {
  struct Odd {
    char bytes[7];
  };
  run([](unsigned lane) {
    EXPECT_EQ(hipify_shfl_xor(Odd{{0, 0, 0, 0, 0, 0, char(lane)}}, 1).bytes[6], char(lane ^ 1));
    EXPECT_EQ(hipify_shfl(uint64_t{lane} << 40, 3), uint64_t{lane / 32 * 32 + 3} << 40);
  });
}

TEST_P(WarpSimulation, MatchesByBits) {
  run([](unsigned lane) {
    EXPECT_EQ(hipify_match_any_sync(~0u, lane % 2 ? -0.0 : 0.0), 0x55555555u << lane % 2);
    EXPECT_EQ(hipify_match_any_sync(~0u, std::nanf("")), ~0u);
  });
}

// The values of the lanes of `lane`'s warp that have its label, in order.
std::vector<int> peersOf(unsigned lane, const std::vector<int>& labels) {
  std::vector<int> peers;
  for (unsigned other = lane / 32 * 32; other < lane / 32 * 32 + 32; ++other) {
    if (labels[other] == labels[lane]) peers.push_back(other);
  }
  return peers;
}

TEST_P(WarpSimulation, ReducesAndScansLabelledGroups) {
  std::mt19937 random(2);
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    std::vector<int> labels(64);
    for (int& label : labels) label = random() % (1 + round % 8);
    run([&](int lane) {
      if (labels[lane] == 3) return;
      const auto group = cg::labeled_partition(cg::hipify_coalesced_threads(), labels[lane]);
      const std::vector<int> peers = peersOf(lane, labels);
      const int before = std::accumulate(peers.begin(), std::ranges::find(peers, lane), 0);
      EXPECT_EQ(group.size(), peers.size());
      EXPECT_EQ(cg::reduce(group, lane, cg::plus<int>()),
                std::accumulate(peers.begin(), peers.end(), 0));
      EXPECT_EQ(cg::reduce(group, lane * 0.5, cg::greater<double>()), peers.back() * 0.5);
      EXPECT_EQ(cg::reduce(group, lane, cg::less<int>()), peers.front());
      EXPECT_EQ(cg::inclusive_scan(group, lane), before + lane);
      EXPECT_EQ(cg::exclusive_scan(group, lane), before);
    });
  }
}

TEST_P(WarpSimulation, PartitionsStayInsideTheirTile) {
  run([](unsigned lane) {
    const cg::coalesced_group tile(0xFFull << lane / 8 * 8);
    const auto labelled = cg::labeled_partition(tile, 9 - lane % 4);
    EXPECT_EQ(labelled.size(), 2u);
    EXPECT_EQ(labelled.meta_group_rank(), lane % 4);
    EXPECT_EQ(labelled.meta_group_size(), 4u);
    const auto half = cg::hipify_binary_partition(tile, lane % 8 < 3);
    EXPECT_EQ(half.size(), lane % 8 < 3 ? 3u : 5u);
    EXPECT_EQ(half.meta_group_rank(), lane % 8 < 3 ? 1u : 0u);
    EXPECT_EQ(cg::hipify_binary_partition(tile, false).meta_group_size(), 1u);
  });
}

INSTANTIATE_TEST_SUITE_P(Lanes, WarpSimulation, testing::Values(32u, 64u),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace hipify
