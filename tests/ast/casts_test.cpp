#include <random>

#include <gtest/gtest.h>

#include "ast/ast_fixture.h"
#include "ast/launch_forms.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using Places = std::vector<std::string>;

std::string fileOf(const LaunchForm& form) {
  return cat("#include \"common.h\"\nnamespace ", form.name, " {\n", form.code, "\n}\n");
}

Files formFiles() {
  Files files{{"common.h", std::string(kCommonKernels)}};
  for (const LaunchForm& form : kLaunchForms) {
    files[cat(form.name, ".cu")] = beforeAndAfter(fileOf(form)).first;
  }
  return files;
}

// Translation may add includes above, and closes the gaps in chevrons.
std::string bodyOf(std::string_view text) {
  return replaceAll(replaceAll(text.substr(text.find("namespace ")), "<< <", "<<<"), ">> >", ">>>");
}

std::string errorsInAllForms(const Port& port) {
  std::string all = "#include <hip/hip_runtime.h>\n";
  for (const LaunchForm& form : kLaunchForms) all += cat("#include \"", form.name, ".hip\"\n");
  port.scratch.write("out/all.hip", all);
  return port.compileErrors("all.hip");
}

TEST(StaticCasts, EveryFormIsExactlyRightAndCompiles) {
  for (const std::string& toolkit : toolkits()) {
    SCOPED_TRACE(toolkit);
    const Port port(formFiles(), {.cudaPath = toolkit, .staticCasts = true});
    for (const LaunchForm& form : kLaunchForms) {
      EXPECT_EQ(bodyOf(port.output(cat(form.name, ".hip"))),
                bodyOf(beforeAndAfter(fileOf(form)).second));
    }
    EXPECT_EQ(port.places("static-cast"),
              (Places{"explicit_constructor_is_not_chosen.cu:5", "macro_argument_used_twice.cu:4",
                      "overloads_differ_inside_template.cu:4"}));
    EXPECT_EQ(port.places("ast-parse"), Places{});
    EXPECT_EQ(errorsInAllForms(port), "");
  }
}

size_t countOf(std::string_view text, std::string_view word) {
  size_t count = 0;
  for (size_t at = 0; (at = text.find(word, at)) != npos; ++at) ++count;
  return count;
}

TEST(StaticCasts, MacroStyleGetsTheSameCastsAndASecondRunAddsNone) {
  Options options = withCasts();
  options.launch = LaunchStyle::Macro;
  const Port first(formFiles(), options);
  EXPECT_EQ(errorsInAllForms(first), "");
  Files again{{"common.h", first.output("common.h")}};
  for (const LaunchForm& form : kLaunchForms) {
    const std::string text = again[cat(form.name, ".cu")] = first.output(cat(form.name, ".hip"));
    EXPECT_EQ(countOf(text, "static_cast"),
              countOf(beforeAndAfter(form.code).second, "static_cast"))
        << text;
  }
  const Port second(again, options);
  for (const LaunchForm& form : kLaunchForms) {
    EXPECT_EQ(second.output(cat(form.name, ".hip")), again[cat(form.name, ".cu")]);
  }
}

// Translates marked files, and checks that each output ends in the marked text with its casts.
std::unique_ptr<Port> expectCasts(const Files& marked, const Options& options = withCasts()) {
  Files sources;
  for (const auto& [name, text] : marked) sources[name] = beforeAndAfter(text).first;
  auto port = std::make_unique<Port>(sources, options);
  for (const auto& [name, text] : marked) {
    const std::string output = port->output(replaceAll(name, ".cu", ".hip"));
    const std::string expected = beforeAndAfter(text).second;
    const std::string tail = expected.substr(
        expected.rfind("#include") == npos ? 0 : expected.find('\n', expected.rfind("#include")));
    EXPECT_TRUE(output.ends_with(tail)) << output;
  }
  return port;
}

