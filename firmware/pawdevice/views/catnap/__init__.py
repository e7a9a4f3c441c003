"""CATNAP on the lights, and in words."""

from pawdevice.ui.inks import ICE, ROSE
from pawrules.games.catnap.house import MARKS
from pawrules.games.catnap.rules import GRANNY, PENNY, PETER, Catnap
from pawrules.words import msg

MOVER_INKS = (ROSE, ICE)
DIE_INKS = {GRANNY: ROSE, PENNY: ROSE, PETER: ICE}  # by phase; any other die is in its cat's ink


def doing(mark: str) -> str:
    """What a cat does on a square with this mark, or "" on a plain one."""
    words = (msg("scratching"), msg("bathing"), msg("eating"), msg("dozing"), msg("looking out"))
    return words[MARKS.index(mark)] if mark in MARKS else ""


def mover_names(game: Catnap) -> tuple[str, ...]:
    return (msg("Granny"),) if game.house.mommy else (msg("Penny"), msg("Peter"))
