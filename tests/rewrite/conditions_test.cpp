// What translation makes of `#if`: the project's own ports, and the one device that ported code
// sees.

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kShuffle =
    "__device__ int f(int v) { return __shfl_sync(~0u, v, 0); }\n";

std::string hip(std::string_view text, const Options& options = {}) {
  return translation(text, options).text;
}
std::vector<std::string> checks(std::string_view text, const Options& options = {}) {
  return checksOf(translation(text, options).findings);
}
std::string kernel(std::string_view body) {
  return cat("__global__ void k(int* o) {\n", body, "}\n");
}

/// The translation of a.cu, and the findings of the whole tree.
std::pair<std::string, std::vector<std::string>> inTree(const Files& files) {
  const Scratch tree(files);
  const Scratch out;
  const TreeResult result = translated({.paths = {tree.path()}, .output = out.path()});
  return {out.read("a.hip"), checksOf(result.findings)};
}

TEST(OwnPorts, ALibraryWithAMacroForEachCompilerKeepsItsTests) {
  const std::string forCuda =
      "#ifdef __CUDACC__\n#define LIB_CUDACC 1\n#endif\n"
      "#ifdef __CUDA_ARCH__\n#define LIB_ARCH __CUDA_ARCH__\n#endif\n";
  EXPECT_THAT(hip(forCuda + "#ifdef __HIPCC__\n#define LIB_HIPCC 1\n#endif\n"), HasSubstr(forCuda));
  EXPECT_THAT(hip(forCuda + "#ifdef __HIPCC__\n#define LIB_WAVE 64\n#endif\n"),
              HasSubstr("#ifdef __HIPCC__\n#define LIB_CUDACC"));
}

TEST(Qualifiers, HoldInThePassForTheHostToo) {
  const std::string rest = "#else\n#define BOTH\n#endif\n";
  EXPECT_THAT(hip("#if defined(__CUDA_ARCH__)\n#define BOTH __host__ __device__\n" + rest),
              HasSubstr("#if defined(__HIPCC__)\n"));
  EXPECT_THAT(hip("#ifdef __CUDA_ARCH__\n#define BOTH __device__\n#define ON_GPU 1\n" + rest),
              HasSubstr("#ifdef __HIP_DEVICE_COMPILE__\n"));
}

TEST(Qualifiers, LeaveAMacroThatTellsThePassesApart) {
  for (const char* branches :
       {"#define ON_GPU\n#else\n#define BOTH\n", "#define ON_GPU\n",
        "#else\n#define BOTH\n#define ON_HOST\n", "#else\n#define BOTH\n#include <mutex>\n"}) {
    EXPECT_THAT(hip(cat("#ifdef __CUDA_ARCH__\n#define BOTH __device__\n", branches, "#endif\n")),
                HasSubstr("#ifdef __HIP_DEVICE_COMPILE__\n"));
  }
}

TEST(IncludeGuards, MayBeWrittenWithDefined) {
  EXPECT_EQ(
      translation("#if !defined(A_H)\n#define A_H\n__device__ int f();\n#endif\n", {}, "a.h").text,
      "#if !defined(A_H)\n#define A_H\n#include <hip/hip_runtime.h>\n"
      "__device__ int f();\n#endif\n");
}

TEST(IncludeGuards, DoNotHideTheFindingsOfAFileThatIncludesItself) {
  EXPECT_THAT(checks("#ifndef GENERIC_FILE\n#define GENERIC_FILE \"in.cu\"\n#else\n"
                     "#include <nvml.h>\n#endif\n"),
              ElementsAre("unsupported-header"));
}

TEST(OwnPorts, ASimilarMacroIsNoMark) {
  EXPECT_THAT(hip(cat("#ifndef PROCMON_H\n#define PROCMON_H\n", kShuffle, "#endif\n")),
              HasSubstr("return hipify_shfl_sync("));
  EXPECT_THAT(hip(cat("#ifdef USE_ROCM_PROFILER\n#else\n", kShuffle, "#endif\n")),
              HasSubstr("return hipify_shfl_sync("));
}

