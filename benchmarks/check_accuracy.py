#!/usr/bin/env python3
"""How well `hipify-cpp check` foretells which of a project's .cu files will not compile.

A file is flagged if it, or a header that it includes, has an error. It compiles if Clang makes
gfx90a's code of its translation, and accepts the host's side. One that does not is left out,
flagged or not, if nvcc refuses the original too, for sm_80 and sm_90a: it lacks a third party's
header, a macro of its build, or an older CUDA.

WORK keeps the first run's verdicts, which are written before anything is compiled, and the
compilers' answers. So a later run compiles nothing, and shows what a change to `check` has gained.
"""

from __future__ import annotations

import argparse
import functools
import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import HIPIFY, real_input

input_named = functools.cache(real_input)


def reached_from(source: Path, flags: list[str]) -> set[Path]:
    """The file, and the project's headers that the preprocessor opens for it."""
    command = ["clang++-19", "-xc++", "-w", "-MM", "-MG", "-H", "-nostdinc", "-ferror-limit=0"]
    # The device and the toolkit that ported code sees.
    command += ["-D__CUDACC__", "-D__NVCC__", "-D__CUDA_ARCH__=700", "-D__CUDACC_VER_MAJOR__=12"]
    command += ["-DCUDA_VERSION=12000", "-DCUDART_VERSION=12000", *flags, str(source)]
    said = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
    return {source, *(Path(name).resolve() for name in re.findall(r"^\.+ (.*)$", said, re.M))}


