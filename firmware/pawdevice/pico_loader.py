"""
Keeps only the code in use in the Pico's small heap. The heap never moves its objects together, so the order in
which things are loaded matters, and so does the moment at which garbage is collected.
"""

import gc
import sys

from pawdevice.table.loading import Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.store.journal import Journal
    from pawdevice.table.table import Table

_FOR_EVERY_GAME = ("pawdevice.drivers.panel", "pawdevice.drivers.pico_watch")  # loaded when first needed, then kept
# MicroPython collects only when its heap is full. By then lasting objects are strewn all over it, and no large piece
# is left. So a collection is brought on earlier, while this many bytes at the end of the heap are still untouched.
_KEPT_CLEAR = 12_000
_AMPLE = 50_000  # with this much free there is no such danger, and play is spared those collections
_LARGEST_GAME = 50_000
_LEAST_GARBAGE = 12_000  # bytes between collections


def _is_within(module: str, package: str) -> bool:
    return module == package or module.startswith(package + ".")


class PicoLoader(Loader):
    """The modules that are loaded when it is made stay for good, apart from those that are `only_for_now`."""

    def __init__(self, menus: str, only_for_now: "Sequence[str]") -> None:
        super().__init__(menus)
        self._menus_package = menus.rpartition(".")[0]
        self._lasting = set(sys.modules) - set(only_for_now)
        self._last_kept: tuple[Sequence[str], int] = ((), 0)  # the packages, and how many modules were left
        self._weighed_with = 0  # how many modules were loaded when the free heap was last measured

    def put_aside(self, journal: "Journal", for_a_menu: bool) -> None:
        super().put_aside(journal, for_a_menu)
        self._make_room((self._menus_package,) if for_a_menu else ())

    def open_menu(self, name: str, table: "Table") -> None:
        """No computer thinks while a menu is open, so its code makes room."""
        if self.view:
            manifest = self.view.manifest
            for module in [manifest.player.partition(":")[0]] + list(manifest.thinking):
                self._drop(module)
        super().open_menu(name, table)

    def tidy(self, in_a_menu: bool) -> None:
        if self.view:
            manifest = self.view.manifest
            menus = (self._menus_package,) if in_a_menu else ()
            self._keep_only(manifest.packages + (manifest.player.partition(":")[0],) + menus)

    def start_afresh(self) -> None:
        super().start_afresh()
        self._make_room(())

    def collect(self) -> None:
        gc.collect()
        if self._weighed_with != len(sys.modules):  # weighing the heap takes 7 ms
            self._weighed_with = len(sys.modules)
            free = gc.mem_free()
            gc.threshold(-1 if free > _AMPLE else max(_LEAST_GARBAGE, free - _KEPT_CLEAR))

    def _make_room(self, packages: "Sequence[str]") -> None:
        """Much code is about to be loaded."""
        self._keep_only(packages)
        gc.collect()
        gc.threshold(max(_LEAST_GARBAGE, gc.mem_free() - _KEPT_CLEAR - _LARGEST_GAME))
        self._weighed_with = 0

    def _keep_only(self, packages: "Sequence[str]") -> None:
        if self._last_kept == (packages, len(sys.modules)):  # nothing has been imported since
            return
        wanted = tuple(packages) + _FOR_EVERY_GAME
        for name in sorted(set(sys.modules) - self._lasting, reverse=True):  # a package goes after its modules
            if not any(_is_within(name, package) or _is_within(package, name) for package in wanted):
                self._drop(name)
        self._last_kept = packages, len(sys.modules)

    def _drop(self, module: str) -> None:
        self._last_kept = (), 0
        parent, _, child = module.rpartition(".")
        if sys.modules.pop(module, None) and parent:
            delattr(sys.modules[parent], child)
