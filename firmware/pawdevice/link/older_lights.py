"""The lights in the seven styles that every host of protocol 1 knows. Later styles become the nearest of those."""

from pawdevice.ui.inks import AZURE, BLUE, INK, PURPLE, WHITE

_NEAREST_STYLE = (0, 1, 2, 3, 4, 5, 6, 4, 6, 6, 6, 3, 6, 3, 2, 3)  # 2 is a trace, 3 half, 4 bright and 6 a blink
_NEAREST_INK = {PURPLE: WHITE, AZURE: BLUE}
_OLDER = bytes([_NEAREST_STYLE[code >> 4] << 4 | _NEAREST_INK.get(code & INK, code & INK) for code in range(256)])


def older(cells: bytearray) -> bytes:
    return bytes([_OLDER[code] for code in cells])
