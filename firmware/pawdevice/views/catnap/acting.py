"""CATNAP's events, acted out on the lights."""

from pawdevice.ui import pictures
from pawdevice.ui.inks import DIE, GREEN, RED, WHY_NOT
from pawdevice.views import Beat
from pawdevice.views.catnap import DIE_INKS, MOVER_INKS
from pawdevice.views.view import TUMBLE_MS
from pawrules.games.catnap import pictures as signs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Protocol

    from pawdevice.views.catnap.story import Story
    from pawrules.events import Event
    from pawrules.games.catnap.rules import Cat, Catnap

    class Setting(Protocol):
        """What the acting needs of CATNAP's view."""

        game: Catnap
        cell: list[int]
        has_display: bool

        def house(self, movers: list[int], beat: int) -> bytearray: ...
        def tumble(self, face: str, cells: bytearray) -> list[Beat]: ...
        def story(self) -> Story: ...
        def ranked(self) -> list[Cat]: ...
        def score_words(self, seat: int) -> str: ...


PICTURE_MS = 500
GLANCE_MS = 340  # for what comes up in nearly every turn
READING_MS = 800
STEP_MS = TUMBLE_MS
CAUGHT_MS = 420

# Events that are shown by a picture alone, with their tunes.
_GLANCES = {
    "token": (signs.COIN, "good"),
    "cuddle": (signs.GRANNY, "good"),
    "paid": (signs.COIN, "bad"),
    "owes": (signs.PAUSE, "bad"),
    "skipped": (signs.PAUSE, "bad"),
}
# Events that change one of a cat's numbers: its picture, the number, the tune.
_NEWS = {
    "wake": (signs.COIN, "tokens", "good"),
    "nap": (signs.SLEEP, "pot", "good"),
    "stay": (signs.SLEEP, "pot", "good"),
    "spoiled": (signs.SLEEP, "pot", "bad"),
    "life": (signs.HEART, "lives", "bad"),
    "home": (signs.HOUSE, "place", "crown"),
    "starts": (pictures.PLAY, "seat", "good"),
}


def beats(view: "Setting", events: "Sequence[Event]") -> "Iterator[Beat]":
    movers = list(view.game.movers)  # where they are shown, which lags behind the game until each has walked
    for event in events:
        if event.kind == "walk":
            movers[event.mover] = event.start
    story = view.story()
    for at, event in enumerate(events):
        words = story.tell(events[at : at + 2])[0]
        if event.kind == "roll" and view.has_display:
            yield from view.tumble(str(event.pips), view.house(movers, 0))
            yield Beat(0 if event.phase in DIE_INKS else PICTURE_MS, view.house(movers, 0), words)
        elif event.kind == "roll":
            yield from _roll(event)
        elif event.kind == "walk":
            yield from _walk(view, event, movers, words)
        elif event.kind in ("passed", "landed"):
            cells = view.house(movers, 0)
            cells[view.cell[event.square]] = WHY_NOT
            yield Beat(CAUGHT_MS, cells, words, "no")
        elif view.has_display:
            yield _read_out(view, event, movers, words)
        else:
            yield from _news(view, event, words)


def _read_out(view: "Setting", event: "Event", movers: list[int], words: str) -> Beat:
    """What would be pictures is a moment to read the display. The call stays there afterwards."""
    pictured = next(_news(view, event, words))
    return Beat(READING_MS if pictured.ms and words else 0, view.house(movers, 0), words, pictured.tune)


def _pictures(shown: "Sequence[str]", ink: int, words: str, tune: str, ms: int = PICTURE_MS) -> "Iterator[Beat]":
    for at, picture in enumerate(shown):
        yield Beat(ms, pictures.draw(picture, ink), words, "" if at else tune)


def _roll(roll: "Event") -> "Iterator[Beat]":
    ms = GLANCE_MS if roll.phase in DIE_INKS else PICTURE_MS  # a walk shows its die again
    return _pictures((signs.FACES[roll.pips - 1],), DIE_INKS.get(roll.phase, roll.seat), "", "pop", ms)


def _walk(view: "Setting", walk: "Event", movers: list[int], words: str) -> "Iterator[Beat]":
    way = 1 if walk.steps > 0 else -1
    for step in range(1, abs(walk.steps) + 1):
        movers[walk.mover] = square = (walk.start + way * step) % view.game.house.size
        cells = view.house(movers, 0)
        cells[view.cell[square]] = MOVER_INKS[walk.mover] | DIE
        yield Beat(STEP_MS, cells, words, "tick")


def _news(view: "Setting", event: "Event", words: str) -> "Iterator[Beat]":
    game = view.game
    if event.kind in _GLANCES:
        picture, tune = _GLANCES[event.kind]
        yield from _pictures((picture,), event.seat, words, tune, GLANCE_MS)
    elif event.kind in _NEWS:
        picture, field, tune = _NEWS[event.kind]
        value = getattr(game.cats[event.seat - 1], field)
        yield from _pictures([picture] + pictures.number(value), event.seat, words, tune)
    elif event.kind == "card":
        ink, tune = (GREEN, "good") if event.value > 0 else (RED, "bad")
        yield from _pictures((signs.END_CARD,), event.seat, "", "pop")
        yield from _pictures(pictures.number(f"{event.value:+d}"), ink, words, tune)
        yield from _pictures([signs.COIN] + pictures.number(game.cats[event.seat - 1].tokens), event.seat, words, "")
    elif event.kind == "fought":
        for seat in (event.seat, event.rival):
            shown = [signs.CLAWS] + pictures.number(game.cats[seat - 1].tokens)
            yield from _pictures(shown, seat, words, "good" if seat == event.winner else "bad")
    elif event.kind == "over":
        for cat in reversed(view.ranked()):
            shown = [signs.CAT] + pictures.number(game.scores()[cat.seat - 1])
            yield from _pictures(shown, cat.seat, view.score_words(cat.seat), "move")
    else:
        yield Beat(tune="move")
