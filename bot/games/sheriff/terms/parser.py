"""Parses terms such as "5 + 2 cheese", and tells them from talk. It knows no state of the game."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, NamedTuple

from bot.games.sheriff.terms.lexer import Players, Token, tokens
from bot.games.sheriff.terms.vocabulary import GOODS, Kind
from core.engine import Seat
from core.engine.errors import Unfit
from core.games.sheriff.model.goods import Good
from core.games.sheriff.wording.phrases import good_name
from core.text import LANGUAGES, isolated, words_in

LONGEST_TERMS = 200
LONGEST_QUOTE = 20
LIKENESS_OF_A_TYPO = 0.7

Source = Literal["stall", "bag"]


class Lot(NamedTuple):
    good: Good
    amount: int
    source: Source | None = None


@dataclass
class Terms:
    coins: int | None = None
    lots: list[Lot] = field(default_factory=list)
    favour: bool = False
    named: list[Seat] = field(default_factory=list)
    opening: Literal["demanded", "paid_for"] | None = None
    """Whether a rival's bag is to be opened along with a pass, or is all that the terms pay for."""

    @property
    def gives(self) -> bool:
        return bool(self.coins or self.lots or self.favour)


def parse(text: str, players: Players, command: bool) -> Terms | None:
    """Returns None for talk, which a `command` never is, and raises `Unfit` for terms that are unclear."""
    if len(text) > LONGEST_TERMS:
        if command:
            raise Unfit("terms_long")
        return None
    found = tokens(text, players, prefixes=command)
    if not command and _is_talk(found):
        return None
    for token in found:
        _check(token)
    if found and found[0].kind is Kind.PLUS:
        raise Unfit("terms_whole")
    terms = _Parser([token for token in found if token.kind is not Kind.CHATTY]).terms()
    if terms.gives or (terms.coins is not None and not terms.opening) or (command and terms.opening):
        return terms
    if command:
        raise Unfit("terms_empty")
    return None


def _is_talk(found: list[Token]) -> bool:
    kinds = [token.kind for token in found]
    if not kinds or kinds[0] in (Kind.PLUS, Kind.AND, Kind.TIMES):
        return True
    if {Kind.CHATTY, Kind.NOTHING, Kind.BAD_NUMBER}.intersection(kinds):
        return True
    strange = [at for at, kind in enumerate(kinds) if kind in (Kind.UNKNOWN, Kind.CONTRABAND)]
    if not strange:
        # Several numbers of nothing are a time, a score or a range.
        return kinds.count(Kind.NUMBER) > 1 and {Kind.GOOD, Kind.COINS, Kind.FAVOUR}.isdisjoint(kinds)
    if len(strange) > 1 or kinds[0] is not Kind.NUMBER:
        return True
    # A sum with one strange word is a slip if that word is added to it or is nearly the name of a good.
    word = found[strange[0]].text
    return not (word.isalpha() and (kinds[strange[0] - 1] is Kind.PLUS or _is_typo(word)))


def _is_typo(word: str) -> bool:
    names = [good_name(good, words_in(language)).lower() for language in LANGUAGES for good in GOODS]
    return bool(get_close_matches(word, names, cutoff=LIKENESS_OF_A_TYPO))


def _check(token: Token) -> None:
    match token.kind:
        case Kind.UNKNOWN:
            raise Unfit("terms_player" if token.text[0] == "@" else "terms_word", word=_quoted(token))
        case Kind.NAME if len(token.seats) > 1:
            raise Unfit("terms_namesakes", word=_quoted(token))
        case Kind.BAD_NUMBER:
            raise Unfit("terms_number", word=_quoted(token))
        case Kind.CONTRABAND:
            raise Unfit("terms_contraband")


def _quoted(token: Token) -> str:
    return isolated(token.text[:LONGEST_QUOTE])


class _Parser:
    def __init__(self, found: list[Token]) -> None:
        self._rest = found
        self._terms = Terms()
        self._unplaced = 0
        """The index of the first lot that a "from the bag" would apply to."""
        self._source: Source | None = None
        """A source that was named ahead of its goods."""

    def terms(self) -> Terms:
        terms = self._terms
        while self._rest:
            token = self._rest.pop(0)
            match token.kind:
                case Kind.NUMBER:
                    self._number(token.number)
                case Kind.GOOD:
                    self._add(token.good, self._amount_after(token))
                case Kind.COINS:
                    self._take(Kind.TIMES)
                    self._set_coins(number.number if (number := self._take(Kind.NUMBER)) else 1)
                case Kind.NOTHING:
                    self._set_coins(0)
                case Kind.PLUS:
                    self._unplaced, self._source = len(terms.lots), None
                case Kind.FROM_STALL | Kind.FROM_BAG:
                    self._place("stall" if token.kind is Kind.FROM_STALL else "bag")
                case Kind.FAVOUR:
                    terms.favour = True
                case Kind.OPEN | Kind.TO_OPEN:
                    terms.opening = "demanded" if token.kind is Kind.OPEN else "paid_for"
                case Kind.NAME if token.seats[0] not in terms.named:
                    terms.named += token.seats
        return terms

    def _peek(self, kind: Kind, ahead: int = 0) -> Token | None:
        return next((token for token in self._rest[ahead : ahead + 1] if token.kind is kind), None)

    def _take(self, kind: Kind) -> Token | None:
        return self._rest.pop(0) if self._peek(kind) else None

    def _number(self, number: int) -> None:
        self._take(Kind.TIMES)
        # In "5 🧀🧀" the cheese has its own count, so the number is a sum.
        if (good := self._peek(Kind.GOOD)) and good.number == 1 and not self._peek(Kind.TIMES, 1):
            self._add(self._rest.pop(0).good, number)
        elif number != 1 or not self._peek(Kind.FAVOUR):
            self._take(Kind.COINS)
            self._set_coins(number)

    def _amount_after(self, good: Token) -> int:
        """Reads "cheese x2", and "🧀2" as the board writes it."""
        times = self._take(Kind.TIMES)
        number = self._peek(Kind.NUMBER)
        if number is None or self._peek(Kind.COINS, 1) or (good.number > 1 and not times):
            return good.number
        if times or number.attached:
            return good.number * self._rest.pop(0).number
        if self._peek(Kind.GOOD, 1):
            return good.number
        raise Unfit("terms_count", word=_quoted(good), number=_quoted(number))

    def _add(self, good: Good, amount: int) -> None:
        if amount:
            self._terms.lots.append(Lot(good, amount, self._source))

    def _set_coins(self, coins: int) -> None:
        if self._terms.coins is not None:
            raise Unfit("terms_sums")
        self._terms.coins = coins

    def _place(self, source: Source) -> None:
        lots = self._terms.lots
        if self._source or self._unplaced == len(lots):
            self._source = source
        else:
            lots[self._unplaced :] = [lot._replace(source=source) for lot in lots[self._unplaced :]]
        self._unplaced = len(lots)
