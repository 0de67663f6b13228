#!/usr/bin/env python3
"""Times an address filter under `map` in a real play, by the CPU time of the whole run.

    in_ansible.py BUILD_DIR [ANSIBLE_PLAYBOOK]

That Ansible needs ansible.utils and netaddr. Each figure is the best of three runs, less the same
play with no filter.
"""

from __future__ import annotations

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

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


def prepare(build: Path, site: Path) -> None:
    net = build / "lib/plugin-host/collections/ansible_collections/plugin_host/net"
    export = [str(build / "bin/plugin-host"), "export", str(net), "-o", str(site / "collections")]
    subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
    (site / "filter_plugins").mkdir()
    (site / "filter_plugins/nothing.py").write_text(IDLE_FILTER)
    addresses = [f"10.{i // 250}.{i % 250}.{i % 200 + 1}/24" for i in range(COUNT)]
    (site / "addresses.json").write_text(json.dumps({"addresses": addresses}))


def cpu_seconds(ansible_playbook: str, site: Path, plugin: str | None) -> float:
    step = f"map('{plugin}', 'network') | " if plugin else ""
    task = {"assert": {"that": f"addresses | {step}select | list | length == {COUNT}"}}
    play = {"hosts": "localhost", "gather_facts": False, "tasks": [task]}
    (site / "play.yml").write_text(json.dumps([play]))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [ansible_playbook, "-i", "localhost,", "-c", "local", "-e", "@addresses.json", "play.yml"],
        cwd=site,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
        input=b"",
        capture_output=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(build: str, ansible_playbook: str = "ansible-playbook") -> None:
    plugins = [None, OURS, IDLE, THEIRS]
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        prepare(Path(build).resolve(), site)
        runs = [[cpu_seconds(ansible_playbook, site, p) for p in plugins] for _ in range(RUNS)]
    base, *totals = (min(column) for column in zip(*runs))
    net = dict(zip(plugins[1:], (total - base for total in totals)))
    print(f"{'no filter':24} {base:6.2f} s")
    for plugin, seconds in net.items():
        print(f"{plugin:24} {seconds:+6.2f} s {seconds / COUNT * 1e6:6.1f} µs an address")
    print(f"{net[THEIRS] / net[OURS]:.1f} times as fast as {THEIRS}")
    print(f"{net[OURS] / net[IDLE]:.2f} times the time of a Python filter that does nothing")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
