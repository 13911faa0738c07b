"""`check` in daily use: levels, suppressions, baselines, git, committed outputs and the hook."""

import os
import shutil

from check_harness import BAD, GOOD, CheckTest, InRepository
from harness import HIPIFY, SOURCE, files_under

NAME = "unsupported-name"


class Levels(CheckTest):
    def test_fail_on_sets_the_exit_status_and_nothing_is_written(self):
        self.write("in.cu", BAD)
        config = self.write("hipify-cpp.yaml", f"checks: {{{NAME}: warning}}\n")
        self.check()
        self.check("--fail-on", "warning", status=1)
        config.unlink()
        self.check(status=1)
        self.check("--fail-on", "never")
        self.assertEqual(os.listdir(self.folder), ["in.cu"])

    def test_the_config_sets_levels_and_ignores_for_named_files_too(self):
        files = [self.write(name, BAD) for name in ["src/a.cu", "vendor/b.cu", "notes.md"]]
        self.write("hipify-cpp.yaml", f"checks: {{{NAME}: warning}}\nignore: [vendor/*]\n")
        self.assertIn(": warning: ", self.check(*files).stdout)
        self.assertEqual(self.found(*files), [("src/a.cu", NAME)])
        self.assertEqual(self.found("vendor/b.cu"), [])
        self.write("hipify-cpp.yaml", f"checks: {{{NAME}: off}}\n")
        self.assertEqual(self.found(), [])
        self.write("hipify-cpp.yaml", "checks: {inline-ptz: off}\n")
        self.assertIn("did you mean 'inline-ptx'", self.check(status=2).stderr)

    def test_a_file_that_cannot_be_read_fails_the_run(self):
        self.write("in.cu", GOOD.encode("utf-16"))
        self.assertIn("UTF-16", self.check(status=1).stdout)

    def test_suppressions(self):
        bad = BAD.strip()
        text = f"""{bad} // hipify-ignore({NAME})
            {bad} // hipify-ignore(inline-ptx)
            // hipify-ignore(inline-ptx, {NAME}): the reason
            // goes on.
            {bad}
            {bad}
            // hipify-ignore-begin
            {bad} // hipify-ignore
            {bad}
            // hipify-ignore-end
            {bad} /* hipify-ignore-next-line */
            {bad}
        """
        self.assertEqual(self.lines(text), [2, 6, 11])
        self.assertEqual(self.report()["summary"]["suppressed"], 5)
        self.assertEqual(self.lines(f"{BAD}// hipify-ignore-file({NAME})\n"), [])


class Baselines(CheckTest):
    def setUp(self):
        super().setUp()
        self.write("src/deep/a.cu", BAD)
        self.check("src", "--write-baseline", "old.json")

    def test_moved_lines_stay_known_and_copies_are_new(self):
        self.write("src/deep/a.cu", f"{GOOD}\n\t  {BAD}".replace("\n", "\r\n"))
        self.assertIn("1 in the baseline", self.check("src", "--baseline", "old.json").stderr)
        self.write("src/deep/a.cu", BAD + BAD)
        self.write("src/b.cu", BAD)
        found = self.found("src", "--baseline", "old.json")
        self.assertEqual(found, [("src/b.cu", NAME), ("src/deep/a.cu", NAME)])

    def test_it_serves_other_roots_and_copies_of_the_tree(self):
        self.check("src/deep/a.cu", "--baseline", "old.json")
        self.check("--baseline", "old.json")
        self.check("--baseline", "../../old.json", cwd=self.folder / "src/deep")
        shutil.copytree(self.folder / "src", self.folder / "copy")
        self.check("copy", "--baseline", "old.json")

    def test_bad_files_are_refused_and_kept(self):
        newer = self.read("old.json").replace('"version": 1', '"version": 2')
        for content in ["{", "[]", "[" * 100_000, newer]:
            self.write("bad.json", content)
            self.assertIn("bad.json", self.check("--baseline", "bad.json", status=2).stderr)
        self.write("bad.json", newer.replace('"version": 2', '"version": "1"'))
        self.assertIn("not a number", self.check("--baseline", "bad.json", status=2).stderr)
        self.check("--baseline", "missing.json", status=2)
        self.check("--write-baseline", "src/deep/a.cu", status=2)
        self.assertEqual(self.read("src/deep/a.cu"), BAD)


