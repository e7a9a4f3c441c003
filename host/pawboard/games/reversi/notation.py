"""A game of Reversi is written as its squares, with or without spaces between them."""

import re
from collections.abc import Iterator, Mapping

from pawboard.records import endings
from pawboard.records.notation import Meaning, Notation
from pawboard.records.record import Record
from pawrules import BadOption, Game, IllegalAction, RuleError, new_game
from pawrules.words import msg

_SQUARE = r"[a-hA-H][1-8](?![0-9])"
_PASS = r"--|(?i:pass|pa|ps)(?=[a-hA-H][1-8]|\W|$)"
_PASSES = ("--", "pass", "pa", "ps")
_SCORE = re.compile(rf"([0-9]{{1,2}})[{endings.DASHES}:]([0-9]{{1,2}})(?![0-9/])")
_POSITION = re.compile(r"[-.XO*]{64}(?:\s+[XO*](?!\S))?", re.IGNORECASE)
_OPENING = re.compile(rf"(?:[0-9]\s?\.\s*|[\s,-]*{_SQUARE}[\s,]*){{1,8}}")
_CANNOT_BEGIN_CHESS = re.compile(r"[A-H]|f5|e6|[a-h][1-8][a-h]|(?:c4|d3)\W+(?:c3|e3|c5\W+(?:2\W+)?[b-f]6)")
_SURELY_A_GAME = 4  # so many moves on a line, all legal from the start, do not go on from the line before


def _is_legal_from_the_start(moves: list[str]) -> bool:
    game = new_game({"Game": "reversi"})
    for move in moves:
        if move.lower() not in game.legal():
            return False
        game.apply(move.lower())
    return bool(moves)


class Transcript(Notation):
    MOVE = re.compile(rf"{_SQUARE}|(?!{_POSITION.pattern})(?:{_PASS})")
    RESULT = re.compile(rf"{endings.RESULT.pattern}|{_SCORE.pattern}")
    ASIDE = re.compile(rf"-(?={_SQUARE})")
    OTHER_NAMES = ("othello",)

    def claims(self, tags: Mapping[str, str], text: str) -> dict[str, str]:
        """Two of Reversi's four first moves can begin chess too, so there the next moves or the tags decide."""
        opening = _OPENING.match(text)
        written = opening[0].lstrip("1. ") if opening and "FEN" not in tags else ""
        has_a_score = self.is_a_score(tags.get("Result", ""))
        is_ours = (
            tags.get("Variant", "").strip().lower() in (self.manifest.id, *self.OTHER_NAMES)
            or _POSITION.match(tags.get("FEN", text))
            or (has_a_score and not text)
            or (
                _is_legal_from_the_start(re.findall(_SQUARE, written)[:1])
                and (has_a_score or _CANNOT_BEGIN_CHESS.match(written))
            )
        )
        return {"Game": self.manifest.id} if is_ours and "GameType" not in tags else {}

    def begins_another(self, actions: list[str], line: str) -> bool:
        """Collections have a game on each line."""
        moves = re.findall(_SQUARE, line[:60]) if actions and re.match(_SQUARE, line.lstrip()) else []
        is_repeated = len(moves) > 1 and moves[0].lower() in actions
        return (is_repeated or len(moves) >= _SURELY_A_GAME) and _is_legal_from_the_start(moves[:8])

    def is_a_score(self, result: str) -> bool:
        score = _SCORE.fullmatch(result.strip())
        return bool(score and int(score[1]) + int(score[2]) > 2)

    def plain_result(self, word: str) -> str:
        """Players give the discs, with Black's first."""
        score = _SCORE.fullmatch(word.strip())
        if not (score and self.is_a_score(word)):
            return super().plain_result(word)
        lead = int(score[1]) - int(score[2])
        if not lead:
            return "1/2-1/2"
        return "1-0" if lead > 0 else "0-1"

    def loose_tag(self, line: str, at: int) -> tuple[str, str, int] | None:
        found = _POSITION.match(line, at)
        return ("FEN", found[0], found.end()) if found else None

    def plain(self, word: str) -> str:
        return word.lower()

    def meanings(self, record: Record, tags: dict[str, str]) -> Iterator[Meaning]:
        """The rules pass by themselves, so a written pass is left out where one has happened."""
        if "FEN" in tags and "Pawboard" not in record.tags:  # in a stored game it is a tag like any other
            raise BadOption("FEN", msg("Reversi takes no position; give the moves from the start"))
        places = list(range(len(record.actions)))
        if any(word in _PASSES for word in record.actions):
            passes = set(_true_passes(new_game(tags), record.actions))
            places = [place for place in places if place not in passes]
        yield Meaning(tags, [record.actions[place] for place in places], places)

    def refusal(self, game: Game, word: str) -> RuleError:
        if word in _PASSES:
            return IllegalAction(msg("you may pass only if you have no move"))
        return super().refusal(game, word)


def _true_passes(game: Game, words: list[str]) -> Iterator[int]:
    """The places of the passes that the rules have called for, up to the first word that is wrong."""
    has_passed = False
    for place, word in enumerate(words):
        if word in _PASSES and (has_passed or game.actor is None):
            has_passed = False
            yield place
        elif word in game.legal():
            has_passed = any(event.kind == "passed" for event in game.apply(word))
        else:
            return
