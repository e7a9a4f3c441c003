"""CATNAP as a print-and-play kit."""

from pawboard.art import signs
from pawboard.art.dice import die
from pawboard.art.play_kit import Counters, PlayingCard, PlayKit, Rule, StandUp
from pawboard.art.svg import DARK, at, circle, mix, rect, text
from pawboard.games.catnap import figures, teaching, things
from pawboard.games.catnap.pictures import tokens
from pawrules.games.catnap import MANIFEST
from pawrules.games.catnap.rules import CARDS
from pawrules.words import joined, msg

_FIVE = circle(50, 50, 45, "#ffb23f", "#8a5600", 6) + text(50, 70, 5, 56, "#5a3600", bold=True)


def _heading(paints: tuple[str, ...]) -> str:
    """The bed goes on above the house, with a place for each cat."""
    cushion = rect(4, 8, 468, 86, "#ffe1ea", "#5b4636", 3.5, r=18)
    places = [
        rect(12 + 76 * place, 16, 72, 70, "#ffffff", paint, 3, r=14) + at(25 + 76 * place, 28, things.BED, scale=0.46)
        for place, paint in enumerate(paints)
    ]
    return (
        cushion
        + "".join(places)
        + text(640, 72, MANIFEST.title, 62, "#c9485b", bold=True)
        + at(38, 86, signs.arrow(DARK, 90), scale=0.24)
    )


def _the_game(cat: str) -> list[Rule]:
    twins, busy = figures.twins(), things.DOINGS["E"]
    either_way = at(0, 0, signs.arrow(signs.WAYS[0]), scale=0.62) + at(
        38, 38, signs.arrow(signs.WAYS[1], 180), scale=0.62
    )
    startled = figures.any_cat("startled")
    return [
        Rule(
            [cat, things.BED, twins],
            msg("Put the cats on the bed, and each twin on the square with its face. The highest roll starts."),
        ),
        Rule([twins, either_way], msg("On your turn, first say which way the twins will walk.")),
        Rule(
            [die(4), cat, signs.arrow(signs.GAIN)],
            msg("Roll, and move your cat along the arrows: that many squares or fewer, but at least one."),
        ),
        Rule([cat, busy, tokens(1)], msg("Stop on a picture, and take a token. Now your cat is busy.")),
        Rule(
            [die(2), figures.people()["penny"], figures.people()["peter"]],
            msg("Then roll for Penny, and for Peter. Each walks exactly that far, the way that you said."),
        ),
        Rule(
            [signs.with_badge(twins, signs.arrow(DARK)), signs.with_badge(startled, busy), signs.HOURGLASS],
            msg("A twin passes a busy cat: it misses a turn."),
        ),
        Rule(
            [twins, signs.with_badge(startled, busy), tokens(-3)],
            msg("A twin lands on a busy cat: it pays 3 tokens, and misses a turn for each that it lacks."),
        ),
        Rule(
            [twins, startled, at(0, 0, tokens(-1), scale=0.66) + at(52, 44, signs.HOURGLASS, scale=0.54)],
            msg("A twin lands on a cat on a plain square: it pays 1 token, or misses a turn. The bed is safe."),
        ),
        Rule(
            [cat, things.BED, tokens(5)],
            msg(
                "Go once round, back to the bed. The first cat home gets 5 tokens, the second 3, and the last loses 3."
            ),
        ),
        Rule(
            [at(14, 0, things.end_card("milk"), scale=0.71), signs.TOKEN, signs.CROWN],
            msg("At home, turn over an end card and add its number. When all are home, the most tokens win."),
        ),
    ]


def _variations(cat: str) -> list[Rule]:
    said, startled = teaching.VARIATIONS, figures.any_cat("startled")
    granny = msg("Granny takes the twins' place, and starts where Penny does. Roll for her before you move your cat.")
    return [
        Rule([things.DOINGS["C"], figures.any_cat("asleep"), signs.with_badge(signs.SUN, signs.TOKEN)], said["nap"]),
        Rule([cat, things.CLAWS, startled], said["fight"]),
        Rule([figures.people()["granny"], cat, tokens(1)], joined([said["mommy"], granny])),
        Rule(
            [figures.twins(), startled, signs.with_badge(signs.HEART, signs.amount(-1))],
            joined([said["lives"], msg("Count lives with the tokens, and use no cards. The most lives win.")]),
        ),
    ]


def kit(paints: tuple[str, ...]) -> PlayKit:
    cat = figures.cat(1, paints[0])
    cats = [StandUp(figures.sitting(seat, paint), mix(paint, "#ffffff", 0.85)) for seat, paint in enumerate(paints, 1)]
    return PlayKit(
        heading=_heading(paints),
        colour="#fff6e6",
        stand_ups=(*cats, *(StandUp(figures.standing(name), "#fff6e6") for name in figures.people())),
        counters=[Counters(signs.TOKEN, 54, 0.5), Counters(_FIVE, 18, 0.5)],
        cards=tuple(PlayingCard(things.end_card(card), "#fff6e6") for card in CARDS),
        dice=[[die(face) for face in (1, 2, 6, 5, 3, 4)]],
        rules=[(msg("The game"), _the_game(cat)), (msg("Variations"), _variations(cat))],
    )
