"""Puts every function that has a row into a class: proven, rewritten or reported.

It reads the tables, the profile and the records, and so needs no toolkit.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

from records import RecordedCall, Records
from rules import CallRules, Target, listed, read_part, supplied_names, unsupplied_names
from tables import Node, Table

RELEASES = ("6.4", "7.2")
_TYPE_OR_CONSTANT = re.compile(r"\w+_t|[A-Z_][A-Z0-9_x]*")


class Outcome(IntEnum):
    """A function has the highest outcome of its calls."""

    PROVEN = 0
    REWRITTEN = 1
    NO_COUNTERPART = 2
    OTHER_ARGUMENTS = 3
    UNPROVEN = 4

    @property
    def is_reported(self) -> bool:
        return self > Outcome.REWRITTEN


# The findings by which a user learns of an outcome.
CHECKS = {
    "unsupported-name": Outcome.NO_COUNTERPART,
    "nvidia-feature": Outcome.NO_COUNTERPART,
    "call-arguments": Outcome.OTHER_ARGUMENTS,
    "unproven-call": Outcome.UNPROVEN,
}


def is_spelled_as_no_function(name: str) -> bool:
    return _TYPE_OR_CONSTANT.fullmatch(name) is not None


class Account:
    def __init__(
        self, mappings: Path, tables: list[Table], records: Records, target: Target
    ) -> None:
        self.target = target
        self.counterparts = target.counterparts(tables)
        self._records = records
        self._calls = records.calls()
        self._namespaces = {
            row.name for t in tables for row in t.names if row.facts.get("kind") == "namespace"
        }
        self._supplied = supplied_names(mappings, target)
        self._unsupplied = unsupplied_names(mappings)
        parts = ["calls", *["prototypes-roc"] * target.roc, "prototypes"]
        self._rules = CallRules(mappings, target, parts)
        self._reported: dict[str, Outcome] = {}
        self._reported_at_some_calls: dict[str, Outcome] = {}
        for item in read_part(mappings, "reported-names"):
            for entry in filter(target.is_covered_by, item["reports"]):
                found = self._reported_at_some_calls if "arguments" in entry else self._reported
                found.update(dict.fromkeys(entry["names"], CHECKS[entry["check"]]))

    def _is_supplied(self, name: str) -> bool:
        """A header may supply a namespace, less some of its members."""
        scope, _, last = name.rpartition("::")
        return name in self._supplied or (scope in self._supplied and last not in self._unsupplied)

    def rule_for(self, call: RecordedCall) -> Node:
        to = self.counterparts[call.name]
        return (self._rules.find(call, to) if to else None) or {}

    def outcome_of(self, call: RecordedCall) -> Outcome:
        rule = self.rule_for(call)
        if call.name in self._reported:
            return self._reported[call.name]
        if self._is_supplied(call.name):
            return Outcome.REWRITTEN
        if rule:
            return Outcome.OTHER_ARGUMENTS if "report" in rule else Outcome.REWRITTEN
        return Outcome.PROVEN if self.counterparts[call.name] else Outcome.NO_COUNTERPART

    def calls(self) -> list[RecordedCall]:
        """A call proves nothing if it needs a type that is reported, so those are left out."""
        return [
            call
            for call in self._calls
            if call.name in self.counterparts
            and (self.outcome_of(call).is_reported or not self._needs_reported_type(call))
        ]

    def _needs_reported_type(self, call: RecordedCall) -> bool:
        dropped = listed(self.rule_for(call).get("drop", []))
        types = (type_ for n, type_ in enumerate(call.types, 1) if str(n) not in dropped)
        return any(
            word in self._reported or not (self.counterparts[word] or self._is_supplied(word))
            for word in re.findall(r"[\w:]+", " ".join(types))
            if word in self.counterparts
        )

    def rows(self) -> dict[str, Outcome]:
        found: dict[str, Outcome] = {
            name: outcome
            for name, outcome in self._reported.items()
            if outcome == Outcome.UNPROVEN and name in self.counterparts
        }
        for call in self.calls():
            found[call.name] = max(self.outcome_of(call), found.get(call.name, Outcome.PROVEN))
        return found

    def _is_lacking(self, member: str) -> bool:
        """Whether any use of this name of CUB or Thrust is reported."""
        return bool(member) and (
            member in self._reported or self._is_lacking(member.rpartition("::")[0])
        )

    def members(self) -> dict[str, Outcome]:
        """The functions of CUB and Thrust, which the rows of their namespaces translate."""
        found = {}
        for name, kind in self._records.members():
            if kind not in ("function", "method"):
                continue
            owner = f"cub::{name.partition('.')[0]}" if "." in name else name
            if self._is_lacking(owner):
                found[name] = self._reported.get(name, Outcome.NO_COUNTERPART)
            else:
                usual = Outcome.REWRITTEN if owner in self._supplied else Outcome.PROVEN
                found[name] = self._reported_at_some_calls.get(
                    name, self._reported.get(name, usual)
                )
        return found

    def leftovers(self) -> list[str]:
        """The rows that translate a name which may be a function's, and that are in no class."""
        known = self.rows().keys() | self._records.other_names() | self._namespaces
        known |= {name for name, _ in self._records.members()}
        return sorted(
            name
            for name, to in self.counterparts.items()
            if (to or self._is_supplied(name))
            and name not in known
            and not is_spelled_as_no_function(name)
        )


def accounts(mappings: Path, tables: list[Table], records: Records) -> Iterator[Account]:
    for roc in (False, True):
        yield from (Account(mappings, tables, records, Target(r, roc)) for r in RELEASES)


def counts_table(found: list[Account]) -> str:
    rows = [(str(one.target), one.rows()) for one in found]
    rows += [(f"CUB and Thrust, {a.target}", a.members()) for a in found if not a.target.roc]
    lines = [
        "| | Functions | Proven | Rewritten | No counterpart | Other arguments | Unproven |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for title, outcomes in rows:
        counts = Counter(outcomes.values())
        numbers = [len(outcomes), *(counts[outcome] for outcome in Outcome)]
        lines.append(f"| {title} | {' | '.join(f'{n:,}' for n in numbers)} |")
    return "\n".join(lines)
