#!/usr/bin/env python3
"""Time and peak memory of the AST pass for each file, beside a plain Clang parse of that file.

The pass is a whole run of `hipify-cpp FILE --static-casts --ast`, with nothing remembered. The
plain parse is Clang's syntax-only action with the same headers and flags, in the same program.
"""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measure import HIPIFY, Measurement, measure

LIMIT = 1.3


def write_message(path: Path, body: dict[str, object]) -> str:
    path.write_text(json.dumps({"version": 1, "body": body}))
    return str(path)


def compare(
    file: Path, options: argparse.Namespace, scratch: Path
) -> tuple[Measurement, Measurement]:
    flags = [f"-I{folder.resolve()}" for folder in options.include_dirs]
    toolkit = str(options.cuda_path.resolve()) if options.cuda_path else ""
    translate = [str(HIPIFY), str(file), "--target", "rocm", "--static-casts", "--ast"]
    translate += ["--cuda-path", toolkit or "none", "-o", str(scratch / "out"), "--dry-run", *flags]
    setup = write_message(scratch / "setup.json", {"toolkit": toolkit})
    request = {"setup": setup, "file": str(file), "flags": flags, "parseOnly": True}
    parse = [f"{HIPIFY}-ast", write_message(scratch / "request.json", request)]
    return measure(translate, options.runs, statuses=(0, 1)), measure(parse, options.runs)


def files_with_launches(paths: list[Path]) -> list[Path]:
    files = [f for path in paths for f in (sorted(path.rglob("*.cu")) if path.is_dir() else [path])]
    return [file.resolve() for file in files if b"<<<" in file.read_bytes()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="CUDA files, or folders of them")
    parser.add_argument("--cuda-path", type=Path, help="default: parse with no toolkit")
    parser.add_argument("-I", dest="include_dirs", action="append", type=Path, default=[])
    parser.add_argument("--files", type=int, default=20, help="how many, evenly spread")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    files = files_with_launches(options.paths)
    if not files:
        parser.error("none of these files has a launch")
    files = files[:: max(1, len(files) // options.files)][: options.files]

    print("| File | Pass, s | Parse, s | Ratio | Pass, MB | Parse, MB | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    worst_time = worst_memory = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        for file in files:
            ours, plain = compare(file, options, Path(scratch))
            slower, larger = ours.seconds / plain.seconds, ours.megabytes / plain.megabytes
            worst_time, worst_memory = max(worst_time, slower), max(worst_memory, larger)
            print(
                f"| {file.name} | {ours.seconds:.2f} | {plain.seconds:.2f} | {slower:.2f} "
                f"| {ours.megabytes:.0f} | {plain.megabytes:.0f} | {larger:.2f} |",
                flush=True,
            )
    print(f"\nWorst ratios: time {worst_time:.2f}, memory {worst_memory:.2f} (limit {LIMIT}).")
    return 0 if max(worst_time, worst_memory) <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())
