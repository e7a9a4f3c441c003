"""
Who may see what. Every state and every error passes through here. The tables in orders.py and routes.py say who may
do what.

A link's secret gives its role: the table's own, a watcher's, a guest's, or that of its player's seat.
"""

from pawboard.api.contract import Hello, Role, State
from pawboard.api.scene import PublicShow
from pawboard.errors import PawboardError
from pawboard.records.identity import board_id
from pawboard.records.match import Match
from pawdevice.table.referee import TAKEN_BACK
from pawrules import UnknownGame, catalogue
from pawrules.words import id_of, msg

PLAY: Role = "play"
WATCH: Role = "watch"
GUEST: Role = "guest"
UNSEATED: Role = "unseated"
SEATS: tuple[Role, ...] = ("seat1", "seat2", "seat3", "seat4", "seat5", "seat6")

_REFUSALS = {
    WATCH: msg("this link is for watching"),
    GUEST: msg("this link shows only its own game"),
    UNSEATED: msg("this link's player has no seat in this game"),
}
_ONLY_ITS_SEAT = msg("this link is only for playing its own seat")
_ASK_THE_TABLE = msg("Something is wrong at the table. Its own page says what.")


class HostsOwnError(PawboardError):
    """An error about the host's own files, whose words only the table may read."""


def seat_of(role: Role) -> int:
    """The number of a role's seat, or 0 if it has none."""
    return SEATS.index(role) + 1 if role in SEATS else 0


def refusal(role: Role) -> PawboardError:
    """The error for something that a role may not do."""
    return PawboardError(_REFUSALS.get(role, _ONLY_ITS_SEAT))


def check_look_back(role: Role, match: Match, in_play: Match | None) -> None:
    """A look back is advice. So others get one only at a finished game that is no guide to the one in play."""
    if role == PLAY:
        return
    is_a_guide = False
    if in_play and in_play.winners is None:
        runs_alike = bool(in_play.actions) and (in_play.begins(match) or match.begins(in_play))
        is_a_guide = board_id(match) == board_id(in_play) or (runs_alike and in_play.starts_like(match))
    if match.winners is None or is_a_guide:
        raise PawboardError(msg("only the table can look back at a game that is still being played"))


def error_for(role: Role, error: BaseException) -> BaseException:
    """Others are not told the host's paths, which are in errors about its files and its failed packages."""
    cause: BaseException | None = error
    while cause and role != PLAY:
        has_failed = isinstance(cause, UnknownGame) and cause.game in catalogue.SET_ASIDE
        if has_failed or isinstance(cause, HostsOwnError | OSError):
            return PawboardError(_ASK_THE_TABLE)
        cause = cause.__cause__
    return error


def hello_for(role: Role, hello: Hello) -> Hello:
    if role == PLAY:
        return hello
    hello = {**hello, "files": {name: {} for name in hello["files"]}, "build": None, "has_lights": False}
    return hello if role in (WATCH, GUEST) else {**hello, "page_for_links": "", "sensors": False}


def state_for(role: Role, state: State, show: PublicShow) -> State:
    """
    The board's own lights, words and sounds carry hints and a coach's warnings, so only the table gets them. Others
    get `show`, which follows from the game alone. The seat that is asked also gets its choices, coach and hint.
    """
    if role == PLAY:
        return state
    game, seat = state["game"], seat_of(role)
    is_asked = bool(game and 0 < seat <= len(game["seats"]) and game["seats"][seat - 1]["turn"])
    is_own_hint = bool(game and is_asked and game["hint"])
    if game and not (is_asked and state["due"] == "choose"):
        game = {**game, "coach": {}, "hint": "", "choices": [], "moves": game["moves"] if role == WATCH else []}
    is_public = id_of(state["note"]) == TAKEN_BACK.id
    return {
        **state,
        "note": state["note"] if is_public or is_own_hint else "",
        "label": "",
        "display": [],
        "pixels": "",
        "codes": show.codes,
        "ring": [],
        "is_shaped": show.is_shaped,
        "lights": show.lights,
        "tune": show.tune,
        "requests": [request for request in state["requests"] if request["seat"] == seat],
        "trouble": _ASK_THE_TABLE if state["trouble"] and not state["ready"] else "",
        "set_aside": [],
        "saved_as": state["saved_as"] if role == WATCH else "",
        "game": game and {**game, "marks": {name: [] for name in game["marks"]}, "inset": False},
    }
