"""
Starting or loading a game, and going back to the one that was put aside for that.
A Pico has this module loaded only at those moments.
"""

from pawdevice.table import stages
from pawdevice.table.stages import Refused
from pawdevice.table.tags import checked_view
from pawrules import RuleError, catalogue
from pawrules.words import Phrase, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.referee import Referee
    from pawrules import Manifest

_PAST_GAMES = "pawdevice.store.past_games:"
FLASH_IS_FULL = Phrase("the flash is full, so the game in play stays. Make room, and try again")


def _load_and_check(referee: "Referee", tags: dict[str, str]) -> "Manifest":
    """Load a game's code. Raises BadOption for its tags, or Refused if this board's lights cannot show it."""
    with catalogue.Guard(tags.get("Game", "")):
        manifest = referee.loader.load_game(tags)
        view = checked_view(tags)
    settings = referee.settings
    if settings["light_map"] is not None or settings["pieces"] == "lights":
        from pawdevice.store.light_order import unlit
        from pawdevice.views.lighting import needs_of, why_unfit

        why = why_unfit(needs_of(view), unlit(settings), settings["pieces"])
        if why:
            raise Refused(why)
    return manifest


def start(referee: "Referee", tags: dict[str, str]) -> None:
    """Begin a game. Bad tags raise and change nothing."""
    begin_loading(referee, tags)
    load(referee, [])


def begin_loading(referee: "Referee", tags: dict[str, str]) -> None:
    """Begin a game that has been played up to a point. The one in play stays until all of it has come."""
    referee.park(for_a_menu=False)
    referee.coming = tags
    referee.journal.forget_tags()
    try:
        manifest = _load_and_check(referee, tags)
        referee.loader.make_room()
        from pawdevice.store import kept, past_games  # only now is there room for these

        kept.remember(referee.journal.files, manifest, tags)
        referee.draft, referee.coming = past_games.draft_after(referee.journal, tags, referee.urandom), None
    except ValueError:
        referee.cancel_loading()
        raise


def unpark(referee: "Referee") -> None:
    """Go back to the game in play, if it has been put aside."""
    if referee.stage == stages.LOADING:
        referee.cancel_loading()
        referee.journal.recall_tags()
        if referee.journal.playable():
            referee.loader.load_game(referee.journal.tags)
            referee.journal.unpark()
            referee.take_view()
        referee.go_on(stages.ABANDONED)


def load(referee: "Referee", actions: list[str]) -> None:
    """The next actions of the game that is being loaded. With none, it is whole and is put into play."""
    if not referee.draft:
        raise Refused(msg("no game is being loaded"))
    try:
        if actions:
            catalogue.load(_PAST_GAMES + "add_to")(referee.draft, actions)
            return
        catalogue.load(_PAST_GAMES + "take_over")(referee.draft, referee.journal)
    except OSError:
        referee.cancel_loading()
        raise Refused(FLASH_IS_FULL())
    except RuleError:
        referee.cancel_loading()
        raise
    referee.journal, referee.draft = referee.draft, None
    referee.take_view()
    referee.loader.tidy(in_a_menu=False)  # its first question needs the room that storing it took
    referee.last_seat = 1
    referee.outbox.say("", "good")
    referee.go_on(stages.LOADED)
