"""Follows a record's move numbers, which show where a move is missing, and where another game begins."""

import re

from pawrules.words import msg

MOVE_NUMBER = re.compile(r"([0-9]{1,9})\s?+([.…]++(?>(?:\s?+[.…]++)?))")


class Numbering:
    """`counts_pairs` says that each number is known to stand for one move of each side."""

    def __init__(self) -> None:
        self.counts_pairs = False
        self._number = 0
        self._actions_before = 0  # those before the last number

    def starts_again(self, written: re.Match[str], actions: int, begins_a_line: bool) -> bool:
        """Whether this is the `1.` of another game. Some people write the second player's move as `1.` too."""
        if written[0].replace(" ", "") != "1." or not self._number:
            return False
        since = actions - self._actions_before
        return self._number > 1 or since > 1 or (since == 1 and begins_a_line)

    def follow(self, written: re.Match[str], actions: int) -> str:
        """Take the next number. Returns what is wrong with it, or ""."""
        number, last, since = int(written[1]), self._number, actions - self._actions_before
        if number == last:
            return ""
        self._number, self._actions_before = number, actions
        if last and number == last + 1 and since == 2:
            self.counts_pairs = True
        if self.counts_pairs and last and number > last + 1 and since < 2 * (number - last) - 1:
            return msg("move {number} is missing", number=last + (since + 1) // 2)
        return ""

    def lacks_a_number(self, actions: int) -> bool:
        """Whether the last action stands where a numbered game has its next number."""
        return self.counts_pairs and bool(self._number) and actions - self._actions_before == 3
