"""What the board answers to a host's questions about its stored games and its health."""

from pawdevice.link.saying import in_english
from pawdevice.store.files import ERRORS
from pawdevice.store.log import numbers
from pawdevice.store.stored import stored_page, stored_tags
from pawdevice.wire import LINE_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal

_GAMES_LISTED = 64
_ROOM_FOR_TAGS = LINE_LIMIT - 40


def answer(verb: str, words: list[str], journal: "Journal", parts: "Parts") -> "Sequence[object]":
    """The words of the reply."""
    if verb == "games":
        return numbers(journal.files)[-_GAMES_LISTED:]
    if verb == "tags":
        tags = stored_tags(journal, int(words[0]))[int(words[1]) :]
        while len(" ".join(tags)) > _ROOM_FOR_TAGS:
            tags.pop()
        return tags
    if verb == "page":
        result, page = stored_page(journal, int(words[0]), int(words[1]))
        return [result, page.before, page.length, page.chain] + list(page.entries)
    return _health(parts)


def _health(parts: "Parts") -> "Sequence[object]":
    has_display = bool(parts.display and parts.display.present)
    problem = (parts.settings.problems or [""])[0]
    last_error = parts.files.read(ERRORS).strip().rpartition(b"\n")[2].decode()
    return [int(has_display), in_english(problem, 200), in_english(last_error, 200)]
