"""The commands, formats and links in the README and docs/."""

import os
import re
import shutil
import sys
import unittest

from harness import HIPIFY, SOURCE, ScratchTest, real_input

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
CODE = "int status = cudaSuccess;\n"
CHECKOUTS = {
    "aten/src/ATen/cuda/a.cu": CODE,
    "torch/_inductor/codegen/cpp_wrapper_cpu.py": "",
    "torch/_inductor/codegen/cpp_wrapper_gpu.py": "",
    "torch/_inductor/codegen/wrapper.py": "",
    "pytorch/c10/cuda/a.cu": CODE,
    "pytorch/aten/src/flat/Taken.h": CODE,
    "site-packages/torch/include/ATen/cuda/a.h": CODE,
    "old-pytorch/aten/a.cu": CODE,
    "old-pytorch/tools/amd_build/build_pytorch_amd.py": 'includes = ["aten/*"]\n',
    "old-pytorch/tools/amd_build/disabled_features.yaml": "{}",
    "old-pytorch/tools/amd_build/pyHIPIFY/cuda_to_hip_mappings.py": (
        'CUDA_TO_HIP_MAPPINGS = [{"cudaSuccess": ("hipSuccess", 0, 0)}]\n'
    ),
}
SETUP = """
import os, sys
sys.path.insert(0, "site-packages/torch/utils")
from hipify import hipify_python
root = os.path.abspath("my_extension")
hipify_python.hipify(project_directory=root, output_directory=root, is_pytorch_extension=True)
assert os.path.isdir("my_extension/.hipify-cpp")
"""
PATCH = "--- a/include/a.h\n+++ b/include/a.h\n@@ -1 +1,2 @@\n #pragma once\n+int patched;\n"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def commands(page):
    """A `bash` block is a long job that no test runs: a build of PyTorch, or a fuzzer."""
    prompted = re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.M)
    return "".join(blocks(page, "sh")).splitlines() + prompted


class Commands(ScratchTest):
    def write_what_the_pages_name(self):
        """The folder is also a small PyTorch checkout."""
        pytorch = real_input("pytorch-2.6.0")
        for source, copy in [
            (SOURCE / "examples", "examples"),
            (SOURCE / "tests/data/made-up-torch-musa", "torch_musa"),
            (pytorch / "tools/amd_build", "tools/amd_build"),
            (pytorch / "torch/utils/hipify", "torch/utils/hipify"),
            (pytorch / "torch/utils/hipify", "site-packages/torch/utils/hipify"),
        ]:
            shutil.copytree(source, self.folder / copy)
        for name, content in {**CHECKOUTS, "setup.py": SETUP, "fixes/a.patch": PATCH}.items():
            self.write(name, content)
        for folder in ("my-project", "my_extension", "src"):
            self.write(f"{folder}/include/a.h", "#pragma once\n")
            shutil.copy(SOURCE / "examples/saxpy.cu", self.folder / folder)
        self.succeed("git", "init", "-q")

    def test_each_page_runs_from_top_to_bottom(self):
        environment = {
            **os.environ,
            "PATH": f"{HIPIFY.parent}:{os.environ['PATH']}",
            "PYTHONPATH": str(SOURCE / "tools/python"),
            "PYTHONDONTWRITEBYTECODE": "1",
            "ROCM_PATH": str(real_input("rocm")),
        }
        scratch, ran = self.folder, 0
        for page in PAGES:
            # `./dev test` is what runs this.
            lines = [line for line in commands(page) if not line.startswith("./dev test")]
            if not lines:
                continue
            self.folder = scratch / page.stem / "work"
            self.write_what_the_pages_name()
            for line in lines:
                command = line.replace("./dev run", "hipify-cpp")
                command = re.sub("^python ", f"{sys.executable} ", command)
                with self.subTest(page=page.name, command=line):
                    self.succeed("bash", "-c", command, env=environment)
                ran += 1
        self.assertGreater(ran, 25)


class Text(ScratchTest):
    def test_every_flag_in_a_command_exists(self):
        names = ("", "check", "verify", "clean", "lookup", "mappings list", "mappings import")
        known = "".join(self.hipify(*name.split(), "--help").stdout for name in names)
        for page in PAGES:
            text = "".join(blocks(page, "sh") + blocks(page, "bash")).replace("\\\n", " ")
            for line in re.findall(r"^hipify-cpp [^#\n]*", text, re.M):
                for flag in re.findall(r" (--[a-z-]+)", line):
                    self.assertRegex(known, rf"{flag}\b", page.name)

    def test_the_example_formats_are_accepted(self):
        self.write("table.yaml", blocks(SOURCE / "docs/tables.md", "yaml")[0])
        self.assertIn("9 rows", self.hipify("mappings", "validate", "table.yaml").stdout)
        self.write("my-project/include/a.h", CODE)
        for page in ("any-project.md", "profiles.md"):
            self.write("my-project/hipify-cpp.yaml", blocks(SOURCE / "docs" / page, "yaml")[0])
            self.hipify("my-project", "--target", "rocm", "-o", "out")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.S)
            for link in re.findall(r"\]\((?!https:)([^)#]+)", prose):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_every_page_and_pass_is_listed(self):
        for page in PAGES[1:]:
            self.assertIn(f"docs/{page.name}", PAGES[0].read_text())
        for source in (SOURCE / "lib/rewrite/passes").glob("*.cpp"):
            name = source.stem.replace("_", "-")
            self.assertIn(f"`{name}`", (SOURCE / "docs/profiles.md").read_text())


if __name__ == "__main__":
    unittest.main()
