#include "hipify/verify.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringRef.h>
#include <sys/stat.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kKernel =
    "#include <cuda_runtime.h>\n__global__ void k(int* v) { *v = 1; }\n";

class Verify : public testing::Test {
 protected:
  // Runs in the scratch folder, with only the given variables of those that verify reads.
  test::ProgramResult verify(const std::vector<std::string>& variables,
                             const std::vector<std::string>& arguments) {
    std::vector<std::string> command{"env", "-i", "-C", scratch_.path(), "PATH=/usr/bin:/bin"};
    command.insert(command.end(), variables.begin(), variables.end());
    command.insert(command.end(), {test::builtProgram(), "verify", "src"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    return test::runProgram(command);
  }

  test::ProgramResult verifyForRocm(std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.end(), {"--target", "rocm"});
    return verify({"ROCM_PATH=" + test::realInput("rocm")}, arguments);
  }

  // An SDK whose mcc records its arguments and then runs `script`, with the source in $last.
  std::string mockMusa(const std::string& script = "") {
    scratch_.write("my sdk/include/musa_runtime.h", "");
    scratch_.write("my sdk/bin/mcc",
                   "#!/bin/sh\nfor last; do echo \"$last\" >> arguments; done\n" + script);
    chmod(scratch_.path("my sdk/bin/mcc").c_str(), 0700);
    return "MUSA_HOME=" + scratch_.path("my sdk");
  }

  test::Scratch scratch_{{{"src/a.cu", kKernel}}};
};

TEST_F(Verify, CompilesAgainstTranslatedHeadersAndLeavesNothingBehind) {
  scratch_.write("src/inc/util.h", "#include <cuda_runtime.h>\ncudaError_t start();\n");
  scratch_.write("src/a.cu",
                 "#include <util.h>\n__global__ void k(int* v) { *v = __ballot_sync(~0u, N); }\n");
  scratch_.write("src/host.cpp",
                 "#include <util.h>\ncudaError_t start() { return cudaSuccess; }\n");
  scratch_.write("src/plain.cpp", "no CUDA here, so it is not compiled");
  const test::Files before = scratch_.files();
  const auto run = verifyForRocm({"-I", "src/inc", "-DN=1"});
  EXPECT_EQ(run.status, 0) << run.error;
  EXPECT_THAT(run.out, HasSubstr("2 of 2 files compile for gfx90a"));
  EXPECT_EQ(scratch_.files(), before);
}

TEST_F(Verify, PointsErrorsAtTheOriginalOnceEach) {
  scratch_.write("src/b c.cuh", "__device__ void f() {\n  __syncwarp(); missing();\n}\n");
  scratch_.write("src/a.cu",
                 "#include \"b c.cuh\"\n#include <vector>\n__global__ void k() { __syncwarp(); "
                 "}\nstd::vector<void> none;\n");
  const auto run = verifyForRocm({"-q", "--arch", "gfx1010"});
  EXPECT_EQ(run.status, 1);
  const std::string error =
      "src/b c.cuh:2:17: error: use of undeclared identifier 'missing' [compile]\n";
  EXPECT_THAT(run.error, testing::StartsWith(error));
  EXPECT_EQ(run.error.rfind(error), 0u);
  EXPECT_THAT(run.error, testing::ContainsRegex("src/a.cu:4:19: error: .*\\(in /usr/"));
}

TEST_F(Verify, LeavesAnIncludedSourceToItsIncluder) {
  scratch_.write("src/a.cu",
                 "#define N 1\n#include \"part.cu\"\n#if N\n#include \"more.cu\"\n#endif\n");
  scratch_.write("src/part.cu", "__global__ void k(int* v) { *v = N; }\n");
  scratch_.write("src/more.cu", "__global__ void l(int* v) { *v = N; }\n");
  const auto run = verifyForRocm();
  EXPECT_EQ(run.status, 0) << run.error;
  EXPECT_THAT(run.out, HasSubstr("1 of 1 files compile"));
}

TEST_F(Verify, ShowsTheErrorsOfBothSides) {
  scratch_.write("src/a.cu",
                 "__device__ void f() {\n#ifdef __CUDA_ARCH__\n  onDevice();\n#else\n  "
                 "onHost();\n#endif\n}\n");
  EXPECT_THAT(verifyForRocm().error,
              AllOf(HasSubstr("a.cu:3:3: error"), HasSubstr("a.cu:5:3: error")));
}

TEST_F(Verify, SharesThePrecompiledRuntimeAndRepeatsOnlyWhatChanged) {
  scratch_.write("cc", "#!/bin/sh\necho \"$@\" >> commands\nexec clang++-19 \"$@\"\n");
  chmod(scratch_.path("cc").c_str(), 0700);
  scratch_.write("src/b.cu", kKernel + std::string("int b = missing;\n"));
  scratch_.write("src/c.cu", kKernel + std::string("#include \"c.h\"\n"));
  scratch_.write("src/c.h", "");
  const auto verifyAgain = [&] {
    scratch_.write("commands", "");
    return verifyForRocm({"--compiler", "./cc", "-o", "out"});
  };
  const auto commandsWith = [&](const char* word) {
    return llvm::StringRef(scratch_.files().at("commands")).count(word);
  };
  const auto first = verifyAgain();
  EXPECT_THAT(first.out, HasSubstr("2 of 3 files compile"));
  EXPECT_EQ(commandsWith("-include-pch"), 6);

  const auto second = verifyAgain();
  EXPECT_THAT(second.error, HasSubstr("b.cu:3:9: error"));
  EXPECT_EQ(second.out, first.out);
  EXPECT_EQ(commandsWith("\n"), 0);

  scratch_.write("src/c.h", "int c = missing;\n");
  EXPECT_THAT(verifyAgain().error, HasSubstr("c.h:1:9: error"));
  EXPECT_EQ(commandsWith(".hip\n"), 2);
}

TEST_F(Verify, PrecompilesOnlyWhereTheMeaningStays) {
  scratch_.write("cc", "#!/bin/sh\necho \"$@\" >> commands\nexec clang++-19 \"$@\"\n");
  chmod(scratch_.path("cc").c_str(), 0700);
  const std::string host = "#include <cuda_runtime.h>\nvoid f() { cudaFree(0); }\n";
  scratch_.write("src/plain.cpp", host);
  scratch_.write("src/marked.cpp", "\xEF\xBB\xBF// A comment.\n" + host);
  scratch_.write("src/ours.cpp", "#define HIPIFY_SOMETHING 1\n" + host);
  scratch_.write("src/theirs.cpp", "#define hipFree 1\n" + host);
  const auto run = verifyForRocm({"--compiler", "./cc", "--ignore", "*.cu"});
  EXPECT_THAT(run.out, HasSubstr("3 of 4 files compile"));
  EXPECT_EQ(llvm::StringRef(scratch_.files().at("commands")).count("-include-pch"), 3);
}

TEST_F(Verify, TakesTheFlagsOfConvertedBuildFiles) {
  scratch_.write("src/a.cu", "__global__ void k(int n) { float narrowed[]{n}; }\n");
  EXPECT_EQ(verifyForRocm().status, 1);
  EXPECT_EQ(verifyForRocm({"--build-files"}).status, 0);
}

TEST_F(Verify, AMissingToolIsNoFaultOfTheSources) {
  scratch_.write("cc",
                 "#!/bin/sh\necho 'clang++: error: unable to execute command: Executable "
                 "\"clang-offload-bundler\" doesn'\\''t exist!' >&2; exit 1\n");
  chmod(scratch_.path("cc").c_str(), 0700);
  const auto run = verifyForRocm({"--objects", "--compiler", "./cc"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.error, AllOf(HasSubstr("clang-tools-19"), Not(HasSubstr("a.cu"))));
}

TEST_F(Verify, AnExtensionGetsTorchsFlagsAndItsErrorsStayInTheSource) {
  scratch_.write("src/setup.py", "");
  scratch_.write("site/torch/__init__.py", "");
  scratch_.write("site/torch/include/torch/csrc/api/include/torch/all.h",
                 "#if USE_ROCM\nint fromTorch;\n#endif\n");
  scratch_.write("src/a.cu",
                 "#include <torch/all.h>\nint a = fromTorch; // cudaSuccess\nint b = missing;\n");
  const auto run =
      verify({"ROCM_PATH=" + test::realInput("rocm"), "PYTHONPATH=" + scratch_.path("site")},
             {"--target", "rocm", "--project", "torch-extension", "-q"});
  EXPECT_EQ(run.error, "src/a.cu:3:9: error: use of undeclared identifier 'missing' [compile]\n");
}

TEST_F(Verify, SaysWhatToInstall) {
  for (const auto& run : {verify({"ROCM_PATH=" + scratch_.path()}, {"--target", "rocm"}),
                          verify({"MUSA_HOME=" + scratch_.path()}, {"--target", "musa"}),
                          verifyForRocm({"--arch", "gfx0"})}) {
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.error, HasSubstr("Install"));
  }
  EXPECT_THAT(verifyForRocm({"--compiler", "./none"}).error,
              HasSubstr("cannot run the compiler './none'"));
}

TEST_F(Verify, DrivesMccFromData) {
  const auto run = verify({mockMusa(), "TORCH_MUSA_ARCH_LIST=21;mp_31"},
                          {"--target", "musa", "--objects", "-o", "out", "--compiler-flag=-O1"});
  EXPECT_EQ(run.status, 0) << run.error;
  EXPECT_THAT(
      scratch_.read("arguments"),
      AllOf(HasSubstr("-x\nmusa\n"), HasSubstr("--offload-arch=mp_21\n--offload-arch=mp_31\n"),
            HasSubstr("my sdk/include\n-std=c++17\n-O1\n-c\n"), HasSubstr("/out/a.mu\n"),
            Not(HasSubstr("-fsyntax-only"))));
}

TEST_F(Verify, TakesFlagsFromCompileCommands) {
  scratch_.write("src/inc/a.h", "");
  scratch_.write("compile_commands.json",
                 cat(R"([{"directory": ")", scratch_.path("src"),
                     R"(", "file": "a.cu", "command": "nvcc -Iinc -DX=1 -std=c++20 -c a.cu"}])"));
  ASSERT_EQ(verify({mockMusa()}, {"--target", "musa", "-p", ".", "-o", "out"}).status, 0);
  EXPECT_THAT(scratch_.read("arguments"), AllOf(testing::ContainsRegex("out/inc\n.*src/inc\n"),
                                                HasSubstr("-DX=1\n"), HasSubstr("-std=c++20\n")));
}

TEST_F(Verify, MapsLinesOfATranslationThatIsUpToDate) {
  const std::string sdk =
      mockMusa("echo \"$last:$(wc -l < \"$last\"):1: error: bad \\377\"; exit 1\n");
  for (int round = 0; round < 2; ++round) {
    const auto run = verify({sdk}, {"--target", "musa", "-o", "out", "--format", "json"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, AllOf(HasSubstr(R"("line": 2)"), HasSubstr(R"("path": "src/a.cu")"),
                               HasSubstr("bad \uFFFD")));
  }
}

TEST_F(Verify, ACompilerThatDiesSilentlyFailsTheFile) {
  const auto run = verify({mockMusa("exit 3\n")}, {"--target", "musa"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.error, HasSubstr("src/a.cu: error: the compiler ended with status 3"));
}

TEST_F(Verify, NothingToCompileIsNoSuccess) {
  const auto run = verify({mockMusa()}, {"--target", "musa", "--ignore", "*.cu"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.error, HasSubstr("no GPU source"));
}

}  // namespace
}  // namespace hipify
