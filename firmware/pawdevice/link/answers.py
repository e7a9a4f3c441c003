"""What the board answers to a host's questions about its stored games and its health."""

from pawdevice.link.saying import in_english
from pawdevice.store.files import ERRORS
from pawdevice.store.log import numbers
from pawdevice.store.stored import stored_page, stored_tags
from pawdevice.wire import LINE_LIMIT, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal

_GAMES_LISTED = 64
_ROOM_FOR_TAGS = LINE_LIMIT - 40


def answer(verb: str, words: list[str], journal: "Journal", parts: "Parts") -> "Sequence[object]":
    """The words of the reply."""
    if verb == "games":
        return numbers(journal.files)[-_GAMES_LISTED:]
    if verb == "tags":
        return _as_many_as_fit(stored_tags(journal, int(words[0]), int(words[1])))
    if verb == "page":
        result, page = stored_page(journal, int(words[0]), int(words[1]))
        return [result, page.before, page.length, page.chain] + list(page.entries)
    if verb == "boards":
        from pawdevice.store.boards import titles

        return [quote(title) for title in titles(journal.files)[int(words[0]) :][:1]]
    return _health(parts)


def _as_many_as_fit(words: "Iterator[str]") -> list[str]:
    taken, room = [], _ROOM_FOR_TAGS
    for word in words:
        room -= len(word) + 1
        if room < 0:
            break
        taken.append(word)
    return taken


def _health(parts: "Parts") -> "Sequence[object]":
    has_display = bool(parts.display and parts.display.present)
    problem = (parts.settings.problems or [""])[0]
    last_error = parts.files.read(ERRORS).strip().rpartition(b"\n")[2].decode()
    return [int(has_display), in_english(problem, 200), in_english(last_error, 200)]
