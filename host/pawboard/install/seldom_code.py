"""
Moves each function that is marked `@seldom` into a small module of its own, and leaves a stub that loads it.
pawrules/seldom.py says why, and `seldom` in firmware/pawpack.py is the other half.
"""

import ast

_MARK = "seldom"
_STUB = "def {name}(*given, **named): return seldom({number})(*given, **named)"


def split(sources: dict[str, bytes]) -> tuple[dict[str, bytes], list[bytes]]:
    """`sources` are by their paths. Returns them with stubs, and the new modules in the order of their numbers."""
    stubbed: dict[str, bytes] = {}
    moved: list[bytes] = []
    for path, source in sources.items():
        tree = ast.parse(source)
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        owners: list[ast.Module | ast.ClassDef] = [
            tree,
            *(node for node in tree.body if isinstance(node, ast.ClassDef)),
        ]
        for owner in owners:
            for at, node in enumerate(owner.body):
                if isinstance(node, ast.FunctionDef) and _MARK in map(ast.unparse, node.decorator_list):
                    owner.body[at] = ast.parse(_STUB.format(name=node.name, number=len(moved))).body[0]
                    moved.append(_by_itself(node, owner, module, _globals_of(tree)))
                elif isinstance(node, ast.ImportFrom) and node.module == "pawrules.seldom":
                    node.module = "pawpack"
        stubbed[path] = ast.unparse(tree).encode()
    return stubbed, moved


def _globals_of(tree: ast.Module) -> set[str]:
    """Those that exist when it runs."""
    found = set()
    waiting: list[ast.AST] = list(tree.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found.add(node.name)
        elif isinstance(node, ast.alias):
            found.add(node.asname or node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif not (isinstance(node, ast.comprehension) or _is_only_for_types(node)):
            waiting += ast.iter_child_nodes(node)
    return found


def _is_only_for_types(node: ast.AST) -> bool:
    """The inliner has written the value of TYPE_CHECKING into the code."""
    return isinstance(node, ast.If) and ast.unparse(node.test) == "False"


def _by_itself(function: ast.FunctionDef, owner: ast.AST, module: str, globals_there: set[str]) -> bytes:
    """A module that imports what the function needs from its home, and has it as `function`."""
    function.decorator_list = []
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and ast.unparse(node) == "super()" and isinstance(owner, ast.ClassDef):
            node.args = [ast.Name(owner.name), ast.Name(function.args.args[0].arg)]
    needed = sorted(globals_there & {node.id for node in ast.walk(function) if isinstance(node, ast.Name)})
    imports = f"from {module} import {', '.join(needed)}\n" if needed else ""
    return f"{imports}{ast.unparse(function)}\nfunction = {function.name}\n".encode()
