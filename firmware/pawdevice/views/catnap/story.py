"""CATNAP's events, told as a story."""

from pawdevice.views.catnap import doing, mover_names
from pawrules.games.catnap import ACTIONS
from pawrules.games.catnap.rules import FIGHT_PRIZE, GRANNY, PENNY, PETER, Catnap
from pawrules.words import joined, msg, plural, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawrules.events import Event


def ordinal(place: int) -> str:
    return (msg("first"), msg("second"), msg("third"), msg("fourth"), msg("fifth"), msg("sixth"))[place - 1]


class Story:
    """Tells the events of the action that its game has just taken."""

    def __init__(self, game: Catnap, names: list[str], rises_clockwise: bool, has_numbers: bool) -> None:
        self._game = game
        self._names = names
        self.movers = mover_names(game)
        self._rises_clockwise = rises_clockwise
        self._has_numbers = has_numbers  # a family's own board has none on its squares

    def _is_clockwise(self, way: int) -> bool:
        """A call, as it looks from above: a house can be numbered either way round."""
        return (way > 0) == self._rises_clockwise

    def tell(self, events: "Sequence[Event]") -> list[str]:
        """One call for each event. What a twin costs a cat is told with that twin, and its own call is empty."""
        calls: list[str] = []
        for at, event in enumerate(events):
            if at and _is_caught(events[at - 1]) and _is_a_cost(event):
                calls.append("")
            elif not _is_caught(event):
                calls.append(self._call(event))
            elif events[at + 1 :] and _is_a_cost(events[at + 1]):
                calls.append(joined([self._catch(event), self._call(events[at + 1])], ": "))
            else:
                calls.append(sentence(self._catch(event)))
        return calls

    def _call(self, event: "Event") -> str:
        if event.kind == "tie":
            return msg("A tie: those cats roll again.")
        if event.kind == "over":
            return msg("The game is over.")
        if event.kind == "walk":
            return self._walk(event)
        name = self._names[event.seat]
        if _is_a_cost(event):
            return _cost(event, name)
        if event.kind in ("nap", "stay", "wake", "spoiled"):
            return _nap(event, name)
        if event.kind in ("peace", "fight", "fought"):
            return self._fight(event, name)
        if event.kind == "roll":
            return self._roll(event, name)
        if event.kind == "call":
            return self._sending(event, name)
        if event.kind == "home":
            return _homecoming(event, name)
        return self._small_news(event, name)

    def _small_news(self, event: "Event", name: str) -> str:
        if event.kind == "go" and event.end == self._game.house.size:
            return msg("{name} pads to the bed.", name=name)
        if event.kind == "go" and not self._has_numbers:
            steps = event.end - event.start
            return plural("{name} pads on {count} square.", "{name} pads on {count} squares.", name=name, count=steps)
        if event.kind == "go":
            return msg("{name} pads to square {square}.", name=name, square=event.end)
        if event.kind == "card":
            value = f"{event.value:+d}"
            return msg("{name} turns over {card}: {value}.", name=name, card=ACTIONS[event.card], value=value)
        if event.kind == "starts":
            return msg("{name} starts.", name=name)
        if event.kind == "token":
            return msg("{name} earns a token.", name=name)
        if event.kind == "cuddle":
            return msg("Granny gives {name} a token.", name=name)
        return msg("{name} sits this turn out.", name=name)

    def _roll(self, roll: "Event", name: str) -> str:
        if roll.phase not in (GRANNY, PENNY, PETER):
            return msg("{name} rolls {pips}.", name=name, pips=roll.pips)
        mover = self.movers[roll.phase == PETER]
        return msg("{name} rolls {pips} for {mover}.", name=name, pips=roll.pips, mover=mover)

    def _sending(self, call: "Event", name: str) -> str:
        if self._game.house.mommy and self._is_clockwise(call.way):
            return msg("{name} sends Granny clockwise.", name=name)
        if self._game.house.mommy:
            return msg("{name} sends Granny anticlockwise.", name=name)
        if self._is_clockwise(call.way):
            return msg("{name} sends the twins clockwise.", name=name)
        return msg("{name} sends the twins anticlockwise.", name=name)

    def _walk(self, walk: "Event") -> str:
        mover, steps, end = self.movers[walk.mover], abs(walk.steps), (walk.start + walk.steps) % self._game.house.size
        if end and not self._has_numbers:
            return plural("{mover} walks {count} square.", "{mover} walks {count} squares.", mover=mover, count=steps)
        if end:
            return msg("{mover} walks {steps} to square {square}.", mover=mover, steps=steps, square=end)
        return msg("{mover} walks {steps} to the bed.", mover=mover, steps=steps)

    def _catch(self, event: "Event") -> str:
        """The first half of a sentence."""
        twin, name = self.movers[event.mover], self._names[event.seat]
        busy_with = doing(self._game.house.track[event.square])
        if event.kind == "passed":
            return msg("{twin} passes {name}, who was {doing}", twin=twin, name=name, doing=busy_with)
        if busy_with:
            return msg("{twin} lands on {name}, who was {doing}", twin=twin, name=name, doing=busy_with)
        return msg("{twin} lands on {name}", twin=twin, name=name)

    def _fight(self, event: "Event", name: str) -> str:
        if event.kind == "peace":
            return msg("{name} keeps the peace.", name=name)
        if event.kind == "fight":
            return msg("{name} picks a fight with {rival}!", name=name, rival=self._names[event.rival])
        losers = [seat for seat in (event.seat, event.rival) if seat != event.winner]
        if event.winner:
            winner, loser = self._names[event.winner], self._names[losers[0]]
            outcome = msg(
                "{winner} beats {loser} and gains {count} tokens.", winner=winner, loser=loser, count=FIGHT_PRIZE
            )
        else:
            outcome = msg("{name} and {rival} tie.", name=name, rival=self._names[event.rival])
        return joined([outcome] + [self._cost_of_losing(seat) for seat in losers])

    def _cost_of_losing(self, seat: int) -> str:
        if self._game.cats[seat - 1].tokens:
            return msg("{name} loses a token.", name=self._names[seat])
        return msg("{name} is left with no token.", name=self._names[seat])


