"""What players see and touch: the light language, questions, menus, the self-test, words and tunes."""
