"""Keeping a house or a board's game for the menu. A Pico has this module loaded only while a host asks for that."""

from pawdevice.store import boards
from pawdevice.table.arranging import begin_loading
from pawdevice.table.stages import Refused
from pawdevice.table.tags import checked_view
from pawrules import catalogue
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.referee import Referee
    from pawdevice.views import View


def keep(referee: "Referee", tags: dict[str, str]) -> None:
    """Check a game's tags, and remember those that the menu cannot make."""
    begin_loading(referee, tags)
    try:
        if catalogue.manifest(catalogue.in_full(tags)["Game"]).needs_a_board():
            _keep_a_board(referee, checked_view(tags))
    finally:
        referee.cancel_loading()


def _keep_a_board(referee: "Referee", view: "View") -> None:
    journal, title = referee.journal, str(view.manifest.title_of(view.tags))
    if len([other for other in boards.titles(journal.files) if other != title]) >= boards.MOST:
        raise Refused(msg("the board keeps at most {most} games of your own. Have it forget one", most=boards.MOST))
    if not journal.try_to(boards.keep, journal.files, title, view.board.name if view.board else "-", view.tags):
        raise Refused(msg("the flash is full"))


def forget(referee: "Referee", title: str) -> None:
    """Stop offering a game that has come from a board's file."""
    if title not in boards.titles(referee.journal.files):
        raise Refused(msg("the board has no such game"))
    try:
        boards.forget(referee.journal.files, title)
    except OSError:
        raise Refused(msg("the flash is full"))