def errors_of(command: list[str]) -> list[str]:
    """Empty if the compiler succeeds."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    errors = re.findall(r"^.*error\b.*: .*$", done.stderr, re.MULTILINE)
    return [] if done.returncode == 0 else errors or ["the compiler failed"]


def lacks_header(errors: list[str]) -> bool:
    return any("No such file" in error for error in errors)


@dataclass
class Project:
    root: Path
    work: Path
    folders: list[str]
    defines: list[str]
    standard: str
    has_host_pass: bool

    def flags(self, root: Path) -> list[str]:
        return [f"-I{root / name}" for name in self.folders] + [f"-D{m}" for m in self.defines]

    def options(self) -> list[str]:
        target = ["-q", "--target", "rocm", "--rocm-version", "6.4", "-j1"]
        return [*target, str(self.root), *self.flags(self.root)]

    def verdicts(self, names: list[str]) -> dict[str, list[str]]:
        """For each file, the checks that flag it."""
        check = [str(HIPIFY), "check", *self.options(), "--format", "json", "--fail-on", "never"]
        findings = json.loads(subprocess.check_output(check))["findings"]
        errors = {(self.root / f["file"], f["check"]) for f in findings if f["level"] == "error"}
        verdicts = {}
        for name in names:
            reached = reached_from(self.root / name, self.flags(self.root))
            verdicts[name] = sorted({check for file, check in errors if file in reached})
        return verdicts

    def translate(self) -> None:
        command = [str(HIPIFY), *self.options(), "-o", str(self.work / "out")]
        subprocess.run(command, check=False, capture_output=True)

    def outcome(self, name: str) -> dict[str, list[str]]:
        rocm, output = input_named("rocm"), self.work / "out"
        shared = [f"-std={self.standard}", "-w", "-o", os.devnull]
        clang = ["clang++-19", "-x", "hip", "--offload-arch=gfx90a", "-O0", *shared]
        clang += [f"--rocm-path={rocm}", "-isystem", f"{rocm}/include"]
        clang += [f"--rocm-device-lib-path={input_named('rocm-device-libs')}"]
        clang += ["-DHIP_ENABLE_WARP_SYNC_BUILTINS"]
        translated = (output / name).with_suffix(".hip")
        # Headers that translation had no need to copy are found in the project.
        own = [*self.flags(output), *self.flags(self.root), f"-iquote{(self.root / name).parent}"]
        clang += [*own, str(translated)]
        # Nothing is linked, so a file may call device functions of others.
        errors = errors_of([*clang, "--cuda-device-only", "-S"])
        if self.has_host_pass and not errors:
            errors = errors_of([*clang, "--cuda-host-only", "-fsyntax-only"])
        nvcc = ["nvcc", "--ptx", "-G", "-rdc=true", "--expt-relaxed-constexpr", "--extended-lambda"]
        nvcc += [*shared, *self.flags(self.root), str(self.root / name)]
        refusal = errors_of([*nvcc, "-arch=sm_90a"]) if errors else []
        if refusal and not lacks_header(refusal):
            refusal = errors_of([*nvcc, "-arch=sm_80"])
        return {"clang": errors, "nvcc": refusal}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=lambda path: Path(path).resolve())
    parser.add_argument("work", type=lambda path: Path(path).resolve())
    parser.add_argument("-I", dest="folders", action="append", default=[], help="in the project")
    parser.add_argument("-D", dest="defines", action="append", default=[])
    parser.add_argument("--std", default="c++17")
    parser.add_argument("--device-only", action="store_true", help="which reads host code too")
    parser.add_argument("--first-of-folder", action="store_true", help="one file of each folder")
    parser.add_argument("--only", default="", help="a regular expression for the files to take")
    parser.add_argument("--at-most", type=int, help="files, evenly spaced in the sorted list")
    parser.add_argument("--verdicts-only", action="store_true", help="compile nothing yet")
    parser.add_argument("--again", help="a regular expression for the files to compile anew")
    given = parser.parse_args()
    project = Project(
        given.project, given.work, given.folders, given.defines, given.std, not given.device_only
    )
    names = sorted(str(path.relative_to(project.root)) for path in project.root.rglob("*.cu"))
    names = [name for name in names if re.search(given.only, name)]
    if given.first_of_folder:
        names = sorted({os.path.dirname(name): name for name in reversed(names)}.values())
    if given.at_most and given.at_most < len(names):
        names = [names[i * len(names) // given.at_most] for i in range(given.at_most)]

    first, kept = project.work / "first-verdicts.json", project.work / "outcomes.json"
    project.work.mkdir(parents=True, exist_ok=True)
    verdicts = project.verdicts(names)
    if not first.exists():
        first.write_text(json.dumps(verdicts, indent=1))
    if given.verdicts_only:
        print(f"flags {sum(map(bool, verdicts.values()))} of {len(names)} files")
        return
    outcomes = json.loads(kept.read_text()) if kept.exists() else {}
    due = [n for n in names if n not in outcomes or (given.again and re.search(given.again, n))]
    if due:
        project.translate()
    for name in due:
        outcomes[name] = project.outcome(name)
        kept.write_text(json.dumps(outcomes, indent=1))

    failing = [name for name in names if outcomes[name]["clang"] and not outcomes[name]["nvcc"]]
    compiling = [name for name in names if not outcomes[name]["clang"]]
    for name in names:
        if outcomes[name]["nvcc"]:
            print(f"left out     {name}: {outcomes[name]['nvcc'][0][-110:]}")
        elif name in failing and not verdicts[name]:
            print(f"missed       {name}: {outcomes[name]['clang'][0][-160:]}")
        elif name in failing:
            print(f"foretold     {name}: {', '.join(verdicts[name])}")
            print(f"             {outcomes[name]['clang'][0][-160:]}")
        elif name in compiling and verdicts[name]:
            print(f"false alarm  {name}: {', '.join(verdicts[name])}")
    for title, flags in [("first", json.loads(first.read_text())), ("now", verdicts)]:
        foretold, alarms = (sum(bool(flags[n]) for n in group) for group in (failing, compiling))
        print(
            f"{title}: flags {foretold} of the {len(failing)} files that do not compile, "
            f"and {alarms} of the {len(compiling)} that do"
        )


if __name__ == "__main__":
    main()
