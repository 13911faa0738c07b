// Whose files a run may touch, and which text it translates after a run in place.

#include "hipify/check.h"
#include "support/data/packing.h"
#include "tree/tree_test.h"

namespace hipify::test {
namespace {

class OnlyCopy : public TreeTest {
 protected:
  Options run(const std::vector<std::string>& paths, std::string_view output) const {
    Options options = mirror();
    options.paths.clear();
    for (const std::string& path : paths) options.paths.push_back(tree.path(path));
    options.output = tree.path(output);
    return options;
  }
  Options generic(const std::vector<std::string>& paths, std::string_view output) const {
    Options options = run(paths, output);
    options.profileYaml.clear();
    return options;
  }
  void move(std::string_view from, std::string_view to) const {
    makeFolders(std::filesystem::path(tree.path(to)).parent_path());
    std::filesystem::rename(tree.path(from), tree.path(to));
  }
  Files kept(const std::string& root) const { return tree.files(root + "/.hipify-cpp/kept"); }
};

TEST_F(OnlyCopy, PortingOneFileAtATimeKeepsEachResult) {
  sources({{"a.cu", "cuda a"}, {"b.cu", "cuda b"}, {"c.h", "cuda c"}});
  translated(run({"src/a.cu"}, "src/a.hip"));
  remove("src/a.cu");
  EXPECT_EQ(summaryOf(run({"src/b.cu"}, "src/b.hip")), "1 file: 1 written");
  remove("src/b.cu");
  EXPECT_EQ(complaintsOf(inPlace()), "");
  EXPECT_EQ(tree.files("src"), (Files{{"a.hip", "hip a"}, {"b.hip", "hip b"}, {"c.h", "hip c"}}));

  const std::string messages = messagesOf(clean("src"));
  EXPECT_THAT(messages, HasSubstr("a.hip: warning: removed, because its source, a.cu, is gone"));
  EXPECT_THAT(messages,
              HasSubstr("a copy is set aside in " + tree.path("src/.hipify-cpp/kept/b.hip")));
  EXPECT_EQ(kept("src"), (Files{{"a.hip", "hip a"}, {"b.hip", "hip b"}}));
}

TEST_F(OnlyCopy, AnOutputThatTookItsSourcesPlaceIsASource) {
  sources({{"sub/a.cu", "cudaFree(0);\n"}, {"sub/b.cu", "cudaFree(1);\n"}});
  translated(generic({"src/sub/a.cu", "src/sub/b.cu"}, "src/sub"));
  remove("src/sub/a.cu");
  for (const char* input : {"src", "src/sub"}) {
    remove("out");
    EXPECT_EQ(summaryOf(generic({input}, "out")), "2 files: 2 written") << input;
  }
  EXPECT_EQ(summaryOf(generic({"src/sub/b.hip"}, "src/sub/c.hip")), "1 file: 1 written");
}

TEST_F(OnlyCopy, AnOutputWhoseSourceIsGoneIsSetAsideAndNamed) {
  sources({{"a.cu", "cuda a"}, {"b.cu", "cuda b"}});
  translated(mirror());
  remove("src/a.cu");
  Options options = mirror();
  options.ignore = {"*.h"};
  options.dryRun = true;
  EXPECT_THAT(complaintsOf(options), HasSubstr("a.hip: warning: removed"));
  EXPECT_FALSE(tree.exists("out/.hipify-cpp/kept"));
  options.dryRun = false;
  EXPECT_THAT(complaintsOf(options), HasSubstr("a.hip: warning: removed"));
  EXPECT_EQ(tree.files("out"), (Files{{"b.hip", "hip b"}}));
  EXPECT_EQ(kept("out"), (Files{{"a.hip", "hip a"}}));
}

TEST_F(OnlyCopy, ASettingHidesARunsWarningsButNotWhatWasSetAside) {
  sources({{"a.cu", "cuda a"}});
  link("src/dangling.cu", "nowhere");
  Options options = mirror();
  options.profileYaml += "checks: {file: off}\n";
  EXPECT_EQ(complaintsOf(options), "");
  remove("src/a.cu");
  EXPECT_THAT(complaintsOf(options), HasSubstr("a.hip: warning: removed"));
}

TEST_F(OnlyCopy, CleanLeavesNothingWhereSourcesWereOnlyEdited) {
  sources({{"a.cu", "cuda a"}});
  translated(mirror());
  sources({{"a.cu", "cuda b"}});
  EXPECT_EQ(messagesOf(clean("out")), "");
  EXPECT_TRUE(std::filesystem::is_empty(tree.path("out")));
}

TEST_F(OnlyCopy, BuildProductsAreJustRemoved) {
  sources({{"cuda/a.cu", " cudaFree "}, {"cuda/b.cu", " cudaFree "}});
  translated(beside());
  remove("src/cuda/a.cu");
  EXPECT_EQ(complaintsOf(beside()), "");
  remove("src/cuda/b.cu");
  EXPECT_EQ(messagesOf(clean("src")), "");
  EXPECT_FALSE(tree.exists("src/hip") || tree.exists("src/.hipify-cpp"));
}

TEST_F(OnlyCopy, TwoRootsShareAnOutputFolder) {
  sources({{"a.cu", "cuda a"}, {"same.cu", "cuda 1"}});
  tree.write("other/same.cu", "cuda 2");
  translated(mirror());
  remove("src");
  EXPECT_THAT(complaintsOf(run({"other"}, "out")),
              HasSubstr("same.hip: warning: replaced, though it was the output of another source"));
  EXPECT_EQ(tree.files("out"), (Files{{"a.hip", "hip a"}, {"same.hip", "hip 2"}}));
  EXPECT_EQ(kept("out"), (Files{{"same.hip", "hip 1"}}));
}

TEST_F(OnlyCopy, AMovedOutputFolderIsNotTakenForThatOfItsNewNeighbour) {
  sources({{"a.cu", "cuda a"}, {"b.cu", "cuda b"}, {"c.cu", "cuda c"}});
  translated(mirror());
  remove("src");
  move("out", "far/out");
  tree.write("far/src/a.cu", "cuda other a");
  tree.write("far/src/b.cu", "cuda other b");
  translated(run({"far/src/a.cu"}, "far/out"));
  clean("far/out");
  EXPECT_EQ(kept("far/out"), (Files{{"a.hip", "hip a"}, {"b.hip", "hip b"}, {"c.hip", "hip c"}}));
}

TEST_F(OnlyCopy, AProjectThatMovesWholeGoesOnQuietly) {
  tree.write("one/src/a.cu", "cuda a");
  translated(run({"one/src"}, "one/out"));
  move("one", "two");
  EXPECT_EQ(complaintsOf(run({"two/src"}, "two/out")), "");
  tree.write("two/src/a.cu", "cuda b");
  EXPECT_EQ(complaintsOf(run({"two/src"}, "two/out")), "");
  move("two", "three");
  EXPECT_EQ(messagesOf(clean("three/out")), "");
}

TEST_F(OnlyCopy, ASourceThatBecameALinkToItsOutputIsNoSecondCopy) {
  sources({{"a.h", "cuda"}});
  translated(mirror());
  remove("src/a.h");
  link("src/a.h", "../out/a.h");
  clean("out");
  EXPECT_EQ(kept("out"), (Files{{"a.h", "hip"}}));
}

TEST_F(OnlyCopy, AFileThatAlreadyHoldsTheTranslationIsNeverDeleted) {
  const Files mine = {{"a.hip", "hip"}, {"b.h", "plain"}, {"c.h", "plain"}};
  sources({{"a.cu", "cuda"}, {"b.h", "plain"}, {"c.h", "plain"}});
  for (const auto& [name, bytes] : mine) tree.write("out/" + name, bytes);
  EXPECT_EQ(summaryOf(mirror()), "3 files: 3 up to date");
  remove("src/b.h");
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("b.h: note: not written by hipify-cpp"));
  sources({{"a.cu", "cuda 2"}});
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("a.hip: warning: replaced, though"));
  clean("out", /*force=*/true);
  EXPECT_EQ(tree.files("out"), (Files{{"b.h", "plain"}, {"c.h", "plain"}}));
  EXPECT_EQ(kept("out"), (Files{{"a.hip", "hip"}}));
}

