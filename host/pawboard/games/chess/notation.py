"""PGN, as sites and programs write it."""

import re
from collections.abc import Iterator, Mapping

from pawboard.games.chess import letters, san
from pawboard.records.match import Match
from pawboard.records.notation import Meaning, Notation, is_a_name
from pawboard.records.record import Record
from pawrules import BadOption, Game, RuleError
from pawrules.games.chess import DRAWS, HEAD_START, POSITION, fen
from pawrules.games.chess.board import SIDE
from pawrules.games.chess.rules import Chess
from pawrules.words import msg

_DASH = "[-‐‑‒–—−]"
_SIGNS = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟0o×:X‐‑‒–—−", "KQRBNPKQRBNPOOxxx------")
_CASTLING = rf"[O0o]{_DASH}[O0o](?:{_DASH}[O0o])?"
_PIECE = f"[{letters.LETTERS}♔-♟]"
_BECOMES = "[QRBNDTLSACqrbn♕-♘♛-♞]"
_IN_PASSING = r" ?e\.? ?p\b\.?"
_OF_A_PAWN = rf"(?:[a-h][x×])?[a-h][1-8](?!{_DASH}(?![+/])|[x×:])"
_SHORT = rf"O{_DASH}O|n[acfh]3|{_PIECE}[a-h]?[1-8]?(?:[x×:]|{_DASH})?[a-h][1-8]|{_OF_A_PAWN}"
_OPENING_SQUARES = rf"([a-h])2{_DASH}?\1[34]|[bg]1{_DASH}?[acfh]3"  # no move of draughts is like these
_FIRST_MOVE = re.compile(rf"(?:[0-9]{{1,4}}\s?[.…]*\s*)?(?:{_SHORT}|{_OPENING_SQUARES})(?![a-z0-9])")
_ROWS = r"(?:[KQRBNPkqrbnp1-8]{1,8}/){7}[KQRBNPkqrbnp1-8]{1,8}"
_BARE_POSITION = re.compile(rf"{_ROWS}(?: [wb](?: [KQkq-]{{1,4}} (?:-|[a-h][36])(?: [0-9]+ [0-9]+)?)?)?(?!\S)")
_STANDARD = re.compile(r"(?:standard|normal|classic(?:al)?|chess|from ?position|[?-])?", re.IGNORECASE)
_OTHER_CHESS = re.compile(
    r"chess|fischer|960|crazyhouse|bughouse|atomic|horde|racing|three.?check|3.?check|king.?of.?the.?hill",
    re.IGNORECASE,
)
_OF_CHESS_ALONE = re.compile(r"ECO|(?:White|Black)(?:Elo|FideId)|StudyName|ChapterName|ChapterURL")
_UNKNOWN = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}


