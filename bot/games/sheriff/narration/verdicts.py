"""Tells settled bags as a chat message. It shows only what spectators may know, so anyone may forward it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import structs

from bot.games.sheriff import tenures
from bot.games.sheriff.narration import addenda, facts
from bot.games.sheriff.narration.facts import SettledBag
from bot.games.sheriff.narration.lines import Kind, Line, choose_lines
from bot.games.sheriff.narration.picture import open_bag
from bot.render.context import RenderContext
from bot.render.posts import Post
from bot.render.renderer import Renderer
from bot.render.text import LONGEST_CAPTION, fits
from core.engine import Event, Reader, Seat
from core.games.sheriff.model.events import BagOpened, BagPassed, DebtPaid, RoundStarted
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.model.view import View
from core.games.sheriff.wording.phrases import things
from core.rooms.model.events import GuessesScored
from core.rooms.model.keys import format_slot
from core.rooms.rules.guessing import GUESS
from core.text import isolated

ICONS: dict[Kind, str] = {
    "caught": "🚨",
    "honest": "😇",
    "deal": "🤝",
    "passed": "✅",
    "slipped": "🦊",
    "late": "⌛",
}
_NAME = "\0"
"""Marks the place of the merchant's name in a lead. No name can hold this character."""


class Paragraph(NamedTuple):
    icon: str
    lead: list[str]
    """The text before and after the merchant's name, or the whole of a lead that names no merchant."""
    name: str
    mention: int | None
    """The Telegram id of the merchant, if the message is to notify them."""
    facts: list[str]
    quip: str
    guesses: list[str]
    addenda: list[str]
    heading: str = ""


def news(fresh: Sequence[Event]) -> Literal["major", "minor", "addendum"] | None:
    if any(isinstance(event, BagOpened) for event in fresh):
        return "major"
    if any(isinstance(event, BagPassed) for event in fresh):
        return "minor"
    return "addendum" if any(isinstance(event, addenda.EVENTS) for event in fresh) else None


def narrate(renderer: Renderer, context: RenderContext, fresh: Sequence[Event]) -> Post:
    """Tells the bags that these events settle. A single opened bag among them gets its picture."""
    screen, (earlier, bags) = context.screen, _settled_bags(fresh)
    view: View = screen.view
    chosen = zip(view.history, choose_lines(tenures.by_person(context), screen.match), strict=True)
    lines = {(bag.round, bag.merchant): line for bag, line in chosen}

    def line_of(bag: SettledBag) -> Line:
        return lines[bag.verdict.round, bag.verdict.merchant]

    paragraphs = list[Paragraph]()
    if context.terse:
        for _, same_round in groupby(bags, lambda bag: bag.verdict.round):
            paragraphs += _brief_round(context, [(line_of(bag), bag) for bag in same_round])
    else:
        paragraphs += (_paragraph(context, line, list(sharing)) for line, sharing in groupby(bags, line_of))
    round_ = bags[0].verdict.round if bags else view.round - any(isinstance(e, RoundStarted) for e in fresh)
    before = addenda.lines(earlier, tenures.reader_in(context, round_))
    text = renderer.render(context, "narration.html", before=before, paragraphs=paragraphs)
    opened = [bag.verdict for bag in bags if bag.verdict.opened]
    if len(opened) != 1 or not fits(text, LONGEST_CAPTION):
        return Post(text)
    character = screen.seats[opened[0].merchant].character
    return Post(text, picture=open_bag(opened[0], character, context.words.language))


def in_brief(kind: Kind, verdict: Verdict, reader: Reader) -> str:
    """Tells a verdict in one line."""
    return f"{ICONS[kind]} {_brief_lead(kind, verdict, reader, reader.names[verdict.merchant])}"


def _settled_bags(events: Sequence[Event]) -> tuple[list[Event], list[SettledBag]]:
    """Returns the addenda that precede the first verdict, and the bags."""
    earlier, bags = list[Event](), list[SettledBag]()
    latest: dict[Seat, SettledBag] = {}
    for event in events:
        match event:
            case BagOpened(verdict) | BagPassed(verdict):
                latest[verdict.merchant] = SettledBag(verdict)
                bags.append(latest[verdict.merchant])
            case DebtPaid() if bags:
                bags[-1].payments.append(event)
            case GuessesScored(seat) if seat in latest:
                latest[seat].guesses = event
            case _ if isinstance(event, addenda.EVENTS):
                (bags[-1].addenda if bags else earlier).append(event)
    return earlier, bags


