#include <gtest/gtest.h>

#include "ast/ast_fixture.h"
#include "helpers/refusal.h"
#include "support/files.h"
#include "support/limits.h"
#include "support/text.h"
#include "target/compile_commands.h"

namespace hipify::test {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kLaunch = "#include <k.h>\nvoid f() { k<<<1, 1>>>(1L); }\n";

TEST(CompileCommands, ReadsMacrosWithParametersAndCMakesPrecompiledHeaders) {
  EXPECT_EQ(parseCompileCommand({"nvcc", "-DF(a,b)=a"}, "/").macros, Words{"-DF(a,b)=a"});
  EXPECT_EQ(parseCompileCommand({"clang++", "-Xclang", "-include-pch", "-Xclang", "p.pch",
                                 "-Xclang", "-include", "-Xclang", "p.hxx"},
                                "/")
                .forcedIncludes,
            Words{"p.hxx"});
}

TEST(CompileCommands, ReadsNvccSpellings) {
  const Scratch scratch(Files{{"more.rsp", "-I\"a b\" -optf more.rsp2"}, {"more.rsp2", "-DLAST"}});
  const CompileFlags flags = parseCompileCommand({"ccache",
                                                  "/cuda/bin/nvcc",
                                                  "-DA=1,B=x\\,y",
                                                  "--define-macro",
                                                  "C",
                                                  "-U",
                                                  "D",
                                                  "-I",
                                                  "i,j",
                                                  "--include-path=/k",
                                                  "-isystem=/s",
                                                  "--std",
                                                  "c++20",
                                                  "-Xcompiler",
                                                  "-fPIC,-DE",
                                                  "-Xptxas",
                                                  "-Dno",
                                                  "-x",
                                                  "cu",
                                                  "--options-file",
                                                  "more.rsp",
                                                  "--pre-include",
                                                  "p.h",
                                                  "-o",
                                                  "-Ino"},
                                                 scratch.path());
  EXPECT_EQ(flags.arguments(),
            (Words{"-DA=1", "-DB=x,y", "-DC", "-UD", "-DE", "-DLAST", "-I" + scratch.path("i"),
                   "-I" + scratch.path("j"), "-I/k", "-I" + scratch.path("a b"), "-isystem/s",
                   "--include=p.h", "-std=c++20"}));
  EXPECT_TRUE(flags.cuda);
}

TEST(CompileCommands, OtherCompilersKeepCommasAndCyclesEnd) {
  const Scratch scratch(Files{{"loop", "@loop @loop @loop @loop @loop @loop @loop @loop"}});
  EXPECT_EQ(parseCompileCommand({"g++", "-DP=f(a,b)", "@loop"}, scratch.path()).macros,
            Words{"-DP=f(a,b)"});
}

TEST(CompileCommands, TooManyOptionsFilesAreRefused) {
  const Scratch scratch;
  Words command = {"g++"};
  for (size_t count = 0; count <= kMaxOptionsFiles; ++count) {
    scratch.write(cat(count), "-DA");
    command.push_back(cat('@', count));
  }
  EXPECT_TRUE(contains(refusalOf([&] { parseCompileCommand(command, scratch.path()); }),
                       "more than the limit of 100 files"));
  command.pop_back();
  EXPECT_EQ(parseCompileCommand(command, scratch.path()).macros.size(), kMaxOptionsFiles);
}

TEST(CompileCommands, HeaderGetsTheFlagsOfTheClosestFile) {
  const Scratch scratch(Files{{"compile_commands.json", R"([
    {"directory": "/p", "file": "a/x.cu", "command": "nvcc -DA -c a/x.cu"},
    {"directory": "/p", "file": "/p/b/y.cu", "arguments": ["nvcc", "-DB"]}])"}});
  const CompileCommands commands(scratch.path());
  EXPECT_EQ(commands.find("/p/a/x.cu")->macros, Words{"-DA"});
  EXPECT_EQ(commands.find("/p/b/a.h"), nullptr);
  EXPECT_EQ(commands.nearest("/p/b/a.h")->macros, Words{"-DB"});
  EXPECT_EQ(commands.nearest("/p/a/z.h")->macros, Words{"-DA"});
}

std::string errorOf(Options options, const Scratch& scratch) {
  options.target = "rocm";
  options.paths = {scratch.path()};
  options.output = scratch.path("out");
  const auto result = translateTree(options);
  return result ? "" : result.error().describe();
}

TEST(AstDriver, BadFlagsAreRefusedBeforeAnythingIsWritten) {
  const Scratch scratch({{"a.cu", kLaunch}, {"bad.json", "[{\"file\": 1}]"}});
  EXPECT_TRUE(
      contains(errorOf({.compileCommands = scratch.path("bad.json"), .staticCasts = true}, scratch),
               "entry 1 needs"));
  EXPECT_TRUE(contains(errorOf({.cudaPath = scratch.path(), .staticCasts = true}, scratch),
                       "not a CUDA toolkit"));
  EXPECT_FALSE(scratch.exists("out"));
}

TEST(AstDriver, FlagsComeFromCompileCommands) {
  const Scratch build(Files{{"inc/k.h", "#if WIDE\n__global__ void k(double);\n#endif\n"}});
  Port port({{"a.cu", kLaunch}}, withCasts());
  build.write(
      "compile_commands.json",
      cat(R"([{"directory": ")", build.path(), R"(", "file": ")", port.scratch.path("src/a.cu"),
          R"(", "command": "nvcc -gencode arch=compute_80,code=sm_80 -Iinc -DWIDE=1 -c a.cu"}])"));
  port.options.compileCommands = build.path();
  port.run();
  EXPECT_TRUE(contains(port.output("a.hip"), "static_cast<double>(1L)"));
}

