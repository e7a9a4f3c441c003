"""What CATNAP asks of a player, and why a hint's answer is good."""

from pawrules.games.catnap import GOES, rules
from pawrules.games.catnap.rules import Catnap
from pawrules.words import msg, plural


def question(game: Catnap, name: str) -> str:
    phase = game.phase
    if phase == rules.CALL and game.house.mommy:
        return msg("{name}, which way does Granny go?", name=name)
    if phase == rules.CALL:
        return msg("{name}, which way do the twins go?", name=name)
    if phase == rules.GO:
        return plural("{name}, move {count} square.", "{name}, move up to {count}.", name=name, count=len(game.legal()))
    if phase == rules.FIGHT:
        return msg("{name}, pick a fight?", name=name)
    if phase == rules.NAP:
        return msg("{name}, take the token or take a nap?", name=name)
    if phase == rules.WAKE:
        return msg("{name}, sleep on or wake up?", name=name)
    if phase == rules.PAY:
        return msg("{name}, pay a token or miss a turn?", name=name)
    return _what_to_roll_for(phase, name)


def _what_to_roll_for(phase: int, name: str) -> str:
    if phase == rules.CARD:
        return msg("{name}, pop to draw your end card.", name=name)
    if phase == rules.START:
        return msg("{name}, roll to see who starts.", name=name)
    if phase == rules.GRANNY:
        return msg("{name}, roll for Granny.", name=name)
    if phase == rules.PENNY:
        return msg("{name}, roll for the twins.", name=name)
    if phase == rules.PETER:
        return msg("{name}, roll for Peter.", name=name)
    if phase in (rules.SWIPE, rules.PARRY):
        return msg("{name}, roll for the fight.", name=name)
    return msg("{name}, roll to move.", name=name)


def reason_for(game: Catnap, action: str) -> str:
    if game.phase == rules.CALL:
        return msg("Over all the dice, that way does most for you, or least for the others.")
    if game.phase == rules.GO:
        return _reason_to_stop_on(game, game.cats[game.turn - 1].square + GOES.index(action) + 1)
    reasons = {
        "pay": msg("A turn is worth more than a token now."),
        "miss": msg("A token is worth more than a turn now."),
        "nap": msg("The pot doubles with every turn that you sleep."),
        "stay": msg("The pot doubles again."),
        "token": msg("It is sure."),
        "wake": msg("The pot is large enough to keep."),
        "peace": msg("A fight could help your rival as much as you."),
    }
    return reasons.get(action) or msg("A fight gains more than it costs, on average.")


def _reason_to_stop_on(game: Catnap, square: int) -> str:
    if square == game.house.size:
        return msg("It gets you home.")
    if game.house.lives:
        return msg("It is the best mix of speed and safety.")
    if game.house.busy(square):
        return msg("It earns a token.")
    return msg("It is the best mix of speed, safety and tokens to come.")
