"""The one-page guides: one turn in pictures, the rules, and the lights and controls of one build."""

import textwrap

from pawboard.art import Art
from pawboard.art.frame import dots
from pawboard.art.light_key import meanings, meanings_as_pieces
from pawboard.art.svg import BOARD, DARK, at, mix, rect, size_to_fit, text
from pawboard.kit.builds import Build
from pawboard.kit.controls import controls_of
from pawboard.kit.one_turn import MOST_PICTURES, Picture, one_turn
from pawboard.kit.sheets import Sheets
from pawboard.languages import say
from pawdevice.ui import legend
from pawdevice.ui.wording import recoloured
from pawrules.words import joined, msg

WIDTH = 186
_SIZE = 3.4
_SECOND_COLUMN = 66
_AFTER_A_LEAD = 42
_PICTURE = 42


class _Page:
    """Written from the top down, in millimetres."""

    def __init__(self, title: str) -> None:
        self.parts = [text(0, 8, title, size_to_fit(title, 8, 0.62 * WIDTH), anchor="start", bold=True)]
        self.y = 15.0

    def heading(self, words: str) -> None:
        self.parts.append(text(0, self.y + 2.5, words, 4.4, anchor="start", bold=True))
        self.y += 8

    def paragraph(self, words: str, x: float = 0, lead: str = "", lead_x: float = 0) -> None:
        self.parts.append(text(lead_x, self.y, lead, size_to_fit(lead, _SIZE, x - lead_x), anchor="start", bold=True))
        for line in textwrap.wrap(say(words), int((WIDTH - x) / _SIZE / 0.47)):
            self.parts.append(text(x, self.y, line, _SIZE, anchor="start"))
            self.y += _SIZE * 1.25
        self.y += 1

    def pictures(self, key: tuple[tuple[str, str], ...]) -> None:
        for first in range(0, len(key), 9):
            for number, (label, picture) in enumerate(key[first : first + 9]):
                x = number * 20.6 + 4
                self.parts += [
                    at(x, self.y - 2, dots(picture, 1.5)),
                    text(x + 6, self.y + 10.5, label, size_to_fit(label, 2.6, 22)),
                ]
            self.y += 16

    def one_turn(self, pictures: list[Picture]) -> None:
        """Side by side, each with its number and its words below."""
        step, rows = WIDTH / MOST_PICTURES, 0
        for number, picture in enumerate(pictures):
            x, top = number * step + 0.3, self.y - 3
            self.parts.append(at(x, top, picture.drawing, scale=_PICTURE / BOARD))
            letters = int(step / _SIZE / 0.54)
            lines = [(line, True) for line in textwrap.wrap(f"{number + 1}. {say(picture.asked)}", letters)]
            lines += [(line, False) for line in textwrap.wrap(say(picture.how), letters + 2)]
            for row, (line, bold) in enumerate(lines):
                y = top + _PICTURE + 5 + row * _SIZE * 1.25
                self.parts.append(text(x, y, line, _SIZE, anchor="start", bold=bold))
            rows = max(rows, len(lines))
        self.y += _PICTURE + 4 + rows * _SIZE * 1.25

    def lights_and_controls(self, build: Build, with_crowns: bool = True, with_turning: bool = True) -> None:
        self.heading(msg("The lights"))
        key = meanings(build.settings["palette"], build.has_frame, not build.has_keys, with_crowns, with_turning)
        if build.settings["pieces"] == "lights":
            key = meanings_as_pieces(build.settings["palette"])
        for colour, look, means, is_faint in key:
            fill = mix(colour, "#ffffff", 0.7) if is_faint else colour
            self.parts.append(rect(0.3, self.y - 3, 3.6, 3.6, fill, DARK, 0.2, r=1))
            self.paragraph(means, _SECOND_COLUMN, look, 6.5)
        self.y += 2
        for lead, how in controls_of(build.settings).more:
            self.paragraph(how, _AFTER_A_LEAD, lead)


def _begun(art: Art, palette: str) -> _Page:
    """With a game's title, its pieces and what it is."""
    manifest, sprites = art.match.manifest, art.every_sprite(palette)
    page = _Page(art.match.title)
    shown = list(dict.fromkeys(art.cut_outs()))[:9]
    page.parts += [
        at(WIDTH - 11 * (len(shown) - number), 0, sprites[name], scale=0.1) for number, name in enumerate(shown)
    ]
    page.paragraph(manifest.blurb)
    return page


def _options(page: _Page, art: Art) -> None:
    labels = [option.label for option in legend.options(art.match.manifest)]
    if labels:
        page.paragraph(msg("A new game lets you choose: {options}.", options=joined(labels, ", ")), 4, "–")


def rules_guide(sheets: Sheets, art: Art, palette: str) -> None:
    """For a board that has no lights of its own."""
    page = _begun(art, palette)
    for heading, lines in filter(lambda section: section[1], art.rules()):
        page.heading(heading)
        for line in lines:
            page.paragraph(recoloured(line, palette), 4, "–")
    _options(page, art)
    sheets.add(WIDTH, page.y, *page.parts)


def game_guide(sheets: Sheets, art: Art, build: Build) -> None:
    palette = build.settings["palette"]
    page = _begun(art, palette)
    page.heading(msg("One turn"))
    page.one_turn(one_turn(art.match, controls_of(build.settings), palette))
    page.heading(msg("The rules"))
    for step in art.help():
        page.paragraph(recoloured(step, palette), 4, "–")
    if build.has_frame:
        page.y += 2
        page.pictures(art.PICTURES)
    page.lights_and_controls(build, "crown" in art.every_sprite(palette), art.match.manifest.two_sided)
    if not build.has_frame:
        page.paragraph(joined([msg("A crown marks the leader."), art.SIGNS]), _AFTER_A_LEAD, msg("On the display"))
    sheets.add(WIDTH, page.y, *page.parts)


def lights_guide(sheets: Sheets, build: Build) -> None:
    page = _Page(msg("Lights and controls"))
    page.lights_and_controls(build)
    page.paragraph(controls_of(build.settings).answer, _AFTER_A_LEAD, msg("To choose"))
    sheets.add(WIDTH, page.y, *page.parts)
