"""Times whole commands, and prints each result beside its peer's and its floor."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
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


def run_once(
    command: Command, cwd: Path | None, statuses: Sequence[int], weighs: bool
) -> Measurement:
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+") as output:
        # A child of this process would count Python's memory in its peak; one of `time` does not.
        scale = ["/usr/bin/time", "-q", "-f", "%M", "-o", usage.name] if weighs else []
        start = time.perf_counter()
        status = subprocess.call([*scale, *command], cwd=cwd, stdout=output, stderr=output)
        seconds = time.perf_counter() - start
        if status not in statuses:
            output.seek(0)
            raise SystemExit(f"{command[0]} ended with status {status}:\n{output.read()[-2000:]}")
        return Measurement(seconds, int(usage.read() or 0) / 1024)


def measure(
    command: Command,
    runs: int,
    prepare: Callable[[], object] = lambda: None,
    cwd: Path | None = None,
    statuses: Sequence[int] = (0,),
) -> Measurement:
    """`prepare` runs, untimed, before each run. Only the first run's memory is taken, since that
    costs a millisecond."""
    samples = []
    for run in range(runs):
        prepare()
        samples.append(run_once(command, cwd, statuses, weighs=run == 0))
    return median_of(samples)


def median_of(samples: Sequence[Measurement]) -> Measurement:
    """The median time and the highest peak of memory."""
    return Measurement(
        statistics.median(sample.seconds for sample in samples),
        max(sample.megabytes for sample in samples),
    )


class Floor:
    """Commands that do a job's file operations and nothing else: see floor.cpp."""

    def __init__(self, files: Iterable[tuple[Path | str, Path | str]], scratch: str) -> None:
        """`files` are sources, each with its output or an empty text."""
        build = HIPIFY.parents[1]
        subprocess.check_output(["cmake", "--build", build, "--target", "benchmark-floor"])
        listing = Path(tempfile.mkdtemp(dir=scratch), "files")
        listing.write_bytes(b"".join(os.fsencode(name) + b"\0" for pair in files for name in pair))
        program = HIPIFY.with_name("benchmark-floor")
        self.first: Command = [program, listing]
        self.repeat: Command = [program, "--stat", listing]

    @classmethod
    def of_translation(cls, command: Command, cwd: Path | None, scratch: str) -> Floor:
        """Runs the command, which must find no outputs yet, to learn what it reads and writes."""
        run = subprocess.run([*command, "--format", "json"], cwd=cwd, capture_output=True)
        report = json.loads(run.stdout)
        files = [
            (
                Path(report["root"], file["source"]),
                Path(report["outputRoot"], file["output"]) if file["status"] == "written" else "",
            )
            for file in report["files"]
            if file["source"]
        ]
        return cls(files, scratch)


# The peer, hipify-cpp, and perhaps the floor.
Row = tuple[Measurement, Measurement] | tuple[Measurement, Measurement, Measurement]


def ratios(slower: Sequence[Measurement], faster: Sequence[Measurement]) -> str:
    each = [one.seconds / other.seconds for one, other in zip(slower, faster, strict=True)]
    return f"{statistics.median(each):6.1f}x ({min(each):.1f} to {max(each):.1f})"


def compare(rounds: int, one_round: Callable[[], Mapping[str, Row]]) -> None:
    """Each round measures all by turns, so that they meet the machine in the same state."""
    results = [one_round() for _ in range(rounds)]
    for title in results[0]:
        peer, ours, *floor = zip(*(result[title] for result in results), strict=True)
        line = f"{title:20} peer {median_of(peer)}   ours {median_of(ours)}   {ratios(peer, ours)}"
        if floor:
            line += f"   floor {median_of(floor[0])}   {ratios(ours, floor[0])}"
        print(line, flush=True)
