"""Lets a page work a simulated board's own parts: its loose pieces, or the controls of a whole build."""
