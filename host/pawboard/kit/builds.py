"""
The three builds, and the measures that follow from their settings.

From the board's bottom left corner, x runs to the right and y towards its top edge. The table is z = 0.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawdevice.drivers import light_order
from pawdevice.store.settings import Settings
from pawdevice.store.settings_text import SPEC, written
from pawrules import grid

PANEL, STRIP, TILES = "panel", "strip", "tiles"
BED = 220
FLOOR = 2.0
TOP = 1.2  # the translucent sheet
PAPER = 0.1
STRIP_WIDTH = 10
USUAL_STRIP = 1000 / 30  # from light to light
SMALLEST_SQUARE = 15
LEAST_FOR_SWITCHES = 30  # a smaller square has no room for a reed switch and its leads
Point = tuple[float, float]


class Magnet(NamedTuple):
    across: float
    high: float


class _Kind(NamedTuple):
    square: float
    settings: dict[str, str]
    lights_at: float  # the height of the surface that the lights stand on
    baffle: float  # from there to the top
    magnet: Magnet


_LEAST = {"display": "off", "buzzer": "off", "knob": "on"}
_PANEL = {"dome": "on", "display_chip": "ssd1309", "matrix": "touch", "square_lights": "4", "current_limit": "700"}
_NO_EXTRAS = {"dome": "off", "buttons": "off", "display": "off", "buzzer": "off"}
_KINDS = {
    PANEL: _Kind(20, _PANEL, 15.4, 9.5, Magnet(6, 3)),
    STRIP: _Kind(USUAL_STRIP, {}, FLOOR + 0.4, 14, Magnet(8, 3)),
    TILES: _Kind(25, _LEAST | {"tiles": "on", "matrix": "hall"}, FLOOR + 7.6, 8.5, Magnet(6, 3)),
}
NAMES = tuple(_KINDS)


@dataclass(frozen=True)
class Build:
    name: str
    settings: Settings
    square: float

    def changed(self, changes: dict[str, str]) -> "Build":
        settings = Settings(self.settings.data)
        settings.change(changes)
        return replace(self, settings=settings)

    def smallest(self) -> "Build":
        """With no extras. The panel has none."""
        if self.name == PANEL:
            return self
        return self.changed(_NO_EXTRAS | ({"knob": "off", "matrix": "off"} if self.name == STRIP else {}))

    @property
    def has_keys(self) -> bool:
        """Printed beside the board, on a touch sheet."""
        return bool(self.settings["matrix"] == "touch")

    @property
    def has_frame(self) -> bool:
        """With words on it. A strip or the tiles may be built with no display, whatever their settings say."""
        return self.name != PANEL or not self.settings["display"]

    @property
    def board(self) -> float:
        return grid.SIDE * self.square

    @property
    def margin(self) -> float:
        """Around the board: the legend, which is a square deep, and a rim on each side of it."""
        return self.square + 5

    @property
    def sections(self) -> int:
        """Into how many the base and the frame are cut each way, so that they fit the bed with their tabs."""
        if self.board + 2 * self.margin <= BED:
            return 1
        return 2 if self.board / 2 + self.margin + 10 <= BED else 4

    @property
    def lights_at(self) -> float:
        return _KINDS[self.name].lights_at

    @property
    def baffle_top(self) -> float:
        return self.lights_at + _KINDS[self.name].baffle

    @property
    def surface(self) -> float:
        """Where the paper lies."""
        return self.baffle_top + TOP

    @property
    def magnet(self) -> Magnet:
        return _KINDS[self.name].magnet

    @property
    def dome_pitch(self) -> float:
        """Its lights are three in a row of a strip."""
        return float(self.square / self.settings["stride"]) if self.name == STRIP else USUAL_STRIP

    def middle_of(self, cell: int) -> Point:
        return (grid.column(cell) + 0.5) * self.square, self.board - (grid.row(cell) + 0.5) * self.square


def build_for(name: str | None, settings: Settings, pitch: float | None = None) -> Build:
    """Without a name, the settings or the pitch tell which it is. A pitch too small for a square is a panel's."""
    fine = pitch is not None and pitch < SMALLEST_SQUARE
    if not name and (fine or light_order.is_panel(settings)):
        name = PANEL
    name = name or (TILES if settings["tiles"] else STRIP)
    kind = _KINDS[name]
    if fine and name != PANEL:
        raise PawboardError(f"a square needs at least {SMALLEST_SQUARE} mm; only a panel has a smaller --pitch")
    if name == TILES and pitch not in (None, kind.square):
        raise PawboardError(f"the circuit boards have squares of {kind.square} mm, so leave out --pitch")
    square = 2 * pitch if pitch and fine else pitch or kind.square
    usual = "".join(f"{setting} = {value}\n" for setting, value in kind.settings.items())
    own = Settings(settings.data, kind.settings)
    return Build(name, Settings(usual.encode()), square).changed(_differences(own, Settings(usual.encode())))


def _differences(settings: Settings, usual: Settings) -> dict[str, str]:
    return {name: written(settings[name]) for name, _, _ in SPEC if settings[name] != usual[name]}
