"""
Keeps the code in use within the Pico's small heap.

MicroPython never moves an object, and never forgets a name, so the room that a game leaves is too little for the next.
Each game therefore gets a fresh interpreter. Modules that are needed only for a moment, such as menus, are dropped.
"""

import gc
import sys

from micropython import const

from pawdevice.store.files import WITHOUT_THE_MATRIX
from pawdevice.table.loading import FreshStart, Loader
from pawdevice.views import View
from pawrules import catalogue, words
from pawrules.games import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pawdevice.drivers.pico import Pico
    from pawdevice.store.journal import Journal
    from pawrules import Manifest

_GARBAGE_WHILE_LOADING = const(10_000)  # bytes between collections
_TIGHT = const(18_000)  # free bytes. With fewer, garbage must not reach the last of them
_VERY_TIGHT = const(10_000)
_ROOM_TO_PLAY_ON = const(16_000)  # with less, a computer player goes once it has decided, and a scene once it is over
_LARGE_MENUS_ROOM = const(24_000)
_LEAST_GARBAGE = const(5000)  # bytes between collections
_GARBAGE_IN_A_HURRY = const(3000)  # bytes more: enough for a press and its frame, and not for a control's slow work
_MENUS = "pawdevice.menus"
_SELDOM = ("pawdevice.inputs.misplays", "pawdevice.inputs.offers", "pawdevice.show.finishers")
_FOR_EVERY_GAME = ("pawdevice.drivers.panel", "pawdevice.drivers.pico_watch", "pawdevice.inputs", "pawdevice.show")


def _is_within(module: str, package: str) -> bool:
    return module == package or module.startswith(package + ".")


def _is_from(made: type, module: str) -> bool:
    return getattr(made, "__module__", "") == module


def _let_go(made: type, name: str) -> None:
    """MicroPython leaves a deleted attribute's value in its table, where the collector would still find it."""
    setattr(made, name, None)
    delattr(made, name)


