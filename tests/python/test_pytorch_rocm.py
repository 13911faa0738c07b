"""The pytorch profile on real trees, beside the script that it replaces."""

import os
import shutil
import sys
import unittest

from harness import SCRIPTS, ScratchTest, files_under, real_input

TRANSLATE = ("--project", "pytorch", "--target", "rocm")
SCRIPT = "tools/amd_build/build_amd.py"
TABLE = "torch/utils/hipify/cuda_to_hip_mappings.py"
MODULE = "torch/utils/hipify/hipify_python.py"
FOLDERS = ("aten", "binaries", "c10", "caffe2", "modules", "tools", "torch")


class PyTorchTest(ScratchTest):
    def run_script(self, tree, *flags):
        self.succeed(sys.executable, "-B", SCRIPT, *flags, cwd=self.folder / tree)

    def assert_same_trees(self, expected, actual):
        return self.succeed(SCRIPTS / "compare-trees", expected, actual, "--show", "2").stdout


class WholeTrees(PyTorchTest):
    def copy(self, release, name):
        for folder in FOLDERS:
            if (source := real_input(release) / folder).exists():
                shutil.copytree(source, self.folder / name / folder, symlinks=True)

    def test_1_13_1_equals_the_script(self):
        self.copy("pytorch-1.13.1", "theirs")
        self.copy("pytorch-1.13.1", "ours")
        self.run_script("theirs")
        self.assertNotIn("script-code", self.hipify(*TRANSLATE, "ours").stderr)
        self.assert_same_trees("theirs", "ours")

    def test_2_6_0_equals_the_script_and_is_undone(self):
        self.copy("pytorch-2.6.0", "theirs")
        self.copy("pytorch-2.6.0", "ours")
        original = files_under(self.folder / "ours")
        self.run_script("theirs")
        self.hipify(*TRANSLATE, "ours", "-j1")
        self.assert_same_trees("theirs", "ours")
        translated = files_under(self.folder / "ours")

        self.hipify("clean", "ours")
        self.assertTrue(files_under(self.folder / "ours") == original)
        self.assertFalse((self.folder / "ours/c10/hip/impl").exists())
        self.hipify(*TRANSLATE, "ours", "-j16")
        self.assertTrue(files_under(self.folder / "ours") == translated)

        self.hipify(*TRANSLATE, "theirs")
        self.assert_same_trees("ours", "theirs")

        with open(self.folder / "ours/c10/cuda/CUDAStream.cpp", "a") as source:
            source.write("// cudaFree\n")
        self.assertIn(": 1 written, 688 up to date", self.hipify(*TRANSLATE, "ours").stderr)


