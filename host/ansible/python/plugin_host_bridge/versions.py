"""What differs between versions of ansible-core.

From 2.19, text is a template only if it is marked as trusted. Before that, all text is one unless
it is marked as unsafe.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

import ansible.template
from jinja2 import Environment, Template, TemplateRuntimeError, Undefined, pass_context
from jinja2.runtime import Context

TRUSTS_BY_MARK: bool = hasattr(ansible.template, "trust_as_template")

VaultedText: type

if TRUSTS_BY_MARK:
    from ansible.parsing.vault import EncryptedString

    VaultedText = EncryptedString
else:
    from ansible.parsing.yaml.objects import AnsibleVaultEncryptedUnicode
    from ansible.utils.native_jinja import NativeJinjaText
    from ansible.utils.unsafe_proxy import wrap_var

    VaultedText = AnsibleVaultEncryptedUnicode


@functools.cache
def tests_get_context() -> bool:
    """In older versions of Jinja, `select` and its kin cannot call a test that wants a context."""
    environment = Environment()
    environment.tests["probe"] = pass_context(lambda context, value: True)
    try:
        environment.from_string("{{ [0] | select('probe') | list }}").render()
    except TemplateRuntimeError:
        return False
    return True


@functools.cache
def _running_template() -> Callable[[], Any]:
    try:
        from ansible._internal._templating._utils import TemplateContext

        return functools.partial(TemplateContext.current, optional=True)
    except (ImportError, AttributeError):
        return lambda: None


_blank_templates: list[Template] = []


def running_context(variables: Mapping[str, Any]) -> Context | None:
    """A context over the variables of the template that is running, if they are these.

    It saves compiling a template, which takes longer than most lookups. No public interface tells
    which template is running, so with an Ansible that differs here it gives None.
    """
    templar = getattr(_running_template()(), "templar", None)
    environment = getattr(templar, "environment", None)
    if environment is None or getattr(templar, "available_variables", None) is not variables:
        return None
    if not _blank_templates:
        _blank_templates.append(environment.from_string(""))
    return _blank_templates[0].new_context(variables)  # type: ignore[arg-type]


def as_template(text: str) -> Any:
    return ansible.template.trust_as_template(text) if TRUSTS_BY_MARK else text


def render_file(templar: Any, source: str, settings: dict[str, Any]) -> Any:
    """`settings` are those that a #jinja2: header takes."""
    if TRUSTS_BY_MARK:
        return templar.template(as_template(source), escape_backslashes=False, overrides=settings)
    templar = templar.copy_with_new_env(**settings)
    return templar.template(source, escape_backslashes=False, convert_data=False)


def as_data(value: Any) -> Any:
    """The value, with no text in it that Ansible would render."""
    return value if TRUSTS_BY_MARK or isinstance(value, Undefined) else wrap_var(value)


def as_older_result(value: Any, context: Any) -> Any:
    """A filter's result before 2.19, where a template's output is rendered again and parsed."""
    context.unsafe = True
    if type(value) is str and (value.startswith(("[", "{")) or value in ("True", "False")):
        value = NativeJinjaText(value)
    return as_data(value)
