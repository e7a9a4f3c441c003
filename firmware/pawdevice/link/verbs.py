"""What each of a host's commands does. Those that seldom come are in answers.py and setting_up.py."""

from pawdevice.table import intents, stages
from pawdevice.table.intents import Intent
from pawdevice.table.stages import Refused
from pawdevice.ui.controls import PRESSES
from pawrules import grid
from pawrules.words import Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.controls import Controls
    from pawdevice.table.table import Table

MOVED_ON = Phrase("the game has moved on")  # the refusal of a command that was meant for an earlier state
_QUESTIONS = ("games", "tags", "page", "health", "boards")


class Verbs:
    """A command that cannot be obeyed raises ValueError, or IndexError if it has too few words."""

    def __init__(self, table: "Table", controls: "Controls", parts: "Parts") -> None:
        self._table = table
        self._controls = controls
        self._parts = parts
        self.gathered: dict[str, str] = {}  # tags for the next command that plays

    def forget_host(self) -> None:
        """The host has gone, or another has come. What it left half done is dropped."""
        self.gathered, self._table.referee.awaits_tags = {}, False
        if self._table.referee.draft:
            self._table.referee.cancel_loading()

    def obey(self, verb: str, words: list[str]) -> "Sequence[object]":
        """Returns the words of the reply."""
        table, gathered = self._table, self.gathered
        if verb in _QUESTIONS:
            from pawdevice.link import answers

            return answers.answer(verb, words, table.referee.journal, self._parts)
        if verb == "pause":
            table.is_paused = words[0] == "on"
            return ()
        if verb not in ("tag", "load") and not (verb == "real" and words[1] == "pieces"):  # those need no stamp
            self.forget_host()
            if words[0] not in (table.referee.journal.stamp(), "any"):
                raise Refused(MOVED_ON())
            if verb not in ("new", "keep", "key", "press"):  # the board's menu may have parked the game
                table.unpark()
            words = words[1:]
        if not self._play(verb, words):
            from pawdevice.link import setting_up

            setting_up.obey(table, verb, words, gathered)
        return ()

    def _play(self, verb: str, words: list[str]) -> bool:
        """Returns False if this is no command of ordinary play."""
        table, referee = self._table, self._table.referee
        if verb == "act":
            table.check_pieces()
            referee.choose(words[0])
        elif verb == "far":
            table.check_pieces()
            referee.expect_from_afar(int(words[0]), not words[1:])
            table.wake()
            if words[1:]:
                referee.choose(words[1])
            else:
                referee.roll()
        elif verb == "key" and 0 <= int(words[0]) < len(table.picture().board or range(grid.CELLS)):
            self._controls.give(Intent(intents.SQUARE, int(words[0]), is_remote=True))
        elif verb == "press" and words[0] in PRESSES:
            self._controls.give(intents.of_press(words[0], is_remote=True))
        elif verb == "pop":
            if referee.stage in (stages.ROLL, stages.SETUP, stages.HAND):
                table.check_pieces()
            self._controls.give(Intent(intents.POP, is_remote=True))
        elif verb == "undo":
            referee.undo()
        elif verb == "hint":
            table.hint()
        else:
            return False
        return True
