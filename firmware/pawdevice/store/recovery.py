"""Takes up the stored game at power-on. What is damaged keeps its good part, and goes to damaged/, never away."""

from pawdevice.entries import action_of, actor_of
from pawdevice.store.files import STUCK, Files
from pawdevice.store.journal import Journal
from pawdevice.store.log import Damaged, Log, numbers
from pawdevice.store.tail import EMPTY_TAIL, FIRST_FORMAT, FORMAT, TAIL
from pawdevice.wire import unseal
from pawrules import CHANCE, catalogue
from pawrules.words import msg

_LONGEST_TAIL = 65536
_UNSAVED_BYTES = 4096  # how much of a salvaged log is held in memory at a time
_PARTLY_KEPT = msg("The saved game was damaged. Its good part was kept.")


class _Tail:
    """
    A tail whose first line is sound. `entries` are those that follow on from the page with no gap.
    `is_in_order` is false if a line is damaged or out of its place. `proof` is the game's count and chain, if known.
    """

    def __init__(self, head: list[str], lines: "list[list[str] | None]") -> None:
        self.number, self.log_size, self.log_crc, self.tags_at, self.page_at = [int(word) for word in head[1:6]]
        self.result = head[6]
        if head[0] == FIRST_FORMAT:
            self.proof, self.taken_back = None, head[7:]
            lines = [line and [str(position)] + line for position, line in enumerate(lines)]
        else:
            self.proof, self.taken_back = (int(head[7]), int(head[8])), head[9:]
        self.is_in_order = all(line and line[0] == str(position) for position, line in enumerate(lines))
        by_position = {int(line[0]): line[1] for line in lines if line}
        self.entries: list[str] = []
        while len(self.entries) in by_position:
            self.entries.append(by_position.pop(len(self.entries)))
        after_a_gap = [by_position[position] for position in sorted(by_position)]
        self.taken_back[:0] = [action_of(entry) for entry in after_a_gap if actor_of(entry) == CHANCE]

    def open_in(self, journal: Journal, log: Log, tags_at: int) -> bool:
        """True if the game is all there."""
        journal.open(log, tags_at, self.page_at, self.entries)
        journal.taken_back = self.taken_back
        is_whole = self.proof == (journal.count, journal.chain) if self.proof else self.is_in_order
        if is_whole:
            journal.result = self.result
        elif self.proof and journal.count >= self.proof[0]:  # a line is from another tail, and any may be
            journal.open(log, tags_at, self.page_at, [])
        return is_whole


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
        _copy_aside(journal, data)
        _empty_tail(journal)
        return msg("The saved game is from a newer Pawboard. It was set aside.")
    tail = None
    try:
        tail = _Tail(head or [], lines)
        log = Log(files, tail.number)
        if not log.check(tail.log_size, tail.log_crc):
            raise Damaged
        is_whole = tail.open_in(journal, log, tail.tags_at)
    except (ValueError, IndexError):
        journal.number = 0
        return _salvage(journal, data, tail)
    journal.log_is_ahead = log.size != tail.log_size
    if is_whole and tail.is_in_order:
        return ""
    _copy_aside(journal, data)
    journal.save()
    return _PARTLY_KEPT


def _newest_game(files: Files) -> int:
    return max([0] + numbers(files))


def _has_unfinished_game(files: Files) -> bool:
    """Whether a game was still in play, and so should have a tail."""
    number = _newest_game(files)
    try:
        Log(files, number).ending()
    except Damaged:
        return bool(number)
    return False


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


def _salvage(journal: Journal, data: bytes, tail: _Tail | None) -> str:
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


def _open_salvaged(journal: Journal, log: Log, tags_at: int, page_at: int, tail: _Tail | None) -> None:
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
