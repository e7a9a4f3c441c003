"""Turns cells into the bytes for the strip: wiring order, colour order, brightness and the current limit."""

import sys
from binascii import unhexlify

from pawdevice.store.settings import Settings
from pawdevice.ui.inks import BEAT_MS, DOME, LIGHTS, PALETTES
from pawrules import grid

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8

LONGEST_FRAME = 4 * (LIGHTS + grid.CELLS)  # bytes: RGBW, with every second light unused
ARMED = 1  # a release would confirm: what pulses stands still
HEARD = 2  # a confirm is being carried out: what pulses is white

# The table that `_fill` reads.
_LEVELS = const(48)  # after 16 inks: 8 styles
_ORDER = const(56)  # where red, green and blue go within a light
_WIDTH = const(59)
_WHITEN = const(60)  # the style that is drawn white
_PLACES = const(61)  # each cell's light along the strip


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
def _fill(cells: object, table: object, frame: object, scale: int) -> int:
    codes = ptr8(cells)
    t = ptr8(table)
    out = ptr8(frame)
    total = 0
    for cell in range(int(LIGHTS)):
        style = codes[cell] >> 4
        ink = (codes[cell] & 15) * 3
        if ink and style == t[_WHITEN]:
            ink = 21
        level = t[_LEVELS + style] * scale
        at = t[_PLACES + cell] * t[_WIDTH]
        for colour in range(3):
            value = t[ink + colour] * level >> 16
            out[at + t[_ORDER + colour]] = value
            total += value
    return total


class Lights:
    def __init__(self, settings: Settings) -> None:
        order = settings["colour_order"]
        self.count = light_of(LIGHTS - 1, settings) + 1
        self.frame = bytearray(self.count * len(order))
        self._table = bytearray(unhexlify(PALETTES[settings["palette"]].replace(" ", "")))
        self._table.extend(bytes((34, 0, 14, 100, 255, 0, 0, 0)))
        self._table.extend(bytes([order.index(colour) for colour in "rgb"] + [len(order), 255]))
        self._table.extend(bytes([light_of(cell, settings) for cell in range(LIGHTS)]))
        self._scale = 40 + settings["brightness"] * 216 // 100
        # A light draws 1 mA when dark, and 20 mA more for each colour at 255.
        self._allowed = (settings["current_limit"] - self.count) * 255 // 20

    def draw(self, cells: bytearray, ms: int, glow: int = 0) -> bytearray:
        table = self._table
        table[_LEVELS + 1] = 40 + abs(ms % (4 * BEAT_MS) - 2 * BEAT_MS) * 70 // (2 * BEAT_MS)
        table[_LEVELS + 5] = 255 if glow else 255 - abs((ms + 200) % (2 * BEAT_MS) - BEAT_MS) * 235 // BEAT_MS
        table[_LEVELS + 6] = 255 if ms % BEAT_MS < 420 else 0
        table[_WHITEN] = 5 if glow == HEARD else 255
        total = _fill(cells, table, self.frame, self._scale)
        if total > self._allowed:
            # Rounding down hid up to one unit in each of the colours.
            _fill(cells, table, self.frame, self._scale * self._allowed // (total + 3 * LIGHTS))
        return self.frame
