"""
Lines in and out. Commands are numbered one after another from the hello, and a repeat gets the stored reply, so
each acts once. Nothing is queued: the board keeps one line on its way, and for the rest only what the host has not
been told.
"""

from pawdevice import PROTOCOL, VERSION
from pawdevice.link.saying import in_english, with_messages
from pawdevice.wire import Lines, seal, unseal
from pawrules.words import reason_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pawdevice.drivers.parts import Parts
    from pawdevice.link.news import News
    from pawdevice.link.verbs import Verbs

SILENCE_MS = 5000  # a host that has said nothing for this long is sent nothing
_LONG_STEP_MS = 1000  # in a longer one, it was the board that did not listen


class Link:
    """The board's conversation with one host at a time: whichever said hello last."""

    def __init__(self, verbs: "Verbs", news: "News", parts: "Parts") -> None:
        self.news = news
        self._parts = parts
        self._verbs = verbs
        self._lines = Lines()
        self._inbox: list[bytes] = []
        self._sending = b""  # the rest of the line that is on its way
        self._silence = SILENCE_MS
        self._hello = 0  # the id of this host's hello; 0 until there has been one
        self._last_id = 0
        self._last_command: list[str] = []
        self._last_reply = b""
        self._reply_due = b""
        self._unfinished: list[str] = []  # the command that is being obeyed
        self.unfinished_tags: dict[str, str] = {}

    def memory(self) -> "Sequence[Any]":
        """How the conversation stands, as plain data, so that it can go on after a fresh start."""
        if self._silence >= SILENCE_MS:
            return ()
        return self._hello, self._last_id, self._last_command, self._last_reply.decode(), self._unfinished

    def recall(self, memory: "Sequence[Any]", tags: dict[str, str]) -> None:
        """Go on with a conversation. A command that the fresh start has held up is obeyed at the next `listen`."""
        self._hello, self._last_id, self._last_command, reply, self._unfinished = memory
        self._last_reply, self._silence = reply.encode(), 0
        self.unfinished_tags = tags if self._unfinished else {}

    def has_unfinished_command(self) -> bool:
        return bool(self._unfinished)

    def refuse_unfinished(self, why: str) -> None:
        """The fresh start that a command has asked for cannot be made."""
        if self._unfinished:
            self._reply(self._last_id + 1, self._unfinished, _refusal(self._last_id + 1, why))

    def tick(self, elapsed: int) -> None:
        if self._silence < SILENCE_MS:
            self._silence += min(elapsed, _LONG_STEP_MS)
            if self._silence >= SILENCE_MS:
                self._verbs.forget_host()

    def listen(self) -> bool:
        """Read a little, or obey one line. False if nothing has come."""
        if self._unfinished:
            self._verbs.gathered = self.unfinished_tags
            self._hear(self._last_id + 1, self._unfinished)
            return True
        if not self._inbox:
            data = self._parts.read()
            if data:
                self._inbox = self._lines.feed(data)
            return bool(data)
        words = unseal(self._inbox.pop(0))
        if words and len(words) > 1 and words[0].isdigit() and len(words[0]) < 10:
            self._silence = 0
            self._hear(int(words[0]), words[1:])
        return True

    def speak(self) -> bool:
        """Write a little, or make the next line. False if there is nothing to say, or no room."""
        if self._silence >= SILENCE_MS:
            return False
        if self._sending:
            sent = self._parts.write(self._sending)
            self._sending = self._sending[sent:]
            return sent > 0
        due = self.news.due() if self._hello else ""
        if self._reply_due and due != "at":  # `at` goes first, so that a host's next stamp is fresh
            self._sending, self._reply_due = self._reply_due, b""
        elif due:
            try:
                self._sending = self.news.line(due)
            except MemoryError:
                pass  # it counts as lost, and a host's next ping brings it again
        else:
            return False
        return True

    def _hear(self, number: int, command: list[str]) -> None:
        verb = command[0]
        if verb == "hello" and number:
            self._hello = number
            self._verbs.forget_host()
            self.news.repeat()
            matrix = self._parts.settings["matrix"]
            self._reply(number, command, seal("ok", number, "pawboard", PROTOCOL, VERSION, matrix))
        elif not self._hello:
            self._reply_due = seal("who", number)
        elif verb == "ping":
            if not self.news.due():  # a busy board may still be answering the last
                self.news.repeat()
        elif number == self._last_id and command == self._last_command:
            self._reply_due = self._last_reply
        elif number == self._last_id + 1:
            self._reply(number, command, self._obey(number, command))
        else:
            self._reply_due = seal("who", number)

    def _reply(self, number: int, command: list[str], line: bytes) -> None:
        self._last_id, self._last_command, self._unfinished = number, command, []
        self.unfinished_tags = {}
        self._last_reply = self._reply_due = line

    def _obey(self, number: int, command: list[str]) -> bytes:
        self._unfinished, self.unfinished_tags = command, self._verbs.gathered
        try:
            return seal("ok", number, *self._verbs.obey(command[0], command[1:]))
        except IndexError:
            return _refusal(number, "a word is missing")
        except (ValueError, OverflowError) as error:
            return _refusal(number, reason_of(error))


def _refusal(number: int, why: str) -> bytes:
    return with_messages(("no", number, in_english(why, 400)), [why])
