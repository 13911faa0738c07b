"""The commands, formats and links in the README and docs/."""

import os
import re
import shutil
import unittest

from harness import HIPIFY, SOURCE, ScratchTest, real_input

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


class Docs(ScratchTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "examples", self.folder / "examples")
        self.write("my-project/include/a.h", "#pragma once\n")
        shutil.copy(SOURCE / "examples/saxpy.cu", self.folder / "my-project")
        self.environment = {
            **os.environ,
            "PATH": f"{HIPIFY.parent}:{os.environ['PATH']}",
            "ROCM_PATH": str(real_input("rocm")),
        }

    def test_commands_run(self):
        self.succeed("git", "init", "-q")
        ran = 0
        for page in ("README.md", "docs/any-project.md", "docs/tables.md"):
            for line in "".join(blocks(SOURCE / page, "sh")).splitlines():
                # PyTorch's line has tests of its own, and `./dev test` is what runs this one.
                if "--project pytorch" not in line and not line.startswith("./dev test"):
                    command = line.replace("./dev run", "hipify-cpp")
                    self.succeed("bash", "-c", command, env=self.environment)
                    ran += 1
        self.assertGreater(ran, 10)

    def test_every_flag_in_a_command_exists(self):
        commands = ("", "check", "verify", "clean", "lookup", "mappings list", "mappings import")
        known = "".join(self.hipify(*command.split(), "--help").stdout for command in commands)
        for page in PAGES:
            text = "".join(blocks(page, "sh") + blocks(page, "bash")).replace("\\\n", " ")
            for line in re.findall(r"^hipify-cpp [^#\n]*", text, re.M):
                for flag in re.findall(r" (--[a-z-]+)", line):
                    self.assertRegex(known, rf"{flag}\b", page.name)

    def test_the_example_formats_are_accepted(self):
        self.write("table.yaml", blocks(SOURCE / "docs/tables.md", "yaml")[0])
        self.assertIn("9 rows", self.hipify("mappings", "validate", "table.yaml").stdout)
        for page in ("any-project.md", "profiles.md"):
            self.write("my-project/hipify-cpp.yaml", blocks(SOURCE / "docs" / page, "yaml")[0])
            self.hipify("my-project", "--target", "rocm", "-o", "out")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.S)
            for link in re.findall(r"\]\((?!https:)([^)#]+)", prose):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_every_page_and_pass_is_listed(self):
        for page in PAGES[1:]:
            self.assertIn(f"docs/{page.name}", PAGES[0].read_text())
        for source in (SOURCE / "lib/rewrite/passes").glob("*.cpp"):
            name = source.stem.replace("_", "-")
            self.assertIn(f"`{name}`", (SOURCE / "docs/profiles.md").read_text())


if __name__ == "__main__":
    unittest.main()