Words stampsOfMemory(const Port& port) {
  Words stamps;
  for (const auto& [name, text] : port.scratch.files("out/.hipify-cpp/cache/ast")) {
    stamps.push_back(cat(inspect(port.scratch.path("out/.hipify-cpp/cache/ast/" + name)).stamp));
  }
  return stamps;
}

TEST(AstDriver, RemembersUntilAHeaderChangesOrAppears) {
  const Scratch outside;
  Options options = withCasts();
  options.includeDirs = {outside.path()};
  Port port({{"a.cu", kLaunch}, {"no_launch.cu", "int x;\n"}}, options);
  const Words first = stampsOfMemory(port);
  EXPECT_EQ(first.size(), 1U);
  port.run();
  EXPECT_EQ(stampsOfMemory(port), first);

  for (const std::string type : {"int", "short"}) {
    outside.write("k.h", cat("__global__ void k(", type, ");\n"));
    port.run();
    EXPECT_TRUE(contains(port.output("a.hip"), cat("static_cast<", type, ">(1L)")));
  }
}

TEST(AstDriver, AStoppedRunParsesNoMoreAndWritesNothing) {
  const Scratch scratch({{"src/a.cu", kLaunch}, {"src/b.cu", kLaunch}});
  Options options = withCasts();
  options.target = "rocm";
  options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  options.jobs = 1;
  const std::string memory = "out/.hipify-cpp/cache/ast";
  const auto result =
      translateTree(options, {.shouldStop = [&] { return scratch.exists(memory); }});
  ASSERT_TRUE(result);
  EXPECT_TRUE(result->cancelled);
  EXPECT_EQ(scratch.files(memory).size(), 1U);
  EXPECT_EQ(scratch.files("out"), Files());
}

TEST(AstDriver, DamagedMemoryIsIgnored) {
  Port port({{"a.cu", kLaunch}, {"k.h", "__global__ void k(int);\n"}}, withCasts());
  for (const auto& [name, text] : port.scratch.files("out/.hipify-cpp/cache/ast")) {
    port.scratch.write("out/.hipify-cpp/cache/ast/" + name, text.substr(0, text.size() / 2));
  }
  port.run();
  EXPECT_TRUE(contains(port.output("a.hip"), "static_cast<int>(1L)"));
}

TEST(AstDriver, ACrashOrHangCostsOnlyThatFile) {
  const std::string launch = "__global__ void k(int);\nvoid f() { k<<<1, 1>>>(1L); }\n";
  const Port port({{"crash.cu", "#pragma clang __debug crash\n" + launch},
                   {"slow.cu", R"(#if __INCLUDE_LEVEL__ < 60
#include __FILE__
#include __FILE__
#endif
)" + launch},
                   {"fine.cu", launch}},
                  {.profileYaml = "sources: [{select: true, passes: [{pass: ast, casts: true, "
                                  "cuda-path: none, timeout: 3}]}]"});
  EXPECT_TRUE(port.result.succeeded());
  EXPECT_EQ(port.places("ast-parse"), (Words{"crash.cu:1", "slow.cu:1"}));
  EXPECT_TRUE(port.output("crash.cu").ends_with(launch));
  EXPECT_TRUE(contains(port.output("fine.cu"), "static_cast<int>(1L)"));
}

TEST(AstDriver, ACrashSparesTheOtherFilesOfItsBatch) {
  const std::string launch = "__global__ void k(int);\nvoid f() { k<<<1, 1>>>(1L); }\n";
  // The largest file goes first.
  Files files{{"crash.cu", "#pragma clang __debug crash\n" + launch}};
  for (int number = 0; number < 5; ++number) files[cat("fine", number, ".cu")] = launch;
  Options options{.profileYaml =
                      "sources: [{select: true, passes: [{pass: ast, casts: true, "
                      "cuda-path: none}]}]"};
  options.jobs = 1;
  const Port port(files, options);
  EXPECT_EQ(port.places("ast-parse"), (Words{"crash.cu:1"}));
  for (int number = 0; number < 5; ++number)
    EXPECT_TRUE(contains(port.output(cat("fine", number, ".cu")), "static_cast<int>(1L)"));
}

}  // namespace
}  // namespace hipify::test
