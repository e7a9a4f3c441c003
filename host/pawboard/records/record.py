"""One game as it was written, and the names of tags."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from pawboard.errors import RecordError
from pawdevice.ui.inks import SEATS
from pawrules import Manifest, catalogue

FORMAT = "1"
MAX_ACTIONS = 100_000
MAX_TAGS = 200  # besides those of BOOKKEEPING and a game's options, which saving may add
MAX_TAG_LENGTH = 4000
MAX_NOTE_LENGTH = 100_000
MAX_NESTING = 100

SEAT_TAGS = tuple(f"{kind}{seat}" for kind in ("Name", "Computer", "Coach") for seat in range(1, SEATS + 1))
ORIGIN_TAGS = ("Practice", "Elsewhere")  # each is "on" for a game that is none of the family's own
BOOKKEEPING = ("Game", "GameType", "Black", "White", "Result", "Ending", "Pawboard", "Id", "Date", "Time", *ORIGIN_TAGS)
_OBEYED_ONLY_IN_RECORDS = ("GameType", "Result", "Ending", "Pawboard")
_OF_PDN = (
    "Event Site Round Red SetUp Annotator PlyCount TimeControl WhiteElo BlackElo WhiteRating BlackRating WhiteTime "
    "BlackTime WhiteTitle BlackTitle WhiteType BlackType EventDate UTCDate UTCTime Opening Termination Variant"
)
_PROPER = {name.lower(): name for name in (*SEAT_TAGS, *BOOKKEEPING, *_OF_PDN.split())}


# What a line of a text file cannot carry as it is, or a terminal would obey.
UNSAFE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u200b\ufeff\ud800-\udfff]")


class Aside(NamedTuple):
    """Text after a semicolon, which may be a comment. The actions from `start` up to `end` stood in it."""

    start: int
    end: int
    text: str


@dataclass
class Record:
    """Its actions have not been checked against the rules."""

    source: str
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    actions: list[str] = field(default_factory=list)
    result: str = "*"
    error: RecordError | None = None  # something that could not be read; the actions end before it
    tag_lines: dict[str, int] = field(default_factory=dict)
    action_lines: list[int] = field(default_factory=list)
    notes: dict[int, list[str]] = field(default_factory=dict)  # as a Match's
    in_sentence: int = 0  # how many of the first actions stood in a line of prose
    sentence_leads_in: bool = False  # that prose plainly introduced them
    asides: list[Aside] = field(default_factory=list)

    def note(self, text: str) -> None:
        self.notes.setdefault(len(self.actions), []).append(text)

    def take_back_as_result(self, result: str) -> None:
        """The last word, which was read as an action, is the result."""
        notes = self.notes.pop(len(self.actions), [])
        del self.actions[-1], self.action_lines[-1]
        self.result = result
        for text in notes:
            self.note(text)


def proper_name(tag: str, *manifests: Manifest) -> str:
    """A tag's name in its proper letter case, if it is a general one or one of these games'."""
    known = (name for manifest in manifests for name in manifest.rule_tags() if name.lower() == tag.lower())
    return _PROPER.get(tag.lower()) or next(known, tag)


def as_the_board_plays(tags: dict[str, str]) -> dict[str, str]:
    """
    A board's tags, fit for a record. The board ignores a tag such as Result, or a known one in another letter case,
    but a record would obey it. So each of those gets another name.
    """
    manifests = catalogue.manifests()
    obeyed_by_both = {"Game", "Id", *SEAT_TAGS, *(tag for manifest in manifests for tag in manifest.rule_tags())}

    def safe_name(name: str) -> str:
        proper = proper_name(name, *manifests)
        is_misread = proper in _OBEYED_ONLY_IN_RECORDS or (proper != name and proper in obeyed_by_both)
        return f"Ignored_{name}" if is_misread else name

    return {safe_name(name): value for name, value in tags.items()}


def is_general(tag: str) -> bool:
    return tag.lower() in _PROPER


def escaped(text: str) -> str:
    """With each unsafe character written as \\uXXXX."""
    return UNSAFE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", text)


def as_comment(text: str) -> str:
    return "{" + escaped(text.strip()).replace("}", ")") + "}"
