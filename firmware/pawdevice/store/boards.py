"""
The games that a host has sent from boards' files, one to a file in boards/. Its lines are sealed:

    1 TITLE BOARD         the format, and the name under which its light map is kept
    NAME=VALUE            a line for each word of its tags
"""

from binascii import crc32

from pawdevice.wire import quote, read_tags, seal, tag_words, unquote, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.files import Files

FORMAT = "1"
FOLDER = "boards/"
MOST = 12


def _file_of(title: str) -> str:
    return f"{FOLDER}{crc32(title.encode()):08x}"


def _heads(files: "Files") -> dict[str, str]:
    """The name of each game's board, by its title. A damaged file is left out."""
    heads = [unseal(files.line(FOLDER + name, 0)) for name in files.names(FOLDER[:-1])]
    return {unquote(head[1]): head[2] for head in heads if head and head[0] == FORMAT}


def titles(files: "Files") -> list[str]:
    return sorted(_heads(files))


def keep(files: "Files", title: str, board: str, tags: dict[str, str]) -> None:
    """It takes the place of one with the same title. Raises OSError if the flash is full."""
    files.write(_file_of(title), seal(FORMAT, quote(title), board), *map(seal, tag_words(tags)))


def tags_of(files: "Files", title: str) -> dict[str, str]:
    """There are none if the file is damaged."""
    file = _file_of(title)
    tags: dict[str, str] = {}
    at = len(files.line(file, 0))
    while at < files.size(file):
        line = files.line(file, at)
        if not (words := unseal(line)):
            return {}
        read_tags(words, tags)
        at += len(line)
    return tags


def forget(files: "Files", title: str) -> None:
    """Its light map goes too, unless another game is played on the same board."""
    from pawdevice.store import board_maps  # the menu, which reads the titles, has no stack left for it

    heads = _heads(files)
    board = heads.pop(title)
    files.remove(_file_of(title))
    if board not in heads.values() and files.size(board_maps.FOLDER + board):
        files.remove(board_maps.FOLDER + board)
