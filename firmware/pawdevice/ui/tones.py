"""The referee's sounds, for the buzzer and for the page."""

# Pairs of hertz and milliseconds; 0 Hz is a rest.
TUNES = {
    "tick": (1800, 15),
    "move": (880, 50),
    "pop": (300, 40, 0, 60, 700, 25, 0, 70, 900, 25, 0, 90, 800, 25),
    "good": (988, 70, 1319, 140),
    "crown": (784, 90, 988, 90, 1175, 90, 1568, 200),
    "bad": (392, 130, 294, 240),
    "no": (220, 160),
    "win": (523, 130, 659, 130, 784, 130, 1047, 260, 784, 130, 1047, 400),
}
