"""Which games a board offers."""

from pawrules import catalogue
from pawrules.games import KINDS
from pawrules.shelf import shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.settings import Settings
    from pawdevice.table.table import Table


def games_on(settings: "Settings") -> list[tuple[str, str, str]]:
    """The id, title and picture of each game whose squares this board can light."""
    games = [listed for listed in shelf() if listed[0] not in catalogue.SET_ASIDE]
    if settings["light_map"] is None and settings["pieces"] == "real":
        return games
    from pawdevice.menus.needs import needs  # most boards can light them all
    from pawdevice.store.light_order import unlit
    from pawdevice.views.lighting import why_unfit

    dark, pieces = unlit(settings), settings["pieces"]
    fit = [game for game, needed in needs().items() if not why_unfit(needed, dark, pieces)]
    return [listed for listed in games if listed[0] in fit]


def boards_on(table: "Table") -> list[str]:
    """The titles of the games from boards' files."""
    journal = table.referee.journal
    if journal.tags.get("Game") not in KINDS and not journal.files.names("boards"):
        return []
    from pawdevice.menus.own_boards import titles_on

    return titles_on(table)
