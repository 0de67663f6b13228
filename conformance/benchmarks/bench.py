"""What the benchmark and the sweep share: the programs, a scratch folder, and timing a process."""

from __future__ import annotations

import argparse
import json
import os
import resource
import shutil
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Sequence

HERE = Path(__file__).resolve().parent
WORKLOADS = HERE / "workloads"
PEERS = HERE / "peers"
PACK_FILTER = "successor_00000"
MEMORY_LIMIT = 4 << 30

Word = str | Path


class Unavailable(Exception):
    """A peer is not installed."""


class Failure(Exception):
    """A program failed, or gave the wrong output."""


@dataclass(frozen=True)
class Command:
    words: Sequence[Word]
    environment: dict[str, str] = field(default_factory=dict)
    stdin: Word = os.devnull


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    output: bytes


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build", metavar="DIR",
                        help="the build folder (default: build)")
    parser.add_argument("--ansible", metavar="DIR",
                        help="the folder that has ansible-playbook (default: search PATH)")


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for cells in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(cells) + " |")


class Bench:
    """Programs run in the scratch folder, and see none of the user's settings."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.build: Path = options.build.resolve()
        self.scratch = scratch
        playbook = shutil.which("ansible-playbook", path=options.ansible)
        self.ansible_folder = Path(playbook).resolve().parent if playbook else None
        # With no Ansible on our PATH, no installed ansible.utils hides the fallback.
        self.environment = {"HOME": str(scratch), "PATH": str(scratch), "LC_ALL": "C.UTF-8"}

    def collection(self, name: str) -> Path:
        root = self.build / "lib/plugin-host/collections/ansible_collections"
        return root.joinpath(*name.split("."))

    def host(self, *words: Word, stdin: Word = os.devnull) -> Command:
        return Command([self.build / "bin/plugin-host", *words], stdin=stdin)

    def ansible(self, program: str, *words: Word, **environment: str) -> Command:
        if self.ansible_folder is None:
            raise Unavailable("no ansible-playbook was found; see --ansible")
        path = f"{self.ansible_folder}{os.pathsep}{os.defpath}"
        return Command([self.ansible_folder / program, *words], {"PATH": path, **environment})

    def engine(self, *words: Word, **environment: str) -> Command:
        return self.ansible("python3", PEERS / "engines.py", *words, **environment)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def write_json(self, name: str, data: Any) -> Path:
        return self.write(name, json.dumps(data) + "\n")

    def write_packs(self, folder: str, count: int) -> None:
        """Each has one filter, with a name and a sidecar of its own."""
        pack = (self.build / "conformance/benchmarks/successor.so").read_bytes()
        sidecar = (HERE / "successor.yml").read_text()
        for number in range(count):
            name = f"successor_{number:05}"
            self.write(f"{folder}/{name}.so", pack.replace(PACK_FILTER.encode(), name.encode()))
            self.write(f"{folder}/{name}.yml", sidecar.replace(PACK_FILTER, name))

    def run(self, command: Command, cpu_limit: int = 300) -> Run:
        out, err = self.scratch / "stdout", self.scratch / "stderr"
        with open(command.stdin, "rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
            start = time.perf_counter()
            child = subprocess.Popen(command.words, stdin=stdin, stdout=stdout, stderr=stderr,
                                     cwd=self.scratch, env=self.environment | command.environment)
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (cpu_limit, cpu_limit))
            resource.prlimit(child.pid, resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        if child.returncode < 0:
            raise Failure(f"ended by signal {-child.returncode} after {cpu_seconds:.1f} s")
        if child.returncode > 0:
            said = err.read_text(errors="replace") or out.read_text(errors="replace")
            error = said[max(0, said.rfind("[ERROR]")):].strip()
            raise Failure(f"exit status {child.returncode}: {' '.join(error.split())[:200]}")
        return Run(seconds, cpu_seconds, out.read_bytes())
