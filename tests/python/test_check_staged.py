"""`check --staged` gives the verdict that a check of the index itself would give."""

import random
import shutil

from check_harness import BAD, GOOD, InRepository
from harness import HIPIFY

NAME = "unsupported-name"


class Staged(InRepository):
    def test_an_included_file_counts_whatever_its_extension(self):
        self.write("src/a.cu", '#include "../common/first.inc"\n' + BAD)
        self.write("common/first.inc", '#include "table"\n')
        self.write("common/table", "")
        self.commit()
        for name in ["common/table", "common/unused.inc", "src/notes.md"]:
            self.write(name, BAD)
        self.git("add", "-A")
        for root in [".", "src"]:
            self.assertEqual(self.found("--staged", root), [("common/table", NAME)])
            self.assertEqual(self.found("--since", "HEAD", root), [("common/table", NAME)])

    def test_the_output_of_an_included_file_counts(self):
        self.write("src/a.cu", '#include "k.inc"\n')
        self.write("src/k.inc", GOOD)
        self.hipify("--target", "rocm", "src", "-o", "hip")
        self.commit()
        self.write("hip/k.inc", "// edited\n")
        self.git("add", "-A")
        self.assertEqual(
            self.found("--staged", "src", "-o", "hip"), [("hip/k.inc", "edited-output")]
        )

    def test_the_settings_and_the_baseline_are_those_of_the_index(self):
        self.write("a.cu", GOOD)
        self.check("--write-baseline", "known.json")
        self.write("a.cu", BAD)
        self.git("add", "-A")
        self.check("--write-baseline", "known.json")
        self.write("hipify-cpp.yaml", f"checks: {{{NAME}: off}}\n")
        self.check("--staged", "--baseline", "known.json", status=1)
        self.git("add", "hipify-cpp.yaml")
        self.write("hipify-cpp.yaml", "not: [yaml")
        self.check("--staged", "--baseline", "known.json")

    def test_every_output_must_be_in_the_index(self):
        self.write("src/a.cu", GOOD)
        self.write("src/CMakeLists.txt", "add_library(a a.cu)\n")
        options = ("src", "-o", "hip", "--build-files")
        self.hipify("--target", "rocm", *options)
        self.git("add", "src", "hip/CMakeLists.txt")
        self.assertEqual(self.found("--staged", *options), [("src/a.cu", "stale-output")])
        self.commit()
        self.git("rm", "--cached", "hip/a.hip")
        self.write("hip/CMakeLists.txt", "# edited\n")
        self.git("add", "hip/CMakeLists.txt")
        self.assertEqual(
            self.found("--staged", *options, cwd=self.folder),
            [("hip/CMakeLists.txt", "edited-output"), ("src/a.cu", "stale-output")],
        )

    def test_line_ends_that_git_converts_make_no_output_stale(self):
        self.git("config", "core.autocrlf", "true")
        self.write("src/a.cu", GOOD.replace("\n", "\r\n"))
        self.hipify("--target", "rocm", "src", "-o", "hip")
        self.git("add", "-A")
        self.write("src/a.cu", "// not staged\r\n")
        self.assertEqual(self.found("--staged", "src", "-o", "hip"), [])

    def test_a_file_that_leaves_the_index_is_absent_even_if_ignored(self):
        self.write("a.cu", BAD)
        self.write("b", "")
        self.commit()
        self.write(".gitignore", "a.cu\n")
        (self.folder / "b").unlink()
        self.write("b/c.cu", BAD)
        self.git("rm", "--cached", "a.cu")
        self.git("add", "-A")
        self.assertEqual(self.found("--staged"), [("b/c.cu", NAME)])
        self.assertEqual(self.found("--staged", "b"), [("b/c.cu", NAME)])

    def test_random_changes_get_the_verdict_of_a_checkout_of_the_index(self):
        chance = random.Random(12)
        names = ["src/a.cu", "src/sub/b.cu", "src/u.h", "src/k.inc", "src/sub/x.def", "hip/a.hip"]
        own = "void cudaGraphConditionalHandleCreate(int, int, int, int);\n"
        includes = [f'#include "{name}"\n' for name in ["u.h", "k.inc", "sub/x.def", "../k.inc"]]

        def change(count):
            for name in chance.sample(names, count):
                if chance.random() < 0.25:
                    (self.folder / name).unlink(missing_ok=True)
                else:
                    lines = chance.sample(includes, chance.randrange(3))
                    self.write(name, "".join(lines) + chance.choice([GOOD, BAD, BAD, own]))

        self.write(".gitignore", "index/\n")
        self.write("src/keep.cu", GOOD)
        self.hipify("--target", "rocm", "src", "-o", "hip")
        self.commit()
        findings = 0
        for round_ in range(12):
            change(3)
            self.git("add", "-A")
            change(3)
            staged = self.git("diff", "--cached", "--name-only", "--no-renames").stdout.split()
            shutil.rmtree(self.folder / "index", ignore_errors=True)
            self.git("checkout-index", "--all", "--prefix=index/")
            full = self.found("src", cwd=self.folder / "index")
            expected = [finding for finding in full if finding[0] in staged]
            self.assertEqual(self.found("--staged", "src"), expected, round_)
            findings += len(expected)
            self.git("commit", "--allow-empty", "-m", "change")
        self.assertGreater(findings, 4)


