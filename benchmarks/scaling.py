#!/usr/bin/env python3
"""Time and memory for ten copies of PyTorch's sources in one tree, beside those for one copy."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from measure import HIPIFY, Command, Measurement, fresh_copy, measure, real_input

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


def measure_profile(original: Path, profile: str, copies: int, runs: int) -> list[Measurement]:
    """A first run and a repeat."""
    tree = original.with_name(f"{profile}-{copies}")
    command: Command = [HIPIFY, "-q", "--target", "rocm", "--project", profile]
    command = [*command, "." if profile == "pytorch" else NEST]
    if profile == "generic":
        command = [*command, "-o", "out"]

    def next_tree() -> None:
        # Moved, not deleted: ext4 is slow to reuse inodes that were just freed.
        if tree.exists():
            tree.rename(Path(tempfile.mkdtemp(dir=tree.parent), "used"))
        make_tree(original, tree, copies)
        os.sync()

    timed = partial(measure, command, runs, cwd=tree, statuses=(0, 1))
    return [timed(prepare=next_tree), timed()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--project", action="append", choices=["pytorch", "generic"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        original = Path(scratch, "original")
        fresh_copy(arguments.tree or real_input("pytorch-2.6.0"), original)
        for profile in arguments.project or ["pytorch", "generic"]:
            results = [measure_profile(original, profile, n, arguments.runs) for n in (1, COPIES)]
            for run, one, ten in zip(("first run", "repeat"), *results, strict=True):
                print(
                    f"{profile:8} {run:10} one {one}   ten {ten}   "
                    f"time {ten.seconds / one.seconds:4.1f}x   "
                    f"memory {ten.megabytes / one.megabytes:4.1f}x",
                    flush=True,
                )


if __name__ == "__main__":
    main()
