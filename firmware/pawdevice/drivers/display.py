"""
A 128 by 64 display on I2C, with an SSD1306 or an SH1106. It is written a row at a time, so a press never waits long,
and may come and go.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ROWS = 8
COLUMNS = 16  # of letters
RETRY_MS = 2000
ADDRESSES = (0x3C, 0x3D)
# Off; clock; 64 rows; no offset; start at line 0; columns and rows mirrored; row pins alternate; contrast;
# pre-charge; deselect level; show memory; not inverted.
_FOR_BOTH = b"\x00\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\x81\xcf\xd9\xf1\xdb\x40\xa4\xa6"
_FOR_SSD1306 = b"\x8d\x14\x20\x02\xaf"  # charge pump on; page addressing; on
_FOR_SH1106 = b"\xad\x8b\xaf"  # converter on; on
_SH1106_STATUS = (0x00, 0x08)  # the low half of its status byte. An SSD1306 gives 3, 4, 6 or 7
_SH1106_MARGIN = 2  # it has 132 columns, and the glass shows the middle ones


class Display:
    """`draw` gives a row of text as 128 column bytes, the top pixel in bit 0. `chip` is the setting."""

    def __init__(self, i2c: "Any", draw: "Callable[[str], bytes | bytearray]", chip: str = "auto") -> None:
        self._i2c, self._draw, self._chip = i2c, draw, chip
        self.rows = [""] * ROWS
        self.present = False
        self._shown: list[str | None] = [None] * ROWS
        self._address = self._wait = self._margin = 0

    def tick(self, elapsed: int) -> None:
        if self._wait > 0:
            self._wait -= elapsed

    def work(self) -> bool:
        """Send one thing, if anything is due."""
        if (self._shown == self.rows and self.present) or self._wait > 0:
            return False
        try:
            if self.present:
                self._send_a_row(ADDRESSES[self._address])
            else:
                self._start(ADDRESSES[self._address])
        except Exception:  # Blinka's buses each fail in their own way, and none of that may stop a game
            if not self.present:
                self._address ^= 1
            self.present, self._wait = False, RETRY_MS // 2
        return True

    def _start(self, address: int) -> None:
        self._i2c.writeto(address, _FOR_BOTH)
        is_sh1106 = self._answers_as_sh1106(address) if self._chip == "auto" else self._chip == "sh1106"
        self._i2c.writeto(address, b"\x00" + (_FOR_SH1106 if is_sh1106 else _FOR_SSD1306))
        self._margin = _SH1106_MARGIN if is_sh1106 else 0
        self.present, self._shown = True, [None] * ROWS

    def _answers_as_sh1106(self, address: int) -> bool:
        status = bytearray(1)
        try:
            self._i2c.readfrom_into(address, status)
        except (OSError, RuntimeError):  # some modules cannot be read
            return False
        return status[0] & 0x0F in _SH1106_STATUS

    def _send_a_row(self, address: int) -> None:
        row = 0
        while self._shown[row] == self.rows[row]:
            row += 1
        self._i2c.writeto(address, bytes((0, 0xB0 | row, self._margin, 0x10)))
        self._i2c.writeto(address, b"\x40" + self._draw(self.rows[row]))
        self._shown[row] = self.rows[row]
