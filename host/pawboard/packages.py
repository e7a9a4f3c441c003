"""Tries each added game's package when the host starts, so that a broken one is set aside before it can do harm."""

from functools import partial

from pawboard import patience
from pawboard.api import scene
from pawboard.records.match import Match
from pawboard.records.notation import notation_of
from pawrules import catalogue
from pawrules.options import FromFile


def try_added_games() -> None:
    for game in filter(catalogue.is_added, catalogue.GAMES):
        try:
            patience.within(patience.LOADING_S, partial(_try, game))
        except (Exception, SystemExit) as error:
            catalogue.set_aside(game, error)


def _try(game: str) -> None:
    manifest = catalogue.manifest(game)
    readers = [option.reader for option in manifest.options if isinstance(option, FromFile)]
    for place in (manifest.player, *readers):
        catalogue.load(place)
    notation_of(game)
    scene.offer(manifest)
    match = Match(manifest.first_tags())
    scene.look(match, "standard")
    scene.paper(match, "standard")
