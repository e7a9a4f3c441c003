"""What a page can ask about past games and users' files, answered as plain data."""

from pawboard.disk import bytes_lines
from pawboard.errors import PawboardError
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawboard.session import orders, scene
from pawboard.session.scene import Data
from pawrules import catalogue

GAMES_A_PAGE = 50


class Archive:
    def __init__(self, library: Library) -> None:
        self._library = library

    def games(self, skip: int) -> Data:
        rows = [row for row in self._library.rows() if "error" not in row]
        end = skip + GAMES_A_PAGE
        return {"games": rows[skip:end], "next": end if end < len(rows) else None}

    def _match(self, game_id: str) -> Match:
        return self._library.load(self._library.find(game_id))

    def history(self, game_id: str, palette: str) -> Data:
        return scene.history(self._match(game_id), palette)

    def moment(self, game_id: str, count: int, palette: str) -> Data:
        return scene.moment(self._match(game_id), count, palette)

    def record(self, game_id: str) -> str:
        return self._library.record(self._library.find(game_id))


def tags_of_file(kind: str, name: str, data: bytes) -> dict[str, str]:
    """Read a file of a kind that some game takes."""
    option = orders.file_options().get(kind)
    if not option:
        raise PawboardError(f'no game takes a file of the kind "{kind[:20]}"')
    tags: dict[str, str] = catalogue.load(option.reader)(bytes_lines(data, name), name)
    return tags
