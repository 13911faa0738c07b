// What the state is for: repeat runs, stale outputs, clean, and edits made since.

#include "tree/tree_test.h"

namespace hipify::test {
namespace {

using Mirror = TreeTest;
using InPlace = TreeTest;
using Beside = TreeTest;
using Copy = TreeTest;

TEST_F(Mirror, WritesEverySourceAndLeavesTheInputAlone) {
  const Files input = {{"a.cu", "cudaFree"}, {"sub/b.h", "plain"}, {"notes.txt", "cuda"}};
  sources(input);
  EXPECT_EQ(summaryOf(mirror()), "2 files: 2 written");
  EXPECT_EQ(tree.files("out"), (Files{{"a.hip", "hipFree"}, {"sub/b.h", "plain"}}));
  EXPECT_EQ(tree.files("src"), input);
  EXPECT_FALSE(tree.exists("src/.hipify-cpp"));
  EXPECT_EQ(tree.read("out/.hipify-cpp/.gitignore"), "*\n");
}

TEST_F(Mirror, RewritesOnlyTheOutputOfAnEditedSource) {
  sources({{"a.cu", "cuda 1"}, {"b.cu", "cuda 2"}, {"c.cu", "cuda 3"}});
  translated(mirror());
  const uint64_t stamp = inspect(tree.path("out/b.hip")).stamp;
  EXPECT_EQ(summaryOf(mirror()), "3 files: 3 up to date");
  sources({{"a.cu", "cuda 4"}, {"b.cu", "cuda 2"}});
  EXPECT_EQ(summaryOf(mirror()), "3 files: 1 written, 2 up to date");
  EXPECT_EQ(tree.read("out/a.hip"), "hip 4");
  EXPECT_EQ(inspect(tree.path("out/b.hip")).stamp, stamp);
}

TEST_F(Mirror, NoticesAnEditThatKeepsSizeInodeAndTime) {
  sources({{"a.cu", "cuda 1"}});
  const auto time = std::filesystem::last_write_time(tree.path("src/a.cu"));
  translated(mirror());
  runProgram({"sh", "-c", R"(printf 'cuda 2' > "$0")", tree.path("src/a.cu")});
  std::filesystem::last_write_time(tree.path("src/a.cu"), time);
  translated(mirror());
  EXPECT_EQ(tree.read("out/a.hip"), "hip 2");
}

TEST_F(Mirror, FollowsAChangeOfSettingOrTable) {
  sources({{"a.cu", "cuda mine "}});
  Options options = mirror();
  translated(options);
  options.settings["word"] = "musa";
  translated(options);
  EXPECT_EQ(tree.read("out/a.hip"), "musa mine ");

  options.profileYaml = "sources: [{select: '*.cu', passes: [{pass: words}]}]";
  options.settings.clear();
  options.mappingFiles = {tree.path("table.yaml")};
  sources({{"a.cu", " mine "}});
  for (const std::string name : {"one", "two"}) {
    tree.write("table.yaml", cat("names: {mine: ", name, "}"));
    translated(options);
    EXPECT_EQ(tree.files("out"), (Files{{"a.cu", cat(' ', name, ' ')}}));
  }
}

TEST_F(Mirror, WritesADeletedOutputAgain) {
  sources({{"sub/a.cu", "cuda"}});
  translated(mirror());
  remove("out/sub");
  EXPECT_EQ(summaryOf(mirror()), "1 file: 1 written");
}

TEST_F(Mirror, RemovesTheOutputAndFolderOfASourceThatIsGone) {
  sources({{"a.cu", "cuda"}, {"x/y/b.cu", "cuda"}});
  translated(mirror());
  remove("src/x");
  EXPECT_EQ(summaryOf(mirror()), "2 files: 1 up to date, 1 removed");
  EXPECT_FALSE(tree.exists("out/x"));
}

TEST_F(Mirror, KeepsAnEditedOutputWhoseSourceIsGoneUntilForced) {
  sources({{"a.cu", "cuda"}});
  translated(mirror());
  tree.write("out/a.hip", "mine");
  remove("src/a.cu");
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("a.hip: warning: this output was edited"));
  EXPECT_EQ(tree.read("out/a.hip"), "mine");
  EXPECT_EQ(summaryOf(forced(mirror())), "1 file: 1 removed");
  EXPECT_EQ(tree.read("out/.hipify-cpp/kept/a.hip"), "mine");
}

TEST_F(Mirror, ANarrowerRunLeavesOtherOutputs) {
  sources({{"a.cu", "cuda"}, {"b.cu", "cuda"}});
  Options options = mirror();
  translated(options);
  options.include = {"a.cu"};
  translated(options);
  EXPECT_TRUE(tree.exists("out/b.hip"));
}

TEST_F(Mirror, RefusesFilesInTheWayAndTranslatesTheRest) {
  sources({{"a.cu", "cuda"}, {"b.cu", "cuda"}, {"c.cu", "cuda"}});
  tree.write("out/a.hip", "foreign");
  translated(mirror());
  tree.write("out/b.hip", "edited");
  const TreeResult result = translated(mirror());
  EXPECT_FALSE(result.succeeded());
  EXPECT_THAT(messagesOf(result), HasSubstr("a.hip: error: a file that hipify-cpp did not write"));
  EXPECT_THAT(messagesOf(result), HasSubstr("b.hip: error: this output was edited"));
  EXPECT_EQ(tree.files("out"),
            (Files{{"a.hip", "foreign"}, {"b.hip", "edited"}, {"c.hip", "hip"}}));
}

TEST_F(Mirror, ForceSetsEveryVersionAside) {
  sources({{"a.cu", "cuda"}});
  for (const char* mine : {"first", "second", "first"}) {
    tree.write("out/a.hip", mine);
    EXPECT_THAT(complaintsOf(forced(mirror())), HasSubstr("a copy is set aside"));
    EXPECT_EQ(tree.read("out/a.hip"), "hip");
  }
  EXPECT_THAT(messagesOf(clean("out")), HasSubstr("kept: note: holds earlier versions"));
  EXPECT_EQ(tree.files("out/.hipify-cpp/kept"), (Files{{"a.hip", "first"}, {"a.hip.2", "second"}}));
}

TEST_F(Mirror, CleanRemovesOnlyWhatItWroteAndNobodyEdited) {
  sources({{"a.cu", "cuda"}, {"sub/b.cu", "cuda"}, {"gone/c.cu", "cuda"}});
  translated(mirror());
  tree.write("out/a.hip", "edited");
  tree.write("out/sub/mine.o", "object");
  EXPECT_EQ(summarize(clean("out")), "3 files: 2 removed, 1 failed");
  EXPECT_EQ(tree.files("out"), (Files{{"a.hip", "edited"}, {"sub/mine.o", "object"}}));
  EXPECT_FALSE(tree.exists("out/gone"));
  EXPECT_EQ(summarize(clean("out", /*force=*/true)), "1 file: 1 removed");
  EXPECT_EQ(tree.read("out/.hipify-cpp/kept/a.hip"), "edited");
}

TEST_F(Mirror, AnUnclosedLaunchFailsItsFileOnlyAndEveryTime) {
  sources({{"a.cu", "cuda"}, {"bad.cu", "\nk<<<1, 2;"}});
  EXPECT_EQ(summaryOf(mirror()), "2 files: 1 written, 1 failed");
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("bad.cu:2:2: error: this launch has no closing"));
  EXPECT_EQ(tree.files("out"), (Files{{"a.hip", "hip"}}));
}

