"""Popper Checkers."""
