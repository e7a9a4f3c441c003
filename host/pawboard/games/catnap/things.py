"""The things in CATNAP's house and on its end cards, each 100 units square."""

from pawboard.art import signs
from pawboard.art.paws import fish
from pawboard.art.svg import DARK, at, circle, oval, rect, shape, size_to_fit, stroke, text
from pawboard.games.catnap import figures
from pawrules.games.catnap import ACTIONS
from pawrules.games.catnap.rules import CARD_VALUES, CARDS

BED = (
    oval(50, 50, 40, 16, "#8a5a34", DARK, 3)
    + oval(50, 50, 31, 11, "#ff9fb4", DARK, 2)
    + shape("M10 50Q12 84 50 84T90 50Q80 66 50 66T10 50Z", "#d9a05b", DARK, 3)
    + stroke("M28 64V77M50 68V82M72 64V77", "#8a5a34", 3)
)
_BUBBLES = "".join(circle(x, y, r, "#ffffff", "#3d8bff", 2.5) for x, y, r in ((30, 44, 9), (48, 36, 12), (68, 43, 9)))
TUB = stroke("M26 80V88M74 80V88", DARK, 5) + shape("M12 52H88Q86 82 62 82H38Q14 82 12 52Z", "#8fd3ff", DARK, 3)
_PILLOW = rect(14, 52, 72, 32, "#c9b8ff", DARK, 3, r=15)

# By the mark of a square: what a cat does there.
DOINGS = {
    "H": BED,
    "S": rect(24, 80, 52, 10, "#8a5a34", DARK, 3, r=4)
    + rect(36, 16, 28, 64, "#e8c080", DARK, 3, r=5)
    + stroke("M37 30H63M37 43H63M37 56H63M37 69H63", "#a87838", 2.5)
    + stroke("M70 30Q76 42 70 56M79 28Q85 42 79 58M88 32Q93 43 88 54", signs.LOSS, 3.5),
    "B": _BUBBLES + TUB,
    "E": at(50, 42, fish("#ff8a3d", DARK), scale=1.4) + shape("M22 56H78L88 84H12Z", "#ff5d73", DARK, 3),
    "C": _PILLOW + stroke("M34 28H52L34 48H52M60 16H74L60 32H74", "#3b3f8f", 5),
    "L": rect(20, 18, 60, 64, "#bfe8ff", DARK, 3, r=5)
    + circle(64, 35, 8, "#ffd23f")
    + oval(36, 68, 9, 7, "#ff5d73", DARK, 1.5)
    + circle(43, 61, 5, "#ff5d73", DARK, 1.5)
    + stroke("M50 18V82M20 50H80", "#8a5a34", 4)
    + rect(14, 80, 72, 8, "#8a5a34", DARK, 2, r=3),
}
CLAWS = shape(
    "M50 2L60 26L86 14L76 40L98 52L74 62L84 88L58 76L48 98L40 74L14 86L24 60L2 48L26 38L16 12L40 24Z",
    "#ffe14d",
    DARK,
    3,
) + stroke("M38 32Q42 50 32 68M52 30Q56 50 46 72M66 32Q70 50 60 68", signs.LOSS, 6)

_LEAF = shape("M0 0Q-22 -22 0 -46Q22 -22 0 0Z", "#4fc36a", DARK, 2.5) + stroke("M0 0V-34", DARK, 1.5)
_FLUFF = "".join(at(50, 56, stroke("M0 -24Q7 -34 0 -42", "#6b6478", 4), turn=turn) for turn in range(0, 360, 24))
_CARD_PICTURES = {
    "catnip": "".join(at(50, 64, _LEAF, turn=turn, scale=1.25) for turn in (-55, 55, 0))
    + shape("M28 62H72L66 96H34Z", "#e07a4a", DARK, 3),
    "string": stroke("M62 80Q92 96 90 72T98 52", "#d9407c", 4)
    + circle(44, 50, 36, "#ff8fb8", DARK, 3)
    + stroke("M14 34Q48 36 66 78M26 20Q62 28 78 60M10 56Q34 56 46 85M46 15Q70 22 79 40", "#d9407c", 3),
    "bath": at(19, 0, figures.any_cat("startled"), scale=0.62)
    + at(0, 8, TUB)
    + "".join(shape(f"M{x} {y}q-9 14 0 16q9 -2 0 -16Z", "#3d8bff") for x, y in ((10, 22), (90, 16), (86, 38))),
    "whocares": at(12, 4, figures.any_cat("bored"), scale=0.76)
    + stroke("M30 86L10 80L4 66M70 86L90 80L96 66", DARK, 7),
    "milk": shape("M28 6H50V22L60 38V78H18V38L28 22Z", "#ffffff", DARK, 3)
    + rect(18, 46, 42, 18, "#8fd3ff", DARK, 2)
    + rect(26, 2, 26, 9, "#3d8bff", DARK, 2, r=3)
    + shape("M36 78H96Q90 96 66 96T36 78Z", "#ff9fb4", DARK, 3)
    + oval(66, 78, 30, 7, "#ffffff", DARK, 3),
    "vet": stroke("M36 34V18H64V34", DARK, 6)
    + rect(8, 32, 84, 58, "#ffffff", DARK, 4, r=10)
    + shape("M43 42H57V54H69V68H57V80H43V68H31V54H43Z", "#2fa85a"),
    "furball": _FLUFF + circle(50, 56, 28, "#9a93a6", DARK, 2) + stroke("M34 50Q50 36 62 52T46 66T52 52", "#5d5866", 3),
    "catnap": at(0, 14, _PILLOW) + at(12, 2, figures.any_cat("asleep"), scale=0.78),
}


CARD_BACK = rect(18, 4, 64, 92, "#c9485b", DARK, 3, r=9) + text(50, 72, "?", 62, "#ffffff", bold=True)


def card_picture(card: str) -> str:
    return _CARD_PICTURES[card]


def end_card(card: str) -> str:
    """Its face, 140 units high."""
    name, value = ACTIONS[card], CARD_VALUES[CARDS.index(card)]
    return "".join(
        (
            rect(3, 3, 94, 134, "#ffffff", signs.LOSS if value < 0 else signs.GAIN, 3, r=9),
            text(50, 20, name, size_to_fit(name, 13, 78), bold=True),
            at(14, 25, _CARD_PICTURES[card], scale=0.72),
            at(19, 101, signs.amount(value), scale=0.32),
            at(53, 103, signs.TOKEN, scale=0.28),
        )
    )
