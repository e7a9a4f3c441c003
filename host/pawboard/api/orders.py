"""
Every order that a page can give, in one table: what it does, and who may give it.

A handler gets an order that keeps to the contract. It returns the reply's value, or a conversation with the board.
"""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from pawboard.api import by_post, rights, scene
from pawboard.api.contract import (
    ActOrder,
    AnswerOrder,
    CallsOrder,
    ContinueOrder,
    MapOrder,
    NumberOrder,
    Order,
    Paper,
    Placed,
    PlainOrder,
    PositionOrder,
    PostOrder,
    PressOrder,
    RealOrder,
    Role,
    RollOrder,
    ShineOrder,
    Tags,
    TagsOrder,
    WayOrder,
    Why,
    WhyOrder,
)
from pawboard.api.desk import Arrival
from pawboard.api.live import CALLS
from pawboard.client import playing, talks
from pawboard.client.talks import Talk, command
from pawboard.errors import PawboardError
from pawboard.guard import guard
from pawboard.languages import speaking
from pawboard.records.match import Match
from pawdevice.link.verbs import MOVED_ON
from pawdevice.table.dice import lot
from pawrules import catalogue
from pawrules.board import MOST_SQUARES
from pawrules.words import msg

Handler = Callable[[Any, Arrival], object]


def _cell(number: int) -> int:
    if not 0 <= number < MOST_SQUARES:
        raise PawboardError(msg("there is no such piece or square"))
    return number


def _start_of(tags: Tags) -> Match:
    return playing.checked({tag: value for tag, value in tags.items() if value})


# Playing.


def _new(order: TagsOrder, sent: Arrival) -> Talk:
    """A file from the command line is not offered again once a game has been started without it."""
    stamp, desk, tags = sent.stamp_of_the_game(), sent.desk, catalogue.in_full(order["tags"])
    declined = [option for option in catalogue.manifest(tags["Game"]).options if not tags.get(option.tag)]
    for tag in (tag for option in declined for tag in option.tags):
        desk.from_files.pop(tag, None)
    return playing.new_game(stamp, order["tags"])


def _continue(order: ContinueOrder, sent: Arrival) -> Talk:
    """An unfinished game goes on from its end as itself. From any other point, another try is practice."""
    stamp, library = sent.stamp_of_the_game(), sent.desk.library
    name = library.find(order["game"])
    stored, entry = library.load(name), library.entry(name)
    if order["count"] < len(stored.actions) or not entry["is_open"]:
        return playing.try_again(stamp, stored.upto(max(0, order["count"])))
    library.take_up(name, entry["game_id"])
    return playing.take_up(stamp, stored, entry["game_id"])


def _seat(order: TagsOrder, sent: Arrival) -> Talk:
    return playing.seat(sent.stamp_of_the_game(), order["tags"])


def _undo_or_draw(order: PlainOrder, sent: Arrival) -> Talk:
    return command(order["do"], sent.stamp_of_the_game())


def _resign(order: NumberOrder, sent: Arrival) -> Talk:
    return command("resign", sent.stamp_of_the_game(), _cell(order["number"]))


def _act(order: ActOrder, sent: Arrival) -> Talk:
    return playing.act(sent.stamp_now(), order["action"], None)


def _pop_or_hint(order: PlainOrder, sent: Arrival) -> Talk:
    return command(order["do"], sent.stamp_now())


def _key(order: NumberOrder, sent: Arrival) -> Talk:
    return command("key", sent.stamp_now(), _cell(order["number"]))


def _press(order: PressOrder, sent: Arrival) -> Talk:
    return command("press", sent.stamp_now(), order["press"])


def _real(order: RealOrder, sent: Arrival) -> Talk:
    return talks.use_real(order["what"], order["on"])


def _way(order: WayOrder, sent: Arrival) -> None:
    sent.desk.ways.declare(sent.page, order["way"], order["is_chosen"])


def _post(order: PostOrder, sent: Arrival) -> Talk:
    desk = sent.desk
    return by_post.receive(order["record"], desk.library, desk.mirror.match, order.get("may_replace", False))


# Mapping the lights.


def _shine(order: ShineOrder, sent: Arrival) -> Talk:
    return command("shine", "any", *order["bytes"][:2])


def _map(order: MapOrder, sent: Arrival) -> Talk:
    board = _start_of(order["tags"]).view.board if "tags" in order else None
    return talks.store_map(order["colours"], order["squares"], order["dome"], board.name if board else "")


# Boards' files.


def _try(order: TagsOrder, sent: Arrival) -> Talk:
    """A game that is being made is played as practice, so it counts for nobody."""
    return playing.try_again("any", _start_of(order["tags"]))


def _send(order: TagsOrder, sent: Arrival) -> Talk:
    return playing.keep(order["tags"])


def _forget(order: TagsOrder, sent: Arrival) -> Talk:
    return talks.forget_board(order["tags"].get("Title", ""))


def _kept(order: PlainOrder, sent: Arrival) -> Talk:
    return talks.boards_kept()


# Far players.


def _from_afar(order: ActOrder | PlainOrder, sent: Arrival) -> Talk:
    """The board checks whether it is that seat's turn."""
    action = playing.one_word(order["action"]) if order["do"] == "act" else ""
    with sent.desk.hands.from_afar(sent.match_now()):
        yield from talks.from_afar(sent.stamp, rights.seat_of(sent.role), action)


