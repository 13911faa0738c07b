"""hipify-emulate, on hand-written HIP."""

import json
import os
import re
import shutil

from harness import BUILD, SOURCE, ScratchTest, real_input

EMULATE = BUILD / "bin" / "hipify-emulate"
NVCC = BUILD / "bin" / "hipify-nvcc"
PROGRAMS = SOURCE / "tests" / "emulate"
LANES = {"gfx90a": 64, "gfx942": 64, "gfx1030": 32, "gfx1100": 32}


def with_rocm():
    return os.environ | {"ROCM_PATH": str(real_input("rocm"))}


class EmulatorTest(ScratchTest):
    def emulate(self, *arguments, status=0, **variables):
        return self.succeed(EMULATE, *arguments, status=status, env=with_rocm() | variables)

    def build(self, gpu, *arguments):
        flags = ["-std=c++17", f"--offload-arch={gpu}", f"-DLANES={LANES[gpu]}"]
        return self.emulate(*flags, *arguments, "-o", "program")

    def check_passes(self, name, *gpus, flags=()):
        for gpu in gpus:
            with self.subTest(gpu=gpu):
                self.build(gpu, PROGRAMS / name, *flags)
                self.assertEqual(self.succeed("./program", timeout=120).stdout, "ok\n")


class SelfCheckingPrograms(EmulatorTest):
    def test_lanes(self):
        self.check_passes("lanes.hip", *LANES)

    def test_lanes_without_optimisation(self):
        self.check_passes("lanes.hip", "gfx90a", flags=["-O0", "-g"])

    def test_host_api(self):
        self.check_passes("host_api.hip", "gfx90a", "gfx1030")

    def test_arithmetic(self):
        flags = ["-DOCML_BASIC_ROUNDED_OPERATIONS"]
        self.check_passes("arithmetic.hip", "gfx90a", "gfx1030", flags=flags)

    def test_hipcub_and_rocthrust(self):
        self.check_passes("libraries.hip", "gfx90a", "gfx1030")


class SharedMemory(EmulatorTest):
    def test_a_flag_gives_a_block_more(self):
        self.build("gfx90a", PROGRAMS / "stops.hip", "--shared-memory=160")
        self.assertIn("launched", self.succeed("./program", "dynamic").stdout)
        self.assertIn("KiB", self.emulate("--shared-memory=much", status=1).stderr)


class Stops(EmulatorTest):
    FAULTS = {
        "lock": [
            "deadlock",
            "thread (0, 0, 0) of the same wavefront",
            "spinLock",
            "thread (1, 0, 0)",
        ],
        "flag": ["deadlock", "waitForNobody", "thread (64, 0, 0)"],
        "overrun": ["write of 4 bytes at offset 400", "store(int*), block (1, 0, 0), thread (36,"],
        "freed": ["freed"],
        "host": ["the host's memory"],
        "null": ["null pointer"],
        "shared": ["offset 32 of the block's 32 bytes", "thread (8, 0, 0)"],
        "local": ["local variable of 16 bytes", "thread (4, 0, 0)"],
        "stack": ["stack overflowed"],
        "assert": ["assertion `threadIdx.x < limit' failed", "insist", "thread (3, 0, 0)"],
        "bounds": ["launch bounds allow 64"],
        "threads": ["(32, 33, 1) threads", "allows 1024"],
        "dynamic": ["65537 dynamic bytes"],
        "grid": ["4294967296 threads"],
        "resident": ["cooperative grid of 9 blocks"],
        "uncooperative": ["hipLaunchCooperativeKernel"],
        "assembly": ["'v_not_b32 $0, 5' is not modelled"],
        "function": ["hipModuleLoad is not modelled"],
    }

    def test_each_fault_is_named_with_its_line(self):
        source = PROGRAMS / "stops.hip"
        lines = {
            fault: number
            for number, line in enumerate(source.read_text().splitlines(), 1)
            for fault in line.partition("  // ")[2].split()
        }
        for gpu in ("gfx90a", "gfx1030"):
            warnings = self.build(gpu, source).stderr
            self.assertIn("hipModuleLoad is not modelled", warnings)
            self.assertIn("v_not_b32", warnings)
            for fault, words in self.FAULTS.items():
                with self.subTest(gpu=gpu, fault=fault):
                    done = self.succeed("./program", fault, status=70, timeout=60)
                    for word in words:
                        self.assertIn(word, done.stderr)
                    if fault not in ("assert", "function"):
                        self.assertIn(f"stops.hip:{lines[fault]}\n", done.stderr)
            self.assertEqual(
                self.succeed("./program", "none").stdout,
                "launched\n0|ab  |  2.2| -7|z%\n1|ab  |  2.2| -7|z%\nok\n",
            )


