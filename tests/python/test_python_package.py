"""The hipify_cpp package, beside the PyTorch module that it replaces."""

import json
import os
import random
import shutil
import sys
from pathlib import Path

from harness import HIPIFY, SCRIPTS, SOURCE, ScratchTest, files_under, real_input

sys.path.insert(0, str(SOURCE / "tools/python"))
os.environ.update(HIPIFY_CPP=str(HIPIFY), PYTHONPATH=sys.path[0], PYTHONDONTWRITEBYTECODE="1")

import hipify_cpp  # noqa: E402

# A call with CUDAExtension's arguments, which knows nothing of hipify_cpp.
SETUP = """
import glob, json, os, sys
sys.path.insert(0, sys.argv[1])
from hipify import hipify_python

root, folder = os.getcwd(), sys.argv[2]
sources = [name for kind in ("cu", "cpp") for name in glob.glob(f"{folder}/**/*.{kind}", recursive=True)]
results = hipify_python.hipify(
    project_directory=root, output_directory=root, header_include_dirs=[folder],
    includes=[os.path.join(root, "*")], extra_files=[os.path.abspath(name) for name in sources],
    show_progress=False, is_pytorch_extension=True, hipify_extra_files_only=True)
print(json.dumps({path: [r.hipified_path, r.status] for path, r in results.items()}).replace(root, ""))
"""  # noqa: E501
USES_CUDA = "int status = cudaSuccess;\n"


def torch_folders():
    """HIPIFY_TEST_TORCH may name further torch folders, separated by colons."""
    more = [Path(name) for name in os.environ.get("HIPIFY_TEST_TORCH", "").split(":") if name]
    return [real_input("pytorch-2.6.0") / "torch", *more]


class RealExtensions(ScratchTest):
    def compare(self, name, folder):
        script = self.write("setup.py", SETUP)
        for number, torch in enumerate(torch_folders()):
            theirs, ours = self.folder / f"theirs{number}", self.folder / f"ours{number}"
            results = []
            for tree, prefix in (theirs, []), (ours, ["-m", "hipify_cpp"]):
                shutil.copytree(real_input(name) / folder, tree / folder)
                command = [sys.executable, *prefix, script, torch / "utils", folder]
                results.append(json.loads(self.succeed(*command, cwd=tree).stdout))
            self.assertEqual(*results)
            self.assertGreater([status for _, status in results[1].values()].count("[ok]"), 10)
            self.assertTrue((ours / ".hipify-cpp").is_dir())
            self.succeed(SCRIPTS / "compare-trees", theirs, ours)

    def test_vision(self):
        self.compare("pytorch-vision", "torchvision/csrc")

    def test_scatter(self):
        self.compare("pytorch-scatter", "csrc")


class RandomExtensions(ScratchTest):
    def write_project(self, root, chance):
        folders = ["", "cuda", "cuda/detail", "inc", "inc/sub", "ops", "third_party"]
        stems, kinds = ["f", "f_cuda", "CUDAf"], [".h", ".h", ".cuh", ".inl", ".cu", ".cpp"]
        files = [
            Path("src", chance.choice(folders), f"{chance.choice(stems)}{n}{chance.choice(kinds)}")
            for n in range(12)
        ]
        for file in files:
            text = "int status = cudaSuccess;\n" if chance.random() < 0.15 else "int plain;\n"
            for header in chance.sample(files, chance.randrange(3)):
                beside, searched = (os.path.relpath(header, d) for d in (file.parent, "src"))
                name = chance.choice(
                    [f'"{beside}"', f'"./{beside}"', f'"{searched}"', f"<{searched}>"]
                )
                if header.suffix != ".inl":
                    text += f"#include {name}\n"
            self.write(root / file, text)

    def test_any_graph_of_includes_gives_the_same_tree(self):
        script = self.write(
            "all.py",
            "import os, sys\nfor root in sys.argv[3:]:\n    os.chdir(root)\n"
            f"    exec({SETUP!r}, {{}})\n",
        )
        for side, prefix in ("theirs", []), ("ours", ["-m", "hipify_cpp"]):
            roots = [self.folder / side / str(seed) for seed in range(40)]
            for seed, root in enumerate(roots):
                self.write_project(root, random.Random(seed))
            utils = torch_folders()[0] / "utils"
            self.succeed(sys.executable, *prefix, script, utils, "src", *roots)
        self.assertEqual(files_under(self.folder / "ours"), files_under(self.folder / "theirs"))


