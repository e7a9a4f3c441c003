"""The menus that start a game. They are made from the games' manifests."""

from pawdevice.menus.cards import show, switch_label
from pawdevice.menus.offered import boards_on, games_on
from pawdevice.store.kept import people, remembered
from pawdevice.table import stages
from pawdevice.table.intents import MOVES_FOCUS
from pawdevice.table.questions import Card
from pawdevice.table.tags import with_changes
from pawdevice.ui import legend, pictures
from pawdevice.ui.inks import GREEN
from pawdevice.ui.wording import level_name, seat_name
from pawrules import catalogue, grid
from pawrules.games import BUILT_IN
from pawrules.options import Flag, Flags, FromFile, Number, Seats, Switch
from pawrules.players import LEVELS
from pawrules.words import capitalised, joined, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawdevice.table.questions import Callback
    from pawdevice.table.table import Table
    from pawrules import Manifest


def which_game(table: "Table") -> None:
    """Pawboard's own games have their places on the frame. Added games come under More games, by their pictures."""
    games = games_on(table.settings)
    own = [game for game, _, _ in games if game in BUILT_IN]
    cards = [_game_card(table, listed, legend.GAMES[BUILT_IN.index(listed[0])]) for listed in games[: len(own)]]
    if games[len(own) :] or boards_on(table):
        cards.append(Card(msg("More games"), legend.MORE_GAMES, lambda: _more_games(table), pictures=(pictures.PLAY,)))
    dice = pictures.number(6)
    cards.append(Card(msg("Just the popper"), legend.JUST_DICE, lambda: table.go_to("just_dice"), pictures=dice))
    last = table.referee.journal.tags.get("Game", games[0][0] if games else "")
    back = (lambda: table.go_to("main")) if table.referee.stage == stages.IDLE else table.close_menu
    show(table, msg("Which game?"), cards, back, own.index(last) if last in own else len(own) * (last not in BUILT_IN))


def _more_games(table: "Table") -> None:
    games = [listed for listed in games_on(table.settings) if listed[0] not in BUILT_IN]
    titles, last = boards_on(table), table.referee.journal.tags
    cards = [_board_card(table, title, at + 1) for at, title in enumerate(titles)]
    cards += [_game_card(table, listed, None) for listed in games]
    is_last = [title == last.get("Title") for title in titles] + [listed[0] == last.get("Game") for listed in games]
    show(table, msg("More games"), cards, lambda: which_game(table), is_last.index(True) if any(is_last) else 0)


def _last_players(manifest: "Manifest", last: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in manifest.lasting(last).items() if name[:-1] in ("Name", "Coach")}


def _board_card(table: "Table", title: str, number: int) -> Card:
    def choose() -> None:
        from pawdevice.menus.own_boards import tags_of

        tags, last = tags_of(table, title), table.referee.journal.tags
        manifest = catalogue.manifest(tags["Game"])
        Options(table, manifest, with_changes(tags, _last_players(manifest, last))).open()

    return Card(title, None, choose, pictures=pictures.number(number), ink=GREEN)


def _game_card(table: "Table", listed: tuple[str, str, str], cell: int | None) -> Card:
    game, title, picture = listed

    def choose() -> None:
        manifest, last = catalogue.manifest(game), table.referee.journal.tags
        tags = with_changes(manifest.first_tags(), _last_players(manifest, last))
        if last.get("Game") == game:
            tags = manifest.lasting(last)
        if table.uses_frame():  # the frame has no words for a head start, so nobody could see it or take it away
            tags = with_changes(tags, {option.tag: "" for option in manifest.options if option.is_of_the_seats})
        Options(table, manifest, tags).open()

    return Card(title, cell, choose, pictures=(picture,), ink=GREEN)


