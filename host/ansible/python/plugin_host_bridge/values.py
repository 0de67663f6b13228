"""The Python types that the extension module leaves to Python to take apart and put together."""

from __future__ import annotations

import collections.abc as abc
import datetime as dt
import enum
from typing import Any, NamedTuple

from ansible.errors import AnsibleUndefinedVariable
from ansible.template import AnsibleUndefined
from jinja2 import Undefined, UndefinedError
from jinja2.runtime import Context
from markupsafe import Markup

from .versions import TRUSTS_BY_MARK, VaultedText


class Kind(enum.IntEnum):
    """From ph_kind, in abi.h."""

    BIG_INTEGER = 3
    TEXT = 5
    BYTES = 6
    LIST = 7
    DICT = 8
    DATE = 9
    DATETIME = 10
    TIME = 11
    DURATION = 12
    UNDEFINED = 13
    OMIT = 14
    OBJECT = 15


class Variant(enum.IntEnum):
    """From ph_variant, in abi.h."""

    PLAIN = 0
    TUPLE = 2
    RANGE = 3
    SET = 4
    GROUP = 8
    VARIABLES = 9


class Parts(NamedTuple):
    kind: Kind
    #: A variant, a datetime's zone, or whether an undefined value stands for a failure.
    detail: int
    content: Any
    #: What to give back to Python if a plugin returns the value as it is.
    original: Any = None


class Group(NamedTuple):
    grouper: Any
    list: Any


_NO_ZONE = -(2**31)
_EPOCH = dt.datetime(1970, 1, 1)
_MICROSECOND = dt.timedelta(microseconds=1)
_TIMES = (dt.date, dt.time, dt.timedelta)


def _dissect_time(value: Any) -> Parts:
    if isinstance(value, dt.timedelta):
        return Parts(Kind.DURATION, 0, value // _MICROSECOND)
    if isinstance(value, dt.datetime):
        offset = value.utcoffset()
        zone = _NO_ZONE if offset is None else int(offset.total_seconds())
        kind, moment = Kind.DATETIME, dt.datetime.combine(value.date(), value.time())
    elif isinstance(value, dt.date):
        kind, zone, moment = Kind.DATE, 0, dt.datetime.combine(value, dt.time())
    else:
        kind, zone, moment = Kind.TIME, 0, dt.datetime.combine(_EPOCH, value, None)
    return Parts(kind, zone, (moment - _EPOCH) // _MICROSECOND)


def _assemble_time(kind: int, zone: int, microseconds: int) -> Any:
    if kind == Kind.DURATION:
        return microseconds * _MICROSECOND
    moment = _EPOCH + microseconds * _MICROSECOND
    if kind != Kind.DATETIME:
        return moment.date() if kind == Kind.DATE else moment.time()
    if zone == _NO_ZONE:
        return moment
    return moment.replace(tzinfo=dt.timezone(dt.timedelta(seconds=zone)))


def _dissect_collection(value: Any) -> Parts | None:
    if isinstance(value, tuple):
        variant = Variant.GROUP if hasattr(value, "grouper") else Variant.TUPLE
        return Parts(Kind.LIST, variant, value, value)
    if isinstance(value, range):
        return Parts(Kind.LIST, Variant.RANGE, (value.start, value.stop, value.step))
    if isinstance(value, abc.Mapping):
        return Parts(Kind.DICT, Variant.VARIABLES, value, value)
    if isinstance(value, (set, frozenset)):
        return Parts(Kind.LIST, Variant.SET, list(value), value)
    if isinstance(value, (abc.Sequence, abc.MappingView, abc.Iterator)):
        return Parts(Kind.LIST, Variant.PLAIN, [*value])  # type: ignore[misc]
    return None


def _assemble_list(variant: int, items: Any) -> Any:
    if variant == Variant.RANGE:
        return range(*items)
    if variant == Variant.GROUP:
        return Group(*items)
    if variant == Variant.SET:
        return set(items)
    return tuple(items) if variant == Variant.TUPLE else items


class Values:
    """The extension module calls these methods. `context` is that of a running template."""

    #: The undefined values that were made to stand for failures.
    _failures: tuple[Undefined, ...] = ()

    def __init__(self, context: Context) -> None:
        self.context = context

    def dissect(self, value: Any) -> Parts:
        if isinstance(value, Undefined):
            return Parts(Kind.UNDEFINED, self._is_failure(value), value._undefined_message, value)
        if isinstance(value, VaultedText):
            return Parts(Kind.TEXT, 0, str(value))
        if isinstance(value, (bytearray, memoryview)):
            return Parts(Kind.BYTES, 0, bytes(value))
        if isinstance(value, _TIMES):
            return _dissect_time(value)
        if TRUSTS_BY_MARK and value is self.context.environment.globals["omit"]:
            return Parts(Kind.OMIT, 0, 0)
        return _dissect_collection(value) or Parts(Kind.OBJECT, 0, type(value).__name__, value)

    def assemble(self, kind: int, detail: int, content: Any) -> Any:
        if kind == Kind.LIST:
            return _assemble_list(detail, content)
        if kind == Kind.TEXT:
            return Markup(content)
        if kind == Kind.BIG_INTEGER:
            return int(content)
        if kind == Kind.OMIT:
            return self.omit()
        if kind != Kind.UNDEFINED:
            return _assemble_time(kind, detail, content)
        undefined = AnsibleUndefined(hint=content)
        if detail:
            self._failures += (undefined,)
        return undefined

    def omit(self) -> Any:
        if TRUSTS_BY_MARK:
            return self.context.environment.globals["omit"]
        return self.context.resolve("omit")

    def marker_of(self, error: BaseException) -> Undefined | None:
        """The undefined value whose use raised the error, if that is what happened."""
        source = getattr(error, "source", None)
        if isinstance(source, Undefined):
            return source
        if isinstance(error, (UndefinedError, AnsibleUndefinedVariable)):
            made: Undefined = AnsibleUndefined(hint=str(error))
            return made
        return None

    def _is_failure(self, value: Undefined) -> bool:
        if TRUSTS_BY_MARK and not isinstance(value, AnsibleUndefined):
            return True
        return any(value is failure for failure in self._failures)
