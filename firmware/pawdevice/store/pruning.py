"""Removes past games when there are too many, or when the flash is nearly full. It is loaded only while needed."""

from pawdevice.store.files import Files
from pawdevice.store.log import numbers

KEPT_GAMES = 60


def keep_the_newest(files: Files, in_play: int) -> None:
    for number in _past_games(files, in_play)[:-KEPT_GAMES]:
        remove(files, number)


def make_room(files: Files, in_play: int, spared: int) -> bool:
    """If the flash is nearly full, remove the oldest past game, but never the newest. Returns whether one went."""
    older = [number for number in _past_games(files, in_play)[:-1] if number != spared]
    return bool(older) and files.is_nearly_full() and remove(files, older[0])


def remove(files: Files, number: int) -> bool:
    try:
        files.remove(f"games/{number}")
    except OSError:
        return False
    return True


def _past_games(files: Files, in_play: int) -> list[int]:
    return [number for number in numbers(files) if number != in_play]
