import pytest

from boards import FULL, BenchBoard, MicroBoard


@pytest.fixture
def board(tmp_path):
    return BenchBoard(tmp_path / "board")


@pytest.fixture
def power(micropython, tmp_path):
    """Powers on a board that runs on MicroPython. An error in its log fails the test."""
    boards = []

    def on(settings=FULL, seed=1):
        boards.append(MicroBoard(tmp_path, settings, seed))
        return boards[-1]

    yield on
    for board in boards:
        if board.process.poll() is None:
            board.close()
    assert not (tmp_path / "pawboard/errors.txt").exists(), (tmp_path / "pawboard/errors.txt").read_text()
