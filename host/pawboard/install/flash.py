"""Installs the firmware on a Pico that runs MicroPython. Settings and games are in another folder, untouched."""

import hashlib
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.install import image, repl

OLDEST = (1, 25)
_MARK = b"# Pawboard starts here."
_ARCHES = {4: "armv6m", 5: "armv6m", 6: "armv6m", 7: "armv6m", 8: "armv6m", 11: "rv32imc"}
_REINSTALL = "Plug it in with BOOTSEL held and run `pawboard flash` again, which installs MicroPython first."


def check(board: Any) -> tuple[str, str]:
    """MicroPython's version, and the architecture to compile for."""
    board.exec("import sys; it = sys.implementation")
    name, version, platform, mpy = board.eval("(it.name, tuple(it.version[:3]), sys.platform, getattr(it, '_mpy', 0))")
    dotted = ".".join(map(str, version))
    if (name, platform) != ("micropython", "rp2"):
        raise PawboardError(f"This is {name} on {platform}, and Pawboard needs MicroPython on a Pico. {_REINSTALL}")
    if version < OLDEST:
        raise PawboardError(f"The Pico has MicroPython {dotted}, and Pawboard needs 1.25 or later. {_REINSTALL}")
    if (mpy & 255, mpy >> 8 & 3) != image.MPY_VERSION or mpy >> 10 & 15 not in _ARCHES:
        raise PawboardError(f"MicroPython {dotted} cannot load this Pawboard's compiled files. {_REINSTALL}")
    return dotted, _ARCHES[mpy >> 10 & 15]


def is_foreign(main: bytes) -> bool:
    return bool(main.strip()) and not main.startswith(_MARK)


def spare_name(exists: Callable[[str], bool]) -> str:
    return next(name for number in count(1) if not exists(name := f"main.py.old{number}"))


def write_to(folder: Path, force: bool) -> None:
    """The same files in a folder, for copying by hand."""
    main = folder / "main.py"
    if main.exists() and is_foreign(main.read_bytes()):
        if not force:
            raise PawboardError(f"{folder} holds another program's main.py. Choose another folder, or add --force.")
        main.rename(folder / spare_name(lambda name: (folder / name).exists()))
    for path, data in image.build().items():
        write_safely(folder / path, data)


def set_aside(board: Any) -> str:
    """Rename someone else's main.py, and say to what."""
    name = spare_name(board.fs_exists)
    board.exec(f"import os; os.rename('main.py', {name!r})")
    return name


def _walk(board: Any, folder: str) -> Iterator[str]:
    for entry in board.fs_listdir(folder) if board.fs_exists(folder) else ():
        path = f"{folder}/{entry.name}"
        yield from _walk(board, path) if entry.st_mode & 0x4000 else [path]


def install(board: Any, files: dict[str, bytes], progress: Callable[[int], object]) -> int:
    """
    Write what differs, verify it, and return how many files that was. main.py goes first and comes back last, so
    a half-installed firmware never runs, and running this again mends it.
    """

    def right(path: str) -> bool:
        return bool(board.fs_hashfile(path, "sha256") == hashlib.sha256(files[path]).digest())

    packages = {"/".join(path.split("/")[:2]) for path in files if path.count("/") > 1}
    present = {path for package in packages for path in _walk(board, package)}
    if board.fs_exists("main.py"):
        board.fs_rmfile("main.py")
    for path in sorted(present - files.keys()):
        board.fs_rmfile(path)
    written = 0
    for path, data in files.items():
        if path not in present or not right(path):
            written += 1
            if path == "main.py":
                repl.replace_file(board, path, data)
            else:
                repl.make_folders(board, path)
                board.fs_writefile(path, data, chunk_size=1024)
            if not right(path):
                raise PawboardError(f"{path} did not read back as written. Try another cable, and run this again.")
        progress(len(data))
    return written
