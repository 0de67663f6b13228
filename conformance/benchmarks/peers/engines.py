"""The peers' side of the benchmark. Runs under the Python that has Ansible 2.19 or later.

    engines.py jinja2 TEMPLATE VARIABLES.json
    engines.py ansible TEMPLATE VARIABLES.json
    engines.py load VARIABLES.yml NAME          prints the length of that variable
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any


def jinja2(template: str, variables: str) -> Any:
    environment = import_module("jinja2").Environment(trim_blocks=True)
    compiled = environment.from_string(Path(template).read_text())
    return compiled.render(json.loads(Path(variables).read_text()))


def new_loader() -> Any:
    return import_module("ansible.parsing.dataloader").DataLoader()


def ansible(template: str, variables: str) -> Any:
    import_module("ansible.plugins.loader").init_plugin_loader()
    engine = import_module("ansible.template")
    loader = new_loader()
    loaded = loader.load_from_file(variables, trusted_as_template=True)
    return engine.Templar(loader=loader, variables=loaded).template(
        engine.trust_as_template(Path(template).read_text()),
        escape_backslashes=False,
        overrides={"trim_blocks": True},
    )


def load(variables: str, name: str) -> Any:
    return f"{len(new_loader().load_from_file(variables, trusted_as_template=True)[name])}\n"


if __name__ == "__main__":
    sys.stdout.write(str(globals()[sys.argv[1]](*sys.argv[2:])))
