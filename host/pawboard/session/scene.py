"""What the page is sent: games and the live table as plain data."""

import json
from collections import Counter
from typing import Any
from zlib import crc32

from pawboard.art.base import art_of, spread
from pawboard.art.paints import PAINTS, ink_colours
from pawboard.records.match import Match
from pawboard.session.forms import form
from pawboard.session.mirror import Mirror
from pawdevice.table.painter import Words
from pawdevice.ui import inks, screen
from pawrules import CHANCE, catalogue, new_game

Data = dict[str, Any]

CALLS = 400  # the most that the live page lists
_STYLES = ("faint", "royal", "trace", "half", "bright", "pulse", "blink", "")


def games() -> list[Data]:
    """What can be played."""
    found = []
    for manifest in catalogue.manifests():
        art = art_of(Match(manifest.first_tags()))
        found.append(
            {
                "name": manifest.id,
                "title": manifest.title,
                "blurb": manifest.blurb,
                "help": art.HELP or [manifest.blurb],
                "form": form(manifest),
                "seats": manifest.seats,
                "emblem": art.sprites(PAINTS["standard"])[art.emblem()],
            }
        )
    return found


def look_key(match: Match, palette: str) -> int:
    """It changes whenever the art may have."""
    options = [match.tags.get(tag) for tag in match.manifest.rule_tags()]
    return crc32(json.dumps([match.game.name, options, palette]).encode())


def look(match: Match, palette: str) -> Data:
    """A game's art. It holds no text of a user's, so the page may take it as markup."""
    art = art_of(match)
    return {
        "key": look_key(match, palette),
        "ground": art.ground(False),
        "lines": art.lines(False),
        "sprites": art.sprites(PAINTS[palette]),
    }


def lights(cells: bytes | bytearray, palette: str) -> list[tuple[str, str]]:
    inked = ink_colours(palette)
    return [(inked[code & inks.INK], _STYLES[(code & inks.STYLE) >> 4] if code & inks.INK else "") for code in cells]


def position(match: Match) -> Data:
    art, game, winners = art_of(match), match.game, match.winners
    seats = [
        {"sprite": line.sprite, "facts": line.facts}
        | line.more
        | {"name": match.view.names[seat], "level": match.tags.get(f"Computer{seat}", "")}
        | {"turn": winners is None and seat == (game.actor or game.turn), "won": seat in (winners or ())}
        for seat, line in enumerate(map(art.seat, range(1, game.seats + 1)), 1)
    ]
    return {
        "name": game.name,
        "title": match.title,
        "count": len(match.actions),
        "over": winners is not None,
        "pieces": spread(art.pieces()),
        "labels": art.labels(),
        "seats": seats,
        "dice": art.dice(),
        "rolls": match.rolls[-1],
    }


def live(mirror: Mirror, trouble: str) -> Data:
    match = mirror.match
    words = Words(mirror.stage, mirror.note, mirror.prompt, mirror.label, mirror.scores)
    state: Data = {
        "ready": bool(mirror.greeting and mirror.stamp),
        "trouble": trouble,
        "stamp": mirror.stamp,
        "lights": lights(mirror.cells, mirror.palette),
        "display": screen.layout(words, screen.stand_ins(match.view) if match else []),
        "tune": mirror.tunes,
        "game": None,
    } | dict(zip(("stage", "note", "prompt", "label"), words, strict=False))
    if match:
        count, actor = len(match.actions), match.game.actor
        asked = match.winners is None and mirror.stage in (("choose", "show") if actor else ("dice",))
        choices = art_of(match).choices() if asked and not match.tags.get(f"Computer{actor}") else []
        state["game"] = position(match) | {
            "inset": mirror.stage == "dice" or art_of(match).is_picture(mirror.cells),
            "tags": match.tags,
            "standing": match.standing(),
            "calls": [match.call(at) for at in range(max(0, count - CALLS), count)],
            "choices": [(action, match.view.describe(action)) for action in choices],
        }
    return state


def moment(match: Match, count: int, palette: str) -> Data:
    """A stored game after some of its actions, with the lights that the board showed then."""
    then = match.upto(count)
    then.view.dome = True  # the call names the dice
    cells = then.view.paint(0, False)
    for cell, code in then.view.marks(then.step(len(then.actions) - 1)[1], False) if then.actions else ():
        cells[cell] = code
    call = then.call(len(then.actions) - 1) if then.actions else "The start."
    shown = {"lights": lights(cells, palette), "inset": art_of(then).is_picture(cells)}
    return position(then) | shown | {"call": call, "standing": then.standing()}


def history(match: Match, palette: str) -> Data:
    """The lead after each action, and how the dice fell against their odds."""
    game = new_game(match.tags)
    dice = tuple(game.legal()) if game.actor == CHANCE else ()
    odds = dict(zip(dice, game.odds(), strict=False))
    scores = [game.scores()]
    for action in match.actions:
        game.apply(action)
        scores.append(game.scores())
    seen = Counter(action for action in match.actions if action in odds)
    return {
        "look": look(match, palette),
        "count": len(match.actions),
        "names": match.view.names[1:],
        "paints": PAINTS[palette],
        "leads": [[row[seat] - max(row[:seat] + row[seat + 1 :]) for row in scores] for seat in range(game.seats)],
        "dice": [(face, seen[face], seen.total() * odds[face] / sum(odds.values())) for face in dice],
    }