class Hooks(InRepository):
    def install(self, script):
        self.write(".git/hooks/pre-commit", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def test_in_a_linked_worktree_from_any_folder(self):
        self.write("src/a.cu", BAD + "#if CUDA_VERSION > 12000\n#endif\n")
        self.check("src", "--write-baseline", "known.json")
        self.commit()
        self.git("worktree", "add", "linked")
        check = f"exec '{HIPIFY}' check --target rocm --staged"
        for script in [
            f"{check} src --baseline known.json",
            f"cd src && {check} --baseline ../known.json",
        ]:
            self.install(script)
            before = self.read("linked/src/a.cu")
            for more, status in [(BAD, 1), ("#if CUDA_VERSION > 11000\n#endif\n", 0)]:
                self.write("linked/src/a.cu", before + more)
                done = self.git("commit", "-qam", "x", cwd=self.folder / "linked", status=status)
            self.assertRegex(done.stderr, r"\Ahipify-cpp: 1 file checked[^\n]*\n\Z")

    def test_a_repository_inside_another_has_its_own_index(self):
        self.write("a.cu", GOOD)
        self.write("inner/b.cu", BAD)
        self.git("-C", "inner", "init")
        self.git("-C", "inner", "add", "b.cu")
        self.install(f"exec '{HIPIFY}' check --target rocm --staged inner")
        self.git("add", "a.cu")
        self.assertIn("inner/b.cu:1", self.git("commit", "-m", "x", "a.cu", status=1).stderr)


class MovedBaseline(InRepository):
    def setUp(self):
        super().setUp()
        self.write("src/a.cu", BAD)
        self.write("src/b.cu", BAD + BAD)
        self.check("--write-baseline", "known.json")
        self.commit()

    def assert_new(self, files):
        for selection in [["--staged"], []]:
            found = self.found("--baseline", "known.json", *selection)
            self.assertEqual([path for path, _ in found], files, selection)

    def test_it_follows_git_mv(self):
        self.git("mv", "src", "lib")
        self.git("mv", "lib/b.cu", "lib/c.cu")
        self.assert_new([])
        self.commit()
        self.write("lib/c.cu", BAD + GOOD + BAD)
        self.git("add", "-A")
        self.assert_new([])

    def test_a_copy_is_new(self):
        self.git("mv", "src/a.cu", "a.cu")
        self.commit()
        self.write("copy.cu", BAD)
        self.git("add", "-A")
        self.assert_new(["copy.cu"])
