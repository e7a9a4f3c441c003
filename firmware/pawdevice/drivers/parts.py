"""What the loop needs from a Pico, a Raspberry Pi or the simulator."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.drivers.display import Display
    from pawdevice.drivers.knob import Knob
    from pawdevice.drivers.switches import Switches
    from pawdevice.drivers.touch import Sheet
    from pawdevice.store.files import Files
    from pawdevice.store.handover import Handover
    from pawdevice.store.settings import Settings
    from pawrules.words import Message


class Parts:
    """One board's parts. Nothing here may wait for long: a step of the loop should take a few milliseconds."""

    files: "Files"
    settings: "Settings"
    buttons: "Sequence[Callable[[], int] | None]"  # the levels of popper, previous, next, back and the knob's switch
    knob: "Knob | None" = None
    matrix: "Switches | None" = None
    touch: "Sheet | None" = None
    display: "Display | None" = None

    def elapsed(self) -> int:
        """Milliseconds since the last call."""
        raise NotImplementedError

    def urandom(self, count: int) -> bytes:
        """Random bytes: the board's only source of chance."""
        raise NotImplementedError

    def light(self, frame: bytearray) -> None:
        """Send these bytes down the strip."""
        raise NotImplementedError

    def read(self) -> bytes:
        """What the host has sent. It never waits."""
        raise NotImplementedError

    def write(self, data: bytes) -> int:
        """Send what fits without waiting, and say how much that was."""
        raise NotImplementedError

    def rest(self, ms: int) -> bool:
        """Nothing is due. False stops the loop."""
        raise NotImplementedError

    def traceback(self, error: BaseException) -> str:
        """An unexpected error, as text for the log."""
        raise NotImplementedError

    def restart(self, kept: "Handover | None") -> None:
        """A Pico saves what is to be kept, and starts a fresh interpreter. On a computer, the loop just begins anew."""

    def watch(self, game: str, work: "Callable[[], bool]") -> bool:
        """Run a step of an added game's code. If that never ends, the game is set aside: see `catalogue.Stuck`."""
        return work()

    def translate(self, message: "Message") -> str | None:
        """Its template in the language of the settings, if there is one."""
        return None

    def sound(self, hertz: int) -> None:
        """Hold a note; 0 is silence."""
