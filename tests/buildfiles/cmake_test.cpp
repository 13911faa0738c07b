#include "converted.h"

namespace hipify {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string convert(const std::string& text, const Options& options = {}) {
  return test::converted({{"CMakeLists.txt", text}}, options).files["CMakeLists.txt"];
}

std::vector<std::string> warningsOf(const std::string& text) {
  return test::convertedOnce({{"CMakeLists.txt", text}}, {}).warnings;
}

/// Each case is a file of its own, below one that has found the toolkit.
void expectConverted(const Cases& cases, const Options& options = {}) {
  test::Files files = {{"CMakeLists.txt", "project(p CUDA)\n"}};
  for (size_t index = 0; index < cases.size(); ++index)
    files[cat(index, ".cmake")] = cases[index].first;
  test::Converted result = test::converted(files, options);
  for (size_t index = 0; index < cases.size(); ++index)
    EXPECT_EQ(result.files[cat(index, ".cmake")], cases[index].second) << cases[index].first;
  EXPECT_THAT(result.warnings, IsEmpty());
}

TEST(CMakeFiles, EnablesTheLanguageWithWhatPortedCodeNeeds) {
  const Cases cases = {
      {"project(CUDA LANGUAGES CXX CUDA)", "project(CUDA LANGUAGES CXX HIP)"},
      {"PROJECT (a CUDA C)", "PROJECT (a HIP C)"},
      {R"x(project(a DESCRIPTION "My CUDA :)" LANGUAGES CUDA))x",
       R"x(project(a DESCRIPTION "My CUDA :)" LANGUAGES HIP CXX))x"},
      {"project(a CUDA)", "project(a HIP CXX)"},
      {"enable_language(CUDA)", "enable_language(HIP)"},
      {"find_package(CUDAToolkit 12.1 REQUIRED COMPONENTS cublas)", "find_package(hip REQUIRED)"}};
  for (const auto& [cuda, hip] : cases) {
    const std::string text = convert(cuda, {.defines = {"MINE=1"}});
    EXPECT_THAT(text, HasSubstr(hip));
    EXPECT_THAT(text, HasSubstr("__HIP_PLATFORM_AMD__ HIP_ENABLE_WARP_SYNC_BUILTINS MINE=1)"));
  }
}

TEST(CMakeFiles, DefinesTheProjectsOwnSwitch) {
  test::Converted result = test::convertedOnce(
      {{"CMakeLists.txt", "project(p CUDA)"}, {"a.cu", "#ifdef USE_HIP\nint a;\n#endif\n"}}, {});
  EXPECT_THAT(result.files["CMakeLists.txt"], HasSubstr(" USE_HIP)"));
}

TEST(CMakeFiles, RenamesSources) {
  expectConverted({
      {"add_library(a a.cu \"b c.cu\" d.cuh e.cu.cc f.CU)",
       "add_library(a a.hip \"b c.hip\" d.cuh e.cu.cc f.hip)"},
      {"file(GLOB S src/*.cu *.c*) # *.cu", "file(GLOB S src/*.hip *.c* *.hip) # *.cu"},
      {"set(S a.cu # b.cu )\r\n c.cu)\r\n", "set(S a.hip # b.cu )\r\n c.hip)\r\n"},
      {R"(list(FILTER S INCLUDE REGEX "\\.(cu|cpp)$"))",
       R"(list(FILTER S INCLUDE REGEX "\\.(hip|cpp)$"))"},
      {"configure_file(k.cu.in k.cu)", "configure_file(k.cu.in k.hip)"},
  });
}

