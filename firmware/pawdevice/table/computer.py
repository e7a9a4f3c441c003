"""The computer's thinking, a slice at a time, for its own turns and for hints."""

from pawdevice.entries import extend_chain
from pawrules.players import think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.journal import Journal
    from pawrules.players import Thought


class Computer:
    """It decides a whole turn at once, and keeps that plan for as long as the game follows it."""

    def __init__(self) -> None:
        self._thought: Thought | None = None
        self._plan: list[str] = []
        self._plan_starts = (0, 0)  # a game's number, and the checksum of its actions

    def begin(self, journal: "Journal", level: str) -> None:
        """The seed comes from the game so far, so a power cut changes no decision."""
        seed = (journal.chain + journal.number * 7919) & 0xFFFFF
        self._thought = think(journal.game, level, seed)
        self._plan, self._plan_starts = [], (journal.number, journal.chain)

    def stop(self) -> None:
        self._thought = None

    def forget(self) -> None:
        self._plan = []

    def is_thinking(self) -> bool:
        return self._thought is not None

    def work(self) -> bool:
        """Think for a few milliseconds. True when that has finished the plan."""
        assert self._thought
        plan = next(self._thought)
        if plan is not None:
            self._thought, self._plan = None, plan
        return plan is not None

    def has_plan(self, journal: "Journal") -> bool:
        return bool(self._plan) and self._plan_starts == (journal.number, journal.chain)

    def next_action(self) -> str:
        action = self._plan.pop(0)
        number, chain = self._plan_starts
        self._plan_starts = (number, extend_chain(chain, action))
        return action
