"""CATNAP's options: the house, the number of cats, the variations and the house rules."""

from pawrules import grid
from pawrules.game import BadOption
from pawrules.games.catnap import NAP_LIMIT, PILE_UP, PLAYERS, VARIATIONS
from pawrules.options import whole_number
from pawrules.words import msg

TRACK = "H..S.E..B..C..L..S.E..B.C..L..S..C.."
STARTS = "11 24"
MARKS = "SBECL"
FEWEST_SQUARES = 12


class House:
    """Everything that stays the same through a game."""

    def __init__(self, tags: dict[str, str]) -> None:
        self.players = PLAYERS.read(tags)
        self.nap_limit = NAP_LIMIT.read(tags)
        self.pile_up = PILE_UP.read(tags)

        chosen = VARIATIONS.read(tags)
        self.nap = "nap" in chosen
        self.fight = "fight" in chosen
        self.mommy = "mommy" in chosen
        self.lives = "lives" in chosen

        self.track = track = tags.get("Track", TRACK).strip().upper()
        self.size = len(track)
        if not FEWEST_SQUARES <= self.size <= grid.CELLS:
            raise BadOption(
                "Track",
                msg(
                    "a house has {fewest} to {most} squares, not {size}",
                    fewest=FEWEST_SQUARES,
                    most=grid.CELLS,
                    size=self.size,
                ),
            )
        if track[0] != "H":
            raise BadOption("Track", msg("square 0 must be the bed, H"))
        for square in range(1, self.size):
            if track[square] not in MARKS + ".":
                raise BadOption(
                    "Track",
                    msg(
                        'square {square} is "{track}"; use a dot or one of {marks}',
                        square=square,
                        track=track[square],
                        marks=MARKS,
                    ),
                )

        starts = tags.get("Starts", STARTS).replace(",", " ").split()
        if len(starts) != 2:
            raise BadOption("Starts", msg("give Penny's and Peter's squares, as in {starts}", starts=STARTS))
        self.starts = [whole_number("Starts", start, 0, self.size - 1) for start in starts]

    def busy(self, square: int) -> bool:
        """Whether a cat on this square is doing something."""
        return square < self.size and self.track[square] in MARKS
