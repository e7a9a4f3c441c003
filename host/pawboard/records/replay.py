"""From a written record to a game. A form is read only if exactly one legal meaning fits it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from pawboard.errors import AmbiguousAction, RecordError
from pawboard.guard import guard
from pawboard.records.match import Match
from pawboard.records.notation import Meaning, Notation, is_a_name, notation_for
from pawboard.records.record import FORMAT, MAX_ACTIONS, Record, as_comment
from pawboard.records.results import take_result
from pawrules import BadOption, Game, RuleError
from pawrules.words import joined, msg, msg_as, reason_of

MAX_READINGS = 64
MAX_TRIALS = 2000  # actions that are tried in one record, to find which of several readings lets its game go on


def replay(record: Record) -> Match:
    """Play a record through. Raises RecordError, from the rules' own error where there is one."""
    if record.error and not 0 < record.error.at <= MAX_ACTIONS:
        raise record.error
    match = _with_or_without_asides(record) if record.asides else _with_or_without_sentence(record)
    if record.error:
        raise record.error
    take_result(match, record)
    return match


def _with_or_without_asides(record: Record) -> Match:
    """Moves after a semicolon may go on with the game, or be part of a comment."""
    matches, errors = [], []
    for reading in (_with_asides_played(record), _with_asides_as_comments(record)):
        try:
            matches.append(_with_or_without_sentence(reading))
        except RecordError as error:
            errors.append(error)
    if len(matches) > 1:
        doubt = AmbiguousAction(
            msg("was this played, or is it a comment? Take the ; away, or put the comment in {{braces}}")
        )
        raise _error_at(record, record.asides[0].start, reason_of(doubt)) from doubt
    if not matches:
        raise max(errors, key=lambda error: error.line)
    return matches[0]


def _with_asides_played(record: Record) -> Record:
    notes = {at: list(notes) for at, notes in record.notes.items()}
    for aside in record.asides:
        if re.search(r"[^\W\d_]{4}", aside.text):  # it has words too
            notes.setdefault(aside.start, []).append(as_comment(aside.text))
    return replace(record, notes=notes)


def _with_asides_as_comments(record: Record) -> Record:
    left_out = {at for aside in record.asides for at in range(aside.start, aside.end)}
    kept = [at for at in range(len(record.actions)) if at not in left_out]
    notes: dict[int, list[str]] = {}
    comments = [(aside.start, [as_comment(aside.text)]) for aside in record.asides]
    for at, texts in sorted([*record.notes.items(), *comments], key=lambda note: note[0]):
        notes.setdefault(bisect_left(kept, at), []).extend(texts)
    actions, lines = [record.actions[at] for at in kept], [record.action_lines[at] for at in kept]
    return replace(record, actions=actions, action_lines=lines, notes=notes)


def _with_or_without_sentence(record: Record) -> Match:
    """Moves in a line of prose may begin the game, or only name its opening."""
    count = record.in_sentence
    if not count:
        return _play(record)
    rest = replace(record, actions=record.actions[count:], action_lines=record.action_lines[count:], notes={})
    for at, notes in record.notes.items():
        rest.notes.setdefault(max(0, at - count), []).extend(notes)
    may_be_title = not record.sentence_leads_in or rest.actions[:count] == record.actions[:count]
    try:
        without = _play(rest) if may_be_title and rest.actions else None
    except RecordError:
        without = None
    try:
        match = _play(record)
    except RecordError:
        if without:
            return without
        raise
    if without:
        doubt = AmbiguousAction(msg("is this the first move, or part of a title? Put a title in {{braces}}"))
        raise _error_at(record, 0, reason_of(doubt)) from doubt
    return match


