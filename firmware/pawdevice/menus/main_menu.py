"""The board's main menu."""

from pawdevice.menus.cards import has_menus, show, switch_label
from pawdevice.table.questions import Card
from pawdevice.ui import legend
from pawrules.catalogue import load
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.inputs.controls import Controls
    from pawdevice.table.questions import Callback
    from pawdevice.table.table import Table

BRIGHTNESSES = (10, 25, 50, 75, 100)


class Menus:
    """Each method opens one menu, and `Table.go_to` takes its name. A menu's code is loaded only when it opens."""

    def __init__(self, table: "Table", controls: "Controls") -> None:
        self._table = table
        self._controls = controls

    def main(self) -> None:
        if has_menus(self._table):
            _main(self._table, self._controls)
        elif self._table.referee.has_game():
            self._table.referee.undo()
        else:
            self.games()

    def games(self) -> None:
        """A board of any shape cannot show a menu. So with no display, the popper at its end starts it again."""
        table, referee = self._table, self._table.referee
        if table.picture().board and not table.has_display and referee.winners() is not None:
            from pawdevice.table.arranging import start

            start(referee, referee.view.manifest.lasting(referee.journal.tags))
            return
        self._make_room("games")
        if has_menus(self._table):
            from pawdevice.menus.new_game import which_game

            which_game(self._table)
        else:
            from pawdevice.menus.no_menu import invite

            invite(self._table)

    def just_dice(self) -> None:
        from pawdevice.menus.just_dice import usual_dice, which_dice

        (which_dice if has_menus(self._table) else usual_dice)(self._table)

    def self_test(self) -> None:
        self._make_room("self_test")
        from pawdevice.menus.selftest import SelfTest

        self._table.open_menu(SelfTest(self._table, self._controls))

    def calibrate_touch(self) -> None:
        self._make_room("calibrate_touch")
        from pawdevice.menus.touch_check import TouchCalibration

        assert self._controls.sheet
        self._table.open_menu(TouchCalibration(self._table, self._controls.sheet, self._table.close_menu))

    def _make_room(self, name: str) -> None:
        if self._table.referee.has_game():
            self._table.referee.park(for_a_menu=True)
            self._table.referee.loader.claim_room_for_a_menu(name)


def _about_the_game(name: str, *given: object) -> "Callback":
    """Calls a function of about_the_game.py, which is loaded only then."""
    return lambda: load("pawdevice.menus.about_the_game:" + name)(*given)


def _main(table: "Table", controls: "Controls", focus: int = 0) -> None:
    """The cards go along the bottom of the frame, and then up its right side."""
    referee, settings = table.referee, table.settings
    has_game = referee.has_game()
    cards = []
    if has_game:
        cards.append(Card(msg("Undo"), legend.UNDO, referee.undo))
        cards.append(Card(msg("Hint"), legend.HINT, table.hint))
        cards.append(Card(msg("Scores"), legend.SCORES, _about_the_game("scores", table)))
    cards.append(Card(msg("New game"), legend.NEW_GAME, lambda: table.go_to("games")))
    if not table.uses_frame():  # the frame has it among the games
        cards.append(Card(msg("Just the popper"), None, lambda: table.go_to("just_dice")))
    if has_game and referee.winners() is None:
        cards.append(Card(msg("Resign"), legend.RESIGN, _about_the_game("resigning", table)))
        cards.append(Card(msg("Agree a draw"), legend.DRAW, _about_the_game("drawing", table)))
    cards.append(Card(msg("Test the board"), legend.TEST, lambda: table.go_to("self_test")))
    if controls.sheet and not table.uses_frame():
        cards.append(Card(msg("Calibrate touch"), None, lambda: table.go_to("calibrate_touch")))
    if sensors := controls.sensors:
        overrule = _about_the_game("overrule", table, sensors)
        cards.append(Card(msg("The pieces are right"), legend.PIECES_ARE_RIGHT, overrule))

    def add_setting(label: str, cell: int | None, name: str, value: bool | int | str, on: bool = True) -> None:
        at = len(cards)

        def change() -> None:
            table.referee.store_setting(name, value)
            _main(table, controls, at)

        cards.append(Card(label, cell, change, on))

    if settings["palette"] == "standard":
        add_setting(msg("Colours: standard"), legend.COLOURS, "palette", "colour-blind")
    else:
        add_setting(msg("Colours: colour-blind"), legend.COLOURS, "palette", "standard")
    brighter = [level for level in BRIGHTNESSES if level > settings["brightness"]] or BRIGHTNESSES
    add_setting(
        msg("Brightness: {per_cent}%", per_cent=settings["brightness"]),
        legend.BRIGHTNESS,
        "brightness",
        brighter[0],
    )
    for title, cell, name in ((msg("Sound"), legend.SOUND, "sound"), (msg("Real dice"), legend.REAL_DICE, "real_dice")):
        on = settings[name]
        add_setting(switch_label(title, on), cell, name, not on, on)
    if not table.uses_frame():
        languages = (("en", "English"), ("es", "Español"), ("de", "Deutsch"))
        now = [code for code, _ in languages].index(settings["language"])
        add_setting(
            msg("Language: {language}", language=languages[now][1]),
            None,
            "language",
            languages[(now + 1) % len(languages)][0],
        )
    show(table, msg("Menu"), cards, table.close_menu, focus)
