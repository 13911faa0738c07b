// Which code gets which compatibility header. tests/python/test_sweeps.py checks their answers.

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

bool gets(const std::string& text, const std::string& header) {
  return contains(test::translation(text).text, cat("#define HIPIFY_COMPAT_", header, "_H"));
}

std::vector<std::string> warningsOf(const std::string& text) {
  return test::checksOf(test::translation(text).findings);
}

std::string kernel(const std::string& body) {
  return "__global__ void k(int* v) { " + body + " }\n";
}

TEST(Mends, CostNothingWhereTheyAreNotUsed) {
  const std::string code =
      kernel("int half = *v / 2; atomicAdd(v, half <= sqrtf(*v) + rsqrtf(*v) + exp(*v));") +
      "int main() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return std::min(1, 2); }\n";
  EXPECT_THAT(test::translation(code).text, Not(HasSubstr("hipify_")));
}

TEST(Mends, GiveHostCodeTheOverloadsForFloatUnlessItHasThem) {
  const std::string use = "float f(float x) { return sqrt(x); }\n";
  EXPECT_TRUE(gets("#include <cmath>\n" + use, "HOST_MATH"));
  EXPECT_FALSE(gets("#include <math.h>\n" + use, "HOST_MATH"));
  EXPECT_FALSE(gets("__device__ " + use, "HOST_MATH"));
  EXPECT_TRUE(gets("#include <math.h>\nfloat f(float x) { return rsqrtf(x); }\n", "HOST_MATH"));
}

TEST(Mends, WriteOutTheZerosOfAVector) {
  const auto ported = [](const std::string& body) { return test::translation(kernel(body)).text; };
  EXPECT_THAT(ported("float4 a{1}, b; int3 c = {-1, 2,}; f(uint2{7});"),
              HasSubstr("float4 a{1, 0, 0, 0}, b; int3 c = {-1, 2, 0,}; f(uint2{7, 0});"));
  for (const char* kept : {"float4 a{b}; float2 c{1, 2}; float4 d{}; float4 e[2] = {1};",
                           "my::float4 a{1}; half2 b{1}; float5 c{1}; float4 d{1 + e};",
                           "struct float3 { float3(int); }; float3 a{1};"})
    EXPECT_THAT(ported(kept), HasSubstr(kept));
}

TEST(Mends, IncludeTheHeaderOfThrustsAlgorithm) {
  const std::string vector = "#include <thrust/device_vector.h>\n",
                    sort = "#include <thrust/sort.h>\n";
  const std::string use = "void f(int* p) { thrust::sort(p, p); thrust::sort(p, p); }\n";
  EXPECT_THAT(test::translation(vector + "#include <map>\n" + use).text,
              HasSubstr(vector + sort + "#include <map>\n" + use));
  EXPECT_THAT(test::translation("#include <map>\n#if MAYBE\n" + vector + "#endif\n" + use).text,
              HasSubstr(sort + "#include <map>\n#if MAYBE"));
  for (const std::string& kept :
       {sort + vector + use,
        vector + "void f(int* p) { thrust::fill(p, p, 0); my::thrust::sort(p); }\n"})
    EXPECT_THAT(test::translation(kept).text, HasSubstr(kept));
}

TEST(Mends, IncludeTheHeaderOfBfloat16ThatCubBrought) {
  const std::string cub = "#include <cub/cub.cuh>\n", header = "#include <hip/hip_bf16.h>\n";
  EXPECT_THAT(test::translation(cub + "nv_bfloat16 value;\n").text,
              HasSubstr("hipcub.hpp>\n" + header));
  EXPECT_THAT(test::translation(cub + "float value;\n").text, testing::Not(HasSubstr(header)));
}

TEST(Mends, PreferTheProjectsOperatorsOnVectors) {
  const auto ported = [](const std::string& text) {
    return test::translation("__device__ " + text).text;
  };
  EXPECT_THAT(ported("inline void operator+=(uint2& a, uint2 b) {}"),
              HasSubstr(R"(void __attribute__((enable_if(true, ""))) operator+=)"));
  EXPECT_THAT(ported("int n;\n#define HD inline __host__\nHD void operator+=(int2& a, int2 b) {}"),
              HasSubstr("enable_if"));
  for (const char* kept :
       {"inline int2 operator+(int2 a, int2 b) {}", "inline int2 operator*(int2 a, int b) {}",
        "int2 operator*(int2 a, int2 b) {}",
        "int2 operator*(int2, int2); inline int2 operator*(int2 a, int2 b) {}"})
    EXPECT_THAT(ported(kept), HasSubstr(kept));
}

TEST(Mends, LeaveOutTheSecondOverloadThatNamesAStatus) {
  const auto overload = [](const std::string& guard, const std::string& type,
                           const std::string& result = "\"no\"") {
    return cat("#ifdef ", guard, "\nstatic const char* nameOf(", type,
               " e) {\n  switch (e) { case 0: return \"ok\"; }\n  return ", result,
               ";\n}\n#endif\n");
  };
  const auto ported = [](const std::string& text) { return test::translation(text).text; };
  const std::string runtime = overload("__DRIVER_TYPES_H__", "cudaError_t");
  const std::string driver = overload("__cuda_cuda_h__", "CUresult");
  for (const std::string& both : {runtime + driver, driver + runtime}) {
    EXPECT_THAT(ported(both),
                testing::ContainsRegex("#endif\n#ifdef [A-Z_]+\n#if 0 .*\n}\n#endif\n#endif\n$"));
  }
  for (const std::string& kept : {overload("MAYBE", "cudaError_t") + driver,
                                  runtime + overload("__cuda_cuda_h__", "CUresult", "log(e)"),
                                  runtime + overload("CUBLAS_API_H_", "cublasStatus_t"),
                                  cat(runtime, "namespace driver {\n", driver, "}\n")})
    EXPECT_THAT(ported(kept), Not(HasSubstr("#if 0")));
}

