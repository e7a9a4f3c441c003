"""
The host's end of the link, without I/O: feed it the board's bytes, and send what `poll` gives.

One command is on its way at a time, and is repeated until its reply comes. The board's `at` line names its exact
point of the game; whenever the mirror is not there, it fetches pages from the newest backwards until they join what
it has. Nothing that a board says can make it raise.
"""

import secrets
from binascii import crc32
from collections import deque
from concurrent.futures import Future
from typing import Any, NamedTuple

from pawboard.advice import RUN_FLASH
from pawboard.client.facts import Facts, messages_in
from pawboard.client.keeper import Keeper
from pawboard.client.talks import Refusal, Talk, fetch_ending, fetch_tags, meets
from pawboard.errors import PawboardError
from pawboard.guard import guard
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawdevice import PROTOCOL
from pawdevice.entries import NO_GAME, Stamp, action_of, read_stamp, write_stamp
from pawdevice.table import stages
from pawdevice.ui.inks import IN_THE_DOME, LIGHTS, PALETTES
from pawdevice.wire import LINE_LIMIT, Lines, seal, unquote, unseal
from pawrules import RuleError
from pawrules.words import msg, reason_of

RETRY_S = 0.4
LONGEST_RETRY_S = 3.2
PING_S = 1.0
SILENCE_S = 4.0
BUSY_S = 12.0  # a Pico starts afresh to load a game, which takes several seconds
NOT_CONNECTED = msg("the board is not connected")


class _At(NamedTuple):
    """Where the board says that it is."""

    stamp: Stamp
    tags_version: str
    state: int  # the checksum of the game's snapshot
    last_actions: list[str]


class _Conversation(NamedTuple):
    talk: Talk
    outcome: "Future[Any]"


def _refusal(words: list[str]) -> Refusal:
    (why,) = messages_in(words[:1], words[1:])
    return Refusal(why)


