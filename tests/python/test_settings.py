"""Each setting's flag, key, validation and reference row, and flags that have no effect."""

import re
import unittest

from harness import SOURCE, ScratchTest

CODE = "// cudaFree\nvoid f() { cudaFree(0); }\n"
ROCM = ("--target", "rocm", "src")


class SettingsTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.write("src/a.cu", CODE)

    def warnings(self, *arguments):
        return re.findall(r"^hipify-cpp: warning: (.*)", self.hipify(*arguments).stderr, re.M)


class Reference(SettingsTest):
    def rows(self):
        page = self.hipify("manual", "settings").stdout
        return re.findall(r"^\| `([\w-]+)` \| (?:`([\w-]+)`)? \| (.*?) \|", page, re.M)

    def test_the_page_is_what_the_program_prints(self):
        printed = self.hipify("manual", "settings").stdout
        self.assertEqual((SOURCE / "docs/settings.md").read_text(), printed)

    def test_every_flag_is_in_the_help_and_every_switch_has_a_negation(self):
        shown = self.hipify("--help").stdout
        flags = [(flag, value) for _, flag, value in self.rows() if flag]
        self.assertGreater(len(flags), 25)
        for flag, value in flags:
            self.assertRegex(shown, rf"(?m)^  {flag}\b")
            is_switch = value == "`true` or `false`"
            self.assertEqual(f"{flag},--no-{flag[2:]}" in shown, is_switch, flag)

    def test_every_key_is_validated_with_its_line(self):
        for key, _, value in self.rows():
            # --target always replaces the profile's.
            if value == "YAML" or key == "target":
                continue
            with self.subTest(key=key):
                self.write("p.yaml", f"version: 1\n{key}: {{a: b}}\n")
                done = self.hipify(*ROCM, "--project", "p.yaml", "--dry-run", status=2)
                self.assertIn("p.yaml:2: error", done.stderr)


class Switches(SettingsTest):
    def comment(self, *flags):
        return re.search(r"// (\w+)", self.hipify("src/a.cu", *flags).stdout)[1]

    def test_a_flag_switches_off_what_the_config_switches_on(self):
        self.write("src/hipify-cpp.yaml", "comments: true\n")
        self.assertEqual(self.comment(), "hipFree")
        self.assertEqual(self.comment("--no-comments"), "cudaFree")
        self.assertEqual(self.comment("--set", "comments=false"), "cudaFree")

    def test_the_last_flag_decides(self):
        self.assertEqual(self.comment("--comments", "--no-comments"), "cudaFree")
        self.assertEqual(self.comment("--no-comments", "--comments"), "hipFree")

    def test_reverse_takes_its_settings_along_however_it_is_switched(self):
        def outputs(*flags):
            done = self.hipify("--target", "musa", "src", "--dry-run", *flags)
            return re.findall(r"-> (.*)", done.stdout)

        self.write("src/b.mu", "void g() { musaFree(0); }\n")
        forward, back = outputs(), outputs("--reverse")
        self.assertIn("a.mu", forward)
        self.assertIn("b.cu", back)
        self.assertEqual(outputs("--set", "reverse=true"), back)
        self.write("src/hipify-cpp.yaml", "reverse: true\nbuild-files: true\n")
        self.assertEqual(outputs("--no-build-files"), back)
        self.assertEqual(outputs("--no-reverse"), forward)

    def test_flags_of_a_command_have_negations_too(self):
        self.hipify(*ROCM, "-o", "out", "--dry-run", "--no-dry-run")
        self.assertIn("hipFree", self.read("out/a.hip"))


class Values(SettingsTest):
    def test_a_bad_value_is_refused_before_anything_is_written(self):
        for flags, cause in [
            (["--cuda-arch", "gfx90a"], "not a CUDA architecture such as sm_80"),
            (["--cuda-arch", "sm_7"], "not a CUDA architecture"),
            (["-D", "=1"], "name of a macro"),
            (["-U", "1a"], "name of a macro"),
            (["--launch", "other"], "keep"),
            (["--set", "comments=maybe"], "true"),
            (["--set", "coments"], "did you mean 'comments'"),
            (["-p", "missing"], "missing: error: no such file"),
        ]:
            with self.subTest(flags=flags):
                self.assertIn(cause, self.hipify(*ROCM, "-o", "out", *flags, status=2).stderr)
        self.assertFalse((self.folder / "out").exists())


class NoEffect(SettingsTest):
    def test_compile_commands_need_the_ast_pass(self):
        self.write("build/compile_commands.json", "[]")
        flags = (*ROCM, "--dry-run", "-p", "build")
        self.assertEqual(
            self.warnings(*flags), ["-p has no effect without --ast or --static-casts"]
        )
        self.assertEqual(self.warnings(*flags, "--ast", "--cuda-path", "none"), [])
        self.assertEqual(self.warnings(*flags, "-q"), [])

    def test_a_flag_of_another_profile_or_target(self):
        for command in (["--dry-run"], ["check"]):
            self.assertEqual(
                self.warnings(*command, *ROCM, "--torch-musa", "src", "--out-of-place-only"),
                [
                    "--torch-musa has no effect with this profile",
                    "--out-of-place-only has no effect with this profile",
                ],
            )
        self.assertEqual(
            self.warnings("--target", "musa", "src", "--dry-run", "--roc"),
            ["--roc has no effect with these tables"],
        )

    def test_a_folder_that_does_not_exist(self):
        self.assertEqual(
            self.warnings(*ROCM, "--dry-run", "-I", "src", "-I", "missing"),
            ["-I missing has no effect: there is no such folder"],
        )

    def test_a_flag_before_its_command(self):
        self.assertEqual(
            self.warnings("--comments", "check", *ROCM),
            ["--comments has no effect before 'check'; put it after"],
        )

    def test_flags_that_act_draw_no_warning(self):
        flags = (
            "--comments --strings --keep-names --build-files --roc --launch macro -I src -DA -UB"
        )
        flags += " --arch gfx90a --cuda-arch sm_80 --rocm-version 6.2 --ignore x --no-ast"
        self.assertEqual(self.warnings(*ROCM, "--dry-run", *flags.split()), [])


if __name__ == "__main__":
    unittest.main()
