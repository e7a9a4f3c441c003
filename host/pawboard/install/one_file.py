"""One UF2 file that holds MicroPython and a file system with the firmware in it."""

import re
import struct
from collections.abc import Callable
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawboard.install.bootsel import refuse_a_pico_ws_own

BLOCK, PAGE, SECTOR = 512, 256, 4096
_HEAD = struct.Struct("<8I")
_MAGIC, _END = (0x0A324655, 0x9E5D5157), struct.pack("<I", 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ARCHES = {0xE48BFF56: "armv6m", 0xE48BFF59: "armv6m", 0xE48BFF5A: "rv32imc"}  # by family
_FLASH = 0x10000000
_INFO_START, _INFO_END = struct.pack("<I", 0x7188EBF2), struct.pack("<I", 0xE71AA390)
_MICROPYTHONS_DISK = struct.pack("<H2s", 7, b"MP")  # an entry of the image's binary info: a block device, and whose
_LITTLEFS_2_1 = 0x00020001


class Image(NamedTuple):
    """`others` are blocks of another family, such as the one with which a Pico 2's file begins."""

    family: int
    flash: bytes
    others: bytes


def read_image(data: bytes, name: str) -> Image:
    blocks = [data[at : at + BLOCK] for at in range(0, len(data), BLOCK)]
    if not blocks or len(data) % BLOCK or any(_HEAD.unpack_from(block)[:2] != _MAGIC for block in blocks):
        raise PawboardError(f"{name} is not a whole UF2 file. Download it again from micropython.org.")
    family, flash, others, missing = 0, bytearray(), b"", 1
    for block in blocks:
        _, _, _, address, size, number, count, kind = _HEAD.unpack_from(block)
        if kind not in _ARCHES or not 0 <= address - _FLASH < 16 << 20:
            others += block
            continue
        family, missing, start = kind, count - number - 1, address - _FLASH
        flash += b"\xff" * (start - len(flash))
        flash[start : start + size] = block[_HEAD.size :][:size]
    if not family:
        raise PawboardError(f"{name} is not for a Pico.")
    if missing:
        raise PawboardError(f"{name} is not a whole UF2 file. Download it again from micropython.org.")
    return Image(family, bytes(flash), others)


def disk_of(image: Image, name: str) -> tuple[int, int]:
    """Where in the flash the image expects its file system, and its size. It says so itself, for picotool."""
    flash = image.flash
    header = flash.find(_INFO_START, 0, SECTOR)
    if header >= 0 and flash[header + 16 : header + 20] == _INFO_END:
        first, end = struct.unpack_from("<2I", flash, header + 4)
        for (entry,) in struct.iter_unpack("<I", flash[first - _FLASH : end - _FLASH]):
            if flash[entry - _FLASH :][:4] == _MICROPYTHONS_DISK:
                address, size = struct.unpack_from("<2I", flash, entry - _FLASH + 8)
                return address - _FLASH, size
    raise PawboardError(f"{name} is not MicroPython: it names no file system.")


def _check_version(image: Image, name: str) -> None:
    found = re.search(rb"MicroPython v(\d+)\.(\d+)", image.flash)
    if found and (int(found[1]), int(found[2])) < (1, 25):
        raise PawboardError(f"{name} holds {found[0].decode()}, and Pawboard needs 1.25 or later.")


def _disk(files: dict[str, bytes], size: int) -> bytes:
    try:
        import littlefs
    except ImportError as error:
        raise PawboardError('--to-uf2 needs the uf2 extra. In the checkout: pip install ".[uf2]"') from error
    disk = littlefs.LittleFS(block_size=SECTOR, block_count=size // SECTOR, prog_size=PAGE, disk_version=_LITTLEFS_2_1)
    try:
        for path, data in files.items():
            if "/" in path:
                disk.makedirs(path.rpartition("/")[0], exist_ok=True)
            with disk.open(path, "wb") as file:
                file.write(data)
    except littlefs.LittleFSError as error:
        raise PawboardError(f"the firmware does not fit this image's {size // 1024} KB of files") from error
    return bytes(disk.context.buffer)


def combined(base: bytes, name: str, files_for: Callable[[str], dict[str, bytes]]) -> bytes:
    """
    `files_for` is given the architecture. Every sector of the file system is written, as what an earlier one left
    could pass for newer; and sectors are written whole, as the RP2040's loader needs (erratum E14).
    """
    image = read_image(base, name)
    _check_version(image, name)
    refuse_a_pico_ws_own(base, name)
    start, size = disk_of(image, name)
    program = image.flash[:start].rstrip(b"\xff")
    program += b"\xff" * (-len(program) % SECTOR)
    regions = ((0, program), (start, _disk(files_for(_ARCHES[image.family]), size)))
    pages = [(first + at, data[at : at + PAGE]) for first, data in regions for at in range(0, len(data), PAGE)]
    blocks = []
    for number, (at, page) in enumerate(pages):
        head = _HEAD.pack(*_MAGIC, _HAS_FAMILY, _FLASH + at, PAGE, number, len(pages), image.family)
        blocks.append((head + page).ljust(BLOCK - len(_END), b"\0") + _END)
    return image.others + b"".join(blocks)
