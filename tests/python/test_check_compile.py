"""`check --compile`, and which files count as built."""

import json
import os
from unittest import mock

from check_harness import BAD, GOOD, InRepository
from harness import real_input

# Only a compiler sees the fault.
BROKEN = "void f() { undeclared(); }\n"
QUICK = ("--compile", "--compiler-flag=--cuda-host-only")


class Compile(InRepository):
    def setUp(self):
        super().setUp()
        rocm = mock.patch.dict(os.environ, ROCM_PATH=str(real_input("rocm")))
        rocm.start()
        self.addCleanup(rocm.stop)

    def test_the_compilers_errors_join_the_report_and_the_baseline(self):
        self.write("a.cu", "\n" + BROKEN)
        self.assertIn("no findings; nothing was compiled", self.check().stderr)
        done = self.check(*QUICK, "--format", "sarif", "--write-baseline", "b.json")
        self.assertIn("1 error; 1 source compiled", done.stderr)
        (result,) = json.loads(done.stdout)["runs"][0]["results"]
        place = result["locations"][0]["physicalLocation"]
        self.assertEqual(
            (result["ruleId"], place["artifactLocation"]["uri"], place["region"]["startLine"]),
            ("compile", "a.cu", 2),
        )
        self.assertIn("1 in the baseline", self.check(*QUICK, "--baseline", "b.json").stderr)

    def test_only_what_is_staged_is_compiled_and_as_it_is_staged(self):
        self.write("old.cu", BROKEN)
        self.write("user.cu", '#include "h.h"\n')
        self.write("h.h", "")
        self.commit()
        self.assertEqual(self.report("--staged", *QUICK)["summary"]["compiled"], 0)
        self.write("h.h", BROKEN)
        self.git("add", "h.h")
        self.write("h.h", "")
        report = self.report("--staged", *QUICK)
        self.assertEqual(
            [(one["file"], one["check"]) for one in report["findings"]], [("h.h", "compile")]
        )
        self.assertEqual(report["summary"]["compiled"], 1)

    def test_standard_input_is_compiled(self):
        found = self.found("--stdin-filename", "new.cu", *QUICK, input=BROKEN)
        self.assertEqual(found, [("new.cu", "compile")])

    def test_what_repair_mends_says_so_and_goes_with_it(self):
        overloads = "void on(cudaError_t) {}\nvoid on(CUresult) {}\n"
        self.write("a.cu", overloads + "void f(int n) { register int i; dim3 grid{n}; }\n")
        found = self.report()["findings"]
        self.assertEqual(["--repair mends it" in one["message"] for one in found], [True] * 3)
        self.assertEqual({one["check"] for one in self.report("--repair")["findings"]}, {"repair"})

    def test_a_missing_compiler_is_no_pass(self):
        self.write("a.cu", GOOD)
        done = self.check("--compile", "--compiler", "no-such-compiler", status=2)
        self.assertIn("no-such-compiler", done.stderr)


class BuiltFiles(InRepository):
    def setUp(self):
        super().setUp()
        self.write("built.cu", '#include "used.h"\n')
        for name in ["used.h", "unused.h", "left.cu"]:
            self.write(name, BAD)

    def test_files_that_are_not_built_count_as_skipped(self):
        self.write("hipify-cpp.yaml", "version: 1\nnot-built: [left.cu]\n")
        said = self.check(status=1).stderr
        self.assertIn("3 files checked for rocm: 2 errors, 1 file skipped as not built", said)

    def test_compile_commands_say_what_is_built(self):
        def commands(file):
            entry = {"directory": str(self.folder), "command": f"nvcc -c {file}", "file": file}
            return self.write("compile_commands.json", json.dumps([entry]))

        done = self.check("-p", commands("built.cu"), "--format", "json", status=1)
        report = json.loads(done.stdout)
        self.assertEqual([one["file"] for one in report["findings"]], ["used.h"])
        self.assertEqual((report["summary"]["files"], report["summary"]["skipped"]), (2, 2))
        self.assertNotIn("no effect", done.stderr)
        self.assertIn(
            "no file of this tree", self.check("-p", commands("other.cu"), status=2).stderr
        )
