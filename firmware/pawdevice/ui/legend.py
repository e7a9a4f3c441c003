"""
The words that are printed on a board's frame, each beside an edge square. Menus and questions light those squares,
so they can be read with all the pieces standing.

The bottom and the sides are the same for every game. The top row is the game's own, from its manifest.
"""

from pawrules import grid
from pawrules.options import Flags, Number, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules import Manifest
    from pawrules.options import Flag, Option

_SIDES = range(1, grid.LAST)  # the rows between the corners

BOTTOM = tuple([grid.cell(grid.LAST, column) for column in range(grid.SIDE)])
BACK, UNDO, HINT, SCORES, NEW_GAME, RESIGN, DRAW, GO = BOTTOM
NUMBERS = tuple([grid.cell(row, 0) for row in _SIDES])  # 1 to 6: a number, or a player
SETTINGS = tuple([grid.cell(row, grid.LAST) for row in _SIDES])
REAL_DICE, SOUND, BRIGHTNESS, COLOURS, PIECES_ARE_RIGHT, TEST = SETTINGS
GAMES = BOTTOM[1:-1]  # for a new game, as the words there mean nothing then
PLAYERS = SETTINGS[:4]  # for a new game: a person, then each level of computer
MORE_GAMES, JUST_DICE = SETTINGS[4:]  # in the list of games


def number(value: int) -> int | None:
    """The cell beside a number, if the frame has it."""
    return NUMBERS[value - 1] if 1 <= value <= len(NUMBERS) else None


def answer(manifest: "Manifest", action: str) -> int | None:
    """The cell beside an action's words, if the frame has them."""
    words = manifest.actions.get(action, "")
    if words.isdigit():
        return number(int(words))
    for column, actions in enumerate(manifest.answers):
        if action in actions:
            return column
    return None


def options(manifest: "Manifest") -> "list[Option | Flag]":
    """What the top row offers for a new game, from the left. A number that goes with a flag comes beside it."""
    found: list[Option | Flag] = []
    for option in manifest.options:
        if isinstance(option, Flags):
            for flag in option.flags:
                found += [flag] + manifest.numbers_of(flag)
        elif option.is_offered and not (
            option.is_of_the_seats or isinstance(option, Text) or (isinstance(option, Number) and option.goes_with)
        ):
            found.append(option)
    return found
