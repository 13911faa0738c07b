#include <gtest/gtest.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {
namespace {

std::string words(std::string_view table, std::string_view text, const char* whole = "true") {
  return afterPasses(cat("[{pass: words, whole-words: ", whole, ", tables: [", table, "]}]"), text);
}

TEST(Words, TakesTheLongestKeyThatEndsAtABoundary) {
  EXPECT_EQ(words("{ab: X, ab.c: Y}", " ab.c ab.cd abc xab "), " Y X.cd abc xab ");
  EXPECT_EQ(words("{'<ab>': X}", " <ab> y<ab> "), " X y<ab> ");
}

TEST(Words, NeedsACharacterOnEachSideAsPythonDoes) {
  EXPECT_EQ(words("{ab: X}", "ab ab ab"), "ab X ab");
}

TEST(Words, LettersOfAnyScriptContinueAWord) {
  EXPECT_EQ(words("{ab: X}", " éab abé ‘ab’ "), " éab abé ‘X’ ");
  EXPECT_EQ(words("{ab: X}", " \xE9 ab \xFF"), " \xE9 X \xFF");
}

TEST(Words, MayMatchInsideWords) { EXPECT_EQ(words("{ab: X, abc: Y}", "abcab", "false"), "YX"); }

TEST(Words, ALaterTableWins) { EXPECT_EQ(words("{ab: X, cd: Y}, {ab: Z}", " ab cd "), " Z Y "); }

TEST(Text, EachRuleSeesTheResultOfTheLast) {
  const char* rules =
      R"([{pass: text, rules: [{find: a, replace: b}, {find: q}, {find: r}, {find: s},
                                               {find: bb, replace: c}, {regex: '(c+)x', replace: '<\1>'}]}])";
  EXPECT_EQ(afterPasses(rules, "abx q"), "<c> ");
}

TEST(Text, AContextStandsInForLookBehind) {
  EXPECT_EQ(afterPasses("[{pass: text, rules: [{find: X, replace: Y, not-after: ['case ']}]}]",
                        "case X: X"),
            "case X: Y");
}

TEST(Text, RulesAndPassesObeyTheirPaths) {
  const char* passes =
      "[{pass: text, for: 'a/*', rules: [{find: x, replace: y, for: {not: '*.h'}}]}]";
  EXPECT_EQ(afterPasses(passes, "x", "a/f.cu"), "y");
  EXPECT_EQ(afterPasses(passes, "x", "a/f.h"), "x");
  EXPECT_EQ(afterPasses(passes, "x", "b/f.cu"), "x");
}

TEST(Prepend, GoesAfterAByteOrderMarkAndUsesTheFilesLineEnd) {
  EXPECT_EQ(afterPasses("[{pass: prepend, line: top}]", "\xEF\xBB\xBFx\r\n"),
            "\xEF\xBB\xBFtop\r\nx\r\n");
  EXPECT_EQ(afterPasses("[{pass: prepend, line: top}]", "x\r\ny\n"), "top\nx\r\ny\n");
}

TEST(Prepend, LooksForItsSigns) {
  const char* passes =
      R"([{pass: prepend, line: top, if-has: [{word: sync, then: '\('}], unless-has: [no]}])";
  EXPECT_EQ(afterPasses(passes, "sync()"), "top\nsync()");
  for (const char* text : {"async()", "sync ()", "sync() no"})
    EXPECT_EQ(afterPasses(passes, text), text);
}

TEST(Edits, PointIntoTheOriginalTextAndNameTheirRule) {
  const Translation result =
      translation("void f(int* p) {\n  cudaFree(p); cudaGraphConditionalHandle h;\n}\n");
  ASSERT_EQ(result.edits.size(), 2U);
  EXPECT_EQ(std::tie(result.edits[0].line, result.edits[0].column, result.edits[0].after,
                     result.edits[0].rule),
            std::make_tuple(2U, 3U, std::string("hipFree"), std::string("names")));
  ASSERT_EQ(result.findings.size(), 1U);
  EXPECT_EQ(std::pair(result.findings[0].line, result.findings[0].column), std::pair(2U, 16U));
  EXPECT_EQ(result.originalLines, (std::vector<unsigned>{1, 1, 2, 3}));
}

}  // namespace
}  // namespace hipify::test
