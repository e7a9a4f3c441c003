"""
Every message between the session and the page, defined once.

mypy checks the session against these. `python3 start.py types` writes them as web/static/contract.d.ts, against
which tsc checks the page. All words are in the page's own language by the time they are sent.
"""

from typing import Literal, NotRequired, TypedDict

from pawboard.art.base import Die, PlacedPiece, SeatExtras, Side
from pawboard.art.effects import Effect
from pawboard.art.light_key import Meaning
from pawboard.records.listing import Row

Tags = dict[str, str]
Path = list[int]  # cells, from 0 at the top left
Place = tuple[float, float, float, float]  # left, top, width and height, in the art's units from the board's corner
Lesson = tuple[str, str]  # its topic, and its words
# What a link may do: see rights.py. A guest has come by a link that carries a game, and may see only that.
# A player's link is unseated while its person has no seat.
Role = Literal["play", "watch", "guest", "unseated", "seat1", "seat2", "seat3", "seat4", "seat5", "seat6"]
Way = Literal["screen", "tablet", "beside", "dice"]  # of playing


# How a game looks.


class Floor(TypedDict):
    key: int  # it changes whenever the art may have
    ground: str  # SVG. Like all art it holds no text of a user's, so the page may take it as markup
    lines: str
    is_grid: bool  # otherwise the board is of any shape
    places: list[tuple[int, int]]  # the middle of each cell
    square: int  # a cell's width


class Frame(TypedDict):
    art: str
    words: dict[int, str]  # beside each edge square, for a screen reader


class Look(Floor):
    title: str
    sprites: dict[str, str]
    paints: list[str]
    frame: Frame
    rules: list[tuple[str, list[str]]]  # paragraphs under their headings


# The form for a new game.


class AnyField(TypedDict):
    tag: str
    label: str


class SwitchField(AnyField):
    kind: Literal["switch"]
    default: bool


class NumberField(AnyField):
    kind: Literal["number", "seats"]
    low: int
    high: int
    default: int
    suggested: int
    goes_with: str  # the flag that it is asked for with, or ""


class FlagField(AnyField):
    kind: Literal["flag"]
    value: str
    alone: bool
    excludes: list[str]  # the flags that turning this one on turns off


class TextField(AnyField):
    kind: Literal["text"]
    example: str


class FileField(AnyField):
    kind: str  # the kind of file, like `file`
    file: str
    name: str  # what players call the file's content
    tags: list[str]


Field = SwitchField | NumberField | FlagField | TextField | FileField


class SetUp(TypedDict):
    """What the page needs in order to make a position by dragging pieces."""

    kinds: list[tuple[str, str, str]]  # each one's sprite by name, what it is called, and its drawing
    squares: dict[int, str]  # the cells that can hold a piece, with their names
    start: dict[int, str]


class HeadStarts(TypedDict):
    tag: str
    steps: list[str]  # in words, from the first


class Offer(TypedDict):
    """A game that can be started."""

    name: str
    title: str
    blurb: str
    help: list[str]
    form: list[Field]
    seats: list[str]
    seats_by_palette: dict[str, list[str]]
    has_dice: bool  # that players can roll themselves
    set_up: SetUp | None
    head_start: HeadStarts | None
    seat_sprites: list[str]
    emblem: str
    floor: Floor
    frame: Frame
    squares: list[int]  # the cells that it is played on
    needs_real_pieces: bool
    needs_a_board: bool  # it is offered only as the boards that are made for it


class Palette(TypedDict):
    inks: list[str]
    key: list[Meaning]
    fish_dice: list[str]  # their two faces


class BuildPlan(TypedDict):
    """Where the parts of a build are, seen from above."""

    # Whole squares glow; a spot in each does; the lights are the pieces; there is no board.
    kind: Literal["paper", "spots", "lights", "dome"]
    whole: Place
    spot: Place | None  # where its light is, in the top left square
    popper: Place
    knob: Place | None
    display: Place | None
    dome: list[Place]
    keys: list[tuple[str, Place]]  # on a touch sheet, each with its word
    controls: str  # how to choose on it, in words


