#!/usr/bin/env python3
"""hipify-cpp beside torch_musa's port_cuda, on a first run and on a repeat with no change.

This Python needs pyahocorasick: release 2.0.0, which torch_musa requires, for equal outputs.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path

from measure import HIPIFY, Command, Row, compare, measure, move_away, pytorch_parser, pytorch_tree

CALL = "import sys; from tools.cuda_porting.cuda_porting import port_cuda; port_cuda(*sys.argv[1:])"


def contents(root: Path) -> dict[Path, bytes]:
    files = (path for path in root.rglob("*") if path.is_file() and ".hipify-cpp" not in path.parts)
    return {path.relative_to(root): path.read_bytes() for path in files}


def main() -> None:
    parser = pytorch_parser(__doc__)
    parser.add_argument("--torch", type=Path, required=True, help="an installed torch folder")
    parser.add_argument("--torch-musa", type=Path, required=True, help="a torch_musa checkout")
    arguments = parser.parse_args()
    source = pytorch_tree(arguments)

    with tempfile.TemporaryDirectory() as scratch:
        torch, theirs, output = (Path(scratch, name) for name in ("torch", "theirs", "ours"))
        # port_cuda cannot read include folders that are links.
        shutil.copytree(arguments.torch / "include", torch / "include")
        script: Command = [sys.executable, "-B", "-c", CALL, source, torch, theirs]
        ours: Command = [HIPIFY, "--project", "pytorch", "--target", "musa", source, "-o", output]
        ours = [*ours, "--torch", torch, "--torch-musa", arguments.torch_musa]

        def one_round() -> dict[str, Row]:
            first = measure(script, 1, lambda: move_away(theirs), arguments.torch_musa)
            repeat = measure(script, 1, cwd=arguments.torch_musa)
            return {
                "first run": (first, measure(ours, 3, lambda: move_away(output))),
                "repeat": (repeat, measure(ours, 9)),
            }

        compare(arguments.rounds, one_round)
        wanted, found = contents(theirs), contents(output)
        different = [path for path in {*wanted, *found} if wanted.get(path) != found.get(path)]
        print(f"{len(wanted)} files, {len(different)} different", *sorted(different), sep="\n  ")


if __name__ == "__main__":
    main()
