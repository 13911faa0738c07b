"""Depfiles, as Make and Ninja read them, and other files that options name."""

import os
import string

from harness import HIPIFY, ScratchTest, files_under, run

TRANSLATE = ("src", "--target", "rocm", "-o", "out", "--depfile", "out.d")
COMMAND = f"'{HIPIFY}' {' '.join(TRANSLATE)}"


class Depfile(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("src/a", "")
        self.write("src/plain.cu", "cudaFree(0);\n")
        self.write("Makefile", f"out.d:\n\t{COMMAND}\ninclude out.d\n")
        self.write(
            "build.ninja", "rule run\n  command = true\n  depfile = out.d\nbuild out.d: run\n"
        )

    def is_stale(self):
        """What both tools say."""
        make = run("make", "-q", "-f", "query.mk", cwd=self.folder)
        self.assertEqual(make.stderr, "")
        ninja = self.succeed("ninja", "-n")
        self.assertEqual(make.returncode == 1, "no work to do" not in ninja.stdout)
        return make.returncode == 1

    def test_each_name_stays_text_or_is_refused(self):
        self.write(
            "query.mk", "out.d: ; @:\ninclude read.d\n"
        )  # Make would remake what it includes.
        odd = string.punctuation.replace("/", "") + " \t\n\ré"
        names = [f"a{c}b.cu" for c in odd] + ["a;>MARK;.cu", "$(shell touch MARK).cu", "a\\ b.cu"]
        accepted = []
        for name in names:
            with self.subTest(name):
                source = self.write(f"src/{name}", "")
                (self.folder / "out.d").unlink(missing_ok=True)
                done = run(HIPIFY, *TRANSLATE, cwd=self.folder)
                if done.returncode == 0:
                    accepted.append(name)
                    self.write("read.d", self.read("out.d"))
                    for path in (self.folder / "src").iterdir():
                        os.utime(path, (1000, 1000))
                    os.utime(self.folder / "out.d", (2000, 2000))
                    self.succeed("ninja")
                    self.assertFalse(self.is_stale())
                    os.utime(source, (3000, 3000))
                    self.assertTrue(self.is_stale())
                    source.unlink()
                    self.assertTrue(self.is_stale())
                else:
                    self.assertIn("would not take this name as text", done.stderr)
                    self.assertFalse((self.folder / "out.d").exists())
                    source.unlink()
                self.assertFalse((self.folder / "MARK").exists())
        self.assertLessEqual({f"a{c}b.cu" for c in " #$:+(é"}, set(accepted))

    def test_make_goes_on_after_a_header_is_deleted(self):
        self.write("src/plain.cu", '#include "../u.h"\n')
        self.write("u.h", "")
        self.hipify(*TRANSLATE)
        self.assertIn("u.h", self.read("out.d"))
        (self.folder / "u.h").unlink()
        self.write("src/plain.cu", "cudaFree(1);\n")
        self.succeed("make")
        self.assertIn("hipFree(1)", self.read("out/plain.hip"))
        self.assertNotIn("u.h", self.read("out.d"))


class NamedFiles(ScratchTest):
    def test_no_option_replaces_a_source(self):
        self.write("src/a.cu", "cudaFree(0);\n")
        self.write("src/b.cu", "cudaFree(1);\n")
        self.write("src/empty.cu", "")
        (self.folder / "link").symlink_to("src/b.cu")
        before = files_under(self.folder / "src")
        translate = ("src/a.cu", "--target", "rocm")
        for command in [
            (*translate, "-o", "out", "--force", "--depfile"),
            ("--project-directory", "src", "--output-directory", "copy", "--dump-dict-file"),
            ("check", *translate, "--write-baseline"),
        ]:
            for name in ["src/a.cu", "src/b.cu", "src/empty.cu", "link"]:
                done = run(HIPIFY, *command, name, cwd=self.folder)
                self.assertIn("so it is not replaced", done.stderr, (command, name))
                self.assertNotEqual(done.returncode, 0)
        self.assertEqual(files_under(self.folder / "src"), before)
