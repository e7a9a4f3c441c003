"""The question that goes with each of the referee's stages."""

from pawdevice.table import stages
from pawdevice.ui.questions import Card, Cards, Question, Squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.referee import Referee
    from pawdevice.ui.questions import Effect
    from pawdevice.views import Answer

_FOR_A_HAND = {
    stages.SETUP: "Set the pieces on the lights, then press the popper.",
    stages.HAND: "Move the pieces as the lights blink, then press the popper.",
}


def question_for(referee: "Referee", offer_games: "Effect") -> Question:
    stage, view = referee.stage, referee.view
    if stage in _FOR_A_HAND:
        return Question(stage, _FOR_A_HAND[stage], referee.pieces_moved)
    if stage == stages.OVER:
        return Question(stage, view.ending(referee.winners() or []), offer_games)
    if stage == stages.THINK:
        return Question(stage, f"{view.names[view.game.actor or 0]} is thinking.")
    if stage == stages.ROLL:
        return Question(stage, view.prompt(), referee.roll)
    answers = view.answers()
    if answers:
        return Cards(stage, view.prompt(), [_card(referee, answer) for answer in answers], referee.undo)
    return Squares(view, referee.act, referee.undo)


def _card(referee: "Referee", answer: "Answer") -> Card:
    return Card(answer.label, answer.pictures, answer.ink, lambda: referee.act(answer.action))
