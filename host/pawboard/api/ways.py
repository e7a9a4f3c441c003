"""
Tells the board how the table's pages are playing: whether to wait for real pieces, and whether anybody is looking.

Each page has its own way. That of the page which last played, or last chose a way, is the one that holds.
"""

from pawboard.api.contract import Way
from pawboard.client import talks
from pawboard.client.mirror import Mirror

_WITH_PIECES = ("tablet", "beside")


class Ways:
    """A page is any object that stands for it. `onlookers` is the number of open pages that are not the table's."""

    def __init__(self, mirror: Mirror) -> None:
        self.onlookers = 0
        self._mirror = mirror
        self._ways: dict[object, Way] = {}  # the page that leads comes last
        self._told: tuple[int, bool, bool] | None = None

    def declare(self, page: object, way: Way, is_chosen: bool) -> None:
        """A page that has only been opened leads if it has real pieces, which nobody opens just to look."""
        self._ways.pop(page, None)
        leads = is_chosen or way in _WITH_PIECES
        self._ways = self._ways | {page: way} if leads else {page: way} | self._ways
        self.tell_the_board()

    def lead(self, page: object) -> None:
        if page in self._ways:
            self.declare(page, self._ways[page], is_chosen=True)

    def leave(self, page: object) -> None:
        """Forget a page. The way of playing of the last one to leave is kept, so that a reload changes nothing."""
        self._ways.pop(page, None)
        self.tell_the_board()

    def tell_the_board(self) -> None:
        """Tell the board the way of playing, and tell it again after it has restarted."""
        if not (self._ways and self._mirror.greeting):
            return
        playing = [way for way in self._ways.values() if way != "dice"]
        has_pieces = playing[-1] in _WITH_PIECES if playing else self._mirror.facts.real_pieces
        wanted = self._mirror.greetings, has_pieces, not playing and not self.onlookers
        if wanted == self._told:
            return
        self._told = wanted
        if playing:
            self._mirror.ask(talks.use_real("pieces", has_pieces))
        self._mirror.ask(talks.pause(not playing and not self.onlookers))
