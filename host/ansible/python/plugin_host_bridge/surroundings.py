"""Answers what a pack asks of its host, from Ansible. abi.h specifies the questions."""

from __future__ import annotations

import configparser
import os
import textwrap
from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ansible import constants
from ansible.errors import AnsibleError
from ansible.parsing.dataloader import DataLoader
from ansible.parsing.quoting import unquote
from ansible.plugins.loader import lookup_loader
from ansible.template import Templar
from ansible.utils.display import Display
from jinja2 import Undefined, pass_context
from jinja2.runtime import Context
from jinja2.utils import missing

from .values import Values
from .versions import TRUSTS_BY_MARK, as_data, as_template, render_file, running_context

Result = TypeVar("Result")

_ENTER = "_plugin_host_enter"
_LOADED = "_plugin_host_loaded"


def within_template(
    loader: DataLoader, variables: Mapping[str, Any], work: Callable[[Context], Result]
) -> Result:
    """Runs `work` as a template's call would be run.

    Only there does Ansible render variables as they are read, and have undefined values.
    """
    running = running_context(variables)
    if running is not None:
        return work(running)

    results: list[Result] = []
    errors: list[Exception] = []

    @pass_context
    def enter(context: Context) -> str:
        try:
            results.append(work(context))
        except Exception as error:  # Ansible would reword it
            errors.append(error)
        return ""

    scope = ChainMap({_ENTER: enter}, variables)  # type: ignore[arg-type]
    Templar(loader=loader, variables=scope).template(as_template("{{ " + _ENTER + "() }}"))
    if errors:
        raise errors[0]
    return results[0]


def _configured_key(section: str, key: str) -> Any:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=";")
    parser.read(constants.CONFIG_FILE or [], encoding="utf-8")
    text = parser.get(section, key, fallback=None)
    return ... if text is None else {"value": unquote(text), "origin": constants.CONFIG_FILE}


class Surroundings(Values):
    """The extension module calls these methods. Ellipsis stands for an absent value."""

    #: Ansible gives one to lookups only.
    loader: DataLoader | None = None

    def find_plugin(self, plugin_type: str, name: str) -> str | None:
        """The plugin's file, which is empty where Ansible does not say."""
        if plugin_type == "lookup":
            path: str | None = lookup_loader.find_plugin(name)
            return path
        environment = self.context.environment
        plugins = {"filter": environment.filters, "test": environment.tests}.get(plugin_type, {})
        return "" if name in plugins else None

    def call_plugin(
        self, plugin_type: str, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        context = self.context
        if plugin_type == "lookup":
            return context.call(context.resolve("query"), name, *as_data(args), **kwargs)
        environment = context.environment
        call = environment.call_filter if plugin_type == "filter" else environment.call_test
        return call(name, args[0], args[1:], kwargs, context=context)

    def variable(self, name: str) -> Any:
        value = self.context.resolve_or_missing(name)
        is_global = value is self.context.environment.globals.get(name, missing)
        return ... if value is missing or is_global or name == _ENTER else value

    def variable_names(self) -> list[str]:
        doubtful = {_ENTER, *self.context.environment.globals}
        names = self._variables()
        return [name for name in names if name not in doubtful or self.variable(name) is not ...]

    def render(self, source: str, options: dict[str, Any] | None) -> Any:
        overrides = {"trim_blocks": True, **(options or {})}
        overrides.pop("file", None)
        variables = self._variables().new_child(as_data(overrides.pop("variables", {})))
        templar = Templar(loader=self._loader(), variables=variables)
        if "search_path" in overrides:
            templar = templar.copy_with_new_env(searchpath=overrides.pop("search_path"))
        return render_file(templar, source, overrides)

    def setting(self, name: str) -> Any:
        if "." in name:
            return _configured_key(*name.rsplit(".", 1))
        if name not in constants.config.get_configuration_definitions():
            return ...
        _, origin = constants.config.get_config_value_and_origin(name, variables=vars(constants))
        return {"value": getattr(constants, name), "origin": origin}

    def load_variables(self, source: str, file: str) -> Any:
        loader = self._loader()
        loaded = loader.load(as_template(source), os.path.abspath(file))
        variables = self._variables().new_child({_LOADED: loaded})
        return within_template(loader, variables, lambda context: context.resolve(_LOADED))

    def decrypt(self, vault_text: str) -> bytes:
        vaulted = self._loader().load("!vault |\n" + textwrap.indent(vault_text, "  "))
        return str(vaulted).encode("utf-8", "surrogateescape")

    def warn(self, message: str) -> None:
        Display().warning(message)

    def fail(self, title: str, message: str, cause: BaseException | Undefined | None) -> Any:
        """Ends a call that failed. `cause` is what Ansible raised or captured on the way."""
        if isinstance(cause, Undefined):
            return cause
        if cause is not None and not isinstance(cause, Exception):
            raise cause  # an interrupt or a task's timeout
        # From 2.19, Ansible names the plugin itself.
        raise AnsibleError(message.removeprefix(title + " failed: ") if TRUSTS_BY_MARK else message)

    def _loader(self) -> DataLoader:
        return self.loader or DataLoader()

    def _variables(self) -> ChainMap[str, Any]:
        return ChainMap(self.context.vars, self.context.parent)
