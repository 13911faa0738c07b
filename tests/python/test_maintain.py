"""The maintainer's tool, on small made-up headers and on the built-in tables."""

import shutil
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOL = ROOT / "tools" / "maintain"
sys.dont_write_bytecode = True
sys.path.insert(0, str(TOOL))

from compare import repeated_rows  # noqa: E402
from headers import parse_header  # noqa: E402
from tables import apply_naming, parse_release, read_tables  # noqa: E402


def maintain(*arguments):
    command = [sys.executable, "-B", TOOL, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


class HeaderTest(unittest.TestCase):
    def assertDeclares(self, text, names):
        self.assertEqual(parse_header(text).declared, set(names.split()))

    def test_functions_without_their_parameters_and_locals(self):
        self.assertDeclares('extern "C" { int a(int p); inline int b(int q) { c(q); } }', "a b")

    def test_enumerators_without_their_values(self):
        self.assertDeclares("typedef enum e { A = f(X, Y), B, } e_t;", "e A B e_t")

    def test_structs_without_their_members(self):
        self.assertDeclares("typedef struct { int m; struct { int n; } o; } s_t, *p_t;", "s_t p_t")

    def test_function_pointer_typedef(self):
        self.assertDeclares("typedef void (CALL *callback_t)(void *data);", "callback_t")

    def test_namespaces_and_aliases(self):
        self.assertDeclares("namespace n { using a = int; void f(); }", "a f")

    def test_macros_in_every_branch_but_not_in_comments(self):
        text = "#if X\n# define A \\\n  g(1);\n#else\n#define B\n#endif\n/*\n#define C\n*/ // d();"
        self.assertDeclares(text, "A B")

    def test_tags(self):
        text = "struct BUILTIN a { }; typedef struct b *b_t; enum c : int { }; struct n::d *p;"
        self.assertLessEqual({"a", "b", "c"}, parse_header(text).tags)
        self.assertFalse({"b_t", "n", "int"} & parse_header(text).tags)


class TableTest(unittest.TestCase):
    def test_longest_naming_key_wins_and_caret_means_the_start(self):
        naming = {"^cu": "mu", "cuda": "musa"}
        self.assertEqual(apply_naming(naming, "cudaOccupancy_cuda"), "musaOccupancy_musa")
        self.assertEqual(apply_naming(naming, "cuOccupancy"), "muOccupancy")

    def test_releases_compare_as_numbers(self):
        self.assertEqual(parse_release("6.4"), parse_release("6.4.0"))
        self.assertLess(parse_release("3.9.0"), parse_release("3.10"))

    def test_built_in_names_stand_in_one_file_each(self):
        for target in ("hip", "musa"):
            self.assertEqual(list(repeated_rows(read_tables(ROOT / "mappings" / target))), [])

    def test_coverage_page_is_current(self):
        page = (ROOT / "docs" / "coverage.md").read_text("utf-8")
        self.assertEqual(maintain("coverage").stdout, page, "run tools/maintain coverage")


class AccountTest(unittest.TestCase):
    def test_every_function_row_is_proven_rewritten_or_reported(self):
        result = maintain("account")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_a_new_row_is_in_no_class_unless_it_is_reported_or_no_function(self):
        with tempfile.TemporaryDirectory() as folder:
            for part in ("hip", "projects"):
                shutil.copytree(ROOT / "mappings" / part, Path(folder, part))
            rows = "{cudaNew: hipNew, cuRoc: {roc: roc_new}, cudaGone: ~, cudaNew_t: hipNew_t}"
            Path(folder, "hip", "new.yaml").write_text(f"version: 1\nnames: {rows}\n")
            result = maintain("--mappings", folder, "account")
        left = [line.split(":")[0] for line in result.stdout.splitlines() if "no class" in line]
        self.assertEqual((left, result.returncode), (["cuRoc", "cudaNew"], 1))


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(suffix=" with space")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write("cuda/cuda.h", "struct cudaDesc { int cudaMember; }; int cudaA(int cudaArg);")
        self.write("rocm/hip/hip.h", "typedef struct { int m; } hipDesc; int hipA(); // hipGone")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))

    def table(self, rows, name="runtime", headers="cuda.h: hip/hip.h"):
        start = f"version: 1\nnaming: {{cuda: hip}}\nheaders: {{{headers}}}\n"
        self.write(f"hip/{name}.yaml", start + textwrap.dedent(rows))

    def run_tool(self, command, *arguments):
        return maintain("--mappings", self.root, command, "--cuda", self.root / "cuda", *arguments)

    def check(self, release="6.4", rocm="rocm"):
        return self.run_tool("check", "--release", release, "--rocm", self.root / rocm)

    def assertFaults(self, result, *faults):
        found = [line.split(".yaml: ")[1] for line in result.stdout.splitlines()]
        self.assertEqual((found, result.returncode), (list(faults), 1 if faults else 0))

    def test_right_rows_pass(self):
        self.table("by-rule: [cudaA]\nnames: {cudaDesc: {to: hipDesc, typedef: true}, cudaB: ~}")
        self.assertFaults(self.check())

    def test_name_only_in_a_comment_is_absent(self):
        self.table("by-rule: [cudaGone]")
        self.assertFaults(self.check(), "cudaGone: the target's headers have no hipGone")

    def test_name_made_by_pasting_is_present(self):
        self.write("rocm/hip/make.h", "#define MAKE(t) t make_##t();\nMAKE(pair)")
        self.table("same: [make_pair, make_triple]")
        self.assertFaults(self.check(), "make_triple: the target's headers have no make_triple")

    def test_rows_are_checked_only_at_their_releases(self):
        self.table("groups: [{added: 6.10, removed: 7.0, by-rule: [cudaNew]}]")
        self.assertFaults(self.check("6.4"))
        self.assertFaults(self.check("6.10"), "cudaNew: the target's headers have no hipNew")
        self.assertFaults(self.check("7"))

    def test_tag_that_becomes_a_typedef_must_be_marked(self):
        self.table("by-rule: [cudaDesc]")
        fault = "cudaDesc: hipDesc is not a tag, so the row needs 'typedef: true'"
        self.assertFaults(self.check(), fault)

    def test_headers_and_patterns(self):
        self.table("", headers="cuda.h: hip/hip.h, a/*.cuh: hip/*.h, b.h: hip/b.h")
        self.assertFaults(self.check(), "b.h: the target's headers have no hip/b.h")

    def test_name_in_two_files(self):
        self.table("by-rule: [cudaA]")
        self.table("missing: [cudaA]", name="second", headers="")
        self.assertFaults(self.check(), "cudaA: also in runtime.yaml")

    def test_library_that_is_not_installed_is_named_and_skipped(self):
        self.table("")
        self.table("by-rule: [cudaFft]", name="fft", headers="cufft.h: hipfft/hipfft.h")
        result = self.check()
        self.assertFaults(result)
        self.assertIn("for want of headers: fft", result.stderr)

    def test_new_names_leave_out_guards_members_and_other_prefixes(self):
        self.write("cuda/more.h", "#define cudaMORE_H_\nint cudaNew(); int helper();")
        rows = "by-rule: [cudaA, cudaB, cudaC, cudaD, cudaE]"
        self.table(rows, headers="cuda.h: hip/hip.h, more.h: hip/hip.h")
        self.assertEqual(self.run_tool("new-names").stdout, "cuda.h: cudaDesc\nmore.h: cudaNew\n")

    def test_retired_names(self):
        self.table("by-rule: [cudaA, cudaOld]\ngroups: [{cuda-removed: 12.0, missing: [cudaB]}]")
        self.assertEqual(self.run_tool("retired-names").stdout.split(".yaml: ")[1:], ["cudaOld\n"])

    def test_bad_input_is_an_error_that_names_the_cause(self):
        self.table("")
        for rocm, cause in (("absent", "absent: not a folder"), ("cuda", "none of the tables'")):
            result = self.check(rocm=rocm)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
        self.write("hip/runtime.yaml", "version: 2")
        self.assertIn("runtime.yaml: not a table of format version 1", self.check().stderr)


if __name__ == "__main__":
    unittest.main()
