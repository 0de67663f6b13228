#!/usr/bin/env python3
"""Times an address filter under `map` in a real play, by the CPU time of the whole run.

Ansible needs ansible.utils and netaddr. Each figure is the best of three runs, less the same play
with no filter.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from bench import Bench, Failure, Unavailable, add_options

COUNT = 20_000
RUNS = 3
OURS = "plugin_host.net.ipaddr"
THEIRS = "ansible.utils.ipaddr"
IDLE = "nothing"

IDLE_FILTER = """
class FilterModule:
    def filters(self):
        return {"nothing": lambda value, query: value}
"""


def prepare(bench: Bench) -> None:
    bench.run(bench.host("export", bench.collection("plugin_host.net"), "-o", "collections"))
    bench.write("filter_plugins/nothing.py", IDLE_FILTER)
    addresses = [f"10.{i // 250}.{i % 250}.{i % 200 + 1}/24" for i in range(COUNT)]
    bench.write_json("addresses.json", {"addresses": addresses})


def cpu_seconds(bench: Bench, plugin: str | None) -> float:
    step = f"map('{plugin}', 'network') | " if plugin else ""
    task = {"assert": {"that": f"addresses | {step}select | list | length == {COUNT}"}}
    bench.write_json("play.yml", [{"hosts": "localhost", "gather_facts": False, "tasks": [task]}])
    words = ["-i", "localhost,", "-c", "local", "-e", "@addresses.json", "play.yml"]
    return bench.run(bench.ansible("ansible-playbook", *words)).cpu_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    plugins = [None, OURS, IDLE, THEIRS]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(parser.parse_args(), Path(scratch))
        prepare(bench)
        runs = [[cpu_seconds(bench, plugin) for plugin in plugins] for _ in range(RUNS)]
    base, *totals = (min(column) for column in zip(*runs))
    net = dict(zip(plugins[1:], (total - base for total in totals)))
    print(f"{'no filter':24} {base:6.2f} s")
    for plugin, seconds in net.items():
        print(f"{plugin:24} {seconds:+6.2f} s {seconds / COUNT * 1e6:6.1f} µs an address")
    print(f"{net[THEIRS] / net[OURS]:.1f} times as fast as {THEIRS}")
    print(f"{net[OURS] / net[IDLE]:.2f} times the time of a Python filter that does nothing")


if __name__ == "__main__":
    try:
        main()
    except (Failure, Unavailable) as reason:
        sys.exit(str(reason))
