"""The small menus below the main one, which are about the game in play."""

from pawdevice.menus.cards import show
from pawdevice.table.questions import Card
from pawdevice.table.stages import Refused
from pawdevice.ui import legend
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.inputs.sensors import Sensors
    from pawdevice.table.table import Table


def scores(table: "Table") -> None:
    view, cards = table.referee.view, []
    for seat in range(1, view.game.seats + 1):
        card = Card(view.score_words(seat), legend.number(seat), table.close_menu, ink=view.inks[seat])
        card.pictures, card.always_pictured = view.score_pictures(seat), True
        cards.append(card)
    show(table, msg("Scores"), cards, table.close_menu, view.game.turn - 1)


def resigning(table: "Table") -> None:
    from pawdevice.table.seating import resign

    view = table.referee.view

    def card(seat: int) -> Card:
        return Card(view.names[seat], legend.number(seat), lambda: resign(table.referee, seat))

    cards = [card(seat) for seat in range(1, view.game.seats + 1)]
    show(table, msg("Who resigns?"), cards, lambda: table.go_to("main"), view.game.turn - 1)


def drawing(table: "Table") -> None:
    """Its light stays beside its own words, and the focus starts on Back."""
    from pawdevice.table.seating import agree_draw

    cards = [Card(msg("Yes, a draw"), legend.DRAW, lambda: agree_draw(table.referee))]
    show(table, msg("Does everyone agree?"), cards, lambda: table.go_to("main"), focus=len(cards))


def overrule(table: "Table", sensors: "Sensors") -> None:
    if not sensors.hands.wrong:
        raise Refused(msg("the sensors agree with the game"))
    sensors.hands.overrule()
    table.outbox.say(msg("Those sensors are ignored until they work again."))
    table.close_menu()
