"""The bridge, as a Pawboard game: two lanes lead to one narrow way home."""

from pawrules import Manifest

HOME = 10  # steps from the basket
THROWS = {"d1+1": 1, "d1+2": 2, "d1+3": 2, "d2+2": 1, "d2+3": 2, "d3+3": 1}  # of two dice, each with its odds
MOVES = {f"from{step}": f"the piece on step {step}" for step in range(1, HOME)}

MANIFEST = Manifest(
    id="bridge",
    title="The bridge",
    blurb="Throw two dice, and get both your pieces over the bridge.",
    picture="##...... ..#..... ...oooo. ..#..... ##......",
    seats=("Green", "Yellow"),
    actions={throw: throw[1:] for throw in THROWS} | {"from0": "a new piece"} | MOVES,
    real_dice=tuple(sorted(THROWS)),
    rules="bridge.rules:Bridge",
    view="bridge.view:BridgeView",
    art="bridge.art:BridgeArt",
)
