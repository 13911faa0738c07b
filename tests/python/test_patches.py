"""--patches: a folder of patches, applied before the translation."""

import os
import random

from harness import ScratchTest, files_under, run

SOURCE = "".join(f"int v{number};\n" for number in range(1, 10))


def patch(name, hunk):
    return f"diff --git a/{name} b/{name}\n--- a/{name}\n+++ b/{name}\n{hunk}"


FIRST = patch("k.cpp", "@@ -4,3 +4,3 @@\n int v4;\n-int v5;\n+cudaError_t first;\n int v6;\n")
SECOND = patch(
    "k.cpp", "@@ -4,3 +4,3 @@\n int v4;\n-cudaError_t first;\n+cudaEvent_t b;\n int v6;\n"
)
NEW_FILE = (
    "diff --git a/sub/new.cpp b/sub/new.cpp\nnew file mode 100644\nindex 0000000..1111111\n"
    "--- /dev/null\n+++ b/sub/new.cpp\n@@ -0,0 +1 @@\n+extern cudaStream_t s;\n"
)


class PatchesTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("tree/k.cpp", SOURCE)
        self.write("fixes/1.patch", FIRST)

    def port(self, *arguments, **options):
        where = [] if "-o" in arguments else ["--in-place"]
        done = self.hipify(
            "tree", "--target", "rocm", "--patches", "fixes", *where, *arguments, **options
        )
        return done.stdout + done.stderr

    def test_stacked_patches_apply_once_in_order(self):
        self.write("fixes/later/2.patch", SECOND)
        self.write("fixes/3.diff", NEW_FILE)
        self.write("fixes/README", "not a patch")
        self.assertIn("3 applied, 0 applied already", self.port())
        self.assertIn("hipEvent_t b;", self.read("tree/k.cpp"))
        self.assertIn("hipStream_t s;", self.read("tree/sub/new.cpp"))
        before = files_under(self.folder)
        self.assertIn("0 applied, 3 applied already", self.port())
        self.assertEqual(files_under(self.folder), before)

    def test_clean_undoes_patches_of_several_runs(self):
        self.port()
        self.write("fixes/2.patch", SECOND)
        self.write("fixes/3.patch", NEW_FILE)
        self.assertIn("2 applied, 1 applied already", self.port())
        self.hipify("clean", "tree")
        self.assertEqual(os.listdir(self.folder / "tree"), ["k.cpp"])
        self.assertEqual(self.read("tree/k.cpp"), SOURCE)

    def test_clean_leaves_an_edited_file(self):
        self.write("tree/notes.txt", SOURCE)
        self.write("fixes/2.patch", FIRST.replace("k.cpp", "notes.txt"))
        self.port()
        self.write("tree/notes.txt", "mine\n")
        self.assertIn("edited since", self.hipify("clean", "tree", status=1).stderr)
        self.assertEqual(self.read("tree/notes.txt"), "mine\n")
        self.hipify("clean", "tree", "--force")
        self.assertEqual(self.read("tree/notes.txt"), SOURCE)
        self.assertEqual(self.read("tree/.hipify-cpp/kept/notes.txt"), "mine\n")

    def test_renames_removals_and_modes(self):
        self.write("tree/old.txt", "x\n")
        self.write(
            "fixes/2.patch",
            "diff --git a/k.cpp b/moved.cpp\nold mode 100644\nnew mode 100755\n"
            "similarity index 100%\nrename from k.cpp\nrename to moved.cpp\n"
            "diff --git a/old.txt b/old.txt\ndeleted file mode 100644\n"
            "--- a/old.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n",
        )
        self.port()
        self.assertEqual(list(files_under(self.folder / "tree")), ["moved.cpp"])
        self.assertTrue(os.access(self.folder / "tree/moved.cpp", os.X_OK))
        self.assertIn("2 applied already", self.port())
        self.hipify("clean", "tree")
        found = files_under(self.folder / "tree")
        self.assertEqual(found, {"k.cpp": SOURCE.encode(), "old.txt": b"x\n"})

    def test_the_sources_are_patched_when_the_output_is_elsewhere(self):
        self.port("-o", "out")
        self.assertIn("cudaError_t first;", self.read("tree/k.cpp"))
        self.assertIn("hipError_t first;", self.read("out/k.cpp"))
        self.assertEqual(os.listdir(self.folder / "tree"), ["k.cpp"])

    def test_a_misfit_changes_nothing(self):
        self.write("fixes/2.patch", patch("k.cpp", "@@ -1,2 +1,2 @@\n-absent\n+x\n int v2;\n"))
        self.assertRegex(self.port("-o", "out", status=2), r"2\.patch:4: .*does not fit.*k\.cpp")
        self.assertEqual(self.read("tree/k.cpp"), SOURCE)
        self.assertFalse((self.folder / "out").exists())

    def test_a_dry_run_changes_nothing(self):
        self.assertIn("1 to apply", self.port("--dry-run"))
        self.assertEqual(os.listdir(self.folder / "tree"), ["k.cpp"])
        self.assertEqual(self.read("tree/k.cpp"), SOURCE)

    def test_line_ends_and_moved_lines(self):
        self.write("tree/k.cpp", "\ufeff// more\r\n" + SOURCE.replace("\n", "\r\n"))
        self.port("-o", "out")
        wanted = "\ufeff// more\n" + SOURCE.replace("int v5", "cudaError_t first")
        found = (self.folder / "tree/k.cpp").read_bytes()
        self.assertEqual(found, wanted.replace("\n", "\r\n").encode())

    def test_bad_patches_are_refused(self):
        (self.folder / "tree/link").symlink_to(self.folder)
        for text, cause in [
            (NEW_FILE.replace("sub/", "../"), "outside the root"),
            (NEW_FILE.replace("sub/", ".git/"), "may not change .git"),
            (NEW_FILE.replace("sub/", "link/"), "through a link"),
            (NEW_FILE.replace("100644", "120000"), "only plain files"),
            (FIRST.replace("-4,3", "-4,5"), "lines that it counts"),
            (FIRST.replace("k.cpp", "gone.cpp"), "there is no gone.cpp"),
            ("words\n", "no unified diff"),
        ]:
            with self.subTest(cause):
                self.write("fixes/2.patch", text)
                self.assertIn(cause, self.port(status=2))
                self.assertEqual(self.read("tree/k.cpp"), SOURCE)

    def test_a_found_configuration_cannot_patch(self):
        self.write("tree/hipify-cpp.yaml", "patches: ../fixes\n")
        done = self.hipify("tree", "--target", "rocm", "-o", "out", status=2)
        self.assertIn("outside the folders that the run may read", done.stderr)
        done = self.hipify("tree", "--target", "rocm", "-o", "out", "-I", "fixes", status=2)
        self.assertIn("'patches' cannot be set", done.stderr)
        self.hipify("tree", "--target", "rocm", "-o", "out", "--project", "tree/hipify-cpp.yaml")
        self.assertIn("first", self.read("tree/k.cpp"))

    def test_what_diff_writes_is_applied_and_recognised(self):
        chance = random.Random(4)
        for number in range(60):
            old = [f"{chance.randrange(1000)}\n" for _ in range(chance.randrange(1, 30))]
            new = [line for line in old if chance.random() > 0.1]
            new.insert(chance.randrange(len(new) + 1), "added\n")
            for side, lines in (("tree", old), ("wanted", new)):
                text = "".join(lines)
                self.write(f"{side}/f {number}.txt", text[:-1] if chance.random() < 0.3 else text)
            names = [f"{side}/f {number}.txt" for side in ("tree", "wanted")]
            self.write(f"fixes/{number}.diff", run("diff", "-u", *names, cwd=self.folder).stdout)
        self.assertIn("61 applied, 0", self.port("-o", "out"))
        self.assertIn("0 applied, 61", self.port("-o", "out"))
        found = files_under(self.folder / "tree")
        del found["k.cpp"]
        self.assertEqual(found, files_under(self.folder / "wanted"))
