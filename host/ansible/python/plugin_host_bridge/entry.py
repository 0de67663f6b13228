"""What a stub runs, by path, to get `plugins`.

Ansible cannot import an extension module as part of a collection, so the package is imported by
its path. Each copy has a name of its own, since two collections may bring different versions.
"""

import importlib
import importlib.util
import os
import sys
from types import ModuleType


def _import_plugins(folder: str) -> ModuleType:
    name = "plugin_host_bridge_" + os.fsencode(folder).hex()
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, os.path.join(folder, "__init__.py"))
        assert spec is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
    return importlib.import_module(name + ".plugins")


plugins = _import_plugins(os.path.dirname(os.path.abspath(__file__)))
