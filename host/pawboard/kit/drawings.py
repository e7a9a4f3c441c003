"""A drawing for each step of a build's guide, from the solids themselves."""

from typing import NamedTuple

from pawboard.art.svg import mix
from pawboard.kit.builds import Build
from pawboard.kit.part import PLASTIC, Part
from pawboard.kit.pieces import Figure
from pawboard.kit.render import Shown, picture
from pawboard.kit.shapes import box, upside_down

_LIGHTS = ("strips", "tiles", "lights")
_MATRIX = ("switches", "row wires", "column wires", "links", "diodes")
_ON_FLOOR = ("Pico's board", "Pico", "USB plug", "cable ties")
_IN_LID = ("popper", "knob", "buttons", "display", "display's tie", "buzzer")
_DOME = ("dome's lights", "dome", "dome's screws")


class Step(NamedTuple):
    """`new` has how far each new part is drawn above its place. Those in `done` are pale."""

    file: str
    title: str
    new: dict[str, float]
    done: tuple[str, ...] = ()
    from_below: bool = False


def _lifted(names: tuple[str, ...], by: float) -> dict[str, float]:
    return dict.fromkeys(names, by)


_BOARD = ("base", *_LIGHTS, "baffle", "top", "frame", "frame's screws")
_STEPS = (
    Step("floor", "The housing's floor", _lifted(("housing's floor", *_ON_FLOOR), 0)),
    Step("lid", "The housing, from below", _lifted(("housing", *_IN_LID), 0), from_below=True),
    Step("lights", "The lights go into the base", {"base": 0} | _lifted(_LIGHTS, 70), ("housing's floor", *_ON_FLOOR)),
    Step("baffle", "The baffle, flat side up, and the top", {"baffle": 60, "top": 170}, ("base", *_LIGHTS)),
    Step("frame", "The frame", {"frame": 50, "frame's screws": 85}, _BOARD[:-2]),
    Step(
        "close",
        "The housing closes",
        _lifted(("housing", *_IN_LID), 70) | {"floor's screws": -35},
        (*_BOARD, "housing's floor", *_ON_FLOOR),
    ),
    Step("paper", "The board and the legend", {"board": 80, "legend": 35}, (*_BOARD, "housing", *_IN_LID)),
)
_EXTRAS = (
    Step("extras", "The extras, from below", _lifted(("housing", *_IN_LID, *_DOME), 0), from_below=True),
    Step("dome", "The dome", {"dome's lights": 18, "dome": 50}, ("housing", *_IN_LID)),
)
_EXPLODED: dict[str, float] = {
    "base": 0,
    "baffle": 150,
    "top": 225,
    "board": 300,
    "frame": 375,
    "legend": 420,
}
_EXPLODED |= _lifted(_LIGHTS, 75) | {"frame's screws": 420, "housing's floor": 0, "floor's screws": -30}
_EXPLODED |= _lifted(_ON_FLOOR, 35) | _lifted(("housing", *_IN_LID), 120) | _lifted(_DOME, 160)

_BOX = ("base", "long wall", "short wall", "tray wall", "tray end")
_BARS = ("long bar", "left bar", "right bar")
_ON_BASE = ("Pico's board", "Pico", "USB plug", "level shifter")
_LID = ("lid", "popper", "display", "dome's lights", "dome", "buzzer")
_UNDER_GLASS = (*_BOX, *_ON_BASE, "bed", *_BARS, "panel", "lights", "baffle")
_SLAB_STEPS = (
    Step("box", "The walls, on the base", _lifted(_BOX, 0)),
    Step("bed", "The beds, two layers high", {"bed": 0} | _lifted(_ON_BASE, 0), _BOX),
    Step(
        "lights",
        "The panel, the bars round it, and the baffle",
        _lifted(("panel", "lights"), 0) | _lifted(_BARS, 60) | {"baffle": 150},
        (*_BOX, *_ON_BASE, "bed"),
    ),
    Step("sheet", "The acrylic and the touch sheet", {"acrylic": 0, "touch sheet": 70, "card rim": 120}, _UNDER_GLASS),
    Step("lid", "The lid, from below", _lifted(_LID, 0), from_below=True),
    Step(
        "close", "The lid and the paper", _lifted(_LID, 60) | {"paper": 150}, (*_UNDER_GLASS, "acrylic", "touch sheet")
    ),
)
_SLAB_EXPLODED = _lifted((*_BOX, *_ON_BASE), 0) | {"bed": 70} | _lifted((*_BARS, "panel", "lights"), 150)
_SLAB_EXPLODED |= {"baffle": 210, "acrylic": 280, "touch sheet": 350, "paper": 420} | _lifted(_LID, 490)


def _draw(step: Step, parts: list[Part], tilt: float = 38) -> bytes:
    shown = [Shown(part.solid, mix(part.colour, "#ffffff", 0.55)) for part in parts if part.name in step.done]
    for part in parts:
        if part.name in step.new:
            label = part.file if part.file[-1:].isdigit() and step.file != "exploded" else part.name
            shown.append(Shown(part.solid.translate((0, 0, step.new[part.name])), part.colour, label))
    if step.from_below:
        shown, tilt = [item._replace(solid=upside_down(item.solid)) for item in shown], 72
    return picture(step.title, shown, tilt=tilt)


def _pieces(figures: list[Figure], build: Build) -> bytes:
    """With one cut open, if they have magnets."""
    solids = [(figure.name, figure.solid) for figure in figures]
    if figures[0].has_magnet:
        solids.append(("magnet's pocket", figures[0].solid - box((-50, 50), (-50, 0), (-1, 50))))
    shown = [
        Shown(solid.translate((at % 2 * 2 * build.square, -(at // 2) * 3.8 * build.square, 0)), PLASTIC, name)
        for at, (name, solid) in enumerate(solids)
    ]
    return picture("The pieces", shown, turn=0, tilt=25)


def drawings(build: Build, least: list[Part], full: list[Part], figures: list[Figure]) -> dict[str, bytes]:
    """`least` and `full` are the build without its extras, and with them."""
    found = {step.file: _draw(step, least) for step in _STEPS} | {step.file: _draw(step, full) for step in _EXTRAS}
    found["exploded"] = _draw(Step("exploded", f"The {build.name} build", _EXPLODED), least, 20)
    found["whole"] = picture(f"The {build.name} build", [Shown(part.solid, part.colour) for part in full])
    found["pieces"] = _pieces(figures, build)
    return {f"drawings/{name}.png": data for name, data in found.items()}


def of_the_slab(build: Build, parts: list[Part], figures: list[Figure]) -> dict[str, bytes]:
    found = {step.file: _draw(step, parts, 50) for step in _SLAB_STEPS}
    found["exploded"] = _draw(Step("exploded", "The panel build", _SLAB_EXPLODED), parts, 20)
    found["pieces"] = _pieces(figures, build)
    return {f"drawings/{name}.png": data for name, data in found.items()}


def switches(parts: list[Part], matrix: str) -> dict[str, bytes]:
    """One corner of the baffle with its switches, from the side on which they are wired."""
    corner = box((0, 67), (0, 67), (0, 99))
    wanted = [part for part in parts if part.name in ("baffle", *_MATRIX)]
    shown = [Shown(upside_down(part.solid ^ corner), part.colour, part.name) for part in wanted]
    shown = [item for item in shown if not item.solid.is_empty()]
    return {f"drawings/{matrix}.png": picture("Four squares of the baffle, from below", shown, tilt=78)}
