// Device code that Clang would accept with another meaning than nvcc gives it, or fail to link.

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// What `[[` and `]]` enclose is missing from the source, and translation must add it. The text
/// must draw no finding.
void expectAdded(const std::string& marked, std::string_view path = "in.cu") {
  std::string source = marked;
  for (size_t at = 0; (at = source.find("[[", at)) != npos;)
    source.erase(at, source.find("]]", at) + 2 - at);
  const Translation result = translation(source, {}, path);
  EXPECT_THAT(result.text, HasSubstr(replaceAll(replaceAll(marked, "[[", ""), "]]", "")));
  EXPECT_THAT(checksOf(result.findings), IsEmpty()) << marked;
}

std::string function(std::string_view body) {
  return cat("__device__ void f(float x, float4 whole, const float* p) { ", body, " }\n");
}

TEST(VectorBraces, GetTheZerosThatCudaImplies) {
  for (const char* body :
       {"float4 v{1[[, 0, 0, 0]]};", "int2 v = {-0x7fffffffL[[, 0]],};",
        "float4 v{x[[, 0, 0, 0]]};", "float2 a{p[1] * 2[[, 0]]}, b{whole.y[[, 0]]};",
        "g(float3{g(x), g(x)[[, 0]]});", "const ::float2 v{static_cast<float>(g())[[, 0]]};",
        "auto* v = new int2{int(x)[[, 0]]};", "typedef float2 Pair; Pair v{x[[, 0]]};",
        "using Pair = float2; g(Pair{x[[, 0]]});"})
    expectAdded(function(body));
  expectAdded("struct Ray { Ray(float x) : to{x[[, 0]]}, by{1[[, 0]]} {} float2 to, by; };\n");
  expectAdded("#include <hip/hip_runtime.h>\nfloat2 v{1};\n");
}

TEST(VectorBraces, StayWhereTheyAreWholeOrAnothersType) {
  for (const char* body :
       {"float4 v{whole}, none{}, all{1, 2, 3, 4};", "float4 v{make_float4(1, 2, 3, 4)};",
        "float4 list[2]{whole, whole}; float4* none{0};", "dim3 grid{4};", "linalg::float4 v{1};",
        "auto g = [](float y) -> float2 { return h(y); };"})
    expectAdded(function(body));
  expectAdded("#define RGB 1, 2, 3\n" + function("float4 v{RGB, 1};"));
  expectAdded("struct float4 { float4(float); };\n" + function("float4 v{1};"));
  expectAdded("float4 v{1};\n", "plain.cpp");
}

TEST(VectorBraces, AreMendedInHostCodeThatIncludesTheToolkit) {
  const Scratch tree(
      {{"gpu.h", "#include <cuda_runtime.h>\n"}, {"a.cpp", "#include \"gpu.h\"\nfloat2 v{1};\n"}});
  const Scratch out;
  translated({.paths = {tree.path()}, .output = out.path()});
  EXPECT_THAT(out.read("a.cpp"), HasSubstr("float2 v{1, 0};"));
}

TEST(VectorBraces, AreNamedWhereOneValueHasNoKnownType) {
  const Translation result = translation(function("\nfloat4 v{load(p)};"));
  ASSERT_THAT(checksOf(result.findings), ElementsAre("other-meaning"));
  EXPECT_EQ(result.findings[0].line, 2U);
}

constexpr std::string_view kWrappers =
    "template <class T> INLINE T from(T v, int lane) { return __shfl_sync(~0u, v, lane); }\n"
    "INLINE int first(int v) { return from<int>(v, 0); }\n";

void expectAddedBelowWrappers(const std::string& body) {
  const std::string plain = replaceAll(body, "[[{}]]", "");
  const Translation result = translation(cat(kWrappers, function(plain)));
  EXPECT_THAT(result.text, HasSubstr(replaceAll(body, "[[{}]]", "{}")));
  EXPECT_THAT(checksOf(result.findings), IsEmpty()) << body;
}

