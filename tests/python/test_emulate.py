"""hipify-emulate, on hand-written HIP."""

import os

from harness import BUILD, SOURCE, ScratchTest, real_input

EMULATE = BUILD / "bin" / "hipify-emulate"
PROGRAMS = SOURCE / "tests" / "emulate"
LANES = {"gfx90a": 64, "gfx942": 64, "gfx1030": 32, "gfx1100": 32}


class EmulatorTest(ScratchTest):
    def emulate(self, *arguments, status=0, **variables):
        environment = os.environ | {"ROCM_PATH": str(real_input("rocm"))} | variables
        return self.succeed(EMULATE, *arguments, status=status, env=environment)

    def build(self, gpu, *arguments):
        flags = ["-std=c++17", f"--offload-arch={gpu}", f"-DLANES={LANES[gpu]}"]
        return self.emulate(*flags, *arguments, "-o", "program")

    def check_passes(self, name, *gpus, flags=()):
        for gpu in gpus:
            with self.subTest(gpu=gpu):
                self.build(gpu, PROGRAMS / name, *flags)
                self.assertEqual(self.succeed("./program", timeout=120).stdout, "ok\n")


class SelfCheckingPrograms(EmulatorTest):
    def test_lanes(self):
        self.check_passes("lanes.hip", *LANES)
