"""A 128 by 64 SSD1306 on I2C. It is written a row at a time, so a press never waits long, and may come and go."""

from pawdevice.ui.screen import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

RETRY_MS = 2000
ADDRESSES = (0x3C, 0x3D)
# Off; clock; 64 rows; no offset; start at line 0; charge pump on; page addressing; columns and rows mirrored;
# row pins alternate; contrast; pre-charge; deselect level; show memory; not inverted; on.
_START = b"\x00\xae\xd5\x80\xa8\x3f\xd3\x00\x40\x8d\x14\x20\x02\xa1\xc8\xda\x12\x81\xcf\xd9\xf1\xdb\x40\xa4\xa6\xaf"


class Ssd1306:
    """`draw` gives a row of text as 128 column bytes, the top pixel in bit 0."""

    def __init__(self, i2c: "Any", draw: "Callable[[str], bytes | bytearray]") -> None:
        self._i2c, self._draw = i2c, draw
        self.rows = [""] * ROWS
        self.present = False
        self._shown: list[str | None] = [None] * ROWS
        self._address = 0
        self._wait = 0

    def tick(self, elapsed: int) -> None:
        if self._wait > 0:
            self._wait -= elapsed

    def work(self) -> bool:
        """Send one thing, if anything is due."""
        if (self._shown == self.rows and self.present) or self._wait > 0:
            return False
        address = ADDRESSES[self._address]
        try:
            if self.present:
                row = 0
                while self._shown[row] == self.rows[row]:
                    row += 1
                self._i2c.writeto(address, bytes((0, 0xB0 | row, 0x00, 0x10)))
                self._i2c.writeto(address, b"\x40" + self._draw(self.rows[row]))
                self._shown[row] = self.rows[row]
            else:
                self._i2c.writeto(address, _START)
                self.present, self._shown = True, [None] * ROWS
        except Exception:  # Blinka's buses each fail in their own way, and none of that may stop a game
            if not self.present:
                self._address ^= 1
            self.present, self._wait = False, RETRY_MS // 2
        return True
