"""Popper Checkers' records: the moves of checkers, and pops."""

from pawboard.games.bowls.notation import BowlsNotation


class PopperNotation(BowlsNotation):
    def plain(self, word: str) -> str:
        """A pop's dice may be written in any order."""
        is_pop = len(word) == 3 and not word.upper().strip("GY")
        return "".join(sorted(word.upper())) if is_pop else super().plain(word)

    def may_be_mistyped(self, word: str) -> bool:
        dice = sum(map(word.upper().count, "GY"))
        return (len(word) < 5 and dice > 1) or super().may_be_mistyped(word)