class PicoLoader(Loader):
    """
    The modules that are loaded when it is made stay for good, with two exceptions. Those that are `used_up` are emptied
    at once. Those that are `only_for_now` are dropped later, and stay for as long as something refers to them.
    """

    def __init__(
        self, used_up: "Sequence[str]", only_for_now: "Sequence[str]", stack_guard: list[object], parts: "Pico"
    ) -> None:
        super().__init__()
        for name in used_up:
            if name in sys.modules:
                self._empty(name)
        self._stack_guard = stack_guard
        self._flash = parts.files
        self._has_a_matrix = parts.settings["matrix"] != "off"
        self._large_menus_room = _LARGE_MENUS_ROOM
        self._is_matrix_fitted = bool(parts.matrix or parts.touch)
        self._lasting = [name for name in sys.modules if name not in only_for_now]
        self._thinking: Sequence[str] = ()  # the modules that only the game's computer player needs
        self._packages: Sequence[str] = ()  # those of the game that has been loaded
        self._seldom: Sequence[str] = ()  # the modules of those that are dropped after use
        self._free = 0  # bytes, after the last collection
        self._most_garbage = _LEAST_GARBAGE  # bytes, until the next
        self._used_for = ""  # the id of the game that this interpreter has loaded, or _MENUS
        self._last_kept: tuple[Sequence[str], int] = ((), 0)  # the packages, and how many modules were left

    def stay_as_it_is(self) -> None:
        """Ask for no fresh start for the stored game or a menu. Whoever measures the board could not follow one."""
        self._has_a_matrix, self._large_menus_room = False, 0

    def has_made(self, *only_ones: object) -> None:
        for made in only_ones:
            if made and "__init__" in type(made).__dict__:
                _let_go(type(made), "__init__")

    def take_up(self, journal: "Journal") -> View:
        """No other game will use this interpreter, so the defaults that this one's view replaces are of no use."""
        view = super().take_up(journal)
        if view.extends is not None:
            for name, default in list(View.__dict__.items()):
                if callable(default) and name not in view.extends and getattr(type(view), name) is not default:
                    _let_go(View, name)
        return view

    def load_game(self, tags: dict[str, str]) -> "Manifest":
        """Frequent collections keep the code low in the heap, so that what is left is in one piece."""
        if self._must_refit(with_the_matrix="Layout" not in tags and tags.get("Game") not in KINDS):
            self._unload_game()
            raise FreshStart
        gc.threshold(_GARBAGE_WHILE_LOADING)
        try:
            return super().load_game(tags)
        finally:
            self.collect()

    def _must_refit(self, with_the_matrix: bool) -> bool:
        """
        Sensors, keys and a touch sheet know only the grid, and a board of any shape needs their room. This tells the
        next start whether to fit them. Returns whether that differs from now.
        """
        if not self._has_a_matrix or with_the_matrix == self._is_matrix_fitted:
            return False
        try:
            if with_the_matrix:
                self._flash.remove(WITHOUT_THE_MATRIX)
            else:
                self._flash.write(WITHOUT_THE_MATRIX, b"1")
        except OSError:
            return False
        return True

    def _claim_room_for(self, game: str) -> "Manifest":
        if self._used_for not in ("", game) and game in catalogue.GAMES:
            self._unload_game()  # the handover needs some room
            raise FreshStart
        manifest = catalogue.manifest(game)
        if not self._used_for:
            self._used_for, self._packages, self._seldom = game, manifest.packages, manifest.seldom
            self._thinking = [manifest.player.partition(":")[0]] + list(manifest.thinking)
            self._keep_only(manifest.packages)
            gc.collect()
        return manifest

    def put_aside(self, journal: "Journal", for_a_menu: bool) -> None:
        """Where the heap is tight, even another round of the same game gets a fresh start."""
        is_tight = self.view is not None and self._free < _TIGHT
        super().put_aside(journal, for_a_menu)
        if for_a_menu or is_tight:
            self._unload_game()
            self.collect()

    def _unload_game(self) -> None:
        for name in self._passing():
            if any(_is_within(name, package) for package in self._packages):
                self._empty(name)
        self._used_for, self._packages = _MENUS, ()

    def claim_room_for_a_menu(self, name: str) -> None:
        if self._must_refit(with_the_matrix=True) or self._free < self._large_menus_room:
            self.waiting_menu = name
            raise FreshStart

    def load_menus(self, place: str) -> "Any":
        if not self.view:
            self._used_for = _MENUS
        self._unload_the_scene()
        return super().load_menus(place)

    def change_scene(self) -> None:
        if self._free < _ROOM_TO_PLAY_ON:
            self._unload_the_scene()

    def _unload_the_scene(self) -> None:
        if self.view and any(name in sys.modules for name in self.view.manifest.playing):
            self._unload(self.view.manifest.playing)

    def load_player(self, is_acting: bool) -> bool:
        if self._thinking[0] not in sys.modules:
            assert self.view
            self._unload(self.view.manifest.playing if self._free < _TIGHT and not is_acting else ())
            try:
                __import__(self._thinking[0])
            except MemoryError:
                if self.player_has_failed:  # another fresh start would end in the same way
                    raise
                self.player_has_failed = True
                self.make_room()
                return False
            self.player_has_failed = False
            self.collect()  # where little room is left, this gives the flash's spare piece to the thinking
        return True

    def end_thought(self) -> None:
        if self._free < _ROOM_TO_PLAY_ON:
            self.make_room()

    def make_room(self) -> None:
        for name in self._seldom:
            if name in sys.modules:
                self._drop(name)
        self._unload(self._thinking)

    def _unload(self, modules: "Sequence[str]") -> None:
        for name in self._passing():
            if name in modules and not catalogue.is_added(self._used_for):
                self._empty(name)
            elif name in modules:  # a package may have its player and its rules in one file
                self._drop(name)
        self.collect()

    def tidy(self, in_a_menu: bool) -> None:
        in_use = (_MENUS,) if in_a_menu else ("pawrules.players",) + tuple(self._thinking[:1])
        if self.view or not (in_a_menu or self._packages):
            self._keep_only(tuple(self._packages) + in_use)

    def collect(self) -> None:
        """
        An object is made in the lowest gap that fits it. So where the heap is tight, collecting before it is full
        keeps its top in one piece, for the computer player too while that is away. The threshold can be more than is
        free, because it also counts the locals of calls, which are freed at once.
        """
        gc.collect()
        is_player_away = not self._packages or self._thinking[0] not in sys.modules
        self._free = gc.mem_free()
        self._flash.keep_a_spare_piece(self._free >= _VERY_TIGHT)
        words.keeps_english = self._free >= _TIGHT
        most = self._free * 5 // 4 if self._free >= _TIGHT else self._free * 2 // 3
        if is_player_away:
            most = min(most, (self._free - _TIGHT) * 5 // 2)
        self._most_garbage = max(most, _LEAST_GARBAGE)
        self.take_time()

    def hurry(self) -> None:
        gc.threshold(self._most_garbage + (_GARBAGE_IN_A_HURRY if self._free >= _TIGHT else 0))

    def take_time(self) -> None:
        gc.threshold(self._most_garbage)

    def _passing(self) -> list[str]:
        """The modules that are not there for good. A package comes after the modules in it."""
        return sorted([name for name in sys.modules if name not in self._lasting], reverse=True)

    def _empty(self, module: str) -> None:
        """
        The collector takes any word for a reference, and one stray word would keep a whole game alive. So its
        classes are emptied too. A package's own file has the manifest, so it stays.
        """
        names = sys.modules[module].__dict__
        if "__path__" not in names:
            self._drop(module)
            for made in names.values():
                for name in list(made.__dict__) if isinstance(made, type) and _is_from(made, module) else ():
                    _let_go(made, name)
            names.clear()

    def _keep_only(self, packages: "Sequence[str]") -> None:
        if self._last_kept == (packages, len(sys.modules)):  # nothing has been imported since
            return
        wanted = tuple(packages) + _FOR_EVERY_GAME
        for name in self._passing():
            is_wanted = any(_is_within(name, package) or _is_within(package, name) for package in wanted)
            if name in self._seldom or name in _SELDOM or not is_wanted:
                self._drop(name)
        self._last_kept = packages, len(sys.modules)

    def _drop(self, module: str) -> None:
        self._last_kept = (), 0
        parent, _, child = module.rpartition(".")
        del sys.modules[module]
        if parent:
            delattr(sys.modules[parent], child)
