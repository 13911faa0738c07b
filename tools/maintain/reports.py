"""The entries of the `reported-names` pass, and the releases that an entry holds for."""

from __future__ import annotations

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

_WRAPPER = textwrap.TextWrapper(100, " " * 6, " " * 9, break_on_hyphens=False)


@dataclass(frozen=True)
class Report:
    check: str
    message: str
    keys: str = ""  # further ones, as YAML

    @property
    def is_about_a_lack(self) -> bool:
        return self.message.startswith("has no") and "when" not in self.keys


def span(holds: list[str], releases: list[str]) -> str:
    """The keys that limit an entry to some of the releases. Between two, the older one counts."""
    after = releases.index(holds[-1]) + 1
    start = f', from: "{holds[0]}"' if holds[0] != releases[0] else ""
    return start + (f', before: "{releases[after]}"' if after < len(releases) else "")


def entries(groups: dict[str, list[str]]) -> Iterator[str]:
    """One for the names of each group, whose key is the rest of the entry."""
    for names, text in sorted((sorted(names), text) for text, names in groups.items()):
        entry = f"- {{names: [{', '.join(names)}], {text}}}"
        yield _WRAPPER.fill(entry) + "\n"


def report_entries(
    found: dict[tuple[str, Report], list[str]], releases: list[str]
) -> Iterator[str]:
    groups: dict[str, list[str]] = defaultdict(list)
    still_reported = {name for (name, _), holds in found.items() if holds[-1] == releases[-1]}
    for (name, report), holds in found.items():
        message = report.message
        if report.is_about_a_lack and holds[-1] != releases[-1] and name not in still_reported:
            message += f"; ROCm {releases[releases.index(holds[-1]) + 1]} has it"
        keys = f"{report.keys}, " if report.keys else ""
        text = f"{keys}check: {report.check}{span(holds, releases)}, message: {json.dumps(message)}"
        groups[text].append(json.dumps(name) if ":" in name else name)
    return entries(groups)
