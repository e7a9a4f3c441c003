"""How the journal and the link write an action, a result and a point in a game."""

from binascii import crc32
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules import Game

# A result is how the players ended a game that the rules had not: one of these two, or a `resignation`.
PLAYING = "-"
DRAW = "draw"

# One point of one game: the board's number for it, how many actions it has, their checksum, and its result.
Stamp = namedtuple("Stamp", ("game", "length", "chain", "result"))
NO_GAME = Stamp(0, 0, 0, PLAYING)


def write_entry(actor: int, action: str) -> str:
    """An action with who took it: a seat, or 0 for chance."""
    return f"{actor}:{action}"


def actor_of(entry: str) -> int:
    return int(entry[0])


def action_of(entry: str) -> str:
    return entry[2:]


def extend_chain(chain: int, action: str) -> int:
    """The checksum of a game's actions, with one more."""
    return crc32((action + " ").encode(), chain)


def write_stamp(stamp: Stamp) -> str:
    return f"{stamp.game}.{stamp.length}.{stamp.chain:08x}.{stamp.result}"


def read_stamp(word: str) -> Stamp:
    game, length, chain, result = word.split(".")
    return Stamp(int(game), int(length), int(chain, 16), result)


def resignation(seat: int) -> str:
    return f"resign{seat}"


def who_resigned(result: str) -> int:
    """The seat, or 0 for any other result."""
    return int(result[-1]) if result.startswith("resign") else 0


def winners_of(game: "Game", result: str) -> list[int] | None:
    """The winning seats, by the rules or by the result. None while the game goes on."""
    if result == PLAYING:
        return game.winners
    if result == DRAW:
        return []
    return [seat for seat in range(1, game.seats + 1) if seat != who_resigned(result)]
