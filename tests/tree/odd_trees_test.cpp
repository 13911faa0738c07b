// Links, special files, odd names and modes; damaged and hostile state, profiles and configs.

#include <sys/stat.h>

#include "tree/originals.h"
#include "tree/state.h"
#include "tree/tree_test.h"

namespace hipify::test {
namespace {

using OddTree = TreeTest;
using DamagedState = TreeTest;
using Hostile = TreeTest;

TEST_F(OddTree, LinksThatLoopOrDangleAreNamedAndPassedOver) {
  sources({{"a.cu", "cuda"}});
  link("src/loop", ".");
  link("src/self.cu", "self.cu");
  link("src/dangling.cu", "nowhere");
  Options options = mirror();
  options.profileYaml += "    follow-links: true\n";
  const TreeResult result = translated(options);
  EXPECT_EQ(summarize(result), "3 files: 1 written, 2 skipped");
  EXPECT_THAT(messagesOf(result), HasSubstr("dangling.cu: warning: this link leads to no file"));
}

TEST_F(OddTree, InPlaceChangesNothingThroughLinksOutOfTheRoot) {
  tree.write("other/a.cu", "cuda");
  sources({{"real.cu", "cuda"}});
  link("src/file.cu", "../other/a.cu");
  link("src/folder", "../other");
  link("src/alias.cu", "real.cu");
  EXPECT_THAT(complaintsOf(inPlace()), HasSubstr("file.cu: warning: this link leads out"));
  EXPECT_EQ(tree.read("other/a.cu"), "cuda");
  EXPECT_EQ(tree.read("src/alias.cu"), "hip");
  EXPECT_EQ(inspectWithoutFollowing(tree.path("src/alias.cu")).kind, FileKind::Link);
}

TEST_F(OddTree, NothingIsWrittenThroughLinksInTheOutput) {
  sources({{"a.cu", "cuda"}, {"sub/b.cu", "cuda"}, {"c.cu", "cuda"}});
  tree.write("other/a", "mine");
  link("out/a.hip", "../other/a");
  link("out/sub", "../other");
  link(temporaryPathFor("out/c.hip"), "../other/a");
  EXPECT_EQ(summaryOf(forced(mirror())), "3 files: 1 written, 2 failed");
  EXPECT_EQ(tree.files("other"), (Files{{"a", "mine"}}));
}

TEST_F(OddTree, ASourceThatLinksToItsOutputSurvivesClean) {
  tree.write("out/a.h", "the only copy");
  link("src/a.h", "../out/a.h");
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("its own source"));
  clean("out");
  EXPECT_EQ(tree.read("src/a.h"), "the only copy");
}

TEST_F(OddTree, OutputFoldersInsideTheInputAreNotSources) {
  sources({{"a.h", "cuda"}});
  Options options = mirror();
  for (const char* output : {"src/one", "src/one", "src/two", "src/one"}) {
    options.output = tree.path(output);
    translated(options);
  }
  EXPECT_EQ(tree.files("src"), (Files{{"a.h", "cuda"}, {"one/a.h", "hip"}, {"two/a.h", "hip"}}));
}

TEST_F(OddTree, TheInputFolderIsRefusedAsOutput) {
  sources({{"a.h", "cuda"}});
  link("out", "src");
  EXPECT_THAT(complaintsOf(mirror()), HasSubstr("use --in-place"));
}

TEST_F(OddTree, FifosAreNeverWaitedFor) {
  sources({{"a.cu", "cuda"}, {"b.cu", "cuda"}});
  makeFolders(tree.path("out"));
  for (const char* name : {"src/pipe.cu", "out/b.hip", "src/hipify-cpp.yaml"})
    ASSERT_EQ(::mkfifo(tree.path(name).c_str(), 0600), 0);
  Options options = forced(mirror());
  EXPECT_EQ(summaryOf(options), "2 files: 1 written, 1 failed");
  options.paths = {tree.path("src/pipe.cu")};
  EXPECT_THAT(complaintsOf(options), HasSubstr("not a regular file"));
}

TEST_F(OddTree, BinaryAndUtf16FilesAreNamedAndNotChanged) {
  const Files input = {{"binary.h", std::string("cuda\0cuda", 9)},
                       {"wide.cu", std::string("\xFF\xFEx\0", 4)}};
  sources(input);
  const std::string complaints = complaintsOf(inPlace());
  EXPECT_THAT(complaints, HasSubstr("binary.h: warning: not translated: it holds NUL bytes"));
  EXPECT_THAT(complaints, HasSubstr("wide.cu: error: saved as UTF-16"));
  EXPECT_EQ(tree.files("src"), input);
}

TEST_F(OddTree, TwoSourcesWithOneOutputAreBothNamed) {
  sources({{"a.cu", "cuda 1"}, {"b.cu", "cuda 2"}});
  Options options = mirror();
  for (const char* spelling : {"a", "./a"}) {
    options.profileYaml =
        cat("sources: [{select: '*', paths: [{in: stem, replace: {b: ", spelling, "}}]}]");
    EXPECT_THAT(complaintsOf(options), HasSubstr("b.cu: error: not written: a.cu has the same"));
    EXPECT_EQ(tree.files("out"), (Files{{"a.cu", "cuda 1"}}));
  }
}

TEST_F(OddTree, OddNamesWorkAlsoForTheRoot) {
  const std::string root = "it's a \"root\" [1]*? \xC3\xA9";
  Files input;
  Files output;
  for (const std::string name : {"a", "A", "with space", "-dash", "q\"u'o", "[x]*?", "back\\slash",
                                 "line\nend", "caf\xC3\xA9", "latin\xE9", "$(x)", "..."}) {
    input[cat(name, '/', name, ".h")] = "cuda " + name;
    output[cat(name, '/', name, ".h")] = "hip " + name;
  }
  input[std::string(253, 'n') + ".h"] = "cuda";
  output[std::string(253, 'n') + ".h"] = "hip";
  for (const auto& [name, bytes] : input) tree.write(cat(root, '/', name), bytes);
  Options options = inPlace();
  options.paths = {tree.path(root)};
  EXPECT_EQ(complaintsOf(options), "");
  EXPECT_EQ(tree.files(root), output);
  clean(root);
  EXPECT_EQ(tree.files(root), input);
}

TEST_F(OddTree, ModesAreKept) {
  const auto modeOf = [&](const char* name) { return inspect(tree.path(name)).mode; };
  sources({{"a.h", "cuda"}, {"b.h", "cuda"}});
  ::chmod(tree.path("src/a.h").c_str(), 04750);
  ::chmod(tree.path("src/b.h").c_str(), 0400);
  translated(mirror());
  EXPECT_EQ(modeOf("out/a.h"), 0750U);
  EXPECT_EQ(modeOf("out/b.h"), 0600U);
  translated(inPlace());
  EXPECT_EQ(modeOf("src/b.h"), 0400U);
  clean("src");
  EXPECT_EQ(modeOf("src/a.h"), 04750U);
  EXPECT_EQ(modeOf("src/b.h"), 0400U);
}

TEST_F(OddTree, AHardLinkElsewhereKeepsItsContent) {
  sources({{"a.h", "cuda"}});
  std::filesystem::create_hard_link(tree.path("src/a.h"), tree.path("twin"));
  translated(inPlace());
  EXPECT_EQ(tree.read("twin"), "cuda");
}

TEST_F(DamagedState, AnyCutOrFlippedByteIsRepairedOrRefused) {
  sources({{"a.cu", "cuda"}});
  const Options options = inPlace();
  translated(options);
  const std::string good = tree.read("src/.hipify-cpp/state");
  for (size_t at = 0; at < good.size(); at += 3) {
    std::string flipped = good;
    flipped[at] ^= 0x10;
    for (const std::string& bad : {good.substr(0, at), flipped}) {
      tree.write("src/.hipify-cpp/state", bad);
      EXPECT_THAT(complaintsOf(options), testing::ContainsRegex("damaged|newer")) << at;
      EXPECT_EQ(tree.read("src/a.cu"), "hip");
    }
  }
  tree.write("src/.hipify-cpp/state", "");
  tree.write("src/.hipify-cpp/journal", "rubbish");
  EXPECT_TRUE(clean("src").succeeded());
  EXPECT_EQ(tree.read("src/a.cu"), "cuda");
}

TEST_F(DamagedState, OutputsAreNoLongerKnownToBeOursAndStay) {
  sources({{"a.cu", "cuda"}});
  translated(mirror());
  tree.write("out/.hipify-cpp/state", "rubbish");
  EXPECT_EQ(summaryOf(mirror()), "1 file: 1 up to date");
  EXPECT_THAT(messagesOf(clean("out")), HasSubstr("a.hip: note: not written by hipify-cpp"));
  EXPECT_EQ(tree.read("out/a.hip"), "hip");
}

TEST_F(DamagedState, ANewerFormatIsRefusedAndLeftAlone) {
  sources({{"a.cu", "cuda"}, {".hipify-cpp/state", "hipify-cpp state\n\x03unknown"}});
  EXPECT_THAT(complaintsOf(inPlace()), HasSubstr("written by a newer hipify-cpp"));
  EXPECT_FALSE(cleanTree({.path = tree.path("src"), .force = true}));
  EXPECT_EQ(tree.read("src/a.cu"), "cuda");
  EXPECT_EQ(tree.files("src/.hipify-cpp"), (Files{{"state", "hipify-cpp state\n\x03unknown"}}));
}

TEST_F(DamagedState, ADamagedOriginalIsKeptAndTheOthersAreRestored) {
  sources({{"a.cu", "cuda 1"}, {"b.cu", "cuda 2"}});
  translated(inPlace());
  const std::string name = cat("src/.hipify-cpp/originals/", hexadecimal(hashOf("a.cu")), '-',
                               hexadecimal(hashOf("hip 1")));
  tree.write(name, tree.read(name) + "!");
  EXPECT_THAT(messagesOf(clean("src")), HasSubstr("error: this saved original is damaged"));
  EXPECT_EQ(tree.files("src"), (Files{{"a.cu", "hip 1"}, {"b.cu", "cuda 2"}}));
  EXPECT_TRUE(tree.exists(name));
}

TEST_F(Hostile, StateCannotDeleteOrReplaceOutsideTheRootOrInGit) {
  const Files precious = {{"other/x", "mine"}, {"src/.git/config", "mine"}};
  for (const auto& [name, bytes] : precious) tree.write(name, bytes);
  link("src/away", "../other");
  link("src/git", ".git");
  for (const std::string& path :
       std::vector<std::string>{"../other/x", tree.path("other/x"), "away/x", "./../other/x",
                                ".git/config", "git/config"}) {
    for (const bool cleans : {true, false}) {
      remove("src/.hipify-cpp");
      State state(tree.path("src"));
      state.beginWriting();
      const Record record{.output = path, .source = "gone", .outputHash = hashOf("mine")};
      state.records.put(record.packed());
      state.save(true);
      state.journalFile(record);
      Originals(state.folder()).store({path, hashOf("mine"), "theirs"});
      cleans ? clean("src", /*force=*/true) : translated(forced(inPlace()));
      for (const auto& [name, bytes] : precious) EXPECT_EQ(tree.read(name), bytes) << path;
    }
  }
}

TEST_F(Hostile, LinksInTheStateFolderLeadNothingOutside) {
  for (const std::string name : {"", "/state", "/journal", "/.gitignore", "/originals", "/kept",
                                 "/kept/sub", "/cache", "/cache/ast"}) {
    for (const char* target : {"other", "other/x"}) {
      remove("src");
      tree.write("other/x", "mine");
      sources({{"sub/a.cu", "cuda"}});
      link("src/.hipify-cpp" + name, tree.path(target));
      const bool ran = bool(translateTree(inPlace()));
      EXPECT_FALSE(ran && tree.exists("src/.hipify-cpp/cache/ast")) << name;
      sources({{"sub/a.cu", "edited"}});
      std::ignore = cleanTree({.path = tree.path("src"), .force = true});
      EXPECT_EQ(tree.files("other"), (Files{{"x", "mine"}})) << name;
    }
  }
}

TEST_F(Hostile, AProfileCannotWriteOutsideTheOutputOrInGit) {
  sources({{"a.cu", "cuda"}});
  Options options = forced(mirror());
  for (const std::string& path :
       std::vector<std::string>{"../x", tree.path("x"), "b/../../x", ".hipify-cpp/state",
                                "b/.hipify-cpp/state", ".git/hooks/pre-commit", "b/.GIT/config"}) {
    for (const std::string& group :
         {cat("select: '*', paths: [{in: path, replace: {a.cu: ", path, "}}]"),
          cat("select: '*', copies: {", path, ": a.cu}")}) {
      options.profileYaml = cat("sources: [{", group, "}]");
      EXPECT_THAT(complaintsOf(options), testing::ContainsRegex("outside|is ever changed"))
          << group;
      EXPECT_FALSE(tree.exists("x") || tree.exists("out/b") || tree.exists("out/.git")) << group;
    }
  }
  options.profileYaml = "sources: [{files: [../x]}]";
  EXPECT_THAT(complaintsOf(options), HasSubstr("is outside the root"));
}

TEST_F(Hostile, AFoundConfigCannotChangeGitsFilesInPlace) {
  sources({{".git/config", "a"},
           {"hipify-cpp.yaml",
            "sources: [{files: [.git/config], passes: [{pass: text, rules: [{find: a, replace: "
            "b}]}]}]"}});
  Options options = inPlace();
  options.profileYaml.clear();
  EXPECT_THAT(complaintsOf(options), HasSubstr("nothing in a .git folder"));
  EXPECT_EQ(tree.read("src/.git/config"), "a");
}

}  // namespace
}  // namespace hipify::test
