"""A race's rules in words, made from that race's own tags."""

from collections.abc import Iterable

from pawrules.games.race.course import BLOCK, BOUNCE, BUMP, EXACT, JUMP, OPENING, REACH, REPEAT, SHARE, SWAP, Course
from pawrules.words import joined, msg, msg_as, plural

_FINISHES = {
    REACH: msg("You need no exact throw to get to the goal."),
    EXACT: msg("You need an exact throw to get to the goal. One that is too high cannot be used."),
    BOUNCE: msg("You need an exact throw to get to the goal. If you throw more, count the rest backwards."),
}
_MEETINGS = {
    SHARE: msg("Pieces may share a square."),
    BUMP: msg("Stop on another player's piece, and it goes back to its start."),
    SWAP: msg("Stop on another player's piece, and it goes to where you came from."),
    BLOCK: msg("You may pass another piece, but not stop on it."),
}


def _any_of(numbers: Iterable[object]) -> str:
    *first, last = map(str, dict.fromkeys(numbers))
    return joined([", ".join(first), last], msg_as("between alternatives", " or "))


def _throwing(course: Course) -> str:
    dice, faces = course.throws.dice, course.throws.faces
    throw = plural("Pop the die.", "Pop the {count} dice, and add them up.", count=dice)
    odd = "" if faces == [1, 2, 3, 4, 5, 6] else msg("A die shows {faces}.", faces=_any_of(faces))
    if course.pieces == 1:
        return joined([throw, odd, msg("Your piece goes that far.")])
    return joined([throw, odd, msg("Move one of your pieces that far. You must move if you can.")])


def _winning(course: Course) -> str:
    return plural(
        "The first to get to the goal wins.",
        "The first with all {count} pieces at the goal wins.",
        count=course.pieces,
    )


def _jumps(course: Course) -> str:
    jumps = joined([msg("{start} to {end}", start=start, end=end) for start, end in sorted(course.jumps.items())], ", ")
    return msg("Some squares send you up or down to another: {jumps}.", jumps=jumps)


def _openings(course: Course) -> str:
    throws = ", ".join(f"{throw[1:]} > {square}" for throw, square in sorted(course.openings.items()))
    return msg("From the start, some throws take you straight to a square: {throws}.", throws=throws)


def lessons(course: Course) -> dict[str, str]:
    """Each rule that holds in this race, by its topic, in the order in which a newcomer needs them."""
    found = {"a throw": _throwing(course), "the goal": joined([_winning(course), _FINISHES[course.finish]])}
    if course.enter:
        found["entering"] = msg(
            "A piece leaves the start only on a throw of {totals}, and goes to the next square.",
            totals=_any_of(course.enter),
        )
    if course.again_on:
        found["again on"] = msg("A throw of {totals} gives you another pop.", totals=_any_of(course.again_on))
    if course.players > 1:
        own = msg("You may not stop on a piece of your own.") if course.meet != SHARE and course.pieces > 1 else ""
        found["meeting"] = joined([_MEETINGS[course.meet], own])
    found |= {OPENING: _openings(course)} if course.openings else {}
    found |= {JUMP: _jumps(course)} if course.jumps else {}
    return found | _of_squares(course)


def _of_squares(course: Course) -> dict[str, str]:
    found = {}
    if course.repeat:
        found[REPEAT] = msg("On square {squares}, you move as far again.", squares=_any_of(course.repeat))
    if course.again:
        found["again"] = msg("On square {squares}, you pop again.", squares=_any_of(course.again))
    if course.miss:
        found["owes"] = joined([_missing(course, turns) for turns in sorted(set(map(course.miss.count, course.miss)))])
    if course.wait:
        found["waits"] = msg(
            "On square {squares}, you wait until someone else comes there. If all wait, the next may go on.",
            squares=_any_of(course.wait),
        )
    if course.safe and course.meet in (BUMP, SWAP):
        found["safe"] = msg("On square {squares}, nobody may stop on another's piece.", squares=_any_of(course.safe))
    return found


def _missing(course: Course, turns: int) -> str:
    squares = _any_of(square for square in course.miss if course.miss.count(square) == turns)
    return plural(
        "On square {squares}, you miss a turn.",
        "On square {squares}, you miss {count} turns.",
        squares=squares,
        count=turns,
    )
