"""
Keeps the position that the hands are known to have made with real pieces, and says what is left to do.

The hands have made a position once a person at the table has answered it: by Ready or Done, by a pop or a choice,
or by Undo. Until then its instructions stay in the list, whatever computers and far players do.
"""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pawboard.api.contract import Errand, Step
from pawboard.api.errands import errands
from pawboard.art import Piece, art_of
from pawboard.client.mirror import Mirror
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.records.match import Match
from pawdevice.entries import PLAYING
from pawdevice.table import stages

_LOOKED_BACK = 40  # actions, for the last one that a person made
_WAITING = (stages.SETUP, stages.HAND)
_PLAYING_ON = (stages.ROLL, stages.DICE, stages.CHOOSE, stages.THINK, stages.OVER)


class _Point(NamedTuple):
    """A point of a game, with the pieces as they stood on the table then."""

    game_id: str
    length: int
    chain: int
    pieces: list[Piece]

    def is_in(self, match: Match) -> bool:
        return self.game_id == match.tags.get("Id") and match.chains[self.length : self.length + 1] == [self.chain]


def _point(match: Match, length: int) -> _Point:
    then = match if length == len(match.actions) else match.glimpse(length)
    return _Point(match.tags.get("Id", ""), length, match.chains[length], art_of(then).pieces())


def _stored_point(game_id: str, length: int, chain: int, pieces: list[list[Any]]) -> _Point:
    return _Point(game_id, int(length), chain, [Piece(*piece) for piece in pieces])


class Hands:
    """
    `earlier` are the errands of the undos before the last one, which a quick hand may not have done yet.
    While real pieces are in use, what it knows is kept in `file`, and `saves` counts how often.
    """

    def __init__(self, mirror: Mirror, file: Path) -> None:
        self.earlier: list[Errand] = []
        self.saves = 0
        self._undone: list[Errand] = []  # the errands of the last undo
        self._mirror = mirror
        self._file = file
        self._made: _Point | None = None
        self._seen: _Point | None = None  # the game as it was at the last look
        self._is_waited_for = False  # the board has been seen to wait for the hands to make `_seen`
        self._from_afar: set[tuple[int, int]] = set()  # the length and the checksum before each far player's action
        self._read_the_file()

    @contextlib.contextmanager
    def from_afar(self, match: Match) -> Iterator[None]:
        """The action that is made meanwhile says nothing about the pieces on the table, unless it is refused."""
        self._follow_the_game(match)
        self._from_afar.add(before := (len(match.actions), match.chains[-1]))
        self._write_the_file()
        try:
            yield
        except PawboardError:
            self._from_afar.discard(before)
            raise

    def to_do(self, match: Match, steps: list[Step]) -> list[Errand]:
        """`steps` are the last few actions. Each has its own errands, since a hand may have done the first ones."""
        self._follow_the_game(match)
        self._follow_the_stage()
        assert self._made
        length = len(match.actions)
        first = max(self._made.length, length - len(steps))
        so_far = errands(self._made.pieces, art_of(match if first == length else match.glimpse(first)))
        return so_far + [errand for step in steps[len(steps) - (length - first) :] for errand in step["errands"]]

    def _follow_the_game(self, match: Match) -> None:
        seen, made, length = self._seen, self._made, len(match.actions)
        if seen and seen.is_in(match) and seen.length == length:
            return
        self._seen, was_waited_for, self._is_waited_for = _point(match, length), self._is_waited_for, False
        self._from_afar = {before for before in self._from_afar if before[0] < length}
        if not (seen and made) or seen.game_id != self._seen.game_id:
            self._made, self.earlier = _point(match, self._last_by_hand(match, 0) or 0), []
        elif not seen.is_in(match):
            self._take_back(match, made, seen)
        elif (by_hand := self._last_by_hand(match, seen.length)) is not None:
            self._made, self.earlier = _point(match, by_hand), []
        elif was_waited_for:
            self._made, self.earlier = seen, []
        self._write_the_file()

    def _take_back(self, match: Match, made: _Point, seen: _Point) -> None:
        assert self._seen
        follows_an_undo = made.length == seen.length and made.pieces != seen.pieces
        earlier = self.earlier + self._undone if follows_an_undo else []
        self._made = self._seen._replace(pieces=seen.pieces)
        self.earlier, self._undone = earlier, errands(seen.pieces, art_of(match))

    def _follow_the_stage(self) -> None:
        """Once the board has stopped waiting for the hands, they are done. A set-up has a picture, and no list."""
        mirror = self._mirror
        if mirror.stage_stamp != mirror.stamp:
            return
        is_done = self._is_waited_for and mirror.stage in _PLAYING_ON
        self._is_waited_for = mirror.stage in _WAITING or (self._is_waited_for and not is_done)
        if (is_done or mirror.stage == stages.SETUP) and self._seen and self._made != self._seen:
            self._made, self.earlier = self._seen, []
            self._write_the_file()

    def _last_by_hand(self, match: Match, since: int) -> int | None:
        """The number of actions before the last one that a person at the table made, if any has since."""
        length = len(match.actions)
        for at in reversed(range(max(since, length - _LOOKED_BACK), length)):
            view = match.glimpse(at).view
            stage = stages.in_play(view, PLAYING, self._mirror.facts.real_dice)
            is_unasked = stage == stages.THINK or (stage == stages.ROLL and stages.rolls_unasked(view))
            if not is_unasked and (at, match.chains[at]) not in self._from_afar:
                return at
        return None

    def _write_the_file(self) -> None:
        if self._mirror.facts.real_pieces:
            with contextlib.suppress(OSError):  # the list stays right until the next start
                write_safely(self._file, json.dumps([self._made, self._seen, sorted(self._from_afar)]).encode())
                self.saves += 1

    def _read_the_file(self) -> None:
        with contextlib.suppress(OSError, ValueError, TypeError):
            made, seen, from_afar = json.loads(self._file.read_bytes())
            self._made, self._seen = _stored_point(*made), _stored_point(*seen)
            self._from_afar = {(length, chain) for length, chain in from_afar}
