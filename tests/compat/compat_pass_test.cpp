#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Ported {
  std::string code;                   // What follows the pasted headers.
  std::vector<std::string> headers;   // `WARP`, `INTEGER`, ...
  std::vector<std::string> warnings;  // `line check`
};

// Also checks that a second translation changes nothing.
Ported port(const std::string& text) {
  const Translation first = test::translation(text);
  Ported ported{first.text, {}, {}};
  for (const char* name :
       {"WARP", "GROUPS", "COLLECTIVES", "INTEGER", "ROUNDING", "DEVICE", "HALF", "PTX"}) {
    const std::string end = cat("#endif  // HIPIFY_COMPAT_", name, "_H");
    if (!contains(ported.code, end)) continue;
    ported.headers.emplace_back(name);
    ported.code.erase(0, ported.code.find(end) + end.size());
  }
  for (const Finding& finding : first.findings) {
    if (finding.level != Level::Note)
      ported.warnings.push_back(cat(finding.line, ' ', finding.check));
  }
  return ported;
}

std::string kernel(const std::string& body) {
  return "__global__ void k(int* v) { " + body + " }\n";
}

TEST(CompatPass, GivesWarpFunctionsAndWarpSizeOneWidth) {
  const Ported ported =
      port(kernel("for (int o = warpSize/2; o; o /= 2) *v += __shfl_down_sync(~0u, *v, o);"));
  EXPECT_THAT(ported.code,
              HasSubstr("o = hipify_warp_size/2; o; o /= 2) *v += hipify_shfl_down_sync(~0u,"));
  EXPECT_THAT(ported.headers, ElementsAre("WARP"));
  EXPECT_THAT(ported.warnings, IsEmpty());
}

TEST(CompatPass, WarpSizeAloneNeedsNoHeader) {
  const Ported ported = port(kernel("*v = warpSize; // __shfl_sync\n"));
  EXPECT_THAT(ported.headers, IsEmpty());
  EXPECT_THAT(ported.code, HasSubstr("{ constexpr int warpSize = 32; *v = warpSize;"));
}

TEST(CompatPass, LeavesOtherThingsCalledWarpSize) {
  const Ported ported = port(
      "int f(int warpSize) { return warpSize; }\n"
      "int g() { int warpSize = 4; return warpSize + prop.warpSize; }\n"
      "#define WIDTH warpSize\n" +
      kernel("*v = __ballot(warpSize);"));
  EXPECT_THAT(
      ported.code,
      AllOf(HasSubstr("{ return warpSize; }"), HasSubstr("return warpSize + prop.warpSize;"),
            HasSubstr("WIDTH hipify_warp_size"), HasSubstr("hipify_ballot(hipify_warp_size)")));
  EXPECT_THAT(ported.warnings, ElementsAre("2 warp-size"));
}

TEST(CompatPass, ReportsAWarpSizeThatMayBeTheProjects) {
  const Ported ported =
      port("struct S { int warpSize; };\n__device__ int S::f() { return __ballot(warpSize); }");
  EXPECT_THAT(ported.code, HasSubstr("hipify_ballot(warpSize)"));
  EXPECT_THAT(ported.warnings, ElementsAre("2 warp-size"));
}

TEST(CompatPass, RenamesAProjectsOwnMacroWithItsUses) {
  const Ported ported =
      port("#define __shfl_sync(m, v, l) __shfl(v, l)\n" + kernel("*v = __shfl_sync(1, 2, 3);"));
  EXPECT_THAT(ported.code, AllOf(HasSubstr("#define hipify_shfl_sync(m, v, l) hipify_shfl(v, l)"),
                                 HasSubstr("hipify_shfl_sync(1, 2, 3)")));
}

TEST(CompatPass, LeavesAWarpFunctionThatTheProjectHasPorted) {
  const Ported ported =
      port("#ifdef __HIP_PLATFORM_AMD__\n#define __shfl_sync(m, v, l) __shfl(v, l)\n#endif\n" +
           kernel("*v = __shfl_sync(1, 2, warpSize - 1);"));
  EXPECT_THAT(ported.code, HasSubstr("*v = __shfl_sync(1, 2, warpSize - 1);"));
  EXPECT_THAT(ported.headers, IsEmpty());
}

