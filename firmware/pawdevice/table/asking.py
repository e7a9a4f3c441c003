"""The question that goes with each of the referee's stages."""

from pawdevice.table import intents, stages
from pawdevice.table.questions import Card, Cards, Loading, Pop, Question, Squares
from pawdevice.ui import legend
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.table.questions import Callback
    from pawdevice.table.referee import Referee
    from pawdevice.views import Answer, View


def question_for(
    referee: "Referee",
    can: int,
    choose: "Callable[[str], Callback]",
    ask_which: "Callable[[list[str]], None]",
    new_game: "Callback",
) -> Question:
    """`can` is what the controls can do. `ask_which` is called for a path that fits several actions."""
    stage = referee.stage
    if not referee.has_game():
        return Loading(stage, msg("A game is being loaded."))
    view = referee.view
    if stage == stages.SETUP:
        return Pop(stage, msg("Set the pieces on the lights, then press the popper."), referee.pieces_moved)
    if stage == stages.HAND:
        return Pop(stage, _words_for_a_hand(referee, can), referee.pieces_moved)
    if stage == stages.OVER:
        return Pop(stage, view.ending(referee.winners() or []), new_game)
    if stage == stages.THINK:
        return Question(stage, msg("{name} is thinking.", name=view.names[view.game.actor or 0]))
    if stage == stages.ROLL and referee.rolls_unasked():
        return Question(stage, view.prompt(), referee.roll)
    if stage == stages.ROLL:
        return Pop(stage, view.prompt(), referee.roll)
    answers = view.answers()
    if answers:
        cards = [card_for(view, answer, choose) for answer in answers]
        return Cards(stage, view.prompt(), cards, referee.undo, seat=view.asked_seat())
    squares = Squares(view, choose, referee.undo, ask_which)
    squares.hides_focus = bool(can & intents.PRESSES_SQUARES)
    return squares


def _words_for_a_hand(referee: "Referee", can: int) -> str:
    if not referee.is_for_a_hand:
        return msg("Turn over the blinking pieces, then press the popper.")
    if can & intents.PRESSES_SQUARES:
        return msg("Move as the lights show, and press the piece down.")
    if can & intents.READS_MOVES:
        return msg("Move the pieces as the lights show.")
    return msg("Move the pieces as the lights show, then press the popper.")


def card_for(view: "View", answer: "Answer", choose: "Callable[[str], Callback]") -> Card:
    cell = legend.answer(view.manifest, answer.action) if answer.cell is None else answer.cell
    return Card(answer.label, cell, lambda: choose(answer.action)(), pictures=answer.pictures, ink=answer.ink)
