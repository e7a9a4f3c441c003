"""The live table as the page is sent it. What depends only on the game is made once for each point of it."""

import textwrap
from collections import Counter

from pawboard.api import scene, workshop
from pawboard.api.contract import LiveGame, Move, State, Told
from pawboard.api.hands import Hands
from pawboard.art import art_of
from pawboard.client.mirror import Mirror
from pawboard.guard import faults
from pawboard.languages import say
from pawboard.records.match import Match
from pawdevice.table import mode, stages
from pawdevice.table.coach import warning
from pawdevice.views import View
from pawrules.players import judging

CALLS = 400  # in each state; a page asks for earlier ones
_LINE_LENGTH = 26
_DURING_PLAY = (mode.SHOW, stages.ROLL, stages.DICE, stages.CHOOSE, stages.THINK, stages.OVER)


class Live:
    def __init__(self, mirror: Mirror, hands: Hands) -> None:
        self._mirror = mirror
        self._hands = hands
        self._told: tuple[object, Told] | None = None  # with what it was made for
        self._steps: scene.KnownSteps = {}
        self._steps_for: object = None
        self._coached: tuple[str, dict[str, str]] = ("", {})  # with the stamp that it is for

    def state(self, match: Match | None, trouble: str) -> State:
        mirror = self._mirror
        if match:
            match.use_palette(mirror.palette)
        due = _due(mirror, match)
        note = _as_a_message(mirror.note, match) if match else mirror.note
        return State(
            stage=mirror.stage,
            due=due,
            note=note,
            prompt=mirror.prompt,
            label=mirror.label,
            scores=mirror.scores,
            menu_game=mirror.facts.menu_game,
            real_dice=mirror.facts.real_dice,
            real_pieces=mirror.facts.real_pieces,
            requests=[],
            here=[],
            away=[],
            ready=bool(mirror.greeting and mirror.stamp),
            trouble=trouble,
            set_aside=faults(),
            stamp=mirror.stamp,
            palette=mirror.palette,
            codes=list(mirror.cells),
            ring=list(mirror.ring),
            is_shaped=mirror.is_shaped,
            unlit=list(mirror.unlit),
            lights_are_pieces=mirror.lights_are_pieces,
            lights=scene.lights(mirror.cells, mirror.palette),
            display=_in_lines(note, mirror.prompt, mirror.label, mirror.scores),
            pixels="",
            tune=mirror.tunes,
            saved_as=mirror.keeper.saved_as if mirror.keeper else "",
            game=self._game(match, due) if match else None,
        )

    def _told_of(self, match: Match) -> Told:
        about = (self._mirror.palette, dict(match.tags))
        if self._steps_for != about:
            self._steps_for, self._steps = about, {}
        if not self._told or self._told[0] != (self._mirror.stamp, about):
            count, steps = len(match.actions), scene.recent_steps(match, self._steps)
            told: Told = {
                **scene.position(match),
                "tags": dict(match.tags),
                "standing": match.standing(),
                "calls": [match.call(at) for at in range(max(0, count - CALLS), count)],
                "steps": steps,
                "arrows": scene.arrows(steps),
                "lessons": scene.question_lessons(match),
            }
            self._told = (self._mirror.stamp, about), told
        return self._told[1]

    def _game(self, match: Match, due: str) -> LiveGame:
        """Describe the game in play, and what a person may do in it now."""
        view, art = match.view, art_of(match)
        moves = view.moves() if due == stages.CHOOSE and not view.answers() else []
        follow_up, words = _follow_ups(view, moves)
        choices = art.choices() if due in (stages.CHOOSE, stages.DICE) else []
        told = self._told_of(match)
        return {
            **told,
            "from_board": workshop.game_of(match),
            "errands": self._hands.to_do(match, told["steps"]) if self._mirror.stamp else [],
            "errands_before": self._hands.earlier,
            "inset": self._mirror.stage == stages.DICE or art.is_picture(self._mirror.cells),
            "choices": [(action, view.describe(action)) for action in choices],
            "pictures": {action: art.picture_of(action) for action in [*choices, *words]},
            "pointers": art.pointers(),
            "subjects": art.subjects(),
            "moves": [_move(view, path, action, words.get(action, "")) for path, action in moves],
            "follow_up": follow_up,
            "coach": self._coach(match) if due == stages.CHOOSE else {},
            "hint": self._hint(match) if due == stages.CHOOSE else "",
            "marks": scene.marks_for_a_hand(self._mirror.cells),
            "disturbed": False,
            "swapped": False,
        }

    def _coach(self, match: Match) -> dict[str, str]:
        """Where all are alike there is nothing to say."""
        stamp, grades = (*self._mirror.facts.grades, "", "")[:2]
        good = judging.BEST + judging.GOOD
        if stamp != self._mirror.stamp or len(grades) != len(match.game.legal()) or not grades.strip(good):
            return {}
        if self._coached[0] != stamp:
            graded = [pair for pair in zip(match.game.legal(), grades, strict=True) if pair[1] != judging.FAIR]
            said = {action: "" if grade in good else warning(match.view, grades, action) for action, grade in graded}
            self._coached = stamp, said
        return self._coached[1]

    def _hint(self, match: Match) -> str:
        hinted = self._mirror.facts.hinted
        return hinted if hinted in match.game.legal() else ""


def _as_a_message(note: str, match: Match) -> str:
    """A long call comes only in English, as its line has no room for more. The last action's call is known here."""
    return match.call(-1) if match.actions and note == match.call(-1) else note


def _move(view: View, path: tuple[int, ...], action: str, words: str) -> Move:
    """A cell that a move empties while it fills another, as in castling, has lost no piece."""
    emptied, filled = view.side_effects(path, action)
    return Move(path=list(path), action=action, words=words, takes=[] if filled else list(emptied))


def _follow_ups(view: View, moves: list[tuple[tuple[int, ...], str]]) -> tuple[str, dict[str, str]]:
    """The question for moves that have the same path, and the words for each of those."""
    question = ""
    words: dict[str, str] = {}
    for shared in [path for path, count in Counter(path for path, _ in moves).items() if count > 1]:
        question, answers = view.follow_up([action for path, action in moves if path == shared])
        words |= {answer.action: answer.label for answer in answers}
    return question, words


def _due(mirror: Mirror, match: Match | None) -> str:
    """
    What the table waits for, whatever its lights are still showing. It is worked out from the game by the board's own
    function, because the board's `ask` line may lag behind the game. A die that nobody need roll counts as THINK.
    """
    if mirror.stage not in _DURING_PLAY:
        return mirror.stage
    if not match or not mirror.stamp:  # with no stamp, a move could not say what it was meant for
        return stages.LOADING
    due = stages.in_play(match.view, match.result, mirror.facts.real_dice)
    return stages.THINK if due == stages.ROLL and stages.rolls_unasked(match.view) else due


def _in_lines(note: str, prompt: str, label: str, scores: str) -> list[str]:
    """The board's words, to go with its buttons on the page."""
    texts = (say(note), say(prompt), f"> {say(label)}" if label else "", say(scores))
    return [line for text in texts for line in textwrap.wrap(text, _LINE_LENGTH)]
