#!/usr/bin/env python3
"""hipify-cpp beside hipify-perl, on a tree of CUDA sources and on one small file."""

from __future__ import annotations

import argparse
import shutil
import tempfile
from pathlib import Path

from measure import (
    HIPIFY,
    SOURCE,
    Command,
    Row,
    compare,
    fresh_copy,
    measure,
    move_away,
    real_input,
)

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
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    project = arguments.project or real_input("pytorch-2.6.0") / "aten/src/ATen/native/cuda"
    perl: Command = ["perl", real_input("hipify") / "bin" / "hipify-perl", "-quiet-warnings"]
    ours: Command = [HIPIFY, "-q", "--target", "rocm"]

    with tempfile.TemporaryDirectory() as scratch:
        tree, theirs, output = (Path(scratch, name) for name in ("tree", "theirs", "out"))
        names = copy_sources(project, tree)
        mirror: Command = [*ours, tree, "-o", output]
        small = SOURCE / "examples" / "saxpy.cu"

        def one_round() -> dict[str, Row]:
            move_away(theirs)
            fresh_copy(tree, theirs)
            peer = measure([*perl, "-inplace", *names], 1, cwd=theirs)
            return {
                f"{len(names)} files": (peer, measure(mirror, 5, lambda: move_away(output))),
                "repeat": (peer, measure(mirror, 5)),
                "one small file": (measure([*perl, small], 3), measure([*ours, small], 21)),
            }

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