TEST_F(OnlyCopy, NoOutputReplacesASourceEvenByForce) {
  const Files input = {{"v.h", "same"}, {"src/v.h", "same"}, {"w.h", "1"}, {"src/w.h", "2"}};
  sources(input);
  EXPECT_THAT(complaintsOf(forced(run({"src"}, ""))), HasSubstr("src/w.h: error: the output of"));
  clean("", /*force=*/true);
  EXPECT_EQ(tree.files("src"), input);
}

TEST_F(OnlyCopy, AHeaderBesideItsOutputsIsNotChangedWithoutInPlace) {
  sources({{"a.cu", "#include \"u.h\"\n"}, {"u.h", "cudaFree(0);\n"}});
  EXPECT_THAT(complaintsOf(forced(generic({"src/a.cu"}, "src"))), HasSubstr("give --in-place"));
  EXPECT_THAT(complaintsOf(forced(generic({"src/u.h"}, "src/u.h"))), HasSubstr("give --in-place"));
  EXPECT_EQ(tree.read("src/u.h"), "cudaFree(0);\n");
}

TEST_F(OnlyCopy, AHeaderStaysWhileAnotherRunsOutputIncludesIt) {
  const std::string includer = "#include \"u.h\"\n";
  sources({{"a.cu", includer}, {"b.cu", includer}, {"u.h", "#include \"v.h\"\n"}, {"v.h", ""}});
  translated(generic({"src/a.cu"}, "out"));
  translated(generic({"src/b.cu"}, "out"));
  sources({{"a.cu", ""}});
  translated(generic({"src/a.cu"}, "out"));
  EXPECT_TRUE(tree.exists("out/u.h") && tree.exists("out/v.h"));
}

