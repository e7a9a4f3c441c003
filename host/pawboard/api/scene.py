"""What the page is sent about games, as plain data: the catalogue, a game's art, and its positions."""

import contextlib
import json
import re
from collections import Counter
from typing import NamedTuple, cast
from zlib import crc32

from pawboard.api.contract import (
    Floor,
    Frame,
    HeadStarts,
    History,
    Look,
    Moment,
    Offer,
    Palette,
    Paper,
    Placed,
    Position,
    Seat,
    SetUp,
    Step,
)
from pawboard.api.errands import errands
from pawboard.api.forms import form
from pawboard.art import frame, light_key, shaped
from pawboard.art.base import Art, SeatLine, art_of, spread
from pawboard.art.dice import fish_dice
from pawboard.art.paints import PAINTS, ink_colours, paints_of
from pawboard.art.svg import at
from pawboard.guard import guard
from pawboard.records.listing import head_start_of
from pawboard.records.match import Match
from pawboard.records.notation import notation_of
from pawdevice.entries import PLAYING
from pawdevice.show.lights import in_seats_inks
from pawdevice.table.stages import level_of
from pawdevice.ui import inks
from pawdevice.ui.motions import MOTIONS
from pawdevice.ui.wording import recoloured
from pawrules import CHANCE, Manifest, UnknownGame, catalogue, new_game
from pawrules.options import Seats
from pawrules.words import joined, msg, msg_as

KnownSteps = dict[tuple[int, int], Step]  # by the count and the checksum of the actions up to each

# What a program that reads the page's routes calls each style of ui/inks.py.
_STYLES = "faint royal trace half bright pulse blink bright blink blink blink half blink half trace half".split()  # noqa: SIM905
_FOR_PROGRAMS = re.compile(r"\[%[^\[\]]*\]")  # such as a clock's time, in a comment
_MOST_CHARTED = 24  # kinds of roll
_LONGEST_TURN = 6  # actions that are looked through for the last move


def games() -> list[Offer]:
    """What can be played."""
    found = []
    for manifest in catalogue.manifests():
        with contextlib.suppress(UnknownGame), guard(manifest.id):
            found.append(offer(manifest))
    return found


def offer(manifest: Manifest) -> Offer:
    match = Match(manifest.first_tags())
    art = art_of(match)
    return Offer(
        name=manifest.id,
        title=manifest.title,
        blurb=manifest.blurb,
        help=art.help(),
        form=form(manifest),
        seats=list(manifest.seats),
        seats_by_palette={name: [recoloured(seat, name) for seat in manifest.seats] for name in PAINTS},
        has_dice=bool(match.view.real_dice),
        set_up=_set_up(art),
        head_start=_head_starts(manifest),
        seat_sprites=_seat_sprites(manifest),
        emblem=art.every_sprite("standard")[art.emblem()],
        floor=floor(match, "standard"),
        frame=_frame(match, "standard"),
        squares=[] if match.view.board else list(match.view.squares()),
        needs_real_pieces=manifest.needs_real_pieces,
        needs_a_board=manifest.needs_a_board(),
    )


def _head_starts(manifest: Manifest) -> HeadStarts | None:
    option = head_start_of(manifest)
    if not option:
        return None
    return HeadStarts(tag=option.tag, steps=[option.describe(step + 1) for step in range(len(option.scores))])


def _seat_sprites(manifest: Manifest) -> list[str]:
    fullest = {option.tag: str(option.high) for option in manifest.options if isinstance(option, Seats)}
    art = art_of(Match(manifest.first_tags() | fullest))
    sprites = art.every_sprite("standard")
    return [sprites[art.seat(seat + 1).sprite] for seat in range(art.match.game.seats)]


def _set_up(art: Art) -> SetUp | None:
    if not art.SET_UP:
        return None
    sprites = art.every_sprite("standard")
    return SetUp(
        kinds=[(name, words, sprites[name]) for name, words in art.SET_UP.items()],
        squares={cell: art.place(cell) for cell in art.match.view.squares()},
        start=placed(art.match)["pieces"],
    )


def placed(match: Match) -> Placed:
    return Placed(pieces={piece.cell: piece.sprite for piece in art_of(match).pieces()}, seat=match.game.turn)


def _frame(match: Match, palette: str) -> Frame:
    manifest = match.manifest
    either = msg_as("between the two meanings of a word on the frame", ", or ")
    places = frame.places(manifest, palette).items()
    words = {cell: joined([place.words, place.for_new_game], either) for cell, place in places}
    return Frame(art=frame.frame(manifest, palette), words=words)


def motions() -> dict[int, tuple[int, list[int]]]:
    return {style >> 4: (period, list(levels)) for style, (period, levels) in MOTIONS.items()}


