"""What a board says about its table, apart from the game itself: its question, its last call, and a few facts."""

import json
from typing import Any, NamedTuple

from pawboard.languages import heard
from pawdevice.wire import unquote


def messages_in(english: list[str], rest: list[str]) -> list[str]:
    """Words of a line in English, as messages if the word after them has those."""
    texts = [unquote(word) for word in english]
    plain: Any = json.loads(unquote(rest[0])) if rest else []
    if not (isinstance(plain, list) and len(plain) == len(texts)):
        return texts
    return [heard(form, text) for form, text in zip(plain, texts, strict=True)]


class Facts(NamedTuple):
    """What the board's `table` line says."""

    real_dice: bool = False
    menu_game: str = ""
    hinted: str = ""
    real_pieces: bool = True
    grades: tuple[str, ...] = ()  # a coach's: the stamp that they are for, and a letter for each legal action
