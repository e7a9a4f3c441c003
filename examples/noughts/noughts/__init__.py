"""Noughts and crosses, as a Pawboard game."""

from pawrules import Manifest

# Each action, with what a player would call it. The rules number the squares in this order, from 0.
SQUARES = ("a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1")
PLACES = ("top left", "top", "top right", "left", "middle", "right", "bottom left", "bottom", "bottom right")

MANIFEST = Manifest(
    id="noughts",
    title="Noughts and crosses",
    blurb="Take turns to mark a square. Three in a row wins.",
    picture="#.#..... .#...... #.#..oo. ....o..o ....o..o .....oo.",
    seats=("Cross", "Nought"),
    actions={square: f"the {place}" for square, place in zip(SQUARES, PLACES)},
    rules="noughts.rules:Noughts",
    view="noughts.view:NoughtsView",
    art="noughts.art:NoughtsArt",
)
