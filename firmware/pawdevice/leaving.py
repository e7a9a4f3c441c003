"""
How one run of the loop ends: for a fresh start, or after an error.
A Pico has this module loaded only at those moments.
"""

from binascii import crc32

from pawdevice.store import recovery
from pawdevice.store.files import ERRORS
from pawdevice.store.handover import Handover
from pawdevice.store.journal import Journal
from pawdevice.store.tail import TAIL
from pawrules import catalogue
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.controls import Controls
    from pawdevice.link.port import Link
    from pawdevice.table.table import Table

CRASHES = 3  # in a row at one point of one game, after which the game itself is taken to be the cause


def hand_over(table: "Table", controls: "Controls", link: "Link", failures: int, failed_at: int) -> bool:
    """Save what a fresh start must know. Returns False if a new game has been refused because that failed."""
    referee, kept = table.referee, Handover()
    kept.failures, kept.failed_at = failures, failed_at
    kept.is_a_restart, kept.note, kept.set_aside = True, table.outbox.note, catalogue.SET_ASIDE
    kept.stage, kept.owed, kept.is_coming = referee.parked_at, table.owed, referee.coming is not None
    kept.tags = referee.coming or link.unfinished_tags
    kept.opening, kept.player_has_failed = referee.loader.waiting_menu, referee.loader.player_has_failed
    kept.snapshot = referee.journal.parked_as if kept.is_coming or kept.opening else None
    kept.host_has_pieces, kept.is_paused = referee.host_has_pieces, table.is_paused
    kept.controls, kept.link = [control.memory() for control in controls.all], link.memory()
    table.ask_afresh()
    if referee.journal.try_to(kept.leave_in, referee.journal.files) or referee.coming is None:
        return True
    from pawdevice.table.arranging import FLASH_IS_FULL

    table.refuse(FLASH_IS_FULL())
    link.refuse_unfinished(FLASH_IS_FULL())
    return False


def after_error(error: BaseException, failures: int, failed_at: int, parts: "Parts") -> Handover:
    """Log an error, and give up the game if it keeps failing. Returns what the next run must know."""
    kept = Handover()
    kept.is_a_restart, kept.failed_at = True, crc32(parts.files.read(TAIL))
    kept.failures = failures + 1 if kept.failed_at == failed_at else 1
    kept.note, kept.set_aside = msg("Something went wrong, but the game is safe."), catalogue.SET_ASIDE
    try:
        parts.files.write(ERRORS, parts.traceback(error)[-1500:].encode())
    except (OSError, MemoryError):
        pass
    if kept.failures >= CRASHES or isinstance(error, catalogue.Stuck):
        kept.failures, kept.note = 0, _give_up(parts, error) or kept.note
    return kept


def _give_up(parts: "Parts", error: BaseException) -> str:
    """Returns what the players should be told, or nothing if this has failed too."""
    try:
        return recovery.give_up(Journal(parts.files), error)
    except (Exception, SystemExit):
        return ""
