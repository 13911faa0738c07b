"""Turns tables of cases into CUDA programs, and compares their answers with an NVIDIA GPU's.

    sweeps.py record [NVCC-ARGUMENT...]    on a machine with a GPU, rewrites recorded/

A line of a table (NAME.cases) is a setting or a case:

    sinf(x) ~ 2 @ x < 9      an expression; the error that CUDA states, if any; where it holds
    [frexpf] ...; return e   statements, after the name of what they test
    host min(i, j)           a case that runs in host code
    ! this_cluster(0)        a call that is not supplied, and must be reported

`{a|b}` makes a case for each choice, and equal braces choose together. A whole number after `~`
counts units in the last place; any other is absolute. operands.cuh declares x, i and the rest.
"""

import hashlib
import itertools
import lzma
import math
import re
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
RECORDED = FOLDER / "recorded"
CHOICE = re.compile(r"\{[\w.]*(?:\|[\w.]*)+\}")
CASE = re.compile(r"(host )?(?:\[(.+?)\] )?(.+?)(?: ~ (\S+))?(?: @ (.+))?")
# Of an inexact case every 17th answer is kept; of an exact one, a digest of all.
STRIDE = 17


@dataclass
class Case:
    text: str
    stem: str
    name: str
    body: str
    condition: str
    error: str | None
    on_host: bool


def expand(line):
    braces = list(dict.fromkeys(CHOICE.findall(line)))
    for picks in itertools.product(*(brace[1:-1].split("|") for brace in braces)):
        text = line
        for brace, pick in zip(braces, picks, strict=True):
            text = text.replace(brace, pick)
        yield text


def called_name(call):
    return re.match(r"(?:it\.)?([\w:]+)", call)[1]


class Sweep:
    recorded = RECORDED

    def __init__(self, path):
        self.name = path.stem
        self.settings = {"title": [], "prelude": [], "helpers": [], "block": ["48, 2"]}
        self.cases, self.reported = [], []
        self.read(path.read_text())
        self.title = self.settings["title"][0]

    def read(self, table):
        for line in table.splitlines():
            key, _, value = line.partition(": ")
            if key == "with":
                file, *words = value.split()
                shared = (FOLDER / file).read_text()
                for word in words:
                    shared = shared.replace(*word.split("="))
                self.read(shared)
            elif key in self.settings:
                self.settings[key].append(value)
            elif line.startswith("! "):
                self.add(self.reported, line[2:])
            elif line and not line.startswith("#"):
                self.add(self.cases, line)

    def add(self, cases, line):
        for text in expand(line):
            host, name, code, error, condition = CASE.fullmatch(text).groups()
            stem = f"Case{len(self.cases) + len(self.reported)}"
            name, body = (name, code) if name else (called_name(code), f"return {code}")
            cases.append(Case(text, stem, name, body, condition or "true", error, bool(host)))

    def write_sources(self, folder):
        """Each case is a file, so that its translation shows which headers it needs."""
        headers = ["sweep.cuh", *self.settings["helpers"]]
        for header in ["operands.cuh", *headers]:
            (folder / header).write_text((FOLDER / header).read_text())
        prelude = self.settings["prelude"] + [f'#include "{header}"' for header in headers]
        (folder / "prelude.cuh").write_text("\n".join(prelude) + "\n")
        for case in self.cases + self.reported:
            space = "" if case.on_host else "__device__ "
            (folder / f"{case.stem}.cu").write_text(
                f"struct {case.stem} : Operands {{\n"
                f"  {space}auto value() const {{ {case.body}; }}\n"
                f"  {space}Answer run() const {{\n"
                f"    return ({case.condition}) ? answer(value()) : Answer{{}};\n"
                "  }\n"
                "};\n"
            )

    def write_program(self, source, cases):
        """Writes a program that runs some of the cases whose files lie beside it."""
        lines = ['#include "prelude.cuh"']
        lines += [f'#include "{case.stem}{source.suffix}"' for case in cases]
        lines += ["int main() {", f"  static Sweep sweep({self.settings['block'][-1]});"]
        for case in cases:
            call = f"onHost<{case.stem}>()" if case.on_host else f"onDevice(evaluate<{case.stem}>)"
            lines.append(f"  sweep.{call};")
        source.write_text("\n".join([*lines, "}", ""]))

    def save(self, output):
        kept = condense(self.cases, output)
        text = "".join(f"{case}\t{' '.join(words)}\n" for case, words in kept.items())
        (self.recorded / f"{self.name}.txt.xz").write_bytes(lzma.compress(text.encode()))

    def faults(self, cases, output):
        """A sentence for each case whose answers are not CUDA's."""
        text = lzma.decompress((self.recorded / f"{self.name}.txt.xz").read_bytes()).decode()
        recorded = dict(line.split("\t") for line in text.splitlines())
        found = condense(cases, output)
        for case in cases:
            if case.text not in recorded:
                yield f"{case.text}: has no recording"
            elif fault := difference(found[case.text], recorded[case.text].split(), case.error):
                yield f"{case.text}: {fault}"


def condense(cases, output):
    """What is kept of a program's output: for each case, its type and its digest or answers."""
    kept = {}
    for case, line in zip(cases, output.splitlines(), strict=True):
        kind, _, answers = line.partition(" ")
        digest = hashlib.sha256(answers.encode()).hexdigest()[:16]
        kept[case.text] = [kind, *(answers.split()[::STRIDE] if case.error else [digest])]
    return kept


def number_of(kind, bits):
    if kind == "g16":
        return number_of("f32", bits << 16)
    code = {"f16": "<e", "f32": "<f", "f64": "<d"}[kind]
    return struct.unpack(code, bits.to_bytes(struct.calcsize(code), "little"))[0]


def is_near(kind, ours, theirs, error):
    """Two results that each keep the stated error lie at most twice that error apart."""
    a, b = number_of(kind, ours), number_of(kind, theirs)
    if math.isnan(a) or math.isnan(b):
        return ours == theirs
    if not error.isdigit():
        return a == b or abs(a - b) <= 2 * float(error)
    sign = 1 << int(kind[1:]) - 1
    places = [sign - bits if bits & sign else bits for bits in (ours, theirs)]
    return abs(places[0] - places[1]) <= 2 * int(error)


def difference(ours, theirs, error):
    kind = theirs[0]
    if ours[0] != kind:
        return f"its type is {ours[0]}, not {kind}"
    if not error:
        return "its bits differ" if ours != theirs else None
    for index, pair in enumerate(zip(ours[1:], theirs[1:], strict=True)):
        bits = [int(word, 16) for word in pair]
        if not is_near(kind, *bits, error):
            got, wanted = (number_of(kind, one) for one in bits)
            return f"operands {index * STRIDE} give {got!r}, not {wanted!r}"
    return None


def all_sweeps():
    return [Sweep(path) for path in sorted(FOLDER.glob("*.cases"))]


def record(sweep, arguments):
    with tempfile.TemporaryDirectory() as scratch:
        source, program = Path(scratch, "main.cu"), Path(scratch, "program")
        sweep.write_sources(source.parent)
        sweep.write_program(source, sweep.cases)
        command = ["nvcc", "-std=c++17", "-arch=native", "-w", *arguments, source, "-o", program]
        subprocess.run(command, check=True)
        sweep.save(subprocess.run(program, check=True, stdout=subprocess.PIPE, text=True).stdout)


if __name__ == "__main__":
    if sys.argv[1:2] != ["record"]:
        sys.exit(__doc__)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda sweep: record(sweep, sys.argv[2:]), all_sweeps()))