def palettes() -> dict[str, Palette]:
    return {name: _palette(name) for name in inks.PALETTES}


def _palette(name: str) -> Palette:
    return Palette(inks=list(ink_colours(name)), key=light_key.meanings(name), fish_dice=fish_dice(PAINTS[name]))


def paper(match: Match, palette: str, photo: str = "") -> Paper:
    art = art_of(match)
    sprites = art.every_sprite(palette)
    laid = floor(match, palette, photo, on_paper=True)
    return Paper(floor=laid["ground"] + laid["lines"], pieces=[sprites[name] for name in art.cut_outs()])


def look_key(match: Match, palette: str) -> int:
    """Return a number that changes whenever the art may have changed."""
    options = [match.tags.get(tag) for tag in match.manifest.rule_tags()]
    return crc32(json.dumps([match.game.name, options, palette]).encode())


def floor(match: Match, palette: str, photo: str = "", on_paper: bool = False) -> Floor:
    art = art_of(match)
    board, (left, top) = art.board, shaped.corner_on_the_page(art.board)
    ground, lines = (at(left, top, layer) if left or top else layer for layer in art.floor(on_paper, photo))
    return Floor(
        key=look_key(match, palette),
        ground=ground,
        lines=lines,
        is_grid=not match.view.board,
        places=[(left + x, top + y) for x, y in map(board.place, range(len(board)))],
        square=board.square,
    )


def look(match: Match, palette: str, photo: str = "") -> Look:
    """A game's art and rules. Its drawings have their words in the language that is being spoken."""
    art = art_of(match)
    return {
        **floor(match, palette, photo),
        "title": match.title,
        "sprites": art.every_sprite(palette),
        "paints": list(paints_of(match.manifest, palette)),
        "frame": _frame(match, palette),
        "rules": [(title, [recoloured(line, palette) for line in lines]) for title, lines in art.rules() if lines],
    }


def lights(cells: bytes | bytearray, palette: str) -> list[tuple[str, str]]:
    """Each light's colour, and the name of its style."""
    colours = ink_colours(palette)
    return [(colours[code & inks.INK], _STYLES[code >> 4] if code & inks.INK else "") for code in cells]


def marks_for_a_hand(cells: bytes | bytearray) -> dict[str, list[int]]:
    """Where the lights say to lift a piece, to put one, and to take one off."""
    codes = list(enumerate(cells[: -inks.IN_THE_DOME]))
    return {
        "chosen": [cell for cell, code in codes if code == inks.MOVE_FROM],
        "target": [cell for cell, code in codes if code & inks.STYLE in (inks.PUT, inks.TURN_OVER)],
        "offered": [cell for cell, code in codes if code in (inks.CHOICE, inks.FOCUS)],
        "refused": [cell for cell, code in codes if code in (inks.TAKE_OFF, inks.WHY_NOT)],
    }


def position(match: Match) -> Position:
    art = art_of(match)
    return Position(
        name=match.game.name,
        title=match.title,
        count=len(match.actions),
        over=match.winners is not None,
        pieces=spread(art.pieces(), art.board),
        alarms=list(match.view.alarms()),
        labels=art.labels(),
        seats=[_seat(match, seat, art.seat(seat)) for seat in range(1, match.game.seats + 1)],
        dice=art.dice(),
        rolls=match.rolls[-1],
    )


def _seat(match: Match, seat: int, line: SeatLine) -> Seat:
    return {
        "sprite": line.sprite,
        "facts": line.facts,
        "name": match.view.names[seat],
        "level": match.tags.get(f"Computer{seat}", ""),
        "side": art_of(match).sides()[seat - 1],
        "turn": match.winners is None and seat == match.view.asked_seat(),
        "won": seat in (match.winners or ()),
        **line.more,
    }


def last_step(match: Match) -> Step:
    """The last action, with what the page should act out for it, and the position that it led to."""
    _, step = match.step(len(match.actions) - 1)
    art, before = art_of(match), match.glimpse(len(match.actions) - 1)
    return Step(
        call=match.call(-1),
        effects=art.effects(step),
        lessons=_lessons(match, art.event_topics(step)),
        errands=errands(art_of(before).pieces(), art),
        by_chance=step.actor == CHANCE,
        by_computer=bool(level_of(before.view, before.view.asked_seat())),
        rolled_itself=step.actor == CHANCE and before.view.rolls_itself(),
        position=position(match),
        turn=match.turns[-1],
    )


def _lessons(match: Match, topics: list[str]) -> list[tuple[str, str]]:
    known = art_of(match).lessons()
    return [(topic, recoloured(known[topic], match.view.palette)) for topic in topics if topic in known]


