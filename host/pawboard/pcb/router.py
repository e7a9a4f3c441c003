"""
A small maze router for two layers, as KiCad has none that a script can call. It walks a grid of half a millimetre
and keeps to the top where it can, so that the ground plane underneath stays whole. KiCad's own check judges the result.
"""

import heapq
import math
import random
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from pawboard.pcb.tile_plan import Point

STEP = 0.5
TOP, BOTTOM = 0, 1
THIN, WIDE, VIA = 0.25, 0.6, 0.7  # across
_CLEARANCE = 0.3  # a little more than the rule, as a track can bow between two points of the grid
_FROM_EDGE = 0.6
_WAY_OUT = 2.6
_ATTEMPTS = 20
_EVERYONES = "*"
_WAYS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_BEND_COST, _VIA_COST, _BOTTOM_COST = 1.5, 14, 3
Node = tuple[int, int, int]  # column, row, layer


class Pad(NamedTuple):
    """A rectangle of copper. One with no net is only in the way."""

    net: str
    middle: Point
    size: Point
    layers: tuple[int, ...]


class Track(NamedTuple):
    net: str
    start: Point
    end: Point
    layer: int
    width: float


class NoWay(Exception):
    """A net cannot be finished. Its name is the argument."""


def _point(node: Node) -> Point:
    return node[0] * STEP, node[1] * STEP


