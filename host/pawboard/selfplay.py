"""Many seeded games between computers, and what they say about levels and house rules."""

import multiprocessing
import signal
import statistics
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from pawboard.art.svg import rect, stroke, text
from pawboard.playouts import MAX_ACTIONS, Outcome, mean_with_interval, play, rate
from pawrules import catalogue, new_game

_LONGEST_HEADING = 70


def _play(tags: dict[str, str], levels: Sequence[str], seed: int, number: int) -> Outcome:
    return play(new_game(tags), levels, seed, number)


def outcomes(tags: dict[str, str], levels: Sequence[str], games: int, seed: int, jobs: int | None) -> Iterator[Outcome]:
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play, tags, levels, seed), range(games), 1 + games // 400)


def summarise(tags: dict[str, str], levels: Sequence[str], seed: int, played: Iterable[Outcome]) -> dict[str, Any]:
    games = list(played)
    lengths = sorted(game.actions for game in games)
    mean, low, high = mean_with_interval(lengths)
    first = rate(sum(game.points[game.opener] for game in games), len(games))
    return {
        "tags": tags,
        "games": len(games),
        "seed": seed,
        "players": [
            {"level": level, "wins": sum(game.points[at] == 1 for game in games)}
            | rate(sum(game.points[at] for game in games), len(games))
            for at, level in enumerate(levels)
        ],
        "seats": [rate(sum(game.by_seat[at] for game in games), len(games)) for at in range(len(levels))],
        "first_player": first | {"edge": round(first["score"] - 1 / len(levels), 4)},
        "draws": sum(game.drawn for game in games),
        "cut_short": sum(length >= MAX_ACTIONS for length in lengths),
        "actions": {
            "mean": round(mean, 2),
            "low": round(low, 2),
            "high": round(high, 2),
            "median": statistics.median(lengths),
            "least": lengths[0],
            "most": lengths[-1],
        },
    }


def rows(summary: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    manifest = catalogue.manifest(summary["tags"]["Game"])
    players = [(f"player {at}: {player['level']}", player) for at, player in enumerate(summary["players"], 1)]
    is_uneven = any(option.is_of_the_seats and option.tag in summary["tags"] for option in manifest.options)
    seats = [(f"whoever has seat {at}", seat) for at, seat in enumerate(summary["seats"], 1) if is_uneven]
    return [*players, *seats, ("whoever goes first", summary["first_player"])]


def chart(summary: dict[str, Any]) -> str:
    """Each score as a bar with its interval, and a line at an even share."""
    found = rows(summary)
    height, left, width = 120 + 40 * len(found), 190, 420
    options = ", ".join(f"{name} {value}" for name, value in summary["tags"].items())[:_LONGEST_HEADING]
    parts = [rect(0, 0, 700, height, "#fff"), text(20, 30, f"{summary['games']} games: {options}", 15, anchor="start")]
    for at, (name, row) in enumerate(found):
        y = 55 + 40 * at
        low, high = left + width * row["low"], left + width * row["high"]
        parts += [
            text(left - 12, y + 18, name, 14, anchor="end"),
            rect(left, y, width * row["score"], 26, "#7cc4a4" if at < len(found) - 1 else "#f2c76b"),
            stroke(f"M{low} {y + 6}v14m0 -7H{high}m0 -7v14", "#333", 2),
            text(high + 8, y + 18, f"{row['score']:.1%}", 14, anchor="start"),
        ]
    even, lengths = left + width / len(summary["players"]), summary["actions"]
    parts += [
        stroke(f"M{even} 48V{height - 62}", "#999", 1),
        text(even, height - 46, "an even share", 12),
        text(
            20,
            height - 16,
            f"Whiskers are 95% intervals. A game takes {lengths['median']:g} actions (median).",
            13,
            anchor="start",
        ),
    ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 {height}">{"".join(parts)}</svg>\n'
