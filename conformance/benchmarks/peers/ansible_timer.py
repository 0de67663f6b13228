"""Renders templates in one Ansible process, which would take half a second to start for each.

Each line of input is {"template": FILE, "variables": FILE, "cpu_limit": SECONDS}. Each answer is
{"cpu_seconds": ..., "output": TEXT} or {"error": TEXT}. Reading the variables is not timed.
"""

import gc
import json
import signal
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

ENGINE = import_module("ansible.template")
LOADER = import_module("ansible.parsing.dataloader").DataLoader()


def timed(template: str, variables: str, cpu_limit: int) -> dict[str, Any]:
    loaded = LOADER.load(Path(variables).read_text())
    trusted = {
        name: ENGINE.trust_as_template(value) if isinstance(value, str) else value
        for name, value in loaded.items()
    }
    source = ENGINE.trust_as_template(Path(template).read_text())
    signal.setitimer(signal.ITIMER_PROF, cpu_limit)  # which ends the process
    start = time.thread_time()  # with that timer set, the process's clock moves only in ticks
    result = ENGINE.Templar(loader=LOADER, variables=trusted).template(source)
    return {"cpu_seconds": time.thread_time() - start, "output": str(result)}


def main() -> None:
    import_module("ansible.plugins.loader").init_plugin_loader()
    # The collector's passes depend on what earlier requests left, so it runs between them.
    gc.disable()
    gc.freeze()
    for line in sys.stdin:
        try:
            answer = timed(**json.loads(line))
        except Exception as error:
            answer = {"error": str(error)}
        signal.setitimer(signal.ITIMER_PROF, 0)
        print(json.dumps(answer), flush=True)
        gc.collect()


if __name__ == "__main__":
    main()