TEST(OwnPorts, DefinesDecideBranchesForTranslationToo) {
  const char* const text =
      "#ifdef FAST\nvoid f() { nvmlInit_v2(); cudaGetSurfaceReference(0, 0); }\n#endif\n";
  EXPECT_THAT(checks(text), Not(IsEmpty()));
  EXPECT_THAT(checks(text, {.undefines = {"FAST"}}), IsEmpty());
}

TEST(OwnPorts, AWarpFunctionThatTheProjectDefinesForTheTargetStays) {
  const std::string port = "#define __shfl_sync(m, v, l) __shfl(v, l)\n#endif\n";
  const Options mine{.profileYaml = "own-target-macros: [MINE]"};
  EXPECT_THAT(hip(cat("#ifdef MINE\n", port, kShuffle), mine), Not(HasSubstr("hipify_")));
  EXPECT_THAT(inTree({{"port.h", "#ifdef __HIPCC__\n" + port},
                      {"a.cu", cat("#include \"port.h\"\n", kShuffle)}})
                  .first,
              Not(HasSubstr("hipify_")));
}

TEST(OwnPorts, AFileThatIsNotIncludedChangesNothing) {
  const std::string port = "#ifdef __HIPCC__\n#define __shfl_sync(m, v, l) __shfl(v, l)\n#endif\n";
  EXPECT_THAT(inTree({{"b.cu", port}, {"a.cu", std::string(kShuffle)}}).first,
              HasSubstr("hipify_shfl_sync("));
}

TEST(OwnPorts, AHeaderMayDeriveTheMark) {
  const std::string user = "#if LIB_ON_HIP\nhipError_t e;\n#else\ncudaError_t e;\n#endif\n";
  EXPECT_THAT(inTree({{"config.h", "#ifdef __HIPCC__\n#define LIB_ON_HIP 1\n#endif\n"},
                      {"a.cu", "#include \"config.h\"\n" + user}})
                  .first,
              HasSubstr(user));
}

TEST(OwnPorts, ASwitchThatNothingSetsIsNamed) {
  const std::string text = "#ifdef USE_HIP\nhipError_t e;\n#else\ncudaError_t e;\n#endif\n";
  const Translation result = translation(text + text);
  ASSERT_THAT(checksOf(result.findings), ElementsAre("target-switch"));
  EXPECT_THAT(result.findings[0].message, HasSubstr("build with -DUSE_HIP"));
  EXPECT_THAT(checks(text, {.defines = {"USE_HIP"}}), IsEmpty());
  EXPECT_THAT(checks("#ifdef __HIPCC__\n#define USE_HIP\n#endif\n" + text), IsEmpty());
  EXPECT_THAT(checks("#if defined(USE_HIP) || defined(__HIPCC__)\n#endif\n"), IsEmpty());
}

TEST(OwnPorts, ASwitchIsNamedOnceInARun) {
  const std::string text = "#ifdef USE_HIP\nhipError_t e;\n#endif\n";
  const Scratch tree({{"a.cu", text}, {"b.cu", text}, {"c.cu", text}});
  const Scratch out;
  for (int run = 0; run < 2; ++run) {
    const TreeResult result = translated({.paths = {tree.path()}, .output = out.path()});
    ASSERT_THAT(checksOf(result.findings), ElementsAre("target-switch"));
    EXPECT_THAT(result.findings[0].message, HasSubstr("(also tested in 2 other files)"));
  }
}

TEST(OwnPorts, AHeaderBehindItsProbeIsNoFault) {
  const char* const text = "#if __has_include(<nvml.h>)\n#include <nvml.h>\n#endif\n";
  EXPECT_THAT(checks(text), IsEmpty());
  EXPECT_THAT(checks(text, {.target = "musa"}), IsEmpty());
  EXPECT_THAT(checks("#include <nvml.h>\n"), ElementsAre("unsupported-header"));
}

