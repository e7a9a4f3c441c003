"""Sorts a run of tags into records. A tag that comes again may be a slip, or the start of the next record."""

import re
from typing import NamedTuple

from pawboard.errors import RecordError
from pawboard.records.record import BOOKKEEPING, MAX_TAGS, Record, as_comment, proper_name
from pawrules import Manifest, catalogue
from pawrules.options import Text
from pawrules.words import msg

# Books number their games: 3, 3a, No. 3, 3 of 6. A game's id begins with a letter, and is one word.
_GAME_NUMBER = re.compile(r"(?:[A-Za-z]*+[ .#]++)?[0-9].*")


class Written(NamedTuple):
    name: str
    value: str
    line: int
    after_gap: bool  # a blank line stands before it


class Header:
    """The tags that stand before one game's actions."""

    def __init__(self, manifests: list[Manifest]) -> None:
        self.written: list[Written] = []
        self.game = ""  # the Game tag's value
        self._manifests = manifests
        self._rule_tags = {tag for manifest in manifests for tag in manifest.rule_tags()}
        self._positions = {option.tag for each in manifests for option in each.options if isinstance(option, Text)}
        self.values: dict[str, str] = {}
        self._repeated: Written | None = None  # the first tag that came again

    def has(self, name: str) -> bool:
        return name in self.values

    def is_rule(self, name: str) -> bool:
        return proper_name(name, *self._manifests) in self._rule_tags

    def add(self, tag: Written) -> "Header | None":
        """Returns the next record's header, if this tag shows that one has begun. That has the tag then."""
        tag = Written(proper_name(tag.name, *self._manifests), tag.value, tag.line, tag.after_gap)
        if tag.name == "Game" and _GAME_NUMBER.fullmatch(tag.value.strip()):
            tag = tag._replace(name="GameNumber")
        if tag.name in self.values and self._begins_another(tag):
            start = self.written.index(self._repeated) if self._repeated else len(self.written)
            following = Header(self._manifests)
            for moved in [*self.written[start:], tag]:
                following._take(moved)
            del self.written[start:]
            return following
        self._take(tag)
        return None

    def _take(self, tag: Written) -> None:
        if tag.name in self.values:
            self._repeated = self._repeated or tag
        self.values.setdefault(tag.name, tag.value)
        self.game = self.values.get("Game", "")
        if len(self.written) <= 2 * MAX_TAGS:  # enough to be refused
            self.written.append(tag)

    def _begins_another(self, tag: Written) -> bool:
        if self._repeated in self.written and self._repeated.name != tag.name:
            return True
        if tag.name == "Game":
            return tag.value.lower() != self.game.lower()
        is_position = bool(self._positions & self.values.keys())
        return is_position and (tag.after_gap or self.values.keys() <= self._positions)

    def fill(self, record: Record) -> None:
        """Give a record these tags. A second value is kept as a comment, unless it would change the game."""
        possible = [each for each in self._manifests if not each.needs_a_board() or each.id == self.game.lower()]
        rules = {tag for manifest in possible for tag in manifest.rule_tags()}
        for tag in self.written:
            if tag.name not in record.tags:
                record.tags[tag.name], record.tag_lines[tag.name] = tag.value, tag.line
            elif tag.value != record.tags[tag.name] and tag.name in rules:
                _refuse(record, tag, msg("{name} is given twice, with different values", name=tag.name))
            elif tag.value != record.tags[tag.name]:
                record.notes.setdefault(0, []).append(as_comment(f"{tag.name}: {' '.join(tag.value.split())}"))
        own = [tag for tag in self.written if tag.name not in BOOKKEEPING and tag.name not in self._rule_tags]
        if len(own) > MAX_TAGS or len(self.written) > 2 * MAX_TAGS:
            _refuse(record, self.written[-1], msg("a record may have at most {max_tags} tags", max_tags=MAX_TAGS))


def new_header() -> Header:
    return Header(catalogue.manifests())


def _refuse(record: Record, tag: Written, reason: str) -> None:
    record.error = record.error or RecordError(record.source, tag.line, 0, reason)
