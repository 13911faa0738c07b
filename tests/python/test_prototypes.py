"""A call of each CUDA function must compile after translation, or be reported.

`tools/maintain account` says which. The calls are those that `differences` records from CUDA's
headers, and those in cuda-template-calls.txt, which it cannot make up.
"""

import json
import re
import sys
from collections import defaultdict

from harness import SOURCE, ScratchTest, real_input, run

sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCE / "tools" / "maintain"))

from accounting import CHECKS, Account, Outcome  # noqa: E402
from records import THRUST_FOLDERS, Records  # noqa: E402
from rules import Target, listed  # noqa: E402
from tables import read_tables  # noqa: E402

RECORDS = Records(SOURCE / "tests" / "data")
LIBRARY_HEADERS = """cuda_runtime.h cuComplex.h cuda_fp16.h cuda_bf16.h cublas_v2.h cublasLt.h
    cusparse.h cusolverDn.h cusolverSp.h cusolverRf.h cufft.h cufftXt.h curand.h curand_kernel.h
    curand_mtgp32_host.h"""
HEADERS = f"""{LIBRARY_HEADERS} cuda.h cuda_profiler_api.h cuda_fp8.h nvrtc.h cudnn.h nccl.h
    cublas.h cuda_gl_interop.h nvtx3/nvToolsExt.h cub/cub.cuh cuda/pipeline cuda/functional
    cooperative_groups.h cooperative_groups/scan.h cooperative_groups/reduce.h
    cooperative_groups/memcpy_async.h"""
DIAGNOSTIC = r"^(.*?):(\d+):\d+: (?:fatal )?(error|note): (.*)"
HEADERS_OF_ROCM_7 = " cuda_fp4.h cuda_fp6.h"


def release_of(rocm):
    version = (rocm / "share" / "hip" / "version").read_text()
    return ".".join(re.findall(r"M(?:AJOR|INOR)=(\d+)", version))


def account_for(release, *, roc=False):
    mappings = SOURCE / "mappings"
    return Account(mappings, read_tables(mappings / "hip"), RECORDS, Target(release, roc))


def call_probe(index, call, rule):
    """An argument that the rule drops is given the value that means nothing."""
    # An alias gives a pointer to a function the form of any other type.
    declared = (f"Same<{t}>" if "(" in t else t for t in [call.result, *call.types])
    result, *parameters = (f"{type_} a{n}" for n, type_ in enumerate(declared))
    arguments = [f"a{n + 1}" for n in range(len(call.types))]
    for position in listed(rule.get("drop", [])):
        arguments[int(position) - 1] = rule.get("if-is", ["nullptr"])[0]
        parameters[int(position) - 1] = "int"
    body = f"{call.callee}({', '.join(arguments)})"
    body = body if call.result == "void" else f"{result} = {body}"
    return f"__host__ __device__ inline void probe{index}({', '.join(parameters)}) {{ {body}; }}"


def member_probe(index, name, kind):
    if kind == "method":
        return f"struct probe{index} : {name.rpartition('::')[0]} {{ using {name}; }};"
    if kind == "namespace":
        return f"namespace probe{index} = {name};"
    return f"namespace probe{index} {{ using {name}; }}"


