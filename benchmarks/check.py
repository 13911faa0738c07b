#!/usr/bin/env python3
"""`hipify-cpp check` on PyTorch: five files, and the whole tree beside its translation."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from measure import HIPIFY, Command, fresh_copy, measure, real_input

FILES = [
    f"aten/src/ATen/native/cuda/{name}"
    for name in ["SoftMax.cu", "Indexing.cu", "Reduce.cuh", "Blas.cpp", "layer_norm_kernel.cu"]
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()

    profile = ["--project", "pytorch", "--target", "rocm"]
    translate: Command = [HIPIFY, *profile]
    check: Command = [HIPIFY, "check", *profile, "--fail-on", "never"]
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        fresh_copy(arguments.tree or real_input("pytorch-2.6.0"), tree)
        five = measure([*check, *FILES], 3 * arguments.runs, cwd=tree)
        whole = measure(check, arguments.runs, cwd=tree)

        def undo() -> None:
            measure([HIPIFY, "clean"], 1, cwd=tree, statuses=(0, 2))

        translation = measure(translate, arguments.runs, undo, tree)
    print(f"check, five files  {five}")
    print(f"translation        {translation}")
    print(
        f"check, whole tree  {whole}   {whole.seconds / translation.seconds:.1f}x the translation"
    )


if __name__ == "__main__":
    main()
