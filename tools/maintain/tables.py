"""The name tables under mappings/, as flat rows.

`hipify-cpp mappings validate` is the judge of the format; this reads valid tables.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

Node = dict[str, Any]
_FACT_KEYS = ("added", "removed", "cuda-removed", "needs", "typedef", "kind")
_NULLS = ("~", "null", "")


class TableError(Exception):
    pass


def parse_release(text: str) -> tuple[int, ...]:
    """A release that compares as one: 6.4 equals 6.4.0 and comes before 6.10."""
    return tuple(int(part) for part in re.sub(r"(\.0)+$", "", text).split("."))


@dataclass(frozen=True)
class Row:
    name: str
    to: str  # empty when there is no counterpart
    roc: str
    is_header: bool
    facts: dict[str, str]

    def applies_at(self, release: tuple[int, ...]) -> bool:
        removed = self.facts.get("removed")
        if removed and release >= parse_release(removed):
            return False
        return release >= parse_release(self.facts.get("added", "0"))


@dataclass(frozen=True)
class Table:
    path: Path
    title: str
    names: list[Row]
    headers: list[Row]

    def main_header(self, *, roc: bool = False) -> str:
        """What the first header that has a counterpart becomes."""
        return next(filter(None, (row.roc if roc else row.to for row in self.headers)), "")


def apply_naming(naming: dict[str, str], name: str) -> str:
    """Replaces, from left to right, the longest key that matches. `^` ties a key to the start."""
    keys = sorted(naming, key=lambda key: -len(key.lstrip("^")))
    if not keys:
        return name
    pattern = "|".join(f"({'^' * key.startswith('^')}{re.escape(key.lstrip('^'))})" for key in keys)
    return re.sub(pattern, lambda match: naming[keys[(match.lastindex or 1) - 1]], name)


def _facts(node: Node) -> dict[str, str]:
    return {key: node[key] for key in _FACT_KEYS if key in node}


def _group_rows(group: Node, document: Node) -> Iterator[Row]:
    def row(name: str, value: str | Node, is_header: bool = False) -> Row:
        own = value if isinstance(value, dict) else {"to": value}
        to, roc = ("" if own.get(key, "") in _NULLS else own[key] for key in ("to", "roc"))
        return Row(name, to, roc, is_header, {**_facts(document), **_facts(group), **_facts(own)})

    naming: dict[str, str] = group.get("naming") or document.get("naming", {})
    yield from (row(name, apply_naming(naming, name)) for name in group.get("by-rule", []))
    yield from (row(name, name) for name in group.get("same", []))
    yield from (row(name, "") for name in group.get("missing", []))
    yield from (row(name, value) for name, value in group.get("names", {}).items())
    yield from (row(name, value, True) for name, value in group.get("headers", {}).items())


def read_yaml(path: Path) -> Node:
    try:
        # The base loader keeps every scalar as text, so release 6.10 does not become 6.1.
        document = yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise TableError(f"{path}: {error}") from error
    if not isinstance(document, dict) or document.get("version") != "1":
        raise TableError(f"{path}: not a table of format version 1")
    return document


def read_table(path: Path) -> Table:
    document = read_yaml(path)
    groups = [document, *document.get("groups", [])]
    rows = [row for group in groups for row in _group_rows(group, document)]
    names = [row for row in rows if not row.is_header]
    headers = [row for row in rows if row.is_header]
    return Table(path, document.get("title", path.stem), names, headers)


def read_tables(folder: Path) -> list[Table]:
    tables = [read_table(path) for path in sorted(folder.glob("*.yaml"))]
    if not tables:
        raise TableError(f"{folder}: no tables here")
    return tables
