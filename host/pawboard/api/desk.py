"""What the page's orders work on, and one order as it has arrived."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pawboard.api.contract import Role
from pawboard.api.hands import Hands
from pawboard.api.seat_requests import SeatRequests
from pawboard.api.simulation import Simulation
from pawboard.api.ways import Ways
from pawboard.client.mirror import NOT_CONNECTED, Mirror
from pawboard.errors import PawboardError
from pawboard.languages import Language
from pawboard.own_boards.folder import Folder
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawdevice.entries import read_stamp
from pawdevice.link.verbs import MOVED_ON


@dataclass
class Desk:
    """`from_files` are tags from the command line, for new games."""

    mirror: Mirror
    library: Library
    from_files: dict[str, str]
    hands: Hands
    ways: Ways
    requests: SeatRequests
    simulations: Sequence[Simulation]

    @property
    def boards(self) -> Folder:
        return Folder(self.library)


class Arrival(NamedTuple):
    """Who has sent an order, and for which point of the game. `page` is any object that stands for the sender."""

    desk: Desk
    stamp: str
    role: Role
    language: Language
    page: object

    def stamp_now(self) -> str:
        """The order's stamp. Raises PawboardError if the game has moved on from there."""
        mirror = self.desk.mirror
        if not self.stamp or self.stamp != mirror.stamp:
            raise PawboardError(MOVED_ON() if mirror.has_caught_up else NOT_CONNECTED)
        return self.stamp

    def match_now(self) -> Match:
        """The game in play. Raises PawboardError if it has moved on."""
        self.stamp_now()
        if not self.desk.mirror.match:
            raise PawboardError(MOVED_ON())
        return self.desk.mirror.match

    def stamp_of_the_game(self) -> str:
        """The stamp for an order about the whole game, which computers may go on with before the order arrives."""
        return "any" if self._only_computers_have_acted() else self.stamp_now()

    def is_of_this_game(self) -> bool:
        return self.stamp.partition(".")[0] == self.desk.mirror.stamp.partition(".")[0]

    def _only_computers_have_acted(self) -> bool:
        match = self.desk.mirror.match
        try:
            then, now = read_stamp(self.stamp), read_stamp(self.desk.mirror.stamp)
        except ValueError:
            return False
        if not match or (then.game, then.result) != (now.game, now.result):
            return False
        if match.chains[then.length : then.length + 1] != [then.chain]:
            return False
        since = zip(match.actors[then.length :], match.turns[then.length :], strict=True)
        seats = [actor or turn for actor, turn in since] or [match.view.asked_seat()]
        return all(match.tags.get(f"Computer{seat}") for seat in seats)
