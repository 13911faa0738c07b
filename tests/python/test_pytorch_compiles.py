"""Translated PyTorch files pass Clang's syntax check. Nothing is run on a GPU."""

import os
import re
import shutil
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import ScratchTest, real_input, run

KERNELS = ["FillKernel", "RangeFactories", "TriangularOps", "Repeat", "UpSampleLinear1d"]
FILES = [f"aten/src/ATen/native/hip/{name}.hip" for name in KERNELS] + [
    "c10/hip/HIPException.cpp",
    "c10/hip/HIPFunctions.cpp",
    "c10/hip/HIPStream.cpp",
    "aten/src/ATen/hip/PeerToPeerAccess.cpp",
    "aten/src/ATen/hip/EmptyTensor.cpp",
]
TEMPLATES = {
    "c10/macros/cmake_macros.h.in": "c10/macros/cmake_macros.h",
    "c10/hip/impl/hip_cmake_macros.h.in": "c10/hip/impl/hip_cmake_macros.h",
    "aten/src/ATen/Config.h.in": "ATen/Config.h",
    "aten/src/ATen/hip/HIPConfig.h.in": "ATen/hip/HIPConfig.h",
}
SWITCHED_ON = {"AT_ROCM_ENABLED", "AT_PARALLEL_NATIVE"}


class TranslatedPyTorch(ScratchTest):
    def test_compiles_for_both_wavefront_widths(self):
        for folder in ("aten", "c10", "tools", "torch", "torchgen"):
            shutil.copytree(real_input("pytorch-2.6.0") / folder, self.folder / folder)
        self.hipify("--project", "pytorch", "--target", "rocm")
        generate = ["--per-operator-headers", "--rocm", "--generate", "headers"]
        self.succeed(sys.executable, "-B", "-m", "torchgen.gen", *generate, "-d", "made/ATen")
        for template, header in TEMPLATES.items():
            text = re.sub(r"#cmakedefine .*", "", self.read(template))
            text = re.sub(r"@(\w+)@", lambda name: str(int(name[1] in SWITCHED_ON)), text)
            self.write(f"made/{header}", text)

        rocm = real_input("rocm")
        clang = ["clang++-19", "-x", "hip", "-std=c++17", "-w", "-fsyntax-only", "-nogpulib"]
        clang += ["--offload-arch=gfx90a", "--offload-arch=gfx1010", f"--rocm-path={rocm}"]
        clang += ["-isystem", rocm / "include", "-I.", "-Imade", "-Iaten/src"]
        clang += ["-DUSE_ROCM", "-DROCM_VERSION=60400", "-DTORCH_HIP_VERSION=604", "-DHIPBLAS_V2"]
        clang += [
            "-D__HIP_PLATFORM_AMD__",
            "-DAT_PER_OPERATOR_HEADERS",
            "-DHIP_ENABLE_WARP_SYNC_BUILTINS",
        ]
        clang += ["-D__HIP_NO_HALF_OPERATORS__", "-D__HIP_NO_HALF_CONVERSIONS__"]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda file: run(*clang, file, cwd=self.folder), FILES)
            for file, done in zip(FILES, results):
                self.assertEqual(done.returncode, 0, f"{file}: {done.stderr[:2000]}")


if __name__ == "__main__":
    unittest.main()
