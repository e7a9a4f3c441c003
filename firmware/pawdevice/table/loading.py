"""
The loader owns the code in memory: it alone loads a game or a menu, lets go of one, and collects the garbage.

The table and the referee only tell it what they are doing. This class is for computers, which have room for
everything. The Pico's subclass is in pawdevice/pico_loader.py.
"""

from pawdevice.views import view_of
from pawrules import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.store.journal import Journal
    from pawdevice.views import View
    from pawrules import Manifest


class FreshStart(BaseException):
    """A game or a large menu can be loaded only after the interpreter has started again. This is no error."""


class Loader:
    """`view` is that of the game in play, or None while no game's code is in use."""

    waiting_menu = ""  # the name of the large menu that has asked for a fresh start, if one has
    player_has_failed = False  # a computer player did not fit at the last try. A handover passes this on

    def __init__(self) -> None:
        self.view: View | None = None

    def has_made(self, *only_ones: object) -> None:
        """No more objects of these ones' classes will be made."""

    def load_game(self, tags: dict[str, str]) -> "Manifest":
        """A built-in game's computer player is left until it must think."""
        manifest = self._claim_room_for(catalogue.in_full(tags)["Game"].strip().lower())
        catalogue.load(manifest.rules)
        catalogue.load(manifest.view)
        if catalogue.is_added(manifest.id):  # a package's faults should show at once
            catalogue.load(manifest.player)
        return manifest

    def _claim_room_for(self, game: str) -> "Manifest":
        """Returns the game's manifest. Raises FreshStart if there is no room."""
        return catalogue.manifest(game)

    def take_up(self, journal: "Journal") -> "View":
        """The journal's game is in play, or its players have changed."""
        self.view = view_of(journal.game, journal.tags)
        return self.view

    def put_aside(self, journal: "Journal", for_a_menu: bool) -> None:
        """Let go of the game in play, to make room for another game or for a large menu."""
        if self.view:
            self.view = None
            journal.park()

    def claim_room_for_a_menu(self, name: str) -> None:
        """The game in play has been put aside for a large menu. Raises FreshStart if that has left too little room."""

    def load_menus(self, place: str) -> "Any":
        return catalogue.load(place)

    def load_player(self, is_acting: bool) -> bool:
        """A computer is about to think, perhaps during an animation. Returns False if that needs a fresh start."""
        return True

    def change_scene(self) -> None:
        """A question or an animation is about to be made. Where the heap is tight, the other's code goes."""

    def end_thought(self) -> None:
        """A computer has decided. Where the heap is tight, its code goes until it is needed again."""

    def make_room(self) -> None:
        """No computer will think for a while, so its code may go."""

    def tidy(self, in_a_menu: bool) -> None:
        """The game has changed or a menu has closed, and the lights have shown that."""

    def collect(self) -> None:
        """This is a good moment to collect the garbage."""

    def hurry(self) -> None:
        """The lights are about to be drawn. Until `take_time`, a collection of the garbage is put off a little."""

    def take_time(self) -> None:
        """The lights have been drawn."""
