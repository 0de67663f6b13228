"""The benchmark's comparisons. Each checks what the programs printed before it gives a ratio."""

from __future__ import annotations

import re
import shutil
import statistics
import subprocess
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Callable, Sequence

import fleet
from bench import PACK_FILTER, PEERS, WORKLOADS, Bench, Command, Failure, Unavailable

COMBINE = "ansible.builtin.combine"
CALLS_A_TURN = 20
MOST_REPEATS = 41
MEGABYTE = 1e6

# name: (the peer, rounds, how many times faster we must be)
TEMPLATES = {
    "loops": ("Jinja2", 200, 14.0),
    "macros": ("Jinja2", 200, 7.5),
    "chains": ("Jinja2", 200, 8.0),
    "zone": ("Jinja2", 200, 7.5),
    "scrape": ("Jinja2", 200, 8.0),
    "reshape": ("Ansible", 10, 100.0),
    "addresses": ("Ansible", 10, 500.0),
    "dhcp": ("Ansible", 1, 100.0),  # ten rounds would take Ansible minutes
}


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_bytes: int
    output: bytes


@dataclass(frozen=True)
class Speed:
    work: str
    peer: str
    ours: Measured
    theirs: Measured
    target: float | None


@dataclass(frozen=True)
class Memory:
    work: str
    peak_bytes: int
    allowed_bytes: int
    rule: str


Results = list[Speed | Memory]


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failure(f"expected that {what}")


def same_output(work: str, peer: str, ours: Measured, theirs: Measured,
                target: float | None) -> Speed:
    expect(ours.output and ours.output == theirs.output, f"{peer} prints what we print")
    return Speed(work, peer, ours, theirs, target)


