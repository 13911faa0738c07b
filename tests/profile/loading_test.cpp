// Users' tables, profiles and settings: what they mean, and what is said when they are wrong.

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "hipify/mappings.h"
#include "profile/documents.h"
#include "support/data/yaml.h"
#include "support/text.h"
#include "tree/profile.h"

namespace hipify::test {
namespace {

using testing::HasSubstr;

class Loading : public testing::Test {
 protected:
  Options options() const { return {.target = "rocm", .paths = {tree.path()}}; }

  std::string withTable(const std::string& name, const std::string& table,
                        const char* release = "") const {
    tree.write(name, table);
    Options with = options();
    with.mappingFiles = {tree.path(name)};
    with.release = release;
    return translation("cudaFree(mine);\n", with, "a.cpp").text;
  }

  /// Also checks that the run writes nothing.
  std::string refusal(Options bad) const {
    bad.output = tree.path("out");
    tree.write("a.cu", "cudaFree(p);");
    const auto result = translateTree(bad);
    EXPECT_FALSE(tree.exists("out"));
    return result ? "accepted" : replaceAll(result.error().describe(), tree.path() + '/', "");
  }
  std::string tableRefusal(const std::string& name, const std::string& table) const {
    tree.write(name, table);
    Options with = options();
    with.mappingFiles = {tree.path(name)};
    return refusal(with);
  }
  std::string configRefusal(const std::string& config) const {
    tree.write("hipify-cpp.yaml", config);
    return refusal(options());
  }