class Hello(TypedDict):
    """What a page is told once."""

    role: Role
    seat: int  # whose link this is, or 0
    games: list[Offer]
    files: dict[str, Tags]  # by kind of file: the tags of one that was given on the command line
    tunes: dict[str, list[int]]
    sensors: bool
    has_lights: bool  # the board is a real one
    build: BuildPlan | None  # with `play --build`. Frames and floors are then that build's own
    motions: dict[int, tuple[int, list[int]]]  # by a light's style: its period, and its levels
    palettes: dict[str, Palette]
    die_faces: list[str]  # of an ordinary die
    page_for_links: str  # the address, relative to this page, that a game's link begins with


# A game.


class Seat(SeatExtras):
    sprite: str
    facts: list[str]
    name: str
    level: str  # of its computer, or ""
    side: Side  # of the table
    turn: bool
    won: bool


class Position(TypedDict):
    name: str
    title: str
    count: int  # of its actions
    over: bool
    pieces: list[PlacedPiece]
    alarms: list[int]  # the cells of pieces in danger
    labels: list[str]  # by cell, for a screen reader
    seats: list[Seat]
    dice: list[Die]
    rolls: int


class Errand(TypedDict):
    """What a hand must do with a real piece. One that comes onto the board has no start, and one that leaves no end."""

    sprite: str
    start: int | None
    end: int | None
    words: str


class Step(TypedDict):
    """One action, for the page to act out."""

    call: str
    effects: list[Effect]
    lessons: list[Lesson]
    errands: list[Errand]
    by_chance: bool
    by_computer: bool
    rolled_itself: bool  # it followed the action before it, with no press
    position: Position
    turn: int


class Move(TypedDict):
    path: Path
    action: str
    words: str  # that tell it from other moves with the same path, if there are any
    takes: list[int]  # the cells of the pieces that it takes on its way


class Told(Position):
    tags: Tags
    standing: str
    calls: list[str]  # the latest
    steps: list[Step]  # the last few
    arrows: list[Path]
    lessons: list[Lesson]


class BoardGame(TypedDict):
    title: str
    tags: Tags  # that start it
    most_players: int


class LiveGame(Told):
    from_board: BoardGame | None  # what it takes to play it again, if it came from a board's file
    errands: list[Errand]  # from the position that the hands are known to have made
    errands_before: list[Errand]  # those of the undos just before the last one
    inset: bool
    choices: list[tuple[str, str]]  # the actions that have a button, with their words
    pictures: dict[str, str]  # by action: the drawing on its button
    pointers: list[list[Path]]  # for the first two choices: their arrows on the board
    subjects: list[str]  # the sprites beside the question
    moves: list[Move]
    follow_up: str  # the question that tells such moves apart
    coach: dict[str, str]  # by action: "" for a good one, or what is risky about it. The others are left out
    hint: str  # an action, or ""
    marks: dict[str, list[int]]  # what the lights ask of a hand: the cells that have each of the page's marks
    disturbed: bool  # with loose pieces: they do not stand where the game has them
    swapped: bool  # with loose pieces: the right squares are taken, by the wrong pieces


class SeatRequest(TypedDict):
    number: int
    seat: int
    words: str
    is_declined: bool


class State(TypedDict):
    """The live table. `stage` is what the board shows, and `due` is what it waits for, even during an animation."""

    stage: str
    due: str
    note: str
    prompt: str
    label: str
    scores: str
    menu_game: str  # the game whose options the board's menu offers, or ""
    real_dice: bool
    real_pieces: bool  # a computer's move waits for a hand to make it
    requests: list[SeatRequest]
    here: list[Role]  # the links that have a page open
    away: list[Role]  # those that have been used, and have none open now
    ready: bool
    trouble: str
    set_aside: list[str]  # a sentence on each game package that has failed
    stamp: str
    palette: str
    codes: list[int]
    ring: list[int]  # a code for each of the dome's lights, where its three codes do not say it all
    is_shaped: bool  # the codes are those of a board of any shape, and not the grid's
    unlit: list[int]  # the grid's cells that have no light
    lights_are_pieces: bool
    lights: list[tuple[str, str]]  # each one's colour, and the name of its style
    display: list[str]  # the board's words, in short lines
    pixels: str  # of a build's display, in hex: a byte for each column of each row, with its top pixel in bit 0
    tune: tuple[int, str]  # how many have been played, and the last
    saved_as: str
    game: LiveGame | None