class SmallTrees(PyTorchTest):
    """2.6.0's own script and module, changed as forks and later commits change them."""

    def setUp(self):
        super().setUp()
        release, self.tree = real_input("pytorch-2.6.0"), self.folder / "ours"
        for folder in ("tools/amd_build", "torch/utils/hipify"):
            shutil.copytree(release / folder, self.tree / folder)
        code = "// x\n#include <ATen/cuda/CUDAContext.h>\nvoid f() { cudaFree(0); myName(); }\n"
        for name in ("cpp_wrapper_cpu", "cpp_wrapper_gpu", "wrapper"):
            self.write(f"ours/torch/_inductor/codegen/{name}.py", "x = ' cudaFree '\n")
        self.write(
            "ours/aten/src/ATen/cuda/a.cu", code + "void g() { k<<<1, 2>>>(std::max(a, b)); }\n"
        )
        self.write("ours/torch/csrc/b.cpp", code)
        self.write("ours/caffe2/extra/deep/c_gpu.cc", code)
        self.write("ours/third_party/gloo/gloo/cuda.cu", "#if __HIP_PLATFORM_HCC__ // cudaFree\n")
        self.write("ours/third_party/lib/cache.cuh", code)

    def change(self, name, old, new):
        text = (self.tree / name).read_text()
        self.assertIn(old, text)
        (self.tree / name).write_text(text.replace(old, new, 1))

    def append(self, name, text):
        (self.tree / name).write_text((self.tree / name).read_text() + text)

    def compare(self, *flags):
        shutil.copytree(self.tree, self.folder / "theirs")
        self.run_script("theirs", *flags)
        self.assertNotIn("script-code", self.hipify(*TRANSLATE, *flags, cwd=self.tree).stderr)
        return self.assert_same_trees("theirs", "ours")

    def assert_refused(self, name, marker):
        before = files_under(self.tree)
        lines = (self.tree / name).read_text().splitlines()
        line = next(number for number, text in enumerate(lines, 1) if marker in text)
        self.assertIn(f"{name}:{line}: error:", self.hipify(*TRANSLATE, "ours", status=2).stderr)
        self.assertEqual(files_under(self.tree), before)
        self.assertFalse((self.tree / ".hipify-cpp").exists())

    def test_kept_launches_are_byte_identical(self):
        self.change(SCRIPT, "hip_clang_launch=is_hip_clang()", "hip_clang_launch=True")
        self.assertIn(" 0 same launches", self.compare())
        self.assertIn("HIP_PLATFORM_AMD", self.read("ours/third_party/gloo/gloo/cuda.cu"))

    def test_out_of_place_only(self):
        self.compare("--out-of-place-only")
        self.assertIn("cudaFree", self.read("ours/torch/csrc/b.cpp"))

    def test_extra_include_dir(self):
        self.compare("--extra-include-dir", "caffe2/extra", "missing")
        self.assertIn("hipFree", self.read("ours/caffe2/extra/deep/hip/c_gpu.cc"))

    def test_project_and_output_directory(self):
        shutil.copytree(self.tree, self.folder / "theirs")
        self.run_script("theirs", "--project-directory", self.folder / "theirs",
                        "--output-directory", self.folder / "their copy")  # fmt: skip
        before = files_under(self.tree)
        self.hipify(*TRANSLATE, "--project-directory", "ours", "--output-directory", "our copy")
        self.assert_same_trees("their copy", "our copy")
        self.assertEqual(files_under(self.tree), before)

    def test_a_forks_rows_lists_and_path_rules(self):
        self.append(TABLE, 'C10_MAPPINGS["myName"] = ("my" + "Hip", API_C10)\n')
        self.append(TABLE, 'del CUDA_IDENTIFIER_MAP["cudaFree"]\n')
        self.change(
            SCRIPT, "includes = [os.path", 'includes += ["caffe2/extra/*"]\nincludes = [os.path'
        )
        self.change(
            MODULE,
            'rel_filepath.startswith("torch/")',
            'rel_filepath.startswith(("torch/", "caffe2/extra/"))',
        )
        self.compare()
        self.assertIn("cudaFree(0); myHip()", self.read("ours/caffe2/extra/deep/c_gpu.cc"))

    def test_steps_of_later_scripts(self):
        self.change(SCRIPT, "hipify_python.hipify(", LATER_STEPS + "hipify_python.hipify(")
        self.change(SCRIPT, "extra_files=[", "extra_files=MORE + [")
        self.append(SCRIPT, LATER_COPY)
        self.compare()
        self.assertIn("hipFree", self.read("ours/third_party/lib/cache_hip.cuh"))

    def test_lists_in_constants_and_steps_in_a_function(self):
        self.write("ours/" + SCRIPT, RESTRUCTURED)
        self.compare()
        self.assertEqual(os.listdir(self.tree / "aten/src/ATen/hip"), ["a.hip"])

    def test_a_changed_table_or_environment_is_noticed(self):
        self.write("ours/torch/csrc/n.h", "#include <nccl.h>\n myName ")
        self.hipify(*TRANSLATE, "ours")
        self.hipify(*TRANSLATE, "ours", env={**os.environ, "IS_FBCODE": "1"})
        self.assertEqual(self.read("ours/torch/csrc/n.h"), "#include <rccl.h>\n myName ")
        self.append(TABLE, 'C10_MAPPINGS["myName"] = ("myHip", API_C10)\n')
        self.hipify(*TRANSLATE, "ours")
        self.assertEqual(self.read("ours/torch/csrc/n.h"), "#include <rccl/rccl.h>\n myHip ")

    def test_packed_tables_serve_until_the_table_is_edited(self):
        packed = self.tree / ".hipify-cpp/cache/tables"
        self.hipify(*TRANSLATE, "ours")
        first = packed.stat().st_ino
        self.write("ours/torch/csrc/n.h", " cudaFree myName ")
        self.hipify(*TRANSLATE, "ours")
        self.assertEqual(self.read("ours/torch/csrc/n.h"), " hipFree myName ")
        self.assertEqual(packed.stat().st_ino, first)
        self.append(TABLE, 'C10_MAPPINGS["myName"] = ("myHip", API_C10)\n')
        self.hipify(*TRANSLATE, "ours")
        self.assertEqual(self.read("ours/torch/csrc/n.h"), " hipFree myHip ")
        packed.write_bytes(packed.read_bytes().replace(b"myHip", b"wrong"))
        self.write("ours/torch/csrc/n.h", " myName ")
        self.hipify(*TRANSLATE, "ours")
        self.assertEqual(self.read("ours/torch/csrc/n.h"), " myHip ")

    def test_a_script_saved_on_windows(self):
        for name in (SCRIPT, TABLE, MODULE):
            text = (self.tree / name).read_bytes()
            (self.tree / name).write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
        self.compare()

    def test_an_unknown_step_of_the_script_is_refused(self):
        self.append(SCRIPT, 'os.system("true")\n')
        self.assert_refused(SCRIPT, "os.system")

    def test_a_path_rule_that_doubles_with_each_line_is_refused(self):
        start = "def is_out_of_place(rel_filepath):\n"
        step = '    if "a" in rel_filepath:\n        if "b" in rel_filepath:\n'
        self.change(MODULE, start, start + (step + "            return True\n") * 20)
        self.assertIn("past the limit", self.hipify(*TRANSLATE, "ours", status=2).stderr)

    def test_an_unknown_argument_is_refused(self):
        self.change(
            SCRIPT, "    ignores=ignores,", "    ignores=ignores, is_pytorch_extension=True,"
        )
        self.assert_refused(SCRIPT, "hipify_python.hipify(")

    def test_an_unknown_construct_in_the_table_is_refused(self):
        self.append(TABLE, "C10_MAPPINGS.update(compute_more())\n")
        self.assert_refused(TABLE, "compute_more")

    def test_an_unknown_step_of_the_module_is_refused(self):
        step = "output_source = hip_header_magic(output_source)"
        self.change(
            MODULE, step, step + "\n    output_source = replace_extern_shared(output_source)"
        )
        self.assert_refused(MODULE, "= replace_extern_shared")

    def test_an_edit_to_imitated_code_draws_a_warning_at_its_definition(self):
        original = (self.tree / MODULE).read_text()
        for old, new, definition in [
            ('"hipLaunchKernelGGL(" +', '"myLaunch(" +', "def processKernelLaunches"),
            ("output_source = hip_header_magic(output_source)", "pass", "def preprocessor"),
            ("#include <([^>]+)>'", "# *include <([^>]+)>'", "RE_ANGLE_HEADER ="),
            ("def add_dim3", "@functools.cache\ndef add_dim3", "def add_dim3"),
            ("def str2bool", "if os.sep:\n    from os import add_dim3\ndef str2bool", "from os"),
        ]:
            with self.subTest(new):
                self.change(MODULE, old, new)
                text = (self.tree / MODULE).read_text()
                line = text[: text.index(definition)].count("\n") + 1
                said = self.hipify(*TRANSLATE, "ours").stderr
                self.assertRegex(said, rf"{MODULE}:{line}: warning: .*\[script-code\]")
                self.assertEqual(said.count("[script-code]"), 1)
                (self.tree / MODULE).write_text(original)

    def test_an_edit_that_is_read_as_data_or_changes_nothing_draws_none(self):
        self.change(MODULE, '"PowKernel" not in filepath', '"cuda/a." not in filepath')
        self.change(MODULE, 'dirs.remove("build")', 'dirs.remove("build")  # Not ours.')
        self.change(MODULE, "def add_dim3(kernel_string,", "def add_dim3(\n kernel_string: str,")
        self.compare()
        self.assertIn("std::max", self.read("ours/aten/src/ATen/hip/a.hip"))

    def test_lookup_knows_the_checkouts_table(self):
        said = self.hipify("lookup", "CUDAGuard", *TRANSLATE, cwd=self.tree).stdout
        self.assertIn("CUDAGuard -> HIPGuardMasqueradingAsCUDA", said)

    def test_a_tree_that_is_not_pytorch_is_refused(self):
        self.assertIn("not a PyTorch tree", self.hipify(*TRANSLATE, status=2).stderr)

    def test_a_launch_that_never_closes_fails_its_file_alone(self):
        self.write("ours/aten/src/ATen/cuda/bad.cu", "void f() {\n  k<<<1, 2(x);\n}\n")
        self.assertIn("bad.cu:2:4: error:", self.hipify(*TRANSLATE, "ours", status=1).stderr)
        self.assertEqual(os.listdir(self.tree / "aten/src/ATen/hip"), ["a.hip"])


