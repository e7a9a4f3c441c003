"""
Loads the firmware quickly. For each module MicroPython looks for a folder, a .py and a .mpy, and littlefs reads
every folder on the way each time. So while the Pico starts, those looks are answered from one listing of each folder.
"""

import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.pico import Pico

_LIB = "/lib"
_ON_THE_FLASH = "/./lib"  # the same folder, by a path that what is mounted over it does not catch
_REST_OF_STAT = (0,) * 9  # importing reads only the first field
_BUILT_IN = ("array", "binascii", "collections", "io", "machine", "os", "select", "time")


class _Listed:
    """As much of a file system as importing needs."""

    def __init__(self) -> None:
        self._folders: dict[str, dict[str, int]] = {}

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._folders.clear()

    def stat(self, path: str) -> tuple[int, ...]:
        folder, _, name = path.rpartition("/")
        if folder not in self._folders:
            self._folders[folder] = {entry[0]: entry[1] for entry in os.ilistdir(_ON_THE_FLASH + folder)}
        return (self._folders[folder][name],) + _REST_OF_STAT  # to an import, any error means that it is not there

    def open(self, path: str, mode: str) -> object:
        return open(_ON_THE_FLASH + path, mode)


def _remember_built_ins() -> None:
    """MicroPython would search the flash for these at every import."""
    path, sys.path[:] = sys.path[:], []
    for name in _BUILT_IN:
        if name not in sys.modules:
            sys.modules[name] = __import__(name)
    sys.path[:] = path


def start() -> "Pico":
    """The Pico with its parts fitted, and the code that every game needs. Afterwards this module is unloaded."""
    _remember_built_ins()
    vfs.mount(_Listed(), _LIB)
    try:
        from pawdevice.drivers import pico_start

        return pico_start.start()
    finally:
        vfs.umount(_LIB)
