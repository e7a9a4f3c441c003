"""A tag as text: `[Name "value"]`, written so that any value reads back, and read as people type it."""

import re
from typing import NamedTuple

from pawboard.records.record import MAX_TAG_LENGTH, UNSAFE, escaped

# Every repeat is possessive or bounded, so no line takes more than linear time.
_HEAD = re.compile(r"\[\s*+(\w{1,400}+)\s*+[=:]?+\s*+")
_PROPER = re.compile(rf'"((?>(?:\\u[0-9a-f]{{4}}|\\.|[^"\\]){{0,{2 * MAX_TAG_LENGTH}}}))"\s*+\]')
_BARE = re.compile(rf'([^\[\]"]{{0,{MAX_TAG_LENGTH}}}+)"?+\s*+\](?!\()')
_CLOSES_STRAIGHT = re.compile(r'["”]\s*+\]')
_CLOSES_CURLY = re.compile(r"""[“”‘’'"]\s*+\]""")
_OPENS_CURLY = "“”„‘’'"

_ESCAPE = re.compile(r'\\(["\\])|\\u([0-9a-f]{4})')


class Tag(NamedTuple):
    name: str
    value: str
    quoted: bool
    end: int  # where in its line it ends


def write_tag(name: str, value: str) -> str:
    text = escaped(value.replace("\\", "\\\\").replace('"', '\\"'))
    word = re.sub(r"\W", "_", name)
    return f'[{word} "{text}"]'


def read_tag(line: str, at: int) -> Tag | None:
    """The tag that begins here, if it is one."""
    head = _HEAD.match(line, at)
    if not head:
        return None
    name, start = head[1], head.end()
    if proper := _PROPER.match(line, start):
        value = _unescaped(proper[1])
        return Tag(name, value, True, proper.end()) if _fits(value) else None
    opener = line[start : start + 1]
    if opener and opener in '"' + _OPENS_CURLY:
        closes = _CLOSES_STRAIGHT if opener == '"' else _CLOSES_CURLY
        close = closes.search(line, start + 1, start + MAX_TAG_LENGTH + 3)
        if not close:
            return None
        value = line[start + 1 : close.start()]
        return Tag(name, _unescaped(value) if opener == '"' else value, True, close.end())
    bare = _BARE.match(line, start)
    return Tag(name, bare[1].strip(), False, bare.end()) if bare else None


def _fits(value: str) -> bool:
    """A stray backslash is kept, and does not count: `\\a` is one character as typed, and two as written again."""
    return len(value) - min(value.count("\\"), MAX_TAG_LENGTH) <= MAX_TAG_LENGTH


def _unescaped(value: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        if escape[1]:
            return escape[1]
        sign = chr(int(escape[2], 16))
        return sign if UNSAFE.match(sign) else escape[0]

    return _ESCAPE.sub(plain, value)
