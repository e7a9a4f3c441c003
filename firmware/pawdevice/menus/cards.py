"""What the menus share."""

from pawdevice.table import mode
from pawdevice.table.questions import Card, Cards
from pawdevice.ui import legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.questions import Effect
    from pawdevice.table.table import Table


def show(table: "Table", prompt: str, cards: list[Card], back: "Effect", focus: int = 0, seat: int = 0) -> None:
    """Open a menu of these cards, and Back."""
    table.open_menu(Cards(mode.MENU, prompt, cards + [Card("Back", legend.BACK, back)], back, focus, seat))


def store(table: "Table", changes: dict[str, str]) -> None:
    try:
        table.settings.change(changes)
    except OSError:
        table.outbox.say("The settings could not be saved.")
