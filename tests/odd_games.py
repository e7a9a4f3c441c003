"""Games that stretch the interface: a great many outcomes, a large deck, and actions that contain each other."""

from pawdevice.views import View
from pawrules import CHANCE, Game, Manifest
from pawrules.options import Number

TICKETS = Number("Tickets", "Tickets", low=2, high=2000, default=300)


class Lottery(Game):
    """Each seat in turn draws a ticket, d1 and up, and then keeps it or gives it away. Most points after six wins."""

    name = "lottery"

    def __init__(self, tags):
        super().__init__(tags)
        self.tickets = [f"d{number + 1}" for number in range(TICKETS.read(tags))]
        self.restore("0,0,0,0")

    def legal(self):
        if self.actor is None:
            return []
        return self.tickets if self.actor == CHANCE else ["keep", "give"]

    def take(self, action):
        if self.actor == CHANCE:
            self.drawn = int(action[1:])
        else:
            self.points[self.turn - 1 if action == "keep" else 2 - self.turn] += self.drawn
            self.drawn, self.round = 0, self.round + 1
        self.restore(self.snapshot())
        return []

    def snapshot(self):
        return ",".join(str(number) for number in [self.round, self.drawn] + self.points)

    def restore(self, snapshot):
        self.round, self.drawn, *self.points = map(int, snapshot.split(","))
        self.turn = self.round % 2 + 1
        self.actor, self.winners = self.turn if self.drawn else CHANCE, None
        if self.round == 6:
            self.actor, self.winners = None, [seat for seat in (1, 2) if self.points[seat - 1] == max(self.points)]

    def scores(self):
        return list(self.points)


class LotteryView(View):
    def squares(self):
        return []

    def pieces(self):
        return []


MANIFEST = Manifest(
    id="lottery",
    title="Lottery",
    picture="..####.. ..####.. ..####.. ..####.. ..####.. ..####..",
    seats=("Ann", "Bo"),
    actions={f"d{number}": str(number) for number in range(1, 2001)} | {"keep": "Keep it", "give": "Give it away"},
    real_dice=[f"d{number}" for number in range(1, 41)],
    options=(TICKETS,),
    rules="odd_games:Lottery",
    view="odd_games:LotteryView",
)
