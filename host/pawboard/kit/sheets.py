"""Puts drawings on PDF sheets at true scale, over several sheets where one is too small."""

import functools
import io
import math
from collections.abc import Iterator
from typing import NamedTuple

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from pawboard.art.svg import circle, document, stroke
from pawboard.languages import say
from pawrules.words import joined, msg

MARGIN = 10  # wider than any common printer's
NARROW = 6.3  # a quarter of an inch, at the left and right, where that saves sheets
FOOTER = 12
OVERLAP = 12


def room(sheet: tuple[float, float], sides: float = MARGIN) -> tuple[float, float]:
    return sheet[0] - 2 * sides, sheet[1] - 2 * MARGIN - FOOTER


def _starts(length: float, space: float) -> list[float]:
    count = max(1, math.ceil((length - OVERLAP) / (space - OVERLAP) - 1e-9))
    return [at * (space - OVERLAP) for at in range(count)]


@functools.lru_cache(maxsize=64)
def _drawing(svg: str) -> Drawing:
    """Reading it is the slow part, and the site puts most drawings on several papers."""
    drawing: Drawing = svg2rlg(io.BytesIO(svg.encode()))
    return drawing


class Window(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def _cross(x: float, y: float) -> str:
    return circle(x, y, 2, "none", "#000000", 0.2) + stroke(f"M{x - 3.5:g} {y:g}h7M{x:g} {y - 3.5:g}v7", "#000000", 0.2)


class Sheets:
    def __init__(self, title: str, paper: tuple[float, float]) -> None:
        self._title, self.paper = title, paper
        self._sheet = paper  # the one that is being drawn on, which may lie sideways
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, invariant=True)
        self._canvas.setTitle(say(joined(["Pawboard", title], ": ")))
        self._canvas.setViewerPreference("PrintScaling", "None")

    def add(self, width: float, height: float, *parts: str) -> None:
        """A drawing in millimetres, on the fewest sheets, upright or sideways."""

        def tiles(sheet: tuple[float, float], sides: float) -> list[tuple[float, float]]:
            across, down = room(sheet, sides)
            return [(x, y) for y in _starts(height, down) for x in _starts(width, across)]

        ways = [(sheet, sides) for sides in (MARGIN, NARROW) for sheet in (self.paper, self.paper[::-1])]
        sheet, sides = min(ways, key=lambda way: len(tiles(*way)))
        corners = tiles(sheet, sides)
        crosses = [_cross(x, y) for x, y in _marks(corners, width, height)]
        drawing = document(width, height, *parts, *crosses)
        for number, corner in enumerate(corners, 1):
            self.begin(sheet)
            self.draw(drawing, (width, height), Window(*corner, *room(sheet, sides)), (sides, MARGIN))
            self.end(_caption(self._title, number, len(corners)))

    def add_whole(self, caption: str, *parts: str) -> None:
        """A drawing that fills the room of one upright sheet."""
        size = room(self.paper)
        self.begin(self.paper)
        self.draw(document(*size, *parts), size, Window(0, 0, *size), (MARGIN, MARGIN))
        self.end(caption)

    def begin(self, sheet: tuple[float, float]) -> None:
        self._sheet = sheet
        self._canvas.setPageSize((sheet[0] * mm, sheet[1] * mm))
        self._canvas.scale(mm, mm)

    def draw(self, svg: str, size: tuple[float, float], window: Window, corner: tuple[float, float]) -> None:
        """Put a part of a document of that size on the sheet, with its top left at `corner`."""
        canvas, drawing, top = self._canvas, _drawing(svg), self._sheet[1] - corner[1]
        canvas.saveState()
        edge = canvas.beginPath()
        edge.rect(corner[0], top - window.height, window.width, window.height)
        canvas.clipPath(edge, stroke=0)
        canvas.translate(corner[0] - window.left, top + window.top - size[1])
        canvas.scale(size[0] / drawing.width, size[1] / drawing.height)
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()

    def end(self, caption: str) -> None:
        self._footer(caption)
        self._canvas.showPage()

    def _footer(self, words: str) -> None:
        canvas = self._canvas
        canvas.setLineWidth(0.2)
        canvas.line(MARGIN, MARGIN + 0.5, MARGIN + 100, MARGIN + 0.5)
        for tick in range(0, 101, 10):
            canvas.line(MARGIN + tick, MARGIN + 0.5, MARGIN + tick, MARGIN + (3 if tick % 50 else 4))
        canvas.setFont("Helvetica", 2.8)
        canvas.drawString(MARGIN + 103, MARGIN + 1, say(msg("This ruler must measure 100 mm. Print at 100%.")))
        canvas.drawString(MARGIN, MARGIN + 6, say(words))

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()


def _caption(title: str, number: int, sheets: int) -> str:
    if sheets == 1:
        return msg("Pawboard: {title}.", title=title)
    return msg(
        "Pawboard: {title}, sheet {number} of {sheets}. Cut through the crosses, join cross to cross, tape behind.",
        title=title,
        number=number,
        sheets=sheets,
    )


def _marks(corners: list[tuple[float, float]], width: float, height: float) -> Iterator[tuple[float, float]]:
    """Crosses along the middle of each overlap, so that both sheets carry them, and between a board's squares."""
    for x in {x for x, _ in corners if x}:
        yield from ((x + OVERLAP / 2, height * at / 8) for at in range(1, 8))
    for y in {y for _, y in corners if y}:
        yield from ((width * at / 8, y + OVERLAP / 2) for at in range(1, 8))