TEST_F(OnlyCopy, ACopiedTreeSetsAsideWhatItRemoves) {
  sources({{"notes.txt", "mine"}});
  Options options = base(replaceAll(kBesideProfile, "owns-outputs: true", ""));
  options.output = tree.path("out");
  translated(options);
  remove("src/notes.txt");
  EXPECT_THAT(complaintsOf(options), HasSubstr("notes.txt: warning: removed"));
  EXPECT_EQ(kept("out"), (Files{{"notes.txt", "mine"}}));
}

TEST_F(OnlyCopy, TheOutputsInAStateOfFormat1AreStillKnown) {
  Packer content;
  content.number(0).number(0);
  for (const std::string name : {"edited", "gone", "same"}) {
    tree.write(cat("out/", name, ".h"), "hip");
    content.text(name + ".h").text(cat("../src/", name, ".h")).number(0).number(0);
    for (const uint64_t field :
         {0UL, 0UL, 0UL, hashOf("cuda"), 0UL, hashOf("hip"), 0UL, 0UL, 0UL, 0UL})
      content.number(field);
  }
  tree.write("out/.hipify-cpp/state",
             "hipify-cpp state\n" +
                 Packer().number(1).text(content.bytes()).number(hashOf(content.bytes())).bytes());
  sources({{"edited.h", "cuda 2"}, {"same.h", "cuda"}});
  Options options = mirror();
  options.include = {"edited.h"};
  EXPECT_EQ(complaintsOf(options), "");
  EXPECT_EQ(tree.read("out/edited.h"), "hip 2");
  EXPECT_THAT(tree.read("out/.hipify-cpp/state"), testing::StartsWith("hipify-cpp state\n\x02"));
  EXPECT_EQ(summarize(clean("out")), "3 files: 3 removed");
  EXPECT_EQ(kept("out"), (Files{{"gone.h", "hip"}}));
}