TEST(CMakeFiles, ConvertsLibrariesWhereverTheyAreLinked) {
  const std::string find = "find_package(hipblas REQUIRED)\n";
  expectConverted({
      {"  target_link_libraries(a CUDA::cudart CUDA::cublas_static)",
       "  " + find + "  target_link_libraries(a hip::host roc::hipblas)"},
      {"target_link_libraries(a cublas cuda m)",
       find + "target_link_libraries(a roc::hipblas hip::host m)"},
      {"link_libraries(-lcufft)", "find_package(hipfft REQUIRED)\nlink_libraries(hip::hipfft)"},
      {"set(LIBS cublas)\ntarget_link_libraries(a ${LIBS})",
       find + "set(LIBS roc::hipblas)\ntarget_link_libraries(a ${LIBS})"},
      {"target_link_libraries(a ${CUDA_LIBRARIES} ${CUDA_CUBLAS_LIBRARIES} "
       "${CUDA_cudadevrt_LIBRARY})",
       find + "target_link_libraries(a hip::host roc::hipblas)"},
      {R"(string(APPEND CMAKE_EXE_LINKER_FLAGS " -lcurand"))",
       R"(string(APPEND CMAKE_EXE_LINKER_FLAGS " -lhiprand"))"},
      {"add_subdirectory(cublas)", "add_subdirectory(cublas)"},
      {"add_library(nccl x.c)\nlink_libraries(nccl)",
       "add_library(nccl x.c)\nlink_libraries(nccl)"},
  });
  EXPECT_THAT(convert("target_link_libraries(a CUDA::cublas)", {.roc = true}),
              HasSubstr("(a roc::rocblas)"));
}

TEST(CMakeFiles, ConvertsFlagsByTheTableOfOptions) {
  expectConverted({
      {R"(set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -G --extended-lambda -Xcompiler=-Wall,-fPIC"))",
       R"(set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -g -Wall -fPIC"))"},
      {R"(set(CMAKE_CUDA_FLAGS "--Werror all-warnings --restrict --cudart=shared -O2"))",
       R"(set(CMAKE_HIP_FLAGS "-O2"))"},
      {R"(set(CMAKE_CUDA_FLAGS "-Xcompiler \"-Wall -Wextra\" -std=c++14"))",
       R"(set(CMAKE_HIP_FLAGS "-Wall -Wextra -std=c++17"))"},
      {"set(CMAKE_CUDA_FLAGS -Xcompiler=-Wall,-g)", R"(set(CMAKE_HIP_FLAGS "-Wall -g"))"},
      {"target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo -Xptxas -v -G>)",
       "target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-gline-tables-only -g>)"},
      {"target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)\nb()",
       "b()"},
      {R"(add_compile_options("$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:-Xcompiler -Wall>"))",
       R"(add_compile_options("$<$<COMPILE_LANG_AND_ID:HIP,Clang>:SHELL:-Wall>"))"},
      {"set(OWN -G -t 4)\nadd_compile_options($<$<COMPILE_LANGUAGE:CUDA>:${OWN}>)",
       "set(OWN -g)\nadd_compile_options($<$<COMPILE_LANGUAGE:HIP>:${OWN}>)"},
      {"list(APPEND MORE -Xcompiler ${JOINED})", R"(list(APPEND MORE "SHELL:${JOINED}"))"},
      {"list(APPEND SOME -O2 # fast\n  -lineinfo -gencode arch=compute_70,code=sm_70)",
       "list(APPEND SOME -O2 # fast\n  -gline-tables-only)"},
      {"execute_process(COMMAND cmake -G Ninja -t x)",
       "execute_process(COMMAND cmake -G Ninja -t x)"},
      {"add_compile_definitions(S=cudaStream_t WITH_CUDA)",
       "add_compile_definitions(S=hipStream_t WITH_CUDA)"},
      {"add_compile_options(-Werror -Wall)", "add_compile_options(-Werror -Wall)"},
  });
}

