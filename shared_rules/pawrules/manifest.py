"""A game's manifest: what the rest of Pawboard knows of it without loading its code."""

from pawrules import grid
from pawrules.options import Flags, Number, Text
from pawrules.words import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawrules.options import Flag, Option


class Manifest:
    """
    id          lower-case letters and digits, as in a record's Game tag
    title       its name for people
    blurb       one line that says what it is
    picture     for the board's menu: six rows of eight signs, where # is lit in colour, o in white, and . is dark
    seats       what each seat is called until its player gives a name; at most six
    colours     each seat's: green, yellow, blue, pink, orange, teal, white or black. By default the first six
    two_sided   whether a piece is turned over to change its owner
    needs_real_pieces   whether its pieces are of kinds that lights alone cannot tell apart
    actions     each action's word in a record, with what players call it
    real_dice   those of chance's actions that players can roll for themselves, and enter
    answers     up to eight groups of the actions that are offered as cards. Each group has a place, with its words,
                on the frame of the printed board. By default each action has one, if they are so few
    options     from pawrules.options

    Code is named as "module:Name", and loaded when it is needed:

    rules       a pawrules.Game
    view        a pawdevice.views.View
    player      a computer player; by default pawrules.players.general
    judge       says what each action is worth, for the coach and for reviews; by default only sure wins and losses
    art         a pawboard.art.Art; by default plain discs on a plain floor
    notation    a pawboard.records.notation.Notation, if its actions are too many to list, or have other spellings
    commands    a sequence of click commands, which join `pawboard`
    packages    those that hold its rules, view and player; by default the one that holds the rules. `pawboard flash`
                installs them, and the Pico keeps them loaded while the game is in play
    thinking    modules that only its player uses. The Pico unloads them, with the player, while a menu is open
    playing     modules that only play needs. The Pico unloads them for a menu or a hint, so import them in functions
    seldom      modules that are needed only for a moment. The Pico unloads them after use
    """

    def __init__(
        self,
        *,
        id: str,
        title: str,
        picture: str,
        seats: "Sequence[str]",
        rules: str,
        view: str,
        blurb: str = "",
        colours: "Sequence[str]" = (),
        two_sided: bool = False,
        needs_real_pieces: bool = False,
        actions: dict[str, str] | None = None,
        real_dice: "Sequence[str]" = (),
        answers: "Sequence[Sequence[str]] | None" = None,
        options: "Sequence[Option]" = (),
        player: str = "pawrules.players.general:choose",
        judge: str = "pawrules.players.general:judge",
        art: str = "pawboard.art:Art",
        notation: str = "pawboard.records.notation:Notation",
        commands: str = "",
        packages: "Sequence[str]" = (),
        thinking: "Sequence[str]" = (),
        playing: "Sequence[str]" = (),
        seldom: "Sequence[str]" = (),
    ) -> None:
        self.id = id
        self.title = title
        self.blurb = blurb
        self.picture = picture
        self.seats = seats
        self.colours = colours
        self.two_sided = two_sided
        self.needs_real_pieces = needs_real_pieces
        self.actions = actions or {}
        self.real_dice = real_dice
        self.options = options
        if answers is None:
            answers = [(action,) for action, words in self.actions.items() if not is_number(words)]
        self.answers = answers if len(answers) <= grid.SIDE else ()
        self.rules = rules
        self.view = view
        self.player = player
        self.judge = judge
        self.thinking = thinking
        self.playing = playing
        self.seldom = seldom
        self.art = art
        self.notation = notation
        self.commands = commands
        self.packages = tuple(packages) or (rules.replace(":", ".").split(".")[0],)

    def rule_tags(self) -> list[str]:
        """The tags that change how it is played."""
        return [tag for option in self.options for tag in option.tags]

    def needs_a_board(self) -> bool:
        """Whether it is a kind of game, which each board's file makes into a game of its own."""
        return not all(option.is_offered for option in self.options)

    def title_of(self, tags: dict[str, str]) -> str:
        return (self.needs_a_board() and tags.get("Title", "").strip()) or self.title

    def lasting(self, tags: dict[str, str]) -> dict[str, str]:
        """A game's tags without those that hold for that game only, such as its first position."""
        once = [option.tag for option in self.options if isinstance(option, Text)] + ["Date", "Practice", "Elsewhere"]
        if "Elsewhere" in tags:  # somebody else's players are not at this table
            once += [name for name in tags if name[:-1] == "Name"]
        return {name: value for name, value in tags.items() if name not in once}

    def flags(self, tags: dict[str, str]) -> list[str]:
        """The names of the variations that these tags turn on."""
        return [name for option in self.options if isinstance(option, Flags) for name in option.read(tags)]

    def numbers_of(self, flag: "Flag") -> list[Number]:
        """The options that go with a variation."""
        return [option for option in self.options if isinstance(option, Number) and option.goes_with == flag.name]

    def first_tags(self) -> dict[str, str]:
        """The tags of a new game in which nothing has been chosen."""
        tags = {"Game": self.id}
        for option in self.options:
            tags.update(option.first_tags())
        return tags
