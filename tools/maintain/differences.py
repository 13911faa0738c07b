"""Writes what differs between CUDA's declarations and ROCm's as parts of the generic profile."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from accounting import is_spelled_as_no_function
from declarations import Declarations, cuda_compiler, rocm_compiler
from layouts import Difference, type_differences
from namespaces import library_reports, read_cuda_libraries, read_rocm_libraries
from prototypes import Call, Comparison, Verdict, calls_of, plain_type
from records import RecordedCall, Records
from reports import Report, entries, report_entries, span
from rules import CallRules, Target, supplied_names
from tables import parse_release, read_tables, read_yaml

_HEAD = "# Written by `tools/maintain differences`; do not edit. {}\nversion: 1\nitems:\n"
_NOT_COMPARED = "is translated by its name alone, as {} was not at hand to compare parameters with"
_ONLY_WITHOUT_ROC = Report(
    "unsupported-name",
    "has no counterpart in the library that --roc selects; translate without --roc",
    "when: $roc",
)
# For each name and number of arguments: by release, the counterpart and each overload's verdict.
_Verdicts = dict[tuple[str, int], dict[str, tuple[str, set[Verdict]]]]


def _recorded(call: Call) -> RecordedCall:
    return RecordedCall(
        call.name, plain_type(call.prototype.result), tuple(map(plain_type, call.types))
    )


def _calls(names: set[str], current: list[Declarations], older: list[Declarations]) -> list[Call]:
    """An older toolkit adds the functions, and numbers of arguments, that no later one has."""
    found: dict[RecordedCall, Call] = {}
    for cudas in (current, *([cuda] for cuda in older)):
        known = {(call.name, call.count) for call in found.values()}
        for cuda in cudas:
            for name in sorted(names):
                for call in calls_of(name, cuda.functions.get(cuda.resolve(name), [])):
                    if (name, call.count) not in known:
                        found[_recorded(call)] = call
    return list(found.values())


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
            limits = span(holds, list(by_release))
            yield f"{head}{to}{limits},\n     report: {json.dumps(problem)}}}\n"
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
        groups[f"{key}: {text}{span(holds, releases[name])}"].append(name)
    return entries(groups)


class _Survey:
    """Gathers the differences, one release of ROCm after another."""

    def __init__(
        self, mappings: Path, records: Records, current: list[Path], older: list[Path]
    ) -> None:
        self._mappings = mappings
        self._tables = read_tables(mappings / "hip")
        self._cudas = [cuda_compiler(folder).read() for folder in current]
        olders = [cuda_compiler(folder).read() for folder in older]
        rows = [row for table in self._tables for row in table.names]
        names = {row.name for row in rows}
        self.calls = _calls(names, self._cudas, olders)
        self.library = read_cuda_libraries(current + older)
        self._functions = {call.name for call in self.calls}
        self._functions |= {call.name for call in records.written_calls()}
        # The record may have been added to, for what no main header declares.
        recorded = records.other_names()
        self.other_names = {
            name
            for cuda in self._cudas + olders
            for name in names - self._functions
            if name in recorded or cuda.resolve(name) in cuda.others
        }
        self._scopes = {row.name for row in rows if row.facts.get("kind") == "namespace"}
        self.verdicts: dict[bool, _Verdicts] = {False: defaultdict(dict), True: defaultdict(dict)}
        self.reports: dict[tuple[str, Report], list[str]] = defaultdict(list)
        self.types: dict[tuple[str, Difference], list[str]] = defaultdict(list)
        self.releases_of: dict[str, list[str]] = defaultdict(list)

    def add_release(self, release: str, folder: Path) -> None:
        for target in (Target(release), Target(release, roc=True)):
            names = {name: to for name, to in target.counterparts(self._tables).items() if to}
            compiler = rocm_compiler(folder, roc=target.roc)
            rocm = compiler.read()
            supplied = supplied_names(self._mappings, target)
            reports = dict(self._uncompared(target, folder, rocm, names.keys() - supplied))
            # A written rule or a compatibility header, deals with the rest.
            written = CallRules(self._mappings, target, ["calls"])
            compared = names.keys() - supplied - reports.keys()
            calls = [
                call
                for call in self.calls
                if call.name in compared and not written.find(_recorded(call), names[call.name])
            ]
            for call, verdict in Comparison(compiler, rocm, names).verdicts(calls).items():
                by_release = self.verdicts[target.roc][call.name, call.count]
                by_release.setdefault(release, (names[call.name], set()))[1].add(verdict)
            found = list(reports.items())
            if not target.roc:
                self._compare_types(release, rocm, names)
                members = library_reports(self.library, read_rocm_libraries(folder), names)
                found += [(name, report) for name, report in members if name not in supplied]
            for key in found:
                if release not in self.reports[key]:
                    self.reports[key].append(release)

    def _uncompared(
        self, target: Target, folder: Path, rocm: Declarations, names: set[str]
    ) -> Iterator[tuple[str, Report]]:
        """The names for which no call can be compiled. It learns which are no functions."""
        for table in self._tables:
            header = table.main_header()
            for row in table.names:
                name = row.name
                if name not in names or name in self._scopes or name in self.library:
                    continue
                if name not in self._functions and rocm.resolve(row.to) in rocm.others:
                    self.other_names.add(name)
                if target.roc and table.main_header(roc=True) and not row.roc and row.to != name:
                    yield name, _ONLY_WITHOUT_ROC
                elif name in self._functions:
                    if header and not (folder / header).exists():
                        yield name, Report("unproven-call", _NOT_COMPARED.format(header))
                elif name not in self.other_names and not is_spelled_as_no_function(name):
                    yield name, Report("unproven-call", _NOT_COMPARED.format("CUDA's prototype"))

    def _compare_types(self, release: str, rocm: Declarations, names: dict[str, str]) -> None:
        members = read_yaml(self._mappings / "projects" / "generic.rocm.yaml")["member-names"]
        with_members = {**names, **{f".{name}": to for name, to in members.items()}}
        for name in names:
            self.releases_of[name].append(release)
            for difference in type_differences(name, self._cudas, rocm, with_members):
                self.types[name, difference].append(release)


def write_differences(
    mappings: Path,
    records: Records,
    cuda_folders: list[Path],
    older_folders: list[Path],
    rocm_folders: dict[str, Path],
) -> None:
    def write(part: str, about: str, lines: Iterable[str], start: str = "") -> None:
        path = mappings / "projects" / "parts" / f"{part}.rocm.yaml"
        path.write_text(_HEAD.format(about) + start + "".join(lines), "utf-8")

    survey = _Survey(mappings, records, cuda_folders, older_folders)
    releases = sorted(rocm_folders, key=parse_release)
    for release in releases:
        survey.add_release(release, rocm_folders[release])

    usual, roc = survey.verdicts[False], survey.verdicts[True]
    write("prototypes", "Calls that need a cast, or take other arguments.", _call_rules(usual))
    only_roc = {key: verdicts for key, verdicts in roc.items() if verdicts != usual.get(key)}
    write("prototypes-roc", "The calls that fare otherwise with --roc.", _call_rules(only_roc))
    types = _type_entries(survey.types, survey.releases_of)
    write("types", "Types whose insides differ.", types, "  - pass: type-differences\n    types:\n")
    reports = report_entries(survey.reports, releases)
    start = "  - pass: reported-names\n    reports:\n"
    write("reported-names", "Names that are translated but may not work.", reports, start)
    records.write(
        map(_recorded, survey.calls),
        (name for name in survey.other_names if not is_spelled_as_no_function(name)),
        {name: member.kind for name, member in survey.library.items()},
    )
