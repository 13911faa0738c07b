"""Compares each struct's members, and each enum's numbers, with those of its counterpart."""

from __future__ import annotations

import re
from collections.abc import Iterator

from declarations import Declarations

# A key of the type-differences pass, and its value.
Difference = tuple[str, "int | tuple[str, ...]"]
_PADDING = re.compile(r"reserved|pad\d*$", re.IGNORECASE)


def _lacking(ours: list[str], theirs: list[str]) -> Iterator[str]:
    for path in ours:
        owner = path.rpartition(".")[0]
        if path not in theirs and (not owner or owner in theirs) and not _PADDING.search(path):
            yield path


def _same_order_for(ours: list[str], theirs: list[str]) -> int | None:
    """How many values of an initializer keep their places, if a later one does not."""
    ours, theirs = ([path for path in paths if "." not in path] for paths in (ours, theirs))
    moved = (n for n, name in enumerate(ours) if name in theirs and theirs.index(name) != n)
    return next((n for n in moved if not _PADDING.search(ours[n])), None)


def type_differences(
    name: str, cudas: list[Declarations], rocm: Declarations, names: dict[str, str]
) -> Iterator[Difference]:
    """`names` gives the counterparts of members too."""
    to = rocm.resolve(names[name])
    layouts = [
        [names.get(f".{path}", path) for path in cuda.members[cuda.resolve(name)]]
        for cuda in cudas
        if cuda.resolve(name) in cuda.members
    ]
    if (theirs := rocm.members.get(to)) is not None:
        if lacks := {path for ours in layouts for path in _lacking(ours, theirs)}:
            yield "lacks", tuple(sorted(lacks))
        orders = [n for ours in layouts if (n := _same_order_for(ours, theirs)) is not None]
        if orders:
            yield "same-order-for", min(orders)

    values = rocm.enums.get(to, {})
    pairs = {
        (number, values[counterpart])
        for cuda in cudas
        for constant, number in cuda.enums.get(cuda.resolve(name), {}).items()
        if (counterpart := rocm.resolve(names.get(constant, ""))) in values
    }
    kept = {ours for ours, theirs in pairs if ours == theirs}
    if renumbered := {ours for ours, _ in pairs if ours >= 0} - kept:
        yield "renumbered", tuple(map(str, sorted(renumbered)))
