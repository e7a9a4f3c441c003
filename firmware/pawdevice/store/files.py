"""The board's folder. littlefs makes a write count only when its file is closed, which is what makes these safe."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO


ERRORS = "errors.txt"  # the last unexpected error
WITHOUT_THE_MATRIX = "now/shaped"  # while it is there, a Pico starts without its sensors, keys or touch sheet
STUCK = "now/stuck"  # the id of a game whose code made the board restart
LONGEST_LINE = 20_000
RESERVE = 48 * 1024  # bytes that past games leave free, for the game in play, the settings and an update


class Files:
    """Reading what is missing or unreadable gives nothing. Writing raises OSError when it fails."""

    def __init__(self, root: str) -> None:
        self.root = root + "/"

    def open(self, name: str, mode: str) -> "BinaryIO":
        return open(self.root + name, mode)  # type: ignore[return-value]

    def chunks(self, name: str) -> "Iterator[bytes]":
        try:
            with self.open(name, "rb") as file:
                while chunk := file.read(768):
                    yield chunk
        except OSError:
            return

    def read(self, name: str, at: int = 0, size: int = 16384) -> bytes:
        size = min(size, self.size(name) - at)  # MicroPython allocates all that it is asked for
        if size <= 0:  # opening a missing file would cost a Pico the piece of its heap that it keeps for files
            return b""
        try:
            with self.open(name, "rb") as file:
                file.seek(at)
                return file.read(size)
        except OSError:
            return b""

    def line(self, name: str, at: int) -> bytes:
        """The line that begins at an offset, with its newline. Nothing if it has none."""
        chunks: list[bytes] = []
        try:
            with self.open(name, "rb") as file:
                file.seek(at)
                while len(chunks) * 384 < LONGEST_LINE and (chunk := file.read(384)):
                    end = chunk.find(b"\n") + 1
                    chunks.append(chunk[:end] if end else chunk)
                    if end:
                        return b"".join(chunks)
        except OSError:
            pass
        return b""

    def size(self, name: str) -> int:
        try:
            return os.stat(self.root + name)[6]
        except OSError:
            return 0

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.root + folder)
        except OSError:
            return []

    def is_nearly_full(self) -> bool:
        if not hasattr(os, "statvfs"):  # Windows
            return False
        try:
            found = os.statvfs(self.root[:-1])
        except OSError:
            return False
        block_size, free_blocks = found[1], found[4]
        return block_size * free_blocks < RESERVE

    def write(self, name: str, *pieces: bytes) -> None:
        """Replace a file: after a power cut it is all old or all new."""
        self.put(name, 0, *pieces)

    def put(self, name: str, at: int, *pieces: bytes) -> None:
        """Write at the end of a file that is `at` bytes long."""
        try:
            file = self.open(name, "r+b" if at else "wb")
        except OSError:
            self.make_folders(name)
            file = self.open(name, "r+b" if at else "wb")
        with file:
            if at:
                file.seek(at)
            for piece in pieces:
                file.write(piece)

    def rename(self, name: str, to: str) -> None:
        self.make_folders(to)
        os.rename(self.root + name, self.root + to)

    def remove(self, name: str) -> None:
        os.remove(self.root + name)

    def make_folders(self, name: str) -> None:
        for folder in (self.root[:-1], self.root + name.rpartition("/")[0]):
            try:
                os.mkdir(folder)
            except OSError:
                pass
