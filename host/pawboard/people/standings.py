"""Each person's results, and who leads whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pawboard.people.names import Names, tidied
from pawboard.records.library import Library
from pawboard.records.listing import Entry


class Played(NamedTuple):
    """A game, with the seat of each person in it."""

    entry: Entry
    seats: dict[str, int]

    def has_won(self, person: str) -> bool:
        return self.seats[person] in (self.entry["winners"] or ())


def _date(entry: Entry) -> str:
    return entry["began"][0].replace("?", "0")


def _order_of_play(entry: Entry) -> tuple[object, ...]:
    """Within one second, a tournament's round or a board's own number for its game decides."""
    numbers = re.findall("[0-9]{1,9}", entry["round"] + " " + entry["game_id"].partition("-")[2])
    return _date(entry), entry["began"][1], [int(number) for number in numbers], entry["game_id"]


class Book:
    """The library's games that count and have a named person, the oldest first."""

    def __init__(self, library: Library, with_imported: bool) -> None:
        self.names = Names(library.folder)
        kinds = ("family", "elsewhere") if with_imported else ("family",)
        counted = [row for row in library.rows() if "error" not in row and row["stands"] and row["kind"] in kinds]
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        self.games = []
        for entry in sorted(counted, key=_order_of_play):
            seats: dict[str, int] = {}
            for seat, name in enumerate(entry["people"], 1):
                if person := self.names.person(name):
                    seats.setdefault(person, seat)
                    spellings[person][name] += 1
            self.games += [Played(entry, seats)] if seats else []
        self.called = {person: self._usual(written) for person, written in spellings.items()}

    def _usual(self, spellings: Counter[str]) -> str:
        """The commonest. A name that was merged into another gives way to it, and small letters to a capital."""
        name = max(spellings, key=lambda name: (self.names.is_own(name), not name.islower(), spellings[name]))
        return tidied(name)

    def finished(self, game: str = "", since: str = "") -> list[Played]:
        """Those of one table, or all. `since` is a date as records write it, or the start of one."""
        return [
            played
            for played in self.games
            if played.entry["winners"] is not None
            and game in ("", played.entry["table"])
            and _date(played.entry) >= since
        ]


@dataclass
class Tally:
    """`streak` counts the wins in a row up to the last game."""

    played: int = 0
    won: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0


def tallies(games: Iterable[Played]) -> dict[str, Tally]:
    """By person, the most wins first."""
    found: dict[str, Tally] = defaultdict(Tally)
    for played in games:
        for person in played.seats:
            tally, has_won = found[person], played.has_won(person)
            tally.played += 1
            tally.won += has_won
            tally.drawn += not played.entry["winners"]
            tally.streak = tally.streak + 1 if has_won else 0
            tally.best_streak = max(tally.best_streak, tally.streak)
    return dict(sorted(found.items(), key=lambda item: (-item[1].won, item[1].played, item[0])))


def wins_over(games: Iterable[Played]) -> Counter[tuple[str, str]]:
    """For each pair, how often the first has won a game that the second has not."""
    return Counter(
        (winner, other)
        for played in games
        for winner in filter(played.has_won, played.seats)
        for other in played.seats
        if not played.has_won(other)
    )
