"""Reading a display as a person would: from its pixels."""

from pawboard.boards.display_model import DisplayModel
from pawdevice.drivers import lettering
from pawdevice.drivers.display import ROWS


class Bus(DisplayModel):
    """A display that may be unplugged. Only its own kind of command starts its power."""

    def __init__(self, address=0x3C, chip="ssd1306", status=0x43):
        super().__init__()
        self.address, self.status, self.on = address, status, False
        self.power = {"ssd1306": b"\x8d\x14", "ssd1309": b"\x00\x20\x02", "sh1106": b"\xad\x8b"}[chip]
        self.margin = 2 * (chip == "sh1106")

    def readfrom_into(self, address, data):
        if self.status is None:
            raise OSError(5)
        data[0] = self.status

    def writeto(self, address, data):
        if address != self.address:
            self.on, self.pixels[:] = False, bytes(len(self.pixels))
            raise OSError(5)
        if data[0] != 0x40 and data[-1] == 0xAF:
            self.on = self.power in data
        elif self.on and (data[0] == 0x40 or data[2] == self.margin):
            super().writeto(0x3C, data)


def shows(display, text, style=lettering.SMALL, inverted=False):
    """Whether some row has this text, whole. Of large letters, the top half is looked for."""
    drawn = bytes(lettering.draw([(style, 0, text.encode())])).rstrip(b"\0")
    wanted = bytes(255 - byte for byte in drawn) if inverted else drawn
    rows = [display.pixels[row * lettering.WIDTH :][: lettering.WIDTH] for row in range(ROWS)]
    return any(wanted in row for row in rows)


def shows_large(display, text, inverted=False):
    return shows(display, text, lettering.TOP_OF_LARGE, inverted)