class PlainRename(EmulatorTest):
    """Without the translator's mending, ROCm gives other answers, and the emulator shows it."""

    def prints(self, name, gpu, *flags):
        text = (SOURCE / "tests" / "programs" / name / "main.cu").read_text()
        text = re.sub(r"\bcuda(?=[A-Z])", "hip", text).replace("cuda_fp16", "hip/hip_fp16")
        # HIP's masks have 64 bits.
        self.write("main.hip", text.replace("~0u", "__activemask()"))
        self.build(gpu, "-include", "hip/hip_runtime.h", *flags, "main.hip")
        return self.succeed("./program").stdout

    def on_nvidia(self, name):
        return (SOURCE / "tests" / "programs" / name / "stdout.txt").read_text()

    def test_warps_differ_at_64_lanes_only(self):
        flag = "-DHIP_ENABLE_WARP_SYNC_BUILTINS"
        self.assertNotEqual(
            self.prints("warp-basics", "gfx90a", flag), self.on_nvidia("warp-basics")
        )
        self.assertEqual(self.prints("warp-basics", "gfx1030", flag), self.on_nvidia("warp-basics"))

    def test_half_rounding_differs(self):
        for gpu in ("gfx90a", "gfx1030"):
            self.assertNotEqual(self.prints("half-rounding", gpu), self.on_nvidia("half-rounding"))


class CommandLine(EmulatorTest):
    KERNEL = "#include <hip/hip_runtime.h>\n__device__ int twice(int);\n" + (
        '__global__ void k() { printf("%d\\n", twice(warpSize)); }\n'
        'extern "C" void launch() { k<<<1, 1>>>(); }\n'
    )
    TWICE = "__attribute__((device)) int twice(int x) { return 2 * x; }\n"
    MAIN = "void launch(void);\nint main(void) { launch(); }\n"

    def test_objects_link_and_have_dependency_files(self):
        self.write("my src/a b.hip", self.KERNEL + '#include "twice.h"\n')
        self.write("my src/twice.h", self.TWICE)
        self.write("main.c", self.MAIN)
        self.emulate("--offload-arch=gfx1030", "-c", "-MD", "my src/a b.hip", "main.c")
        self.assertIn("twice.h", self.read("a b.d"))
        self.emulate("a b.o", "main.o", "-lamdhip64")
        self.assertEqual(self.succeed("./a.out").stdout, "64\n")

    def test_device_code_of_another_file_needs_rdc(self):
        self.write("a.hip", self.KERNEL)
        self.write("b.hip", self.TWICE)
        self.write("main.c", self.MAIN)
        said = self.emulate("--offload-arch=gfx90a", "-c", "a.hip", status=1).stderr
        self.assertIn("a.hip:3: error: undefined device function twice(int)", said)
        self.emulate("--offload-arch=gfx90a", "-fgpu-rdc", "-c", "a.hip", "b.hip")
        self.succeed("ar", "rc", "libb.a", "b.o")
        self.build("gfx90a", "-fgpu-rdc", "a.o", "main.c", "-L.", "-lb")
        self.assertEqual(self.succeed("./program").stdout, "128\n")

    def test_ptx_does_not_compile(self):
        self.write("a.hip", '__attribute__((global)) void k() { asm volatile("membar.gl;"); }\n')
        said = self.emulate(
            "--offload-arch=gfx90a", "-include", "hip/hip_runtime.h", "-c", "a.hip", status=1
        ).stderr
        self.assertIn("'membar.gl' is not an instruction of gfx90a", said)

    def test_bad_input_is_named(self):
        self.write("a.hip", "int main() {}\n")
        gpu = "--offload-arch=gfx90a"
        for arguments, variables, words in [
            ([], {}, "no input files"),
            (["a.hip"], {}, "name a GPU"),
            (["a.hip", "--offload-arch=sm_80"], {}, "not an AMD GPU"),
            (["a.hip", "--offload-arch=gfx803"], {}, "not modelled"),
            (["a.hip", "--offload-arch=gfx90a,gfx1030"], {}, "one GPU"),
            (["b.hip", gpu], {}, "no such file: b.hip"),
            (["a.hip", gpu, "-o", "./a.hip"], {}, "would replace the input"),
            (["a.hip", gpu], {"ROCM_PATH": str(self.folder)}, "ROCM_PATH names"),
            (["a.hip", gpu], {"HIP_DEVICE_LIB_PATH": str(self.folder)}, "holds no ocml.bc"),
        ]:
            self.assertIn(words, self.emulate(*arguments, status=1, **variables).stderr)
        self.assertEqual(self.read("a.hip"), "int main() {}\n")

    def test_it_finds_the_rocm_that_the_translator_finds(self):
        self.write("a.cpp", "")
        for name in ("first", "second"):
            self.write(f"{name}/include/hip/hip_runtime.h", "")
        both = {"ROCM_PATH": "first", "HIP_PATH": "second"}
        for variables in (both, both | {"ROCM_PATH": ""}, dict.fromkeys(both, "")):
            folders = [
                re.findall(r"-isystem ?(\S+)/include\b", said.stderr)[:1]
                for said in (
                    self.emulate("-v", "-E", "-x", "c++", "a.cpp", **variables),
                    self.succeed(NVCC, "-v", "-E", "a.cpp", env=os.environ | variables),
                )
            ]
            emulator, translator = ([os.path.realpath(one) for one in found] for found in folders)
            self.assertEqual(emulator, translator)

    def test_a_capital_c_is_cxx(self):
        self.write("a.C", "#ifndef __cplusplus\n#error\n#endif\n")
        self.emulate("--offload-arch=gfx90a", "-E", "--cuda-host-only", "a.C")

    def test_a_moved_copy_finds_the_device_libraries_or_says_how(self):
        self.write("a.hip", "int main() {}\n")
        shutil.copy(EMULATE, self.write("moved/bin/hipify-emulate", ""))
        (self.folder / "moved/bin/hipify-emulate").chmod(0o755)
        rocm = self.folder / "rocm"
        shutil.copytree(real_input("rocm") / "include" / "hip", rocm / "include" / "hip")
        command = ["moved/bin/hipify-emulate", "--offload-arch=gfx90a", "-c", "a.hip"]
        bare = {"ROCM_PATH": str(rocm), "HIPIFY_INPUTS": str(self.folder)}
        self.assertIn("Set HIP_DEVICE_LIB_PATH", self.succeed(*command, status=1, env=bare).stderr)
        libraries = real_input("rocm-device-libs")
        self.succeed(*command, env=bare | {"HIP_DEVICE_LIB_PATH": str(libraries)})
        shutil.copytree(libraries, rocm / "amdgcn" / "bitcode")
        self.succeed(*command, env=bare)


