"""Zoomies on the page and on paper: a run round the room, four baskets, and a cushioned way home for each."""

from itertools import pairwise
from typing import ClassVar

from pawboard.art import Art, SeatLine, Side, effects, tracks
from pawboard.art.figures import kitten
from pawboard.art.paints import line_colour, tint
from pawboard.art.paws import paw
from pawboard.art.svg import BOARD, DARK, at, circle, corner_of, mix, rect, stroke, text
from pawdevice.views import Step
from pawdevice.views.zoomies import BASKETS, DIAGONALS, EDGE_CELLS, ZoomiesView
from pawrules.games.zoomies.rules import BASKET, EDGE, KITTENS
from pawrules.words import msg

_SIDES: tuple[Side, ...] = ("top", "right", "bottom", "left")  # by corner
_OUT = msg("Pop the die. A six lets a kitten out of its basket, onto your corner.")
_RUN = msg("Move one kitten exactly as far as the die says, clockwise. It may pass others, but not stop on your own.")
_BUMP = msg("Stop on another player's kitten, and it goes back to its basket.")
_SIX = msg("A six gives you another pop.")
_TRIES = msg("With no kitten on the edge, you get three tries at a roll that you can use.")
_HOME = msg("After one lap, a kitten runs up your own cushions, and is home. The first with all three home wins.")


class ZoomiesArt(Art):
    HELP = (_OUT, _RUN, _BUMP, _SIX, _TRIES, _HOME)
    RULINGS = (msg("You must move if you can. A kitten that is home may move further in, but not past the middle."),)
    LESSONS: ClassVar[dict[str, str]] = {
        "the pop": _OUT,
        "a move": _RUN,
        "bumped": _BUMP,
        "again": _SIX,
        "tries": _TRIES,
        "home": _HOME,
    }

    @property
    def view(self) -> ZoomiesView:
        assert isinstance(self.match.view, ZoomiesView)
        return self.match.view

    def _corner_paints(self, paper: bool) -> list[str]:
        """A corner that nobody has is grey. A printed board is painted for four, and serves for fewer too."""
        game, paints = self.view.game, ["#77707f"] * 4
        for seat in range(1, game.seats + 1):
            paints[game.corner(seat)] = self.paints()[seat - 1]
        return list(self.paints()[:4]) if paper else paints

    def ground(self, paper: bool) -> str:
        parts = [] if paper else [rect(0, 0, BOARD, BOARD, "#5a4033")]
        parts += [rect(*corner_of(cell, 3), 94, 94, tint("#2c3b4d", paper), r=14) for cell in EDGE_CELLS]
        for corner, paint in enumerate(self._corner_paints(paper)):
            fill = mix(paint, "#ffffff", 0.7) if paper else mix(paint, DARK, 0.45)
            parts.append(rect(*corner_of(EDGE_CELLS[corner * EDGE // 4], 3), 94, 94, fill, paint, 5, r=14))
            parts += [rect(*corner_of(cell, 6), 88, 88, fill, paint, 4, r=34) for cell in DIAGONALS[corner]]
            parts.append(circle(*corner_of(BASKETS[corner], 50), 46, fill))
        return "".join(parts)

    def lines(self, paper: bool) -> str:
        ink = line_colour(paper)
        parts = [tracks.arrow(*pair, ink) for pair in pairwise(EDGE_CELLS + EDGE_CELLS[:1])]
        for square, cell in enumerate(EDGE_CELLS):
            x, y = corner_of(cell)
            parts.append(text(x + 12, y + 24, square + 1, 16, ink, "start"))
        for corner, paint in enumerate(self._corner_paints(paper)):
            way_home = [EDGE_CELLS[corner * EDGE // 4 - 1], *DIAGONALS[corner]]
            parts += [tracks.arrow(*pair, paint) for pair in pairwise(way_home)]
            parts += [at(*corner_of(cell, 50), paw(paint)) for cell in DIAGONALS[corner]]
            x, y = corner_of(BASKETS[corner], 50)
            weave = "".join(at(x, y, stroke("M0 -41V-51", "#7a5220", 2), turn=turn) for turn in range(0, 360, 20))
            parts.append(circle(x, y, 46, "none", "#d9a659", 10) + weave)
        if paper:
            x, y = corner_of(BASKETS[2] - 1, 45)
            parts.append(at(x - 22, y - 36, kitten(2, self.paints()[1]), scale=0.44))
            parts.append(text(x, y + 28, msg("if two play"), 15, ink))
        return "".join(parts)

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        return {f"seat{seat}": kitten(seat, paint) for seat, paint in enumerate(paints[:4], 1)}

    def emblem(self) -> str:
        return "seat4"

    def cut_outs(self) -> list[str]:
        return [f"seat{seat}" for seat in range(1, 5) for _ in range(KITTENS)]

    def sides(self) -> list[Side]:
        game = self.view.game
        return [_SIDES[game.corner(seat)] for seat in range(1, game.seats + 1)]

    def place(self, cell: int) -> str:
        if cell in BASKETS:
            return msg("the basket")
        if cell in EDGE_CELLS:
            return msg("square {square}", square=EDGE_CELLS.index(cell) + 1)
        diagonal = next(cells for cells in DIAGONALS if cell in cells)
        return msg("cushion {number}", number=diagonal.index(cell) + 1)

    def seat(self, seat: int) -> SeatLine:
        waiting = self.view.game.kittens[seat - 1].count(BASKET)
        facts = [msg("{home} of {all} home", home=self.view.at_home(seat), all=KITTENS)]
        if waiting:
            facts.append(msg("{count} in the basket", count=waiting))
        return SeatLine(f"seat{seat}", facts)

    def effects(self, step: Step) -> list[effects.Effect]:
        found = []
        for event in step.events:
            if event.kind == "ran":
                found.append(effects.walk(f"seat{event.seat}", self.view.way(event)))
            elif event.kind == "bumped":
                cells = [self.view.cell(event.seat, event.step), self.view.cell(event.seat, BASKET)]
                found += [effects.alarm(cells[0]), effects.walk(f"seat{event.seat}", cells)]
        return found

    def topics(self) -> list[str]:
        return ["a move" if self.match.game.actor else "the pop"]

    def event_topics(self, step: Step) -> list[str]:
        tries = ["tries" for event in step.events if event.kind == "stuck" and event.tries_left]
        home = ["home" for event in step.events if event.kind == "ran" and event.end >= EDGE]
        return super().event_topics(step) + tries + home
