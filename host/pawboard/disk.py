"""The user's files: where the data folder is, text as people save it, and writes that survive a crash."""

import codecs
import contextlib
import io
import os
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pawboard.errors import PawboardError

LINE_LIMIT = 1_000_000


def home() -> Path:
    import platformdirs

    return Path(os.environ.get("PAWBOARD_HOME") or platformdirs.user_data_dir("pawboard", appauthor=False)).expanduser()


def printable(text: str) -> str:
    """Users' text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() or sign == "\n" else "?" for sign in text)


def write_safely(path: Path, data: bytes) -> None:
    """Replace a file so that it is all old or all new, whatever happens."""
    if path.exists() and not path.is_file():  # a device or a pipe is written to, never replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sweep_drafts(folder: Path) -> None:
    """Remove what `write_safely` left in a folder when its process was killed."""
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            draft = re.fullmatch(r"\..+\.([0-9]{1,9})", name)
            if draft and _is_abandoned(folder / name, int(draft[1])):
                (folder / name).unlink()


def _is_abandoned(draft: Path, process: int) -> bool:
    if time.time() - draft.stat().st_mtime > 60:
        return True
    try:
        if os.name == "posix":  # on Windows this would end the process
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("pawboard-1252", _as_windows_1252)


def text_lines(stream: "io.BufferedReader[Any]", source: str) -> Iterator[str]:
    """Lines of UTF-8, UTF-16 or Windows-1252 with any line ending, read as they are needed."""
    start = stream.peek(64)[:64]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif start and max(start[0::2].count(0), start[1::2].count(0)) > len(start) // 3:
        encoding = "utf-16-be" if start[0::2].count(0) > start[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    text = io.TextIOWrapper(stream, encoding, "pawboard-1252" if encoding == "utf-8" else "replace")
    number = 0
    while line := text.readline(LINE_LIMIT + 1):
        number += 1
        if len(line) > LINE_LIMIT:
            raise PawboardError(f"{source}, line {number}: a line may have at most {LINE_LIMIT:,} characters")
        if "\0" in line.rstrip("\0"):
            raise PawboardError(f"{source} is not a text file")
        yield line.replace("\ufeff", "").replace("\u200b", "").rstrip("\n\0\x1a")


def bytes_lines(data: bytes, source: str) -> Iterator[str]:
    return text_lines(io.BufferedReader(io.BytesIO(data)), source)


def file_lines(path: str | Path) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`."""
    try:
        with open(sys.stdin.fileno() if str(path) == "-" else path, "rb", closefd=str(path) != "-") as stream:
            yield from text_lines(stream, str(path))
    except OSError as error:
        raise PawboardError(f"cannot read {path}: {error.strerror}") from error
