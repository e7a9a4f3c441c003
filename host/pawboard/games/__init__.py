"""The host's share of each game that comes with Pawboard: its art, its notation and its own commands."""
