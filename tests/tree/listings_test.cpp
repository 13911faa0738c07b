// A repeat on a large tree lists only the folders that have changed.

#include <chrono>
#include <thread>

#include "support/memo_file.h"
#include "tree/settled_stamps.h"
#include "tree/tree_test.h"
#include "tree/walk.h"

namespace hipify::test {
namespace {

constexpr size_t kFolders = 40;
constexpr const char* kMemo = "out/.hipify-cpp/cache/folders";

class Listings : public TreeTest {
 protected:
  void SetUp() override {
    for (size_t folder = 0; folder < kFolders; ++folder)
      sources({{cat('d', folder, "/a.cu"), "cuda"}});
    settle();
  }

  void settle() const {
    tree.write("now", "");
    while (!stampIsSettled(inspect(tree.path("now")), currentTime()))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }

  /// How many files the walk asks about.
  size_t walkWithMemo(uint64_t rulesHash) const {
    MemoFile memo;
    memo.keepAt(tree.path(kMemo));
    size_t asked = 0;
    Listing listing;
    walk(tree.path("src"), "",
         {.enters = [](const std::string&) { return true; },
          .takes = [&](const std::string&) { return ++asked > 0; },
          .listings = &memo,
          .rulesHash = rulesHash},
         listing);
    memo.close();
    EXPECT_EQ(listing.files.size(), tree.files("src").size());
    return asked;
  }
};

TEST_F(Listings, OnlyChangedFoldersAreListedAgain) {
  EXPECT_EQ(walkWithMemo(1), kFolders);
  EXPECT_EQ(walkWithMemo(1), 0);
  sources({{"d7/b.cu", ""}});
  EXPECT_EQ(walkWithMemo(1), 2);
  EXPECT_EQ(walkWithMemo(2), kFolders + 1);
}

TEST_F(Listings, ARepeatSeesFilesComeAndGo) {
  translated(mirror());
  ASSERT_TRUE(tree.exists(kMemo));
  sources({{"d1/new.cu", "cuda"}, {"d2/below/deep.cu", "cuda"}});
  remove("src/d3/a.cu");
  std::filesystem::rename(tree.path("src/d4"), tree.path("src/moved"));
  settle();
  translated(mirror());
  const Files outputs = tree.files("out");
  EXPECT_EQ(outputs.size(), kFolders + 1);
  for (const char* name : {"d1/new.hip", "d2/below/deep.hip", "moved/a.hip"})
    EXPECT_TRUE(outputs.contains(name)) << name;
}

TEST_F(Listings, ARepeatFollowsAnotherSelection) {
  Options some = mirror();
  some.ignore = {"d1"};
  translated(some);
  translated(mirror());
  EXPECT_TRUE(tree.exists("out/d1/a.hip"));
}

TEST_F(Listings, ADamagedMemoCountsAsNone) {
  translated(mirror());
  const std::string whole = tree.read(kMemo);
  for (const std::string& damaged :
       {whole.substr(0, whole.size() / 2), replaceAll(whole, "a.cu", "b.cu"), std::string()}) {
    tree.write(kMemo, damaged);
    EXPECT_EQ(summaryOf(mirror()), "40 files: 40 up to date");
  }
}

TEST_F(Listings, NoMemoIsWrittenThroughALink) {
  translated(mirror());
  remove("out/.hipify-cpp/cache");
  link("out/.hipify-cpp/cache", tree.path("out/d1"));
  translated(mirror());
  EXPECT_FALSE(tree.exists("out/d1/folders"));
}

TEST(Stamps, WholeSecondsAreTrustedLater) {
  constexpr int64_t kSecond = 1'000'000'000;
  EXPECT_TRUE(stampIsSettled({.changedAt = (5 * kSecond) + 1}, 6 * kSecond));
  EXPECT_FALSE(stampIsSettled({.changedAt = 5 * kSecond}, 6 * kSecond));
  EXPECT_TRUE(stampIsSettled({.changedAt = 5 * kSecond}, 8 * kSecond));
}

}  // namespace
}  // namespace hipify::test
