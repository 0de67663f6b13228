#!/usr/bin/env python3
"""Times every plugin and command on a small input and on one ten times as large.

Lists what grows faster than its input and its output do, and what is slow for each item. Times are
CPU time, less that of a tiny input. Exits with 1 when it lists anything.
"""

from __future__ import annotations

import argparse
import json
import shutil
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

import fleet
from bench import PACK_FILTER, WORKLOADS, Bench, Command, Failure, add_options, print_table
from examples import LEFT_OUT, Call, Data, ask, callable_plugins, working_call

WAYS = ("eval", "render", "batch", "test", "ansible")
MOST_GROWTH = 12
NOISE_SECONDS = 0.002
CPU_LIMIT = 10
EXPORTED = "plugin_host.net"

Shape = Callable[[int], tuple[str, Data]]


@dataclass(frozen=True)
class Subject:
    name: str
    way: str
    command: Callable[[int], Command]
    size: int
    slow_seconds: float  # for each item


@dataclass(frozen=True)
class Timing:
    subject: Subject
    growth: float  # of the time, had the output grown no more than tenfold
    item_seconds: float

    def is_bad(self) -> bool:
        return self.growth > MOST_GROWTH or self.item_seconds > self.subject.slow_seconds


def time_subject(bench: Bench, subject: Subject, tries: int) -> Timing:
    def least(size: int) -> tuple[float, int]:
        command = subject.command(size)
        runs = [bench.run(command, CPU_LIMIT) for _ in range(tries)]
        if runs[0].output.startswith(b'{"error"'):
            raise Failure(runs[0].output[:200].decode(errors="replace").strip())
        return min(run.cpu_seconds for run in runs), len(runs[0].output)

    start_up, _ = least(1)
    small, small_output = least(subject.size)
    large, large_output = least(10 * subject.size)
    excess_output = max(1, large_output / max(small_output, 100) / 10)
    extra = (large - start_up) / excess_output
    growth = extra / max(small - start_up, NOISE_SECONDS, start_up / 10)
    return Timing(subject, growth, extra / (10 * subject.size))


def evaluating(bench: Bench, way: str, shape: Shape, size: int) -> Command:
    expression, variables = shape(size)
    if way == "batch":
        request = bench.write_json("request.jsonl", {"expr": expression, "vars": variables})
        return bench.host("eval", "--batch", stdin=request)
    file = bench.write_json("vars.json", variables)
    if way == "eval":
        return bench.host("eval", expression, "-e", f"@{file}")
    if way == "test":
        return bench.host("test", playbook(bench, [f"{{{{ {expression} }}}}"]), "-e", f"@{file}")
    template = bench.write("sweep.j2", f"{{{{ {expression} }}}}")
    if way == "render":
        return bench.host("render", template, "-e", f"@{file}")
    return bench.engine("ansible", template, file, ANSIBLE_COLLECTIONS_PATH="exported")


def playbook(bench: Bench, messages: list[str]) -> Path:
    tasks = [{"debug": {"msg": message}} for message in messages]
    return bench.write_json("play.yml", [{"hosts": "localhost", "tasks": tasks}])


def shapes_of(bench: Bench, call: Call) -> Iterator[tuple[str, Shape]]:
    yield "many calls", call.repeated
    for only_input in (False, True):
        expression, variables = call.enlarged(30, only_input)
        answer = ask(bench, [{"expr": expression, "vars": variables}])[0]
        if variables != call.variables and "value" in answer:
            yield "one large input", partial(call.enlarged, only_input=only_input)
            return


