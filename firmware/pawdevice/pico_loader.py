"""
Keeps the code in use within the Pico's small heap.

MicroPython never moves an object, and never forgets a name, so the room that a game leaves is too little for the next.
Each game therefore gets a fresh interpreter. Modules that are needed only for a moment, such as menus, are dropped.
"""

import gc
import sys

from pawdevice.table.loading import FreshStart, Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pawdevice.store.journal import Journal
    from pawrules import Manifest

_GARBAGE_WHILE_LOADING = 14_000  # bytes between collections
_MENUS = "pawdevice.menus"
_FOR_EVERY_GAME = ("pawdevice.drivers.panel", "pawdevice.drivers.pico_watch", "pawdevice.inputs", "pawdevice.show")


def _is_within(module: str, package: str) -> bool:
    return module == package or module.startswith(package + ".")


class PicoLoader(Loader):
    """The modules that are loaded when it is made stay for good, apart from those that are `only_for_now`."""

    def __init__(self, only_for_now: "Sequence[str]", stack_guard: list[object]) -> None:
        super().__init__()
        self._stack_guard = stack_guard
        self._lasting = [name for name in sys.modules if name not in only_for_now]
        self._thinking: Sequence[str] = ()  # the modules that only the game's computer player needs
        self._used_for = ""  # the id of the game that this interpreter has loaded, or _MENUS
        self._last_kept: tuple[Sequence[str], int] = ((), 0)  # the packages, and how many modules were left

    def load_game(self, tags: dict[str, str]) -> "Manifest":
        """Frequent collections keep the code low in the heap, so that what is left is in one piece."""
        gc.threshold(_GARBAGE_WHILE_LOADING)
        try:
            return super().load_game(tags)
        finally:
            gc.threshold(-1)

    def _claim_room_for(self, manifest: "Manifest") -> None:
        if self._used_for not in ("", manifest.id):
            raise FreshStart
        if not self._used_for:
            self._used_for = manifest.id
            self._thinking = [manifest.player.partition(":")[0]] + list(manifest.thinking)
            self._keep_only(manifest.packages)
            self.collect()

    def put_aside(self, journal: "Journal", for_a_menu: bool) -> None:
        packages = self.view.manifest.packages if self.view and for_a_menu else ()
        super().put_aside(journal, for_a_menu)
        for name in self._passing():
            if any(_is_within(name, package) for package in packages):
                self._empty(name)
        if for_a_menu:
            self._used_for = _MENUS
            self.collect()

    def load_menus(self, place: str) -> "Any":
        if not self.view:
            self._used_for = _MENUS
        self.make_room()
        return super().load_menus(place)

    def make_room(self) -> None:
        for name in self._passing():
            if name in self._thinking:
                self._drop(name)
        self.collect()

    def tidy(self, in_a_menu: bool) -> None:
        if self.view:
            self._keep_only(self.view.manifest.packages + (_MENUS if in_a_menu else self._thinking[0],))

    def collect(self) -> None:
        gc.collect()

    def _passing(self) -> list[str]:
        """The modules that are not there for good. A package comes after the modules in it."""
        return sorted([name for name in sys.modules if name not in self._lasting], reverse=True)

    def _empty(self, module: str) -> None:
        """One stray reference would keep a whole game alive. A package's own file has the manifest, so it stays."""
        names = sys.modules[module].__dict__
        if "__path__" not in names:
            self._drop(module)
            names.clear()

    def _keep_only(self, packages: "Sequence[str]") -> None:
        if self._last_kept == (packages, len(sys.modules)):  # nothing has been imported since
            return
        wanted = tuple(packages) + _FOR_EVERY_GAME
        for name in self._passing():
            if not any(_is_within(name, package) or _is_within(package, name) for package in wanted):
                self._drop(name)
        self._last_kept = packages, len(sys.modules)

    def _drop(self, module: str) -> None:
        self._last_kept = (), 0
        parent, _, child = module.rpartition(".")
        del sys.modules[module]
        if parent:
            delattr(sys.modules[parent], child)