def _paragraph(context: RenderContext, line: Line, bags: Sequence[SettledBag]) -> Paragraph:
    """There are several bags only if they timed out together."""
    verdict = bags[0].verdict
    reader = tenures.reader_in(context, verdict.round)
    words, details = reader.words, facts.details_of(verdict, reader)
    guesses = {bag.verdict.merchant: credit for bag in bags if (credit := _credit(context, bag))}
    return Paragraph(
        icon=ICONS[line.kind],
        lead=words(line.lead, **details | {"merchant": _NAME}).split(_NAME),
        name=reader.names[verdict.merchant],
        mention=_mention(context, verdict),
        facts=[
            " ".join(sentences)
            for bag in bags
            for sentences in (facts.beside_lead(line.kind, bag, reader), facts.favours(bag.verdict, reader))
        ],
        quip=words(line.quip, **details),
        guesses=[f"{reader.names[seat]}: {told}" if bags[1:] else told for seat, told in guesses.items()],
        addenda=addenda.lines([event for bag in bags for event in bag.addenda], reader),
    )


def _brief_round(context: RenderContext, told: Sequence[tuple[Line, SettledBag]]) -> Iterator[Paragraph]:
    """Yields a line for each bag of one round. Only the bag with the largest fine gets its quip."""
    first = told[0][1].verdict
    reader = tenures.reader_in(context, first.round)
    _, remarkable = max(told, key=lambda pair: pair[1].verdict.fine)
    judges = tuple(dict.fromkeys(seat for _, bag in told for seat in bag.verdict.judges))
    officers = facts.details_of(structs.replace(first, judges=judges), reader)
    heading = reader.words("sheriff-story-brief-round", round=first.round, **officers)
    for line, bag in told:
        verdict = bag.verdict
        lead = _brief_lead(line.kind, verdict, reader, _NAME)
        more = (
            *facts.circumstances(bag, reader),
            *facts.shortfall(bag, reader),
            *facts.favours(verdict, reader),
        )
        credit = [f"👀 {_credit(context, bag)}"] if bag.guesses and _callers(context, verdict) else []
        yield Paragraph(
            icon=ICONS[line.kind],
            lead=" ".join([lead, *more, *credit]).split(_NAME),
            name=reader.names[verdict.merchant],
            mention=_mention(context, verdict),
            facts=[],
            quip=reader.words(line.quip, **facts.details_of(verdict, reader)) if bag is remarkable else "",
            guesses=[],
            addenda=addenda.lines(bag.addenda, reader),
            heading=heading if verdict is first else "",
        )


def _brief_lead(kind: Kind, verdict: Verdict, reader: Reader, merchant: str) -> str:
    details = facts.details_of(verdict, reader) | {"merchant": merchant}
    return reader.words(
        f"sheriff-story-brief-{kind}", fine=things(reader.words, coins=verdict.fine), **details
    )


def _mention(context: RenderContext, verdict: Verdict) -> int | None:
    theirs = verdict.round >= tenures.held_since(context, verdict.merchant)
    return context.mentions.get(verdict.merchant) if verdict.opened and theirs else None


def _callers(context: RenderContext, verdict: Verdict) -> list[str]:
    """Returns the names of the first few spectators who guessed right about this bag."""
    slot = format_slot(context.screen.match, GUESS, verdict.round, {"bag": verdict.merchant})
    return [isolated(name) for name in context.guessed_right.get(slot, ())]


def _credit(context: RenderContext, bag: SettledBag) -> str:
    """Says who guessed right about a bag. A lone wrong guess is not worth a line."""
    if (scored := bag.guesses) is None:
        return ""
    words, right, guesses = context.words, scored.tally.get(scored.answer, 0), sum(scored.tally.values())
    if callers := _callers(context, bag.verdict):
        others = [words("sheriff-story-others", count=right - len(callers))] * (right > len(callers))
        return words("sheriff-story-callers", names=words.listed([*callers, *others]), count=right)
    return words("sheriff-story-guesses", right=right, guesses=guesses) if right or guesses > 1 else ""
