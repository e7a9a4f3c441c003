"""One part of a build that has been put together, and the colours that drawings give parts."""

from typing import NamedTuple

from manifold3d import Manifold

PLASTIC, WHITE, DARK, STEEL = "#c9a06a", "#f4f2ec", "#33333b", "#9aa1ab"
BOARD_GREEN, PICO_GREEN, BOARD_BLUE = "#2d8a55", "#7cc68f", "#3566b5"
RED, ORANGE = "#d6404f", "#f0962e"


class Part(NamedTuple):
    """
    `name` is shared by parts of a kind. Its neighbours keep a part in place, unless it is `fixed_to` one of them by
    glue, solder, a thread or a tight tie. A printed part has a `file`, and may lie `upside_down` on the bed.
    """

    name: str
    solid: Manifold
    colour: str
    fixed_to: str = ""
    file: str = ""
    upside_down: bool = False
