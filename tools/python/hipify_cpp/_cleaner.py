"""Removes generated files at the end of a `with` block."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, Protocol

    from ._program import StrPath

    class Cleaner(Protocol):
        """PyTorch's own class serves too."""

        keep_intermediates: bool
        files_to_clean: set[str]
        dirs_to_clean: list[str]


STATE_FOLDER = ".hipify-cpp"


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
            with suppress(FileNotFoundError):
                os.unlink(file)
        for folder in reversed(self.dirs_to_clean):
            # One that holds other files by now stays.
            with suppress(OSError):
                os.rmdir(folder)


@contextmanager
def noting_new(cleaner: Cleaner, paths: Iterable[str]) -> Iterator[None]:
    """Tells the cleaner which of the absolute `paths`, and their folders, the block creates."""
    missing = set()
    for path in paths:
        while not os.path.exists(path):
            missing.add(path)
            path = os.path.dirname(path)
    try:
        yield
    finally:
        for state in [path for path in missing if os.path.basename(path) == STATE_FOLDER]:
            for folder, folders, files in os.walk(state):
                # What was set aside there may be the only copy.
                folders[:] = [name for name in folders if name != "kept"]
                missing.update(os.path.join(folder, name) for name in folders + files)
        for path in sorted(missing):
            if os.path.isdir(path):
                cleaner.dirs_to_clean.append(path)
            elif os.path.exists(path):
                cleaner.files_to_clean.add(path)
