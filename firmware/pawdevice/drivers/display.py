"""
A 128 by 64 display on I2C, with an SSD1306, SSD1309 or SH1106. It may come and go. It is written a row at a time,
so that a press never waits long.
"""

from pawdevice.drivers import lettering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.drivers.lettering import Row

ROWS = 8
RETRY_MS = 2000
ADDRESSES = (0x3C, 0x3D)
# Off; clock; 64 rows; no offset; start at line 0; columns and rows mirrored; row pins alternate; contrast;
# pre-charge; deselect level; show memory; not inverted.
_FOR_ALL = b"\x00\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\x81\xcf\xd9\xf1\xdb\x40\xa4\xa6"
_TURN_ON = {
    "ssd1306": b"\x8d\x14\x20\x02\xaf",  # charge pump on; page addressing; on
    "ssd1309": b"\x20\x02\xaf",  # it has no charge pump
    "sh1106": b"\xad\x8b\xaf",  # converter on; on
}
_SH1106_STATUS = (0x00, 0x08)  # the low half of its status byte. An SSD1306 gives 3, 4, 6 or 7
_SH1106_MARGIN = 2  # it has 132 columns, and the glass shows the middle ones


class Display:
    """It is kept up with `rows`: see lettering.py. `chip` is the setting."""

    def __init__(self, i2c: "Any", chip: str = "auto") -> None:
        self._i2c = i2c
        self._chip = chip
        self.rows: list[Row] = [()] * ROWS
        self.present = False
        self._shown: list[Row | None] = [None] * ROWS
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
        self._i2c.writeto(address, _FOR_ALL)
        chip = self._chip
        if chip == "auto":
            chip = "sh1106" if self._answers_as_sh1106(address) else "ssd1306"
        self._i2c.writeto(address, b"\x00" + _TURN_ON[chip])
        self._margin = _SH1106_MARGIN if chip == "sh1106" else 0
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
        self._i2c.writeto(address, b"\x40" + lettering.draw(self.rows[row]))
        self._shown[row] = self.rows[row]
