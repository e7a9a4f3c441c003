"""CATNAP on the lights, and in words."""

from pawdevice.ui.inks import ICE, ROSE
from pawrules.games.catnap.rules import GRANNY, PENNY, PETER

MOVER_INKS = (ROSE, ICE)
DIE_INKS = {GRANNY: ROSE, PENNY: ROSE, PETER: ICE}  # by phase; any other die is in its cat's ink