class VerifyRun(ScratchTest):
    def verify(self, body, *arguments, status=0):
        self.write("src/plain.cpp", "int four() { return 4; }\n")
        self.write(
            "src/a.cu",
            f"#include <cstdio>\n__global__ void k(int* p) {{ {body} }}\nint four();\n"
            'int main(int n, char**) { printf("%d\\n", n + four()); k<<<1, 1>>>(0); }\n',
        )
        arguments = ("verify", "src", "--target", "rocm", *arguments)
        return self.hipify(*arguments, status=status, env=with_rocm())

    def test_equal_outputs_pass(self):
        self.write("wanted", "\ufeff6\r\n32")
        done = self.verify('printf("%d\\n", 32);', "--run-argument=x", "--expect", "wanted")
        self.assertEqual(
            done.stdout,
            "6\n32\nthe program prints the same at 64 lanes (gfx90a) and at 32 (gfx1030)\n",
        )

    def test_shows_where_outputs_differ(self):
        body = 'printf("%d\\n", __builtin_amdgcn_wavefrontsize());'
        self.assertEqual(
            self.verify(body, "--run", "--arch", "gfx1100", status=1).stdout,
            "line 2 of the output differs:\n  gfx90a    64\n  gfx1100   32\n",
        )

    def test_a_stop_names_the_original_line(self):
        report = json.loads(self.verify("p[1] = 1;", "--run", "--format", "json", status=1).stdout)
        self.assertFalse(report["succeeded"])
        self.assertEqual([run["problem"] for run in report["runs"]], ["ended with status 70"] * 2)
        self.assertIn("at src/a.cu:2\n", report["runs"][0]["errors"])

    def test_what_cannot_run_is_named(self):
        self.assertIn("src/a.cu:2:", self.verify("missing();", "--run", status=1).stderr)
        self.assertIn("absent", self.verify("", "--expect", "absent", status=2).stderr)
        done = self.hipify("verify", "src", "--target", "musa", "--run", status=2)
        self.assertIn("the emulator cannot run a translation for musa", done.stderr)
