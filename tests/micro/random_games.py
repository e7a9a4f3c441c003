"""Plays seeded games, with some turns by computers, and prints a checksum of everything that happened in each."""

from binascii import crc32

from bench import Noise
from pawdevice.views import Step, view_of
from pawrules import new_game
from pawrules.players import LEVELS, decide

GAMES = [{"Game": name, "MustJump": must} for name in ("popper", "checkers") for must in ("on", "off")] + [
    {"Game": "catnap", "Players": str(2 + at % 5), "Variations": variations, "PileUp": "on" if at & 1 else "off"}
    for at, variations in enumerate(("", "nap", "fight", "mommy", "lives", "nap fight mommy"))
]

for seed in range(100):
    tags, rng, total, length = GAMES[seed % len(GAMES)], Noise(seed), 0, 0
    game = new_game(tags)
    view = view_of(game, tags)
    while game.actor is not None:
        thinks = game.actor and not rng.below(40)
        for action in decide(game, rng.pick(LEVELS), seed) if thinks else [rng.pick(game.legal())]:
            calls = view.tell(Step(game.actor, action, game.apply(action), []))
            words = [action, game.snapshot()] + list(game.legal()) + calls
            total, length = crc32(" ".join(map(str, words)).encode() + view.paint(0), total), length + 1
    print(seed, length, game.winners, total)
