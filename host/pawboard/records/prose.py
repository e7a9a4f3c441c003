"""Tells a title or a sentence from a line of moves."""

import re
from typing import NamedTuple

from pawboard.records.notation import Notation, is_some_games_action

_NUMBER = re.compile(r"[0-9]++[.…]++")
_WORD = re.compile(r"[0-9]++[.…]++(?![0-9]++\.)|\S++")
_AROUND_A_WORD = "()[]\"'“”‘’,;.!?*"
_MISTYPED_MOVE = re.compile(r"[0-9][-–x]|[-–x][0-9]")
_PLAIN_WORDS = re.compile(r"\s*+[^\W\d_][^\[\]{}()*]{0,200}+")


class Sentence(NamedTuple):
    """
    A line of prose. `moves` are the actions that it mentions, if any of them may be meant. If it `leads_in` to
    them they are surely meant, and the line goes on with them at `end`.
    """

    end: int
    moves: list[str]
    leads_in: bool


def is_heading(line: str, notation: Notation) -> bool:
    """Whether a line is several words, and none of them an action."""
    words = line.split() if _PLAIN_WORDS.fullmatch(line) else []
    return len(words) > 1 and not any(notation.is_action(word.strip(_AROUND_A_WORD)) for word in words)


def sentence_in(line: str, notation: Notation) -> Sentence | None:
    """The prose with which a line begins, where a game's moves could also begin. None if it begins with moves."""
    words = [word for word in _WORD.finditer(line) if not _NUMBER.fullmatch(word[0])]
    if not words or words[0][0][0] in "[{(%;" or _begins_with_move(line, words[0].start(), notation):
        return None
    if all(is_some_games_action(word[0]) or _begins_with_move(line, word.start(), notation) for word in words[:2]):
        return None  # a record that lacks its Game tag
    position = next((at for at, word in enumerate(words) if notation.loose_tag(line, word.start())), 0)
    if position:
        return Sentence(words[position - 1].end(), [], True)
    is_move = [_begins_with_move(line, word.start(), notation) for word in words]
    if not any(is_move):
        return Sentence(len(line), [], False)
    first = is_move.index(True)
    before = line[: words[first].start()]
    introduced = ":" in words[first - 1][0][-1:] or bool(_NUMBER.fullmatch(before.split()[-1]))
    if _MISTYPED_MOVE.search(words[first - 1][0]) or (first == 1 and not introduced and not words[0][0].isalpha()):
        return None
    is_run = is_move[first : first + 2] == [True, True] and sum(is_move) * 2 > len(words) - first
    if introduced or is_run:
        return Sentence(words[first - 1].end(), [], True)
    moves = [word[0].strip(_AROUND_A_WORD) for word in words]
    return Sentence(len(line), [move for move in moves if notation.is_action(move)], False)


def _begins_with_move(line: str, at: int, notation: Notation) -> bool:
    if notation.MOVE and notation.MOVE.match(line, at):
        return True
    word = line[at : at + 80].split(maxsplit=1)[0]
    return word[0] != "(" and notation.is_action(word.strip(_AROUND_A_WORD))
