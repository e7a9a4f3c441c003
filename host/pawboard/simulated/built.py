"""With `play --build`, the page shows a simulated build as it is, and its controls work that build's own parts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from pawboard.api.contract import BuildPlan, Floor, Hello, Look, Offer, Order, State
from pawboard.api.simulation import Simulation
from pawboard.art import art_of
from pawboard.art.svg import SQUARE
from pawboard.records.match import Match
from pawdevice.drivers.light_sources import thirds
from pawdevice.ui import touch_keys
from pawdevice.ui.inks import IN_THE_DOME
from pawdevice.ui.motions import AS_PIECES
from pawrules import catalogue

AnyFloor = TypeVar("AnyFloor", Floor, Look)


class Drawing(Protocol):
    def plan(self) -> BuildPlan: ...

    def surround(self, match: Match, palette: str) -> str: ...


class Hardware(Protocol):
    """The simulated parts that a page can work. None of these methods waits."""

    def pixels(self) -> bytes: ...

    def press_sheet(self, x: float, y: float) -> object: ...

    def set_button(self, button: str, down: bool) -> None: ...

    def turn_knob(self, clicks: int) -> None: ...


def _on_paper(floor: AnyFloor, match: Match) -> AnyFloor:
    """A board of any shape is bright enough as it is, and may be a photo."""
    art = art_of(match)
    return floor if match.view.board else {**floor, "ground": art.ground(True), "lines": art.lines(True)}


@dataclass
class Built(Simulation):
    VERBS = ("touch", "button", "turn")

    drawing: Drawing
    hardware: Hardware

    def hello(self, hello: Hello) -> Hello:
        plan, motions = self.drawing.plan(), hello["motions"]
        if plan["kind"] == "lights":
            motions = motions | {style >> 4: (period, list(levels)) for style, (period, levels) in AS_PIECES.items()}
        return {**hello, "games": [self._offer(offer) for offer in hello["games"]], "build": plan, "motions": motions}

    def state(self, state: State) -> State:
        in_thirds = [0 if third is None else state["codes"][third - IN_THE_DOME] for third in self._thirds]
        return {**state, "pixels": self.hardware.pixels().hex(), "ring": state["ring"] or in_thirds}

    @cached_property
    def _thirds(self) -> list[int | None]:
        return thirds(len(self.drawing.plan()["dome"]))

    def _offer(self, offer: Offer) -> Offer:
        match = Match(catalogue.manifest(offer["name"]).first_tags())
        surround = self.drawing.surround(match, "standard")
        return {**offer, "floor": _on_paper(offer["floor"], match), "frame": {**offer["frame"], "art": surround}}

    def look(self, look: Look, match: Match, palette: str) -> Look:
        return {**_on_paper(look, match), "frame": {**look["frame"], "art": self.drawing.surround(match, palette)}}

    def obey(self, order: Order, match: Match | None) -> bool:
        if order["do"] == "touch":
            self.hardware.press_sheet(*(length * touch_keys.SQUARE / SQUARE for length in (order["x"], order["y"])))
        elif order["do"] == "button":
            self.hardware.set_button(order["button"], order["down"])
        elif order["do"] == "turn":
            self.hardware.turn_knob(1 if order["clicks"] > 0 else -1)
        return False
