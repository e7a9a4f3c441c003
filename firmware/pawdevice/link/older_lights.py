"""The lights in the seven styles that every host of protocol 1 knows. Later styles become the nearest of those."""

from pawdevice.ui.inks import INK, PINK, WHITE

_TRACE, _HALF, _BRIGHT, _BLINK = 0x20, 0x30, 0x40, 0x60
_NEAREST = (
    0x00,
    0x10,
    0x20,
    0x30,
    0x40,
    0x50,
    0x60,
    _BRIGHT,
    _BLINK,
    _BLINK,
    _BLINK,
    _HALF,
    _BLINK,
    _HALF,
    _TRACE,
    _HALF,
)
_OLDER = bytes([_NEAREST[code >> 4] | (WHITE if code & INK == PINK else code & INK) for code in range(256)])


def older(cells: bytearray) -> bytes:
    return bytes([_OLDER[code] for code in cells])
