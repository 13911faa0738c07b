"""Ported programs print, at both widths, what they printed on an NVIDIA GPU."""

from harness import HIPIFY, SCRIPTS, SOURCE, ScratchTest, real_input


class Programs(ScratchTest):
    def test_each_prints_what_it_did_under_cuda(self):
        programs = sorted((SOURCE / "tests" / "programs").iterdir())
        self.succeed(SCRIPTS / "run-cases", HIPIFY, *programs, "--rocm", real_input("rocm"))
