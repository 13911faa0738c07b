// Seeded: a failure names its input, and happens again on every run.

#include <algorithm>
#include <filesystem>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "helpers/fixtures.h"
#include "profile/path_condition.h"
#include "source/file_index.h"
#include "source/launches.h"
#include "support/data/yaml.h"
#include "support/path_list.h"
#include "support/paths.h"
#include "support/search/keyword_matcher.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using Pieces = std::vector<std::string>;

class Property : public testing::Test {
 protected:
  size_t below(size_t limit) { return random_() % limit; }
  std::string oneOf(const Pieces& pieces) { return pieces[below(pieces.size())]; }
  std::string textOf(const Pieces& pieces, size_t most) {
    std::string text;
    for (size_t left = below(most + 1); left > 0; --left) text += oneOf(pieces);
    return text;
  }

 private:
  std::mt19937 random_{1};
};

const Pieces kBytes = {
    "a", "b", "ab", "_", "\xE9", std::string(1, '\0'), "zzzzzzzzzzzzzzzzzzzzzzz"};

TEST_F(Property, FindTextAgreesWithFind) {
  for (int round = 0; round < 5000; ++round) {
    const std::string text = textOf(kBytes, 80);
    const std::string needle = textOf(kBytes, 4);
    const size_t from = below(text.size() + 2);
    ASSERT_EQ(findText(text, needle, from), text.find(needle, from)) << text << ' ' << needle;
  }
}

TEST_F(Property, KeywordMatcherAgreesWithANaiveOne) {
  for (int round = 0; round < 1500; ++round) {
    Pieces keywords(1 + below(20));
    const std::string stem = round % 2 == 0 ? "" : "aba";
    for (std::string& keyword : keywords) keyword = stem + textOf(kBytes, 4);
    const std::string text = textOf(kBytes, 20) + oneOf(keywords) + textOf(kBytes, 2);
    std::map<std::pair<size_t, size_t>, size_t> naive;
    for (size_t index = 0; index < keywords.size(); ++index) {
      const std::string& keyword = keywords[index];
      for (size_t at = 0; !keyword.empty() && (at = text.find(keyword, at)) != npos; ++at)
        naive[{at, keyword.size()}] = index;
    }
    const KeywordMatcher matcher({keywords.begin(), keywords.end()});
    decltype(naive) found;
    for (size_t at = 0; (at = matcher.nextCandidate(text, at)) < text.size(); ++at)
      matcher.forEachAt(text, at, [&](uint32_t index, size_t size) { found[{at, size}] = index; });
    ASSERT_EQ(found, naive) << text;
    std::vector<bool> present(keywords.size());
    for (const auto& match : naive) present[match.second] = true;
    ASSERT_EQ(matcher.presentIn(text), present) << text;
    ASSERT_EQ(matcher.anyIn(text), !naive.empty()) << text;
  }
}

std::string described(const Tokens& tokens) {
  std::string text;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    text += cat(token.begin, ' ', token.text, ' ', token.partner, ' ', int(token.kind),
                token.startsLine, token.inDirective, '\n');
  }
  for (const auto& [begin, end] : tokens.comments()) text += cat(begin, '-', end, '\n');
  for (const size_t index : tokens.passing({"a", "("})) text += cat(index, ' ');
  return text + cat(tokens.directives().size());
}

TEST_F(Property, LexingOnlyTheEditedLinesEqualsLexingAll) {
  const Pieces pieces = {"\n", "\n", "\n a", "\nb ", "\n#", "a",  " ",  "(",  ")",    "<",
                         "1",  "\r", "\\\n", "/**/", "/*",  "*/", "//", "\"", "R\"(", ")\""};
  for (int round = 0; round < 10000; ++round) {
    std::string before = textOf(pieces, 12);
    std::string after = before;
    std::vector<Move> moves;
    for (size_t left = below(4); left > 0; --left) {
      const std::string removed = textOf(pieces, 2), added = textOf(pieces, 2);
      moves.push_back({{before.size(), before.size() + removed.size()},
                       {after.size(), after.size() + added.size()}});
      const std::string kept = textOf(pieces, 12);
      before += removed + kept;
      after += added + kept;
    }
    ASSERT_EQ(described(Tokens(after, Tokens(before), moves)), described(Tokens(after)))
        << testing::PrintToString(before) << testing::PrintToString(after);
  }
}