class Mirror:
    def __init__(self, library: Library | None = None) -> None:
        self.keeper = Keeper(library) if library else None
        self.match: Match | None = None
        self.stamp = ""  # of `match`
        self.greeting: list[str] = []  # protocol, version and matrix, while the board is answering
        self.has_caught_up = False  # at some time since that greeting
        self.saving = True
        self.palette, self.cells = "standard", bytes(LIGHTS)
        self.is_shaped = False  # `cells` are those of a board of any shape, and not the grid's
        self.ring = b""  # a code for each of the dome's lights, when its three codes are not enough
        self.unlit = b""  # the cells that have no light
        self.lights_are_pieces = False
        self.stage = self.prompt = self.label = self.scores = self.note = ""
        self.stage_stamp = ""  # the point of the game at which the board told its stage
        self.greetings = 0  # how often a board has answered a hello
        self.facts = Facts()
        self.tunes: tuple[int, str] = (0, "")  # how many have been played, and the last
        self.version = 0  # goes up with every change
        self._trouble = ""
        self._lines = Lines()
        self._told_stamp = ""  # in the latest `at` line
        self._at: _At | None = None  # the latest, until the mirror has caught up with it
        self._tags_of = (0, "")  # the game, and the version of its tags, that `match` was made from
        self._waiting: deque[_Conversation] = deque()
        self._current: _Conversation | None = None
        self._id, self._line = 0, b""
        self._now = self._sent = self._heard = self._pinged = 0.0
        self._retry_s = RETRY_S

    @property
    def ready(self) -> bool:
        """The board is answering, and the mirror is level with it."""
        return bool(self.greeting and self.stamp and not self._at)

    @property
    def trouble(self) -> str:
        """Why the board cannot be followed, or its game not be saved here."""
        return self._trouble or (self.keeper.trouble if self.keeper else "")

    def reset(self, why: str = msg("the board was disconnected")) -> None:
        """Start over with a hello. What was under way fails: it may or may not have been done, but never twice."""
        for conversation in [*self._waiting, *([self._current] if self._current else [])]:
            conversation.outcome.set_exception(Refusal(why))
        self._waiting.clear()
        self._current = self._at = None
        self.greeting, self.stamp, self._tags_of = [], "", (0, "")
        self.has_caught_up, self.facts = False, Facts()
        if self.keeper:
            self.keeper.lose_sight()
        self.version += 1

    def ask(self, talk: Talk) -> "Future[Any]":
        outcome: Future[Any] = Future()
        outcome.set_running_or_notify_cancel()
        if self.greeting:
            self._waiting.append(_Conversation(talk, outcome))
        else:
            outcome.set_exception(Refusal(NOT_CONNECTED))
        return outcome

    # The wire.

    def poll(self, now: float) -> bytes:
        """What to send, if anything. `now` is in seconds."""
        self._now, before = now, self._shown()
        if self.greeting and now - self._heard > (BUSY_S if self._is_busy() else SILENCE_S):
            self.reset(msg("the board stopped answering"))
        if self.keeper:
            self.keeper.retry(now)
        while not self._current and (conversation := self._next_conversation()):
            self._current = conversation
            self._advance(None)
        self.version += before != self._shown()
        return self._command_due() + self._ping_due()

    def _is_busy(self) -> bool:
        return bool(self._current) or self.stage == stages.LOADING

    def _ping_due(self) -> bytes:
        """Pings keep their own time, whatever commands are sent: only a ping makes the board repeat lost news."""
        if not self.greeting:
            self._pinged = self._now
        if self._now - self._pinged < PING_S:
            return b""
        self._pinged = self._now
        return b"\n" + seal(0, "ping")

    def _command_due(self) -> bytes:
        if not self._current or self._now - self._sent < self._retry_s:
            return b""
        if not self.greeting and self._heard > self._sent > float("-inf"):
            # Each hello makes a board begin its answer anew, so one that is slow needs longer between them.
            self._retry_s = min(2 * self._retry_s, LONGEST_RETRY_S)
        self._sent = self._now
        return b"\n" + self._line

    def _next_conversation(self) -> _Conversation | None:
        if not self.greeting:
            self._id = secrets.randbelow(500_000_000)
            is_too_soon = self._trouble and self._now - self._sent < PING_S
            return None if is_too_soon else _Conversation(self._greet(), Future())
        if self._at:
            return _Conversation(self._catch_up(self._at), Future())
        if self._waiting:
            return self._waiting.popleft()
        if self.keeper and self.stamp and self.keeper.has_more_to_collect():
            its_id = self.match.tags.get("Id", "") if self.match else ""
            return _Conversation(self.keeper.collect(read_stamp(self.stamp).game, its_id), Future())
        return None

    def _advance(self, reply: list[str] | Refusal | None) -> None:
        assert self._current
        talk, outcome = self._current
        self._current = None
        try:
            if isinstance(reply, Refusal):
                command = talk.throw(reply)
            else:
                command = next(talk) if reply is None else talk.send(reply)
            line = seal(self._id + 1, *command)
            if len(line) > LINE_LIMIT:  # the board would drop it, and it would be repeated for ever
                raise Refusal(msg("that is too long for the board"))
        except StopIteration as done:
            outcome.set_result(done.value)
        except PawboardError as error:
            outcome.set_exception(error)
        except Exception as error:  # a reply that makes no sense, or a fault in a game package
            outcome.set_exception(Refusal(msg("the board's answer cannot be used ({error})", error=repr(error))))
        else:
            self._current = _Conversation(talk, outcome)
            self._id += 1
            self._line, self._sent = line, float("-inf")
            self._retry_s = RETRY_S

    def feed(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            # A Pico that has stopped at its prompt echoes the commands, which begin with their number.
            if (words := unseal(line)) and len(words) > 1 and not words[0].isdigit():
                self._heard, before = self._now, self._shown()
                try:
                    self._hear(words[0], words[1:])
                except (ValueError, LookupError, RecursionError):
                    continue  # as with a damaged line, the next ping mends what is missed
                self.version += before != self._shown()

    def _hear(self, kind: str, words: list[str]) -> None:
        if kind in ("ok", "no"):
            if self._current and words[0] == str(self._id):
                self._advance(words[1:] if kind == "ok" else _refusal(words[1:]))
        elif kind == "who":
            if self.greeting and words[0] in ("0", str(self._id)):
                self.reset(msg("the board restarted"))
        elif kind == "at":
            stamp, tags_version, saving, state, *entries = words
            self._at = at = _At(read_stamp(stamp), tags_version, int(state), [action_of(entry) for entry in entries])
            self.saving = saving == "1"
            if stamp != self._told_stamp:
                self._told_stamp, self.facts = stamp, self.facts._replace(hinted="")
            if self.greeting and self._join(at, at.last_actions):
                self._at = None
        elif kind == "lights":
            cells = bytes.fromhex(words[1])
            is_shaped = words[4] == "shaped"
            count = max(len(cells), IN_THE_DOME) if is_shaped else LIGHTS
            if words[0] in PALETTES and len(cells) >= count:
                self.palette, self.cells, self.ring, self.is_shaped = words[0], cells[:count], cells[count:], is_shaped
                self.unlit, self.lights_are_pieces = bytes.fromhex(words[2].strip("-")), words[3] == "lights"
        elif kind == "ask":
            self.prompt, self.label, self.scores = messages_in(words[1:4], words[4:])
            self.stage, self.stage_stamp = words[0], self._told_stamp
        elif kind == "table":
            real_dice, menu_game, hinted = words[0] == "1", unquote(words[1]), unquote(words[2])
            self.facts = Facts(real_dice, menu_game, hinted, words[3] == "1", tuple(words[4:6]))
        elif kind == "note":
            (self.note,) = messages_in(words[:1], words[1:])
        elif kind == "tune":
            self.tunes = self.tunes[0] + 1, words[0]

    def _shown(self) -> tuple[object, ...]:
        words = self.stage, self.stage_stamp, self.prompt, self.label, self.scores, self.note
        game = self.stamp, self._tags_of, self.ready, self.trouble, self.saving
        lights = self.palette, self.cells, self.ring, self.is_shaped, self.unlit, self.lights_are_pieces
        return *words, *game, *lights, self.tunes, self.facts

    # Keeping level.

    def _greet(self) -> Talk:
        reply = yield ("hello",)
        _, protocol, version, *_ = reply
        if protocol == str(PROTOCOL):
            self.greeting, self._trouble = reply[1:], ""
            self.greetings += 1
        elif int(protocol) < PROTOCOL:
            self._sent = self._now
            self._trouble = msg(
                "The board has Pawboard {version}, which is too old for this computer. {flash}, which keeps its games.",
                version=version,
                flash=RUN_FLASH,
            )
        else:
            self._sent = self._now
            self._trouble = msg(
                "The board has Pawboard {version}, which is newer than this computer's. Update Pawboard here.",
                version=version,
            )

    def _join(self, at: _At, actions: list[str]) -> bool:
        """Go to the point that an `at` names, if these last actions of its game reach back to what the mirror has."""
        if not at.stamp.game:
            self.match, self.stamp, self.has_caught_up = None, write_stamp(NO_GAME), True
            self._trouble, self._tags_of = "", (0, "")
            return True
        match, start = self.match, at.stamp.length - len(actions)
        if not match or self._tags_of != (at.stamp.game, at.tags_version):
            return False
        if not meets(match, start, actions, at.stamp.chain):
            return False
        if write_stamp(at.stamp) != self.stamp:
            self._go_to(at, match, start, actions)
        return True

    def _go_to(self, at: _At, match: Match, start: int, actions: list[str]) -> None:
        if match.actions[start:] != actions[: len(match.actions) - start]:
            match = match.upto(start)
        try:
            with guard(match.game.name):
                for action in actions[len(match.actions) - start :]:
                    match.apply(action)
                same = crc32(match.game.snapshot().encode()) == at.state
        except RuleError:
            same = False
        self._trouble = "" if same else msg("The board's rules differ from this computer's. {flash}.", flash=RUN_FLASH)
        match.result = at.stamp.result
        self.match, self.stamp, self.has_caught_up = match, write_stamp(at.stamp), True
        if self.keeper and len(match.actions) == at.stamp.length:
            self.keeper.keep(match)
        match.use_palette(self.palette)

    def _catch_up(self, at: _At) -> Talk:
        number = at.stamp.game
        try:
            if number and self._tags_of != (number, at.tags_version):
                tags = yield from fetch_tags(number)
                same = self.match if self.match and self.match.tags.get("Id") == tags.get("Id") else None
                self.match, self.stamp = None, write_stamp(at.stamp)  # so that another game can still be started
                if self.keeper and number != self._tags_of[0]:
                    self.keeper.another_game()
                with guard(tags.get("Game", "")):
                    self.match = Match(tags, same.actions if same else ())
                self._tags_of, self.stamp = (number, at.tags_version), ""
            if not self._join(at, at.last_actions):
                assert self.match
                ending = yield from fetch_ending(number, self.match)
                self._join(at, ending.actions)
        except Exception as error:  # whatever it was, the link goes on
            self._trouble = msg("The board's game cannot be followed: {reason}.", reason=reason_of(error))
        if self._at is at:  # if the board has moved on meanwhile, it has said so or will at the next ping
            self._at = None
