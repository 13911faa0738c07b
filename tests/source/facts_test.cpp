// What lib/source says of a text. In a snippet, `@` marks the token that is asked about.

#include <random>
#include <set>

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "source/source.h"
#include "tree/profile.h"

namespace hipify::test {
namespace {

class Snippet {
 public:
  explicit Snippet(std::string_view marked, Options options = {})
      : text_(replaceAll(marked, "@", "")),
        tokens_(text_),
        profile_(forRocm(std::move(options))),
        source(tokens_, "in.cu", profile_.platform),
        mark(tokens_.indexAt(marked.find('@'))) {}

 private:
  static Options forRocm(Options options) {
    options.target = "rocm";
    return options;
  }

  std::string text_;
  Tokens tokens_;
  Profile profile_;

 public:
  Source source;
  size_t mark;
};

Dialect dialectAt(std::string_view marked, const Options& options = {}) {
  const Snippet snippet(marked, options);
  return snippet.source.dialects().at(snippet.mark);
}

Truth truthAt(std::string_view marked, Configuration::Kind kind, const Options& options = {}) {
  const Snippet snippet(marked, options);
  return snippet.source.livenessInBothPasses(kind).at(snippet.mark);
}

TEST(Dialects, AMacroMarksTheTargetByItsWholeName) {
  EXPECT_EQ(dialectAt("#ifdef USE_ROCM\n@a\n#else\nb\n#endif"), Dialect::Target);
  EXPECT_EQ(dialectAt("#ifdef USE_ROCM\na\n#else\n@b\n#endif"), Dialect::Cuda);
  EXPECT_EQ(dialectAt("#ifdef __gfx90a__\n@a\n#else\nb\n#endif"), Dialect::Target);
  EXPECT_EQ(dialectAt("#ifdef __gfx90a__\na\n#else\n@b\n#endif"), Dialect::Shared);
  EXPECT_EQ(dialectAt("#ifdef USE_ROCM_PROFILER\na\n#else\n@b\n#endif"), Dialect::Shared);
  EXPECT_EQ(dialectAt("#ifndef PROCMON_H\n#define PROCMON_H\n@a\n#endif"), Dialect::Shared);
  EXPECT_EQ(dialectAt("#ifdef CHIP\n@a\n#endif"), Dialect::Shared);
}

TEST(Dialects, AMacroThatIsDerivedFromAMarkIsOneToo) {
  const std::string derived = "#ifdef __HIPCC__\n#define RED 1\n#endif\n";
  EXPECT_EQ(dialectAt(derived + "#if RED\n@a\n#else\nb\n#endif"), Dialect::Target);
  EXPECT_EQ(dialectAt(derived + "#if RED\na\n#else\n@b\n#endif"), Dialect::Cuda);
  EXPECT_EQ(dialectAt("#ifdef __CUDACC__\n#define GPU\n#endif\n#ifdef GPU\n@a\n#endif"),
            Dialect::Shared);
}

TEST(Dialects, FollowTheCommandLineAndTheProfile) {
  const char* const text = "#if defined(USE_ROCM) && defined(FAST)\na\n#else\n@b\n#endif";
  EXPECT_EQ(dialectAt(text), Dialect::Shared);
  EXPECT_EQ(dialectAt(text, {.defines = {"FAST"}}), Dialect::Cuda);
  EXPECT_EQ(dialectAt("#ifdef USE_HIP\na\n#else\n@b\n#endif", {.undefines = {"USE_HIP"}}),
            Dialect::Shared);
  EXPECT_EQ(dialectAt("#ifdef MINE\n@a\n#endif", {.profileYaml = "own-target-macros: [MINE]"}),
            Dialect::Target);
}

TEST(Dialects, AnIncludeOfTheTargetsHeadersMarksTheRestOfItsBranch) {
  EXPECT_EQ(dialectAt("#ifdef X\n#include <hip/hip_runtime.h>\n@a\n#endif\nb"), Dialect::Target);
  EXPECT_EQ(dialectAt("#ifdef X\n#include <hip/hip_runtime.h>\na\n#endif\n@b"), Dialect::Shared);
}

TEST(Liveness, PortedCodeSeesOneDevice) {
  using enum Configuration::Kind;
  const char* const ampere = "#if __CUDA_ARCH__ >= 800\n@a\n#endif";
  EXPECT_EQ(truthAt(ampere, Ported), Truth::False);
  EXPECT_EQ(truthAt(ampere, Ported, {.cudaArch = "sm_80"}), Truth::Unknown);  // Not on the host.
  EXPECT_EQ(truthAt("#if CUDART_VERSION < 11000\n@a\n#endif", Ported), Truth::False);
  EXPECT_EQ(truthAt("#if CUDART_VERSION < 11000\n@a\n#endif", Translated), Truth::True);
  EXPECT_EQ(truthAt("#if __has_include(<nvml.h>)\n@a\n#endif", Translated), Truth::False);
  EXPECT_EQ(truthAt("#if __has_include(<other.h>)\n@a\n#endif", Translated), Truth::Unknown);
}

TEST(Declarations, AreToldFromUses) {
  using enum DeclarationKind;
  const std::pair<const char*, std::optional<DeclarationKind>> cases[] = {
      {"float* @f(int);", Function},
      {"__global__ void __launch_bounds__(64) @k() {}", Function},
      {"std::vector<int> @v;", Variable},
      {"int a = 1, @b;", Variable},
      {"void f(const T& @p) {}", Parameter},
      {"enum class E : int { A, @B };", Enumerator},
      {"typedef struct {} @T;", Type},
      {"namespace @cg = cooperative_groups;", NamespaceAlias},
      {"#define @M 1", Macro},
      {"void f() { x = a * @g(1); }", std::nullopt},
      {"void f() { return @g(1); }", std::nullopt},
      {"#define M @g(1)", std::nullopt},
  };
  for (const auto& [text, kind] : cases) {
    const Snippet snippet(text);
    const Declaration* found = snippet.source.declarations().at(snippet.mark);
    EXPECT_EQ(found == nullptr ? std::nullopt : std::optional(found->kind), kind) << text;
  }
}

TEST(DeviceFunctions, AreThoseWithAMark) {
  const std::pair<const char*, bool> cases[] = {
      {"__global__ void k() { @a; }", true},
      {"template <class T> struct S { __device__ T f() const { if (x) { @a; } } };", true},
      {"void f() { run([=] __device__(int i) { @a; }); }", true},
      {"#define K(n) __global__ void n() { @a; }", true},
      {"void f() { run([=] __device__(int i) { a; }); @b; }", false},
      {"__device__ int table[2] = {1, 2};\nvoid f() { @a; }", false},
      {"__device__ void g();\nvoid f() { @a; }", false},
  };
  for (const auto& [text, isOnDevice] : cases) {
    const Snippet snippet(text);
    EXPECT_EQ(snippet.source.deviceFunctionAt(snippet.mark) != nullptr, isOnDevice) << text;
  }
}

TEST(HeaderCache, AgreesWithAPlainSearchInWhateverOrderItIsAsked) {
  std::mt19937 random(1);
  constexpr size_t kHeaders = 12;
  for (int round = 0; round < 20; ++round) {
    std::vector<std::set<size_t>> reached(kHeaders);
    Files files;
    for (size_t header = 0; header < kHeaders; ++header) {
      std::string& text = files[cat(header, ".h")] = header % 3 == 0 ? "int wanted;\n" : "";
      reached[header] = {header};
      for (size_t left = random() % 3; left > 0; --left)
        text += cat("#include \"", *reached[header].insert(random() % kHeaders).first, ".h\"\n");
    }
    for (size_t via = 0; via < kHeaders; ++via) {
      for (std::set<size_t>& from : reached) {
        if (from.contains(via)) from.insert(reached[via].begin(), reached[via].end());
      }
    }
    const Scratch tree(files);
    const IncludeResolver resolver;
    const auto read = [&](const std::string& path) {
      return files[path.substr(path.rfind('/') + 1)];
    };
    HeaderCache shared(resolver, read);
    for (size_t step = 0; step < kHeaders; ++step) {
      const size_t header = random() % kHeaders;
      const std::string path = tree.path(cat(header, ".h"));
      const auto found = shared.where(
          {&path, 1}, "wanted", [](const Header& one) { return contains(one.text(), "wanted"); });
      ASSERT_EQ(found.size(),
                std::ranges::count_if(reached[header], [](size_t one) { return one % 3 == 0; }));
      ASSERT_EQ(shared.closureHash(path), HeaderCache(resolver, read).closureHash(path));
    }
  }
}

}  // namespace
}  // namespace hipify::test
