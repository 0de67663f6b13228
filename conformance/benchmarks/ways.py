"""The ways in to a plugin. Each turns an expression and its variables into a job to time."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bench import PEERS, Bench, Command, Failure
from examples import Data

WAYS = ("eval", "render", "batch", "test", "library", "ansible")
CPU_LIMIT = 10
# Ansible lets nothing take the name ansible.builtin, so those packs go there under this one.
EXPORTED_BUILTIN = "plugin_host.builtin"


class Job(Protocol):
    def time(self) -> tuple[float, int]:
        """CPU seconds, and the size of the output."""

    def count_instructions(self) -> int | None:
        """None where they cannot be counted."""


@dataclass(frozen=True)
class Process:
    bench: Bench
    command: Command
    writes: str = ""  # a folder, which each run must find missing

    def time(self) -> tuple[float, int]:
        self.clear()
        run = self.bench.run(self.command, CPU_LIMIT)
        if run.output.startswith(b'{"error"'):
            raise Failure(run.output[:200].decode(errors="replace").strip())
        return run.cpu_seconds, len(run.output)

    def count_instructions(self) -> int | None:
        valgrind = shutil.which("valgrind")
        if valgrind is None:
            return None
        self.clear()
        words = [valgrind, "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts",
                 *self.command.words]
        try:
            self.bench.run(Command(words, self.command.environment, self.command.stdin))
        except Failure:  # `check` cannot confine a plugin under valgrind
            return None
        return int((self.bench.scratch / "counts").read_text().rpartition("summary:")[2])

    def clear(self) -> None:
        if self.writes:
            shutil.rmtree(self.bench.scratch / self.writes, ignore_errors=True)


class Ansible:
    """One Ansible process that has our collections, exported. It starts again if it dies."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.command = bench.ansible("python3", PEERS / "ansible_timer.py",
                                     ANSIBLE_COLLECTIONS_PATH="exported")
        self.child: subprocess.Popen[str] | None = None
        namespace, name = EXPORTED_BUILTIN.split(".")
        renamed = bench.scratch / "ansible_collections" / namespace / name
        shutil.copytree(bench.collection("ansible.builtin") / "plugins", renamed / "plugins")
        (renamed / "galaxy.yml").write_text(
            json.dumps({"namespace": namespace, "name": name, "version": "1.0.0"}))
        for folder in (renamed, bench.collection("plugin_host.net")):
            bench.run(bench.host("export", folder, "-o", "exported"))

    def ask(self, request: Data) -> Data:
        if self.child is None:
            self.child = subprocess.Popen(
                self.command.words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                stderr=subprocess.DEVNULL, cwd=self.bench.scratch,
                env=self.bench.environment | self.command.environment)
        assert self.child.stdout is not None
        print(json.dumps(request), file=self.child.stdin, flush=True)
        if line := self.child.stdout.readline():
            return dict(json.loads(line))
        self.close()
        raise Failure(f"Ansible died, or took more than {CPU_LIMIT} s")

    def close(self) -> None:
        if self.child is not None:
            self.child.communicate()
            self.child = None


@dataclass(frozen=True)
class InAnsible:
    ansible: Ansible
    template: Path
    variables: Path

    def time(self) -> tuple[float, int]:
        answer = self.ansible.ask({"template": str(self.template),
                                   "variables": str(self.variables), "cpu_limit": CPU_LIMIT})
        if "error" in answer:
            raise Failure(" ".join(answer["error"].split())[:200])
        return answer["cpu_seconds"], len(answer["output"])

    def count_instructions(self) -> None:
        return None


def playbook(bench: Bench, messages: list[str]) -> Path:
    tasks = [{"debug": {"msg": message}} for message in messages]
    return bench.write_json("play.yml", [{"hosts": "localhost", "tasks": tasks}])


def exported_names(text: str) -> str:
    return re.sub(r"\bansible\.builtin\.", EXPORTED_BUILTIN + ".", text)


def in_ansible(ansible: Ansible, expression: str, variables: Data) -> Job:
    template = ansible.bench.write("sweep.j2", exported_names(f"{{{{ {expression} }}}}"))
    file = ansible.bench.write("vars.json", exported_names(json.dumps(variables)))
    return InAnsible(ansible, template, file)


def in_process(bench: Bench, way: str, expression: str, variables: Data) -> Job:
    if way == "batch":
        request = bench.write_json("request.jsonl", {"expr": expression, "vars": variables})
        return Process(bench, bench.host("eval", "--batch", stdin=request))
    source = f"{{{{ {expression} }}}}"
    template, file = bench.write("sweep.j2", source), bench.write_json("vars.json", variables)
    return Process(bench, {
        "eval": bench.host("eval", expression, "-e", f"@{file}"),
        "render": bench.host("render", template, "-e", f"@{file}"),
        "test": bench.host("test", playbook(bench, [source]), "-e", f"@{file}"),
        "library": Command([bench.build / "conformance/benchmarks/embedded", template, file]),
    }[way])
