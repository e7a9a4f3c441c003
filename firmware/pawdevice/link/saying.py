"""Messages on the link. Each goes in English, which every host can show, and then as data, if the line has room."""

import json

from pawdevice.wire import LINE_LIMIT, clipped, quote, seal, spaced
from pawrules.words import plain_form, render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SEAL = 12  # bytes: the space before the last word, the checksum and the newline


def in_english(text: str, room: int, keeps_its_end: bool = False) -> str:
    return clipped(render(text), room, keeps_its_end)


def with_messages(words: "Sequence[object]", messages: list[str]) -> bytes:
    """A line of these words, and then one more with the messages."""
    line = spaced(words)
    data = quote(json.dumps(plain_form(messages), separators=(",", ":")))
    return seal(line, data) if len(line) + len(data) + _SEAL <= LINE_LIMIT else seal(line)
