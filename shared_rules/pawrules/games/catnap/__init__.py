"""CATNAP! One lap of the house, collecting tokens and dodging the twins."""

from pawrules.games.catnap import pictures
from pawrules.manifest import Manifest
from pawrules.options import Flag, Flags, FromFile, Number, Seats, Switch

DICE = ("d1", "d2", "d3", "d4", "d5", "d6")
GOES = ("go1", "go2", "go3", "go4", "go5", "go6")
FIGHTS = ("fight1", "fight2", "fight3", "fight4", "fight5", "fight6")

ACTIONS = {
    "cw": "Clockwise",
    "ccw": "Anticlockwise",
    "pay": "Pay a token",
    "miss": "Miss a turn",
    "token": "Take the token",
    "nap": "Take a nap",
    "stay": "Sleep on",
    "wake": "Wake up",
    "peace": "Keep the peace",
    "catnip": "Catnip",
    "string": "String",
    "bath": "Bath",
    "whocares": "Who Cares",
    "milk": "Milk",
    "vet": "Vet",
    "furball": "Furball",
    "catnap": "Catnap",
}
for _number in range(1, 7):
    ACTIONS[f"d{_number}"] = str(_number)
    ACTIONS[f"go{_number}"] = f"Move {_number}"
    ACTIONS[f"fight{_number}"] = f"Fight cat {_number}"

PLAYERS = Seats("Players", "Cats", low=2, high=6)
VARIATIONS = Flags(
    "Variations",
    "Variations",
    (
        Flag(
            "nap",
            "The Nap's the Thing",
            words="The Nap's the Thing: nap on a Zz, and a pot doubles each turn",
            picture=pictures.SLEEP,
            spellings=("naps",),
        ),
        Flag(
            "fight",
            "Cat Fight",
            words="Cat Fight: stop on another cat and roll for 5 tokens",
            picture=pictures.CLAWS,
            spellings=("fights",),
        ),
        Flag(
            "mommy",
            "Mommy Loves You",
            words="Mommy Loves You: no twins, and Granny gives tokens",
            picture=pictures.GRANNY,
            spellings=("mummy", "granny"),
        ),
        Flag(
            "lives",
            "Nine Lives",
            words="Nine Lives: no tokens, just dodge the twins",
            picture=pictures.HEART,
            alone=True,
        ),
    ),
)
NAP_LIMIT = Number(
    "NapLimit",
    "Longest nap",
    low=2,
    high=16,
    default=16,
    goes_with="nap",
    suggested=4,
    words="Longest nap, in turns (4 keeps the game close)",
    picture=pictures.SLEEP,
)
PILE_UP = Switch("PileUp", "Turns pile up", default=False, words="Missed turns pile up", picture=pictures.PAUSE)
OWN_HOUSE = FromFile(
    "house",
    "House",
    tags=("Track", "Starts", "Lights"),
    reader="pawboard.games.catnap.house_file:read_house",
    words="A CATNAP house of your own",
    picture=pictures.HOUSE,
)

MANIFEST = Manifest(
    id="catnap",
    title="CATNAP!",
    blurb="Two to six cats race round the house. Mind the twins!",
    picture=pictures.CAT,
    seats=("Puck", "Mittens", "Smoky", "Luna", "Ginger", "Tibbs"),
    actions=ACTIONS,
    real_dice=DICE,
    answers=(("pay",), ("miss",), ("token",), ("nap",), ("stay",), ("wake",), ("peace",)),
    options=(PLAYERS, VARIATIONS, NAP_LIMIT, PILE_UP, OWN_HOUSE),
    rules="pawrules.games.catnap.rules:Catnap",
    player="pawrules.games.catnap.player:choose",
    view="pawdevice.views.catnap.lights:CatnapView",
    art="pawboard.games.catnap.art:CatnapArt",
    commands="pawboard.games.catnap.commands:COMMANDS",
    packages=("pawrules.games.catnap", "pawdevice.views.catnap"),
)
