"""The variables of the host's evaluation, each fetched when it is first read.

Ansible's templates take only plain dicts, alone or in a ChainMap. So in the dict, each variable
is a template that fetches it. A plugin that reads HostVariables gets the value straight away.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator
from typing import Any

from ansible.template import Templar

from plugin_host_bridge.versions import TRUSTS_BY_MARK, as_data, as_template

_FETCHER = "_plugin_host_fetch"
_BEFORE, _AFTER = "{{ " + _FETCHER + "(", ") }}"


class _Fetcher:
    def __init__(self, ask: Callable[..., Any]) -> None:
        self.names: list[str] = ask("variable_names")
        self._ask = ask
        self._fetched: dict[int, Any] = {}

    def __call__(self, index: int) -> Any:
        if index not in self._fetched:
            self._fetched[index] = as_data(self._ask("variable", self.names[index]))
        return self._fetched[index]

    def __deepcopy__(self, memo: Any) -> _Fetcher:
        return self


class HostVariables(ChainMap[str, Any]):
    @classmethod
    def asking(cls, ask: Callable[..., Any]) -> HostVariables:
        fetcher = _Fetcher(ask)
        stand_ins = {
            name: as_template(f"{_BEFORE}{index}{_AFTER}")
            for index, name in enumerate(fetcher.names)
        }
        return cls({}, {**stand_ins, _FETCHER: fetcher})

    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        if isinstance(value, str) and value.startswith(_BEFORE):
            return self[_FETCHER](int(value.removeprefix(_BEFORE).removesuffix(_AFTER)))
        return value

    def __iter__(self) -> Iterator[str]:
        return (name for name in super().__iter__() if name != _FETCHER)

    def __len__(self) -> int:
        return super().__len__() - 1


def for_templates(variables: Any) -> Any:
    """From 2.19, a template refuses any subclass of ChainMap."""
    if TRUSTS_BY_MARK and isinstance(variables, ChainMap):
        return ChainMap(*map(for_templates, variables.maps))
    return variables


class HostTemplar(Templar):  # type: ignore[misc]
    """Takes HostVariables wherever a lookup may hand its variables to a templar."""

    def __init__(self, loader: Any = None, variables: Any = None) -> None:
        super().__init__(loader=loader, variables=for_templates(variables))

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, for_templates(value))

    def copy_with_new_env(self, **settings: Any) -> Any:
        return super().copy_with_new_env(**{k: for_templates(v) for k, v in settings.items()})

    def set_temporary_context(self, **settings: Any) -> Any:
        return super().set_temporary_context(**{k: for_templates(v) for k, v in settings.items()})
