#!/usr/bin/env python3
"""How well `hipify-cpp check` foretells which of a project's .cu files will not compile.

OUTCOMES is what compile_rate.py printed for the project. A file counts as flagged if it, or a
header that it includes, has an error. Files that stop at a missing header which is not NVIDIA's
are left out, unless they are flagged.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
from pathlib import Path

from measure import HIPIFY


def reached_from(source: Path, folders: list[Path]) -> set[Path]:
    reached, waiting = {source}, [source]
    while waiting:
        file = waiting.pop()
        text = file.read_text(errors="replace")
        for name in re.findall(r'^\s*#\s*include\s*["<]([^">]+)', text, re.MULTILINE):
            places = (Path(os.path.normpath(folder / name)) for folder in [file.parent, *folders])
            found = next((place for place in places if place.is_file()), None)
            if found and found not in reached:
                reached.add(found)
                waiting.append(found)
    return reached


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=lambda path: Path(path).resolve())
    parser.add_argument("outcomes", type=Path)
    parser.add_argument("-I", dest="include", action="append", default=[], help="in the project")
    arguments = parser.parse_args()
    project = arguments.project
    folders = [project / folder for folder in arguments.include]

    check = [str(HIPIFY), "check", "-q", "--target", "rocm", "--rocm-version", "6.4", str(project)]
    check += ["--format", "json", "--fail-on", "never", *(f"-I{folder}" for folder in folders)]
    findings = json.loads(subprocess.check_output(check))["findings"]
    with_errors = {project / one["file"] for one in findings if one["level"] == "error"}

    flags: dict[bool, list[bool]] = {True: [], False: []}
    for name, outcome in re.findall(r"^(.+?\.cu): (.*)$", arguments.outcomes.read_text(), re.M):
        source = project / name
        own = [source.parent / folder for folder in (".", "inc", "../inc", "include")]
        flagged = not with_errors.isdisjoint(reached_from(source, own + folders))
        compiles = outcome == "ok"
        if not flagged and outcome.endswith("file not found"):
            print(f"left out     {name}: {outcome.split('error: ')[-1]}")
            continue
        flags[compiles].append(flagged)
        if flagged == compiles:
            print(f"{'false alarm' if flagged else 'missed':12} {name}: {outcome[-110:]}")
    for compiles, title in [(False, "do not compile"), (True, "compile")]:
        count, total = sum(flags[compiles]), len(flags[compiles])
        print(f"flagged: {count} of the {total} files that {title} ({count / max(total, 1):.1%})")


if __name__ == "__main__":
    main()