  Scratch tree;
};

TEST_F(Loading, ATableLiesOverTheBuiltInOnesHoweverItIsSaved) {
  for (const auto& [name, table] :
       Files{{"t.yaml", "names:\n  cudaFree: release\n  mine: ours\n"},
             {"t.JSON", "{\n\"cudaFree\": \"release\",\n\"mine\": \"ours\"\n}\n"},
             {"t.json", "{\"custom_map\":\n{\"cudaFree\": \"release\", \"mine\": \"ours\"}}\n"}}) {
    for (const std::string& form : {table, cat(kByteOrderMark, replaceAll(table, "\n", "\r\n")),
                                    std::string(trimmed(table)), "\n\t\n" + table + "\n\n"}) {
      EXPECT_THAT(withTable(name, form), HasSubstr("release(ours);")) << form;
    }
  }
}

TEST_F(Loading, TheReleaseChoosesAmongRows) {
  const std::string table = R"(groups:
    - {removed: '6.10', names: {mine: old}}
    - {added: '6.10', naming: {^m: newM}, by-rule: [mine]})";
  EXPECT_THAT(withTable("t.yaml", table, "6.9"), HasSubstr("(old)"));
  EXPECT_THAT(withTable("t.yaml", table, "6.10"), HasSubstr("(newMine)"));
}

TEST_F(Loading, ABrokenTableIsNamedWithItsLine) {
  for (const auto& [table, message] :
       Files{{"\nname: {a: b}", "t.yaml:2: error: unknown key 'name'; did you mean 'names'?"},
             {"names:\n  a: {too: b}", "t.yaml:2: error: unknown key 'too'; did you mean 'to'?"},
             {"names:\n  a: b\n  a: c", "t.yaml:3: error: duplicate key 'a'"},
             {"names: {a: b}\nsame: [a]", "'a' has two rows for the same release"},
             {"names: {a: {to: b, added: new}}", "'new' is not a release"},
             {"by-rule: [a]", "no naming rule changes 'a'"},
             {"names: [a]", "expected a map of keys and values, found a list"},
             {"version: 2\nunheard-of: 1", "format version 2 needs a newer hipify-cpp"},
             {"target: musa", "this table is for target musa"},
             {"", "t.yaml: error: a table is a map"},
             {"\xFF\xFEn", "t.yaml: error: saved as UTF-16"}}) {
    EXPECT_THAT(tableRefusal("t.yaml", table), HasSubstr(message));
  }
  EXPECT_EQ(tableRefusal("t.json", "{\"a\": \"b\",\n\"a\": \"c\"}"),
            "t.json:2: error: duplicate key \"a\"");
  EXPECT_THAT(tableRefusal("t.json", R"({"a": 1})"), HasSubstr("is not a string"));
}

TEST_F(Loading, AnImportedMapIsAValidTable) {
  tree.write("map.json", R"({"null": "~", "a.h": "b: #c", "yes": "*x"})");
  tree.write("t.yaml", *importMappings(tree.path("map.json"), "rocm"));
  EXPECT_EQ(*validateMappings(tree.path("t.yaml")), 3U);
  const Node table = readYaml(tree.path("t.yaml"));
  EXPECT_EQ(table["names"]["null"].text(), "~");
  EXPECT_EQ(table["headers"]["a.h"].text(), "b: #c");
}

TEST_F(Loading, UnknownTargetsProfilesAndSettingsGetASuggestion) {
  EXPECT_THAT(refusal({.target = "rcom"}), HasSubstr("did you mean 'rocm'?"));
  EXPECT_THAT(refusal({.target = "rocm", .project = "pytroch"}), HasSubstr("mean 'pytorch'?"));
  Options bad = options();
  bad.project = "pytorch";
  EXPECT_THAT(refusal(bad), HasSubstr("not a PyTorch tree"));
  bad = options();
  bad.settings["keepnames"] = "true";
  EXPECT_THAT(refusal(bad), HasSubstr("did you mean 'keep-names'?"));
}

TEST_F(Loading, ABrokenConfigIsNamedWithItsLine) {
  for (const auto& [config, message] :
       Files{{"\nignores: [a]",
              "hipify-cpp.yaml:2: error: unknown key 'ignores'; did you mean 'ignore'?"},
             {"last-passes: [{pass: txet}]", "did you mean 'text'?"},
             {"last-passes:\n- pass: text\n  rule: []", ":3: error: unknown key 'rule'"},
             {"last-passes:\n- pass: text\n  rules: [{regex: '('}]", ":3: error: not an RE2"},
             {"ignore: $includ", "there is no setting 'includ'; did you mean 'include'?"},
             {"ignore: $include\ninclude: $ignore", "a setting refers to itself"},
             {"extends: hipify-cpp.yaml", "extend each other in a circle"},
             {"extends: absent.yaml", "absent.yaml: error: cannot read"},
             {"sources: []", "the profile has no 'sources'"},
             {"release: new", "'new' is not a release"},
             {"version: 2", "needs a newer hipify-cpp"},
             {"- a", "expected a map"}}) {
    EXPECT_THAT(configRefusal(config), HasSubstr(message));
  }
}

TEST_F(Loading, AGpuIsANameInAnyLetterCase) {
  EXPECT_THAT(configRefusal("arch: ['gfx90a$(x)']"), HasSubstr("unknown GPU 'gfx90a$(x)'"));
  tree.write("hipify-cpp.yaml", "arch: [GFX90A, 'gfx942:xnack+', gfx10-3-generic]");
  EXPECT_THAT(loadSettings(options()).settings.values["arch"].texts(),
              testing::ElementsAre("gfx90a", "gfx942:xnack+", "gfx10-3-generic"));
}

TEST_F(Loading, AnEmptyExtendsIsTheDefault) {
  const uint64_t expected = loadSettings(options()).settings.values.hash();
  tree.write("hipify-cpp.yaml", "extends:\nignore: []");
  EXPECT_EQ(loadSettings(options()).settings.values.hash(), expected);
  tree.write("p.yaml", "extends:\nignore: []");
  Options named = options();
  named.project = tree.path("p.yaml");
  EXPECT_EQ(loadSettings(named).settings.values.hash(), expected);
}

TEST_F(Loading, OptionsLieOverTheConfigAndItOverTheProfile) {
  tree.write("conf/p.yaml", "launch: macro\nrelease: '6.1'\ninclude-dirs: [inc]\nignore: [a]");
  tree.write("hipify-cpp.yaml", "release: '6.2'\nignore: [b]\narch: [gfx90a]");
  Options given = options();
  given.project = tree.path("conf/p.yaml");
  given.ignore = {"$c"};
  given.architectures = {"gfx1010"};
  const Node values = loadSettings(given).settings.values;
  EXPECT_EQ(values["launch"].text(), "macro");
  EXPECT_EQ(values["release"].text(), "6.2");
  EXPECT_THAT(values["ignore"].texts(), testing::ElementsAre("b", "$c"));
  EXPECT_THAT(values["arch"].texts(), testing::ElementsAre("gfx1010"));
  EXPECT_THAT(values["include-dirs"].texts(), testing::ElementsAre(tree.path("conf/inc")));
}

TEST(Settings, ReferencesAreSplicedAndConditionsDecide) {
  const Node values = expandSettings(parseYaml(R"(
    flag: no
    inner: [b, c]
    list: [a, $inner, $$d, {e: 1, when: $flag}, {f: $flag, when: {not: $flag}},
           {g: 1, when: {any: [$flag, {same: [x, x]}]}}, {h: 1, when: {all: [$inner, $flag]}}])",
                                               "f"),
                                     {});
  EXPECT_EQ(toYaml(values["list"]), toYaml(parseYaml("[a, b, c, $d, {f: no}, {g: 1}]", "f")));
}

}  // namespace
}  // namespace hipify::test
