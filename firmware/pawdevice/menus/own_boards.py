"""The games from boards' files that a board offers. A Pico has this module loaded only if there are any."""

from pawdevice.store import boards
from pawdevice.table.stages import Refused
from pawrules import catalogue
from pawrules.games import KINDS
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table


def _last_board(table: "Table") -> str:
    """The title of the last game, if that came from a board's file."""
    last = table.referee.journal.tags
    is_a_board = last.get("Game") in KINDS and not catalogue.is_added(last["Game"])
    return str(catalogue.manifest(last["Game"]).title_of(last)) if is_a_board else ""


def titles_on(table: "Table") -> list[str]:
    """The titles of the games from boards' files: the last game if it was one, and those that a host has sent."""
    last = _last_board(table)
    return [last] * bool(last) + [title for title in boards.titles(table.referee.journal.files) if title != last]


def tags_of(table: "Table", title: str) -> dict[str, str]:
    """The last game keeps its players, unless a host has changed its rules since."""
    last, sent = table.referee.journal.tags, boards.tags_of(table.referee.journal.files, title)
    if title == _last_board(table):
        manifest = catalogue.manifest(last["Game"])
        rules = [tag for option in manifest.options if not option.is_offered for tag in option.tags]
        if not sent or all(sent.get(tag) == last.get(tag) for tag in rules):
            return manifest.lasting(last)
    if not sent:
        raise Refused(msg("that game is damaged. Send it to the board again"))
    return sent
