"""CATNAP on the page and on paper."""

from functools import cache
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from pawboard.art import effects, signs
from pawboard.art.base import Art, Die, Piece, SeatLine
from pawboard.art.paints import paints_of
from pawboard.art.play_kit import PlayKit
from pawboard.games.catnap import figures, floor, pictures, play_kit, teaching, things
from pawboard.games.catnap.accounts import HEADINGS, accounts, changes
from pawdevice.views import Step
from pawdevice.views.catnap import doing, mover_names, story
from pawdevice.views.catnap.lights import CatnapView
from pawrules.games.catnap import OWN_HOUSE, rules
from pawrules.games.catnap import pictures as on_lights
from pawrules.games.catnap.rules import CARDS, PETER, Cat
from pawrules.words import joined, msg, msg_as, plural

_TWINS, _GRANNY = (("penny", "Py"), ("peter", "Pr")), (("granny", "Gr"),)  # each one's sprite and initials
_TOPICS = {
    rules.START: "who starts",
    rules.CALL: "the call",
    rules.GO: "the move",
    rules.PENNY: "the twins",
    rules.PAY: "pay or miss",
    rules.NAP: "nap or token",
    rules.WAKE: "stay or wake",
    rules.FIGHT: "a fight",
}


class _Figure(NamedTuple):
    """Someone in the house."""

    sprite: str
    name: str
    initial: str
    cell: int


@cache
def _label(square: int, mark: str) -> str:
    """The words for an empty square. Every state that a page is sent has all of them."""
    return joined([msg("Square {square}", square=square) if square else msg("The bed"), doing(mark)], ", ")


