"""The board's main menu, and the small ones below it. Each function opens one."""

from pawdevice.table import stages
from pawdevice.table.stages import Refused
from pawdevice.ui import icons, pictures
from pawdevice.ui.inks import BLUE, GOLD, GREEN, ICE, RED, WHITE
from pawdevice.ui.questions import Card, Cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawdevice.ui.questions import Effect

BRIGHTNESSES = (10, 25, 50, 75, 100)


def show(table: "Table", prompt: str, cards: list[Card], back: "Effect", focus: int = 0) -> None:
    """Open a menu of these cards, and Back."""
    table.open_menu(Cards(stages.MENU, prompt, cards + [Card("Back", (icons.BACK,), WHITE, back)], back, focus))


def store(table: "Table", changes: dict[str, str]) -> None:
    try:
        table.settings.change(changes)
    except OSError:
        table.referee.note = "The settings could not be saved."


def main(table: "Table", focus: int = 0) -> None:
    referee, settings = table.referee, table.settings
    has_game = referee.stage != stages.IDLE
    cards = []
    if has_game:
        cards.append(Card("Undo", (icons.UNDO,), GOLD, referee.undo))
        cards.append(Card("Hint", (icons.HINT,), ICE, table.hint))
        cards.append(Card("Scores", (icons.BARS,), GOLD, lambda: _scores(table)))
    cards.append(Card("New game", (icons.NEW,), GREEN, lambda: games(table)))
    if has_game and referee.winners() is None:
        cards.append(Card("Resign", (icons.FLAG,), RED, lambda: _resign(table)))
        cards.append(Card("Agree a draw", (icons.EQUAL,), BLUE, lambda: _draw(table)))
    if table.hands:
        cards.append(Card("The pieces are right", (icons.MAGNET,), RED, lambda: _overrule(table)))

    def add_setting(label: str, shown: list[str], ink: int, changes: dict[str, str]) -> None:
        at = len(cards)

        def change() -> None:
            store(table, changes)
            main(table, at)

        cards.append(Card(label, shown, ink, change))

    for title, picture, name in (("Real dice", pictures.die(5), "real_dice"), ("Sound", icons.NOTE, "sound")):
        if settings[name]:
            add_setting(f"{title}: on", [picture, icons.YES], GREEN, {name: "off"})
        else:
            add_setting(f"{title}: off", [picture, icons.NO], RED, {name: "on"})
    brighter = [level for level in BRIGHTNESSES if level > settings["brightness"]] or BRIGHTNESSES
    add_setting(f"Brightness: {settings['brightness']}%", [pictures.SUN], GREEN, {"brightness": str(brighter[0])})
    other = "colour-blind" if settings["palette"] == "standard" else "standard"
    add_setting(f"Colours: {settings['palette']}", [icons.PALETTE], GREEN, {"palette": other})
    cards.append(Card("Test the board", (icons.SPANNER,), WHITE, lambda: self_test(table)))
    show(table, "Menu", cards, table.close_menu, focus)


def games(table: "Table") -> None:
    from pawdevice.ui.new_game import which_game  # it loads every game's manifest

    which_game(table)


def self_test(table: "Table") -> None:
    from pawdevice.ui.selftest import SelfTest  # seldom needed, so it stays off the heap

    table.open_menu(SelfTest(table))


def _scores(table: "Table") -> None:
    view = table.referee.view
    seats = range(1, view.game.seats + 1)
    cards = [Card(view.score_words(seat), view.score_pictures(seat), seat, table.close_menu) for seat in seats]
    show(table, "Scores", cards, table.close_menu, view.game.turn - 1)


def _resign(table: "Table") -> None:
    view = table.referee.view

    def card(seat: int) -> Card:
        return Card(view.names[seat], [icons.FLAG] + pictures.number(seat), seat, lambda: table.referee.resign(seat))

    cards = [card(seat) for seat in range(1, view.game.seats + 1)]
    show(table, "Who resigns?", cards, lambda: main(table), view.game.turn - 1)


def _draw(table: "Table") -> None:
    yes = Card("Yes, a draw", (icons.YES,), GREEN, table.referee.agree_draw)
    show(table, "Does everyone agree?", [yes], lambda: main(table))


def _overrule(table: "Table") -> None:
    assert table.hands
    if not table.hands.wrong:
        raise Refused("the sensors agree with the game")
    table.hands.overrule()
    table.referee.note = "Those sensors are ignored until power-off."
    table.close_menu()
