"""Sheets that are cut with a knife and a ruler: colour bleeds past each cut, and crop marks show where it goes."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pawboard.art.svg import at, document, rect, stroke
from pawboard.kit.sheets import MARGIN, NARROW, Sheets, Window, room
from pawrules.words import msg

BLEED = 3
_MARK = 4
_ROUND_IT = BLEED + _MARK


class Block(NamedTuple):
    """Things of one size, each a drawing in millimetres with the colour behind it, or "" for none."""

    width: float
    height: float
    things: Sequence[tuple[str, str]]


def _crop_marks(across: Iterable[float], down: Iterable[float]) -> str:
    """For cuts at those places. The marks stay outside the bleed."""
    xs, ys = sorted(across), sorted(down)
    marks = [f"M{x:g} {y:g}v{_MARK - 1}" for x in xs for y in (ys[0] - _ROUND_IT, ys[-1] + BLEED + 1)]
    marks += [f"M{x:g} {y:g}h{_MARK - 1}" for y in ys for x in (xs[0] - _ROUND_IT, xs[-1] + BLEED + 1)]
    return stroke("".join(marks), "#000000", 0.2)


def _cuts(squares: int, pitch: float, space: float) -> list[int]:
    """The squares' edges at which a board is parted, into panels that are as alike as they can be."""
    panels = math.ceil(squares / max(1, int((space - 2 * _ROUND_IT) // pitch)))
    return [math.ceil(squares * panel / panels) for panel in range(panels + 1)]


def board(sheets: Sheets, columns: int, rows: int, pitch: float, colour: str, drawing: str) -> None:
    """On the fewest sheets, to be joined along the squares' edges."""

    def panels(sheet: tuple[float, float], sides: float) -> list[Window]:
        across, down = room(sheet, sides)
        return [
            Window(left * pitch, top * pitch, (right - left) * pitch, (bottom - top) * pitch)
            for top, bottom in pairwise(_cuts(rows, pitch, down))
            for left, right in pairwise(_cuts(columns, pitch, across))
        ]

    ways = [(sheet, sides) for sides in (MARGIN, NARROW) for sheet in (sheets.paper, sheets.paper[::-1])]
    sheet, sides = min(ways, key=lambda way: len(panels(*way)))
    size = columns * pitch + 2 * BLEED, rows * pitch + 2 * BLEED
    whole, parts = document(*size, rect(0, 0, *size, colour), at(BLEED, BLEED, drawing)), panels(sheet, sides)
    for number, panel in enumerate(parts, 1):
        left, top = sides + _ROUND_IT, MARGIN + _ROUND_IT
        bleeding = panel._replace(width=panel.width + 2 * BLEED, height=panel.height + 2 * BLEED)
        marks = _crop_marks((left, left + panel.width), (top, top + panel.height))
        sheets.begin(sheet)
        sheets.draw(whole, size, bleeding, (left - BLEED, top - BLEED))
        sheets.draw(document(*sheet, marks), sheet, Window(0, 0, *sheet), (0, 0))
        words = msg(
            "The board, part {number} of {parts}. Cut from mark to mark, lay it edge to edge, and tape it behind.",
            number=number,
            parts=len(parts),
        )
        sheets.end(words if len(parts) > 1 else msg("The board. Cut from mark to mark."))


def _laid_out(block: Block, across: int) -> tuple[str, float]:
    """Its drawing and its height. Things that have a colour lie apart, so that each has its own bleed."""
    gap = 2 * BLEED * any(colour for _, colour in block.things)
    parts, xs, ys = [], set(), set()
    for number, (drawing, colour) in enumerate(block.things):
        x = _ROUND_IT + number % across * (block.width + gap)
        y = _ROUND_IT + number // across * (block.height + gap)
        if colour:
            parts.append(rect(x - BLEED, y - BLEED, block.width + gap, block.height + gap, colour))
        parts.append(at(x, y, drawing))
        xs |= {round(x, 2), round(x + block.width, 2)}
        ys |= {round(y, 2), round(y + block.height, 2)}
    return "".join(parts) + _crop_marks(xs, ys), max(ys) + _ROUND_IT


def blocks(sheets: Sheets, given: Iterable[Block], caption: str) -> None:
    """One below the other, on as many sheets as they need."""
    width, height = room(sheets.paper)
    pages: list[list[str]] = []
    used = height
    for block in given:
        gap = 2 * BLEED * any(colour for _, colour in block.things)
        across = max(1, int((width - 2 * _ROUND_IT + gap) // (block.width + gap)))
        most = across * max(1, int((height - 2 * _ROUND_IT + gap) // (block.height + gap)))
        for first in range(0, len(block.things), most):
            drawing, needed = _laid_out(block._replace(things=block.things[first : first + most]), across)
            if used + needed > height:
                pages.append([])
                used = 0
            pages[-1].append(at(0, used, drawing))
            used += needed
    for page in pages:
        sheets.add_whole(caption, *page)
