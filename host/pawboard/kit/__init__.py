"""What a builder prints, cuts, buys and wires. Lengths are millimetres."""

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "tabloid": (279.4, 431.8)}
