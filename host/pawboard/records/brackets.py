"""Tells a tag from a note in square brackets."""

import re

from pawboard.records.endings import CLOSING_WORDS
from pawboard.records.headers import Header
from pawboard.records.record import is_general
from pawboard.records.tag_text import Tag
from pawrules import catalogue

_LIKE_A_TAG = re.compile(r"""\[\s*+[A-Z]\w*+\s*+=?\s*+["“]""")
_BEGIN_A_RECORD = ("event", "game")


def looks_like_a_tag(line: str, at: int) -> bool:
    """Then a fault in it is named. Otherwise it can pass for a note."""
    return bool(_LIKE_A_TAG.match(line, at))


def is_a_tag(tag: Tag, header: Header, stands_first: bool, among_moves: bool) -> bool:
    """A bracket `stands_first` at the start of a line, or right after a tag."""
    is_rule = header.is_rule(tag.name)
    is_known = is_rule or is_general(tag.name)
    is_capital = tag.name[0].isupper()
    if tag.quoted:
        return is_known or not among_moves or (stands_first and is_capital)
    if not (stands_first and tag.value) or _reads_as_words(tag, is_rule):
        return False
    if among_moves:
        return is_rule or tag.name.lower() in _BEGIN_A_RECORD
    return is_known or (is_capital and bool(header.written))


def _reads_as_words(tag: Tag, is_rule: bool) -> bool:
    """Such as [White resigns], [Black to play] and [Game over]."""
    value = tag.value.lower()
    if tag.name.lower() == "game":
        return value not in catalogue.GAMES and not value[0].isdigit()
    is_sentence = tag.value[0].islower() and " " in value
    return not is_rule and (is_sentence or bool(CLOSING_WORDS.match(f"{tag.name} {value}")))