TEST(StaticCasts, LaunchMacroInTheInputIsCast) {
  expectCasts({{"a.cu", R"(#include <hip/hip_runtime.h>
template <class T, int N> __global__ void k(T x, int n);
void f(long n, hipStream_t s) { hipLaunchKernelGGL((k<float, 2>), 1, 1, 0, s, @float@(1), @int@(n)); }
)"}});
}

TEST(StaticCasts, KernelInAHeaderThatNoSearchFolderHolds) {
  expectCasts({{"api/deep/kernels.h", "__global__ void k(short n);\n"},
               {"src/a.cu", "#include <deep/kernels.h>\nvoid f() { k<<<1, 1>>>(@short@(1)); }\n"}});
}

TEST(StaticCasts, HeaderIsCastOnceAndOnlyIfRightForEveryIncluder) {
  const auto port =
      expectCasts({{"run.h", R"(static void run(long n) {
  same<<<1, 1>>>(@int@(n));
  differs<<<1, 1>>>(n);
}
)"},
                   {"a.cu", "__global__ void same(int), differs(int);\n#include \"run.h\"\n"},
                   {"b.cu", "__global__ void same(int), differs(long);\n#include \"run.h\"\n"}});
  EXPECT_EQ(port->places("static-cast"), Places{"run.h:3"});
}

TEST(StaticCasts, HeaderThatNobodyIncludesIsParsedAlone) {
  expectCasts(
      {{"only.h", "__global__ void k(int);\ninline void f() { k<<<1, 1>>>(@int@(1L)); }\n"}});
}

TEST(StaticCasts, ErrorsAroundALaunchCostOnlyWhatIsUnknown) {
  const auto port = expectCasts({{"a.cu", R"(#include <nowhere/missing.h>
typedef Mystery Hidden;
__global__ void k(int a, float b);
__global__ void odd(Mystery a, Hidden b, float c);
void f(long n, Hidden h, lost::Tensor t) {
  k<<<lost::grid(), 1, 0, lost::stream()>>>(@int@(n), @float@(n));
  k<<<1, 1>>>(UNDECLARED, @float@(n));
  k<<<1, 1>>>(@int@(n), h);
  k<<<1, 1>>>(t.size(0), @float@(2));
  odd<<<1, 1>>>(n, n, @float@(n));
  undeclared<<<1, 1>>>(n);
  UNDEFINED_DISPATCH(t.type(), lost::kind, ([&] { k<<<1, 1>>>(@int@(n), 1.f); }));
}
)"}});
  EXPECT_EQ(port->places("static-cast"),
            (Places{"a.cu:7", "a.cu:8", "a.cu:9", "a.cu:10", "a.cu:11"}));
}

TEST(StaticCasts, InactiveBranchIsNamedAndDefinesReachIt) {
  const std::string head = "__global__ void k(int);\n#if WIDTH == 2\nvoid f() { k<<<1, 1>>>(";
  EXPECT_EQ(expectCasts({{"a.cu", head + "1L); }\n#endif\n"}})->places("static-cast"),
            Places{"a.cu:3"});
  Options options = withCasts();
  options.defines = {"WIDTH=2"};
  expectCasts({{"a.cu", head + "@int@(1L)); }\n#endif\n"}}, options);
}

TEST(StaticCasts, FilesAsPeopleSaveThem) {
  const Port port(
      {{"my file.cu",
        "\xEF\xBB\xBF// caf\xE9\r\n#include \"k \xE9.h\"\r\nvoid f() {\r\n  k<<<1, 1>>>(1L);\r\n}"},
       {"k \xE9.h", "__global__ void k(int);\r\n"}},
      withCasts());
  EXPECT_TRUE(
      port.output("my file.hip").ends_with("{\r\n  k<<<1, 1>>>(static_cast<int>(1L));\r\n}"));
}

TEST(StaticCasts, InsertedTypeIsTranslatedToo) {
  const Port port(
      {{"a.cu", "__global__ void k(cudaTextureObject_t);\nvoid f() { k<<<1, 1>>>(0); }\n"}},
      withCasts());
  EXPECT_TRUE(contains(port.output("a.hip"), "static_cast<hipTextureObject_t>(0)"));
}

// Whatever surrounds a launch, an argument is cast exactly if its type is not the parameter's.
TEST(StaticCasts, RandomLaunchesAreCastExactlyWhereTypesDiffer) {
  const std::vector<std::string> types = {"bool", "char",      "short", "int",   "unsigned int",
                                          "long", "long long", "float", "double"};
  const std::vector<std::pair<std::string, std::string>> surroundings = {
      {"", ";"}, {"if (v0) ", ";"}, {"[&] { ", "; }();"}, {"TWICE(", ")"}, {"broken(lost); ", ";"}};
  const std::vector<std::string> configurations = {"1, 1", "dim3(1, 2), v3 < 2 ? 1 : 2, 0, 0",
                                                   "v3 >> 1, (v3)"};
  std::mt19937 random(5);
  const auto pick = [&](const auto& list) { return random() % list.size(); };
  std::string kernels = "#define TWICE(...) __VA_ARGS__; __VA_ARGS__;\n";
  std::string body;
  for (size_t i = 0; i < types.size(); ++i) body += cat(types[i], " v", i, " = 1;\n");
  for (int launch = 0; launch < 300; ++launch) {
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (size_t count = 1 + random() % 4; count > 0; --count) {
      const size_t to = pick(types);
      const size_t from = random() % 2 == 0 ? to : pick(types);
      parameters.push_back(types[to]);
      arguments.push_back(from == to ? cat('v', from) : cat('@', types[to], "@(v", from, ')'));
    }
    kernels += cat("__global__ void k", launch, '(', join(parameters, ", "), ");\n");
    const auto& [opening, closing] = surroundings[pick(surroundings)];
    body += cat(opening, 'k', launch, "<<<", configurations[pick(configurations)], ">>>(",
                join(arguments, ", "), ')', closing, '\n');
  }
  expectCasts({{"a.cu", cat(kernels, "void f() {\n", body, "}\n")}});
}

TEST(StaticCasts, LoneBuffer) {
  const Translation result =
      translation("__global__ void k(int);\nvoid f() { k<<<1, 1>>>(1L); }\n", withCasts());
  EXPECT_TRUE(contains(result.text, "(static_cast<int>(1L))"));
}

}  // namespace
}  // namespace hipify::test
