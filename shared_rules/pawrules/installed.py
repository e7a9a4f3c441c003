"""
The games of other distributions: each id, and where its manifest is. They are entry points of the group
`pawboard.games`. A Pico has no entry points, so `pawboard flash` puts a plain list in this file's place.
"""

import sys

INSTALLED: dict[str, str] = {}

if sys.implementation.name != "micropython":
    from importlib.metadata import entry_points

    INSTALLED = {point.name: point.value for point in entry_points(group="pawboard.games")}
