"""Writes what differs between CUDA's declarations and ROCm's as parts of the generic profile."""

from __future__ import annotations

import json
import lzma
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml  # type: ignore[import-untyped, unused-ignore]
from declarations import cuda_compiler, rocm_compiler
from layouts import Difference, type_differences
from prototypes import Call, Comparison, Verdict, calls_of, plain_type
from tables import Node, parse_release, read_tables

_HEAD = "# Written by `tools/maintain differences`; do not edit. {}\nversion: 1\nitems:\n"
# For each name and number of arguments: by release, the counterpart and each overload's verdict.
_Verdicts = dict[tuple[str, int], dict[str, tuple[str, set[Verdict]]]]


def _profile(mappings: Path, name: str) -> Node:
    document: Node = yaml.load((mappings / "projects" / name).read_bytes(), Loader=yaml.CBaseLoader)
    return document


class _Handled:
    """The calls that a written rule or a compatibility header deals with."""

    def __init__(self, mappings: Path) -> None:
        self._calls: set[tuple[str, str]] = set()
        for rule in _profile(mappings, "parts/calls.rocm.yaml")["items"]:
            counts = rule.get("arguments", "any")
            for count in [counts] if isinstance(counts, str) else counts:
                self._calls.update((name, count) for name in rule["names"] if "if" not in rule)
        for item in _profile(mappings, "parts/compat.rocm.yaml")["items"]:
            for header in item.get("headers", []):
                for key in ("names", "calls", "overloads", "renames"):
                    self._calls.update((name, "any") for name in header.get(key, []))

    def has(self, name: str, count: int) -> bool:
        return not self._calls.isdisjoint({(name, "any"), (name, str(count))})


def _span(holds: list[str], releases: list[str]) -> str:
    """The keys that limit an entry to some of the releases. Between two, the older one counts."""
    after = releases.index(holds[-1]) + 1
    start = f', from: "{holds[0]}"' if holds[0] != releases[0] else ""
    return start + (f', before: "{releases[after]}"' if after < len(releases) else "")


def _call_rules(verdicts: _Verdicts) -> Iterator[str]:
    for (name, count), by_release in sorted(verdicts.items()):
        reports: dict[tuple[str, str], list[str]] = defaultdict(list)
        casts: dict[str, dict[int, str]] = defaultdict(dict)
        for release, (to, overloads) in by_release.items():
            # Tokens do not show which overload is meant, so all must fail.
            if all(verdict.problem for verdict in overloads):
                reports[to, min(verdict.problem for verdict in overloads)].append(release)
            for verdict in overloads:
                casts[to].update(verdict.casts)
        head = f"  - {{names: [{name}], arguments: {count}, to: "
        for (to, problem), holds in reports.items():
            span = _span(holds, list(by_release))
            yield f"{head}{to}{span},\n     report: {json.dumps(problem)}}}\n"
        # A cast seldom harms a release that needs none. The test of the calls shows where it does.
        for to, types in casts.items():
            if wraps := ", ".join(f'{n}: "({type_})(@)"' for n, type_ in sorted(types.items())):
                yield f"{head}{to},\n     wrap: {{{wraps}}}}}\n"


def _type_entries(
    found: dict[tuple[str, Difference], list[str]], releases: dict[str, list[str]]
) -> Iterator[str]:
    groups: dict[str, list[str]] = defaultdict(list)
    for (name, (key, value)), holds in found.items():
        text = value if isinstance(value, int) else f"[{', '.join(value)}]"
        groups[f"{key}: {text}{_span(holds, releases[name])}"].append(name)
    for names, text in sorted((sorted(names), text) for text, names in groups.items()):
        entry = f"- {{names: [{', '.join(names)}], {text}}}"
        yield (
            textwrap.fill(
                entry,
                100,
                initial_indent=" " * 6,
                subsequent_indent=" " * 9,
                break_on_hyphens=False,
            )
            + "\n"
        )


def _line(call: Call) -> str:
    return "\t".join([call.name, *map(plain_type, [call.prototype.result, *call.types])]) + "\n"


def write_differences(
    mappings: Path, record: Path, cuda_folders: list[Path], rocm_folders: dict[str, Path]
) -> str:
    """Returns a summary."""
    rows = [row for table in read_tables(mappings / "hip") for row in table.names if row.to]
    members = _profile(mappings, "generic.rocm.yaml").get("member-names", {})
    cudas = [cuda_compiler(folder).read() for folder in cuda_folders]
    calls = {
        _line(call): call
        for cuda in cudas
        for name in {row.name for row in rows}
        for call in calls_of(name, cuda.functions.get(cuda.resolve(name), []))
    }
    verdicts: _Verdicts = defaultdict(dict)
    types: dict[tuple[str, Difference], list[str]] = defaultdict(list)
    releases_of: dict[str, list[str]] = defaultdict(list)
    for release in sorted(rocm_folders, key=parse_release):
        names = {row.name: row.to for row in rows if row.applies_at(parse_release(release))}
        compiler = rocm_compiler(rocm_folders[release])
        rocm = compiler.read()
        known = [call for call in calls.values() if call.name in names]
        for call, verdict in Comparison(compiler, rocm, names).verdicts(known).items():
            by_release = verdicts[call.name, call.count]
            by_release.setdefault(release, (names[call.name], set()))[1].add(verdict)
        with_members = {**names, **{f".{name}": to for name, to in members.items()}}
        for name in names:
            releases_of[name].append(release)
            for difference in type_differences(name, cudas, rocm, with_members):
                types[name, difference].append(release)

    handled = _Handled(mappings)
    rules = list(_call_rules({key: v for key, v in verdicts.items() if not handled.has(*key)}))
    parts = mappings / "projects" / "parts"
    head = _HEAD.format("Calls that need a cast, or take other arguments.")
    (parts / "prototypes.rocm.yaml").write_text(head + "".join(rules), "utf-8")
    head = _HEAD.format("Types whose insides differ.") + "  - pass: type-differences\n    types:\n"
    (parts / "types.rocm.yaml").write_text(
        head + "".join(_type_entries(types, releases_of)), "utf-8"
    )
    record.write_bytes(lzma.compress("".join(sorted(calls)).encode()))

    differing = {
        name
        for (name, _), by_release in verdicts.items()
        if any(overloads != {Verdict()} for _, overloads in by_release.values())
    }
    return (
        f"{len({name for name, _ in verdicts})} functions in {len(calls)} calls: {len(differing)} "
        f"differ, {len(rules)} rules written; {len({name for name, _ in types})} types differ"
    )
