"""The memory in which the kernel searches. A Pico takes it as the game is loaded, even before the kernel's own code."""

from pawrules.players import reserve

WORDS = 1915

memory = reserve(WORDS, "I")
