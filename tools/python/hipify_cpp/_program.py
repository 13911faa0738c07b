"""Finds and runs the native program."""

from __future__ import annotations

import os
import subprocess
import sys
from importlib.util import find_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Union

    StrPath = Union[str, os.PathLike[str]]


class HipifyError(RuntimeError):
    """The program refused the call, or could not handle some file."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def find_program() -> str:
    """$HIPIFY_CPP, else the program installed or built with this package, else the one on PATH."""
    if named := os.environ.get("HIPIFY_CPP"):
        return named
    package = os.path.dirname(os.path.realpath(__file__))
    above = [os.path.normpath(package + "/.." * levels) for levels in range(1, 5)]
    nearby = [os.path.join(folder, below) for folder in above for below in ("bin", "build/bin")]
    for folder in nearby + os.get_exec_path():
        if os.access(program := os.path.join(folder, "hipify-cpp"), os.X_OK):
            return program
    raise HipifyError("cannot find the program hipify-cpp; set HIPIFY_CPP")


def run_program(arguments: list[str], shows_messages: bool = True) -> None:
    command = [find_program(), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, check=False)
    except OSError as error:
        raise HipifyError(f"cannot run {command[0]}: {error.strerror}") from error
    messages = done.stderr.decode(errors="replace")
    if done.returncode:
        message = messages.strip() or f"hipify-cpp ended with status {done.returncode}"
        raise HipifyError(message, max(done.returncode, 1))
    if shows_messages:
        sys.stderr.write(messages)


def package_folder(name: str) -> str | None:
    """Does not import the package."""
    spec = find_spec(name)
    return os.path.dirname(spec.origin) if spec and spec.origin else None
