"""What every `pawboard play` does first, done once in the process that warm.py forks them from."""

import gc

import pawboard.boards.simulator
import pawboard.cli
import pawboard.web.launch  # noqa: F401
from pawboard.api import scene
from pawboard.languages import catalogues

catalogues.installed()
scene.games()
gc.freeze()  # or a collection in a fork would touch, and so copy, all of this