TEST_F(InPlace, CleanGivesBackEveryByte) {
  const Files input = {
      {"a.cu", "\xEF\xBB\xBF// caf\xE9\r\ncuda\r\n"}, {"b.h", "plain"}, {"c.h", ""}};
  sources(input);
  EXPECT_EQ(summaryOf(inPlace()), "3 files: 1 written, 2 unchanged");
  EXPECT_EQ(tree.read("src/a.cu"), "\xEF\xBB\xBF// caf\xE9\r\nhip\r\n");
  EXPECT_EQ(summaryOf(inPlace()), "3 files: 1 up to date, 2 unchanged");
  EXPECT_EQ(summarize(clean("src")), "1 file: 1 restored");
  EXPECT_EQ(tree.files("src"), input);
  EXPECT_FALSE(tree.exists("src/.hipify-cpp"));
  EXPECT_EQ(summarize(clean("src")), "no files");
}

TEST_F(InPlace, CleanOfAnotherFolderNamesTheRightOne) {
  sources({{"sub/a.cu", "cuda"}});
  translated(inPlace());
  for (const char* folder : {"", "src/sub"})
    EXPECT_THAT(messagesOf(clean(folder)), HasSubstr("src: note: a run wrote to this folder"));
  EXPECT_EQ(tree.read("src/sub/a.cu"), "hip");
}

