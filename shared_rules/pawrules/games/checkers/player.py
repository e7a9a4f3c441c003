"""Plain checkers: alpha-beta, one ply deeper each round, until the level's positions are used up."""

from pawrules.games.bowls import arena, kernel
from pawrules.games.bowls.kernel import COUNT, EVEN, FRAMES, MOVE, SIZE, STACK
from pawrules.games.bowls.worth import worth_table
from pawrules.seldom import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules.games.checkers.rules import Checkers
    from pawrules.players.seeded import SeededChoices

BUDGET = (1, 6000, 60000)
SLICE = 200
AGAIN = 30  # what it costs to go back to a position that came up before


class _Move:
    """A move from the root: where the kernel holds its position, its name, and what repeating it costs."""

    def __init__(self, child: int, name: str, cost: int) -> None:
        self.child = child
        self.name = name
        self.cost = cost


@seldom
def choose(game: "Checkers", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    legal = game.legal()
    if len(legal) == 1 or (not level and choices.below(2)):
        return [choices.one_of(legal)]
    memory = yield from kernel.load(arena.memory(), game, (yield from worth_table(game, 140, 1)))
    end = kernel.expand(memory, STACK, STACK + SIZE, memory[kernel.SIDE] | kernel.KINGS_TOO | memory[kernel.RULE])
    scores = game.scores()
    losing = scores[game.turn - 1] < scores[2 - game.turn]
    moves: list[_Move] = []
    for child in range(STACK + SIZE, end, SIZE):
        name = kernel.finished(kernel.name_of(memory[child + MOVE]), legal)
        after = game.copy()
        after.apply(name)
        if after.winners:
            return [name]
        moves.insert(choices.below(len(moves) + 1), _Move(child, name, 0 if losing else AGAIN * after.times_seen()))
        yield None

    for depth in range(1, 24):
        memory[kernel.DEPTH] = depth
        alpha = EVEN - 4 * kernel.WIN + 1000
        for move in moves[:]:
            child, cost = move.child, move.cost
            memory[end : end + SIZE] = memory[child : child + SIZE]
            memory[kernel.PLY] = 0
            for offset, value in enumerate((end, end + SIZE, alpha + cost, EVEN + 3 * kernel.WIN)):
                memory[FRAMES + offset] = value
            while not kernel.search(memory, memory[COUNT] + SLICE):
                yield None
                if memory[COUNT] > BUDGET[level] and depth > 1:
                    return [moves[0].name]
            if memory[FRAMES + 2] - cost > alpha:
                alpha = memory[FRAMES + 2] - cost
                moves.remove(move)
                moves.insert(0, move)
            yield None
        if memory[COUNT] > BUDGET[level] or abs(alpha - EVEN) > kernel.WIN // 2:
            break
    return [moves[0].name]