TEST(OwnNames, OneThatTheTargetHasTooIsRenamed) {
  const std::string own = "__device__ unsigned __lanemask_lt() { return 1; }\n";
  const std::string use = kernel("*o = __lanemask_lt();\n");
  EXPECT_THAT(hip(own + use), HasSubstr("*o = __lanemask_lt_own();"));
  EXPECT_THAT(inTree({{"own.h", own}, {"a.cu", "#include \"own.h\"\n" + use}}).first,
              HasSubstr("*o = __lanemask_lt_own();"));
  EXPECT_THAT(hip(cat("#ifndef __HIPCC__\n", own, "#endif\n", use)), Not(HasSubstr("_own")));
  EXPECT_THAT(checks(use), ElementsAre("own-name"));
}

TEST(OneDevice, TheArchitectureHasANumberInDeviceCodeOnly) {
  const std::string text =
      kernel("#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600\n*o = __CUDA_ARCH__;\n#endif\n");
  const Translation result = translation(text);
  EXPECT_THAT(result.text,
              HasSubstr("#ifdef __HIP_DEVICE_COMPILE__\n#define HIPIFY_CUDA_ARCH 700\n#endif\n"));
  EXPECT_THAT(result.text, HasSubstr("#if defined(__HIP_DEVICE_COMPILE__) && HIPIFY_CUDA_ARCH >= "
                                     "600\n*o = HIPIFY_CUDA_ARCH;"));
  ASSERT_FALSE(result.findings.empty());
  EXPECT_EQ(result.findings[0].message,
            "'__CUDA_ARCH__' is taken as 700 in device code, so this branch is taken");
  EXPECT_THAT(hip(text, {.cudaArch = "sm_86"}), HasSubstr("#define HIPIFY_CUDA_ARCH 860\n"));
}

TEST(OneDevice, ANumberInParenthesesIsStillANumber) {
  for (const char* test :
       {"700 <= (@)", "((@)) >= 700", "(@) % 100", "(@) - 0 > 600", "MAJOR(@)"}) {
    EXPECT_THAT(hip(cat("#if ", replaceAll(test, "@", "__CUDA_ARCH__"), "\n#endif\n")),
                HasSubstr(cat("#if ", replaceAll(test, "@", "HIPIFY_CUDA_ARCH"), '\n')));
  }
  EXPECT_THAT(hip("#if !((__CUDA_ARCH__)) || (__CUDA_ARCH__ > 0)\n#endif\n"),
              HasSubstr("#if !((__HIP_DEVICE_COMPILE__)) || (__HIP_DEVICE_COMPILE__ > 0)\n"));
}

TEST(OneDevice, AMacroMayHoldTheTest) {
  EXPECT_THAT(
      hip("#define HAS defined(CUDA_VERSION) && defined __CUDA_FP16_H__\n"),
      HasSubstr("#define HAS defined(HIP_VERSION) && defined HIP_INCLUDE_HIP_HIP_FP16_H\n"));
}

TEST(OneDevice, AWordThatOnlyLooksLikeATrapIsWork) {
  EXPECT_THAT(checks(kernel("#if __CUDA_ARCH__ >= 800\nextrapolate(o);\n#endif\n")),
              ElementsAre("arch-test"));
}

TEST(OneDevice, AKernelNeverSilentlyBecomesEmpty) {
  for (const char* otherwise : {"", "#else\nassert(false);\n", "#else\n(void)o;\n__trap();\n"}) {
    const std::string text =
        kernel(cat("#if __CUDA_ARCH__ >= 800\n*o = 1;\n", otherwise, "#endif\n"));
    EXPECT_THAT(checks(text), ElementsAre("arch-test")) << text;
    EXPECT_THAT(checks(text, {.cudaArch = "sm_80"}), IsEmpty()) << text;
  }
  EXPECT_THAT(checks(kernel("#if __CUDA_ARCH__ >= 800\n*o = 1;\n#else\n*o = 2;\n#endif\n")),
              IsEmpty());
  EXPECT_THAT(
      inTree({{"has.h", "#if __CUDA_ARCH__ >= 900\n#define HAS_IT\n#endif\n"},
              {"a.cu", "#include \"has.h\"\n" + kernel("#ifdef HAS_IT\n*o = 1;\n#endif\n")}})
          .second,
      ElementsAre("arch-test"));
}

