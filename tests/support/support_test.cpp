#include <gmock/gmock.h>

#include "helpers/refusal.h"
#include "profile/path_rules.h"
#include "support/data/json.h"
#include "support/data/packing.h"
#include "support/data/yaml.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using testing::HasSubstr;

Node yaml(std::string_view text) { return parseYaml(text, "f"); }
std::string yamlRefusal(std::string_view text) {
  return refusalOf([&] { yaml(text); });
}
std::string jsonRefusal(std::string_view text) {
  return refusalOf([&] { parseJson(text, "f"); });
}

TEST(Yaml, UsualFormsGiveTheSameDocument) {
  const std::string clean = "a: [b, c]\nd:\n  e: f\ng: |\n  h\n";
  for (const std::string& form :
       {replaceAll(clean, "\n", "\r\n"), replaceAll(clean, "\n", "\r"),
        clean.substr(0, clean.size() - 1), "---\n" + clean + "---\n", "\n\n" + clean + "...\n",
        "# caf\xE9\n" + clean, replaceAll(clean, ": ", ":\t"),
        replaceAll(clean, "d:\n", "d: \t\n\t\n\t# remark\n")}) {
    EXPECT_EQ(toYaml(yaml(form)), toYaml(yaml(clean))) << form;
  }
  EXPECT_TRUE(yaml("").isNull());
  EXPECT_TRUE(yaml("# only this").isNull());
}

TEST(Yaml, MistakesAreNamedWithTheirLine) {
  EXPECT_EQ(yamlRefusal("a: 1\nb: 2\na: 3\n"), "f:3: error: duplicate key 'a'");
  EXPECT_EQ(yamlRefusal("a:\n\tb: c\n"),
            "f:2: error: not valid YAML: indent with spaces, not tabs");
  EXPECT_THAT(yamlRefusal("a: \"b\nc: d\n"), HasSubstr("a quote is never closed"));
  EXPECT_THAT(yamlRefusal("a: b\n---\nc: d\n"), HasSubstr("f:2: error: a second YAML document"));
  EXPECT_THAT(yamlRefusal(std::string("a\0:\0", 4)), HasSubstr("binary or UTF-16"));
  EXPECT_THAT(yamlRefusal("a: b\nc:\u00A0d"), HasSubstr("f:2: error: this line holds a no-break"));
  EXPECT_THAT(yamlRefusal("a: &x [*x]"), HasSubstr("an alias refers to itself"));
  EXPECT_THAT(yamlRefusal("a: [b"), HasSubstr("f:1: error: not valid YAML"));
  EXPECT_THAT(yamlRefusal("[a]: b"), HasSubstr("expected a single value"));
  EXPECT_THAT(yamlRefusal(","), HasSubstr("not valid YAML"));
}

TEST(Yaml, NestingIsLimitedAlsoThroughAliases) {
  const auto nested = [](size_t depth, const char* inner) {
    return std::string(depth, '[') + inner + std::string(depth, ']');
  };
  EXPECT_EQ(yamlRefusal(nested(100, "")), "accepted");
  EXPECT_THAT(yamlRefusal(nested(101, "")), HasSubstr("limit of 100"));
  EXPECT_THAT(yamlRefusal(cat("a: &x ", nested(60, ""), "\nb: ", nested(60, "*x"))),
              HasSubstr("limit of 100"));
}

TEST(Node, WrongShapesAndKeysNameTheirLine) {
  const Node node = yaml("list: [a]\nflag: maybe\nstyle: macor\nempty:\n\n\nlast: 1");
  EXPECT_EQ(refusalOf([&] { node["list"].text(); }),
            "f:1: error: expected a single value, found a list");
  EXPECT_EQ(refusalOf([&] { node["flag"].flag(); }),
            "f:2: error: expected true or false, found 'maybe'");
  EXPECT_EQ(refusalOf([&] { node["style"].choice({"keep", "macro"}); }),
            "f:3: error: 'macor' is not one of keep, macro; did you mean 'macro'?");
  EXPECT_EQ(refusalOf([&] { node.allowKeys({"list", "flag", "style", "Empty", "last"}); }),
            "f:4: error: unknown key 'empty'; did you mean 'Empty'?");
}

TEST(Json, DuplicateKeysAndDeepNestingAreRefused) {
  EXPECT_EQ(jsonRefusal("{\"a\": 1,\n\"a\": 2}"), "f:2: error: duplicate key \"a\"");
  EXPECT_EQ(jsonRefusal(R"({"a": {"a": "a"}, "b\"": [{"a": 1}, {"a": "\\"}]})"), "accepted");
  EXPECT_EQ(jsonRefusal(cat("[\"", std::string(5000, '['), "\"]")), "accepted");
  EXPECT_THAT(jsonRefusal(std::string(101, '[')), HasSubstr("limit of 100"));
  EXPECT_THAT(jsonRefusal("{\"a\": 1,}"), HasSubstr("not valid JSON"));
}