def _ask_the_table(order: Order, sent: Arrival) -> None:
    desk = sent.desk
    desk.requests.add(rights.seat_of(sent.role), order, sent.stamp_now(), desk.mirror.match)
    desk.mirror.version += 1


def _answer(order: AnswerOrder, sent: Arrival) -> object:
    mirror = sent.desk.mirror
    accepted = sent.desk.requests.answer(order["number"], order["accepts"], mirror.stamp)
    mirror.version += 1
    return accepted and ORDERS[accepted["do"]].of_the_table(accepted, sent._replace(stamp=mirror.stamp))


# Questions, which change nothing.


def _why(order: WhyOrder, sent: Arrival) -> Why:
    """Why a square may not be pressed after a path."""
    match, path, cell = sent.match_now(), tuple(map(_cell, order["path"])), _cell(order["cell"])
    if match.winners is not None:
        return Why(words=msg("the game is over"), cells=[])
    with guard(match.game.name):
        if not any(cells[: len(path)] == path for cells, _ in match.view.moves()):
            path = ()
        return Why(words=match.view.why_not(path, cell), cells=list(match.view.reasons(path, cell)))


def _calls(order: CallsOrder, sent: Arrival) -> list[str]:
    """The calls before an action."""
    match = sent.match_now()
    end = min(order["before"], len(match.actions))
    return [match.call(at) for at in range(max(0, end - CALLS), end)]


def _roll(order: RollOrder, sent: Arrival) -> list[int]:
    return [1 + lot(order["faces"], os.urandom) for _ in range(order["count"])]


def _paper(order: TagsOrder, sent: Arrival) -> Paper:
    with speaking(sent.language):
        start = _start_of(order["tags"])
        return scene.paper(start, sent.desk.mirror.palette, sent.desk.boards.photo_for(start.tags))


def _placed(order: TagsOrder, sent: Arrival) -> Placed:
    return scene.placed(_start_of(order["tags"]))


def _position(order: PositionOrder, sent: Arrival) -> Tags:
    return playing.position(order["game"], order["pieces"], order["seat"])


# Orders that only some hosts can obey.


def _for_a_simulation(order: Order, sent: Arrival) -> bool:
    mirror = sent.desk.mirror
    simulation = next((each for each in sent.desk.simulations if order["do"] in each.VERBS), None)
    if not simulation:
        raise PawboardError(msg("there is no such simulated part; `pawboard play --sensors` and `--build` have them"))
    if order["do"] in ("carry", "tidy") and not sent.is_of_this_game():
        raise PawboardError(MOVED_ON())
    mirror.version += simulation.obey(order, mirror.match)
    return True


def _without_links(order: Order, sent: Arrival) -> None:
    raise PawboardError(msg("only this computer can reach the page. Start Pawboard with --lan or --public-url"))


def _without_a_pico(order: Order, sent: Arrival) -> None:
    raise PawboardError(msg("connect a board first"))


class Rule(NamedTuple):
    """How an order is obeyed for each kind of link. A link with no handler here may not give it."""

    of_the_table: Handler
    of_a_seat: Handler | None = None
    of_a_watcher: Handler | None = None
    leads: bool = False  # the way of playing of the page that gives it is then the one that holds


ORDERS = {
    "new": Rule(_new, _ask_the_table, leads=True),
    "continue": Rule(_continue, leads=True),
    "seat": Rule(_seat, leads=True),
    "undo": Rule(_undo_or_draw, _ask_the_table, leads=True),
    "draw": Rule(_undo_or_draw, _ask_the_table, leads=True),
    "resign": Rule(_resign, _ask_the_table, leads=True),
    "act": Rule(_act, _from_afar, leads=True),
    "pop": Rule(_pop_or_hint, _from_afar, leads=True),
    "hint": Rule(_pop_or_hint),
    "key": Rule(_key),
    "press": Rule(_press),
    "real": Rule(_real),
    "way": Rule(_way),
    "post": Rule(_post),
    "answer": Rule(_answer),
    "shine": Rule(_shine),
    "map": Rule(_map),
    "try": Rule(_try, leads=True),
    "send": Rule(_send),
    "forget": Rule(_forget),
    "kept": Rule(_kept),
    "why": Rule(_why, _why, _why),
    "calls": Rule(_calls, _calls, _calls),
    "roll": Rule(_roll),
    "paper": Rule(_paper),
    "placed": Rule(_placed),
    "position": Rule(_position),
    **dict.fromkeys(("carry", "tidy", "touch", "button", "turn"), Rule(_for_a_simulation)),
    "links": Rule(_without_links),
    **dict.fromkeys(("install", "settings", "doctor"), Rule(_without_a_pico)),
}


def handler_for(rule: Rule, role: Role) -> Handler:
    """Raises PawboardError if this role may not give the order."""
    handlers = {rights.PLAY: rule.of_the_table, rights.WATCH: rule.of_a_watcher, rights.UNSEATED: rule.of_a_watcher}
    handler = rule.of_a_seat if role in rights.SEATS else handlers.get(role)
    if not handler:
        raise rights.refusal(role)
    return handler
