"""A tag as text: `[Name "value"]`, written so that any value reads back, and read as people type it."""

import re
from typing import NamedTuple

from pawboard.records.record import MAX_TAG_LENGTH

# Every repeat is possessive or bounded, so no line takes more than linear time.
_HEAD = re.compile(r"\[\s*+(\w{1,400}+)\s*+[=:]?+\s*+")
_PROPER = re.compile(rf'"((?:\\u[0-9a-f]{{4}}|\\.|[^"\\]){{0,{MAX_TAG_LENGTH}}}+)"\s*+\]')
_BARE = re.compile(rf'([^\[\]"]{{0,{MAX_TAG_LENGTH}}}+)"?+\s*+\](?!\()')
_CLOSES_STRAIGHT = re.compile(r'["”]\s*+\]')
_CLOSES_CURLY = re.compile(r"""[“”‘’'"]\s*+\]""")
_OPENS_CURLY = "“”„‘’'"

# What a line of a text file cannot carry as it is.
_UNSAFE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u200b\ufeff\ud800-\udfff]")
_ESCAPE = re.compile(r'\\(["\\])|\\u([0-9a-f]{4})')


class Tag(NamedTuple):
    name: str
    value: str
    quoted: bool
    end: int  # where in its line it ends


def write_tag(name: str, value: str) -> str:
    escaped = _UNSAFE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", value.replace("\\", "\\\\").replace('"', '\\"'))
    word = re.sub(r"\W", "_", name)
    return f'[{word} "{escaped}"]'


def read_tag(line: str, at: int) -> Tag | None:
    """The tag that begins here, if it is one."""
    head = _HEAD.match(line, at)
    if not head:
        return None
    name, start = head[1], head.end()
    if proper := _PROPER.match(line, start):
        return Tag(name, _unescaped(proper[1]), True, proper.end())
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


def _unescaped(value: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        if escape[1]:
            return escape[1]
        sign = chr(int(escape[2], 16))
        return sign if _UNSAFE.match(sign) else escape[0]

    return _ESCAPE.sub(plain, value)