TEST(Mends, DropARestrictThatQualifiesNoPointer) {
  EXPECT_THAT(test::translation("void f(const A __restrict__ *a, __restrict n::B* b);").text,
              HasSubstr("void f(const A *a, n::B* b);"));
  for (const char* kept : {"void f(A* __restrict__ a, B* const __restrict__ *b);",
                           "void f(Pointer __restrict__ a, int b[__restrict__ n * 2]);",
                           "#define RESTRICT __restrict__\nfloat* a;"})
    EXPECT_THAT(test::translation(kept).text, HasSubstr(kept));
}

TEST(Mends, DropTheMarksOfNvccsBuiltIns) {
  EXPECT_THAT(test::translation("extern __device__ __device_builtin__ void __threadfence();").text,
              HasSubstr("extern __device__ void __threadfence();"));
  EXPECT_THAT(test::translation("struct __builtin_align__(32) Wide;").text,
              HasSubstr("struct __align__(32) Wide;"));
}

TEST(Mends, NameTheTypeOfAListInALaunch) {
  EXPECT_THAT(test::translation("void f() { k<<<{1, 2}, dim3{3}>>>(); }").text,
              HasSubstr("k<<<dim3{1, 2}, dim3{3}>>>();"));
}

TEST(Mends, ReachTheOperatorsOfHalf) {
  const std::string compare = "__device__ bool f(half a, half b) { return a <= b; }\n";
  EXPECT_TRUE(gets("#include <cuda_fp16.h>\n" + compare, "HALF_OPERATORS"));
  EXPECT_TRUE(gets("template __device__ bool isAtMost(__half, __half); // <=\n", "HALF_OPERATORS"));
}

TEST(Mends, RenameCubsTemplateAndNotItsAlias) {
  const std::string body = "typedef WarpReduce<int> WarpReduce; WarpReduce::TempStorage room;";
  EXPECT_THAT(test::translation("using namespace cub;\n" + kernel(body)).text,
              HasSubstr("typedef hipify_cub::WarpReduce<int> WarpReduce; WarpReduce::Temp"));
  EXPECT_FALSE(gets("template <class> struct WarpReduce;\n" + kernel(body), "CUB"));
}

TEST(Mends, CountTemplateArguments) {
  const std::string sort = "cub::BlockRadixSort<Pair<int, int>, f(1, 2), 4, int, 4, true, A, B";
  EXPECT_THAT(warningsOf(kernel(sort + "> s;")), IsEmpty());
  EXPECT_THAT(warningsOf(kernel(sort + ", Rows<2>> s;")), ElementsAre("other-meaning"));
  EXPECT_FALSE(gets(kernel("cub::BlockHistogram<int, 64, 2, 80> h;"), "CUB"));
  EXPECT_TRUE(gets(kernel("cub::BlockHistogram<int, 64, 2, 80, A, 2> h;"), "CUB"));
}

TEST(Mends, ReportAWidthThatAnotherFileFetched) {
  const std::string read = "int f(cudaDeviceProp& p) { return p.warpSize; }\n";
  EXPECT_THAT(warningsOf(read), ElementsAre("warp-size"));
  EXPECT_THAT(warningsOf(read + "void g(cudaDeviceProp* p) { cudaGetDeviceProperties(p, 0); }\n"),
              IsEmpty());
}

TEST(Mends, AnswerTestsOfTheComputeCapability) {
  const test::Scratch scratch(test::Files{
      {"a.cu",
       "bool f(cudaDeviceProp p) { cudaGetDeviceProperties(&p, 0); return p.major >= 8; }\n"
       "void g(int* n) { cudaDeviceGetAttribute(n, cudaDevAttrComputeCapabilityMajor, 0); }\n"}});
  const test::ProgramResult checked =
      test::runProgram({test::builtProgram(), "check", "--target", "rocm", scratch.path()});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out + checked.error, Not(HasSubstr("warning:")));
}

TEST(Mends, OfTheRuntimeCompileAsC) {
  const test::Scratch scratch(test::Files{
      {"src/a.c",
       "#include <cuda_runtime_api.h>\nint f(int* v) { return cudaRuntimeGetVersion(v); }\n"}});
  test::translated({.paths = {scratch.path("src")}, .output = scratch.path("out")});
  EXPECT_THAT(scratch.read("out/a.c"),
              AllOf(HasSubstr("#define HIPIFY_CUDA_VERSION"), HasSubstr("hipify_hipRuntimeGet")));
  const test::ProgramResult compiled =
      test::runProgram({"clang-19", "-fsyntax-only", "-Wall", "-D__HIP_PLATFORM_AMD__", "-isystem",
                        test::realInput("rocm") + "/include", scratch.path("out/a.c")});
  EXPECT_EQ(compiled.error, "");
}

TEST(MemberCalls, AreReplacedOnObjectsOfTheGivenTypesOnly) {
  const std::string pass =
      "[{pass: member-calls, types: [Tile], makers: [tile], members: {count: 'size({object}'}}]";
  EXPECT_EQ(test::afterPasses(pass, "Tile t; int n = t.count() + pool.count() + tile().count();"),
            "Tile t; int n = size(t) + pool.count() + size(tile());");
}

}  // namespace
}  // namespace hipify
