// The functions for build tools report what they cannot do.

#include "hipify/build.h"

#include <gmock/gmock.h>

#include "helpers/fixtures.h"

namespace hipify::test {
namespace {

using testing::HasSubstr;

class ForBuilds : public testing::Test {
 protected:
  /// Whether Make would run the translation again, given that rule and a new stamp.
  bool isOutOfDate(const std::string& rule) const {
    tree.write("Makefile", rule + "stamp:\n\ttrue\n");
    tree.write("stamp", "");
    const ProgramResult asked = runProgram({"make", "-q", "-C", tree.path(), "stamp"});
    EXPECT_LE(asked.status, 1) << asked.error;
    return asked.status == 1;
  }

  Scratch tree{{{"src/a.cu", "int a;\n"}, {"profile.yaml", "version: 1\n"}}};
  Options options{.target = "rocm",
                  .project = tree.path("profile.yaml"),
                  .paths = {tree.path("src")},
                  .output = tree.path("out")};
};

TEST_F(ForBuilds, TheRuleListsSourcesAndProfiles) {
  const TreeResult result = translated(options);
  const std::string rule = *makeDepfile("stamp", options, result);
  EXPECT_THAT(rule, HasSubstr(tree.path("src/a.cu")));
  EXPECT_THAT(rule, HasSubstr(tree.path("profile.yaml")));
  EXPECT_EQ(toDepfile("stamp", options, result), rule);
  EXPECT_FALSE(isOutOfDate(rule));
}

TEST_F(ForBuilds, SettingsThatNoLongerLoadAreAnErrorOrForceAnotherRun) {
  const TreeResult result = translated(options);
  tree.write("profile.yaml", "no-such-key: 1\n");
  EXPECT_THAT(makeDepfile("stamp", options, result).error().message, HasSubstr("no-such-key"));
  const std::string rule = toDepfile("stamp", options, result);
  EXPECT_THAT(rule, HasSubstr(tree.path("src/a.cu")));
  EXPECT_TRUE(isOutOfDate(rule));
}

TEST_F(ForBuilds, SoIsANameThatMakeCannotTake) {
  tree.write("src/b;c.cu", "int b;\n");
  const TreeResult result = translated(options);
  EXPECT_EQ(makeDepfile("stamp", options, result).error().path, tree.path("src/b;c.cu"));
  EXPECT_TRUE(isOutOfDate(toDepfile("stamp", options, result)));
}

TEST_F(ForBuilds, AnOutputThatIsGoneCannotBeTouched) {
  TreeResult result = translated(options);
  result.files[0].output = "gone.hip";
  EXPECT_EQ(touchIncluders(result).error().path, tree.path("out/gone.hip"));
}

}  // namespace
}  // namespace hipify::test