TEST_F(Property, TheQuickScanMissesNoLaunchThatTheLexerFinds) {
  const Pieces pieces = {"<",  "<",  "<<", " ",   "\n",   "\\\n", "\r\n", "\t",
                         "\f", "\v", "k",  ">>>", "/**/", "//\n", "\""};
  size_t launches = 0;
  for (int round = 0; round < 20000; ++round) {
    const std::string text = textOf(pieces, 7);
    if (findLaunches(Tokens(text)).empty()) continue;
    ++launches;
    ASSERT_TRUE(mayHoldLaunch(text, /*splitChevrons=*/true)) << testing::PrintToString(text);
  }
  EXPECT_GT(launches, 500U);
}

/// Text with no name of CUDA's as a token, though with many that a careless scan would take.
const Pieces kInert = {" ",
                       "\t",
                       "\n",
                       "\n",
                       "\r\n",
                       ";",
                       " x ",
                       " caf\xE9 ",
                       "(1)",
                       " \\\n",
                       " 1'000 ",
                       " mycudaFree ",
                       " cudaFree_ ",
                       "/* cudaFree \n*/",
                       "// cudaFree \\\n cudaFree\n",
                       " \"\\\" cudaFree\" ",
                       " '\"' ",
                       " R\"x( )\" cudaFree )x\" ",
                       " 1e+cudaFree "};

TEST_F(Property, ExactlyTheLexersNamesChangeAndNoOtherByte) {
  const Translator translator = *Translator::create(
      {.target = "rocm", .profileYaml = "sources: [{passes: [{pass: names}]}]"});
  Pieces pieces = kInert;
  pieces.insert(pieces.end(), {"cudaFree", " cudaFree(p)", " cudaFree(p)", "\"", "/*", "*/", "//"});
  for (int round = 0; round < 2000; ++round) {
    const std::string text = textOf(pieces, 12);
    std::string expected = text;
    const Tokens tokens(text);
    for (size_t index = tokens.size(); index-- > 0;) {
      if (tokens[index].is("cudaFree")) expected.replace(tokens[index].begin, 4, "hip");
    }
    ASSERT_EQ(translator.translate(text).text, expected) << testing::PrintToString(text);
  }
}

TEST_F(Property, TheWholeProfileKeepsEveryByteOutsideItsEdits) {
  const Translator translator = *Translator::create({.target = "rocm"});
  const std::vector<std::pair<std::string, std::string>> changes = {
      {" cudaFree(p);", " hipFree(p);"},
      {" k << <1, 2>> >(cudaSuccess);", " k <<<1, 2>>>(hipSuccess);"},
      {";\n#include <cuda_fp16.h>\n", ";\n#include <hip/hip_fp16.h>\n"}};
  for (int round = 0; round < 500; ++round) {
    const std::string mark(round % 3 == 0 ? kByteOrderMark : "");
    std::string text = mark + "#include <cuda_runtime.h>\n";
    std::string expected = mark + "#include <hip/hip_runtime.h>\n";
    for (size_t left = below(5); left > 0; --left) {
      const std::string inert = textOf(kInert, 5);
      const auto& [before, after] = changes[below(changes.size())];
      text += before + inert;
      expected += after + inert;
    }
    ASSERT_EQ(translator.translate(text).text, expected);
    const auto crlf = [](const std::string& mixed) {
      return replaceAll(replaceAll(mixed, "\r", ""), "\n", "\r\n");
    };
    ASSERT_EQ(translator.translate(crlf(text)).text, crlf(expected));
  }
}

