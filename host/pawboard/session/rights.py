"""
Who may see and do what. Every order, every request, every state and every error passes through here.

A link's secret gives its role: the table's own, a watcher's, a guest's, or that of its player's seat.
"""

from pawboard.errors import PawboardError
from pawboard.records.identity import board_id
from pawboard.records.match import Match
from pawboard.session.contract import Hello, Role, State
from pawboard.session.scene import PublicShow
from pawdevice.table.referee import TAKEN_BACK
from pawrules import UnknownGame, catalogue
from pawrules.words import id_of, msg

PLAY: Role = "play"
WATCH: Role = "watch"
GUEST: Role = "guest"
UNSEATED: Role = "unseated"
SEATS: tuple[Role, ...] = ("seat1", "seat2", "seat3", "seat4", "seat5", "seat6")

OBEYED, FOR_ITS_SEAT, ASKED_OF_THE_TABLE = "obeyed", "for its seat", "asked of the table"
_LOOKING = dict.fromkeys(("why", "calls"), OBEYED)
_OF_A_SEAT = (
    _LOOKING
    | dict.fromkeys(("act", "pop"), FOR_ITS_SEAT)
    | dict.fromkeys(("undo", "draw", "resign", "new"), ASKED_OF_THE_TABLE)
)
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
    """0 for a role that is no seat's."""
    return SEATS.index(role) + 1 if role in SEATS else 0


def _refusal(role: Role) -> PawboardError:
    return PawboardError(_REFUSALS.get(role, _ONLY_ITS_SEAT))


def of_an_order(role: Role, verb: str) -> str:
    """How the order is to be taken. Raises PawboardError if it is not."""
    if role == PLAY:
        return OBEYED
    allowed = _OF_A_SEAT if role in SEATS else {WATCH: _LOOKING, UNSEATED: _LOOKING}.get(role, {})
    if verb not in allowed:
        raise _refusal(role)
    return allowed[verb]


def check_request(role: Role, is_the_tables_own: bool, is_about_a_links_game: bool) -> None:
    """For the routes. A link's game is one that is only shown, and is not among the past games."""
    may_read = role == WATCH or (role == GUEST and is_about_a_links_game)
    if role != PLAY and (is_the_tables_own or not may_read):
        raise _refusal(role)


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
    hello = {**hello, "files": {name: {} for name in hello["files"]}, "build": None}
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
        "lights": show.lights,
        "tune": show.tune,
        "requests": [request for request in state["requests"] if request["seat"] == seat],
        "trouble": _ASK_THE_TABLE if state["trouble"] and not state["ready"] else "",
        "set_aside": [],
        "saved_as": state["saved_as"] if role == WATCH else "",
        "game": game and {**game, "marks": {name: [] for name in game["marks"]}, "inset": False},
    }
