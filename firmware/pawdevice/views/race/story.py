"""What happens in a race, in words. A family's own board may have no numbers, so no call names a square."""

from pawrules.games.race.course import BACK, JUMP, OPENING, REPEAT, START
from pawrules.words import msg, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.views import View
    from pawrules.events import Event


def call(event: "Event", view: "View") -> str:
    name, kind = view.names[event.seat], event.kind
    if kind == "threw" and "+" in event.throw:
        return msg("{name} pops {dice}, which is {pips}.", name=name, dice=event.throw[1:], pips=event.total)
    if kind == "threw":
        return msg("{name} pops a {pips}.", name=name, pips=event.total)
    if kind == "went":
        return _leg(event, name)
    if kind == "stuck":
        return msg("{name} cannot move.", name=name)
    if kind == "bumped":
        return msg("Bump! {name}'s piece goes back to the start.", name=name)
    if kind == "swapped":
        return msg("{name} has to change places.", name=name)
    if kind == "again":
        return msg("{name} pops again!", name=name)
    if kind == "owes":
        return plural("{name} misses a turn.", "{name} must miss {count} turns.", name=name, count=event.turns)
    if kind == "waits":
        return msg("{name} must wait here until someone else comes.", name=name)
    if kind == "freed":
        return msg("{name} is free again.", name=name)
    return msg("{name} sits this turn out.", name=name)


def _leg(went: "Event", name: str) -> str:
    count = abs(went.end - went.start)
    if went.how == BACK:
        return plural("Too far! Back {count} square.", "Too far! Back {count} squares.", count=count)
    if went.how == REPEAT:
        return plural("And {count} square more!", "And {count} squares more!", count=count)
    if not count:
        return msg("{name} stays there.", name=name)
    if went.how == JUMP and went.end == START:
        return msg("Oh no! Back to the start.")
    if went.how == JUMP and went.end < went.start:
        return plural("Oh no! Down by {count} square.", "Oh no! Down by {count} squares.", count=count)
    if went.how in (JUMP, OPENING):
        return plural("Whee! On by {count} square.", "Whee! On by {count} squares.", count=count)
    if went.end < went.start:
        return plural("{name} goes back {count} square.", "{name} goes back {count} squares.", name=name, count=count)
    return plural("{name} runs {count} square.", "{name} runs {count} squares.", name=name, count=count)