TEST_F(InPlace, NewSettingsStartFromTheOriginal) {
  sources({{"a.cu", "cuda"}});
  Options options = inPlace();
  for (const char* word : {"hip", "musa", "cuda", "hip"}) {
    options.settings["word"] = word;
    translated(options);
    EXPECT_EQ(tree.read("src/a.cu"), word);
  }
  clean("src");
  EXPECT_EQ(tree.read("src/a.cu"), "cuda");
  EXPECT_FALSE(tree.exists("src/.hipify-cpp"));
}

TEST_F(InPlace, CleanKeepsAnEditMadeSince) {
  sources({{"a.cu", "cuda"}});
  translated(inPlace());
  sources({{"a.cu", "hip, edited"}});
  EXPECT_THAT(messagesOf(clean("src")), HasSubstr("a.cu: error: this file was edited"));
  translated(inPlace());
  EXPECT_FALSE(clean("src").succeeded());
  EXPECT_EQ(tree.read("src/a.cu"), "hip, edited");

  EXPECT_TRUE(clean("src", /*force=*/true).succeeded());
  EXPECT_EQ(tree.read("src/a.cu"), "cuda");
  EXPECT_EQ(tree.read("src/.hipify-cpp/kept/a.cu"), "hip, edited");
}

TEST_F(InPlace, AnEditThatIsTranslatedBecomesTheOriginal) {
  sources({{"a.cu", "cuda"}});
  translated(inPlace());
  sources({{"a.cu", "hip, cuda"}});
  translated(inPlace());
  EXPECT_EQ(tree.read("src/a.cu"), "hip, hip");
  EXPECT_TRUE(clean("src").succeeded());
  EXPECT_EQ(tree.read("src/a.cu"), "hip, cuda");
  EXPECT_EQ(tree.read("src/.hipify-cpp/kept/a.cu"), "cuda");
}

TEST_F(InPlace, AFileThatGitRestoredIsTranslatedAgainOrLeftByClean) {
  sources({{"a.cu", "cuda"}});
  translated(inPlace());
  sources({{"a.cu", "cuda"}});
  EXPECT_EQ(summaryOf(inPlace()), "1 file: 1 written");
  sources({{"a.cu", "cuda"}});
  EXPECT_TRUE(clean("src").succeeded());
  EXPECT_FALSE(tree.exists("src/.hipify-cpp"));
}

TEST_F(InPlace, TheOriginalOfADeletedFileIsSetAsideNotBroughtBack) {
  sources({{"a.cu", "cuda"}});
  translated(inPlace());
  remove("src/a.cu");
  translated(inPlace());
  clean("src");
  EXPECT_EQ(tree.files("src"), Files());
  EXPECT_EQ(tree.read("src/.hipify-cpp/kept/a.cu"), "cuda");
}

TEST_F(InPlace, ASupportHeaderAmongTheSourcesDoesNotUpsetTheNextRun) {
  sources({{"a.cu", "#include \"y.h\"\nint f() { return __shfl_sync(0xffffffff, 1, 0); }\n"},
           {"y.h", ""},
           {"z.h", ""}});
  Options options = inPlace();
  options.profileYaml.clear();
  EXPECT_EQ(summaryOf(options), "4 files: 2 written, 2 unchanged");
  EXPECT_EQ(summaryOf(options), "4 files: 2 up to date, 2 unchanged");
}

TEST_F(InPlace, ATreeCanBeMovedBeforeClean) {
  sources({{"a.cu", "cuda"}});
  translated(inPlace());
  std::filesystem::rename(tree.path("src"), tree.path("moved"));
  clean("moved");
  EXPECT_EQ(tree.read("moved/a.cu"), "cuda");
}

const Files kProject = {{"cuda/a.cu", " cudaFree <types.h>"}, {"b.h", " cudaFree <types.h>"}};
const Files kTranslatedProject = {{"cuda/a.cu", " cudaFree <types.h>"},
                                  {"hip/a.cu", "// generated\n hipFree <hip/types.h>"},
                                  {"b.h", " hipFree <hip/types.h>"}};

