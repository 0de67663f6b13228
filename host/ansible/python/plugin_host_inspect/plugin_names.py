"""Works out from a file's syntax which names its FilterModule or TestModule gives.

It follows the usual ways to build that dict. Whatever it cannot follow makes the answer
incomplete, so that a name is never taken to be absent by mistake.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

COPYING_FUNCTIONS = {"dict", "OrderedDict", "list", "tuple", "set", "frozenset", "sorted"}
COPYING_METHODS = {"copy", "items", "keys"}
READERS = (ast.Return, ast.comprehension, ast.For, ast.Compare, ast.Dict, ast.BinOp, ast.IfExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class Names:
    def __init__(self, known: Iterable[str] = (), complete: bool = True) -> None:
        self.known = frozenset(known)
        self.complete = complete


UNKNOWN = Names(complete=False)


def all_of(parts: Iterable[Names]) -> Names:
    each = list(parts)
    return Names((name for part in each for name in part.known), all(p.complete for p in each))


def one_of(choices: Iterable[Names]) -> Names:
    each = list(choices)
    whole = all_of(each)
    return Names(whole.known, whole.complete and len({choice.known for choice in each}) == 1)


def constant(node: ast.AST) -> Names:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return Names([node.value])
    return UNKNOWN


def first_of(node: ast.AST) -> ast.AST:
    """The key of a (key, value) pair, or else the node."""
    return node.elts[0] if isinstance(node, (ast.Tuple, ast.List)) and node.elts else node


def name_of(node: ast.AST) -> str | None:
    """`x` for both `x` and `self.x`."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else None


def within(scope: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, less the insides of the functions and classes that it holds."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, SCOPES):
            yield from within(child)


class Reader:
    """Follows the value that one method returns."""

    def __init__(self, module: ast.Module, method: ast.FunctionDef) -> None:
        self._module = module
        self._method = method
        self._parents: dict[ast.AST, ast.AST] = {}
        self._following: set[str] = set()

    def returned(self) -> Names:
        returns = (node for node in within(self._method) if isinstance(node, ast.Return))
        return one_of(self._keys(node.value) for node in returns)

    def _keys(self, node: ast.AST | None) -> Names:
        """Of a dict, or of a sequence of names or of pairs."""
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values)
            return all_of(constant(key) if key else self._keys(value) for key, value in pairs)
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            return all_of(constant(first_of(item)) for item in node.elts)
        if isinstance(node, ast.DictComp):
            return self._comprehension(node.key, node.generators)
        if isinstance(node, (ast.GeneratorExp, ast.ListComp)):
            return self._comprehension(first_of(node.elt), node.generators)
        if isinstance(node, ast.IfExp):
            return one_of([self._keys(node.body), self._keys(node.orelse)])
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return all_of([self._keys(node.left), self._keys(node.right)])
        if isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute) and node.func.attr in COPYING_METHODS:
                return all_of([self._keys(node.func.value), self._arguments(node)])
            return self._arguments(node) if name_of(node.func) in COPYING_FUNCTIONS else UNKNOWN
        return self._variable(node) if isinstance(node, (ast.Name, ast.Attribute)) else UNKNOWN

    def _arguments(self, call: ast.Call) -> Names:
        keywords = (Names([k.arg]) if k.arg else self._keys(k.value) for k in call.keywords)
        return all_of([*map(self._keys, call.args), *keywords])

    def _comprehension(self, key: ast.AST, loops: list[ast.comprehension]) -> Names:
        if len(loops) != 1 or loops[0].ifs or not isinstance(key, ast.Name):
            return UNKNOWN
        is_copy = name_of(first_of(loops[0].target)) == key.id
        return self._keys(loops[0].iter) if is_copy else UNKNOWN

    def _variable(self, node: ast.Name | ast.Attribute) -> Names:
        name = name_of(node)
        if name is None or name in self._following:
            return UNKNOWN
        uses = self._uses(self._method, name) if isinstance(node, ast.Name) else []
        if not any(isinstance(use.ctx, ast.Store) for use in uses):
            uses = self._uses(self._module, name)

        self._following.add(name)
        assigned = [self._assigned(use) for use in uses if isinstance(use.ctx, ast.Store)]
        added = [self._added(use) for use in uses if not isinstance(use.ctx, ast.Store)]
        self._following.remove(name)
        return all_of([one_of(assigned), *added])

    def _uses(self, scope: ast.AST, name: str) -> list[ast.Name | ast.Attribute]:
        uses = []
        for parent in ast.walk(scope):
            for node in ast.iter_child_nodes(parent):
                self._parents[node] = parent
                if isinstance(node, (ast.Name, ast.Attribute)) and name_of(node) == name:
                    uses.append(node)
        return uses

    def _assigned(self, use: ast.AST) -> Names:
        parent = self._parents[use]
        is_plain = isinstance(parent, (ast.Assign, ast.AnnAssign, ast.AugAssign))
        return self._keys(getattr(parent, "value")) if is_plain else UNKNOWN

    def _added(self, use: ast.AST) -> Names:
        """What this mention of a dict may put into it."""
        parent = self._parents[use]
        outer = self._parents.get(parent)
        if isinstance(parent, ast.Subscript):
            if isinstance(parent.ctx, ast.Load):
                return Names()
            is_store = isinstance(parent.ctx, ast.Store)
            return self._if_always_run(parent, constant(parent.slice)) if is_store else UNKNOWN
        if isinstance(parent, ast.Attribute):
            if parent.attr == "update" and isinstance(outer, ast.Call):
                return self._if_always_run(outer, self._arguments(outer))
            return Names() if parent.attr in {*COPYING_METHODS, "get", "values"} else UNKNOWN
        if isinstance(parent, ast.Call):
            return Names() if name_of(parent.func) in {*COPYING_FUNCTIONS, "update"} else UNKNOWN
        is_spread = isinstance(parent, ast.keyword) and parent.arg is None
        return Names() if is_spread or isinstance(parent, READERS) else UNKNOWN

    def _if_always_run(self, change: ast.AST, names: Names) -> Names:
        statement = self._parents[change]
        always = statement in self._module.body or statement in self._method.body
        return Names(names.known, names.complete and always)


def binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.alias):
        return (node.asname or node.name) in (name, "*")
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return isinstance(node, (ast.ClassDef, ast.FunctionDef)) and node.name == name


def names_in(module: ast.Module, class_name: str, method_name: str) -> Names | None:
    """None when the file has no such class."""
    last = next((node for node in reversed(module.body) if binds(node, class_name)), None)
    rest = module.body[module.body.index(last) + 1:] if last else module.body
    if any(binds(node, class_name) for node in within(ast.Module(rest, []))):
        return UNKNOWN
    if last is None:
        return None
    if not isinstance(last, ast.ClassDef) or last.decorator_list:
        return UNKNOWN
    method = next((node for node in reversed(last.body) if binds(node, method_name)), None)
    if not isinstance(method, ast.FunctionDef):
        return UNKNOWN
    if any(name_of(each) not in ("staticmethod", "classmethod") for each in method.decorator_list):
        return UNKNOWN
    return Reader(module, method).returned()
