"""Turns codes into the bytes for the strip: motion, wiring order, colour order, brightness and the current limit."""

import sys

from pawdevice.store.settings import Settings
from pawdevice.ui.inks import DOME, FOCUS, IN_THE_DOME, PALETTES, STYLE
from pawrules import catalogue

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.store.pins import Values

FULL = 100  # per cent

# The table that `_fill` reads.
_LEVELS = const(48)  # after 16 inks: 16 styles
_ORDER = const(64)  # where red, green and blue go within a light
_WIDTH = const(67)
_DARK = const(255)  # as in light_sources.py

_FOCUS_LEVEL = _LEVELS + (FOCUS >> 4)


@micropython.viper
def _arrange(given: object, lookup: object, chain: object) -> object:
    cells = ptr8(given)
    sources = ptr8(lookup)
    codes = ptr8(chain)
    for light in range(int(len(chain))):  # type: ignore[arg-type]
        codes[light] = cells[sources[light]] if sources[light] < _DARK else 0
    return chain


@micropython.viper
def _set_levels(lookup: object, packed: object, ms: int, per_cent: int) -> object:
    """Where each style's motion is at a moment."""
    table = ptr8(lookup)
    motions = ptr8(packed)
    at = 0
    for style in range(16):
        period = motions[at] << 8 | motions[at + 1]
        steps = motions[at + 2]
        at += 3
        place = ms % period * steps
        step = place // period
        start = motions[at + step]
        rise = motions[at + (step + 1) % steps] - start
        table[_LEVELS + style] = (start + rise * (place % period) // period) * per_cent // 100
        at += steps
    return lookup


@micropython.viper
def _fill(chain: object, lookup: object, frame: object, scale: int) -> int:
    """Returns the sum of the frame's bytes."""
    codes = ptr8(chain)
    table = ptr8(lookup)
    out = ptr8(frame)
    total = red = green = blue = 0
    last_code = -1
    for light in range(int(len(chain))):  # type: ignore[arg-type]
        code = codes[light]
        if code != last_code:
            last_code = code
            ink = (code & 15) * 3
            level = table[_LEVELS + (code >> 4)] * scale
            red = table[ink] * level >> 16
            green = table[ink + 1] * level >> 16
            blue = table[ink + 2] * level >> 16
        at = light * table[_WIDTH]
        out[at + table[_ORDER]] = red
        out[at + table[_ORDER + 1]] = green
        out[at + table[_ORDER + 2]] = blue
        total += red + green + blue
    return total


class Lights:
    """One light to each of so many `squares`. Those on one wire, never shown at once, may share a `frame`."""

    SHARE = 1  # the brightness is divided by this

    def __init__(self, settings: "Values", squares: int = DOME, frame: bytearray | None = None) -> None:
        from pawdevice.drivers.light_sources import sources  # these are needed only now, so the Pico can unload them
        from pawdevice.store import light_order
        from pawdevice.ui import motions

        order = settings["colour_order"]
        self._motions = motions.packed(settings["pieces"])
        self._dimmest_focus = min(motions.MOTIONS[FOCUS & STYLE][1])
        self.count = light_order.count(settings)
        self.frame = frame or bytearray(self.count * len(order))
        self._codes = bytearray(self.count)  # in the chain's order
        self._sources, self._dome = sources(settings, squares), light_order.of_dome(settings)
        self._usual = squares + IN_THE_DOME  # codes
        self.unlit = light_order.unlit(settings)
        self._table = bytearray(_WIDTH + 1)
        self._table[_ORDER:] = bytes([order.index(colour) for colour in "rgb"] + [len(order)])
        # A light draws 1 mA when dark, and 20 mA more for each colour at 255.
        self._allowed = max(0, settings["current_limit"] - self.count) * 255 // 20
        self.take_looks_from(settings)

    def take_looks_from(self, settings: "Values") -> None:
        """The palette and the brightness, which the board's menu can change."""
        self._table[:_LEVELS] = PALETTES[settings["palette"]]
        self._scale = (64 + settings["brightness"] * 192 // 100) // self.SHARE

    def show_together(self, pictures: "Sequence[bytearray]") -> None:
        """Up to four pictures to show side by side in place of the cells' one, where there are lights enough."""

    def arrange(self, cells: bytearray) -> None:
        """Any codes after the usual ones are for the dome, one to a light."""
        _arrange(cells, self._sources, self._codes)
        if len(cells) == self._usual + len(self._dome) > self._usual:
            self._codes[self._dome[0] : self._dome[-1] + 1] = cells[self._usual :]

    def draw(self, cells: bytearray, ms: int, pressed: int = 0, brightness: int = FULL) -> bytearray:
        """As a press goes from 0 to FULL, the focus stops pulsing and swells, and all else fades to half."""
        table = self._table
        _set_levels(table, self._motions, ms, FULL - pressed // 2)
        if pressed:
            table[_FOCUS_LEVEL] = self._dimmest_focus + (255 - self._dimmest_focus) * pressed // FULL
        self.arrange(cells)
        scale = self._scale * brightness // FULL
        total = _fill(self._codes, table, self.frame, scale)
        if total > self._allowed:
            # Rounding down hid up to one unit in each of the colours.
            _fill(self._codes, table, self.frame, scale * self._allowed // (total + 3 * self.count))
        return self.frame


def lights_for(settings: Settings) -> Lights:
    from pawdevice.store.light_order import is_panel

    kind: type[Lights] = catalogue.load("pawdevice.drivers.panel:PanelLights") if is_panel(settings) else Lights
    return kind(settings)
