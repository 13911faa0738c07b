"""Compiles a call with CUDA's parameter types against each function's counterpart."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from declarations import Compiler, Declarations, Prototype, errors_by_line, functions_by_line

_NUMBER = re.compile(r"(char|short|int|long|float|double|bool)+")
# Types of the libraries that --roc selects, each with the type of HIP's whose bytes it shares.
_SAME_LAYOUT = {
    "rocsparse_complex_num<float>": "HIP_vector_type<float,2>",
    "rocsparse_complex_num<double>": "HIP_vector_type<double,2>",
    "rocblas_half": "__half",
    "rocblas_bfloat16": "__hip_bfloat16",
}


@dataclass(frozen=True)
class Call:
    """A call of a CUDA function with the first `count` of its parameters."""

    name: str
    prototype: Prototype
    count: int

    @property
    def types(self) -> list[str]:
        return [parameter.type for parameter in self.prototype.parameters[: self.count]]


@dataclass(frozen=True)
class Verdict:
    """With neither casts nor a problem, the call matches."""

    casts: tuple[tuple[int, str], ...] = ()  # positions count from 1
    problem: str = ""


def counts_of(prototype: Prototype) -> range:
    required = sum(not parameter.has_default for parameter in prototype.parameters)
    return range(required, len(prototype.parameters) + 1)


def calls_of(name: str, prototypes: Iterable[Prototype]) -> Iterator[Call]:
    return (
        Call(name, prototype, count) for prototype in prototypes for count in counts_of(prototype)
    )


def plain_type(spelling: str) -> str:
    """As a program would write it for an argument."""
    spelling = re.sub(r"\b(struct|enum|union) |__restrict\w*", "", spelling)
    return (
        re.sub(r" ?\[\d*\]$", " *", spelling)
        .replace(" *", "*")
        .replace("*const", "* const")
        .strip()
    )


def _bits(canonical: str) -> str:
    """What is left without qualifiers, and without the names of integers of one size."""
    spelling = plain_type(canonical).replace("long long", "long")
    return re.sub(r"\b(const|volatile|unsigned|signed)\b| ", "", spelling)


def _layout(canonical: str) -> str:
    pointee, star, rest = _bits(canonical).partition("*")
    return _SAME_LAYOUT.get(pointee, pointee) + star + rest


def _casts(given: Prototype, wanted: Prototype) -> tuple[tuple[int, str], ...]:
    """Those that keep the meaning, for the pointers that do not convert by themselves."""
    casts = []
    for position, (ours, theirs) in enumerate(zip(given.parameters, wanted.parameters), 1):
        have, want = (plain_type(p.canonical).removesuffix(" const") for p in (ours, theirs))
        gains_const = have.count("*") == 1 and want == f"const {have}"
        if not have.endswith("*") or gains_const or want in (have, "const void*"):
            continue
        if _layout(have) == _layout(want) or (want == "void*" and have.startswith("const ")):
            casts.append((position, plain_type(theirs.type).removesuffix(" const")))
    return tuple(casts)


def has_moved_parameter(call: Call, wanted: Prototype) -> bool:
    """Whether parameters that both sides name alike stand elsewhere. One alone was only renamed."""
    ours, theirs = ([p.name.lower() for p in f.parameters] for f in (call.prototype, wanted))
    shared = (name for name in ours[: call.count] if name and name in theirs)
    return sum(ours.index(name) != theirs.index(name) for name in shared) > 1


def _signature(to: str, wanted: Prototype) -> str:
    return f"{to} takes ({', '.join(p.name or plain_type(p.type) for p in wanted.parameters)})"


def _problem(call: Call, to: str, given: Prototype | None, wanted: Prototype) -> str:
    if given is None or call.count not in counts_of(wanted) or has_moved_parameter(call, wanted):
        return _signature(to, wanted)
    for position, (ours, theirs) in enumerate(zip(given.parameters, wanted.parameters), 1):
        bits = _layout if "*" in theirs.canonical else _bits
        have, want = bits(ours.canonical), bits(theirs.canonical)
        if have != want and not _NUMBER.fullmatch(want) and want != "void*":
            taken, passed = plain_type(theirs.type), plain_type(call.types[position - 1])
            return f"{to} takes {taken} as argument {position}, in place of {passed}"
    return f"{to} returns {wanted.result}"


class Comparison:
    """Judges calls against one release of ROCm. `names` is its table."""

    def __init__(self, compiler: Compiler, rocm: Declarations, names: dict[str, str]) -> None:
        self._compiler = compiler
        self._rocm = rocm
        self._names = names

    def _type(self, spelling: str) -> str:
        translated = re.sub(r"\w+", lambda w: self._names.get(w[0], w[0]), plain_type(spelling))
        return f"Same<{translated}>"

    def _compile(
        self, calls: list[tuple[Call, Verdict]]
    ) -> tuple[dict[int, str], dict[int, Prototype]]:
        """The errors, and the translated parameters, by index."""
        lines = ["template <class T> using Same = T;"]
        for index, (call, verdict) in enumerate(calls):
            casts = dict(verdict.casts)
            arguments = (
                f"({casts[n]})a{n}" if n in casts else f"a{n}" for n in range(1, call.count + 1)
            )
            body = f"{self._names[call.name]}({', '.join(arguments)})"
            if call.prototype.result != "void":
                body = f"{self._type(call.prototype.result)} result = {body}"
            parameters = ", ".join(f"{self._type(t)} a{n}" for n, t in enumerate(call.types, 1))
            lines.append(
                f"__host__ __device__ inline void probe{index}({parameters}) {{ {body}; }}"
            )
        unit = self._compiler.parse(lines)
        errors = {line - 2: text for line, text in errors_by_line(unit).items()}
        return errors, {line - 2: found for line, found in functions_by_line(unit).items()}

    def _counterpart(self, call: Call) -> Prototype | None:
        overloads = self._rocm.functions.get(self._rocm.resolve(self._names[call.name]), [])
        fitting = (prototype for prototype in overloads if call.count in counts_of(prototype))
        return next(fitting, overloads[0] if overloads else None)

    def verdicts(self, calls: list[Call]) -> dict[Call, Verdict]:
        errors, given = self._compile([(call, Verdict()) for call in calls])
        verdicts, retries = {}, []
        for index, call in enumerate(calls):
            to, wanted = self._names[call.name], self._counterpart(call)
            is_moved = wanted is not None and has_moved_parameter(call, wanted)
            if index not in errors and not is_moved:
                verdicts[call] = Verdict()
            elif wanted is None:
                is_absent = f"undeclared identifier '{to}'" in errors[index]
                problem = "is not declared" if is_absent else "has no form for these arguments"
                verdicts[call] = Verdict(problem=f"{to} {problem}")
            else:
                verdicts[call] = Verdict(problem=_problem(call, to, given.get(index), wanted))
                if index in given and not is_moved and (casts := _casts(given[index], wanted)):
                    retries.append((call, Verdict(casts)))
        errors = self._compile(retries)[0]
        verdicts.update(retry for index, retry in enumerate(retries) if index not in errors)
        return verdicts
