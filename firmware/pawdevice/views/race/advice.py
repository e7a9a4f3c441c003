"""Why a move of a race is good, risky or not allowed. A Pico has this module loaded only while it says so."""

from pawrules.games.race.course import JUMP, REPEAT
from pawrules.games.race.refusals import why_stuck
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules.games.race.rules import Race


def why_not(game: "Race", step: int, has_begun: bool) -> str:
    """For a square on which the mover has a piece at this step, or with -1 none."""
    if not game.actor:
        return msg("press the popper first")
    if step >= 0 and why_stuck(game, step):
        return why_stuck(game, step)
    return msg("a piece goes exactly as far as the throw says") if has_begun else msg("choose one of the lit squares")


def reason_for(game: "Race", action: str) -> str:
    after = game.copy()
    events = after.apply(action)
    kinds, end = [event.kind for event in events], game.legs_from(game.step_of(action))[-1].end
    if after.winners:
        return msg("It wins the game.")
    if len(game.legal()) == 1:
        return msg("It is the only move.")
    if "bumped" in kinds:
        return msg("It sends another player's piece back to the start.")
    if game.course.square(game.turn, end) in game.course.again:
        return msg("It gives another pop.")
    if end == game.course.goal(game.turn):
        return msg("It gets a piece to the goal.")
    if any(event.kind == "went" and event.how in (JUMP, REPEAT) and event.end > event.start for event in events):
        return msg("It lands on a square that sends it further.")
    return msg("It looks best further on.")


def risk_of(game: "Race", action: str) -> str:
    from pawrules.games.race.player import danger, totals  # the Pico may have unloaded it

    start, thrown = game.step_of(action), totals(game)
    end = game.legs_from(start)[-1].end
    if end < start:
        return msg("That piece would go backwards.")
    is_chased = danger(game, game.turn, end, thrown) > danger(game, game.turn, start, thrown)
    return msg("That piece could be caught there.") if is_chased else ""
