"""Checks the built-in name tables against the vendors' headers, and documents them."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from accounting import accounts, counts_table
from compare import Toolkit, is_installed, new_names, repeated_rows, retired_names, wrong_rows
from coverage_page import coverage_page
from headers import read_headers
from records import Records
from tables import TableError, parse_release, read_tables

_MAPPINGS = Path(__file__).resolve().parents[2] / "mappings"
_RECORDS = _MAPPINGS.parent / "tests" / "data"


def _check(options: argparse.Namespace) -> int:
    tables = read_tables(options.mappings / "hip")
    rocm, cuda = Toolkit(read_headers(options.rocm)), Toolkit(read_headers(options.cuda))
    faults = list(repeated_rows(tables))
    skipped = []
    for table in tables:
        if is_installed(table, rocm):
            faults += wrong_rows(table, rocm, cuda, options.release)
        else:
            skipped.append(table.path.stem)
    if not any(row.to in rocm.headers for table in tables for row in table.headers):
        raise TableError("--rocm holds none of the tables' headers; name ROCm's include folder")
    if skipped:
        print(f"not checked, for want of headers: {', '.join(skipped)}", file=sys.stderr)
    sys.stdout.writelines(f"{fault}\n" for fault in faults)
    return 1 if faults else 0


def _list_names(options: argparse.Namespace) -> int:
    tables = read_tables(options.mappings / "hip")
    cuda = Toolkit(read_headers(options.cuda))
    sys.stdout.writelines(f"{line}\n" for line in options.find(tables, cuda))
    return 0


def _differences(options: argparse.Namespace) -> int:
    # Only this command needs Clang's bindings.
    from differences import write_differences  # noqa: PLC0415

    records, releases = Records(options.records), dict(options.rocm)
    write_differences(options.mappings, records, options.cuda, options.older_cuda, releases)
    return _account(options)


def _account(options: argparse.Namespace) -> int:
    tables = read_tables(options.mappings / "hip")
    found = list(accounts(options.mappings, tables, Records(options.records)))
    print(counts_table(found))
    leftovers = sorted({name for account in found for name in account.leftovers()})
    for name in leftovers:
        print(f"{name}: in no class; run differences, or record it as a type or a constant")
    return 1 if leftovers else 0


def _release_and_folder(text: str) -> tuple[str, Path]:
    release, _, folder = text.partition("=")
    parse_release(release)
    return release, Path(folder)


def _coverage(options: argparse.Namespace) -> int:
    sys.stdout.write(coverage_page(options.mappings, Records(options.records)))
    return 0


def _add_folders(command: argparse.ArgumentParser, option: str, vendor: str) -> None:
    text = f"an include folder of {vendor} (repeatable)"
    command.add_argument(
        option, type=Path, action="append", required=True, metavar="DIR", help=text
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maintain", description=__doc__)
    parser.add_argument("--mappings", type=Path, default=_MAPPINGS, help="holds hip/ and musa/")
    text = "holds the calls and names that differences records"
    parser.add_argument("--records", type=Path, default=_RECORDS, help=text)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    check = commands.add_parser("check", help="list rows that the headers contradict")
    check.add_argument("--release", type=parse_release, required=True, help="of the ROCm headers")
    _add_folders(check, "--rocm", "ROCm")
    _add_folders(check, "--cuda", "CUDA")
    check.set_defaults(run=_check)

    for name, find, text in (
        ("new-names", new_names, "list CUDA names that have no row"),
        ("retired-names", retired_names, "list rows whose CUDA name is gone"),
    ):
        command = commands.add_parser(name, help=text)
        _add_folders(command, "--cuda", "CUDA")
        command.set_defaults(run=_list_names, find=find)

    text = "compare prototypes, members and constants, and write the differences into the profile"
    differences = commands.add_parser("differences", help=text)
    _add_folders(differences, "--cuda", "CUDA")
    differences.add_argument(
        "--rocm",
        type=_release_and_folder,
        action="append",
        required=True,
        metavar="X.Y=DIR",
        help="a release of ROCm and its include folder (repeatable)",
    )
    text = "an include folder for the functions that later toolkits lack (repeatable, newest first)"
    differences.add_argument(
        "--older-cuda", type=Path, action="append", default=[], metavar="DIR", help=text
    )
    differences.set_defaults(run=_differences)

    text = "count the functions that are proven, rewritten and reported, and list any others"
    commands.add_parser("account", help=text).set_defaults(run=_account)

    commands.add_parser("coverage", help="print docs/coverage.md").set_defaults(run=_coverage)
    return parser


def main() -> int:
    options = _parser().parse_args()
    try:
        return int(options.run(options))
    except (OSError, TableError) as error:
        print(f"maintain: error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
