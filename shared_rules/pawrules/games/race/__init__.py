"""Race games: one set of rules for the common roll-and-move games. Its tags describe each one wholly."""

from pawrules import Manifest
from pawrules.from_board import FromBoard
from pawrules.options import Seats
from pawrules.words import msg

MOST_PLAYERS = 6
OWN_PATHS = tuple([f"Path{seat}" for seat in range(1, MOST_PLAYERS + 1)])
EFFECTS = ("Jumps", "Repeat", "Again", "Miss", "Wait")  # a square has one of these at most
_RULES = ("Pieces", "Dice", "Faces", "Finish", "Meet", "Enter", "Openings", "AgainOn", "Safe")


class _Runners(Seats):
    def highest(self, tags: dict[str, str]) -> int:
        """Every player needs a path."""
        seats = 0
        while seats < self.high and ("Path" in tags or OWN_PATHS[seats] in tags):
            seats += 1
        return seats


PLAYERS = _Runners("Players", msg("Players"), low=1, high=MOST_PLAYERS, default=2)
COURSE = FromBoard(msg("Board"), tags=("Path", "Title", "Layout") + OWN_PATHS + EFFECTS + _RULES, example="0-30")

MANIFEST = Manifest(
    id="race",
    title=msg("A race game"),
    blurb=msg("Throw the dice, and race to the goal."),
    picture=".#o#o#.. .#o#o#.. .o#o#o.. .#...... .#...... .#......",
    seats=(msg("Pickle"), msg("Biscuit"), msg("Bubbles"), msg("Rosie"), msg("Ginger"), msg("Tibbs")),
    options=(PLAYERS, COURSE),
    rules="pawrules.games.race.rules:Race",
    player="pawrules.games.race.player:choose",
    judge="pawrules.games.race.player:judge",
    view="pawdevice.views.race.lights:RaceView",
    art="pawboard.games.race.art:RaceArt",
    notation="pawboard.games.race.notation:RaceNotation",
    packages=("pawrules.games.race", "pawdevice.views.race", "pawrules.board"),
    playing=("pawdevice.views.race.story",),
    seldom=(
        "pawrules.games.race.reading",
        "pawrules.games.race.refusals",
        "pawdevice.views.race.advice",
        "pawrules.layouts",
    ),
)
