"""Puts drawings on PDF sheets at true scale, over several sheets where one is too small."""

import functools
import io
import math
from collections.abc import Iterator

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from pawboard.art.svg import document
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


class Sheets:
    def __init__(self, title: str, paper: tuple[float, float]) -> None:
        self._title, self.paper = title, paper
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
        drawing = _drawing(document(width, height, *parts))
        canvas, (across, down), corners = self._canvas, room(sheet, sides), tiles(sheet, sides)
        for number, (x, y) in enumerate(corners, 1):
            canvas.setPageSize((sheet[0] * mm, sheet[1] * mm))
            canvas.scale(mm, mm)
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(sides, MARGIN + FOOTER, across, down)
            canvas.clipPath(window, stroke=0)
            canvas.translate(sides - x, sheet[1] - MARGIN + y - height)
            canvas.saveState()
            canvas.scale(width / drawing.width, height / drawing.height)
            renderPDF.draw(drawing, canvas, 0, 0)
            canvas.restoreState()
            canvas.setLineWidth(0.2)
            for mark_x, mark_y in _marks(corners, width, height):
                canvas.circle(mark_x, height - mark_y, 2)
                canvas.line(mark_x - 3.5, height - mark_y, mark_x + 3.5, height - mark_y)
                canvas.line(mark_x, height - mark_y - 3.5, mark_x, height - mark_y + 3.5)
            canvas.restoreState()
            self._footer(_caption(self._title, number, len(corners)))
            canvas.showPage()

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
