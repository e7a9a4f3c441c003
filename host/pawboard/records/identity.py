"""
Decides which records are one game, which version of it stands, and whose game it is.

Only the records' content counts, never a file's name or age. So copying, commenting, exporting and importing, in any
order, change nothing.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple, TypedDict

from pawboard.records.match import Match
from pawboard.records.notation import is_a_name
from pawboard.records.record import SEAT_TAGS
from pawrules import new_game

Kind = Literal["family", "practice", "elsewhere"]

_BOARDS_ID = re.compile(r"[0-9a-f]{12}(-[0-9]{1,9})?")
_OCCASION = ("Id", "Event", "Site", "Date", "Round", "Board", "Time", "UTCDate", "UTCTime", "GameNumber")


class Rank(NamedTuple):
    """Of a game's versions, the one with the highest rank stands. The last field only breaks ties."""

    is_finished: bool
    was_played_here: bool
    actions: int
    named_seats: int
    fingerprint: str


class Traits(TypedDict):
    """What a record says about its own identity."""

    board_id: str  # the Id that a board gave it, or ""
    occasion: dict[str, str]  # the tags that say where and when it was played
    is_practice: bool
    rank: Rank


class Identity(NamedTuple):
    """What holds for all versions of one game. `stands` is the name of the record that counts."""

    game_id: str
    kind: Kind
    stands: str
    date: str
    time: str


def is_a_boards_id(text: str) -> bool:
    return bool(_BOARDS_ID.fullmatch(text))


def board_id(match: Match) -> str:
    """The id that a board gave a game, or ""."""
    given = match.tags.get("Id", "")
    return given if is_a_boards_id(given) else ""


def was_played_here(match: Match) -> bool:
    """Whether a game was played on a Pawboard, and did not come from someone else by a link."""
    return bool(board_id(match)) and match.tags.get("Elsewhere") != "on"


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:12]


def rank_of(match: Match) -> Rank:
    seats = {tag: " ".join(match.tags[tag].casefold().split()) for tag in SEAT_TAGS if match.tags.get(tag)}
    play = [match.game.name, new_game(match.tags).snapshot(), match.actions, match.winners, seats]
    return Rank(
        is_finished=match.winners is not None,
        was_played_here=was_played_here(match),
        actions=len(match.actions),
        named_seats=sum(tag.startswith("Name") for tag in seats),
        fingerprint=_digest(play),
    )


def traits_of(match: Match) -> Traits:
    written = {tag: match.tags.get(tag, "").strip() for tag in _OCCASION}
    return Traits(
        board_id=board_id(match),
        occasion={tag: value for tag, value in written.items() if is_a_name(value.replace(".", ""))},
        is_practice=match.tags.get("Practice") == "on",
        rank=rank_of(match),
    )


def identify(records: Mapping[str, Traits]) -> dict[str, Identity]:
    """Map each record's name to the identity of its game."""
    versions: dict[str, dict[str, Traits]] = defaultdict(dict)
    for name, game_id in _game_ids(records).items():
        versions[game_id][name] = records[name]
    found: dict[str, Identity] = {}
    for game_id, group in versions.items():
        found |= dict.fromkeys(group, _identity(game_id, group))
    return found


def _game_ids(records: Mapping[str, Traits]) -> dict[str, str]:
    """
    Records with one board's id are one game. A record with none belongs with the fullest record that has the same
    players, moves and result, and that agrees with all it says about the occasion.
    """
    without_an_id = {traits["rank"].fingerprint for traits in records.values() if not traits["board_id"]}
    facts = {name: _facts_of(it) for name, it in records.items() if it["rank"].fingerprint in without_an_id}
    sharing: dict[tuple[str, ...], list[str]] = defaultdict(list)  # by fact: records' names, the fullest first
    for name in sorted(facts, key=lambda name: _emptiness(records[name])):
        for fact in facts[name]:
            sharing[fact].append(name)

    def fullest_like(name: str) -> str:
        candidates = min((sharing[fact] for fact in facts[name]), key=len)
        occasion = records[name]["occasion"].items()
        return next(other for other in candidates if occasion <= records[other]["occasion"].items())

    @cache
    def id_of(name: str) -> str:
        traits = records[name]
        return traits["board_id"] or _digest([traits["rank"].fingerprint, traits["occasion"]])

    return {name: traits["board_id"] or id_of(fullest_like(name)) for name, traits in records.items()}


def _facts_of(traits: Traits) -> list[tuple[str, ...]]:
    fingerprint = traits["rank"].fingerprint
    return [(fingerprint,), *((fingerprint, *tag) for tag in traits["occasion"].items())]


def _emptiness(traits: Traits) -> tuple[object, ...]:
    return not traits["board_id"], -len(traits["occasion"]), sorted(traits["occasion"].items())


def _identity(game_id: str, versions: dict[str, Traits]) -> Identity:
    """A version that came from elsewhere cannot change the kind or the date of a game that was played here."""
    own = [traits for traits in versions.values() if traits["rank"].was_played_here]
    trusted = own or list(versions.values())
    kind: Kind = "family" if own else "elsewhere"
    if any(traits["is_practice"] for traits in trusted):
        kind = "practice"
    occasions = [traits["occasion"] for traits in trusted if "Date" in traits["occasion"]]
    date, time = min(((it["Date"], it.get("Time", "")) for it in occasions), default=("", ""))
    stands = max(sorted(versions), key=lambda name: versions[name]["rank"])
    return Identity(game_id, kind, stands, date, time)
