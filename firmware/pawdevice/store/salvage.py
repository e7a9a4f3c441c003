"""What is damaged keeps its good part, and goes to damaged/, never away. Each way returns what players are told."""

from pawdevice.store.files import Files
from pawdevice.store.journal import Journal
from pawdevice.store.log import Log, numbers
from pawdevice.store.stored_tail import StoredTail
from pawdevice.store.tail import EMPTY_TAIL, TAIL
from pawdevice.wire import unseal
from pawrules.words import msg

_UNSAVED_BYTES = 4096  # how much of a salvaged log is held in memory at a time
_PARTLY_KEPT = msg("The saved game was damaged. Its good part was kept.")


def set_aside(journal: Journal, tail: bytes) -> str:
    _copy_aside(journal, tail)
    _empty_tail(journal)
    return msg("The saved game is from a newer Pawboard. It was set aside.")


def keep_the_good_part(journal: Journal, tail: bytes) -> str:
    """The journal has what could be read of a damaged tail."""
    _copy_aside(journal, tail)
    journal.save()
    return _PARTLY_KEPT


def _newest_game(files: Files) -> int:
    return max([0] + numbers(files))


def _copy_aside(journal: Journal, tail: bytes) -> str:
    """Returns the copy's name, without its ending. `journal.saving` is false if there was no room for it."""
    taken = [name.partition(".")[0] for name in journal.files.names("damaged")]
    name = f"damaged/{max([0] + [int(number) for number in taken if number.isdigit()]) + 1}"
    try:
        journal.files.write(name + ".tail", tail)
    except OSError:
        journal.saving = False
    return name


def _empty_tail(journal: Journal) -> None:
    """Only once its copy is safe. Otherwise the next power-on tries again."""
    try:
        if journal.saving:
            journal.files.write(TAIL, EMPTY_TAIL)
    except OSError:
        journal.saving = False


def salvage(journal: Journal, data: bytes, tail: StoredTail | None) -> str:
    """Copy what is good into a new log before the old one moves, so that a power cut here loses nothing."""
    files = journal.files
    number = tail.number if tail else _newest_game(files)
    old, aside = f"games/{number}", _copy_aside(journal, data)
    log = Log(files, max(number, _newest_game(files)) + 1)
    told = _PARTLY_KEPT
    try:
        tags_at, page_at = _copy_good_lines(files, old, log)
        page_at = _earliest_page_named(files, old, log.size, min(page_at, tail.page_at) if tail else page_at)
        _open_salvaged(journal, log, tags_at, page_at, tail)
        journal.log_is_ahead = True
        journal.save()
    except (ValueError, LookupError, OSError):
        journal.number, told = 0, msg("The saved game was damaged, and was set aside.")
        _empty_tail(journal)
    try:
        if journal.saving:
            files.rename(old, aside + ".log")
    except OSError:
        pass  # it stays among the past games
    return told


def _open_salvaged(journal: Journal, log: Log, tags_at: int, page_at: int, tail: StoredTail | None) -> None:
    """The tail's actions are kept too, if they follow on from the page that was reached."""
    if tail and tail.page_at == page_at:
        try:
            tail.open_in(journal, log, tags_at)
            return
        except ValueError:
            pass  # they are the damage
    journal.open(log, tags_at, page_at, [])


def _copy_good_lines(files: Files, old: str, log: Log) -> tuple[int, int]:
    """Up to the first damaged one. Returns where they leave the game's tags, and its last page."""
    tags_at = page_at = saved = 0
    while words := unseal(files.line(old, log.size)):
        at = log.add(*words)
        if words[0] == "tags":
            tags_at = at
        elif words[0] == "page":
            page_at = at
        elif words[0] == "back":
            page_at = int(words[1])
        if log.size > saved + _UNSAVED_BYTES:
            log.save()
            saved = log.size
    return tags_at, page_at


def _earliest_page_named(files: Files, old: str, at: int, page_at: int) -> int:
    """The lines beyond the damage may show that undo went back to before this page."""
    while line := files.line(old, at):
        words = unseal(line)
        if words and words[0] in ("page", "back"):
            page_at = min(page_at, int(words[1]))
        at += len(line)
    return page_at