def thrust_headers(rocm):
    """All that rocThrust has, by CUDA's names."""
    include = rocm / "include"
    paths = (path for folder in THRUST_FOLDERS for path in include.glob(f"thrust/{folder}*.h"))
    return sorted(str(path.relative_to(include)).replace("/hip/", "/cuda/") for path in paths)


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

    def judge(self, rocm, target, headers, probes):
        """Translates and compiles the probes. By index, gives their findings and errors."""
        head = [*(f"#include <{name}>" for name in headers), "template <class T> using Same = T;"]
        self.write("src/calls.cu", "\n".join([*head, *probes, ""]))
        output = self.folder / "-".join(target).strip("-")
        self.hipify(*target, "-q", "src", "-o", output)
        done = self.hipify("check", *target, "--format", "json", "src", status=1)
        findings, errors = defaultdict(list), {}
        for finding in json.loads(done.stdout)["findings"]:
            if finding["check"] in CHECKS:
                findings[finding["line"] - len(head) - 1].append(finding)
        for line, error in self.compile(rocm, output / "calls.hip"):
            # ROCm 7.2's headers for fp4 and fp6 define the same helpers.
            if line.endswith("amd_hip_fp6.h") and error.startswith("redefinition"):
                continue
            self.assertIn(" probe", line, error)
            errors.setdefault(int(re.search(r" probe(\d+)", line)[1]), error)
        return findings, errors

    def assert_calls_fare_as_accounted(self, rocm, target, headers, account, calls):
        probes = [call_probe(n, call, account.rule_for(call)) for n, call in enumerate(calls)]
        findings, errors = self.judge(rocm, target, headers, probes)
        wrong, doubted = [], set()
        for index, call in enumerate(calls):
            outcome = account.outcome_of(call)
            # What is said of NVIDIA's hardware stands for all the names of its line.
            said = {
                CHECKS[finding["check"]]
                for finding in findings[index]
                if finding["subject"] == call.name or finding["check"] == "nvidia-feature"
            }
            # A doubt is voiced at the first call only.
            if Outcome.UNPROVEN in said:
                doubted.add(call.name)
            if outcome.is_reported:
                if outcome not in said and call.name not in doubted:
                    wrong.append(f"{call}: {outcome.name}, but not reported so")
            elif findings[index] or index in errors:
                wrong.append(f"{call}: {outcome.name}, but: {errors.get(index, findings[index])}")
        with self.subTest(target=target):
            self.assertEqual("\n".join(wrong), "")

    def test_each_call_compiles_or_is_reported(self):
        for rocm, release, target in self.each_release():
            headers = (HEADERS + (HEADERS_OF_ROCM_7 if int(release[0]) >= 7 else "")).split()
            account = account_for(release)
            self.assert_calls_fare_as_accounted(rocm, target, headers, account, account.calls())

    def test_each_call_compiles_or_is_reported_with_roc(self):
        for rocm, release, target in self.each_release():
            usual, account = account_for(release).counterparts, account_for(release, roc=True)
            changed = {name for name, to in account.counterparts.items() if to != usual[name]}
            calls = [c for c in account.calls() if changed & set(re.findall(r"\w+", str(c)))]
            self.assertGreater(len(calls), 1000)
            target_with_roc, headers = (*target, "--roc"), LIBRARY_HEADERS.split()
            self.assert_calls_fare_as_accounted(rocm, target_with_roc, headers, account, calls)

    def test_each_name_of_cub_and_thrust_is_reported_if_and_only_if_it_is_lacking(self):
        # The methods of class templates have no name that a probe could use.
        members = [(name, kind) for name, kind in RECORDS.members() if "." not in name]
        probes = [member_probe(index, *member) for index, member in enumerate(members)]
        for rocm, release, target in self.each_release():
            headers = ["cub/cub.cuh", *thrust_headers(rocm)]
            findings, errors = self.judge(rocm, target, headers, probes)
            reported = {n for n in findings if any(f["level"] == "error" for f in findings[n])}
            with self.subTest(release=release):
                self.assertEqual([members[n][0] for n in sorted(reported ^ errors.keys())], [])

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
            wanted = "from second to first\nhost\ndevice 3\nfloat\ngone\neight\n"
            self.assertEqual(said, wanted + "context 1\nwaits, with 0 retained\n")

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


class ReportedNames(ScratchTest):
    def lines(self, text, *options):
        """Those of the findings of a translation."""
        self.write("in.cu", text)
        done = self.hipify("--target", "rocm", *options, "in.cu")
        return [int(line) for line in re.findall(r"^in\.cu:(\d+):", done.stderr, re.MULTILINE)]

    def test_a_lacking_member_is_found_however_its_namespace_is_written(self):
        text = """auto a = cub::PtxVersion(v);
            auto b = ::cub::PtxVersion(v);
            namespace nv = cub; auto c = nv::PtxVersion(v);
            auto d = mine::PtxVersion(v), e = mine::cub::PtxVersion(v), f = it.PtxVersion(v);
            """
        self.assertEqual(self.lines(text), [1, 2, 3])
        self.assertEqual(self.lines("auto a = PtxVersion(v);"), [])
        self.assertEqual(self.lines("using namespace cub;\nauto a = PtxVersion(v);"), [2])
        self.assertEqual(self.lines("using namespace thrust;\ncub::DeviceScan scan;"), [])

    def test_a_project_may_have_its_own_copy(self):
        text = "namespace cub { int PtxVersion(int&); }\nauto a = cub::PtxVersion(v);"
        self.assertEqual(self.lines(text), [])

    def test_members_and_their_forms_come_with_a_release(self):
        text = """auto a = cub::DeviceFor::Bulk(n, op);
            auto b = thrust::inclusive_scan(policy, first, last, out, 7, add);
            auto c = thrust::inclusive_scan(policy, first, last, out, add);
            """
        self.assertEqual(self.lines(text, "--rocm-version", "6.4"), [1, 2])
        self.assertEqual(self.lines(text, "--rocm-version", "7.2"), [])

    def test_roc_reports_what_only_the_wrappers_have(self):
        text = "auto solve = cusolverDnSgetrf;\ncusolverDnParams_t settings;\n"
        self.assertEqual(self.lines(text), [])
        self.assertEqual(self.lines(text, "--roc"), [1, 2])

    def test_a_table_of_the_user_settles_the_doubt(self):
        text = "auto a = cutensorCreate(&h);\nauto b = cutensorDestroy(h);\n"
        self.write("mine.yaml", "version: 1\nnames: {cutensorCreate: myCreate}\n")
        self.assertEqual(self.lines(text), [1, 2])
        self.assertEqual(self.lines(text, "--mapping", "mine.yaml"), [2])
