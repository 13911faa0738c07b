"""A call of each CUDA function must compile after translation, or be reported.

The calls are those that `tools/maintain differences` records from CUDA 12 and 13's headers, and
those in cuda-template-calls.txt, which it cannot see: function templates, and OpenGL's interop.
"""

import json
import lzma
import re

from harness import SOURCE, ScratchTest, real_input, run

HEADERS = """cuda.h cuda_runtime.h cuda_profiler_api.h cuComplex.h cuda_fp16.h cuda_bf16.h
    cuda_fp8.h nvrtc.h cublas_v2.h cublasLt.h cusparse.h cusolverDn.h cusolverSp.h cusolverRf.h
    cufft.h cufftXt.h curand.h curand_kernel.h curand_mtgp32_host.h cudnn.h nccl.h
    cuda_gl_interop.h"""
DIAGNOSTIC = r"^(.*?):(\d+):\d+: (?:fatal )?(error|note): (.*)"
HEADERS_OF_ROCM_7 = " cuda_fp4.h cuda_fp6.h"


def release_of(rocm):
    version = (rocm / "share" / "hip" / "version").read_text()
    return ".".join(re.findall(r"M(?:AJOR|INOR)=(\d+)", version))


def probe(index, call):
    name, result, *types = call.split("\t")
    # An alias gives a pointer to a function the form of any other type.
    declared = (f"Same<{type_}>" if "(" in type_ else type_ for type_ in [result, *types])
    result, *parameters = (f"{type_} a{n}" for n, type_ in enumerate(declared))
    body = f"{name}({', '.join(f'a{n + 1}' for n in range(len(types)))})"
    body = body if result == "void a0" else f"{result} = {body}"
    return f"__host__ __device__ inline void probe{index}({', '.join(parameters)}) {{ {body}; }}"


class Prototypes(ScratchTest):
    maxDiff = None

    def compile(self, rocm, file, sides="--cuda-host-only"):
        """Clang's errors, each with the line that it is about."""
        flags = f"-x hip -std=c++17 -w -fsyntax-only -nogpulib {sides} -ferror-limit=0"
        flags += " -fno-caret-diagnostics -fno-spell-checking -D__HIP_PLATFORM_AMD__"
        places = [f"--rocm-path={rocm}", "-isystem", rocm / "include"]
        done = run("clang++-19", *flags.split(), *places, file)
        lines, errors = file.read_text().split("\n"), []
        for at, n, kind, text in re.findall(DIAGNOSTIC, done.stderr, re.MULTILINE):
            place = lines[int(n) - 1] if at == str(file) else at
            if kind == "error":
                errors.append((place, text))
            elif at == str(file) and text.endswith("requested here"):
                errors[-1] = (place, errors[-1][1])
        self.assertEqual(done.returncode != 0, bool(errors), done.stderr)
        return errors

    def each_release(self):
        """Debian's unstable and experimental suites may serve the same one."""
        inputs = {release_of(rocm): rocm for rocm in map(real_input, ["rocm", "rocm-newest"])}
        for release, rocm in inputs.items():
            yield rocm, release, ("--target", "rocm", "--rocm-version", release)

    def test_each_call_compiles_or_is_reported(self):
        record = SOURCE / "tests" / "data" / "cuda-calls.txt.xz"
        calls = lzma.decompress(record.read_bytes()).decode().splitlines()
        calls += record.with_name("cuda-template-calls.txt").read_text().splitlines()
        for rocm, release, target in self.each_release():
            headers = (HEADERS + (HEADERS_OF_ROCM_7 if int(release[0]) >= 7 else "")).split()
            head = [
                *(f"#include <{name}>" for name in headers),
                "template <class T> using Same = T;",
            ]
            probes = (probe(index, call) for index, call in enumerate(calls))
            self.write("src/calls.cu", "\n".join([*head, *probes, ""]))
            self.hipify(*target, "-q", "src", "-o", release)
            done = self.hipify("check", *target, "--format", "json", "src", status=1)
            reported = {
                finding["line"] - len(head) - 1
                for finding in json.loads(done.stdout)["findings"]
                if finding["level"] == "error"
            }
            failed = {}
            for line, error in self.compile(rocm, self.folder / release / "calls.hip"):
                # ROCm 7.2's headers for fp4 and fp6 define the same helpers.
                if line.endswith("amd_hip_fp6.h") and error.startswith("redefinition"):
                    continue
                self.assertIn(" probe", line, error)
                failed.setdefault(int(re.search(r" probe(\d+)", line)[1]), error)
            with self.subTest(release=release):
                missed = [f"{calls[n]}: {failed[n]}" for n in sorted(failed.keys() - reported)]
                self.assertEqual("\n".join(missed), "")
                self.assertLess(len(reported), len(calls) // 8)

    def test_what_the_headers_supply_compiles(self):
        for rocm, release, target in self.each_release():
            source = SOURCE / "tests" / "compat" / "uses_libraries.cu"
            self.assertNotIn("[", self.hipify(*target, source, "-o", release).stderr)
            self.assertEqual(self.compile(rocm, self.folder / release / "uses_libraries.hip"), [])

    def test_arguments_reach_hip_with_their_meaning(self):
        for rocm, release, target in self.each_release():
            self.hipify(*target, SOURCE / "tests" / "projects" / "reaches_hip.cpp", "-o", release)
            flags = ["-w", "-D__HIP_PLATFORM_AMD__", "-isystem", rocm / "include"]
            self.succeed("clang++-19", *flags, f"{release}/reaches_hip.cpp", "-o", "program")
            said = self.succeed(self.folder / "program").stdout
            self.assertEqual(said, "from second to first\nhost\ndevice 3\nfloat\ngone\neight\n")

    def test_all_headers_compile_against_the_newest_release(self):
        """The other tests of the headers use the older one."""
        *_, (rocm, release, target) = self.each_release()
        self.hipify(*target, SOURCE / "tests" / "compat" / "uses_everything.cu", "-o", release)
        headers = sorted((SOURCE / "lib" / "headers").glob("*.h"))
        includes = "".join(f'#include "{header}"\n' for header in headers)
        # Translation states these for the files that need them.
        stated = "#define HIPIFY_CUDA_VERSION 12080\n#define HIPIFY_COMPUTE_CAPABILITY 700\n"
        unit = self.write(
            "all.hip", f'{stated}#include "{release}/uses_everything.hip"\n{includes}'
        )
        self.assertEqual(self.compile(rocm, unit, "--offload-arch=gfx90a"), [])
