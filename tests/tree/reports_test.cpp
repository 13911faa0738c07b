// Dry runs, diffs, JSON, threads, cancelling and waiting.

#include <optional>

#include "support/data/json.h"
#include "tree/root_lock.h"
#include "tree/tree_test.h"

namespace hipify::test {
namespace {

using Reports = TreeTest;

Files manySources() {
  Files files;
  for (int index = 0; index < 120; ++index) {
    files[cat("d", index % 7, "/cuda/f", index, ".cu")] = cat(" cudaFree ", index);
    files[cat("d", index % 5, "/h", index, ".h")] = index % 9 == 0 ? "k<<<1;" : " cudaFree ";
  }
  return files;
}

TEST_F(Reports, ADryRunSaysWhatWouldHappenAndWritesNothing) {
  sources({{"cuda/a.cu", " cudaFree "}, {"b.h", " cudaFree "}});
  const Files before = tree.files();
  for (Options options : {mirror(), inPlace(), beside()}) {
    options.dryRun = true;
    EXPECT_EQ(summaryOf(options), "2 files: 2 written (dry run: nothing was changed)");
    EXPECT_EQ(tree.files(), before);
    EXPECT_FALSE(tree.exists("out") || tree.exists("src/hip") || tree.exists("src/.hipify-cpp"));
  }
}

TEST_F(Reports, ADryRunRemovesAndRestoresNothing) {
  sources({{"cuda/a.cu", " cudaFree "}, {"b.h", " cudaFree "}});
  Options options = beside();
  translated(options);
  remove("src/cuda");
  const Files before = tree.files();
  const Files state = tree.files("src/.hipify-cpp");
  options.dryRun = true;
  EXPECT_EQ(translated(options).count(FileStatus::Removed), 1U);
  EXPECT_THAT(summarize(*cleanTree({.path = tree.path("src"), .dryRun = true})),
              HasSubstr("1 removed, 1 restored"));
  EXPECT_EQ(tree.files(), before);
  EXPECT_EQ(tree.files("src/.hipify-cpp"), state);
}

TEST_F(Reports, PatchTurnsTheDiffIntoTheSameTree) {
  const std::string gap = "1\n2\n3\n4\n5\n6\n";
  const Files input = {{"plain.h", "cuda\n" + gap + "cuda\n" + gap + "7\ncuda\n" + gap},
                       {"no end.h", gap + "cuda"},
                       {"crlf.h", "a\r\ncuda\r\n"},
                       {"bom.h", "\xEF\xBB\xBF\ncuda caf\xE9\n"},
                       {"lines.h", "a\ndrop\nb split c\njoin\nd\ndrop\n"},
                       {"emptied.h", "drop\n"},
                       // GNU patch 2.8 refuses to write a name with a line end.
                       {"q\"uo\\te\ttab.h", "cuda\n"}};
  sources(input);
  for (const auto& [name, bytes] : input) tree.write("patched/" + name, bytes);
  Options options = inPlace();
  options.profileYaml = R"(sources: [{select: '*', passes: [{pass: text, rules: [
      {find: cuda, replace: hip}, {find: "drop\n", replace: ''},
      {find: split, replace: "\n\n"}, {find: "join\n", replace: j}]}]}])";
  std::string diff;
  ASSERT_TRUE(
      translateTree(options, {.translated = [&](const FileResult& file, std::string_view original,
                                                const Translation& translation) {
                      diff += unifiedDiff(file, original, translation);
                    }}));
  tree.write("diff", diff);
  const ProgramResult patched = runProgram({"patch", "-p1", "--binary", "--fuzz=0", "--batch", "-d",
                                            tree.path("patched"), "-i", tree.path("diff")});
  EXPECT_EQ(patched.status, 0) << patched.out << diff;
  EXPECT_THAT(patched.out, Not(HasSubstr("offset")));
  EXPECT_EQ(tree.files("patched"), tree.files("src"));
}

TEST_F(Reports, JsonHoldsEachSourceItsOutputAndItsStatus) {
  sources({{"a\"\n\xE9.cu", "cuda"}, {"bad.cu", "k<<<1;"}});
  const llvm::json::Value json = parseJson(toJson(translated(mirror())), "report");
  EXPECT_TRUE(*json.getAsObject()->get("files") == parseJson(R"([
      {"source": "a\"\n\uFFFD.cu", "output": "a\"\n\uFFFD.hip", "status": "written"},
      {"source": "bad.cu", "output": "bad.hip", "status": "failed"}])",
                                                             "expected"));
  EXPECT_EQ(json.getAsObject()->getArray("findings")->size(), 1U);
}

TEST_F(Reports, OneThreadAndSixteenGiveTheSameTreeAndReport) {
  for (Options options : {mirror(), inPlace(), beside()}) {
    std::vector<std::pair<std::string, Files>> runs;
    for (const unsigned jobs : {1, 16}) {
      remove("src");
      remove("out");
      sources(manySources());
      options.jobs = jobs;
      const std::string report = toJson(translated(options));
      runs.emplace_back(report, tree.files());
    }
    EXPECT_EQ(runs[0], runs[1]);
  }
}

TEST_F(Reports, ACancelledRunRemovesNothingAndTheNextOneFinishes) {
  sources(manySources());
  Options options = mirror();
  options.jobs = 4;
  int asked = 0;
  const Observer stopsSoon{.shouldStop = [&] { return ++asked % 20 == 0; }};
  const TreeResult first = *translateTree(options, stopsSoon);
  EXPECT_TRUE(first.cancelled);
  EXPECT_EQ(tree.files("out").size(), first.count(FileStatus::Written));
  EXPECT_EQ(translated(options).count(FileStatus::UpToDate), first.count(FileStatus::Written));
  const Files whole = tree.files("out");
  EXPECT_TRUE(translateTree(options, stopsSoon)->cancelled);
  EXPECT_EQ(tree.files("out"), whole);
}

TEST_F(Reports, ARunWaitsForTheLockAndThenSeesTheTreeAsItIs) {
  sources({{"a.cu", "cuda"}});
  std::optional<RootLock> lock(std::in_place, tree.path("src"), nullptr);
  const Observer whileWaiting{.shouldStop = [&] {
    if (lock) {
      EXPECT_EQ(tree.read("src/a.cu"), "cuda");
      std::filesystem::rename(tree.path("src/a.cu"), tree.path("src/b.cu"));
    }
    lock.reset();
    return false;
  }};
  EXPECT_EQ(summarize(*translateTree(inPlace(), whileWaiting)), "1 file: 1 written");
  EXPECT_EQ(tree.files("src"), (Files{{"b.cu", "hip"}}));
}

TEST_F(Reports, WaitingCanBeCancelled) {
  sources({{"a.cu", "cuda"}});
  const RootLock lock(tree.path("src"), nullptr);
  EXPECT_TRUE(translateTree(inPlace(), {.shouldStop = [] { return true; }})->cancelled);
  EXPECT_FALSE(tree.exists("src/.hipify-cpp"));
}

}  // namespace
}  // namespace hipify::test
