"""Ways in which a game can keep to the interface and still be poor to play, each with its cure."""

from collections.abc import Iterator

from pawboard.art import Art, art_of
from pawboard.art.paints import COLOURS
from pawboard.art.tracks import are_neighbours
from pawboard.records.match import Match
from pawdevice.ui.inks import INK, KING, STYLE
from pawdevice.views import View
from pawdevice.views.view import differences
from pawrules import CHANCE, Manifest, catalogue


def _is_default(thing: object, base: type, method: str) -> bool:
    return getattr(type(thing), method) is getattr(base, method)


def on_the_whole(match: Match) -> Iterator[str]:
    """From a game at its start."""
    manifest, art = match.manifest, art_of(match)
    if art.help() == [manifest.blurb]:
        yield "The page and the printed guide have no rules. Name an Art in the manifest, and give it HELP."
    for other in catalogue.manifests():
        if other.id != manifest.id and other.picture == manifest.picture:
            yield f"Its icon is that of {other.title}. Draw another picture in the manifest."
    yield from _on_colours(manifest)
    squares = [cell for cell in match.view.squares() if cell not in match.view.baskets()]
    is_narrow = all(sum(are_neighbours(cell, other) for other in squares) <= 4 for cell in squares)
    if len(squares) > 9 and is_narrow and not match.view.board and not art.track() and _is_default(art, Art, "ground"):
        yield (
            "Its squares look like a track, but would print all alike. "
            "List squares() in running order, each beside the next, or give the Art a track()."
        )


def _on_colours(manifest: Manifest) -> Iterator[str]:
    for name, colour in zip(manifest.seats, manifest.colours or COLOURS, strict=False):
        if name.lower() in (*COLOURS, "red") and name.lower() != colour:
            yield f"The seat {name} is painted {colour}. Give the manifest colours=, from {', '.join(COLOURS)}."


def on_a_moment(match: Match) -> Iterator[str]:
    game, view = match.game, match.view
    moves = view.moves() if game.actor else []
    if any(len(path) > 1 for path, _ in moves) and _is_default(view, View, "why_not"):
        yield "A refused move is not told its rule. Give the View a why_not()."
    if game.actor and not any(code & INK == game.actor and code & STYLE > KING for code in view.paint(0)):
        yield "The lights do not show whose turn it is. Begin the View's paint() with super().paint(beat)."
    if not match.actions:
        return
    after, step = match.step(len(match.actions) - 1)
    if step.actor == CHANCE and not art_of(match).dice():
        yield (
            "The popper on the page stays empty. "
            "Give chance's actions digits as their words in the manifest, or give the Art a dice()."
        )
    if step.actor != CHANCE and step.action not in match.manifest.actions and _is_default(view, View, "tell"):
        yield "Moves are called by their words in the record. List them in the manifest, or give the View a tell()."
    gone, come = differences(step.before, after.pieces())
    moves_others = step.actor != CHANCE and any(code & INK != step.actor for cell, code in gone)
    if moves_others and _is_default(view, View, "tell") and not view.baskets():
        yield "The referee does not say what a move does to other players' pieces. Give the View a tell()."
    changed_hands = dict(gone).keys() & dict(come).keys()
    if changed_hands and len(changed_hands) == len(gone) and len(come) > len(gone) and not match.manifest.two_sided:
        yield "Pieces change their owner where they lie, which sensors refuse. Give the manifest two_sided=True."
