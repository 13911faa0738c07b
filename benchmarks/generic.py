#!/usr/bin/env python3
"""hipify-cpp beside hipify-perl, on a tree of CUDA sources and on one small file."""

from __future__ import annotations

import argparse
import shutil
import tempfile
from pathlib import Path

from measure import HIPIFY, SOURCE, Command, compare, fresh_copy, measure, real_input

EXTENSIONS = {".cu", ".cuh", ".c", ".cpp", ".h", ".hpp"}


def copy_sources(project: Path, copy: Path) -> list[Path]:
    names = [path.relative_to(project) for path in project.rglob("*") if path.suffix in EXTENSIONS]
    for name in names:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(project / name, copy / name)
    return names


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, nargs="?", help="default: PyTorch 2.6.0's kernels")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    project = arguments.project or real_input("pytorch-2.6.0") / "aten/src/ATen/native/cuda"
    perl: Command = ["perl", real_input("hipify") / "bin" / "hipify-perl", "-quiet-warnings"]
    ours: Command = [HIPIFY, "-q", "--target", "rocm"]

    with tempfile.TemporaryDirectory() as scratch:
        tree, theirs, output = (Path(scratch, name) for name in ("tree", "theirs", "out"))
        names = copy_sources(project, tree)
        fresh_copy(tree, theirs)
        earlier = (Path(scratch, str(number)) for number in range(arguments.runs))

        def move_output_away() -> None:
            if output.exists():
                output.rename(next(earlier))

        peer = measure([*perl, "-inplace", *names], 1, cwd=theirs)
        mirror: Command = [*ours, tree, "-o", output]
        compare(f"{len(names)} files", peer, measure(mirror, arguments.runs, move_output_away))
        compare("repeat", peer, measure(mirror, arguments.runs))

    small = SOURCE / "examples" / "saxpy.cu"
    compare("one small file", measure([*perl, small], 3), measure([*ours, small], 21))


if __name__ == "__main__":
    main()
