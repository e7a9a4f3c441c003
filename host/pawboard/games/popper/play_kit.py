"""Popper Checkers as a print-and-play kit."""

from pawboard.art import signs
from pawboard.art.play_kit import Counters, PlayKit, Rule
from pawboard.art.svg import DARK, at, rect, size_to_fit, text
from pawrules.games.popper import MANIFEST
from pawrules.words import msg


def _corner(sprites: dict[str, str], pieces: dict[tuple[int, int], str], mark: str = "") -> str:
    """Three squares each way, with sprites by their column and row, and a mark over them."""
    squares = [
        rect(100 * x, 100 * y, 100, 100, "#fffaf0" if (x + y) % 2 else "#c6e0fa", "#5b8fc7", 3)
        for x in range(3)
        for y in range(3)
    ]
    bowls = [at(100 * x + 8, 100 * y + 8, sprites[name], scale=0.84) for (x, y), name in pieces.items()]
    return at(0, 0, *squares, *bowls, mark, scale=1 / 3)


def _rules(sprites: dict[str, str], said: list[str]) -> list[Rule]:
    """`said` is the game's help."""
    _, each_die, steps, _, kings, losing = said
    dice = [sprites["die1"], sprites["die1"], sprites["die2"]]
    onward = at(55, 155, signs.arrow(DARK, -45), scale=0.9)
    step = _corner(sprites, {(0, 2): "bowl2"}, onward)
    jump = _corner(sprites, {(0, 2): "bowl2", (1, 1): "bowl1"}, at(170, 30, signs.arrow(DARK, -45)))
    taken = _corner(sprites, {(2, 0): "bowl2", (1, 1): "bowl1"}, at(100, 100, signs.CROSS))
    return [
        Rule(
            [sprites["bowl1"], _corner(sprites, {(0, 2): "bowl2", (2, 2): "bowl2", (1, 1): "bowl2"}), sprites["bowl2"]],
            msg("Each puts twelve bowls on the blue squares of their three rows. The player at the title begins."),
        ),
        Rule(dice, msg("On your turn, roll the three dice.")),
        Rule([sprites["die1"], signs.arrow(DARK), sprites["bowl1"]], each_die),
        Rule([step, jump, taken], steps),
        Rule([sprites["bowl2"], signs.arrow(DARK), at(10, 22, sprites["king2"], scale=0.78)], kings),
        Rule(
            [signs.with_badge(sprites["die2"], signs.CROSS)],
            msg("There is no passing. A die is lost only if it has no move."),
        ),
        Rule([signs.with_badge(sprites["bowl1"], signs.CROSS), sprites["bowl2"], signs.CROWN], losing),
    ]


def _variations(sprites: dict[str, str]) -> list[Rule]:
    twice = _corner(sprites, {(0, 2): "bowl2", (1, 1): "bowl1"}, at(170, 30, signs.arrow(signs.LOSS, -45)))
    no_dice = signs.with_badge(sprites["die1"], signs.CROSS)
    return [
        Rule(
            [_corner(sprites, {(0, 2): "bowl2", (1, 1): "bowl1"})],
            msg("You never have to jump. After a jump you may jump again, or stop."),
        ),
        Rule([twice], msg("Or agree that a colour that can jump must jump, and must keep jumping while it can.")),
        Rule(
            [no_dice, sprites["bowl1"], sprites["bowl2"]],
            msg("For plain checkers, use no dice. Take turns to move your own bowls, and jump when you can."),
        ),
    ]


def kit(sprites: dict[str, str], said: list[str]) -> PlayKit:
    title = text(400, 70, MANIFEST.title, size_to_fit(MANIFEST.title, 58, 520), "#c9485b", bold=True)
    bowls = at(40, 14, sprites["bowl1"], scale=0.74) + at(686, 14, sprites["bowl2"], scale=0.74)
    return PlayKit(
        heading=title + bowls,
        colour="#fffaf0",
        counters=[
            Counters(sprites["bowl1"], 12, 0.74),
            Counters(sprites["bowl2"], 12, 0.74),
            Counters(sprites["crown"], 24, 0.4),  # so the bowl's own colour shows round it
        ],
        dice=[[sprites["die1"], sprites["die2"]] * 3] * 3,
        rules=[(msg("The game"), _rules(sprites, said)), (msg("Variations"), _variations(sprites))],
    )