class Pgn(Notation):
    MOVE = re.compile(
        rf"(?:{'|'.join(san.NULL_MOVES)}|{_CASTLING}"
        rf"|(?:{_PIECE}|[kqrbn])?[a-h]?[1-8]?(?:[xX×:]|{_DASH})?[a-h][1-8](?:[=/]?{_BECOMES}|=?\({_BECOMES}\))?)"
        rf"(?:{_IN_PASSING})?(?:[+#]{{1,2}}(?![=/]|{_DASH}))?(?:{_IN_PASSING})?(?![A-Za-z0-9])"
    )
    RESULT = re.compile(rf"(?:1/2|½)\s?{_DASH}\s?(?:1/2|½)|(?:1{_DASH}0|0{_DASH}1)(?![0-9])|\*")
    ASIDE = re.compile(r"[0-9]{1,4}(?=\s[^.…]|$)|[+#]{1,2}(?!\S)")
    VERDICT = re.compile(rf"(?>(?:[+=±∓⩲⩱∞□#/]|{_DASH}(?=[+/])|(?<=[+/]){_DASH}){{1,20}})")
    NUMBERS_PAIRS = True
    HAS_PROSE = False
    SIDES = ("White", "Black")
    SUFFIX = ".pgn"
    ENDS_WITH_RESULT = True

    def claims(self, tags: Mapping[str, str], text: str) -> dict[str, str]:
        """Players may play on where a draw could be claimed."""
        is_chess = (
            _FIRST_MOVE.match(text)
            or _BARE_POSITION.match(text)
            or tags.get(POSITION.tag, "").count("/") > 3
            or _OTHER_CHESS.search(tags.get("Variant", ""))
            or (not text and "ECO" in tags)
        )
        return self._implied() if is_chess and "GameType" not in tags else {}

    def claims_without_moves(self, tags: Mapping[str, str], source: str) -> dict[str, str]:
        """PGN and PDN each name the first player first."""
        sides = [tag for tag in tags if tag in self.SIDES]
        is_chess = (
            any(map(_OF_CHESS_ALONE.fullmatch, tags))
            or tags.get("Variant", "").strip().lower() == "standard"
            or "chess" in tags.get("Site", "").lower()
            or source.lower().endswith(self.SUFFIX)
            or (sides == list(self.SIDES) and not source.lower().endswith(Notation.SUFFIX))
        )
        return self._implied() if is_chess else {}

    def _implied(self) -> dict[str, str]:
        return {"Game": self.manifest.id, DRAWS.tag: "off"}

    def loose_tag(self, line: str, at: int) -> tuple[str, str, int] | None:
        found = _BARE_POSITION.match(line, at)
        return (POSITION.tag, found[0], found.end()) if found else None

    def plain(self, word: str) -> str:
        if not self.MOVE.fullmatch(word) or word in san.NULL_MOVES:
            return word
        return re.sub(rf"{_IN_PASSING}|[+#/()]", "", word).translate(_SIGNS)

    def is_action(self, word: str) -> bool:
        return bool(self.MOVE.fullmatch(word))

    def meanings(self, record: Record, tags: dict[str, str]) -> Iterator[Meaning]:
        for tag in ("Variant", "Rules"):
            if not _STANDARD.fullmatch(variant := tags.get(tag, "").strip()):
                raise BadOption(
                    tag,
                    msg("{variant} is another kind of chess; Pawboard plays the standard game", variant=variant[:40]),
                )
        known = {name: value for name, value in tags.items() if value != _UNKNOWN.get(name) and name != "SetUp"}
        moves = iter(letters.in_english([word for word in record.actions if self.is_action(word)]))
        actions = [next(moves) if self.is_action(word) else word for word in record.actions]
        yield Meaning(known, actions, list(range(len(actions))))

    def readings(self, game: Game, word: str) -> list[str]:
        assert isinstance(game, Chess)
        return san.readings(game, word)

    def refusal(self, game: Game, word: str) -> RuleError:
        assert isinstance(game, Chess)
        return san.refusal(game, word)

    def tags_to_write(self, match: Match, tags: dict[str, str]) -> dict[str, str]:
        """PGN's seven tags come first."""
        rest = super().tags_to_write(match, tags)
        rest.pop("SetUp", None)  # it only says whether there is a position
        sides = zip(self.SIDES, ("Name1", "Name2"), strict=True)
        names = {side: rest.pop(name) for side, name in sides if is_a_name(rest.get(name, ""))}
        if POSITION.tag in rest or HEAD_START.tag in rest:
            rest |= {"SetUp": "1", POSITION.tag: fen.write(*fen.read(fen.first_position(rest)))}
        return _UNKNOWN | {"Result": "*", "Game": match.game.name} | rest | names

    def written(self, match: Match, number: int) -> str:
        """Black's move has its number too at the start, and after a note."""
        position, _, first = fen.read(POSITION.read(match.tags))
        ply, move = number + bool(position[SIDE]), san.written(match.events[number])
        if ply % 2 == 0:
            return f"{first + ply // 2}. {move}"
        return move if number and not match.notes.get(number) else f"{first + ply // 2}... {move}"
