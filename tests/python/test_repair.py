"""--repair, against ROCm's real headers."""

import json
import os
import shutil

from harness import BUILD, SOURCE, ScratchTest, real_input

INPUTS = SOURCE / "tests" / "repairs"
NARROWING = "__global__ void k(float* v, int n) { float2 p{n, n}; *v = p.x; }\n"
SHARED = """struct Pair { __device__ Pair() : a(0) {} int a; };
__global__ void k(int* v) { __shared__ Pair p; *v = p.a; }
"""


class RepairTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.environment = os.environ | {"ROCM_PATH": str(real_input("rocm"))}

    def translate(self, *arguments, **options):
        command = ["src", "--target", "rocm", "-o", "out", *arguments]
        return self.hipify(*command, **{"env": self.environment, **options})

    def repair(self, *arguments):
        """The findings of the repairs."""
        report = json.loads(self.translate("--repair", "--format", "json", *arguments).stdout)
        kinds = {"repair", "unrepaired", "repair-skipped"}
        return [finding for finding in report["findings"] if finding["check"] in kinds]

    def places(self, findings):
        return [(each["check"], each["path"], each["line"]) for each in findings]


class EachRepair(RepairTest):
    def test_mends_its_input_and_keeps_the_answers_of_cuda(self):
        repairs = {file.stem for file in (SOURCE / "lib/ast/worker/repairs").glob("*.cpp")}
        self.assertEqual(repairs, {file.stem for file in INPUTS.glob("*.cuh")})
        shutil.copytree(INPUTS, self.folder / "src")
        findings = self.repair()
        self.assertEqual([each for each in findings if each["check"] != "repair"], [])
        made = {(each["subject"].replace("-", "_"), each["path"]) for each in findings}
        self.assertEqual({(name, f"src/{name}.cuh") for name in repairs} - made, set())
        for gpu in "gfx90a", "gfx1030":
            emulator = [BUILD / "bin/hipify-emulate", f"--offload-arch={gpu}", "-w", "-std=c++17"]
            self.succeed(*emulator, "out/main.hip", "-o", gpu, env=self.environment)
            self.assertEqual(self.succeed(f"./{gpu}").stdout, self.read("src/answers.txt"))


class Repairs(RepairTest):
    def test_a_plain_translation_recommends_it(self):
        self.write("src/a.cu", NARROWING)
        self.assertIn("--repair mends", self.translate().stderr)
        self.assertNotIn("--repair mends", self.translate("--repair").stderr)

    def test_a_target_without_repairs_says_so(self):
        self.write("src/a.cu", NARROWING)
        done = self.hipify("src", "--target", "musa", "-o", "out", "--repair")
        self.assertIn("--repair does only what --ast does", done.stderr)

    def test_says_what_to_install(self):
        self.write("src/a.cu", NARROWING)
        done = self.translate("--repair", status=2, env=os.environ | {"ROCM_PATH": "src"})
        self.assertIn("Install ROCm", done.stderr)

    def test_a_vector_is_read_from_a_derived_stream(self):
        self.write(
            "src/a.cu",
            "#include <sstream>\n"
            "std::istream& operator>>(std::istream& in, int2& v) { return in >> v.x >> v.y; }\n"
            "void read(std::stringstream& in, int2& a, int2& b) { in >> a >> b; }\n",
        )
        self.assertEqual(self.places(self.repair()), [("repair", "src/a.cu", 3)])
        self.assertIn("static_cast<std::istream&>(in) >> a >> b", self.read("out/a.hip"))

    def test_a_missing_template_word(self):
        self.write(
            "src/a.cu", "template <class T> __device__ int f(T t) { return t.get<int>(); }\n"
        )
        self.assertEqual(self.places(self.repair()), [("repair", "src/a.cu", 1)])
        self.assertIn("t.template get<int>()", self.read("out/a.hip"))

    def test_a_member_of_a_base_of_a_dependent_base(self):
        self.write(
            "src/a.cu",
            "struct A { int get(int) { return 1; } };\n"
            "template <int N> struct B : A { using A::get; int items[N]; };\n"
            "template <int N> struct C : B<N> {\n"
            "  using B<N>::items; int f() { return get(items[0]); } };\n"
            "template struct C<1>;\n",
        )
        self.assertEqual(self.places(self.repair()), [("repair", "src/a.cu", 4)])
        self.assertIn("this->get(items[0])", self.read("out/a.hip"))

    def test_what_it_cannot_mend_is_one_error_in_the_terms_of_cuda(self):
        self.write(
            "src/a.cu",
            "struct S { __device__ S() : a(1) {} int a; };\n__device__ S wouldLoseItsValue;\n"
            "void f() { cudaFree(1, 2, 3); }\n"
            "void g() { cuParamSetTexRef(0, 0, 0); }\n",
        )
        findings = self.repair()
        self.assertEqual(
            self.places(findings), [("unrepaired", "src/a.cu", 2), ("unrepaired", "src/a.cu", 3)]
        )
        self.assertIn("set it in a kernel", findings[0]["message"])
        self.assertIn("'cudaFree'", findings[1]["message"])
        self.assertIn("__device__ S wouldLoseItsValue;", self.read("out/a.hip"))

    def test_a_missing_header_is_named(self):
        self.write("src/a.cu", "#include <absent/library.h>\n" + NARROWING)
        findings = self.repair()
        self.assertEqual(self.places(findings), [("repair-skipped", "src/a.cu", 1)])
        self.assertIn("absent/library.h", findings[0]["message"])

    def test_a_shared_header_stays_right_for_a_host_file_and_for_other_types(self):
        self.write(
            "src/step.h",
            "#include <cuda.h>\ntemplate <class T> T step(T at) { return at + 4; }\n",
        )
        self.write(
            "src/a.cu", '#include "step.h"\nCUdeviceptr f(CUdeviceptr p) { return step(p); }'
        )
        self.write("src/b.cpp", '#include "step.h"\nint main() { return step(38); }\n')
        self.assertEqual(self.places(self.repair()), [("repair", "src/step.h", 2)])
        headers = f"-isystem{real_input('rocm')}/include"
        self.succeed("c++", "-D__HIP_PLATFORM_AMD__", headers, "out/b.cpp", "-o", "host")
        self.succeed("./host", status=42)

    def test_crlf_and_a_byte_order_mark_change_nothing_else(self):
        self.write("src/a.cu", SHARED)
        self.write("src/my file.cu", b"\xef\xbb\xbf" + SHARED.replace("\n", "\r\n").encode())
        self.assertEqual([each["line"] for each in self.repair()], [2, 2])
        plain = (self.folder / "out/a.hip").read_bytes()
        self.assertIn(b"p.value.a", plain)
        self.assertEqual(
            (self.folder / "out/my file.hip").read_bytes(),
            b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n"),
        )

    def test_a_repeat_parses_only_what_changed(self):
        self.write("src/a.cu", NARROWING)
        self.write("src/b.cu", SHARED)
        first = self.repair()

        def remembered():
            files = (self.folder / "out/.hipify-cpp/cache/repair").rglob("*")
            return {file: file.stat().st_mtime_ns for file in files if file.is_file()}

        before = remembered()
        self.assertEqual(self.repair(), first)
        self.assertEqual(remembered(), before)
        self.write("src/a.cu", "__global__ void k() {}\n")
        self.assertEqual(self.places(self.repair()), [("repair", "src/b.cu", 2)])
        rewritten = remembered().items() - before.items()
        self.assertEqual(len(rewritten), 2, "the two sides of a.cu")
        self.assertNotIn("pragma", self.read("out/a.hip"))
