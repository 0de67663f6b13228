"""What the sweep times: each plugin in one or two shapes, and each command."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Callable, Iterator

import fleet
from bench import PACK_FILTER, WORKLOADS, Bench, Command, Failure, Word
from examples import Call, Data, ask, working_call
from ways import Ansible, Job, Process, in_ansible, in_process, playbook

MANY_CALLS = "many calls"
LARGE_INPUT = "one large input"
# Each value costs more in Ansible, so its inputs are smaller and its allowance larger.
ANSIBLE_SHRINKS = 10
ANSIBLE_ITEM_SECONDS = 300e-6

# Gives an expression and its variables for a size.
Sizer = Callable[[int], tuple[str, Data]]


@dataclass(frozen=True)
class Subject:
    name: str
    way: str
    job: Callable[[int], Job]
    size: int
    slow_seconds: float  # for each item


@dataclass(frozen=True)
class Shape:
    label: str
    of_size: Sizer
    slow_seconds: float = 5e-6
    shrinks: int = 1


def costly_shapes(kind: str, name: str) -> list[Shape]:
    """For plugins that start a program, ask the resolver, or are slow on purpose. Nothing made up
    from an example reaches these."""
    def calls(*arguments: str) -> list[Shape]:
        return [Shape(MANY_CALLS, Call(kind, name, list(arguments)).repeated, 10e-3, shrinks=500)]

    def large(expression: str) -> list[Shape]:
        return [Shape(LARGE_INPUT, lambda size: (expression, {"size": size}), 20e-6)]

    sealed = "('a secret' * size) | ansible.builtin.vault('key', salt='salt')"
    return {
        ("filter", "password_hash"): calls("'secret'", "'sha512'", "rounds=1000"),
        ("filter", "vault"): large(sealed),
        ("filter", "unvault"): large(f"{sealed} | {name}('key')"),
        ("test", "resolvable"): calls("'localhost'"),
        ("lookup", "pipe"): calls("'echo'") + large(f"query('{name}', '/usr/bin/seq %d' % size)"),
        ("lookup", "lines"): calls("'echo'") + large(f"query('{name}', '/usr/bin/seq %d' % size)"),
        ("lookup", "password"): calls("'/dev/null'")
        + large(f"query('{name}', '/dev/null', length=size)"),
    }.get((kind, name.rpartition(".")[2]), [])


def file_shapes(bench: Bench, name: str) -> list[Shape]:
    """For a lookup whose input is a file or a folder, where its terms only name it."""
    def of_file(arguments: str, line: str, size: int) -> tuple[str, Data]:
        file = bench.write(f"lines{size}", "".join(line % n for n in range(size)))
        return f"query('{name}', {arguments})", {"file": str(file), "last": f"key{size - 1}"}

    def of_folder(size: int) -> tuple[str, Data]:
        files = [bench.write(f"folder{size}/{n}.conf", "") for n in range(size)]
        return f"query('{name}', '{files[0].parent}/*.conf')", {}

    sizers: dict[str, Sizer] = {
        "file": partial(of_file, "file", "line %d\n"),
        "unvault": partial(of_file, "file", "line %d\n"),
        "url": partial(of_file, "'file://' ~ file", "line %d\n"),
        "template": partial(of_file, "file", "{{ %d + 1 }}\n"),
        "csvfile": partial(of_file, "last, file=file", "key%d\tvalue\tmore\n"),
        "ini": partial(of_file, "last, file=file, type='properties'", "key%d = value\n"),
        "fileglob": of_folder,
    }
    sizer = sizers.get(name.rpartition(".")[2])
    return [Shape("one large file", sizer, 20e-6)] if sizer else []


def parser_shapes(name: str) -> list[Shape]:
    """A document that is written twice over is no document, so these need their own."""
    def of_size(size: int) -> tuple[str, Data]:
        text = (json.dumps(fleet.make_services(size // 100 + 1)) if name.endswith("json")
                else fleet.yaml_of_size(30 * size))
        return f"text | {name}", {"text": text}

    is_parser = name.rpartition(".")[2] in ("from_json", "from_yaml", "from_yaml_all")
    return [Shape("one large document", of_size)] if is_parser else []


def example_shapes(bench: Bench, plugin: Data, largest: int) -> Iterator[Shape]:
    call = working_call(bench, plugin)
    if call is None:
        raise Failure("no example of it can be repeated")
    slow_seconds = 20e-6 if call.kind == "lookup" else 5e-6
    yield Shape(MANY_CALLS, call.repeated, slow_seconds)
    for only_input in (False, True):
        expression, variables = call.enlarged(largest, only_input)
        answer = ask(bench, [{"expr": f"({expression}) | string | length", "vars": variables}])[0]
        if variables != call.variables and "value" in answer:
            yield Shape(LARGE_INPUT, partial(call.enlarged, only_input=only_input), slow_seconds)
            return


def shapes_of(bench: Bench, plugin: Data, largest: int) -> list[Shape]:
    kind, name = plugin["type"], plugin["full_name"]
    documents = file_shapes(bench, name) if kind == "lookup" else parser_shapes(name)
    if (kind, plugin["name"]) == ("lookup", "url"):  # only ever given a file
        return documents
    return costly_shapes(kind, name) or [*example_shapes(bench, plugin, largest), *documents]


def plugin_subjects(bench: Bench, ansible: Ansible | None, plugin: Data, ways: list[str],
                    size: int) -> Iterator[Subject]:
    def job(way: str, of_size: Sizer, size: int) -> Job:
        if ansible is not None and way == "ansible":
            return in_ansible(ansible, *of_size(size))
        return in_process(bench, way, *of_size(size))

    for shape in shapes_of(bench, plugin, 10 * size):
        name = f"{plugin['type']} {plugin['full_name']}, {shape.label}"
        of_size = cache(shape.of_size)
        for way in ways:
            shrinks, slow = shape.shrinks, shape.slow_seconds
            if way == "ansible":
                shrinks, slow = max(shrinks, ANSIBLE_SHRINKS), max(slow, ANSIBLE_ITEM_SECONDS)
            yield Subject(name, way, partial(job, way, of_size), max(2, size // shrinks), slow)


def pack_subjects(bench: Bench) -> Iterator[Subject]:
    """Commands among more and more packs."""
    @cache
    def packs(count: int) -> str:
        folder = f"packs{count}/collections/ansible_collections/sweep/packs"
        bench.write_packs(f"{folder}/plugins/filter", count)
        bench.write(f"{folder}/galaxy.yml", "{namespace: sweep, name: packs, version: 1.0.0}")
        return folder

    def among_packs(words: list[str], count: int) -> Job:
        packs(count)
        return Process(bench, bench.host(*words, "--playbook-dir", f"packs{count}"))

    def export(count: int) -> Job:
        return Process(bench, bench.host("export", packs(count), "-o", "out"), writes="out")

    def check(count: int) -> Job:
        return Process(bench, bench.host("check", packs(count)))

    for words in (["which", PACK_FILTER], ["list"], ["doctor"], ["doc", "-t", "filter", "-l"],
                  ["config", "dump"], ["eval", f"1 | {PACK_FILTER}"]):
        yield Subject(f"command {words[0]}, many packs", "", partial(among_packs, words), 50, 2e-4)
    yield Subject("command export, many packs", "", export, 20, 5e-3)
    yield Subject("command check, many packs", "", check, 5, 0.1)


def input_subjects(bench: Bench, size: int) -> Iterator[Subject]:
    """Commands with more and more to read."""
    def host(*words: Word) -> Job:
        return Process(bench, bench.host(*words))

    def template(lines: int) -> Path:
        line = "{%% set v%d = %d %%}{%% if v%d is odd %%}{{ v%d | string | upper }}{%% endif %%}\n"
        return bench.write("long.j2", "".join(line % (n, n, n, n) for n in range(lines)))

    def requests(count: int) -> Job:
        lines = (json.dumps({"expr": f"n + {n}", "vars": {"n": n}}) + "\n" for n in range(count))
        file = bench.write("many.jsonl", "".join(lines))
        return Process(bench, bench.host("eval", "--batch", stdin=file))

    def tasks(count: int) -> Path:
        return playbook(bench, [f"{{{{ {n} | string }}}}" for n in range(count)])

    def report(count: int) -> Job:
        settings = {"ANSIBLE_CALLBACKS_ENABLED": "junit", "JUNIT_OUTPUT_DIR": "reports"}
        return Process(bench, Command(bench.host("test", tasks(count)).words, settings), "reports")

    def vars_file(count: int) -> Job:
        file = bench.write("vars.yml", fleet.yaml_of_size(300 * count))
        return host("eval", "machines | to_json | length", "-e", f"@{file}")

    def hosts(count: int) -> Job:
        inventory = bench.write_json("hosts.json", fleet.inventory(count + fleet.HOSTS_A_SERVICE))
        command = bench.host("render", WORKLOADS / "host.j2", "--inventory", inventory,
                             "-o", "hosts/{{ inventory_hostname }}")
        return Process(bench, command, writes="hosts")

    jobs: dict[str, Callable[[int], Job]] = {
        "render, a long template": lambda lines: host("render", template(lines)),
        "lint, a long template": lambda lines: host("lint", template(lines)),
        "test, many tasks": lambda count: host("test", tasks(count)),
        "test, many tasks in a JUnit report": report,
        "lint, many tasks": lambda count: host("lint", tasks(count)),
        "eval, many requests": requests,
        "eval, a long vars file": vars_file,
        "render, many hosts": hosts,
    }
    for name, job in jobs.items():
        yield Subject(f"command {name}", "", job, size // 4, 2e-4)
