"""A pack's plugins in the forms that Ansible loads. The stubs use this module."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Mapping
from typing import Any

from ansible.errors import AnsibleError
from ansible.parsing.dataloader import DataLoader
from ansible.plugins.lookup import LookupBase
from jinja2 import Environment, Undefined, pass_context, pass_environment
from jinja2.runtime import Context

from .events import EventCallback
from .surroundings import Surroundings, within_template
from .versions import TRUSTS_BY_MARK, as_data, as_older_result, tests_get_context

Call = Callable[[Surroundings, "tuple[Any, ...]", "dict[str, Any]"], Any]


class Pack:
    """A pack's file. Nothing compiled is loaded until one of its plugins is called."""

    def __init__(self, file: str, plugin_type: str, prefix: str) -> None:
        self._file = os.path.normpath(file)
        self._type = plugin_type
        self._prefix = prefix
        self._loaded: dict[str, Call] = {}

    def plugin(self, name: str) -> Call:
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        return self._loaded[name]

    def functions(self, names: list[str]) -> dict[str, Callable[..., Any]]:
        """Filters or tests."""
        return {name: self._function(name) for name in names}

    def _load(self, name: str) -> Call:
        try:
            from . import _runtime

            loaded = _runtime.load(self._type, self._file, name, self._prefix + name)
        except (ImportError, RuntimeError) as error:
            title = f"The {self._type} plugin '{self._prefix}{name}'"
            raise AnsibleError(f"{title} cannot be loaded: {error}") from None
        return functools.partial(_runtime.call, loaded)

    def _function(self, name: str) -> Callable[..., Any]:
        @pass_context
        def function(context: Context, /, *args: Any, **kwargs: Any) -> Any:
            result = self.plugin(name)(Surroundings(context), args, kwargs)
            return result if TRUSTS_BY_MARK else as_older_result(result, context)

        @pass_environment
        def without_variables(environment: Environment, /, *args: Any, **kwargs: Any) -> Any:
            context = environment.context_class(environment, environment.globals, None, {})
            return function(context, *args, **kwargs)

        chosen: Callable[..., Any] = without_variables
        if self._type == "filter" or tests_get_context():
            chosen = function
        # The runtime decides whether an undefined argument reaches the plugin.
        vars(chosen)["accept_args_markers"] = True
        return chosen


class Lookup(LookupBase):  # type: ignore[misc]
    accept_args_markers = True

    pack: Pack
    entry: str

    def run(
        self, terms: list[Any], variables: Mapping[str, Any] | None = None, **kwargs: Any
    ) -> list[Any]:
        kwargs.pop("wantlist", None)  # before 2.19, a with_ loop passes it on

        def call(context: Context) -> Any:
            surroundings = Surroundings(context)
            surroundings.loader = self._loader
            return self.pack.plugin(self.entry)(surroundings, tuple(terms), kwargs)

        result = within_template(self._loader, variables or {}, call)
        if isinstance(result, Undefined):
            result._fail_with_undefined_error()
        return list(as_data(result))


class Callback(EventCallback):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NEEDS_ENABLED = True

    pack: Pack
    entry: str

    def send(self, event: str, data: dict[str, Any]) -> None:
        call = self.pack.plugin(self.entry)

        def deliver(context: Context) -> None:
            call(Surroundings(context), (event, data), {})

        within_template(DataLoader(), {}, deliver)
