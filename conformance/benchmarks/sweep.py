#!/usr/bin/env python3
"""Times every plugin and command on a small input and on one ten times as large.

Lists what grows faster than its input and its output do, and what is slow for each item. Times are
CPU time, less that of a tiny input. Exits with 1 when it lists anything.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Iterator

from bench import Bench, Failure, Unavailable, add_options, print_table
from examples import callable_plugins
from subjects import Subject, input_subjects, pack_subjects, plugin_subjects
from ways import WAYS, Ansible

MOST_GROWTH = 12
# A large input outgrows the processor's caches, which can cost this much with no more instructions.
MOST_GROWTH_BY_CACHES = 25
NOISE_SECONDS = 0.0005
CAREFUL_TRIES = 5


@dataclass(frozen=True)
class Timing:
    subject: Subject
    excess_output: float  # how much more than tenfold the output grew, which excuses as much time
    growth: float
    item_seconds: float
    instruction_growth: float | None = None

    def grows_too_fast(self) -> bool:
        if self.instruction_growth is None:
            return self.growth > MOST_GROWTH
        return self.instruction_growth > MOST_GROWTH or self.growth > MOST_GROWTH_BY_CACHES

    def stands_out(self) -> bool:
        return self.grows_too_fast() or self.item_seconds > self.subject.slow_seconds

    def cells(self) -> list[str]:
        counted = "" if self.instruction_growth is None else f"{self.instruction_growth:.1f}×"
        return [self.subject.name, self.subject.way, f"{self.growth:.1f}×", counted,
                f"{self.item_seconds * 1e6:.2f}"]


def sizes_of(subject: Subject) -> tuple[int, int, int]:
    return 1, subject.size, 10 * subject.size


def time_subject(subject: Subject, tries: int) -> Timing:
    def best(size: int) -> tuple[float, int]:
        job = subject.job(size)
        return min(job.time() for _ in range(tries))

    subject.job(1).time()  # the first call loads the plugin
    (start_up, _), (small, small_output), (large, large_output) = map(best, sizes_of(subject))
    excess_output = max(1, large_output / max(small_output, 100) / 10)
    extra = max(large - start_up, 0) / excess_output
    growth = extra / max(small - start_up, NOISE_SECONDS, start_up / 10)
    return Timing(subject, excess_output, growth, extra / (10 * subject.size))


def with_instructions(timing: Timing) -> Timing:
    subject = timing.subject
    start_up, small, large = (subject.job(size).count_instructions() for size in sizes_of(subject))
    if start_up is None or small is None or large is None:
        return timing
    growth = (large - start_up) / timing.excess_output / max(small - start_up, start_up / 10)
    return replace(timing, instruction_growth=growth)


def measure(subject: Subject) -> Timing:
    """Spends more on it each time that it stands out, since a busy machine can cause that."""
    timing = time_subject(subject, tries=1)
    if timing.stands_out():
        timing = time_subject(subject, CAREFUL_TRIES)
    return with_instructions(timing) if timing.grows_too_fast() else timing


def subjects_for(bench: Bench, options: argparse.Namespace, notes: list[str]) -> Iterator[Subject]:
    ways = list(options.way or WAYS)
    with ExitStack() as stack:
        ansible = None
        try:
            ansible = stack.enter_context(closing(Ansible(bench))) if "ansible" in ways else None
        except Unavailable as reason:
            notes.append(f"anything inside Ansible: {reason}")
            ways.remove("ansible")
        for plugin in callable_plugins(bench):
            if options.names and plugin["name"] not in options.names:
                continue
            try:
                yield from plugin_subjects(bench, ansible, plugin, ways, options.size)
            except Failure as reason:
                notes.append(f"{plugin['type']} {plugin['full_name']}: {reason}")
    if not options.names or "commands" in options.names:
        yield from pack_subjects(bench)
        yield from input_subjects(bench, options.size)


def sweep(bench: Bench, options: argparse.Namespace, notes: list[str]) -> Iterator[Timing]:
    for subject in subjects_for(bench, options, notes):
        if sys.stderr.isatty():
            print(f"\033[K{subject.name}", end="\r", file=sys.stderr)
        try:
            yield measure(subject)
        except Failure as reason:
            notes.append(f"{subject.name}, {subject.way or 'itself'}: {reason}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="plugins, by short name, or 'commands' (default: everything)")
    parser.add_argument("--way", action="append", choices=WAYS,
                        help="a way to reach the plugins (default: all)")
    parser.add_argument("--size", type=int, default=3000, help="items in the small input")
    parser.add_argument("--all", action="store_true", help="list the good timings too")
    add_options(parser)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    notes: list[str] = []
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        timings = list(sweep(Bench(options, Path(scratch)), options, notes))
    bad = [timing for timing in timings if timing.stands_out()]
    listed = sorted(timings if options.all else bad, key=lambda timing: -timing.item_seconds)
    print_table(["what", "way", "growth of time", "of instructions", "µs an item"],
                [timing.cells() for timing in listed])
    seconds = time.monotonic() - start
    print(f"\n{len(bad)} of {len(timings)} timings stand out. The sweep took {seconds:.0f} s.\n")
    for note in notes:
        print(f"- Not timed: {note}")
    return 1 if bad else 0


if __name__ == "__main__":
    sys.exit(main())
