"""What users stored in each version of a format still opens. Never write these files anew."""

import shutil

from harness import SOURCE, ScratchTest, files_under


class VersionOne(ScratchTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "tests/data/stored-v1", self.folder, dirs_exist_ok=True)
        # Under its real name, tools would pass the folder over.
        (self.folder / "in-place/state-folder").rename(self.folder / "in-place/.hipify-cpp")
        self.options = ("--target", "rocm", "--project", "profile.yaml")

    def assert_clean_restores(self):
        self.hipify("clean", "in-place")
        self.assertEqual(*(files_under(self.folder / name) for name in ("in-place", "original")))

    def test_clean_restores_the_originals(self):
        self.assert_clean_restores()

    def test_a_run_goes_on_from_the_state(self):
        done = self.hipify("in-place", "--in-place", *self.options, "--strings")
        self.assertNotIn("damaged", done.stderr)
        self.assertIn("myHipName();", self.read("in-place/main.cu"))
        self.assert_clean_restores()

    def test_the_profile_and_its_table_apply(self):
        self.hipify("original", "-o", "out", *self.options)
        self.assertIn("MY_HIP_BUILD", self.read("out/main.hip"))
        self.assertIn("myHipName();", self.read("out/main.hip"))

    def test_the_baseline_covers_its_findings(self):
        self.hipify("check", "original", *self.options, status=1)
        self.hipify("check", "original", *self.options, "--baseline", "baseline.json")
