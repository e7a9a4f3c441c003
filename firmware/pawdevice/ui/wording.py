"""Small helps for the referee's sentences."""


def sentence(text: str) -> str:
    """With a capital, and a full stop unless it has its own ending."""
    return text[:1].upper() + text[1:] + ("" if text[-1:] in ".!?" else ".")


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
