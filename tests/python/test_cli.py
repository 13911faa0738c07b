"""The command line, as people type it."""

import json
import os
import pty
import subprocess
import unittest

from harness import HIPIFY, SCRIPTS, SOURCE, ScratchTest, real_input

KERNEL = "__global__ void k() {}\nvoid f() { k<<<1, 2>>>(); cudaFree(0); }\n"


class PortingCases(ScratchTest):
    def test_all_pass_and_compile(self):
        cases = sorted((SOURCE / "tests" / "cases").iterdir())
        self.succeed(SCRIPTS / "run-cases", HIPIFY, *cases, "--rocm", real_input("rocm"))


class Translate(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("src/a.cu", KERNEL)

    def test_one_file_goes_to_standard_output(self):
        done = self.hipify("--target", "rocm", "src/a.cu")
        self.assertEqual(
            done.stdout, "#include <hip/hip_runtime.h>\n" + KERNEL.replace("cuda", "hip")
        )
        self.assertEqual(done.stderr, "")
        self.assertEqual(os.listdir(self.folder / "src"), ["a.cu"])

    def test_a_folder_needs_a_place_to_write(self):
        self.assertIn(
            "-o DIR or --in-place", self.hipify("--target", "rocm", "src", status=2).stderr
        )

    def test_bad_usage_names_its_cause(self):
        for arguments, cause in [
            (["--target", "rocn", "src"], "did you mean 'rocm'"),
            (["--target", "rocm", "--project", "pytorc", "src"], "did you mean 'pytorch'"),
            (["--target", "rocm", "missing"], "missing: error: no such file"),
            (["--target", "rocm", "src", "--rocm-version", "six"], "not a release"),
            (["--target", "rocm", "src", "--bogus"], "--bogus"),
            (["src"], "no target"),
        ]:
            self.assertIn(cause, self.hipify(*arguments, "-o", "out", status=2).stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_json_lists_each_source_output_and_status(self):
        done = self.hipify("--target", "rocm", "src", "-o", "out", "--format", "json")
        files = json.loads(done.stdout)["files"]
        self.assertEqual(files, [{"source": "a.cu", "output": "a.hip", "status": "written"}])

    def test_dry_run_and_diff_write_nothing(self):
        listing = self.hipify("--target", "rocm", "src", "-o", "out", "--dry-run").stdout
        self.assertEqual(listing, "written: a.cu -> a.hip\n")
        self.assertIn(
            "+void f() { k<<<1, 2>>>(); hipFree",
            self.hipify("--target", "rocm", "src", "--diff").stdout,
        )
        self.assertEqual(os.listdir(self.folder), ["src"])

    def test_a_config_in_the_root_is_read(self):
        self.write("src/hipify-cpp.yaml", "version: 1\nlaunch: macro\nignore: [old]\n")
        self.write("src/old/b.cu", KERNEL)
        self.hipify("--target", "rocm", "src", "-o", "out")
        self.assertIn("hipLaunchKernelGGL((k), dim3(1), dim3(2), 0, 0);", self.read("out/a.hip"))
        self.assertFalse((self.folder / "out/old").exists())

    def test_the_installed_release_is_the_default(self):
        self.write(
            "rocm/include/hip/hip_version.h",
            "#define HIP_VERSION_MAJOR 6\n#define HIP_VERSION_MINOR 2\n",
        )
        self.write("src/a.cu", "void f() { cudaLaunchKernelExC(0); }\n")
        done = self.hipify("src/a.cu", env={"ROCM_PATH": str(self.folder / "rocm")})
        self.assertIn("no counterpart in release 6.2", done.stderr)

    def test_a_short_run_on_a_terminal_draws_no_bar(self):
        reader, writer = pty.openpty()
        subprocess.run(
            [HIPIFY, "--target", "rocm", "src", "-o", "out"],
            cwd=self.folder,
            stderr=writer,
            check=True,
        )
        self.assertRegex(os.read(reader, 1000), rb"\Ahipify-cpp: 1 file: 1 written;[^\r]*\r\n\Z")


class HipifyPerlHabits(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("a.cu", KERNEL + "void g() { cublasCreate(0); }\n")

    def test_an_output_file(self):
        for flags, name in [(["-o", "one.hip"], "one.hip"), (["-o=two.cpp"], "two.cpp")]:
            self.hipify("a.cu", *flags)
            self.assertIn("hipFree", self.read(name))

    def test_inplace_keeps_the_name_and_can_be_undone(self):
        original = self.read("a.cu")
        self.hipify("-inplace", "-roc", "-experimental", "-hip-kernel-execution-syntax", "a.cu")
        self.assertIn("rocblas_create_handle", self.read("a.cu"))
        self.assertIn("hipLaunchKernelGGL", self.read("a.cu"))
        self.hipify("clean")
        self.assertEqual(self.read("a.cu"), original)

    def test_examine_prints_statistics_only(self):
        done = self.hipify("-examine", "a.cu")
        self.assertEqual(done.stdout, "")
        self.assertIn("cudaFree -> hipFree: 1", done.stderr)

    def test_print_stats_keeps_the_output(self):
        done = self.hipify("-print-stats", "-cuda-kernel-execution-syntax", "a.cu")
        self.assertIn("k<<<1, 2>>>", done.stdout)
        self.assertIn("cudaFree -> hipFree: 1", done.stderr)

    def test_several_files_are_printed_in_the_order_given(self):
        self.write("lib/b.cu", "cudnnHandle_t handle;\n")
        each = self.hipify("lib/b.cu").stdout + self.hipify("a.cu").stdout
        self.assertIn("miopenHandle_t", each)
        for flags in [], ["-miopen"]:
            self.assertEqual(self.hipify(*flags, "lib/b.cu", "a.cu").stdout, each)

    def test_excluded_files_and_folders_are_skipped(self):
        names = ["b.cu", "c d.cu", "vendor/e.cu"]
        for name in names:
            self.write(name, KERNEL)
        exclusions = ["-exclude-files=b.cu,./c d.cu", "-exclude-dirs", self.folder / "vendor"]
        done = self.hipify("-inplace", *exclusions, "a.cu", *names)
        self.assertEqual(done.stderr.count("skipping"), 3)
        self.assertIn("hipFree", self.read("a.cu"))
        self.hipify("-inplace", *exclusions, "b.cu")
        self.assertIn("--ignore", self.hipify("-inplace", *exclusions, ".", status=2).stderr)
        self.assertEqual({self.read(name) for name in names}, {KERNEL})

    def test_a_whitelisted_name_is_not_reported(self):
        self.write("b.cu", "cudaGraphConditionalHandle first;\ncudaEglFrame second;\n")
        done = self.hipify("-whitelist=cudaOther,cudaEglFrame", "b.cu")
        self.assertIn("cudaGraphConditionalHandle", done.stderr)
        self.assertNotIn("cudaEglFrame", done.stderr)

    def test_version(self):
        done = self.hipify("-version")
        self.assertRegex(done.stdout + done.stderr, r"\AHIP version 7\.\d+\.0\n\Z")
        self.assertIn("hipFree", self.hipify("-version", "a.cu").stdout)


class Tables(ScratchTest):
    def test_lookup(self):
        said = self.hipify("lookup", "cudaMalloc").stdout
        self.assertRegex(said, r"rocm: cudaMalloc -> hipMalloc; since 1\.\d.*\[hip/runtime.yaml\]")
        self.assertIn("musa: cudaMalloc -> musaMalloc", said)
        self.assertIn("no table", self.hipify("lookup", "nothing", status=1).stderr)

    def test_list(self):
        rows = self.hipify("mappings", "list", "--target", "rocm", "--library", "fft").stdout
        self.assertIn("rocm\tfft\tcufftPlan1d\thipfftPlan1d\t", rows)
        self.assertNotIn("cudaMalloc", rows)

    def test_validate_names_the_line(self):
        self.write("t.yaml", "version: 1\nnames:\n  a: b\n  a: c\n")
        self.assertIn(
            "t.yaml:4: error: duplicate key",
            self.hipify("mappings", "validate", "t.yaml", status=2).stderr,
        )

    def test_an_imported_map_translates(self):
        self.write("map.json", '{"custom_map": {"mine": "yours", "my/x.h": "your/x.h"}}')
        self.hipify("mappings", "import", "map.json", "-o", "t.yaml")
        self.write("a.h", "#include <my/x.h>\nint mine;\n")
        done = self.hipify("--target", "rocm", "--mapping", "t.yaml", "a.h")
        self.assertEqual(done.stdout, "#include <your/x.h>\nint yours;\n")

    def test_pytorchs_table_imports(self):
        table = real_input("pytorch-2.6.0") / "torch/utils/hipify/cuda_to_hip_mappings.py"
        self.hipify("mappings", "import", table, "-o", "t.yaml")
        self.assertIn(
            "CUDAGuard -> HIPGuard",
            self.hipify("lookup", "CUDAGuard", "--mapping", "t.yaml").stdout,
        )


if __name__ == "__main__":
    unittest.main()
