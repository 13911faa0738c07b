#!/usr/bin/env python3
"""How many of a project's .cu files compile for gfx90a after translation, and what the rest lack.

The compiler gets each file's own folder and its `inc` or `include`, the given
include folders, and those of the ROCm headers. The processor time of the translation is
printed beside the compiler's; with --repair, it leaves out the C++ sources, as the compiler does.
"""

from __future__ import annotations

import argparse
import collections
import os
import re
import resource
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import HIPIFY, real_input


def first_error(source: Path, flags: list[str]) -> str:
    """Empty if the file compiles."""
    rocm = real_input("rocm")
    command = ["clang++-19", "-x", "hip", "-std=c++17", "--offload-arch=gfx90a", "-w"]
    command += [f"--rocm-path={rocm}", "-isystem", f"{rocm}/include", "-ferror-limit=1"]
    command += [
        "-DHIP_ENABLE_WARP_SYNC_BUILTINS",
        f"-idirafter{source.parent}",
        *flags,
        str(source),
    ]
    command += [f"-I{source.parent / name}" for name in ("inc", "../inc", "include")]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    errors = re.findall(r"^.*error: .*$", done.stderr, re.MULTILINE)
    return "" if done.returncode == 0 else (errors or ["the compiler failed"])[0]


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("-I", dest="include", action="append", default=[], help="in the project")
    parser.add_argument("-D", dest="define", action="append", default=[])
    parser.add_argument("--only", default="", help="a regular expression on the files' paths")
    parser.add_argument("--ast", action="store_true", help="translate with --ast")
    parser.add_argument("--repair", action="store_true", help="translate with --repair")
    parser.add_argument("--output", type=Path, help="keep the translation here")
    parser.add_argument("--device-libs", help="build objects, with this folder of bitcode")
    arguments = parser.parse_args()
    jobs = int(os.environ.get("MAX_JOBS") or os.cpu_count() or 1)

    with tempfile.TemporaryDirectory() as scratch:
        output = arguments.output or Path(scratch)
        translate = [str(HIPIFY), "-q", "--target", "rocm", "--rocm-version", "6.4"]
        translate += [f"-I{arguments.project / folder}" for folder in arguments.include]
        translate += ["--ast"] if arguments.ast else []
        if arguments.repair:
            translate += ["--repair", *(f"--ignore=*.{end}" for end in ("cc", "cpp", "cxx"))]
        flags = [f"-D{macro}" for macro in arguments.define]
        translate += [*flags, "-j", str(jobs), "-o", str(output), str(arguments.project)]
        environment = os.environ | {"ROCM_PATH": str(real_input("rocm"))}
        subprocess.run(translate, check=True, env=environment)
        translating = seconds_of_children()

        flags += [f"-I{output / folder}" for folder in arguments.include]
        if arguments.device_libs:
            flags += ["-c", "-o", os.devnull, f"--rocm-device-lib-path={arguments.device_libs}"]
        else:
            flags += ["-fsyntax-only", "-nogpulib"]
        found = (path.relative_to(arguments.project) for path in arguments.project.rglob("*.cu"))
        names = sorted(name for name in found if re.search(arguments.only, str(name)))
        outcomes: collections.Counter[bool] = collections.Counter()
        with ThreadPoolExecutor(jobs) as pool:
            sources = (output / name.with_suffix(".hip") for name in names)
            for name, error in zip(names, pool.map(lambda file: first_error(file, flags), sources)):
                outcomes[not error] += 1
                print(f"{name}: {error.replace(f'{output}/', '') or 'ok'}", flush=True)
    print(f"{outcomes[True]} of {len(names)} files compile")
    compiling = seconds_of_children() - translating
    print(f"translating took {translating:.1f} s, {translating / compiling:.2f} times compiling")


if __name__ == "__main__":
    main()
