"""With no display and no lights for a menu, the popper starts the board's game, and a long hold takes a move back."""

from pawdevice.menus.offered import boards_on, games_on
from pawdevice.table import mode
from pawdevice.table.arranging import start
from pawdevice.table.questions import Question
from pawdevice.ui.inks import LIGHTS, TURN, WHITE
from pawrules import catalogue
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table


class Invitation(Question):
    """Every light breathes until the popper is pressed."""

    def paint(self, cells: bytearray, beat: int) -> None:
        cells[:] = bytes((WHITE | TURN,)) * LIGHTS


def invite(table: "Table") -> None:
    """Offer the last game again, with the same players, or else the first one that the board can light."""
    tags = _tags_to_offer(table)
    if not tags:
        return table.go_to("just_dice")
    prompt = msg("Press the popper to start {game}.", game=catalogue.manifest(tags["Game"]).title_of(tags))
    return table.open_menu(Invitation(mode.MENU, prompt, lambda: start(table.referee, tags)))


def _tags_to_offer(table: "Table") -> dict[str, str]:
    games, last = [game for game, _, _ in games_on(table.settings)], table.referee.journal.tags
    if last.get("Game") in games:
        return catalogue.manifest(last["Game"]).lasting(last)
    if titles := boards_on(table):
        from pawdevice.menus.own_boards import tags_of

        return tags_of(table, titles[0])
    return catalogue.manifest(games[0]).first_tags() if games else {}
