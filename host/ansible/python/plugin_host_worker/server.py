"""Answers the host's requests."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from typing import Any

import ansible.template
from ansible.parsing.dataloader import DataLoader
from jinja2 import Undefined
from jinja2.runtime import Context

from plugin_host_bridge import _runtime
from plugin_host_bridge.surroundings import within_template
from plugin_host_bridge.values import Kind, Values
from plugin_host_bridge.versions import TRUSTS_BY_MARK

from . import loading
from .channel import Channel, HostGone
from .variables import HostTemplar, HostVariables, for_templates


class WorkerValues(Values):
    has_made_undefined = False

    def assemble(self, kind: int, detail: int, content: Any) -> Any:
        self.has_made_undefined |= kind == Kind.UNDEFINED
        return super().assemble(kind, detail, content)

    def omit(self) -> Any:
        return super().omit() if TRUSTS_BY_MARK else "__omit_place_holder__"


class LoadError(Exception):
    pass


@contextlib.contextmanager
def _loading(file: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise LoadError(f"Python cannot load {file}: {type(error).__name__}: {error}") from None


class Server:
    _context: Context

    def __init__(self, channel: Channel, playbook_dir: str) -> None:
        loading.prepare(playbook_dir)
        if TRUSTS_BY_MARK:
            ansible.template.Templar = HostTemplar  # some lookups make one of their own
        self._channel = channel
        self._asking = threading.RLock()  # a plugin may read variables from threads of its own
        self._loader = DataLoader()
        self._loader.set_basedir(playbook_dir or os.getcwd())

    def run(self) -> None:
        """Serves from inside one template, as compiling one for each call would be slow."""

        def serve(context: Context) -> None:
            self._context = context
            with contextlib.suppress(HostGone):
                self._serve_until_answer()

        within_template(self._loader, {}, serve)

    def _ask(self, *question: Any) -> Any:
        with self._asking:
            self._channel.send(_runtime.to_wire(WorkerValues(self._context), list(question)))
            return self._serve_until_answer()

    def _serve_until_answer(self) -> Any:
        """To answer a question, the host may need to call other plugins first."""
        while True:
            values = WorkerValues(self._context)
            try:
                verb, *details = _runtime.from_wire(values, self._channel.receive())
                if verb == "answer":
                    return details[0]
                if values.has_made_undefined and TRUSTS_BY_MARK:
                    details = self._guarded(details)
                result = self._names(*details) if verb == "names" else self._call(*details)
                reply = _runtime.to_wire(values, ["value", result])
            except (Exception, SystemExit) as error:
                reply = _runtime.to_wire(values, self._reply_to(error, values))
            sys.stdout.flush()
            self._channel.send(reply)

    def _guarded(self, details: list[Any]) -> list[Any]:
        """Puts arguments into Ansible's containers, in which reading an undefined item raises."""
        *about, args, kwargs = details
        named = {f"argument{i}": each for i, each in enumerate((*args, *kwargs.values()))}
        read = within_template(self._loader, named, lambda context: [*map(context.resolve, named)])
        return [*about, read[: len(args)], dict(zip(kwargs, read[len(args):]))]

    @staticmethod
    def _reply_to(error: BaseException, values: Values) -> list[Any]:
        marker = values.marker_of(error)
        if marker is not None:
            return ["value", marker]
        message = str(error) if isinstance(error, Exception) else ""
        return ["error", (message or repr(error)).encode(errors="replace")]

    def _names(self, plugin_type: str, file: str, full_name: str) -> list[str] | str:
        """Or why the file has none."""
        try:
            return [str(name) for name in loading.functions(plugin_type, file, full_name)]
        except Exception as error:
            return f"{type(error).__name__}: {error}"

    def _call(
        self, plugin_type: str, file: str, full_name: str, args: Any, kwargs: dict[str, Any]
    ) -> Any:
        if plugin_type == "lookup":
            return self._call_lookup(file, full_name, list(args), kwargs)
        with _loading(file):
            function = loading.functions(plugin_type, file, full_name)[full_name.rpartition(".")[2]]
        skipped = _skipping_argument(function, args, kwargs)
        if skipped is not None:
            return skipped
        result = self._call_function(function, args, kwargs)
        return result if plugin_type == "filter" or isinstance(result, Undefined) else bool(result)

    def _call_function(self, function: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        def call(context: Context) -> Any:
            result = context.call(function, *args, **kwargs)
            # Inside a variable, Ansible keeps either as a list.
            return list(result) if isinstance(result, (Iterator, set, frozenset)) else result

        if getattr(getattr(function, "jinja_pass_arg", None), "name", "") != "context":
            return call(self._context)
        return within_template(self._loader, for_templates(HostVariables.asking(self._ask)), call)

    def _call_lookup(
        self, file: str, full_name: str, terms: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        variables = HostVariables.asking(self._ask)
        templar = ansible.template.Templar(loader=self._loader, variables=variables)
        with _loading(file):
            lookup = loading.lookup(file, full_name, loader=self._loader, templar=templar)
        skipped = _skipping_argument(lookup, terms, kwargs)
        if skipped is not None:
            return skipped
        result = lookup.run(terms, variables=variables, **kwargs)
        if isinstance(result, (list, tuple, Iterator)):
            return list(result)
        return [] if result is None else [result]


def _skipping_argument(plugin: Any, args: Any, kwargs: dict[str, Any]) -> Undefined | None:
    """From 2.19, an undefined argument is the result unless the plugin asks to see it."""
    if not TRUSTS_BY_MARK or getattr(plugin, "accept_args_markers", False):
        return None
    return next((each for each in (*args, *kwargs.values()) if isinstance(each, Undefined)), None)
