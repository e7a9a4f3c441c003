"""CATNAP's answers and news as pictures, for a child who cannot read."""

import math
from typing import Any

from pawboard.art import effects, shaped, signs
from pawboard.art.dice import die
from pawboard.art.paints import paints_of
from pawboard.art.paws import paw
from pawboard.art.svg import DARK, at, circle, rect
from pawboard.games.catnap import figures, things
from pawdevice.views.catnap.lights import CatnapView
from pawrules.games.catnap import FIGHTS, GOES
from pawrules.games.catnap.rules import FIGHT_PRIZE
from pawrules.words import msg

_CATCHES, _COSTS = ("passed", "landed"), ("paid", "owes", "life")
WAYS = {"cw": 1, "ccw": -1}


def cat_of(view: CatnapView, seat: int, mood: str = "") -> str:
    return figures.cat(seat, paints_of(view.manifest, view.palette)[seat - 1], mood)


def _mover(view: CatnapView, which: int) -> str:
    return figures.people()["granny" if view.game.house.mommy else ("penny", "peter")[which]]


def first_steps(view: CatnapView, way: int) -> list[list[int]]:
    """Each twin's cell, and the next two that way."""
    size = view.game.house.size
    return [[view.cell[(square + way * step) % size] for step in range(3)] for square in view.game.movers]


def _call(view: CatnapView, action: str) -> str:
    """The arrow points as the one beside Penny begins, and has its colour."""
    start, end, _ = map((view.board or shaped.GRID).place, first_steps(view, WAYS[action])[0])
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    arrow = f'<g class="points">{signs.arrow(signs.WAYS[list(WAYS).index(action)], turn)}</g>'
    movers = [at(50 * which, 0, _mover(view, which), scale=0.46) for which in range(len(view.game.movers))]
    return "".join(movers) + at(18, 38, arrow, scale=0.64)


def _move(view: CatnapView, steps: int) -> str:
    """The square that it leads to, above a dot for each step."""
    house = view.game.house
    end = view.asked().square + steps
    there = things.DOINGS.get(house.track[end % house.size]) or at(50, 52, paw("#d9c7a7"), scale=1.3)
    square = at(14, 0, rect(3, 3, 94, 94, "#ffffff", shaped.INK, 4, r=18), there, scale=0.72)
    prize = at(62, 0, signs.TOKEN, scale=0.38) if house.busy(end) and not house.lives else ""
    if house.nap and house.track[end % house.size] == "C":  # the token is then only one of two things to have
        prize += at(62, 42, cat_of(view, view.asked().seat, "asleep"), scale=0.38)
    return square + prize + "".join(circle(50 + 16 * (dot - (steps - 1) / 2), 88, 6.5, DARK) for dot in range(steps))


def _nap(view: CatnapView, seat: int) -> str:
    """The pot grows for as long as the cat sleeps."""
    stacks = [at(34 * turn, 70 - 9 * level, signs.TOKEN, scale=0.3) for turn in range(3) for level in range(1 << turn)]
    return at(0, 0, cat_of(view, seat, "asleep"), scale=0.64) + "".join(stacks)


def _fight(view: CatnapView, seat: int, rival: int) -> str:
    """Two cats, above what the higher die and the lower one bring."""
    cats = at(0, 0, cat_of(view, seat), scale=0.46) + at(54, 0, cat_of(view, rival), scale=0.46)
    stakes = at(0, 54, signs.with_badge(die(6), signs.amount(FIGHT_PRIZE)), scale=0.46)
    stakes += at(54, 54, signs.with_badge(die(1), signs.amount(-1)), scale=0.46)
    return cats + at(31, 16, things.CLAWS, scale=0.38) + stakes


def tokens(value: int) -> str:
    return signs.with_badge(signs.TOKEN, signs.amount(value))


def answer(view: CatnapView, action: str) -> str:
    """For one of the legal actions of a seat."""
    cat = view.asked()
    if action in WAYS:
        return _call(view, action)
    if action in GOES:
        return _move(view, GOES.index(action) + 1)
    if action in FIGHTS:
        return _fight(view, cat.seat, FIGHTS.index(action) + 1)
    return {
        "pay": tokens(-1),
        "miss": signs.with_badge(cat_of(view, cat.seat, "bored"), signs.HOURGLASS),
        "token": tokens(1),
        "nap": _nap(view, cat.seat),
        "stay": _nap(view, cat.seat),
        "wake": at(0, 0, signs.SUN, scale=0.66) + at(30, 30, tokens(cat.pot), scale=0.7),
        "peace": signs.HEART,
    }[action]


def _cost(event: Any) -> str:
    if event.kind == "paid":
        return tokens(-event.tokens)
    return signs.HOURGLASS if event.kind == "owes" else signs.with_badge(signs.HEART, signs.amount(-1))


def _mischief(view: CatnapView, event: Any, following: list[Any]) -> effects.Effect:
    """Who has caught whom, and what that costs."""
    costs = [after for after in following[:2] if after.kind in _COSTS and following[0].kind in _COSTS]
    values = {"twin": view.story().movers[event.mover], "name": view.names[event.seat]}
    words = msg("{twin} passes {name}!", **values) if event.kind == "passed" else msg("{twin} gets {name}!", **values)
    pictures = [_mover(view, event.mover), cat_of(view, event.seat, "startled"), *map(_cost, costs)]
    return effects.banner(words, pictures, "mischief")


def _after_a_fight(view: CatnapView, seat: int, has_won: bool) -> str:
    return signs.with_badge(cat_of(view, seat), signs.CROWN) if has_won else cat_of(view, seat, "startled")


def news(view: CatnapView, event: Any, following: list[Any]) -> effects.Effect | None:
    """The banner for an event, if it deserves one."""
    if event.kind in _CATCHES:
        return _mischief(view, event, following)
    if event.kind not in ("card", "fought", "skipped", "spoiled", "starts"):
        return None
    words, own = view.story().tell([event])[0], cat_of(view, event.seat)
    if event.kind == "card":
        return effects.banner(words, [things.end_card(event.card)], "card")
    if event.kind == "fought":
        cats = [_after_a_fight(view, seat, seat == event.winner) for seat in (event.seat, event.rival)]
        return effects.banner(words, [cats[0], things.CLAWS, cats[1]], "mischief")
    pictures = {
        "skipped": [cat_of(view, event.seat, "bored"), signs.HOURGLASS],
        "spoiled": [cat_of(view, event.seat, "startled"), signs.with_badge(signs.TOKEN, signs.CROSS)],
        "starts": [own, signs.arrow(signs.GAIN)],
    }
    return effects.banner(words, pictures[event.kind])


def of_a_sum() -> dict[str, str]:
    """A sprite for each heading of a cat's account, but for its card."""
    return {
        "sum-start": signs.HEART,
        "sum-head start": signs.arrow(signs.GAIN),
        "sum-squares": things.DOINGS["E"],
        "sum-Granny": figures.people()["granny"],
        "sum-twins": figures.twins(),
        "sum-naps": things.DOINGS["C"],
        "sum-fights": things.CLAWS,
        "sum-place": things.BED,
    }
