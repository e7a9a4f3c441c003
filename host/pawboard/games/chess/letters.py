"""The pieces' letters in a record: English, German or Spanish, or English in small letters."""

import re

from pawrules import BadOption
from pawrules.words import msg

# King, queen, rook, bishop, knight and pawn. English comes first, so an R that is alone in its record is a rook.
_ALPHABETS = ("KQRBNP", "KDTLSB", "RDTACP")
LETTERS = "".join(sorted(set("".join(_ALPHABETS))))
EITHER = "|"  # between the two things that one word may mean

_SURELY_A_SMALL_PIECE = re.compile(r"[kqrn]|b[a-h][1-8]$|b[a-h][x-]?[a-h][1-8]|bx[b-h](?<![ac])[1-8]")
_PAWN_OR_BISHOP = re.compile(r"b[x-]?[ac][1-8]")
_ONLY_A_BISHOP = re.compile(r"b[a-h]?[x-]?[a-h][1-8]|b[a-h][1-8][x-]?[a-h][1-8]")


def in_english(words: list[str]) -> list[str]:
    """Put a record's moves into English letters. All its letters together say which language it is in."""
    used = {letter for word in words if word[:1] != "Z" for letter in word if letter in LETTERS}
    alphabet = next((alphabet for alphabet in _ALPHABETS if used <= set(alphabet)), None)
    if not alphabet:
        letters = " ".join(sorted(used))
        reason = msg("the piece letters {letters} are not all English, all German or all Spanish", letters=letters)
        raise BadOption("Game", reason)
    if not any(word[0] in used for word in words if word) and any(map(_SURELY_A_SMALL_PIECE.match, words)):
        return [_with_its_bishop(word) for word in words]
    english = str.maketrans(alphabet, _ALPHABETS[0])
    return [word.translate(english) for word in words]


def _with_its_bishop(word: str) -> str:
    """Spell a move in small letters both ways if its b could be a bishop or a pawn's column."""
    if _PAWN_OR_BISHOP.fullmatch(word):
        return f"{word}{EITHER}B{word[1:]}"
    return f"B{word[1:]}" if _ONLY_A_BISHOP.fullmatch(word) else word
