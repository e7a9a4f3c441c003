"""Any text in the display's letters, and cut to fit."""

from pawdevice.drivers.lettering import width_of
from pawdevice.ui import font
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


def _letter(sign: str) -> int:
    """The code of a sign's own glyph, or else of the nearest."""
    if sign in font.MORE:
        return font.AFTER_ASCII + font.MORE.index(sign)
    if 0xC0 <= ord(sign) < 0x180:
        return ord(_LATIN[ord(sign) - 0xC0])
    if sign in "„“”«»":
        return ord('"')
    return ord("'" if sign == "’" else "?")


def plain(text: str) -> bytes:
    """In the display's letters: some lose their accents, and every other sign that it lacks becomes ?."""
    data = text.encode().replace(b"\x7f", b"?")
    while data and (code := min(data)) < 32:  # a loop over every sign would be slow on the Pico
        data = data.replace(bytes((code,)), b"?")
    while data and (first := max(data)) >= 0xC0:  # in UTF-8, such a byte begins a sign. No glyph's code is so high
        at = data.find(bytes((first,)))
        sign = data[at : at + 2 + (first >= 0xE0) + (first >= 0xF0)]
        data = data.replace(sign, bytes((_letter(sign.decode()),)))
    return data


def stand_ins(manifest: "Manifest", tags: dict[str, str]) -> list[tuple[str, str]]:
    """Each name that is all in letters which the display lacks, with its seat's own name. The longest come first."""
    given = [(tags.get(f"Name{at + 1}", ""), seat) for at, seat in enumerate(manifest.seats)]
    lacking = [(name, seat) for name, seat in given if plain(name) != name.encode() and not plain(name).strip(b"? ")]
    return sorted(lacking, key=lambda pair: -len(pair[0]))


def displayable(text: str, others: list[tuple[str, str]], language: "Language | None") -> bytes:
    """A message in the display's letters. `others` are the stand-ins for names."""
    text = render(text, language)
    for name, stand_in in others:
        text = text.replace(name, render(stand_in, language))
    return plain(text)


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