LATER_STEPS = """
from pathlib import Path
LIB = Path(__file__).resolve().parents[2] / "third_party/lib"
MORE = []
if os.environ.get("NO_SUCH_TOOL", "") != "yes" and (LIB / "cache.cuh").exists():
    MORE.append((LIB / "cache.cuh").as_posix())
for name in ("third_party/gloo/gloo/cuda.cu", "third_party/absent.h"):
    if os.path.exists(name):
        with open(name) as old:
            text = old.read()
        with open(name, "w") as new:
            new.write(text.replace("cudaFree", "renamed"))
"""

RESTRUCTURED = """
import os, sys
from pathlib import Path
ROOT = (Path(__file__).absolute() / os.path.pardir / os.path.pardir / os.path.pardir).resolve()
sys.path.append(str(ROOT.joinpath("torch", "utils")))
from hipify import hipify_python
KERNELS: tuple[str, ...] = ("aten/src/ATen/cuda/*",)
FOLDERS = [*KERNELS, *sorted({"torch/*"})]
def under(root, patterns=FOLDERS):
    return [f"{root}/{each}" for each in patterns if not any(s in each for s in ("x", "y"))]
def main() -> int:
    hipify_python.hipify(project_directory=str(ROOT), output_directory=str(ROOT),
        includes=under(ROOT), ignores=under(ROOT, ["*/hip/*"]),
        hip_clang_launch=sys.platform != "win32")
    return 0
if __name__ == "__main__":
    sys.exit(main())
"""

LATER_COPY = """
with open(LIB / "hip/cache.cuh") as made, open(LIB / "cache_hip.cuh", "w") as copy:
    copy.writelines(made.readlines())
"""

if __name__ == "__main__":
    unittest.main()
