"""Whether the firmware fits the emulated Pico, with 12 KB of its heap set aside. docs/figures.md gives the method."""

import os

from benchmarks import games
from benchmarks.emulator import EmulatedPico
from benchmarks.figure import Figure
from benchmarks.pico import FULLEST, board, firmware
from pawboard.client import talks
from pawboard.records.match import Match
from pawrules.games import BUILT_IN, KINDS
from pawrules.players import decide

# A main.py that leaves the firmware 12 KB less heap, as a later MicroPython may. It reports 0 when it starts, and then
# the bytes that are free after each of the firmware's own collections, and after every twentieth busy step.
WEIGHING = """
set_aside = bytearray(12 * 1024)
import gc, machine, pawpack, pawdevice.boot
machine.mem32[0x4005800C] = 0
parts, loader = pawdevice.boot.start()
from pawdevice import loop
def collect(collect=loader.collect):
    collect()
    machine.mem32[0x4005800C] = gc.mem_free()
loader.collect, busy_steps = collect, 0
def weighed(board, step=loop.Loop.step):
    global busy_steps
    is_busy = step(board)
    busy_steps += is_busy
    if is_busy and not busy_steps % 20:
        collect()
    return is_busy
loop.Loop.step = weighed
loop.run(parts, loader)
"""
EVERY_OTHER_PART = "dome = on\nwait_for_hand = off\npace = quick\n"


def _name_of(match: Match) -> str:
    return "house" if match.view.board and match.game.name == "catnap" else match.game.name


class Trial:
    """One build with all its parts, and a host that follows it. `least_free` is in bytes, by what was being done."""

    def __init__(self, build: str) -> None:
        self.pico = board(Match(games.LARGEST), FULLEST[build] + EVERY_OTHER_PART, WEIGHING)
        self.pico.watch_stack()
        self.link = self.pico.follow(10_000)
        self.least_free: dict[str, int] = {}
        self._weigh("power-on", restarts=1)

    def _weigh(self, doing: str, restarts: int = 0) -> None:
        """Note the least free heap since the last call. The board must have restarted just as often as planned."""
        self.pico.until(lambda: any(free for _, free in self.pico.marks), 6000)
        reports = [free for _, free in self.pico.marks]
        self.pico.marks.clear()
        last_error = self.pico.ask(talks.command("health"))[2]
        assert (reports.count(0), last_error, self.link.greetings) == (restarts, "%", 1), f"{doing}: {last_error}"
        self.least_free[doing] = min(self.least_free.get(doing, 1 << 20), *filter(None, reports))

    def _has_restarted(self) -> bool:
        """For a large menu, a hint or another round, a fresh start is planned only where there is too little room."""
        return any(not free for _, free in self.pico.marks)

    def _stand_the_pieces(self, match: Match) -> None:
        self.pico.closed = set() if match.view.board else {cell for cell, _ in match.view.pieces()}

    def _press(self, press: str) -> None:
        self.pico.ask(talks.command("press", "any", press))
        self.pico.run(300)

    def load(self, match: Match) -> None:
        """Load a game over another, or from the menu of a new game."""
        assert self.link.match
        is_another = match.game.name != self.link.match.game.name
        self._stand_the_pieces(match)
        self.pico.ask(talks.load("any", match.tags, match.actions))
        self.pico.until(lambda: self.link.ready and self.link.stage != "loading", 20_000)
        self._weigh(f"{_name_of(match)}: loading", restarts=is_another or self._has_restarted())
        self.pico.watch_stack()  # a fresh start has made the guard anew

    def hint(self) -> None:
        assert self.link.match
        self.pico.ask(talks.command("hint", "any"))
        self.pico.until(lambda: self.link.facts.hinted, 30_000)
        self._weigh(f"{_name_of(self.link.match)}: a whole hint", restarts=self._has_restarted())
        self.pico.watch_stack()

    def open_the_menus(self) -> None:
        assert self.link.match
        self._press("menu")
        self._weigh(f"{_name_of(self.link.match)}: the menu")
        while self.link.label != "New game":
            self._press("next")
        self._press("tap")
        self.pico.until(lambda: self.link.ready and self.link.stage == "menu" and self.link.label != "New game")
        self._weigh("the list of games", restarts=self._has_restarted())
        self.pico.watch_stack()
        self._press("tap")
        self._weigh("the menu of a new game")

    def change_the_settings(self) -> None:
        """Each one that the menu has, over the game in play."""
        assert self.link.match
        self._press("menu")
        for title in ("Colours", "Brightness", "Sound", "Real dice"):
            while not self.link.label.startswith(title):
                self._press("next")
            before = self.link.label
            self._press("tap")
            self.pico.until(lambda before=before: self.link.label != before)  # type: ignore[misc]
        self._press("menu")
        self._weigh(f"{_name_of(self.link.match)}: changing the settings")

    def play_on(self, whole: Match) -> None:
        """Play the rest of a game whose start has been loaded. The host enters its dice."""
        assert self.link.match
        self.pico.ask(talks.use_real("dice", True))
        for count in range(len(self.link.match.actions), len(whole.actions)):
            self._stand_the_pieces(self.link.match)
            self.pico.until(lambda: self.link.ready and self.link.stage != "fix")
            self.pico.run(40)
            if whole.upto(count).game.actor or whole.actions[count] in whole.view.real_dice:
                self.pico.ask(talks.command("act", "any", whole.actions[count]))
            else:  # an end card is drawn, and never entered
                self.pico.ask(talks.command("pop", "any"))
            self.pico.until(lambda: self.link.ready)
        assert self.link.match.winners is not None
        self._weigh(f"{_name_of(whole)}: a whole game")

    def play_with_its_own_dice(self) -> None:
        """Play the rest of a game whose throws are too many to be entered."""
        while (match := self.link.match) and match.winners is None:
            count = len(match.actions)
            words = ("act", "any", decide(match.game, "normal", count)[0]) if match.game.actor else ("pop", "any")
            self.pico.run(40)
            self.pico.ask(talks.command(*words))
            self.pico.until(lambda: self.link.ready)
        assert match
        self._weigh(f"{_name_of(match)}: a whole game")


