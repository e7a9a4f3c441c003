"""Takes up the stored game at power-on."""

from pawdevice.store.files import STUCK, Files
from pawdevice.store.journal import Journal
from pawdevice.store.log import Damaged, Log, numbers
from pawdevice.store.stored_tail import StoredTail
from pawdevice.store.tail import EMPTY_TAIL, FIRST_FORMAT, FORMAT, TAIL
from pawdevice.wire import unseal
from pawrules import catalogue
from pawrules.words import msg

_LONGEST_TAIL = 65536


def resume(journal: Journal) -> str:
    """Returns what the players should be told, if anything."""
    _set_aside_if_stuck(journal.files)
    told = _read_tail(journal)
    if journal.missing in catalogue.SET_ASIDE:
        return msg(
            'The package of "{missing}" failed, and is set aside. The saved game is kept.', missing=journal.missing
        )
    if journal.missing:
        return msg('The saved game is "{missing}", which is not installed. It is kept.', missing=journal.missing)
    return told


def give_up(journal: Journal, error: BaseException) -> str:
    """
    The game in play cannot go on. An added game's package is set aside, and any other game joins the past games.
    Returns what the players should be told. Raises OSError if the game cannot be stored there.
    """
    resume(journal)
    if not journal.playable():
        return ""
    if catalogue.is_added(journal.game.name):
        catalogue.set_aside(journal.game.name, error)
        return ""
    from pawdevice.store.past_games import close  # seldom needed, so it stays off the heap

    close(journal)
    journal.files.write(TAIL, EMPTY_TAIL)
    return msg("That game kept failing, and was put away.")


def _set_aside_if_stuck(files: Files) -> None:
    game = files.read(STUCK).decode()
    if game:
        catalogue.set_aside(game, catalogue.Stuck("it ran without a pause until the board restarted"))
        files.remove(STUCK)


def _read_tail(journal: Journal) -> str:
    files = journal.files
    data = files.read(TAIL, 0, _LONGEST_TAIL)
    if data == EMPTY_TAIL or not (data or _has_unfinished_game(files)):
        return ""
    head, *lines = [unseal(line) for line in data.rstrip().split(b"\n")]
    if head and head[0] not in (FORMAT, FIRST_FORMAT):
        return _mended("set_aside", journal, data)
    tail = None
    try:
        tail = StoredTail(head or [], lines)
        log = Log(files, tail.number)
        if not log.check(tail.log_size, tail.log_crc):
            raise Damaged
        is_whole = tail.open_in(journal, log, tail.tags_at)
    except (ValueError, IndexError):
        journal.number = 0
        return _mended("salvage", journal, data, tail)
    journal.log_is_ahead = log.size != tail.log_size
    return "" if is_whole and tail.is_in_order else _mended("keep_the_good_part", journal, data)


def _mended(how: str, *given: object) -> str:
    """Calls a function of salvage.py, which a Pico loads only then. Returns what the players should be told."""
    told: str = catalogue.load("pawdevice.store.salvage:" + how)(*given)
    return told


def _has_unfinished_game(files: Files) -> bool:
    """Whether a game was still in play, and so should have a tail."""
    number = max([0] + numbers(files))
    try:
        Log(files, number).ending()
    except Damaged:
        return bool(number)
    return False
