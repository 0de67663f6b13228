#!/usr/bin/env python3
"""Asks `plugin-host eval --batch` the questions of case files, and compares its answers."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Case = dict[str, Any]
REQUEST_KEYS = ("expr", "string", "template", "when", "vars", "vars_yaml")
INHERITED = ("PATH", "ASAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS")
FAILURES_SHOWN = 20


def parse_lines(data: bytes) -> list[Case]:
    return [json.loads(line) for line in data.split(b"\n") if line]


def write_files(cases: list[Case], folder: str) -> None:
    for case in cases:
        for name, text in case.get("files", {}).items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())


def ask(program: Path, cases: list[Case]) -> subprocess.CompletedProcess[bytes]:
    """One process answers them all, in a scratch folder and with none of the user's settings."""
    requests = [{key: case[key] for key in REQUEST_KEYS if key in case} for case in cases]
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
        write_files(cases, folder)
        return subprocess.run(
            [program.resolve(), "eval", "--batch"],
            input="".join(json.dumps(request) + "\n" for request in requests).encode(),
            capture_output=True,
            cwd=folder,
            env=environment | {"HOME": home, "TZ": "UTC", "LC_ALL": "C.UTF-8"},
        )


def spelled(value: Any, unordered: bool) -> str:
    """A form in which 1, 1.0 and true differ, and so do two orders of the same keys."""
    if unordered and isinstance(value, list):
        return json.dumps(sorted(json.dumps(item) for item in value))
    return json.dumps(value)


def agrees(case: Case, answer: Case) -> bool:
    if case.get("error"):
        return bool(answer.get("error"))
    if "value" not in answer:
        return False
    unordered = case.get("unordered", False)
    return spelled(answer["value"], unordered) == spelled(case["value"], unordered)


def check(program: Path, path: Path) -> bool:
    cases = parse_lines(path.read_bytes())
    done = ask(program, cases)
    answers = parse_lines(done.stdout)
    wrong = [index for index, pair in enumerate(zip(cases, answers)) if not agrees(*pair)]
    for index in wrong[:FAILURES_SHOWN]:
        print(f"{path}:{index + 1}: {json.dumps(cases[index])}")
        print(f"    got {json.dumps(answers[index])}")
    finished = done.returncode == 0 and len(answers) == len(cases)
    if not finished:
        print(f"{path}:{len(answers) + 1}: the program ended with status {done.returncode}")
        print(done.stderr.decode(errors="replace")[-2000:])
    print(f"{path.name}: {len(answers) - len(wrong)} of {len(cases)} agree")
    return bool(cases) and finished and not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the plugin-host to ask")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    results = [check(arguments.program, path) for path in arguments.files]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
