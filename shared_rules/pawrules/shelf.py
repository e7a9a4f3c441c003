"""
Each game's id, title and picture, for the board's menu. `pawboard flash` puts a plain list in this file's place, so
that a Pico need not load every game to list them.
"""

from pawrules import catalogue


def shelf() -> list[tuple[str, str, str]]:
    return [(manifest.id, manifest.title, manifest.picture) for manifest in catalogue.listed()]
