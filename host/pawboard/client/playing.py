"""What a person asks of the board, from the page or the terminal, checked and put as conversations."""

import re
from collections.abc import Iterable
from datetime import date

from pawboard.art import art_of
from pawboard.client import talks
from pawboard.errors import PawboardError
from pawboard.guard import guard
from pawboard.records.identity import was_played_here
from pawboard.records.match import Match
from pawboard.records.notation import notation_of
from pawboard.records.record import SEAT_TAGS, proper_name
from pawboard.records.tag_text import read_tag
from pawdevice.entries import DRAW, PLAYING, who_resigned
from pawrules import RuleError, catalogue
from pawrules.options import FromFile
from pawrules.words import msg, reason_of

NAME_LENGTH = 20


def file_options() -> dict[str, FromFile]:
    """The kinds of file that the installed games take, by name."""
    options = [option for manifest in catalogue.manifests() for option in manifest.options]
    return {option.name: option for option in options if isinstance(option, FromFile)}


def _rule_tags() -> list[str]:
    return list(dict.fromkeys(tag for manifest in catalogue.manifests() for tag in manifest.rule_tags()))


def checked(tags: dict[str, str]) -> Match:
    try:
        with guard(tags.get("Game", "")):
            return Match(tags)
    except RuleError as error:
        raise PawboardError(reason_of(error)) from error


def game_tags(game: str, options: Iterable[str], from_files: dict[str, str] | None = None) -> dict[str, str]:
    """A game's tags from typed Tag=value words, and from those of the users' files that it takes."""
    try:
        manifest = catalogue.manifest(game)
    except RuleError as error:
        raise PawboardError(reason_of(error)) from error
    tags = {name: value for name, value in (from_files or {}).items() if name in manifest.rule_tags()}
    tags |= manifest.first_tags()
    for option in options:
        typed, equals, value = option.partition("=")
        name = proper_name(typed.strip().replace("-", "").replace("_", ""), manifest, *catalogue.manifests())
        known = ", ".join([*manifest.rule_tags(), "Name1"])
        if name in _rule_tags() and name not in manifest.rule_tags():
            raise PawboardError(f"{manifest.title} has no option {name}. It has {known} and Computer1")
        if not equals or name not in (*manifest.rule_tags(), *SEAT_TAGS):
            raise PawboardError(f'"{option}" is not Tag=value with one of {known} or Computer1')
        tags[name] = _bare(name, value)
    checked(tags)
    return tags


def _bare(name: str, value: str) -> str:
    """An option's value may have been pasted with its whole tag around it."""
    tag = read_tag(value.strip(), 0) if name not in (*SEAT_TAGS, "Title") else None
    return tag.value if tag and tag.name.lower() == name.lower() else value


def _tidy(tags: dict[str, str]) -> dict[str, str]:
    tidy, known = {}, ("Game", *_rule_tags(), *SEAT_TAGS)
    for name, value in tags.items():
        if name not in known:
            raise PawboardError(msg("{name} is not a tag that the board takes", name=name[:20]))
        tidy[name] = value = " ".join(_bare(name, value).split())
        if name.startswith("Name") and len(value) > NAME_LENGTH:
            raise PawboardError(msg("a name has at most {name_length} letters", name_length=NAME_LENGTH))
        if any(sign < " " or "\x7f" <= sign <= "\x9f" or "\ud800" <= sign <= "\udfff" for sign in value):
            raise PawboardError(msg("{name} holds a control character", name=name))
    return tidy


def tidied(tags: dict[str, str]) -> dict[str, str]:
    """Those that have a value, as the board takes them."""
    return {name: value for name, value in _tidy(tags).items() if value}


def fresh(tags: dict[str, str]) -> dict[str, str]:
    tags = tidied(tags)
    checked(tags)
    return tags | {"Date": f"{date.today():%Y.%m.%d}"}


def new_game(stamp: str, tags: dict[str, str]) -> talks.Talk:
    return talks.with_tags("new", stamp, fresh(tags))


def keep(tags: dict[str, str]) -> talks.Talk:
    """Have the board's own menu offer a house, or the game of a board's file."""
    return talks.with_tags("keep", "any", checked(tidied(tags)).tags)


def seat(stamp: str, tags: dict[str, str]) -> talks.Talk:
    return talks.with_tags("seat", stamp, _tidy(tags))


def try_again(stamp: str, match: Match) -> talks.Talk:
    """Go on from a point of a game, as practice. `match` is the game up to that point."""
    return talks.load(stamp, _start_of(match) | {"Practice": "on"}, match.actions)


def take_up(stamp: str, match: Match, game_id: str) -> talks.Talk:
    """Put a game on the table as itself, with its ending if it has one."""
    date = match.tags.get("Date", "")
    dated = {"Date": date} if re.fullmatch(r"[0-9?.]{10}", date) else {}
    yield from talks.load(stamp, _start_of(match) | dated | {"SameAs": game_id}, match.actions)
    if match.result == DRAW:
        yield "draw", "any"
    elif match.result != PLAYING:
        yield "resign", "any", who_resigned(match.result)


def _start_of(match: Match) -> dict[str, str]:
    """The tags of a game on the board that begins as this one did, and is of its kind."""
    tags = {"Game": match.game.name}
    for name, value in catalogue.in_full(match.tags).items():
        if name in SEAT_TAGS:
            tags[name] = value[:NAME_LENGTH]
        elif name in match.manifest.rule_tags():
            tags[name] = value
    tags = fresh(tags)
    if match.tags.get("Practice") == "on":
        tags["Practice"] = "on"
    if not was_played_here(match):
        tags["Elsewhere"] = "on"
    return tags


def one_word(action: str) -> str:
    """The action itself. Raises PawboardError if it is not fit for a line of the link."""
    if not (action.isascii() and action.isprintable() and action.split() == [action] and len(action) < 60):
        raise PawboardError(msg('"{word}" is not an action', word=action[:60]))
    return action


def act(stamp: str, word: str, match: Match | None) -> talks.Talk:
    """An action as a person writes it."""
    found = []
    if match:
        notation = notation_of(match.game.name)
        word = notation.plain(word)
        found = notation.readings(match.game, word)
    one_word(word)
    if len(found) > 1:
        raise PawboardError(f"that can be {' or '.join(found)}")
    return talks.command("act", stamp, found[0] if found else word)


def position(game: str, pieces: dict[str, str], seat: int) -> dict[str, str]:
    """The tags for pieces that have been set up by hand. The rules must be able to start from them."""
    first = game_tags(game, ())
    art = art_of(Match(first))
    placed = {cell: pieces[str(cell)] for cell in art.match.view.squares() if str(cell) in pieces}
    is_a_seat = 1 <= seat <= art.match.game.seats
    if not (art.SET_UP and is_a_seat and set(placed.values()) <= art.SET_UP.keys() and len(placed) == len(pieces)):
        raise PawboardError(msg("there is no such piece or square"))
    try:
        tags = art.position(placed, seat)
    except RuleError as error:
        raise PawboardError(reason_of(error)) from error
    checked(first | tags)
    return tags
