"""Times whole commands, and prints each result beside its peer's."""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
HIPIFY = Path(os.environ.get("HIPIFY_BUILD_DIR", SOURCE / "build")) / "bin" / "hipify-cpp"

Command = Sequence["str | Path"]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:9.1f} ms {self.megabytes:6.1f} MB"


def real_input(name: str) -> Path:
    script = SOURCE / "tools" / "scripts" / "get-test-input"
    return Path(subprocess.check_output([script, name], text=True).strip())


def fresh_copy(source: Path, copy: Path) -> None:
    """Also waits for the disk, so that the copy's own writes are not timed."""
    shutil.rmtree(copy, ignore_errors=True)
    subprocess.run(["cp", "-a", source, copy], check=True)
    os.sync()


class FreshTrees:
    """Puts one new copy of a tree after another at the same path."""

    def __init__(self, source: Path, scratch: str) -> None:
        self.source = source
        self.path = Path(scratch, "tree")

    def renew(self) -> None:
        move_away(self.path)
        fresh_copy(self.source, self.path)


def move_away(path: Path) -> None:
    """Nothing is deleted before the end: ext4 is slow to reuse inodes that were just freed."""
    if path.exists():
        path.rename(tempfile.mkdtemp(dir=path.parent))
    os.sync()


def pytorch_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("tree", type=Path, nargs="?", help="default: Debian's PyTorch 2.6.0")
    parser.add_argument("--rounds", type=int, default=5)
    return parser


def pytorch_tree(arguments: argparse.Namespace) -> Path:
    return Path(arguments.tree or real_input("pytorch-2.6.0")).resolve()


def run_once(command: Command, cwd: Path | None, statuses: Sequence[int]) -> Measurement:
    # A child of this process would count Python's own memory in its peak; one of `time` does not.
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+") as output:
        timed: Command = ["/usr/bin/time", "-q", "-f", "%M", "-o", usage.name, *command]
        start = time.perf_counter()
        status = subprocess.call(timed, cwd=cwd, stdout=output, stderr=output)
        seconds = time.perf_counter() - start
        if status not in statuses:
            output.seek(0)
            raise SystemExit(f"{command[0]} ended with status {status}:\n{output.read()[-2000:]}")
        return Measurement(seconds, int(usage.read()) / 1024)


def measure(
    command: Command,
    runs: int,
    prepare: Callable[[], object] = lambda: None,
    cwd: Path | None = None,
    statuses: Sequence[int] = (0,),
) -> Measurement:
    """`prepare` runs, untimed, before each run."""
    samples = []
    for _ in range(runs):
        prepare()
        samples.append(run_once(command, cwd, statuses))
    return median_of(samples)


def median_of(samples: Sequence[Measurement]) -> Measurement:
    """The median time and the highest peak of memory."""
    return Measurement(
        statistics.median(sample.seconds for sample in samples),
        max(sample.megabytes for sample in samples),
    )


Pair = tuple[Measurement, Measurement]


def compare(rounds: int, one_round: Callable[[], dict[str, Pair]]) -> None:
    """Each round measures the peer and then us, so that both meet the machine in the same state."""
    results = [one_round() for _ in range(rounds)]
    for title in results[0]:
        pairs = [result[title] for result in results]
        ratios = [peer.seconds / ours.seconds for peer, ours in pairs]
        print(
            f"{title:20} peer {median_of([pair[0] for pair in pairs])}",
            f"  ours {median_of([pair[1] for pair in pairs])}",
            f"  {statistics.median(ratios):6.1f}x ({min(ratios):.1f} to {max(ratios):.1f})",
            flush=True,
        )
