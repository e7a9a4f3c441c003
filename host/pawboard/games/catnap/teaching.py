"""CATNAP's rules in a player's words. Each sentence is told only with the options under which it is true."""

from pawrules.games.catnap.house import House
from pawrules.words import msg

_CALL = msg(
    "On your turn, first call which way the twins will walk: the lights beside Penny, the girl, are "
    "the two ways. Then roll, and move that many squares or fewer."
)
_MOST_TOKENS = msg("Go once round the house, from the bed back to the bed. The cat with most tokens at the end wins.")
_FINISH = msg(
    "The first cat home gets 5, the second 3, and the last loses 3. Then each turns over an end card, "
    "which can change everything."
)
_WITH_TWINS = (
    _MOST_TOKENS,
    _CALL,
    msg("Stop on a square with a picture to earn a token. But there you are busy, and the twins love a busy cat."),
    msg(
        "Then roll for Penny and Peter. A busy cat misses a turn when a twin passes, and pays 3 tokens "
        "when one lands on it. On a plain square, a cat that is landed on pays 1 or misses a turn."
    ),
    _FINISH,
)
_WITH_GRANNY = (
    _MOST_TOKENS,
    msg(
        "On your turn, first call which way Granny will walk: the lights beside her are the two ways. "
        "Roll for her, and move her. Then roll for yourself, and move that many squares or fewer."
    ),
    msg("Stop on a square with a picture to earn a token."),
    _FINISH,
)
_WITH_LIVES = (
    msg("Go once round the house, from the bed back to the bed. The cat with most lives at the end wins."),
    _CALL,
    msg(
        "Then roll for Penny and Peter. A cat on a square with a picture is busy, and misses a turn when a twin passes."
    ),
)


def basics(house: House) -> list[str]:
    if house.lives:
        return list(_WITH_LIVES)
    return list(_WITH_GRANNY if house.mommy else _WITH_TWINS)


VARIATIONS = {
    "nap": msg(
        "The Nap's the Thing: on a Zz you may nap instead of taking the token. That starts a pot of 1, "
        "which doubles each turn that you sleep on. Wake to keep it. If anyone lands on you, it is lost."
    ),
    "fight": msg(
        "Cat Fight: stop on another cat and you may fight it. Each rolls a die. The higher gains 5 tokens "
        "and the lower loses 1; in a tie both lose 1."
    ),
    "mommy": msg("Mommy Loves You: a cat gets a token when Granny lands on it, and when it stops on her."),
    "lives": msg("Nine Lives: a cat has nine, and loses one whenever a twin lands on it. With none left, it is out."),
}


def rulings(house: House, is_standard: bool) -> list[str]:
    """Where the printed sheet is silent, or Pawboard departs from it."""
    has_twins, has_tokens = not house.mommy, not house.lives
    when_true = (
        (is_standard, msg("This house is Pawboard's own.")),
        (True, msg("The bed is safe: nothing happens to a cat on it.")),
        (True, msg("A cat must move at least one square, and may not go past the bed.")),
        (
            has_tokens and house.players == 2,
            msg("With two cats, the second home is also the last: it gets 3 and loses 3."),
        ),
        (has_twins and house.pile_up, msg("Missed turns pile up in this game.")),
        (
            has_twins and not house.pile_up,
            msg("Missed turns do not pile up: a cat owes the larger of the old and the new number."),
        ),
        (house.nap and has_twins, msg("A twin that only passes a napping cat costs the turn, but not the pot.")),
        (house.nap, msg("A nap lasts at most {count} turns. The printed sheet has no limit.", count=house.nap_limit)),
        (house.fight, msg("A fight never takes a cat below 0 tokens.")),
        (house.mommy and is_standard, msg("Granny starts by the door.")),
        (house.lives, msg("A life is all that a landing costs. A tie goes to the cat that came home first.")),
    )
    return [ruling for is_true, ruling in when_true if is_true]


# By the kind of an event, or the topic of a question.
_LESSONS = {
    "who starts": msg("Everyone rolls once. The highest roll starts."),
    "the move": msg("You may move the whole roll or less. A square with a picture earns a token."),
    "nap or token": msg(
        "Take one token now, or nap. A nap's pot doubles each turn, but is lost if anyone lands on you."
    ),
    "stay or wake": msg("Sleep on and the pot doubles. Wake, and it is yours to keep."),
    "a fight": msg("You may fight a cat on your square. The higher roll gains 5 tokens, and the lower loses 1."),
    "home": msg("The first cat home gets 5 tokens, the second 3, and the last loses 3."),
    "card": msg("The end card's number is added to the tokens. The most tokens win once every cat is home."),
}
_TWINS_LESSONS = {
    "the call": msg("First choose which way the twins will walk after your move. Send them away from you!"),
    "the twins": msg("Now roll for the twins. They walk the way that you called."),
    "passed": msg("When a twin passes a busy cat, that cat misses a turn."),
}
_TWINS_AND_TOKENS_LESSONS = {
    "token": msg("A cat that stops on a picture earns a token. But there it is busy, and the twins bother it more."),
    "pay or miss": msg("A twin landed on a cat that was not busy. Its owner chooses: pay 1 token, or miss a turn."),
    "landed on a busy cat": msg(
        "A twin has landed on a busy cat. It pays 3 tokens, and misses a turn for each that it lacks."
    ),
    "landed with no token": msg(
        "A twin has landed on a cat that was not busy. With no token to pay, it misses a turn."
    ),
}
_GRANNY_LESSONS = {
    "the call": msg("First choose which way Granny walks. She gives a token to any cat that she lands on."),
    "token": msg("A cat that stops on a picture earns a token."),
}
_LIVES_LESSONS = {
    "who starts": _LESSONS["who starts"],
    "the move": msg(
        "You may move the whole roll or less. On a picture a cat is busy, and a passing twin costs it a turn."
    ),
    "life": msg("Each landing costs a life."),
    "home": msg("A cat that is home is safe. The most lives win once no cat is left on its way."),
}


def lessons(house: House) -> dict[str, str]:
    if house.lives:
        return _LIVES_LESSONS | _TWINS_LESSONS
    return _LESSONS | (_GRANNY_LESSONS if house.mommy else _TWINS_LESSONS | _TWINS_AND_TOKENS_LESSONS)
