#!/usr/bin/env python3
"""`python -m hipify_cpp build_amd.py` beside `python build_amd.py`, each on a fresh tree."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

from measure import HIPIFY, SOURCE, compare, fresh_copy, measure, real_input

SCRIPT = "tools/amd_build/build_amd.py"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    source = arguments.tree or real_input("pytorch-2.6.0")
    os.environ.update(HIPIFY_CPP=str(HIPIFY), PYTHONPATH=str(SOURCE / "tools" / "python"))

    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")

        def next_tree() -> None:
            # No copy is deleted before the end: ext4 is slow to reuse inodes that were just freed.
            if tree.exists():
                tree.rename(tempfile.mkdtemp(dir=scratch))
            fresh_copy(source, tree)

        script = measure([sys.executable, SCRIPT], 1, next_tree, tree)
        ours = [sys.executable, "-m", "hipify_cpp", SCRIPT]
        compare("first run", script, measure(ours, arguments.runs, next_tree, tree))


if __name__ == "__main__":
    main()
