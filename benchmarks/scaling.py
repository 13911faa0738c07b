#!/usr/bin/env python3
"""Time and memory for ten copies of PyTorch's sources in one tree, beside those for one copy."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import (
    HIPIFY,
    Command,
    Measurement,
    fresh_copy,
    measure,
    median_of,
    move_away,
    pytorch_parser,
    pytorch_tree,
)

COPIES = 10
RULES = ["tools/amd_build", "torch/utils/hipify"]
# The checkout's script takes every source below this folder.
NEST = "aten/src/ATen/native/cuda"


def make_tree(original: Path, tree: Path, copies: int) -> None:
    """Of hard links, which hipify-cpp never writes through."""
    for folder in RULES:
        shutil.copytree(original / folder, tree / folder)
    for name in ("torch/_inductor/codegen", "third_party"):
        if (original / name).is_dir():
            shutil.copytree(original / name, tree / name, symlinks=True, copy_function=os.link)
    (tree / NEST).mkdir(parents=True)
    for number in range(copies):
        subprocess.run(["cp", "-al", original, tree / NEST / f"copy{number}"], check=True)


def first_and_repeat(original: Path, profile: str, copies: int) -> list[Measurement]:
    tree = original.with_name("tree")
    command: Command = [HIPIFY, "-q", "--target", "rocm", "--project", profile]
    command = [*command, "."] if profile == "pytorch" else [*command, NEST, "-o", "out"]
    move_away(tree)
    make_tree(original, tree, copies)
    os.sync()
    return [measure(command, runs, cwd=tree, statuses=(0, 1)) for runs in (1, 1, 3)]


def main() -> None:
    parser = pytorch_parser(__doc__)
    parser.add_argument("--project", action="append", choices=["pytorch", "generic"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        original = Path(scratch, "original")
        fresh_copy(pytorch_tree(arguments), original)
        for profile in arguments.project or ["pytorch", "generic"]:
            rounds = [
                [first_and_repeat(original, profile, copies) for copies in (1, COPIES)]
                for _ in range(arguments.rounds)
            ]
            for index, run in enumerate(("first run", "second", "later")):
                one, ten = (median_of([each[size][index] for each in rounds]) for size in (0, 1))
                print(
                    f"{profile:8} {run:10} one {one}   ten {ten}   "
                    f"time {ten.seconds / one.seconds:4.1f}x   "
                    f"memory {ten.megabytes / one.megabytes:4.1f}x",
                    flush=True,
                )


if __name__ == "__main__":
    main()
