"""The menus that start a game. They are made from the games' manifests."""

from pawdevice.store.kept import remembered
from pawdevice.table import stages
from pawdevice.table.referee import with_changes
from pawdevice.ui import icons, menus, pictures
from pawdevice.ui.inks import GREEN, RED, SEATS
from pawdevice.ui.questions import Card
from pawrules import catalogue
from pawrules.options import Flags, FromFile, Number, Seats, Switch, Text
from pawrules.players import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawrules import Manifest


def which_game(table: "Table") -> None:
    last = table.referee.journal.tags
    manifests = catalogue.manifests()
    cards, focus = [], 0
    for at, manifest in enumerate(manifests):
        tags = manifest.first_tags()
        if last.get("Game") == manifest.id:  # the same again, but from the start
            once = [option.tag for option in manifest.options if isinstance(option, Text)] + ["Date"]
            tags, focus = {name: value for name, value in last.items() if name not in once}, at
        cards.append(Card(manifest.title, (manifest.picture,), at % SEATS + 1, Options(table, manifest, tags).open))
    back = (lambda: menus.main(table)) if table.referee.stage == stages.IDLE else table.close_menu
    menus.show(table, "Which game?", cards, back, focus)


class Options:
    """The menu of one game's options and players. Each card changes the tags, and opens the menu again."""

    def __init__(self, table: "Table", manifest: "Manifest", tags: dict[str, str]) -> None:
        self._table = table
        self._manifest = manifest
        self._tags = tags
        self._cards: list[Card] = []

    def open(self, focus: int = 0) -> None:
        table, manifest = self._table, self._manifest
        self._cards = [Card("Start", (pictures.PLAY,), GREEN, lambda: table.referee.start(self._tags))]
        seats = len(manifest.seats)
        for option in manifest.options:
            if isinstance(option, Switch):
                on = option.read(self._tags)
                self._add_switch(option.label, option.picture, on, {option.tag: "off" if on else "on"})
            elif isinstance(option, Flags):
                for flag in option.flags:
                    on = flag.name in option.read(self._tags)
                    self._add_switch(flag.label, flag.picture, on, {option.tag: option.toggled(self._tags, flag)})
            elif isinstance(option, Number):
                self._add_number(option)
            elif isinstance(option, FromFile):
                self._add_file(option)
            if isinstance(option, Seats):
                seats = option.read(self._tags)
        for seat in range(1, seats + 1):
            self._add_seat(seat)
        menus.show(table, manifest.title, self._cards, lambda: which_game(table), focus)

    def _add(self, label: str, shown: list[str], ink: int, changes: dict[str, str]) -> None:
        at = len(self._cards)

        def change() -> None:
            self._tags = with_changes(self._tags, changes)
            self.open(at)

        self._cards.append(Card(label, shown, ink, change))

    def _add_switch(self, label: str, picture: str, on: bool, changes: dict[str, str]) -> None:
        if on:
            self._add(f"{label}: on", [picture or icons.YES], GREEN, changes)
        else:
            self._add(f"{label}: off", [picture or icons.NO, icons.NO], RED, changes)

    def _add_number(self, option: Number) -> None:
        if option.goes_with and option.goes_with not in self._manifest.flags(self._tags):
            return
        value = option.read(self._tags)
        following = value + 1 if value < option.high else option.low
        shown = ([option.picture] if option.picture else []) + pictures.number(value)
        self._add(f"{option.label}: {value}", shown, GREEN, {option.tag: str(following)})

    def _add_file(self, option: FromFile) -> None:
        kept = remembered(self._table.referee.journal.files, self._manifest.id)
        if option.tag in self._tags:
            self._add(f"{option.label}: your own", [option.picture], GREEN, dict.fromkeys(option.tags, ""))
        elif option.tag in kept:
            own = {tag: kept.get(tag, "") for tag in option.tags}
            self._add(f"{option.label}: standard", [option.picture, icons.NO], RED, own)

    def _add_seat(self, seat: int) -> None:
        name = self._tags.get(f"Name{seat}") or self._manifest.seats[seat - 1]
        tag = f"Computer{seat}"
        level = self._tags.get(tag)
        if level:
            rank = LEVELS.index(level) + 1
            following = (LEVELS + ("",))[rank]
            self._add(f"{name}: computer, {level}", [icons.ROBOT] + pictures.number(rank), seat, {tag: following})
        else:
            self._add(f"{name}: a person", [icons.PERSON], seat, {tag: LEVELS[0]})