TEST(CompatPass, KeepsWarpSizeBesideShufflesWrittenForHip) {
  const std::string ownPort =
      "#ifdef __HIPCC__\n#define DOWN(v) __shfl_down(v, 1)\n#else\n"
      "#define DOWN(v) __shfl_down_sync(~0u, v, 1)\n#endif\n" +
      kernel("*v = DOWN(warpSize);");
  EXPECT_THAT(port(ownPort).code, AllOf(HasSubstr(" __shfl_down(v, 1)"), HasSubstr("(warpSize)")));
  EXPECT_THAT(port(ownPort).warnings, IsEmpty());
  EXPECT_THAT(port(ownPort + kernel("*v = __any_sync(~0u, 1);")).warnings,
              ElementsAre("6 warp-size"));
}

TEST(CompatPass, SuppliesOnlyWhatIsUsed) {
  EXPECT_THAT(port(kernel("*v = umin(1, 2) + __fadd_rd(1, 2);")).headers,
              ElementsAre("INTEGER", "ROUNDING"));
  EXPECT_THAT(port(kernel("*v = __ldcg(v) + __vadd4(1, 2);")).warnings, IsEmpty());
  EXPECT_THAT(port(kernel("float umin = s.umin(1) + my::umin(2); atomicAdd(v, 1);")).headers,
              IsEmpty());
  EXPECT_THAT(port(kernel("atomicAdd((__half*)v, 1);")).headers, ElementsAre("HALF"));
}

TEST(CompatPass, ReplacesTheHeadersOfCooperativeGroups) {
  const Ported ported = port("#include <cooperative_groups/reduce.h>\n");
  EXPECT_THAT(ported.headers, ElementsAre("WARP", "GROUPS", "COLLECTIVES"));
  EXPECT_THAT(ported.code, HasSubstr("#include <hip/hip_cooperative_groups.h>"));
}

TEST(CompatPass, PutsTheHeaderBelowTheGuardAndOutsideConditionals) {
  const std::string use = "#if A\n" + kernel("__syncwarp();") + "#endif\n";
  const Ported ported = port("// Licence\n#ifndef G\n#define G\n" + use + "#endif\n");
  EXPECT_THAT(ported.code, AllOf(Not(HasSubstr("#define G")), HasSubstr("#if A\n")));
}

TEST(CompatPass, WarpSizeFollowsEditsOfAnIncludedHeader) {
  const test::Scratch scratch(
      {{"src/a/kernel.cu", "#include \"../sum.cuh\"\n" + kernel("*v = warpSize;")},
       {"src/sum.cuh", ""}});
  const Options options{.paths = {scratch.path("src")}, .output = scratch.path("out")};
  test::translated(options);
  EXPECT_THAT(scratch.read("out/a/kernel.hip"), HasSubstr("warpSize = 32;"));

  scratch.write("src/sum.cuh", "#ifdef __HIPCC__\n#define DOWN(v) __shfl_down(v, 1)\n#endif\n");
  test::translated(options);
  EXPECT_THAT(scratch.read("out/a/kernel.hip"), HasSubstr("{ *v = warpSize;"));
  test::translated({.paths = {scratch.path("out")}, .output = scratch.path("again")});
  EXPECT_EQ(scratch.files("again"), scratch.files("out"));
}

TEST(CompatPass, EverythingThatIsSuppliedCompiles) {
  const test::Scratch scratch;
  const TreeResult result = test::translated(
      {.paths = {test::sourcePath("tests/compat/uses_everything.cu")}, .output = scratch.path()});
  EXPECT_THAT(test::checksOf(result.findings), IsEmpty());
  for (const char* builtins :
       {"-DHIP_ENABLE_WARP_SYNC_BUILTINS", "-UHIP_ENABLE_WARP_SYNC_BUILTINS"}) {
    EXPECT_EQ(test::hipSyntaxErrors(scratch.path("uses_everything.hip"),
                                    {"--offload-arch=gfx90a", "--offload-arch=gfx1010", builtins}),
              "");
  }
}

}  // namespace
}  // namespace hipify
