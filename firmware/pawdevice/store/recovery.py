"""Takes up the stored game at power-on. What is damaged keeps its good part, and goes to damaged/, never away."""

from pawdevice.store.files import Files
from pawdevice.store.journal import EMPTY_TAIL, FORMAT, TAIL, Journal
from pawdevice.store.log import Damaged, Log, numbers
from pawdevice.wire import unseal

_LONGEST_TAIL = 65536
_UNSAVED_BYTES = 4096  # how much of a salvaged log is held in memory at a time


def resume(journal: Journal) -> str:
    """Returns what the players should be told, if anything."""
    told = _read_tail(journal)
    if journal.missing:
        return f'The saved game is "{journal.missing}", which is not installed. It is kept.'
    return told


def give_up(journal: Journal) -> None:
    """Close a game that cannot go on. It stays among the past games."""
    resume(journal)
    if journal.number:
        journal.close()
        journal.files.write(TAIL, EMPTY_TAIL)


def _read_tail(journal: Journal) -> str:
    files = journal.files
    tail = files.read(TAIL, 0, _LONGEST_TAIL)
    number = max([0] + numbers(files))
    if tail == EMPTY_TAIL or not (tail or _is_unfinished(files, number)):
        return ""
    lines = [unseal(line) for line in tail.rstrip().split(b"\n")]
    if lines[0] and lines[0][0] != FORMAT:
        _copy_aside(journal, tail)
        if journal.saving:
            files.write(TAIL, EMPTY_TAIL)
        return "The saved game is from a newer Pawboard. It was set aside."
    good = lines.index(None) if None in lines else len(lines)
    try:
        head = lines[0] or []
        number, log_size, log_crc, tags_at, page_at = [int(word) for word in head[1:6]]
        log = Log(files, number)
        if not log.check(log_size, log_crc):
            raise Damaged
        journal.open(log, tags_at, page_at, [line[0] for line in lines[1:good] if line])
        journal.result, journal.taken_back = head[6], head[7:]
    except (ValueError, IndexError):
        journal.number = 0
        return _salvage(journal, tail, number)
    if good == len(lines):
        return ""
    _copy_aside(journal, tail)
    journal.save()
    return "The last moves were damaged. The game goes on from before them."


def _is_unfinished(files: Files, number: int) -> bool:
    """Whether a game was still in play, and so should have a tail."""
    try:
        Log(files, number).ending()
    except Damaged:
        return bool(number)
    return False


def _copy_aside(journal: Journal, tail: bytes) -> str:
    name = f"damaged/{len(journal.files.names('damaged')) + 1}"
    try:
        journal.files.write(name + ".tail", tail)
    except OSError:
        journal.saving = False
    return name


def _salvage(journal: Journal, tail: bytes, number: int) -> str:
    """Copy what is good into a new log before the old one moves, so that a power cut here loses nothing."""
    files = journal.files
    old, name = f"games/{number}", _copy_aside(journal, tail)
    log = Log(files, max([number] + numbers(files)) + 1)
    told = "The saved game was damaged. Its good part was kept."
    try:
        last_line_at, saved = {"page": 0}, 0
        while words := unseal(files.line(old, log.size)):
            last_line_at[words[0]] = log.add(*words)
            if log.size > saved + _UNSAVED_BYTES:
                log.save()
                saved = log.size
        journal.open(log, last_line_at["tags"], last_line_at["page"], [])
        journal.save()
    except (ValueError, LookupError, OSError):
        journal.number, told = 0, "The saved game was damaged, and was set aside."
    try:
        if journal.saving and not journal.number:
            files.write(TAIL, EMPTY_TAIL)
        if journal.saving:
            files.rename(old, name + ".log")
    except OSError:
        pass  # the next power-on tries again
    return told
