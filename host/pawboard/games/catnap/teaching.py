"""CATNAP's rules in a player's words."""

BASICS = (
    "Go once round the house, from the bed back to the bed. The cat with most tokens at the end wins.",
    "On your turn, first call which way the twins will walk: the lights beside Penny, the girl, are the two ways. "
    "Then roll, and move that many squares or fewer.",
    "Stop on a square with a picture to earn a token. But there you are busy, and the twins love a busy cat.",
    "Then roll for Penny and Peter. A busy cat misses a turn when a twin passes, and pays 3 tokens when one lands "
    "on it. On a plain square, a cat that is landed on pays 1 or misses a turn.",
    "The first cat home gets 5, the second 3, and the last loses 3. Then each turns over an end card, "
    "which can change everything.",
)

# By flag: the rule, and where it departs from the printed sheet.
VARIATIONS = {
    "nap": (
        "The Nap's the Thing: on a Zz you may nap instead of taking the token. That starts a pot of 1, which doubles "
        "each turn that you sleep on. Wake to keep it. If anyone lands on you, it is lost.",
        "A twin that only passes a napping cat costs the turn, but not the pot.",
    ),
    "fight": (
        "Cat Fight: stop on another cat and you may fight it. Each rolls a die. The higher gains 5 tokens and the "
        "lower loses 1; in a tie both lose 1.",
        "A fight never takes a cat below 0 tokens.",
    ),
    "mommy": (
        "Mommy Loves You: Granny takes the twins' place, and walks before your move. A cat gets a token when she "
        "lands on it, or it stops on her.",
        "Granny starts by the door, and has one die.",
    ),
    "lives": (
        "Nine Lives: there are no tokens or cards. A cat loses a life whenever a twin lands on it, and the most "
        "lives at the end win.",
        "A life takes the place of a landing's other costs. A cat with none left is out, and a tie goes to the cat "
        "that came home first.",
    ),
}

RULINGS = (
    "This house is Pawboard's own. The bed is safe: nothing happens to a cat on it.",
    "A cat must move at least one square, and may not go past the bed.",
    "With two cats, the second home is also the last: it gets 3 and loses 3.",
)
MISSED_TURNS = {
    False: "Missed turns do not pile up: a cat owes the larger of the old and the new number.",
    True: "Missed turns pile up in this game.",
}

# By the kind of an event, or the topic of a question.
LESSONS = {
    "who starts": "Everyone rolls once. The highest roll starts.",
    "the call": "First choose which way the twins will walk after your move. Send them away from you!",
    "Granny's call": "First choose which way Granny walks. She gives a token to any cat that she lands on.",
    "the move": "You may move the whole roll or less. A square with a picture earns a token.",
    "the twins": "Now roll for the twins. They walk the way that you called.",
    "pay or miss": "A twin landed on a cat that was not busy. Its owner chooses: pay 1 token, or miss a turn.",
    "nap or token": "Take one token now, or nap. A nap's pot doubles each turn, but is lost if anyone lands on you.",
    "stay or wake": "Sleep on and the pot doubles. Wake, and it is yours to keep.",
    "a fight": "You may fight a cat on your square. The higher roll gains 5 tokens, and the lower loses 1.",
    "token": "A cat that stops on a picture earns a token. But there it is busy, and the twins bother it more.",
    "passed": "When a twin passes a busy cat, that cat misses a turn.",
    "landed": "A twin has landed on a cat. A busy cat pays 3 tokens, and misses a turn for each that it lacks.",
    "life": "Each landing costs a life.",
    "home": "The first cat home gets 5 tokens, the second 3, and the last loses 3.",
    "card": "The end card's number is added to the tokens. The most tokens win once every cat is home.",
}
