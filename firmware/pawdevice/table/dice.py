"""Fair dice from random bytes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawrules import Game

_TRIES = 16  # a source that is stuck must not hang the board; a working one all but never needs so many


def roll(game: "Game", urandom: "Callable[[int], bytes]") -> str:
    """What chance does next, at the game's odds."""
    return game.outcome(lot(game.lots(), urandom))


def lot(total: int, urandom: "Callable[[int], bytes]") -> int:
    """A number below `total`. Each is as likely as the others, however many there are."""
    width = 1
    while total > 16 << 8 * (width - 1):  # with four bits to spare, few numbers are passed over
        width += 1
    span = 1 << 8 * width
    fair = span - span % total  # numbers from here on would favour the first outcomes
    for _ in range(_TRIES):
        number = int.from_bytes(urandom(width), "big")
        if number < fair:
            break
    return number % total
