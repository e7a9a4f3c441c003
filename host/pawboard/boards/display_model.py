"""A display's chip at the far end of the I2C bus, for the real driver to write to."""

from collections.abc import Callable

from pawdevice.drivers.display import ADDRESSES, ROWS
from pawdevice.drivers.lettering import WIDTH

_PIXELS_FOLLOW = 0x40
_GO_TO_ROW = 0xB0
_SSD1306_STATUS = 0x43


class DisplayModel:
    """`pixels` has a byte for each column of each row, with its top pixel in bit 0."""

    def __init__(self) -> None:
        self.pixels = bytearray(ROWS * WIDTH)
        self.on_change: Callable[[], object] = lambda: None
        self._row = 0

    def writeto(self, address: int, data: bytes) -> None:
        if address != ADDRESSES[0]:
            raise OSError("no chip answers")
        if data[0] == _PIXELS_FOLLOW:
            self.pixels[self._row * WIDTH : (self._row + 1) * WIDTH] = data[1:]
            self.on_change()
        elif data[1] & 0xF8 == _GO_TO_ROW:
            self._row = data[1] & 7

    def readfrom_into(self, address: int, status: bytearray) -> None:
        status[0] = _SSD1306_STATUS
