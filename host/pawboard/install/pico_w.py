"""
Moves a Pico W over to the plain Pico's MicroPython, which leaves Pawboard enough heap.

The two keep their files in different places, so the change loses them. They are therefore first copied to this
computer, under the Pico's serial number. That copy waits until it has been put back, however often `flash` is
interrupted, and is never deleted.
"""

import base64
import hashlib
import time
import zipfile
import zlib
from pathlib import Path

from pawboard.advice import RUN_AGAIN
from pawboard.archives import unzipped, zipped
from pawboard.disk import home, write_safely
from pawboard.errors import PawboardError
from pawboard.install import scripts
from pawboard.install.scripts import Script, value

_PIECE = 3072  # bytes in one answer
_WAITING, _DONE = ".waiting.zip", ".zip"
_FIRMWARE = ("lib/pawboard.pack", "lib/pawpack.mpy", "lib/pawdevice", "lib/pawrules")
_LISTING = """
def files_in(folder):
    found = []
    for name, kind, *_ in os.ilistdir(folder or "."):
        path = folder + "/" + name if folder else name
        found += files_in(path) if kind == 0x4000 else [path]
    return found
"""


def _folder() -> Path:
    return home() / "pico-w"


def _serial_number() -> Script:
    yield "import machine"
    return (yield from value("machine.unique_id()")).hex()


def _read_whole(path: str) -> Script:
    """A file's content, checked against the digest that the Pico makes of it."""
    data = b""
    yield f"file = open({path!r}, 'rb')"
    while piece := base64.b64decode((yield from value(f"binascii.b2a_base64(file.read({_PIECE}))"))):
        data += piece
    yield "file.close()"
    if (yield from value(f"digest({path!r})")) != hashlib.sha256(data).hexdigest():
        raise PawboardError(f"{path} did not arrive whole. Nothing was changed. Try another cable. {RUN_AGAIN}.")
    return data


def keep_a_copy(root: str) -> Script:
    """Copy all but Pawboard's own code from a folder of the Pico. Returns the copy's path, if there is one."""
    yield _LISTING
    files = {}
    for path in (yield from value(f"files_in({root!r})")):
        name = path.removeprefix(root).lstrip("/")
        if not name.startswith(_FIRMWARE):
            files[name] = yield from _read_whole(path)
    if not scripts.is_foreign(files.get("main.py", b"")):
        files.pop("main.py", None)
    if not files:
        return None
    copy = _folder() / f"{(yield from _serial_number())}-{time.time_ns()}{_WAITING}"
    try:
        write_safely(copy, zipped(files))
    except OSError as error:
        raise PawboardError(f"Cannot keep a copy in {_folder()}: {error.strerror}. The Pico is unchanged.") from error
    if _files_in(copy) != files:
        raise PawboardError(f"{copy} did not read back as written. The Pico is unchanged.")
    return copy


def _files_in(copy: Path) -> dict[str, bytes]:
    try:
        return unzipped(copy.read_bytes())
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise PawboardError(f"{copy} cannot be read ({error}). Move it away to go on without it.") from error


def put_back() -> Script:
    """
    Write the newest waiting copy of this Pico's files, unless the Pico has stored others since.
    Returns what the user should be told, or "" if no copy is waiting.
    """
    if not any(_folder().glob(f"*{_WAITING}")):
        return ""
    copies = sorted(_folder().glob(f"{(yield from _serial_number())}-*{_WAITING}"))
    if not copies:
        return ""
    files = _files_in(copies[-1])
    yield _LISTING
    is_unused = True
    for path in (yield from value("files_in('pawboard') if exists('pawboard') else []")):
        if is_unused and not path.endswith(scripts.DRAFT):
            is_unused = yield from scripts.is_right(path, files.get(path, b""))
    for path, data in files.items() if is_unused else ():
        yield from scripts.replace_file(path, data)
        if not (yield from scripts.is_right(path, data)):
            raise PawboardError(f"{path} did not read back as written. Try another cable. {RUN_AGAIN}.")
    kept = [copy.rename(copy.with_name(copy.name.replace(_WAITING, _DONE))) for copy in copies][-1]
    if is_unused:
        return f"Its games and settings are back. The copy stays in {kept}."
    return f"The Pico has been used since its files were copied, so they were not put back. They are in {kept}."
