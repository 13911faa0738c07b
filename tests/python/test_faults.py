"""Kills, Ctrl-C, a full disk and other faults. strace puts each at every call that writes."""

import collections
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from harness import HIPIFY, SOURCE, ScratchTest, files_under, real_input, run

PROFILE = """
output-place: beside
owns-outputs: true
tables: []
settings: {word: hip}
sources:
  - select: {ends-with: [.cu, .h]}
    paths: [{in: folder, replace: {cuda: hip}}]
    passes: [{pass: text, rules: [{find: cuda, replace: $word}]}]
"""
SOURCES = {"x/cuda/a.cu": b"cuda a", "b.h": b"cuda b"}
CHANGING_CALLS = "/^(write|rename|unlink|mkdir|rmdir)"
TRANSLATE = ["--target", "rocm", "--project", "profile.yaml", "-j1", "src"]


def translation(word):
    return {**SOURCES, "x/hip/a.cu": word + b" a", "b.h": word + b" b"}


def temporaries(root):
    return list(root.rglob(".hipify-tmp-*"))


class FaultTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("profile.yaml", PROFILE)
        self.src = self.folder / "src"
        self.reset()

    def reset(self):
        for name in ("src", "copy"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        for name, content in SOURCES.items():
            self.write(f"src/{name}", content)

    def assert_pristine(self, root):
        self.assertEqual(files_under(root), SOURCES)
        self.assertEqual(sorted(os.listdir(root)) + os.listdir(root / "x"), ["b.h", "x", "cuda"])


class AtEveryCall(FaultTest):
    def traced(self, arguments, *options):
        log = self.folder / "trace"
        command = ["strace", "-f", "-o", log, "-e", f"trace={CHANGING_CALLS}", *options]
        return run(*command, HIPIFY, *arguments, "-q", cwd=self.folder), log.read_text()

    def faults(self, prepare, arguments):
        """Runs the command once for each fault at each call, and yields after each run."""
        prepare()
        done, trace = self.traced(arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        calls = collections.Counter(re.findall(r"^\d+ +(\w+)\(", trace, re.MULTILINE))
        self.assertGreater(sum(calls.values()), 8)
        for call, count in calls.items():
            faults = ["signal=KILL:when={}"] + ["error=ENOSPC:when={}"] * (call != "rmdir")
            faults += ["error=ENOSPC:when={}+", "signal=INT:when={}"] * (call == "write")
            for fault in (form.format(n + 1) for form in faults for n in range(count)):
                self.reset()
                prepare()
                done, _ = self.traced(arguments, "-e", f"inject={call}:{fault}")
                self.context = f"{call}:{fault}"
                if "KILL" in fault:
                    self.assertEqual(done.returncode, -signal.SIGKILL)
                else:
                    self.assertIn(done.returncode, (0, 130) if "INT" in fault else (0, 1, 2))
                    self.assertEqual(temporaries(self.folder), [], self.context)
                yield done

    def assert_whole(self, root, *versions):
        for name, content in files_under(root).items():
            if ".hipify-tmp-" not in name:
                self.assertIn(content, [tree.get(name) for tree in versions], self.context)
        self.assertLessEqual(SOURCES.keys(), files_under(self.src).keys(), self.context)

    def assert_recovers(self, arguments, expected):
        """Both ways on: clean at once, and finishing the job first."""
        twin = Path(shutil.copytree(self.src, self.folder / "copy"))
        with self.subTest(self.context):
            self.hipify("clean", twin)
            self.assert_pristine(twin)
            self.hipify(*arguments)
            self.assertEqual(files_under(self.src), expected)
            self.hipify("clean", "src")
            self.assert_pristine(self.src)

    def test_a_first_run(self):
        for done in self.faults(lambda: None, TRANSLATE):
            self.assert_whole(self.src, SOURCES, translation(b"hip"))
            if done.returncode == 0:
                self.assertEqual(files_under(self.src), translation(b"hip"), self.context)
            self.assert_recovers(TRANSLATE, translation(b"hip"))

    def test_a_run_with_new_settings(self):
        again = [*TRANSLATE, "--set", "word=musa"]
        for _ in self.faults(lambda: self.hipify(*TRANSLATE), again):
            self.assert_whole(self.src, translation(b"hip"), translation(b"musa"))
            self.assert_recovers(again, translation(b"musa"))

    def test_clean(self):
        for _ in self.faults(lambda: self.hipify(*TRANSLATE), ["clean", "src"]):
            self.assert_whole(self.src, SOURCES, translation(b"hip"))
            self.assert_recovers(TRANSLATE, translation(b"hip"))

    def test_setting_edits_aside(self):
        def edit():
            self.hipify(*TRANSLATE)
            self.write("src/b.h", "my edit")
            self.write("src/x/hip/a.cu", "my output")

        for _ in self.faults(edit, ["clean", "--force", "src"]):
            self.hipify("clean", "--force", "src")
            self.assertEqual(files_under(self.src), SOURCES, self.context)
            kept = [path.read_bytes() for path in self.src.rglob("kept/**/*") if path.is_file()]
            self.assertEqual(sorted(kept), [b"my edit", b"my output"], self.context)

    def test_a_copy_of_the_tree(self):
        copying = [*TRANSLATE, "-o", "copy"]
        for _ in self.faults(lambda: None, copying):
            self.assert_whole(self.folder / "copy", SOURCES, translation(b"hip"))
            self.hipify(*copying)
            self.assertEqual(files_under(self.folder / "copy"), translation(b"hip"), self.context)
            self.assert_pristine(self.src)

    def edit_during(self, arguments, nth_write):
        """Saves b.h while the run is stopped at a write. Says whether the run got that far."""
        stop = f"inject=write:signal=STOP:when={nth_write}"
        command = ["strace", "-f", "-o", "/dev/stdout", "-e", "trace=write", "-e", stop]
        command += [HIPIFY, *arguments, "-q"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=self.folder, **pipes) as process:
            stopped = next((line for line in process.stdout if b"stopped by" in line), None)
            if stopped:
                self.write("src/b.h", "saved meanwhile")
                os.kill(int(stopped.split()[0]), signal.SIGCONT)
            process.stdout.read()
        return bool(stopped)

    def test_a_file_that_is_saved_during_the_run(self):
        for arguments in (TRANSLATE, ["clean", "src"]):
            for nth_write in range(1, 100):
                self.reset()
                if arguments != TRANSLATE:
                    self.hipify(*TRANSLATE)
                if not self.edit_during(arguments, nth_write):
                    break
                self.assertEqual(self.read("src/b.h"), "saved meanwhile", (arguments, nth_write))
            self.assertGreater(nth_write, 2)


class PowerLoss(FaultTest):
    def calls(self, *arguments):
        """Each flush, rename and removal, with the last path that it names."""
        log = self.folder / "trace"
        trace = ["strace", "-fy", "-o", log, "-e", "trace=/^(fsync|rename|unlink)"]
        self.succeed(*trace, HIPIFY, *arguments)
        found = re.findall(r'(fsync|rename|unlink).*[<"]\S*/src([^>"]*)[>"]', log.read_text())
        return "".join(f"{call} src{path}\n" for call, path in found)

    def test_an_original_is_on_disk_before_its_file_is_replaced_and_until_it_is_back(self):
        self.write("src/b.h", "cudaFree(0);")
        saved = r"src/\.hipify-cpp/originals"
        self.assertRegex(
            self.calls("--target", "rocm", "--in-place", "-j1", "src"),
            rf"fsync {saved}\nfsync src/\.hipify-cpp\nfsync src\n"
            rf"fsync {saved}/\S+\nrename {saved}/\S+\nfsync {saved}\nrename src/b\.h\n",
        )
        self.assertRegex(
            self.calls("clean", "src"),
            rf"fsync src/\.hipify-tmp\S+\nrename src/b\.h\nfsync src\nunlink {saved}/",
        )

    def test_build_products_are_not_flushed(self):
        calls = self.calls(*TRANSLATE) + self.calls("clean", "src")
        self.assertEqual(calls.count("rename src/b.h"), 2)
        self.assertNotIn("fsync", calls)

    def test_outputs_are_not_flushed(self):
        calls = self.calls("--target", "rocm", "src", "-o", "src/out")
        self.assertIn("rename src/out/b.h", calls)
        self.assertNotIn("fsync", calls)


class Together(FaultTest):
    def test_parallel_runs_write_each_file_once(self):
        for number in range(300):
            self.write(f"src/d{number % 9}/cuda/{number}.cu", "cuda")
            self.write(f"src/d{number % 9}/{number}.h", "cuda")
        before = files_under(self.src)
        command = [HIPIFY, *TRANSLATE, "-j4"]
        runs = [
            subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, text=True)
            for _ in range(6)
        ]
        self.assertEqual(
            sorted(process.communicate()[1].strip().split(";")[0] for process in runs),
            ["hipify-cpp: 602 files: 602 up to date"] * 5 + ["hipify-cpp: 602 files: 602 written"],
        )
        self.hipify("clean", "src")
        self.assertEqual(files_under(self.src), before)


class WithoutPermission(FaultTest):
    """Root may write anywhere, so these run as another user."""

    def setUp(self):
        super().setUp()
        self.command = [shutil.copy(HIPIFY, self.folder)]
        if os.geteuid() == 0:
            self.succeed("chown", "-R", "65534:65534", self.folder)
            self.command[:0] = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
        self.addCleanup(run, "chmod", "-R", "u+rwX", self.folder)

    def hipify(self, *arguments, **options):
        return self.succeed(*self.command, *arguments, **options)

    def test_files_keep_their_owner(self):
        owner = (self.src / "b.h").stat().st_uid
        self.succeed(HIPIFY, *TRANSLATE)
        self.assertEqual((self.src / "b.h").stat().st_uid, owner)

    def test_a_read_only_root_is_refused(self):
        self.src.chmod(0o555)
        self.assertIn("Permission denied", self.hipify(*TRANSLATE, status=2).stderr)
        self.assert_pristine(self.src)

    def test_a_read_only_folder_fails_its_files_only(self):
        (self.src / "x").chmod(0o555)
        self.assertRegex(self.hipify(*TRANSLATE, status=1).stderr, "x/hip: .*Permission denied")
        self.assertEqual(self.read("src/b.h"), "hip b")
        (self.src / "x").chmod(0o755)
        self.hipify(*TRANSLATE)
        self.assertEqual(files_under(self.src), translation(b"hip"))

    def test_an_unreadable_file_is_named(self):
        (self.src / "b.h").chmod(0)
        self.assertIn("b.h: error: cannot read", self.hipify(*TRANSLATE, status=1).stderr)
        self.assertEqual(self.read("src/x/hip/a.cu"), "hip a")

    def test_files_in_a_closed_folder_are_not_taken_for_deleted(self):
        self.hipify(*TRANSLATE)
        (self.src / "x").chmod(0)
        self.hipify(*TRANSLATE, status=1)
        self.hipify("clean", "src", status=1)
        (self.src / "x").chmod(0o755)
        self.hipify("clean", "src")
        self.assert_pristine(self.src)


class RealPyTorch(ScratchTest):
    def test_random_kills(self):
        script = SOURCE / "tools" / "scripts" / "kill-test"
        done = self.succeed(sys.executable, script, real_input("pytorch-2.6.0"), "--kills", "4")
        self.assertIn("4 kills", done.stdout)
