"""Writes the pack that firmware/pawpack.py reads, and takes the English out of the modules that go into it."""

import ast
import struct
from functools import cache
from pathlib import PurePosixPath

import pawpack
from pawboard.errors import PawboardError
from pawrules.words import message_id

Words = dict[int, list[str]]  # each message's English forms, by its id
_WORDS_MODULE = "pawrules.words"
_ARGUMENTS = {
    "msg": ("english",),
    "Phrase": ("english",),
    "plural": ("english", "many"),
    "msg_as": ("context", "english"),
}


@cache
def without_english(source: bytes) -> tuple[bytes, Words]:
    """The source with an id in place of each message's English, and that English. Lines keep their numbers."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source, {}  # the compiler will say what is wrong
    words: Words = {}
    changes: list[tuple[ast.expr, str]] = []
    for literals in _message_calls(tree):
        texts = {role: str(literal.value) for role, literal in literals.items()}
        number = message_id(texts["english"], texts.get("context", ""))
        words[number] = [texts[role] for role in ("english", "many") if role in texts]
        changes += [(literal, str(number) if role == "english" else '""') for role, literal in literals.items()]
    return _replaced(source, changes), words


def _message_calls(tree: ast.Module) -> list[dict[str, ast.Constant]]:
    """For each call that makes a message from literals, those literals by their roles."""
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module == _WORDS_MODULE]
    makers = {alias.asname or alias.name: alias.name for node in imports for alias in node.names}
    calls = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            roles = _ARGUMENTS.get(makers.get(node.func.id, ""), ())
            literals = [argument for argument in node.args if isinstance(argument, ast.Constant)]
            if roles and len(literals) == len(roles):
                calls.append(dict(zip(roles, literals, strict=True)))
    return calls


def _replaced(source: bytes, changes: list[tuple[ast.expr, str]]) -> bytes:
    line_starts = [0]
    for line in source.splitlines(keepends=True):
        line_starts.append(line_starts[-1] + len(line))
    for node, text in sorted(changes, key=lambda change: (change[0].lineno, change[0].col_offset), reverse=True):
        assert node.end_lineno and node.end_col_offset
        start = line_starts[node.lineno - 1] + node.col_offset
        end = line_starts[node.end_lineno - 1] + node.end_col_offset
        source = source[:start] + text.encode() + b"\n" * (node.end_lineno - node.lineno) + source[end:]
    return source


def packed(files: dict[str, bytes], words: Words) -> bytes:
    """`files` are by their paths below the pack's top."""
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents[:-1]}
    entries: list[tuple[int, bytes | None]] = [(pawpack.key_of(f"/{path}"), data) for path, data in files.items()]
    entries += [(pawpack.key_of(f"/{folder}"), None) for folder in sorted(folders)]
    entries += [(number, pawpack.BETWEEN_FORMS.join(forms).encode()) for number, forms in sorted(words.items())]
    if len(dict(entries)) < len(entries):
        raise PawboardError("two of the firmware's files have the same checksum of their names: rename one")
    free = bytes(struct.calcsize(pawpack.SLOT))
    table = [free] * (len(entries) * 3 // 2)
    head = struct.pack(pawpack.HEAD, len(table))
    first_place = len(head) + len(table) * len(free)
    contents = bytearray()
    for key, data in entries:
        slot = key % len(table)
        while table[slot] != free:
            slot = (slot + 1) % len(table)
        place = 0 if data is None else first_place + len(contents)
        table[slot] = struct.pack(pawpack.SLOT, key, place, len(data or b""))
        contents += data or b""
    return head + b"".join(table) + contents
