"""A race on the lights, and in words."""
