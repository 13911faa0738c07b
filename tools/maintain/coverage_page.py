"""Writes docs/coverage.md from the tables."""

from __future__ import annotations

from pathlib import Path

from accounting import accounts, counts_table
from records import Records
from tables import Row, Table, read_tables

_PAGE = """\
# Coverage

What the built-in tables know, by library. `hipify-cpp lookup NAME` shows one row. A name with no
counterpart stays as it is and is reported. [Table exceptions](table-exceptions.md) lists where the
tables depart from their sources.

## ROCm

The pairs and releases come from the support tables of AMD's HIPIFY 7.0.2 (MIT), corrected and
extended from the headers of ROCm 6.4 and 7.2 and CUDA 13. Rows for hipTensor have not been
checked against headers. The counts are for the newest release.

{hip}

### Functions

Every function that has a row is in one of these classes, and the last three are reported at the
call. [Tables](tables.md#every-function-is-accounted-for) explains them. Rows without a counterpart
are counted only if a header of CUDA's showed them to be functions; the others are reported too.

{functions}

## MUSA

The pairs come from Moore Threads' torch_musa 2.7.1 (BSD-3-Clause). They have not been checked
against MUSA's headers, and a row does not prove that MUSA implements the name.

{musa}

## Keeping the tables current

`tools/maintain` needs Python 3.9 and PyYAML (Debian: `python3-yaml`). `--rocm` and `--cuda` name
include folders and may be repeated. HIP's math functions are in Clang's own include folder, and
CUDA 13 keeps CUB and Thrust in `include/cccl`.

| Command | What it does |
|---|---|
| `python3 tools/maintain check --release 6.4 --rocm DIR --cuda DIR` | Lists rows that the headers contradict; exit status 1 if there are any. |
| `python3 tools/maintain differences --cuda DIR --rocm X.Y=DIR` | [Compares prototypes, members and constants](tables.md#prototypes-members-and-constants). |
| `python3 tools/maintain account` | Counts the functions in each class; exit status 1 if a row is in none. |
| `python3 tools/maintain new-names --cuda DIR` | Lists CUDA names that have no row. |
| `python3 tools/maintain retired-names --cuda DIR` | Lists rows whose CUDA name is gone but not marked `cuda-removed`. |
| `python3 tools/maintain coverage > docs/coverage.md` | Generates this page. |
"""  # noqa: E501


def _newest(rows: list[Row]) -> dict[str, str]:
    """What each name becomes at the newest release."""
    current = {row.name: row.to for row in rows if "removed" not in row.facts}
    return {row.name: current.get(row.name, "") for row in rows}


def _counts(table: Table) -> list[int]:
    names = _newest(table.names)
    same = sum(name == to for name, to in names.items())
    missing = sum(not to for to in names.values())
    return [len(names) - same - missing, same, missing, len(_newest(table.headers))]


def _markdown_table(tables: list[Table]) -> str:
    rows = [(table.title, _counts(table)) for table in tables]
    rows.append(("**All**", [sum(column) for column in zip(*(counts for _, counts in rows))]))
    lines = [
        "| Library | Renamed | Same name | No counterpart | Header rows |",
        "|---|--:|--:|--:|--:|",
        *(f"| {title} | {' | '.join(f'{n:,}' for n in counts)} |" for title, counts in rows),
    ]
    return "\n".join(lines)


def coverage_page(mappings: Path, records: Records) -> str:
    hip, musa = (read_tables(mappings / name) for name in ("hip", "musa"))
    functions = counts_table(list(accounts(mappings, hip, records)))
    return _PAGE.format(hip=_markdown_table(hip), functions=functions, musa=_markdown_table(musa))
