"""The player of a race. `normal` goes for distance and extra throws, and `hard` also minds who could catch whom."""

from pawrules.games.race.course import BUMP, START, SWAP
from pawrules.games.race.throws import faces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules.games.race.rules import Race
    from pawrules.players.seeded import SeededChoices

# Worths are in tenths of a step.
_STEP = 10
_WIN = 100_000
_SAMPLES = 36  # throws by which the chance of each total is judged


def totals(game: "Race") -> list[int]:
    """The totals of some throws that stand for them all, rising."""
    lots = game.lots()
    count = min(lots, _SAMPLES)
    spread = 1 if count == lots else 7919  # a prime, so that the samples fall on all faces of every die
    return sorted([sum(faces_of(game.outcome(sample * spread % lots))) for sample in range(count)])


def danger(game: "Race", seat: int, step: int, thrown: list[int]) -> int:
    """In per cent, about how likely the other players' next throws are to catch a piece."""
    course, square, hits = game.course, game.course.square(seat, step), 0
    if course.meet not in (BUMP, SWAP) or square in course.safe or step in (START, course.goal(seat)):
        return 0
    for other in range(1, game.seats + 1):
        theirs = course.step_on(other, square)
        for behind in set(game.steps[other - 1]) if other != seat and theirs > START else ():
            hits += thrown.count(theirs - behind) if behind != theirs else 0
    return min(80, 100 * hits // len(thrown))


def _progress(game: "Race", seat: int, thrown: list[int], minds_risk: bool) -> int:
    course, usual = game.course, max(_STEP, _STEP * sum(thrown) // len(thrown))
    total = -usual * game.skips[seat - 1]
    for step in game.steps[seat - 1]:
        worth = _STEP * step + (3 * usual if course.enter and step != START else 0)
        total += worth - (worth * danger(game, seat, step, thrown) // 100 if minds_risk else 0)
    return total + (usual if seat == game.turn else 0)


def _worth(game: "Race", action: str, thrown: list[int], minds_risk: bool) -> "Generator[None, None, int]":
    """The mover's lead over the average of the others, after an action."""
    after, lead = game.copy(), 0
    after.apply(action)
    for seat in range(1, game.seats + 1):
        yield None
        progress = _progress(after, seat, thrown, minds_risk)
        lead += progress if seat == game.turn else -progress // (game.seats - 1)
    return _WIN if after.winners else lead


def _worths(game: "Race", minds_risk: bool) -> "Generator[None, None, list[int]]":
    thrown, worths = totals(game), []
    for action in game.legal():
        yield None
        worths.append((yield from _worth(game, action, thrown, minds_risk)))
    return worths


def choose(game: "Race", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    actions = game.legal()
    if not level or len(actions) == 1:
        return [choices.one_of(actions)]
    worths = yield from _worths(game, minds_risk=level > 1)
    return [actions[worths.index(max(worths))]]


def judge(game: "Race", effort: int, choices: "SeededChoices") -> "Generator[None, None, list[int]]":
    """To throw away three usual throws is a mistake."""
    worths = yield from _worths(game, minds_risk=True)
    thrown = totals(game)
    much = 3 * max(_STEP, _STEP * sum(thrown) // len(thrown))
    return [9000 if worth == _WIN else max(-4000, (worth - max(worths)) * 100 // much) for worth in worths]
