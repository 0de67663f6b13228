"""Loads the very file that the host chose, whatever Ansible's own search would find."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import os
import sys
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from ansible.plugins import loader as loaders
from ansible.utils.collection_loader import AnsibleCollectionConfig


def prepare(playbook_dir: str) -> None:
    if hasattr(loaders, "init_plugin_loader"):
        loaders.init_plugin_loader()
    if playbook_dir:
        AnsibleCollectionConfig.playbook_paths = [playbook_dir]
        loaders.add_all_plugin_dirs(playbook_dir)


def _is_in_collection(full_name: str) -> bool:
    return not full_name.startswith(("ansible.legacy.", "ansible.builtin."))


def _import(plugin_type: str, file: str, full_name: str) -> ModuleType:
    stem = os.path.splitext(os.path.basename(file))[0]
    if _is_in_collection(full_name):
        namespace, collection, *subfolders, _ = full_name.split(".")
        package = ["ansible_collections", namespace, collection, "plugins", plugin_type]
        return importlib.import_module(".".join([*package, *subfolders, stem]))
    name = f"ansible.plugins.{plugin_type}.{stem.replace('.', '_')}_{abs(hash(file))}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, file)
        assert spec is not None and spec.loader is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


@functools.cache
def functions(plugin_type: str, file: str, full_name: str) -> Mapping[str, Callable[..., Any]]:
    """All the filters or tests of the file that has `full_name`."""
    provider = getattr(_import(plugin_type, file, full_name), plugin_type.title() + "Module", None)
    return {} if provider is None else dict(getattr(provider(), plugin_type + "s")())


@functools.cache
def _folder_loader(folder: str) -> Any:
    loader = loaders.PluginLoader(
        "LookupModule", "ansible.plugins.lookup", [], "lookup_plugins",
        required_base_class="LookupBase",
    )
    loader.add_directory(folder)
    return loader


def lookup(file: str, full_name: str, **constructor_arguments: Any) -> Any:
    """A new instance. Ansible's loader makes it, since that also declares its options."""
    if full_name.startswith("ansible.legacy."):
        loader, name = _folder_loader(os.path.dirname(file)), full_name.rpartition(".")[2]
    else:
        loader, name = loaders.lookup_loader, full_name
    instance = loader.get(name, **constructor_arguments)
    if instance is None:
        raise LookupError("Ansible finds no LookupModule in it")
    return instance
