"""The live table as plain data. What depends only on the game is made once for each point of it."""

from pawboard.art import art_of
from pawboard.guard import faults
from pawboard.records.match import Match
from pawboard.session import scene
from pawboard.session.mirror import Mirror
from pawboard.session.scene import Data
from pawdevice.table import mode, screen, stages
from pawdevice.table.painter import Words

CALLS = 400  # in each state; a page asks for earlier ones


class Live:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._made_for: tuple[object, ...] = ()
        self._game: Data = {}
        self._steps: dict[tuple[int, int], Data] = {}
        self._steps_for: tuple[object, ...] = ()

    def state(self, match: Match | None, trouble: str) -> Data:
        mirror = self._mirror
        words = Words(mirror.stage, mirror.note, mirror.prompt, mirror.label, mirror.scores)
        if match:
            match.use_palette(mirror.palette)
        return words._asdict() | {
            "ready": bool(mirror.greeting and mirror.stamp),
            "trouble": trouble,
            "stamp": mirror.stamp,
            "set_aside": faults(),
            "due": _due(mirror, match),
            "palette": mirror.palette,
            "codes": list(mirror.cells),
            "lights": scene.lights(mirror.cells, mirror.palette),
            "display": screen.layout(words, screen.stand_ins(match.view) if match else []),
            "tune": mirror.tunes,
            "saved_as": mirror.keeper.saved_as if mirror.keeper else "",
            "game": self._game_of(match) | self._asking(match) if match else None,
        }

    def _game_of(self, match: Match) -> Data:
        about = (self._mirror.palette, dict(match.tags))
        if self._steps_for != about:
            self._steps_for, self._steps = about, {}
        if self._made_for != (self._mirror.stamp, *about):
            self._made_for = (self._mirror.stamp, *about)
            count, steps = len(match.actions), scene.recent_steps(match, self._steps)
            self._game = scene.position(match) | {
                "tags": dict(match.tags),
                "standing": match.standing(),
                "calls": [match.call(at) for at in range(max(0, count - CALLS), count)],
                "steps": steps,
                "arrows": scene.arrows(steps),
                "lessons": scene.question_lessons(match),
            }
        return self._game

    def _asking(self, match: Match) -> Data:
        """What a person may do now."""
        mirror, view, art = self._mirror, match.view, art_of(match)
        due = _due(mirror, match)
        moves = view.moves() if due == stages.CHOOSE and not view.answers() else []
        choices = art.choices() if due in (stages.CHOOSE, stages.DICE) else []
        hinted = match.game.legal() if due == stages.CHOOSE and mirror.note.startswith("Hint: ") else ()
        return {
            "inset": mirror.stage == stages.DICE or art.is_picture(mirror.cells),
            "choices": [(action, view.describe(action)) for action in choices],
            "moves": [{"path": path, "action": action} for path, action in moves],
            "hint": next((word for word in hinted if mirror.note.startswith(f"Hint: {view.describe(word)}.")), ""),
        }


def _due(mirror: Mirror, match: Match | None) -> str:
    """What the table waits for, whatever its lights are still showing. A die that nobody need roll is THINK."""
    stage = mirror.stage
    if stage not in (mode.SHOW, stages.ROLL, stages.CHOOSE, stages.THINK, stages.OVER):
        return stage
    if not match or not mirror.stamp:  # with no stamp, a move could not say what it was meant for
        return stages.LOADING
    if match.winners is not None:
        return stages.OVER
    if match.tags.get(f"Computer{match.view.asked_seat()}") or (not match.game.actor and match.view.rolls_itself()):
        return stages.THINK
    return stages.CHOOSE if match.game.actor else stages.ROLL
