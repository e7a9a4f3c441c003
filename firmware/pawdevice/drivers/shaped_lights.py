"""The lights of a board of any shape. A Pico has this module loaded only while it sets them up."""

from pawdevice.drivers.frames import Lights
from pawdevice.store import board_maps, light_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.settings import Settings
    from pawrules.board import Board

_AS_ON_THE_GRID = ("pieces", "palette", "brightness", "square_lights")


def _along_the_wire(settings: "Settings", squares: int) -> "dict[str, Any]":
    """For a board that has not been mapped: its squares have the lights in order, but for those of the dome."""
    dome = light_order.of_dome(settings) if settings["dome"] else range(0)
    before = min(squares, dome.start) if dome else squares
    after = range(dome.stop, min(dome.stop + squares - before, light_order.MOST_LIGHTS))
    return board_maps.wiring(settings["colour_order"], dome, list(range(before)) + list(after))


def lights_of(board: "Board", parts: "Parts", of_the_grid: Lights) -> Lights:
    settings = parts.settings
    values = board_maps.kept(parts.files, board.name) or _along_the_wire(settings, len(board))
    values.update({name: settings[name] for name in _AS_ON_THE_GRID})
    beyond = of_the_grid.count - light_order.count(values)
    values["current_limit"] = settings["current_limit"] - max(0, beyond)  # dark lights draw current too
    is_one_wire = not beyond and values["colour_order"] == settings["colour_order"]
    return Lights(values, len(board), of_the_grid.frame if is_one_wire else None)