TEST_F(Beside, OutputsAreNotTakenForSources) {
  sources(kProject);
  translated(beside());
  EXPECT_EQ(summaryOf(beside()), "2 files: 2 up to date");
  EXPECT_EQ(tree.files("src"), kTranslatedProject);
  clean("src");
  EXPECT_EQ(tree.files("src"), kProject);
  EXPECT_FALSE(tree.exists("src/hip"));
}

TEST_F(Beside, TakesOverWhatAnotherToolTranslated) {
  sources(kTranslatedProject);
  const TreeResult result = translated(beside());
  EXPECT_EQ(result.count(FileStatus::Written), 0U);
  EXPECT_EQ(messagesOf(result), "");
  EXPECT_EQ(tree.files("src"), kTranslatedProject);
}

TEST_F(Beside, TakesOverAlsoIfTheLastGroupMarksNothing) {
  sources(
      {{"cuda/a.cu", "cudaFree"}, {"hip/a.cu", "// generated\nhipFree"}, {"b.h", "hip/types.h"}});
  translated(base(replaceAll(kBesideProfile, "tables: []", "  - {select: '*.none'}\ntables: []")));
  EXPECT_EQ(tree.read("src/b.h"), "hip/types.h");
}

TEST_F(Beside, SetsAnEditedOutputAsideWithAWarning) {
  sources(kProject);
  translated(beside());
  sources({{"hip/a.cu", "mine"}});
  const TreeResult result = translated(beside());
  EXPECT_TRUE(result.succeeded());
  EXPECT_THAT(messagesOf(result), HasSubstr("hip/a.cu: warning: edited"));
  EXPECT_EQ(tree.files("src"), kTranslatedProject);
  EXPECT_EQ(tree.read("src/.hipify-cpp/kept/hip/a.cu"), "mine");
}

TEST_F(Beside, NeverReplacesASourceThroughALinkedFolder) {
  sources({{"cuda/a.cu", " cudaFree "}});
  link("src/hip", "cuda");
  EXPECT_THAT(complaintsOf(beside()), HasSubstr("its own source"));
  clean("src");
  EXPECT_EQ(tree.read("src/cuda/a.cu"), " cudaFree ");
}

TEST_F(Copy, TranslatesACopyAndKeepsItUpToDate) {
  sources(kProject);
  Options options = beside();
  options.output = tree.path("out");
  translated(options);
  EXPECT_EQ(tree.files("out"), kTranslatedProject);
  EXPECT_EQ(tree.files("src"), kProject);

  sources({{"b.h", " cudaFree 2"}, {"notes.txt", "new"}});
  remove("src/cuda");
  EXPECT_EQ(complaintsOf(options), "");
  EXPECT_EQ(tree.files("out"), (Files{{"b.h", " hipFree 2"}, {"notes.txt", "new"}}));
}

TEST_F(Copy, SetsAnEditedCopyAsideWithAWarning) {
  sources({{"notes.txt", "one"}});
  Options options = beside();
  options.output = tree.path("out");
  translated(options);
  tree.write("out/notes.txt", "mine");
  sources({{"notes.txt", "two"}});
  EXPECT_THAT(complaintsOf(options), HasSubstr("notes.txt: warning: edited"));
  EXPECT_EQ(tree.read("out/.hipify-cpp/kept/notes.txt"), "mine");
}

TEST_F(Copy, CopiesNothingOverAFolderWithContent) {
  sources(kProject);
  tree.write("out/b.h", " cudaFree other");
  Options options = beside();
  options.output = tree.path("out");
  translated(options);
  EXPECT_EQ(tree.files("out"), (Files{{"b.h", " hipFree other"}}));
}

TEST_F(Copy, InsideTheTreeDoesNotCopyItself) {
  sources(kProject);
  Options options = beside();
  options.output = tree.path("src/copy");
  translated(options);
  translated(options);
  EXPECT_EQ(tree.files("src/copy"), kTranslatedProject);
}

TEST_F(Copy, SurvivesADamagedManifest) {
  sources(kProject);
  Options options = beside();
  options.output = tree.path("out");
  translated(options);
  tree.write("out/.hipify-cpp/copied", "\x01\x7Frubbish");
  EXPECT_EQ(complaintsOf(options), "");
  EXPECT_EQ(tree.files("out"), kTranslatedProject);
}

}  // namespace
}  // namespace hipify::test
