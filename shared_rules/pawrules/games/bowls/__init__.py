"""What Popper Checkers and plain checkers share. Here are their options."""

from pawrules.options import Switch, Text

SEATS = ("Green", "Yellow")
PACKAGES = ("pawrules.games.bowls", "pawdevice.views.bowls")
THINKING = ("pawrules.games.bowls.kernel",)

POSITION = Text("FEN", "Start from a position (FEN)", default="B:W21-32:B1-12", example="W:W18,K21:B9,10")
DRAWS = Switch(
    "Draws",
    "Draws",
    default=True,
    words="Call a draw when nothing happens for a long time",
    picture="........ .######. ........ ........ .######. ........",
)


def must_jump(default: bool) -> Switch:
    return Switch(
        "MustJump",
        "Must jump",
        default=default,
        words="A jump must be taken",
        picture="...##... ..#..#.. .#....#. .#.oo.#. ##.oo.## ........",
        flag="--must-jump",
    )
