"""
The game in play, kept safe. Every change replaces one small file, the tail, and counts from that moment.

littlefs keeps a file this small inside its folder's block, so most writes erase nothing. After every PAGE actions,
the tail's entries move to the game's log together with a snapshot. So resume and undo replay only a few actions,
however long the game is. past_games.py has the change from one game to the next.
"""

from binascii import crc32

from pawdevice.entries import NO_GAME, PLAYING, Stamp, action_of, actor_of, extend_chain, write_entry, write_stamp
from pawdevice.store.files import Files
from pawdevice.store.log import Damaged, Log, Page
from pawdevice.store.tail import FORMAT, TAIL
from pawdevice.wire import read_tags, seal
from pawrules import CHANCE, Game, UnknownGame, catalogue, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawrules.events import Event

PAGE = 16


class _AbsentRules(Game):
    """Stands in for a game whose code is missing or unloaded, so that it can be kept without being understood."""

    def __init__(self, snapshot: str = "?") -> None:
        self._snapshot = snapshot

    def snapshot(self) -> str:
        return self._snapshot

    def restore(self, snapshot: str) -> None:
        pass

    def rerun(self, actions: list[str]) -> None:
        pass


class Journal:
    """
    One game. Until it is opened or begun, `number` is 0 and there is no `game`.
    `missing` is the id of a game that is held here but cannot be played, as its package is missing or set aside.
    `load_code` is given a stored game's tags before its rules are needed.
    """

    game: Game
    log: Log

    def __init__(self, files: Files, load_code: "Callable[[dict[str, str]], object] | None" = None) -> None:
        self.files = files
        self._load_code = load_code
        self.number = 0
        self.missing = ""
        self.tags: dict[str, str] = {}
        self.count = 0  # of its actions
        self.chain = 0  # their checksum
        self.result = PLAYING
        self.taken_back: list[str] = []  # the dice that come up again, the next one first
        self.saving = True  # False while the last save has failed
        self.tags_at = 0  # where the log has the tags
        self.page_at = 0  # and the last page, or 0
        self.entries: list[str] = []  # those since that page
        self.follows = 0  # the game that was in play when this one was begun
        self.log_is_ahead = False  # the log ends in a page that is no longer part of the game
        self.parked_as: str | None = None  # the game's snapshot, while its code is not loaded
        self._sealed_entries = b""

    def playable(self) -> bool:
        return bool(self.number) and not self.missing

    def open(self, log: Log, tags_at: int, page_at: int, entries: list[str]) -> None:
        """Take up a stored game."""
        self.tags = read_tags(log.tag_words(tags_at))
        self.log, self.number, self.tags_at = log, log.number, tags_at
        if self.parked_as is not None:
            self._begin(_AbsentRules(self.parked_as), page_at, entries)
            return
        try:
            with catalogue.Guard(self.tags.get("Game", ""), Damaged):
                if self._load_code:
                    self._load_code(self.tags)
                self._begin(new_game(self.tags), page_at, entries)
        except UnknownGame as error:
            self.missing = error.game
            self._begin(_AbsentRules(), page_at, entries)

    def _begin(self, game: Game, page_at: int, entries: list[str]) -> None:
        self.game = game
        self._first_page = Page(0, 0, 0, game.snapshot(), [])
        self._go_to(page_at, entries)

    def _page(self, page_at: int) -> Page:
        return self.log.page(page_at) if page_at else self._first_page

    def _go_to(self, page_at: int, entries: list[str]) -> None:
        page = self._page(page_at)
        self.game.restore(page.snapshot)
        self.game.rerun([action_of(entry) for entry in entries])
        self.page_at, self.count, self.chain = page_at, page.length, page.chain
        self.entries, self._sealed_entries = [], b""
        for entry in entries:
            self._note(entry)

    def recent(self, count: int) -> tuple[Game, list[str]]:
        """The last entries, at most so many, and a game as it stood before them."""
        page, entries = self._page(self.page_at), self.entries
        if len(entries) < count and self.page_at:
            page, entries = self._page(page.before), page.entries + entries
        game = self.game.copy()
        game.restore(page.snapshot)
        game.rerun([action_of(entry) for entry in entries[:-count]])
        return game, entries[-count:]

    def last_roll(self) -> str:
        """Chance's latest action, if it is on this page or the last."""
        rolls = [entry for entry in self.entries if actor_of(entry) == CHANCE]
        rolls = rolls or [entry for entry in self._page(self.page_at).entries if actor_of(entry) == CHANCE]
        return action_of(rolls[-1]) if rolls else ""

    def park(self) -> None:
        """Let go of the game's code, so that the Pico has room for another's."""
        self.parked_as = self.game.snapshot()
        self.game = _AbsentRules(self.parked_as)

    def forget_tags(self) -> None:
        """Another game is coming, which needs their room. `recall_tags` brings them back."""
        self.tags = {name: self.tags[name] for name in ("Game", "Id") if name in self.tags}

    def recall_tags(self) -> None:
        if self.number:
            self.tags = read_tags(self.log.tag_words(self.tags_at))

    def unpark(self) -> None:
        self.parked_as = None
        self.open(self.log, self.tags_at, self.page_at, self.entries)

    # Changes to the game in play. Each is saved before it returns.

    def retag(self, tags: dict[str, str]) -> None:
        self.tags_at = self.log.add_tags(tags)
        self.tags = tags
        self.save()

    def finish(self, result: str) -> None:
        self.result = result
        self.save()

    def play(self, action: str) -> "list[Event]":
        by_chance = self.game.actor == CHANCE
        events = self.take(action)
        if by_chance and action in self.taken_back:
            self.taken_back.remove(action)
        self.save()
        return events

    def take(self, action: str) -> "list[Event]":
        """It is not saved yet."""
        entry = write_entry(self.game.actor or CHANCE, action)
        events = self.game.apply(action)
        self._note(entry)
        return events

    def _note(self, entry: str) -> None:
        self._sealed_entries += seal(len(self.entries), entry)
        self.entries.append(entry)
        self.count += 1
        self.chain = extend_chain(self.chain, action_of(entry))

    def owed(self) -> str | None:
        """The oldest outcome taken back that chance could give now."""
        legal = self.game.legal()
        for action in self.taken_back:
            if action in legal:
                return action
        return None

    def undo(self, was_chosen: "Callable[[int, str], bool]", comes_up_again: bool = False) -> bool:
        """
        Take back the result, or else actions up to the last whose actor and word `was_chosen` accepts.
        The dice after that one will come up again, and so may that one itself.
        """
        if self.result != PLAYING:
            self.finish(PLAYING)
            return True
        entries, page_at = list(self.entries), self.page_at
        dice: list[str] = []
        while True:
            if not entries:
                if not page_at:
                    return False
                page = self.log.page(page_at)
                entries, page_at = page.entries, page.before
            entry = entries.pop()
            is_the_last = was_chosen(actor_of(entry), action_of(entry))
            if actor_of(entry) == CHANCE and (comes_up_again or not is_the_last):
                dice.insert(0, action_of(entry))
            if is_the_last:
                break
        self.log_is_ahead = self.log_is_ahead or page_at != self.page_at
        self._go_to(page_at, entries)
        self.taken_back = dice + self.taken_back
        self.save()
        return True

    def tidy(self) -> None:
        """Bring the log up to date. This erases a block, so it waits until the last action has been shown."""
        if len(self.entries) >= PAGE:
            self.turn_page()
        elif self.log_is_ahead:
            self.log.add("back", self.page_at)
        else:
            return
        self.log_is_ahead = False
        self.save()

    def add_page(self) -> int:
        return self.log.add_page(Page(self.page_at, self.count, self.chain, self.game.snapshot(), self.entries))

    def turn_page(self) -> None:
        self.page_at = self.add_page()
        self.entries, self._sealed_entries = [], b""

    def save(self) -> None:
        log = self.log
        places = (self.number, log.size, log.crc, self.tags_at, self.page_at)
        head = seal(FORMAT, *places, self.result, self.count, self.chain, *self.taken_back)
        self.saving = self.try_to(log.save) and self.try_to(self.files.write, TAIL, head + self._sealed_entries)

    def write(self, write: "Callable[..., None]", *given: object) -> None:
        """Old games make way for the game in play. Raises OSError if that does not help."""
        while True:
            try:
                return write(*given)
            except OSError:
                from pawdevice.store import pruning  # seldom needed, so it stays off the heap

                if not pruning.make_room(self.files, self.number, self.follows):
                    raise

    def try_to(self, write: "Callable[..., None]", *given: object) -> bool:
        try:
            self.write(write, *given)
        except OSError:
            return False
        return True

    # For a host.

    def stamp(self) -> str:
        """Names this very point of this game. A command that was meant for another is stale."""
        return write_stamp(Stamp(self.number, self.count, self.chain, self.result) if self.playable() else NO_GAME)

    def checksum(self) -> int:
        return crc32(self.game.snapshot().encode()) if self.playable() else 0
