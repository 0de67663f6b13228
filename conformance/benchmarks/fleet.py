#!/usr/bin/env python3
"""Prints, as JSON, the variables of a made-up fleet for the templates in workloads/."""

import argparse
import json
import random
from typing import Any

Data = dict[str, Any]
HOSTS_A_SERVICE = 20


def make_host(chance: random.Random) -> Data:
    below = chance.randrange
    return {
        "name": f"{chance.choice(['Web', 'db', 'cache', 'Worker'])}-{below(10**6)}",
        "ip": f"10.{below(256)}.{below(256)}.{below(1, 255)}",
        "rack": f"r{below(12)}",
        "weight": below(100),
        "enabled": chance.random() < 0.9,
        "version": f"{below(1, 4)}.{below(15)}.{below(9)}",
    }


def make_services(count: int) -> list[Data]:
    chance = random.Random(1)
    return [
        {
            "name": f"svc{number}",
            "port": 8000 + number,
            **({"balance": "leastconn"} if number % 3 else {}),
            "hosts": [make_host(chance) for _ in range(HOSTS_A_SERVICE)],
        }
        for number in range(count)
    ]


def variables(rounds: int, services: int = 100) -> Data:
    limits = {"open": 4096, "timeouts": [5, 30, 60]}
    return {
        "rounds": rounds,
        "defaults": {"retries": 3, "limits": limits, "tls": {"min": "1.2"}},
        "services": make_services(services),
    }


def inventory(hosts: int) -> Data:
    """As `ansible-inventory --list` prints it, with a group for each service."""
    groups: Data = {}
    hostvars: Data = {}
    for service in make_services(hosts // HOSTS_A_SERVICE):
        names = [f"{service['name']}-{number}" for number in range(HOSTS_A_SERVICE)]
        groups[service["name"]] = {"hosts": names}
        for name, host in zip(names, service["hosts"]):
            hostvars[name] = host | {"port": service["port"]}
    return {"_meta": {"hostvars": hostvars}, "all": {"children": list(groups)}, **groups}


def yaml_of_size(size: int) -> str:
    """A vars file of about `size` bytes, with the dict `machines`."""
    chance = random.Random(1)
    entries = ["machines:\n"]
    while size > 0:
        host = make_host(chance)
        entry = f"  node{len(entries)}.example.com:\n"
        entry += "".join(f"    {key}: {value}\n" for key, value in host.items())
        entry += (
            f'    description: "{host["name"]} in rack {host["rack"]}"\n'
            f"    tags: [linux, {host['rack']}, managed]\n"
            "    interfaces:\n"
            f"      - name: eth0\n        address: {host['ip']}/24\n        mtu: 9000\n"
            "      - name: eth1\n        dhcp: yes\n"
        )
        entries.append(entry)
        size -= len(entry)
    return "".join(entries)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="times a template goes over it")
    parser.add_argument("--services", type=int, default=100, help="each has 20 hosts")
    options = parser.parse_args()
    print(json.dumps(variables(options.rounds, options.services)))
