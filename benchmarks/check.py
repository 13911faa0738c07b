#!/usr/bin/env python3
"""`hipify-cpp check` on PyTorch, beside another build of it: five files, and the whole tree.

The five are named, as pre-commit names the staged files, and are also found with --staged.
"""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from measure import HIPIFY, Floor, FreshTrees, Row, compare, measure, pytorch_parser, pytorch_tree

FILES = [
    f"aten/src/ATen/native/cuda/{name}"
    for name in ["SoftMax.cu", "Indexing.cu", "Reduce.cuh", "Blas.cpp", "layer_norm_kernel.cu"]
]


PROFILE = ["--project", "pytorch", "--target", "rocm"]


def stage_edits(tree: Path) -> None:
    git = ["git", "-c", "user.name=benchmark", "-c", "user.email=", "-c", "gc.auto=0"]
    for step in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "all"]):
        subprocess.run([*git, *step], cwd=tree, check=True)
    for name in FILES:
        with (tree / name).open("a") as file:
            file.write("// edited\n")
    subprocess.run([*git, "add", *FILES], cwd=tree, check=True)


def main() -> None:
    parser = pytorch_parser(__doc__)
    parser.add_argument("--peer", type=Path, default=HIPIFY, help="another hipify-cpp")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        trees = FreshTrees(pytorch_tree(arguments), scratch)
        trees.renew()
        stage_edits(trees.path)
        floor = Floor([(name, "") for name in FILES], scratch)
        programs = [arguments.peer.resolve(), HIPIFY]

        def row(selection: list[str], runs: int, translates: bool) -> Row:
            results = []
            for program in programs:
                if translates:
                    measure([program, *PROFILE], 1, cwd=trees.path)
                check = [program, "check", *PROFILE, "--fail-on", "never", *selection]
                results.append(measure(check, runs, cwd=trees.path))
                if translates:
                    measure([program, "clean"], 1, cwd=trees.path)
            if not selection:
                return results[0], results[1]
            return results[0], results[1], measure(floor.first, runs, cwd=trees.path)

        def one_round() -> dict[str, Row]:
            return {
                "five, translated": row(FILES, 15, translates=True),
                "five, fresh": row(FILES, 15, translates=False),
                "five, --staged": row(["--staged"], 5, translates=False),
                "whole tree": row([], 1, translates=False),
            }

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
