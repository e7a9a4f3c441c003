"""Takes all but the picture out of a JPEG, such as the place where a photo was taken. See ITU-T T.81, annex B."""

import re
import struct

_START, _END, _SCAN = 0xD8, 0xD9, 0xDA
_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds that browsers read
_TABLES = (0xC4, 0xDB, 0xDD)  # Huffman, quantisation, and the restart interval
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # within a scan, the other pairs are part of the picture


def bare(data: bytes) -> tuple[bytes, int, int]:
    """The picture alone, with its width and its height. Raises ValueError if it is no whole JPEG."""
    if data[:2] != bytes((0xFF, _START)):
        raise ValueError("it does not begin as a JPEG does")
    kept, at, size = [data[:2]], 2, None
    while marker := _MARKER.search(data, at):
        kind = marker[0][1]
        if kind == _END and size:
            return b"".join([*kept, marker[0]]), size[1], size[0]
        at = marker.end() + max(2, int.from_bytes(data[marker.end() : marker.end() + 2]))
        if kind == _SCAN and (following := _MARKER.search(data, at)):
            at = following.start()
        if kind in _FRAMES and marker.end() + 7 <= len(data):
            size = struct.unpack_from(">HH", data, marker.end() + 3)
        if kind in (*_FRAMES, *_TABLES, _SCAN):
            kept.append(data[marker.start() : at])
    raise ValueError("it is cut short")
