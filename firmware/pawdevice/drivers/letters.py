"""Any text in the display's letters, and cut to fit."""

from pawdevice.drivers.lettering import width_of
from pawrules.seldom import seldom
from pawrules.words import render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules import Manifest
    from pawrules.words import Language

# The plain letter for each of U+00C0 to U+017F.
_LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuytyAaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
    "GgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)


def _plain_sign(code: int) -> str:
    if 0xC0 <= code < 0x180:
        return _LATIN[code - 0xC0]
    return "'" if code == 0x2019 else "?"


def plain(text: str) -> str:
    """Text without accents, and with ? for every other sign that the display lacks."""
    data = text.encode()
    while len(data) > len(text):  # a loop over every sign would be slow on the Pico
        first = max(data)  # in UTF-8, the highest byte begins a sign
        at = data.find(bytes((first,)))
        length = 2 + (first >= 0xE0) + (first >= 0xF0)
        sign = data[at : at + length].decode()
        text = text.replace(sign, _plain_sign(ord(sign)))
        data = text.encode()
    while data and ((code := min(data)) < 32 or (code := max(data)) > 126):
        text = text.replace(chr(code), "?")
        data = text.encode()
    return text


@seldom
def stand_ins(manifest: "Manifest", tags: dict[str, str]) -> list[tuple[str, str]]:
    """Each name that is all in letters which the display lacks, with its seat's own name. The longest come first."""
    given = [(tags.get(f"Name{at + 1}", ""), seat) for at, seat in enumerate(manifest.seats)]
    lacking = [(name, seat) for name, seat in given if plain(name) != name and not plain(name).strip("? ")]
    return sorted(lacking, key=lambda pair: -len(pair[0]))


def displayable(text: str, others: list[tuple[str, str]], language: "Language | None") -> bytes:
    """A message in the display's letters. `others` are the stand-ins for names."""
    text = render(text, language)
    for name, stand_in in others:
        text = text.replace(name, render(stand_in, language))
    return plain(text).encode()


def clipped(text: bytes, width: int) -> bytes:
    """As much of its start as fits in so many pixels."""
    while text and (whole := width_of(text) - 1) > width:
        text = text[: min(len(text) - 1, len(text) * max(0, width) // whole + 1)]
    return text


def wrapped(text: bytes, width: int) -> list[bytes]:
    """In lines that break between words."""
    lines = []
    while text:
        line = clipped(text[: width // 2], width)
        space = text.rfind(b" ", 0, len(line) + 1) if len(line) < len(text) else 0
        lines.append(text[:space] if space > 0 else line)
        text = text[len(lines[-1]) :].lstrip()
    return lines
