#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Translation convertOnce(const std::string& text, Options options) {
  const test::Scratch scratch({{"src/CMakeLists.txt", text}});
  options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  options.buildFiles = true;
  const TreeResult result = test::translated(options);
  const bool failed = !result.succeeded();
  return {.text = failed ? text : scratch.read("out/CMakeLists.txt"),
          .findings = result.findings,
          .failed = failed};
}

// Also checks that a second conversion changes nothing.
Translation convert(const std::string& text, const Options& options = {}) {
  Translation first = convertOnce(text, options);
  EXPECT_EQ(convertOnce(first.text, options).text, first.text);
  return first;
}

std::vector<std::string> warningsOf(const std::string& text) {
  std::vector<std::string> warnings;
  for (const Finding& finding : convert(text).findings) {
    if (finding.level != Level::Note)
      warnings.push_back(cat(finding.line, ':', finding.column, ' ', finding.subject));
  }
  return warnings;
}

TEST(BuildFiles, ConvertsTheUsualFormsForRocm) {
  const std::pair<const char*, const char*> cases[] = {
      {"project(CUDA LANGUAGES CXX CUDA)", "project(CUDA LANGUAGES CXX HIP)"},
      {"PROJECT (a CUDA C)", "PROJECT (a HIP C)"},
      {R"(project(a DESCRIPTION "My CUDA code" LANGUAGES CUDA))",
       R"(project(a DESCRIPTION "My CUDA code" LANGUAGES HIP))"},
      {"enable_language(CUDA)", "enable_language(HIP)"},
      {"find_package(CUDAToolkit 12.1 REQUIRED COMPONENTS cublas)", "find_package(hip REQUIRED)"},
      {"add_library(a a.cu \"b c.cu\" d.cuh e.cu.cc f.cu)",
       "add_library(a a.hip \"b c.hip\" d.cuh e.cu.cc f.hip)"},
      {"file(GLOB S src/*.cu) # *.cu", "file(GLOB S src/*.hip) # *.cu"},
      {"  target_link_libraries(a CUDA::cudart CUDA::cublas CUDA::cublas_static)",
       "  find_package(hipblas REQUIRED)\n  target_link_libraries(a hip::host roc::hipblas "
       "roc::hipblas)"},
      {"set(CMAKE_CUDA_ARCHITECTURES 75 80-real)",
       "set(CMAKE_HIP_ARCHITECTURES ${CMAKE_HIP_ARCHITECTURES})"},
      {"set_target_properties(a PROPERTIES CUDA_STANDARD 17)",
       "set_target_properties(a PROPERTIES HIP_STANDARD 17)"},
      {"set(CMAKE_CUDA_FLAGS \"${CMAKE_CUDA_FLAGS} -G --extended-lambda -Xcompiler=-Wall\")",
       "set(CMAKE_HIP_FLAGS \"${CMAKE_HIP_FLAGS} -g -Wall\")"},
      {"target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)",
       "target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-gline-tables-only>)"},
      {"set(S a.cu # b.cu )\r\n c.cu)\r\n", "set(S a.hip # b.cu )\r\n c.hip)\r\n"},
  };
  for (const auto& [cuda, hip] : cases) {
    EXPECT_EQ(convert(cuda).text, hip);
    EXPECT_THAT(warningsOf(cuda), IsEmpty()) << cuda;
  }
}

TEST(BuildFiles, LeavesCommentsMessagesAndTheProjectsNames) {
  const char* text =
      "#[=[ enable_language(CUDA) ]]\n]=]\noption(WITH_CUDA \"Use CUDA :)\" ON)\n"
      "message(STATUS \"CUDA::cudart a.cu\")\nset(CUDA_SOURCES [[(]])\n";
  EXPECT_EQ(convert(text).text, text);
  EXPECT_THAT(warningsOf(text), IsEmpty());
}

TEST(BuildFiles, UsesTheGivenArchitectures) {
  EXPECT_EQ(convert("set_property(TARGET a PROPERTY CUDA_ARCHITECTURES \"70;80\")",
                    {.target = "rocm", .architectures = {"gfx90a", "gfx1100"}})
                .text,
            "set_property(TARGET a PROPERTY HIP_ARCHITECTURES \"gfx90a;gfx1100\")");
}

TEST(BuildFiles, ReportsWhatItCannotConvert) {
  EXPECT_THAT(
      warningsOf("target_link_libraries(a CUDA::nppc)\nset(CMAKE_CUDA_FLAGS -maxrregcount=64)\n"
                 "if(CUDAToolkit_VERSION VERSION_LESS 12)\ncuda_add_library(a)\n"),
      ElementsAre("1:25 CUDA::nppc", "2:22 -maxrregcount", "3:4 CUDAToolkit_VERSION",
                  "4:1 cuda_add_library"));
}

TEST(BuildFiles, KeepsSourceNamesThatTheRunKeeps) {
  const Translation kept = convert("add_library(a a.cu)", {.keepNames = true});
  EXPECT_EQ(kept.text, "add_library(a a.cu)");
  EXPECT_THAT(test::checksOf(kept.findings), ElementsAre("build-file"));
}

TEST(BuildFiles, RefusesACommandThatNeverCloses) { EXPECT_TRUE(convert("set(a.cu \")").failed); }

TEST(BuildFiles, ConvertsForMusa) {
  const std::string text =
      convert(
          "project(a LANGUAGES CXX CUDA)\nadd_executable(a a.cu b.cuh)\n"
          "set(CMAKE_CUDA_ARCHITECTURES 80)\ntarget_link_libraries(a CUDA::cublas)\n",
          {.target = "musa", .architectures = {"mp_22"}})
          .text;
  for (const char* wanted : {"project(a LANGUAGES CXX)\n",
                             "find_package(MUSA REQUIRED)\nmusa_add_executable(a a.mu b.muh)",
                             "\"mp_22\"", "(a MUSA::mublas)"}) {
    EXPECT_THAT(text, HasSubstr(wanted));
  }
}

}  // namespace
}  // namespace hipify