class AfterInPlace : public OnlyCopy {
 protected:
  AfterInPlace() {
    sources({{"sub/a.cu", "#include \"u.h\"\n" + kCall}, {"sub/u.h", kCall + "// u\n"}});
    translated(forTarget("rocm", "src", ""));
  }
  Options forTarget(const char* target, const std::string& path, std::string_view output) const {
    Options options = generic({path}, output);
    options.target = target;
    options.inPlace = output.empty();
    if (options.inPlace) options.output.clear();
    return options;
  }
  const std::string kCall = "void f() { cudaFree(0); }\n";
};

TEST_F(AfterInPlace, AnotherTargetStartsFromTheOriginalsWhateverTheRoot) {
  link("linked", "src/sub");
  for (const char* input : {"src", "src/sub", "src/sub/a.cu", "linked", ""}) {
    remove("out");
    EXPECT_THAT(complaintsOf(forTarget("musa", input, "out")), HasSubstr("originals of 2 files"));
    EXPECT_EQ(tree.files("out").size(), 2U) << input;
    for (const auto& [name, bytes] : tree.files("out"))
      EXPECT_THAT(bytes, testing::AllOf(HasSubstr("musaFree"), Not(HasSubstr("hip")))) << input;
  }
}

TEST_F(AfterInPlace, SoDoesARunInPlaceOnAPart) {
  translated(forTarget("musa", "src/sub", ""));
  EXPECT_THAT(tree.read("src/sub/u.h"), HasSubstr("musaFree"));
  clean("src/sub");
  EXPECT_EQ(tree.read("src/sub/u.h"), kCall + "// u\n");
  EXPECT_TRUE(clean("src").succeeded());
}

TEST_F(AfterInPlace, ARenamedFileKeepsItsOriginal) {
  move("src/sub/u.h", "src/w.h");
  translated(forTarget("musa", "src", "out"));
  EXPECT_THAT(tree.read("out/w.h"), HasSubstr("musaFree"));
  translated(forTarget("rocm", "src", ""));
  clean("src");
  EXPECT_EQ(tree.read("src/w.h"), kCall + "// u\n");
}

TEST_F(AfterInPlace, AFileThatGotTheTargetsExtensionStaysTranslated) {
  move("src/sub/a.cu", "src/sub/a.hip");
  translated(forTarget("rocm", "src", ""));
  clean("src");
  EXPECT_THAT(tree.read("src/sub/a.hip"), HasSubstr("hipFree"));
}

TEST_F(AfterInPlace, AnEditedTranslationIsNamedForAnotherTargetOnly) {
  sources({{"sub/u.h", tree.read("src/sub/u.h") + "void g() { cudaFree(0); }\n"}});
  const char* warning = "u.h: warning: this file was translated in place for rocm and then edited";
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(complaintsOf(forTarget("musa", "src", "out")), HasSubstr(warning));
    EXPECT_EQ(complaintsOf(forTarget("rocm", "src", "")), "");
  }
  sources({{"sub/u.h", kCall + "// checked out anew\n"}});
  EXPECT_THAT(complaintsOf(forTarget("musa", "src", "out")), Not(HasSubstr("warning")));
}

TEST_F(AfterInPlace, CheckReadsTheOriginals) {
  const auto result = checkTree({.translation = {.target = "musa", .paths = {tree.path("src")}}});
  ASSERT_TRUE(result);
  EXPECT_EQ(result->cudaFiles, 2U);
  ASSERT_FALSE(result->libraries.empty());
  EXPECT_EQ(result->libraries[0].translated, 2U);
}

}  // namespace
}  // namespace hipify::test
