"""Reads any stored game, for a host that asks."""

from pawdevice.store.journal import Journal
from pawdevice.store.log import Damaged, Log, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def stored_tags(journal: Journal, number: int, skip: int) -> "Iterator[str]":
    """Any game's tags as words, but for the first few. `journal` has the game in play."""
    if number and number == journal.number:
        return journal.log.tag_words(journal.tags_at, skip)
    log = Log(journal.files, number)
    return log.tag_words(log.ending().tags_at, skip)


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
