"""Sweeps of PTX instructions, with answers recorded on an NVIDIA GPU. See ../sweeps/sweeps.py.

    forms.py record    on a machine with a GPU of sm_90, rewrites recorded/

Besides the lines that every sweep has, a table here may hold plain PTX:

    mad.{hi|lo}.s32 =r, u, v, s      `=r` is an output; u, v and s are operands by their names
    setp.lt.s32 P, i, j              P and Q are predicates that are part of the answer
    mma.… {=f*4}, {h2*4}, …          a vector of four; its inputs differ from each other
    a.b =r, u && c.d =r, v           statements that share a kernel, which keeps the test short
    <a|b>                            the same, for each choice

`T` is a predicate that holds in some threads. G and S are the addresses of the thread's cells in
global and shared memory, whose content ends the answer. inputs.cuh declares the other inputs.
"""

import itertools
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "sweeps"))
import sweeps  # noqa: E402

# For each kind of output: its constraint, its type, and how it becomes an answer.
OUTPUTS = {
    "h": ("h", "unsigned short", "{}"),
    "r": ("r", "unsigned", "{}"),
    "l": ("l", "unsigned long long", "{}"),
    "f": ("f", "float", "{}"),
    "d": ("d", "double", "{}"),
    "H": ("h", "unsigned short", "Small<5>{{{}}}"),
    "B": ("h", "unsigned short", "Small<8>{{{}}}"),
    "HH": ("r", "unsigned", "pairOf<5>({})"),
    "BB": ("r", "unsigned", "pairOf<8>({})"),
}
INPUTS = {
    name: letter
    for letter, names in {
        "h": "us vs ws ha hb hc ba bb bc",
        "r": "i j k S u v s mask any few peer step hp hq hr bp bq br h2 b2 t32 e43 e52 raw places",
        "l": "G I J U V",
        "f": "x y z w real near f1",
        "d": "X Y Z W d1",
    }.items()
    for name in names.split()
}
# These are functions of a seed, so that each register of a fragment has other numbers.
SEEDED = {"h2", "b2", "t32", "e43", "e52", "raw", "places", "f1", "d1"}
TOGETHER = re.compile(r"<([\w.:|]*\|[\w.:|]*)>")
WORD = re.compile(r"(?<![\w.%:])(=?[A-Za-z]\w*)(?![\w:])")


def alternatives(text: str) -> Iterator[str]:
    groups = list(dict.fromkeys(TOGETHER.findall(text)))
    for picks in itertools.product(*(group.split("|") for group in groups)):
        chosen = dict(zip(groups, picks, strict=True))
        yield TOGETHER.sub(lambda match: chosen[match[1]], text)  # noqa: B023


def statement(ptx: str, answers: list[str]) -> str:
    """The C++ for one `asm` statement. Its results are added to `answers`."""
    ptx = re.sub(r"(=?\w+)\*(\d)", lambda m: ", ".join([m[1]] * int(m[2])), ptx)
    predicates = [name for name in "PQ" if re.search(rf"\b{name}\b", ptx)]
    ptx += "".join(f"; selp.u32 =r, 1, 0, {name}" for name in predicates)
    if re.search(r"\bT\b", ptx):
        ptx = "setp.eq.s32 T, few, 1; " + ptx
        predicates.append("T")
    if predicates:
        ptx = f"{{ .reg .pred {', '.join(predicates)}; {ptx}; }}"
    definitions, outputs, inputs = [], [], []
    first_input = len(re.findall(r"=\w", ptx))

    def number(match: re.Match[str]) -> str:
        word = match[1]
        if word.startswith("="):
            letter, kind, answer = OUTPUTS[word[1:]]
            name = f"out{len(answers)}"
            definitions.append(f"{kind} {name};")
            answers.append(answer.format(name))
            outputs.append(f'"={letter}"({name})')
            return f"%{len(outputs) - 1}"
        if word not in INPUTS:
            return word
        seed = f"({len(inputs)})" if word in SEEDED else ""
        inputs.append(f'"{INPUTS[word]}"({word}{seed})')
        return f"%{first_input + len(inputs) - 1}"

    text = WORD.sub(number, ptx) + ("" if predicates else ";")
    operands = f"{', '.join(outputs)} : {', '.join(inputs)}"
    clobber = ' : "memory"' if "[" in text else ""
    return f'{" ".join(definitions)} asm volatile("{text}" : {operands}{clobber});'


class PtxSweep(sweeps.Sweep):
    recorded = HERE / "recorded"

    def add(self, cases: list[sweeps.Case], line: str) -> None:
        if line.startswith("["):
            super().add(cases, line)
            return
        first = len(cases)
        super().add(cases, f"[ptx] {line}")
        for case in cases[first:]:
            answers: list[str] = []
            parts = case.body.split(" && ")
            code = [statement(ptx, answers) for part in parts for ptx in alternatives(part)]
            if re.search(r"\b[GS]\b", case.text):
                code.insert(0, "Cell* G = globalCell(*this); unsigned S = sharedCell(*this);")
                answers.append("bothCells(*this)")
            result = answers[0] if case.error else f"mix({', '.join(answers)})"
            case.body = " ".join([*code, f"return {result}"])

    def write_source(self, folder: Path) -> Path:
        """One program for all cases, since a program takes far longer to build than a case."""
        (folder / "sweeps").mkdir(parents=True, exist_ok=True)
        for header in ["sweep.cuh", "operands.cuh"]:
            (folder / "sweeps" / header).write_text((sweeps.FOLDER / header).read_text())
        for header in ["inputs.cuh", *self.settings["helpers"]]:
            (folder / header).write_text((HERE / header).read_text())
        lines = [f'#include "{name}"' for name in ["inputs.cuh", *self.settings["helpers"]]]
        for case in self.cases:
            lines += [
                f"struct {case.stem} : Inputs {{",
                f"  __device__ auto value() const {{ {case.body}; }}",
                "  __device__ Answer run() const {",
                f"    return ({case.condition}) ? answer(value()) : Answer{{}};",
                "  }",
                "};",
            ]
        lines += ["int main() {", f"  static SweepOf<Inputs> sweep({self.settings['block'][-1]});"]
        lines += [f"  sweep.onDevice(evaluate<{case.stem}, Inputs>);" for case in self.cases]
        source = folder / f"{self.name}.cu"
        source.write_text("\n".join([*lines, "}", ""]))
        return source


def all_sweeps() -> list[PtxSweep]:
    return [PtxSweep(path) for path in sorted(HERE.glob("*.cases"))]


def record(sweep: PtxSweep) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source, program = sweep.write_source(Path(scratch)), Path(scratch, "program")
        build = ["nvcc", "-std=c++17", "-arch=sm_90", "-w", str(source), "-o", str(program)]
        subprocess.run(build, check=True)
        sweep.save(subprocess.run(program, check=True, stdout=subprocess.PIPE, text=True).stdout)


if __name__ == "__main__":
    if sys.argv[1:] != ["record"]:
        sys.exit(__doc__)
    with ThreadPoolExecutor() as pool:
        list(pool.map(record, all_sweeps()))
