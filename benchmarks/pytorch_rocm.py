#!/usr/bin/env python3
"""hipify-cpp beside PyTorch's build_amd.py, on a first run and on a repeat with no change."""

from __future__ import annotations

import sys
import tempfile

from measure import (
    HIPIFY,
    Command,
    Floor,
    FreshTrees,
    Measurement,
    Row,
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
        trees.renew()
        floor = Floor.of_translation(ours, trees.path, scratch)

        def one_round() -> dict[str, Row]:
            def both(first: Command, repeat: Command, runs: int) -> list[Measurement]:
                return [
                    measure(first, runs, trees.renew, trees.path),
                    measure(repeat, runs * runs, cwd=trees.path),
                ]

            columns = (
                both(script, script, 1),
                both(ours, ours, 3),
                both(floor.first, floor.repeat, 3),
            )
            return dict(zip(["first run", "repeat"], zip(*columns, strict=True), strict=True))

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
