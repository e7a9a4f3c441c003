"""
CATNAP: value each square by the tokens still to be had and the race to the bed, less what the twins may do there.
Values are in thousandths of a token.
"""

from pawrules.games.catnap import FIGHTS
from pawrules.games.catnap.rules import CALL, FIGHT, GO, NAP, PAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules.games.catnap.rules import Cat, Catnap
    from pawrules.players.seeded import SeededChoices

PACES = (-100, 350, 900)  # what a turn is taken to cost, in the plans that `hard` weighs against each other
RIVAL_PACE = 2300  # squares a turn
SPREAD = 3500  # turns of lead at which a race is three parts in four won
TURN = 250  # what a missed turn costs
MUCH = 800  # to throw away this is a mistake
RISK = 230  # what the twins take, on average, from a stop on a marked square


class Outlook:
    """One cat's prospects in one position."""

    def __init__(self, game: "Catnap", cat: "Cat") -> None:
        self.game, self.cat = game, cat
        self.plans: list[tuple[list[int], list[int]]] = []
        size = game.house.size
        self.rivals = [
            (size - other.square) * 1000000 // RIVAL_PACE + 1000 * other.skips + 500
            for other in game.cats
            if other is not cat and game.on_its_way(other)
        ]

    def plan(self, pace: int) -> "Generator[None, None, None]":
        """From each square on: the tokens and the turns to expect of a cat that pays `pace` for every turn."""
        house = self.game.house
        tokens, turns, worth = [0] * (house.size + 1), [0] * (house.size + 1), [0] * (house.size + 1)
        prize = [0 if house.lives or not house.busy(square) else 1000 - RISK for square in range(house.size + 1)]
        for square in range(house.size - 1, self.cat.square, -1):
            best = square + 1
            for stop in range(square + 1, square + 7):
                if stop <= house.size and worth[stop] > worth[best]:
                    best = stop
                tokens[square] += prize[best] + tokens[best]
                turns[square] += 1000 + turns[best]
            tokens[square] //= 6
            turns[square] //= 6
            worth[square] = prize[square] + tokens[square] - turns[square] * pace // 1000
            if not square & 3:
                yield None
        self.plans.append((tokens, turns))

    def ahead(self, square: int, missed: int = 0) -> int:
        """The best that any plan makes of the rest of the lap."""
        stake = 0 if self.game.house.lives else 10000 // len(self.game.cats) * 2 // max(1, len(self.rivals))
        values = []
        for tokens, turns in self.plans:
            value = tokens[square] - (turns[square] // 2 if self.game.house.lives else 0)
            for rival in self.rivals:
                lead = rival - turns[square] - 1000 * missed
                value += stake * (500 * lead // (abs(lead) + SPREAD)) // 1000
            values.append(value)
        return max(values)

    def stop(self, square: int, way: int) -> int:
        """What stopping on a square brings at once, the twins' next move included."""
        game, house = self.game, self.game.house
        token = 1000 if house.busy(square) and not house.lives else 0
        if house.mommy:
            return token + (1000 if square == game.movers[0] else 0)
        return token + (RISK if token else 0) // 2 - harm(game, self.cat, square, way, token // 1000)


def harm(game: "Catnap", cat: "Cat", square: int, way: int, earned: int = 0) -> int:
    """What a cat on a square can expect to lose when the movers go one way."""
    house = game.house
    total = 0
    for mover in game.movers:
        steps = (square - mover) * way % house.size
        if 0 < steps <= 6 and 0 < square < house.size:
            pot = 1000 * cat.pot if square == cat.square else 0
            if house.mommy:
                total += pot - 1000
            elif house.busy(square):
                paid = min(3, cat.tokens + earned)
                total += (6 - steps) * TURN + (1000 if house.lives else pot + 1000 * paid + TURN * (3 - paid))
            else:
                total += 1000 if house.lives else TURN
    return total // 6


def choose(game: "Catnap", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    legal = game.legal()
    if len(legal) == 1 or (not level and choices.below(3)):
        return [choices.one_of(legal)]
    assert game.actor
    cat, phase = game.cats[game.actor - 1], game.phase
    outlook = Outlook(game, cat)
    if phase in (CALL, GO, PAY):
        for pace in PACES if level == 2 else PACES[:1]:
            yield from outlook.plan(pace)
    if phase == PAY:
        return ["pay" if outlook.ahead(cat.square + 1) - outlook.ahead(cat.square + 1, 1) > 1000 else "miss"]
    if phase == FIGHT:  # a fight is worth a token and a half to both cats, so it is picked with the one furthest back
        rival = min(legal[1:], key=lambda fight: game.cats[FIGHTS.index(fight)].tokens)
        return [rival if game.seats > 2 or cat.tokens < game.cats[FIGHTS.index(rival)].tokens else "peace"]
    if phase not in (CALL, GO):  # a nap doubles faster than the twins spoil it, until the pot is enough to win
        enough = (
            cat.pot > 24 + max(other.tokens + 2 * other.pot for other in game.cats if other is not cat) - cat.tokens
        )
        if phase == NAP:
            return ["nap"]
        return ["wake" if enough or (level < 2 and cat.pot > 3) else "stay"]

    values = yield from _values(outlook)
    return [legal[values.index(max(values))]]


def _values(outlook: Outlook) -> "Generator[None, None, list[int]]":
    """Of each legal call or move."""
    game, cat, phase = outlook.game, outlook.cat, outlook.game.phase
    stops = range(cat.square + 1, min(cat.square + (game.die if phase == GO else 6), game.house.size) + 1)
    ahead = []
    for square in stops:
        ahead.append(outlook.ahead(square))
        yield None
    values = []
    for way in (game.way,) if phase == GO else (1, -1):
        each = [outlook.stop(square, way) + rest for square, rest in zip(stops, ahead)]
        if phase == GO:
            return each
        mine = -harm(game, cat, cat.square, way) if cat.pot else sum(max(each[:die]) for die in range(1, 7)) // 6
        yield None
        theirs = sum(harm(game, other, other.square, way) for other in game.cats if other is not cat)
        values.append(mine + theirs // (game.seats - 1))
        yield None
    return values


def judge(game: "Catnap", effort: int, choices: "SeededChoices") -> "Generator[None, None, list[int]]":
    """It weighs calls and moves. The other questions are a matter of taste."""
    if game.phase not in (CALL, GO):
        return [0] * len(game.legal())
    outlook = Outlook(game, game.cats[game.turn - 1])
    for pace in PACES:
        yield from outlook.plan(pace)
    values = yield from _values(outlook)
    return [(value - max(values)) * 100 // MUCH for value in values]
