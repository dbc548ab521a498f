"""Splits typed terms into numbers, goods, players' names and the words that join them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from anyascii import anyascii

from bot.games.sheriff.buttons import ICONS
from bot.games.sheriff.terms.vocabulary import GOODS, NAME_ENDINGS, NUMBERS, WORDS, Kind
from core.engine import Seat
from core.games.sheriff.model.goods import Good
from core.text import one_line

SHORTEST_STEM = 2
SHORTEST_PREFIX = 3

_LETTER = r"[^\W\d_]"
_WORD_END = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_WORD = re.compile(rf"@\w+|{_LETTER}+|\S")
_DIGITS = re.compile(r"\d+")
# Stress marks, zero-width characters, and the marks that style an emoji or put a digit on a key.
_INVISIBLE = re.compile("[\u0301\u200b-\u200d\u2060\ufe0e\ufe0f\u20e3]")


class Token(NamedTuple):
    kind: Kind
    text: str = ""
    number: int = 0
    """A number's value, or how many times a good is written in a row."""
    good: Good = ""
    seats: tuple[Seat, ...] = ()
    """The players whom a name fits."""
    attached: bool = False
    """Whether no space comes before it."""


class Players(NamedTuple):
    names: Sequence[tuple[str, Seat]] = ()
    mentions: Mapping[str, Seat] = {}


def _plain(text: str) -> str:
    return one_line(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text))).casefold().replace("ё", "е")


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern}){_WORD_END}")


_VOCABULARY = [
    *((_whole(pattern), Token(kind)) for kind, pattern in WORDS.items()),
    *((_whole(pattern), Token(Kind.NUMBER, number=number)) for number, pattern in NUMBERS.items()),
    *(
        (_whole(f"{pattern}|{_plain(ICONS[good])}"), Token(Kind.GOOD, number=1, good=good))
        for good, pattern in GOODS.items()
    ),
]


def tokens(text: str, players: Players, prefixes: bool) -> list[Token]:
    """`prefixes` lets the first letters of a name stand for it."""
    found: list[Token] = []
    for token in _scan(_plain(text), players, prefixes):
        if found and (joined := _joined(found[-1], token)):
            found[-1] = joined
        elif token.kind is not Kind.FILLER:
            found.append(token)
    return found


def _scan(text: str, players: Players, prefixes: bool) -> Iterator[Token]:
    """Takes the longest match at each place. A mention wins a tie, then the vocabulary, then a name."""
    mentions = [(_plain(mention), seat) for mention, seat in players.mentions.items()]
    names = [(_plain(name), seat) for name, seat in players.names if not _reads_as_terms(name)]
    at = 0
    while word := _WORD.search(text, at):
        start = word.start()
        matches = [*_spelled_out(mentions, text, start)]
        matches += [
            token._replace(text=match[0])
            for known, token in _VOCABULARY
            if (match := known.match(text, start))
        ]
        if digits := _DIGITS.match(text, start):
            matches.append(Token(Kind.NUMBER, digits[0], int(digits[0])))
        matches += _spelled_out(names, text, start)
        longest = max(matches, key=lambda token: len(token.text), default=None)
        if longest is None:
            seats = _seats_called(word[0].removeprefix("@"), names, prefixes)
            longest = Token(Kind.NAME if seats else Kind.UNKNOWN, word[0], seats=seats)
        yield longest._replace(attached=0 < start == at)
        at = start + len(longest.text)


def _reads_as_terms(name: str) -> bool:
    """A player called "5 coins" would capture everyone's terms, so only a mention finds such a player."""
    return all(token.kind is not Kind.UNKNOWN for token in _scan(_plain(name), Players(), prefixes=False))


def _joined(first: Token, second: Token) -> Token | None:
    """Joins "twenty five", and an icon that is repeated."""
    if first.kind is second.kind is Kind.NUMBER and first.text.isalpha() and second.text.isalpha():
        if first.number in range(20, 100, 10) and 0 < second.number < 10:
            return first._replace(number=first.number + second.number)
    elif first.kind is second.kind is Kind.GOOD and first.text == second.text:
        return first._replace(number=first.number + 1)
    return None


def _spelled_out(names: Sequence[tuple[str, Seat]], text: str, start: int) -> Iterator[Token]:
    for name, seat in names:
        after = text[start + len(name) :][:1]
        runs_on = (name[-1:] + after).isalpha() or (name[-1:] + after).isdigit()
        if name and text.startswith(name, start) and not (after and runs_on):
            yield Token(Kind.NAME, name, seats=(seat,))


def _seats_called(word: str, names: Sequence[tuple[str, Seat]], prefixes: bool) -> tuple[Seat, ...]:
    """Finds a word among the parts of the names: in either alphabet, then in any case, then as a prefix."""
    if not word.isalpha() or not (typed := _latin(word)):
        return ()
    parts = [(part, seat) for name, seat in names for part in re.findall(f"{_LETTER}+", name)]
    seats = [seat for part, seat in parts if _latin(part) == typed]
    if not seats and not word.isascii():
        seats = [seat for part, seat in parts if typed in _cases(part)]
    if not seats and prefixes and len(word) >= SHORTEST_PREFIX:
        seats = [seat for part, seat in parts if _latin(part).startswith(typed)]
    return tuple(dict.fromkeys(seats))


def _cases(name: str) -> set[str]:
    """Returns the Russian cases of a name in Latin letters, along with forms that nobody would type."""
    latin = _latin(name)
    # The last vowel of some names drops out: Павел, Павла.
    stems = {latin, re.sub("(?:ya|[aiy])$", "", latin), re.sub("[eo](?=[klv]$)", "", latin)}
    return {stem + _latin(ending) for stem in stems if len(stem) >= SHORTEST_STEM for ending in NAME_ENDINGS}


def _latin(word: str) -> str:
    return anyascii(word).lower().replace("'", "").replace("x", "ks")