TEST_F(Property, APathListAgreesWithAVector) {
  PathList list;
  std::vector<std::string> paths;
  for (int round = 0; round < 5000; ++round) {
    paths.push_back(textOf({"a", "b", "/", "\xE9 "}, 8));
    list.add(paths.back());
  }
  EXPECT_EQ(list.all(), paths);
  const auto isOdd = [](const std::string& path) { return path.size() % 2 == 1; };
  list.eraseIf(isOdd);
  std::erase_if(paths, isOdd);
  EXPECT_EQ(list.all(), paths);
}

TEST_F(Property, AGuessedIncludeIsTheLikeliestThenTheNearestThenTheFirst) {
  const auto somePath = [&] { return textOf({"a/", "ab/", "b/", "inc/"}, 3) + oneOf({"x", "y"}); };
  for (int round = 0; round < 3000; ++round) {
    std::set<std::string> paths;
    PathList files;
    for (size_t left = below(30); left > 0; --left) {
      if (const auto [path, isNew] = paths.insert(somePath()); isNew) files.add(*path);
    }
    const std::string includer = "/tree/" + somePath(), name = oneOf({"x", "a/x", "b/y"});
    std::string expected;
    std::pair<bool, ptrdiff_t> best;
    for (const std::string& path : paths) {
      const std::string source = "/tree/" + path;
      if (!source.ends_with('/' + name) || source == includer) continue;
      const std::pair rank(path == name || source.ends_with("/inc/" + name),
                           std::ranges::mismatch(source, includer).in1 - source.begin());
      if (rank > best) std::tie(best, expected) = std::pair(rank, source);
    }
    const FileIndex index("/tree", std::move(files));
    ASSERT_EQ(index.find(includer, name).source, expected) << includer << ' ' << name;
  }
}

TEST_F(Property, AWalkEntersEveryFolderThatHoldsAMatch) {
  const auto test = [&] {
    return cat('{', oneOf({"glob", "glob", "is", "starts-with", "ends-with", "contains"}), ": '",
               textOf({"a", "b", "/", "a/", "*", "?", "[ab]"}, 4),
               "', of: ", oneOf({"path", "path", "path", "name", "folder"}), '}');
  };
  for (int round = 0; round < 1000; ++round) {
    const std::string yaml = cat("{any: [", test(), ", ", test(), "], not: {",
                                 oneOf({"not", "all"}), ": [", test(), ", ", test(), "]}}");
    const PathCondition condition(parseYaml(yaml, "test"));
    for (int attempt = 0; attempt < 20; ++attempt) {
      const std::string path = textOf({"a/", "b/", "ab/"}, 3) + oneOf({"a", "b", "ab"});
      for (auto folder = folderOf(path); condition.matches(path) && !folder.empty();
           folder = folderOf(folder)) {
        ASSERT_TRUE(condition.mayMatchBelow(folder)) << yaml << ' ' << path;
      }
    }
  }
}

class History : public Property {
 protected:
  std::string name() {
    return oneOf({"", "d/", "d/e/"}) + oneOf({"a.cu", "b.cu", "c.cuh", "h.h", "t.inc"});
  }

  /// Lines through which one file's translation depends on another file.
  std::string content() {
    return textOf(
        {"#include \"a.cu\"\n", "#include \"../b.cu\"\n", "#include \"h.h\"\n",
         "#include <d/c.cuh>\n", "#include \"t.inc\"\n", "#include <cuda_runtime.h>\n",
         "#define cudaFree hipFree\n", "#define __shfl_sync(m, v, l) v\n",
         "#ifdef __HIPCC__\n#define __shfl_sync(m, v, l) v\n#define ON_HIP 1\n#endif\n",
         "#if ON_HIP\n#else\ncudaError_t e;\n#endif\n", "__device__ int __lane_id();\n",
         "__device__ int l() { return __lane_id() + warpSize; }\n", "const int warpSize = 32;\n",
         "inline int m() { return min(1, 2u); }\n", "void g() { cudaFree(0); }\n",
         "__device__ int f(int v) { return __shfl_sync(0xffffffff, v, 0); }\n"},
        4);
  }

