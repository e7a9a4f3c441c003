"""
What the referee is waiting for, and what can change that.

These always hold:
- There is a view, and a game that can be played, at every stage but IDLE and LOADING.
- Whatever changes the game is in the journal before the stage changes, and so before anything shows.
- SETUP and HAND wait for pieces to be moved. They are skipped where `wait_for_hand` is off, and never stored:
  after a power cut the board asks again, if the game has no action yet or the last was a computer's.
- The stages from ROLL to OVER follow from the game alone, so a power cut comes back to the same one.
- An event that a stage's row does not list is refused, and changes nothing.

A menu, an animation, or pieces that must be put right can cover any stage for a while: see mode.py.
"""

from pawdevice.entries import winners_of
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.views import View

IDLE = "idle"  # for a game to be started
LOADING = "loading"  # for a new game to be chosen, or for the rest of it; the last is parked meanwhile
SETUP = "setup"  # for the pieces to be set
HAND = "hand"  # for a computer's move to be made by hand
ROLL = "roll"  # for the popper
DICE = "dice"  # for real dice to be entered
CHOOSE = "choose"  # for a person's action
THINK = "think"  # for a computer's
OVER = "over"  # for nothing
IN_PLAY = "in play"  # in the table below: whichever of the last five the game calls for
AS_BEFORE = "as before"  # or the stage that the parked game was at

START = "start"
LOADED = "loaded"
ABANDONED = "abandoned"
PIECES_MOVED = "pieces moved"
ACTION = "action"
HAND_NEEDED = "hand needed"  # the last action has moved a piece that nobody at the table has moved
UNDO = "undo"
RESULT = "result"  # a resignation or an agreed draw
NEW_PLAYERS = "new players"

_BETWEEN_ACTIONS = {
    START: LOADING,
    ACTION: IN_PLAY,
    HAND_NEEDED: HAND,
    UNDO: IN_PLAY,
    RESULT: IN_PLAY,
    NEW_PLAYERS: IN_PLAY,
}
TRANSITIONS = {
    IDLE: {START: LOADING},
    LOADING: {START: LOADING, LOADED: SETUP, ABANDONED: AS_BEFORE},
    SETUP: {START: LOADING, PIECES_MOVED: IN_PLAY, ACTION: IN_PLAY, UNDO: IN_PLAY, RESULT: IN_PLAY, NEW_PLAYERS: SETUP},
    HAND: {START: LOADING, PIECES_MOVED: IN_PLAY, ACTION: IN_PLAY, UNDO: IN_PLAY, RESULT: IN_PLAY, NEW_PLAYERS: HAND},
    ROLL: _BETWEEN_ACTIONS,
    DICE: _BETWEEN_ACTIONS,
    CHOOSE: _BETWEEN_ACTIONS,
    THINK: _BETWEEN_ACTIONS,
    OVER: {START: LOADING, HAND_NEEDED: HAND, UNDO: IN_PLAY, NEW_PLAYERS: IN_PLAY},
}


class Refused(ValueError):
    """Something that cannot be done now. Its text says why."""


def after(stage: str, event: str) -> str:
    """The stage that an event leads to. Raises Refused if it cannot happen now."""
    if event in TRANSITIONS[stage]:
        return TRANSITIONS[stage][event]
    if stage == IDLE:
        raise Refused(msg("start a game first"))
    if stage == LOADING:
        raise Refused(msg("a game is being loaded"))
    raise Refused(msg("the game is over") if stage == OVER else msg("that cannot be done now"))


# What a game calls for. The board and the host's page both ask these, so they cannot disagree.


def level_of(view: "View", seat: int) -> str:
    """The level of the computer in a seat, or "" for a person."""
    return view.tags.get(f"Computer{seat}", "")


def in_play(view: "View", result: str, real_dice: bool) -> str:
    """The stage for a game as it stands: one of those from ROLL to OVER."""
    game = view.game
    if winners_of(game, result) is not None:
        return OVER
    if game.actor:
        return THINK if level_of(view, game.actor) else CHOOSE
    return DICE if real_dice and game.legal()[0] in view.real_dice else ROLL


def rolls_unasked(view: "View") -> bool:
    """At the stage ROLL: whether no press is needed. It is a computer's die, or one that follows another."""
    return bool(level_of(view, view.asked_seat())) or view.rolls_itself()
