"""--project pytorch --target musa, beside a made-up porting script that the tests run."""

import json
import os
import random
import shutil
import sys

import ahocorasick
from harness import SOURCE, ScratchTest, files_under

KERNEL = """\
#include <cuda/guard.h>
#include <cuda/guard.h> // vendor/
#include "cuda_api.h"
#if "old"
using cuda = int;
 using cuda = int;
// keep the next
cudaFree(Kind::CUDA);
cudaFree(p); my_cudaFree(p); cudaFreeze(p); écudaFree(p); →cudaFree(p);
case Kind::CUDA: return Kind::CUDA;\r
x.on_gpu(); wait(); drop(me); wait();
cuda"""
SCRIPT = "checkout/tools/cuda_porting/cuda_porting.py"
REWRITER = "checkout/tools/cuda_porting/match_rewrite.py"
PORT = ["--project", "pytorch", "--target", "musa"]
ALL = [*PORT, "source", "--torch", "torch", "--torch-musa", "checkout", "-o", "out"]


def installed_release():
    """Which release of pyahocorasick is installed, told by how it matches."""
    words = ahocorasick.Automaton()
    for word in ("b", "abc"):
        words.add_word(word, word)
    words.make_automaton()
    return 1 if next(words.iter_long("abc"))[1] == "abc" else 2


