"""CATNAP's cast, each 100 units square: six cats, the twins and Granny."""

from pawboard.art.svg import DARK, at, circle, mix, oval, rect, shape, stroke, text

_SKIN = "#f7c9a3"
_HAIR = "#8a4b26"
_GREY = "#b9b4c2"  # a cat that is nobody's
_DRESSES = {"penny": "#ff6f9c", "peter": "#3d8bff", "granny": "#a67ae0"}

SNORE = circle(80, 18, 19, "#3b3f8f", "#ffffff", 3) + stroke("M72 10H88L72 26H88", "#ffffff", 4.5)


def _eyes(mood: str) -> str:
    if mood == "asleep":
        return stroke("M25 53Q34 61 43 53M57 53Q66 61 75 53", DARK, 3.5)
    if mood == "bored":
        return "".join(
            shape(f"M{x - 9} 51h18a9 8 0 0 1 -18 0Z", "#ffffff", DARK, 2.5) + circle(x, 54, 3, DARK) for x in (34, 66)
        )
    pupil = 2.5 if mood == "startled" else 6
    return "".join(
        oval(x, 53, 9, 10, "#ffffff", DARK, 2) + circle(x, 54, pupil, DARK) + circle(x + 2, 51, pupil / 2.8, "#ffffff")
        for x in (34, 66)
    )


def _head(fur: str, mood: str, under: str = "", over: str = "") -> str:
    mouth = (
        oval(50, 79, 6, 7, "#8c2a3c", DARK, 2)
        if mood == "startled"
        else stroke("M50 71Q46 80 39 75M50 71Q54 80 61 75", DARK, 2.4)
    )
    return "".join(
        (
            shape("M13 42L12 6L39 25Q50 22 61 25L88 6L87 42C101 72 77 92 50 92S-1 72 13 42Z", fur, DARK, 3.5),
            shape("M19 19L20 34L31 28ZM81 19L80 34L69 28Z", "#ffc2cc"),
            under,
            oval(23, 69, 6, 4, mix(fur, "#ff5d73", 0.5)) + oval(77, 69, 6, 4, mix(fur, "#ff5d73", 0.5)),
            _eyes(mood),
            shape("M45 65H55L50 71Z", "#e0506e", DARK, 1.5),
            mouth,
            stroke("M20 66L2 62M20 73L4 78M80 66L98 62M80 73L96 78", DARK, 2),
            over,
        )
    )


def any_cat(mood: str = "") -> str:
    """It is "asleep", "startled" or "bored", or else content."""
    return _head(_GREY, mood) + (SNORE if mood == "asleep" else "")


def cat(seat: int, fur: str, mood: str = "") -> str:
    """Each has its own marking and its number, so colour is never the only sign."""
    deep = mix(fur, DARK, 0.55)
    glasses = circle(34, 53, 13, "none", DARK, 3) + circle(66, 53, 13, "none", DARK, 3) + stroke("M47 52H53", DARK, 3)
    under, over = {
        1: (stroke("M40 27V39M50 25V41M60 27V39M12 52H22M88 52H78", deep, 4.5), ""),
        2: (oval(50, 72, 21, 15, "#ffffff") + shape("M50 28L58 62H42Z", "#ffffff"), ""),
        3: ("", glasses),
        4: ("", shape("M50 24L30 12V36ZM50 24L70 12V36Z", "#ffffff", DARK, 3) + circle(50, 24, 5, "#ffffff", DARK, 3)),
        5: (oval(33, 51, 16, 17, deep) + circle(68, 34, 5, deep) + circle(79, 45, 4, deep), ""),
        6: ("", rect(37, 3, 26, 22, DARK, "#ffffff", 1.5, r=3) + rect(28, 23, 44, 6, DARK, "#ffffff", 1.5, r=3)),
    }[seat]
    tag = circle(84, 85, 13, "#ffffff", DARK, 2.5) + text(84, 92, seat, 20, bold=True)
    return _head(fur, mood, under, over) + tag + (SNORE if mood == "asleep" else "")


def sitting(seat: int, fur: str) -> str:
    """The whole cat, 130 units high."""
    tail = "M70 118Q100 116 92 84"
    body = shape("M24 124Q20 76 50 68Q80 76 76 124Z", fur, DARK, 3) + oval(50, 104, 12, 17, mix(fur, "#ffffff", 0.7))
    paws = "".join(oval(x, 123, 11, 5.5, "#ffffff", DARK, 2.5) for x in (36, 64))
    return stroke(tail, DARK, 13) + stroke(tail, fur, 8) + body + paws + at(8, 0, cat(seat, fur), scale=0.84)


def _face(behind: str, over: str, mouth: str) -> str:
    eyes = "".join(oval(x, 54, 6, 7, "#ffffff", DARK, 1.5) + circle(x + 1.5, 55, 3.6, DARK) for x in (37, 63))
    cheeks = circle(27, 67, 6, "#f59a8f") + circle(73, 67, 6, "#f59a8f")
    return behind + circle(50, 57, 36, _SKIN, DARK, 3) + cheeks + eyes + mouth + over


def people() -> dict[str, str]:
    grin = shape("M35 70H65Q63 85 50 85T35 70Z", "#8c2a3c", DARK, 2) + rect(44, 70, 8, 6, "#ffffff")
    plaits = "".join(oval(x, 58, 10, 21, _HAIR, DARK, 2.5) for x in (10, 90))
    bows = "".join(shape(f"M{x} 34l-10 -9v18ZM{x} 34l10 -9v18Z", _DRESSES["penny"], DARK, 2) for x in (13, 87))
    fringe = shape("M14 54C10 6 90 6 86 54Q64 48 50 32Q36 48 14 54Z", _HAIR, DARK, 2.5)
    blue = _DRESSES["peter"]
    cap = shape("M14 42C14 -2 86 -2 86 42Z", blue, DARK, 2.5) + rect(42, 35, 56, 9, blue, DARK, 2.5, r=4)
    waves = shape("M14 56C8 10 92 10 86 56Q74 36 50 36T14 56Z", "#f2f2f2", DARK, 2.5)
    glasses = circle(37, 55, 11, "none", DARK, 2.4) + circle(63, 55, 11, "none", DARK, 2.4)
    return {
        "penny": _face(plaits, fringe + bows, grin),
        "peter": _face("", cap + stroke("M29 46L43 48M71 46L57 48", DARK, 2.5), grin),
        "granny": _face(
            circle(50, 16, 14, "#f2f2f2", DARK, 2.5), waves + glasses, stroke("M38 73Q50 84 62 73", DARK, 3)
        ),
    }


def standing(name: str) -> str:
    """A whole person, 130 units high."""
    arms = "M34 82L12 66M66 82L88 66"
    limbs = stroke(arms, DARK, 10) + stroke(arms, _SKIN, 6) + stroke("M41 110V123H33M59 110V123H67", DARK, 7)
    clothes = "M36 70H64L68 112H32Z" if name == "peter" else "M38 70H62L78 114H22Z"
    return limbs + shape(clothes, _DRESSES[name], DARK, 3) + at(10, 0, people()[name], scale=0.8)


def twins() -> str:
    return at(0, 0, people()["penny"], scale=0.62) + at(38, 38, people()["peter"], scale=0.62)
