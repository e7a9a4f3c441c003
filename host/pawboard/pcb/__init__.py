"""The circuit boards: four tiles of lights and Hall switches, and the carrier for the Pico."""
