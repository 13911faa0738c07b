"""Finds and runs the native program."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Union

StrPath = Union[str, "os.PathLike[str]"]


class HipifyError(RuntimeError):
    """The program refused the call, or could not handle some file."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def find_program() -> str:
    """$HIPIFY_CPP, else the program installed or built with this package, else the one on PATH."""
    if named := os.environ.get("HIPIFY_CPP"):
        found = shutil.which(named)
    else:
        nearby = [
            str(folder / below)
            for folder in Path(__file__).resolve().parents[1:5]
            for below in ("bin", "build/bin")
        ]
        found = shutil.which("hipify-cpp", path=os.pathsep.join(nearby + os.get_exec_path()))
    if found is None:
        raise HipifyError(f"cannot find the program {named or 'hipify-cpp'}; set HIPIFY_CPP")
    return found


def run_program(arguments: list[str], shows_messages: bool = True) -> None:
    done = subprocess.run([find_program(), *arguments], capture_output=True, check=False)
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
