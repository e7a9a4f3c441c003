"""A game with its history, as the host keeps it: for the mirror, the library and the page."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from pawdevice.entries import PLAYING, extend_chain, who_resigned, winners_of
from pawdevice.views import Step, View, view_of
from pawrules import CHANCE, Game, catalogue, new_game
from pawrules.options import Text
from pawrules.words import joined, msg

_ON_TIME = re.compile(
    r"\b(?:(?:wins|won|loses|lost|forfeits) (?:on|by) time|time ?forfeit|time ?out|out of time|flagged"
    r"|zeitüberschreitung|auf zeit|por tiempo)",
    re.IGNORECASE,
)
CHECKPOINT = 32  # actions between the states that are kept, so that going back costs the same in any game


class Match:
    """
    `game` is the state after `actions`. `result` is "-" unless the players ended it: "draw" or "resignN".
    `notes` are a record's comments and variations as written, by the number of actions before them.
    """

    def __init__(self, tags: dict[str, str], actions: Iterable[str] = (), result: str = PLAYING) -> None:
        self.tags = dict(tags)
        self.result = result
        self.notes: dict[int, list[str]] = {}
        self.game = new_game(tags)
        self.view = view_of(self.game, tags)
        self.manifest = catalogue.manifest(self.game.name)
        self.actions: list[str] = []
        self.actors: list[int] = []
        self.turns: list[int] = []  # whose turn it was at each action
        self.events: list[list[Any]] = []
        self.chains = [0]  # the checksum of each run of actions from the start
        self.rolls = [0]  # and how many of them were chance's
        self._checkpoints = [self.game.copy()]
        self._replays: dict[int, list[Game]] = {}  # by a checkpoint's number: the states from there on
        self._calls: list[str | None] = []  # each is made when it is first wanted
        self._teller: tuple[int, View] | None = None  # a view of the game after so many actions
        for action in actions:
            self.apply(action)

    def apply(self, action: str) -> None:
        actor, turn = self.game.actor or CHANCE, self.game.turn
        self.events.append(self.game.apply(action))
        self.actions.append(action)
        if actor == CHANCE:
            self.view.rolled = action
        self.actors.append(actor)
        self.turns.append(turn)
        self._calls.append(None)
        self.chains.append(extend_chain(self.chains[-1], action))
        self.rolls.append(self.rolls[-1] + (actor == CHANCE))
        if len(self.actions) % CHECKPOINT == 0:
            self._checkpoints.append(self.game.copy())

    def upto(self, count: int) -> "Match":
        """The same game as it stood after its first actions."""
        whole = count >= len(self.actions)
        count = len(range(len(self.actions))[:count])
        then = Match(self.tags, (), self.result if whole else PLAYING)
        then.notes = {at: list(notes) for at, notes in self.notes.items() if at <= count}
        then.game = self._game_after(count)
        then.view = self._view_of(then.game)
        then.turns = self.turns[:count]
        then.actions, then.actors, then.events = self.actions[:count], self.actors[:count], self.events[:count]
        then.view.rolled = self._last_roll(count)
        then.chains, then.rolls = self.chains[: count + 1], self.rolls[: count + 1]
        then._checkpoints = self._checkpoints[: count // CHECKPOINT + 1]
        then._calls = self._calls[:count]
        return then

    def glimpse(self, count: int) -> "Match":
        """Only the position after the first actions, with no history. It costs the same in any game."""
        then = Match(self.tags)
        then.game = self._game_after(count)
        then.view = self._view_of(then.game)
        return then

    def use_palette(self, palette: str) -> None:
        """Call the seats' colours as they look in this palette of the lights."""
        if palette != self.view.palette:
            self.view.use_palette(palette)
            self._calls, self._teller = [None] * len(self.actions), None

    def _view_of(self, game: Game) -> View:
        view = view_of(game, self.tags)
        view.use_palette(self.view.palette)
        return view

    def _last_roll(self, count: int) -> str:
        """Among the first actions."""
        rolls = self.rolls[count]
        return self.actions[bisect_left(self.rolls, rolls) - 1] if rolls else ""

    def _game_after(self, count: int) -> Game:
        """A page asks for neighbouring states again and again, so those of the last two replays are kept."""
        number, further = divmod(count, CHECKPOINT)
        states = list(self._replays.get(number) or [self._checkpoints[number]])
        for action in self.actions[number * CHECKPOINT + len(states) - 1 : count]:
            states.append(states[-1].copy())
            states[-1].apply(action)
        others = [replay for replay in self._replays.items() if replay[0] != number]
        self._replays = dict([*others[-1:], (number, states)])
        return states[further].copy()

    def begins(self, other: "Match") -> bool:
        """Whether the other game's actions start with all of this one's."""
        return other.actions[: len(self.actions)] == self.actions

    def reaches(self, other: "Match") -> bool:
        """Whether this game has all that the other has, with its ending."""
        has_its_ending = other.result == PLAYING or (self.actions, self.result) == (other.actions, other.result)
        return other.begins(self) and has_its_ending

    def starts_like(self, other: "Match") -> bool:
        """Whether two games have the same rules and the same first position."""
        if self.game.name != other.game.name:
            return False
        from_text = [option.tag for option in self.manifest.options if isinstance(option, Text)]
        tags = [tag for tag in self.manifest.rule_tags() if tag not in from_text]
        ours, theirs = catalogue.in_full(self.tags), catalogue.in_full(other.tags)
        same_tags = all(ours.get(tag) == theirs.get(tag) for tag in tags)
        return same_tags and self._checkpoints[0].snapshot() == other._checkpoints[0].snapshot()

    @property
    def winners(self) -> list[int] | None:
        return winners_of(self.game, self.result)

    @property
    def title(self) -> str:
        return self.manifest.title_of(self.tags)

    def step(self, number: int) -> tuple[View, Step]:
        """An action, counted from 0, with a view of the game just after it. The view is good until the next call."""
        if self._teller and self._teller[0] == number:
            view = self._teller[1]
        else:
            view = self._view_of(self._game_after(number))
        before = view.pieces()
        events = view.game.apply(self.actions[number])
        view.rolled = self._last_roll(number + 1)
        self._teller = number + 1, view
        return view, Step(self.actors[number], self.actions[number], events, before)

    def call(self, number: int) -> str:
        """What the referee said about an action, counted from 0."""
        number = range(len(self.actions))[number]
        call = self._calls[number]
        if call is None:
            view, step = self.step(number)
            call = self._calls[number] = joined(view.tell(step))
        return call

    def standing(self) -> str:
        """Who has won, or what is asked of whom."""
        if self.winners is None:
            return self.view.prompt()
        seat = who_resigned(self.result)
        return joined([self._how_lost(self.view.names[seat]) if seat else "", self.view.ending(self.winners)])

    def _how_lost(self, name: str) -> str:
        """For a loss that the rules did not bring about. A Termination tag or a last comment may say how it came."""
        termination = self.tags.get("Termination", "").strip()
        said = " ".join([termination, *self.notes.get(len(self.actions), ())])
        if _ON_TIME.search(said) or termination.lower() == "time":
            return msg("{name} ran out of time.", name=name)
        if not self.actions and "Id" not in self.tags:
            return msg("{name} did not play.", name=name)
        has_resigned = termination.lower() in ("", "normal") or "resign" in termination.lower()
        return msg("{name} resigned.", name=name) if has_resigned else ""
