#include <gtest/gtest.h>

#include "ast/ast_fixture.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using Places = std::vector<std::string>;

#define EXPECT_HAS(text, part) EXPECT_TRUE(contains(text, part)) << (text)

class Fixes : public testing::TestWithParam<std::string> {
 protected:
  static Port port(const Files& sources) {
    return {sources, {.cudaPath = GetParam(), .ast = true}};
  }
  static Port portWithPyTorchRules(const Files& sources) {
    return {sources,
            {.profileYaml = "sources: [{select: true, passes: [{use: ast-pytorch}]}]",
             .cudaPath = GetParam(),
             .ast = true}};
  }
};

INSTANTIATE_TEST_SUITE_P(Toolkits, Fixes, testing::ValuesIn(toolkits()), [](const auto& info) {
  return info.param == "none" ? "None" : "Installed";
});

TEST_P(Fixes, OwnNamesStayAndCudasAreRenamed) {
  const Port done =
      port({{"pool.h", R"(#pragma once
#include <cuda_runtime.h>
struct Pool {
  Pool() : cudaMemcpy(0) {}
  void cudaFree(void* p) { ::cudaFree(p); }
  int cudaMemcpy;
};
namespace my { int cudaMemset(int); }
int cublasCreate(double);
)"},
            {"lib.cpp", "#include \"pool.h\"\nint cublasCreate(double) { return 0; }\n"},
            {"a.cu", R"(#include "pool.h"
template <class T> int count(T& t) { return t.cudaMemcpy; }
void f(Pool& pool, void* p) {
  pool.cudaFree(p); cudaFree(p);
  my::cudaMemset(1); cudaMemset(p, 0, 1);
  cublasCreate(1.0);
#ifdef NEVER
  pool.cudaFree(nullptr); cudaFree(nullptr);
#endif
}
int g(int cudaError) { int cudaSuccess = 1; return cudaSuccess + cudaError; }
bool h(cudaError e) { return e == cudaSuccess; }
#ifdef NEVER
cudaError unseen = cudaSuccess;
#endif
)"}});
  EXPECT_HAS(done.output("pool.h"),
             "cudaMemcpy(0) {}\n  void cudaFree(void* p) { ::hipFree(p); }\n  int cudaMemcpy;");
  EXPECT_HAS(done.output("lib.cpp"), "int cublasCreate(double)");
  EXPECT_HAS(done.output("a.hip"), R"(return t.cudaMemcpy; }
void f(Pool& pool, void* p) {
  pool.cudaFree(p); hipFree(p);
  my::cudaMemset(1); hipMemset(p, 0, 1);
  cublasCreate(1.0);
#ifdef NEVER
  pool.cudaFree(nullptr); hipFree(nullptr);
#endif
}
int g(int cudaError) { int cudaSuccess = 1; return cudaSuccess + cudaError; }
bool h(hipError_t e) { return e == hipSuccess; }
#ifdef NEVER
hipError_t unseen = hipSuccess;
#endif
)");
  EXPECT_EQ(done.compileErrors("a.hip"), "");
}

TEST_P(Fixes, RedeclarationsAndFallbacksAreStillRenamed) {
  const Port done = port({{"a.cu", R"(extern "C" int cublasDestroy(void*, int*);
int cufftDestroy(int);
#ifndef WITH_RANDOM
inline int curandDestroyGenerator(void*) { return 0; }
#endif
struct Api { int cudaFree(void*); };
#define CALL(name) (api.name(p), name(p))
void f(Api api, void* p) { CALL(cudaFree); cufftDestroy(1); curandDestroyGenerator(p); }
)"},
                          {"b.c", "int cublasDestroy(void* handle, int* other) { return 0; }\n"}});
  EXPECT_HAS(done.output("b.c"), "hipblasDestroy");
  for (const char* name : {"cublasDestroy", "cufftDestroy", "curandDestroyGenerator", "cudaFree"}) {
    EXPECT_FALSE(contains(done.output("a.hip"), name)) << done.output("a.hip");
  }
}

TEST_P(Fixes, ClashingOperatorsAndHelpersKeepTheirMeaning) {
  const Port done = port({{"math.h", R"(#pragma once
#include <cuda_runtime.h>
inline __host__ __device__ void operator+=(float2& a, float2 b) { a.x += b.x; a.y += b.y; }
inline __host__ __device__ float2 operator+(float2 a, float2 b) { return make_float2(a.x + b.x, a.y + b.y); }
inline __host__ __device__
int2 operator*(const int2& a, const int2& b) {
  return {a.x * b.x, a.y * b.y};
}  // by component
__host__ __device__ char operator*(double2 a, double2 b);
__device__ inline short atomicMax(float* p, float v) { return 0; }
)"},
                          {"a.cu", R"(#include "math.h"
__host__ __device__ char operator*(double2 a, double2 b) { return a.x * b.x - a.y * b.y; }
__global__ void k(float2 a, int2 i, double2 d, float* p) {
  a += a + a; a += 1; i = i * i;
  static_assert(sizeof(d * d) == sizeof(char), "the project's operator is the one called");
  static_assert(sizeof(atomicMax(p, 1.f)) == sizeof(short), "and so is its helper");
}
)"}});
  const std::string header = done.output("math.h");
  EXPECT_HAS(header,
             "#if !defined(__HIP_PLATFORM_AMD__)\ninline __host__ __device__ void operator+=");
  EXPECT_HAS(header, "#endif\ninline __host__ __device__ float2 operator+(");
  EXPECT_HAS(header, "}  // by component\n#endif\n");
  EXPECT_EQ(done.compileErrors("a.hip"), "");

  const Port again = port({{"math.h", header}, {"a.cu", done.output("a.hip")}});
  EXPECT_EQ(again.output("math.h"), header);
}

TEST_P(Fixes, RawHalvesAndKernelPointers) {
  const Port done = port({{"a.cu", R"(#include <cuda_fp16.h>
template <class T, int N> __global__ void k(T* p) {}
template <class V> int first(V v) { return v.x; }
int bits(__half2_raw raw, half2 h, int2 i) { raw.y = 1; h.x = h.y; return raw.x + i.x; }
template <class T> void tune() {
  cudaFuncSetCacheConfig(k<T, 2>, cudaFuncCachePreferL1);
  cudaFuncAttributes a;
  cudaFuncGetAttributes(&a, k<float, 1>);
}
template void tune<int>();
)"},
                          {"b.cu", R"(#include <cuda_fp16.h>
template <class V> int first(V v) { return v.x; }
int f(__half2_raw raw, int2 i) { return first(raw) + first(i); }
)"}});
  EXPECT_HAS(done.output("a.hip"), "{ raw.y.x = 1; h.x = h.y; return raw.x.x + i.x; }");

  EXPECT_EQ(done.compileErrors("a.hip"), "");
  EXPECT_HAS(done.output("b.hip"), "return v.x; }");
  EXPECT_EQ(done.places("half2-member"), Places{"b.cu:2"});
}

TEST_P(Fixes, ConversionsThatHipLacksAreWrittenOut) {
  const Port done = port({{"a.cu", R"(__global__ void k(uint3) {}
void f(uint3 size, dim3 shape) { k<<<size, make_uint3(1, 2, 3)>>>(shape); }
)"}});
  EXPECT_HAS(done.output("a.hip"), "k<<<dim3(size.x, size.y, size.z), [](auto v)");
  EXPECT_EQ(done.compileErrors("a.hip"), "");
}

TEST_P(Fixes, KernelPointersAreCastWhereNoOtherPassDoesIt) {
  const Port done =
      portWithPyTorchRules({{"a.cu", R"(template <class T, int N> __global__ void k(T* p) {}
template <class T> void f(const void* p) {
  cudaFuncSetCacheConfig(k<T, 2>, cudaFuncCachePreferL1);
  cudaFuncSetCacheConfig(p, cudaFuncCachePreferL1);
}
)"}});
  EXPECT_HAS(done.output("a.cu"), "Config(reinterpret_cast<const void*>(k<T, 2>), ");
  EXPECT_HAS(done.output("a.cu"), "Config(p, ");
}

TEST_P(Fixes, WhatDeviceCodeCannotDoIsNamed) {
  const Port done = port({{"a.cu", R"(__global__ void child(int) {}
__device__ void cudaMyOwn() {}
__global__ void parent(void** p) {
  child<<<1, 1>>>(1);
  cudaMyOwn();
  cudaStreamDestroy(0);
  cudaGetLastError();
}
void host() { parent<<<1, 1>>>(nullptr); cudaGetLastError(); }
)"}});
  EXPECT_EQ(done.places("device-launch"), Places{"a.cu:4"});
  EXPECT_EQ(done.places("device-call"), (Places{"a.cu:6", "a.cu:7"}));
}

constexpr const char* kMasks = R"(#include <cuda_runtime.h>
#define FULL 0xffffffff
constexpr unsigned kAll = ~0u;
constexpr unsigned kCounted = 0xffffffffu;
__global__ void k(int* v) {
  const unsigned int active = __ballot_sync(FULL, v[0]);
  unsigned votes = __ballot_sync(kAll, v[1]);
  v[2] = __shfl_sync(active, v[2], 0) + __popc(votes) + __any_sync(kCounted, 1);
#ifdef NEVER
  v[3] = kCounted >> 1;
#endif
}
)";

TEST_P(Fixes, MasksStayNarrowUnderTheCompatibilityHeader) {
  const Port done = port({{"a.cu", kMasks}});
  EXPECT_HAS(done.output("a.hip"), "const unsigned int active");
  EXPECT_EQ(done.compileErrors("a.hip"), "");
}

TEST_P(Fixes, MasksAreWidenedWhereOnlyPassedOn) {
  const Port done = portWithPyTorchRules({{"a.cu", kMasks}});
  EXPECT_HAS(done.output("a.cu"), R"(#define FULL ~0ull
constexpr unsigned long long kAll = ~0ull;
constexpr unsigned kCounted = 0xffffffffu;
__global__ void k(int* v) {
  const unsigned long long active = __ballot_sync(FULL, v[0]);
  unsigned votes =)");
  EXPECT_EQ(done.places("lane-mask"), (Places{"a.cu:4", "a.cu:7"}));
}

}  // namespace
}  // namespace hipify::test