class Options:
    """The menu of one game's options and players. Each card changes the tags, and comes back here."""

    def __init__(self, table: "Table", manifest: "Manifest", tags: dict[str, str]) -> None:
        self._table = table
        self._manifest = manifest
        self._tags = tags

    def open(self, focus_on: int | None = None) -> None:
        """
        The focus starts on a cell, or else on the first card. That is Start, unless a tap only moves the focus on.
        A tap takes Start even then, so there it comes after all the others.
        """
        table, manifest = self._table, self._manifest
        go = Card(msg("Start"), legend.GO, self._start, pictures=(pictures.PLAY,))
        starts_first = bool(table.can & MOVES_FOCUS)
        cards = [go] if starts_first else []
        rules: list[Card] = []
        seats = len(manifest.seats)
        for column, option in enumerate(legend.options(manifest)):
            card = self._card(option, column)
            if card:
                card.cell = column if column < grid.SIDE else None
                card.pictures = (option.picture or pictures.PLAY,)
                comes_first = isinstance(option, Seats) or not table.has_display  # in a list, the players lead
                (cards if comes_first else rules).append(card)
            if isinstance(option, Seats):
                seats = option.read(self._tags)
        cards += [self._seat_card(seat) for seat in range(1, seats + 1)] + rules
        cells = [card.cell for card in cards]
        focus = cells.index(focus_on) if focus_on in cells else 0
        show(
            table,
            manifest.title_of(self._tags),
            cards,
            lambda: which_game(table),
            focus,
            about=manifest.id,
            last=None if starts_first else go,
        )

    def _start(self) -> None:
        from pawdevice.table.arranging import start  # the menus have no room for it until now

        start(self._table.referee, self._tags)

    def _changing(self, changes: dict[str, str], cell: int | None) -> "Callback":
        def change() -> None:
            self._tags = with_changes(self._tags, changes)
            self.open(cell)

        return change

    def _card(self, option: object, cell: int) -> Card | None:
        if isinstance(option, Switch):
            on = option.read(self._tags)
            return _switch(option.label, on, self._changing({option.tag: "off" if on else "on"}, cell))
        if isinstance(option, Flag):
            return _switch(option.label, self._is_on(option.name), lambda: self._toggle(option, cell))
        if isinstance(option, Number) and (not option.goes_with or self._is_on(option.goes_with)):
            value = option.read(self._tags)
            return Card(joined([option.label, str(value)], ": "), cell, lambda: self._ask_number(option, value))
        if isinstance(option, FromFile):
            return self._file_card(option, cell)
        return None

    def _is_on(self, flag: str) -> bool:
        return flag in self._manifest.flags(self._tags)

    def _toggle(self, flag: Flag, cell: int) -> None:
        """A number that goes with a flag is asked for as soon as that is turned on."""
        for option in self._manifest.options:
            if isinstance(option, Flags) and flag in option.flags:
                self._tags = with_changes(self._tags, {option.tag: option.toggled(self._tags, flag)})
        for number in self._manifest.numbers_of(flag) if self._is_on(flag.name) else ():
            self._tags[number.tag] = str(number.suggested)
            return self._ask_number(number, number.suggested)
        return self.open(cell)

    def _ask_number(self, option: Number, now: int) -> None:
        """Small numbers are beside the left edge, and a larger default stands under the option's own words."""
        own_cell = legend.options(self._manifest).index(option)
        every = range(option.low, option.highest(self._tags) + 1)
        values = [value for value in every if legend.number(value)]
        if option.suggested not in values:
            values = list(every)
        elif option.default not in values:
            values.append(option.default)
        cards = []
        for value in values:
            cell = legend.number(value) or (own_cell if value == option.default else None)
            changes = {option.tag: str(value)}
            if isinstance(option, Seats):  # a head start may be for a seat that is gone
                changes.update({other.tag: "" for other in self._manifest.options if other.is_of_the_seats})
            choose = self._changing(changes, own_cell)
            cards.append(Card(joined([option.label, str(value)], ": "), cell, choose, pictures=pictures.number(value)))
        focus = values.index(now) if now in values else 0
        show(
            self._table,
            msg("{option}?", option=option.label),
            cards,
            lambda: self.open(own_cell),
            focus,
            about=self._manifest.id,
        )

    def _file_card(self, option: FromFile, cell: int) -> Card | None:
        kept = remembered(self._table.referee.journal.files, self._manifest.id)
        if option.tag in self._tags:
            return Card(
                msg("{label}: your own", label=option.label), cell, self._changing(dict.fromkeys(option.tags, ""), cell)
            )
        if option.tag in kept:
            own = {tag: kept.get(tag, "") for tag in option.tags}
            return Card(msg("{label}: standard", label=option.label), cell, self._changing(own, cell), on=False)
        return None

    def _seat_card(self, seat: int) -> Card:
        name = seat_name(self._manifest, self._tags, seat, self._table.settings["palette"])
        level = self._tags.get(f"Computer{seat}", "")
        cell = legend.number(seat)

        def ask() -> None:
            kinds = ("",) + LEVELS
            cards = [
                Card(_player(kind), place, self._changing({f"Computer{seat}": kind}, cell))
                for kind, place in zip(kinds, legend.PLAYERS)
            ]
            if not self._table.uses_frame():
                cards += self._more_for(seat, cell)
            following = (kinds.index(level) + 1) % len(kinds)
            show(
                self._table,
                msg("Who plays {name}?", name=name),
                cards,
                lambda: self.open(cell),
                following,
                seat,
                self._manifest.id,
            )

        return Card(_seat_label(name, level), cell, ask, bool(level), pictures.number(seat), seat)

    def _more_for(self, seat: int, cell: int | None) -> list[Card]:
        """With a display: the last players by name, a coach, and a head start."""
        cards = []
        for name in people(self._table.referee.journal.files):
            changes = {tag: "" for tag in self._tags if tag[:-1] == "Name" and self._tags[tag] == name}
            changes.update({f"Name{seat}": name, f"Computer{seat}": ""})
            cards.append(Card(name, None, self._changing(changes, cell)))
        has_coach = f"Coach{seat}" in self._tags
        cards.append(
            _switch(msg("Coach"), has_coach, self._changing({f"Coach{seat}": "" if has_coach else "on"}, cell))
        )
        for option in self._manifest.options:
            if option.is_of_the_seats:
                cards.append(self._head_start_card(option, seat, cell))
        return cards

    def _head_start_card(self, option: "Any", seat: int, cell: int | None) -> Card:
        steps = option.read(self._tags, len(self._manifest.seats))
        words = [msg("none")] + [option.describe(step + 1) for step in range(len(option.scores))]

        def card(step: int) -> Card:
            chosen = steps[: seat - 1] + [step] + steps[seat:]
            value = " ".join([str(each) for each in chosen]) if any(chosen) else ""
            return Card(capitalised(words[step]), None, self._changing({option.tag: value}, cell))

        def ask() -> None:
            cards = [card(step) for step in range(len(words))]
            show(self._table, option.label, cards, lambda: self.open(cell), steps[seat - 1])

        return Card(joined([option.label, words[steps[seat - 1]]], ": "), None, ask)


def _player(level: str) -> str:
    return msg("Computer, {level}", level=level_name(level)) if level else msg("A person")


def _seat_label(name: str, level: str) -> str:
    if level:
        return msg("{name}: computer, {level}", name=name, level=level_name(level))
    return msg("{name}: a person", name=name)


def _switch(label: str, on: bool, callback: "Callback") -> Card:
    return Card(switch_label(label, on), None, callback, on)
