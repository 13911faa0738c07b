#!/usr/bin/env python3
"""hipify-cpp beside PyTorch's build_amd.py, on a first run and on a repeat with no change."""

from __future__ import annotations

import sys
import tempfile

from measure import (
    HIPIFY,
    Command,
    FreshTrees,
    Pair,
    compare,
    measure,
    pytorch_parser,
    pytorch_tree,
)


def main() -> None:
    arguments = pytorch_parser(__doc__).parse_args()
    script: Command = [sys.executable, "tools/amd_build/build_amd.py"]
    ours: Command = [HIPIFY, "--project", "pytorch", "--target", "rocm"]
    with tempfile.TemporaryDirectory() as scratch:
        trees = FreshTrees(pytorch_tree(arguments), scratch)

        def one_round() -> dict[str, Pair]:
            first = measure(script, 1, trees.renew, trees.path)
            repeat = measure(script, 1, cwd=trees.path)
            return {
                "first run": (first, measure(ours, 3, trees.renew, trees.path)),
                "repeat": (repeat, measure(ours, 9, cwd=trees.path)),
            }

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
