"""
How good each choice is, for the coach and for reviews. A game's judge gives each legal action a worth, from what can
be known then: it never sees the coming dice.
"""

from pawrules import catalogue
from pawrules.players.seeded import SeededChoices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules import Game

WIN = 10_000  # the worth of a won game. Any worth beyond half of it, either way, is a sure win or loss
MUCH = 100  # to throw away this much is a mistake
QUICK, THOROUGH = 0, 1  # a judge's efforts
BEST, GOOD, FAIR, RISKY, LOSES, MISSES_A_WIN = "A", "B", "C", "D", "E", "F"
MISTAKES = RISKY + LOSES + MISSES_A_WIN
_LITTLE = 25
_DECIDED = WIN // 2  # a sure win or loss is worth the same, however soon it comes


def worths(game: "Game", effort: int, makes_sure: bool = False) -> "Generator[None, None, list[int]]":
    """
    In the order of the legal actions. One that wins at once is worth more than any other. If it `makes_sure`, each
    action is tried for that, whatever the judge has seen.
    """
    game, seat = game.copy(), game.actor
    judge = catalogue.load(catalogue.manifest(game.name).judge)
    found: list[int] = yield from judge(game, effort, SeededChoices(1))
    for at, action in enumerate(game.legal()):
        if found[at] > WIN // 2 or makes_sure:
            after = game.copy()
            after.apply(action)
            wins_this_turn = after.actor == seat and after.turn == game.turn and found[at] >= WIN
            found[at] = 2 * WIN if after.winners == [seat] or wins_this_turn else min(found[at], WIN)
            yield None
    return found


def doubted(game: "Game", action: str) -> "Generator[None, None, list[int]]":
    """All the worths, if an action is a mistake, and otherwise none. What looks doubtful is looked at again."""
    legal = list(game.legal())
    if len(legal) == 1:
        return []
    at, found = legal.index(action), (yield from worths(game, QUICK, makes_sure=True))
    if grades(found)[at] not in MISTAKES and thrown_away(found[at], max(found)) < MUCH // 2:
        return []
    found = yield from worths(game, THOROUGH, makes_sure=True)
    return found if grades(found)[at] in MISTAKES else []


def thrown_away(worth: int, best: int) -> int:
    return min(max(best, -_DECIDED), _DECIDED) - min(max(worth, -_DECIDED), _DECIDED)


def grades(found: list[int]) -> str:
    """A letter for each worth."""
    best, signs = max(found), []
    for worth in found:
        lost = thrown_away(worth, best)
        if best > WIN >= worth or best > WIN // 2 >= worth:
            signs.append(MISSES_A_WIN)
        elif lost >= MUCH:
            signs.append(LOSES if worth < -WIN // 2 else RISKY)
        else:
            signs.append(GOOD if lost <= _LITTLE else FAIR)
    signs[found.index(best)] = BEST
    return "".join(signs)
