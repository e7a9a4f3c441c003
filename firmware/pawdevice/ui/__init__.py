"""What the board can signal, as plain values: inks, pictures, tunes, presses, and the words on its frame."""