TEST(CMakeFiles, KeepsEachFlagWhole) {
  expectConverted({
      {R"(add_compile_options(-G -DA="a,b" "-DB=\"c,d\"" -DC=1\\,2))",
       R"(add_compile_options(-g -DA="a,b" "-DB=\"c,d\"" -DC=1,2))"},
      {R"(set(CMAKE_CUDA_FLAGS "-DS=\\\"a,b\\\" -G"))",
       R"(set(CMAKE_HIP_FLAGS "-DS=\\\"a,b\\\" -g"))"},
      // CMake would drop the second -include.
      {"add_compile_options(-G --pre-include a.h --pre-include b.h)",
       R"(add_compile_options(-g "SHELL:-include a.h" "SHELL:-include b.h"))"},
      {R"(set_source_files_properties(a.cu PROPERTIES COMPILE_FLAGS "-G -O0"))",
       R"(set_source_files_properties(a.hip PROPERTIES COMPILE_FLAGS "-g -O0"))"},
      {"link_libraries(optimized cudadevrt debug a)", "link_libraries(debug a)"},
  });
}

TEST(CMakeFiles, ReportsFlagsThatStayAndMeanSomethingElse) {
  EXPECT_THAT(warningsOf("project(p CUDA)\nset(F -Ofast)\nadd_compile_options(-ffast-math ${F})\n"
                         "add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Ofast>)\n"
                         "add_compile_options($<$<COMPILE_LANGUAGE:CXX,CUDA>:-Ofast>)\n"
                         "add_compile_options($<IF:$<CONFIG:Debug>,-g,-lineinfo>)\n"),
              ElementsAre("3:21 -ffast-math", "3:33 -Ofast", "5:52 -Ofast",
                          "6:21 $<IF:$<CONFIG:Debug>,-g,-lineinfo>"));
}

TEST(CMakeFiles, FollowsTheLanguageThroughVariables) {
  const std::string asks = "get_property(all GLOBAL PROPERTY ENABLED_LANGUAGES)\n";
  expectConverted(
      {{asks + "if(\"CUDA\" IN_LIST all OR MINE STREQUAL CUDA)\nlist(FIND all CUDA at)",
        asks + "if(\"HIP\" IN_LIST all OR MINE STREQUAL CUDA)\nlist(FIND all HIP at)"}});
  const std::string text = convert("set(L CUDA)\nproject(p CXX ${L})\nif(L STREQUAL CUDA)");
  for (const char* wanted :
       {"set(L HIP)\nproject(p CXX ${L})\nfind_package(hip QUIET)\nif(hip_FOUND)\n",
        "if(L STREQUAL HIP)"})
    EXPECT_THAT(text, HasSubstr(wanted));
}

TEST(CMakeFiles, RaisesTheStandardOnlyWhereCudaIsUsed) {
  expectConverted({{"set(CMAKE_CUDA_STANDARD 14)", "set(CMAKE_HIP_STANDARD 17)"},
                   {"set(CMAKE_CXX_STANDARD 20)", "set(CMAKE_CXX_STANDARD 20)"},
                   {"target_compile_features(a PUBLIC cuda_std_11 cxx_std_14)",
                    "target_compile_features(a PUBLIC hip_std_17 cxx_std_17)"},
                   {"set_target_properties(a PROPERTIES CUDA_STANDARD 14)",
                    "set_target_properties(a PROPERTIES HIP_STANDARD 17)"}});
  const std::string old = "set(CMAKE_CXX_STANDARD 11)";
  EXPECT_EQ(test::converted({{"CMakeLists.txt", "project(p CUDA)"}, {"zlib/CMakeLists.txt", old}})
                .files["zlib/CMakeLists.txt"],
            old);
}

