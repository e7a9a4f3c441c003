"""What the table says in each of its modes."""

from collections import namedtuple

from pawdevice.table import mode, stages
from pawrules.words import joined, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.picture import Picture

# The stage, the referee's last call, what is asked, the choice in focus, and the scores.
Words = namedtuple("Words", ("stage", "note", "prompt", "label", "scores"))


def words_of(picture: "Picture", scores: str = "") -> Words:
    """The `scores` may be given if they are known already."""
    question, pieces, note = picture.question, picture.pieces, picture.note
    if not picture.is_saving:
        note = joined([note, msg("Not saving: the flash is full.")])
    if picture.mode in mode.WITHOUT_PLAY:
        return Words(question.stage, note, question.prompt, question.label(), "")
    scores = scores or picture.view.score_line()
    if picture.mode == mode.SHOW:
        return Words(mode.SHOW, picture.acted_out.words, "", "", scores)
    if pieces.offer:
        return Words(mode.FIX if pieces.are_astray else picture.stage, "", pieces.offer.prompt, "", scores)
    if pieces.prompt:
        return Words(mode.FIX if pieces.are_astray else stages.CHOOSE, note, pieces.prompt, "", scores)
    return Words(picture.stage, note, question.prompt, question.label(), scores)


class LatestWords:
    """Words are slow to make, and both the display and the link ask for them, so the latest are kept."""

    def __init__(self) -> None:
        self._version = self._question_number = -1
        self._words = Words("", "", "", "", "")

    def of(self, picture: "Picture") -> Words:
        if self._version != picture.version:
            scores = self._words.scores if self._question_number == picture.question_number else ""
            self._words = words_of(picture, scores)
            self._version, self._question_number = picture.version, picture.question_number
        return self._words
