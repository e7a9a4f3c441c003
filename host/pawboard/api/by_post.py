"""A game that two browsers play by sending each other links. Both keep it under one id."""

from pawboard.api.contract import Posted
from pawboard.client import playing, talks
from pawboard.errors import PawboardError
from pawboard.records.identity import board_id, rank_of, was_played_here
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawboard.records.reader import parse_records
from pawboard.records.replay import replay
from pawrules.words import msg

_MOST_CALLS = 40


def _shared(one: Match, other: Match) -> int:
    """How many of their first actions are the same."""
    pairs = list(zip(one.actions, other.actions, strict=False))
    return next((at for at, (own, theirs) in enumerate(pairs) if own != theirs), len(pairs))


def _last_turn(match: Match) -> int:
    """The number of actions before the last turn."""
    return next((at for at in range(len(match.turns), 0, -1) if match.turns[at - 1] != match.turns[-1]), 0)


def receive(record: str, library: Library, on_the_table: Match | None, may_replace: bool) -> talks.Talk:
    """
    Keep a link's game, and put the version that stands on the table. Another unfinished game stays on the table
    unless `may_replace`: until then the reply only asks, and nothing has changed.
    """
    sent = replay(next(parse_records(record, msg("the link"))))
    game_id = board_id(sent)
    if not game_id:
        raise PawboardError(msg("this link does not come from Send my move"))
    in_play = on_the_table if on_the_table and board_id(on_the_table) == game_id else None
    versions = [found for _, found in library.stages_of(sent)] + ([in_play] if in_play else [])
    own = max(versions, key=rank_of, default=None)
    if not own and sent.winners is not None:
        sent.tags["Elsewhere"] = "on"
    chosen, words = _compared(sent, own)
    is_busy = bool(on_the_table and not in_play and on_the_table.winners is None)
    if is_busy and chosen.winners is None and not may_replace:
        question = msg("This link is for another game than the one in play. Put that one away, and play this one?")
        return Posted(words=question, calls=[chosen.standing()], asks=True)
    library.merge_in(sent)
    is_level = bool(in_play and in_play.reaches(chosen))
    if not is_level and not (is_busy and chosen.winners is not None):
        yield from playing.take_up("any", chosen, game_id)
    since = len(chosen.actions)
    if chosen is sent:
        since = _shared(own, sent) if own else _last_turn(sent)
    calls = [chosen.call(at) for at in range(max(since, len(chosen.actions) - _MOST_CALLS), len(chosen.actions))]
    return Posted(words=words, calls=[*calls, chosen.standing()], asks=False)


def _compared(sent: Match, own: Match | None) -> tuple[Match, str]:
    """The version that stands, and what to say about it."""
    if not own and not was_played_here(sent) and sent.winners is not None:
        return sent, msg("This game was played without you. It is in Past games, and not in your standings.")
    if own and own.reaches(sent):
        if sent.reaches(own):
            return own, msg("There is nothing new in this link.")
        return own, msg("This link is older than your game, which stays as it is.")
    if own and not sent.reaches(own):
        words = msg("Your game and this link's have parted. Both are in Past games, and the further one counts.")
        return max((own, sent), key=rank_of), words
    return sent, msg("Since your last move:")
