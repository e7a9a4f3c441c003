"""The one-page guides: a game's rules, with the lights and the controls below them."""

import textwrap

from pawboard.art import Art
from pawboard.art.frame import dots
from pawboard.art.light_key import CONTROLS, meanings
from pawboard.art.paints import PAINTS
from pawboard.art.svg import DARK, at, mix, rect, text
from pawboard.kit.sheets import Sheets
from pawboard.languages import say
from pawdevice.ui.wording import recoloured
from pawrules.options import Flags, Number, Switch
from pawrules.words import joined, msg, sentence

WIDTH = 186
_SIZE = 3.4
_SECOND_COLUMN = 66


class _Page:
    """Written from the top down, in millimetres."""

    def __init__(self, title: str) -> None:
        self.parts = [text(0, 8, title, 8, anchor="start", bold=True)]
        self.y = 15.0

    def heading(self, words: str) -> None:
        self.parts.append(text(0, self.y + 2.5, words, 4.4, anchor="start", bold=True))
        self.y += 8

    def paragraph(self, words: str, x: float = 0, lead: str = "", lead_x: float = 0) -> None:
        self.parts.append(text(lead_x, self.y, lead, _SIZE, anchor="start", bold=True))
        for line in textwrap.wrap(say(words), int((WIDTH - x) / _SIZE / 0.47)):
            self.parts.append(text(x, self.y, line, _SIZE, anchor="start"))
            self.y += _SIZE * 1.25
        self.y += 1

    def pictures(self, key: tuple[tuple[str, str], ...]) -> None:
        for first in range(0, len(key), 9):
            for number, (label, picture) in enumerate(key[first : first + 9]):
                x = number * 20.6 + 4
                self.parts += [at(x, self.y - 2, dots(picture, 1.5)), text(x + 6, self.y + 10.5, label, 2.6)]
            self.y += 16

    def lights_and_controls(self, palette: str) -> None:
        self.heading(msg("The lights"))
        for colour, look, means, is_faint in meanings(palette):
            fill = mix(colour, "#ffffff", 0.7) if is_faint else colour
            self.parts.append(rect(0.3, self.y - 3.3, 4.2, 4.2, fill, DARK, 0.2, r=1))
            self.paragraph(means, _SECOND_COLUMN, look, 6.5)
        self.heading(msg("The controls"))
        for control, use in CONTROLS:
            self.paragraph(use, 35, control)


def game_guide(sheets: Sheets, art: Art, palette: str) -> None:
    manifest, sprites = art.match.manifest, art.sprites(PAINTS[palette])
    page = _Page(manifest.title)
    shown = list(dict.fromkeys(art.cut_outs()))[:9]
    page.parts += [
        at(WIDTH - 11 * (len(shown) - number), 0, sprites[name], scale=0.1) for number, name in enumerate(shown)
    ]
    page.paragraph(manifest.blurb)
    for number, step in enumerate(art.help(), 1):
        page.paragraph(recoloured(step, palette), 5, str(number))
    choices = [flag.words for option in manifest.options if isinstance(option, Flags) for flag in option.flags]
    choices += [option.words for option in manifest.options if isinstance(option, Switch | Number)]
    if choices:
        page.paragraph(joined([sentence(choice) for choice in choices]), 38, msg("A new game's options"))
    page.pictures(art.PICTURES)
    page.lights_and_controls(palette)
    sheets.add(WIDTH, page.y, *page.parts)


def lights_guide(sheets: Sheets, palette: str) -> None:
    page = _Page(msg("Lights and controls"))
    page.lights_and_controls(palette)
    sheets.add(WIDTH, page.y, *page.parts)
