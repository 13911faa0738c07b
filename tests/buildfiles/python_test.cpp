#include "converted.h"

namespace hipify {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

Options musaExtension() { return {.target = "musa", .project = "torch-extension"}; }

void expectConverted(const std::string& name, const Cases& cases, const Options& options) {
  test::Files files;
  for (size_t index = 0; index < cases.size(); ++index)
    files[cat(index, '/', name)] = cases[index].first;
  test::Converted result = test::converted(files, options);
  for (size_t index = 0; index < cases.size(); ++index)
    EXPECT_EQ(result.files[cat(index, '/', name)], cases[index].second) << cases[index].first;
}

TEST(SetupScripts, ConvertsSourcesFlagsAndLibraries) {
  expectConverted(
      "setup.py",
      {{"E('m', ['a.cu'] + glob('*.cu'), libraries=['cublas', 'm'])",
        "E('m', ['a.hip'] + glob('*.hip'), libraries=['hipblas', 'm'])"},
       {"a = {'cxx': ['-G'], 'nvcc': ['-G', '-gencode', f'arch={x}', '-Xcompiler', '-Wall,-g']}",
        R"(a = {'cxx': ['-G'], 'nvcc': ["-D__HIP_PLATFORM_AMD__", "-DHIP_ENABLE_WARP_SYNC_BUILTINS"] + ['-g', '-Wall', '-g', ]})"},
       {"if cuda:\n  f.append('-gencode')\n  f.append('arch=' + a)\nx = 'cu'\n",
        "if cuda:\n  pass\nx = 'cu'\n"},
       {"nvcc_flags.append('-Xcompiler=-g,-w')", "nvcc_flags.extend(['-g', '-w'])"},
       {"nvcc_flags = ['-Xcompiler', host]", "nvcc_flags = [host]"},
       {"run(['nvcc', '-I/usr/local/cuda/include'])", "run(['hipcc', '-I/opt/rocm/include'])"},
       {"print('a.cu')  # nvcc", "print('a.cu')  # nvcc"}},
      {});
}

TEST(SetupScripts, WritesStringsThatMeanTheSameText) {
  expectConverted("setup.py",
                  {{R"(nvcc_flags = ["-DA=\"x,y\"", '-Xcompiler', '-DB=\\"q\\"', "-DC=\"z\",D"])",
                    R"(nvcc_flags = ["-DA=\"x,y\"", '-DB="q"', "-DC=\"z\"", "-DD"])"}},
                  {});
  EXPECT_THAT(test::converted({{"setup.py", "a = {'nvcc': []}"}}, {.defines = {"P=\"(a b)\""}})
                  .files["setup.py"],
              HasSubstr(R"x("-DP=\"(a b)\""] + [])x"));
}

TEST(SetupScripts, ReportsFlagsAndCommandsWithinOneString) {
  EXPECT_THAT(
      test::convertedOnce({{"setup.py", "system('nvcc a.cu')\nf = '-O3 -lineinfo'.split()\n"}}, {})
          .warnings,
      ElementsAre("1:8 nvcc a.cu", "2:5 -O3 -lineinfo"));
}

TEST(PythonForMusa, RenamesPyTorchsNames) {
  expectConverted(
      "train.py",
      {{"x = torch.cuda.FloatTensor(1).cuda(0); y.is_cuda",
        "x = torch.musa.FloatTensor(1).musa(0); y.is_musa"},
       {"d = 'cuda' if a else \"cuda:1\" or f'cuda:{cuda}'",
        "d = 'musa' if a else \"musa:1\" or f'musa:{cuda}'"},
       {"init(backend='nccl'); f'{torch.cuda.device_count():d} on cuda'",
        "init(backend='mccl'); f'{torch.musa.device_count():d} on cuda'"},
       {"import os, torch.cuda.amp as amp\nimport torch.cuda\nfrom torch.cuda import CUDAGraph",
        "import os, torch_musa.amp as amp\nimport torch_musa, torch\nfrom torch_musa import "
        "MUSAGraph"},
       {"from torch import cuda, nn", "from torch import musa as cuda, nn"},
       {"from torch.utils.cpp_extension import (BuildExtension,\n  CUDAExtension)",
        "from torch_musa.utils.musa_extension import (BuildExtension,\n  MUSAExtension)"},
       {"from torch.utils.cpp_extension import CppExtension, CUDAExtension",
        "from torch.utils.cpp_extension import CppExtension; from torch_musa.utils.musa_extension "
        "import MUSAExtension"},
       {"load('m', ['k.cu'], extra_cuda_cflags=f)", "load('m', ['k.mu'], extra_musa_cflags=f)"}},
      musaExtension());
}

