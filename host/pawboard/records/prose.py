"""Tells titles, sentences and remarks from moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pawboard.records.endings import CLOSING_WORDS, RESULT
from pawboard.records.notation import Notation, is_some_games_action

_NUMBER = re.compile(r"[0-9]++[.…]++")
_WORD = re.compile(r"[0-9]++[.…]++(?![0-9]++\.)|\S++")
_MENTIONED = re.compile(rf"{_NUMBER.pattern}|((?>(?:(?!{_NUMBER.pattern})[^\s,;])+))")
_AROUND_A_WORD = "()[]\"'“”‘’,;.!?*"
_MISTYPED_MOVE = re.compile(r"[0-9][-–x]|[-–x][0-9]")
_PLAIN_WORDS = re.compile(r"\s*+[^\W\d_][^\[\]{}()*]{0,200}+")
_LETTERS = re.compile(r"([^\W\d_]++(?>(?:['’-][^\W\d_]++)*))(?![0-9])[,.:!?]?+\s*+")
_LINKING = ("and", "then", "next", "now", "forced", "best", "finally")
_WEIGHING = re.compile(
    r"\b(?:if|or|not|nor|never|instead|rather|than|else|otherwise|unless|also|too|is|was|are|were|would|could|should"
    r"|might|may|can|better|stronger|weaker|worse|safer|loses|try|tried|missed|see|compare|same|possible|playable"
    r"|threat\w*+|prevent\w*+|avoid\w*+|intend\w*+|expect\w*+|hop(?:ing|ed)|alternative\w*+|var|variation)\b|n['’]t\b",
    re.IGNORECASE,
)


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


def remark_at(line: str, at: int, notation: Notation) -> int:
    """Where a few words that stand among the moves end, or 0. One odd word is more likely a mistyped action."""
    words: list[str] = []
    end = at
    while (word := _LETTERS.match(line, end)) and not notation.may_be_mistyped(word[1]):
        if words and CLOSING_WORDS.match(line, end):
            break
        words.append(word[1].lower())
        end = word.end()
    is_run_into_a_move = line[:at][-1:].isdigit()
    return end if len(words) > 1 or (words and (is_run_into_a_move or words[0] in _LINKING)) else 0


def weighs_moves(text: str) -> bool:
    """Whether words speak of moves that might be played, rather than of those that were."""
    return bool(_WEIGHING.search(text))


def moves_in(text: str, notation: Notation) -> Iterator[str]:
    """The actions that a text mentions."""
    for word in _MENTIONED.finditer(text):
        bare = (word[1] or "").strip(_AROUND_A_WORD)
        if bare and not RESULT.fullmatch(bare) and notation.is_action(bare):
            yield bare


def has_only_moves(text: str, notation: Notation) -> bool:
    """Apart from move numbers, marks, note letters and results."""
    words = [word.strip(_AROUND_A_WORD) for word in re.split(r"[\s,;]++", _NUMBER.sub(" ", text))]
    return all(len(word) < 2 or RESULT.fullmatch(word) or _begins_with_move(word, 0, notation) for word in words)