class Reply(TypedDict):
    reply: int | None  # the order's id
    error: str | None
    is_stale: bool  # the error is that the game has moved on
    value: object


class News(TypedDict, total=False):
    hello: Hello
    state: State
    look: Look | None


# Past games.


class Moment(Position):
    lights: list[tuple[str, str]]
    inset: bool
    arrows: list[Path]
    call: str
    comments: list[str]  # what the record says about this point
    standing: str


class History(TypedDict):
    look: Look
    suffix: str  # of its file
    count: int
    names: list[str]
    paints: list[str]
    leads: list[list[int]]  # by seat, after each action
    dice: list[tuple[str, int, float]]  # each face, how often it fell, and how often the odds expect it
    faces: list[str]  # each face in a few letters
    is_practice: bool
    is_open: bool  # it can go on from its end as itself


class ListedGame(Row):
    remarks: list[str]


class GameList(TypedDict):
    games: list[ListedGame]
    next: int | None
    total: int
    removed: int  # how many games have been
    problems: list[str]


class Imported(TypedDict):
    said: str
    problems: list[str]
    last: str


class OpenedLink(TypedDict):
    id: str
    is_stored: bool


class Found(TypedDict):
    at: int  # the action's number, from 1
    is_luck: bool
    is_deciding: bool
    words: str
    played: Path
    better: Path


class LookBack(TypedDict):
    done: int  # actions
    is_over: bool
    found: list[Found]
    verdict: str


# People.


class Usual(TypedDict):
    seat: int
    head_start: int
    coach: bool


class Person(TypedDict):
    name: str
    usual: dict[str, Usual]  # by game


class Fair(TypedDict):
    steps: list[int]  # by seat, or none if these people have not met
    words: str


class StandingsTable(TypedDict):
    title: str
    rows: list[tuple[str, list[int]]]  # a name, with games played, won and drawn, and the last and best streaks


class Race(TypedDict):
    names: list[str]
    wins: list[list[int]]  # for each of those
    dates: list[str]  # the first and the last


class Standings(TypedDict):
    headline: str
    tables: list[StandingsTable]
    leads: list[str]
    race: Race
    names: list[str]
    merged: list[tuple[str, str]]


# Boards' files.


class OwnBoard(BoardGame):
    id: str
    is_shipped: bool  # it comes with Pawboard


class OwnBoards(TypedDict):
    boards: list[OwnBoard]
    problems: list[str]  # with files that cannot be read


class Verdict(TypedDict):
    """What playing a board many times has shown. Until it `is_over`, ask again."""

    is_over: bool
    done: float  # the share of the games that have been played
    findings: list[str]
    refusal: str  # why the game may not be kept, or ""
    square: int | None  # the one that causes that


# Orders. Each also carries an `id`, and the `stamp` of the state that it was meant for.


class Envelope(TypedDict):
    """Every order also has these. `stamp` names the point of the game that it is meant for."""

    id: int
    stamp: str


class PlainOrder(TypedDict):
    do: Literal["pop", "undo", "hint", "draw", "tidy", "kept"]


class TagsOrder(TypedDict):
    do: Literal["new", "seat", "paper", "placed", "try", "send", "forget"]
    tags: Tags


class ContinueOrder(TypedDict):
    do: Literal["continue"]
    game: str
    count: int


class ActOrder(TypedDict):
    do: Literal["act"]
    action: str


class NumberOrder(TypedDict):
    do: Literal["key", "resign"]
    number: int


class PressOrder(TypedDict):
    do: Literal["press"]
    press: Literal["tap", "hold", "previous", "next", "back", "menu"]


