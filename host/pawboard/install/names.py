"""
The names in the firmware's compiled files, for the Pico to learn at power-on.

MicroPython never frees a name. Learnt as each game is loaded, they would lie scattered through its code, and leave
the heap in crumbs once that is unloaded.
"""

import io
from collections.abc import Iterable, Iterator

_HEADER = 4  # bytes: M, the version, the architecture, and the bits in a small integer


def names_file(compiled: Iterable[bytes]) -> bytes:
    """One name to a line."""
    names = {name for data in compiled for name in _names_in(io.BytesIO(data[_HEADER:]))}
    return b"\n".join(sorted(name for name in names if name and b"\n" not in name))


def _names_in(stream: io.BytesIO) -> Iterator[bytes]:
    """An .mpy file begins with its table of names. An odd entry is one that MicroPython has built in."""
    count, _constants = _number(stream), _number(stream)
    for _ in range(count):
        entry = _number(stream)
        if entry % 2 == 0:
            yield stream.read(entry // 2 + 1)[:-1]


def _number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, the highest first."""
    number, more = 0, True
    while more:
        byte = stream.read(1)[0]
        number, more = number << 7 | byte & 0x7F, byte > 0x7F
    return number
