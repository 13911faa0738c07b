// Checking one buffer.

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "hipify/check.h"

namespace hipify::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kUnsupported = "\nvoid f() { cudaGraphConditionalHandleCreate(); }\n";
const CheckOptions kForRocm{.translation = {.target = "rocm"}};

TEST(Buffers, GiveTheFindingsOfTheSavedFile) {
  const Scratch tree({{"a.cu", "int saved;\n"}, {"other.cu", std::string(kUnsupported)}});
  const CheckResult unsaved = *checkBuffer(kUnsupported, tree.path("a.cu"), kForRocm);
  ASSERT_EQ(unsaved.findings.size(), 1U);
  EXPECT_EQ(unsaved.findings[0].line, 2U);
  EXPECT_EQ(tree.read("a.cu"), "int saved;\n");

  tree.write("a.cu", kUnsupported);
  CheckOptions named = kForRocm;
  named.translation.paths = {tree.path("a.cu")};
  EXPECT_EQ(toJson(unsaved), toJson(*checkTree(named)));
  EXPECT_TRUE(checkBuffer("", tree.path("a.cu"), kForRocm)->findings.empty());
}

TEST(Buffers, NeedNeitherTheFileNorItsFolder) {
  const Scratch tree;
  EXPECT_TRUE(checkBuffer(kUnsupported, tree.path("new/a.cu"), kForRocm)->fails());
  EXPECT_FALSE(tree.exists("new"));
}

TEST(Buffers, FollowTheConfigBesideThem) {
  const Scratch tree(Files{{"hipify-cpp.yaml", "checks: {unsupported-name: note}\n"}});
  const CheckResult result = *checkBuffer(kUnsupported, tree.path("a.cu"), kForRocm);
  EXPECT_EQ(result.count(Level::Note), 1U);
  EXPECT_FALSE(result.fails());
}

TEST(Buffers, CannotBeCombinedWithAnotherChoiceOfFiles) {
  const Scratch tree;
  CheckOptions options = kForRocm;
  options.staged = true;
  EXPECT_THAT(checkBuffer("", tree.path("a.cu"), options).error().message, HasSubstr("--staged"));
  EXPECT_THAT(checkBuffer("", tree.path(), kForRocm).error().message, HasSubstr("folder"));
}

}  // namespace
}  // namespace hipify::test
