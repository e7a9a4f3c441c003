"""Everything that a control can say to the table. The table never learns which kind of control it was."""

from collections import namedtuple

from pawdevice.ui.controls import CONFIRMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# What a player does. On a dark board, each of these only wakes it. After one that changes the game, the others from
# the same poll are dropped.
CONFIRM = "confirm"  # take the choice in focus, or go on. Only the popper and the knob give it a value: their press
LOOK = "look"  # move the focus on, or confirm where there is only one choice
NEXT = "next"
PREVIOUS = "previous"
BACK = "back"  # leave a menu or put a piece down again, or else take the last move back
MENU = "menu"
UNDO = "undo"
HINT = "hint"
NEW_GAME = "new game"
SQUARE = "square"  # press the cell that is its value
MOVE = "move"  # make the action that is its value, or say why not. An open menu ignores it
POP = "pop"  # roll, or say that the pieces have been moved. It never makes a choice
HURRY = "hurry"  # cut the animation short
HEARD = "heard"  # a press that does nothing, but is answered with a tick
ARMED = "armed"  # a press has become a hold
WAKE = "wake"
REFUSE = "refuse"  # say the reason that is its value, and make its cells blink
WRONG_SQUARE = "wrong square"  # say why the cell that is its value cannot be pressed

# What a control reports by itself. These wake nobody.
SCAN = "scan"  # move the focus on
WITHDRAW = "withdraw"  # the last press was not meant. Its value is how many squares had been chosen before it
PIECES = "pieces"  # its value is a `Pieces`
TURNED = "turned"  # the two-sided piece on the cell that is its value has been turned over
READING = "reading"  # its value is a raw reading, for a menu that tests the control
REPORTS = (SCAN, WITHDRAW, PIECES, TURNED, READING)

# What a control can do, as bits. The table asks its questions to suit what all the controls can do together.
MOVES_FOCUS = 1  # so a tap of the popper can confirm
HAS_CONFIRM = 2  # it has a confirming press of its own
CHOOSES = 4  # it can answer the open question by itself, so the popper only rolls
PRESSES_SQUARES = 8  # a finger reaches every square, so no focus is shown
READS_MOVES = 16  # it sees the pieces move
NEEDS_FRAME = 32  # it answers menus by the squares beside the frame's words


class Intent:
    """One thing that a control says. A host's intents are `remote`, and act even on a dark board."""

    def __init__(self, kind: str, value: "Any" = None, cells: "Sequence[int]" = (), is_remote: bool = False) -> None:
        self.kind = kind
        self.value = value
        self.cells = cells
        self.is_remote = is_remote


def of_press(press: str, is_remote: bool = False) -> Intent:
    """The intent of a button's press, where a tap confirms."""
    return Intent(CONFIRM if press in CONFIRMS else press, press, is_remote=is_remote)


# How the real pieces stand, for a control that sees them.
Pieces = namedtuple(
    "Pieces",
    (
        "wrong",  # the cells that differ from the game
        "path",  # how far a piece has been carried
        "are_astray",  # no move explains them, so play waits
        "prompt",  # what the players are told in place of the question, or ""
        "offer",  # a question that the pieces seem to ask, such as for an undo, or None
        "reason",  # the rule that they break, or ""
        "blamed",  # the cells that show that rule
    ),
)
UNSEEN = Pieces((), (), False, "", None, "", ())
