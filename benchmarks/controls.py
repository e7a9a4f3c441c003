"""How many presses, and how long, a modelled player needs with each set of controls."""

import statistics
from collections import Counter

from benchmarks import games
from benchmarks.figure import Figure
from benchmarks.rig import Rig, rig
from pawboard.records.match import Match
from pawdevice.table import stages
from pawdevice.table.questions import Cards, Squares
from pawdevice.views import View

CONTROLS = ("taps and holds", "scan", "knob")
GAMES = games.USUAL | {"catnap": {"Game": "catnap", "Players": "4"}, "six cats, naps and fights": games.LARGEST}
TAP = (100, 200)  # milliseconds down, and until the next press
HOLD = (600, 200)
CLICK_MS = 120
LOOKING_MS = 400  # after the dice have settled
HALF_OF_TAPS_AND_HOLDS = 425  # of Popper Checkers when every move took two holds


def _with_the_same_path(view: View, action: str) -> list[str]:
    """Where there are several, as when a pawn is promoted, a second question tells them apart."""
    paths = {move: path for path, move in view.moves()}
    return [move for move, path in paths.items() if path == paths.get(action)]


class Player:
    """Makes a given game's actions by the board's controls, and watches every animation to its end."""

    def __init__(self, board: Rig, controls: str) -> None:
        self.board = board
        self.controls = controls
        self.counts: Counter[str] = Counter()

    def presses(self) -> int:
        return self.counts["taps"] + self.counts["holds"]

    def _press(self, kind: str) -> None:
        self.counts[kind] += 1
        self.board.press(*(TAP if kind == "taps" else HOLD))

    def watch(self) -> None:
        table = self.board.table
        while table.animation.beat or table.referee.rolls_unasked():
            self.counts["animation"] += 20
            self.board.run(20)

    def act(self, action: str) -> None:
        referee = self.board.table.referee
        count = referee.journal.count
        if referee.stage == stages.ROLL:
            self._press("taps")
            self.counts["animation"] += TAP[1] * bool(self.board.table.animation.beat)
            self.watch()
            self.board.run(LOOKING_MS)
        while referee.journal.count == count:
            self._take(self._wanted(action))
        self.watch()

    def _wanted(self, action: str) -> int:
        question, view = self.board.table.question, self.board.table.referee.view
        if isinstance(question, Cards):
            answers = view.answers() or view.follow_up(_with_the_same_path(view, action))[1]
            return [answer.action for answer in answers].index(action)
        assert isinstance(question, Squares)
        path = next(cells for cells, move in question.moves if move == action)
        return len(question.options) - 1 if path == question.path else question.options.index(path[len(question.path)])

    def _take(self, wanted: int) -> None:
        question = self.board.table.question
        assert isinstance(question, Cards | Squares)
        while ahead := (wanted - question.focus) % len(question.options):
            if self.controls == "scan":
                self.board.run(100)
            elif self.controls == "knob":
                self.counts["clicks"] += 1
                self.board.switches.knob_edges += 2 if 2 * ahead <= len(question.options) else -2
                self.board.run(CLICK_MS)
            else:
                self._press("taps")
        self._press("holds" if self.controls == "taps and holds" and question.has_alternatives() else "taps")


def play(match: Match, controls: str) -> tuple[Counter[str], list[Counter[str]], int]:
    """The counts of a game, those of each of its turns, and the most presses that a plain move took."""
    with rig(["knob"] if controls == "knob" else [], scan="on" if controls == "scan" else "off") as board:
        board.begin(match)
        board.press(*TAP)
        player, journal = Player(board, controls), board.table.referee.journal
        turns, most, turn_began = [], 0, Counter[str]()
        while journal.count < len(match.actions):
            action, turn, before = match.actions[journal.count], journal.game.turn, player.presses()
            is_plain = "x" not in action and len(_with_the_same_path(board.table.referee.view, action)) < 2
            player.act(action)
            if is_plain:
                most = max(most, player.presses() - before)
            player.counts["ms"] = board.now
            if journal.game.turn != turn:
                turns.append(player.counts - turn_began)
                turn_began = player.counts.copy()
        assert journal.chain == match.chains[-1], "another game was played"
    return player.counts, turns[match.game.seats :], most


def figures(game: str, controls: str, count: int) -> list[Figure]:
    played = [play(games.played(GAMES[game], seed), controls) for seed in range(count)]
    turns = [turn for _, found, _ in played for turn in found]
    name = f"{game}, {controls}"

    def mean(kind: str) -> float:
        return statistics.fmean(counts[kind] for counts, _, _ in played)

    presses = [turn["taps"] + turn["holds"] for turn in turns]
    detail = f"{mean('taps'):.0f} taps, {mean('holds'):.0f} holds, {mean('clicks'):.0f} clicks of the knob"
    bound = HALF_OF_TAPS_AND_HOLDS if name == "popper, taps and holds" else float("inf")
    found = [
        Figure(f"{name}: presses a game, mean", mean("taps") + mean("holds"), "", bound, detail=detail),
        Figure(f"{name}: presses a turn, median", statistics.median(presses), "", detail=f"most {max(presses)}"),
        Figure(f"{name}: a turn, median", statistics.median(turn["ms"] for turn in turns) / 1000, "s"),
    ]
    if controls != "taps and holds":
        found.append(Figure(f"{name}: presses for a plain move, most", max(most for _, _, most in played), "", 2))
    if GAMES[game]["Game"] == "catnap" and controls == "knob":
        animation = statistics.median(turn["animation"] for turn in turns) / 1000
        found.append(Figure(f"{game}: a turn's animation, median", animation, "s", 4))
    return found
