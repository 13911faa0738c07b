"""Times whole commands, and prints each result beside its peer's."""

from __future__ import annotations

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
    """The median time and the highest peak of memory. `prepare` runs, untimed, before each run."""
    samples = []
    for _ in range(runs):
        prepare()
        samples.append(run_once(command, cwd, statuses))
    return Measurement(
        statistics.median(sample.seconds for sample in samples),
        max(sample.megabytes for sample in samples),
    )


def compare(title: str, peer: Measurement, ours: Measurement) -> None:
    print(f"{title:24} peer {peer}   ours {ours}   {peer.seconds / ours.seconds:7.1f}x", flush=True)
