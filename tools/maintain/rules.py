"""What the generic profile does with a function, for one release and with or without --roc."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from records import RecordedCall
from tables import Node, Table, parse_release, read_yaml


@dataclass(frozen=True)
class Target:
    release: str
    roc: bool = False

    def __str__(self) -> str:
        return f"ROCm {self.release}{' with --roc' * self.roc}"

    def counterparts(self, tables: list[Table]) -> dict[str, str]:
        """What each name becomes. It is empty where there is no counterpart."""
        names: dict[str, str] = {}
        for row in (row for table in tables for row in table.names):
            to = row.to * row.applies_at(parse_release(self.release))
            names[row.name] = (self.roc and row.roc) or to or names.get(row.name, "")
        return names

    def is_covered_by(self, entry: Node) -> bool:
        release = parse_release(self.release)
        return (
            entry.get("when") != ({"not": "$roc"} if self.roc else "$roc")
            and release >= parse_release(entry.get("from", "0"))
            and ("before" not in entry or release < parse_release(entry["before"]))
        )


def read_part(mappings: Path, name: str) -> list[Node]:
    parts = mappings / "projects" / "parts"
    paths = [parts / f"{name}.rocm.yaml", parts / f"{name}.yaml"]
    items: list[Node] = read_yaml(next(filter(Path.exists, paths), paths[0]))["items"]
    return items


def listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _headers(mappings: Path, entries: list[Node]) -> Iterator[Node]:
    for entry in entries:
        yield from read_part(mappings, entry["use"]) if "use" in entry else [entry]


def supplied_names(mappings: Path, target: Target) -> set[str]:
    """The names that a compatibility header declares, overloads or replaces."""
    return {
        name
        for item in read_part(mappings, "compat")
        for header in _headers(mappings, item.get("headers", []))
        if target.is_covered_by(header)
        for key in ("names", "calls", "overloads", "renames", "qualified")
        for name in header.get(key, [])
    }


def unsupplied_names(mappings: Path) -> set[str]:
    """What the `compat` pass reports as lacking from the namespaces that it supplies."""
    return {
        name
        for item in read_part(mappings, "compat")
        for entry in item.get("differences", [])
        if entry["check"] == "unsupported-name"
        for name in entry["names"]
    }


class CallRules:
    """The rules of the `calls` pass that stand in these parts of the profile."""

    def __init__(self, mappings: Path, target: Target, parts: list[str]) -> None:
        self._rules: dict[str, list[Node]] = defaultdict(list)
        for part in parts:
            for rule in filter(target.is_covered_by, read_part(mappings, part)):
                for name in rule["names"]:
                    self._rules[name].append(rule)

    def find(self, call: RecordedCall, to: str) -> Node | None:
        """The first that fits."""
        count = str(len(call.types))
        words = [re.findall(r"\w+", type_)[-1] for type_ in call.types]
        for rule in self._rules[call.name]:
            if (
                rule.get("to", to) == to
                and count in listed(rule.get("arguments", count))
                and all(words[int(n) - 1] in wanted for n, wanted in rule.get("if", {}).items())
            ):
                return rule
        return None
