// The library's side of `check`. tests/python/test_check*.py test what it finds.

#include "hipify/check.h"

#include <gtest/gtest.h>

#include "helpers/fixtures.h"

namespace hipify {
namespace {

const test::Files kTree{{"a.cu", "#include <nvml.h>\n"}, {"b.cu", "#include <cupti.h>\n"}};

CheckOptions optionsFor(const test::Scratch& tree) {
  return {.translation = {.target = "rocm", .paths = {tree.path()}, .jobs = 1}};
}

TEST(CheckTree, ReportsProgress) {
  const test::Scratch tree(kTree);
  std::vector<std::pair<size_t, size_t>> steps;
  const auto result =
      checkTree(optionsFor(tree),
                {.progress = [&](size_t done, size_t all) { steps.emplace_back(done, all); }});
  ASSERT_TRUE(result);
  EXPECT_EQ(steps, (std::vector<std::pair<size_t, size_t>>{{1, 2}, {2, 2}}));
  EXPECT_EQ(result->count(Level::Error), 2U);
  EXPECT_FALSE(result->cancelled);
}

TEST(CheckTree, AStoppedRunGivesNoBaseline) {
  const test::Scratch tree(kTree);
  int asked = 0;
  const auto result = checkTree(optionsFor(tree), {.shouldStop = [&] { return ++asked > 1; }});
  ASSERT_TRUE(result);
  EXPECT_TRUE(result->cancelled);
  EXPECT_EQ(result->files, 1U);
  EXPECT_FALSE(writeBaseline(*result, tree.path("baseline.json")));
  EXPECT_FALSE(tree.exists("baseline.json"));
}

}  // namespace
}  // namespace hipify