class CatnapArt(Art):
    SOLIDS = "pawboard.games.catnap.solids:figures"
    SQUARE_SIGNS: ClassVar[dict[str, str]] = things.DOINGS | figures.people()
    SIGNS = msg("After a score, Z is a nap's pot, and two bars are turns to miss.")
    PICTURES = (
        (msg("Tokens, or pay"), on_lights.COIN),
        (msg("Miss a turn"), on_lights.PAUSE),
        (msg("Nap, or the pot"), on_lights.SLEEP),
        (msg("Wake"), on_lights.SUN),
        (msg("Fight"), on_lights.CLAWS),
        (msg("Lives, or peace"), on_lights.HEART),
        (msg("Granny"), on_lights.GRANNY),
        (msg("Home"), on_lights.HOUSE),
        (msg("End card"), on_lights.END_CARD),
    )

    @property
    def view(self) -> CatnapView:
        assert isinstance(self.match.view, CatnapView)
        return self.match.view

    def ground(self, paper: bool) -> str:
        if self.view.board:
            return floor.on_a_sheet(self.view.game.house, self.board, paper)
        return floor.ground(self.view.game.house.track, self.view.cell, paper)

    def lines(self, paper: bool) -> str:
        if self.view.board:
            return floor.signs_on_a_sheet(self.view.game.house, self.board, paper)
        return floor.lines(self.view.game.house, self.view.cell, paper)

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        cats = {f"cat{seat}": figures.cat(seat, paint) for seat, paint in enumerate(paints, 1)}
        napping = {f"cat{seat}-napping": figures.cat(seat, paint, "asleep") for seat, paint in enumerate(paints, 1)}
        cards = {f"card-{card}": things.card_picture(card) for card in CARDS}
        kept = {"token": signs.TOKEN, "life": signs.HEART, "miss": signs.HOURGLASS, "card": things.CARD_BACK}
        return cats | napping | figures.people() | cards | kept | pictures.of_a_sum()

    def play_kit(self, palette: str) -> PlayKit | None:
        return play_kit.kit(paints_of(self.match.manifest, palette))

    def cut_outs(self) -> list[str]:
        return [f"cat{seat}" for seat in range(1, 7)] + list(figures.people())

    def _cast(self) -> list[_Figure]:
        view, game = self.view, self.view.game
        cats = [
            _Figure(f"cat{cat.seat}", view.names[cat.seat], view.names[cat.seat][0], view.cell[cat.square])
            for cat in game.cats
            if cat.place or game.on_its_way(cat)
        ]
        movers = zip(self._movers(), mover_names(game), game.movers, strict=True)
        return cats + [_Figure(sprite, name, initials, view.cell[at]) for (sprite, initials), name, at in movers]

    def _movers(self) -> tuple[tuple[str, str], ...]:
        return _GRANNY if self.view.game.house.mommy else _TWINS

    def pieces(self) -> list[Piece]:
        napping = {f"cat{cat.seat}": f"cat{cat.seat}-napping" for cat in self.view.game.cats if cat.pot}
        return [Piece(napping.get(figure.sprite, figure.sprite), figure.sprite, figure.cell) for figure in self._cast()]

    def labels(self) -> list[str]:
        labels, cast = [""] * len(self.board), self._cast()
        for square, mark in enumerate(self.view.game.house.track):
            cell = self.view.cell[square]
            labels[cell] = joined([_label(square, mark), *(it.name for it in cast if it.cell == cell)], ", ")
        return labels

    def emblem(self) -> str:
        return "cat1"

    def place(self, cell: int) -> str:
        square = self.view.cell.index(cell)
        return msg("square {square}", square=square) if square else msg("the bed")

    def marks(self) -> list[str]:
        marks, cast = [""] * len(self.board), self._cast()
        for square, mark in enumerate(self.view.game.house.track):
            cell = self.view.cell[square]
            here = "".join(figure.initial for figure in cast if figure.cell == cell)
            marks[cell] = f"({here})" if here else f"{square}{mark.strip('.')}"
        return marks

    def seat(self, seat: int) -> SeatLine:
        game = self.view.game
        cat = game.cats[seat - 1]
        line = SeatLine(f"cat{seat}", [self._wealth(cat)])
        if cat.pot:
            line.facts.append(msg("napping, pot {pot}", pot=cat.pot))
        if cat.skips and game.on_its_way(cat):
            line.facts.append(plural("misses {count} turn", "misses {count} turns", count=cat.skips))
        if cat.place:
            line.facts.append(msg("home {place}", place=story.ordinal(cat.place)))
        line.more["pile"] = ("life", cat.lives) if game.house.lives else ("token", cat.tokens)
        badges = {"sum-naps": cat.pot, "miss": cat.skips and game.on_its_way(cat), "sum-place": cat.place}
        line.more["badges"] = [sprite for sprite, is_due in badges.items() if is_due]
        if game.winners is not None:
            account = accounts(self.match)[seat - 1]
            line.more["rank"] = 1 + sum(game.standing(other) > game.standing(cat) for other in game.cats)
            line.more["sum"] = [(HEADINGS[heading], amount) for heading, amount in account.items()]
            card = f"card-{CARDS[cat.card - 1]}"
            line.more["sum_sprites"] = [card if heading == "card" else f"sum-{heading}" for heading in account]
        return line

    def _wealth(self, cat: Cat) -> str:
        if not self.view.game.house.lives:
            return plural("{count} token", "{count} tokens", count=cat.tokens)
        return plural("{count} life", "{count} lives", count=cat.lives) if cat.lives else msg_as("of the game", "out")

    def dice(self) -> list[Die]:
        """The last die, with Penny's beside it if that was Peter's. Or the card that is to be drawn."""
        if self.view.game.phase == rules.CARD and self.match.winners is None:
            return [Die("card")]
        rolls = [events[0] for events in self.match.events[-8:] if events[0].kind == "roll"]
        if not rolls:
            return [Die("d6")]
        return [Die(f"d{roll.pips}") for roll in rolls[-2 if rolls[-1].phase == PETER else -1 :]]

    def effects(self, step: Step) -> list[effects.Effect]:
        view, game = self.view, self.view.game
        found = []
        for number, event in enumerate(step.events, 1):
            if event.kind == "go":
                found.append(effects.walk(f"cat{event.seat}", view.cell[event.start : event.end + 1]))
            elif event.kind == "walk":
                way = 1 if event.steps > 0 else -1
                squares = [(event.start + way * at) % game.house.size for at in range(abs(event.steps) + 1)]
                found.append(effects.walk(self._movers()[event.mover][0], [view.cell[at] for at in squares]))
            elif event.kind in ("passed", "landed"):
                found.append(effects.alarm(view.cell[event.square]))
            if news := pictures.news(view, event, list(step.events[number:])):
                found.append(news)
            for seat, _, amount in changes(event, [cat.tokens for cat in game.cats]):
                found.append(effects.score(view.cell[game.cats[seat - 1].square], seat, amount))
        return found

    def help(self) -> list[str]:
        return teaching.basics(self.view.game.house)

    def lessons(self) -> dict[str, str]:
        return teaching.lessons(self.view.game.house)

    def rules(self) -> list[tuple[str, list[str]]]:
        tags = self.match.tags
        rulings = teaching.rulings(self.view.game.house, is_standard=not set(OWN_HOUSE.tags) & tags.keys())
        return [
            (msg("The game"), self.help()),
            (msg("Variations in this game"), [teaching.VARIATIONS[flag] for flag in self.match.manifest.flags(tags)]),
            (msg("Pawboard's rulings, where the printed sheet is silent or differs"), rulings),
        ]

    def topics(self) -> list[str]:
        return [_TOPICS.get(self.view.game.phase, "")]

    def event_topics(self, step: Step) -> list[str]:
        """What a landing costs depends on whether the cat was busy."""
        topics = []
        for event, following in zip_longest(step.events, step.events[1:]):
            if event.kind != "landed":
                topics.append(event.kind)
            elif self.view.game.house.busy(event.square):
                topics.append("landed on a busy cat")
            elif following and following.kind == "owes":
                topics.append("landed with no token")
        return topics

    def is_picture(self, cells: bytes | bytearray) -> bool:
        return not self.view.board and not all(cells[cell] for cell in self.view.cell)

    def picture_of(self, action: str) -> str:
        return pictures.answer(self.view, action) if self.view.game.actor else super().picture_of(action)

    def pointers(self) -> list[list[list[int]]]:
        """Both ways at the call, and then the chosen one until the twins or Granny have walked."""
        game, ways = self.view.game, pictures.WAYS.values()
        if game.phase == rules.CALL:
            return [pictures.first_steps(self.view, way) for way in ways]
        if not rules.CALL < game.phase <= (rules.GRANNY if game.house.mommy else PETER):
            return []
        return [pictures.first_steps(self.view, way) if way == game.way else [] for way in ways]

    def subjects(self) -> list[str]:
        about = {rules.PENNY: ["penny"], PETER: ["peter"], rules.GRANNY: ["granny"]}
        about |= {rules.CARD: ["card"], rules.PARRY: ["sum-fights"]}
        about[rules.CALL] = [sprite for sprite, _ in self._movers()]
        return super().subjects() + about.get(self.view.game.phase, [])

    def choices(self) -> list[str]:
        return list(self.view.game.legal()) if self.view.game.actor else super().choices()
