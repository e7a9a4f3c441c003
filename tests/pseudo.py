"""A pseudo-language: every message in Cyrillic letters, so that any Latin word which is left has bypassed it."""

import re
import string

from babel.messages.pofile import read_po, write_po

from pawboard.languages import catalogues

CODE = "bg"
_LETTERS = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + len(string.ascii_letters)))))


def _disguised(english, letters):
    parts = re.split(r"(\{[^}]+\})", english)
    return "".join(part if part.startswith("{") else part.translate(letters) for part in parts)


def install(home, letters=_LETTERS):
    """Put its catalogue where a translator would, and return it as a language."""
    with catalogues.TEMPLATE.open("rb") as file:
        catalogue = read_po(file, locale=CODE)
    for entry in catalogue:
        if entry.id:
            forms = [_disguised(form, letters) for form in (entry.id if entry.pluralizable else [entry.id])]
            entry.string = tuple(forms) if entry.pluralizable else forms[0]
    (home / "locale").mkdir(parents=True, exist_ok=True)
    with (home / f"locale/{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
    return catalogues.installed()[CODE]


def english_in(text):
    """The product's name is the same in every language."""
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"Pawboard"}
