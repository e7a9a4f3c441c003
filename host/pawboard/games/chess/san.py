"""Moves in algebraic notation: short as in Nf3, long as in Ng1-f3, or as UCI has them."""

import re
from collections.abc import Sequence
from typing import Any

from pawboard.games.chess.letters import EITHER
from pawrules import IllegalAction, RuleError
from pawrules.games.chess.board import KIND, KING, PAWN, ROOK
from pawrules.games.chess.refusals import how_it_moves
from pawrules.games.chess.rules import MATE, SQUARES, Chess
from pawrules.games.chess.squares import LETTERS, name_of, square_named
from pawrules.words import id_of, msg, reason_of

_PARTS = re.compile(
    r"(?P<kind>[KQRBNPkqrn]?)(?P<file>[a-h]?)(?P<rank>[1-8]?)[-x]?(?P<end>[a-h][1-8])=?(?P<becomes>[QRBNqrbn]?)"
)
_CASTLINGS = {"O-O": 2, "O-O-O": -2}
NULL_MOVES = ("0000", "--", "Z0", "@@@@")


def _meant(game: Chess, word: str) -> list[str]:
    """The moves that a word could stand for, legal or not. A promotion that is left open has no fifth letter."""
    if EITHER in word:
        return [move for one in word.split(EITHER) for move in _meant(game, one)]
    king = game.king()
    if word in _CASTLINGS:
        return [name_of(king) + name_of(king + _CASTLINGS[word])] if king & 7 == 4 else []
    parts = _PARTS.fullmatch(word)
    if not parts:
        return []
    kinds = parts["kind"].upper() or ("PNBRQK" if parts["file"] and parts["rank"] else "P")
    file = parts["file"] or (parts["end"][0] if kinds == "P" else "")
    own = kinds if game.turn == 1 else kinds.lower()
    starts = [name_of(square) for square in SQUARES if game.position[square] and LETTERS[game.position[square]] in own]
    starts = [start for start in starts if file in start and parts["rank"] in start]
    end = square_named(parts["end"])
    if starts == [name_of(king)] and king & 7 == 4 and game.position[end] == game.position[king] - KING + ROOK:
        return [name_of(king) + name_of(king + (2 if end > king else -2))]  # some programs castle onto the rook
    return [start + parts["end"] + parts["becomes"].lower() for start in starts]


def readings(game: Chess, word: str) -> list[str]:
    meant = _meant(game, word)
    return [action for action in game.legal() if action in meant or action[:4] in meant]


def refusal(game: Chess, word: str) -> RuleError:
    meant = _meant(game, word)
    if len(meant) == 1 or game.actor is None:
        return game.refusal((*meant, word)[0])
    if word in NULL_MOVES:
        return IllegalAction(msg("this is a null move, and in chess nobody may pass"))
    if word in _CASTLINGS:
        return IllegalAction(msg("you may castle only if neither the king nor that rook has moved"))
    if reasons := _reasons_of_those_in_reach(game, meant):
        return reasons[0]
    if meant or _PARTS.fullmatch(word):
        return IllegalAction(msg("no such piece can go there now"))
    return IllegalAction(msg("a move is written like Nf3, exd5, O-O or e2e4"))


def _reasons_of_those_in_reach(game: Chess, meant: list[str]) -> list[RuleError]:
    """Of several pieces that a word may mean, one that could go there but for its king has the reason that matters."""
    out_of_reach = [id_of(how_it_moves(kind)) for kind in range(PAWN, KING + 1)]
    return [error for error in map(game.refusal, meant) if id_of(reason_of(error)) not in out_of_reach]


def written(events: Sequence[Any]) -> str:
    """The short form, from what a move brought about."""
    moved, by_kind = events[0], {event.kind: event for event in events}
    start, takes = name_of(moved.start), "x" * ("captured" in by_kind)
    if "castled" in by_kind:
        move = "O-O" if moved.end > moved.start else "O-O-O"
    elif moved.piece & KIND == PAWN:
        becomes = f"={LETTERS[by_kind['promoted'].piece & KIND]}" if "promoted" in by_kind else ""
        move = start[0] * bool(takes) + takes + name_of(moved.end) + becomes
    else:
        move = (
            LETTERS[moved.piece & KIND]
            + _which(start, [name_of(rival) for rival in moved.rivals])
            + takes
            + name_of(moved.end)
        )
    if "ended" in by_kind and by_kind["ended"].why == MATE:
        return move + "#"
    return move + "+" * ("check" in by_kind)


def _which(start: str, rivals: list[str]) -> str:
    """As little of a square's name as tells it from the others."""
    return next(part for part in ("", start[0], start[1], start) if not any(part in rival for rival in rivals))
