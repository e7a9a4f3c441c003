"""How a host finds out where the lights are: it lights some by their place on the wire, and then stores a map."""

from pawdevice.store.light_order import LONGEST_FRAME, of_dome
from pawdevice.table import mode
from pawdevice.table.questions import Question
from pawdevice.table.stages import Refused
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.store.settings import Settings
    from pawdevice.table.table import Table

_BRIGHTEST = 120
_MOST_IN_ALL = 2500  # the sum of a frame's bytes. That is about 200 mA
_NAME_LENGTH = 8
_STORED = ("colour_order", "light_map", "dome", "dome_first", "dome_lights")


class Shining(Question):
    """A press of the popper ends it, in case the host has gone."""

    def __init__(self, table: "Table", lit: range) -> None:
        super().__init__(
            mode.TEST, msg("The lights are being mapped. To stop that, press the popper."), table.close_menu
        )
        self.raw = bytearray(LONGEST_FRAME)
        for at in lit:
            self.raw[at] = min(_BRIGHTEST, _MOST_IN_ALL // len(lit))


def shine(table: "Table", first: int, end: int) -> None:
    """Light the bytes on the wire from `first` up to `end`, in place of the game."""
    if not 0 <= first <= end <= LONGEST_FRAME:
        raise Refused(f"a frame has at most {LONGEST_FRAME} bytes")
    table.wake()
    table.menu = None  # so that the last frame's room is free for this one
    table.make_room()
    table.open_menu(Shining(table, range(first, end)))


def store(table: "Table", tags: dict[str, str]) -> None:
    """
    The tags are settings with no underscores in their names. A long one comes in parts, numbered from 1.
    With the tag `board`, they are kept as the map of the board of any shape that has that name.
    """
    table.make_room()
    changes = {}
    for name in _STORED:
        parts = [tags[tag] for tag in sorted(tags) if tag.rstrip("0123456789") == name.replace("_", "")]
        if parts:
            changes[name] = " ".join(parts)
    try:
        values = _checked(table.settings, changes)
        if "board" in tags:
            _keep_for(tags["board"], values, table)
        else:
            table.settings.change(changes)
    except OSError:
        raise Refused(msg("The settings could not be saved."))
    finally:
        table.follow_settings()


def _keep_for(board: str, values: "dict[str, Any]", table: "Table") -> None:
    from pawdevice.store import board_maps

    if len(board) != _NAME_LENGTH or board.strip("0123456789abcdef") or values["light_map"] is None:
        raise Refused("a board's map needs that board's name and a lightmap")
    journal = table.referee.journal
    journal.write(board_maps.keep, journal.files, board, values["colour_order"], of_dome(values), values["light_map"])
    table.settings.wiring_version += 1
    table.settings.version += 1


def _checked(settings: "Settings", changes: dict[str, str]) -> "dict[str, Any]":
    """All the settings with these changes. Raises ValueError unless the chain of lights is then sound."""
    from pawdevice.store import chain
    from pawdevice.store.settings_text import SPEC, parse_value

    values = {name: settings[name] for name, _, _ in SPEC}
    values.update({name: parse_value(name, text) for name, text in changes.items()})
    for problem in chain.mend(values):
        raise ValueError(problem)
    return values
