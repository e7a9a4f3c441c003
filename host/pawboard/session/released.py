"""
Reads the English of a board of version 0.1.0, which sends no messages and no `table` line.
Nothing else in Pawboard decides by English text.
"""

from pawboard.records.match import Match
from pawdevice.link.verbs import MOVED_ON
from pawrules import catalogue


def refusal(english: str) -> str:
    """As a message, if it is one that a host acts on."""
    return MOVED_ON() if english == "the game has moved on" else english


def lacks_the_command(why: str) -> bool:
    return "does not know" in why


def hinted(note: str, match: Match) -> str:
    """The action that a note hints at, or ""."""
    actions = match.game.legal() if note.startswith("Hint: ") else ()
    return next((action for action in actions if note.startswith(f"Hint: {match.view.describe(action)}.")), "")


def game_in_the_menu(prompt: str, before: str) -> str:
    """The menu of a game's options has its title for a prompt. The menus below that one do not name it."""
    return next((manifest.id for manifest in catalogue.manifests() if manifest.title == prompt), before)


def as_a_call(note: str, match: Match) -> str:
    """A note that is the last action's call, as that message. This also serves a call too long for its line."""
    return match.call(-1) if match.actions and note == match.call(-1) else note
