"""The sweeps of tests/ptx, translated and emulated, against what an NVIDIA GPU answered."""

import json
import os
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import HIPIFY, SOURCE, real_input, run

sys.path.insert(0, str(SOURCE / "tests/ptx"))
import forms  # noqa: E402
import rows  # noqa: E402

AS_MUSA = """\
#include <hip/hip_runtime.h>
#undef __HIPCC__
#define __MUSACC__ 1
#ifdef __HIP_DEVICE_COMPILE__
#undef __HIP_DEVICE_COMPILE__
#define __MUSA_ARCH__ 310
#endif
"""


class Instructions(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="hipify-test-")
        cls.addClassCleanup(scratch.cleanup)
        cls.sweeps = forms.all_sweeps()
        cls.cuda, cls.hip = Path(scratch.name, "cuda"), Path(scratch.name, "hip")
        for sweep in cls.sweeps:
            sweep.write_source(cls.cuda)
        done = run(HIPIFY, "--target", "rocm", cls.cuda, "-o", cls.hip, "--format", "json")
        cls.findings = json.loads(done.stdout)["findings"]

    def expect_cudas_answers(self, architecture, sweeps, *flags):
        environment = {**os.environ, "ROCM_PATH": str(real_input("rocm"))}
        emulate = [HIPIFY.with_name("hipify-emulate"), "-std=c++17", "-w", *flags]

        def faults_of(sweep):
            source, program = self.hip / f"{sweep.name}.hip", self.hip / sweep.name
            build = [*emulate, f"--offload-arch={architecture}", source, "-o", program]
            for command in (build, [program]):
                done = run(*command, env=environment)
                if done.returncode:
                    return [f"{sweep.name}: {done.stderr[-2000:]}"]
            return list(sweep.faults(sweep.cases, done.stdout))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            faults = [fault for found in pool.map(faults_of, sweeps) for fault in found]
        self.assertFalse(faults, "\n".join(faults))

    def test_64_lanes_give_cudas_answers(self):
        self.expect_cudas_answers("gfx90a", self.sweeps)

    def test_32_lanes_give_cudas_answers(self):
        self.expect_cudas_answers("gfx1030", self.sweeps)

    def test_the_branches_for_musa_give_them_too(self):
        """With no compiler for MUSA at hand, the headers are only made to see its macros."""
        disguise = self.hip / "disguise.h"
        disguise.write_text(AS_MUSA)
        arithmetic = [sweep for sweep in self.sweeps if sweep.name == "real"]
        self.expect_cudas_answers("gfx1030", arithmetic, "-include", disguise)

    def test_the_back_end_takes_them(self):
        """The emulator starts before the back end, which may yet refuse an intrinsic."""
        rocm = real_input("rocm")
        clang = ["clang++-19", "-x", "hip", "-std=c++17", "-w", "-O1", "-c", "--cuda-device-only"]
        clang += ["--offload-arch=gfx90a", f"--rocm-path={rocm}", "-isystem", rocm / "include"]
        clang += [f"--rocm-device-lib-path={real_input('rocm-device-libs')}"]
        for name in ("memory", "warp"):
            done = run(*clang, self.hip / f"{name}.hip", "-o", self.hip / f"{name}.o")
            self.assertEqual(done.returncode, 0, done.stderr[-2000:])

    def test_only_waits_and_registers_of_another_meaning_get_warnings(self):
        warned = {one["check"] for one in self.findings if one["level"] != "note"}
        self.assertEqual(warned, {"lockstep-wait", "other-meaning"})

    def test_each_form_and_register_has_a_case(self):
        files = [*self.hip.glob("*.hip"), *self.hip.glob("*.cuh")]
        translated = "".join(file.read_text() for file in files)
        self.assertEqual(rows.untested(translated), [])
        self.assertEqual(rows.untested(""), rows.all_rows())
        self.assertEqual([one for one in rows.all_registers() if f"%{one}" not in translated], [])

    def test_the_page_is_current(self):
        self.assertEqual(rows.PAGE.read_text(), rows.page())
        self.assertGreaterEqual(len(rows.instruction_names()), 120)
