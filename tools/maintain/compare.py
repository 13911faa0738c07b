"""Compares the tables with what the vendors' headers hold."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase

from headers import Header
from tables import Row, Table

_GUARD_OR_INTERNAL = re.compile(r"^_|_H(PP)?_*$|API$|DEPRECATED|_internal$|_pt[sd][zs]$")
_ROWS_THAT_MAKE_A_PREFIX = 5


class Toolkit:
    """One vendor's headers."""

    def __init__(self, headers: dict[str, Header]) -> None:
        self.headers = headers
        self.words = {word for header in headers.values() for word in header.words}
        self.declared = {name for header in headers.values() for name in header.declared}
        self.pasted = {prefix for header in headers.values() for prefix in header.pasted_prefixes}
        self.tags = {tag for header in headers.values() for tag in header.tags}

    def has_header(self, pattern: str) -> bool:
        return any(fnmatchcase(path, pattern) for path in self.headers)

    def has_name(self, name: str) -> bool:
        if name.startswith("__builtin_") or self.words.issuperset(re.findall(r"\w+", name)):
            return True
        head, underscore, tail = name.rpartition("_")
        return head + underscore in self.pasted and tail in self.words


def is_installed(table: Table, target: Toolkit, *, roc: bool = False) -> bool:
    """Whether the target's library is there, judged by the table's first mapped header."""
    main_header = table.main_header(roc=roc)
    return target.has_header(main_header) if main_header else not roc


def _row_faults(row: Row, target: Toolkit, with_roc: bool) -> Iterator[str]:
    exists = target.has_header if row.is_header else target.has_name
    for wanted in (row.to, row.roc if with_roc else ""):
        if wanted and not exists(wanted):
            yield f"the target's headers have no {wanted}"
    needed = row.facts.get("needs")
    if needed and not target.has_header(needed):
        yield f"the target's headers have no {needed}"


def _typedef_faults(row: Row, target: Toolkit, cuda: Toolkit) -> Iterator[str]:
    if row.to == row.name or row.to not in target.declared:
        return  # what a macro declares is beyond a reading of tokens
    marked = row.facts.get("typedef") == "true"
    if marked and row.to in target.tags:
        yield f"{row.to} is a tag, so the row must not have 'typedef: true'"
    if not marked and row.name in cuda.tags and row.to not in target.tags:
        yield f"{row.to} is not a tag, so the row needs 'typedef: true'"


def wrong_rows(
    table: Table, target: Toolkit, cuda: Toolkit, release: tuple[int, ...]
) -> Iterator[str]:
    """The rows that the headers of this target release contradict."""
    with_roc = is_installed(table, target, roc=True)
    for row in (*table.headers, *table.names):
        if row.applies_at(release):
            for fault in (*_row_faults(row, target, with_roc), *_typedef_faults(row, target, cuda)):
                yield f"{table.path}: {row.name}: {fault}"


def repeated_rows(tables: list[Table]) -> Iterator[str]:
    """The names that stand in two files, where the files' order would decide."""
    owners: dict[str, Table] = {}
    for table in tables:
        for row in (*table.headers, *table.names):
            owner = owners.setdefault(row.name, table)
            if owner is not table:
                yield f"{table.path}: {row.name}: also in {owner.path.name}"


def _prefix(name: str) -> str:
    match = re.match(r"[a-z]+|[A-Z]+", name)
    return match[0] if match else ""


def new_names(tables: list[Table], cuda: Toolkit) -> Iterator[str]:
    """What the translated CUDA headers declare, under a prefix the tables know, with no row."""
    known = {row.name for table in tables for row in table.names}
    renamed = (row.name for table in tables for row in table.names if row.to not in ("", row.name))
    prefixes = Counter(map(_prefix, renamed))
    paths = [row.name for table in tables for row in table.headers if row.to]
    for path in filter(cuda.headers.__contains__, paths):
        for name in sorted(cuda.headers[path].declared - known):
            has_api_prefix = prefixes[_prefix(name)] >= _ROWS_THAT_MAKE_A_PREFIX
            if has_api_prefix and not _GUARD_OR_INTERNAL.search(name):
                known.add(name)
                yield f"{path}: {name}"


def retired_names(tables: list[Table], cuda: Toolkit) -> Iterator[str]:
    """The rows whose CUDA name these headers lack, though the row records no removal."""
    for table in tables:
        if any(cuda.has_header(row.name) for row in table.headers):
            for row in table.names:
                if "cuda-removed" not in row.facts and not cuda.has_name(row.name):
                    yield f"{table.path}: {row.name}"
