"""
The rules of CATNAP!

`phase` names the question that is open. Every handler takes one answer and runs on to the next question:

    START   -> START, CALL                      roll for the start
    CALL    -> GRANNY, or as GRANNY             call the direction
    GRANNY  -> WAKE, DIE                        Granny's die
    WAKE    -> DIE, or as the end of a move     stay or wake
    DIE     -> GO                               the cat's die
    GO      -> CARD, NAP, FIGHT, or the end of a move
    NAP     -> FIGHT, or the end of a move
    FIGHT   -> SWIPE -> PARRY -> the end of a move
    the end of a move -> PENNY -> PETER -> PAY (for any cat's owner, any number of times) -> CALL, OVER

Seats count from 1; cats[seat - 1] is a seat's cat.
"""

from pawrules.game import CHANCE, Game, IllegalAction, MalformedAction, RuleError
from pawrules.games.catnap import ACTIONS, DICE, FIGHTS, GOES, HEAD_START, TOKENS_A_STEP, events
from pawrules.games.catnap.house import House
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from pawrules.events import Event

START, CALL, GRANNY, WAKE, DIE, GO, CARD, NAP, FIGHT, SWIPE, PARRY, PENNY, PETER, PAY, OVER = range(15)

CARDS = ("catnip", "string", "bath", "whocares", "milk", "vet", "furball", "catnap")
CARD_VALUES = (7, 5, -8, 2, 3, -10, -2, 10)
PLACE_BONUS = {1: 5, 2: 3}
LAST_PLACE_COST = 3
FIGHT_PRIZE = 5
LIVES = 9
ANSWERS = {CALL: ("cw", "ccw"), WAKE: ("stay", "wake"), NAP: ("token", "nap"), PAY: ("pay", "miss")}
CAT_FIELDS = ("square", "tokens", "skips", "pot", "lives", "place")
_FIELDS = ("phase", "turn", "way", "die", "rival", "twin", "dealt")


class Cat:
    """One seat's piece, and what it has."""

    def __init__(self, seat: int, values: "Sequence[int]") -> None:
        self.seat = seat
        # `roll` is its die for the start: 0 while due, -1 once beaten. `card` counts from 1 in CARDS.
        self.square, self.tokens, self.skips, self.pot, self.lives, self.place, self.roll, self.card = values

    def values(self) -> tuple[int, ...]:
        return self.square, self.tokens, self.skips, self.pot, self.lives, self.place, self.roll, self.card