def _is_caught(event: "Event") -> bool:
    return event.kind in ("passed", "landed")


def _is_a_cost(event: "Event") -> bool:
    return event.kind in ("paid", "owes", "life")


def _cost(event: "Event", name: str) -> str:
    if event.kind == "paid":
        return plural("{name} pays {count} token.", "{name} pays {count} tokens.", name=name, count=event.tokens)
    if event.kind == "owes":
        return plural("{name} misses a turn.", "{name} must miss {count} turns.", name=name, count=event.turns)
    if event.lives:
        return msg("{name} loses a life and has {count} left.", name=name, count=event.lives)
    return msg("{name} has no lives left and is out.", name=name)


def _nap(event: "Event", name: str) -> str:
    if event.kind == "nap":
        return msg("{name} curls up for a nap, with a pot of 1.", name=name)
    if event.kind == "stay":
        return msg("{name} sleeps on, and the pot grows to {pot}.", name=name, pot=event.pot)
    if event.kind == "wake":
        return msg("{name} wakes and takes the pot of {pot}.", name=name, pot=event.pot)
    return msg("{name}'s nap is spoiled, and the pot of {pot} is lost.", name=name, pot=event.pot)


def _homecoming(home: "Event", name: str) -> str:
    place = ordinal(home.place)
    if home.bonus > 0:
        return msg("{name} is home {place} and gets {count}.", name=name, place=place, count=home.bonus)
    if home.bonus < 0:
        return msg("{name} is home {place} and loses {count}.", name=name, place=place, count=-home.bonus)
    return msg("{name} is home {place}.", name=name, place=place)
