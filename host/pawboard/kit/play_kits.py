"""A game's print-and-play kit as one PDF: its rules in pictures, its board, and all that is played with."""

import textwrap

from pawboard.art import Art, signs
from pawboard.art.play_kit import Counters, PlayKit, Rule, StandUp
from pawboard.art.svg import SQUARE, at, circle, rect, shape, stroke, text
from pawboard.kit import cutting
from pawboard.kit.cutting import Block
from pawboard.kit.sheets import Sheets, room
from pawboard.languages import say
from pawdevice.ui.wording import recoloured
from pawrules import grid
from pawrules.words import msg

_PICTURE, _TYPE = 17, 3.7  # millimetres, in the rules
_CARD = 38
_DIE = 14
_STAND_UP = 0.66  # of a square
_WIDEST_STAND_UP = 50
_FOOT, _FIGURE = 36, 140  # in a stand-up that is 100 wide
_FOLD = "#8a8494"
_NET = ((1, 0), (1, 1), (1, 2), (1, 3), (0, 1), (2, 1))  # a die's faces, by column and row


def _rule(rule: Rule, width: float, palette: str) -> tuple[str, float]:
    """Its drawing and its height."""
    left = 3 * _PICTURE + 5
    lines = textwrap.wrap(say(recoloured(rule.words, palette)), int((width - left) / _TYPE / 0.5))
    height = max(_PICTURE, 1.25 * _TYPE * len(lines)) + 2.5
    first = height / 2 - 0.625 * _TYPE * (len(lines) - 1)
    words = [text(left, first + 1.25 * _TYPE * row, line, _TYPE, anchor="start") for row, line in enumerate(lines)]
    under = stroke(f"M0 {height - 1.2:g}H{width:g}", "#d9c7a7", 0.2)
    return at(0, 0, signs.in_a_row(*rule.pictures), scale=_PICTURE / 100) + "".join(words) + under, height


def _rules(sheets: Sheets, title: str, kit: PlayKit, palette: str) -> None:
    """Each heading's rules stay on one sheet."""
    width, height = room(sheets.paper)
    page, used = [text(0, 9, title, 10, "#c9485b", "start", bold=True)], 13.0
    for heading, rules in kit.rules:
        rows = [
            (text(0, 6, heading, 5, anchor="start", bold=True), 9.0),
            *(_rule(rule, width, palette) for rule in rules),
        ]
        if used + sum(needed for _, needed in rows) > height:
            sheets.add_whole(msg("How to play."), *page)
            page, used = [], 0
        for drawing, needed in rows:
            page.append(at(0, used, drawing))
            used += needed
    sheets.add_whole(msg("How to play."), *page)


def _dashes(path: str, width: float) -> str:
    return f'<g stroke-dasharray="{4 * width:g} {4 * width:g}">{stroke(path, _FOLD, width)}</g>'


def _stand_ups(figures: tuple[StandUp, ...], width: float) -> Block:
    """Each is folded into a tent, whose two feet are glued over each other."""
    middle = _FOOT + _FIGURE
    folds = _dashes("".join(f"M0 {y}H100" for y in (_FOOT, middle, middle + _FIGURE)), 20 / width)
    things = [
        (
            at(
                0,
                0,
                at(96, middle - 10, drawing, turn=180, scale=0.92),
                at(4, middle + 10, drawing, scale=0.92),
                folds,
                scale=width / 100,
            ),
            colour,
        )
        for drawing, colour in figures
    ]
    return Block(width, 2 * middle * width / 100, things)


def _counters(counters: Counters, pitch: float) -> Block:
    size = counters.size * pitch
    drawing = circle(50, 50, 49, "none", _FOLD, 0.6) + at(6, 6, counters.drawing, scale=0.88)
    return Block(size, size, [(at(0, 0, drawing, scale=size / 100), "")] * counters.copies)


def _die(faces: list[str]) -> str:
    """A cross that folds into a cube, with flaps to glue."""
    flap = shape("M0 0L20 -28H80L100 0", "#eeeaf2", "#000000", 1.2)
    flaps = ((100, 0, 0), (0, 100, 0), (200, 100, 0), (100, 200, 180), (300, 200, 180), (0, 200, -90), (300, 100, 90))
    parts = [at(x, y, flap, turn=turn) for x, y, turn in flaps]
    for (x, y), face in zip(_NET, faces, strict=True):
        parts.append(at(100 * x, 100 * y, rect(0, 0, 100, 100, "#ffffff", "#000000", 1.2), at(6, 6, face, scale=0.88)))
    return at(0.35 * _DIE, 0.35 * _DIE, *parts, scale=_DIE / 100)


def pdf(art: Art, kit: PlayKit, paper: tuple[float, float], palette: str, pitch: float) -> bytes:
    sheets = Sheets(art.match.title, paper)
    _rules(sheets, art.match.title, kit, palette)
    floor = at(0, 0, at(0, SQUARE, art.ground(True), art.lines(True)), kit.heading, scale=pitch / SQUARE)
    cutting.board(sheets, grid.SIDE, grid.SIDE + 1, pitch, kit.colour, floor)
    if kit.stand_ups:
        figures = _stand_ups(kit.stand_ups, min(_STAND_UP * pitch, _WIDEST_STAND_UP))
        caption = msg(
            "Cut from mark to mark. Fold each figure along its dashes, and glue its two feet over each other."
        )
        cutting.blocks(sheets, [figures], caption)
    things = [_counters(counters, pitch) for counters in kit.counters]
    things.append(Block(3.7 * _DIE, 4.5 * _DIE, [(_die(faces), "") for faces in kit.dice]))
    things.append(
        Block(_CARD, 1.4 * _CARD, [(at(0, 0, drawing, scale=_CARD / 100), colour) for drawing, colour in kit.cards])
    )
    cutting.blocks(
        sheets,
        things,
        msg("Glue this sheet to card, and cut from mark to mark. Cut a die round its flaps, fold it and glue it."),
    )
    return sheets.pdf()