class Catnap(Game):
    """A lap of the house. `movers` are the squares of Penny and Peter, or of Granny."""

    name = "catnap"

    def __init__(self, tags: dict[str, str]) -> None:
        self.house = house = House(tags)
        self.seats = house.players
        self.cats = [Cat(seat, (0, 0, 0, 0, LIVES if house.lives else 0, 0, 0, 0)) for seat in range(1, self.seats + 1)]
        for cat, step in zip(self.cats, HEAD_START.read(tags, self.seats)):
            if house.lives:
                cat.lives += step
            else:
                cat.tokens = TOKENS_A_STEP * step
        self.movers = house.starts[: 1 if house.mommy else 2]
        self.turn = 1
        self.way = 1  # the call: 1 is clockwise
        self.die = 0  # the last die that still matters: the cat's, the first of a fight, Penny's, then Peter's
        self.rival = 0  # the seat that was picked for a fight
        self.twin = 0  # the twin who is landing
        self.dealt = 0  # how many seats that landing has dealt with
        self._events: list[Event] = []
        self._ask(START)

    def legal(self) -> "Sequence[str]":
        phase, cat = self.phase, self.cats[self.turn - 1]
        if phase == GO:
            return GOES[: min(self.die, self.house.size - cat.square)]
        if phase == FIGHT:
            return ["peace"] + [FIGHTS[other.seat - 1] for other in self._company(cat)]
        if phase == CARD:
            drawn = [other.card for other in self.cats]
            return [card for at, card in enumerate(CARDS) if at + 1 not in drawn]
        return () if phase == OVER else ANSWERS.get(phase, DICE)

    def take(self, action: str) -> "list[Event]":
        self._events = []
        cat = self.cats[self.turn - 1]
        if action in DICE:
            pips = DICE.index(action) + 1
            self._say(events.Roll(self.rival if self.phase == PARRY else self.turn, pips, self.phase))
            _ON_DIE[self.phase](self, cat, pips)
        else:
            _ON_ANSWER[self.phase](self, cat, action)
        return self._events

    def _ask(self, phase: int) -> None:
        self.phase = phase
        self.winners = self._winners() if phase == OVER else None
        if phase == OVER:
            self.actor = None
        elif phase == PAY:
            self.actor = (self.turn + self.dealt - 2) % self.seats + 1
        else:
            self.actor = self.turn if phase in (CALL, WAKE, GO, NAP, FIGHT) else CHANCE

    def _say(self, event: "Event") -> None:
        self._events.append(event)

    def on_its_way(self, cat: Cat) -> bool:
        """Whether a cat is neither home nor out."""
        return not cat.place and (cat.lives > 0 or not self.house.lives)

    def cats_on(self, square: int) -> list[Cat]:
        """The cats that something can happen to on a square, in seat order from the player whose turn it is."""
        found = [cat for cat in self.cats if cat.square == square and square and self.on_its_way(cat)]
        if len(found) > 1:
            found.sort(key=lambda cat: (cat.seat - self.turn) % self.seats)
        return found

    def _company(self, cat: Cat) -> list[Cat]:
        return [other for other in self.cats_on(cat.square) if other is not cat]

    # The start, and the first half of a turn.

    def _roll_for_start(self, cat: Cat, pips: int) -> None:
        cat.roll = pips
        if all(other.roll for other in self.cats):
            highest = max(other.roll for other in self.cats)
            for other in self.cats:
                other.roll = 0 if other.roll == highest else -1
        due = [other.seat for other in self.cats if not other.roll]
        self.turn = due[0]
        if not cat.roll > 0:
            if len(due) == 1:
                self._say(events.Starts(self.turn))
                return self._ask(CALL)
            self._say(events.Tie())
        return self._ask(START)

    def _call(self, cat: Cat, action: str) -> None:
        self.way = 1 if action == "cw" else -1
        self._say(events.Call(cat.seat, self.way))
        if self.house.mommy:
            self._ask(GRANNY)
        else:
            self._begin_move(cat)

    def _granny_walks(self, cat: Cat, pips: int) -> None:
        for other in self.cats_on(self._walk(0, pips)):
            self._spoil_nap(other)
            self._cuddle(other)
        self._begin_move(cat)

    def _begin_move(self, cat: Cat) -> None:
        if not cat.pot:
            self._ask(DIE)
        elif cat.pot < 1 << (self.house.nap_limit - 1):
            self._ask(WAKE)
        else:
            self._stay_or_wake(cat, "wake")

    def _stay_or_wake(self, cat: Cat, action: str) -> None:
        if action == "stay":
            cat.pot *= 2
            self._say(events.Stay(cat.seat, cat.pot))
            self._end_move()
        else:
            self._say(events.Wake(cat.seat, cat.pot))
            cat.tokens += cat.pot
            cat.pot = 0
            self._ask(DIE)

    def _keep_die(self, cat: Cat, pips: int) -> None:
        self.die = pips
        self._ask({DIE: GO, SWIPE: PARRY, PENNY: PETER}[self.phase])

    # The cat's move, and what happens where it stops.

    def _go(self, cat: Cat, action: str) -> None:
        house, start = self.house, cat.square
        cat.square += GOES.index(action) + 1
        self._say(events.Go(cat.seat, start, cat.square))
        if cat.square == house.size:
            return self._come_home(cat)
        for other in self._company(cat):
            self._spoil_nap(other)
        if house.mommy and cat.square == self.movers[0]:
            self._cuddle(cat)
        if house.nap and house.track[cat.square] == "C":
            return self._ask(NAP)
        if house.busy(cat.square) and not house.lives:
            return self._nap_or_token(cat, "token")
        return self._offer_fight(cat)

    def _come_home(self, cat: Cat) -> None:
        cat.place = place = max(other.place for other in self.cats) + 1
        bonus = 0 if self.house.lives else self.bonus(place)
        cat.tokens += bonus
        self._say(events.Home(cat.seat, place, bonus))
        if self.house.lives:
            self._end_move()
        else:
            self._ask(CARD)

    def bonus(self, place: int) -> int:
        """What coming home in this place brings. With two cats the second is also the last."""
        return PLACE_BONUS.get(place, 0) - (LAST_PLACE_COST if place == self.seats else 0)

    def _draw_card(self, cat: Cat, action: str) -> None:
        cat.card = CARDS.index(action) + 1
        cat.tokens += CARD_VALUES[cat.card - 1]
        self._say(events.Card(cat.seat, action, CARD_VALUES[cat.card - 1]))
        self._end_move()

    def _cuddle(self, cat: Cat) -> None:
        cat.tokens += 1
        self._say(events.Cuddle(cat.seat))

    def _spoil_nap(self, cat: Cat) -> None:
        if cat.pot:
            self._say(events.Spoiled(cat.seat, cat.pot))
            cat.pot = 0

    def _nap_or_token(self, cat: Cat, action: str) -> None:
        if action == "nap":
            cat.pot = 1
            self._say(events.Nap(cat.seat))
        else:
            cat.tokens += 1
            self._say(events.Token(cat.seat))
        self._offer_fight(cat)

    def _offer_fight(self, cat: Cat) -> None:
        if self.house.fight and self._company(cat):
            self._ask(FIGHT)
        else:
            self._end_move()

    def _pick_fight(self, cat: Cat, action: str) -> None:
        if action == "peace":
            self._say(events.Peace(cat.seat))
            self._end_move()
        else:
            self.rival = FIGHTS.index(action) + 1
            self._say(events.Fight(cat.seat, self.rival))
            self._ask(SWIPE)

    def _settle_fight(self, cat: Cat, pips: int) -> None:
        winner = 0
        if self.die != pips:
            winner = cat.seat if self.die > pips else self.rival
        for fighter in (cat, self.cats[self.rival - 1]):
            fighter.tokens = fighter.tokens + FIGHT_PRIZE if fighter.seat == winner else max(0, fighter.tokens - 1)
        self._say(events.Fought(cat.seat, self.rival, winner))
        self._end_move()

    def _end_move(self) -> None:
        if self.house.mommy or not any(self.on_its_way(cat) for cat in self.cats):
            self._next_turn()
        else:
            self._ask(PENNY)

    # The twins.

    def _walk(self, mover: int, pips: int) -> int:
        self._say(events.Walk(mover, self.movers[mover], self.way * pips))
        self.movers[mover] = (self.movers[mover] + self.way * pips) % self.house.size
        return self.movers[mover]

    def _twins_walk(self, cat: Cat, pips: int) -> None:
        pennys, self.die = self.die, pips
        self._twin_walks(0, pennys)

    def _twin_walks(self, twin: int, pips: int) -> None:
        start = self.movers[twin]
        self._walk(twin, pips)
        for step in range(1, pips):
            square = (start + self.way * step) % self.house.size
            if self.house.busy(square):
                for cat in self.cats_on(square):
                    self._say(events.Passed(twin, cat.seat, square))
                    self._owe(cat, 1)
        self.twin, self.dealt = twin, 0
        self._land()

    def _land(self) -> None:
        """Deal with the cats under the landing twin, stopping wherever an owner has to choose."""
        square = self.movers[self.twin]
        for cat in self.cats_on(square):
            order = (cat.seat - self.turn) % self.seats
            if order >= self.dealt:
                self.dealt = order + 1
                self._say(events.Landed(self.twin, cat.seat, square))
                if self._landed_on(cat):
                    return self._ask(PAY)
        return self._next_turn() if self.twin else self._twin_walks(1, self.die)

    def _landed_on(self, cat: Cat) -> bool:
        """What a landing costs one cat. True if its owner must be asked."""
        self._spoil_nap(cat)
        if self.house.lives:
            cat.lives -= 1
            self._say(events.Life(cat.seat, cat.lives))
        elif self.house.busy(cat.square):
            short = 3 - cat.tokens
            self._pay(cat, min(3, cat.tokens))
            if short > 0:
                self._owe(cat, short)
        elif self.house.pile_up or not cat.skips:
            if cat.tokens:
                return True
            self._owe(cat, 1)
        return False

    def _pay_or_miss(self, _: Cat, action: str) -> None:
        assert self.actor
        cat = self.cats[self.actor - 1]
        if action == "pay":
            self._pay(cat, 1)
        else:
            self._owe(cat, 1)
        self._land()

    def _pay(self, cat: Cat, tokens: int) -> None:
        if tokens:
            cat.tokens -= tokens
            self._say(events.Paid(cat.seat, tokens))

    def _owe(self, cat: Cat, turns: int) -> None:
        cat.skips = cat.skips + turns if self.house.pile_up else max(cat.skips, turns)
        self._say(events.Owes(cat.seat, cat.skips))

    def _next_turn(self) -> None:
        if not any(self.on_its_way(cat) for cat in self.cats):
            self._say(events.Over())
            return self._ask(OVER)
        while True:
            self.turn = self.turn % self.seats + 1
            cat = self.cats[self.turn - 1]
            if self.on_its_way(cat):
                if not cat.skips:
                    return self._ask(CALL)
                cat.skips -= 1
                self._say(events.Skipped(cat.seat))

    # The state, from outside.

    def scores(self) -> list[int]:
        return [cat.lives if self.house.lives else cat.tokens for cat in self.cats]

    def standing(self, cat: Cat) -> int:
        """The number by which cats are ranked at the end: higher is better, and equal ones share a rank."""
        return cat.lives * 8 - cat.place if self.house.lives else cat.tokens

    def _winners(self) -> list[int]:
        best = max(self.standing(cat) for cat in self.cats)
        return [cat.seat for cat in self.cats if cat.place and self.standing(cat) == best]

    def report(self) -> "dict[str, Any]":
        report = super().report()
        report["cats"] = [dict(zip(CAT_FIELDS, cat.values())) for cat in self.cats]
        report["movers"] = list(self.movers)
        return report

    def _values(self) -> "list[Sequence[int]]":
        values: list[Sequence[int]] = [[getattr(self, field) for field in _FIELDS], self.movers]
        return values + [cat.values() for cat in self.cats]

    def _set(self, values: "Sequence[Sequence[int]]") -> None:
        for field, value in zip(_FIELDS, values[0]):
            setattr(self, field, value)
        self.movers = list(values[1])
        self.cats = [Cat(at + 1, cat) for at, cat in enumerate(values[2:])]
        self._ask(self.phase)

    def snapshot(self) -> str:
        groups = str([list(group) for group in self._values()])  # the Pico is slow to make many small strings
        return groups[2:-2].replace("], [", "/").replace(" ", "")

    def restore(self, snapshot: str) -> None:
        self._set([[int(value) for value in group.split(",")] for group in snapshot.split("/")])

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        twin.house, twin.seats = self.house, self.seats
        twin._set(self._values())
        return twin

    def refusal(self, action: str) -> RuleError:
        if action not in ACTIONS:
            return MalformedAction(msg("CATNAP has no such action"))
        if self.phase == GO and action in GOES[self.die :]:
            return IllegalAction(msg("the die shows {die}", die=self.die))
        if self.phase == GO and action in GOES:
            return IllegalAction(msg("that is past the bed"))
        if self.phase == CARD and action in CARDS:
            return IllegalAction(msg("that card has been drawn"))
        return super().refusal(action)


_ON_DIE = {
    START: Catnap._roll_for_start,
    GRANNY: Catnap._granny_walks,
    DIE: Catnap._keep_die,
    SWIPE: Catnap._keep_die,
    PARRY: Catnap._settle_fight,
    PENNY: Catnap._keep_die,
    PETER: Catnap._twins_walk,
}
_ON_ANSWER: "dict[int, Any]" = {
    CALL: Catnap._call,
    WAKE: Catnap._stay_or_wake,
    GO: Catnap._go,
    CARD: Catnap._draw_card,
    NAP: Catnap._nap_or_token,
    FIGHT: Catnap._pick_fight,
    PAY: Catnap._pay_or_miss,
}
