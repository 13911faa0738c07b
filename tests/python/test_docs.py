"""The commands, formats and links in the README and docs/."""

import os
import re
import shutil
import sys
import unittest

from harness import BUILD, HIPIFY, SOURCE, ScratchTest, real_input

README = SOURCE / "README.md"
INDEX = SOURCE / "docs/README.md"
TUTORIAL = SOURCE / "docs/tutorial.md"
PAGES = [README, *sorted((SOURCE / "docs").glob("*.md"))]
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


def transcript(page):
    """Each command of the `console` blocks, with the output that the page shows for it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.M)


def pattern_for(excerpt):
    """`...` stands for any text, and any white space for any other."""
    parts = [r"\s+".join(map(re.escape, part.split())) for part in excerpt.split("...")]
    return "(?s:.*)".join(parts)


def side_of(diff, mark):
    """The text before (`-`) or after (`+`) a change."""
    lines = [line for line in diff.splitlines() if line.startswith((" ", mark, "..."))]
    return "\n".join(line if line == "..." else line[1:] for line in lines)


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Tutorial(ScratchTest):
    def run_in_one_shell(self, lines):
        """The output and the status of each line. The status is left in `$?` for the next."""
        end_of_command = "status=$?; printf '\\0%d\\0' $status; (exit $status)"
        script = "exec 2>&1\n" + "".join(f"{line}\n{end_of_command}\n" for line in lines) + "true"
        rocm = real_input("rocm")
        environment = {**os.environ, "LC_ALL": "C", "TMPDIR": self.folder, "ROCM_PATH": rocm}
        printed = self.succeed("bash", "-c", script, env=environment).stdout.split("\0")
        return list(zip(printed[:-1:2], map(int, printed[1::2])))

    def assert_in_some_file(self, excerpt, folder):
        texts = [path.read_text() for path in folder.iterdir() if path.is_file()]
        self.assertTrue(any(re.search(pattern_for(excerpt), text) for text in texts), excerpt)

    def test_the_commands_print_and_write_what_the_page_shows(self):
        shutil.copytree(SOURCE / "examples", self.folder / "examples")
        (self.folder / "build").symlink_to(BUILD.resolve())
        lines, outputs = zip(*transcript(TUTORIAL))
        self.assertEqual(list(lines), commands(TUTORIAL))
        self.assertEqual(blocks(TUTORIAL, "bash"), [])

        results = self.run_in_one_shell(lines)
        self.assertEqual(len(results), len(lines))
        for line, next_line, shown, (printed, status) in zip(
            lines, [*lines[1:], ""], outputs, results
        ):
            with self.subTest(command=line):
                self.assertRegex(printed.strip(), rf"\A{pattern_for(shown)}\Z")
                self.assertEqual(status != 0, next_line == "echo $?")

        before, (after,) = SOURCE / "examples/row-sums", self.folder.glob("*/hip")
        for code in blocks(TUTORIAL, "cpp"):
            self.assert_in_some_file(code, before)
        for diff in blocks(TUTORIAL, "diff") + blocks(README, "diff"):
            self.assert_in_some_file(side_of(diff, "-"), before)
            self.assert_in_some_file(side_of(diff, "+"), after)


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
            if not lines or page == TUTORIAL:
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
        names = ["", "check", "verify", "toolkit", "clean", "lookup"]
        names += ["mappings list", "mappings import"]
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
            prose = re.sub(r"`[^`]*`", "", prose_of(page))
            for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=name, anchor=anchor):
                    linked = page.parent / name if name else page
                    self.assertTrue(linked.exists(), "no such file")
                    if anchor:
                        self.assertIn(anchor, anchors_of(linked))

    def test_every_page_and_pass_is_listed(self):
        for page in set(PAGES) - {README, INDEX}:
            self.assertTrue(f"]({page.name})" in INDEX.read_text(), f"the index lacks {page.name}")
        for source in (SOURCE / "lib/rewrite/passes").glob("*.cpp"):
            name = source.stem.replace("_", "-")
            self.assertIn(f"`{name}`", (SOURCE / "docs/profiles.md").read_text())


if __name__ == "__main__":
    unittest.main()
