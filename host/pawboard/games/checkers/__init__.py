"""Plain checkers."""
