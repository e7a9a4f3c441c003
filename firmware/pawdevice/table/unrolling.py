"""Undo in a game of pure chance, whose rolls are its only moves."""

from pawdevice.entries import PLAYING, action_of
from pawdevice.store.journal import PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.store.journal import Journal


def take_back_a_roll(journal: "Journal", people: list[int], is_real_die: "Callable[[str], bool]") -> bool:
    """
    Go back to before a person's last roll, which then comes up again unless it was entered by hand.
    Where computers have rolled for longer than the journal has at hand, this goes back that far.
    """
    game, entries = journal.recent(PAGE)
    rollers = []
    for entry in entries:
        rollers.append(game.turn)
        game.apply(action_of(entry))
    by_people = [at for at, seat in enumerate(rollers) if seat in people or not people]
    if not by_people and len(entries) == journal.count and journal.result == PLAYING:
        return False
    since = entries[by_people[-1] if by_people else 0 :]

    def is_the_one(actor: int, action: str) -> bool:
        since.pop()
        return not since

    return journal.undo(is_the_one, comes_up_again=bool(since) and not is_real_die(action_of(since[0])))
