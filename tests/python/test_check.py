"""What `check` finds. Each check has a file of tests/check/snippets, with `// finds` on the lines
where it must fire. On every other line it must not."""

import random
import re
import shutil

from check_harness import BAD, CheckTest
from harness import SOURCE, real_input

DATA = SOURCE / "tests" / "check"
BALLOT = "__device__ void f(int p) { unsigned m = __ballot_sync(0xffffffff, p); }\n"
OWN_TABLE = ("--project", DATA / "own_table.yaml")
# These need a tree with outputs (test_check_workflow.py), or come from the AST pass (tests/ast).
TESTED_ELSEWHERE = {"stale-output", "edited-output", "lane-mask", "static-cast", "own-name"}
TESTED_ELSEWHERE |= {"half2-member", "vector-conversion", "ast-parse"}
# Other commands report these, and their tests are with those commands.
TESTED_ELSEWHERE |= {"build-file", "unused-entry", "profile", "compile", "encoding", "file"}
TESTED_ELSEWHERE |= {"script-code", "limit", "overlapping-edits", "patches"}
TESTED_ELSEWHERE |= {"python-syntax", "repair", "unrepaired", "repair-skipped"}


class Snippets(CheckTest):
    def test_each_check_has_a_snippet_and_an_entry_in_the_docs(self):
        listed = [
            line.split() for line in self.hipify("check", "--list-checks").stdout.splitlines()
        ]
        snippets = {path.stem for path in (DATA / "snippets").iterdir()}
        self.assertEqual({words[0] for words in listed}, snippets | TESTED_ELSEWHERE)
        docs = (SOURCE / "docs" / "checks.md").read_text()
        for name, level, *_ in listed:
            self.assertIn(f"| `{name}` | {level} |", docs)

    def test_checks_fire_on_the_marked_lines_only(self):
        for snippet in sorted((DATA / "snippets").iterdir()):
            text = snippet.read_text()
            marked = [n for n, line in enumerate(text.splitlines(), 1) if line.endswith("// finds")]
            runs = re.findall(r"^// run: (.*)", text, re.M)
            self.assertTrue(marked and runs, snippet.name)
            saved = {
                "plain": text.encode(),
                "windows": b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode() + b"// \xe9",
            }
            for arguments in runs:
                for form, content in saved.items():
                    with self.subTest(snippet.stem, arguments=arguments, form=form):
                        self.write("my file.cu", content)
                        found = self.report(self.folder, *arguments.split(), cwd=DATA)["findings"]
                        lines = [one["line"] for one in found if one["check"] == snippet.stem]
                        self.assertEqual(lines, marked)


