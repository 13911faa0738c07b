#include "nvcc/option_table.h"

#include <gmock/gmock.h>
#include <llvm/ADT/STLExtras.h>

#include "hipify/mappings.h"
#include "support/text.h"

namespace hipify::nvcc {
namespace {

using Action = Conversion::Action;

/// The flags that the words become, or the first reason to refuse them.
std::string converted(const Words& words, const std::string& target = "rocm", bool roc = false) {
  const OptionTable table(target, roc);
  Words flags;
  for (const Argument& argument : table.parse(words)) {
    const Conversion conversion = table.convert(argument);
    if (conversion.action == Action::Refuse) return "refused: " + conversion.reason;
    llvm::append_range(flags, conversion.flags);
  }
  return join(flags, "|");
}

TEST(NvccOptions, EverySpellingOfAnOptionMeansTheSame) {
  for (const Words& words : std::vector<Words>{
           {"-Ia", "-Ib"}, {"-I", "a,b"}, {"-I=a,b"}, {"--include-path", "a", "--include-path=b"}})
    EXPECT_EQ(converted(words), "-Ia|-Ib");
  EXPECT_EQ(converted({"-O3", "-O", "2", "-t4", "-m64", "-xcu"}), "-O3|-O2|-x|hip");
}

TEST(NvccOptions, AWholeNameWinsOverAJoinedValue) {
  EXPECT_EQ(converted({"-lineinfo", "-ldl", "-ldir", "x", "-link"}), "-gline-tables-only|-ldl");
  EXPECT_EQ(converted({"-march=native", "-mavx2"}), "-march=native|-mavx2");
}

TEST(NvccOptions, CommasSplitListsUnlessProtected) {
  EXPECT_EQ(converted({"-DA=1,B", R"(-DC=1\,2)", R"(-DD="x,y")", "-DE(a,b)=a"}),
            R"(-DA=1|-DB|-DC=1,2|-DD="x,y"|-DE(a,b)=a)");
  EXPECT_EQ(converted({"-Xcompiler", R"(,"-g","-Wl,-z,now",-Wall -fPIC)", "-Xcompiler", ""}),
            "-g|-Wl,-z,now|-Wall|-fPIC");
  EXPECT_EQ(converted({"-gencode", "arch=compute_80,code=[sm_80,compute_80]", "a.cu"}), "a.cu");
}

TEST(NvccOptions, HostFlagsStayOutOfDeviceCode) {
  EXPECT_EQ(converted({"-Xcompiler=-ffast-math,-Werror"}), "-Xarch_host|-ffast-math");
}

TEST(NvccOptions, LibrariesFollowTheTarget) {
  EXPECT_EQ(converted({"-lcublas,m", "-lcudart_static", "-lculibos"}), "-lhipblas|-lm|-lamdhip64");
  EXPECT_EQ(converted({"-lcublas"}, "rocm", true), "-lrocblas");
  EXPECT_EQ(converted({"-lcublas"}, "musa"), "-lmublas");
  EXPECT_EQ(converted({"-lnppc"}), "refused: the target has no nppc");
}

TEST(NvccOptions, AnArchiveIsCudasOnlyIfTheToolkitHasIt) {
  const OptionTable table("rocm");
  for (const char* file : {"libcuda.so.1", "libcublas_static.a", "libcudadevrt.a"})
    EXPECT_NE(table.findLibraryFile(file), nullptr) << file;
  EXPECT_EQ(table.findLibraryFile("libcuda.a"), nullptr);
}

TEST(NvccOptions, BadValuesAreRefused) {
  EXPECT_EQ(converted({"-o"}), "refused: it needs a value");
  EXPECT_EQ(converted({"-rdc=yes"}), "refused: 'yes' is none of its values: true, false");
}

TEST(NvccOptions, EveryRowSaysWhatBecomesOfItsOption) {
  for (const std::string& target : knownTargets()) {
    const OptionTable table(target);
    for (const Option& option : table.options()) {
      const auto& choices = option.row["values"].entries();
      const std::string value = choices.empty() ? "1" : choices.front().first;
      for (const std::string& name : {"--" + option.name, "-" + option.shortName}) {
        const Argument argument = table.parse({name, value}).front();
        EXPECT_EQ(argument.option, &option) << name;
        EXPECT_THAT(table.convert(argument).reason, Not(testing::HasSubstr("none of its"))) << name;
      }
    }
  }
}

}  // namespace
}  // namespace hipify::nvcc
