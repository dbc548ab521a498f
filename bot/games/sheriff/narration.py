"""Tells settled bags as a chat message. It shows only what spectators may know, so anyone may forward it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from bot.games.sheriff.narration_lines import Kind, Line, choose_lines
from bot.games.sheriff.picture import open_bag
from bot.render.context import RenderContext
from bot.render.posts import Post
from bot.render.renderer import Renderer
from bot.render.text import LONGEST_CAPTION, fits
from core.engine import Event, Reader, Seat
from core.games.sheriff.model.events import BagOpened, BagPassed, BootySplit, DebtPaid
from core.games.sheriff.model.goods import FACE_DOWN, VALUE, face_down
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.model.view import View
from core.games.sheriff.rules.deputies import SEATS as SEATS_WITH_DEPUTIES
from core.games.sheriff.wording.phrases import counted, names, things
from core.rooms.model.events import GuessesScored
from core.text import Words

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


@dataclass
class SettledBag:
    """A verdict, with the events that followed from it."""

    verdict: Verdict
    payments: list[DebtPaid] = field(default_factory=list)
    guesses: GuessesScored | None = None


class Paragraph(NamedTuple):
    icon: str
    lead: list[str]
    """The text before and after the merchant's name, or the whole of a lead that names no merchant."""
    merchant: Seat
    opened: bool
    facts: list[str]
    quip: str
    guesses: list[str]


def news(fresh: Sequence[Event]) -> Literal["major", "minor"] | None:
    if any(isinstance(event, BagOpened) for event in fresh):
        return "major"
    return "minor" if any(isinstance(event, BagPassed | BootySplit) for event in fresh) else None


def narrate(renderer: Renderer, context: RenderContext, fresh: Sequence[Event]) -> Post:
    """Tells the bags that these events settle. A single opened bag among them gets its picture."""
    screen, bags = context.screen, _settled_bags(fresh)
    view: View = screen.view
    chosen = zip(view.history, choose_lines(view.history, screen.match), strict=True)
    lines = {(bag.round, bag.merchant): line for bag, line in chosen}
    paragraphs = [
        _paragraph(line, list(sharing), context.presenter.reader)
        for line, sharing in groupby(bags, lambda bag: lines[bag.verdict.round, bag.verdict.merchant])
    ]
    splits = [event for event in fresh if isinstance(event, BootySplit)]
    text = renderer.render(context, "narration.html", paragraphs=paragraphs, splits=splits)
    opened = [bag.verdict for bag in bags if bag.verdict.opened]
    if len(opened) != 1 or not fits(text, LONGEST_CAPTION):
        return Post(text)
    character = screen.seats[opened[0].merchant].character
    return Post(text, picture=open_bag(opened[0], character, context.words.language))


def _settled_bags(events: Sequence[Event]) -> list[SettledBag]:
    bags: list[SettledBag] = []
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
    return bags


def _paragraph(line: Line, bags: Sequence[SettledBag], reader: Reader) -> Paragraph:
    """There are several bags only if they timed out together."""
    words, verdict = reader.words, bags[0].verdict
    details = _details(verdict, reader)
    scored = [bag.guesses for bag in bags if bag.guesses]
    right = sum(each.tally.get(each.answer, 0) for each in scored)
    guesses = sum(sum(each.tally.values()) for each in scored)
    worth_telling = right > 0 or guesses > 1
    return Paragraph(
        icon=ICONS[line.kind],
        lead=words(line.lead, **details | {"merchant": _NAME}).split(_NAME),
        merchant=verdict.merchant,
        opened=verdict.opened,
        facts=[
            " ".join(sentences)
            for bag in bags
            for sentences in (_facts(line.kind, bag, reader), _favours(bag.verdict, reader))
        ],
        quip=words(line.quip, **details),
        guesses=[words("sheriff-story-guesses", right=right, guesses=guesses)] if worth_telling else [],
    )


def _details(verdict: Verdict, reader: Reader) -> dict[str, str | int]:
    """Returns the arguments that any sentence about this bag may use."""
    words, declared = reader.words, verdict.declared
    return {
        "merchant": reader.names[verdict.merchant],
        "sheriff": reader.names[verdict.judges[0]],
        "judges": names(verdict.judges, reader),
        "office": _office(verdict, reader),
        "judge_count": len(verdict.judges),
        "honest": int(verdict.honest),
        "good": declared.good,
        "said": counted(declared.good, declared.count, words),
        "inside": things(words, verdict.cards if verdict.opened else face_down(verdict.cards)),
        "found": max(verdict.seized, key=VALUE.__getitem__, default=""),
        "bribe": _bribe(verdict, words),
    }


def _office(verdict: Verdict, reader: Reader) -> str:
    if len(reader.names) != SEATS_WITH_DEPUTIES:
        return "sheriff"
    return "deputy" if len(verdict.judges) == 1 else "deputies"


def _bribe(verdict: Verdict, words: Words) -> str:
    """Names what the judges really got for the deal, if there was one."""
    if (deal := verdict.deal) is None:
        return ""
    if deal.coins or deal.stall or verdict.handed:
        return things(words, face_down(deal.stall + verdict.handed), deal.coins, "acc")
    instead = "favour" if deal.favour else "promise" if deal.inspect is None else "demand"
    return words("sheriff-story-no-bribe", instead=instead)


def _facts(kind: Kind, bag: SettledBag, reader: Reader) -> Iterator[str]:
    """Yields a sentence for each thing that the lead leaves out."""
    words, verdict, deal = reader.words, bag.verdict, bag.verdict.deal
    details = _details(verdict, reader)

    def say(key: str, **more: str | int) -> str:
        return words(f"sheriff-story-{key}", **details, **more)

    if kind == "late":
        yield say("late-bag")
    elif details["office"] == "deputy":
        yield say("alone")
    if kind == "deal" and deal:
        yield say("contents")
        if len(verdict.handed) < len(deal.promised):
            yield say("false-promise")
    if verdict.opened:
        if deal and deal.is_bribe:
            yield say("search-bought", rival=reader.names[deal.author])
        elif (rival := deal.author if deal else verdict.demanded_by) is not None:
            yield say("search-demanded", rival=reader.names[rival])
        if verdict.seized:
            yield say("seized", kept=len(verdict.kept), seized=things(words, verdict.seized))
        coins = sum(payment.coins for payment in bag.payments)
        yield say("fine", fine=things(words, coins=verdict.fine), in_coins=int(coins == verdict.fine))
        if coins < verdict.fine:
            cards = face_down(tuple(card for payment in bag.payments for card in payment.cards))
            # What is left of the debt would give away the kind of any contraband that was paid.
            rest = "untold" if FACE_DOWN in cards else _rest_of_fine(bag)
            paid = things(words, cards, coins)
            yield say("paid-short", paid=paid, paid_anything=int(bool(coins or cards)), rest=rest)


def _favours(verdict: Verdict, reader: Reader) -> Iterator[str]:
    """Yields what became of the favour that the sheriff owed, and any that the merchant has promised."""
    details = _details(verdict, reader)
    if verdict.favour:
        yield reader.words(f"sheriff-story-favour-{verdict.favour}", **details)
    if verdict.deal and verdict.deal.favour:
        yield reader.words("sheriff-story-favour-promised", **details)


def _rest_of_fine(bag: SettledBag) -> str:
    owed: dict[Seat, int | None] = {debt.payer: debt.amount for debt in bag.verdict.debts}
    owed |= {payment.seat: payment.owed for payment in bag.payments}
    if any(owed.values()):
        return "owed"
    return "forgiven" if any(payment.forgiven for payment in bag.payments) else "untold"