class Targets(CheckTest):
    def test_warp_checks_follow_the_architecture(self):
        for arch, lines in [("gfx1010", []), ("gfx90a", [1]), ("gfx1100,gfx942", [1])]:
            self.assertEqual(self.lines(BALLOT, *OWN_TABLE, "--arch", arch), lines, arch)
        for arch, lines in [("mp_31", []), ("S4000", [1])]:
            self.assertEqual(self.lines(BALLOT, "--target", "musa", "--arch", arch), lines, arch)

    def test_what_translation_handles_never_fails_the_run(self):
        self.write("in.cu", BALLOT + '__device__ void g() { asm volatile("membar.gl;"); }\n')
        found = [(one["check"], one["handled"]) for one in self.report()["findings"]]
        self.assertEqual(found, [("narrow-ballot", True), ("inline-ptx", True)])
        self.hipify("check", "--target", "rocm", "--fail-on", "note")
        self.hipify("check", "--target", "rocm", *OWN_TABLE, status=1)

    def test_each_target_gets_its_own_architectures(self):
        self.write("in.cu", BALLOT)
        found = self.report("--target", "rocm,musa", "--arch", "gfx1010,mp_22")["findings"]
        self.assertEqual([one["targets"] for one in found], [["musa"]])
        done = self.hipify("check", "--target", "rocm", "--arch", "sm_80", status=2)
        self.assertIn("'sm_80' is not an architecture of rocm", done.stderr)

    def test_textures_follow_the_architecture(self):
        text = "__device__ float f(cudaTextureObject_t t) { return tex2D<float>(t, 0, 0); }\n"
        for arch, lines in [("gfx90a", []), ("gfx90a,gfx942", [1])]:
            self.assertEqual(self.lines(text, "--arch", arch), lines, arch)

    def test_a_finding_has_one_level_in_check_and_in_a_translation(self):
        self.write("in.cu", BAD)
        finding = self.check("in.cu", status=1).stdout.splitlines()[0]
        self.assertIn(finding, self.hipify("--target", "rocm", "in.cu").stderr)

    def test_names_of_rocm_7_2_come_with_it(self):
        text = "void f() { cudaLibraryLoadData(0, 0, 0, 0, 0, 0, 0, 0); }\n"
        self.assertEqual(self.lines(text, "--rocm-version", "7.2"), [])
        self.assertEqual(self.lines(text, "--rocm-version", "6.4"), [1])

    def test_members_that_the_counterpart_lacks(self):
        text = """typedef curandState Generator;
            struct Walker { Generator generator; int d; };
            __device__ void save(const curandStateXORWOW* states, Walker walker, unsigned* words) {
              words[0] = states[1].v[0];
              words[1] = walker.generator.d;
              words[2] = walker.d;
            }"""
        self.assertEqual(self.lines(text), [4, 5])

    def test_members_that_the_devices_properties_lack(self):
        text = "void f(const cudaDeviceProp& device) {\ndevice.hostNumaId;\ndevice.name;\n}\n"
        self.assertEqual(self.lines(text), [2])

    def test_a_vector_that_a_plain_header_declares_ahead(self):
        self.write("a.h", "struct float4;\nstruct Own;\nstruct int2;\nstruct int2 { int x; };\n")
        found = self.report(self.folder, "--target", "rocm")["findings"]
        self.assertEqual([(one["line"], one["check"]) for one in found], [(1, "tolerated-syntax")])

    def test_rocm_7_takes_a_vector_apart(self):
        text = "__device__ void f(float2 pair) { auto [x, y] = pair; }\n"
        self.assertEqual(self.lines(text, "--rocm-version", "7.2"), [])
        self.assertEqual(self.lines(text, "--rocm-version", "6.4"), [1])

    def test_the_release_decides_what_exists(self):
        text = "void f() { cudaMallocAsync(0, 0, 0); }\n#if ROCM_VERSION >= 60000\n#endif\n"
        self.assertEqual(self.lines(text, "--rocm-version", "6.4"), [])
        self.assertEqual(self.lines(text, "--rocm-version", "5.0"), [1])


