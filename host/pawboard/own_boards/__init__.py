"""Boards of a family's own: their files, the folder that keeps them, and their trial."""
