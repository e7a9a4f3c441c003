"""Writes the session's contract as TypeScript declarations, for tsc. `python3 start.py types` runs it."""

import json
import types
import typing
from pathlib import Path
from typing import Any, Literal, NotRequired, get_args, get_origin

from pawboard.api import contract

FILE = Path(__file__).with_name("static") / "contract.d.ts"
_HEAD = "// Written by `python3 start.py types` from api/contract.py, which explains each field.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", object: "unknown"}
_ALIASES = ("Tags", "Path", "Place", "Lesson", "Role", "Way", "Effect", "Field", "Order")


class _Writer:
    """`interfaces` gathers each typed dict that is met."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name_of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if typing.is_typeddict(kind):
            return self._interface(kind)
        if origin is NotRequired:
            return self.name_of(parts[0])
        if origin is Literal:
            return " | ".join(json.dumps(word) for word in parts)
        if origin in (types.UnionType, typing.Union):
            return " | ".join(map(self.name_of, parts))
        if origin is list:
            return f"Array<{self.name_of(parts[0])}>"
        if origin is dict:
            return f"Record<{self.name_of(parts[0])}, {self.name_of(parts[1])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name_of, parts))}]"
        if hasattr(kind, "_fields"):  # JSON carries a named tuple as a list
            return f"[{', '.join(f'{name}: {self.name_of(part)}' for name, part in kind.__annotations__.items())}]"
        return _PLAIN[kind]

    def _interface(self, kind: Any) -> str:
        if kind.__name__ not in self.interfaces:
            fields = [
                f"  {name}{'' if name in kind.__required_keys__ else '?'}: {self.name_of(part)};\n"
                for name, part in kind.__annotations__.items()
            ]
            self.interfaces[kind.__name__] = f"export interface {kind.__name__} {{\n{''.join(fields)}}}\n"
        return str(kind.__name__)


def declarations() -> str:
    writer = _Writer()
    aliases = [f"export type {name} = {writer.name_of(getattr(contract, name))};\n" for name in _ALIASES]
    for kind in filter(typing.is_typeddict, vars(contract).values()):
        writer.name_of(kind)
    return "\n".join([_HEAD, "".join(aliases), *(text for _, text in sorted(writer.interfaces.items()))])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
