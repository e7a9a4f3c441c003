"""What each of a host's commands does."""

from pawdevice.table import intents, stages
from pawdevice.table.intents import Intent
from pawdevice.table.stages import Refused
from pawdevice.ui.controls import PRESSES
from pawdevice.wire import TAG_LENGTH, TAG_LIMIT, read_tags
from pawrules import grid
from pawrules.words import Phrase, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.controls import Controls
    from pawdevice.table.table import Table

MOVED_ON = Phrase("the game has moved on")  # the refusal of a command that was meant for an earlier state
_QUESTIONS = ("games", "tags", "page", "health")


class Verbs:
    """A command that cannot be obeyed raises ValueError, or IndexError if it has too few words."""

    def __init__(self, table: "Table", controls: "Controls", parts: "Parts") -> None:
        self._table = table
        self._controls = controls
        self._parts = parts
        self.gathered: dict[str, str] = {}  # tags for the next command that plays

    def forget_host(self) -> None:
        """The host has gone, or another has come. What it left half done is dropped."""
        self.gathered = {}
        if self._table.referee.draft:
            self._table.referee.cancel_loading()

    def obey(self, verb: str, words: list[str]) -> "Sequence[object]":
        """Returns the words of the reply."""
        referee = self._table.referee
        if verb in _QUESTIONS:
            from pawdevice.link import answers  # seldom needed, so it stays off the heap

            return answers.answer(verb, words, referee.journal, self._parts)
        if verb == "tag":
            self._gather(words)
        elif verb == "load":
            referee.load(words)
        elif verb == "pause":
            self._table.is_paused = words[0] == "on"
        elif verb == "real" and words[1] == "pieces":
            self._use_real_pieces(words[2] == "on")
        else:
            gathered = self.gathered
            self.forget_host()
            if words[0] not in (referee.journal.stamp(), "any"):
                raise Refused(MOVED_ON())
            self._play(verb, words[1:], gathered)
        return ()

    def _gather(self, words: list[str]) -> None:
        if not words:
            self.gathered = {}
        if len(self.gathered) + len(words) > TAG_LIMIT or any(len(word) > TAG_LENGTH for word in words):
            raise Refused(f"a game has at most {TAG_LIMIT} tags of {TAG_LENGTH} bytes")
        given = read_tags(words)
        if not all(name.isalpha() or name[:-1].isalpha() for name in given):
            raise Refused("a tag's name is letters, and perhaps a digit")
        self.gathered.update(given)

    def _play(self, verb: str, words: list[str], tags: dict[str, str]) -> None:
        table, referee = self._table, self._table.referee
        if verb not in ("new", "key", "press"):  # the board's menu may have parked the game
            referee.unpark()
        if verb == "new":
            begin = referee.begin_loading if words == ["loading"] else referee.start
            begin({name: value for name, value in tags.items() if value})
        elif verb == "keep":
            referee.keep(tags)
        elif verb == "seat":
            referee.seat(tags)
        elif verb == "act":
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
        elif verb == "key" and 0 <= int(words[0]) < grid.CELLS:
            self._controls.give(Intent(intents.SQUARE, int(words[0]), is_remote=True))
        elif verb == "press" and words[0] in PRESSES:
            self._controls.give(intents.of_press(words[0], is_remote=True))
        elif verb == "pop":
            if referee.stage in (stages.ROLL, stages.SETUP, stages.HAND):
                table.check_pieces()
            self._controls.give(Intent(intents.POP, is_remote=True))
        elif verb == "resign":
            referee.resign(int(words[0]))
        elif verb == "undo":
            referee.undo()
        elif verb == "hint":
            table.hint()
        elif verb == "draw":
            referee.agree_draw()
        elif verb == "real" and words[0] == "dice":
            self._use_real_dice(words[1])
        else:
            raise Refused(f"the board does not know {' '.join([verb] + words)[:40]}")

    def _use_real_dice(self, on_or_off: str) -> None:
        table = self._table
        try:
            table.settings.change({"real_dice": "on" if on_or_off == "on" else "off"})
        except OSError:
            table.outbox.say(msg("The settings could not be saved."))
        table.follow_settings()

    def _use_real_pieces(self, on: bool) -> None:
        """A page says this whenever it opens, so it must disturb neither a menu nor a move that has been begun."""
        table = self._table
        table.referee.host_has_pieces = on
        is_waiting = table.referee.stage in (stages.SETUP, stages.HAND)
        if is_waiting and not table.menu and not table.referee.waits_for_hands():
            table.follow_settings()
        table.changed()
