"""An ideal touch sheet on four of fake_pico.py's pins. Resistances are shares of a layer's."""

LAYERS = ((26, 28), (27, 21))  # each layer's top and bottom wire
PULL_UP, CONTACT, LEAK = 100, 0.5, 1e6
pressed = []  # the two readings that the place of a press gives, out of 4096


def _pull(wires, share, drives):
    """The conductance from a layer's point of contact to whatever drives it, and the current that this feeds in."""
    ends = [(drives[wire], ohms) for wire, ohms in zip(wires, (share, 1 - share)) if wire in drives]
    found = [(volts, pin_ohms + ohms) for (volts, pin_ohms), ohms in ends]
    return sum([1 / ohms for _, ohms in found]) + 1 / LEAK, sum([volts / ohms for volts, ohms in found])


def voltage(wire, drives):
    """`drives` has the volts and the resistance of each pin that does not float."""
    shares = [1 - reading / 4096 for reading in pressed or (2048, 2048)]
    own = 0 if wire in LAYERS[0] else 1
    (here, fed_here), (there, fed_there) = [_pull(LAYERS[at], shares[at], drives) for at in (own, 1 - own)]
    joined = 1 / (CONTACT + 1 / there) if pressed else 0
    return (fed_here + joined * fed_there / there) / (here + joined)
