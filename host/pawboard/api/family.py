"""What a page can ask about the people who play, answered as plain data."""

from collections import Counter
from datetime import date

from pawboard.api.contract import Fair, Person, Race, Standings, StandingsTable, Tags, Usual
from pawboard.people import fairness
from pawboard.people.names import Names
from pawboard.people.standings import Book, Played, tallies, wins_over
from pawboard.records.library import Library
from pawboard.records.listing import head_start_of, with_messages
from pawrules import catalogue
from pawrules.words import joined, msg, plural

_MOST_OFFERED = 12
_MOST_LISTED = 30
_MOST_CHARTED = 6
_POINTS_CHARTED = 60


def people(library: Library) -> list[Person]:
    """List the people, the most recent first, each with how they last played each kind of game."""
    book = Book(library, with_imported=False)
    found: dict[str, dict[str, Usual]] = {}
    for entry, seats in reversed(book.games):
        for person, seat in seats.items():
            usual = Usual(seat=seat, head_start=entry["head_starts"][seat - 1], coach=seat in entry["coached"])
            found.setdefault(person, {}).setdefault(entry["game"], usual)
    return [Person(name=book.called[person], usual=usual) for person, usual in found.items()][:_MOST_OFFERED]


def merge(library: Library, name: str, into: str) -> Tags:
    """Count one name's games for another name. If `into` is empty, undo an earlier merge."""
    names = Names(library.folder)
    if into:
        names.merge(name, into)
    else:
        names.unmerge(name)
    return {}


def standings(library: Library, this_month: bool, with_imported: bool) -> Standings:
    book = Book(library, with_imported)
    month = book.finished(since=f"{date.today():%Y.%m}")
    games = month if this_month else book.finished()
    tables = [_table(book, msg("All games"), games)]
    by_table: dict[str, list[Played]] = {manifest.id: [] for manifest in catalogue.listed()}
    for played in games:
        by_table.setdefault(played.entry["table"], []).append(played)
    tables += [_table(book, with_messages(some[-1].entry)["title"], some) for some in by_table.values() if some]
    tables = [table for table in tables if table["rows"]]
    return Standings(
        headline=_leader_of_the_month(book, month),
        tables=tables[1:] if len(tables) == 2 else tables,
        leads=[_lead(book, *pair) for pair in _rivals(games)[:_MOST_LISTED]],
        race=_race(book, games),
        names=sorted(book.called.values())[:200],
        merged=list(book.names.merged.items()),
    )


def _table(book: Book, title: str, games: list[Played]) -> StandingsTable:
    listed = list(tallies(games).items())[:_MOST_LISTED]
    rows = [(book.called[person], [it.played, it.won, it.drawn, it.streak, it.best_streak]) for person, it in listed]
    return StandingsTable(title=title, rows=rows)


def _leader_of_the_month(book: Book, month: list[Played]) -> str:
    wins = [(tally.won, book.called[person]) for person, tally in tallies(month).items() if tally.won]
    if not wins:
        return msg("Nobody has won a game this month yet.")
    if wins[1:] and wins[1][0] == wins[0][0]:
        return msg("This month, {one} and {other} are level at the top.", one=wins[0][1], other=wins[1][1])
    return plural(
        "{name} leads this month, with {count} win.",
        "{name} leads this month, with {count} wins.",
        name=wins[0][1],
        count=wins[0][0],
    )


def _rivals(games: list[Played]) -> list[tuple[str, str, int, int]]:
    """List each pair of rivals with their wins, the leader first. Pairs who have met most come first."""
    wins = wins_over(games)
    pairs = [(one, other, count, wins[other, one]) for (one, other), count in wins.items()]
    ahead = [pair for pair in pairs if (pair[2], pair[0]) > (pair[3], pair[1])]
    return sorted(ahead, key=lambda pair: -pair[2] - pair[3])


def _lead(book: Book, one: str, other: str, wins: int, losses: int) -> str:
    names = {"one": book.called[one], "other": book.called[other]}
    if wins == losses:
        return msg("{one} and {other} are level, {wins} to {losses}.", **names, wins=wins, losses=losses)
    return msg("{one} leads {other}, {wins} to {losses}.", **names, wins=wins, losses=losses)


def _race(book: Book, games: list[Played]) -> Race:
    """The leaders' wins so far, at even steps through the games."""
    leaders = list(tallies(games))[:_MOST_CHARTED]
    every = 1 + len(games) // _POINTS_CHARTED
    so_far: Counter[str] = Counter()
    lines: list[list[int]] = [[0] for _ in leaders]
    for count, played in enumerate(games, 1):
        so_far.update(filter(played.has_won, played.seats))
        for person, line in zip(leaders, lines, strict=True) if count % every == 0 or count == len(games) else ():
            line.append(so_far[person])
    dates = [played.entry["began"][0] for played in games[:1] + games[-1:]]
    return Race(names=[book.called[person] for person in leaders], wins=lines, dates=dates)


def changed_by(library: Library, name: str) -> list[str]:
    """What a finished game did to the standings in its kind. A version that does not count did nothing."""
    book = Book(library, with_imported=False)
    this = next((played for played in book.finished() if played.entry["id"] == name), None)
    if not this:
        return []
    games = book.finished(this.entry["table"])
    games = games[: games.index(this) + 1]
    news = []
    for person, tally in tallies(games).items():
        if person in this.seats and this.has_won(person):
            counts = {"won": tally.won, "played": tally.played}
            news.append(msg("{name} has now won {won} of {played} at this game.", name=book.called[person], **counts))
            news += [msg("That is {count} in a row!", count=tally.streak)] * (tally.streak > 1)
    rivals = [pair for pair in _rivals(games) if pair[0] in this.seats and pair[1] in this.seats]
    return news + [_lead(book, *pair) for pair in rivals[:2]]


def fair(library: Library, game: str, names: list[str]) -> Fair:
    """Suggest for each person the head start that evens them out against the strongest of the others."""
    option, book = head_start_of(catalogue.manifest(game)), Book(library, with_imported=False)
    persons, games = [book.names.person(name) for name in names], book.finished(game)
    steps, met = [0] * len(names), 0
    for seat, person in enumerate(persons):
        for other in {*persons} - {person, ""} if person and option else ():
            assert option
            recent = fairness.recent(games, person, other)
            steps[seat] = max(steps[seat], fairness.evening_step(recent, person, other, option.scores))
            met = max(met, len(recent))
    if not (option and met):
        return Fair(steps=[], words="")
    given = [(book.called[person], option.describe(step)) for person, step in zip(persons, steps, strict=True) if step]
    if not given:
        return Fair(steps=steps, words=msg("By their last games, they are about even with no head start."))
    each = [msg("For {name}: {head_start}.", name=name, head_start=words) for name, words in given]
    return Fair(steps=steps, words=joined([msg("By their last games, this head start would make it even."), *each]))
