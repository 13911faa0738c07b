#!/usr/bin/env python3
"""`hipify-cpp verify` beside a plain compile of each of the same files, on every core.

Flags after the folder go to verify, such as the project's -I folders.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import HIPIFY, Command, Floor, Measurement, Row, compare, measure, move_away

SOME_FAIL = (0, 1)


def compiles(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def compile_plainly(files: list[dict[str, Any]]) -> Measurement:
    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(compiles, (file["command"] for file in files)))
    seconds = time.perf_counter() - start
    differing = [
        file["source"]
        for file, verdict in zip(files, verdicts, strict=True)
        if file["passed"] != verdict
    ]
    print(f"{sum(verdicts)} of {len(files)} compile; verify says otherwise of: {differing}")
    return Measurement(seconds, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--rounds", type=int, default=1)
    arguments, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "out")
        common: Command = [arguments.tree, "--target", "rocm", "-o", output, *flags]
        verify: Command = [HIPIFY, "verify", *common]
        floor = Floor.of_translation([HIPIFY, *common], None, scratch)

        def one_round() -> dict[str, Row]:
            least = measure(floor.first, 3, lambda: move_away(output))
            first = measure(verify, 1, lambda: move_away(output), statuses=SOME_FAIL)
            repeat = measure(verify, 1, statuses=SOME_FAIL)
            report = subprocess.run([*verify, "--format", "json"], capture_output=True).stdout
            peer = compile_plainly(json.loads(report)["files"])
            return {
                "first run": (peer, first, least),
                "repeat": (peer, repeat, measure(floor.repeat, 3)),
            }

        compare(arguments.rounds, one_round)


if __name__ == "__main__":
    main()
