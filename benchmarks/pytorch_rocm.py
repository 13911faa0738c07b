#!/usr/bin/env python3
"""hipify-cpp beside PyTorch's build_amd.py, on a first run and on a repeat with no change."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from measure import HIPIFY, Command, compare, fresh_copy, measure, real_input


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    source = arguments.tree or real_input("pytorch-2.6.0")

    script: Command = [sys.executable, "tools/amd_build/build_amd.py"]
    ours: Command = [HIPIFY, "--project", "pytorch", "--target", "rocm"]
    with tempfile.TemporaryDirectory() as scratch:
        # No copy is deleted before the end: ext4 is slow to reuse inodes that were just freed.
        copies = [Path(scratch, str(number)) for number in range(arguments.runs + 1)]
        tree = Path(scratch, "tree")

        def next_tree() -> None:
            if tree.exists():
                tree.rename(copies.pop())
            fresh_copy(source, tree)

        script_first = measure(script, 1, next_tree, tree)
        script_repeat = measure(script, 1, cwd=tree)
        compare("first run", script_first, measure(ours, arguments.runs, next_tree, tree))
        compare("repeat", script_repeat, measure(ours, 3 * arguments.runs, cwd=tree))


if __name__ == "__main__":
    main()
