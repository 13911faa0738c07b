"""The sweeps of tests/sweeps, translated and emulated, against what an NVIDIA GPU answered."""

import os
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import HIPIFY, SOURCE, real_input, run

sys.path.insert(0, str(SOURCE / "tests/sweeps"))
import ported  # noqa: E402
import sweeps  # noqa: E402


def faults_of(job):
    sweep, source, cases, architecture, environment = job
    program = source.with_suffix(f".{architecture}")
    emulate = [HIPIFY.with_name("hipify-emulate"), "-std=c++17", f"--offload-arch={architecture}"]
    for command in ([*emulate, "-w", source, "-o", program], [program]):
        done = run(*command, env=environment)
        if done.returncode:
            return [f"{sweep.name}/{source.name}: {done.stderr[-2000:]}"]
    return [f"{sweep.name}: {fault}" for fault in sweep.faults(cases, done.stdout)]


class Sweeps(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="hipify-test-")
        cls.addClassCleanup(scratch.cleanup)
        cls.ported = ported.port_all(HIPIFY, Path(scratch.name))

    def expect_cudas_answers(self, architecture):
        environment = {**os.environ, "ROCM_PATH": str(real_input("rocm"))}
        jobs = [
            (each.sweep, source, cases, architecture, environment)
            for each in self.ported
            for source, cases in each.write_programs()
        ]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            faults = [fault for found in pool.map(faults_of, jobs) for fault in found]
        self.assertFalse(faults, "\n".join(faults))

    def test_64_lanes_give_cudas_answers(self):
        self.expect_cudas_answers("gfx90a")

    def test_32_lanes_give_cudas_answers(self):
        self.expect_cudas_answers("gfx1030")

    def test_just_what_is_not_mended_is_reported(self):
        for each in self.ported:
            cases = each.sweep.cases + each.sweep.reported
            flagged = [case.text for case in cases if case.stem in each.flagged]
            self.assertEqual(flagged, [case.text for case in each.sweep.reported])

    def test_the_page_is_current(self):
        self.assertEqual(ported.PAGE.read_text(), ported.page(self.ported))


class Comparison(unittest.TestCase):
    def test_a_wrong_answer_is_a_fault(self):
        one, infinity, nan = "3f800000", "7f800000", "7fffffff"
        for ours, error, is_fault in [
            (["f32", one], None, False),
            (["f32", "3f800001"], None, True),
            (["f64", one], "1", True),
            (["f32", "3f800002"], "1", False),
            (["f32", "3f800003"], "1", True),
            (["f32", "bf800000"], "1", True),
            (["f32", "3f800100"], "1e-4", False),
            (["f32", infinity], "1e-4", True),
            (["f32", nan], "1e-4", True),
        ]:
            fault = sweeps.difference(ours, ["f32", one], error)
            self.assertEqual(bool(fault), is_fault, (ours, error))


if __name__ == "__main__":
    unittest.main()
