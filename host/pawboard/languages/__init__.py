"""Turns messages into text in a reader's language. docs/languages.md says how a language is added."""

from pawboard.languages.language import ENGLISH, Language, heard, say, speaking, spoken, translated

__all__ = ["ENGLISH", "Language", "heard", "say", "speaking", "spoken", "translated"]
