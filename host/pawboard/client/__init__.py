"""The host's end of the serial link: the mirror, its conversations with the board, and keeping the board's games."""
