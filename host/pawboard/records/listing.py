"""A game's line in a list: what people read there, and what standings need."""

from typing import Any, TypedDict, cast, final

from pawboard.guard import guard
from pawboard.languages import heard
from pawboard.records.identity import Kind, Rank, Traits, identify, traits_of
from pawboard.records.match import Match
from pawrules import Manifest
from pawrules.head_start import HeadStart
from pawrules.words import msg, plain_form

_ANOTHER_COUNTS = msg("another version of this game counts")


class Row(TypedDict):
    """A game's line in a list. Its words are in English."""

    id: str
    game: str
    title: str
    date: str
    time: str
    event: str
    round: str
    players: list[str]
    actions: int
    outcome: str
    kind: Kind
    stands: bool  # false if another version of the same game counts in its place


@final
class Entry(Row):
    """A row, with what is needed to translate it and to count it."""

    table: str  # what it counts under in the standings: its game's id, with the title of a board's own game
    messages: list[Any]  # its title, its outcome and its players, in their plain form
    people: list[str]  # by seat: the name that its person gave, or ""
    winners: list[int] | None
    head_starts: list[int]  # by seat
    coached: list[int]  # seats
    traits: Traits
    game_id: str  # the same for all versions of one game
    began: tuple[str, str]  # the date and the time of its earliest version
    is_open: bool  # no version of it is finished


@final
class Unreadable(TypedDict):
    id: str
    error: str


Listed = Entry | Unreadable


def head_start_of(manifest: Manifest) -> HeadStart | None:
    return next((option for option in manifest.options if isinstance(option, HeadStart)), None)


def table_of(match: Match) -> str:
    own_title = match.tags.get("Title", "").strip().casefold() if match.manifest.needs_a_board() else ""
    return f"{match.game.name} {own_title}".rstrip()


def summary(name: str, match: Match) -> Entry:
    """A record's line, before `identified` has seen the other records. Raises UnknownGame if its package fails."""
    with guard(match.game.name):
        outcome = msg("Unfinished.") if match.winners is None else match.view.ending(match.winners)
        traits = traits_of(match)
    tags, seats = match.tags, range(1, match.game.seats + 1)
    head_start = head_start_of(match.manifest)
    return {
        "id": name,
        "game": match.game.name,
        "title": match.title,
        "date": tags.get("Date", ""),
        "time": tags.get("Time", ""),
        "event": tags.get("Event", ""),
        "round": tags.get("Round", ""),
        "players": match.view.names[1:],
        "actions": len(match.actions),
        "outcome": outcome,
        "table": table_of(match),
        "messages": plain_form([match.title, outcome, *match.view.names[1:]]),
        "people": ["" if tags.get(f"Computer{seat}") else tags.get(f"Name{seat}", "") for seat in seats],
        "winners": match.winners,
        "head_starts": head_start.read(tags, len(seats)) if head_start else [0] * len(seats),
        "coached": [seat for seat in seats if tags.get(f"Coach{seat}") == "on"],
        "traits": traits,
        "kind": "elsewhere",
        "stands": True,
        "game_id": "",
        "began": ("", ""),
        "is_open": match.winners is None,
    }


def identified(rows: list[Listed]) -> list[Listed]:
    """The same rows, each with what follows from all the versions of its game."""
    entries = {row["id"]: row for row in rows if "error" not in row}
    # The index keeps a rank as a plain list.
    identities = identify({name: {**it["traits"], "rank": Rank(*it["traits"]["rank"])} for name, it in entries.items()})

    def with_identity(entry: Entry) -> Entry:
        identity = identities[entry["id"]]
        return {
            **entry,
            "kind": identity.kind,
            "stands": identity.stands == entry["id"],
            "game_id": identity.game_id,
            "began": (identity.date, identity.time),
            "is_open": entries[identity.stands]["winners"] is None,
        }

    return [row if "error" in row else with_identity(row) for row in rows]


def remarks_on(row: Row) -> list[str]:
    """Why a game does not count in the standings, where that is not plain."""
    practice = [msg("practice")] if row["kind"] == "practice" else []
    return practice + ([] if row["stands"] else [_ANOTHER_COUNTS])


def in_english(entry: Entry) -> Row:
    return cast(Row, {field: value for field, value in entry.items() if field in Row.__annotations__})


def with_messages(entry: Entry) -> Row:
    title, outcome, *players = map(heard, entry["messages"], [entry["title"], entry["outcome"], *entry["players"]])
    return {**in_english(entry), "title": title, "outcome": outcome, "players": players}
