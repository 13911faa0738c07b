"""What the tests of `check` share."""

import json

from harness import ScratchTest

BAD = "void f() { cudaGraphConditionalHandleCreate(0, 0, 0, 0); }\n"
GOOD = "void f(void* p) { cudaFree(p); }\n"


class CheckTest(ScratchTest):
    def check(self, *arguments, **options):
        target = () if "--target" in arguments else ("--target", "rocm")
        return self.hipify("check", *target, *arguments, **options)

    def report(self, *arguments, **options):
        done = self.check("--format", "json", "--fail-on", "never", *arguments, **options)
        return json.loads(done.stdout)

    def found(self, *arguments, **options):
        return [
            (one["path"], one["check"]) for one in self.report(*arguments, **options)["findings"]
        ]

    def lines(self, text, *arguments):
        self.write("in.cu", text)
        return [finding["line"] for finding in self.report(*arguments)["findings"]]


class InRepository(CheckTest):
    def git(self, *arguments, **options):
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        return self.succeed("git", *identity, *arguments, **options)

    def commit(self, **options):
        self.git("add", "-A", cwd=options.get("cwd", self.folder))
        return self.git("commit", "-m", "change", **options)

    def setUp(self):
        super().setUp()
        self.git("init")
