"""What the page can act out. A game's art lists these for each action, and the page plays them in order."""

from typing import Literal, TypedDict


class Walk(TypedDict):
    kind: Literal["walk"]
    family: str
    path: list[int]
    takes: list[int]


class Score(TypedDict):
    kind: Literal["score"]
    cell: int
    seat: int
    amount: int


class Alarm(TypedDict):
    kind: Literal["alarm"]
    cell: int


Manner = Literal["news", "mischief", "card"]


class Banner(TypedDict):
    kind: Literal["banner"]
    words: str
    pictures: list[str]
    manner: Manner


Effect = Walk | Score | Alarm | Banner


def walk(family: str, path: list[int], takes: list[int] | None = None) -> Effect:
    """A piece goes along these cells, and the pieces on `takes` leave, one with each hop. Its arrow stays."""
    return {"kind": "walk", "family": family, "path": path, "takes": takes or []}


def score(cell: int, seat: int, amount: int) -> Effect:
    """Points fly from a cell to a seat's score, or back if they are lost."""
    return {"kind": "score", "cell": cell, "seat": seat, "amount": amount}


def alarm(cell: int) -> Effect:
    """Something bad happens on a cell."""
    return {"kind": "alarm", "cell": cell}


def banner(words: str, pictures: list[str] | None = None, manner: Manner = "news") -> Effect:
    """News that must not be missed, in a short line and in drawings. A card's one drawing is 100 by 140 units."""
    return {"kind": "banner", "words": words, "pictures": pictures or [], "manner": manner}
