"""The formats of `check`'s report."""

import csv
import html
import io
import json
import os
import re
import shutil

import jsonschema
from check_harness import BAD, GOOD, CheckTest
from harness import real_input

AWKWARD_NAME = '=a, "b" <i>%:é.cu'
CALL = "cudaGraphConditionalHandleCreate"
AWKWARD_LINE = f"\t/*é*/ {CALL}(); // </script><img src=x><!-- \x1b[2J @DATA@"


class Reports(CheckTest):
    def setUp(self):
        super().setUp()
        self.write(AWKWARD_NAME, AWKWARD_LINE + "\n")
        self.write("lib/old.cu", b"#if __CUDACC_VER__ > 12000 // \xe9\n#endif\n")
        self.write("lib/good.cu", GOOD + "cublasHandle_t handle;\n")

    def output(self, form, *arguments):
        return self.check("--format", form, *arguments, status=1).stdout

    def test_text_has_a_caret_under_the_name(self):
        text = self.output("text")
        heading, source, caret = text.splitlines()[:3]
        self.assertRegex(heading, r"\.cu:1:9: error: '\w+' .* \[unsupported-name\]$")
        self.assertEqual(caret.index("^"), source.index(CALL))
        self.assertEqual(len(caret), source.index(CALL) + len(CALL))
        self.assertNotIn("\x1b", text)
        self.assertIn("\x1b[1;31merror: ", self.output("text", "--color", "always"))
        self.assertNotIn("warning", self.output("text", "-q"))

    def test_standard_input_is_checked_under_the_given_name(self):
        flags = ("--stdin-filename", "lib/good.cu")
        done = self.check(*flags, input=f"\n{CALL}();", status=1)
        self.assertRegex(done.stdout, r"^lib/good.cu:2:1: error: .*\[unsupported-name\]")
        self.assertIn("1 file checked", done.stderr)

    def test_json(self):
        report = json.loads(self.output("json"))
        self.assertEqual(report["findings"][0]["sourceLine"], AWKWARD_LINE)
        counts = [report["summary"][key] for key in ["cudaFiles", "filesNeedingWork", "errors"]]
        self.assertEqual(counts, [3, 2, 1])
        uses = {
            use["title"]: (use["translated"], use["untranslated"]) for use in report["libraries"]
        }
        self.assertEqual((uses["hipBLAS"], uses["HIP runtime"]), ((1, 0), (1, 1)))

    def test_sarif_has_uris_and_counts_columns_in_characters(self):
        (run,) = json.loads(self.output("sarif"))["runs"]
        result = run["results"][0]
        place = result["locations"][0]["physicalLocation"]
        self.assertEqual(
            place["artifactLocation"]["uri"], "%3Da%2C%20%22b%22%20%3Ci%3E%25%3A%C3%A9.cu"
        )
        self.assertEqual(
            place["region"], {"startLine": 1, "startColumn": 8, "endLine": 1, "endColumn": 40}
        )
        self.assertIn(result["ruleId"], [rule["id"] for rule in run["tool"]["driver"]["rules"]])

    def test_sarif_fits_its_schema(self):
        self.write("whole.cu", GOOD.encode("utf-16"))
        self.write("fixable.cu", "void f(int n) { dim3 grid{n}; }\n")
        (schema,) = real_input("sarif-schema").glob("sarif-2.1.0*.json")
        jsonschema.validate(json.loads(self.output("sarif")), json.loads(schema.read_bytes()))

    def test_sarif_follows_githubs_rules(self):
        self.write("handled.cu", "__global__ void f() { __syncwarp(); }\n")
        (run,) = json.loads(self.output("sarif"))["runs"]
        self.assertEqual([one["level"] for one in run["results"]], ["error", "warning"])

        self.write("many.cu", f"{CALL}();\n" * 25_000)
        (run,) = json.loads(self.output("sarif"))["runs"]
        hashes = {one["partialFingerprints"]["primaryLocationLineHash"] for one in run["results"]}
        self.assertEqual((len(run["results"]), len(hashes)), (25_000, 25_000))
        self.assertEqual({one["level"] for one in run["results"]}, {"error"})
        (notice,) = run["invocations"][0]["toolExecutionNotifications"]
        self.assertIn("2 findings", notice["message"]["text"])

    def test_github_escapes_its_properties(self):
        first, second = self.output("github").splitlines()
        self.assertTrue(
            first.startswith('::error file==a%2C "b" <i>%25%3Aé.cu,line=1,col=9,'), first
        )
        self.assertTrue(second.startswith("::warning file=lib/old.cu,line=1,"), second)

    def test_csv_keeps_a_name_from_being_a_formula(self):
        rows = list(csv.reader(io.StringIO(self.output("csv"))))
        self.assertEqual({len(row) for row in rows}, {5})
        self.assertIn(["file", "'" + AWKWARD_NAME, "error", "rocm", "1"], rows)
        self.assertIn(["check", "version-test", "warning", "rocm", "1"], rows)

    def seen_by(self, probe):
        """What a script that runs on the page puts into its title."""
        if not shutil.which("chromium"):
            self.skipTest("chromium is not installed")
        page = self.write("report.html", self.output("html") + probe)
        flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync"
        flags += " --disable-background-networking --disable-component-update --dump-dom"
        flags += " --no-sandbox" if os.geteuid() == 0 else ""
        profile = f"--user-data-dir={self.folder}/browser"
        dom = self.succeed("chromium", *flags.split(), profile, page.as_uri(), timeout=120).stdout
        return json.loads(html.unescape(re.search("<title>(.*?)</title>", dom)[1]))

    def test_the_page_draws_and_filters_in_chromium(self):
        probe = """<script>
            const texts = css => [...document.querySelectorAll(css)].map(e => e.textContent);
            const seen = {figures: texts(".figure"), sources: texts("pre"),
                          folders: texts("#folders .row"),
                          injected: document.querySelectorAll("img, article i").length};
            $("search").value = "OLD.cu";
            $("search").dispatchEvent(new Event("input"));
            seen.searched = texts("article b");
            $("search").value = "";
            document.querySelector("#kinds .row").click();
            seen.clicked = texts("article b");
            document.title = JSON.stringify(seen);
        </script>"""
        seen = self.seen_by(probe)
        self.assertEqual(seen["figures"][0], "33.3%")
        self.assertEqual(seen["sources"][0], AWKWARD_LINE)
        self.assertEqual(seen["folders"], [".1", "lib1"])
        self.assertEqual(seen["injected"], 0)
        self.assertEqual((seen["searched"], seen["clicked"]), (["warning"], ["error"]))

    def test_the_page_ranks_causes_by_the_files_that_they_block(self):
        self.write("lib/monitor.h", "#include <nvml.h>\n")
        self.write("lib/one.cu", '#include "monitor.h"\n')
        self.write("lib/two.cu", '#include "monitor.h"\n' + BAD)
        probe = """<script>
            const rows = [...document.querySelectorAll("#causes .row")];
            rows[0].click();
            const causes = rows.map(row => row.textContent);
            document.title = JSON.stringify([causes, $("shown").textContent]);
        </script>"""
        causes = [
            "unsupported-header: nvml.hblocks 3 files (2 by itself), 1 finding",
            f"unsupported-name: {CALL}blocks 2 files (1 by itself), 2 findings",
            "version-testblocks nothing, 1 finding",
        ]
        self.assertEqual(self.seen_by(probe), [causes, "1 of 4"])
