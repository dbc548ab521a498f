"""Words a meeting's tale, in chapters of scenes."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from core.engine import Event, Reader
from core.games.gnomes.model import events as e
from core.games.gnomes.model.state import Gnome
from core.games.gnomes.model.story import episodes, is_raid, topic_of
from core.games.gnomes.model.tale import Part
from core.games.gnomes.wording import log, names, telling


class Passage(Struct, frozen=True):
    """Some of the narrator's prose or, if it has a `speaker`, what a player said."""

    text: str
    speaker: str = ""
    question: str = ""
    typed: bool = False


class Scene(Struct, frozen=True):
    kind: str
    """The verb of its deed, `raid`, or else the type of its first event."""
    passages: tuple[Passage, ...]

    @property
    def opens_chapter(self) -> bool:
        return self.kind in ("order_placed", "collectors_came")


def cast(parts: Iterable[Part | Gnome], reader: Reader) -> list[str]:
    words = reader.words
    return [
        words(
            "gnomes-story-gnome",
            role=names.capital(names.thing(part.role, words)),
            nickname=names.nickname(part.nickname, words),
            names=words.listed(reader.names[seat] for seat in part.seats),
        )
        for part in parts
    ]


def scenes(events: Iterable[Event], reader: Reader) -> list[Scene]:
    """Words events that are in reading order. A turn that was skipped in silence is left out."""
    told = []
    for part in episodes(event for event in events if not isinstance(event, e.TimeRanOut)):
        passages = _joined(passage for at in range(len(part)) for passage in _passages(part, at, reader))
        if passages and not (isinstance(part[0], e.TurnPassed) and len(part) == 1):
            told.append(Scene(_kind(part[0]), passages))
    return told


def quote(said: e.Narrated | e.Bonded, speaker: str, reader: Reader) -> Passage:
    question = telling.question(said.question, reader.words) if said.question else ""
    return Passage(telling.said(said, reader.words), speaker, question, typed=bool(said.line))


def _kind(first: Event) -> str:
    return "raid" if is_raid(first) else topic_of(first) or first.type


def _joined(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """Joins neighbouring sentences of prose into a paragraph."""
    joined: list[Passage] = []
    for passage in passages:
        if joined and not (passage.speaker or joined[-1].speaker):
            joined[-1] = Passage(f"{joined[-1].text} {passage.text}")
        else:
            joined.append(passage)
    return tuple(joined)


def _passages(part: Sequence[Event], at: int, reader: Reader) -> Iterator[Passage]:
    words, event = reader.words, part[at]
    name = "" if (seat := getattr(event, "seat", None)) is None else reader.names[seat]
    match event:
        case e.RoundBegan():
            pass
        case e.Narrated():
            yield quote(event, name, reader)
        case e.Shifted(_, nickname):
            yield Passage(words("gnomes-story-shifted", name=name, nickname=names.nickname(nickname, words)))
            if not any(_explains_nickname(each) for each in part[at + 1 : at + 2]):
                yield Passage(log.claim(event, words), name, typed=bool(event.line))
        case e.Vented(_, _, curse):
            yield Passage(words("gnomes-story-vented", name=name))
            if curse:
                thing, variant = names.thing(curse, words), event.variant % log.VARIANTS
                yield Passage(words("gnomes-line-curse", thing=thing, variant=variant), name)
        case e.Bonded(role, buddy):
            pair = {"role": names.thing(role, words), "buddy": names.thing(buddy, words)}
            yield Passage(words("gnomes-story-bonded", helper=role, **pair))
            yield Passage(
                log.thanks(event, words), name or names.capital(pair["buddy"]), typed=bool(event.line)
            )
        case _:
            yield Passage(_prose(event, name, reader))


def _explains_nickname(event: Event) -> bool:
    return isinstance(event, e.Narrated) and bool(event.question and event.question.topic == "nickname")


def _prose(event: Event, name: str, reader: Reader) -> str:
    """Words an event without the dice and the counts that the log gives."""
    words = reader.words
    match event:
        case e.Rolled():
            return log.deed(event, reader)
        case e.RollSettled():
            return log.wit(event, words)
        case e.DiceGiven(seat, dice) | e.DiceTaken(seat, dice):
            gives = int(isinstance(event, e.DiceGiven))
            return words(
                "gnomes-story-helped", name=name, cry=log.cry(seat, words), count=len(dice), gives=gives
            )
        case e.OrderPlaced(number, order):
            return words("gnomes-story-order", number=number, order=names.order(order, words))
        case e.CoffeeListed(coffee):
            return words("gnomes-story-coffee", name=names.coffee_name(coffee.name, words))
        case e.CoffeeNamed(_, coffee):
            return words("gnomes-story-named", name=name, coffee=names.coffee_name(coffee.name, words))
    return log.event(event, reader)
