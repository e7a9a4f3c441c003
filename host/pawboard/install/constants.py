"""
Writes constants' values into the code that uses them, before it is compiled for the Pico.

On MicroPython a global name takes heap in each module that defines or imports it. So a number or a short string
with an UPPER_CASE name is put in place of that name, and the name is left out. The source stays readable.
"""

import ast
from collections import Counter
from collections.abc import Callable
from functools import partial

Constants = dict[str, int | str]
_LONGEST_SHARED_STRING = 10  # MicroPython keeps a longer one once for each module that has it
_LARGEST_SMALL_INTEGER = (1 << 30) - 1
_PLAIN_SYNTAX = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
_PLAIN_FUNCTIONS = {"const": lambda value: value, "range": range}


def inlined(sources: dict[str, bytes], must_stay: Callable[[str, str], bool]) -> dict[str, bytes]:
    """`sources` are by their paths. `must_stay` is given a module and a name that other code may want to import."""
    paths = {path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in sources}
    inliners: dict[str, _Inliner] = {}

    def constants_of(module: str) -> Constants:
        if module not in paths:
            return {}
        if module not in inliners:
            inliners[module] = _Inliner(ast.parse(sources[paths[module]]), constants_of, partial(must_stay, module))
            inliners[module].gather()
        return inliners[module].known

    for module in paths:
        constants_of(module)
    return {paths[module]: inliner.rewritten() for module, inliner in inliners.items()}


class _Inliner(ast.NodeTransformer):
    """For one module. `known` has the constants that it defines or imports."""

    def __init__(
        self, tree: ast.Module, constants_of: Callable[[str], Constants], must_stay: Callable[[str], bool]
    ) -> None:
        self.known: Constants = {}
        self._tree = tree
        self._constants_of = constants_of
        self._must_stay = must_stay
        self._of_modules: dict[str, Constants] = {}  # by the name that an imported module has here

    def gather(self) -> None:
        """Go through the module's top level, and take out the statements that define constants."""
        names = [name for name in ast.walk(self._tree) if isinstance(name, ast.Name)]
        assignments = Counter(name.id for name in names if not isinstance(name.ctx, ast.Load))
        body: list[ast.stmt] = []
        for statement in self._tree.body:
            if isinstance(statement, ast.Assign | ast.ImportFrom):
                statement = self.visit(statement)
            defined = _defined_by(statement)
            if defined and all(assignments[name] == 1 for name in defined):
                self.known |= defined
                body += [ast.parse(f"{name} = {defined[name]!r}").body[0] for name in defined if self._must_stay(name)]
            else:
                body.append(statement)
        self._tree.body = body

    def rewritten(self) -> bytes:
        return ast.unparse(self.visit(self._tree)).encode()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        theirs = self._constants_of(node.module or "")
        for alias in node.names:
            if alias.name in theirs:
                self.known[alias.asname or alias.name] = theirs[alias.name]
            else:
                self._of_modules[alias.asname or alias.name] = self._constants_of(f"{node.module}.{alias.name}")
        node.names = [alias for alias in node.names if alias.name not in theirs or self._must_stay(alias.name)]
        return node if node.names else ast.Pass()

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_known = isinstance(node.ctx, ast.Load) and node.id in self.known
        return _literal(self.known[node.id]) if is_known else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        theirs = self._of_modules.get(node.value.id, {}) if isinstance(node.value, ast.Name) else {}
        return _literal(theirs[node.attr]) if node.attr in theirs else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """An f-string becomes `format`, as on MicroPython. Python 3.12 would write it with quotes inside quotes."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(_template(node, values)), "format", ast.Load())
        return ast.Call(method, [self.visit(value) for value in values], [])


def _template(text: ast.expr, values: list[ast.expr]) -> str:
    """A part of an f-string as a template for `format`. Its values are added to `values`."""
    if isinstance(text, ast.JoinedStr):
        return "".join(_template(part, values) for part in text.values)
    if isinstance(text, ast.FormattedValue):
        values.append(text.value)
        conversion = f"!{chr(text.conversion)}" if text.conversion > 0 else ""
        layout = f":{_template(text.format_spec, values)}" if text.format_spec else ""
        return "{" + conversion + layout + "}"
    return str(ast.literal_eval(text)).replace("{", "{{").replace("}", "}}")


def _defined_by(statement: ast.AST) -> Constants:
    """The constants of a statement such as `A = 1` or `A, B = range(2)`. Nothing, if it defines anything else."""
    if not isinstance(statement, ast.Assign) or len(statement.targets) > 1 or not _is_plain(statement.value):
        return {}
    defined: Constants = {}
    if all(isinstance(part, ast.Name | ast.Tuple | ast.Store) for part in ast.walk(statement.targets[0])):
        exec(ast.unparse(statement), dict(_PLAIN_FUNCTIONS), defined)
    return defined if all(name.isupper() and _is_small(value) for name, value in defined.items()) else {}


def _is_plain(value: ast.expr) -> bool:
    if isinstance(value, ast.Call) and ast.unparse(value.func) in _PLAIN_FUNCTIONS:
        return all(map(_is_plain, value.args))
    return all(isinstance(part, _PLAIN_SYNTAX) for part in ast.walk(value))


def _is_small(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_SHARED_STRING
    return isinstance(value, int) and abs(value) <= _LARGEST_SMALL_INTEGER


def _literal(value: int | str) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body
