"""How one game's actions and tags are spelled in a record."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from pawboard.guard import guard
from pawboard.records import endings
from pawboard.records.match import Match
from pawboard.records.record import Record
from pawrules import Game, Manifest, RuleError, UnknownGame, catalogue


@dataclass
class Meaning:
    """One way to take a record. `places` has, for each action, its place among those that were written."""

    tags: dict[str, str]
    actions: list[str]
    places: list[int]


def is_a_name(player: str) -> bool:
    """PDN and PGN write ? or - for a player who is not known."""
    return bool(player.strip(" ?-"))


class Notation:
    """By itself: an action is one of the manifest's words, in any letter case. Subclass it for anything more."""

    MOVE: re.Pattern[str] | None = None  # actions that are not in the manifest. They may have spaces inside
    RESULT = endings.RESULT
    ASIDE: re.Pattern[str] | None = None  # signs among the moves that say nothing of what was played
    VERDICT: re.Pattern[str] | None = None  # signs that judge a position, which are kept as comments
    OTHER_NAMES: tuple[str, ...] = ()  # that a Game tag may have for it, in small letters
    NUMBERS_PAIRS = False  # whether a move number always stands for one move of each side
    HAS_PROSE = True  # whether sentences may stand among the moves, and moves after a semicolon, as in books
    SIDES = ("Black", "White")  # the tags that name the first two players
    SUFFIX = ".pdn"
    ENDS_WITH_RESULT = False  # otherwise with *

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._proper = {action.lower(): action for action in manifest.actions}

    # Reading.

    def claims(self, tags: Mapping[str, str], text: str) -> dict[str, str]:
        """For a record with no Game tag, whose moves begin with this text: the tags that it implies, if it is ours."""
        return {}

    def claims_without_moves(self, tags: Mapping[str, str], source: str) -> dict[str, str]:
        """The same, from weaker signs, for a record that has no moves and whose file has no other game."""
        return {}

    def begins_another(self, actions: list[str], line: str) -> bool:
        """Whether a line begins a game of its own, though these actions have had no result after them."""
        return False

    def plain_result(self, word: str) -> str:
        """A result as PDN spells it."""
        return endings.plain_result(word)

    def is_a_score(self, result: str) -> bool:
        """Whether a result says more than who has won."""
        return False

    def plain(self, word: str) -> str:
        """A word as the rules spell it."""
        return self._proper.get(word.lower(), word)

    def is_action(self, word: str) -> bool:
        """Whether a word looks like an action, legal or not. It tells moves from prose."""
        return self.plain(word) in self.manifest.actions or bool(self.MOVE and self.MOVE.fullmatch(word))

    def may_be_mistyped(self, word: str) -> bool:
        """Whether a word of letters may be meant as an action. If not, it may be part of a remark."""
        return True

    def loose_tag(self, line: str, at: int) -> tuple[str, str, int] | None:
        """A tag that begins here without its brackets: its name, its value and its end."""
        return None

    def meanings(self, record: Record, tags: dict[str, str]) -> Iterator[Meaning]:
        """Each way to take a record. Exactly one must be legal. BadOption refuses it outright."""
        yield Meaning(tags, record.actions, list(range(len(record.actions))))

    def readings(self, game: Game, word: str) -> list[str]:
        """The legal actions that a word can mean now."""
        if word in game.legal():
            return [word]
        return [action for action in game.legal() if action.lower() == word.lower()]

    def refusal(self, game: Game, word: str) -> RuleError:
        """The error for a word that has no reading."""
        return game.refusal(word)

    def diagnosis(self, record: Record, reason: str) -> str:
        """Why a record cannot be played, given the rules' own reason."""
        return reason

    # Writing.

    def tags_to_write(self, match: Match, tags: dict[str, str]) -> dict[str, str]:
        """Its tags in order. Game, the result and the format are added, in their places if they have any."""
        return dict(sorted(tags.items()))

    def written(self, match: Match, number: int) -> str:
        """An action, counted from 0, with any move number before it."""
        return match.actions[number]


@cache
def notation_of(game: str) -> Notation:
    """The notation that a game's manifest names."""
    manifest = catalogue.manifest(game)
    with guard(game):
        notation: Notation = catalogue.load(manifest.notation)(manifest)
    return notation


def notation_for(tags: dict[str, str]) -> Notation:
    """That of the game which these tags describe. Raises UnknownGame."""
    return notation_of(catalogue.in_full(tags)["Game"].strip().lower())


def game_called(name: str) -> str:
    """The id of a game that is known by another name. Any other text comes back as it is."""
    wanted = name.strip().lower()
    if wanted in catalogue.GAMES:
        return name
    return next((notation.manifest.id for notation in claimants() if wanted in notation.OTHER_NAMES), name)


def claimants() -> list[Notation]:
    """The notations that can tell their records without a Game tag."""
    found = []
    for manifest in catalogue.manifests():
        with contextlib.suppress(UnknownGame):
            found.append(notation_of(manifest.id))
    return [notation for notation in found if type(notation).claims is not Notation.claims]


def is_some_games_action(word: str) -> bool:
    """Whether any installed game lists this word, or it is the * that ends a record."""
    for manifest in catalogue.manifests():
        with contextlib.suppress(UnknownGame), guard(manifest.id):
            if notation_of(manifest.id).plain(word) in manifest.actions:
                return True
    return word == "*"
