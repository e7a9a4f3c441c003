"""flash, config and doctor, through real mpremote and a pty, against a stand-in for the Pico's prompt."""

import contextlib
import errno
import json
import os
import struct
import threading
from types import SimpleNamespace

import pytest
import serial.tools.list_ports

from boards import put_firmware_on
from pawboard import PawboardError
from pawboard.boards import ports
from pawboard.install import bootsel, image, report
from pawboard.install.doctor import examine
from tools import ROOT, pawboard


def on(disk):
    return {path.relative_to(disk).as_posix(): path.read_bytes() for path in disk.rglob("*") if path.is_file()}


def test_an_interrupted_flash_is_mended_and_keeps_settings_and_games(plug_in, disk):
    pawboard("flash", "--to-dir", disk)
    assert on(disk) == image.build()
    (disk / "lib/pawboard.pack").write_bytes(b"an older release")
    (disk / "lib/pawdevice/table").mkdir(parents=True)
    (disk / "lib/pawdevice/table/table.mpy").write_bytes(b"from version 0.1.0")
    mine = {"pawboard/settings.txt": b"dome = on\n", "pawboard/kept/catnap": b"mine", "lib/other.py": b"mine too"}
    for name, data in mine.items():
        (disk / name).parent.mkdir(exist_ok=True)
        (disk / name).write_bytes(data)

    assert "Run the command again" in pawboard("flash", "--port", plug_in(pulled_after=40), status=1).stderr
    port = plug_in()
    assert "cut short" in pawboard("doctor", "--port", port, "--wait", 1, status=1).stdout
    assert "Pawboard is running" in pawboard("flash", "--port", port).stdout
    assert on(disk) == image.build() | mine and not (disk / "lib/pawdevice").exists()
    assert "PROBLEM" not in pawboard("doctor", "--port", port).stdout


def test_another_main_py_is_not_overwritten_unasked(plug_in, disk):
    put_firmware_on(disk)
    (disk / "main.py").write_bytes(b"print('weather')")
    port, before = plug_in(), on(disk)
    assert "another program" in pawboard("doctor", "--port", port, "--wait", 1, status=1).stdout
    assert "--force" in pawboard("flash", "--port", port, status=1, input="").stderr
    assert "--force" in pawboard("flash", "--to-dir", disk, status=1).stderr and on(disk) == before
    pawboard("flash", "--port", port, "--force")
    assert on(disk) == image.build() | {"main.py.old1": b"print('weather')"}


def test_an_old_micropython_is_named(plug_in, disk):
    assert "1.22.2, and Pawboard needs 1.25" in pawboard("flash", "--port", plug_in("1.22.2"), status=1).stderr
    assert on(disk) == {}


def test_config_reads_checks_and_changes_the_boards_settings(plug_in, disk):
    put_firmware_on(disk)
    file = disk / "pawboard/settings.txt"
    file.write_text("# mine\nbrightness = 900\n")
    port = plug_in()
    assert "Settings, line 2: brightness" in pawboard("doctor", "--port", port, status=1).stdout
    assert "line 2" in pawboard("config", "--port", port, status=1).stderr
    assert "dome = on" in pawboard("config", "--port", port, "brightness=80", "Dome=yes").stdout
    for bad in ("brightness=0", "popper_pin=2", "dome"):
        assert "Nothing was changed" in pawboard("config", "--port", port, bad, status=1).stderr
    assert file.read_text() == "# mine\nbrightness = 80\ndome = yes\n"
    pawboard("config", "--port", port, "--send", ROOT / "hardware/strip/settings-full.txt")
    assert pawboard("config", "--file", file).stdout == (ROOT / "hardware/strip/settings-full.txt").read_text()


def test_a_report_that_cannot_be_finished_keeps_what_was_found_and_says_why(tmp_path):
    said = pawboard("doctor", "--port", tmp_path / "no-port", "--report", tmp_path / "report.json", status=1).stdout
    made = json.loads((tmp_path / "report.json").read_text())
    assert "no-port" in made["unfinished"] and not made["findings"][0]["ok"] and "Wrote" in said


def test_a_reports_sums():
    assert report.spread_of([110, 90, 100, 100, 120, 80])["chi_squared"] == 10
    noise = report.noise_of([(2000 + 6 * (at % 2), 900, 5000, 0) for at in range(100)])
    assert noise["first"] == {"mean": 2003, "deviation": 3} and noise["second"]["deviation"] == 0
    assert report.missing({"latency_ms": [20], "bounce_ms": [], "touch": report.noise_of([])}) == ["bounce_ms", "touch"]


def test_doctor_reports_a_logged_error(plug_in, disk):
    put_firmware_on(disk)
    (disk / "pawboard/errors.txt").write_text("Traceback\nKeyError: 7\n")
    assert "recovered from an error: KeyError: 7" in pawboard("doctor", "--port", plug_in(), status=1).stdout


def finding(port):
    well, words = list(examine(port, 0.3))[-1]
    assert not well
    return words


