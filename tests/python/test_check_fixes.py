"""`check --fix` and `--export-fixes`."""

from check_harness import BAD, CheckTest

BEFORE = """struct Sum { __host__ __device__ void add(); };
inline void Sum::add() {}
__global__ void k() {}
void f(int n, uint3 grid) { /* \xe9 */ dim3 block{n, n + 1};
  register int count;
  k<<<grid, block>>>();
}"""
AFTER = """struct Sum { __host__ __device__ void add(); };
__host__ __device__ inline void Sum::add() {}
__global__ void k() {}
void f(int n, uint3 grid) { /* \xe9 */ dim3 block{static_cast<unsigned>(n), static_cast<unsigned>(n + 1)};
  int count;
  k<<<dim3(grid.x, grid.y, grid.z), block>>>();
}"""  # noqa: E501


def as_on_windows(text):
    return b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode("latin-1")


class Fixes(CheckTest):
    def setUp(self):
        super().setUp()
        self.source = self.write('my "é".cu', as_on_windows(BEFORE))

    def test_fix_edits_the_source_and_reports_the_rest(self):
        self.source.chmod(0o640)
        self.write("other.cu", BAD)
        done = self.check("--fix", status=1)
        self.assertEqual(self.source.read_bytes(), as_on_windows(AFTER))
        self.assertEqual(self.source.stat().st_mode & 0o777, 0o640)
        self.assertRegex(done.stderr, r": 1 error;.* 5 fixes applied")
        self.assertIn("0 fixes applied", self.check("--fix", status=1).stderr)

    def test_clang_apply_replacements_takes_the_export(self):
        (self.folder / "fixes").mkdir()
        self.check("--export-fixes", "fixes/all.yaml", status=1)
        self.assertEqual(self.source.read_bytes(), as_on_windows(BEFORE))
        self.succeed("clang-apply-replacements-19", "fixes")
        self.assertEqual(self.source.read_bytes(), as_on_windows(AFTER))
        self.check("--export-fixes", "fixes/all.yaml")
        self.assertIn("Diagnostics: []", self.read("fixes/all.yaml"))

    def test_nothing_else_is_written_over(self):
        self.check("--export-fixes", self.source, status=2)
        self.check("--fix", "--stdin-filename", self.source, input="", status=2)
        self.assertEqual(self.source.read_bytes(), as_on_windows(BEFORE))