class Calls(ScratchTest):
    def call(self, root, **keywords):
        defaults = {"output_directory": root, "is_pytorch_extension": True, "flags": ["-q"]}
        return hipify_cpp.hipify(root, show_progress=False, **{**defaults, **keywords})

    def test_two_extensions_in_one_folder_keep_both_outputs(self):
        for name in "ab":
            source = self.write(f"{name}.cu", USES_CUDA)
            results = self.call(self.folder, extra_files=[source], hipify_extra_files_only=True)
            self.assertEqual(list(results), [str(source)])
        self.assertEqual(sorted(files_under(self.folder)), ["a.cu", "a.hip", "b.cu", "b.hip"])

    def test_the_default_output_is_a_copy_beside_the_project(self):
        self.write("ext/a.cu", USES_CUDA)
        results = self.call(self.folder / "ext", output_directory="")
        self.assertEqual(
            results[f"{self.folder}/ext_amd/a.cu"]["hipified_path"], f"{self.folder}/ext_amd/a.hip"
        )

    def test_results_use_the_paths_as_the_caller_spelled_them(self):
        self.write("real \N{ROCKET}/src/a.cu", USES_CUDA)
        root = self.folder / "link [1]"
        root.symlink_to("real \N{ROCKET}")
        (root / "alias").symlink_to("src")
        results = self.call(root, includes=[root / "*"], extra_files=[root / "alias/a.cu"])
        self.assertEqual(results[f"{root}/alias/a.cu"].hipified_path, f"{root}/src/a.hip")

    def test_the_cleaner_removes_what_a_load_call_made_and_no_more(self):
        self.write("src/w.h", USES_CUDA)
        source = self.write("src/k.cu", '#include "w.h"\n')
        self.write("build/cuda/main.cpp", USES_CUDA)
        before = sorted(self.folder.rglob("*"))
        with hipify_cpp.GeneratedFileCleaner() as cleaner:
            results = self.call(self.folder / "build", extra_files=[source], clean_ctx=cleaner)
            self.assertEqual(results[str(source)].hipified_path, f"{self.folder}/src/k.hip")
            self.assertIn("hipSuccess", self.read("src/w_hip.h"))
            self.assertIn("hipSuccess", self.read("build/hip/main.cpp"))
            cleaner.makedirs(self.folder / "made/deep")
            cleaner.open(self.folder / "made/deep/note", "w").close()
        self.assertEqual(sorted(self.folder.rglob("*")), before)

    def test_the_cleaner_leaves_what_was_set_aside(self):
        edited = "// !!! This is a file automatically generated by hipify!!!\nint mine;\n"
        self.write("k.cu", USES_CUDA)
        self.write("k.hip", edited)
        with hipify_cpp.GeneratedFileCleaner() as cleaner:
            self.call(self.folder, clean_ctx=cleaner)
        self.assertEqual(self.read(".hipify-cpp/kept/k.hip"), edited)

    def test_a_file_that_cannot_be_handled_raises(self):
        self.write("x.h", USES_CUDA)
        self.write("x_hip.h", "int mine;\n")
        with self.assertRaisesRegex(hipify_cpp.HipifyError, "x_hip.h"):
            self.call(self.folder)
        with self.assertRaisesRegex(hipify_cpp.HipifyError, "no such folder"):
            self.call(self.folder / "none")