def plugin_subjects(bench: Bench, plugin: Data, ways: list[str], size: int) -> Iterator[Subject]:
    if plugin["name"] in LEFT_OUT[plugin["type"]]:
        raise Failure("it starts a program, uses the network or is slow on purpose")
    call = working_call(bench, plugin)
    if call is None:
        raise Failure("no example of it can be repeated")
    for label, shape in shapes_of(bench, call):
        name = f"{call.kind} {call.name}, {label}"
        for way in ways:
            command = partial(evaluating, bench, way, shape)
            if way != "ansible":
                yield Subject(name, way, command, size, 20e-6 if call.kind == "lookup" else 5e-6)
            elif plugin["collection"] == EXPORTED:
                yield Subject(name, way, command, size // 2, 200e-6)


def command_subjects(bench: Bench, size: int) -> Iterator[Subject]:
    def packs(count: int) -> str:
        folder = f"packs{count}/collections/ansible_collections/sweep/packs"
        bench.write_packs(f"{folder}/plugins/filter", count)
        bench.write(f"{folder}/galaxy.yml", "{namespace: sweep, name: packs, version: 1.0.0}")
        return folder

    def among_packs(words: list[str], count: int) -> Command:
        packs(count)
        return bench.host(*words, "--playbook-dir", f"packs{count}")

    def export(count: int) -> Command:
        shutil.rmtree(bench.scratch / "out", ignore_errors=True)
        return bench.host("export", packs(count), "-o", "out")

    def template(lines: int) -> Path:
        line = "{%% set v%d = %d %%}{%% if v%d is odd %%}{{ v%d | string | upper }}{%% endif %%}\n"
        return bench.write("long.j2", "".join(line % (n, n, n, n) for n in range(lines)))

    def requests(count: int) -> Command:
        lines = (json.dumps({"expr": f"n + {n}", "vars": {"n": n}}) + "\n" for n in range(count))
        return bench.host("eval", "--batch", stdin=bench.write("many.jsonl", "".join(lines)))

    def tasks(count: int) -> Path:
        return playbook(bench, [f"{{{{ {n} | string }}}}" for n in range(count)])

    def vars_file(count: int) -> Command:
        file = bench.write("vars.yml", fleet.yaml_of_size(300 * count))
        return bench.host("eval", "machines | to_json | length", "-e", f"@{file}")

    def hosts(count: int) -> Command:
        shutil.rmtree(bench.scratch / "hosts", ignore_errors=True)
        inventory = bench.write_json("hosts.json", fleet.inventory(count + fleet.HOSTS_A_SERVICE))
        return bench.host("render", WORKLOADS / "host.j2", "--inventory", inventory,
                          "-o", "hosts/{{ inventory_hostname }}")

    for words in (["which", PACK_FILTER], ["list"], ["doctor"], ["doc", "-t", "filter", "-l"],
                  ["config", "dump"], ["eval", f"1 | {PACK_FILTER}"]):
        yield Subject(f"command {words[0]}, many packs", "", partial(among_packs, words), 50, 2e-4)
    yield Subject("command export, many packs", "", export, 20, 5e-3)
    yield Subject("command check, many packs", "", lambda n: bench.host("check", packs(n)), 5, 0.1)
    commands: dict[str, Callable[[int], Command]] = {
        "render, a long template": lambda lines: bench.host("render", template(lines)),
        "lint, a long template": lambda lines: bench.host("lint", template(lines)),
        "test, many tasks": lambda count: bench.host("test", tasks(count)),
        "lint, many tasks": lambda count: bench.host("lint", tasks(count)),
        "eval, many requests": requests,
        "eval, a long vars file": vars_file,
        "render, many hosts": hosts,
    }
    for name, command in commands.items():
        yield Subject(f"command {name}", "", command, size // 4, 2e-4)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="plugins, by short name, or 'commands' (default: everything)")
    parser.add_argument("--way", action="append", choices=WAYS,
                        help="a way to reach the plugins (default: all but ansible)")
    parser.add_argument("--size", type=int, default=3000, help="items in the small input")
    parser.add_argument("--all", action="store_true", help="list the good timings too")
    add_options(parser)
    return parser.parse_args()


def sweep(bench: Bench, options: argparse.Namespace, notes: list[str]) -> Iterator[Timing]:
    ways = options.way or list(WAYS[:-1])
    plugins = callable_plugins(bench)
    if "ansible" in ways:
        pack = next(Path(one["file"]) for one in plugins if one["collection"] == EXPORTED)
        bench.run(bench.host("export", pack.parents[2], "-o", "exported"))
    subjects: list[Subject] = []
    for plugin in plugins:
        if not options.names or plugin["name"] in options.names:
            try:
                subjects += plugin_subjects(bench, plugin, ways, options.size)
            except Failure as reason:
                notes.append(f"{plugin['type']} {plugin['full_name']}: {reason}")
    if not options.names or "commands" in options.names:
        subjects += command_subjects(bench, options.size)

    for done, subject in enumerate(subjects):
        if sys.stderr.isatty():
            print(f"{done}/{len(subjects)}", end="\r", file=sys.stderr)
        try:
            timing = time_subject(bench, subject, tries=1)
            yield time_subject(bench, subject, tries=3) if timing.is_bad() else timing
        except Failure as reason:
            notes.append(f"{subject.name} {subject.way}: {reason}")


def main() -> int:
    options = parse_options()
    notes: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        timings = list(sweep(Bench(options, Path(scratch)), options, notes))
    bad = [timing for timing in timings if timing.is_bad()]
    listed = sorted(timings if options.all else bad, key=lambda timing: -timing.item_seconds)
    print_table(["what", "way", "growth", "µs an item"], [
        [one.subject.name, one.subject.way, f"{one.growth:.1f}×", f"{one.item_seconds * 1e6:.2f}"]
        for one in listed
    ])
    print(f"\n{len(bad)} of {len(timings)} timings stand out.\n")
    for note in notes:
        print(f"- Not timed: {note}")
    return 1 if bad else 0


if __name__ == "__main__":
    sys.exit(main())
