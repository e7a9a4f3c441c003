"""Renders one message several times, in English and in another language, and counts the readings of its English."""

from pawrules import words

readings = []
words.english_in_flash = lambda number: readings.append(number) or ["{name} starts."]
message = words.msg(99, name="Ann")
for language in (None, lambda _: "{name} empieza.", None):
    print(words.render(message, language))
print(words.render(words.with_values(message, {"name": "Bo"})))
print(len(readings))
