"""How each cat's score came about."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from pawboard.records.match import Match
from pawrules.games.catnap.rules import FIGHT_PRIZE, Catnap
from pawrules.words import msg

HEADINGS = {
    "start": msg("lives at the start"),
    "head start": msg("head start"),
    "squares": msg("squares"),
    "Granny": msg("Granny"),
    "twins": msg("twins"),
    "naps": msg("naps"),
    "fights": msg("fights"),
    "place": msg("place"),
    "card": msg("card"),
}

# By an event's kind: its heading, and its amount.
_AMOUNTS: dict[str, tuple[str, Callable[[Any], int]]] = {
    "token": ("squares", lambda event: 1),
    "cuddle": ("Granny", lambda event: 1),
    "paid": ("twins", lambda event: -event.tokens),
    "life": ("twins", lambda event: -1),
    "wake": ("naps", lambda event: event.pot),
    "home": ("place", lambda event: event.bonus),
    "card": ("card", lambda event: event.value),
}


def changes(event: Any, scores: list[int]) -> list[tuple[int, str, int]]:
    """What an event does to the scores: each seat, heading and amount. A cat with no token loses none in a fight."""
    found = []
    if event.kind in _AMOUNTS:
        heading, amount = _AMOUNTS[event.kind]
        found.append((event.seat, heading, amount(event)))
    for seat in (event.seat, event.rival) if event.kind == "fought" else ():
        found.append((seat, "fights", FIGHT_PRIZE if seat == event.winner else -min(1, scores[seat - 1])))
    return [(seat, heading, amount) for seat, heading, amount in found if amount]


def accounts(match: Match) -> list[dict[str, int]]:
    """For each seat, the amount under each of the HEADINGS that it has met. They add up to its score."""
    assert isinstance(match.game, Catnap)
    books = [+Counter({"start": cat.lives, "head start": cat.tokens}) for cat in Catnap(match.tags).cats]
    for events in match.events:
        for event in events:
            for seat, heading, amount in changes(event, [book.total() for book in books]):
                books[seat - 1][heading] += amount
    return [{heading: book[heading] for heading in HEADINGS if heading in book} for book in books]