TEST(PythonForMusa, LeavesOtherText) {
  const std::string text =
      "'''Uses torch.cuda.'''\n# torch.cuda\nuse_cuda = args.cuda or numba.cuda.jit\n"
      "print('no cuda here', os.path.join('csrc', 'cuda'), root / 'cuda', '--cuda')\n";
  expectConverted("a.py", {{text, text}}, musaExtension());
  expectConverted(
      "a.py",
      {{"backend = 'cuda'", "backend = 'cuda'"}, {"torch.device('cuda')", "torch.device('musa')"}},
      {.target = "musa"});
}

TEST(PythonForMusa, CopiesWhatIsNotPython) {
  test::Converted result = test::converted({{"a.py", "x.cuda()\ny = (\n"}}, musaExtension());
  EXPECT_EQ(result.files["a.py"], "x.cuda()\ny = (\n");
  EXPECT_THAT(result.warnings, ElementsAre("2:1 "));
  EXPECT_FALSE(result.failed);
}

TEST(ExtensionsForMusa, ConvertsTheSetupScript) {
  expectConverted("setup.py",
                  {{"CUDAExtension('m', ['k.cu'], extra_compile_args={'nvcc': ['-O2', "
                    "'--expt-relaxed-constexpr']})",
                    "MUSAExtension('m', ['k.mu'], extra_compile_args={'mcc': ['-O2', ]})"},
                   {"suffixes = ['cpu', 'cuda']; f = ['-U__CUDA_NO_HALF_OPERATORS__']",
                    "suffixes = ['cpu', 'cuda']; f = ['-U__MUSA_NO_HALF_OPERATORS__']"}},
                  musaExtension());
}

TEST(ExtensionsForMusa, RenamesAtenAndC10) {
  expectConverted(
      "ops.h",
      {{"#include <ATen/cuda/CUDAContext.h>\n#include <ATen/cuda/CUDAApplyUtils.cuh>\n#include "
        "<cub/cub.cuh>\n",
        "#include <torch_musa/csrc/aten/musa/MUSAContext.h>\n#include "
        "<ATen/musa/MUSAApplyUtils.muh>\n#include <cub/cub.cuh>\n"},
       {"cudaStream_t s = at::cuda::getCurrentCUDAStream(); c10::cuda::OptionalCUDAGuard g;",
        "musaStream_t s = at::musa::getCurrentMUSAStream(); c10::musa::OptionalMUSAGuard g;"},
       {"f(at::kCUDA, c10::DeviceType::CUDA, x.is_cuda(), x.type().is_cuda(), my_cuda_op);",
        "f(at::kPrivateUse1, c10::DeviceType::PrivateUse1, x.is_privateuseone(), "
        "x.is_privateuseone(), my_cuda_op);"},
       {"TORCH_LIBRARY_IMPL(ops, CUDA, m) {}", "TORCH_LIBRARY_IMPL(ops, PrivateUse1, m) {}"}},
      musaExtension());
}

TEST(Generic, NamesTheProfileForPyTorchsHeaders) {
  for (const char* target : {"rocm", "musa"}) {
    const Translation result = test::translation(
        "#include <ATen/ATen.h>\n#include <c10/cuda/CUDAGuard.h>\n#include <THC/THC.h>\n",
        {.target = target});
    ASSERT_EQ(result.findings.size(), 1);
    EXPECT_EQ(result.findings[0].line, 2);
    EXPECT_THAT(result.findings[0].message, HasSubstr("--project torch-extension"));
  }
}

}  // namespace
}  // namespace hipify