TEST(CMakeFiles, ReplacesArchitectures) {
  expectConverted(
      {{"set(CMAKE_CUDA_ARCHITECTURES 75 80-real)\nb()", "b()"},
       {"list(APPEND CMAKE_CUDA_ARCHITECTURES 90)\nb()", "b()"},
       {"list(GET CMAKE_CUDA_ARCHITECTURES 0 x)", "list(GET CMAKE_HIP_ARCHITECTURES 0 x)"},
       {"set_target_properties(a PROPERTIES CUDA_ARCHITECTURES ${MINE})",
        R"(set_target_properties(a PROPERTIES HIP_ARCHITECTURES "${CMAKE_HIP_ARCHITECTURES}"))"}});
  expectConverted({{"set_property(TARGET a PROPERTY CUDA_ARCHITECTURES 70 80)",
                    R"(set_property(TARGET a PROPERTY HIP_ARCHITECTURES "gfx90a;gfx1100"))"},
                   {R"(set(CMAKE_CUDA_ARCHITECTURES ${A} CACHE STRING "a"))",
                    R"(set(CMAKE_HIP_ARCHITECTURES "gfx90a;gfx1100" CACHE STRING "a"))"}},
                  {.architectures = {"gfx90a", "gfx1100"}});
}

TEST(CMakeFiles, AnswersTestsOfTheToolkitAsTheSourcesSeeIt) {
  expectConverted(
      {{"if(CUDAToolkit_VERSION VERSION_LESS 11.2)", R"(if("12.0.140" VERSION_LESS 11.2))"},
       {"if(${CUDA_VERSION_MAJOR} GREATER 9 AND DEFINED CUDA_VERSION)",
        "if(12 GREATER 9 AND TRUE)"},
       {"if(CMAKE_CUDA_COMPILER_ID STREQUAL NVIDIA)", R"(if("NVIDIA" STREQUAL NVIDIA))"}});
  EXPECT_THAT(test::translation("#if CUDA_VERSION >= 11000\n#endif\n").text, HasSubstr("12000"));
}

TEST(CMakeFiles, ReplacesFindCuda) {
  const std::string text = convert(
      "find_package(CUDA REQUIRED)\nlist(APPEND CUDA_NVCC_FLAGS -arch=sm_35;-O2)\n"
      "CUDA_ADD_EXECUTABLE(a a.cu OPTIONS -G)\ncuda_add_cublas_to_target(a)\n");
  for (const char* wanted : {"enable_language(HIP)", "list(APPEND HIP_HIPCC_FLAGS -O2)",
                             "add_executable(a a.hip)\nhip_set_up_target(a -g)",
                             "target_link_libraries(a roc::hipblas)"})
    EXPECT_THAT(text, HasSubstr(wanted));
}

TEST(CMakeFiles, CompilesSourcesInPlaceOfFindCudasObjects) {
  for (const char* command : {"cuda_compile(O a.cu a.h SHARED OPTIONS -G)",
                              "cuda_wrap_srcs(t OBJ O a.cu a.h OPTIONS -G)"}) {
    EXPECT_THAT(convert(command),
                HasSubstr("set(O a.hip a.h)\nlist(FILTER O INCLUDE REGEX "
                          "\"\\\\.(hip|[cC][uU])$\")\nhip_flags_now(hip_flags -g)\n"));
  }
  EXPECT_EQ(convert("cuda_detect_installed_gpus(G)", {.cudaArch = "sm_86"}), "set(G 8.6)");
}

TEST(CMakeFiles, LetsNeighboursSeeAToolkitThatOneFolderFinds) {
  test::Converted result =
      test::converted({{"CMakeLists.txt", "project(p)\n"},
                       {"gpu/CMakeLists.txt", "find_package(CUDA)\ncuda_add_library(a a.cu)\n"},
                       {"app/CMakeLists.txt", "project(app)\n"}});
  EXPECT_THAT(result.files["CMakeLists.txt"], HasSubstr("project(p)\nfind_package(hip QUIET)\n"));
  EXPECT_THAT(result.files["CMakeLists.txt"], HasSubstr("  enable_language(HIP)\n"));
  EXPECT_EQ(result.files["app/CMakeLists.txt"], "project(app)\n");
}

