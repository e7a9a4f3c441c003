"""Turns codes into the bytes for the strip: motion, wiring order, colour order, brightness and the current limit."""

import sys
from binascii import unhexlify

from pawdevice.store.settings import Settings
from pawdevice.ui.inks import DOME, FOCUS, LIGHTS, MOTIONS, PALETTES
from pawrules import grid

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8

LONGEST_FRAME = 4 * (LIGHTS + grid.CELLS)  # bytes: RGBW, with every second light unused
FULL = 100  # per cent

# The table that `_fill` reads.
_LEVELS = const(48)  # after 16 inks: 16 styles
_ORDER = const(64)  # where red, green and blue go within a light
_WIDTH = const(67)
_PLACES = const(68)  # each cell's light along the strip

_FOCUS_LEVEL = _LEVELS + (FOCUS >> 4)
_FOCUS_LEAST = min(MOTIONS[FOCUS & 0xF0][1])


def light_of(cell: int, settings: Settings) -> int:
    """A cell's place along the strip, from 0."""
    stride: int = settings["stride"]
    if cell >= DOME:
        return grid.CELLS * stride + cell - DOME
    top_or_bottom, left_or_right = settings["first_light"].split("-")
    line = grid.row(cell) if top_or_bottom == "top" else grid.LAST - grid.row(cell)
    along = grid.column(cell) if left_or_right == "left" else grid.LAST - grid.column(cell)
    if settings["direction"] == "columns":
        line, along = along, line
    if settings["zigzag"] and line % 2:
        along = grid.LAST - along
    return grid.cell(line, along) * stride


@micropython.viper
def _fill(cells: object, lookup: object, frame: object, scale: int) -> int:
    """Returns the sum of the frame's bytes."""
    codes = ptr8(cells)
    table = ptr8(lookup)
    out = ptr8(frame)
    total = 0
    for cell in range(int(LIGHTS)):
        ink = (codes[cell] & 15) * 3
        level = table[_LEVELS + (codes[cell] >> 4)] * scale
        at = table[_PLACES + cell] * table[_WIDTH]
        for colour in range(3):
            value = table[ink + colour] * level >> 16
            out[at + table[_ORDER + colour]] = value
            total += value
    return total


def level_at(ms: int, period: int, levels: tuple[int, ...]) -> int:
    """Where a motion is at a moment."""
    place = ms % period * len(levels)
    step = place // period
    start, end = levels[step], levels[(step + 1) % len(levels)]
    return start + (end - start) * (place % period) // period


class Lights:
    def __init__(self, settings: Settings) -> None:
        order = settings["colour_order"]
        self.count = light_of(LIGHTS - 1, settings) + 1
        self.frame = bytearray(self.count * len(order))
        self._table = bytearray(_PLACES + LIGHTS)
        inks = unhexlify("".join(PALETTES[settings["palette"]]))
        self._table[: len(inks)] = inks
        self._table[_ORDER:_PLACES] = bytes([order.index(colour) for colour in "rgb"] + [len(order)])
        self._table[_PLACES:] = bytes([light_of(cell, settings) for cell in range(LIGHTS)])
        self._motions = [(_LEVELS + (style >> 4),) + motion for style, motion in MOTIONS.items()]
        self._scale = 64 + settings["brightness"] * 192 // 100
        # A light draws 1 mA when dark, and 20 mA more for each colour at 255.
        self._allowed = (settings["current_limit"] - self.count) * 255 // 20

    def draw(self, cells: bytearray, ms: int, pressed: int = 0, brightness: int = FULL) -> bytearray:
        """As a press goes from 0 to FULL, the focus stops pulsing and swells, and all else fades to half."""
        table, others = self._table, FULL - pressed // 2
        for at, period, levels in self._motions:
            level = level_at(ms, period, levels) if period > 1 else levels[0]
            table[at] = level * others // FULL
        if pressed:
            table[_FOCUS_LEVEL] = _FOCUS_LEAST + (255 - _FOCUS_LEAST) * pressed // FULL
        scale = self._scale * brightness // FULL
        total = _fill(cells, table, self.frame, scale)
        if total > self._allowed:
            # Rounding down hid up to one unit in each of the colours.
            _fill(cells, table, self.frame, scale * self._allowed // (total + 3 * LIGHTS))
        return self.frame
