"""Games to measure with, and the files that a board holds after playing them."""

import random
import tempfile
from functools import cache
from pathlib import Path

from pawboard.records.match import Match
from pawdevice.store import past_games
from pawdevice.store.files import Files
from pawdevice.store.journal import Journal
from pawrules import CHANCE, layouts
from pawrules.games import BUILT_IN
from pawrules.players import decide

NAMES = {f"Name{seat}": f"Zoë the {seat}th of Kent" for seat in range(1, 7)}
LARGEST = {"Game": "catnap", "Players": "6", "Variations": "nap fight"} | NAMES
_SQUARES = range(1, 127)
LARGEST_RACE = NAMES | {
    "Game": "race",
    "Title": "The longest race that there can ever be",
    "Players": "6",
    "Pieces": "7",
    "Dice": "4",
    "Faces": "1-12",
    "Meet": "bump",
    "Openings": "1+2+3+4>50 12+12+12+12>100",
    "Jumps": " ".join(f"{square}>{square + 1}" for square in _SQUARES[::2]),
    "Again": " ".join(str(square) for square in _SQUARES[1::4]),
    "Safe": " ".join(str(square) for square in _SQUARES[1::2] if square % 10),
    "Layout": layouts.written(layouts.winding(128)),
    **{
        f"Path{seat}": " ".join(map(str, [0, *_SQUARES[seat - 1 :], *_SQUARES[: seat - 1], 127]))
        for seat in range(1, 7)
    },
}
LARGEST_HOUSE = LARGEST | {"Track": "H" + "..S.C.E" * 9, "Layout": layouts.written(layouts.loop(64))}
USUAL = {game: {"Game": game} for game in BUILT_IN} | {"catnap": LARGEST}
USUAL["zoomies"]["Players"] = "4"
OF_ANY_SHAPE = {"race": LARGEST_RACE, "house": LARGEST_HOUSE}  # the largest games that boards' files can make
EVERY = USUAL | OF_ANY_SHAPE


def played(tags: dict[str, str], seed: int) -> Match:
    """A whole game between `normal` computers."""
    return Match(tags, actions_of(tuple(sorted(item for item in tags.items() if item[0] not in NAMES)), seed))


@cache
def actions_of(tags: tuple[tuple[str, str], ...], seed: int) -> list[str]:
    match, dice = Match(dict(tags)), random.Random(seed)
    while (actor := match.game.actor) is not None:
        if actor == CHANCE:
            match.apply(dice.choices(match.game.legal(), match.game.odds())[0])
        else:
            for action in decide(match.game, "normal", dice.randrange(1 << 20)):
                match.apply(action)
    return match.actions


def dawdled(tags: dict[str, str], length: int) -> Match:
    """An unfinished game of some length, in which nobody jumps, hurries or wakes unless they must."""
    for seed in range(100):
        match, dice = Match(tags), random.Random(seed)
        while match.game.actor is not None and len(match.actions) < length:
            legal = match.game.legal()
            slow = [action for action in legal if action in ("go1", "stay", "nap") or "-" in action]
            match.apply(dice.choice(slow or legal))
        if match.game.actor is not None:
            return match
    raise ValueError(f"no such game lasts {length} actions")


def stored(match: Match) -> dict[str, bytes]:
    """The board's folder, by path on the Pico."""
    with tempfile.TemporaryDirectory() as folder:
        empty = Journal(Files(f"{folder}/pawboard"))
        journal = past_games.draft_after(empty, match.tags, random.Random(1).randbytes)
        past_games.take_over(journal, empty)
        for action in match.actions:
            journal.play(action)
            journal.tidy()
        return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).glob("*/*/*")}
