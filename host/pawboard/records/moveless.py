"""Finds the game of a record that has no Game tag, no moves and no position: a forfeit, or a chapter of words."""

from pawboard.records.notation import Notation
from pawboard.records.record import Record

_MOST_WAITING = 1000


class Moveless:
    """Finds the game of a record with no moves: that of the record before it in its file, or else of the next."""

    def __init__(self, claimants: list[Notation], source: str) -> None:
        self._claimants = claimants
        self._source = source
        self._naming_tags = {"GameType"}.union(*(notation.manifest.rule_tags() for notation in claimants))
        self._of_the_file: dict[str, str] | None = None  # the tags that the last untagged game has implied
        self._waiting: list[Record] = []

    def add(self, record: Record, implied: dict[str, str]) -> None:
        """Take each record in turn, with the tags that its own text implies."""
        if "Game" in record.tags:
            self.give_up_waiting()
        elif implied or record.actions or record.error or self._naming_tags & record.tags.keys():
            self._of_the_file = implied
            self.give_up_waiting()
        else:
            self._waiting.append(record)
            if self._of_the_file is not None or len(self._waiting) > _MOST_WAITING:
                self.give_up_waiting()

    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def give_up_waiting(self) -> None:
        for record in self._waiting:
            guesses = (notation.claims_without_moves(record.tags, self._source) for notation in self._claimants)
            implied = next(filter(None, guesses), {}) if self._of_the_file is None else self._of_the_file
            record.tags = implied | record.tags
        self._waiting = []
