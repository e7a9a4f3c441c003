"""A review for the page. Each request works on it for a moment, and gets all that has been found so far."""

import time

from pawboard.api.contract import Found, LookBack
from pawboard.records.match import Match
from pawboard.review import Finding, review
from pawrules.words import joined, msg

_MOMENT_S = 0.25
_DECIDING = 3


class Reviewing:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._work = review(match)
        self._findings: list[Finding] = []
        self._done = 0

    def go_on(self) -> LookBack:
        until, is_over = time.monotonic() + _MOMENT_S, True
        for news in self._work:
            if isinstance(news, Finding):
                self._findings.append(news)
                continue
            self._done = news
            if time.monotonic() > until:
                is_over = False
                break
        deciding = self._deciding() if is_over else []
        found = [self._found(finding, finding in deciding) for finding in self._findings]
        return LookBack(done=self._done, is_over=is_over, found=found, verdict=self._verdict() if is_over else "")

    def _mistakes(self, of_winners: bool) -> list[Finding]:
        winners = self.match.winners or ()
        return [it for it in self._findings if it.kind == "choice" and (it.seat in winners) == of_winners]

    def _deciding(self) -> list[Finding]:
        """The greatest mistakes of those who did not win, and the luck."""
        greatest = sorted(self._mistakes(of_winners=False), key=lambda finding: -finding.size)[:_DECIDING]
        return greatest + [finding for finding in self._findings if finding.kind == "luck"]

    def _verdict(self) -> str:
        match = self.match
        if not match.winners:
            return "" if self._findings else msg("Nobody threw much away.")
        has_dice, losers, winners = bool(match.rolls[-1]), self._mistakes(False), self._mistakes(True)
        if sum(finding.size for finding in losers) > sum(finding.size for finding in winners):
            cause = msg("Better choices helped, besides the dice.") if has_dice else msg("These moments decided it.")
        else:
            cause = (
                msg("The dice decided it more than the choices did.") if has_dice else msg("No one moment decided it.")
            )
        return joined([match.view.ending(match.winners), cause])

    def _found(self, finding: Finding, is_deciding: bool) -> Found:
        view = self.match.glimpse(finding.at - 1).view
        paths = {action: list(path) for path, action in (view.moves() if view.game.actor else ())}
        return Found(
            at=finding.at,
            is_luck=finding.kind == "luck",
            is_deciding=is_deciding,
            words=finding.words,
            played=paths.get(finding.played, []),
            better=paths.get(finding.better, []),
        )
