"""Turns codes into the bytes for the strip: motion, wiring order, colour order, brightness and the current limit."""

import sys
from binascii import unhexlify

from pawdevice.store.settings import Settings
from pawdevice.ui.inks import DOME, FOCUS, LIGHTS, MOTIONS, PALETTES, PICTURE
from pawrules import catalogue

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FULL = 100  # per cent

# The table that `_fill` reads.
_LEVELS = const(48)  # after 16 inks: 16 styles
_ORDER = const(64)  # where red, green and blue go within a light
_WIDTH = const(67)

_FOCUS_LEVEL = _LEVELS + (FOCUS >> 4)
_FOCUS_LEAST = min(MOTIONS[FOCUS & 0xF0][1])


@micropython.viper
def _arrange(given: object, lookup: object, chain: object) -> object:
    cells = ptr8(given)
    places = ptr8(lookup)
    codes = ptr8(chain)
    for cell in range(int(DOME)):
        codes[places[cell]] = cells[cell]
    return chain


@micropython.viper
def _styles_in(given: object) -> int:
    """A bit for each."""
    cells = ptr8(given)
    found = 0
    for cell in range(int(LIGHTS)):
        found |= 1 << (cells[cell] >> 4)
    return found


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


def level_at(ms: int, period: int, levels: tuple[int, ...]) -> int:
    """Where a motion is at a moment."""
    place = ms % period * len(levels)
    step = place // period
    start, end = levels[step], levels[(step + 1) % len(levels)]
    return start + (end - start) * (place % period) // period


class Lights:
    """One light to a square."""

    SHARE = 1  # the brightness is divided by this

    def __init__(self, settings: Settings) -> None:
        from pawdevice.ui import light_order  # needed only now, so the Pico can unload it

        order = settings["colour_order"]
        self.count = light_order.count(settings)
        self.frame = bytearray(self.count * len(order))
        self._codes = bytearray(self.count)  # in the chain's order
        self._places = light_order.places(settings)
        self._table = bytearray(_WIDTH + 1)
        self._table[:_LEVELS] = unhexlify("".join(PALETTES[settings["palette"]]))
        self._table[_ORDER:] = bytes([order.index(colour) for colour in "rgb"] + [len(order)])
        self._scale = (64 + settings["brightness"] * 192 // 100) // self.SHARE
        # A light draws 1 mA when dark, and 20 mA more for each colour at 255.
        self._allowed = max(0, settings["current_limit"] - self.count) * 255 // 20

    def show_together(self, pictures: "Sequence[bytearray]") -> None:
        """Up to four pictures to show side by side in place of the cells' one, where there are lights enough."""

    def arrange(self, cells: bytearray) -> None:
        _arrange(cells, self._places, self._codes)
        self._codes[DOME - LIGHTS :] = cells[DOME:]

    def draw(self, cells: bytearray, ms: int, pressed: int = 0, brightness: int = FULL) -> bytearray:
        """As a press goes from 0 to FULL, the focus stops pulsing and swells, and all else fades to half."""
        table, others = self._table, FULL - pressed // 2
        in_use = _styles_in(cells) | 1 << (PICTURE >> 4)  # a panel may add pictures
        for style in range(16):
            if in_use >> style & 1:
                period, levels = MOTIONS[style << 4]
                level = level_at(ms, period, levels) if period > 1 else levels[0]
                table[_LEVELS + style] = level * others // FULL
        if pressed:
            table[_FOCUS_LEVEL] = _FOCUS_LEAST + (255 - _FOCUS_LEAST) * pressed // FULL
        self.arrange(cells)
        scale = self._scale * brightness // FULL
        total = _fill(self._codes, table, self.frame, scale)
        if total > self._allowed:
            # Rounding down hid up to one unit in each of the colours.
            _fill(self._codes, table, self.frame, scale * self._allowed // (total + 3 * self.count))
        return self.frame


def lights_for(settings: Settings) -> Lights:
    is_panel = settings["square_lights"] == "4"
    kind: type[Lights] = catalogue.load("pawdevice.ui.panel:PanelLights") if is_panel else Lights
    return kind(settings)
