"""The site's boards to print, with a page that lists them in each language."""

import html
from collections.abc import Callable
from functools import partial

from pawboard.art import art_of
from pawboard.kit import builds
from pawboard.kit.printouts import printouts, without_a_build
from pawboard.languages import ENGLISH, catalogues, say, speaking, spoken
from pawboard.records.match import Match
from pawdevice.store.settings import Settings
from pawrules.words import joined, msg

_PAPERS = ("a4", "letter")
_BUILDS = (*builds.QUICK, builds.PANEL)  # the others are made with `pawboard kit`, so they need the commands anyway
_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pawboard: {title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../theme.css">
<link rel="stylesheet" href="../site.css">
</head>
<body class="plain">
<main>
<h1>{title}</h1>
<p><a href="../">{back}</a></p>
{sections}
</main>
</body>
</html>
"""


def _text(words: str) -> str:
    return html.escape(say(words))


def _called(file: str, matches: list[Match]) -> str:
    """Its name in words, if it is a game's."""
    game, _, part = file.removesuffix(".pdf").partition("-")
    parts = {
        "kit": msg("the whole game"),
        "board": msg("board"),
        "pieces": msg("pieces"),
        "guide": msg("guide"),
        "frame": msg("frame"),
    }
    has_it = [
        match
        for match in matches
        if game == (art_of(match).FLOOR if part in ("board", "pieces") else "") or game == match.game.name
    ]
    if not has_it or part not in parts:
        return f"{game} {part}"
    return joined([joined([match.title for match in has_it], ", "), parts[part]], ": ")


def _in_this_language(matches: list[Match]) -> dict[str, bytes]:
    """The builds' many sheets are given in English only, to keep the site small."""
    code = spoken().code
    sets: dict[str, tuple[str, Callable[[str], dict[str, bytes]]]] = {}
    unlit = partial(without_a_build, matches, palette="standard", tablet=None)
    sets["unlit" if spoken() is ENGLISH else f"unlit-{code}"] = (
        msg("To play with no Pico, or with a phone beside the board"),
        unlit,
    )
    notes = [
        msg("Print at 100%, and check the ruler on each sheet. A board that fits your tablet is printed from the game.")
    ]
    for build in (builds.build_for(name, Settings()) for name in _BUILDS if spoken() is ENGLISH):
        size = f"{build.square:.3g}"
        heading = msg("The {build} build: squares of {size} mm", build=build.name, size=size)
        if build.name == builds.POPPER:
            heading = msg("The popper build")
        sets[build.name] = heading, partial(printouts, matches, build=build)
    if spoken() is not ENGLISH:
        notes.append(msg("For a Pawboard that you build, run `pawboard print --language {language}`.", language=code))
    files: dict[str, bytes] = {}
    sections = [f"<p>{_text(note)}</p>" for note in notes]
    for name, (heading, make) in sets.items():
        made = {paper: make(paper) for paper in _PAPERS}
        files |= {f"print/{name}/{paper}/{file}": data for paper in _PAPERS for file, data in made[paper].items()}
        rows = []
        for file in made[_PAPERS[0]]:
            links = [f'<a href="{name}/{paper}/{html.escape(file)}" download>{paper.title()}</a>' for paper in _PAPERS]
            rows.append(f"<li>{_text(_called(file, matches))} {' '.join(links)}</li>")
        sections.append(f"<h2>{_text(heading)}</h2><ul>{''.join(rows)}</ul>")
    words = {"title": _text(msg("Boards to print")), "back": _text(msg("Back to the game"))}
    page = _PAGE.format(language=code, sections="\n".join(sections), **words)
    return files | {f"print/{'index' if spoken() is ENGLISH else code}.html": page.encode()}


def print_pages(matches: list[Match]) -> dict[str, bytes]:
    """By path."""
    files: dict[str, bytes] = {}
    for language in catalogues.installed().values():
        with speaking(language):
            files |= _in_this_language(matches)
    return files