class CarryOrder(TypedDict):
    do: Literal["carry"]
    piece: int
    cell: int


class TouchOrder(TypedDict):
    """A touch on a simulated build's sheet, at a place in the art's units. The next two orders need a build too."""

    do: Literal["touch"]
    x: float
    y: float


class ButtonOrder(TypedDict):
    do: Literal["button"]
    button: Literal["popper", "knob"]
    down: bool


class TurnOrder(TypedDict):
    do: Literal["turn"]
    clicks: int


class WhyOrder(TypedDict):
    do: Literal["why"]
    path: Path
    cell: int


class CallsOrder(TypedDict):
    do: Literal["calls"]
    before: int


class RealOrder(TypedDict):
    do: Literal["real"]
    what: Literal["dice", "pieces"]
    on: bool


class WayOrder(TypedDict):
    """A page says its way when it opens, and when the person has chosen another."""

    do: Literal["way"]
    way: Way
    is_chosen: bool


class RollOrder(TypedDict):
    """Dice that belong to no game."""

    do: Literal["roll"]
    count: Literal[1, 2, 3]
    faces: Literal[2, 6]


class PositionOrder(TypedDict):
    do: Literal["position"]
    game: str
    pieces: dict[str, str]  # sprites, by cell
    seat: int


class AnswerOrder(TypedDict):
    do: Literal["answer"]
    number: int  # of a far player's request
    accepts: bool


class PostOrder(TypedDict):
    do: Literal["post"]
    record: str
    may_replace: NotRequired[bool]  # the person has agreed to put the game in play away


class LinksOrder(TypedDict):
    """The server answers this itself. A link that is withdrawn gets a new secret."""

    do: Literal["links"]
    withdraw: NotRequired[str]  # a link's name


class ShineOrder(TypedDict):
    """Light some bytes on the wire, from the first up to the second. With none, the board goes back to its game."""

    do: Literal["shine"]
    bytes: list[int]


class MapOrder(TypedDict):
    """Store what mapping has found."""

    do: Literal["map"]
    colours: str  # their order
    squares: list[int]  # each one's light, or -1
    dome: list[int]  # its lights
    tags: NotRequired[Tags]  # of a game on a board of any shape, if the map is for that


class BoardJob(TypedDict):
    """A job that the site does on a real board."""

    do: Literal["install", "settings", "doctor"]
    force: NotRequired[bool]
    changes: NotRequired[dict[str, str]]


Order = (
    PlainOrder
    | TagsOrder
    | ContinueOrder
    | ActOrder
    | NumberOrder
    | PressOrder
    | CarryOrder
    | TouchOrder
    | ButtonOrder
    | TurnOrder
    | WhyOrder
    | CallsOrder
    | RealOrder
    | WayOrder
    | RollOrder
    | PositionOrder
    | AnswerOrder
    | PostOrder
    | LinksOrder
    | ShineOrder
    | MapOrder
    | BoardJob
)


class Why(TypedDict):
    words: str
    cells: list[int]


class Paper(TypedDict):
    """A board to print and lay on a screen, as SVG."""

    floor: str
    pieces: list[str]


class Placed(TypedDict):
    """A game's first position, for the editor."""

    pieces: dict[int, str]  # sprites, by cell
    seat: int  # the one that moves first


class Posted(TypedDict):
    words: str
    calls: list[str]
    asks: bool  # nothing has been done yet, because another game is in play


class Invitation(TypedDict):
    name: str
    role: Role  # what it may do now
    owner: str  # the person whose link it is, or ""
    link: str
    code: str  # a QR code, as SVG


class BoardSettings(TypedDict):
    settings: list[tuple[str, str, list[str]]]  # each one's name and value, and any words that it may be
    problems: list[str]


class Values(TypedDict):
    """The value in the reply to each order that has one."""

    why: Why
    kept: list[str]
    calls: list[str]
    roll: list[int]
    paper: Paper
    placed: Placed
    position: Tags
    post: Posted
    links: list[Invitation]
    install: str
    settings: BoardSettings
    doctor: list[tuple[bool, str]]
