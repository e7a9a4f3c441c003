"""What the board keeps through a power cut: the journal, the games' logs and the settings."""
