"""Why something cannot be done in a race."""

from pawrules import CHANCE, IllegalAction, MalformedAction, RuleError
from pawrules.games.race.course import FROM, START
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules.games.race.rules import Race


def why_stuck(game: "Race", step: int) -> str:
    """Why the mover's piece on a step cannot use the throw."""
    legs = game.legs_from(step)
    if step == game.course.goal(game.turn):
        return msg("that piece is at the goal already")
    if not legs:
        is_kept_in = step == START and game.course.enter
        return msg("that throw lets no piece leave the start") if is_kept_in else msg("that would be past the goal")
    return {
        "own": msg("a piece may not stop on one of your own"),
        "block": msg("another piece is in the way"),
        "safe": msg("the piece that stands there is safe"),
    }.get(game.hindrance(step, legs[-1].end), "")


def refusal(game: "Race", action: str) -> RuleError | None:
    """The rule that an action breaks, unless it is no move at all."""
    number = action[len(FROM) :]
    is_a_move = action.startswith(FROM) and number in [str(square) for square in game.course.paths[game.turn - 1]]
    if game.actor == CHANCE and not is_a_move:
        return MalformedAction(msg("a throw is written as in {throw}", throw=game.outcome(game.lots() - 1)))
    if game.actor == CHANCE:
        return IllegalAction(msg("press the popper first"))
    if not (game.actor and is_a_move):
        return None
    if game.step_of(action) not in game.steps[game.turn - 1]:
        return IllegalAction(msg("you have no piece there"))
    return IllegalAction(why_stuck(game, game.step_of(action)))
