"""The referee at the table: its stages, the questions that it asks, animation, painting, dice and hands."""
