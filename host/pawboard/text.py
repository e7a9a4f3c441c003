"""Reads users' text files as people save them."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pawboard.errors import PawboardError
from pawrules.words import msg

LINE_LIMIT = 1_000_000
LINE_TOO_LONG = msg("a line may have at most {line_limit:,} characters", line_limit=LINE_LIMIT)
_LONGEST_SKIPPED = 64  # times the limit. A longer line may have no end, so the file is given up
_ENDS_KEPT = 100  # characters of a line that is too long
_LOOKED_AT = 4096  # bytes at the start of a file
_CONTROLS = set(range(32)) - set(b"\t\n\r")
_CONTROLS_IN_TEXT = 8  # different ones among those. Damaged text has one or two, and a picture or a zip has many


class CutLine(str):
    """Stands for a line that is too long. It holds only that line's two ends."""


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("pawboard-1252", _as_windows_1252)


def decoded(data: bytes) -> str:
    """A whole file of UTF-8, UTF-16 or Windows-1252."""
    encoding = json.detect_encoding(data)
    return data.decode(encoding, "pawboard-1252" if encoding.startswith("utf-8") else "replace")


def text_lines(stream: "io.BufferedReader[Any]", source: str) -> Iterator[str]:
    """
    Lines of UTF-8, UTF-16 or Windows-1252 with any line ending, read as they are needed.
    A line may be a CutLine or hold a NUL. `sound_lines` refuses those.
    """
    start = stream.peek(_LOOKED_AT)[:_LOOKED_AT]
    encoding = json.detect_encoding(start)
    if encoding != "utf-16" and b"\0" in start and len(_CONTROLS.intersection(start)) > _CONTROLS_IN_TEXT:
        raise PawboardError(msg("{source} is not a text file", source=source))
    text = io.TextIOWrapper(stream, encoding, "pawboard-1252" if encoding.startswith("utf-8") else "replace")
    for number, line in enumerate(iter(lambda: text.readline(LINE_LIMIT + 1), ""), 1):
        if len(line.rstrip("\n")) > LINE_LIMIT:
            yield _cut(line, text, msg("{source}, line {number}", source=source, number=number))
        else:
            yield line.replace("\ufeff", "").replace("\u200b", "").rstrip("\n\0\x1a")


def _cut(start: str, text: io.TextIOWrapper, place: str) -> CutLine:
    end = start
    for _ in range(_LONGEST_SKIPPED):
        more = "" if end.endswith("\n") else text.readline(LINE_LIMIT)
        if not more:
            return CutLine(f"{start[:_ENDS_KEPT]} {end[-_ENDS_KEPT:]}".strip())
        end = end[-_ENDS_KEPT:] + more
    raise PawboardError(f"{place}: {LINE_TOO_LONG}")


def sound_lines(lines: Iterable[str], source: str) -> Iterator[str]:
    """For a file that is of no use unless all of it can be read."""
    for number, line in enumerate(lines, 1):
        if isinstance(line, CutLine):
            raise PawboardError(f"{source}, line {number}: {LINE_TOO_LONG}")
        if "\0" in line:
            raise PawboardError(msg("{source} is not a text file", source=source))
        yield line


def bytes_lines(data: bytes, source: str) -> Iterator[str]:
    return text_lines(io.BufferedReader(io.BytesIO(data)), source)


def file_lines(path: str | Path) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`."""
    try:
        with open(sys.stdin.fileno() if str(path) == "-" else path, "rb", closefd=str(path) != "-") as stream:
            yield from text_lines(stream, str(path))
    except OSError as error:
        raise PawboardError(msg("cannot read {path}: {strerror}", path=path, strerror=error.strerror)) from error
