"""CATNAP's events, told as a story."""

from pawdevice.ui.wording import count
from pawrules import grid
from pawrules.games.catnap import ACTIONS
from pawrules.games.catnap.rules import FIGHT_PRIZE, GRANNY, PENNY, PETER, Catnap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawrules.events import Event

DOING = {"S": "scratching", "B": "bathing", "E": "eating", "C": "dozing", "L": "looking out"}
PLACES = ("", "first", "second", "third", "fourth", "fifth", "sixth")

_WHOSE_DIE = {GRANNY: " for Granny", PENNY: " for Penny", PETER: " for Peter"}
_ABOUT_NOBODY = {"tie": "A tie: those cats roll again.", "over": "The game is over."}
_ABOUT_A_CAT = {
    "starts": "{name} starts.",
    "token": "{name} earns a token.",
    "nap": "{name} curls up for a nap, with a pot of 1.",
    "cuddle": "Granny gives {name} a token.",
    "peace": "{name} keeps the peace.",
    "skipped": "{name} sits this turn out.",
}
_ABOUT_A_POT = {
    "stay": "{name} sleeps on, and the pot grows to {pot}.",
    "wake": "{name} wakes and takes the pot of {pot}.",
    "spoiled": "{name}'s nap is spoiled, and the pot of {pot} is lost.",
}


class Story:
    """Tells the events of the action that its game has just taken."""

    def __init__(self, game: Catnap, names: list[str], cells: "Sequence[int]") -> None:
        self._game = game
        self._names = names
        self.movers = ("Granny",) if game.house.mommy else ("Penny", "Peter")
        self._rises_clockwise = rises_clockwise(cells)

    def way(self, way: int) -> str:
        """A call, as it looks from above: a house can be numbered either way round."""
        return "clockwise" if (way > 0) == self._rises_clockwise else "anticlockwise"

    def place(self, square: int) -> str:
        return f"square {square}" if square % self._game.house.size else "the bed"

    def tell(self, events: "Sequence[Event]") -> list[str]:
        """One call for each event, empty where it has become part of the call before it."""
        calls: list[str] = []
        waits_for_cost = False  # the last call was about a twin, and goes on with what that cost
        for event in events:
            call = self._call(event)
            if waits_for_cost and event.kind in ("owes", "paid", "life"):
                calls[-1] = calls[-1][:-1] + ": " + call
                call = ""
            waits_for_cost = event.kind in ("passed", "landed")
            calls.append(call)
        return calls

    def _call(self, event: "Event") -> str:
        kind: str = event.kind
        if kind in _ABOUT_NOBODY:
            return _ABOUT_NOBODY[kind]
        if kind == "walk":
            end = (event.start + event.steps) % self._game.house.size
            return f"{self.movers[event.mover]} walks {abs(event.steps)} to {self.place(end)}."
        name = self._names[event.seat]
        if kind in _ABOUT_A_CAT:
            return _ABOUT_A_CAT[kind].format(name=name)
        if kind in _ABOUT_A_POT:
            return _ABOUT_A_POT[kind].format(name=name, pot=event.pot)
        if kind in ("passed", "landed", "paid", "owes", "life"):
            return self._call_trouble(event, name)
        if kind == "roll":
            return f"{name} rolls {event.pips}{_WHOSE_DIE.get(event.phase, '')}."
        if kind == "call":
            return f"{name} sends {'Granny' if self._game.house.mommy else 'the twins'} {self.way(event.way)}."
        if kind == "go":
            return f"{name} pads to {self.place(event.end)}."
        if kind == "home":
            bonus = f" and {'gets' if event.bonus > 0 else 'loses'} {abs(event.bonus)}"
            return f"{name} is home {PLACES[event.place]}{bonus if event.bonus else ''}."
        if kind == "card":
            return f"{name} turns over {ACTIONS[event.card]}: {event.value:+d}."
        if kind == "fight":
            return f"{name} picks a fight with {self._names[event.rival]}!"
        return self._call_fight(event)

    def _call_trouble(self, event: "Event", name: str) -> str:
        if event.kind == "paid":
            return f"{name} pays {count(event.tokens, 'token')}."
        if event.kind == "owes":
            return f"{name} misses a turn." if event.turns == 1 else f"{name} must miss {event.turns} turns."
        if event.kind == "life" and event.lives:
            return f"{name} loses a life and has {event.lives} left."
        if event.kind == "life":
            return f"{name} has no lives left and is out."
        doing = DOING.get(self._game.house.track[event.square])
        verb = "passes" if event.kind == "passed" else "lands on"
        return f"{self.movers[event.mover]} {verb} {name}" + (f", who was {doing}." if doing else ".")

    def _call_fight(self, event: "Event") -> str:
        losers = [seat for seat in (event.seat, event.rival) if seat != event.winner]
        costs = " ".join([self._cost_of_losing(seat) for seat in losers])
        if not event.winner:
            return f"{self._names[event.seat]} and {self._names[event.rival]} tie. {costs}"
        return f"{self._names[event.winner]} beats {self._names[losers[0]]} and gains {FIGHT_PRIZE} tokens. {costs}"

    def _cost_of_losing(self, seat: int) -> str:
        if self._game.cats[seat - 1].tokens:
            return f"{self._names[seat]} loses a token."
        return f"{self._names[seat]} is left with no token."


def rises_clockwise(cells: "Sequence[int]") -> bool:
    """Whether a loop of cells runs clockwise: by the shoelace formula, with rows counted downwards."""
    area = 0
    for at, cell in enumerate(cells):
        last = cells[at - 1]
        area += grid.column(last) * grid.row(cell) - grid.column(cell) * grid.row(last)
    return area >= 0
