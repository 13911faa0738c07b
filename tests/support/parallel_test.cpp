#include "support/parallel.h"

#include <vector>

#include <gmock/gmock.h>

#include "helpers/refusal.h"
#include "support/text.h"

namespace hipify::test {
namespace {

TEST(ParallelFor, NestedLoopsVisitEachIndexOnce) {
  for (const Threads& threads : {Threads(), Threads(1), Threads(8)}) {
    std::vector<int> visits(10'000);
    parallelFor(100, threads, [&](size_t row) {
      parallelFor(100, threads, [&](size_t column) { ++visits[row * 100 + column]; });
    });
    EXPECT_THAT(visits, testing::Each(1));
  }
}

TEST(ParallelFor, TheFailureOfTheLowestIndexWins) {
  const Threads threads(8);
  const auto failFromSeven = [](size_t index) {
    if (index >= 7) fail(cat("index ", index, '.'));
  };
  for (int round = 0; round < 50; ++round) {
    EXPECT_THAT(refusalOf([&] { parallelFor(100, threads, failFromSeven); }),
                testing::HasSubstr("index 7."));
  }
}

}  // namespace
}  // namespace hipify::test
