"""Checksummed lines of printable words, as the link and the journal both write them."""

from binascii import crc32, unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

LINE_LIMIT = 480  # bytes in a line of the link
TAG_LIMIT = 48  # tags that one command can gather
TAG_LENGTH = 360  # bytes in each word of them
_PIECE = 100  # characters of a value that is too long for one word. Quoted, ASCII is at most three times as long


def spaced(words: "Iterable[object]") -> str:
    """Words with spaces between them. On a Pico, `str` would copy a word that is a string already."""
    return " ".join([word if isinstance(word, str) else str(word) for word in words])


def seal(*words: object) -> bytes:
    """Words as a line, with its checksum."""
    data = spaced(words).encode()
    return data + f"*{crc32(data):08x}\n".encode()


def unseal(line: bytes) -> list[str] | None:
    """A line's words, or None if it is damaged."""
    line = line.strip()
    data = line[:-9]
    if not data or line[-9:] != f"*{crc32(data):08x}".encode() or max(data) > 126:
        return None
    return data.decode().split() or None


def quote(text: str) -> str:
    """Any text as one word: a space is +, other bytes that need it are %XX, and nothing at all is a lone %."""
    data = text.replace("%", "%25").replace("+", "%2B").replace(" ", "+").encode()
    if not data:
        return "%"
    while (byte := max(data)) > 126 or (byte := min(data)) < 33:  # a loop over every byte would be slow on the Pico
        data = data.replace(bytes((byte,)), f"%{byte:02X}".encode())
    return data.decode()


def clipped(text: str, room: int, keeps_its_end: bool = False) -> str:
    """A text as a word of at most `room` bytes. If it is too long, its start is kept, or else its end."""
    while len(word := quote(text)) > room:
        cut = len(text) // 8 + 1
        text = text[cut:] if keeps_its_end else text[:-cut]
    return word


def unquote(word: str) -> str:
    pieces = word.replace("+", " ").encode().split(b"%")
    return (pieces[0] + b"".join([unhexlify(piece[:2]) + piece[2:] for piece in pieces[1:]])).decode()


def tag_words(tags: dict[str, str]) -> "Iterator[str]":
    """Each is NAME=VALUE. A long value goes on in words of the form NAME+=MORE."""
    for name in sorted(tags):
        value = tags[name]
        is_short = len(value) < TAG_LENGTH and len(name) + len(quote(value)) < TAG_LENGTH
        step = TAG_LENGTH if is_short else _PIECE
        for at in range(0, len(value) or 1, step):
            yield name + ("+=" if at else "=") + quote(value[at : at + step])


def read_tags(words: "Iterable[str]", into: dict[str, str] | None = None) -> dict[str, str]:
    tags = {} if into is None else into
    for word in words:
        name, _, value = word.partition("=")
        begun = tags.get(name[:-1], "") if name.endswith("+") else ""
        tags[name.rstrip("+")] = begun + unquote(value)
    return tags


class Lines:
    """Gathers bytes into lines. One that is too long is dropped whole, so memory stays bounded."""

    def __init__(self) -> None:
        self._partial: bytes | None = b""

    def feed(self, data: bytes) -> list[bytes]:
        lines = []
        for number, piece in enumerate(data.replace(b"\r", b"\n").split(b"\n")):
            if number:
                if self._partial:
                    lines.append(self._partial)
                self._partial = b""
            if self._partial is not None:
                self._partial = self._partial + piece if len(self._partial) + len(piece) <= LINE_LIMIT else None
        return lines