class Git(InRepository):
    def test_staged_reads_the_index(self):
        self.write("old.cu", BAD)
        self.assertEqual(self.found("--staged"), [])
        self.commit()
        for name, content in [("a b.cu", BAD), ("sub/gone.cu", BAD), ("c.cu", GOOD)]:
            self.write(name, content)
        self.git("add", "-A")
        self.write("a b.cu", GOOD)
        self.write("c.cu", BAD)
        (self.folder / "sub/gone.cu").unlink()
        self.assertEqual(self.found("--staged"), [("a b.cu", NAME), ("sub/gone.cu", NAME)])
        self.assertEqual(self.found("--staged", "sub"), [("sub/gone.cu", NAME)])

    def test_since_takes_committed_changed_and_new_files(self):
        for name in ["old.cu", "removed.cu"]:
            self.write(name, BAD)
        self.commit()
        self.write("committed.cu", BAD)
        (self.folder / "removed.cu").unlink()
        self.commit()
        self.write("new.cu", BAD)
        self.assertEqual(self.found("--since", "HEAD~"), [("committed.cu", NAME), ("new.cu", NAME)])
        self.assertIn("nowhere", self.check("--since", "nowhere", status=2).stderr)
        self.check("--since=--output=x", status=2)
        self.assertFalse((self.folder / "x").exists())

    def test_the_repositorys_file_monitor_is_not_run(self):
        self.write("old.cu", BAD)
        self.commit()
        self.write("new.cu", BAD)
        self.git("add", "new.cu")
        self.git("config", "core.fsmonitor", "touch monitor-ran #")
        for selection in (["--staged"], ["--since", "HEAD"]):
            self.assertEqual(self.found(*selection), [("new.cu", NAME)])
        self.assertFalse((self.folder / "monitor-ran").exists())
        self.git("status")
        self.assertTrue((self.folder / "monitor-ran").exists())

    def test_outside_a_repository_git_says_so(self):
        shutil.rmtree(self.folder / ".git")
        self.assertIn("not a git repository", self.check("--staged", status=2).stderr)


class Outputs(InRepository):
    def setUp(self):
        super().setUp()
        self.write("src/a.cu", GOOD)
        self.hipify("--target", "rocm", "src", "-o", "hip")
        self.commit()

    def test_stale_output(self):
        self.assertEqual(self.found("src", "-o", "hip"), [])
        self.write("src/a.cu", GOOD + "int more;\n")
        self.write("src/b.cu", GOOD)
        before = files_under(self.folder)
        stale = [("hip/a.hip", "stale-output"), ("src/b.cu", "stale-output")]
        self.assertEqual(self.found("src", "-o", "hip"), stale)
        self.assertEqual(files_under(self.folder), before)

    def test_an_output_must_be_staged_with_its_source(self):
        self.write("src/a.cu", GOOD + "int more;\n")
        self.hipify("--target", "rocm", "src", "-o", "hip")
        self.git("add", "src")
        self.check("src", "-o", "hip", "--staged", status=1)
        self.git("add", "hip")
        self.check("src", "-o", "hip", "--staged")

    def test_edited_output(self):
        self.write("hip/a.hip", self.read("hip/a.hip") + "int by_hand;\n")
        self.assertEqual(self.found("src", "-o", "hip"), [("hip/a.hip", "edited-output")])
        shutil.rmtree(self.folder / "hip/.hipify-cpp")
        self.assertEqual(self.found("src", "-o", "hip"), [("hip/a.hip", "stale-output")])

    def test_outputs_beside_their_sources_count_if_git_tracks_them(self):
        self.write("beside.yaml", "extends: generic\noutput-place: beside\nextensions: [.cu]\n")
        profile = ("--project", "beside.yaml", "src")
        self.hipify("--target", "rocm", *profile)
        self.write("src/a.cu", GOOD + "int more;\n")
        self.assertEqual(self.found(*profile), [])
        self.commit()
        self.assertEqual(self.found(*profile), [("src/a.hip", "stale-output")])


class Hook(InRepository):
    def test_pre_commit_stops_a_bad_commit_and_lets_a_good_one_through(self):
        for name in [".pre-commit-hooks.yaml", "tools/scripts/pre-commit-check"]:
            shutil.copy(SOURCE / name, self.write(name, ""))
        self.commit()
        revision = self.git("rev-parse", "HEAD").stdout.strip()
        config = (
            f"repos: [{{repo: {self.folder}, rev: '{revision}', hooks: [id: hipify-cpp-check]}}]"
        )
        self.write("user/.pre-commit-config.yaml", config)
        options = {
            "cwd": self.folder / "user",
            "env": {
                **os.environ,
                "PATH": f"{HIPIFY.parent}:{os.environ['PATH']}",
                "PRE_COMMIT_HOME": str(self.folder / "cache"),
            },
        }
        self.git("init", **options)
        self.succeed("pre-commit", "install", **options)
        self.write("user/src/a.cu", BAD)
        self.assertIn("src/a.cu:1:12: error:", self.commit(status=1, **options).stderr)
        self.write("user/src/a.cu", GOOD)
        self.assertIn("Passed", self.commit(**options).stderr)
