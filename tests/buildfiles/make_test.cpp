#include "converted.h"

namespace hipify {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Cases = std::vector<std::pair<std::string, std::string>>;

/// Without the lines that every converted Makefile begins and ends with.
std::string ownPart(const std::string& text) {
  const size_t begin = text.find("\n\n") + 2;
  return text.substr(begin, text.rfind("\n\n# For make") - begin);
}

void expectConverted(const Cases& cases, const Options& options = {}) {
  test::Files files;
  for (size_t index = 0; index < cases.size(); ++index)
    files[cat(index, "/Makefile")] = cases[index].first;
  test::Converted result = test::converted(files, options);
  for (size_t index = 0; index < cases.size(); ++index)
    EXPECT_EQ(ownPart(result.files[cat(index, "/Makefile")]), cases[index].second)
        << cases[index].first;
  EXPECT_THAT(result.warnings, IsEmpty());
}

TEST(Makefiles, ConvertsRecipes) {
  expectConverted({
      {"a: a.cu\n\t@nvcc -arch=sm_80 a.cu -lcublas -o a",
       "a: a.hip\n\t@$(HIPCC) $(HIPCC_FLAGS) a.hip -lhipblas -o a"},
      {"a: ; cd x && ccache /usr/local/cuda-12.1/bin/nvcc -G -x cu a.cpp",
       "a: ; cd x && ccache $(HIPCC) $(HIPCC_FLAGS) -g -x hip a.cpp"},
      {".cu.o:\n\t$(Q)$(NVCC) -c $< \\\n\t  -arch sm_70 \\\n\t  -o $@",
       ".hip.o:\n\t$(Q)$(NVCC) $(HIPCC_FLAGS) -c $< \\\n\t  -o $@"},
      {"a.o:\n\tg++ -I/usr/local/cuda/include -std=c++11 -c a.cpp",
       "a.o:\n\tg++ $(HIP_HOST_FLAGS) -I$(ROCM_PATH)/include -std=c++17 -c a.cpp"},
      {"a:\n\t$(CC) a.o -L$(CUDA_HOME)/lib64 -lcudart",
       "a:\n\t$(CC) $(HIP_HOST_FLAGS) $(HIP_LINK_FLAGS) a.o -L$(ROCM_PATH)/lib -lamdhip64"},
      {"%.o: %.c\n\tnvcc -c $<",
       "%.o: %.c\n\t$(HIPCC) $(HIPCC_FLAGS) -c $(patsubst %.c,-x c %.c -x none,$<)"},
      {"a:\nifdef X\n\tnvcc -G a.cu\nendif\n\techo nvcc -G",
       "a:\nifdef X\n\t$(HIPCC) $(HIPCC_FLAGS) -g a.hip\nendif\n\techo nvcc -G"},
      {"define rule\n$(1): $(1).cu\n\tnvcc -G $$<\nendef",
       "define rule\n$(1): $(1).hip\n\t$(HIPCC) $(HIPCC_FLAGS) -g $$<\nendef"},
  });
}

TEST(Makefiles, FollowsVariablesToTheirCompiler) {
  expectConverted({
      {"CC = nvcc\nA = -G\nB = $(A) -t 0 # -G\nT = -G -t x\na:\n\t$(CC) $(B)\n\tcmake $(T)",
       "CC = $(HIPCC)\nA = -g\nB = $(A) # -G\nT = -G -t x\na:\n\t$(CC) $(HIPCC_FLAGS) "
       "$(B)\n\tcmake $(T)"},
      {"H = -Ofast\na:\n\tnvcc -Xcompiler \"$(H)\"",
       "H = -Ofast\na:\n\t$(HIPCC) $(HIPCC_FLAGS) $(patsubst -Ofast,-Xarch_host -Ofast,$(H))"},
      {"NVCC_FLAGS += $(addprefix -Xcompiler ,$(W)) $(addprefix -gencode ,$(G)) a.cu",
       "NVCC_FLAGS += $(W) a.hip"},
      {"$(foreach s,$(S),$(eval G += -gencode arch=compute_$(s),code=sm_$(s)))\na.cu.o: X += "
       "-lineinfo",
       "$(foreach s,$(S),$(eval G +=))\na.hip.o: X += -gline-tables-only"},
      {"O = $(S:.cu=.o) $(wildcard *.cu)", "O = $(S:.hip=.o) $(wildcard *.hip)"},
      {"L = cublas m\nX = $(addprefix -l,$(L))", "L = hipblas m\nX = $(addprefix -l,$(L))"},
      {"ifdef G\nCXX = nvcc\nelse\nCXX = g++\nendif\na.o:\n\t$(CXX) -c a.cpp",
       "ifdef G\nCXX = $(HIPCC) $(HIPCC_FLAGS)\nelse\nCXX = g++\nendif\na.o:\n\t$(CXX) "
       "$(HIP_HOST_FLAGS) -c a.cpp"},
      {"V := $(shell nvcc --version | tail -1)",
       "V := $(shell echo \"Cuda compilation tools, release 12.0, V12.0.140\" | tail -1)"},
  });
}

TEST(Makefiles, RenamesMacrosAsInTheSources) {
  expectConverted(
      {{"F = -DCUDA_API_PER_THREAD_DEFAULT_STREAM '-DS=cudaStream_t' -DUSE_CUDA -DE=$(cudaError_t)",
        "F = -DHIP_API_PER_THREAD_DEFAULT_STREAM '-DS=hipStream_t' -DUSE_CUDA "
        "-DE=$(cudaError_t)"}});
}

TEST(Makefiles, SeesTheCompilerBehindALauncher) {
  expectConverted({{"EXEC ?= @echo\na:\n\t$(EXEC) $(NVCC) -G a.cu\n\t$(EXEC) nvcc is missing",
                    "EXEC ?= @echo\na:\n\t$(EXEC) $(NVCC) $(HIPCC_FLAGS) -g a.hip\n\t$(EXEC) "
                    "$(HIPCC) is missing"}});
}

TEST(Makefiles, RenamesObjectsThatAreNamedAfterTheirSources) {
  expectConverted(
      {{"O = $(S:%=%o) a.cuh a.cubin\n%.cuo: %.cu", "O = $(S:%=%o) a.cuh a.cubin\n%.hipo: %.hip"}});
}

TEST(Makefiles, ReplacesLibrariesThatAreNamedByTheirPaths) {
  expectConverted(
      {{"L = $(KIT)/lib64/libcublas.so.12 $(KIT)/lib64/libcudadevrt.a $(ROCM_PATH)/lib64 a.cu",
        "L = $(ROCM_PATH)/lib/libhipblas.so $(ROCM_PATH)/lib64 a.hip"}});
}

TEST(Makefiles, KeepsTheStepsOfSeparateCompilation) {
  expectConverted({{"a:\n\tnvcc -dlink a.o -o d.o -lcudadevrt\n\tnvcc -lib a.o d.o -o l.a",
                    "a:\n\t$(HIPCC) $(HIPCC_FLAGS) a.o -o d.o $(call "
                    "HIP_DEVICE_OBJECT,d.o)\n\t$(AR) rcs l.a a.o d.o"}});
  EXPECT_THAT(
      test::convertedOnce({{"Makefile", "a:\n\tnvcc -dlink a.o"}}, {.target = "musa"}).warnings,
      ElementsAre("2:2 -dlink"));
}

TEST(Makefiles, GivesTheHostsLinkerTheLibraryOfOpenMp) {
  expectConverted({{"a:\n\tnvcc -c -Xcompiler -fopenmp a.cu\n\tg++ a.o",
                    "a:\n\t$(HIPCC) $(HIPCC_FLAGS) -c -fopenmp a.hip\n\tg++ $(HIP_HOST_FLAGS) "
                    "$(HIP_LINK_FLAGS) a.o $(HIP_OPENMP)"}});
}

TEST(Makefiles, GivesTheBuiltInRulesTheirFlags) {
  const std::string text =
      test::converted({{"Makefile", "CXX = nvcc\na: a.cpp"}}).files["Makefile"];
  EXPECT_THAT(text, HasSubstr("\nLINK.cc += $(HIPCC_FLAGS)\n"));
  EXPECT_THAT(text, Not(HasSubstr("LINK.o")));
}

TEST(Makefiles, FollowsExportedVariables) {
  test::Converted result = test::converted({{"Makefile", "export I = -I/usr/local/cuda/include\n"},
                                            {"a/Makefile", "a.o:\n\tg++ $(I) -c a.cpp\n"}});
  EXPECT_THAT(result.files["a/Makefile"], HasSubstr("\tg++ $(HIP_HOST_FLAGS) $(I)"));
}

TEST(Makefiles, ReadsIncludedFilesTogether) {
  test::Converted result =
      test::converted({{"rules/gpu.mk", "GPU = nvcc\nF = -G\n"},
                       {"a/Makefile", "include $(TOP)/rules/gpu.mk\na:\n\t$(GPU) $(F)\n"},
                       {"docs/Makefile", "F = -G\na:\n\tgcc -std=c++11 a.c\n"}});
  EXPECT_THAT(result.files["rules/gpu.mk"], HasSubstr("F = -g\n"));
  EXPECT_THAT(result.files["a/Makefile"], HasSubstr("\t$(GPU) $(HIPCC_FLAGS) $(F)"));
  EXPECT_EQ(result.files["docs/Makefile"], "F = -G\na:\n\tgcc -std=c++11 a.c\n");
}

TEST(Makefiles, NamesTheLanguageOfSourcesThatKeepTheirNames) {
  expectConverted({{"a: a.cu b.o\n\tnvcc $^ c.cu",
                    "a: a.cu b.o\n\t$(HIPCC) $(HIPCC_FLAGS) $(patsubst %.cu,-x hip %.cu -x "
                    "none,$^) -x hip c.cu -x none"}},
                  {.keepNames = true});
}

TEST(Makefiles, KeepsTheirLineEnds) {
  EXPECT_THAT(test::converted({{"makefile", "a:\r\n\tnvcc a.cu\r\n"}}).files["makefile"],
              HasSubstr("\r\na:\r\n\t$(HIPCC) $(HIPCC_FLAGS) a.hip\r\n"));
}

TEST(Makefiles, ReadsMixedLineEndsAsMakeDoes) {
  expectConverted(
      {{"F = -G \\\r\n  -lineinfo\r\nifdef CUDA_HOME\r\nendif\na:\r\n\tnvcc $(F) \\\r\n\t-G",
        "F = -g \\\n  -gline-tables-only\r\nifdef ROCM_PATH\r\nendif\na:\r\n\t$(HIPCC) "
        "$(HIPCC_FLAGS) $(F) \\\n\t-g"}});
  EXPECT_THAT(test::convertedOnce({{"Makefile", "\r\n\r\n\r\n\na:\n\tnvcc -ptx"}}, {}).warnings,
              ElementsAre("6:7 -ptx"));
}

TEST(Makefiles, GivesTheCompilerTheTextThatNvccGot) {
  const Cases flags = {
      {R"(-DA=\"a,b\" -DB='"c,d"')", R"(-DA=\"a,b\" -DB='"c,d"')"},
      {R"(-DA='"x y"',B -DC=1\\,2)", R"("-DA=\"x y\"" -DB -DC=1,2)"},
      {R"(--define-macro 'V="1"' -Xcompiler '-DW=\"1\"')", R"("-DV=\"1\"" "-DW=\"1\"")"},
      {R"(-Xcompiler \"-Wl,-z,now\")", "-Wl,-z,now"},
      {"-DA=$$n,B -Xcompiler $$flags", "-DA=$$n -DB $$flags"},
      {"-Xlinker -rpath,'$$ORIGIN'", "-Xlinker -rpath -Xlinker '$$ORIGIN'"}};
  Cases cases;
  for (const auto& [cuda, hip] : flags)
    cases.emplace_back("a:\n\tnvcc " + cuda, "a:\n\t$(HIPCC) $(HIPCC_FLAGS) " + hip);
  expectConverted(cases);
  EXPECT_THAT(test::converted({{"Makefile", "a:\n\tnvcc a.cu"}}, {.defines = {"P=\"$x y\""}})
                  .files["Makefile"],
              HasSubstr(R"( -DP=\"\$$x\ y\" )"));
}

TEST(Makefiles, KeepsTheHostsFlagsFromDeviceCodeHoweverTheyArePassed) {
  const std::string start = "H = -Ofast\na:\n\t$(HIPCC) $(HIPCC_FLAGS) ";
  const std::string guarded = "$(patsubst -Ofast,-Xarch_host -Ofast,";
  expectConverted(
      {{"H = -Ofast\na:\n\tnvcc $(foreach f,$(H),-Xcompiler $(f))",
        start + "$(foreach f,$(H)," + guarded + "$(f)))"},
       {"H = -Ofast\na:\n\tnvcc -Xcompiler $(subst $(space),$(comma),$(H))",
        start + guarded + "$(H))"},
       {"H = -Wall,-Ofast -Wl,-z\na:\n\tnvcc -Xcompiler $(H)",
        "H = -Wall -Ofast -Wl,-z\na:\n\t$(HIPCC) $(HIPCC_FLAGS) " + guarded + "$(H))"}});
}

TEST(Makefiles, PutsSourcesAfterTheirLanguage) {
  expectConverted({{"F = -x cu\n%.o: %.cpp\n\tnvcc -c $< -o $@ $(F)",
                    "F = -x hip\n%.o: %.cpp\n\t$(HIPCC) $(HIPCC_FLAGS) -c -o $@ $(F) $<"}});
  expectConverted({{"a: a.cu\n\tnvcc \"$<\" \"b c.cu\"",
                    "a: a.cu\n\t$(HIPCC) $(HIPCC_FLAGS) $(patsubst \"%.cu\",-x hip \"%.cu\" -x "
                    "none,\"$<\") -x hip \"b c.cu\" -x none"}},
                  {.keepNames = true});
}

// Otherwise the list of objects names the sources, and `make clean` removes them.
TEST(Makefiles, RenamesAnExtensionThatHasNoDot) {
  expectConverted({{"O = $(S:cu=o) $(S:%cu=%o) $(patsubst %cu,%o,a.cu) $(cu) cu$(V)",
                    "O = $(S:hip=o) $(S:%hip=%o) $(patsubst %hip,%o,a.hip) $(cu) cu$(V)"}});
}

TEST(Makefiles, DefinesTheMacrosOfAnOptionIfTheSourcesTestThem) {
  test::Converted result =
      test::convertedOnce({{"Makefile", "a:\n\tnvcc -G --extended-lambda a.cu"},
                           {"a.cu", "#ifndef __CUDACC_EXTENDED_LAMBDA__\n#error\n#endif\n"}},
                          {});
  EXPECT_THAT(result.files["Makefile"], HasSubstr(") -g -D__CUDACC_EXTENDED_LAMBDA__ a.hip"));
}

TEST(Makefiles, ReportsNvccWhereItIsOnlyText) {
  EXPECT_THAT(
      test::convertedOnce(
          {{"Makefile", "a:\n\t$(MAKE) CC=nvcc\n\tsh -c 'nvcc a.cu'\n\tnvcc a.cpp -x cu"}}, {})
          .warnings,
      ElementsAre("2:10 CC=nvcc", "3:8 'nvcc a.cu'", "4:7 a.cpp"));
}

TEST(Makefiles, ReportsWhatItCannotConvert) {
  EXPECT_THAT(
      test::convertedOnce({{"Makefile", "a:\n\tnvcc -ptx -lnppc\n\tcuobjdump a\nk.cu: k.py\n"}}, {})
          .warnings,
      ElementsAre("2:7 -ptx", "2:12 -lnppc", "3:2 cuobjdump", "4:1 k.cu"));
  EXPECT_THAT(test::convertedOnce({{"build.sh", "# nvcc\nnvcc a.cu\nnvcc b.cu\n"}}, {}).warnings,
              ElementsAre("2:1 nvcc"));
}

TEST(Makefiles, ConvertsForMusa) {
  expectConverted(
      {{"a: a.cu\n\tnvcc a.cu -lcublas", "a: a.mu\n\t$(MCC) $(MCC_FLAGS) a.mu -lmublas"}},
      {.target = "musa"});
}

}  // namespace
}  // namespace hipify
