"""The coach of one seat, for one choice. It thinks while the player does, and says nothing until it is ready."""

from pawrules.players import judging
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pawdevice.views import View


class Coach:
    """`grades` has a letter for each legal action, once it is ready. `doubted` are those that it has asked about."""

    def __init__(self, view: "View") -> None:
        self.grades = ""
        self.doubted: list[str] = []
        self._view = view
        self._thought: Iterator[None] | None = None

    def pause(self) -> None:
        """Another thought needs the memory. This one begins again afterwards."""
        self._thought = None

    def work(self) -> bool:
        """Think for a few milliseconds."""
        self._thought = self._thought or self._think()
        if next(self._thought, True):
            self._thought = None
        return True

    def _think(self) -> "Iterator[None]":
        self.grades = judging.grades((yield from judging.worths(self._view.game, judging.QUICK)))

    def doubts(self, action: str) -> bool:
        """Whether it would ask before this action."""
        legal = self._view.game.legal()
        return bool(self.grades) and action not in self.doubted and self.grades[legal.index(action)] in judging.MISTAKES

    def question(self, action: str, is_made_by_hand: bool) -> str:
        """The words that ask whether an action is meant. Each action is asked about only once."""
        self.doubted.append(action)
        again = msg("Press the popper to play it.") if is_made_by_hand else msg("Choose it again to play it.")
        return msg("Are you sure? {reason} {again}", reason=warning(self._view, self.grades, action), again=again)


def warning(view: "View", grades: str, action: str) -> str:
    """What is wrong with an action that has been graded as a mistake."""
    legal = view.game.legal()
    grade = grades[legal.index(action)]
    if grade == judging.MISSES_A_WIN:
        return msg("There is a way to win.")
    if grade == judging.LOSES:
        return msg("It lets the other side win.")
    return view.risk(action) or msg(
        "Another move does more. {reason}", reason=view.because(legal[grades.index(judging.BEST)])
    )
