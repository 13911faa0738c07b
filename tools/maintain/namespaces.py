"""Compares what CUB and Thrust declare with what hipCUB and rocThrust do.

One row translates a whole namespace. Its functions are templates, for which no call can be made up,
so their parameters are compared by number, by name, and by where a stream or a policy stands.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from clang import cindex  # type: ignore[import-not-found, import-untyped, unused-ignore]
from declarations import Compiler, Cursor, Kind, Parameter, Prototype, hip_flags
from prototypes import Call, calls_of, counts_of, has_moved_parameter
from records import THRUST_FOLDERS
from reports import Report

_ROOTS = {"cub": "hipCUB", "hipcub": "hipCUB", "thrust": "rocThrust"}
# `thrust::cub` is only another way to say `cub`.
_PRIVATE = re.compile(r"_.*|detail|internal|cub|.*\W.*|")
_FUNCTIONS = (Kind.FUNCTION_DECL, Kind.FUNCTION_TEMPLATE, Kind.CXX_METHOD)
_CLASSES = (Kind.STRUCT_DECL, Kind.CLASS_DECL, Kind.CLASS_TEMPLATE)
_ALGORITHMS = ("Device", "Block", "Warp")  # the classes whose methods are CUB's interface
# What a parameter's type may hold, and the words that show an argument to be of that type.
_SIGNS = {
    "Stream_t": "cudaStream_t, stream, cudaStreamDefault, cudaStreamPerThread",
    "execution_policy": "par, par_nosync, device, host, seq, policy",
}


@dataclass
class Member:
    """Its name is as in `cub::DeviceScan::InclusiveSum`, or `BlockScan.InclusiveSum`."""

    kind: str = "other"  # or function, method or namespace
    overloads: set[Prototype] = field(default_factory=set)


Library = dict[str, Member]


def _prototype(function: Cursor) -> Prototype:
    parameters = (
        Parameter(p.type.spelling, "", p.spelling, any(t.spelling == "=" for t in p.get_tokens()))
        for p in function.get_children()
        if p.kind == Kind.PARM_DECL
    )
    return Prototype("", tuple(parameters))


def _add_function(found: Library, name: str, kind: str, function: Cursor) -> None:
    member = found.setdefault(name, Member())
    member.kind = kind
    member.overloads.add(_prototype(function))


def _read_namespace(namespace: Cursor, prefix: str, found: Library) -> None:
    for cursor in namespace.get_children():
        kind, name = cursor.kind, prefix + cursor.spelling
        if kind == Kind.ENUM_DECL and not cursor.is_scoped_enum():
            constants = (c for c in cursor.get_children() if c.kind == Kind.ENUM_CONSTANT_DECL)
            found.update((prefix + constant.spelling, Member()) for constant in constants)
        if kind == Kind.NAMESPACE and cindex.conf.lib.clang_Cursor_isInlineNamespace(cursor):
            _read_namespace(cursor, prefix, found)
        elif not _is_public_member(cursor):
            continue
        elif kind in (Kind.NAMESPACE, Kind.NAMESPACE_ALIAS):
            found[name] = Member("namespace")
            _read_namespace(cursor, f"{name}::", found)
        elif kind in _FUNCTIONS:
            _add_function(found, name, "function", cursor)
        else:
            found.setdefault(name, Member())
            if kind in _CLASSES and cursor.spelling.startswith(_ALGORITHMS):
                is_template = kind == Kind.CLASS_TEMPLATE
                _read_methods(cursor, f"{cursor.spelling}." if is_template else f"{name}::", found)


def _is_public_member(cursor: Cursor) -> bool:
    """A method that is defined outside its class stands in the namespace too."""
    return bool(
        cursor.kind.is_declaration()
        and cursor.semantic_parent.kind == Kind.NAMESPACE
        and not _PRIVATE.fullmatch(cursor.spelling)
    )


def _read_methods(owner: Cursor, prefix: str, found: Library) -> None:
    for cursor in owner.get_children():
        is_public = cursor.access_specifier == cindex.AccessSpecifier.PUBLIC
        if cursor.kind in _FUNCTIONS and is_public and not _PRIVATE.fullmatch(cursor.spelling):
            _add_function(found, prefix + cursor.spelling, "method", cursor)


def _read(folder: Path, main_header: str, flags: list[str]) -> Library:
    paths = (path for sub in THRUST_FOLDERS for path in sorted(folder.glob(f"thrust/{sub}*.h")))
    # Each toolkit may ship the other's system, which does not compile with it.
    other = "system/cuda/" if "-xhip" in flags else "system/hip/"
    headers = (path.relative_to(folder).as_posix() for path in paths)
    compiler = Compiler(" ".join([main_header, *(h for h in headers if other not in h)]), flags)
    unit = compiler.parse(options=cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES)
    found: Library = {}
    for cursor in unit.cursor.get_children():
        if cursor.kind == Kind.NAMESPACE and cursor.spelling in _ROOTS:
            _read_namespace(cursor, f"{cursor.spelling}::", found)
    return found


def read_cuda_libraries(folders: list[Path]) -> Library:
    """All that any of the toolkits declares."""
    found: Library = {}
    for folder in folders:
        cccl = folder / "cccl" if (folder / "cccl").is_dir() else folder
        flags = ["-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-D__CUDACC__"]
        flags += [f"-I{folder}", f"-I{cccl}", "-include", "cuda_runtime.h"]
        for name, member in _read(cccl, "cub/cub.cuh", flags).items():
            found.setdefault(name, member).overloads |= member.overloads
    return found


def read_rocm_libraries(folder: Path) -> Library:
    return _read(folder, "hipcub/hipcub.hpp", hip_flags(folder))


def _signs(call: Call, prototype: Prototype) -> set[tuple[int, str]]:
    parameters = enumerate(prototype.parameters[: call.count], 1)
    return {(n, sign) for n, parameter in parameters for sign in _SIGNS if sign in parameter.type}


def _fits(call: Call, wanted: Prototype) -> bool:
    return (
        call.count in counts_of(wanted)
        and not has_moved_parameter(call, wanted)
        and _signs(call, call.prototype) == _signs(call, wanted)
    )


def _form(call: Call) -> str:
    return ", ".join(p.name or p.type for p in call.prototype.parameters[: call.count])


def _call_reports(name: str, ours: Member, theirs: Member, title: str) -> Iterator[Report]:
    calls = list(calls_of(name, ours.overloads))
    for count in sorted({call.count for call in calls}):
        fitting: list[Call] = []
        lacking: list[Call] = []
        for call in (call for call in calls if call.count == count):
            fits = any(_fits(call, wanted) for wanted in theirs.overloads)
            (fitting if fits else lacking).append(call)
        if not lacking:
            continue
        form = min(map(_form, lacking))
        keys = f"arguments: {count}"
        if not fitting and "." not in name:
            yield Report("call-arguments", f"has no form ({form}) in {title}", keys)
            continue
        # Tokens show neither the overload nor the class of an object.
        sure, doubtful = (
            {sign for call in group for sign in _signs(call, call.prototype)}
            for group in (fitting, lacking)
        )
        if signs := ", ".join(f"{n}: [{_SIGNS[sign]}]" for n, sign in sorted(sure - doubtful)):
            keys += f", unless: {{{signs}}}"
        message = f"has no form ({form}) in {title}, and this call may be of that form"
        yield Report("unproven-call", message, keys)


def _translated(name: str, names: dict[str, str]) -> str:
    words = name.split("::")
    for end in range(len(words), 0, -1):
        if to := names.get("::".join(words[:end])):
            return "::".join([to, *words[end:]])
    return name


def library_reports(
    cuda: Library, rocm: Library, names: dict[str, str]
) -> Iterator[tuple[str, Report]]:
    """`names` is the table. A class or namespace that is lacking speaks for its members."""
    for name, member in cuda.items():
        owner = f"cub::{name.partition('.')[0]}" if "." in name else name.rpartition("::")[0]
        title = _ROOTS[owner.partition("::")[0]]
        theirs = rocm.get(_translated(name, names))
        if owner in cuda and _translated(owner, names) not in rocm:
            continue
        if theirs is None and "." in name:
            message = f"has no counterpart in {title}, and this may be a use of it"
            yield name, Report("unproven-call", message)
        elif theirs is None:
            yield name, Report("unsupported-name", f"has no counterpart in {title}")
        elif theirs.overloads:
            yield from ((name, report) for report in _call_reports(name, member, theirs, title))
        elif member.overloads:
            message = f"is no function in {title}, so its parameters have not been compared"
            yield name, Report("unproven-call", message)
