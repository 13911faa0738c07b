#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A .cpp file, which gets no runtime header.
std::string hip(std::string_view text, const Options& options = {}) {
  return translation(text, options, "in.cpp").text;
}
std::vector<std::string> checks(std::string_view text, const Options& options = {}) {
  return checksOf(translation(text, options, "in.cpp").findings);
}
void expectUnchanged(std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    EXPECT_EQ(hip(text), text);
    EXPECT_THAT(checks(text), IsEmpty()) << text;
  }
}

TEST(Names, ChangeInCodeOnly) {
  EXPECT_EQ(hip("cudaFree(p); /* cudaFree */ f(\"cudaFree\", mycudaFree, cudaFree2);"),
            "hipFree(p); /* cudaFree */ f(\"cudaFree\", mycudaFree, cudaFree2);");
  expectUnchanged({"#error cudaFree failed\n", "#define F my_##cudaFree\n"});
}

TEST(Names, ChangeInCommentsAndStringsOnRequest) {
  EXPECT_EQ(hip("// cudaFree, cuda_runtime.h. A cub.\n\"cudaFree\";", {.comments = true}),
            "// hipFree, hip/hip_runtime.h. A cub.\n\"cudaFree\";");
  EXPECT_EQ(
      hip(R"(s = "#include <cuda_fp16.h>\ncudaStream_t cub::X"; // cudaFree)", {.strings = true}),
      R"(s = "#include <hip/hip_fp16.h>\nhipStream_t hipcub::X"; // cudaFree)");
}

TEST(Names, NamespacesChangeWhereTheyAreNamespaces) {
  EXPECT_EQ(hip("cub::A a; using namespace cub; namespace c = ::cub; thrust::cuda::par.on(s);"),
            "hipcub::A a; using namespace hipcub; namespace c = ::hipcub; thrust::hip::par.on(s);");
  expectUnchanged({"int cub = 3;", "at::cuda::cub::sort();"});
}

TEST(Names, TagsThatAreTypedefsLoseTheirKeyword) {
  EXPECT_EQ(hip("struct cudaLaunchParams* p;"), "hipLaunchParams* p;");
  EXPECT_EQ(hip("struct cudaChannelFormatDesc d;"), "struct hipChannelFormatDesc d;");
}

TEST(Names, AnOpaqueStructStillNeedsNoHeader) {
  EXPECT_EQ(hip("struct cudaGraphicsResource* r;"), "struct _hipGraphicsResource* r;");
  EXPECT_EQ(hip("struct cudaGraphicsResource; cudaGraphicsResource* r;"),
            "typedef struct _hipGraphicsResource hipGraphicsResource; hipGraphicsResource* r;");
}

TEST(Names, CallingConventionsAndHintsAreDropped) {
  EXPECT_EQ(hip("void CUDART_CB f(const __grid_constant__ P p);"), "void f(const P p);");
  expectUnchanged({"#ifndef CUDART_CB\n#define CUDART_CB\n#endif\n"});
}

TEST(Names, FollowTheReleaseAndRoc) {
  EXPECT_EQ(hip("cudaLaunchKernelExC(c);"), "hipLaunchKernelExC(c);");
  EXPECT_EQ(hip("cudaLaunchKernelExC(c);", {.release = "6.4"}), "cudaLaunchKernelExC(c);");
  EXPECT_THAT(translation("cudaLaunchKernelExC(c);", {.release = "6.4"}).findings[0].message,
              HasSubstr("came in 7.0"));
  EXPECT_EQ(hip("cublasCreate(&h);", {.roc = true}), "rocblas_create_handle(&h);");
}

TEST(Names, AUsersTableWins) {
  EXPECT_EQ(hip("cudaFree(mine);", {.renames = {{"cudaFree", "release"}, {"mine", "yours"}}}),
            "release(yours);");
}

TEST(Names, WithoutACounterpartAreReportedUnlessTheProjectHasThem) {
  EXPECT_THAT(checks("cudaGraphConditionalHandleCreate(&h);"), ElementsAre("unsupported-name"));
  expectUnchanged(
      {"int cudaGraphConditionalHandleCreate(int) { return 0; }\nint x = "
       "cudaGraphConditionalHandleCreate(1);",
       "api.cudaGraphConditionalHandleCreate();"});
}

TEST(Exclusions, KeepALineOrARegion) {
  EXPECT_EQ(hip("cudaFree(a); // hipify-cpp: skip-line\ncudaFree(b);\n// hipify-cpp: "
                "off\ncudaFree(c);\n/* hipify-cpp: on */\ncudaFree(d);"),
            "cudaFree(a); // hipify-cpp: skip-line\nhipFree(b);\n// hipify-cpp: "
            "off\ncudaFree(c);\n/* hipify-cpp: on */\nhipFree(d);");
  EXPECT_EQ(hip("f(\"hipify-cpp: off\"); cudaFree(a);"), "f(\"hipify-cpp: off\"); hipFree(a);");
}

TEST(VendorBranches, StayAsTheyAre) {
  expectUnchanged(
      {"#ifdef __HIPCC__\n#include <hip/hip_runtime.h>\n#else\n#include <cuda_runtime.h>\n#endif\n",
       "#if defined(__CUDACC__)\ncudaFree(p);\n#elif "
       "defined(__HIP_PLATFORM_AMD__)\nhipFree(p);\n#endif\n",
       "#if !defined(__HIPCC__) && CUDA_VERSION >= 12000\ncudaGraphConditionalHandle h;\n#endif\n",
       "#ifdef __CUDACC__\n#define V 1\n#endif\n#ifdef __HIPCC__\n#define V 2\n#endif\n"});
}

TEST(VendorBranches, ThatBothCompileAreTranslated) {
  EXPECT_EQ(hip("#if defined(__CUDACC__) || defined(__HIPCC__)\ncudaFree(p);\n#endif\n"),
            "#if defined(__CUDACC__) || defined(__HIPCC__)\nhipFree(p);\n#endif\n");
  EXPECT_EQ(hip("#ifndef __HIP_DEVICE_COMPILE__\ncudaFree(p);\n#endif\n"),
            "#ifndef __HIP_DEVICE_COMPILE__\nhipFree(p);\n#endif\n");
}

TEST(VendorBranches, AProfileNamesTheProjectsOwnMacros) {
  const char* text = "#if ON_AMD\nhipFree(p);\n#else\ncudaFree(p);\n#endif\n";
  EXPECT_EQ(hip(text, {.profileYaml = "own-target-macros: [ON_AMD]"}), text);
  EXPECT_NE(hip(text), text);
}

TEST(VendorBranches, BladeDiscKeepsBothSidesAndItsFileNames) {
  const std::string sides =
      "#if TENSORFLOW_USE_ROCM\nusing S = hipStream_t;\n#else\nusing S = "
      "cudaStream_t;\n#endif\n#if GOOGLE_CUDA\ncudaFree(0);\n#endif\n";
  const Scratch scratch(
      {{"src/k.cu.cc", sides + "#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM\ncudaFree(1);\n#endif\n"}});
  translated(
      {.project = "bladedisc", .paths = {scratch.path("src")}, .output = scratch.path("out")});
  EXPECT_EQ(scratch.read("out/k.cu.cc"),
            "#include <hip/hip_runtime.h>\n" + sides +
                "#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM\nhipFree(1);\n#endif\n");
}

TEST(Aliases, NeverComeToNameThemselves) {
  expectUnchanged({"#ifndef cudaFree\n#define cudaFree hipFree\n#endif\n",
                   "using cudaStream_t = hipStream_t;", "typedef hipStream_t cudaStream_t;",
                   "#define cudaMallocHost(p, n) hipHostMalloc(p, n, 0)\n",
                   "constexpr auto cudaSuccess = hipSuccess;", "namespace cub = hipcub;",
                   "inline hipError_t cudaFree(void* p) { return hipFree(p); }"});
}

TEST(MacroTests, ExistenceCarriesOver) {
  EXPECT_EQ(
      hip("#ifdef __CUDACC__\n#elif defined(__CUDA_ARCH__)\n#elif __CUDA_ARCH__ > 0\n#endif\n"),
      "#ifdef __HIPCC__\n#elif defined(__HIP_DEVICE_COMPILE__)\n#elif __HIP_DEVICE_COMPILE__ > "
      "0\n#endif\n");
  EXPECT_EQ(hip("#ifdef __DRIVER_TYPES_H__\n#endif\n"),
            "#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H\n#endif\n");
}

TEST(MacroTests, NumbersStayWhereTheTargetStatesNone) {
  const Options musa{.target = "musa"};
  for (const char* text : {"#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600\n#endif\n",
                           "#if (__CUDA_ARCH__) >= 700\n#endif\n", "int arch = __CUDA_ARCH__;"}) {
    EXPECT_EQ(hip(text, musa), text);
    EXPECT_THAT(checks(text, musa), testing::Contains("arch-test")) << text;
  }
  const char* version = "#ifdef CUDART_VERSION\n#if CUDART_VERSION >= 11020\n#endif\n#endif\n";
  EXPECT_EQ(hip(version, musa), version);
  EXPECT_THAT(checks(version, musa), testing::Contains("version-test"));
}

TEST(MacroTests, AChoiceBetweenPtxAndPortableCodeTakesThePortableSide) {
  const char* text = "#if __CUDA_ARCH__ >= 600\nasm(X);\n#else\nf();\n#endif\n";
  EXPECT_EQ(hip(text), text);
  EXPECT_THAT(checks(text), ElementsAre("arch-test"));
}

TEST(MacroTests, AProfileMaySettleOnlyTestsForToolkitsLongGone) {
  const char* passes =
      "[{pass: macro-tests, numbered: [{names: [V], check: version-test, oldest: 6000}]}]";
  EXPECT_EQ(afterPasses(passes, "#if V < 2020\n#elif V < 9000\n#endif\n"),
            "#if 6000 /* V */ < 2020\n#elif V < 9000\n#endif\n");
}

TEST(Calls, GetCastsDefaultsAndOtherNames) {
  EXPECT_EQ(hip("cudaFuncSetAttribute(k<A, B>, a, 1);"),
            "hipFuncSetAttribute((const void*)(k<A, B>), a, 1);");
  EXPECT_EQ(hip("cudaFuncGetAttributes(&a, (void*)k);"), "hipFuncGetAttributes(&a, (void*)k);");
  EXPECT_EQ(hip("cudaMemcpyToSymbolAsync(s, p, n);"),
            "hipMemcpyToSymbolAsync(s, p, n, 0, hipMemcpyHostToDevice);");
  EXPECT_EQ(hip("cudaEventCreate(&e, f(a, b)); cudaEventCreate(&e);"),
            "hipEventCreateWithFlags(&e, f(a, b)); hipEventCreate(&e);");
}

TEST(Calls, GetInCWhatOnlyAnOverloadSupplies) {
  const std::string text = "void f() { cudaMallocHost(&p, n); }";
  EXPECT_THAT(test::translation(text, {}, "a.c").text, HasSubstr("hipHostMalloc(&p, n, 0);"));
  EXPECT_THAT(test::translation(text, {}, "a.cpp").text, HasSubstr("hipHostMalloc(&p, n);"));
}

TEST(Calls, LoseAnArgumentOnlyIfItSaysNothing) {
  EXPECT_EQ(hip("cuCtxCreate(&c, NULL, 0, d);"), "hipCtxCreate(&c, 0, d);");
  EXPECT_EQ(hip("cuCtxCreate(&c, &p, 0, d);"), "hipCtxCreate(&c, &p, 0, d);");
  EXPECT_THAT(checks("cuCtxCreate(&c, &p, 0, d);"), ElementsAre("call-arguments"));
}

TEST(CaseLabels, GoIfTheTargetLacksOrMergesTheirValue) {
  EXPECT_EQ(hip("switch (e) { case cudaErrorMpsMaxClientsReached: case cudaSuccess: return; }"),
            "switch (e) { /* case cudaErrorMpsMaxClientsReached: */ case hipSuccess: return; }");
  const char* merged =
      "switch (e) { case cudaSuccess: a(); case CUDA_SUCCESS: b(); } switch (e) { case "
      "CUDA_SUCCESS: ; }";
  EXPECT_EQ(hip(merged),
            "switch (e) { case hipSuccess: a(); /* case CUDA_SUCCESS: */ b(); } switch (e) { case "
            "hipSuccess: ; }");
  EXPECT_THAT(checks(merged), ElementsAre("case-label"));
}

TEST(RuntimeHeader, GoesBelowTheLicenceAndGuard) {
  EXPECT_EQ(translation("// Licence\n#ifndef A_H\n#define A_H\n__device__ int f();\n#endif\n", {},
                        "a.cuh")
                .text,
            "// Licence\n#ifndef A_H\n#define A_H\n#include <hip/hip_runtime.h>\n__device__ int "
            "f();\n#endif\n");
}

TEST(RuntimeHeader, ComesBeforeWhatMayNeedIt) {
  EXPECT_EQ(translation("#include \"helper.h\"\n#include <cuda_runtime.h>\n").text,
            "#include <hip/hip_runtime.h>\n#include \"helper.h\"\n#include <hip/hip_runtime.h>\n");
  EXPECT_EQ(translation("#include <vector>\n#include <cuda_runtime.h>\nint x;").text,
            "#include <vector>\n#include <hip/hip_runtime.h>\nint x;");
  EXPECT_THAT(translation("float4 v;").text, HasSubstr("hip_runtime.h"));
}

TEST(RuntimeHeader, StaysOutOfHeadersThatServePlainCxx) {
  for (const char* text : {"#ifdef GPU\n__device__ int f();\n#endif\n",
                           "#define __host__\n__host__ int f();\n", "// __global__\n"}) {
    EXPECT_EQ(translation(text, {}, "a.h").text, text);
  }
}

TEST(Generic, OutputCompilesForBothWavefrontWidths) {
  const Scratch scratch({{"src/a.cu", R"(
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_fp16.h>
__constant__ float scale[4];
template <class T, int N> __global__ void k(const __grid_constant__ T* p) {}
void CUDART_CB done(cudaStream_t, cudaError_t, void*) {}
void run(float* p, const float* in, cublasHandle_t blas, cuComplex* c, cudaGraph_t graph, CUdeviceptr raw) {
  cudaFuncSetAttribute(k<float, 2>, cudaFuncAttributeMaxDynamicSharedMemorySize, 1);
  cudaMemcpyToSymbolAsync(scale, in, 16);
  cudaHostGetDevicePointer(&p, p, 0);
  cudaEvent_t event;
  cudaEventCreate(&event, cudaEventDisableTiming);
  cudaGraphExec_t exec;
  cudaGraphInstantiate(&exec, graph);
  cuMemcpyHtoD(raw, in, 4);
  cublasCscal(blas, 1, c, c, 1);
  cudaStreamAddCallback(0, done, nullptr, 0);
  k<float, 2> << <1, 1>> >(in);
})"}});
  translated({.paths = {scratch.path("src")},
              .output = scratch.path("out"),
              .launch = LaunchStyle::Macro});
  EXPECT_EQ(hipSyntaxErrors(scratch.path("out/a.hip"),
                            {"--offload-arch=gfx90a", "--offload-arch=gfx1010"}),
            "");
}

}  // namespace
}  // namespace hipify::test
