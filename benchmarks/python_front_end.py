#!/usr/bin/env python3
"""`python -m hipify_cpp build_amd.py` beside `python build_amd.py`, each on a fresh tree."""

from __future__ import annotations

import os
import sys
import tempfile

from measure import HIPIFY, SOURCE, FreshTrees, Row, compare, measure, pytorch_parser, pytorch_tree

SCRIPT = "tools/amd_build/build_amd.py"


def main() -> None:
    arguments = pytorch_parser(__doc__).parse_args()
    os.environ.update(HIPIFY_CPP=str(HIPIFY), PYTHONPATH=str(SOURCE / "tools" / "python"))
    ours = [sys.executable, "-m", "hipify_cpp", SCRIPT]
    with tempfile.TemporaryDirectory() as scratch:
        trees = FreshTrees(pytorch_tree(arguments), scratch)

        def one_round() -> dict[str, Row]:
            script = measure([sys.executable, SCRIPT], 1, trees.renew, trees.path)
            return {"first run": (script, measure(ours, 3, trees.renew, trees.path))}

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