TEST(Packing, ReadsBackWhatItWroteAndNoticesEveryCut) {
  const Node node = yaml("a: [b, {c: }]");
  const std::string bytes = Packer().number(UINT64_MAX).text("text").node(node).bytes();
  const auto readBack = [&](std::string_view packed) {
    Unpacker in(packed);
    EXPECT_EQ(in.number(), UINT64_MAX);
    EXPECT_EQ(in.text(), "text");
    EXPECT_EQ(in.node(nullptr).hash(), node.hash());
  };
  readBack(bytes);
  for (size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THAT(refusalOf([&] { readBack(bytes.substr(0, size)); }), HasSubstr("cut short"));
}

TEST(Regex, WorksOnBytesAndRefusesWhatRe2Cannot) {
  EXPECT_TRUE(fullMatch("caf\xE9", *compileRegex("caf.")));
  for (const char* pattern : {"(", "(?<!a)b", "(a{1000}){1000}"})
    EXPECT_THAT(refusalOf([&] { compileRegex(pattern); }), HasSubstr("not an RE2")) << pattern;
}

TEST(Paths, StaysInside) {
  for (const char* path : {"a", "a/b", "..a", "a../b", "a/..b", "./a"})
    EXPECT_TRUE(staysInside(path)) << path;
  for (const char* path : {"", "/a", "..", "../a", "a/..", "a/../../b", "./../a"})
    EXPECT_FALSE(staysInside(path)) << path;
  EXPECT_FALSE(staysInside(std::string("..\0a", 4)));
}

TEST(Paths, RelativeAndWithin) {
  EXPECT_EQ(relativePath("/a/b/c", "/a"), "b/c");
  EXPECT_EQ(relativePath("/a/b", "/a/bc/d"), "../../b");
  EXPECT_EQ(relativePath("/a", "/a/b"), "..");
  EXPECT_EQ(relativePath("/a", "/"), "a");
  EXPECT_FALSE(isWithin("/ab", "/a"));
  EXPECT_EQ(extensionOf("a.d/.gitignore"), "");
}

TEST(PathCondition, TestsAndTheirCombinations) {
  const auto matches = [](const char* condition) {
    return PathCondition(yaml(condition)).matches("src/gpu/Add.CU");
  };
  for (const char* condition :
       {"", "true", "src/*", "'*/[A-C]d?.*'", "[x, '*.CU']", "{is: src/gpu, of: folder}",
        "{is: .cu, of: extension, ignore-case: true}", "{starts-with: Add, of: name}",
        "{contains: [cpu, gpu], not: {ends-with: .h}}", "{all: []}"})
    EXPECT_TRUE(matches(condition)) << condition;
  for (const char* condition : {"false", "[]", "gpu/*", "'*.cu'", "'*/[!A]dd.CU'", "{is: src}",
                                "{all: [src/*, x]}", "{not: [x, src/*]}", "{any: []}"})
    EXPECT_FALSE(matches(condition)) << condition;
  EXPECT_THAT(refusalOf([&] { matches("{end-with: a}"); }), HasSubstr("did you mean 'ends-with'"));
  EXPECT_THAT(refusalOf([&] { matches("'[a'"); }), HasSubstr("f:1: error: '[a'"));
}

TEST(PathCondition, SparesAWalkTheFoldersThatCannotMatch) {
  const PathCondition condition(yaml("{any: a/b/*, not: a/b/test/*}"));
  for (const char* folder : {"a", "a/b", "a/b/c"}) EXPECT_TRUE(condition.mayMatchBelow(folder));
  for (const char* folder : {"b", "a/bc", "a/b/test"})
    EXPECT_FALSE(condition.mayMatchBelow(folder));
}

TEST(PathCondition, GlobsAsPeopleTypeThem) {
  const auto matches = [](const char* glob, const char* path) {
    return PathCondition(conditionOfUserGlobs(Node(glob))).matches(path);
  };
  for (const char* glob : {"*.cu", "b", "b/", "a", "./a", "a/b", "a/**/c.cu", "a/b/**/c.cu", "."})
    EXPECT_TRUE(matches(glob, "a/b/c.cu")) << glob;
  for (const char* glob : {"./b", "c", "*.h", "b/c.cu"})
    EXPECT_FALSE(matches(glob, "a/b/c.cu")) << glob;
  EXPECT_TRUE(matches("a[1].cu", "x/a[1].cu"));
  EXPECT_TRUE(matches("a[1].cu", "x/a1.cu"));
  EXPECT_TRUE(matches("a\\b", "a\\b"));
}

TEST(PathRules, ApplyInOrderToTheirPart) {
  const PathRules rules(yaml(R"(
    - {stop: true, for: keep/*}
    - {in: folder, replace: {cuda: hip}}
    - {in: extension, replace: {.cu: .hip}}
    - {in: stem, append: _hip, if-unchanged: path})"));
  EXPECT_EQ(rules.apply("a/cuda/cuda.h"), "a/hip/cuda.h");
  EXPECT_EQ(rules.apply("a.cu/b.CU"), "a.cu/b.hip");
  EXPECT_EQ(rules.apply("b.cuh"), "b_hip.cuh");
  EXPECT_EQ(rules.apply("keep/cuda/b.cu"), "keep/cuda/b.cu");
}

}  // namespace
}  // namespace hipify::test