TEST(UnsetVariables, GetAValueOnTheirWayToAShufflesWrapper) {
  for (const char* body : {"int a, b[[{}]]; if (x) b = 1; b = first(b); first(b);",
                           "float v[[{}]]; if (x) { v = *p; } g(from<float>(v, g(0)));",
                           "int n[[{}]]; for (; x;) n = 1; first(n);"})
    expectAddedBelowWrappers(body);
}

TEST(UnsetVariables, StayWhereTheyAreSetOrSafe) {
  for (const char* body :
       {"int n; n = 1; first(n);", "int n; if (x) { n = 1; first(n); }", "int n; g(n);",
        "__shared__ int n; first(n);", "struct Pair {}; Pair n; from(n, 0);",
        "int n; if (x) n = 1; tile.shfl(n, 0);"})
    expectAddedBelowWrappers(body);
}

TEST(UnsetVariables, AreFoundThroughAHeader) {
  const Scratch tree({{"warp.cuh", std::string(kWrappers)},
                      {"a.cu", "#include \"warp.cuh\"\n" + function("int n; first(n);")}});
  const Scratch out;
  translated({.paths = {tree.path()}, .output = out.path()});
  EXPECT_THAT(out.read("a.hip"), HasSubstr("int n{};"));
}

TEST(UnsetVariables, AreNamedWhereAJumpForbidsAValue) {
  for (const char* body : {"if (x) goto end; int n; first(n); end:;",
                           "switch (g()) { case 0: int n; first(n); case 1:; }"}) {
    const Translation result = translation(cat(kWrappers, function(body)));
    EXPECT_THAT(result.text, HasSubstr(body));
    EXPECT_THAT(checksOf(result.findings), ElementsAre("other-meaning"));
  }
}

TEST(StaticSymbols, AreUsedByTheHostBeforeTheDeviceUsesThem) {
  const std::string device = "__device__ int get() { return g(t); }\n";
  const std::string host = "void set(void* p) { cudaMemcpyToSymbol(t, p, 8); }\n";
  const std::string use = " [[maybe_unused]] static void hipify_host_uses_t() { (void)&t; }";
  for (const std::string variable :
       {"static __constant__ const int* t[1];", "__device__ static int s = 0, t[] = {1, 2};"})
    EXPECT_THAT(translation(variable + device + host).text, HasSubstr(variable + use));
  EXPECT_THAT(translation("namespace { __device__ int t; }\n" + device + host).text,
              HasSubstr("int t;" + use));
  for (const std::string& text :
       {"__constant__ int t;" + device + host, "static __constant__ int t;" + host + device,
        "static __constant__ const int t = 1;" + device + host, "static int t;" + device + host})
    EXPECT_THAT(translation(text).text, Not(HasSubstr("hipify_host_uses")));
}

TEST(WarpSize, IsPinnedAlsoWithItsScope) {
  const std::string text =
      translation("#define WIDTH ::warpSize\n" + function("g(warpSize, x > ::warpSize);")).text;
  EXPECT_THAT(text, HasSubstr("#define WIDTH ::hipify_warp_size\n"));
  EXPECT_THAT(text, HasSubstr("x > ::hipify_warp_size)"));
  expectAdded(function("g(Limits<int>::warpSize, Limits<List<int>> ::warpSize);"));
}

TEST(WarpSize, IsPinnedBesideAVariableThatIsNamedLikeAType) {
  EXPECT_THAT(translation(function("int first = tile_t * warpSize;")).text,
              HasSubstr("constexpr int warpSize = 32;"));
}

TEST(RuntimeHeader, ComesBeforeAPragmaThatWouldPackItsStructs) {
  EXPECT_THAT(translation("#pragma once\n#pragma pack(push, 1)\n" + function("")).text,
              HasSubstr("#pragma once\n#include <hip/hip_runtime.h>\n#pragma pack"));
}

}  // namespace
}  // namespace hipify::test
