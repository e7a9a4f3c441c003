"""Boards to play on, each with a mirror on its serial port, and a hand that sees only what a player sees."""

import json
import os
import subprocess

from bench import Bench
from pawboard.boards.ports import open_port
from pawboard.client import mirror, talks
from pawboard.disk import write_safely
from pawboard.install import image
from pawdevice.store.files import Files
from pawdevice.store.settings import Settings
from pawdevice.ui.inks import FOCUS, STYLE, needs_hand
from tools import ROOT, make_raw

FULL = "buttons = on\ndome = on\n"


def put_firmware_on(disk, arch="armv6m"):
    """The unix port runs what has been compiled for the `arch` "host"."""
    for path, data in image.build(arch).items():
        write_safely(disk / path, data)


class Board:
    """A subclass has `run(ms)` and `set(button, down)`."""

    popper_alone = holds = False

    def push(self, button, ms=40):
        self.set(button, True)
        self.run(ms)
        self.set(button, False)
        self.run(60)
        self.until(self.is_level)

    def is_level(self):
        return self.mirror.ready and self.mirror.stage != "loading"

    def until(self, done, ms=60_000):
        for _ in range(ms // 100):
            if done():
                return
            self.run(100)
        raise AssertionError(f"stuck at {self.mirror.stage}: {self.mirror.note} {self.mirror.prompt}")

    def ask(self, talk):
        answer = self.mirror.ask(talk)
        self.until(answer.done)
        self.run(20)
        self.until(lambda: self.mirror.ready)
        return answer.result()

    def order(self, verb, *words):
        return self.ask(talks.command(verb, self.mirror.stamp, *words))

    def load(self, tags, actions=()):
        """Put a game on the board from the host, and say that the pieces are set."""
        self.ask(talks.load("any", tags, actions.split() if isinstance(actions, str) else actions))
        if self.mirror.stage == "setup":
            self.push("popper")

    @property
    def match(self):
        return self.mirror.match

    def lit(self, style):
        return [cell for cell, code in enumerate(self._squares()) if code and code & STYLE == style & STYLE]

    def _squares(self):
        return self.mirror.cells[: len(self.match.view.board) if self.mirror.is_shaped else 64]

    def for_a_hand(self):
        return [cell for cell, code in enumerate(self._squares()) if needs_hand(code)]

    def onward(self):
        self.push("popper" if self.popper_alone else "next")

    def confirm(self):
        self.push("popper", 560 if self.popper_alone or self.holds else 40)

    def menu(self):
        self.push(*("popper", 2060) if self.popper_alone else ("back", 860))

    def take(self, wanted):
        for _ in range(60):
            if wanted():
                return self.confirm()
            self.onward()
        raise AssertionError(f"not on offer at: {self.mirror.prompt}")

    def pick(self, *labels):
        for label in labels:
            self.take(lambda label=label: self.mirror.label.startswith(label))

    def make(self, action):
        """Make an action by the buttons."""
        view, count = self.match.view, len(self.match.actions)
        self.until(lambda: self.mirror.stage != "show")
        self.run(400)  # a press any sooner could be left over from popping
        if view.answers():
            self.pick(view.describe(action))
        else:
            path, prompt = next(cells for cells, move in view.moves() if move == action), self.mirror.prompt
            for cell in path:
                if (len(self.match.actions), self.mirror.prompt) == (count, prompt):  # one way on is taken at once
                    self.take(lambda cell=cell: self.lit(FOCUS) == [cell])
            if len(self.match.actions) == count:
                is_shared = [cells for cells, _ in view.moves()].count(path) > 1
                self.pick(view.describe(action).rpartition(", ")[2] if is_shared else "Stop here")
        assert self.match.actions[count] == action, f"{action} was meant as action {count} of {self.match.actions}"

    def act(self, rng):
        """Whatever is due next."""
        is_stale = self.mirror.stage == "choose" and f"Computer{self.match.game.actor}" in self.match.tags
        if self.mirror.stage in ("choose", "dice") and not is_stale:  # the stage is told a moment after the action
            self.make(rng.choice(self.match.game.legal()))
        elif self.mirror.stage == "think" or is_stale:
            self.run(200)
            self.until(lambda: self.mirror.ready)
        else:
            self.run(400 if self.mirror.stage == "hand" else 0)
            self.push("popper")

    def finish(self, rng, check=lambda: None):
        for _ in range(6000):
            if self.mirror.stage == "over":
                return self.match
            self.act(rng)
            check()
        raise AssertionError("the game does not end")


class BenchBoard(Board):
    """The firmware on CPython."""

    stride_ms = 20

    def __init__(self, folder, settings=FULL, seed=1, library=None):
        self.files = Files(str(folder))
        self.files.write("settings.txt", settings.encode())
        self.popper_alone = "buttons = on" not in settings
        self.mirror, self.seed, self.seconds = mirror.Mirror(library), seed, 0
        self.to_board = self.to_host = lambda data: data
        self.parts = None
        self.power_cycle()

    def power_cycle(self, held=()):
        before, self.parts = self.parts, Bench(self.files, self.seed)
        self.parts.down, self.parts.closed = set(held), before.closed if before else set()
        self.seed += 1000
        self.table = self.parts.power_on()
        self.parts.down.clear()
        self.mirror.reset()
        self.run(100)
        self.until(lambda: self.mirror.ready)

    def set(self, button, down):
        (self.parts.down.add if down else self.parts.down.discard)(button)

    def run(self, ms):
        parts = self.parts
        for left in range(ms, 0, -self.stride_ms):
            stride = min(left, self.stride_ms)
            parts.run(stride, stride)
            self.seconds += stride / 1000
            heard, parts.outbox = parts.outbox, b""
            self.mirror.feed(self.to_host(heard))
            parts.inbox += self.to_board(self.mirror.poll(self.seconds))

    def key(self, cell):
        self.parts.closed.add(cell)
        self.run(40)
        self.parts.closed.discard(cell)
        self.run(60)


class MicroBoard(Board):
    """The compiled firmware with the Pico's drivers on MicroPython's unix port, with a real pty for a serial port."""

    def __init__(self, folder, settings=FULL, seed=1):
        Files(str(folder / "pawboard")).write("settings.txt", settings.encode())
        put_firmware_on(folder, "host")
        self.popper_alone = "buttons = on" not in settings
        self.mirror, self.seconds, self._orders = mirror.Mirror(), 0, []
        self._read = self._written = 0
        near, self._far = os.openpty()
        make_raw(self._far)
        self._port = open_port(os.ttyname(self._far))
        (their_orders, orders), (answers, their_answers) = os.pipe(), os.pipe()
        pipes = (f"/dev/fd/{their_orders}", f"/dev/fd/{their_answers}")
        self.process = subprocess.Popen(
            ["micropython", ROOT / "tests/micro/fake_pico.py", *pipes, "main.py", str(seed)],
            stdin=near,
            stdout=near,
            stderr=subprocess.PIPE,
            pass_fds=(their_orders, their_answers),
            cwd=folder,
            env=os.environ | {"MICROPYPATH": f"{folder}/lib:{ROOT}/tests/micro"},
        )
        for descriptor in (near, their_orders, their_answers):
            os.close(descriptor)
        self._to, self._from = os.fdopen(orders, "w", 1), os.fdopen(answers)
        self.inside = self._answer()
        self.until(lambda: self.mirror.ready and self.mirror.stage)

    def _answer(self):
        line = self._from.readline()
        assert line, (self.process.stderr.read().decode(), self.process.wait())
        return json.loads(line)

    def set(self, button, down):
        self._orders.append(f"{'down' if down else 'up'} {Settings()[button + '_pin']}")

    def tell(self, *words):
        """One of the orders in fake_pico.py."""
        self._orders.append(" ".join(map(str, words)))

    def run(self, ms):
        self._to.write(",".join([*self._orders, f"run {ms} {self._written}"]) + "\n")
        self._orders, self.inside = [], self._answer()
        self.seconds += ms / 1000
        while self._read < self.inside["written"]:
            data = self._port.read(4096)
            self._read += len(data)
            self.mirror.feed(data)
        out = self.mirror.poll(self.seconds)
        self._written += self._port.write(out) if out else 0

    def close(self):
        """Send Ctrl-C. The unix port gets it as a byte, as a Pico does during a write. Returns what it said."""
        self._written += self._port.write(b"\x03")
        self._to.write(f"run 100 {self._written}\n")
        self._to.close()
        said = self.process.communicate(timeout=30)[1].decode()
        self._from.close()
        self._port.close()
        os.close(self._far)
        return said
