"""CATNAP! One lap of the house, collecting tokens and dodging the twins."""

from pawrules.games.catnap import pictures
from pawrules.head_start import HeadStart
from pawrules.manifest import Manifest
from pawrules.options import Flag, Flags, FromFile, Number, Seats, Switch
from pawrules.words import msg

TOKENS_A_STEP = 3  # of a head start
DICE = ("d1", "d2", "d3", "d4", "d5", "d6")
GOES = ("go1", "go2", "go3", "go4", "go5", "go6")
FIGHTS = ("fight1", "fight2", "fight3", "fight4", "fight5", "fight6")

ACTIONS = {
    "cw": msg("Clockwise"),
    "ccw": msg("Anticlockwise"),
    "pay": msg("Pay a token"),
    "miss": msg("Miss a turn"),
    "token": msg("Take the token"),
    "nap": msg("Take a nap"),
    "stay": msg("Sleep on"),
    "wake": msg("Wake up"),
    "peace": msg("Keep the peace"),
    "catnip": msg("Catnip"),
    "string": msg("String"),
    "bath": msg("Bath"),
    "whocares": msg("Who Cares"),
    "milk": msg("Milk"),
    "vet": msg("Vet"),
    "furball": msg("Furball"),
    "catnap": msg("Catnap"),
}
for _number in range(1, 7):
    ACTIONS[f"d{_number}"] = str(_number)
    ACTIONS[f"go{_number}"] = msg("Move {count}", count=_number)
    ACTIONS[f"fight{_number}"] = msg("Fight cat {seat}", seat=_number)

PLAYERS = Seats("Players", msg("Cats"), low=2, high=6)
VARIATIONS = Flags(
    "Variations",
    msg("Variations"),
    (
        Flag(
            "nap",
            msg("The Nap's the Thing"),
            words=msg("The Nap's the Thing: nap on a Zz, and a pot doubles each turn"),
            picture=pictures.SLEEP,
            spellings=("naps",),
        ),
        Flag(
            "fight",
            msg("Cat Fight"),
            words=msg("Cat Fight: stop on another cat and roll for 5 tokens"),
            picture=pictures.CLAWS,
            spellings=("fights",),
        ),
        Flag(
            "mommy",
            msg("Mommy Loves You"),
            words=msg("Mommy Loves You: no twins, and Granny gives tokens"),
            picture=pictures.GRANNY,
            spellings=("mummy", "granny"),
        ),
        Flag(
            "lives",
            msg("Nine Lives"),
            words=msg("Nine Lives: no tokens, just dodge the twins"),
            picture=pictures.HEART,
            alone=True,
        ),
    ),
)
NAP_LIMIT = Number(
    "NapLimit",
    msg("Longest nap"),
    low=2,
    high=16,
    default=16,
    goes_with="nap",
    suggested=4,
    words=msg("Longest nap, in turns (4 keeps the game close)"),
    picture=pictures.SLEEP,
)
PILE_UP = Switch(
    "PileUp", msg("Turns pile up"), default=False, words=msg("Missed turns pile up"), picture=pictures.PAUSE
)
OWN_HOUSE = FromFile(
    "house",
    msg("House"),
    tags=("Track", "Starts", "Lights", "Layout"),
    reader="pawboard.games.catnap.house_file:read_house",
    words=msg("A CATNAP house of your own"),
    picture=pictures.HOUSE,
)
HEAD_START = HeadStart(
    "HeadStart",
    lambda step: msg("{tokens} tokens in hand, or {lives} more in Nine Lives", tokens=TOKENS_A_STEP * step, lives=step),
    scores=(56, 65, 75, 83, 89, 93),
)

MANIFEST = Manifest(
    id="catnap",
    title=msg("CATNAP!"),
    blurb=msg("Two to six cats race round the house. Mind the twins!"),
    picture=pictures.CAT,
    seats=(msg("Puck"), msg("Mittens"), msg("Smoky"), msg("Luna"), msg("Ginger"), msg("Tibbs")),
    actions=ACTIONS,
    real_dice=DICE,
    answers=(("pay",), ("miss",), ("token",), ("nap",), ("stay",), ("wake",), ("peace",)),
    options=(PLAYERS, VARIATIONS, NAP_LIMIT, PILE_UP, OWN_HOUSE, HEAD_START),
    rules="pawrules.games.catnap.rules:Catnap",
    player="pawrules.games.catnap.player:choose",
    judge="pawrules.games.catnap.player:judge",
    view="pawdevice.views.catnap.lights:CatnapView",
    art="pawboard.games.catnap.art:CatnapArt",
    commands="pawboard.games.catnap.commands:COMMANDS",
    packages=("pawrules.games.catnap", "pawdevice.views.catnap", "pawrules.board"),
    playing=("pawdevice.views.catnap.acting", "pawdevice.views.catnap.asking", "pawdevice.views.catnap.story"),
    seldom=("pawdevice.views.catnap.rooms", "pawrules.layouts"),
)
