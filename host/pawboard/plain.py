"""Users' text, made safe to show."""


def one_line(text: str) -> str:
    """With nothing in it that a terminal would obey or that XML forbids, and no line break."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() else "?" for sign in text)
