"""
What each game needs of a board's lights, with its usual options. `pawboard flash` puts a plain table in this file's
place, so that a Pico need not load every game to know.
"""

from pawdevice.views import view_of
from pawdevice.views.lighting import needs_of
from pawrules import UnknownGame, catalogue, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.views.lighting import Needs


def needs() -> "dict[str, Needs]":
    """By each game's id. A package that fails is set aside, and left out."""
    found = {}
    for manifest in catalogue.listed():
        tags = manifest.first_tags()
        try:
            with catalogue.Guard(manifest.id):
                found[manifest.id] = needs_of(view_of(new_game(tags), tags))
        except UnknownGame:
            continue
    return found
