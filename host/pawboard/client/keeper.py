"""Keeps a board's games in the library: the one in play as it goes on, and the past ones when there is time."""

from datetime import datetime, timedelta

from pawboard.client.talks import Talk, fetch_ending, fetch_tags
from pawboard.errors import PawboardError
from pawboard.guard import guard
from pawboard.records.following import Follower
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawrules import RuleError
from pawrules.words import msg, reason_of

RETRY_S = 2.0


class Keeper:
    """`trouble` says why a game is not saved yet. `saved_as` is the library's id for the game in play, or ""."""

    def __init__(self, library: Library) -> None:
        self.trouble = ""
        self.saved_as = ""
        self._library = library
        self._follower = Follower(library)
        self._unsaved: dict[str, tuple[Match, datetime | None]] = {}
        self._retry_at = 0.0
        self._uncollected: list[int] | None = None  # None until the board has been asked
        self._collected: set[str] = set()  # their ids
        self._seen = datetime.now()

    def lose_sight(self) -> None:
        """The board is gone. What it holds may be anything when it comes back."""
        self._follower.lose_sight()
        self._uncollected = None

    def keep(self, match: Match, seen: datetime | None = None) -> None:
        """`seen` is given for a past game."""
        game_id = match.tags.get("Id", "")
        try:
            saved_as = self._follower.save(match, seen)
        except PawboardError as error:
            self._unsaved[game_id] = match.upto(len(match.actions)), seen
            self.trouble = msg("Pawboard {reason}. It will keep trying.", reason=reason_of(error))
            return
        self.saved_as = self.saved_as if seen else saved_as
        self._unsaved.pop(game_id, None)
        if not self._unsaved:
            self.trouble = ""

    def retry(self, now: float) -> None:
        if self._unsaved and now >= self._retry_at:
            self._retry_at = now + RETRY_S
            for match, seen in list(self._unsaved.values()):
                self.keep(match, seen)

    def another_game(self) -> None:
        """The last one may have gone on unseen before it was put away."""
        self._follower.lose_sight()  # the new one may go on from a link, under the same id
        self._uncollected, self.saved_as = None, ""
        self._seen = datetime.now()

    def has_more_to_collect(self) -> bool:
        return self._uncollected != []

    def collect(self, in_play: int, its_id: str) -> Talk:
        """Fetch one past game. They come the newest first, and each is dated just before the one after it."""
        if self._uncollected is None:
            self._uncollected, self._collected = [], {its_id}
            self._uncollected = [number for number in map(int, (yield ("games",))) if number != in_play]
            return
        number = self._uncollected.pop()
        self._seen -= timedelta(seconds=1)
        tags = yield from fetch_tags(number)
        if tags.get("Id") in self._collected:  # an earlier stage of a game that went on from a link
            return
        self._collected.add(tags.get("Id", ""))
        try:
            with guard(tags.get("Game", "")):
                known = self._library.known(tags.get("Id", "")) or Match(tags)
                ending = yield from fetch_ending(number, known)
                self.keep(Match(tags, known.actions[: ending.start] + ending.actions, ending.result), self._seen)
        except RuleError:
            return  # a game that this computer does not know stays on the board
