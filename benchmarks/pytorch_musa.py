#!/usr/bin/env python3
"""hipify-cpp beside torch_musa's port_cuda, on a first run and on a repeat with no change.

This Python needs pyahocorasick: release 2, which torch_musa requires, for equal outputs.
"""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from measure import HIPIFY, Command, compare, measure, real_input

CALL = "import sys; from tools.cuda_porting.cuda_porting import port_cuda; port_cuda(*sys.argv[1:])"


def contents(root: Path) -> dict[Path, bytes]:
    files = (path for path in root.rglob("*") if path.is_file() and ".hipify-cpp" not in path.parts)
    return {path.relative_to(root): path.read_bytes() for path in files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--torch", type=Path, required=True, help="an installed torch folder")
    parser.add_argument("--torch-musa", type=Path, required=True, help="a torch_musa checkout")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    source = (arguments.tree or real_input("pytorch-2.6.0")).resolve()

    with tempfile.TemporaryDirectory() as scratch:
        torch, theirs, output = (Path(scratch, name) for name in ("torch", "theirs", "ours"))
        # port_cuda cannot read include folders that are links.
        shutil.copytree(arguments.torch / "include", torch / "include")
        # No output is deleted before the end: ext4 is slow to reuse inodes that were just freed.
        attic = [Path(scratch, str(number)) for number in range(arguments.runs)]

        def next_output() -> None:
            if output.exists():
                output.rename(attic.pop())
            os.sync()

        script: Command = [sys.executable, "-B", "-c", CALL, source, torch, theirs]
        ours: Command = [HIPIFY, "--project", "pytorch", "--target", "musa", source, "-o", output]
        ours = [*ours, "--torch", torch, "--torch-musa", arguments.torch_musa]
        script_first = measure(script, 1, os.sync, arguments.torch_musa)
        script_repeat = measure(script, 1, cwd=arguments.torch_musa)
        compare("first run", script_first, measure(ours, arguments.runs, next_output))
        compare("repeat", script_repeat, measure(ours, 3 * arguments.runs))

        wanted, found = contents(theirs), contents(output)
        different = [path for path in {*wanted, *found} if wanted.get(path) != found.get(path)]
        print(f"{len(wanted)} files, {len(different)} different", *sorted(different), sep="\n  ")


if __name__ == "__main__":
    main()
