"""What a record's result says, checked against its Result tag and against the board."""

from pawboard.errors import RecordError
from pawboard.records.match import Match
from pawboard.records.notation import notation_of
from pawboard.records.record import Record
from pawdevice.entries import DRAW, resignation, winners_of
from pawrules.options import Text
from pawrules.words import msg

# A result is written from the first player's side.
_RESULTS = {
    "1-0": resignation(2),
    "2-0": resignation(2),
    "0-1": resignation(1),
    "0-2": resignation(1),
    "1/2-1/2": DRAW,
    "1-1": DRAW,
}
_NOBODY_WINS = "0-0"


def take_result(match: Match, record: Record) -> None:
    """A result that means nothing to the referee, such as 0-0, stays as a tag."""
    notation = notation_of(match.game.name)
    in_tag = match.tags.pop("Result", "*").strip()
    written = in_tag if record.result == "*" else record.result
    of_the_tag, result = (notation.plain_result(text) for text in (in_tag, written))
    if of_the_tag in (*_RESULTS, _NOBODY_WINS) and _RESULTS.get(of_the_tag) != _RESULTS.get(result):
        raise _error(record, msg("there are two results: {one} in the tag, and {other}", one=in_tag, other=written))
    agreed = match.tags.get("Ending", "").strip().lower() == "draw"
    if agreed:
        del match.tags["Ending"]
    has_a_meaning = result in _RESULTS and match.game.seats == 2 and _was_played(match, record)
    if match.game.winners is not None:
        if has_a_meaning and winners_of(match.game, _RESULTS[result]) != match.game.winners:
            ending = match.view.ending(match.game.winners)
            raise _error(
                record, msg("the result {result} contradicts the board. {ending}", result=written, ending=ending)
            )
    elif agreed:
        match.result = DRAW
    elif has_a_meaning:
        match.result = _RESULTS[result]
    elif written != "*":
        match.tags["Result"] = written
    if has_a_meaning and notation.is_a_score(written):
        match.tags.setdefault("Score", written)


def _error(record: Record, reason: str) -> RecordError:
    return RecordError(record.source, record.tag_lines.get("Result", record.line), 0, reason)


def _was_played(match: Match, record: Record) -> bool:
    """A problem has no moves, and its result says who should win. A forfeit has none either, but it has players."""
    if match.actions or "Id" in record.tags:
        return True
    has_position = any(isinstance(option, Text) and option.tag in record.tags for option in match.manifest.options)
    return not has_position and ("Pawboard" in record.tags or {"Name1", "Name2"} <= match.tags.keys())
