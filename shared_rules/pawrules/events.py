"""What an action brought about. An event is a tuple that begins with its kind, and its values have names."""

import sys
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Event = Any  # its fields depend on its kind

_SHAPES: "dict[str, Any]" = {}  # by their fields. Each is a class, which takes a Pico 200 bytes


def event(kind: str, fields: str = "") -> "Callable[..., Event]":
    """
    Declare a kind of event. After `Placed = event("placed", "seat square")`, `Placed(1, 4)` equals
    `("placed", 1, 4)` and has `.kind`, `.seat` and `.square`.
    """
    shape = _SHAPES[fields] = _SHAPES.get(fields) or _shape(["kind"] + fields.split())
    if sys.implementation.name != "micropython":  # it prints, copies and pickles as a plain tuple does
        shape.__repr__ = tuple.__repr__
        shape.__deepcopy__ = lambda made, _: made
        shape.__reduce__ = lambda made: (_unpickle, (fields,) + tuple(made))
    return lambda *values: shape(kind, *values)


def _shape(names: list[str]) -> "Any":
    return namedtuple("Event", names)


def _unpickle(fields: str, kind: str, *values: object) -> "Event":
    return event(kind, fields)(*values)
