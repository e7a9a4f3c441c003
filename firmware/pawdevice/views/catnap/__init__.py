"""CATNAP on the lights, and in words."""