class Router:
    def __init__(self, outline: list[Point], pads: list[Pad]) -> None:
        self.tracks: list[Track] = []
        self.vias: list[tuple[str, Point]] = []
        self._pads = pads
        self._owners: dict[float, dict[Node, str]] = {THIN: {}, WIDE: {}, VIA: {}}  # for a thing of each size
        for (x, y), (next_x, next_y) in pairwise([*outline, outline[0]]):
            size = (abs(next_x - x) + _FROM_EDGE, abs(next_y - y) + _FROM_EDGE)
            self._claim(Pad("", ((x + next_x) / 2, (y + next_y) / 2), size, (TOP, BOTTOM)))
        for pad in pads:
            self._claim(pad)
        for pad in pads:
            if pad.net and pad.size[0] < 0.7:  # one of a close row: keep its ways out open
                self._claim(pad._replace(size=(0, pad.size[1] + 2 * _WAY_OUT)), takes_vias=True)

    def _claim(self, pad: Pad, radius: float = 0, takes_vias: bool = False) -> None:
        """Keep other nets away from a rectangle that is rounded out by a radius."""
        (x, y), (width, height) = pad.middle, pad.size
        for size, owners in self._owners.items():
            reach = radius + _CLEARANCE + size / 2
            owner = pad.net if pad.net and (takes_vias or size != VIA) else _EVERYONES
            columns = range(int((x - width / 2 - reach) / STEP) - 1, int((x + width / 2 + reach) / STEP) + 2)
            rows = range(int((y - height / 2 - reach) / STEP) - 1, int((y + height / 2 + reach) / STEP) + 2)
            for column, row in product(columns, rows):
                away = (max(0, abs(column * STEP - x) - width / 2), max(0, abs(row * STEP - y) - height / 2))
                for layer in pad.layers if math.hypot(*away) < reach else ():
                    node = (column, row, layer)
                    owners[node] = owner if owners.get(node, owner) == owner else _EVERYONES

    def _is_free(self, node: Node, net: str, size: float) -> bool:
        return self._owners[size].get(node, net) == net

    def _steps(self, node: Node, net: str, width: float) -> Iterator[tuple[Node, float]]:
        column, row, layer = node
        for right, down in _WAYS:
            passed = {(column + right, row + down, layer), (column + right, row, layer), (column, row + down, layer)}
            if all(self._is_free(other, net, width) for other in passed):
                yield (column + right, row + down, layer), math.hypot(right, down) * (_BOTTOM_COST if layer else 1)
        if all(self._is_free((column, row, either), net, VIA) for either in (TOP, BOTTOM)):
            yield (column, row, 1 - layer), _VIA_COST

    def _path(
        self, net: str, width: float, starts: set[Node], ends: Callable[[Node], bool], goal: Node | None = None
    ) -> list[Node]:
        """The cheapest, by A*. A `goal` only makes the search quicker."""
        came_from: dict[Node, Node] = {}
        queue = [(0.0, 0.0, start, start) for start in sorted(starts)]
        while queue:
            _, cost, node, last = heapq.heappop(queue)
            if node in came_from:
                continue
            came_from[node] = last
            if ends(node):
                path = [node]
                while came_from[path[-1]] != path[-1]:
                    path.append(came_from[path[-1]])
                return path
            for other, price in self._steps(node, net, width):
                if other not in came_from:
                    total = cost + price + _BEND_COST * (_heading(last, node) != _heading(node, other))
                    ahead = 1.2 * math.dist(other[:2], goal[:2]) if goal else 0
                    heapq.heappush(queue, (total + ahead, total, other, node))
        raise NoWay(net)

    def _lay(self, net: str, width: float, path: list[Node]) -> None:
        bends = [
            path[at]
            for at in range(1, len(path) - 1)
            if _heading(*path[at - 1 : at + 1]) != _heading(*path[at : at + 2])
        ]
        for start, end in pairwise([path[0], *bends, path[-1]]):
            if start[2] != end[2]:
                self.vias.append((net, _point(start)))
                self._claim(Pad(net, _point(start), (0, 0), (TOP, BOTTOM)), VIA / 2)
            elif start != end:
                self.tracks.append(Track(net, _point(start), _point(end), start[2], width))
        for node in path:
            self._claim(Pad(net, _point(node), (0, 0), node[2:]), width / 2 + 0.04, takes_vias=True)

    def join(self, net: str, width: float) -> None:
        """Each pad in turn, the nearest first, to what is laid already."""
        waiting = [pad for pad in self._pads if pad.net == net]
        laid = set(_nodes_of(waiting.pop(0)))
        while waiting:
            pad = min(waiting, key=lambda pad: min(math.dist(_point(node), pad.middle) for node in laid))
            waiting.remove(pad)
            near = min(math.dist(_point(node), pad.middle) for node in laid) + 15
            starts = {node for node in laid if math.dist(_point(node), pad.middle) < near}
            path = self._path(net, width, starts, _nodes_of(pad).__contains__, _nodes_of(pad)[0])
            self._lay(net, width, path)
            laid |= {*path, *_nodes_of(pad)}

    def drop_to_plane(self, net: str) -> None:
        """A via beside each of a net's pads on top."""
        for pad in self._pads:
            if pad.net == net and pad.layers == (TOP,):
                self._lay(net, WIDE, self._path(net, WIDE, set(_nodes_of(pad)), lambda node: node[2] == BOTTOM))

    def _island(self, net: str, start: Node) -> set[Node]:
        """How far a plane can spread underneath."""
        found, edge = {start}, [start]
        while edge:
            column, row, _ = edge.pop()
            for right, down in _WAYS[::2]:
                node = (column + right, row + down, BOTTOM)
                if node not in found and self._is_free(node, net, WIDE):
                    found.add(node)
                    edge.append(node)
        return found

    def mend_plane(self, net: str) -> None:
        """Join those of its vias and holes that tracks have cut off to the rest."""
        places = [place for owner, place in self.vias if owner == net]
        places += [pad.middle for pad in self._pads if pad.net == net and BOTTOM in pad.layers]
        islands: list[set[Node]] = []
        for x, y in places:
            node = (round(x / STEP), round(y / STEP), BOTTOM)
            if not any(node in island for island in islands):
                islands.append(self._island(net, node))
        mainland, *cut_off = sorted(islands, key=len, reverse=True)
        for island in cut_off:
            self._lay(net, THIN, self._path(net, THIN, island, mainland.__contains__))


def _nodes_of(pad: Pad) -> list[Node]:
    return [(round(pad.middle[0] / STEP), round(pad.middle[1] / STEP), layer) for layer in pad.layers]


def _heading(start: Node, end: Node) -> Node:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def route(outline: list[Point], pads: list[Pad], plane: str, supplies: list[str]) -> Router:
    """Supplies are wide, and go round the signals. A net that is shut in by the others goes first in the next try."""
    signals = sorted({pad.net for pad in pads} - {"", plane, *supplies})
    order = signals + supplies
    for attempt in range(_ATTEMPTS):
        router = Router(outline, pads)
        router.drop_to_plane(plane)
        try:
            for net in order:
                router.join(net, WIDE if net in supplies else THIN)
            router.mend_plane(plane)
            return router
        except NoWay as stuck:
            if stuck.args[0] == plane:
                order = random.Random(attempt).sample(signals, len(signals)) + supplies
            else:
                order.insert(0, order.pop(order.index(stuck.args[0])))
    raise NoWay(order[0])
