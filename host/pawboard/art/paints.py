"""The colours that all games' art shares."""

from pawboard.art.svg import mix
from pawdevice.ui.inks import PALETTES

# Each seat's paint, for each palette of the lights.
PAINTS = {
    "standard": ("#3fba5f", "#ffd23f", "#5b8cff", "#f272cb", "#ff8a3d", "#2fd0c0"),
    "colour-blind": ("#4f7fff", "#ff9436", "#b8f5e2", "#c45bb4", "#f7f077", "#3c9c6a"),
}


def ink_colours(palette: str) -> list[str]:
    """What each ink of the lights looks like."""
    return [f"#{colour}" for colour in PALETTES[palette].hex(" ", 3).split()]


def tint(colour: str, paper: bool) -> str:
    """On paper, light has to pass through, so fills are pale."""
    return mix(colour, "#ffffff", 0.88) if paper else colour


def line_colour(paper: bool) -> str:
    return "#5d5866" if paper else "#f6efe2"
