"""
What a message inherits on MicroPython, which cannot usefully subclass `str`. It is enough for a game that builds on
one of Pawboard's messages as if that were text.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LikeText:
    id: int
    values: "dict[str, Any]"

    def __init__(self, english: str) -> None:
        pass

    def __add__(self, text: object) -> str:
        return str(self) + str(text)

    def __radd__(self, text: str) -> str:
        return text + str(self)

    def __contains__(self, part: str) -> bool:
        return part in str(self)

    def __eq__(self, other: object) -> bool:
        """Two messages are compared without reading their words from flash."""
        if isinstance(other, LikeText):
            return self.id == other.id and self.values == other.values
        return bool(other) and str(self) == other

    def __getattr__(self, name: str) -> "Any":
        return getattr(str(self), name)
