"""What every game's rules offer. A game is its options and its actions; dice are actions too."""

from pawrules.words import joined, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from pawrules.events import Event

CHANCE = 0


class RuleError(ValueError):
    """Something that the rules do not allow. Its text says why."""


class BadOption(RuleError):
    """A tag whose value the game cannot use."""

    def __init__(self, tag: str, reason: str) -> None:
        super().__init__(joined([tag, reason], ": "))
        self.tag = tag


class MalformedAction(RuleError):
    """A word that is no action of this game."""


class IllegalAction(RuleError):
    """An action of this game that cannot be taken now."""


class Game:
    """
    The rules of a game, and the state of one play of it. They use no random source, clock or I/O.

    A subclass gives `name`, `legal`, `take`, `snapshot` and `restore`, and keeps these up to date:
    `actor` is the seat that must choose (from 1), CHANCE, or None once the game is over.
    `turn` is the seat whose turn it is; it differs from `actor` for dice and for questions out of turn.
    `winners` is None until the end, then the winning seats: none for a draw.
    """

    name = ""  # the id in its manifest
    seats = 2
    turn = 1
    actor: int | None = 1
    winners: list[int] | None = None
    first_seat = 0  # the one that begins, where that is not the first to choose

    def __init__(self, tags: dict[str, str]) -> None:
        """Set the game up. A tag that cannot be used raises BadOption."""
        self.tags = tags

    def legal(self) -> "Sequence[str]":
        """Every action that is possible now: none once the game is over."""
        raise NotImplementedError

    def take(self, action: str) -> "list[Event]":
        """Carry out a legal action and all that follows from it, up to the next question. Returns what happened."""
        raise NotImplementedError

    def snapshot(self) -> str:
        """The whole state, options apart, as one printable word. Journals store it, so keep its form."""
        raise NotImplementedError

    def restore(self, snapshot: str) -> None:
        """Go to a state that a game with the same options wrote, with its `actor`, `turn` and `winners`."""
        raise NotImplementedError

    def odds(self) -> "Sequence[int]":
        """While chance acts: the weight of each legal action. By default they are equally likely."""
        return [1] * len(self.legal())

    def lots(self) -> int:
        """The sum of the odds."""
        return sum(self.odds())

    def outcome(self, lot: int) -> str:
        """Chance's action for a lot, from 0 up to `lots`."""
        for action, weight in zip(self.legal(), self.odds()):
            lot -= weight
            if lot < 0:
                return action
        raise ValueError("the lot is beyond the odds")

    def apply(self, action: str) -> "list[Event]":
        """Take an action if it is legal. Otherwise raise a RuleError, and change nothing."""
        if action not in self.legal():
            raise self.refusal(action)
        return self.take(action)

    def refusal(self, action: str) -> RuleError:
        """The error for an action that is not legal now. Override it to give the rule."""
        if self.actor is None:
            return IllegalAction(msg("the game is over"))
        legal = list(self.legal())
        actions = " ".join(legal[:20])
        if legal[20:]:
            actions = msg("{actions} and so on", actions=actions)
        if self.actor:
            return IllegalAction(msg("seat {seat} must choose one of {actions}", seat=self.actor, actions=actions))
        return IllegalAction(msg("chance must give one of {actions}", actions=actions))

    def rerun(self, actions: list[str]) -> None:
        """Take actions again that are known to be legal. A game may have a quicker way."""
        for action in actions:
            self.apply(action)

    def copy(self) -> "Self":
        """Another game in the same state. Computer players call it often, so a quicker one pays."""
        twin = type(self)(self.tags)
        twin.restore(self.snapshot())
        return twin

    def scores(self) -> list[int]:
        """How well each seat stands. By default a winner has 1, and everyone else 0."""
        winners = self.winners or []
        return [int(seat in winners) for seat in range(1, self.seats + 1)]

    def report(self) -> "dict[str, Any]":
        """The state as `pawboard referee --json` prints it."""
        actor = "chance" if self.actor == CHANCE else self.actor
        return {"actor": actor, "legal": list(self.legal()), "winners": self.winners}
