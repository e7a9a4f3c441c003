"""A race's view. Its cells are the squares' own numbers, and the lights walk each piece to where it goes."""

from pawdevice.ui.inks import CHOSEN, INK, TURN, WHY_NOT
from pawdevice.views import Answer, Beat, Step, View
from pawdevice.views.view import TUMBLE_MS
from pawrules import CHANCE
from pawrules.board import laid_out
from pawrules.games.race.course import JUMP, OPENING, START
from pawrules.games.race.rules import Race
from pawrules.words import joined, msg, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.views.view import Marks, Moves, Path
    from pawrules.board import Board
    from pawrules.events import Event

_MOST_TO_ENTER = 36  # ways in which real dice can fall. With more, their list would be too long to choose from
_MOST_HOPS = 12  # of one leg of a move. A longer one skips squares
_LEAP_MS = 450


def _board_of(game: Race, tags: dict[str, str]) -> "Board":
    squares = 1 + max([max(path) for path in game.course.paths])
    return laid_out(tags.get("Layout"), squares)


class RaceView(View):
    game: Race
    board: "Board"

    def __init__(self, game: Race, tags: dict[str, str]) -> None:
        self.board = _board_of(game, tags)
        super().__init__(game, tags)
        self.rolls_are_moves = game.course.pieces == 1
        self.real_dice = game.course.throws if game.lots() <= _MOST_TO_ENTER else ()  # type: ignore[assignment]

    # Where things are.

    def squares(self) -> "Sequence[int]":
        return sorted(set(b"".join(self.game.course.paths)))

    def pieces(self) -> "Marks":
        paths = self.game.course.paths
        return [(paths[at][step], at + 1) for at, steps in enumerate(self.game.steps) for step in steps]

    def moves(self) -> "Moves":
        game = self.game
        if not game.actor:
            return []
        path = game.course.paths[game.turn - 1]
        return [((path[step], path[game.legs_from(step)[-1].end]), f"from{path[step]}") for step in game.movable()]

    def answers(self) -> "list[Answer]":
        return super().answers() if self.game.actor == CHANCE and self.real_dice else []

    def way(self, went: "Event") -> list[int]:
        """The cells along which a leg of a move goes, with its first."""
        path = self.game.course.paths[went.seat - 1]
        if went.how in (JUMP, OPENING) or went.start == went.end:
            return [path[went.start], path[went.end]]
        direction = 1 if went.end > went.start else -1
        return [path[step] for step in range(went.start, went.end + direction, direction)]

    # The lights.

    def faces(self, action: str) -> "Sequence[str]":
        return action[1:].split("+") if action[:1] == "d" else ()

    def dice(self) -> "Sequence[str]":
        return self.faces(self.game.throw) if self.game.throw else super().dice()

    def paint(self, beat: int) -> bytearray:
        """Pieces that share a square take turns on its light."""
        cells = super().paint(beat)
        sharing: dict[int, list[int]] = {}
        for cell, seat in sorted(set(self.pieces())):
            sharing.setdefault(cell, []).append(seat)
        for cell, seats in sharing.items() if beat % 2 else ():
            seat = seats[beat // 2 % len(seats)]
            cells[cell] = cells[cell] if seat == cells[cell] & INK else seat
        return cells

    def _with(self, pieces: "Marks", cell: int, code: int) -> bytearray:
        cells = self.dark()
        for there, seat in pieces:
            cells[there] = seat
        cells[cell] = code
        return cells

    def show(self, step: Step) -> "Iterator[Beat]":
        from pawdevice.views.race.story import call

        others, words = list(step.before), ""
        for event in step.events:
            if event.kind == "threw":
                own = [cell for cell, seat in others if seat == event.seat][-1]
                yield from self.tumble(event.throw[1:], self._with(others, own, event.seat | TURN))
            words = call(event, self)
            if event.kind == "went":
                yield from self._walk(event, others, words)
            elif event.kind in ("bumped", "swapped"):
                there = self.game.course.square(event.seat, event.start)
                yield Beat(_LEAP_MS, self._with(others, there, WHY_NOT), words, "bad")
            elif event.kind in ("stuck", "owes", "waits"):
                yield Beat(_LEAP_MS, self.paint(0), words, "bad")
        yield Beat(tune="move")

    def _walk(self, went: "Event", others: "Marks", words: str) -> "Iterator[Beat]":
        way = self.way(went)
        others.remove((way[0], went.seat))
        if went.how in (JUMP, OPENING):
            tune = "good" if went.end > went.start else "bad"
            for cell in way:
                yield Beat(_LEAP_MS, self._with(others, cell, went.seat | CHOSEN), words, tune)
        else:
            stride = 1 + (len(way) - 2) // _MOST_HOPS
            for at in range((len(way) - 2) % stride + 1, len(way), stride):
                yield Beat(TUMBLE_MS, self._with(others, way[at], went.seat | CHOSEN), words, "tick")
        others.append((way[-1], went.seat))

    # The words.

    def words_for(self, action: str) -> str:
        return "+".join(self.faces(action)) or action

    def prompt(self) -> str:
        name = self.names[self.game.turn]
        if self.game.actor:
            return msg("{name}, move a piece by {pips}.", name=name, pips=self.game.total)
        if self.game.course.throws.dice > 1:
            return msg("{name}, pop the dice!", name=name)
        return msg("{name}, pop the die!", name=name)

    def _step_on(self, cell: int) -> int:
        """That of the mover's piece on a cell, or -1 if it has none there."""
        step = self.game.course.step_on(self.game.turn, cell)
        return step if step in self.game.steps[self.game.turn - 1] else -1

    def label(self, path: "Path") -> str:
        game, step = self.game, self._step_on(path[0])
        if step == START:
            return msg("A piece from the start")
        ahead = {other for other in game.steps[game.turn - 1] if step < other < game.course.goal(game.turn)}
        return msg("Piece {number} from the front", number=len(ahead) + 1) if ahead else msg("The piece in front")

    def why_not(self, path: "Path", cell: int) -> str:
        from pawdevice.views.race.advice import why_not

        return why_not(self.game, self._step_on(cell), has_begun=bool(path))

    def because(self, action: str) -> str:
        from pawdevice.views.race.advice import reason_for

        return reason_for(self.game, action)

    def risk(self, action: str) -> str:
        from pawdevice.views.race.advice import risk_of

        return risk_of(self.game, action)

    def tell(self, step: Step) -> list[str]:
        from pawdevice.views.race.story import call

        return [call(event, self) for event in step.events]

    def ending(self, winners: list[int]) -> str:
        return super().ending(winners) if winners or self.game.seats > 1 else msg("The game is over.")

    def standing(self, seat: int) -> str:
        """How far a seat has to go."""
        steps, goal = self.game.steps[seat - 1], self.game.course.goal(seat)
        if len(steps) > 1:
            return msg("{home} of {all} home", home=steps.count(goal), all=len(steps))
        left = goal - steps[0]
        return plural("{count} square to go", "{count} squares to go", count=left) if left else msg("at the goal")

    def score_words(self, seat: int) -> str:
        return joined([self.names[seat], self.standing(seat)], ": ")