@pytest.mark.parametrize(
    ("found", "said"),
    [([], "cable that carries data"), ([(0x239A, 0x80F4)], "other firmware"), ([(0x2E8A, 5)] * 2, "Several Picos")],
)
def test_doctor_without_a_port(monkeypatch, found, said):
    listed = [SimpleNamespace(vid=vid, pid=pid, device="COM3") for vid, pid in found]
    monkeypatch.setattr(serial.tools.list_ports, "comports", lambda: listed)
    monkeypatch.setattr(bootsel, "find_drive", lambda: None)
    assert said in finding(None)


def test_doctor_on_ports_that_are_missing_busy_forbidden_or_silent(posix, monkeypatch, tmp_path):
    assert "There is no port" in finding(str(tmp_path / "ttyACM0"))
    near, far = os.openpty()
    name = os.ttyname(far)
    assert "not running MicroPython" in finding(name)
    with ports.open_port(name):
        assert "is busy" in finding(name)

    def forbidden(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:  # root may open anything
        patch.setattr(os, "open", forbidden)
        patch.setattr(ports, "RIGHTS_S", 0.2)
        assert "dialout" in finding(name)
    os.close(near)
    os.close(far)


def uf2_of(family, blocks=2):
    head = [struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0, 256, at, blocks, family) for at in range(blocks)]
    return b"".join(block.ljust(512, b"\0") for block in head)


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
    return tmp_path / "RPI-RP2"


def test_bootsel_gets_micropython_and_then_the_firmware(plug_in, disk, drive, tmp_path):
    put_firmware_on(disk)
    (disk / "main.py").unlink()
    (tmp_path / "given.uf2").write_bytes(uf2_of(0xE48BFF56))
    pawboard("flash", "--drive", drive, "--uf2", tmp_path / "given.uf2", "--port", plug_in())
    assert (drive / "micropython.uf2").read_bytes() == uf2_of(0xE48BFF56) and on(disk) == image.build()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (uf2_of(0xE48BFF56), ""),
        (uf2_of(0xE48BFF59), "another chip"),
        (uf2_of(0xE48BFF56)[:512], "not a whole UF2"),
        (None, "--uf2"),
    ],
    ids=range(4),
)
def test_the_download_is_checked_before_it_is_copied(drive, tmp_path, monkeypatch, data, said):
    monkeypatch.setattr(bootsel, "DOWNLOAD", tmp_path.as_uri() + "/{}.uf2")
    if data:
        (tmp_path / "RPI_PICO.uf2").write_bytes(data)
    if said:
        with pytest.raises(PawboardError, match=said):
            bootsel.install(drive, None, "pico")
    else:
        bootsel.install(drive, None, "pico")
    assert (drive / "micropython.uf2").exists() == (not said)


def test_the_model_of_a_pico_2_is_never_guessed(drive):
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350\n")
    assert "--model pico2-w" in pawboard("flash", "--drive", drive, status=1, input="").stderr
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


def test_a_port_that_belongs_to_root_for_a_moment_opens(posix, monkeypatch):
    near, far = os.openpty()
    refusals, really_open = [PermissionError(errno.EACCES, "Permission denied")] * 3, os.open

    def open_at_last(*given):
        if refusals:
            raise refusals.pop()
        return really_open(*given)

    monkeypatch.setattr(os, "open", open_at_last)
    with ports.open_port(os.ttyname(far)) as port:
        assert port.is_open and not refusals
    os.close(near)
    os.close(far)


def test_a_pico_2_does_not_get_the_block_that_would_erase_its_last_sector(drive, tmp_path):
    (drive / "INFO_UF2.TXT").write_text("UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n")
    erratum = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57).ljust(512, b"\xef")
    (tmp_path / "given.uf2").write_bytes(erratum + uf2_of(0xE48BFF59))
    bootsel.install(drive, tmp_path / "given.uf2", None)
    assert (drive / "micropython.uf2").read_bytes() == uf2_of(0xE48BFF59)


@pytest.mark.parametrize("ending", ["hangs", "fails"])
@pytest.mark.parametrize("at_sync", [2, 4], ids=["half way", "at the last block"])
def test_the_copy_is_synced_and_never_hangs(drive, tmp_path, monkeypatch, at_sync, ending):
    (tmp_path / "given.uf2").write_bytes(uf2_of(0xE48BFF56, 128))
    synced, released = [], threading.Event()

    def sync(descriptor):
        synced.append(os.fstat(descriptor).st_size)
        if len(synced) == at_sync:
            released.wait(30 if ending == "hangs" else 0)
            raise OSError(errno.ENXIO, "Device not configured")

    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setattr(bootsel, "STALLED_S", 1)
    monkeypatch.setattr(bootsel, "LAST_PIECE_S", 1)
    with pytest.raises(PawboardError, match="run this again") if at_sync == 2 else contextlib.nullcontext():
        bootsel.install(drive, tmp_path / "given.uf2", None)
    released.set()
    assert synced == [16384 * number for number in range(1, at_sync + 1)]
