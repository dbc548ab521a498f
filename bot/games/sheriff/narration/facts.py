"""Words the plain facts of a settled bag, as spectators may know them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.games.sheriff.narration.lines import Kind
from core.engine import Event, Reader, Seat
from core.games.sheriff.model.events import DebtPaid
from core.games.sheriff.model.goods import FACE_DOWN, VALUE, face_down
from core.games.sheriff.model.reports import Verdict
from core.games.sheriff.rules.deputies import SEATS as SEATS_WITH_DEPUTIES
from core.games.sheriff.wording.phrases import counted, names, things
from core.rooms.model.events import GuessesScored
from core.text import Words


@dataclass
class SettledBag:
    """A verdict, with the events that followed from it or came after it."""

    verdict: Verdict
    payments: list[DebtPaid] = field(default_factory=list)
    guesses: GuessesScored | None = None
    addenda: list[Event] = field(default_factory=list)


def details_of(verdict: Verdict, reader: Reader) -> dict[str, str | int]:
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


def beside_lead(kind: Kind, bag: SettledBag, reader: Reader) -> Iterator[str]:
    """Yields a sentence for each thing that the lead leaves out."""
    words, verdict = reader.words, bag.verdict
    if kind in ("late", "deal"):
        yield _say("late-bag" if kind == "late" else "contents", verdict, reader)
    yield from circumstances(bag, reader)
    if verdict.seized:
        yield _say("seized", verdict, reader, kept=len(verdict.kept), seized=things(words, verdict.seized))
    if verdict.opened:
        in_coins = sum(payment.coins for payment in bag.payments) == verdict.fine
        yield _say("fine", verdict, reader, fine=things(words, coins=verdict.fine), in_coins=int(in_coins))
    yield from shortfall(bag, reader)


def circumstances(bag: SettledBag, reader: Reader) -> Iterator[str]:
    """Yields who was behind a verdict, and whether a deal was honoured."""
    verdict, deal = bag.verdict, bag.verdict.deal
    if _office(verdict, reader) == "deputy" and not verdict.timed_out:
        yield _say("alone", verdict, reader)
    if not verdict.opened:
        if deal and len(verdict.handed) < len(deal.promised):
            yield _say("false-promise", verdict, reader)
    elif deal and deal.is_bribe:
        yield _say("search-bought", verdict, reader, rival=reader.names[deal.author])
    elif (rival := deal.author if deal else verdict.demanded_by) is not None:
        yield _say("search-demanded", verdict, reader, rival=reader.names[rival])


def shortfall(bag: SettledBag, reader: Reader) -> Iterator[str]:
    """Yields how a fine was paid, if coins did not cover it."""
    coins = sum(payment.coins for payment in bag.payments)
    if coins < bag.verdict.fine:
        cards = face_down(tuple(card for payment in bag.payments for card in payment.cards))
        # What is left of the debt would give away the kind of any contraband that was paid.
        rest = "untold" if FACE_DOWN in cards else _rest_of_fine(bag)
        paid, anything = things(reader.words, cards, coins), int(bool(coins or cards))
        yield _say("paid-short", bag.verdict, reader, paid=paid, paid_anything=anything, rest=rest)


def _say(key: str, verdict: Verdict, reader: Reader, **more: str | int) -> str:
    return reader.words(f"sheriff-story-{key}", **details_of(verdict, reader), **more)


def favours(verdict: Verdict, reader: Reader) -> Iterator[str]:
    """Yields what became of the favour that the sheriff owed, and any that the merchant has promised."""
    if verdict.favour:
        yield _say(f"favour-{verdict.favour}", verdict, reader)
    if verdict.deal and verdict.deal.favour:
        yield _say("favour-promised", verdict, reader)


def _rest_of_fine(bag: SettledBag) -> str:
    owed: dict[Seat, int | None] = {debt.payer: debt.amount for debt in bag.verdict.debts}
    owed |= {payment.seat: payment.owed for payment in bag.payments}
    if any(owed.values()):
        return "owed"
    return "forgiven" if any(payment.forgiven for payment in bag.payments) else "untold"
