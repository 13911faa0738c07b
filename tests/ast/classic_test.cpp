// The classic recipe, on a small tree in the shape of PyTorch of 2018.
#include <gtest/gtest.h>

#include "ast/ast_fixture.h"
#include "support/text.h"

namespace hipify::test {
namespace {

Files classicTree() {
  return {
      {"tools/amd_build/build_pytorch_amd.py", R"(import os
includes = ["aten/*", "torch/*"]
ignores = ["aten/src/ATen/core/*"]
ignore_files = ["csrc/exempt.h"]
for source in sources():
    contents = contents.replace("USE_CUDA", "USE_ROCM")
    contents = contents.replace("CUDA_VERSION", "0")
)"},
      {"tools/amd_build/pyHIPIFY/cuda_to_hip_mappings.py", R"(import collections
from pyHIPIFY.constants import *
MATH_TRANSPILATIONS = collections.OrderedDict([("std::exp", "::exp")])
NAMES = collections.OrderedDict([
    ("cudaFree", ("hipFree", CONV_MEM, API_RUNTIME)),
    ("CUDAContext", ("HIPContext", API_CAFFE2)),
])
CUDA_TO_HIP_MAPPINGS = [NAMES]
)"},
      {"tools/amd_build/disabled_features.yaml", R"yaml({
  "disable_unsupported_hip_calls": [
    {"path": "aten/src/THC/calls.cpp", "functions": {"cudaOdd": "hipSuccess", "cudaGone": "0"},
     "constants": {"OMP": "OMP_STUB"}, "s_constants": {"struct State*": "State*"}},
    {"path": "aten/src/THC/absent.cpp", "constants": {"A": "B"}},
  ],
  "disabled_modules": ["aten/src/THC/module.cpp"],
  "disabled_functions": [
    {"path": "aten/src/THC/functions.cpp", "functions": ["TH_(stubbed)"],
     "non_hip_functions": ["notOnHip"], "non_device_functions": [["int", "hostOnly", "(int)"]]}
  ]
})yaml"},
      {"tools/amd_build/patches/init.patch",
       "--- a/torch/init.py\n+++ b/torch/init.py\n@@ -1 +1 @@\n-check()\n+#check()\n"},
      {"torch/init.py", "check()\n"},
      {"torch/csrc/a.cpp", "#if USE_CUDA && CUDA_VERSION\nCUDAContext c;\n#endif\n"},
      {"torch/csrc/exempt.h", "#if USE_CUDA\nauto f = cudaFree;\n#endif\n"},
      {"aten/src/ATen/core/ignored.cuh", "auto f = cudaFree;\n"},
      {"aten/src/ATen/k.cu",
       R"(__global__ void k(int n) { extern __shared__ float s[]; std::exp(s[0]); }
__forceinline__ void f(at::Tensor t) { k<<<1, 2>>>(t.size(0)); }
)"},
      {"aten/src/THC/calls.cpp", "struct State* s = check(cudaOdd(f(\")\"), 2), OMP, OMP2);\n"},
      {"aten/src/THC/module.cpp", "#include <a.h>\nint x;\n"},
      {"aten/src/THC/functions.cpp", R"(void TH_(stubbed)(int (*f)(int));
void TH_(stubbed)(int (*f)(int))
{ f('}'); }
template <class T>
T notOnHip() { return {}; }
int hostOnly(int) { return 1; }
int hostOnly(long) { return 2; }
)"},
  };
}

TEST(ClassicRecipe, DoesEveryStepOnceAndNamesWhatDoesNotFit) {
  const Scratch tree(classicTree());
  const Options options{.project = "pytorch", .paths = {tree.path()}};
  const TreeResult result = translated(options);

  EXPECT_EQ(tree.read("torch/init.py"), "#check()\n");
  EXPECT_EQ(tree.read("torch/csrc/a.cpp"), "#if USE_ROCM && 0\nCUDAContext c;\n#endif\n");
  EXPECT_EQ(tree.read("torch/csrc/exempt.h"), "#if USE_CUDA\nauto f = hipFree;\n#endif\n");
  EXPECT_EQ(tree.read("aten/src/ATen/core/ignored.cuh"),
            "#include \"hip/hip_runtime.h\"\nauto f = cudaFree;\n");
  EXPECT_EQ(tree.read("aten/src/ATen/k.cu"), R"(#include "hip/hip_runtime.h"
__global__ void k(int n) { HIP_DYNAMIC_SHARED( float, s) ::exp(s[0]); }
inline void f(at::Tensor t) { hipLaunchKernelGGL((k), dim3(1), dim3(2), 0, 0, static_cast<int>(t.size(0))); }
)");
  EXPECT_EQ(tree.read("aten/src/THC/calls.cpp"), "State* s = check(hipSuccess, OMP_STUB, OMP2);\n");
  EXPECT_EQ(tree.read("aten/src/THC/module.cpp"),
            "#include <a.h>\n#if !defined(__HIP_PLATFORM_HCC__)\nint x;\n\n#endif");
  EXPECT_EQ(tree.read("aten/src/THC/functions.cpp"), R"(void TH_(stubbed)(int (*f)(int));
void TH_(stubbed)(int (*f)(int)){
assert(0);
}
#if !defined(__HIP_PLATFORM_HCC__)
template <class T>
T notOnHip() { return {}; }
#endif
#if !defined(__HIP_DEVICE_COMPILE__)
int hostOnly(int) { return 1; }
#endif
int hostOnly(long) { return 2; }
)");
  std::string messages;
  for (const Finding& finding : result.findings) messages += finding.message + '\n';
  EXPECT_TRUE(contains(messages, "no call of 'cudaGone'")) << messages;
  EXPECT_TRUE(contains(messages, "no file aten/src/THC/absent.cpp")) << messages;

  const Files once = tree.files();
  translated(options);
  EXPECT_EQ(tree.files(), once);
}

TEST(ClassicRecipe, AnEntryOutsideTheTreeIsRefused) {
  Files files = classicTree();
  files["tools/amd_build/disabled_features.yaml"] = R"({"disabled_modules": ["../other.cpp"]})";
  const Scratch tree(files);
  const auto result =
      translateTree({.target = "rocm", .project = "pytorch", .paths = {tree.path()}});
  ASSERT_FALSE(result);
  EXPECT_TRUE(contains(result.error().describe(),
                       "disabled_features.yaml:1: error: '../other.cpp' is outside"));
  EXPECT_EQ(tree.files(), files);
}

}  // namespace
}  // namespace hipify::test