TEST(OneDevice, NorDoesOneThatGivesWayToAStubOrReturnsAtOnce) {
  const std::string work = kernel("*o = 1;\n");
  EXPECT_THAT(checks(cat("#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800\n", kernel(""),
                         "#else\n", work, "#endif\n")),
              ElementsAre("arch-test"));
  EXPECT_THAT(checks(kernel("#if __CUDA_ARCH__ < 750\nreturn;\n#endif\n*o = 1;\n")),
              ElementsAre("arch-test"));
  EXPECT_THAT(checks(kernel("#if __CUDA_ARCH__ < 600\nreturn;\n#endif\n*o = 1;\n")), IsEmpty());
  EXPECT_THAT(checks(cat("#if __CUDA_ARCH__ >= 800\n", work, "#else\n", work, "#endif\n")),
              IsEmpty());
}

TEST(OneDevice, CodeForNewerGpusDrawsNoFinding) {
  EXPECT_THAT(checks(kernel("#if __CUDA_ARCH__ >= 900\nasm(\"wgmma.fence.sync.aligned;\");\n"
                            "#else\n*o = 1;\n#endif\n")),
              IsEmpty());
}

TEST(OneDevice, FallbacksForOldToolkitsStayOff) {
  EXPECT_THAT(hip("#if defined(CUDART_VERSION) && CUDART_VERSION < 11000\n#endif\n"),
              HasSubstr("#if defined(HIP_VERSION) && 12000 /* CUDART_VERSION */ < 11000\n"));
  EXPECT_THAT(hip("#if __CUDACC_VER_MAJOR__ >= 9\n#endif\n"),
              HasSubstr("#ifdef __HIPCC__\n#define HIPIFY_CUDACC_VER_MAJOR 12\n#endif\n"
                        "#if HIPIFY_CUDACC_VER_MAJOR >= 9\n"));
}

TEST(OneDevice, ANumberThatTheProjectStatesForTheTargetStays) {
  const std::string text =
      "#ifdef __HIPCC__\n#define __CUDA_ARCH__ 1300\n#endif\n#if __CUDA_ARCH__ >= 800\n#endif\n";
  EXPECT_THAT(hip(text), HasSubstr(text));
}

TEST(OneDevice, WarpsHave32LanesWhateverElseTheFileUses) {
  EXPECT_THAT(hip(kernel("*o = warpSize;\n")), HasSubstr("{ constexpr int warpSize = 32;\n"));
  EXPECT_THAT(hip("#define LANES warpSize\n"), HasSubstr("#define LANES hipify_warp_size\n"));
  EXPECT_THAT(hip(kernel("int warpSize = 8;\n*o = warpSize;\n")), Not(HasSubstr("32")));
}

TEST(Findings, CarryTheirRangeAndTheProfilesLevel) {
  const char* const text = "\n#include <nvml.h>\n";
  const Finding finding = translation(text).findings.at(0);
  EXPECT_EQ(std::tuple(finding.line, finding.column, finding.endLine, finding.endColumn),
            std::tuple(2, 11, 2, 17));
  EXPECT_THAT(checks(text, {.profileYaml = "checks: {unsupported-header: off}"}), IsEmpty());
  EXPECT_THAT(checks("k<<<1, 2", {.profileYaml = "checks: {unclosed-launch: off}"}),
              ElementsAre("unclosed-launch"));
}

}  // namespace
}  // namespace hipify::test
