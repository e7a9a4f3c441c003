"""Installs MicroPython on a Pico that was plugged in with BOOTSEL held, and so shows as a drive."""

import contextlib
import glob
import os
import queue
import string
import struct
import sys
import threading
from pathlib import Path

from pawboard.errors import PawboardError

DOWNLOAD = "https://micropython.org/resources/firmware/{}-20250415-v1.25.0.uf2"
MODELS = {"pico": "RPI_PICO", "pico-w": "RPI_PICO", "pico2": "RPI_PICO2", "pico2-w": "RPI_PICO2_W"}
MAX_SIZE = 16 << 20
_INFO = "INFO_UF2.TXT"
_FAMILIES = {"pico": {0xE48BFF56}, "pico2": {0xE48BFF59, 0xE48BFF5A}}
_ABSOLUTE_FAMILY = 0xE48BFF57
_PIECE = 16 * 1024
STALLED_S = 30
LAST_PIECE_S = 5
_AGAIN = "Plug the Pico in again with BOOTSEL held, and run this again."


def chip_of(drive: Path) -> str | None:
    """The chip behind a drive: "pico", "pico2", or None if it is neither."""
    try:
        info = (drive / _INFO).read_text(errors="replace")
    except OSError:
        return None
    if "RP2350" in info:
        return "pico2"
    return "pico" if "RPI-RP2" in info else None


def find_drive() -> Path | None:
    if sys.platform == "win32":
        places = [f"{letter}:\\" for letter in string.ascii_uppercase[3:]]
    else:
        places = [
            path
            for pattern in ("/media/*", "/media/*/*", "/run/media/*/*", "/Volumes/*", "/mnt/*")
            for path in glob.glob(pattern)
        ]
    return next((Path(place) for place in places if chip_of(Path(place))), None)


def download(model: str) -> bytes:
    import urllib.request  # every command would wait for it

    url = DOWNLOAD.format(MODELS[model])
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            return bytes(response.read(MAX_SIZE))
    except OSError as error:
        raise PawboardError(f"Cannot download {url}: {error}. Fetch it in a browser and pass it with --uf2.") from error


def micropython(uf2: Path | None, model: str | None) -> tuple[bytes, str]:
    """The user's file or else the model's download, and what to call it."""
    if uf2 and uf2.stat().st_size > MAX_SIZE:
        raise PawboardError(f"{uf2} is too large to be a Pico's firmware.")
    return (uf2.read_bytes(), str(uf2)) if uf2 else (download(str(model)), "The download")


def install(drive: Path, uf2: Path | None, model: str | None) -> None:
    chip = chip_of(drive)
    if not chip:
        raise PawboardError(f"{drive} is not a Pico in BOOTSEL mode: it has no {_INFO} that says so.")
    if chip == "pico2" and not (uf2 or model):
        raise PawboardError(
            "Say which Pico this is: --model pico2, or --model pico2-w if it has the radio's metal can. Its drive "
            "does not tell, and the wrong MicroPython would wipe the games and settings on it."
        )
    copy(checked(*micropython(uf2, model or chip), chip), drive)


def checked(data: bytes, name: str, chip: str) -> bytes:
    """A UF2 file as it should be copied to a chip's drive. Raises PawboardError if it is the wrong one."""
    blocks = [] if len(data) % 512 else [struct.unpack_from("<8I", data, at) for at in range(0, len(data), 512)]
    if (
        not blocks
        or any(block[:2] != (0x0A324655, 0x9E5D5157) for block in blocks)
        or blocks[-1][5] + 1 != blocks[-1][6]
    ):
        raise PawboardError(f"{name} is not a whole UF2 file. Download it again from micropython.org.")
    if not _FAMILIES[chip] & {block[7] for block in blocks}:
        raise PawboardError(f"{name} is for another chip than this board's. Get the {MODELS[chip]} file.")
    if chip == "pico":
        refuse_a_pico_ws_own(data, name)
    return without_erratum_block(data)


def refuse_a_pico_ws_own(data: bytes, name: str) -> None:
    program = b"".join(data[at + 32 : at + 32 + 256] for at in range(0, len(data), 512))
    if b"Pico W with RP2040" in program:
        raise PawboardError(
            f"{name} is the Pico W's own MicroPython, which leaves Pawboard too little memory. Get the RPI_PICO file, "
            "which runs on a Pico W too."
        )


def without_erratum_block(data: bytes) -> bytes:
    """
    A Pico 2's file begins with a block for the address 0x10ffff00, to work round erratum RP2350-E10. On a flash of
    4 MB that is the file system's last sector, which the boot ROM would erase. Only a flash with a partition table
    needs the block, and MicroPython makes none.
    """
    blocks = [data[at : at + 512] for at in range(0, len(data), 512)]
    return b"".join(block for block in blocks if struct.unpack_from("<8I", block)[7] != _ABSOLUTE_FAMILY)


def copy(data: bytes, drive: Path) -> None:
    """
    Each piece is forced out to the drive before the next is written. The Pico restarts at the last block and takes
    its drive away, so writing that may fail or never return: both mean success. Hence the thread.
    """
    *pieces, last = [data[at : at + _PIECE] for at in range(0, len(data), _PIECE)]
    progress: queue.Queue[OSError | None] = queue.Queue()

    def write() -> None:
        try:
            with (drive / "micropython.uf2").open("wb") as file:
                progress.put(None)
                for piece in (*pieces, last):
                    file.write(piece)
                    file.flush()
                    os.fsync(file.fileno())
                    progress.put(None)
        except OSError as error:
            progress.put(error)

    threading.Thread(target=write, daemon=True).start()
    for _ in range(1 + len(pieces)):
        try:
            error = progress.get(timeout=STALLED_S)
        except queue.Empty:
            raise PawboardError(f"{drive} has stopped taking data. {_AGAIN}") from None
        if error:
            raise PawboardError(f"Cannot write to {drive}: {error.strerror}. {_AGAIN}") from error
    with contextlib.suppress(queue.Empty):
        progress.get(timeout=LAST_PIECE_S)
