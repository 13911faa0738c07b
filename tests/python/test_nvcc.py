"""hipify-nvcc and the toolkit folder, driven as a project's own build drives nvcc."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, HIPIFY, SOURCE, ScratchTest, files_under, real_input, run

NVCC = BUILD / "bin" / "hipify-nvcc"
EMULATED = {"HIPIFY_COMPILER": "hipify-emulate"}
HEAT = "warp 32: 4 123 129\n"
HEAT_WITH_WEIGHT_3 = "warp 32: 5 154 161\n"
# Prints its arguments, a line each.
ECHO = '#!/bin/sh\nprintf "%s\\n" "$@"\n'


class NvccTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.environment = {
            **{name: value for name, value in os.environ.items() if "CUDA" not in name},
            "ROCM_PATH": str(real_input("rocm-libraries")),
        }

    def call(self, *command, variables=None, **options):
        return self.succeed(*command, env={**self.environment, **(variables or {})}, **options)

    def nvcc(self, *arguments, **options):
        return self.call(NVCC, *arguments, **options)

    def echoed(self, *arguments, **variables):
        """What the compiler is given."""
        self.write("echo", ECHO).chmod(0o755)
        variables["HIPIFY_COMPILER"] = "./echo"
        return self.nvcc(*arguments, variables=variables).stdout.splitlines()


class CommandLine(NvccTest):
    def test_flags_come_from_files_and_variables_too(self):
        self.write("a.cu", "")
        self.write("flags", '-DA=1,B "-Iwith space"\r\n--options-file more')
        self.write("more", "-std=c++14 -Xcompiler -Wall,-DC -DSTREAM=cudaStream_t")
        self.write("last", "-D__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__")
        words = self.echoed(
            *("-c", "a.cu", "-optf", "flags", "-gencode", "arch=compute_80,code=sm_80"),
            "@last",
            NVCC_APPEND_FLAGS="--fmad=false",
            HIPIFY_ARCH="gfx942,gfx1100",
        )
        for word in (
            *("-DA=1", "-DB", "-DC", "-DSTREAM=hipStream_t", "-Iwith space", "-std=c++17", "-Wall"),
            *("-ffp-contract=off", "--offload-arch=gfx942", "--offload-arch=gfx1100", "a.o"),
            *("-D__HIP_NO_HALF_OPERATORS__", "-U__HIP_NO_HALF_CONVERSIONS__"),
        ):
            self.assertIn(word, words)
        self.assertNotIn("sm_80", "".join(words))

    def test_the_compiler_takes_what_the_options_become(self):
        self.write("a.cu", "__global__ void k(float* x) { *x *= 2; }\n")
        self.write("b.cpp", "")
        flags = (
            "-pg -g -G -lineinfo -opt-info inline -O1 -Ofc=min -Ofc=mid -Ofc=max -noeh -m64 "
            "-ftemplate-backtrace-limit 3 -ftemplate-depth 900 -frandom-seed 1 -std=c++11 "
            "-use_fast_math -ftz=false -ftz=true -fmad=false -default-stream per-thread "
            "-res-usage -Wreorder -Wno-deprecated-declarations -brief-diag true -Xcompiler "
            "-Ofast,-ffast-math,-fno-finite-math-only,-funsafe-math-optimizations,-fno-signed-zeros,"
            "-fassociative-math,-freciprocal-math,-ffp-contract=fast,-fcf-protection,-flto,"
            "-march=native,-fstack-protector-strong,-pthread,-fvisibility=hidden,-Wlogical-op"
        )
        self.assertNotIn("warning", self.nvcc("-c", "a.cu", "b.cpp", *flags.split()).stderr)

    def test_musa_has_its_own_language_and_libraries(self):
        self.write("a.cu", "")
        words = self.echoed("a.cu", "-lcublas", HIPIFY_TARGET="musa")
        for word in ("musa", "--offload-arch=mp_22", "-lmublas", "-lmusart"):
            self.assertIn(word, words)

    def test_bad_commands_are_refused_by_name(self):
        self.write("a.cu", "int kept;\n")
        self.write("circle", "-optf circle")
        for arguments, message in [
            ("-ptx a.cu", "'-ptx': the target has no PTX"),
            ("--no-such-option a.cu", "unknown option '--no-such-option'"),
            ("-c", "no input files"),
            ("-c a.CU", "a.CU: error: has the extension of no source"),
            ("a.cu b.ptx", "b.ptx: error: is code for NVIDIA's GPUs"),
            ("-c missing.cu", "missing.cu: error: no such file"),
            ("-c a.cu a.cu -o a.o", "several sources"),
            ("-c a.cu -o a.cu", "would replace this source"),
            ("-c a.cu -o", "needs a value"),
            ("-optf circle", "in a circle"),
        ]:
            self.assertIn(message, self.nvcc(*arguments.split(), status=1).stderr)
        self.assertEqual(self.read("a.cu"), "int kept;\n")
        wrong = self.nvcc("-c", "a.cu", variables={"HIPIFY_TARGET": "cuda"}, status=1)
        self.assertIn("unknown target 'cuda'", wrong.stderr)

    def test_the_release_is_the_one_that_code_sees(self):
        text = "V __CUDACC_VER_MAJOR__ __CUDACC_VER_MINOR__ __CUDACC_VER_BUILD__\n"
        seen = self.nvcc("-E", "-x", "cu", "-", input=text).stdout.split()[-3:]
        self.assertIn(f", V{'.'.join(seen)}\n", self.nvcc("--version").stdout)


class Sources(NvccTest):
    def test_headers_are_translated_however_they_are_reached(self):
        for name in ("beside", "searched", "linked", "computed", "forced", "system"):
            folder = {"beside": "src", "linked": "real"}.get(name, f"{name} dir")
            self.write(f"{folder}/{name}.h", f"cudaStream_t {name};\r\n")
        (self.folder / "link").symlink_to("real")
        self.write(
            "src/a.cpp",
            '\ufeff#include "../src/beside.h"\n#include <searched.h>\n#include <system.h>\n'
            '#include "linked.h"\n#define NAME "computed.h"\n#include NAME\n',
        )
        before = files_under(self.folder)
        text = self.nvcc(
            *("-E", "src/a.cpp", "-Isearched dir,link", "-I", "computed dir"),
            *("-isystem", "system dir", "-include", "forced dir/forced.h"),
        ).stdout
        for name in ("beside", "searched", "linked", "computed", "forced", "system"):
            self.assertIn(f"hipStream_t {name};", text)
        self.assertEqual(files_under(self.folder), before)

    def test_a_name_may_hold_any_bytes(self):
        name = os.fsdecode(b"caf\xe9 'a' \"b\"/a.cpp")
        self.write(name, "cudaStream_t stream;\n")
        self.assertIn("hipStream_t stream;", self.nvcc("-E", "-Xcompiler=-P", name).stdout)

    def test_clangs_own_flags_stay_beside_their_values(self):
        self.write("a.cpp", "")
        words = self.echoed("-c", "a.cpp", "-Xcompiler=-Xclang,-include,-Xclang,a.h")
        self.assertIn("-Xclang -include -Xclang a.h", " ".join(words))

    def test_the_per_thread_default_stream_is_emulated(self):
        self.write(
            "a.cu",
            "__global__ void k(int* out) { *out += 21; }\n"
            "int main() {\n  int* out;\n  cudaMallocManaged(&out, 4);\n  cudaMemset(out, 0, 4);\n"
            "  cudaGraph_t graph;\n  cudaGraphExec_t runnable;\n"
            "  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);\n"
            "  k<<<1, 1>>>(out);\n  cudaStreamEndCapture(cudaStreamPerThread, &graph);\n"
            "  cudaGraphInstantiateWithFlags(&runnable, graph, 0);\n"
            "  cudaGraphLaunch(runnable, 0);\n  cudaGraphLaunch(runnable, 0);\n"
            "  cudaStreamSynchronize(0);\n  return *out;\n}\n",
        )
        self.nvcc("a.cu", "--default-stream=per-thread", "-run", variables=EMULATED, status=42)

    def test_messages_and_debug_information_name_the_original_lines(self):
        # Translation adds lines before the include, also in the branch that is skipped.
        opening = "#ifdef UNSET\n#include <cublas_v2.h>\n#endif\n#include <cuda_runtime.h>\n"
        self.write("a.h", opening + "static_assert(__LINE__ == 5);\ncudaError_t broken = {1, 2};\n")
        self.write("a.cpp", '#include "a.h"\n')
        errors = self.nvcc("-c", "a.cpp", status=1).stderr
        self.assertRegex(errors, r"(?m)^\./a\.h:6:\d+: error")
        self.assertIn("1 error generated", errors)
        self.write("b.cpp", opening + "cudaError_t f() { return cudaSuccess; }\n")
        self.nvcc("-g", "-c", "b.cpp")
        self.assertRegex(self.succeed("readelf", "-wL", "b.o").stdout, r"b\.cpp +5 ")

    def test_a_difference_of_meaning_is_a_warning(self):
        self.write("a.cu", '__global__ void k() { asm("wgmma.fence.sync.aligned;"); }\n')
        self.assertRegex(self.nvcc("-E", "a.cu").stderr, r"a\.cu:1:\d+: warning: .*\[inline-ptx\]")

    def test_dependencies_are_the_originals(self):
        self.write("my dir/a.h", "#pragma once\n")
        self.write("device.h", "")
        self.write(
            "a.cu",
            '#include "my dir/a.h"\n#ifdef __CUDA_ARCH__\n#include "device.h"\n#endif\n'
            "__device__ int f(int x) { return __shfl_sync(~0u, x, 0); }\n",
        )
        rule = self.nvcc("-MM", "a.cu", "-odir", "out").stdout
        self.assertEqual(rule, "out/a.o : a.cu \\\n    my\\ dir/a.h \\\n    device.h\n")
        self.nvcc("-M", "a.cu", "-MT", "goal", "-o", "all.d")
        names = self.read("all.d").replace("\\\n", "").replace("my\\ dir/a.h", "").split()
        self.assertEqual(names[:3], ["goal", ":", "a.cu"])
        self.assertEqual([name for name in names[2:] if not (self.folder / name).exists()], [])

    def test_the_profile_above_a_source_and_the_named_gpu_apply(self):
        self.write("p/names.yaml", "version: 1\nnames: {oldName: newName}\n")
        self.write("p/hipify-cpp.yaml", "version: 1\nmappings: [names.yaml]\n")
        self.write("p/src/a.cu", "int oldName = __CUDA_ARCH_LIST__;\n")
        for flags, number in [("-arch=sm_52", 700), ("-arch=sm_86", 860)]:
            self.assertIn(f"int newName = {number};", self.nvcc("-E", "p/src/a.cu", flags).stdout)

    def test_the_projects_own_switch_is_set(self):
        branches = "#include <hip/hip_runtime.h>\n#else\n#include <cuda_runtime.h>\n"
        self.write("a.cpp", f"#ifdef USE_HIP\n{branches}#endif\n")
        self.assertIn("-DUSE_HIP", self.echoed("-c", "a.cpp"))

    def test_a_switch_of_another_name_is_known_by_the_headers_that_it_chooses(self):
        self.write("amd.h", "#include <hip/hip_runtime.h>\n")
        self.write("plain.h", "")
        cuda = "#include <cuda_runtime.h>\n#endif\n"
        for text, flags, is_set in [
            (f'#if defined(MY_HIP)\n#include "amd.h"\n#elif OTHER\n#else\n{cuda}', (), True),
            (f"#ifdef MY_HIP\n#include <hip/hip_runtime.h>\n#else\n{cuda}", (), True),
            (f'#ifdef MY_HIP\n#include "amd.h"\n#else\n{cuda}', ("-UMY_HIP",), False),
            (f'#ifdef MY_HIP\n#include "plain.h"\n#else\n{cuda}', (), False),
            (f'#if !MY_HIP\n#include "amd.h"\n#else\n{cuda}', (), False),
            (f'#ifdef MY_HIP\n#include "amd.h"\n#elif MY_CUDA\n{cuda}', (), False),
            (f'#define MY_HIP 0\n#if MY_HIP\n#include "amd.h"\n#else\n{cuda}', (), False),
        ]:
            self.write("a.cpp", text)
            self.assertEqual("-DMY_HIP" in self.echoed("-c", "a.cpp", *flags), is_set, text)

    def test_the_profiles_folders_and_macros_reach_the_compiler(self):
        self.write("p/hipify-cpp.yaml", "version: 1\ninclude-dirs: [inc]\ndefines: [A=1, B=1]\n")
        self.write("p/inc/a.h", "cudaStream_t streams[A][B];\n")
        self.write("p/src/a.cpp", "#include <a.h>\n")
        self.assertIn("hipStream_t streams[1][2];", self.nvcc("-E", "p/src/a.cpp", "-DB=2").stdout)
        self.assertIn("p/hipify-cpp.yaml\n", self.nvcc("-MM", "p/src/a.cpp").stdout)

    def test_what_does_not_compile_is_repaired_in_sources_and_headers(self):
        # CUdeviceptr is an integer in CUDA, and a pointer in HIP.
        self.write(
            "my inc/a.h",
            "#include <cuda.h>\ninline CUdeviceptr at(size_t address) { return address; }\n",
        )
        self.write(
            "a.cu",
            "#include <a.h>\nint main() {\n  CUdeviceptr end = at(START) + 2;\n"
            "  cudaGetLastError();\n  return end % 64;\n}\n",
        )
        before = files_under(self.folder)
        flags = ("-Imy inc", "-DSTART=104", "-Xcompiler=-Wall", "a.cu", "-o", "program")
        self.assertEqual(self.nvcc(*flags, variables=EMULATED).stderr, "")
        self.call("./program", status=42)
        (self.folder / "program").unlink()
        self.assertEqual(files_under(self.folder), before)

    def test_what_no_repair_mends_is_said_once(self):
        self.write(
            "a.cpp",
            "#include <cuda.h>\nCUdeviceptr at(size_t address) { return address; }\n"
            "int broken = undeclared;\n",
        )
        errors = self.nvcc("-c", "a.cpp", status=1).stderr
        self.assertEqual(re.findall(r"(?m)^a\.cpp:(\d+):\d+: (\w+)", errors), [("3", "error")])

    def test_static_device_variables_link_as_relocatable_code(self):
        self.write(
            "a.cu",
            "static __device__ int a, b[2] = {1, 2};\n"
            "__device__ struct { int m; } unnamed; __device__ struct S { int m; } named;\n"
            "namespace { __constant__ struct S c; }\n"
            "__device__ __constant__ static float d{};\n"
            "template <class T, int N> __device__ T each;\n"
            "extern __device__ int nowhere;\n"
            "__device__ int twice(int), twice(float);\n"
            "__device__ int2 operator-(int2 v) { return v; } int host;\n"
            "__global__ void k() { a = b[a] + c.m + d; }\n"
            "int main() {\n"
            + "".join(f"  cudaMemcpyToSymbol({name}, &host, 4);\n" for name in "abcd")
            + "}\n",
        )
        self.assertEqual(self.nvcc("-rdc=true", "a.cu").stderr, "")

    def test_lanes_that_only_receive_may_shuffle_an_unset_variable(self):
        source = SOURCE / "tests/projects/unset_shuffle.cu"
        self.assertEqual(self.nvcc(source, "-DWRAPPER", "-run", variables=EMULATED).stdout, "10\n")
        # A ported file has none of hipify-nvcc's flags.
        self.hipify("--target", "rocm", source, "-o", "out")
        emulate = BUILD / "bin/hipify-emulate"
        self.call(emulate, "-O3", "--offload-arch=gfx90a", "out/unset_shuffle.hip")
        self.assertEqual(self.call("./a.out").stdout, "8\n")

    def test_a_projects_own_simd_function_stands_beside_the_supplied_ones(self):
        self.write(
            "a.cu",
            "#ifdef __HIPCC__\n__host__ __device__ int __vsub4(int, int) { return 40; }\n#endif\n"
            "int main(int count, char**) { return __vsub4(1u, count) + __vadd4(count, 1u); }\n",
        )
        self.nvcc("a.cu", "-run", variables=EMULATED, status=42)

    def test_the_first_byte_of_shared_memory_is_not_null_under_the_emulator(self):
        self.write(
            "a.cu",
            "__device__ void fill(int* cache) { if (cache) *cache = 42; }\n"
            "__global__ void k(int* out, int at, bool none) {\n  extern __shared__ int cells[];\n"
            "  fill(cells + at);\n  fill(none ? nullptr : cells + 1);\n"
            "  __syncthreads();\n  *out = cells[0];\n}\n"
            "int main() {\n  int* out;\n  cudaMallocManaged(&out, 4);\n"
            "  k<<<1, 1, 8>>>(out, 0, true);\n  cudaDeviceSynchronize();\n  return *out;\n}\n",
        )
        self.nvcc("a.cu", "-run", variables=EMULATED, status=42)

    def test_a_flag_that_only_gcc_has_is_left_out(self):
        self.write("a.c", "int main(int count, char** words) { return count; }\n")
        done = self.nvcc("-Xcompiler=-fipa-pta", "a.c", "-run", "-run-args=x,y", status=3)
        self.assertIn("has no -fipa-pta", done.stderr)


class Projects(NvccTest):
    @classmethod
    def setUpClass(cls):
        cls.toolkits = Path(tempfile.mkdtemp(prefix="hipify-test-"))
        cls.addClassCleanup(shutil.rmtree, cls.toolkits)
        environment = {**os.environ, "ROCM_PATH": str(real_input("rocm-libraries"))}
        for name, variables in [("real", {}), ("emulated", EMULATED)]:
            command = (HIPIFY, "toolkit", cls.toolkits / name, "--target", "rocm")
            done = run(*command, env={**environment, **variables})
            assert (done.returncode, done.stderr) == (0, ""), done.stderr

    def use_toolkit(self, name):
        shutil.copytree(SOURCE / "tests/projects/heat", self.folder, dirs_exist_ok=True)
        toolkit = self.toolkits / name
        self.environment |= {"CUDA_HOME": str(toolkit), "PATH": f"{toolkit}/bin:/usr/bin:/bin"}
        return toolkit

    def builds_runs_and_builds_again(self, command, program):
        self.call(*command)
        self.assertEqual(self.call(program).stdout, HEAT)
        built = (self.folder / program).stat().st_mtime_ns
        self.call(*command)
        self.assertEqual((self.folder / program).stat().st_mtime_ns, built)
        self.write("include/weight.cuh", self.read("include/weight.cuh").replace("= 2", "= 3"))
        self.call(*command)
        self.assertEqual(self.call(program).stdout, HEAT_WITH_WEIGHT_3)

    def test_make(self):
        self.use_toolkit("emulated")
        self.builds_runs_and_builds_again(["make", "-j2"], "./heat")

    def test_cmake(self):
        self.use_toolkit("real")
        self.environment |= {**EMULATED, "HIPIFY_ARCH": "gfx1030"}
        self.call("cmake", "-B", "build", "-G", "Ninja")
        self.builds_runs_and_builds_again(["ninja", "-C", "build"], "build/heat")

    def test_cmake_needs_no_gpu_and_finds_only_the_libraries_that_link(self):
        self.use_toolkit("real")
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.24)\nproject(p CUDA)\n"
            'find_library(NCCL nccl PATHS "$ENV{CUDA_HOME}/lib64" NO_DEFAULT_PATH)\n'
            'message("${CMAKE_CUDA_ARCHITECTURES_NATIVE} ${CMAKE_SIZEOF_VOID_P} ${NCCL}")\n',
        )
        said = self.call("cmake", "-B", "build", "-DCMAKE_CUDA_ARCHITECTURES=native").stderr
        self.assertEqual(said, "70-real 8 NCCL-NOTFOUND\n")

    def test_linking_with_rocms_own_libraries(self):
        self.use_toolkit("real")
        self.call("make", "-j2")
        self.write("blas.c", "#include <cublas_v2.h>\nvoid f(void) { cublasCreate(0); }\n")
        real = f"-L{self.environment['ROCM_PATH']}/lib/real"
        # With and without an earlier device link, and with the library before its user.
        for inputs in (["main.o", "-L.", "-lrod"], ["librod.a", "main.o", "device.o"]):
            flags = (real, "-lcublas", "-Xlinker", "--allow-shlib-undefined", "-o", "linked")
            self.call("nvcc", *flags, *inputs, "blas.c")
            needed = self.succeed("readelf", "-d", "linked").stdout
            self.assertRegex(needed, r"libhipblas\.so\.\d")
            self.assertRegex(needed, r"libamdhip64\.so\.\d")
            self.assertIn(b"amdhsa--gfx90a", (self.folder / "linked").read_bytes())

    def test_ccache_notices_device_code_and_another_gpu(self):
        self.use_toolkit("real")
        self.environment["CCACHE_DIR"] = str(self.folder / "cache")

        def compiled(word, gpu):
            body = f'\n#ifdef __CUDA_ARCH__\n*name = "{word}";\n#endif\n'
            self.write("a.cu", f"__global__ void k(const char** name) {{{body}}}\n")
            self.call("ccache", "nvcc", "-c", "a.cu", variables={"HIPIFY_ARCH": gpu})
            return (self.folder / "a.o").read_bytes()

        self.assertIn(b"firstName", compiled("firstName", "gfx90a"))
        self.assertIn(b"otherName", compiled("otherName", "gfx90a"))
        self.assertIn(b"amdhsa--gfx1030", compiled("otherName", "gfx1030"))
        compiled("firstName", "gfx90a")
        self.assertIn("preprocessed_cache_hit\t1\n", self.call("ccache", "--print-stats").stdout)

    def test_a_program_in_c_with_no_device_code(self):
        toolkit = self.use_toolkit("emulated")
        headers = ("cuda_runtime", "cuda", "cublas_v2", "cufft", "curand", "cusparse", "nvToolsExt")
        headers += ("cublas",)
        self.write(
            "a.c",
            "".join(f"#include <{name}.h>\n" for name in headers) + "int main(void) {\n"
            "  if (0) cuCtxSetCurrent(0);\n"
            "  int lanes = 0;\n  cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);\n"
            "  return lanes == 0 ? cublasCreate(0) : lanes;\n}\n",
        )
        flags = (f"-I{toolkit}/include", f"-L{toolkit}/lib64", "-lcudart", "-lcublas")
        self.call("cc", "-Wall", "-Werror", "a.c", *flags)
        self.call("./a.out", status=32)

    def test_the_old_interfaces_reach_rocm_from_either_compiler(self):
        toolkit = self.use_toolkit("real")
        source = SOURCE / "tests/projects/legacy_interfaces.cpp"
        for command in (["nvcc"], ["g++", f"-I{toolkit}/include", "-Wall", "-Werror"]):
            self.assertEqual(self.call(*command, source).stderr, "")
            self.assertEqual(
                self.call("./a.out").stdout,
                "create\ngemm 112 111 1 2 3 4 5 6 7 8\nerror 0\n"
                "gemm 0 111 1 2 3 4 5 6 7 8\nerror 3\nerror 0\ntrsm 1\nlargest 9\n"
                "launch 2 3 1, 4 5 6, 64, 8: 7 0.5\nlaunch 1 1 1, 1 1 1, 0, 4: 9 0\n",
            )


class ToolkitFolder(NvccTest):
    def test_only_a_toolkit_is_replaced(self):
        self.write("mine/notes", "kept")
        refused = self.call(HIPIFY, "toolkit", "mine", "--target", "rocm", status=2)
        self.assertIn("neither an empty folder nor a toolkit", refused.stderr)
        self.assertEqual(files_under(self.folder), {"mine/notes": b"kept"})

        command = (HIPIFY, "toolkit", "it's a kit", "--target", "rocm")
        self.call(*command)
        self.write("it's a kit/notes", "kept")
        header = self.folder / "it's a kit/include/cuda_runtime.h"
        written = header.stat().st_mtime_ns
        self.call(*command, "--arch", "gfx1100")
        self.assertEqual(header.stat().st_mtime_ns, written)
        self.assertEqual(self.read("it's a kit/notes"), "kept")
        self.assertIn("gfx1100", self.call("it's a kit/bin/nvcc", "-dryrun", "-c", "a.cu").stderr)


if __name__ == "__main__":
    unittest.main()
