"""
How a new game takes the place of the one in play, which joins the past games.
The Pico has this loaded only while it is needed.
"""

from binascii import hexlify

from pawdevice.store import pruning
from pawdevice.store.journal import PAGE, Journal
from pawdevice.store.log import Log, numbers
from pawdevice.store.tail import EMPTY_TAIL, TAIL
from pawrules import new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DRAFT = "now/draft"  # the log of a game that is being loaded


def draft_after(last: Journal, tags: dict[str, str], urandom: "Callable[[int], bytes]") -> Journal:
    """The journal of the next game, which counts only after `take_over`. Bad tags raise."""
    new_game(tags)
    log = Log(last.files, max([last.number] + numbers(last.files)) + 1)
    tags = dict(tags)
    new_id = f"{hexlify(urandom(6)).decode()}-{log.number}"  # how a host knows a game that it has seen
    tags["Id"] = tags.pop("SameAs", new_id)  # a game that goes on from a link keeps its id
    draft = Journal(last.files)
    draft.follows = last.number
    draft.open(log, log.add_tags(tags, DRAFT), 0, [])
    return draft


def add_to(draft: Journal, actions: list[str]) -> None:
    for action in actions:
        draft.take(action)
        if len(draft.entries) >= PAGE:
            draft.turn_page()
    draft.write(draft.log.save_as, DRAFT)


def take_over(draft: Journal, last: Journal) -> None:
    """
    Make a draft the game in play. The last one joins the past games, unless nothing happened in it.
    If it cannot be stored whole, this raises OSError, and the last game stays in play.
    """
    if last.count:
        close(last)
    elif not last.number:
        draft.try_to(draft.files.write, TAIL, EMPTY_TAIL)  # so that a log without a tail always means damage
    draft.write(draft.log.move_home)
    draft.save()
    if not draft.saving:
        return
    if last.number and not last.count:
        pruning.remove(draft.files, last.number)
    pruning.keep_the_newest(draft.files, draft.number)
    while pruning.make_room(draft.files, draft.number, draft.follows):
        pass


def close(journal: Journal) -> None:
    """Make its log whole by itself, as a past game's is. If that fails, this raises OSError and changes nothing."""
    log = journal.log
    journal.write(log.save)
    size, crc = log.size, log.crc
    log.add("end", journal.tags_at, journal.add_page() if journal.entries else journal.page_at, journal.result)
    try:
        journal.write(log.save)
    except OSError:
        log.forget_unsaved(size, crc)
        raise
    journal.log_is_ahead = True
