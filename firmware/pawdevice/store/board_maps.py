"""
The light map of each board of any shape, in maps/NAME. A board has a string of its own, so a map has all its wiring:

    1 COLOUR-ORDER DOME-FIRST DOME-LIGHTS LIGHT ...

The line begins with the format, and is sealed. Each square has a LIGHT, which is -1 for none.
"""

from pawdevice.wire import seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.store.files import Files

FORMAT = "1"
FOLDER = "maps/"


def wiring(colour_order: str, dome: range, lights: list[int]) -> "dict[str, Any]":
    """The settings that a map stands in for."""
    return {
        "colour_order": colour_order,
        "light_map": lights,
        "dome": bool(dome),
        "dome_first": dome.start,
        "dome_lights": len(dome),
    }


def keep(files: "Files", name: str, colour_order: str, dome: range, lights: list[int]) -> None:
    """Raises OSError if the flash is full."""
    files.write(FOLDER + name, seal(FORMAT, colour_order, dome.start, len(dome), *lights))


def kept(files: "Files", name: str) -> "dict[str, Any] | None":
    words = unseal(files.read(FOLDER + name))
    if not words or words[0] != FORMAT:
        return None
    first, count, *lights = [int(word) for word in words[2:]]
    return wiring(words[1], range(first, first + count), lights)
