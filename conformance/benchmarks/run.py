#!/usr/bin/env python3
"""Runs plugin-host beside Ansible, Jinja2 and inja, and prints the ratios as Markdown tables.

Exits with 1 when a program fails or two outputs differ. A target that is missed is only marked.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from bench import Bench, Failure, Unavailable, add_options, print_table
from rows import MEGABYTE, Memory, Results, Rows, Speed


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:.1f} MB"


def marked(target: str, is_met: bool) -> str:
    return target if is_met else f"{target} (missed)"


def speed_cells(row: Speed) -> list[str]:
    ratio = row.theirs.seconds / row.ours.seconds
    target = marked(f"{row.target:g}×", ratio >= row.target) if row.target else ""
    return [row.work, row.peer, duration(row.ours.seconds), duration(row.theirs.seconds),
            f"{ratio:,.{0 if ratio >= 100 else 1}f}×", target,
            megabytes(row.ours.peak_bytes), megabytes(row.theirs.peak_bytes)]


def memory_cells(row: Memory) -> list[str]:
    allowed = marked(megabytes(row.allowed_bytes), row.peak_bytes <= row.allowed_bytes)
    return [row.work, megabytes(row.peak_bytes), allowed, row.rule]


def report(results: Results, notes: list[str]) -> None:
    if speeds := [speed_cells(row) for row in results if isinstance(row, Speed)]:
        print_table(["work", "peer", "our time", "its time", "ratio", "target", "our memory",
                     "its memory"], speeds)
        print()
    if memories := [memory_cells(row) for row in results if isinstance(row, Memory)]:
        print_table(["work", "peak memory", "target", "which is"], memories)
        print()
    for note in notes:
        print(f"- {note}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help="default: all; see --list")
    parser.add_argument("--list", action="store_true", help="print the names of the rows")
    parser.add_argument("--quick", action="store_true",
                        help="tiny sizes, which check the outputs but give no useful ratio")
    parser.add_argument("--inja", type=Path, metavar="PREFIX",
                        help="where inja is installed (default: get it with micromamba)")
    add_options(parser)
    options = parser.parse_args()

    results: Results = []
    notes = []
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        rows = Rows(Bench(options, Path(scratch)), options.quick, options.inja).by_name()
        if options.list:
            print(*rows, sep="\n")
            return 0
        if unknown := set(options.rows) - set(rows):
            parser.error(f"no such row: {', '.join(sorted(unknown))}")
        for name in options.rows or rows:
            print(name, file=sys.stderr)
            try:
                results += rows[name]()
            except Unavailable as reason:
                notes.append(f"`{name}` was skipped: {reason}")
            except (Failure, OSError) as reason:
                notes.append(f"`{name}` FAILED: {reason}")
                status = 1
    report(results, notes)
    return status


if __name__ == "__main__":
    sys.exit(main())