def busiest_position(game: str) -> Match:
    whole = games.played(games.EVERY[game], 1)
    return max((whole.upto(at) for at in range(20, 40) if whole.actors[at]), key=lambda at: len(at.game.legal()))


def every_pair(first: str) -> list[str]:
    """A tour of the games from `first`, in which each comes right after every other exactly once."""
    unvisited = {game: [other for other in BUILT_IN + KINDS if other != game] for game in BUILT_IN + KINDS}
    path, tour = [first], []
    while path:
        if unvisited[path[-1]]:
            path.append(unvisited[path[-1]].pop())
        else:
            tour.append(path.pop())
    return tour[::-1][1:]


def heap(build: str) -> list[Figure]:
    """Each game is loaded, gives a whole hint at its busiest, and has the menus opened over it."""
    trial, untouched = Trial(build), []
    least_free, failed = trial.least_free, []
    for game in games.EVERY:
        try:
            trial.load(busiest_position(game))
            trial.hint()
            trial.open_the_menus()
            untouched.append(trial.pico.untouched_stack())
        except (talks.Refusal, AssertionError, TimeoutError):
            failed.append(game)
            trial = Trial(build)
            trial.least_free = least_free  # the new board adds to the same figures
    figures = [Figure(f"{build}, least free heap, {doing}", free / 1000, "KB") for doing, free in least_free.items()]
    figures.append(
        Figure(
            f"{build}, games with an unplanned restart or a logged error", len(failed), "", 0, detail=" ".join(failed)
        )
    )
    return [*figures, Figure(f"{build}, stack and its guard, never used", min(untouched, default=0), "B", least=256)]


def flash_blocks() -> list[Figure]:
    pico = EmulatedPico(os.environ["PICO_UF2"], firmware() | {"main.py": b""})
    blocks, free = map(int, pico.execute("import os; print(*os.statvfs('/')[2:4])").split())
    return [Figure("blocks of flash left for past games", free, "", least=80, detail=f"of {blocks}")]
