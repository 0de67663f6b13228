"""Finds a call of each plugin in its sidecar's examples, and makes larger inputs from it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Iterator

from bench import Bench

Data = dict[str, Any]

# For a filter or a test whose examples reach it only through another, such as `select`.
PLAIN_ARGUMENTS = [
    ["[3, 1, 2]"], ["{'rc': 0}"], ["'text'"], ["7"], ["'[1, 2]'"], ["'2024-01-02 03:04:05'"],
    ["'text'", "'x'"], ["[3, 1, 2]", "[3, 1, 2]"], ["1", "[3, 1, 2]"], ["'/'", "'/'"],
]
KEYWORD = re.compile(r"\w+\s*=[^=]")
TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|.""", re.DOTALL)


@dataclass(frozen=True)
class Call:
    """`arguments` are source text, and start with the input of a filter or a test."""

    kind: str
    name: str
    arguments: list[str]
    variables: Data = field(default_factory=dict)

    def expression(self) -> str:
        if self.kind == "lookup":
            return f"query({', '.join([repr(self.name), *self.arguments])})"
        operator = "|" if self.kind == "filter" else "is"
        return f"({self.arguments[0]}) {operator} {self.name}({', '.join(self.arguments[1:])})"

    def repeated(self, count: int) -> tuple[str, Data]:
        loop = f"{{% for turn in range({count}) %}}{{% set _ = {self.expression()} %}}"
        return "repeated", self.variables | {"repeated": loop + "{% endfor %}done"}

    def enlarged(self, size: int, only_input: bool) -> tuple[str, Data]:
        """Text is enlarged only as the input, since elsewhere it is a pattern or a name."""
        variables = dict(self.variables)
        for place, name in enumerate(self.arguments[:1] if only_input else self.arguments):
            if name in variables and (place == 0 or not isinstance(variables[name], str)):
                variables[name] = enlarge(variables[name], size)
        return self.expression(), variables


def vary(value: Any, number: int) -> Any:
    """A value of the same shape that differs for each number, in no sorted order."""
    if isinstance(value, str):
        if re.match(r"\d+\.\d+\.\d+\.\d+", value):
            return f"10.{number % 251}.{number // 251 % 256}.{number // 64256}"
        return f"{value}{number * 7919 % 1000003}"
    if isinstance(value, list):
        return [vary(item, number) for item in value]
    if isinstance(value, dict):
        return {key: vary(item, number) for key, item in value.items()}
    return value + number * 7919 % 1000003 if type(value) in (int, float) else value


def enlarge(value: Any, size: int) -> Any:
    if not value or not isinstance(value, (str, list, dict)):
        return value
    if isinstance(value, str):
        return value * size
    if isinstance(value, list):
        return value + [vary(value[n % len(value)], n) for n in range(size)]
    pairs = list(value.items()) * (size // len(value))
    return value | {vary(key, n): item for n, (key, item) in enumerate(pairs)}


def split_arguments(source: str) -> list[str]:
    """Of the text after a call's opening bracket."""
    arguments, depth = [""], 0
    for token in TOKEN.findall(source):
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            break
        if token == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += token
    return [argument.strip() for argument in arguments if argument.strip()]


def find_arguments(kind: str, name: str, example: str) -> list[str] | None:
    name = rf"(?:\w+\.\w+\.)?{re.escape(name)}"
    if kind == "lookup":
        found = re.search(rf"(?:lookup|query|q)\('{name}'", example)
        return split_arguments(example[found.end():]) if found else None
    operator = r"\|" if kind == "filter" else "is(?: not)?"
    found = re.match(rf"{{{{ (.+?) {operator} {name}(\(| )", example, re.DOTALL)
    if not found:
        return None
    return [found[1], *(split_arguments(example[found.end():]) if found[2] == "(" else [])]


def ask(bench: Bench, requests: list[Data]) -> list[Data]:
    lines = bench.write("asked.jsonl", "".join(json.dumps(one) + "\n" for one in requests))
    answers = bench.run(bench.host("eval", "--batch", stdin=lines)).output
    return [json.loads(line) for line in answers.splitlines()]


def with_variables(bench: Bench, call: Call) -> Call:
    """Moves each positional argument into a variable, where it can be enlarged."""
    arguments, variables = list(call.arguments), dict(call.variables)
    answers = ask(bench, [{"expr": source, "vars": variables} for source in arguments])
    for place, answer in enumerate(answers):
        if "value" in answer and not KEYWORD.match(arguments[place]):
            arguments[place] = f"argument{place}"
            variables[arguments[place]] = answer["value"]
    return replace(call, arguments=arguments, variables=variables)


def calls_in(bench: Bench, plugin: Data) -> Iterator[Call]:
    sidecar = Path(plugin["file"]).with_name(plugin["name"] + ".yml")
    read = "(lookup('file', path) | from_yaml).EXAMPLES | from_yaml"
    entries = ask(bench, [{"expr": read, "vars": {"path": str(sidecar)}}])[0].get("value") or {}
    for example in entries.values():
        if arguments := find_arguments(plugin["type"], plugin["name"], str(example)):
            call = Call(plugin["type"], plugin["full_name"], arguments, entries)
            yield with_variables(bench, call)
            yield call
    if plugin["type"] != "lookup":
        for arguments in PLAIN_ARGUMENTS:
            yield with_variables(bench, Call(plugin["type"], plugin["full_name"], arguments))


def working_call(bench: Bench, plugin: Data) -> Call | None:
    for call in calls_in(bench, plugin):
        if "value" in ask(bench, [{"expr": call.expression(), "vars": call.variables}])[0]:
            return call
    return None


def callable_plugins(bench: Bench) -> list[Data]:
    """A name such as `==` cannot follow `is`, and is an alias of one that can."""
    return [
        plugin
        for plugin in json.loads(bench.run(bench.host("list", "--json")).output)
        if plugin["type"] != "callback" and plugin["form"] == "pack"
        and plugin["name"].isidentifier()
    ]
