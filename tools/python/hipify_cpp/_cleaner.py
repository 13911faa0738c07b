"""Removes generated files at the end of a `with` block."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Protocol

from ._program import StrPath

STATE_FOLDER = ".hipify-cpp"


class Cleaner(Protocol):
    """PyTorch's own class serves too."""

    keep_intermediates: bool
    files_to_clean: set[str]
    dirs_to_clean: list[str]


class GeneratedFileCleaner:
    """What is created through it, or by a `hipify()` that is given it, goes at the end."""

    def __init__(self, keep_intermediates: bool = False) -> None:
        self.keep_intermediates = keep_intermediates
        self.files_to_clean: set[str] = set()
        self.dirs_to_clean: list[str] = []

    def __enter__(self) -> GeneratedFileCleaner:
        return self

    def open(self, fn: StrPath, *args: Any, **kwargs: Any) -> IO[Any]:
        with noting_new(self, [os.path.abspath(fn)]):
            opened: IO[Any] = open(fn, *args, **kwargs)  # noqa: SIM115
            return opened

    def makedirs(self, dn: StrPath, exist_ok: bool = False) -> None:
        with noting_new(self, [os.path.abspath(dn)]):
            os.makedirs(dn, exist_ok=exist_ok)

    def __exit__(self, *exception: object) -> None:
        if self.keep_intermediates:
            return
        for file in self.files_to_clean:
            Path(file).unlink(missing_ok=True)
        for folder in reversed(self.dirs_to_clean):
            # One that holds other files by now stays.
            with suppress(OSError):
                os.rmdir(folder)


@contextmanager
def noting_new(cleaner: Cleaner, paths: Iterable[str]) -> Iterator[None]:
    """Tells the cleaner which of `paths`, and of the folders above them, the block creates."""
    candidates = {each for path in map(Path, paths) for each in (path, *path.parents)}
    missing = {path for path in candidates if not path.exists()}
    try:
        yield
    finally:
        for state in [path for path in missing if path.name == STATE_FOLDER]:
            missing.update(state.rglob("*"))
        for path in sorted(missing):
            if path.is_dir():
                cleaner.dirs_to_clean.append(str(path))
            elif path.exists():
                cleaner.files_to_clean.add(str(path))
