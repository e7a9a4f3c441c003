"""The lights, the words and the display. Each is drawn from the table's picture, and changes nothing."""
