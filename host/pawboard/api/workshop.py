"""What a page can ask about boards' files, answered as plain data."""

from pawboard.api import scene
from pawboard.api.contract import BoardGame, Floor, OwnBoard, OwnBoards, Tags, Verdict
from pawboard.errors import PawboardError
from pawboard.own_boards.file import BoardFile, Sheet, read_board, sheet_of, write_board
from pawboard.own_boards.folder import Folder, is_shipped
from pawboard.own_boards.trial import Trial
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawrules import BadOption, catalogue, layouts
from pawrules.board import MOST_SQUARES
from pawrules.options import whole_number
from pawrules.words import msg, reason_of

_SLICE_S = 0.25
_LONGEST_LOOP = 64


def blank(squares: str, is_a_loop: bool) -> Sheet:
    """A track for a blank sheet. A race has its start as well as so many squares."""
    try:
        count = whole_number(msg("Squares"), squares, *((12, _LONGEST_LOOP) if is_a_loop else (3, MOST_SQUARES - 1)))
    except BadOption as error:
        raise PawboardError(reason_of(error)) from error
    return sheet_of(layouts.loop(count) if is_a_loop else layouts.winding(count + 1))


def signs() -> dict[str, dict[str, str]]:
    """By game: the drawing of each thing that a square can do."""
    arts = {manifest.id: catalogue.load(manifest.art) for manifest in catalogue.manifests()}
    return {game: art.SQUARE_SIGNS for game, art in arts.items() if art.SQUARE_SIGNS}


def game_of(match: Match) -> BoardGame | None:
    """What it takes to play a match's game again, if that came from a board's file."""
    manifest = match.manifest
    if not (manifest.needs_a_board() or layouts.TAG in match.tags):
        return None
    tags = {tag: value for tag, value in match.tags.items() if tag in ("Game", *manifest.rule_tags())}
    title = match.title if manifest.needs_a_board() else msg("{title} on your own board", title=match.title)
    return BoardGame(title=title, tags=tags, most_players=BoardFile(match.title, tags).most_players())


def _row(board: BoardFile) -> OwnBoard:
    return OwnBoard(
        id=board.id,
        title=board.title,
        tags=board.start().tags,
        most_players=board.most_players(),
        is_shipped=is_shipped(board.id),
    )


class Workshop:
    def __init__(self, library: Library) -> None:
        self.folder = Folder(library)
        self._trial: Trial | None = None

    def listed(self) -> OwnBoards:
        problems: list[PawboardError] = []
        boards = [_row(board) for board in self.folder.boards(problems.append)]
        return OwnBoards(boards=boards, problems=[reason_of(problem) for problem in problems])

    def file(self, board_id: str) -> str:
        return write_board(self.folder.find(board_id))

    def floor(self, board_id: str) -> Floor:
        board = self.folder.find(board_id)
        return scene.floor(board.start(), "standard", board.photo)

    def keep(self, data: bytes, name: str, replaces: str) -> OwnBoard:
        return _row(self.folder.keep(read_board(data, name), replaces))

    def remove(self, board_id: str) -> Tags:
        self.folder.remove(board_id)
        return {}

    def lay_out(self, data: bytes | None) -> Tags:
        """Returns the tags that start a board which is still being made. Its photo is then shown with them."""
        board = read_board(data or b"", "")
        self.folder.keep_for_trying(board)
        return board.start().tags

    def check(self, data: bytes | None) -> Verdict:
        """Play the board for a moment more."""
        board = read_board(data or b"", "")
        if not self._trial or self._trial.board != board:
            self._trial = Trial(board)
        trial = self._trial
        trial.go_on(_SLICE_S)
        square, refusal = trial.trap or (None, "")
        findings = trial.findings() if trial.is_over() and not refusal else []
        return Verdict(is_over=trial.is_over(), done=trial.done(), findings=findings, refusal=refusal, square=square)