class PyTorchMusaTest(ScratchTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "tests/data/made-up-torch-musa", self.folder / "checkout")
        for name in [
            "source/c10/cuda/Kernel.cu",
            "source/c10/cuda/Patient.cu",
            "source/c10/cuda/Bare.cu",
            "source/c10/cuda/impl/CUDAHost.cpp",
            "source/c10/core/Elsewhere.h",
            "source/aten/src/flat/Taken.h",
            "source/aten/src/flat/Also.cpp",
            "source/aten/src/flat/Filtered.cpp",
            "source/aten/src/flat/deeper/Left.h",
            "torch/include/ATen/CUDASettings.h",
            "torch/include/ATen/cuda/Context.h",
            "torch/include/ATen/generated/Left.h",
        ]:
            self.write(name, KERNEL)
        self.write("source/c10/cuda/empty.txt", "")

    def scripts_output(self):
        call = "from tools.cuda_porting.cuda_porting import port_cuda as port;"
        call += "port('source', 'torch', 'wanted')"
        environment = {**os.environ, "PYTHONPATH": "checkout:" + os.environ.get("PYTHONPATH", "")}
        self.succeed(sys.executable, "-X", "utf8", "-c", call, env=environment)
        return files_under(self.folder / "wanted")

    def output(self):
        return files_under(self.folder / "out")

    def edit(self, name, old, new):
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new))

    def test_the_output_is_the_scripts(self):
        self.hipify(*ALL)
        self.assertEqual(self.output(), self.scripts_output())
        self.assertEqual(len(self.output()), 9)
        self.assertIn("x.on_card(); WAIT;  WAIT\nmusa", self.read("out/c10/musa/Kernel.mu"))

    def test_linked_include_folders(self):
        wanted = self.scripts_output()
        (self.folder / "torch/include/ATen").rename(self.folder / "headers")
        (self.folder / "torch/include/ATen").symlink_to("../../headers")
        self.hipify(*ALL)
        self.assertEqual(self.output(), wanted)

    def test_overlapping_names_match_as_in_pyahocorasick(self):
        chance = random.Random(1)

        def word(longest):
            return "".join(chance.choices("aab.", k=chance.randint(1, longest)))

        names = {word(7): f"<{number}>" for number in range(25)}
        self.write("checkout/tables/first.json", json.dumps(names))
        self.write("source/c10/cuda/Kernel.cu", "".join(word(14) + "\n" for _ in range(3000)))
        self.write("source/hipify-cpp.yaml", f"pyahocorasick: {installed_release()}\n")
        self.hipify(*ALL)
        found, wanted = (
            files["c10/musa/Kernel.mu"].split(b"\n")
            for files in (self.output(), self.scripts_output())
        )
        self.assertEqual(len(found), len(wanted))
        for ours, theirs in zip(found, wanted):
            self.assertEqual(ours, theirs)

    def test_the_required_release_of_pyahocorasick_is_the_default(self):
        self.write("checkout/tables/first.json", '{"cu": "mu", "cuOccupancy": "muOccupancy"}')
        self.write("source/c10/cuda/a.h", "cuOccupancy cu\n")
        self.hipify(*ALL)
        self.assertEqual(self.read("out/c10/musa/a.h"), "cuOccupancy mu\n")

    def test_latin_1_becomes_utf_8(self):
        self.write("source/c10/cuda/a.h", 'cudaFree("é\\n");\n'.encode("latin-1"))
        self.hipify(*ALL)
        self.assertEqual(self.output()["c10/musa/a.h"], 'musaFree("é\\n");\n'.encode())

    def test_only_what_changed_is_written(self):
        self.hipify(*ALL)
        self.assertIn("9 up to date", self.hipify(*ALL).stderr)
        self.write("source/c10/cuda/Bare.cu", "cudaNew();\n")
        self.assertIn(": 1 written", self.hipify(*ALL).stderr)
        self.edit("checkout/tables/first.json", '"cuda_api.h": "musa_api.h"', '"cudaNew": "fresh"')
        self.hipify(*ALL)
        self.assertEqual(self.read("out/c10/musa/Bare.mu"), "fresh();\n")

    def test_built_in_rules_and_default_folders(self):
        self.write("source/c10/cuda/Kernel.cu", "at::cuda::f(cudaMalloc, x.is_cuda());\n")
        environment = {**os.environ, "PYTORCH_REPO_PATH": "source"}
        done = self.hipify(*PORT, "--torch", "torch", env=environment)
        self.assertIn("include/ATen/musa/MUSAConfig.h", done.stderr)
        self.assertEqual(
            self.read("build/generated_cuda_compatible/c10/musa/Kernel.mu"),
            '#include "torch_musa/csrc/aten/musa/MUSAMacros.muh"\n'
            "at::musa::f(musaMalloc, x.is_privateuseone());\n",
        )

    def assert_refused(self, arguments, pattern):
        self.assertRegex(self.hipify(*arguments, status=2).stderr, pattern)
        self.assertFalse((self.folder / "out").exists())

    def test_wrong_folders_are_refused(self):
        self.assert_refused([*PORT, "source", "-o", "out"], "give --torch DIR")
        for right, wrong, cause in [
            ("torch", "nowhere", "nowhere: .*no such folder"),
            ("torch", "source", "not an installed torch folder"),
            ("checkout", "nowhere", "nowhere: .*no such folder"),
            ("checkout", "source", "not a torch_musa checkout"),
            ("source", "checkout", "not a PyTorch tree"),
        ]:
            with self.subTest(cause):
                self.assert_refused([wrong if word == right else word for word in ALL], cause)

    def test_rules_that_cannot_be_expressed_are_refused_by_line(self):
        for name, old, new, cause in [
            (SCRIPT, 'r"WAIT;$"', 'r"WAIT(?=;)"', "cannot be expressed"),
            (SCRIPT, r"\g<1>", r"\12", "cannot be expressed"),
            (SCRIPT, "if not area.headers_only", "if name.isupper('x')", "not understood"),
            (REWRITER, "above = row", "above = row.strip('#')", "the use of '#'"),
            (REWRITER, '"keep the next" in above', 'row.startswith("x")', "test of a line"),
            ("checkout/tables/second.json", '"musaFree"', "7", "JSON object"),
        ]:
            with self.subTest(new):
                before = self.read(name)
                line = before[: before.index(old)].count("\n") + 1
                self.edit(name, old, new)
                self.assert_refused(ALL, f"{os.path.basename(name)}:{line}: .*{cause}")
                self.write(name, before)
