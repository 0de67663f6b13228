"""Answers the host's questions about Python files, none of which is ever imported.

Descriptor 3 is a socket to the host. Each message is JSON, after its size.
"""

from __future__ import annotations

import ast
import gc
import json
import os
import sys

from plugin_names import names_in

SIZE_BYTES = 8
FRAGMENT_CLASS = "ModuleDocFragment"


def parse(path: str) -> ast.Module:
    with open(path.encode(errors="surrogateescape"), "rb") as file:
        return ast.parse(file.read())


def describe(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        return f"has a syntax error on line {error.lineno} ({error.msg})"
    return f"cannot be read ({error})"


def names_of(plugin_type: str, path: str) -> tuple[list[str], str, str]:
    """The names, how certain they are, and why."""
    class_name = plugin_type.title() + "Module"
    try:
        names = names_in(parse(path), class_name, plugin_type + "s")
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return [], "broken", describe(error)
    if names is None:
        return [], "broken", f"has no {class_name}"
    if names.complete:
        return sorted(names.known), "complete", ""
    return sorted(names.known), "partial", "has names that cannot be known without running it"


def constants_in(body: list[ast.stmt]) -> dict[str, object]:
    """The literals with names in capitals, such as DOCUMENTATION, and those of a fragment."""
    found: dict[str, object] = {}
    for statement in body:
        if isinstance(statement, ast.ClassDef) and statement.name == FRAGMENT_CLASS:
            found[FRAGMENT_CLASS] = constants_in(statement.body)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            for target in targets:
                if isinstance(target, ast.Name) and target.id.isupper():
                    try:
                        found[target.id] = ast.literal_eval(statement.value)
                    except (ValueError, TypeError):
                        continue
    return found


def import_path() -> list[str]:
    import site  # left out of start-up, as only this needs it

    site.main()
    return sys.path[1:]


def answer(request: bytes) -> dict[str, object]:
    verb, *details = json.loads(request.decode(errors="surrogateescape"))
    if verb == "import_path":
        return {"value": import_path()}
    if verb == "names":
        return {"value": [names_of(details[0], path) for path in details[1]]}
    try:
        return {"value": constants_in(parse(details[0]).body)}
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"error": "it " + describe(error)}


def main() -> None:
    gc.disable()  # syntax trees have no cycles
    with open(3, "rb", closefd=False) as incoming, open(3, "wb", closefd=False) as outgoing:
        while size := incoming.read(SIZE_BYTES):
            request = incoming.read(int.from_bytes(size, sys.byteorder))
            text = json.dumps(answer(request), ensure_ascii=False, skipkeys=True, default=repr)
            reply = text.encode(errors="replace")
            outgoing.write(len(reply).to_bytes(SIZE_BYTES, sys.byteorder) + reply)
            outgoing.flush()
    os._exit(0)  # the host is waiting, and nothing needs tidying


if __name__ == "__main__":
    main()
