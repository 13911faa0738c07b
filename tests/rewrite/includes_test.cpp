#include <gmock/gmock.h>
#include <unistd.h>

#include "helpers/fixtures.h"

namespace hipify::test {
namespace {

using testing::ElementsAre;
using testing::Key;

Files translatedTree(const Scratch& scratch, Options options = {}) {
  if (options.paths.empty()) options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  EXPECT_TRUE(translated(options).succeeded());
  return scratch.files("out");
}

TEST(Includes, MatchAsWholePaths) {
  EXPECT_EQ(translation("# include <cuda.h>\n#include <my/cuda.h>\n#include \"mycuda.h\"\n#include "
                        "<cub/block/block_scan.cuh>\n",
                        {}, "a.h")
                .text,
            "# include <hip/hip_runtime.h>\n#include <my/cuda.h>\n#include \"mycuda.h\"\n#include "
            "<hipcub/block/block_scan.hpp>\n");
}

TEST(Includes, AProbeAgreesWithItsInclude) {
  EXPECT_EQ(translation("#if __has_include(<cuda_fp16.h>)\n#endif\n", {}, "a.h").text,
            "#if __has_include(<hip/hip_fp16.h>)\n#endif\n");
}

TEST(Includes, WithoutACounterpartAreReported) {
  EXPECT_THAT(checksOf(translation("#include <cuda/ptx>\n", {}, "a.h").findings),
              ElementsAre("unsupported-header"));
}

TEST(Includes, AProjectsOwnHeaderWins) {
  const std::string own = "#include \"cufft.h\"\n#include <curand.h>\n#include \"cusparse.h\"\n";
  const Scratch scratch({{"src/a/a.h", own + "#include <cuda.h>\n"},
                         {"src/a/cufft.h", "#include <cufft.h>\n"},
                         {"src/include/curand.h", ""},
                         {"src/other/cusparse.h", ""},
                         {"src/other/cuda.h", ""}});
  const Files out = translatedTree(scratch);
  EXPECT_EQ(out.at("a/a.h"), own + "#include <hip/hip_runtime.h>\n");
  EXPECT_EQ(out.at("a/cufft.h"), "#include <hipfft/hipfft.h>\n");
}

TEST(Includes, AHeaderOfAnotherProgramInTheTreeDoesNotHideTheToolkits) {
  const std::string line = "#include \"cuda.h\"\n";
  const Scratch scratch(
      {{"src/gemm/a.h", line}, {"src/net/tools/b.h", line}, {"src/net/lib/cuda.h", ""}});
  const Files out = translatedTree(scratch);
  EXPECT_EQ(out.at("gemm/a.h"), "#include \"hip/hip_runtime.h\"\n");
  EXPECT_EQ(out.at("net/tools/b.h"), line);
}

TEST(Includes, AreFollowedWhateverTheirExtension) {
  const Scratch scratch(
      {{"src/a.cpp", "#include \"table.def\"\n#include <version>\n#include \"part.cu\"\n"},
       {"src/table.def", "#include \"deep/more\"\n"},
       {"src/deep/more", "cudaFree(0);"},
       {"src/part.cu", ""},
       {"src/docs/version", "1"},
       {"src/notes.txt", ""}});
  const Files out = translatedTree(scratch);
  EXPECT_THAT(out, ElementsAre(Key("a.cpp"), Key("deep/more"), Key("part.hip"), Key("table.def")));
  EXPECT_EQ(out.at("deep/more"), "hipFree(0);");
  EXPECT_THAT(out.at("a.cpp"), testing::EndsWith("#include \"part.hip\"\n"));
}

TEST(Includes, FromOutsideTheRootAreWrittenInsideTheOutput) {
  const Scratch scratch({{"src/a.cpp", "#include \"../common/x.h\"\n#include <y.h>\n"},
                         {"common/x.h", "#include \"../src/z.h\"\n"},
                         {"api/y.h", "cudaStream_t s;"},
                         {"src/z.h", ""}});
  const Files out = translatedTree(scratch, {.includeDirs = {scratch.path("api")}});
  EXPECT_EQ(out.at("a.cpp"), "#include \"_external/common/x.h\"\n#include \"_external/api/y.h\"\n");
  EXPECT_EQ(out.at("_external/common/x.h"), "#include \"../../z.h\"\n");
  EXPECT_EQ(out.at("_external/api/y.h"), "hipStream_t s;");
}

TEST(Includes, AToolkitOnTheSearchPathIsNotTheProjects) {
  const Scratch scratch(
      {{"src/a.h", "#include <cuda.h>\n"}, {"cuda/cuda.h", ""}, {"cuda/crt/host_defines.h", ""}});
  EXPECT_EQ(translatedTree(scratch, {.includeDirs = {scratch.path("cuda")}}),
            (Files{{"a.h", "#include <hip/hip_runtime.h>\n"}}));
}

TEST(Includes, WorkThroughALinkedRoot) {
  const Scratch scratch(
      {{"src/a.cpp", "#include <x.inc>\n"}, {"src/api/x.inc", "cudaStream_t s;"}});
  ASSERT_EQ(symlink("src", scratch.path("link").c_str()), 0);
  const Files out = translatedTree(
      scratch, {.paths = {scratch.path("link")}, .includeDirs = {scratch.path("link/api")}});
  EXPECT_EQ(out, (Files{{"a.cpp", "#include <x.inc>\n"}, {"api/x.inc", "hipStream_t s;"}}));
}

TEST(Includes, NativeFilesAreCopiedWithWhatTheyInclude) {
  const Files files = {{"src/a.hip", "#include \"b.inc\"\ncudaFree(0);"}, {"src/b.inc", ""}};
  EXPECT_EQ(translatedTree(Scratch(files)),
            (Files{{"a.hip", files.at("src/a.hip")}, {"b.inc", ""}}));
}

}  // namespace
}  // namespace hipify::test
