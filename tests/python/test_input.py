"""Sources and profiles as people really save them, and trees whose size must not matter."""

import json
import resource

from harness import ScratchTest, files_under

ROCM = ("--target", "rocm")
SHUFFLE = "__global__ void k(int* v) { *v = __shfl_sync(0xffffffff, 1, 0) + warpSize; }\n"


class Spellings(ScratchTest):
    def translate(self, name, content, *arguments):
        self.write(f"src/{name}", content)
        self.hipify("src", *ROCM, "-o", "out", *arguments)
        return files_under(self.folder / "out")

    def test_lines_that_end_in_cr_give_the_same_result(self):
        text = f"#pragma once\n#include <cuda_fp16.h>\n{SHUFFLE}int some_long_name;\n".encode()
        self.translate("lf.cuh", text)
        self.translate("cr.cuh", text.replace(b"\n", b"\r"))
        expected = (self.folder / "out/lf.cuh").read_bytes()
        self.assertIn(b"hipify_shfl_sync", expected)
        self.assertEqual((self.folder / "out/cr.cuh").read_bytes(), expected.replace(b"\n", b"\r"))

    def test_a_stray_cr_ends_a_line_too(self):
        self.translate("a.cuh", f"#pragma once\r{SHUFFLE}".encode())
        self.assertRegex(self.read("out/a.cuh"), r"\A#pragma once\s+#include")

    def test_a_name_that_a_backslash_splits(self):
        self.translate(
            "a.cpp", "#include <cuda_\\\nruntime.h>\nvoid f() { cudaFr\\\nee(0); my\\\nown(); }\n"
        )
        self.assertEqual(
            self.read("out/a.cpp"),
            "#include <hip/hip_runtime.h>\\\n\nvoid f() { hipFree\\\n(0); my\\\nown(); }\n",
        )

    def test_cmake_follows_an_extension_in_capitals(self):
        self.write("src/CMakeLists.txt", "project(x CUDA)\nadd_executable(x A.CU b.Cu)\n")
        self.write("src/b.Cu", SHUFFLE)
        for target, extension in [("rocm", "hip"), ("musa", "mu")]:
            self.write("src/A.CU", SHUFFLE)
            self.hipify("src", "--target", target, "--build-files", "-o", target)
            self.assertIn(f"x A.{extension} b.{extension})", self.read(f"{target}/CMakeLists.txt"))
            self.assertIn("__global__", self.read(f"{target}/A.{extension}"))

    def test_a_bad_pattern_in_a_profile_is_named(self):
        self.write("a.cu", '__global__ void k() { asm("membar.gl;"); }\n')
        self.write(
            "hipify-cpp.yaml",
            'version: 1\nfirst-passes: [{pass: inline-ptx, instructions: {"a[": x}}]\n',
        )
        for command in (["check"], ["a.cu"], ["-o", "out"]):
            self.assertIn("hipify-cpp.yaml:2", self.hipify(*command, *ROCM, status=2).stderr)


class Findings(ScratchTest):
    def test_any_finding_can_be_switched_off(self):
        self.write(
            "src/CMakeLists.txt", "project(x CUDA)\nset(CMAKE_CUDA_FLAGS -Xptxas=-v --odd)\n"
        )
        self.write("src/a.cu", SHUFFLE)
        command = ("src", *ROCM, "--build-files", "--dry-run")
        self.assertIn("[build-file]", self.hipify(*command).stderr)
        self.write("src/hipify-cpp.yaml", "version: 1\nchecks: {build-file: off}\n")
        self.assertNotIn("[build-file]", self.hipify(*command).stderr)

    def test_a_finding_may_carry_a_fix(self):
        self.write("a.cu", "void f(uint3 grid) {\n  k<<<grid, 1>>>();\n}\n")
        report = json.loads(self.hipify("check", *ROCM, "--format", "json", status=1).stdout)
        (edit,) = report["findings"][0]["fix"]["edits"]
        self.assertEqual(edit["text"], "dim3(grid.x, grid.y, grid.z)")
        self.assertEqual((edit["line"], edit["column"], edit["endColumn"]), (2, 7, 11))


class Headers(ScratchTest):
    def assert_repeat_is_fresh(self, step):
        for output in ("repeat", f"fresh{step}"):
            self.hipify("src/a.cu", *ROCM, "-I", "src/first", "-I", "src/second", "-o", output)
        self.assertEqual(
            self.read("repeat/a.hip"), self.read(f"fresh{step}/a.hip"), f"after step {step}"
        )
        for name in files_under(self.folder / f"fresh{step}"):
            self.assertIn(name, files_under(self.folder / "repeat"))

    def test_a_header_that_moves_appears_or_goes(self):
        port = "#ifdef __HIPCC__\n#define __shfl_sync(m, v, l) v\n#endif\n"
        self.write("src/a.cu", f'#include "cfg.h"\n{SHUFFLE}')
        self.write("src/first/other.h", "")
        self.write("src/second/cfg.h", '#include "inner.h"\n')
        self.assert_repeat_is_fresh(0)
        (self.folder / "src/second/cfg.h").rename(self.folder / "src/first/cfg.h")
        self.assert_repeat_is_fresh(1)
        self.write("src/second/inner.h", port)
        self.assert_repeat_is_fresh(2)
        self.assertNotIn("hipify_shfl_sync", self.read("repeat/a.hip"))
        self.write("src/cfg.h", "")
        self.assert_repeat_is_fresh(3)
        self.assertIn("hipify_shfl_sync", self.read("repeat/a.hip"))

    def test_sources_that_share_an_umbrella_header(self):
        """The cap on processor time is far above linear cost, and far below quadratic cost."""
        count = 12_000
        self.write("src/all.h", "".join(f'#include "h{n}.h"\n' for n in range(count)))
        for n in range(count):
            self.write(f"src/h{n}.h", f"void f{n}(cudaStream_t);\n")
            self.write(f"src/s{n}.cu", f'#include "all.h"\n{SHUFFLE}')

        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

        self.hipify("src", *ROCM, "--dry-run", "-j1", "-q", preexec_fn=cap)


class Memory(ScratchTest):
    def test_a_file_that_exhausts_it_is_named(self):
        self.write("src/big.cu", "void f(){void*p;cudaMalloc(&p,4);}\n" * 1_000_000)
        self.write("src/small.cu", SHUFFLE)

        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (250 << 20,) * 2)

        done = self.hipify("src", *ROCM, "-j1", "-o", "out", status=1, preexec_fn=cap)
        self.assertRegex(done.stderr, r"big\.cu: error: there is not enough memory")
        self.assertIn("hipify_shfl_sync", self.read("out/small.hip"))
