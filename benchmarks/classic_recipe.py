#!/usr/bin/env python3
"""Ports a PyTorch tree of 2018 with its own script and with hipify-cpp, and compares the results.

Outside launches the trees must be equal. Inside them, each cast that the script adds is looked up
in ours. The script needs PyYAML.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measure import HIPIFY, Floor, Row, compare, fresh_copy, measure

# The script calls yaml.load in a way that today's PyYAML refuses.
RUN_SCRIPT = """import runpy, sys, yaml
yaml.load = lambda stream: yaml.SafeLoader(stream).get_single_data()
sys.path.insert(0, "tools/amd_build")
runpy.run_path("tools/amd_build/build_pytorch_amd.py")"""
LAUNCH = re.compile(r"\bhipLaunchKernelGGL\s*\(")
TOKEN = re.compile(r"//[^\n]*|/\*.*?\*/|\\\n|->|\w+|\S", re.S)
CAST = re.compile(r"static_cast<(.*?)>\((.*)\)")
LEADING_ARGUMENTS = 5

Launch = list[str]


def read_launch(text: str, start: int) -> tuple[Launch, int]:
    """The arguments, with no white space or comments, and the offset past the call."""
    arguments, depth, angles = [""], 0, 0
    for match in TOKEN.finditer(text, start):
        token = match.group()
        depth += (token == "(") - (token == ")")
        if depth < 0:
            return [argument for argument in arguments if argument], match.end()
        if depth == 0 and token in "<>":
            angles = max(0, angles + (token == "<") - (token == ">"))
        if token == "," and depth == angles == 0:
            arguments.append("")
        elif not token.startswith(("//", "/*", "\\")):
            arguments[-1] += token
    return arguments, len(text)


def split_launches(path: Path) -> tuple[str, list[Launch]]:
    """The text around the launches, and the launches."""
    text, rest, launches, done = path.read_text(encoding="latin-1"), "", [], 0
    while match := LAUNCH.search(text, done):
        rest += text[done : match.start()].rstrip()
        launch, done = read_launch(text, match.end())
        launches.append(launch)
    return rest + text[done:], launches


def judge(theirs: str, ours: str, in_doubt: bool) -> str | None:
    """What became of an argument that the script casts."""
    cast = CAST.fullmatch(theirs)
    if not cast:
        return None if uncast(ours) == theirs else f"other text: {theirs} and {ours}"
    if ours == theirs or (ours != cast[2] and same_type(cast[1], ours)):
        return "cast to the same type"
    if ours != cast[2]:
        return f"cast otherwise: {theirs} and {ours}"
    return "not cast, in a file with a finding" if in_doubt else "has the type already"


def uncast(argument: str) -> str:
    cast = CAST.fullmatch(argument)
    return cast[2] if cast else argument


def same_type(theirs: str, our_argument: str) -> bool:
    cast = CAST.fullmatch(our_argument)
    bare = theirs if "*" in theirs else theirs.removeprefix("const")
    return cast is not None and cast[1] == bare.replace("THCIndex_t", "int64_t")


def compare_file(theirs: Path, ours: Path, in_doubt: bool) -> list[str]:
    their_rest, their_launches = split_launches(theirs)
    our_rest, our_launches = split_launches(ours)
    if their_rest != our_rest or list(map(len, their_launches)) != list(map(len, our_launches)):
        return [f"differs outside casts: {ours.name}"]
    verdicts = [
        judge(*pair, in_doubt)
        for launches in zip(their_launches, our_launches, strict=True)
        for pair in list(zip(*launches, strict=True))[LEADING_ARGUMENTS:]
    ]
    return [verdict for verdict in verdicts if verdict]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="PyTorch at commit 86e1009497, or of that time")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        theirs, ours = Path(scratch, "theirs"), Path(scratch, "ours")
        script = [sys.executable, "-B", "-c", RUN_SCRIPT]
        port = [str(HIPIFY), "--project", "pytorch", "--target", "rocm"]
        fresh_copy(options.tree, ours)
        floor = Floor.of_translation(port, ours, scratch)

        def one_round() -> dict[str, Row]:
            peer = measure(script, 1, lambda: fresh_copy(options.tree, theirs), theirs)
            least = measure(floor.first, 1, lambda: fresh_copy(options.tree, ours))
            whole = measure(port, 1, lambda: fresh_copy(options.tree, ours), ours)
            return {"classic": (peer, whole, least)}

        compare(options.rounds, one_round)
        log = subprocess.run([*port, "--diff"], cwd=ours, capture_output=True, text=True).stderr
        in_doubt = {line.split(":")[0] for line in log.splitlines() if "[static-cast]" in line}
        verdicts: Counter[str] = Counter()
        for file in sorted(path for path in theirs.rglob("*") if path.is_file()):
            name = file.relative_to(theirs)
            if file.read_bytes() != (ours / name).read_bytes():
                verdicts.update(compare_file(file, ours / name, str(name) in in_doubt))
    for verdict, count in verdicts.most_common():
        print(f"{count:6} {verdict}")


if __name__ == "__main__":
    main()
