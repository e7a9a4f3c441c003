"""The lights of a 16 by 16 panel: four to a square, with rounder pictures, and a whole score at once."""

import sys

from pawdevice.drivers.frames import Lights
from pawdevice.ui.inks import PICTURE
from pawrules import grid

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.store.settings import Settings

_SIDE = const(8)
_PANEL_SIDE = const(16)
_PICTURE_ROWS = const(6)


@micropython.viper
def _spread(given: object, lookup: object, chain: object) -> object:
    """A light has its square's code. In a picture it has that of the two squares beside its corner, on a slope."""
    cells = ptr8(given)
    places = ptr8(lookup)
    codes = ptr8(chain)
    picture = int(PICTURE)
    has_picture = False
    for cell in range(_SIDE * _SIDE):
        if (cells[cell] & 0xF0) == picture:
            has_picture = True
    for light in range(4 * _SIDE * _SIDE):
        row = light >> 5
        column = light >> 1 & 7
        cell = row * _SIDE + column
        code = cells[cell]
        if has_picture and row > 0 and row < _SIDE - 1 and column > 0 and column < _SIDE - 1:
            across = (light & 1) * 2 - 1
            down = ((light >> 4 & 1) * 2 - 1) * _SIDE
            beside = cells[cell + across]
            slopes = beside == cells[cell + down] and beside != cells[cell - across] and beside != cells[cell - down]
            if slopes and (code == 0 or beside == 0) and ((code | beside) & 0xF0) == picture:
                code = beside
        codes[places[light]] = code
    return chain


class PanelLights(Lights):
    SHARE = 2  # a square has four lights, so each needs less
    _together: "Sequence[bytearray]" = ()

    def __init__(self, settings: "Settings") -> None:
        from pawdevice.store.light_order import places  # needed only now, so the Pico can unload it

        super().__init__(settings)
        self._places = places(settings)

    def show_together(self, pictures: "Sequence[bytearray]") -> None:
        self._together = pictures

    def arrange(self, cells: bytearray) -> None:
        super().arrange(cells)
        _spread(cells, self._places, self._codes)
        if self._together:
            self._arrange_together()

    def _arrange_together(self) -> None:
        codes, places = self._codes, self._places
        for light in range(2 * _PICTURE_ROWS * _PANEL_SIDE):
            codes[places[light]] = 0
        for number, picture in enumerate(self._together):
            corner = number // 2 * _PICTURE_ROWS * _PANEL_SIDE + number % 2 * grid.SIDE
            for cell in range(_PICTURE_ROWS * grid.SIDE):
                if picture[cell]:
                    codes[places[corner + grid.row(cell) * _PANEL_SIDE + grid.column(cell)]] = picture[cell]
