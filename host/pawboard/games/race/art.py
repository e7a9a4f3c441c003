"""A race on the page and on paper. Its floor, its rules and its lessons are all made from its tags."""

import contextlib
from typing import ClassVar

from pawboard.art import Art, Die, SeatLine, effects, shaped
from pawboard.art.dice import die
from pawboard.art.figures import kitten
from pawboard.art.paws import paw
from pawboard.art.svg import at, mix
from pawboard.games.race import drawings, teaching
from pawboard.games.race.traps import trap_of
from pawdevice.views import Step
from pawdevice.views.race.lights import RaceView
from pawrules import RuleError
from pawrules.games.race import PLAYERS
from pawrules.games.race.course import START, Course
from pawrules.games.race.reading import course_of
from pawrules.words import msg, plural

_SHADES = ("#ffffff", "#fff3cf", "#e4f5dc", "#ffe6ea", "#e2f0ff")
_GOAL = "#ffd75e"


class RaceArt(Art):
    SQUARE_SIGNS: ClassVar[dict[str, str]] = drawings.SIGNS

    @property
    def view(self) -> RaceView:
        assert isinstance(self.match.view, RaceView)
        return self.match.view

    def _whole_course(self) -> Course:
        """A board is drawn for all who could play on it, if it has places for their squares."""
        with contextlib.suppress(RuleError):
            course = course_of(self.match.tags | {PLAYERS.tag: str(PLAYERS.highest(self.match.tags))})
            if max(map(max, course.paths)) < len(self.board):
                return course
        return self.view.game.course

    def _fill(self, course: Course, square: int) -> str:
        """A square that only one seat runs on is in that seat's colour."""
        seats = [seat for seat, path in enumerate(course.paths) if square in path]
        if len(seats) == 1 < course.players:
            return mix(self.paints()[seats[0]], "#ffffff", 0.68)
        return _GOAL if square in [path[-1] for path in course.paths] else _SHADES[square % len(_SHADES)]

    def ground(self, paper: bool) -> str:
        board, course = self.board, self._whole_course()
        squares = sorted(set(b"".join(course.paths)))
        cushions = [shaped.on_square(board, square, shaped.cushion(self._fill(course, square))) for square in squares]
        prints = [] if paper else self._paw_prints(squares)
        return shaped.sheet(board, paper) + "".join(prints) + shaped.ways(board, course.paths) + "".join(cushions)

    def _paw_prints(self, squares: list[int]) -> list[str]:
        """They wander over whatever the track leaves free."""
        board, places = self.board, [self.board.place(square) for square in squares]
        spots = [
            (x, y + x // 90 % 2 * 30) for x in range(45, board.width - 30, 90) for y in range(30, board.height - 50, 90)
        ]
        room = board.square / 2 + 18
        free = [(x, y) for x, y in spots if all(max(abs(x - left), abs(y - top)) > room for left, top in places)]
        return [at(x, y, paw("#f0dcb4"), turn=(7 * x + 3 * y) % 120 - 60, scale=0.9) for x, y in free]

    def lines(self, paper: bool) -> str:
        board, course = self.board, self._whole_course()
        starts, squares = [path[START] for path in course.paths], sorted(set(b"".join(course.paths)))
        marked = {"Safe": course.safe, "start": starts, "goal": [path[-1] for path in course.paths]}
        marked |= {"Repeat": course.repeat, "Again": course.again, "Miss": course.miss, "Wait": course.wait}
        signs = [
            shaped.on_square(board, square, drawings.SIGNS[kind])
            for kind, some in marked.items()
            for square in squares
            if square in some
        ]
        numbers = [shaped.on_square(board, square, shaped.number(square)) for square in squares if square not in starts]
        return shaped.arrows(board, course.paths) + "".join(self._jumps(course) + signs + numbers)

    def _jumps(self, course: Course) -> list[str]:
        board, size, drawn = self.board, self.board.square, []
        for number, (start, end) in enumerate(sorted(course.jumps.items())):
            path = next((path for path in course.paths if start in path and end in path), None)
            if path and start != end:
                here, there = ((x + 0.1 * size, y + 0.14 * size) for x, y in map(board.place, (start, end)))
                is_up = path.index(end) > path.index(start)
                drawn.append(drawings.ladder(here, there, size) if is_up else drawings.snake(here, there, size, number))
        return drawn

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        dice = {f"face{face}": die(face) for face in self.view.game.course.throws.faces}
        return (
            dice
            | {"ladder": drawings.SIGNS["up"]}
            | {f"seat{seat}": kitten(seat, paint) for seat, paint in enumerate(paints, 1)}
        )

    def emblem(self) -> str:
        return "ladder"

    def cut_outs(self) -> list[str]:
        course = self._whole_course()
        return [f"seat{seat}" for seat in range(1, course.players + 1) for _ in range(course.pieces)]

    def place(self, cell: int) -> str:
        paths = self.view.game.course.paths
        if cell in [path[START] for path in paths]:
            return msg("the start")
        return msg("the goal") if cell in [path[-1] for path in paths] else super().place(cell)

    def seat(self, seat: int) -> SeatLine:
        game, facts = self.view.game, [self.view.standing(seat)]
        if game.course.pieces > 1 and (waiting := game.steps[seat - 1].count(START)):
            facts.append(msg("{count} at the start", count=waiting))
        if game.skips[seat - 1]:
            facts.append(plural("misses {count} turn", "misses {count} turns", count=game.skips[seat - 1]))
        if seat in game.waiting:
            facts.append(msg("waits for someone"))
        return SeatLine(f"seat{seat}", facts)

    def dice(self) -> list[Die]:
        game = self.view.game
        return [Die(f"face{face}") for face in self.view.faces(self.view.rolled or game.outcome(game.lots() - 1))]

    def effects(self, step: Step) -> list[effects.Effect]:
        found, course = [], self.view.game.course
        for event in step.events:
            if event.kind == "went":
                found.append(effects.walk(f"seat{event.seat}", self.view.way(event)))
            elif event.kind in ("bumped", "swapped"):
                cells = [course.square(event.seat, step) for step in (event.start, event.end)]
                found += [effects.alarm(cells[0]), effects.walk(f"seat{event.seat}", cells)]
        return found

    def help(self) -> list[str]:
        return list(self.lessons().values())

    def lessons(self) -> dict[str, str]:
        return teaching.lessons(self.view.game.course)

    def topics(self) -> list[str]:
        return ["a throw", "entering", "the goal"]

    def event_topics(self, step: Step) -> list[str]:
        topics, course = [], self.view.game.course
        for event in step.events:
            if event.kind == "threw" and event.total in course.again_on:
                topics.append("again on")
            elif event.kind == "went":
                square = course.square(event.seat, event.end)
                topics += [event.how] + ["again"] * (square in course.again) + ["safe"] * (square in course.safe)
            elif event.kind != "again":
                topics.append("meeting" if event.kind in ("bumped", "swapped") else event.kind)
        return topics

    def trap(self) -> tuple[int, str] | None:
        return trap_of(self.view.game)