def _play(record: Record) -> Match:
    tags = dict(record.tags)
    try:
        if tags.pop("Pawboard", FORMAT).strip() != FORMAT:
            raise BadOption("Pawboard", msg("this record is from a newer Pawboard"))
        notation = notation_for(tags)
    except BadOption as error:
        raise _tag_error(record, error, reason_of(error)) from error
    tags, matches, errors = _with_names(tags, *notation.SIDES), [], []
    try:
        with guard(notation.manifest.id):
            for meaning in notation.meanings(record, tags):
                try:
                    matches.append(_play_meaning(record, meaning, notation))
                except RecordError as error:
                    errors.append(error)
    except BadOption as error:
        raise _tag_error(record, error, notation.diagnosis(record, reason_of(error))) from error
    if len(matches) > 1:
        doubt = AmbiguousAction(
            msg("this record can be read in more than one way: say who begins, and number the squares")
        )
        raise RecordError(record.source, record.line, 0, reason_of(doubt)) from doubt
    if not matches:
        raise max(errors, key=lambda error: error.at)
    return matches[0]


def _with_names(written: dict[str, str], first: str, second: str) -> dict[str, str]:
    """Tags in which the players' colours have become Name1 and Name2. Red is whichever side is not named."""
    tags = dict(written)
    for side, name in ((first, "Name1"), (second, "Name2"), ("Red", "Name1"), ("Red", "Name2")):
        if side in tags and name not in tags:
            player = tags.pop(side)
            if is_a_name(player):
                tags[name] = player
    return tags


def _tag_error(record: Record, error: BadOption, reason: str) -> RecordError:
    return RecordError(record.source, record.tag_lines.get(error.tag, record.line), 0, reason)


def _error_at(record: Record, place: int, reason: str) -> RecordError:
    return RecordError(record.source, record.action_lines[place], place + 1, reason, record.actions[place])


def _play_meaning(record: Record, meaning: Meaning, notation: Notation) -> Match:
    match, trials = Match(meaning.tags), iter(range(MAX_TRIALS))
    while len(match.actions) < len(meaning.actions):
        word = meaning.actions[len(match.actions)]
        for action in [word] if word in match.game.legal() else _settle(record, meaning, notation, match, trials):
            match.apply(action)
    for place, notes in record.notes.items():
        match.notes.setdefault(bisect_left(meaning.places, place), []).extend(notes)
    return match


@dataclass
class _Reading:
    game: Game
    actions: list[str]


def _settle(record: Record, meaning: Meaning, notation: Notation, match: Match, trials: Iterator[int]) -> list[str]:
    """Follow every reading of the next action until only one lets the game go on. Returns its actions so far."""
    first = len(match.actions)
    alive = [_Reading(match.game.copy(), [])]
    for at in range(first, len(meaning.actions)):
        word, stuck = meaning.actions[at], alive[0].game
        alive = [fork for reading in alive for fork in _forks(reading, notation.readings(reading.game, word))]
        if len(alive) == 1:
            return alive[0].actions
        if not alive:
            refusal = notation.refusal(stuck, word)
            raise _error_at(record, meaning.places[at], notation.diagnosis(record, reason_of(refusal))) from refusal
        if len(alive) > MAX_READINGS or len(list(islice(trials, len(alive)))) < len(alive):
            break
    options = [set(actions) for actions in zip(*(reading.actions for reading in alive), strict=True)]
    step = next(step for step, actions in enumerate(options) if len(actions) > 1)
    doubt: RuleError = AmbiguousAction(
        msg(
            "this can be {moves}; write the one that was played",
            moves=joined(sorted(options[step]), msg_as("between alternatives", " or ")),
        )
    )
    raise _error_at(record, meaning.places[first + step], reason_of(doubt)) from doubt


def _forks(reading: _Reading, actions: list[str]) -> list[_Reading]:
    forks = [reading] if len(actions) == 1 else [_Reading(reading.game.copy(), list(reading.actions)) for _ in actions]
    for fork, action in zip(forks, actions, strict=True):
        fork.game.apply(action)
        fork.actions.append(action)
    return forks