class Rows:
    def __init__(self, bench: Bench, quick: bool, inja_prefix: Path | None) -> None:
        self.bench = bench
        self.quick = quick
        self.inja_prefix = inja_prefix

    def by_name(self) -> dict[str, Callable[[], Results]]:
        rows: dict[str, Callable[[], Results]] = {
            name: partial(self.template, name) for name in TEMPLATES
        }
        return rows | {
            "inja": self.inja, "which": self.which, "doc": self.doc, "eval": self.eval,
            "list": self.list_packs, "doc-list": self.doc_list, "test": self.test,
            "call": self.call, "yaml": self.yaml, "memory": self.memory, "fleet": self.fleet,
        }

    def scaled(self, size: int) -> int:
        return max(1, size // 100) if self.quick else size

    def first_run(self, command: Command) -> Measured:
        """GNU time gives the peak memory: a child of this process would inherit our own peak."""
        gnu_time = shutil.which("time")
        if gnu_time is None:
            raise Unavailable("GNU time is not installed")
        report = self.bench.scratch / "peak"
        run = self.bench.run(
            replace(command, words=[gnu_time, "-f", "%M", "-o", report, *command.words]))
        return Measured(run.seconds, int(report.read_text()) * 1024, run.output)

    def in_turns(self, commands: Sequence[Command],
                 prepare: Callable[[], None] = lambda: None) -> list[Measured]:
        """The medians of the runs that fit in three seconds each, after one that warms the caches.

        The commands take turns, so that a change in the machine's pace meets them all.
        """
        firsts = []
        for command in commands:
            prepare()
            firsts.append(self.first_run(command))
        repeats = [min(MOST_REPEATS, int((0.05 if self.quick else 3) / first.seconds))
                   for first in firsts]
        times: list[list[float]] = [[] for _ in commands]
        for _, at in sorted(((turn + 0.5) / count, at) for at, count in enumerate(repeats)
                            for turn in range(count)):
            prepare()
            times[at].append(self.bench.run(commands[at]).seconds)
        return [replace(first, seconds=statistics.median(each or [first.seconds]))
                for first, each in zip(firsts, times)]

    def measure(self, command: Command) -> Measured:
        return self.in_turns([command])[0]

    def variables(self, rounds: int) -> Path:
        return self.bench.write_json("vars.json", fleet.variables(rounds, 5 if self.quick else 100))

    def render(self, name: str, variables: Path) -> Command:
        return self.bench.host("render", WORKLOADS / f"{name}.j2", "-e", f"@{variables}")

    def template(self, name: str) -> Results:
        peer, rounds, target = TEMPLATES[name]
        variables = self.variables(self.scaled(rounds))
        ours, theirs = self.in_turns([
            self.render(name, variables),
            self.bench.engine(peer.lower(), WORKLOADS / f"{name}.j2", variables)])
        count = self.scaled(rounds)
        work = f"`{name}.j2`, {count} round{'' if count == 1 else 's'}"
        return [same_output(work, peer, ours, theirs, target)]

    def built_inja(self) -> Path:
        """Kept in the build folder, since it takes a while to compile."""
        prefix = self.inja_prefix or self.bench.build / "conformance/benchmarks/inja"
        program = self.bench.build / "conformance/benchmarks/inja_render"
        try:
            if not (prefix / "include/inja").exists() and self.inja_prefix is None:
                subprocess.run(["micromamba", "create", "-qy", "-c", "conda-forge", "-p", prefix,
                                "inja"], check=True, stdout=subprocess.DEVNULL)
            if not program.exists():
                subprocess.run(["c++", "-std=c++17", "-O2", "-DNDEBUG", f"-I{prefix}/include",
                                PEERS / "inja_render.cxx", "-o", program], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise Unavailable(f"inja could not be built; see --inja ({error})") from error
        return program

    def inja(self) -> Results:
        """It has no macros and no filters that take a list, so it can express only this one."""
        rounds = self.scaled(200)
        variables = self.variables(rounds)
        theirs = self.measure(Command([self.built_inja(), PEERS / "loops.inja", variables]))
        ours = self.measure(self.render("loops", variables))
        return [same_output(f"`loops.j2`, {rounds} rounds", "inja", ours, theirs, None)]

    @cached_property
    def ansible_doc(self) -> Measured:
        measured = self.measure(self.bench.ansible("ansible-doc", "-t", "filter", COMBINE))
        expect(COMBINE.encode() in measured.output, "ansible-doc shows the page")
        return measured

    def beside_ansible_doc(self, work: str, command: Command, pattern: str, target: int) -> Results:
        ours = self.measure(command)
        expect(re.search(pattern, ours.output.decode()), f"the output matches {pattern}")
        return [Speed(work, "`ansible-doc` of one filter", ours, self.ansible_doc, target)]

    def which(self) -> Results:
        return self.beside_ansible_doc("`which`", self.bench.host("which", COMBINE), r"\.so\n", 150)

    def doc(self) -> Results:
        command = self.bench.host("doc", "-t", "filter", COMBINE)
        return self.beside_ansible_doc("`doc`", command, "list_merge", 150)

    def eval(self) -> Results:
        command = self.bench.host("eval", "{'a': 1} | combine({'b': 2}) | length")
        return self.beside_ansible_doc("`eval`", command, r"^2\n", 150)

    def list_packs(self) -> Results:
        count = self.scaled(1000)
        self.bench.write_packs("many/filter_plugins", count)
        command = self.bench.host("list", "--playbook-dir", "many")
        last = f"successor_{count - 1:05}"
        return self.beside_ansible_doc(f"`list`, {count:,} packs", command, last, 10)

    def doc_list(self) -> Results:
        words = ("-t", "filter", "-l", "ansible.builtin")
        theirs = self.measure(self.bench.ansible("ansible-doc", *words))
        ours = self.measure(self.bench.host("doc", *words))
        names = re.compile(rb"^ansible\.builtin\.\w+", re.MULTILINE)
        expect(set(names.findall(ours.output)) >= set(names.findall(theirs.output)) > set(),
               "we list every filter that ansible-doc lists")
        return [Speed("`doc -t filter -l`", "`ansible-doc -l`", ours, theirs, 20)]

    def test(self) -> Results:
        def recap(command: Command) -> Measured:
            measured = self.measure(command)
            return replace(measured, output=b" ".join(measured.output.split()[-7:]))

        playbook = WORKLOADS / "checks.yml"
        theirs = recap(self.bench.ansible("ansible-playbook", playbook))
        ours = recap(self.bench.host("test", playbook))
        return [same_output("`test`, 6 tasks", "`ansible-playbook`", ours, theirs, 100)]

    def one_call(self, turns: int, render: Callable[[Path, Path], Command]) -> Measured:
        """A loop of chained calls, less the same loop with none."""
        variables = self.bench.write_json("turns.json", {"turns": turns})

        def loop(value: str) -> Measured:
            template = self.bench.write("calls.j2", (
                f"{{% for i in range(turns) if {value} != i + {CALLS_A_TURN} %}}wrong"
                "{% else %}right{% endfor %}"))
            measured = self.measure(render(template, variables))
            expect(measured.output == b"right", "each call adds one")
            return measured

        calls = loop("i" + f" | {PACK_FILTER}" * CALLS_A_TURN)
        extra = calls.seconds - loop(f"{CALLS_A_TURN} + i").seconds
        return replace(calls, seconds=extra / (turns * CALLS_A_TURN))

    def call(self) -> Results:
        self.bench.write_packs("one/filter_plugins", 1)
        theirs = self.one_call(self.scaled(10_000), partial(
            self.bench.engine, "ansible", ANSIBLE_FILTER_PLUGINS=str(PEERS / "filter_plugins")))
        ours = self.one_call(self.scaled(500_000), lambda template, variables: self.bench.host(
            "render", template, "-e", f"@{variables}", "--playbook-dir", "one"))
        return [Speed("a call into an outside pack", "a filter in Ansible", ours, theirs, 150)]

    def yaml(self) -> Results:
        file = self.bench.write("large.yml", fleet.yaml_of_size(self.scaled(5_000_000)))
        size = file.stat().st_size
        work = f"loading {size / MEGABYTE:.1f} MB of YAML"
        theirs = self.measure(self.bench.engine("load", file, "machines"))
        ours = self.measure(self.bench.host("eval", "machines | length", "-e", f"@{file}"))
        return [same_output(work, "Ansible's loader", ours, theirs, 10),
                Memory(work, ours.peak_bytes, 10 * size, "10× the file")]

    def memory(self) -> Results:
        rounds = self.scaled(200)
        results: Results = []
        for name in TEMPLATES:
            once = self.first_run(self.render(name, self.variables(1)))
            often = self.first_run(self.render(name, self.variables(rounds)))
            results.append(Memory(f"`{name}.j2`, {rounds} rounds", often.peak_bytes,
                                  once.peak_bytes + 2 * len(often.output),
                                  "1 round, plus twice the output"))
        return results

    def fleet(self) -> Results:
        hosts = self.scaled(10_000)
        inventory = self.bench.write_json("inventory.json", fleet.inventory(hosts))
        out = self.bench.scratch / "out"

        commands = [self.bench.host("render", WORKLOADS / "host.j2", "--inventory", inventory,
                                    "-o", "out/{{ inventory_hostname }}.conf", "-j", cores)
                    for cores in ("2", "1")]
        clear = partial(shutil.rmtree, out, ignore_errors=True)

        def files_of(command: Command) -> dict[str, str]:
            clear()
            self.bench.run(command)
            return {path.name: path.read_text() for path in out.iterdir()}

        two, one = map(files_of, commands)
        expect(len(one) == hosts and two == one, "each host has the same file either way")
        results: Results = []
        folders: dict[str, Callable[[], None]] = {
            "new files": clear, "files that are up to date": lambda: None}
        for state, prepare in folders.items():
            ours, theirs = self.in_turns(commands, prepare)
            results.append(Speed(f"a fleet of {hosts:,} hosts, {state}, `-j 2`", "`-j 1`",
                                 ours, theirs, 1.7))
        return results
