"""
The loader owns the code in memory: it alone loads a game or a menu, lets go of one, and collects the garbage.

The table and the referee only tell it what they are doing. This class is for computers, which have room for
everything. The Pico's subclass, in pawdevice/pico_loader.py, also unloads whatever is not in use.
"""

from pawdevice.views import view_of
from pawrules import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.store.journal import Journal
    from pawdevice.table.table import Table
    from pawdevice.views import View
    from pawrules import Manifest


class Loader:
    """`view` is that of the game in play, or None while no game's code is in use. `menus` is a module's name."""

    def __init__(self, menus: str) -> None:
        self.view: View | None = None
        self._menus = menus

    def load_game(self, tags: dict[str, str]) -> "Manifest":
        """A game's computer player comes first, because it needs the largest pieces of the Pico's heap."""
        manifest = catalogue.manifest(catalogue.in_full(tags)["Game"])
        for place in (manifest.player, manifest.rules, manifest.view):
            catalogue.load(place)
        return manifest

    def take_up(self, journal: "Journal") -> "View":
        """The journal's game is in play, or its players have changed."""
        self.view = view_of(journal.game, journal.tags)
        return self.view

    def put_aside(self, journal: "Journal", for_a_menu: bool) -> None:
        """Let go of the game in play, to make room for another game or for a large menu."""
        if self.view:
            self.view = None
            journal.park()

    def open_menu(self, name: str, table: "Table") -> None:
        opener: Callable[[Table], None] = catalogue.load(f"{self._menus}:{name}")
        opener(table)

    def tidy(self, in_a_menu: bool) -> None:
        """The game has changed or a menu has closed, and the lights have shown that."""

    def start_afresh(self) -> None:
        """After an error, nothing that was loaded is in use."""
        self.view = None

    def collect(self) -> None:
        """A good moment to collect the garbage."""
