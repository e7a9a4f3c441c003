"""
What is done at a Pico's prompt, without I/O. Each script is a generator that yields code, and is sent what that
printed. mpremote carries them for the commands, and `raw_repl` for a browser.
"""

import ast
import base64
import hashlib
from collections.abc import Callable, Generator, Iterator
from itertools import count
from typing import Any

from pawboard.advice import RUN_AGAIN
from pawboard.errors import PawboardError
from pawrules.words import joined, msg

Script = Generator[str, str, Any]
OLDEST = (1, 25)
MPY_VERSION = (6, 3)
ARCHES = {4: "armv6m", 5: "armv6m", 6: "armv6m", 7: "armv6m", 8: "armv6m", 11: "rv32imc"}
DRAFT = ".new"  # the ending of a file that is still being written
PICO_W_NEEDS_MOVING = msg(
    "A Pico W needs the plain Pico's MicroPython, and only the command can move its games over. Nothing was changed. "
    "Run `pawboard flash`."
)
_MARK = b"# Pawboard starts here."
_REINSTALL = msg("Plug it in with BOOTSEL held and run `pawboard flash` again, which installs MicroPython first.")
_PIECE = 1536  # bytes in one command
_HELPERS = """
import binascii, hashlib, os, sys
def exists(path):
    try:
        return bool(os.stat(path))
    except OSError:
        return False
def remove(path):
    if exists(path) and os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif exists(path):
        os.remove(path)
def digest(path):
    made = hashlib.sha256()
    with open(path, "rb") as file:
        while piece := file.read(1024):
            made.update(piece)
    return binascii.hexlify(made.digest()).decode()
def create(path):
    parts = path.split("/")
    for depth in range(1, len(parts)):
        if not exists("/".join(parts[:depth])):
            os.mkdir("/".join(parts[:depth]))
    return open(path, "wb")
"""
# A Pico W's files are in the last 212 of the plain image's 352 blocks. They last there until something is stored.
_MOUNT_WHAT_A_PICO_W_LEFT = """
try:
    import rp2, vfs
    vfs.mount(vfs.VfsLfs2(rp2.Flash(start=140 * 4096, len=212 * 4096), progsize=256), "/w", readonly=True)
except (ImportError, OSError, ValueError):
    pass
"""


def value(expression: str) -> Script:
    return ast.literal_eval((yield f"print(repr({expression}))").strip())


def prepare() -> Script:
    """This script comes before any other."""
    yield _HELPERS


def check() -> Script:
    """MicroPython's version, and the architecture to compile for."""
    yield "it = sys.implementation"
    name, version, platform, mpy = yield from value(
        "(it.name, tuple(it.version[:3]), sys.platform, getattr(it, '_mpy', 0))"
    )
    dotted = ".".join(map(str, version))
    if (name, platform) != ("micropython", "rp2"):
        raise PawboardError(
            joined(
                [
                    msg(
                        "This is {name} on {platform}, and Pawboard needs MicroPython on a Pico.",
                        name=name,
                        platform=platform,
                    ),
                    _REINSTALL,
                ]
            )
        )
    if version < OLDEST:
        raise PawboardError(
            joined(
                [
                    msg("The Pico has MicroPython {version}, and Pawboard needs 1.25 or later.", version=dotted),
                    _REINSTALL,
                ]
            )
        )
    if (mpy & 255, mpy >> 8 & 3) != MPY_VERSION or mpy >> 10 & 15 not in ARCHES:
        raise PawboardError(
            joined(
                [msg("MicroPython {version} cannot load this Pawboard's compiled files.", version=dotted), _REINSTALL]
            )
        )
    return dotted, ARCHES[mpy >> 10 & 15]


def folder_of_a_pico_w() -> Script:
    """
    The folder with the files of a Pico W's own MicroPython: "" if that is running, "/w" if the plain one has just
    replaced it, and otherwise None.
    """
    machine = yield from value("getattr(sys.implementation, '_machine', '')")
    if machine.startswith("Raspberry Pi Pico W "):
        return ""
    if "RP2040" not in machine or (yield from value("os.listdir()")):
        return None
    yield _MOUNT_WHAT_A_PICO_W_LEFT
    return "/w" if (yield from value("exists('/w/pawboard')")) else None


def read_file(path: str, most: int = 16384) -> Script:
    """A file's first bytes, or none if it is missing."""
    return (yield from value(f"open({path!r}, 'rb').read({most}) if exists({path!r}) else b''"))


def _write_file(path: str, data: bytes) -> Script:
    yield f"file = create({path!r})"
    for at in range(0, len(data), _PIECE):
        yield f"file.write(binascii.a2b_base64({base64.b64encode(data[at : at + _PIECE])!r}))"
    yield "file.close()"


def replace_file(path: str, data: bytes) -> Script:
    """Write a file so that an interruption leaves the old one."""
    yield from _write_file(path + DRAFT, data)
    yield f"os.rename({path + DRAFT!r}, {path!r})"


def is_foreign(main: bytes) -> bool:
    return bool(main.strip()) and not main.startswith(_MARK)


def spare_names() -> Iterator[str]:
    return (f"main.py.old{number}" for number in count(1))


def set_aside() -> Script:
    """Rename someone else's main.py, and say to what."""
    for name in spare_names():
        if not (yield from value(f"exists({name!r})")):
            yield f"os.rename('main.py', {name!r})"
            return name


def is_right(path: str, data: bytes) -> Script:
    return (yield from value(f"exists({path!r}) and digest({path!r})")) == hashlib.sha256(data).hexdigest()


def install(files: dict[str, bytes], progress: Callable[[int], object]) -> Script:
    """
    Write what differs, verify it, and return how many files that was. main.py goes first and comes back last, so
    a half-installed firmware never runs, and running this again mends it. Settings and games are in another folder.
    """
    yield "remove('main.py')"
    for stand_in in (path for path in files if path.startswith("lib/") and path.endswith(".py")):
        package = stand_in.removesuffix(".py")
        yield f"remove({package!r}); remove({package + '.mpy'!r})"  # version 0.1.0 had a file for each module
    written = 0
    for path, data in files.items():
        if not (yield from is_right(path, data)):
            written += 1
            yield f"remove({path!r})"  # or the flash would need room for both
            yield from (replace_file if path == "main.py" else _write_file)(path, data)
            if not (yield from is_right(path, data)):
                raise PawboardError(
                    msg("{path} did not read back as written. Try another cable. {again}.", path=path, again=RUN_AGAIN)
                )
        progress(len(data))
    return written


def failure(error: str) -> PawboardError:
    """The error for a script that the Pico did not finish."""
    is_full = any(sign in error for sign in ("ENOSPC", "OSError: 28", "Errno 28"))
    if is_full:
        reason = msg("The Pico's flash is full: remove some files from it")
    else:
        reason = msg("The Pico stopped answering ({error})", error=error)
    return PawboardError(msg("{reason}. {again}; no game or setting is lost.", reason=reason, again=RUN_AGAIN))
