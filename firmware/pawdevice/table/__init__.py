"""The referee, and the table that joins it to presses, lights and words."""
