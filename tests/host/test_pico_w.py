"""`flash` moves a Pico W over to the plain MicroPython, and no interruption loses a file."""

import shutil
import zipfile

import pytest
from test_flash import on, uf2_of

from benchmarks import games
from pawboard import PawboardError
from pawboard.archives import zipped
from pawboard.commands import upkeep
from pawboard.disk import write_safely
from pawboard.install import bootsel, image, pico_w, repl
from tools import pawboard, random_match

FIRMWARE = {"lib/pawboard.pack": b"pack", "main.py": b"# Pawboard starts here.\nimport pawdevice"}
MINE = {"pawboard/settings.txt": b"dome = on\n", "lib/mine.bin": bytes(range(256)) * 13}
MINE |= games.stored(random_match({"Game": "checkers"}, 1, 20))


@pytest.fixture
def flash(plug_in, disk, tmp_path, monkeypatch):
    """Runs the command on a released Pico W, whose cable is pulled after some commands."""
    monkeypatch.setattr(image, "build", lambda arch: FIRMWARE)
    monkeypatch.setattr(upkeep, "_AWAITED_S", 1)
    monkeypatch.setattr(repl.prompt.__wrapped__, "__defaults__", (1,))
    (tmp_path / "plain.uf2").write_bytes(uf2_of(0xE48BFF56))

    def release():
        shutil.rmtree(disk)
        for name, data in (MINE | FIRMWARE | {"lib/pawboard.pack": b"released"}).items():
            (disk / name).parent.mkdir(parents=True, exist_ok=True)
            (disk / name).write_bytes(data)
        (tmp_path / "is-a-pico-w").touch()

    def run(pulled_after=0):
        shutil.rmtree(tmp_path / "RPI-RP2", ignore_errors=True)
        words = ("--port", plug_in(pulled_after=pulled_after), "--drive", tmp_path / "RPI-RP2")
        return pawboard("flash", *words, "--uf2", tmp_path / "plain.uf2", status=None)

    release()
    run.release = release
    return run


def test_its_files_are_copied_and_come_back(flash, disk, home, tmp_path):
    said = flash().stdout
    assert on(disk) == MINE | FIRMWARE and "checked copy" in said and "Pawboard is running" in said
    assert (tmp_path / "RPI-RP2/micropython.uf2").read_bytes() == uf2_of(0xE48BFF56)
    (copy,) = home.glob("pico-w/*")
    assert sorted(zipfile.ZipFile(copy).namelist()) == sorted(MINE) and "waiting" not in copy.name


@pytest.mark.parametrize("commands", range(2, 100, 7))
def test_an_interruption_at_any_point_loses_nothing(flash, disk, commands):
    flash(pulled_after=commands)
    assert flash().returncode == 0 and on(disk) == MINE | FIRMWARE


def test_games_that_were_played_after_an_interruption_are_not_written_over(flash, disk, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bootsel, "copy", lambda *_: (_ for _ in ()).throw(PawboardError("pulled")))
        assert flash().returncode == 1
    newer = games.stored(random_match({"Game": "popper"}, 2, 20))
    for name, data in newer.items():
        write_safely(disk / name, data)
    assert "were not put back" in flash().stdout and on(disk) == newer | FIRMWARE
    assert zipfile.ZipFile(next(home.glob("pico-w/*"))).read("pawboard/games/1") == MINE["pawboard/games/1"]


def test_with_the_wrong_file_or_no_room_for_the_copy_nothing_changes(flash, disk, home, tmp_path):
    before = on(disk)
    home.mkdir()
    (home / "pico-w").touch()
    assert "Cannot keep a copy" in flash().stderr
    (home / "pico-w").unlink()
    own = bytearray(uf2_of(0xE48BFF56))
    own[40:58] = b"Pico W with RP2040"
    (tmp_path / "plain.uf2").write_bytes(own)
    assert "Get the RPI_PICO file" in flash().stderr and on(disk) == before


def test_a_copy_that_is_damaged_inside_is_named(tmp_path):
    damaged = bytearray(zipped({"games": b"11-15 22-18 " * 50}))
    damaged[damaged.index(b"games") + len(b"games")] = 0xFF  # the first byte of its compressed data
    (copy := tmp_path / "copy.zip").write_bytes(damaged)
    with pytest.raises(PawboardError, match="copy.zip cannot be read"):
        pico_w._files_in(copy)
