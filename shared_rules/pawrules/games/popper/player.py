"""Popper Checkers: try every whole turn, then weigh the best of them by the opponent's best reply to each pop."""

from pawrules.games.bowls import arena, kernel
from pawrules.games.bowls.kernel import (
    BEST,
    COUNT,
    EVEN,
    KEPT,
    KINGS_TOO,
    MOVE,
    REPLIES,
    RULE,
    SCORE,
    SIDE,
    SIZE,
    STACK,
)
from pawrules.games.bowls.worth import worth_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Generator

    from pawrules.games.popper.rules import Popper
    from pawrules.players.seeded import SeededChoices

# By level: how many turns are kept, and how many positions their replies may take.
TURNS = (0, 20, 100)
BUDGET = (0, 6000, 45000)
_JUDGED = ((3, 800), (20, 8000))  # by effort: the same, for each action
SLICE = 200
WIN = 10_000  # to a judge
EASY_CARE = 10  # in a hundred moves, how many `easy` looks at before it picks

# By pop, greens first: its odds, and the parts of it that a reply may have used.
_POPS = tuple(
    (odds, tuple(REPLIES + 4 * green + yellow for green in range(4 - yellows) for yellow in range(yellows + 1)))
    for yellows, odds in enumerate((1, 3, 3, 1))
)


def choose(game: "Popper", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    if not level and choices.below(100) >= EASY_CARE:
        return [choices.one_of(game.legal())]
    memory = yield from kernel.load(arena.memory(), game, (yield from worth_table(game, 200, 2)))
    memory[kernel.ROOM] = TURNS[level] or 1
    memory[kernel.SALT] = choices.below(0x10000)
    dice = (game.dice.count("G"), game.dice.count("Y"))
    yield from _turns(memory, STACK, STACK + SIZE, dice, len(game.dice) if level else 1, 0)
    best = (yield from _safest(memory, BUDGET[level]))[0] if level else BEST
    turn = _follow(memory, memory[best + MOVE], dice)
    return (yield from _legal_part(game, turn))


def judge(game: "Popper", effort: int, choices: "SeededChoices") -> "Generator[None, None, list[int]]":
    """An action is worth what the best end of its turn is, against every pop that may follow."""
    table, worths = (yield from worth_table(game, 200, 2)), []
    for action in game.legal():
        after = game.copy()
        after.apply(action)
        if after.winners is not None:
            worths.append(WIN * ((game.turn in after.winners) - (3 - game.turn in after.winners)))
            continue
        after.turn = game.turn
        memory = yield from kernel.load(arena.memory(), after, table)
        memory[kernel.ROOM], budget = _JUDGED[effort]
        dice = (after.dice.count("G"), after.dice.count("Y"))
        yield from _turns(memory, STACK, STACK + SIZE, dice, len(after.dice), 0)
        expected = (yield from _safest(memory, budget))[1] - EVEN
        worths.append(WIN if expected >= kernel.WIN * 15 // 16 else max(-WIN // 2, min(WIN // 2, expected * 100 // 70)))
    return worths


def _legal_part(game: "Popper", turn: list[str]) -> "Generator[None, None, list[str]]":
    """A search that ran out of room may have cut a chain short. Then that chain is finished, and the rest dropped."""
    if not game.must_jump:  # then a chain may stop anywhere
        return turn
    after = game.copy()
    for at, move in enumerate(turn):
        if move not in after.legal():
            return turn[:at] + [kernel.finished(move, after.legal())]
        after.apply(move)
        yield None
    return turn


def _children(memory: "array[int]", at: int, out: int, dice: tuple[int, int]) -> tuple[int, int]:
    """Expand a position for the root's player. Returns where the green moves end, and the yellow."""
    if abs(memory[at + SCORE] - EVEN) > kernel.WIN // 2:
        return out, out
    side, rule = memory[SIDE], memory[RULE]
    middle = kernel.expand(memory, at, out, rule | (0 if side else KINGS_TOO)) if dice[0] else out
    return middle, kernel.expand(memory, at, middle, rule | 1 | (KINGS_TOO if side else 0)) if dice[1] else middle


def _less(dice: tuple[int, int], green: bool) -> tuple[int, int]:
    return (dice[0] - 1, dice[1]) if green else (dice[0], dice[1] - 1)


def _turns(
    memory: "array[int]", at: int, out: int, dice: tuple[int, int], moves: int, route: int
) -> "Generator[None, None, None]":
    """Keep the best ends of the turn. A route holds each move's number among its siblings, from 1, in 9 bits."""
    middle, end = _children(memory, at, out, dice)
    if end == out:
        kernel.keep(memory, at, at + SIZE, route)
    elif moves == 1:
        kernel.keep(memory, out, end, route << 9 | 1)
    else:
        route <<= 9
        for child in range(out, end, SIZE):
            route += 1
            yield from _turns(memory, child, end, _less(dice, child < middle), moves - 1, route)
            if not route & 3:
                yield None
        yield None


def _likeliest(memory: "array[int]") -> int:
    """The first of the kept turns that score best, or 0 if none is left. A Pico has no room for a list of them."""
    best = highest = 0
    for at in range(BEST + SCORE, BEST + SIZE * memory[KEPT], SIZE):
        if memory[at] > highest:
            best, highest = at - SCORE, memory[at]
    return best


def _safest(memory: "array[int]", budget: int) -> "Generator[None, None, tuple[int, int]]":
    """
    The kept turn after which the opponent's replies, weighed by the odds of each pop, come to least; and the score
    that is then to be expected.
    """
    side, rule = memory[SIDE], memory[RULE]
    budget += memory[COUNT]
    best, least = BEST, 16 * EVEN
    while memory[COUNT] < budget and (at := _likeliest(memory)):
        mine = memory[at + SCORE] >> 6
        if mine > EVEN + kernel.WIN // 2:
            return at, mine
        memory[at + SCORE] = 2 * EVEN - mine if side else mine
        for used in range(REPLIES, REPLIES + 16):
            memory[used] = 2 * EVEN - mine
        out = STACK + SIZE
        middle = kernel.expand(memory, at, out, rule | (KINGS_TOO if side else 0))
        end = kernel.expand(memory, at, middle, rule | 1 | (0 if side else KINGS_TOO))
        if (middle == out if side else end == middle) and mine > EVEN - kernel.WIN // 2:
            return at, EVEN + kernel.WIN  # the opponent is blocked in
        pause = 0
        for child in range(out, end, SIZE):
            if memory[COUNT] > pause:
                yield None
                pause = memory[COUNT] + SLICE
            kernel.reply(memory, child, end, 4 if child < middle else 1)
        yield None
        memory[at + SCORE] = theirs = 0  # so that this turn is not looked at again
        for odds, parts in _POPS:
            theirs += odds * max([memory[used] for used in parts])
        if theirs < least:
            best, least = at, theirs
    return best, 2 * EVEN - least // 8


def _follow(memory: "array[int]", route: int, dice: tuple[int, int]) -> list[str]:
    moves = []
    at, out = STACK, STACK + SIZE
    for shift in (18, 9, 0):
        if route >> shift:
            middle, end = _children(memory, at, out, dice)
            at, out = out + ((route >> shift & 511) - 1) * SIZE, end
            dice = _less(dice, at < middle)
            moves.append(kernel.name_of(memory[at + MOVE]))
    return moves
