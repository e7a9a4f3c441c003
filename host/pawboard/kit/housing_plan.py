"""Where things are in the popper's housing, seen from above with the board beyond its back wall."""

from typing import NamedTuple

from pawboard.kit.builds import Build, Point

WIDTH, DEPTH, HEIGHT = 180.0, 104.0, 66.0  # tall enough for an arcade button's switch and its leads
POPPER: Point = (40, 62)
KNOB: Point = (150, 78)
DISPLAY: Point = (105, 78)
DISPLAY_WINDOW = (24.0, 14.0)
BUZZER: Point = (162, 34)
BUTTONS: tuple[Point, ...] = ((90, 42), (112, 42), (134, 42))
DOME: Point = (WIDTH / 2, 15)
PICO: Point = (102, 50)


class Hole(NamedTuple):
    name: str
    middle: Point
    across: float


def dome_lights(build: Build) -> list[Point]:
    return [(DOME[0] + at * build.dome_pitch, DOME[1]) for at in (-1, 0, 1)]


def dome_reach(build: Build) -> float:
    """From the dome's middle to each end of its piece of strip."""
    return build.dome_pitch + min(build.dome_pitch / 2, 17)


def holes(build: Build) -> list[Hole]:
    """The round ones in the lid, for the parts that are fitted."""
    settings = build.settings
    found = [Hole("popper", POPPER, 24.5)]
    if settings["knob"]:
        found.append(Hole("knob", KNOB, 7.4))
    if settings["buttons"]:
        found += [Hole(name, place, 12.3) for name, place in zip(("previous", "next", "back"), BUTTONS, strict=True)]
    if settings["buzzer"]:
        found.append(Hole("buzzer", BUZZER, 3))
    if settings["dome"]:
        found.append(Hole("dome's wires", (DOME[0] - dome_reach(build) + 8, DOME[1] + 4), 14))  # its plug passes
    return found