  std::string changeSomething(const Scratch& tree, const char* folder) {
    const std::string path = folder + name();
    if (!tree.exists(path) || below(3) == 0) {
      const std::string text = content();
      tree.write(path, text);
      return cat("write ", path, '\n', text);
    }
    const std::string other = below(2) == 0 ? "trash" : folder + name();
    tree.write(other, tree.read(path));
    std::filesystem::rename(tree.path(path), tree.path(other));
    return cat("move ", path, " to ", other, '\n');
  }
};

TEST_F(History, ARepeatRunEqualsAFreshOne) {
  for (int round = 0; round < 3; ++round) {
    const Scratch tree({{"src/a.cu", ""}});
    Options options{.paths = {tree.path("src")}, .jobs = 4};
    std::string history;
    for (int step = 0; step < 30; ++step) {
      for (size_t left = 1 + below(2); left > 0; --left) history += changeSomething(tree, "src/");
      if (below(10) == 0) options.keepNames = !options.keepNames;
      history += cat("run, keep-names ", options.keepNames, '\n');
      const auto outputIn = [&](const char* folder) {
        options.output = tree.path(folder);
        EXPECT_TRUE(translated(options).succeeded());
        return tree.files(folder);
      };
      ASSERT_EQ(outputIn("repeat"), outputIn("fresh")) << history;
      std::filesystem::remove_all(tree.path("fresh"));
    }
  }
}

TEST_F(History, AFileAloneBecomesWhatItDoesInItsTree) {
  for (int round = 0; round < 25; ++round) {
    Files files;
    for (size_t left = 2 + below(8); left > 0; --left) files[name()] = content();
    const Scratch tree(files);
    const Scratch whole;
    translated({.paths = {tree.path()}, .output = whole.path()});
    for (const auto& [path, text] : files) {
      if (path.ends_with(".inc")) continue;
      const std::string output = path.ends_with(".cu") ? replaceAll(path, ".cu", ".hip") : path;
      // A named file's root is its folder, and so is the tree's only for a file at the top.
      const Scratch alone;
      translated(folderOf(path).empty()
                     ? Options{.paths = {tree.path(path)}, .output = alone.path()}
                     : Options{.paths = {tree.path()}, .output = alone.path(), .include = {path}});
      ASSERT_EQ(alone.read(output), whole.read(output)) << path << testing::PrintToString(files);
    }
  }
}

TEST_F(History, InPlaceEqualsAFreshRunAndCleanGivesBackTheLastEdits) {
  for (int round = 0; round < 2; ++round) {
    const Scratch tree({{"src/a.cu", ""}});
    const Options options{.paths = {tree.path("src")}, .inPlace = true, .jobs = 4};
    Files written = tree.files("src");
    for (int step = 0; step < 25; ++step) {
      const std::string path = name();
      if (written.erase(path) > 0 && below(2) == 0) {
        std::filesystem::remove(tree.path("src/" + path));
      } else {
        tree.write("src/" + path,
                   written[path] = cat(content(), "void z", step, "() { cudaMalloc(0, 0); }\n"));
      }
      translated(options);
      const Scratch fresh(written);
      translated({.paths = {fresh.path()}, .inPlace = true});
      ASSERT_EQ(tree.files("src"), fresh.files()) << testing::PrintToString(written);
    }
    EXPECT_TRUE(cleanTree({.path = tree.path("src")})->succeeded());
    EXPECT_EQ(tree.files("src"), written);
  }
}

}  // namespace
}  // namespace hipify::test
