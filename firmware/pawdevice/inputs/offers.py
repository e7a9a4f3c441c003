"""With sensors, putting the last move back asks for an undo, and setting the pieces up again for a new game."""

from pawdevice.entries import action_of, actor_of
from pawdevice.table import intents, stages
from pawdevice.table.questions import Pop
from pawdevice.ui import legend
from pawdevice.ui.inks import FOCUS
from pawdevice.views import view_of
from pawdevice.views.view import UNKNOWN
from pawrules import CHANCE, new_game
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.picture import Picture
    from pawrules import Game

_LOOKED_BACK = 12  # actions


class Offer(Pop):
    """The focus is beside the offer's word on the frame. The popper then gives an intent of this `kind`."""

    def __init__(self, prompt: str, kind: str, cell: int) -> None:
        super().__init__(stages.CHOOSE, prompt)
        self.kind = kind
        self._cell = cell

    def paint(self, cells: bytearray, beat: int) -> None:
        cells[self._cell] = FOCUS


def offer_for(picture: "Picture", seen: bytearray) -> Offer | None:
    """`seen` is what each square's switch says."""
    view = picture.view

    def shows(game: "Game | None") -> bool:
        return game is not None and all(
            wanted in (UNKNOWN, found) for wanted, found in zip(view_of(game, view.tags).expected(), seen)
        )

    if not picture.count:
        return None
    if shows(_before_the_last_choice(picture)):
        return Offer(msg("Take that move back? Press the popper."), intents.UNDO, legend.UNDO)
    if shows(new_game(view.manifest.lasting(view.tags))):
        return Offer(msg("A new game? Press the popper."), intents.NEW_GAME, legend.NEW_GAME)
    return None


def _before_the_last_choice(picture: "Picture") -> "Game | None":
    """The game as undo would leave it, if a person has chosen lately."""
    game: Game
    game, entries = picture.recent(_LOOKED_BACK)
    actors = [actor_of(entry) for entry in entries]
    choices = [at for at, actor in enumerate(actors) if actor != CHANCE and not stages.level_of(picture.view, actor)]
    if not choices:
        return None
    game.rerun([action_of(entry) for entry in entries[: choices[-1]]])
    return game
