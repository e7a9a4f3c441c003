"""Reads any stored game, for a host that asks."""

from pawdevice.store.journal import Journal
from pawdevice.store.log import Damaged, Log, Page


def stored_tags(journal: Journal, number: int) -> list[str]:
    """Any game's tags, as words. `journal` has the game in play."""
    if number and number == journal.number:
        return journal.log.read("tags", journal.tags_at)
    log = Log(journal.files, number)
    return log.read("tags", log.ending().tags_at)


def stored_page(journal: Journal, number: int, page_at: int = 0) -> tuple[str, Page]:
    """Any game's result, and one of its pages: by default the newest."""
    if number and number == journal.number:
        newest = Page(journal.page_at, journal.count, journal.chain, "", journal.entries)
        return journal.result, journal.log.page(page_at) if page_at else newest
    log = Log(journal.files, number)
    ending = log.ending()
    if not (page_at or ending.page_at):
        raise Damaged(f"game {number} has no moves")
    return ending.result, log.page(page_at or ending.page_at)
