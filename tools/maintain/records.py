"""What `differences` remembers of CUDA's headers, so that tests can do without them."""

from __future__ import annotations

import lzma
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_CALLS = "cuda-calls.txt.xz"
_WRITTEN_CALLS = "cuda-template-calls.txt"
_OTHER_NAMES = "cuda-types-and-constants.txt"
_MEMBERS = "cub-and-thrust-names.txt.xz"
# Where the headers lie whose names are recorded.
THRUST_FOLDERS = ("", "async/", "iterator/", "mr/", "system/cuda/", "system/hip/")


@dataclass(frozen=True)
class RecordedCall:
    callee: str  # with its template arguments
    result: str
    types: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.callee.partition("<")[0]

    def __str__(self) -> str:
        return "\t".join([self.callee, self.result, *self.types])


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _read(self, file: str) -> list[str]:
        data = (self._folder / file).read_bytes()
        return (lzma.decompress(data) if file.endswith(".xz") else data).decode().splitlines()

    def _write(self, file: str, items: Iterable[object]) -> None:
        data = "".join(sorted({f"{item}\n" for item in items})).encode()
        (self._folder / file).write_bytes(lzma.compress(data) if file.endswith(".xz") else data)

    def _calls(self, file: str) -> list[RecordedCall]:
        lines = (line.split("\t") for line in self._read(file))
        return [RecordedCall(callee, result, tuple(types)) for callee, result, *types in lines]

    def written_calls(self) -> list[RecordedCall]:
        """Those of templates and macros, whose types the tool cannot choose."""
        return self._calls(_WRITTEN_CALLS)

    def calls(self) -> list[RecordedCall]:
        return self._calls(_CALLS) + self.written_calls()

    def other_names(self) -> set[str]:
        """The rows that are no functions, though their spelling does not show it."""
        return set(self._read(_OTHER_NAMES))

    def members(self) -> list[tuple[str, str]]:
        """What CUB and Thrust declare, each with its kind: function, method, namespace or other."""
        return [(name, kind) for name, kind in map(str.split, self._read(_MEMBERS))]

    def write(
        self, calls: Iterable[RecordedCall], other_names: Iterable[str], members: dict[str, str]
    ) -> None:
        self._write(_CALLS, calls)
        self._write(_OTHER_NAMES, other_names)
        self._write(_MEMBERS, (f"{name} {kind}" for name, kind in members.items()))
