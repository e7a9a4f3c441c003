"""A race's throws and moves, which are too many for its manifest."""

import re

from pawboard.records.notation import Notation


class RaceNotation(Notation):
    MOVE = re.compile(r"(?:d[-−]?[0-9]{1,3}(?:\+[0-9]{1,3}){0,3}|from[0-9]{1,3})(?![A-Za-z0-9])", re.IGNORECASE)

    def plain(self, word: str) -> str:
        """People write a throw's faces in the order in which they fell."""
        word = word.lower().replace("−", "-")
        if word.startswith("d") and self.MOVE.fullmatch(word):
            return "d" + "+".join(str(face) for face in sorted(map(int, word[1:].split("+"))))
        return word