class Conditions(CheckTest):
    def test_code_that_is_never_compiled_draws_no_finding(self):
        cases = [
            ("#if 0", False),
            ("#if UNKNOWN", True),
            ("#ifdef __INTELLISENSE__", False),
            ("#if UNKNOWN && defined(_WIN32)", False),
            ("#if !(UNKNOWN || GIVEN)", False),
            ("#if GIVEN == 2", True),
            ("#if ENABLED()", False),
            ("#if __has_include(<x.h>)", True),
            ("#if ROCM_VERSION < 60000", False),
            ("#ifndef USE_CUDA", False),
            ("#ifndef __CUDACC__", False),
            ("#if GIVEN\n#elif UNKNOWN", False),
            ("#if UNKNOWN\n#elif 1\n#else", False),
            ("#define OWN (1 - 1)\n#if OWN", False),
            ("#ifndef OWN\n#define OWN 0\n#endif\n#if OWN", True),
            ("#ifndef USE_ROCM\n#define OWN\n#endif\n#ifdef OWN", False),
            ("#undef GIVEN\n#ifdef GIVEN", False),
            ('#include "config.h"\n#if FROM_HEADER()', False),
            ("#if 1 / 0", True),
            ("#if (", True),
            ("#define LOOP LOOP\n#if LOOP", True),
            ("#if " + "(" * 5000 + "0" + ")" * 5000, True),
        ]
        self.write("config.h", "#ifdef USE_CUDA\n#define FROM_HEADER() 0\n#endif\n")
        for index, (opening, _) in enumerate(cases):
            self.write(f"{index}.cu", f"{opening}\n{BAD}#endif\n")
        found = self.report(*OWN_TABLE, "-DGIVEN=2", "-DENABLED()=0", "--rocm-version", "6.4")
        files = {one["file"] for one in found["findings"] if one["check"] == "unsupported-name"}
        for index, (opening, compiled) in enumerate(cases):
            self.assertEqual(f"{index}.cu" in files, compiled, opening[:60])

    def test_expressions_have_the_value_that_clang_gives(self):
        choose = random.Random(6).choice

        def expression(depth):
            if depth == 0:
                return choose(["0", "1", "7", "0x10", "3u", "010", "A", "B", "defined(A)"])
            a, b, c = (expression(choose(range(depth))) for _ in range(3))
            sign = choose([*"+-*&|^<>", "<=", ">=", "==", "!=", "&&", "||"])
            forms = [f"{a} {sign} {b}", f"({a} {sign} {b})", f"{choose('!~-')} {a}", f"{a} % 3"]
            return choose([*forms, f"({a} ? 1 : 0) {sign} {c}"])

        calls = (f"#if {expression(4)}\n{BAD[:-1]} __LINE__\n#endif\n" for _ in range(400))
        lines = self.lines("".join(calls), "-DA=2+3", "-DB=-4")
        clang = self.succeed("clang++-19", "-E", "-w", "-xc++", "-DA=2+3", "-DB=-4", "in.cu")
        self.assertEqual(lines, [int(line) for line in re.findall(r"} (\d+)", clang.stdout)])
        self.assertTrue(100 < len(lines) < 350)

    def test_an_overload_that_a_define_switches_on_is_found_at_the_include(self):
        self.write("h.h", "void f(cudaError_t) {}\n#ifdef DRIVER\nvoid f(CUresult) {}\n#endif\n")
        text = '#include "h.h"\ncudaError_t error;\n'
        self.assertEqual(self.lines(text, "in.cu"), [])
        self.assertEqual(self.lines("#define DRIVER\n" + text, "in.cu"), [2])

    def test_a_header_tells_what_its_macro_pastes(self):
        self.write("h.h", "#define CALL(name) cuda##name\n#define OWN(name) own##name\n")
        text = '#include "h.h"\nvoid f() { CALL(Free(0)); }\nvoid g() { OWN(Free(0)); }\n'
        self.assertEqual(self.lines(text, "in.cu"), [2])

    def test_a_header_tells_the_qualifiers_of_its_functions(self):
        both = "__host__ __device__"
        self.write("h.h", f"{both} int f(int);\n#ifdef MAYBE\n{both} int g(int);\n#endif\n")
        text = '#include "h.h"\nint f(int n) { return n; }\nint g(int n) { return n; }\n'
        self.assertEqual(self.lines(text, "in.cu"), [2])

    def test_names_of_an_included_header_are_the_projects_own(self):
        self.write("include/own.h", "void cudaPackRows(int);\n")
        text = "#include <own.h>\nvoid f() { cudaPackRows(1); }\n"
        self.assertEqual(self.lines(text), [])
        self.assertEqual(self.lines(text, "in.cu"), [])


class PyTorch(CheckTest):
    KERNEL = "aten/src/ATen/native/cuda/SoftMax.cu"
    PLANTED = """
__global__ void planted(unsigned* v) {
  v[0] = __cvta_generic_to_shared(v);
  asm("brev.b32 %0, %1;" : "=r"(v[0]) : "r"(v[1]));
  unsigned votes = __ballot_sync(0xffffffff, v[2]);
}
"""

    def test_a_tree_that_builds_has_few_errors(self):
        tree = real_input("pytorch-2.6.0")
        report = self.report("--project", "pytorch", "--rocm-version", "6.4", tree)
        self.assertGreater(report["summary"]["files"], 2000)
        self.assertGreater(report["summary"]["skipped"], 10)
        self.assertLessEqual(report["summary"]["errors"], 2)

    def test_planted_faults_are_the_only_new_findings(self):
        tree = real_input("pytorch-2.6.0")
        for folder in ["tools/amd_build", "torch/utils/hipify"]:
            shutil.copytree(tree / folder, self.folder / folder)
        original = (tree / self.KERNEL).read_text()
        self.write(self.KERNEL, original)
        check = ("--project", "pytorch", self.KERNEL)
        self.check(*check, "--write-baseline", "b")
        self.write(self.KERNEL, original + self.PLANTED)
        found = [one["check"] for one in self.report(*check, "--baseline", "b")["findings"]]
        self.assertEqual(found, ["unsupported-name", "inline-ptx", "narrow-ballot"])
        self.write(self.KERNEL, f"{original}#ifndef USE_ROCM{self.PLANTED}#endif\n")
        self.assertEqual(self.report(*check, "--baseline", "b")["findings"], [])
