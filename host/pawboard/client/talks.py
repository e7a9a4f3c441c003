"""Conversations with a board. Each is a generator that yields commands, and is sent the words of their replies."""

import textwrap
from collections.abc import Generator, Sequence
from functools import reduce
from typing import Any, Literal, NamedTuple

from pawboard.errors import PawboardError
from pawboard.records.match import Match
from pawboard.records.record import as_the_board_plays
from pawdevice.entries import action_of, extend_chain
from pawdevice.store import light_map
from pawdevice.store.journal import PAGE
from pawdevice.wire import TAG_LENGTH, read_tags, tag_words, unquote
from pawrules.words import msg

Talk = Generator[Sequence[object], list[str], Any]


class Refusal(PawboardError):
    """The board said no, or could not be asked."""


class Ending(NamedTuple):
    """The last actions of a board's game, which follow on from its first `start`."""

    start: int
    actions: list[str]
    result: str


def command(verb: str, *words: object) -> Talk:
    return (yield verb, *words)


def with_tags(verb: str, stamp: str, tags: dict[str, str], *words: object) -> Talk:
    """`new`, `seat` or `keep`, after the tags that it takes."""
    gathered = list(tag_words(tags))
    for word in gathered:
        if len(word) > TAG_LENGTH:
            tag = word.partition("=")[0]
            raise Refusal(msg("the tag {tag} is too long for the board", tag=tag))
    yield ("tag",)
    for word in gathered:
        yield "tag", word
    yield verb, stamp, *words


def from_afar(stamp: str, seat: int, action: str) -> Talk:
    """Make a far player's action. With no action, it is their pop."""
    yield "far", stamp, seat, *filter(None, [action])


def use_real(what: Literal["dice", "pieces"], on: bool) -> Talk:
    yield "real", "any", what, "on" if on else "off"


def pause(on: bool) -> Talk:
    """While nobody is looking, computers wait."""
    yield "pause", "on" if on else "off"


def load(stamp: str, tags: dict[str, str], actions: Sequence[str]) -> Talk:
    """Start a game that has been played up to a point."""
    yield from with_tags("new", stamp, tags, "loading")
    for at in range(0, len(actions), PAGE):
        yield "load", *actions[at : at + PAGE]
    yield ("load",)


def store_map(colours: str, squares: list[int], dome: list[int], board: str = "") -> Talk:
    """The dome's lights are those from its first to its last. `board` names one of any shape, or else the grid."""
    if len(squares) > light_map.MOST_SQUARES:
        raise Refusal(msg("light_map has more than {most} squares", most=light_map.MOST_SQUARES))
    parts = textwrap.wrap(light_map.written(squares), TAG_LENGTH // 2, break_on_hyphens=False)
    tags = {f"lightmap{number}": part for number, part in enumerate(parts, 1)}
    tags |= {"colourorder": colours, "dome": "on" if dome else "off"}
    if dome:
        tags |= {"domefirst": str(min(dome)), "domelights": str(max(dome) - min(dome) + 1)}
    yield from with_tags("map", "any", tags | ({"board": board} if board else {}))


def boards_kept() -> Talk:
    """The titles of the games from boards' files that the Pico keeps."""
    titles: list[str] = []
    while more := (yield "boards", len(titles)):
        titles.append(unquote(more[0]))
    return titles


def forget_board(title: str) -> Talk:
    return with_tags("forget", "any", {"Title": title})


def fetch_tags(number: int) -> Talk:
    words: list[str] = []
    while more := (yield "tags", number, len(words)):
        words += more
    return as_the_board_plays(read_tags(words))


def fetch_ending(number: int, match: Match) -> Talk:
    """A board's game, from as far back as `match` differs from it."""
    pages: list[list[str]] = []
    page = "0"
    while True:
        result, page, length, chain, *entries = yield "page", number, page
        pages.append([action_of(entry) for entry in entries])
        start = int(length) - len(entries)
        if page == "0" or meets(match, start, pages[-1], int(chain)):
            return Ending(start, [action for actions in reversed(pages) for action in actions], result)


def meets(match: Match, start: int, actions: list[str], chain: int) -> bool:
    """Whether a match's first actions, followed by these, have this checksum."""
    return 0 <= start <= len(match.actions) and reduce(extend_chain, actions, match.chains[start]) == chain
