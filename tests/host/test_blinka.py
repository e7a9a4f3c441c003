"""`pawboard run` through the real Adafruit libraries, on their board that stands in for any."""

import os
import subprocess
import sys
import time
import urllib.request

import pytest

from benchmarks.netlist import Boards
from pawboard import PawboardError
from pawboard.boards import blinka
from pawboard.boards.connection import Connection
from pawboard.client import talks
from pawdevice.drivers import lettering
from pawdevice.drivers.frames import Lights
from pawdevice.ui.inks import CHOICE
from pawrules.games.bowls.squares import cell_of
from tools import eventually, pawboard, started


@pytest.fixture
def wired(monkeypatch, tmp_path):
    """Starts the parts with a Pico's pin names. Gives them, the pins held low, and what went to neopixel_write."""
    monkeypatch.setenv("BLINKA_OS_AGNOSTIC", "1")
    import board
    import neopixel
    from adafruit_blinka.microcontroller.generic_agnostic_board import neopixel as driver
    from adafruit_blinka.microcontroller.generic_agnostic_board.pin import Pin

    low, closed, written = set(), set(), []

    def value(pin, level=None):
        if level is not None:
            return (low.discard if level else low.add)(pin.id)
        return int(pin.id not in low and not any(6 + at // 8 in low and 14 + at % 8 == pin.id for at in set(closed)))

    monkeypatch.setattr(Pin, "value", value)
    for number in range(29):
        monkeypatch.setattr(board, f"GP{number}", Pin(number), raising=False)
    monkeypatch.setattr(driver, "neopixel_write", lambda pin, data: written.append((pin._pin.id, bytes(data))))
    assert "adafruit_pixelbuf" in neopixel.NeoPixel.__mro__[1].__module__

    def start(settings):
        (tmp_path / "settings.txt").write_text(settings)
        return blinka.start(tmp_path)

    return start, low, closed, written


@pytest.mark.parametrize("order", ["grb", "grbw"])
def test_a_move_by_keys_reaches_neopixel_write(wired, order):
    start, low, closed, written = wired
    parts = start(f"colour_order = {order}\nbuttons = on\nmatrix = keys\nwait_for_hand = off")
    with parts.running() as port, Connection(port.url) as connection:
        link = connection.mirror
        assert connection.wait(30)
        connection.ask(talks.load("any", {"Game": "checkers"}, [])).result(30)
        closed.add(cell_of(11))
        eventually(lambda: link.label == "11 to 15" and link.cells[cell_of(16)] == CHOICE)
        lights = Lights(parts.settings)
        frames = {bytes(lights.draw(bytearray(link.cells), ms)) for ms in range(8400)}
        eventually(lambda: written[-1][1][: 67 * len(order)] in frames)
        closed.clear()
        closed.add(cell_of(15))
        eventually(lambda: link.match.actions == ["11-15"])
    assert {pin for pin, _ in written} == {2}


def test_the_display_gets_its_rows(wired, monkeypatch):
    import busio

    sent = []
    monkeypatch.setattr(busio.I2C, "init", lambda *_: None)
    monkeypatch.setattr(busio.I2C, "writeto", lambda _, address, data: sent.append(bytes(data)))
    monkeypatch.setattr(busio.I2C, "readfrom_into", lambda _, address, into: into.__setitem__(0, 0x03))
    display = wired[0]("").display
    display.rows[0] = ((lettering.SMALL, 16, b"T"),)
    while display.work():
        pass
    columns = next(data[1:] for data in sent if data[0] == 0x40)
    assert len(columns) == 128 and not any(columns[:16]) and max(columns, key=int.bit_count).bit_count() >= 5
    assert min(column for column in columns if column) < 8, "the top is bit 0"


def test_with_no_pins_it_says_where_it_can_run():
    env = {name: value for name, value in os.environ.items() if not name.startswith("BLINKA")}
    assert "Raspberry Pi" in pawboard("run", "--no-browser", status=1, env=env).stderr


def run_after(code):
    script = f"import sys\n{code}\nfrom pawboard.cli import main\nsys.argv[1:] = ['run', '--no-browser']\nmain()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60, input="")
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def test_a_missing_extra_is_named():
    assert "blinka extra" in run_after("sys.modules['board'] = None")


@pytest.mark.parametrize(("model", "chip"), [("RASPBERRY_PI_4B", "BCM2XXX"), ("RASPBERRY_PI_5", "BCM2XXX")])
def test_a_missing_driver_is_named(monkeypatch, model, chip):
    monkeypatch.delenv("BLINKA_OS_AGNOSTIC", raising=False)
    monkeypatch.setenv("BLINKA_FORCEBOARD", model)
    monkeypatch.setenv("BLINKA_FORCECHIP", chip)
    said = run_after("import adafruit_platformdetect.board as found; found.Board.any_raspberry_pi = True")
    lights = "Pi5-Neopixel" if model.endswith("5") else "rpi_ws281x"
    assert all(words in said for words in ("pip install", "gpiod", "Raspberry-Pi-PWM", "python3-dev", lights))


def test_a_missing_root_right_is_named(wired, monkeypatch):
    from adafruit_blinka.microcontroller.generic_agnostic_board import neopixel as driver

    def refuse(*_):
        raise RuntimeError("NeoPixel support requires running with sudo, please try again!")

    monkeypatch.setattr(driver, "neopixel_write", refuse)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(PawboardError, match="need root"):
        wired[0]("")


def test_the_command_serves_the_page_and_leaves_the_lights_dark(tmp_path):
    script = f"""
import board, neopixel, pathlib
for number in range(29):
    setattr(board, f"GP{{number}}", board.Dx_INPUT_TRUE)
neopixel.neopixel_write = lambda pin, data: pathlib.Path({str(tmp_path / "frame")!r}).write_bytes(data)
from pawboard.cli import main
main()
"""
    env = os.environ | {"BLINKA_OS_AGNOSTIC": "1"}
    with started(sys.executable, "-c", script, "run", "--no-browser", "--http-port", 0, env=env) as run:
        assert b"Pawboard" in urllib.request.urlopen(run.address).read()
        eventually(lambda: any((tmp_path / "frame").read_bytes()))
    assert set((tmp_path / "frame").read_bytes()) == {0}


def test_the_light_pin_is_made_once_whatever_the_frames(wired, monkeypatch):
    """The drivers of a Pi 5 and of U2IF give the pin to a PIO at their first write, and never again."""
    from adafruit_blinka.microcontroller.generic_agnostic_board.pin import Pin

    start, _, _, written = wired
    set_up_after, init = [], Pin.init
    monkeypatch.setattr(Pin, "init", lambda pin, **how: (set_up_after.append((pin.id, len(written))), init(pin, **how)))
    parts = start("")
    with parts.running():
        for length in (3, 524, 201):
            frame = bytearray(b"\7" * length)
            eventually(lambda frame=frame: parts.light(frame) or any(data.strip(b"\0") == frame for _, data in written))
    assert {writes for pin, writes in set_up_after if pin == 2} == {0}


def test_play_goes_on_when_frames_and_pins_are_as_slow_as_through_u2if(wired, monkeypatch):
    from adafruit_blinka.microcontroller.generic_agnostic_board import neopixel as driver
    from adafruit_blinka.microcontroller.generic_agnostic_board.pin import Pin

    start, _, _, written = wired
    for owner, name, seconds in ((driver, "neopixel_write", 0.1), (Pin, "value", 0.003)):
        quick = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, s=seconds, quick=quick: time.sleep(s) or quick(*given))
    with start("matrix = keys\nwait_for_hand = off").running() as port, Connection(port.url) as connection:
        assert connection.wait(30)
        connection.ask(talks.load("any", {"Game": "checkers", "Computer1": "hard", "Computer2": "hard"}, [])).result(30)
        eventually(lambda: connection.mirror.match and len(connection.mirror.match.actions) > 1, 60)
    assert any(any(data) for _, data in written)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        ("ws2811_init failed with code -3 (Hardware revision is not supported)", "does not know this Raspberry Pi"),
        ("Failed to open PIO device (error -13)", "/dev/pio0"),
    ],
)
def test_other_failures_get_no_advice_about_sudo(wired, monkeypatch, error, said):
    from adafruit_blinka.microcontroller.generic_agnostic_board import neopixel as driver

    def refuse(*_):
        raise RuntimeError(error)

    monkeypatch.setattr(driver, "neopixel_write", refuse)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(PawboardError, match=said) as caught:
        wired[0]("")
    assert "sudo" not in str(caught.value)


def test_the_hall_chain_is_read_through_blinka(wired, monkeypatch):
    from adafruit_blinka.microcontroller.generic_agnostic_board.pin import Pin

    model = Boards()
    model.magnets = {5, 40}
    monkeypatch.setattr(
        Pin, "value", lambda pin, level=None: model.read(pin.id) if level is None else model.drive(pin.id, level)
    )
    parts = wired[0]("matrix = hall\ntiles = on\ndisplay = off")
    assert sorted(parts.matrix.closed()) == [5, 40]
    with parts.running():
        model.magnets = {5, 63}
        eventually(lambda: sorted(parts.matrix.closed()) == [5, 63])
