"""Finds the square that keeps a race from ending."""

from pawrules.games.race.course import JUMP, START, Course, Leg
from pawrules.games.race.rules import Race
from pawrules.games.race.throws import faces_of
from pawrules.words import msg

Moves = dict[int, list[list[Leg]]]  # from each step that a piece can come to


def _telling_throws(course: Course) -> list[tuple[str, int]]:
    """A throw for each total, and those that are openings, each with its total."""
    by_total = {sum(faces_of(throw)): throw for throw in course.throws if throw not in course.openings}
    return [(throw, sum(faces_of(throw))) for throw in [*by_total.values(), *course.openings]]


def _moves_alone(course: Course, seat: int, throws: list[tuple[str, int]]) -> Moves:
    moves: Moves = {}
    unseen = [START]
    while unseen:
        if (step := unseen.pop()) not in moves:
            moves[step] = [legs for throw in throws if (legs := course.legs(seat, step, *throw))]
            unseen += [legs[-1].end for legs in moves[step]]
    return moves


def _hopeless(moves: Moves, goal: int) -> set[int]:
    """The steps from which no run of throws leads to the goal."""
    hopeless = moves.keys() - {goal}
    while saved := {step for step in hopeless if any(legs[-1].end not in hopeless for legs in moves[step])}:
        hopeless -= saved
    return hopeless


def _of_a_lone_piece(course: Course, seat: int, throws: list[tuple[str, int]]) -> tuple[int, str] | None:
    moves = _moves_alone(course, seat, throws)
    hopeless = _hopeless(moves, course.goal(seat))
    if not hopeless:
        return None
    step = max(hopeless)
    square = course.square(seat, step)
    sent_back = [legs[0].end for legs in moves[step] if legs[0].end > step and legs[-1].kind == JUMP]
    if sent_back:
        square = course.square(seat, min(sent_back))
        return square, msg(
            "This game can get stuck: no piece gets past square {square}, which sends it back.", square=square
        )
    if step == START:
        return square, msg("This game cannot begin: no throw moves a piece on from square {square}.", square=square)
    return square, msg("This game can get stuck: from square {square}, no throw leads on to the goal.", square=square)


def _can_move(game: Race, seat: int, throws: list[tuple[str, int]]) -> bool:
    trying = game.copy()
    trying.turn = seat
    for throw, total in throws:
        trying.throw, trying.total = throw, total
        if trying.movable():
            return True
    return False


def trap_of(game: Race) -> tuple[int, str] | None:
    """Any square on which a piece could be stuck for good, or else one on which the pieces now block each other."""
    course, throws = game.course, _telling_throws(game.course)
    for path in dict.fromkeys(course.paths):
        if trap := _of_a_lone_piece(course, course.paths.index(path) + 1, throws):
            return trap
    if game.winners is not None or any(_can_move(game, seat, throws) for seat in range(1, game.seats + 1)):
        return None
    square = course.square(1, max(step for step in game.steps[0] if step != course.goal(1)))
    return square, msg("This game can get stuck: the pieces block each other at square {square}.", square=square)
