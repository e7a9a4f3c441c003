"""Reads the tail that has been found at power-on."""

from pawdevice.entries import action_of, actor_of
from pawdevice.store.journal import Journal
from pawdevice.store.log import Log
from pawdevice.store.tail import FIRST_FORMAT
from pawrules import CHANCE


class StoredTail:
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