TEST(CMakeFiles, GivesTemplatesTheOldNames) {
  test::Converted result =
      test::convertedOnce({{"CMakeLists.txt", "configure_file(c.h.in c.h)"},
                           {"c.h.in", "#cmakedefine CUDA_FOUND\ncudaError_t e;\n"}},
                          {});
  EXPECT_EQ(result.files["CMakeLists.txt"],
            "set(CUDA_FOUND \"${hip_FOUND}\")\nconfigure_file(c.h.in c.h)");
  EXPECT_THAT(result.files["c.h.in"], HasSubstr("#cmakedefine CUDA_FOUND\nhipError_t e;"));
}

TEST(CMakeFiles, LeavesCommentsMessagesAndTheProjectsNames) {
  const std::string text =
      "#[=[ enable_language(CUDA) ]]\n]=]\noption(WITH_CUDA \"Use a.cu :)\" ON)\n"
      "message(STATUS \"CUDA::cudart a.cu -G\")\nset(CUDA_SOURCES [[(]])\n"
      "target_compile_definitions(a PRIVATE CUDA_FOUND)\n";
  expectConverted({{text, text}});
}

TEST(CMakeFiles, ReportsWhatItCannotConvert) {
  EXPECT_THAT(warningsOf("target_link_libraries(a CUDA::nppc)\nset(CMAKE_CUDA_FLAGS --novel -ptx)\n"
                         "cuda_compile_ptx(a)\nlist(GET CMAKE_CUDA_ARCHITECTURES 0 x)\n"
                         "add_definitions(-DARCH=${x})\nif(TARGET CUDA::nvml)\n"),
              ElementsAre("1:25 CUDA::nppc", "2:22 --novel", "2:30 -ptx", "3:1 cuda_compile_ptx",
                          "5:17 -DARCH=${x}", "6:11 CUDA::nvml"));
}

TEST(CMakeFiles, SetsTheLanguageOfSourcesThatKeepTheirNames) {
  EXPECT_EQ(convert("add_library(a a.cu b.cpp)", {.keepNames = true}),
            "add_library(a a.cu b.cpp)\nset_source_files_properties(a.cu PROPERTIES LANGUAGE HIP)");
}

TEST(CMakeFiles, RefusesACommandThatNeverCloses) {
  EXPECT_TRUE(test::convertedOnce({{"CMakeLists.txt", "set(a.cu \")"}}, {}).failed);
}

TEST(CMakeFiles, RunsAProfilesOwnRules) {
  const Options options{.profileYaml =
                            "build-file-passes: [{pass: cmake, rules: [{find: OLD, to: NEW}]}]"};
  EXPECT_EQ(convert("set(OLD a.cu) # OLD", options), "set(NEW a.hip) # OLD");
}

TEST(CMakeFiles, ServesProfilesThatNameTheReleasedParts) {
  const Options rules{
      .profileYaml =
          "sources: [{select: '*.txt', passes: [{pass: cmake, rules: [{use: nvcc-flags}]}]}]"};
  EXPECT_EQ(convert("set(CMAKE_CUDA_FLAGS -O2 --extended-lambda)", rules),
            "set(CMAKE_CUDA_FLAGS -O2)");
}

TEST(CMakeFiles, ConvertsForMusa) {
  const std::string text = convert(
      "project(a LANGUAGES CXX CUDA)\nset(S a.cu b.cuh)\nadd_executable(a ${S})\nadd_library(b "
      "b.cpp)\n"
      "set(CMAKE_CUDA_ARCHITECTURES 80)\ntarget_link_libraries(a CUDA::cublas)\n",
      {.target = "musa", .architectures = {"mp_22"}});
  for (const char* wanted :
       {"project(a LANGUAGES CXX)\n", "find_package(MUSA REQUIRED)", "a.mu b.muh",
        "\nmusa_add_executable(a ${S})\nadd_library(b", "\"mp_22\"", "(a MUSA::mublas)"})
    EXPECT_THAT(text, HasSubstr(wanted));
  EXPECT_THAT(text, Not(HasSubstr("CUDA")));
}

}  // namespace
}  // namespace hipify
