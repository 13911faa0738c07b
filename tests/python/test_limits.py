"""Huge and malformed input, under a cap on memory and on processor time."""

import resource

from harness import ScratchTest

MEGABYTE = 1 << 20


class Capped(ScratchTest):
    def capped(self, *arguments, status=0, megabytes=1024):
        """The caps are far above linear cost, and far below quadratic cost."""

        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

        command = ["--target", "rocm", "-j1", "-q", "-o", "out", "src", *arguments]
        return self.hipify(*command, status=status, preexec_fn=cap).stderr


class BelowTheLimits(Capped):
    def translate(self, text, *arguments, **options):
        self.write("src/a.cu", text)
        return self.capped(*arguments, **options)

    def test_a_line_of_50_megabytes(self):
        piece = "cudaFree(pointer_with_a_long_name); /* and a remark of some length */ "
        count = 50 * MEGABYTE // len(piece)
        self.translate(piece * count)
        self.assertEqual(self.read("out/a.hip").count("hipFree("), count)

    def test_100000_launches(self):
        text = "void f() {" + "k<T><<<1, 2>>>(x); " * 100_000 + "}"
        self.translate(text, "--launch", "macro")
        self.assertEqual(self.read("out/a.hip").count("hipLaunchKernelGGL((k<T>)"), 100_000)

    def test_launches_that_never_close(self):
        for piece in ("k<<<1, 2\n", "k<<<(", "a<b>::c>>k<<<"):
            errors = self.translate(piece * 50_000, status=1)
            self.assertIn("a.cu:1:", errors)
            self.assertIn("[unclosed-launch]", errors)

    def test_deep_nesting_and_long_repetition(self):
        for opening, middle, closing in [
            ("(", "cudaFree", ")"),
            ("namespace a {", "cudaFree(p);", "}"),
            ("cudaFuncSetAttribute(", "k", ", 1, 2)"),
            ("__shfl_sync(0xffffffff, ", "cudaFree(p)", ", 0)"),
            ("#ifdef __CUDACC__\n", "cudaFree(p);\n", "#endif\n"),
            ("#if 0\n#elif defined(__HIPCC__)\n", "cudaFree(p);\n", ""),
            ("switch (x) { case cudaSuccess:", "cudaFree(p);", "}"),
            ("#include <cuda_runtime.h>\n", "", ""),
            ("#define cudaFree hipFree\n", "", ""),
            ("asm(", "", ""),
            ("cub::a<", "", ">"),
            ("// hipify-cpp: skip-line ", "", ""),
        ]:
            with self.subTest(opening):
                self.translate(opening * 30_000 + middle + closing * 30_000 + "\n")
                self.assertTrue((self.folder / "out/a.hip").exists())

    def test_a_long_condition(self):
        for condition in ("(" * 100_000, "!" * 100_000, "A ? B : " * 50_000, "A && " * 50_000):
            self.translate(f"#if {condition} defined(__HIPCC__)\n#else\n#endif\ncudaFree(p);\n")
            self.assertIn("hipFree(p);", self.read("out/a.hip"))


class PastTheLimits(Capped):
    def refusal(self, name, content, flag="--project", status=2):
        self.write("src/a.cu", "a")
        self.write(name, content)
        errors = self.capped(flag, name, status=status, megabytes=768)
        self.assertFalse((self.folder / "out/a.hip").exists())
        return errors

    def test_a_source_that_is_too_large(self):
        with self.write("src/huge.cu", "").open("wb") as huge:
            huge.truncate(1 << 40)
        self.write("src/a.cu", "cudaFree(p);")
        self.assertIn("huge.cu: error: larger than the limit of 64 MB", self.capped(status=1))
        self.assertIn("hipFree", self.read("out/a.hip"))

    def test_data_files(self):
        laughs = "a0: &a0 [x, x]\n" + "".join(
            f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)
        )
        for name, content in [
            ("large.yaml", "#" * (17 * MEGABYTE)),
            ("laughs.yaml", laughs),
            ("deep.yaml", "[" * 100_000),
            ("deeper.yaml", "[" * (15 * MEGABYTE)),
            ("wide.yaml", "[" + "a," * (7 * MEGABYTE) + "]"),
            ("deep.json", "[" * MEGABYTE),
            ("deep.py", "x = " + "[" * MEGABYTE),
        ]:
            self.assertRegex(self.refusal(name, content, "--mapping"), f"{name}.* the limit of")

    def test_settings(self):
        doubling = "".join(f"  s{n + 1}: [$s{n}, $s{n}]\n" for n in range(18))
        for content in [
            f"settings:\n  s0: {'x' * MEGABYTE}\n{doubling}",
            "settings:\n" + "".join(f"  s{n}: x\n" for n in range(100_000)),
            f"last-passes: [{{pass: text, rules: [{{regex: {'a' * 20_000}}}]}}]",
        ]:
            self.assertIn("the limit of", self.refusal("profile.yaml", content))

    def test_rules_that_feed_each_other(self):
        for rule in ("{find: a, replace: aa}", f"{{find: a, replace: {'a' * 100_000}}}"):
            profile = f"last-passes: [{{pass: text, rules: [&r {rule}{', *r' * 60}]}}]"
            self.assertIn("past the limit", self.refusal("profile.yaml", profile, status=1))

    def test_python_tables(self):
        many = "x = [1]\n" + "x = x + x\n" * 17
        long = "s = 'a'\n" + "s = s + s\n" * 23
        shared = "a = [1]\nb = [1]\n" + "a = [a, a]\nb = [b, b]\n" * 60
        for content, cause in [
            ("x = 'a'\n" + "x = x + x\n" * 60, "the limit of"),
            ("x = [1]\n" + "x = x + x\n" * 60, "the limit of"),
            ("def f():\n  return f()\nf()\n", "recursive"),
            (many + "for i in x:\n  for j in x:\n    pass\n", "the limit of"),
            (many + "y = [x[1:] for i in x]\n", "the limit of"),
            (many + "y = [[[[], []] for i in x] for j in x]\n", "the limit of"),
            (many + "for i in x:\n  y = 2 in x\n", "the limit of"),
            (many + long + "y = [s.lower() for i in x]\n", "the limit of"),
            (many + long + "y = s.join(['' for i in x])\n", "the limit of"),
            (long + "y = '" + "{0}" * 1000 + "'.format(s)\n", "the limit of"),
            (shared + "y = a == b\n", "the limit of"),
            (shared + "CUDA_TO_HIP_MAPPINGS = a\n", "the limit of"),
            (many + "y = []\nfor i in x:\n  y = [[y]]\n", "without CUDA_TO_HIP_MAPPINGS"),
            ("x = []\nx.append([x])\n", "holds itself"),
            ("x = (" + "a," * (7 * MEGABYTE) + ")", "the limit of"),
            ("\n" * MEGABYTE + "x = f'" + "{1}" * 100_000 + "'", "without CUDA_TO_HIP_MAPPINGS"),
        ]:
            with self.subTest(content[-40:]):
                errors = self.refusal("table.py", content, "--mapping")
                self.assertRegex(errors, f"table.py.*{cause}")
