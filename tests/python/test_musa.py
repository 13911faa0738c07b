"""Any project to MUSA and back, and the ways to name its GPUs."""

import os

from harness import ScratchTest, files_under

KERNEL = """\
#include <cuda_runtime.h>
#include <cublas_v2.h>
#include "util.cuh"
#ifdef __CUDACC__
__global__ void run() {
#if __CUDA_ARCH__ >= 700
  cudaStream_t late;
#elif defined(__CUDA_ARCH__)
  cudaEvent_t early;
#endif
}
#endif
void go(cudaStream_t s) { run<<<1, 2, 0, s>>>(); cudaOwnThing(); }  // cudaFree
cudaError_t a;  // MUSIFY_EXCL_LINE
// MUSIFY_EXCL_START
cudaError_t b; musaError_t c;
// MUSIFY_EXCL_STOP
"""
PORTED = """\
#include <musa_runtime.h>
#include <mublas.h>
#include "util.muh"
#ifdef __MUSACC__
__global__ void run() {
#if __CUDA_ARCH__ >= 700
  musaStream_t late;
#elif defined(__MUSA_ARCH__)
  musaEvent_t early;
#endif
}
#endif
void go(musaStream_t s) { run<<<1, 2, 0, s>>>(); cudaOwnThing(); }  // cudaFree
""" + KERNEL[KERNEL.index("cudaError_t a") :]


class GenericMusaTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("src/k.cu", KERNEL)
        self.write("src/util.cuh", "CUresult r;\n")

    def port(self, *arguments, **options):
        return self.hipify("--target", "musa", *arguments, **options).stderr

    def test_there_and_back(self):
        self.assertRegex(self.port("src", "-o", "out"), r"k\.cu:6:5: .*\[arch-test\]")
        self.assertEqual(self.read("out/k.mu"), PORTED)
        self.assertEqual(self.read("out/util.muh"), "MUresult r;\n")
        self.port("out", "--reverse", "-o", "back")
        self.assertEqual(files_under(self.folder / "back"), files_under(self.folder / "src"))

    def test_keep_names(self):
        self.port("src", "-o", "out", "--keep-names")
        self.assertEqual(self.read("out/k.cu"), PORTED.replace(".muh", ".cuh"))
        self.port("out", "--reverse", "--keep-names", "-o", "back")
        self.assertEqual(files_under(self.folder / "back"), files_under(self.folder / "src"))

    def test_numbers_are_never_carried_over(self):
        for name, flags in [
            ("__CUDA_ARCH__", []),
            ("__CUDA_ARCH_LIST__", []),
            ("CUDA_VERSION", []),
            ("CUDART_VERSION", []),
            ("__CUDACC_VER_MAJOR__", []),
            ("__CUDA_API_VERSION", []),
            ("CUBLAS_VERSION", []),
            ("__MUSA_ARCH__", ["--reverse"]),
            ("MUSART_VERSION", ["--reverse"]),
        ]:
            with self.subTest(name):
                text = f"#if {name} >= 220\nint x;\n#endif\n"
                self.write("n.h", text)
                done = self.hipify("n.h", "--target", "musa", *flags)
                self.assertEqual(done.stdout, text)
                # The tables know this one as a name with no counterpart.
                level = "error" if name == "CUBLAS_VERSION" else "warning"
                self.assertIn(f"n.h:1:5: {level}: '{name}'", done.stderr)

    def test_cuda_names_without_a_row_are_reported(self):
        text = (
            "#include <nvrtc.h>\nvoid f() { cudaGraphAddNode(); __syncwarp(); o.nvrtcVersion; }\n"
        )
        self.write("n.cu", text)
        said = self.port("n.cu")
        self.assertIn("n.cu:1:11: error: 'nvrtc.h' has no known counterpart", said)
        self.assertIn("n.cu:2:12: error: 'cudaGraphAddNode' has no known counterpart", said)
        self.assertEqual(said.count("error:"), 2)
        self.write("more.yaml", "version: 1\nnames: {cudaGraphAddNode: musaGraphAddNode}\n")
        self.assertNotIn("cudaGraphAddNode", self.port("n.cu", "--mapping", "more.yaml"))

    def test_build_files_go_one_way(self):
        said = self.port("src", "-o", "out", "--reverse", "--build-files", status=2)
        self.assertIn("does not work with --reverse", said)


class ArchitectureTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("src/CMakeLists.txt", "set(CMAKE_CUDA_ARCHITECTURES 80)\n")

    def port(self, *arguments, status=0, **variables):
        environment = {"PATH": str(self.folder / "bin"), **variables}
        command = ["src", "--target", "musa", "--build-files", "-o", "out", *arguments]
        return self.hipify(*command, status=status, env=environment).stderr

    def chosen(self, *arguments, **variables):
        self.port(*arguments, **variables)
        return self.read("out/CMakeLists.txt").split('"')[1]

    def mock_gmi(self, *cards, status=0):
        lines = "".join(f"echo '    Product Name      :  {card}'\n" for card in cards)
        script = f'#!/bin/sh\n[ "$1" = -q ] || exit 9\n{lines}exit {status}\n'
        os.chmod(self.write("bin/mthreads-gmi", script), 0o755)

    def test_spellings(self):
        for typed, wanted in [
            ("mp_31", "mp_31"),
            ("MTT S80", "mp_21"),
            ("mtts3000,S4000", "mp_21;mp_22"),
            ("MTT S90;22;2.2", "mp_22"),
            ("S2000", "mp_11"),
            ("MTT S5000", "mp_31"),
        ]:
            self.assertEqual(self.chosen("--arch", typed), wanted)
        self.assertIn("unknown GPU 'sm_80' from --arch", self.port("--arch", "sm_80", status=2))

    def test_defaults(self):
        self.assertEqual(self.chosen(MUSA_ARCH="31"), "mp_31")
        self.assertEqual(self.chosen(TORCH_MUSA_ARCH_LIST="21;22", MUSA_ARCH="31"), "mp_21;mp_22")
        self.assertEqual(self.chosen("--arch", "S80", MUSA_ARCH="31"), "mp_21")
        self.assertIn("'x' from MUSA_ARCH", self.port(MUSA_ARCH="x", status=2))

    def test_native(self):
        self.assertIn("mthreads-gmi, which is not on PATH", self.port("--arch", "native", status=2))
        self.mock_gmi("MTT S4000", "MTT S4000", "MTT S80")
        self.assertEqual(self.chosen("--arch", "native"), "mp_22;mp_21")
        self.mock_gmi("MTT Z1")
        self.assertIn("unknown GPU 'Z1' from mthreads-gmi", self.port("--arch", "native", status=2))
        self.mock_gmi()
        self.assertIn("lists no GPU", self.port("--arch", "native", status=2))
        self.mock_gmi(status=1)
        self.assertIn("mthreads-gmi failed", self.port("--arch", "native", status=2))

    def test_a_found_configuration_runs_no_program(self):
        self.mock_gmi("MTT S80")
        self.write("src/hipify-cpp.yaml", "arch: [native]\n")
        self.assertIn("give --arch native", self.port(status=2))