class Scripts(ScratchTest):
    def run_script(self, *arguments, **options):
        return self.succeed(sys.executable, "-m", "hipify_cpp", *arguments, **options)

    def copy_of_pytorch(self, name, sources=("c10/cuda", "aten/src/ATen/cuda", "torch/csrc/cuda")):
        parts = ["tools/amd_build", "torch/utils/hipify", "torch/_inductor/codegen"]
        for part in [*parts, *sources]:
            shutil.copytree(real_input("pytorch-2.6.0") / part, self.folder / name / part)
        return self.folder / name

    def test_build_amd_gives_its_own_result(self):
        for number, flags in enumerate([[], ["--out-of-place-only", "--project-directory=."]]):
            theirs, ours = (self.copy_of_pytorch(f"{name}{number}") for name in ("theirs", "ours"))
            self.succeed(sys.executable, "tools/amd_build/build_amd.py", *flags, cwd=theirs)
            self.run_script("tools/amd_build/build_amd.py", *flags, cwd=ours)
            self.assertTrue((ours / "c10/hip/HIPStream.h").is_file())
            self.assertTrue((ours / ".hipify-cpp").is_dir())
            self.succeed(SCRIPTS / "compare-trees", theirs, ours)

    def test_a_forks_own_code_runs_where_ours_could_differ(self):
        module, script = "torch/utils/hipify/hipify_python.py", "tools/amd_build/build_amd.py"
        step = "output_source = hip_header_magic(output_source)"
        call = "hipify_python.hipify("
        cases = {
            "'processKernelLaunches' is not": [(module, '"hipLaunchKernelGGL(" +', '"FORK(" +')],
            "this step is not": [(module, step, step + "\n    output_source += 'FORK'")],
            "replaced 'hip_header_magic'": [
                (script, call, "hipify_python.hip_header_magic = lambda text: 'FORK'\n" + call)
            ],
            "the argument 'mark'": [
                (module, "def hipify(", "def hipify(*, mark,"),
                (module, step, step + " + 'FORK'"),
                (script, call, call + "mark=1,"),
            ],
        }
        for number, (reason, edits) in enumerate(cases.items()):
            with self.subTest(reason):
                tree = self.copy_of_pytorch(f"fork{number}", [])
                self.write(tree / "c10/cuda/a.cu", "void f() { k<<<1, 2>>>(cudaSuccess); }\n")
                for name, old, new in edits:
                    self.write(tree / name, (tree / name).read_text().replace(old, new, 1))
                said = self.run_script(script, cwd=tree).stderr
                self.assertRegex(said, f"{reason}.*running the module's own hipify")
                self.assertNotIn("python -m", said)
                self.assertIn("FORK", self.read(tree / "c10/hip/a.hip"))
                self.assertFalse((tree / ".hipify-cpp").exists())

    def test_the_rest_of_the_module_is_still_there(self):
        self.write(
            "s.py",
            "import sys\nsys.path.insert(0, sys.argv[1])\n"
            "from hipify.hipify_python import get_hip_file_path, hipify\n"
            "print(get_hip_file_path('cuda/a.cu'), hipify.func.__module__)\nsys.exit(7)\n",
        )
        done = self.run_script("s.py", torch_folders()[0] / "utils", status=7)
        self.assertEqual(done.stdout, "hip/a.hip hipify_cpp._hipify\n")

    def test_port_cuda_uses_the_tables_of_the_scripts_checkout(self):
        shutil.copytree(SOURCE / "tests/data/made-up-torch-musa", self.folder / "checkout")
        for name in "source/c10/cuda/Kernel.cu", "torch/include/ATen/cuda/Context.h":
            self.write(name, "x.on_gpu(); cudaFree(p);\n")
        self.write(
            "checkout/setup.py",
            "import sys\nfrom tools.cuda_porting.cuda_porting import port_cuda\n"
            "port_cuda('source', 'torch', sys.argv[1])\n",
        )
        self.succeed(sys.executable, "checkout/setup.py", "theirs")
        self.run_script("checkout/setup.py", "ours")
        self.assertTrue((self.folder / "ours/.hipify-cpp").is_dir())
        self.assertIn("on_card", self.read("ours/c10/musa/Kernel.mu"))
        self.assertEqual(files_under(self.folder / "ours"), files_under(self.folder / "theirs"))

        rewriter = "checkout/tools/cuda_porting/match_rewrite.py"
        self.write(rewriter, self.read(rewriter).replace("above = row", "above = row.strip('#')"))
        said = self.run_script("checkout/setup.py", "fork").stderr
        self.assertRegex(said, r"match_rewrite.py:\d+: .*running the module's own port_cuda")
        self.assertEqual(files_under(self.folder / "fork"), files_under(self.folder / "theirs"))

    def test_a_missing_script_is_named(self):
        self.assertIn("no script 'none.py'", self.run_script("none.py", status=2).stderr)