def question_lessons(match: Match) -> list[tuple[str, str]]:
    return _lessons(match, art_of(match).topics() if match.winners is None else [])


def arrows(steps: list[Step]) -> list[list[int]]:
    """The paths of the last turn that had any, from its steps."""
    found: list[list[int]] = []
    mover = None
    for step in reversed(steps):
        paths = [effect["path"] for effect in step["effects"] if effect["kind"] == "walk"]
        if paths and found and step["turn"] != mover:
            break
        if paths:
            found, mover = paths + found, step["turn"]
    return found


def recent_steps(match: Match, known: KnownSteps) -> list[Step]:
    """The last few actions. `known` keeps them from one call to the next, by their counts and checksums."""
    total = len(match.actions)
    keys = [(count, match.chains[count]) for count in range(max(1, total - _LONGEST_TURN + 1), total + 1)]
    for key in known.keys() - keys:
        del known[key]
    for count, chain in keys:
        if (count, chain) not in known:
            known[count, chain] = last_step(_just_after(match, count))
    return [known[key] for key in keys]


def _just_after(match: Match, count: int) -> Match:
    """The game just after an action. That of the newest needs no copy, whose cost grows with the game."""
    if count == len(match.actions) and match.result == PLAYING:
        return match
    then = match.upto(count)
    then.result = PLAYING
    return then


def moment(match: Match, count: int, palette: str) -> Moment:
    """A stored game after some of its actions, with the lights that the board showed then."""
    then = match.upto(count)
    then.use_palette(palette)
    then.view.dome = True  # the call names the dice
    picture = then.view.final_picture()
    cells = picture or then.view.paint(0)
    for cell, code in (
        then.view.marks(then.step(len(then.actions) - 1)[1], False) if then.actions and not picture else ()
    ):
        cells[cell] = code
    return {
        **position(then),
        "lights": lights(cast(bytearray, in_seats_inks(cells, then.view.inks)), palette),
        "inset": art_of(then).is_picture(cells),
        "arrows": arrows(recent_steps(then, {})),
        "call": then.call(-1) if then.actions else msg("The start."),
        "comments": _comments(then),
        "standing": then.standing(),
    }


class PublicShow(NamedTuple):
    """The lights and the sound that follow from a game alone."""

    codes: list[int]
    lights: list[tuple[str, str]]
    tune: tuple[int, str]
    is_shaped: bool = False


def public_show(match: Match | None, palette: str) -> PublicShow:
    if not match:
        return PublicShow([0] * inks.LIGHTS, lights(bytes(inks.LIGHTS), palette), (0, ""))
    cells, tunes = cast(bytearray, in_seats_inks(match.view.paint(0), match.view.inks)), ["win"]
    if match.winners is None and match.actions:
        view, step = match.step(len(match.actions) - 1)
        tunes = [beat.tune for beat in view.show(step) if beat.tune]
    tune = tunes[0] if tunes and match.actions else ""
    heard = (len(match.actions) + (match.result != PLAYING), tune)
    return PublicShow(list(cells), lights(cells, palette), heard, bool(match.view.board))


def _comments(match: Match) -> list[str]:
    """Return the comments after the last action, without variations, which stand in round brackets."""
    notes = match.notes.get(len(match.actions), [])
    texts = [_FOR_PROGRAMS.sub("", note[1:-1]).strip() for note in notes if note.startswith("{")]
    return [f"“{text}”" for text in texts if text]


def history(match: Match, palette: str, photo: str = "") -> History:
    """The lead after each action, and how the dice fell against their odds."""
    match.use_palette(palette)
    game = new_game(match.tags)
    dice = tuple(game.legal()) if game.actor == CHANCE and len(game.legal()) <= _MOST_CHARTED else ()
    odds = dict(zip(dice, game.odds(), strict=False))
    scores = [game.scores()]
    for action in match.actions:
        game.apply(action)
        scores.append(game.scores())
    seen = Counter(action for action in match.actions if action in odds)
    seats = range(game.seats)
    return {
        "look": look(match, palette, photo),
        "suffix": notation_of(match.game.name).SUFFIX,
        "count": len(match.actions),
        "names": match.view.names[1:],
        "paints": list(paints_of(match.manifest, palette)),
        "is_practice": match.tags.get("Practice") == "on",
        "is_open": match.winners is None,
        "faces": [match.view.short_face(face) for face in dice],
        "leads": [[row[seat] - max(row[:seat] + row[seat + 1 :], default=0) for row in scores] for seat in seats],
        "dice": [(face, seen[face], seen.total() * odds[face] / sum(odds.values())) for face in dice],
    }
